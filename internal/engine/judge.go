package engine

import (
	"slices"

	"fray/internal/sheet"
)

// How the plain bot judges a power, which it does by all of its effects.

// leaning is whether something is good or bad for whoever it falls on.
type leaning int8

const (
	harmful leaning = iota - 1
	neutral
	helpful
)

func leaningOf(m *sheet.Modifiers) leaning {
	if all := m.Attack.Plus(m.Defense).Plus(m.Saves); all.Bonus < 0 || all.Edge == sheet.Disadvantage {
		return harmful
	}
	return helpful
}

// isWelcome reports whether a condition does its sufferer some good, and no harm that the rules know of.
func isWelcome(c *sheet.Condition) bool {
	harms := func(e *sheet.Effect) bool { return new(Lore).leaning(e) == harmful }
	hinders := len(c.Traits) > 0 || c.MoveSave != nil || c.ActSave != nil || c.FreeSlots < 0 || leaningOf(&c.Modifiers) == harmful || sheet.AnyEffect(c.EachTurn, harms)
	for _, t := range c.Triggers {
		worse := !t.Modify.By.IsZero() && (t.Modify.By.Mean() < 0) != (t.When == sheet.AtDamaged) || t.Modify.Edge == sheet.Disadvantage
		hinders = hinders || worse || t.To == sheet.ToSelf && sheet.AnyEffect(t.Effects, harms)
	}
	return !hinders && (c.Modifiers != sheet.Modifiers{} || len(c.EachTurn)+len(c.Triggers) > 0)
}

func (l *Lore) leaning(e *sheet.Effect) leaning {
	switch e.Do {
	case sheet.DoNote, sheet.DoSave, sheet.DoRandom, sheet.DoChoose, sheet.DoIfMetal, sheet.DoSummon, sheet.DoSpend:
		return neutral
	case sheet.DoHeal, sheet.DoCure, sheet.DoTempHP, sheet.DoExtraTurn, sheet.DoRegain:
		return helpful
	case sheet.DoTag:
		return leaningOf(&e.Tag.Modifiers)
	case sheet.DoGive:
		if l.welcome[e.Condition] {
			return helpful
		}
	}
	return harmful
}

// anyPart reports whether anything that a power does, taken as an effect, passes a test.
func (c *Core) anyPart(p *sheet.Power, test func(*sheet.Effect) bool) bool {
	passes := func(e sheet.Effect) bool {
		c.part = e // which spares an allocation
		return test(&c.part)
	}
	return !p.Damage.IsZero() && passes(sheet.Effect{Do: sheet.DoDamage, Dice: p.Damage, Type: p.Type}) ||
		!p.Heal.IsZero() && passes(sheet.Effect{Do: sheet.DoHeal, Dice: p.Heal}) ||
		p.Condition != "" && passes(sheet.Effect{Do: sheet.DoGive, Condition: p.Condition}) ||
		p.Tag != nil && passes(sheet.Effect{Do: sheet.DoTag, Tag: p.Tag}) ||
		sheet.AnyEffect(p.Effects, test)
}

// Hostile reports whether a power is meant for opponents: it allows a save, or any of its effects is harmful.
func (c *Core) Hostile(p *sheet.Power) bool {
	return p.Save != nil || c.anyPart(p, func(e *sheet.Effect) bool { return c.Lore.leaning(e) == harmful })
}

// BotCast returns the first listed power that is worth a bot's turn, if any. A power that only does damage is worth it
// when its average, over all its targets, is at least that of the bot's weapon; any other, when someone needs any of its effects.
func (c *Core) BotCast(b *Body, weaponMean float64) (Move, bool) {
	for i, held := range c.Powers(b) {
		power := held.Power
		if !c.CanUse(b, i) {
			continue
		}
		first, n := c.wanted(b, power, nil)
		if c.wantsToSummon(b, held) && (n > 0 || !power.NeedsTarget() || !c.Hostile(power)) {
			if n == 0 && power.NeedsTarget() { // its summons lies within another effect, which has to fall on someone
				first = b.ID
			}
			return Move{Verb: Cast, Target: first, Item: int16(i)}, true
		}
		if n == 0 {
			continue
		}
		if mean, onlyDamage := c.meanDamage(b, power, n); !onlyDamage || mean >= weaponMean {
			return Move{Verb: Cast, Target: first, Item: int16(i)}, true
		}
	}
	return Move{}, false
}

// wantsToSummon reports whether a power summons anyone. One that could do so for ever waits until the last that came are gone.
func (c *Core) wantsToSummon(b *Body, p sheet.HeldPower) bool {
	if c.Summoned >= sheet.MaxSummoned || !sheet.AnyEffect(p.Effects, func(e *sheet.Effect) bool { return e.Do == sheet.DoSummon }) {
		return false
	}
	limited := p.Uses != nil && outlasts(p.Period()) || p.Magic || p.SpendsItem() || slices.ContainsFunc(p.Effects, func(e sheet.Effect) bool { return e.Do == sheet.DoSpend })
	return limited || !slices.ContainsFunc(c.Standing[b.Side], func(id ID) bool { return c.Bodies[id].Sheet.Summoned })
}

