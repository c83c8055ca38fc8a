package table

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/stored"
	"fray/internal/upgrade"
	"fray/internal/voice"
)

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
	Cast    []engine.Role
	Party   []Carried
	Seating Seating
}

// Summary describes a fight in a list.
type Summary struct {
	Title string      `json:"title"`
	Rules sheet.Rules `json:"rules"`
	Mix   string      `json:"mix,omitempty" doc:"Names the rules in force, unless they are the game as its author plays it."`
	Round int         `json:"round"`
	Over  bool        `json:"over" doc:"No fight is on. Rests and rulings still work."`
	// Outcome is empty until a fight has ended.
	Outcome string `json:"outcome,omitempty" enum:"party,foes,draw"`
}

func (r *run) summary() Summary {
	c := r.core
	outcome := [...]string{engine.PartyWins: "party", engine.FoesWin: "foes", engine.Draw: "draw"}[c.Outcome]
	return Summary{c.Title, c.Rules, rules.InForce(c.Setup).LabelIfMixed(), c.Round, c.Phase == engine.Over, outcome}
}

// head is what undo doesn't restore: the dice go on, and prompt ids are never reused.
type head struct {
	At, Frames int
	Rand       dice.Rand
	// PlayersPrompt doesn't count quiet frames, so that it gives away no hidden foe.
	Prompt, PlayersPrompt int
	// Question and PlayersQuestion are those at which the present question was first asked.
	Question, PlayersQuestion int
}

func (h head) save(shelf Shelf, record Record) (err error) {
	record.At = h.At
	if record.Head, err = json.Marshal(storedHead{stored.Format, h.At, h.Frames, h.Rand, h.Prompt, h.PlayersPrompt, h.Question, h.PlayersQuestion}); err != nil {
		return err
	}
	return shelf.Save(record)
}

// Open takes up a saved fight at its prompt. It saves nothing.
func Open(savedHead json.RawMessage, log []voice.Line, shelf Shelf) (*Table, error) {
	h, err := read[storedHead](savedHead, upgrade.Head)
	t := &Table{shelf: shelf, log: log, secret: countSecret(log), head: head{
		h.At, h.Frames, h.Rand, h.Prompt, h.PlayersPrompt, cmp.Or(h.Question, h.Prompt), cmp.Or(h.PlayersQuestion, h.PlayersPrompt),
	}}
	if err == nil {
		t.frame, err = t.readFrame(t.head.At)
	}
	if err == nil {
		t.now, err = t.revisit(t.frame)
	}
	if err != nil {
		return nil, fmt.Errorf("the saved fight can't be read: %w", err)
	}
	return t, nil
}

// read decodes something that this release or an earlier one stored.
func read[T any](data json.RawMessage, upgraded func(json.RawMessage) (json.RawMessage, error)) (value T, err error) {
	if data, err = upgraded(data); err != nil {
		return value, err
	}
	return stored.Read[T](data)
}

func (t *Table) readFrame(n int) (f *frame, err error) {
	defer catchFault(&err)
	data, err := t.shelf.Frame(n)
	if err != nil {
		return nil, err
	}
	s, err := read[storedFrame](data, upgrade.Frame)
	if err != nil {
		return nil, fmt.Errorf("frame %d: %w", n, err)
	}
	step, err := t.readMark(s.Step, len(s.Tape))
	var anchor *mark
	if err == nil && s.Anchor != nil {
		anchor, err = t.readMark(s.Anchor, len(s.Tape))
	}
	if err != nil {
		return nil, fmt.Errorf("frame %d: %w", n, err)
	}
	return s.restore(*step, anchor)
}

func (t *Table) readMark(s *storedMark, tape int) (*mark, error) {
	if s == nil || s.TapeAt < 0 || s.TapeAt > tape || s.LogAt < 0 {
		return nil, errors.New("its tape is damaged")
	}
	setup, err := t.setups.read(s.Setup, t.shelf)
	if err != nil {
		return nil, err
	}
	game := rules.New(setup)
	return &mark{snapshot{game, s.Setup, s.State}, s.TapeAt, s.LogAt, s.Stock}, game.Restore(s.State)
}

func (f *frame) marks() []*mark {
	if f.Anchor == nil {
		return []*mark{&f.Step}
	}
	return []*mark{&f.Step, f.Anchor}
}

// snapshot is a game between steps and, once it has been saved, the key of its setup and its stored state.
type snapshot struct {
	game  *engine.Core
	setup string
	state json.RawMessage
}

func snap(g *engine.Core) snapshot { return snapshot{game: g.Clone()} }

// setups remembers a few setups that are on the shelf, since most frames share theirs.
type setups struct {
	keys    map[*engine.Setup]string
	unsaved map[*engine.Setup]string
}

// write puts a frame into a record, with any setup that is new.
func (s *setups) write(f *frame, record *Record) (err error) {
	s.unsaved, record.Setups = map[*engine.Setup]string{}, map[string]json.RawMessage{}
	for _, m := range f.marks() {
		if m.state != nil {
			continue
		}
		if m.state, err = m.game.Store(); err != nil {
			return err
		}
		setup := m.game.Setup
		if m.setup = s.keys[setup]; m.setup == "" {
			data, err := json.Marshal(storeSetup(setup))
			if err != nil {
				return err
			}
			sum := sha256.Sum256(data)
			m.setup = hex.EncodeToString(sum[:12])
			s.unsaved[setup], record.Setups[m.setup] = m.setup, data
		}
	}
	frame, err := storeFrame(f)
	if err == nil {
		record.Frame, err = json.Marshal(frame)
	}
	return err
}

func (s *setups) saved(record Record) {
	if len(record.Setups) > 0 {
		s.keys = s.unsaved
	}
}

func (s *setups) read(key string, shelf Shelf) (*engine.Setup, error) {
	for setup, known := range s.keys {
		if known == key {
			return setup, nil
		}
	}
	data, err := shelf.Setup(key)
	if err != nil {
		return nil, err
	}
	saved, err := read[storedSetup](data, upgrade.Setup)
	if err == nil {
		err = saved.check()
	}
	if err != nil {
		return nil, fmt.Errorf("its setup: %w", err)
	}
	setup := saved.restore()
	s.keys = map[*engine.Setup]string{setup: key}
	return setup, nil
}

// Memory is a Shelf that lasts as long as the program. It is also the stored form of a whole fight in an export.
type Memory struct {
	Head   json.RawMessage            `json:"Head"`
	Frames []json.RawMessage          `json:"Frames"`
	Setups map[string]json.RawMessage `json:"Setups"`
	Log    []voice.Line               `json:"Log"`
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
