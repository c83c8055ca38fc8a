// Package table is a live fight: prompts, typed lines, undo, the GM's rulings, views and saving.
// The terminal and the web table both drive it, and know no rule.
//
// To pause inside a step it keeps the state from before the step and a tape of the answers so far,
// and runs the step again until it asks something new. A replay never rolls or consults a bot.
package table

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// MaxLine is the most bytes that one line may have. A whole sheet fits in it.
const MaxLine = 64 << 10

// Errors that a front end may want to tell apart. Any other error from Do is a line that was refused.
// After any error the fight is as it was.
var (
	ErrStale    = errors.New("that prompt has been answered already")
	ErrNotYours = errors.New("that is not yours to answer")
	ErrNotSaved = errors.New("that could not be saved, so nothing has changed")
	ErrFault    = errors.New("fray has a fault here, and nothing has changed")
)

// Table is one live fight, and the time after it. It is for one goroutine at a time.
type Table struct {
	// Known, unless it is nil, lists the sheets that `add` knows by name for a side, besides the built-in bestiary.
	Known func(sheet.Side) []sheet.Combatant

	shelf  Shelf
	setups setups
	head   head
	frame  *frame
	log    []voice.Line
	secret int // how many of the log's lines are the GM's alone
	now    *run
	cards  []voice.Card // of now, once asked for
	// sender is whose line is being carried out.
	sender Audience

	// warnings are those of the setup warned.
	warned   *engine.Setup
	warnings []string
}

// Settings say how a new table starts.
type Settings struct {
	Seed uint64
	// Seating is DefaultSeating if nil.
	Seating *Seating
	// Orders are the standing orders that some of the party bring, by their labels.
	Orders map[string][]Order
	// Shelf keeps the fight. If it is nil the fight lasts as long as the Table.
	Shelf Shelf
}

// New sets up a fight and plays it to its first prompt. An encounter with no foes is the time between fights.
func New(e *sheet.Encounter, settings Settings) (*Table, error) {
	t := &Table{shelf: settings.Shelf, head: head{At: -1, Rand: dice.NewRand(settings.Seed, 0)}}
	if t.shelf == nil {
		t.shelf = &Memory{}
	}
	start := &frame{Seating: DefaultSeating(), Step: mark{snapshot: snap(rules.New(engine.NewSetup(e, true)))}}
	if settings.Seating != nil {
		start.Seating = *settings.Seating
	}
	for id, role := range start.Step.game.Cast {
		if orders := settings.Orders[role.Label]; len(orders) > 0 && role.Side == sheet.Party {
			more := map[engine.ID][]Order{engine.ID(id): orders}
			maps.Copy(more, start.Seating.Orders)
			start.Seating.Orders = more
		}
	}
	r := t.newRun(start)
	r.Opens = true
	if err := t.advance(r, r.Step); err != nil {
		return nil, err
	}
	return t, nil
}

// Input is a line or a command from someone at the table.
type Input struct {
	// Line is an answer or a command. An empty line rolls the dice, or takes the usual choice.
	// "@3" picks the option whose Number is 3, and "gm " before a command keeps it from being read as a choice.
	Line string
	// Command, unless it is nil, is given in place of a line. A player may give only a few, for their own combatants.
	Command *voice.Command
	// Prompt, unless it is 0, must be the ID of the prompt that From sees now.
	Prompt int
	// Question, if it is that of the prompt that From sees now, excuses a Prompt that has passed.
	Question int
	From     Audience
}

// Reply is what whoever typed a line is told, besides the log.
type Reply struct {
	Notes []string `json:"notes,omitempty" doc:"Remarks for whoever sent the line, such as help."`
}

// Do carries out a line or a command, and saves the result before it returns.
func (t *Table) Do(in Input) (reply Reply, err error) {
	defer catchFault(&err)
	switch {
	case t.isStale(in):
		return Reply{}, ErrStale
	case len(in.Line) > MaxLine:
		return Reply{}, fmt.Errorf("a line may have %d bytes at most", MaxLine)
	}
	if t.sender = in.From; in.Command != nil {
		return t.give(*in.Command, voice.Typed{})
	}
	words := voice.Read(in.Line)
	if in.From.GM || slices.Contains(playersCommands, commandName(words.Peek())) && (words.Peek() != "use" || t.now.prompt.Kind == IdlePrompt) {
		if spec, err := t.commandIn(&words); err != nil {
			return Reply{}, err
		} else if spec != nil {
			return t.giveLine(spec, words)
		}
	}
	if !t.now.prompt.awaits(in.From) {
		return Reply{}, ErrNotYours
	}
	r := t.newRun(t.frame)
	r.answers = true
	r.typed = typed{Typed: words, from: in.From, enter: words.Done(), unread: true, botFor: engine.Nobody}
	return t.play(r, r.Step)
}