// meanDamage is what a power would do to as many of n targets as it can take, if damage is all that it does to them.
func (c *Core) meanDamage(b *Body, p *sheet.Power, n int) (mean float64, onlyDamage bool) {
	magicDice := 1
	if p.Magic {
		magicDice = c.usualMagicDice(b)
	}
	sum, targets := sheet.UsualSum(magicDice), float64(p.Targets.N)
	if p.Targets.Dice != nil {
		targets = p.Targets.Dice.Fill(sum, magicDice).Mean()
	}
	if mean = damageOf(p.Effects, sum, magicDice); !p.Damage.IsZero() {
		mean += p.Damage.Fill(sum, magicDice).Mean()
	}
	onlyDamage = !c.anyPart(p, func(e *sheet.Effect) bool { return e.Do != sheet.DoDamage && c.Lore.leaning(e) != neutral })
	return mean * min(float64(n), max(targets, 1)), onlyDamage
}

// damageOf is the mean damage of some effects. As with a power's own save, it counts on the worse for the target of a save's two outcomes.
func damageOf(effects []sheet.Effect, sum, magicDice int) (mean float64) {
	for i := range effects {
		switch e := &effects[i]; e.Do {
		case sheet.DoDamage:
			mean += e.Dice.Fill(sum, magicDice).Mean()
		case sheet.DoChoose:
			mean += damageOf(e.Branches[0].Effects, sum, magicDice)
		case sheet.DoRandom:
			for _, branch := range e.Branches {
				mean += damageOf(branch.Effects, sum, magicDice) / float64(len(e.Branches))
			}
		default:
			mean += max(damageOf(e.Then, sum, magicDice), damageOf(e.Else, sum, magicDice))
		}
	}
	return mean
}

func (c *Core) botMoreTargets(b *Body, power *sheet.Power, taken []ID) Move {
	if next, n := c.wanted(b, power, taken); n > 0 {
		return Move{Verb: Also, Target: next}
	}
	return Just(Done)
}

// wanted counts those on whom a power would not be wasted, and returns the one to start with:
// the one whose regeneration it would stop, else the one with the least HP.
func (c *Core) wanted(b *Body, power *sheet.Power, taken []ID) (first ID, n int) {
	among, meant := c.Standing[b.Side], helpful
	if c.Hostile(power) {
		among, meant = c.Opponents(b), harmful
	}
	first = Nobody
	for _, id := range among {
		target := c.Bodies[id]
		needs := func(e *sheet.Effect) bool { return c.Lore.leaning(e) == meant && c.changes(target, e) }
		if slices.Contains(taken, id) || !c.Exchange.Reaches(b, target) || !c.anyPart(power, needs) {
			continue
		}
		n++
		if first == Nobody || c.sears(power, target) || target.HP < c.Bodies[first].HP && !c.sears(power, c.Bodies[first]) {
			first = id
		}
	}
	return first, n
}

func (c *Core) sears(power *sheet.Power, target *Body) bool {
	r := target.Sheet.Regenerate
	return r != nil && !target.Seared && c.anyPart(power, func(e *sheet.Effect) bool { return e.Do == sheet.DoDamage && slices.Contains(r.StoppedBy, e.Type) })
}

// changes reports whether an effect would make a difference to a target that is worth a turn.
func (c *Core) changes(target *Body, e *sheet.Effect) bool {
	switch e.Do {
	case sheet.DoDamage:
		return !slices.Contains(target.Sheet.Immune, e.Type)
	case sheet.DoHeal:
		return target.HP*2 <= target.MaxHP
	case sheet.DoGive:
		return !target.Has(Only(c.Book.ConditionOf(e.Condition)))
	case sheet.DoCure:
		return target.Has(Only(c.Book.ConditionOf(e.Condition)))
	case sheet.DoTag:
		return c.TagOf(target, e.Tag.Name) < 0
	case sheet.DoTempHP:
		return target.TempHP == 0
	case sheet.DoExtraTurn:
		return !slices.ContainsFunc(c.Powers(target), givesTurns) // or the two might hand turns to and fro for ever
	case sheet.DoRegain:
		return target.Sheet.Resources[e.Resource] > 0 && c.Resource(target, e.Resource) == 0
	case sheet.DoDisarm:
		return c.Exchange.Armed(target)
	}
	return true
}

func givesTurns(p sheet.HeldPower) bool {
	return sheet.AnyEffect(p.Effects, func(e *sheet.Effect) bool { return e.Do == sheet.DoExtraTurn })
}
