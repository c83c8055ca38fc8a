package engine

import (
	"slices"

	"fray/internal/sheet"
)

// Opponents lists those in the fight on the other side from b. The list is the core's own.
func (c *Core) Opponents(b *Body) []ID {
	if b.Side == sheet.Bystanders {
		return nil
	}
	return c.Standing[b.Side^1]
}

// Face turns b to an opponent, or to Nobody.
func (c *Core) Face(b *Body, opponent ID) {
	if b.Facing == opponent {
		return
	}
	c.countFacing(b, -1)
	b.Facing = opponent
	c.countFacing(b, +1)
}

// Engage has two who are in the fight face each other, each dropping whoever they faced before.
func (c *Core) Engage(a, b *Body) {
	c.turn(a, b)
	c.turn(b, a)
}

// turn is Face without a branch, since whom b faced is too random for a processor to guess.
func (c *Core) turn(b, opponent *Body) {
	none := b.Facing >> 15 // all ones for Nobody
	c.Bodies[b.Facing&^none].FacedBy += int16(^none)
	b.Facing = opponent.ID
	opponent.FacedBy++
}

func (c *Core) countFacing(b *Body, change int16) {
	if b.In() && b.Facing != Nobody {
		c.Bodies[b.Facing].FacedBy += change
	}
}

// Disengage ends all facing by b and at b.
func (c *Core) Disengage(b *Body) {
	c.Face(b, Nobody)
	for _, other := range c.Bodies {
		if other.Facing == b.ID {
			c.Face(other, Nobody)
		}
	}
}

// FirstFacing returns the first listed opponent in the fight who faces b, or Nobody.
func (c *Core) FirstFacing(b *Body) ID {
	if b.FacedBy > 0 {
		for _, id := range c.Opponents(b) {
			if c.Bodies[id].Facing == b.ID {
				return id
			}
		}
	}
	return Nobody
}

// Fall puts b out of the fight by the rules. The first reason stands, except that the fallen can still die.
func (c *Core) Fall(b *Body, why Status, by ID) {
	if stood := b.In(); stood || why == Dead && b.Status != Dead {
		c.SetStatus(b, why)
		if Tell(c, Fell{b.ID, by, why}); c.Moments != 0 && stood {
			c.afterFall(b, by)
		}
	}
}

// SetStatus puts b out of the fight or back into it. Its facing is left as it is (M7).
func (c *Core) SetStatus(b *Body, status Status) {
	if b.In() {
		c.discharge(b)
	}
	if b.Status = status; b.In() {
		c.enlist(b)
	}
}

// SetSide moves b to another side, with its sheet and its wounds.
func (c *Core) SetSide(b *Body, side sheet.Side) {
	c.Disengage(b)
	if b.In() {
		c.discharge(b)
	}
	if b.Side = side; b.In() {
		c.enlist(b)
	}
}

// enlist adds b to the counts of those in the fight.
func (c *Core) enlist(b *Body) {
	list := &c.Standing[b.Side]
	place, _ := slices.BinarySearch(*list, b.ID)
	*list = slices.Insert(*list, place, b.ID)
	c.countFacing(b, +1)
	c.Unsettled = true
}

// discharge takes b off those counts. It closes the gap in one pass, which has no branch to guess wrong.
func (c *Core) discharge(b *Body) {
	list, kept := c.Standing[b.Side], 0
	for _, id := range list {
		list[kept] = id
		kept += Bit(id != b.ID)
	}
	c.Standing[b.Side] = c.Standing[b.Side][:kept]
	c.countFacing(b, -1)
	c.Unsettled = true
}
