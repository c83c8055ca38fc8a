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
			if target.Opposes(b) == opponents && (target.In() || target.Status.Down()) && c.hooks.Reaches(b, target) && !slices.Contains(taken, target.ID) {
				move.Target = target.ID
				moves = append(moves, move)
			}
		}
	}
	return moves
}

// CastListed carries out a Cast move: it asks for any further targets, spends a use and calls Hooks.Cast.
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
	c.hooks.Cast(b, power, targets)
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

// Unleash resolves a power on its targets, and reports whether it hurt any of them:
// took HP, or gave a condition or an unwelcome tag. A trap or a potion is a power that Nobody casts.
func (c *Core) Unleash(caster ID, power *sheet.Power, targets []ID) (hurt bool) {
	Tell(c, Unleashed{caster, power, targets})
	var damage, healing int
	if c.Casting = power; !power.Damage.IsZero() {
		damage = c.Roll(Ask{AskPower, caster, Nobody, 0}, &power.Damage, 0)
	}
	if c.Casting = power; !power.Heal.IsZero() {
		healing = c.Roll(Ask{AskPower, caster, Nobody, 1}, &power.Heal, 0)
	}
	for _, id := range targets {
		target, blow := c.Bodies[id], Blow{caster, id, NoWeapon, damage, power.Type}
		hp, conditions := target.HP, target.Conditions
		c.Casting = power
		saved := power.Save != nil && target.In() && c.hooks.Save(Ask{Topic: AskPowerSave, Who: id, Whom: caster}, *power.Save)
		switch {
		case !saved:
			c.affect(target, power, blow, healing)
			hurt = hurt || power.Tag != nil && Hostile(power)
		case power.Half && !power.Damage.IsZero():
			blow.Damage /= 2
			Tell(c, Halved{id, damage, blow.Damage})
			c.hooks.Hurt(blow)
		}
		hurt = hurt || target.HP < hp || target.Conditions&^conditions != 0
	}
	return hurt
}

func (c *Core) affect(target *Body, power *sheet.Power, blow Blow, healing int) {
	if !power.Damage.IsZero() {
		c.hooks.Hurt(blow)
	}
	if !power.Heal.IsZero() && target.Status != Dead {
		c.Heal(target, healing)
	}
	if power.Condition != "" {
		c.Give(target, c.Book.ConditionOf(power.Condition))
	}
	if power.Tag != nil {
		c.Tag(target, *power.Tag)
	}
	c.Apply(c.Book.Linked(power.Effects), blow)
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
