package engine

import (
	"slices"

	"fray/internal/sheet"
)

// Powers lists b's own powers, and then those of its items. A Cast move's Item is a place in this list.
func (c *Core) Powers(b *Body) []sheet.HeldPower { return c.Lore.gifts[b.ID].powers }

// Lack is what keeps a power from being used.
type Lack uint8

// The lacks.
const (
	LacksNothing Lack = iota
	LacksItem
	LacksUses
	LacksMagicDice
	LacksResource
)

// Lacks says why b can't use one of its powers.
func (c *Core) Lacks(b *Body, power int) Lack {
	switch p := c.Powers(b)[power]; {
	case p.Item >= 0 && c.ItemsLeft(b, p.Item) == 0:
		return LacksItem
	case p.Uses != nil && int(b.Used[power]) >= *p.Uses:
		return LacksUses
	case p.Magic && c.MagicDice(b) == 0:
		return LacksMagicDice
	case slices.ContainsFunc(p.Effects, func(e sheet.Effect) bool {
		return e.Do == sheet.DoSpend && c.Resource(b, e.Resource) < max(e.Amount.N, 1)
	}):
		return LacksResource
	}
	return LacksNothing
}

// CanUse reports whether b lacks nothing for one of its powers.
func (c *Core) CanUse(b *Body, power int) bool { return c.Lacks(b, power) == LacksNothing }

// use spends one use of a listed power, if it has a limit, and with the last any item that it belongs to (T6).
func (c *Core) use(b *Body, power int) {
	p := c.Powers(b)[power]
	if p.Uses != nil {
		b.Used[power]++
	}
	if p.SpendsItem() && (p.Uses == nil || int(b.Used[power]) >= *p.Uses) {
		b.Used[power] = 0
		c.LoseItem(b, p.Item)
		Tell(c, ItemSpent{b.ID, p.Item})
	}
}

// AppendCasts appends a Cast move for each power that b can use and each first target. Mere words and a summons need no target.
func (c *Core) AppendCasts(moves []Move, b *Body) []Move {
	for i, p := range c.Powers(b) {
		if !c.CanUse(b, i) {
			continue
		}
		if !p.NeedsTarget() {
			moves = append(moves, Move{Verb: Cast, Target: Nobody, Item: int16(i)})
		}
		if p.NeedsTarget() || p.OnlyWords() {
			moves = c.appendTargets(moves, b, p.Power, Move{Verb: Cast, Item: int16(i)}, nil)
		}
	}
	return moves
}

// appendTargets lists first those whom the power is meant for.
func (c *Core) appendTargets(moves []Move, b *Body, power *sheet.Power, move Move, taken []ID) []Move {
	hostile := c.Hostile(power)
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

// CastListed carries out a Cast move, and asks for any further targets.
func (c *Core) CastListed(b *Body, move Move) {
	power := c.Powers(b)[move.Item].Power
	c.UseListed(b, int(move.Item), power, func(most int) []ID {
		targets := c.targets[:0]
		for next := move; next.Target != Nobody; {
			if targets = append(targets, next.Target); len(targets) >= most {
				break
			}
			c.Casting, c.MostTargets = power, most
			next = c.moreTargets(b, move.Item, power, targets)
		}
		c.targets = targets
		return targets
	})
}

// UseListed has b use one of its powers, perhaps as the GM has amended it: it rolls any magic dice, gets up to so many targets from aim, spends a use and calls UsePower.
func (c *Core) UseListed(b *Body, place int, power *sheet.Power, aim func(most int) []ID) {
	c.Turns.Volunteer(b) // its turn starts before it spends anything
	if c.Casting = power; power.Magic {
		c.rollMagic(b, int16(place))
	}
	targets := aim(max(c.Number(About(AskTargets, b.ID, Nobody, place), power.Targets), 1))
	if place < len(c.Powers(b)) { // the GM may have edited the sheet meanwhile
		c.use(b, place)
	}
	c.UsePower(b, power, targets)
	c.backfire(b)
	c.Magic = Magic{}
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
		cause.Damage = max(c.Roll(Ask{AskPower, caster, Nobody, 0}, c.Filled(&power.Damage), 0), 0)
	}
	if c.Casting = power; !power.Heal.IsZero() {
		healing = c.Roll(Ask{AskPower, caster, Nobody, 1}, c.Filled(&power.Heal), 0)
	}
	each := c.Book.Linked(power.Effects)
	if caster != Nobody {
		var own []sheet.Effect
		own, each = splitEffects(each)
		c.Apply(c.Bodies[caster], own, cause)
	}
	for _, id := range targets {
		target := c.Bodies[id]
		c.Casting = power
		switch saved := power.Save != nil && target.In() && c.Exchange.Save(Ask{Topic: AskPowerSave, Who: id, Whom: caster}, *power.Save); {
		case !saved:
			c.affect(target, power, cause, healing)
			c.Apply(target, each, cause)
		case power.Half && !power.Damage.IsZero():
			halved, whole := cause, c.modified(target, cause)
			halved.Damage = whole / 2
			Tell(c, Halved{id, whole, halved.Damage})
			c.Hurt(target, halved)
			c.BlowsOver()
		}
	}
}

func (c *Core) affect(target *Body, power *sheet.Power, cause Cause, healing int) {
	if !power.Damage.IsZero() {
		c.hurtBy(target, cause)
	}
	if !power.Heal.IsZero() && target.Status != Dead {
		c.Heal(target, healing)
	}
	if power.Condition != "" {
		c.Give(target, c.Book.ConditionOf(power.Condition))
	}
	if power.Tag != nil {
		if c.Tag(target, *power.Tag); c.Hostile(power) && cause.By != Nobody {
			c.Turn.Hurt |= OtherHurt // an unwelcome tag keeps the caster's turn going, as a condition does
		}
	}
}