// timeless commands mean the same at any prompt.
var timeless = []string{"order", "forget", "pace"}

// asides are timeless too, when a player gives them.
var asides = []string{"roll", "note"}

func (t *Table) isStale(in Input) bool {
	id, question := t.promptID(in.From)
	return in.Prompt != 0 && in.Prompt != id && in.Question != question &&
		(in.Command == nil || !slices.Contains(timeless, in.Command.Name) && (in.From.GM || !slices.Contains(asides, in.Command.Name)))
}

// rule puts a GM's command on the tape. The faces are for the dice that it asks for.
func (t *Table) rule(c voice.Command, faces voice.Typed) (Reply, error) {
	r := t.newRun(t.frame)
	r.Tape = append(r.Tape, entry{Kind: commandEntry, Command: &c, Told: t.sender.Name, First: len(r.Tape) == r.Step.TapeAt})
	r.ruledAt, r.faces, r.Ruled = len(r.Tape)-1, faces, true
	return t.play(r, r.Step)
}

func (t *Table) play(r *run, from mark) (Reply, error) {
	before := t.Setup()
	if err := t.advance(r, from); err != nil {
		return Reply{}, err
	}
	if t.Setup() != before { // a ruling may have given someone a field that no part in force reads
		known := rules.Unread(before)
		r.notes = append(r.notes, slices.DeleteFunc(rules.Unread(t.Setup()), func(note string) bool { return slices.Contains(known, note) })...)
	}
	return Reply{r.notes}, nil
}

// advance runs to the next prompt, and makes that the table's newest frame.
func (t *Table) advance(r *run, from mark) error {
	if err := r.play(from); err != nil {
		return err
	}
	next, head := r.finish(t.log), t.head
	t.sign(next)
	head.At++
	head.Frames, head.Rand = head.At+1, r.core.Rand
	record := Record{LogFrom: next.LogFrom, Lines: next.Lines}
	if err := t.setups.write(next, &record); err != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	return t.commit(head, next, r, record, next.Quiet)
}

// commit saves a change, and only then adopts it.
func (t *Table) commit(head head, f *frame, r *run, record Record, quiet bool) error {
	head.Prompt++
	head.PlayersPrompt += engine.Bit(!quiet)
	if t.now == nil || r.answers || !r.prompt.sameQuestion(&t.now.prompt) {
		if head.Question = head.Prompt; t.now == nil || !r.prompt.awaitsTheRestOf(&t.now.prompt) {
			head.PlayersQuestion = head.PlayersPrompt
		}
	}
	record.Summary, record.Cast, record.Party = r.summary(), r.core.Cast, r.party()
	record.Seating = f.Seating
	if err := head.save(t.shelf, record); err != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	t.setups.saved(record)
	t.secret += countSecret(record.Lines) - countSecret(t.log[record.LogFrom:])
	t.head, t.frame, t.now, t.cards = head, f, r, nil
	t.log = append(t.log[:record.LogFrom], record.Lines...)
	return nil
}

func countSecret(lines []voice.Line) (n int) {
	for _, line := range lines {
		n += engine.Bit(line.Secret)
	}
	return n
}

func (t *Table) newRun(from *frame) *run {
	r := &run{frame: *from, rand: t.head.Rand, ruledAt: -1, typed: typed{botFor: engine.Nobody}}
	r.Tape, r.Spare = slices.Clone(from.Tape), slices.Clone(from.Spare)
	r.Opens, r.Ruled, r.Amends, r.Quiet = false, false, false, false
	return r
}

// revisit replays a frame to its prompt, and rolls nothing.
func (t *Table) revisit(f *frame) (*run, error) {
	r := t.newRun(f)
	r.frozen = true
	return r, r.play(f.Step)
}

// Carried is a character's sheet with the harm that it would take to another fight.
type Carried struct {
	ID    engine.ID
	Sheet sheet.Combatant // its Name is the label
	// Entered is the sheet that it came in with, as edited since.
	Entered *sheet.Combatant
}

// Party returns everyone who came in with the party, as they stand now, whichever side they are on. It leaves out summoned creatures.
func (t *Table) Party() []Carried { return t.now.party() }

func (r *run) party() (party []Carried) {
	for id, role := range r.core.Cast {
		if role.Side == sheet.Party && !role.Sheet.Summoned {
			party = append(party, Carried{engine.ID(id), rules.Carry(r.core, engine.ID(id)), role.Sheet})
		}
	}
	return party
}

// Setup returns the rules, options, book and cast in force. It must not be changed.
func (t *Table) Setup() *engine.Setup { return t.now.core.Setup }

// Seating returns who is played by a bot, and whose dice are asked for.
func (t *Table) Seating() Seating { return t.frame.Seating }
