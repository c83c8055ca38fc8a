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
