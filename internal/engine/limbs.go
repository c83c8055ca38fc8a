package engine

import (
	"slices"

	"fray/internal/sheet"
)

// Eyes counts those that are left.
func (b *Body) Eyes() int { return 2 - int(b.Lost[sheet.Eye]) }

// usable counts the parts of one kind that a wound could still take. A hand counts as an arm.
func (b *Body) usable(part sheet.Part) int8 {
	switch part {
	case sheet.Hand, sheet.Arm:
		return b.Arms
	case sheet.Leg:
		return b.Legs
	case sheet.Jaw:
		return 1 - b.Lost[part]
	}
	return 2 - b.Lost[part]
}

// CanMove reports whether b is able to move at all.
func (c *Core) CanMove(b *Body) bool {
	return !b.Has(c.Lore.Trait[sheet.NoMove]) && b.Legs > 0 && !b.LegPinned
}

// Strides is how many half steps b covers in a direction with one move, at a speed of so many steps.
// On one leg, or with a condition that slows it, that is half as far, counting any step that it has half made.
func (c *Core) Strides(b *Body, speed, direction int) int {
	if b.Legs < 2 || b.Has(c.Lore.Trait[sheet.HalfSpeed]) {
		return speed + Bit(int(b.HalfStep) == direction)
	}
	return speed * 2
}

func (c *Core) countLimbs(b *Body) {
	b.Arms = 2 - b.Lost[sheet.Hand] - b.Shattered[sheet.Hand] - b.Lost[sheet.Arm] - b.Shattered[sheet.Arm]
	b.Legs, b.LegPinned, b.Lodged = 2-b.Lost[sheet.Leg]-b.Shattered[sheet.Leg], false, 0
	for _, pin := range c.Pins {
		switch {
		case pin.On == b.ID && pin.Part == sheet.Leg:
			b.Legs, b.LegPinned = b.Legs-1, true
		case pin.On == b.ID:
			b.Arms--
		}
		if pin.By == b.ID && pin.Weapon != NoWeapon {
			b.Lodged |= 1 << pin.Weapon
		}
	}
	b.Arms, b.Legs = max(b.Arms, 0), max(b.Legs, 0)
}

// Refit must follow any change to b's Lost or Shattered parts.
func (c *Core) Refit(b *Body) {
	c.countLimbs(b)
	c.Exchange.Refit(b)
}

// maim takes a usable part, if one is left.
func (c *Core) maim(b *Body, part sheet.Part) {
	if b.usable(part) > 0 {
		b.Lost[part]++
		Tell(c, Maimed{b.ID, part})
		c.Refit(b)
	}
}

func (c *Core) shatter(b *Body, part sheet.Part) {
	if part <= sheet.Leg && b.usable(part) > 0 {
		b.Shattered[part]++
		Tell(c, Shattered{b.ID, part})
		c.Refit(b)
	}
}

// RestorePart gives b back a part that is shattered or, failing that, lost. It reports whether there was one.
func (c *Core) RestorePart(b *Body, part sheet.Part) bool {
	for _, count := range []*int8{&b.Shattered[part], &b.Lost[part]} {
		if *count > 0 {
			*count--
			c.Refit(b)
			return true
		}
	}
	return false
}

// Pin is a weapon left in a limb.
type Pin struct {
	On, By ID
	Weapon int16 // out of By's hand meanwhile; NoWeapon for anything that isn't a listed melee weapon
	Part   sheet.Part
	// Cost is the CON that pulling it out takes, down to Floor.
	Floor int8
	Cost  int
}

func (c *Core) pin(b *Body, cost int, cause Cause) {
	options := append(make([]Move, 0, 3), Just(PullOut))
	for part := sheet.Arm; part <= sheet.Leg; part++ {
		if b.usable(part) > 0 {
			options = append(options, Aimed(LeaveIn, Nobody, int(part)))
		}
	}
	move := c.Select(About(AskPin, cause.By, b.ID, 0), options...)
	pin := Pin{b.ID, cause.By, NoWeapon, sheet.Part(move.Item), c.Wounding.Floor, cost}
	if move.Verb == PullOut {
		c.pullOut(pin)
		return
	}
	if w := int(cause.Weapon); cause.By != Nobody {
		if weapons := c.Bodies[cause.By].Sheet.Weapons; w >= 0 && w < len(weapons) && weapons[w].Range == sheet.Melee {
			pin.Weapon = cause.Weapon
		}
	}
	c.Pins = append(c.Pins, pin)
	Tell(c, Pinned{pin})
	c.refitBoth(pin)
}

// Unpin pulls out one of Pins.
func (c *Core) Unpin(i int) {
	pin := c.Pins[i]
	c.Pins = slices.Delete(c.Pins, i, i+1)
	c.refitBoth(pin)
	c.pullOut(pin)
}

// UnpinAll pulls out every weapon that was left in b, and reports whether there was any.
func (c *Core) UnpinAll(b *Body) (found bool) {
	for i, pin := range slices.Backward(c.Pins) {
		if pin.On == b.ID {
			c.Unpin(i)
			found = true
		}
	}
	return found
}

func (c *Core) pullOut(pin Pin) {
	Tell(c, Unpinned{pin.On})
	c.weaken(c.Bodies[pin.On], &Scores{sheet.CON: pin.Cost}, int(pin.Floor), pin.By, false)
}

func (c *Core) refitBoth(pin Pin) {
	if c.Refit(c.Bodies[pin.On]); pin.By != Nobody {
		c.Refit(c.Bodies[pin.By])
	}
}
