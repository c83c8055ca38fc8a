package engine

import (
	"slices"

	"fray/internal/sheet"
)

// BotTarget picks a new opponent for a bot from candidates, of which there is at least one.
// By default that is a random one; tactics.target makes it the one with the least or the most HP.
func (c *Core) BotTarget(b *Body, candidates []ID) ID {
	byHP := func(x, y ID) int { return c.Bodies[x].HP - c.Bodies[y].HP }
	switch b.Sheet.Tactics.Target {
	case sheet.Weakest:
		return slices.MinFunc(candidates, byHP)
	case sheet.Toughest:
		return slices.MaxFunc(candidates, byHP)
	}
	return candidates[c.Pick(Ask{Topic: AskWhim, Who: b.ID, Whom: Nobody}, len(candidates))]
}

// Focus returns the first opponent in the fight whom b's tactics.focus names, or Nobody.
func (c *Core) Focus(b *Body) ID {
	for _, id := range c.Lore.focus[b.ID] {
		if other := c.Bodies[id]; other.In() && other.Opposes(b) {
			return id
		}
	}
	return Nobody
}

// Nearest returns those of among who are fewest steps from b. The list lasts until the next call.
func (c *Core) Nearest(b *Body, among []ID) []ID {
	nearest, least := c.scratch[:0], 0
	for _, id := range among {
		switch apart := b.Apart(c.Bodies[id]); {
		case len(nearest) == 0 || apart < least:
			nearest, least = append(nearest[:0], id), apart
		case apart == least:
			nearest = append(nearest, id)
		}
	}
	c.scratch = nearest
	return nearest
}

// BotCast returns the first listed power that is worth a bot's turn, if any. A power that only does damage is
// worth it when its average, over all its targets, is at least that of the bot's weapon; any other, when someone needs it.
func (c *Core) BotCast(b *Body, weaponMean float64) (Move, bool) {
	for i := range b.Sheet.Powers {
		power := &b.Sheet.Powers[i]
		if !b.CanUse(i) || power.OnlyWords() {
			continue
		}
		first, n := c.wanted(b, power, nil)
		onlyDamage := !power.Damage.IsZero() && power.Condition == "" && power.Tag == nil && len(power.Effects) == 0
		if n > 0 && (!onlyDamage || power.Damage.Mean()*float64(min(n, power.Targets)) >= weaponMean) {
			return Move{Verb: Cast, Target: first, Item: int16(i)}, true
		}
	}
	return Move{}, false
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
	among := c.Standing[b.Side]
	if Hostile(power) {
		among = c.Opponents(b)
	}
	first = Nobody
	for _, id := range among {
		target := c.Bodies[id]
		if slices.Contains(taken, id) || !c.Exchange.Reaches(b, target) || !c.needs(target, power) {
			continue
		}
		n++
		if first == Nobody || sears(power, target) || target.HP < c.Bodies[first].HP && !sears(power, c.Bodies[first]) {
			first = id
		}
	}
	return first, n
}

func sears(power *sheet.Power, target *Body) bool {
	r := target.Sheet.Regenerate
	return r != nil && !target.Seared && slices.Contains(r.StoppedBy, power.Type)
}

func (c *Core) needs(target *Body, power *sheet.Power) bool {
	switch {
	case !power.Damage.IsZero():
		return !slices.Contains(target.Sheet.Immune, power.Type)
	case !power.Heal.IsZero():
		return target.HP*2 <= target.MaxHP
	case power.Condition != "":
		return !target.Has(Only(c.Book.ConditionOf(power.Condition)))
	case power.Tag != nil:
		return c.TagOf(target, power.Tag.Name) < 0
	case power.Effects[0].Do == sheet.DoCure:
		return target.Has(Only(c.Book.ConditionOf(power.Effects[0].Condition)))
	case power.Effects[0].Do == sheet.DoHeal:
		return target.HP*2 <= target.MaxHP
	}
	return true
}
