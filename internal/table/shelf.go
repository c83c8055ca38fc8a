package table

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/rulesets"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// format is the version of the head, the frames and the setups.
const format = 1

// Shelf keeps one fight. The table holds only its newest frame, and reads others back for undo and redo.
type Shelf interface {
	// Save applies a record, wholly or not at all.
	Save(Record) error
	Frame(n int) (json.RawMessage, error)
	Setup(key string) (json.RawMessage, error)
}

// Record is one change to a saved fight.
type Record struct {
	// Head replaces the last one. Open takes it.
	Head json.RawMessage
	// Frame, unless it is nil, is kept as number At, and those after it are discarded.
	Frame json.RawMessage
	At    int
	// Setups are kept by key. A key that is there already has the same value.
	Setups map[string]json.RawMessage
	// Lines replace the log from LogFrom on.
	LogFrom int
	Lines   []voice.Line
	Summary Summary
	// Cast and Party are as they will stand once the record is saved. A shelf need not keep them.
	Cast  []engine.Role
	Party []Carried
}

// Summary describes a fight in a list.
type Summary struct {
	Title string      `json:"title"`
	Rules sheet.Rules `json:"rules"`
	Round int         `json:"round"`
	Over  bool        `json:"over" doc:"No fight is on. Rests and rulings still work."`
	// Outcome is empty until a fight has ended.
	Outcome string `json:"outcome,omitempty" enum:"party,foes,draw"`
}

func (r *run) summary() Summary {
	c := r.core
	outcome := [...]string{engine.PartyWins: "party", engine.FoesWin: "foes", engine.Draw: "draw"}[c.Outcome]
	return Summary{c.Title, c.Rules, c.Round, c.Phase == engine.Over, outcome}
}

// head is what undo doesn't restore: the dice go on, and prompt ids are never reused.
type head struct {
	Format     int
	At, Frames int
	Rand       dice.Rand
	// PlayersPrompt doesn't count quiet frames, so that it gives away no hidden foe.
	Prompt, PlayersPrompt int
}

func (h head) save(shelf Shelf, record Record) (err error) {
	record.At = h.At
	if record.Head, err = json.Marshal(h); err != nil {
		return err
	}
	return shelf.Save(record)
}

// Open takes up a saved fight at its prompt. It saves nothing.
func Open(savedHead json.RawMessage, log []voice.Line, shelf Shelf) (*Table, error) {
	t := &Table{shelf: shelf, log: log, secret: countSecret(log)}
	err := json.Unmarshal(savedHead, &t.head)
	if err == nil && t.head.Format > format {
		return nil, errors.New("this fight was saved by a newer version of fray; upgrade to open it")
	}
	if err == nil {
		t.frame, err = t.readFrame(t.head.At)
	}
	if err == nil {
		t.now, err = t.restore(t.frame)
	}
	if err != nil {
		return nil, fmt.Errorf("the saved fight can't be read: %w", err)
	}
	return t, nil
}

func (t *Table) readFrame(n int) (*frame, error) {
	data, err := t.shelf.Frame(n)
	if err != nil {
		return nil, err
	}
	f := &frame{}
	return f, json.Unmarshal(data, f)
}

// restore builds the games of a frame that was read, and replays it to its prompt.
func (t *Table) restore(f *frame) (r *run, err error) {
	defer catchFault(&err)
	for _, m := range f.marks() {
		if m.TapeAt < 0 || m.TapeAt > len(f.Tape) || m.LogAt < 0 {
			return nil, errors.New("its tape is damaged")
		}
		if err := t.setups.read(&m.snapshot, t.shelf); err != nil {
			return nil, err
		}
	}
	return t.revisit(f)
}

func (f *frame) marks() []*mark {
	if f.Anchor == nil {
		return []*mark{&f.Step}
	}
	return []*mark{&f.Step, f.Anchor}
}

// snapshot is a game between steps, and once it has been saved, its stored form.
// Wounds and conditions are stored by their place in the book, which is stored in the setup.
type snapshot struct {
	game  engine.Game
	Setup string
	State json.RawMessage
}

func snap(g engine.Game) snapshot { return snapshot{game: g.Clone()} }

// setups remembers a few setups that are on the shelf, since most frames share theirs.
type setups struct {
	keys    map[*engine.Setup]string
	unsaved map[*engine.Setup]string
}

// write puts a frame into a record, with any setup that is new.
func (s *setups) write(f *frame, record *Record) (err error) {
	s.unsaved, record.Setups = map[*engine.Setup]string{}, map[string]json.RawMessage{}
	for _, m := range f.marks() {
		if m.State != nil {
			continue
		}
		if m.State, err = json.Marshal(m.game); err != nil {
			return err
		}
		setup := m.game.Base().Setup
		if m.Setup = s.keys[setup]; m.Setup == "" {
			data, err := json.Marshal(setup)
			if err != nil {
				return err
			}
			sum := sha256.Sum256(data)
			m.Setup = hex.EncodeToString(sum[:12])
			s.unsaved[setup], record.Setups[m.Setup] = m.Setup, data
		}
	}
	record.Frame, err = json.Marshal(f)
	return err
}

func (s *setups) saved(record Record) {
	if len(record.Setups) > 0 {
		s.keys = s.unsaved
	}
}

func (s *setups) read(into *snapshot, shelf Shelf) error {
	var setup *engine.Setup
	for known, key := range s.keys {
		if key == into.Setup {
			setup = known
		}
	}
	if setup == nil {
		data, err := shelf.Setup(into.Setup)
		if err == nil {
			err = json.Unmarshal(data, &setup)
		}
		if err != nil {
			return err
		}
		s.keys = map[*engine.Setup]string{setup: into.Setup}
	}
	// The state leaves out what is zero, so it is read into a zero game.
	into.game = reflect.New(reflect.TypeOf(rulesets.New(setup)).Elem()).Interface().(engine.Game)
	if err := json.Unmarshal(into.State, into.game); err != nil {
		return err
	}
	into.game.Bind(setup)
	return nil
}

// Memory is a Shelf that lasts as long as the program.
type Memory struct {
	Head   json.RawMessage
	Frames []json.RawMessage
	Setups map[string]json.RawMessage
	Log    []voice.Line
}

// Save implements Shelf.
func (m *Memory) Save(r Record) error {
	if m.Setups == nil {
		m.Setups = map[string]json.RawMessage{}
	}
	maps.Copy(m.Setups, r.Setups)
	if r.Frame != nil {
		m.Frames = append(m.Frames[:r.At], r.Frame)
	}
	m.Head, m.Log = r.Head, append(m.Log[:r.LogFrom], r.Lines...)
	return nil
}

// Frame implements Shelf.
func (m *Memory) Frame(n int) (json.RawMessage, error) {
	if n < 0 || n >= len(m.Frames) {
		return nil, fmt.Errorf("frame %d is missing", n)
	}
	return m.Frames[n], nil
}

// Setup implements Shelf.
func (m *Memory) Setup(key string) (json.RawMessage, error) {
	if m.Setups[key] == nil {
		return nil, fmt.Errorf("setup %s is missing", key)
	}
	return m.Setups[key], nil
}
