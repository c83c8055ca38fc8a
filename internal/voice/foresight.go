package voice

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Foresight works out what triggers will do to the d20 of an attack that is only on offer. Its zero value is ready for use.
type Foresight struct{ scratch *engine.Core }

// Before returns the fight as it will stand at the attack's d20, with the triggers that are sure to fire, and names those that may change it further.
// What it returns is good until the next call, and must not be changed.
func (f *Foresight) Before(c *engine.Core, s engine.Strike) (then *engine.Core, remark string) {
	if !c.Moments.Has(sheet.AtAttacking) && !c.Moments.Has(sheet.AtDefending) {
		return c, ""
	}
	if f.scratch == nil {
		f.scratch = c.Clone()
	} else {
		f.scratch.CopyFrom(c)
	}
	guess := &cautious{core: f.scratch, attacker: s.By}
	f.scratch.Source = engine.Source{Chance: guess, Chooser: guess}
	f.scratch.BeforeRoll(s)
	return f.scratch, When(guess.open != nil, ", before "+List(guess.open, "and"))
}

// cautious answers for triggers so that nothing which hangs on a die or a choice changes the roll.
type cautious struct {
	core     *engine.Core
	attacker engine.ID
	// open names those triggers, but for any that the attacker's player may not know of.
	open []string
}

func (g *cautious) leaveOpen(owner engine.ID) {
	if t := g.core.Firing; !t.Modify.IsZero() && (owner == g.attacker || Common{Core: g.core}.Known(owner)) && !slices.Contains(g.open, t.Name) {
		g.open = append(g.open, t.Name)
	}
}

func (g *cautious) Roll(r engine.Roll) int {
	if total, fixed := r.Dice.Constant(); fixed {
		return total
	}
	switch r.Topic {
	case engine.AskChance:
		if g.leaveOpen(r.Who); !g.core.Firing.If[r.Item].Not {
			return r.Dice.Max()
		}
	case engine.AskModify:
		g.leaveOpen(r.Who)
		return 0
	}
	return r.Dice.Min()
}

func (g *cautious) Choose(c *engine.Choice) engine.Move {
	if c.Topic != engine.AskTrigger {
		return c.Bot()
	}
	g.leaveOpen(c.Who)
	return engine.Just(engine.Decline)
}

func (*cautious) Test(engine.Test) engine.Result     { return engine.Pass }
func (*cautious) Contest(engine.Contest) (int, bool) { return 1, false }

func (*cautious) Pick(p engine.Pick) (entry int) {
	for slices.Contains(p.Barred, int16(entry)) {
		entry++
	}
	return entry
}
