package engine

import "slices"

// Piercing is Armor that counts for less against one attacker, for the rest of a combat.
type Piercing struct {
	On, By ID
	Amount int
}

// ArmorAgainst is b's Armor as one attacker meets it.
func (c *Core) ArmorAgainst(b *Body, attacker ID) int {
	if b.piercers>>(uint(attacker)%64)&1 == 0 {
		return b.Armor
	}
	return c.piercedArmor(b, attacker)
}

//go:noinline
func (c *Core) piercedArmor(b *Body, attacker ID) int {
	if i, found := c.findPiercing(b.ID, attacker); found && b.Armor > 0 {
		return max(b.Armor-c.Piercings[i].Amount, 0)
	}
	return b.Armor
}

// findPiercing searches Piercings, which is kept in order.
func (c *Core) findPiercing(on, by ID) (place int, found bool) {
	for place, p := range c.Piercings {
		if p.On > on || p.On == on && p.By >= by {
			return place, p.On == on && p.By == by
		}
	}
	return len(c.Piercings), false
}

// pierce doesn't stack with itself.
func (c *Core) pierce(b *Body, by ID, amount int) {
	if i, found := c.findPiercing(b.ID, by); found {
		c.Piercings[i].Amount = max(c.Piercings[i].Amount, amount)
	} else if by != Nobody {
		c.Piercings = slices.Insert(c.Piercings, i, Piercing{b.ID, by, amount})
		b.piercers |= 1 << (by % 64)
	}
}

func (c *Core) loseArmor(b *Body, amount int) {
	if amount > 0 {
		b.Armor -= amount
		Tell(c, ArmorLost{b.ID, b.Armor + amount})
	}
}

// sunder breaks the shield and takes Armor. It stops at 0, and leaves negative Armor alone.
func (c *Core) sunder(b *Body, amount int) {
	c.loseArmor(b, min(amount, b.Armor))
	if b.Shielded() {
		b.ShieldBroken = true
		Tell(c, ShieldBroke{b.ID})
		c.Exchange.Refit(b)
	}
}
