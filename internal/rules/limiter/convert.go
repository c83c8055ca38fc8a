package limiter

import (
	"fmt"

	"fray/dice"
	"fray/internal/sheet"
)

// hpPerArmor is what a point of a monster's Armor is worth here, where the author has none.
const hpPerArmor = 2

// largestDie bounds a weapon, which adds to defence too: beyond it the d20 would decide nothing.
var largestDie = dice.Pool(1, 20)

// adaptMonster doubles HP, since an exchange here costs about twice an old-school blow.
func adaptMonster(c *sheet.Combatant, might int) (notes []string) {
	doubled := c.HP.Doubled() // the dice only
	if hp, err := dice.Parse(fmt.Sprintf("%s%+d", doubled, 2*c.HP.Min()-doubled.Min()+hpPerArmor*c.Armor)); err == nil {
		c.HP = hp
	}
	c.Armor, c.MetalArmor, c.HitDice = 0, false, dice.Expr{}
	c.Str.N += might
	for i := range c.Weapons {
		if w := &c.Weapons[i]; w.Damage.Mean() > largestDie.Mean() {
			notes = append(notes, fmt.Sprintf("%s's %s became %s, the most that a weapon adds under limiter", w.Name, w.Damage, largestDie))
			w.Damage = largestDie
		}
	}
	return notes
}
