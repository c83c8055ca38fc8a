package table

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// frame is the table as it stood at one prompt. Each line that a person enters makes one, so undo is a move between frames.
type frame struct {
	// Step is where the step in progress began.
	Step mark
	// Anchor is where the step of the last blows began, while they can still be amended.
	Anchor *mark
	// Tape holds the answers since Anchor, or else since Step.
	Tape []entry
	// Partial holds what has been entered of the dice that the prompt asks for.
	Partial *entry
	aftermath
	// Reopened is a question that was answered unasked, and now waits for a person.
	Reopened *entry
	Seating  Seating
	// By lists the combatants of the player whose line made this frame, and Final is set if they can't take it back.
	// A quiet frame has those of the one before.
	By    []engine.ID
	Final bool

	// The frame before this one had Cut from LogFrom on in its log, where this one has Lines.
	LogFrom    int
	Cut, Lines []voice.Line
	// Opens marks the first prompt of an exchange.
	Opens bool
	// Ruled marks a frame that a command made.
	Ruled bool
	// Amends marks a frame that only changed a blow, and so belongs to that blow's exchange.
	Amends bool
	// Quiet marks a frame that players can't tell from the one before.
	Quiet bool
}

// mark is a place between steps.
type mark struct {
	snapshot
	TapeAt, LogAt int
	// Stock is what the party had as the fight in progress began.
	Stock voice.Stock
}

// entry is one answer on the tape, with its question.
type entry struct {
	Kind entryKind
	Ask  engine.Ask
	// Trigger is the key of the one that asked, so that after `amend` an answer for one is never used for another.
	Trigger string
	// First marks the first entry of a step, and Opens a move that starts an exchange.
	First, Opens bool
	// Assumed words an answer that the pace or a standing order gave.
	Assumed string

	Hands   []rolled
	Move    engine.Move
	Command *voice.Command
	// Told is what the log says of how an answer was assumed, or the name of the player who gave a command.
	Told string
	// Line is a remark on a move, the name that was drawn, or how a blow was amended.
	// From the first format it is also a command as typed, and Added is then the creature that `add` read.
	Line   string
	Added  *sheet.Combatant
	Blow   engine.Blow
	Ruling *engine.Ruling
}

func (e *entry) endsTurn() bool {
	return e.Kind == moveEntry && e.Ask.Topic == engine.AskAction && e.Move.Verb == engine.Done
}

type entryKind string

const (
	throwEntry   entryKind = "dice"
	tableEntry   entryKind = "table" // the die of a wound table
	drawEntry    entryKind = "draw"
	moveEntry    entryKind = "move"
	commandEntry entryKind = "command"
	blowEntry    entryKind = "blow"
)

var entryKinds = []entryKind{throwEntry, tableEntry, drawEntry, moveEntry, commandEntry, blowEntry}

// maxWindow is how many entries may follow a blow before it can no longer be amended.
const maxWindow = 500

// finish returns the frame that a run has reached, given the log before it.
func (r *run) finish(log []voice.Line) *frame {
	f := r.frame
	if f.Anchor != nil && f.Step.TapeAt-f.Anchor.TapeAt > maxWindow {
		f.Anchor = nil
	}
	start := f.Step.TapeAt
	if f.Anchor != nil {
		anchor := *f.Anchor
		start, anchor.TapeAt, f.Anchor = anchor.TapeAt, 0, &anchor
	}
	f.Tape, f.Step.TapeAt = f.Tape[start:], f.Step.TapeAt-start

	f.LogFrom, f.Lines = r.logAt, r.lines
	for len(f.Lines) > 0 && f.LogFrom < len(log) && f.Lines[0] == log[f.LogFrom] {
		f.LogFrom, f.Lines = f.LogFrom+1, f.Lines[1:]
	}
	f.Cut = slices.Clone(log[f.LogFrom:])
	return &f
}
