package turns

import (
	"slices"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// BySide is the turn order `sides`: as each round starts each side rolls a d6, and all of the higher side go first (P3).
type BySide struct {
	queue
	// Unrolled is set from the start of a round until the dice have put the sides in order.
	Unrolled bool
	// Higher is the side that won the last roll. It only explains the order, which is in Waiting.
	Higher sheet.Side
}

// SideLeads tells which side goes first in this round. After a tie it is nil.
type SideLeads struct{ Side *sheet.Side }

// Event implements engine.Event.
func (SideLeads) Event() {}

// NewBySide returns that turn order for a fight.
func NewBySide(c *engine.Core) engine.Turns { return &BySide{queue: queue{Core: c}} }

// Step implements engine.Turns.
func (t *BySide) Step() {
	for n := t.Stride; n > 0 && t.Phase == engine.Fighting; n-- {
		switch {
		case busy(t.Core):
			t.goOn()
		case len(t.Waiting) == 0:
			t.Unrolled = t.newRound()
		case t.Unrolled:
			t.roll()
		default:
			t.oneOf(t.Up())
		}
	}
}

// Up lists those who may go next: all who are left of the side whose turn it is.
func (t *BySide) Up() []engine.ID {
	n := 0
	for n < len(t.Waiting) && t.Bodies[t.Waiting[n]].Side == t.Bodies[t.Waiting[0]].Side {
		n++
	}
	return t.Waiting[:n]
}

var d6 = dice.Pool(1, 6)

// roll has each side roll once. After a tie the next step rolls again. Bystanders go last.
func (t *BySide) roll() {
	party := t.rollFor(sheet.Party)
	foes := t.rollFor(sheet.Foes)
	if party == foes {
		engine.Tell(t.Core, SideLeads{})
		return
	}
	first := sheet.Side(engine.Bit(foes > party))
	slices.SortStableFunc(t.Waiting, func(a, b engine.ID) int { return int(t.Bodies[a].Side^first) - int(t.Bodies[b].Side^first) })
	if t.Unrolled, t.Higher = false, first; t.Sink != nil {
		t.Sink.Hear(SideLeads{new(first)})
	}
}

// rollFor rolls a side's die. The party's first member holds the party's, and the GM the foes'.
func (t *BySide) rollFor(side sheet.Side) int {
	holder := engine.Nobody
	if side == sheet.Party && len(t.Standing[side]) > 0 {
		holder = t.Standing[side][0]
	}
	return t.Roll(engine.About(AskInitiative, holder, engine.Nobody, int(side)), &d6, 0)
}

// Begin implements engine.Part.
func (t *BySide) Begin(before engine.Progress) {
	t.Unrolled = false
	t.queue.Begin(before)
}

// CopyFrom implements engine.Part.
func (t *BySide) CopyFrom(other *engine.Core) {
	from := other.Turns.(*BySide)
	t.Waiting, t.Unrolled, t.Higher, t.repeats = append(t.Waiting[:0], from.Waiting...), from.Unrolled, from.Higher, from.repeats
}

// AppendKey implements engine.Part.
func (t *BySide) AppendKey(key []byte) []byte {
	return engine.AppendInts(engine.AppendInts(key, engine.Bit(t.Unrolled), engine.Bit(t.Round == 0), len(t.Waiting)), t.Waiting...)
}
