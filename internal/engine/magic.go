package engine

import (
	"slices"

	"fray/dice"
	"fray/internal/sheet"
)

// Magic is the magic dice that a power is being cast with (T9).
type Magic struct {
	Sum, Dice int
	// alike is the most dice that show one face.
	alike int
}

var d6 = dice.Pool(1, 6)

// Filled returns dice with the numbers of the casting at hand in place of [sum] and [dice].
func (c *Core) Filled(t *dice.Template) *dice.Expr {
	return t.Fill(max(c.Magic.Sum, 1), max(c.Magic.Dice, 1))
}

// Number returns a number, rolling for it if it is dice. No roll gives less than 0.
func (c *Core) Number(ask Ask, n sheet.Number) int {
	if n.Dice == nil {
		return n.N
	}
	return max(c.Roll(ask, c.Filled(n.Dice), 0), 0)
}

// usualMagicDice is how many the plain bot casts with.
func (c *Core) usualMagicDice(b *Body) int {
	n := min(c.MagicDice(b), dice.MaxMagicDice)
	if most := b.Sheet.Tactics.MagicDice; most > 0 {
		return min(n, most)
	}
	return n
}

// rollMagic asks how many magic dice b casts with, and rolls them. Each that shows 1 to 3 returns.
func (c *Core) rollMagic(b *Body, item int16) {
	n := c.usualMagicDice(b)
	if most := min(c.MagicDice(b), dice.MaxMagicDice); c.Chooser != nil && most > 1 {
		var options []Move
		for count := range most {
			options = append(options, Aimed(Invest, Nobody, count+1))
		}
		usual := options[n-1]
		n = int(c.Chooser.Choose(&Choice{
			Ask:     Ask{AskMagicDice, b.ID, Nobody, item},
			Options: func() []Move { return slices.Clone(options) },
			Bot:     func() Move { return usual },
		}).Item)
	}
	var shown [7]int
	magic, lost := Magic{Dice: n}, 0
	for i := range n {
		face := min(max(c.Roll(About(AskMagicDie, b.ID, Nobody, i+1), &d6, 0), 1), 6)
		shown[face]++
		magic.Sum, magic.alike, lost = magic.Sum+face, max(magic.alike, shown[face]), lost+Bit(face > 3)
	}
	c.Magic = magic
	c.SetMagicDice(b, c.MagicDice(b)-lost)
	Tell(c, MagicRolled{b.ID, magic, n - lost})
}

// backfire follows a spell: doubles bring one of its caster's mishaps, and triples the next of its dooms instead.
func (c *Core) backfire(b *Body) {
	var mishap *sheet.Mishap
	doom := c.Magic.alike > 2
	switch mishaps, met := b.Sheet.Mishaps, c.SpentOf(b, OfDooms, ""); {
	case c.Magic.alike < 2:
		return
	case doom:
		if c.spend(Spent{b.ID, OfDooms, "", 1, sheet.PerEver}); met < len(b.Sheet.Dooms) {
			mishap = &b.Sheet.Dooms[met]
		}
	case len(mishaps) > 0:
		mishap = &mishaps[c.Pick(About(AskMishap, b.ID, Nobody, 0), len(mishaps))]
	}
	if Tell(c, Backfired{b.ID, mishap, doom}); mishap != nil {
		c.Apply(b, c.Book.Linked(mishap.Effects), NoCause)
	}
}

// recharge rolls for each of b's powers that has no use left and may regain one (T8).
func (c *Core) recharge(b *Body) {
	for i := 0; i < len(c.Powers(b)); i++ { // the GM may edit the sheet while a die is awaited
		p := c.Powers(b)[i]
		if p.Recharge == 0 || p.Uses == nil || b.Used[i] == 0 || int(b.Used[i]) < *p.Uses || !b.In() || c.Lacks(b, i) == LacksItem {
			continue
		}
		if c.Casting = p.Power; c.Roll(About(AskRecharge, b.ID, Nobody, i), &d6, 0) >= p.Recharge {
			b.Used[i] = max(b.Used[i]-1, 0)
			Tell(c, Recharged{b.ID, p.Name})
		}
	}
}
