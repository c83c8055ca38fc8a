package engine

import (
	"slices"

	"fray/internal/sheet"
)

// CanUse reports whether a listed power has a use left.
func (b *Body) CanUse(power int) bool {
	uses := b.Sheet.Powers[power].Uses
	return uses == nil || int(b.Used[power]) < *uses
}

// Use spends one use of a listed power, if it has a limit.
func (b *Body) Use(power int) {
	if b.Sheet.Powers[power].Uses != nil {
		b.Used[power]++
	}
}

// AppendCasts appends a Cast move for each power that b can use and each first target. Mere words need no target.
func (c *Core) AppendCasts(moves []Move, b *Body) []Move {
	for i := range b.Sheet.Powers {
		if !b.CanUse(i) {
			continue
		}
		if b.Sheet.Powers[i].OnlyWords() {
			moves = append(moves, Move{Verb: Cast, Target: Nobody, Item: int16(i)})
		}
		moves = c.appendTargets(moves, b, &b.Sheet.Powers[i], Move{Verb: Cast, Item: int16(i)}, nil)
	}
	return moves
}

// appendTargets lists first those whom the power is meant for.
func (c *Core) appendTargets(moves []Move, b *Body, power *sheet.Power, move Move, taken []ID) []Move {
	hostile := Hostile(power)
	for _, opponents := range [...]bool{hostile, !hostile} {
		for _, target := range c.Bodies {
			if target.Opposes(b) == opponents && (target.In() || target.Status.Down()) && c.Exchange.Reaches(b, target) && !slices.Contains(taken, target.ID) {
				move.Target = target.ID
				moves = append(moves, move)
			}
		}
	}
	return moves
}

// CastListed carries out a Cast move: it asks for any further targets, spends a use and calls UsePower.
func (c *Core) CastListed(b *Body, move Move) {
	power := &b.Sheet.Powers[move.Item]
	targets := c.targets[:0]
	for next := move; next.Target != Nobody; {
		if targets = append(targets, next.Target); len(targets) >= power.Targets {
			break
		}
		c.Casting = power
		next = c.moreTargets(b, move.Item, power, targets)
	}
	c.targets = targets
	if int(move.Item) < len(b.Sheet.Powers) { // the GM may have edited the sheet meanwhile
		b.Use(int(move.Item))
	}
	c.UsePower(b, power, targets)
}

func (c *Core) moreTargets(b *Body, item int16, power *sheet.Power, taken []ID) Move {
	if c.Chooser == nil {
		return c.botMoreTargets(b, power, taken)
	}
	return c.Chooser.Choose(&Choice{
		Ask:     Ask{AskMoreTargets, b.ID, Nobody, item},
		Options: func() []Move { return append(c.appendTargets(nil, b, power, Move{Verb: Also}, taken), Just(Done)) },
		Bot:     func() Move { return c.botMoreTargets(b, power, taken) },
	})
}

// UsePower has someone use a power, which takes their go if the turn is theirs.
func (c *Core) UsePower(caster *Body, power *sheet.Power, targets []ID) {
	c.Turns.Volunteer(caster)
	if c.Stirred = true; c.Acting(caster) {
		if c.Turn.Underway = true; len(targets) > 0 {
			c.Turn.Target = targets[0]
		}
		c.Exchange.Casts()
	}
	c.Unleash(caster.ID, power, targets)
}

// Unleash resolves a power on its targets. A trap or a potion is a power that Nobody casts.
func (c *Core) Unleash(caster ID, power *sheet.Power, targets []ID) {
	Tell(c, Unleashed{caster, power, targets})
	cause, healing := Cause{By: caster, Weapon: NoWeapon, Type: c.Lore.TypeOf(power.Type)}, 0
	if c.Casting = power; !power.Damage.IsZero() {
		cause.Damage = max(c.Roll(Ask{AskPower, caster, Nobody, 0}, &power.Damage, 0), 0)
	}
	if c.Casting = power; !power.Heal.IsZero() {
		healing = c.Roll(Ask{AskPower, caster, Nobody, 1}, &power.Heal, 0)
	}
	for _, id := range targets {
		target := c.Bodies[id]
		c.Casting = power
		switch saved := power.Save != nil && target.In() && c.Exchange.Save(Ask{Topic: AskPowerSave, Who: id, Whom: caster}, *power.Save); {
		case !saved:
			c.affect(target, power, cause, healing)
		case power.Half && !power.Damage.IsZero():
			halved := cause
			halved.Damage /= 2
			Tell(c, Halved{id, cause.Damage, halved.Damage})
			c.Hurt(target, halved)
		}
	}
}

func (c *Core) affect(target *Body, power *sheet.Power, cause Cause, healing int) {
	if !power.Damage.IsZero() {
		c.Hurt(target, cause)
	}
	if !power.Heal.IsZero() && target.Status != Dead {
		c.Heal(target, healing)
	}
	if power.Condition != "" {
		c.Give(target, c.Book.ConditionOf(power.Condition))
	}
	if power.Tag != nil {
		if c.Tag(target, *power.Tag); Hostile(power) && cause.By != Nobody {
			c.Turn.Hurt |= OtherHurt // an unwelcome tag keeps the caster's turn going, as a condition does
		}
	}
	c.Apply(target, c.Book.Linked(power.Effects), cause)
}

// Hostile reports whether a power is meant for opponents: it does damage, allows a save,
// gives a condition, makes rolls worse, or starts its effects with something other than help.
func Hostile(p *sheet.Power) bool {
	if !p.Damage.IsZero() || p.Save != nil || p.Condition != "" {
		return true
	}
	if p.Tag != nil {
		all := p.Tag.Attack.Plus(p.Tag.Defense).Plus(p.Tag.Saves)
		return all.Bonus < 0 || all.Edge == sheet.Disadvantage
	}
	return len(p.Effects) > 0 && p.Effects[0].Do != sheet.DoHeal && p.Effects[0].Do != sheet.DoCure
}
