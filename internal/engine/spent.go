package engine

import (
	"cmp"
	"maps"
	"slices"

	"fray/internal/sheet"
)

// Spent is how much someone has used up of one limited thing. It is kept by name, so it outlasts an edit of their sheet,
// and apart from the bodies, so a fight with no such thing copies nothing for it.
type Spent struct {
	Who  ID
	Of   Limited
	Name string
	N    int
	// Per says when it comes back.
	Per sheet.Period
}

// Limited is a kind of thing that can be Spent.
type Limited uint8

// The kinds. Magic dice and dooms have no Name.
const (
	OfTrigger Limited = iota
	OfResource
	OfItem // some, but not all, of an item that has a count
	OfMagicDice
	OfDooms
)

func (c *Core) placeOf(s Spent) (place int, found bool) {
	return slices.BinarySearchFunc(c.Spent, s, func(a, b Spent) int {
		if a.Who != b.Who {
			return int(a.Who - b.Who)
		}
		return cmp.Or(cmp.Compare(a.Of, b.Of), cmp.Compare(a.Name, b.Name))
	})
}

// SpentOf is how much b has spent of something.
func (c *Core) SpentOf(b *Body, of Limited, name string) int {
	if i, found := c.placeOf(Spent{Who: b.ID, Of: of, Name: name}); found {
		return c.Spent[i].N
	}
	return 0
}

// spend adds to what has been spent, or takes from it.
func (c *Core) spend(s Spent) {
	i, found := c.placeOf(s)
	switch {
	case found && c.Spent[i].N+s.N <= 0:
		c.Spent = slices.Delete(c.Spent, i, i+1)
	case found:
		c.Spent[i].N += s.N
	case s.N > 0:
		c.Spent = slices.Insert(c.Spent, i, s)
	}
}

// SetSpent replaces what someone has spent of one thing.
func (c *Core) SetSpent(s Spent) {
	if i, found := c.placeOf(s); found {
		c.Spent = slices.Delete(c.Spent, i, i+1)
	}
	c.spend(s)
}

// renew gives back to someone, or with Nobody to everyone, what lasts for one period.
func (c *Core) renew(who ID, per sheet.Period) {
	c.Spent = slices.DeleteFunc(c.Spent, func(s Spent) bool { return s.Per == per && (who == Nobody || s.Who == who) })
	if who == Nobody && c.Lore.periods>>per&1 == 0 {
		return
	}
	for _, b := range c.Bodies {
		for i, p := range c.Powers(b) {
			if (who == Nobody || b.ID == who) && p.Period() == per {
				b.Used[i] = 0
			}
		}
	}
}

// Resource is how much b has left of one of its resources.
func (c *Core) Resource(b *Body, name string) int {
	return max(b.Sheet.Resources[name]-c.SpentOf(b, OfResource, name), 0)
}

// MoveResource changes what b has left of a resource, which stays between 0 and its maximum.
func (c *Core) MoveResource(b *Body, name string, change int) {
	most, has := b.Sheet.Resources[name]
	if !has {
		return
	}
	from := c.Resource(b, name)
	to := min(max(from+change, 0), most)
	c.SetSpent(Spent{b.ID, OfResource, name, most - to, sheet.PerRest})
	Tell(c, ResourceMoved{b.ID, name, from, to})
}

// MagicDice is how many b has left.
func (c *Core) MagicDice(b *Body) int { return max(b.Sheet.MagicDice-c.SpentOf(b, OfMagicDice, ""), 0) }

// SetMagicDice leaves b with so many, up to all that it has.
func (c *Core) SetMagicDice(b *Body, left int) {
	c.SetSpent(Spent{b.ID, OfMagicDice, "", b.Sheet.MagicDice - max(left, 0), sheet.PerRest})
}

// ItemsLeft is how many b still has of the item at a place on its sheet.
func (c *Core) ItemsLeft(b *Body, place int) int {
	item := &b.Sheet.Items[place]
	if b.Destroyed>>place&1 != 0 {
		return 0
	}
	return max(item.Count-c.SpentOf(b, OfItem, item.Name), 1)
}

