package engine

import (
	"slices"

	"fray/internal/sheet"
)

// Wounding describes the wound whose effects are being resolved.
type Wounding struct {
	// On makes its saves ScoreSaves.
	On bool
	// Floor is the least that its losses leave of a score.
	Floor int8
}

// Apply resolves effects on b, in order and to their end, even if b goes out part-way. They must have been through Book.Linked.
// A trigger's own effects are the exception, since they fall on nobody who is out (T5).
func (c *Core) Apply(b *Body, effects []sheet.Effect, cause Cause) {
	stopsIfOut := c.Firing != nil && !c.Wounding.On && b.In()
	for i := range effects {
		if stopsIfOut && !b.In() {
			return
		}
		if e := &effects[i]; c.parts.Ignored.Effects>>e.Do&1 == 0 {
			c.apply(b, e, cause)
		}
	}
}

func (c *Core) apply(b *Body, e *sheet.Effect, cause Cause) {
	switch c.Resolving = e; e.Do {
	case sheet.DoNote:
		Tell(c, Noted{b.ID, e.Text})
	case sheet.DoDamage:
		c.hurtBy(b, Cause{cause.By, NoWeapon, c.amount(b, e, cause), c.Lore.TypeOf(e.Type)})
	case sheet.DoHeal:
		c.Heal(b, c.amount(b, e, cause))
	case sheet.DoGive:
		c.Give(b, e.Index)
	case sheet.DoCure:
		c.Cure(b, Only(e.Index))
	case sheet.DoTag:
		c.Tag(b, *e.Tag)
	case sheet.DoSave:
		if c.effectSave(b, About(AskSave, b.ID, cause.By, 0), e.Ability) {
			c.Apply(b, e.Else, cause)
		} else {
			c.Apply(b, e.Then, cause)
		}
	case sheet.DoRandom:
		c.Apply(b, e.Branches[c.Pick(About(AskBranch, cause.By, b.ID, 0), len(e.Branches))].Effects, cause)
	case sheet.DoChoose:
		c.Apply(b, e.Branches[c.SelectEntry(About(AskBranch, cause.By, b.ID, 0), len(e.Branches))].Effects, cause)
	case sheet.DoKnockOut:
		c.Fall(b, Unconscious, cause.By)
	case sheet.DoKill:
		c.Kill(b, cause)
	case sheet.DoTempHP:
		hp := c.amount(b, e, cause)
		c.SetTempHP(b, max(b.TempHP, hp))
	case sheet.DoSummon:
		c.summon(c.ownerOf(b, cause), e.Creatures)
	case sheet.DoExtraTurn:
		if c.Phase == Fighting {
			c.Owe(b)
			Tell(c, ExtraTurnEarned{b.ID})
		}
	case sheet.DoSpend:
		c.MoveResource(holderOf(e.Resource, c.ownerOf(b, cause), b), e.Resource, -c.pointsOrOne(b, e, cause))
	case sheet.DoRegain:
		c.MoveResource(holderOf(e.Resource, b, c.ownerOf(b, cause)), e.Resource, c.pointsOrOne(b, e, cause))
	case sheet.DoLose:
		c.weaken(b, new(LossesOf(e, c.points(b, e, cause))), int(c.Wounding.Floor), cause.By, false)
	case sheet.DoStress:
		c.AddStress(b, c.amount(b, e, cause))
	case sheet.DoDisarm:
		c.Exchange.Disarm(b)
	case sheet.DoSunder:
		c.sunder(b, c.points(b, e, cause))
	case sheet.DoEtch:
		points := c.points(b, e, cause)
		b.Etched += points
		c.loseArmor(b, points)
	case sheet.DoSlice:
		c.slice(b, c.points(b, e, cause), cause)
	case sheet.DoPierce:
		c.pierce(b, cause.By, c.points(b, e, cause))
	case sheet.DoMaim:
		c.maim(b, e.Part)
	case sheet.DoShatter:
		c.shatter(b, e.Part)
	case sheet.DoPin:
		c.pin(b, c.points(b, e, cause), cause)
	case sheet.DoSkewer:
		c.skewer(b, cause)
	case sheet.DoCleave:
		c.cleave(b, cause)
	case sheet.DoBurn:
		c.destroyItem(b, true)
	case sheet.DoMelt:
		c.melt(b, c.amount(b, e, cause))
	case sheet.DoPush:
		c.push(b, cause.By)
	case sheet.DoCalled:
		if c.chain.enter() {
			c.Harm.Called(b, cause)
			c.chain.leave()
		}
	case sheet.DoIfMetal:
		if b.Sheet.MetalArmor {
			c.Apply(b, e.Then, cause)
		} else {
			c.Apply(b, e.Else, cause)
		}
	}
}

