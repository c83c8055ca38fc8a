// Package turns holds the turn orders: chits, sides and until hurt. Rule numbers refer to the manual's pages on the games and on parts.
package turns

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// What the turn orders ask.
const (
	AskChit       engine.Topic = engine.FirstOfTurns + iota // Pick: one of those Waiting
	AskNext                                                 // Choice: who of Who's side goes next
	AskInitiative                                           // Roll: the die of side Item, which Who holds
	AskAnswer                                               // Choice, the GM's: which foe acts, now that a PC is hurt
	AskStart                                                // Choice, the GM's: who acts outside combat, or Start
)

// Start is the move that goes on to round 1.
const Start engine.Verb = engine.FirstOfTurns

// Surprised starts a side's surprise round.
type Surprised struct{ By sheet.Side }

// Event implements engine.Event.
func (Surprised) Event() {}

// queue is what chits and sides share: in each round everyone has one turn, of one go.
type queue struct {
	*engine.Core
	// Waiting lists those still to have this round's turn. Before round 1 it lists those with a surprise turn.
	Waiting []engine.ID
	// repeats is set if anyone has several turns in a round.
	repeats bool
}

// busy reports whether anything has to come before finding who goes next.
func busy(c *engine.Core) bool {
	return c.Unsettled || c.Turn.Stage != engine.Between || len(c.Owed) > 0
}

// goOn takes the next step of that.
func (q *queue) goOn() {
	switch {
	case q.Unsettled && !q.Exchange.Busy():
		q.review()
	case q.Turn.Stage == engine.Acting:
		if q.Exchange.Play(); q.Turn.Stage == engine.Played && !q.Unsettled {
			q.EndTurn()
		}
	case q.Turn.Stage != engine.Between:
		q.EndTurn()
	default:
		if b := q.NextOwed(); b != nil {
			q.BeginTurn(b, engine.Extra)
		}
	}
}

// review passes over those who are out, and sees whether the fight is over.
func (q *queue) review() {
	kept := 0
	for _, id := range q.Waiting {
		q.Waiting[kept] = id
		kept += engine.Bit(q.Bodies[id].In())
	}
	q.Waiting = q.Waiting[:kept]
	q.Review()
}

// newRound has everyone in the fight wait for a turn, in listed order, and reports whether a round began.
func (q *queue) newRound() bool {
	if !q.NewRound() {
		return false
	}
	all, kept := slices.Grow(q.Waiting[:0], len(q.Bodies))[:len(q.Bodies)], 0
	for _, b := range q.Bodies {
		all[kept] = b.ID
		kept += engine.Bit(b.In())
	}
	if q.Waiting = all[:kept]; q.repeats {
		q.repeat()
	}
	return true
}

// repeat lists each of those who wait once for every turn that it has in a round (T8).
func (q *queue) repeat() {
	for i, id := range slices.Backward(q.Waiting) {
		for n := q.Bodies[id].Sheet.Turns; n > 1; n-- {
			q.Waiting = slices.Insert(q.Waiting, i, id)
		}
	}
}

// Bind implements engine.Part.
func (q *queue) Bind(int) {
	q.repeats = slices.ContainsFunc(q.Bodies, func(b *engine.Body) bool { return b.Sheet.Turns > 1 })
}

//go:noinline
func (q *queue) beginTurn(id engine.ID) {
	switch c, b := q.Core, q.Bodies[id]; {
	case !b.In():
	case b.Skips:
		c.Skip(b)
	default:
		if c.BeginTurn(b, engine.InOrder); c.Unwatched { // the next step, without going round for it
			if c.Exchange.Play(); c.Turn.Stage == engine.Played && !c.Unsettled {
				c.EndTurn()
			}
		}
	}
}

// oneOf gives the turn to whichever of some who wait is picked. A bot picks the first.
func (q *queue) oneOf(ids []engine.ID) {
	id := ids[0]
	if q.repeats && q.Chooser != nil {
		ids = slices.Compact(slices.Clone(ids))
	}
	if q.Chooser != nil && len(ids) > 1 {
		id = q.SelectFirst(engine.About(AskNext, id, engine.Nobody, 0), engine.Names(nil, ids...)...).Target
	}
	q.strike(id)
	q.beginTurn(id)
}

// strike takes someone off the list of those who wait, and reports whether they were on it.
func (q *queue) strike(id engine.ID) bool {
	i := slices.Index(q.Waiting, id)
	if i >= 0 {
		q.Waiting = slices.Delete(q.Waiting, i, i+1)
	}
	return i >= 0
}

// Begin implements engine.Part. The encounter's surprise goes to the first combat only (M5).
func (q *queue) Begin(before engine.Progress) {
	if q.Waiting = q.Waiting[:0]; q.Phase == engine.Fighting && before.Round == 0 && q.Surprise != nil {
		q.Waiting = append(q.Waiting, q.Standing[*q.Surprise]...)
		engine.Tell(q.Core, Surprised{*q.Surprise})
	}
}

// Actor implements engine.Turns.
func (q *queue) Actor() engine.ID {
	if q.Turn.Stage == engine.Between {
		return engine.Nobody
	}
	return q.Turn.Who
}

func (*queue) Settle()                {}
func (*queue) Volunteer(*engine.Body) {}