// LoseItem takes one of an item from b.
func (c *Core) LoseItem(b *Body, place int) {
	name := b.Sheet.Items[place].Name
	if c.ItemsLeft(b, place) > 1 {
		c.spend(Spent{b.ID, OfItem, name, 1, sheet.PerEver})
		return
	}
	b.Destroyed |= 1 << place
	c.SetSpent(Spent{Who: b.ID, Of: OfItem, Name: name})
}

// SlotsTaken is the room that b's items take.
func (c *Core) SlotsTaken(b *Body) (slots int) {
	for i := range b.Sheet.Items {
		slots += c.ItemsLeft(b, i) * b.Sheet.Items[i].SlotsEach()
	}
	return slots
}

// spentOn lists what a sheet says that its owner has spent.
func (c *Core) spentOn(id ID, s *sheet.Combatant) []Spent {
	harm := HarmOf(s)
	spent := []Spent{{id, OfMagicDice, "", harm.MagicDiceSpent, sheet.PerRest}, {id, OfDooms, "", harm.DoomsMet, sheet.PerEver}}
	for _, name := range slices.Sorted(maps.Keys(harm.ResourcesSpent)) {
		spent = append(spent, Spent{id, OfResource, name, harm.ResourcesSpent[name], sheet.PerRest})
	}
	for _, key := range slices.Sorted(maps.Keys(harm.TriggersSpent)) {
		per := sheet.PerRest
		if i := slices.IndexFunc(c.Lore.gifts[id].triggers, func(t HeldTrigger) bool { return t.Key == key }); i >= 0 {
			per = c.Lore.gifts[id].triggers[i].Per
		}
		spent = append(spent, Spent{id, OfTrigger, key, harm.TriggersSpent[key], per})
	}
	return slices.DeleteFunc(spent, func(s Spent) bool { return s.N == 0 })
}

// respend follows an edit of b's sheet. A count that it says, and the old sheet had not said, replaces the one in the fight.
func (c *Core) respend(b *Body, old, edited *sheet.Combatant) {
	said, says := c.spentOn(b.ID, old), c.spentOn(b.ID, edited)
	for _, s := range slices.Concat(said, says) {
		if !slices.Contains(said, s) || !slices.Contains(says, s) {
			c.SetSpent(Spent{Who: b.ID, Of: s.Of, Name: s.Name})
		}
	}
	for _, s := range says {
		if !slices.Contains(said, s) {
			c.spend(s)
		}
	}
	if hp := HarmOf(edited).TempHP; hp != HarmOf(old).TempHP {
		b.TempHP = hp
	}
}

// carrySpent writes down what b has spent that outlasts a fight.
func (c *Core) carrySpent(b *Body, harm *sheet.Current) {
	for i, weapon := range b.Sheet.Weapons {
		note(&harm.AmmoSpent, weapon.Name, int(b.Fired[i]))
	}
	for i, p := range c.Powers(b) {
		if outlasts(p.Period()) && (p.Item < 0 || c.ItemsLeft(b, p.Item) > 0) {
			note(&harm.UsesSpent, p.Name, int(b.Used[i]))
		}
	}
	for _, s := range c.Spent {
		switch {
		case s.Who != b.ID || !outlasts(s.Per):
		case s.Of == OfTrigger:
			note(&harm.TriggersSpent, s.Name, s.N)
		case s.Of == OfResource:
			note(&harm.ResourcesSpent, s.Name, min(s.N, b.Sheet.Resources[s.Name]))
		case s.Of == OfMagicDice:
			harm.MagicDiceSpent = s.N
		case s.Of == OfDooms:
			harm.DoomsMet = s.N
		}
	}
}

func outlasts(per sheet.Period) bool { return per == sheet.PerRest || per == sheet.PerEver }

func note(counts *map[string]int, name string, n int) {
	if n == 0 {
		return
	}
	if *counts == nil {
		*counts = map[string]int{}
	}
	(*counts)[name] = n
}