func (c *Core) amount(b *Body, e *sheet.Effect, cause Cause) int {
	return max(c.Roll(About(AskAmount, b.ID, cause.By, 0), c.Filled(&e.Dice), 0), 0)
}

func (c *Core) points(b *Body, e *sheet.Effect, cause Cause) int {
	return c.Number(About(AskAmount, b.ID, cause.By, 0), e.Amount)
}

func (c *Core) pointsOrOne(b *Body, e *sheet.Effect, cause Cause) int {
	if e.Amount == (sheet.Number{}) {
		return 1
	}
	return c.points(b, e, cause)
}

// ownerOf is whoever caused an effect on b, or b if nobody did.
func (c *Core) ownerOf(b *Body, cause Cause) *Body {
	if cause.By == Nobody {
		return b
	}
	return c.Bodies[cause.By]
}

// holderOf is the first of two whose sheet has a resource.
func holderOf(resource string, first, second *Body) *Body {
	if _, has := first.Sheet.Resources[resource]; has {
		return first
	}
	return second
}

func (c *Core) effectSave(b *Body, ask Ask, ability sheet.Ability) bool {
	if c.Wounding.On {
		return c.ScoreSave(b, ask, ability)
	}
	return c.Exchange.Save(ask, ability)
}

// AddStress changes b's Stress, which stops at 0.
func (c *Core) AddStress(b *Body, change int) {
	from := b.Stress
	b.Stress = max(from+change, 0)
	Tell(c, Stressed{b.ID, from})
}

// slice takes maximum HP, and any HP above what is left.
func (c *Core) slice(b *Body, amount int, cause Cause) {
	amount = min(amount, b.MaxHP)
	b.MaxHP -= amount
	b.Sliced += amount
	b.HP = min(b.HP, b.MaxHP)
	Tell(c, Sliced{b.ID, b.MaxHP + amount})
	c.CheckHP(b, cause)
}

// skewer asks the GM who is behind the victim. A bot names nobody.
func (c *Core) skewer(b *Body, cause Cause) {
	if c.Chooser == nil || cause.Damage < 2 {
		return
	}
	options := []Move{Just(Done)}
	for _, other := range c.Bodies {
		if other.In() && other != b && other.ID != cause.By && other.Step == b.Step && c.Exchange.Reaches(b, other) {
			options = Names(options, other.ID)
		}
	}
	if move := c.Select(About(AskBehind, Nobody, b.ID, 0), options...); move.Verb == Name {
		c.passOn(cause, move.Target)
	}
}

// cleave sends half the blow on to an opponent who is engaged with the attacker, and not yet struck by this swing.
func (c *Core) cleave(b *Body, cause Cause) {
	if cause.By == Nobody || cause.Damage < 2 {
		return
	}
	var room [8]Move
	by, options := c.Bodies[cause.By], room[:0]
	for _, id := range c.Opponents(by) {
		if by.Engaged(c.Bodies[id]) && id != b.ID && !slices.Contains(c.chain.struck, id) {
			options = append(options, Aimed(Name, id, 0))
		}
	}
	if len(options) > 0 {
		before := len(c.chain.struck)
		c.chain.struck = append(c.chain.struck, b.ID)
		c.passOn(cause, c.Select(About(AskCleave, by.ID, b.ID, 0), options...).Target)
		c.chain.struck = c.chain.struck[:min(before, len(c.chain.struck))]
	}
}

// passOn deals half a blow to a second victim, as a blow like any other.
func (c *Core) passOn(cause Cause, to ID) {
	cause.Damage /= 2
	Tell(c, WentOn{to, cause.Damage})
	c.Hurt(c.Bodies[to], cause)
}

func (c *Core) melt(b *Body, items int) {
	if len(b.Sheet.Items) == 0 {
		Tell(c, Scoured{b.ID, items})
	}
	for range min(items, sheet.MaxItems) {
		c.destroyItem(b, false)
	}
}

func (c *Core) destroyItem(b *Body, flammable bool) {
	if len(b.Sheet.Items) == 0 {
		return
	}
	var room [sheet.MaxItems]int
	if n := len(b.Belongings(room[:0], flammable)); n > 0 {
		picked := c.Pick(About(AskItem, b.ID, Nobody, Bit(flammable)), n)
		if places := b.Belongings(room[:0], flammable); picked < len(places) {
			c.LoseItem(b, places[picked])
			Tell(c, Destroyed{b.ID, b.Sheet.Items[places[picked]].Name})
		}
	}
}

// push ends facing between the two.
func (c *Core) push(b *Body, by ID) {
	if by == Nobody {
		return
	}
	if b.Facing == by {
		c.Face(b, Nobody)
	}
	if pusher := c.Bodies[by]; pusher.Facing == b.ID {
		c.Face(pusher, Nobody)
	}
	Tell(c, Pushed{b.ID, by})
}
