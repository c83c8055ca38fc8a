package engine

import (
	"slices"

	"fray/dice"
	"fray/internal/sheet"
)

// Begin starts a combat among those still standing. If one side has nobody, it is over at once.
func (c *Core) Begin() {
	for _, b := range c.Bodies {
		if b.Entering {
			b.Entering = false
			c.Enter(b)
		}
	}
	before := c.Progress
	if before.Round > 0 {
		c.Piercings, c.Scars = c.Piercings[:0], c.Scars[:0]
		for _, b := range c.Bodies {
			c.Face(b, Nobody)
			b.HalfStep, b.piercers, b.Skips = 0, 0, false
		}
	}
	c.Progress, c.Turn, c.Owed = Progress{Phase: Fighting, Stirred: true}, NoTurn, c.Owed[:0]
	if c.Unopposed() {
		if c.Phase = Over; !c.Live {
			c.End(c.verdict())
		}
	}
	if c.Moments != 0 && c.Phase == Fighting {
		if before.Phase != Unstarted {
			c.renew(Nobody, sheet.PerFight)
		}
		c.renew(Nobody, sheet.PerRound)
		c.renew(Nobody, sheet.PerTurn)
		c.comeDue(sheet.AtFightStart)
	}
	c.Exchange.Begin(before)
	c.Harm.Begin(before)
	c.Turns.Begin(before)
}

// Unopposed reports whether a side has nobody in the fight.
func (c *Core) Unopposed() bool {
	return len(c.Standing[sheet.Party]) == 0 || len(c.Standing[sheet.Foes]) == 0
}

// NewRound starts a round, with its regeneration and the tags that run out.
// It returns false if the exchange holds it back, or at the cap, where it stalls the fight.
func (c *Core) NewRound() bool {
	if !c.Exchange.NewRound() {
		return false
	}
	if c.Round >= c.Lore.maxRounds+c.RoundsGranted {
		c.Stall()
		return false
	}
	c.Round++
	c.ExtrasTaken, c.Stirred = 0, false
	c.Harm.NewRound()
	Tell(c, RoundBegan{c.Round})
	for _, id := range c.Lore.regenerating {
		c.regenerate(c.Bodies[id])
	}
	if len(c.Tags) > 0 && c.Round > 1 {
		c.Untag(func(t *Tagged) bool { return t.runsOut(sheet.AfterRounds) })
	}
	if c.Moments != 0 {
		c.renew(Nobody, sheet.PerRound)
		c.comeDue(sheet.AtRoundStart)
	}
	c.Unsettled = c.Unsettled || c.Unopposed()
	return true
}

// Stall marks a fight that has reached a cap.
func (c *Core) Stall() { c.Stalled, c.Unsettled = true, true }

// Review is the step that an Unsettled fight takes before any other: triggers that are due, morale, then whether it is over.
// A live fight asks before it ends, and if it goes on, again each round.
func (c *Core) Review() {
	if c.Due != 0 {
		c.FireDue()
	}
	c.Exchange.Departed()
	if c.Lore.anyMorale && !c.Unopposed() && (c.testMorale(sheet.Party) || c.testMorale(sheet.Foes)) {
		return
	}
	if c.Stalled || c.Unopposed() {
		ask := Ask{Topic: AskEnd, Who: Nobody, Whom: Nobody}
		if !c.Live || c.Chooser == nil || c.choose(ask, []Move{Just(Finish), Just(GoOn)}, true).Verb == Finish {
			c.Stalled = c.Stalled && !c.Unopposed()
			c.End(c.verdict())
		} else if c.Stalled {
			c.Stalled, c.RoundsGranted = false, c.Round
		}
	}
	c.Unsettled = false
}

func (c *Core) verdict() Outcome {
	switch party, foes := len(c.Standing[sheet.Party]), len(c.Standing[sheet.Foes]); {
	case party > 0 && foes == 0:
		return PartyWins
	case foes > 0 && party == 0:
		return FoesWin
	}
	return Draw
}

// End ends the fight.
func (c *Core) End(outcome Outcome) {
	c.Phase, c.Outcome = Over, outcome
	Tell(c, Ended{outcome, c.Stalled})
}

// Halt ends the fight on the GM's word. It has a winner only if one side is gone.
func (c *Core) Halt() {
	c.Stalled = false
	if c.Unopposed() {
		c.End(c.verdict())
	} else {
		c.End(Undecided)
	}
}

var moraleDice = dice.Pool(2, 6)

// The shocks that call for a morale test. Two at once call for one test.
const (
	FirstLoss = 1
	HalfOut   = 2
)

// testMorale makes the test that a side's losses call for, if any, and reports whether it did.
// One roll serves the whole side, and breaks everyone whose morale it beats.
func (c *Core) testMorale(side sheet.Side) bool {
	all, tester := 0, Nobody
	for _, b := range c.Bodies {
		harm := HarmOf(b.Sheet) // those who were carried in are no loss
		all += Bit(b.Side == side && b.Status != Removed && (b.In() || !harm.Dead && !harm.Unconscious))
		if b.Side == side && b.In() && b.Sheet.Morale > 0 && tester == Nobody {
			tester = b.ID
		}
	}
	out := all - len(c.Standing[side])
	shock := min(out, FirstLoss)
	if out*2 >= all {
		shock = HalfOut
	}
	if shock <= c.Shocks[side] || tester == Nobody {
		return false
	}
	c.Shocks[side] = shock
	roll := c.Roll(Ask{AskMorale, tester, Nobody, int16(side)}, &moraleDice, 0)
	broken := c.scratch[:0]
	for _, id := range c.Standing[side] {
		if morale := c.Bodies[id].Sheet.Morale; morale > 0 && roll > morale {
			broken = append(broken, id)
		}
	}
	c.scratch = broken
	Tell(c, MoraleTested{side, broken})
	if len(broken) > 0 {
		answer := c.Select(Ask{Topic: AskBroken, Who: broken[0], Whom: Nobody}, Just(Rout), Just(Yield), Just(Hold))
		if c.Moments != 0 { // what their leaving sets off may need the scratch list
			broken = slices.Clone(broken)
		}
		for _, id := range broken {
			c.Quit(c.Bodies[id], answer.Verb)
		}
	}
	return true
}

// Quit has b flee (Rout) or surrender (Yield), with no roll. One who can't run surrenders.
func (c *Core) Quit(b *Body, how Verb) {
	switch {
	case how == Rout && c.CanMove(b):
		c.Fall(b, Fled, Nobody)
	case how != Hold:
		c.Fall(b, Surrendered, Nobody)
	}
}
