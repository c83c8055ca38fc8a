package engine

import (
	"slices"

	"fray/internal/sheet"
)

// resheet moves a body to an edited sheet. Base values move and losses stay.
func (c *Core) resheet(b *Body, next *sheet.Combatant) {
	old, said, says, whole := b.Sheet, HarmOf(b.Sheet), HarmOf(next), c.wholeScores(next)
	followSpent(b.Fired[:], old.Weapons, next.Weapons, said.AmmoSpent, says.AmmoSpent, func(w sheet.Weapon) *int { return w.Ammo })
	followSpent(b.Used[:], old.AllPowers(), next.AllPowers(), said.UsesSpent, says.UsesSpent, func(p sheet.HeldPower) *int { return p.Uses })
	c.respend(b, old, next)
	for a := range whole {
		b.Scores[a] += whole[a] - b.Whole[a]
	}
	b.Armor += next.Armor - old.Armor
	b.Stress = max(b.Stress+next.Stress-old.Stress, 0)
	if full, fixed := next.HP.Constant(); fixed && next.HP.String() != old.HP.String() {
		was, fixed := old.HP.Constant()
		if !fixed {
			was = b.MaxHP
		}
		b.HP += full - was
		b.MaxHP = max(b.MaxHP+full-was, 0)
	}
	for i := range c.Pins {
		if pin := &c.Pins[i]; pin.By == b.ID && pin.Weapon != NoWeapon {
			pin.Weapon = int16(slices.Index(sheet.Origins(old.Weapons, next.Weapons), int(pin.Weapon)))
		}
	}
	b.Sheet, b.Whole, b.Destroyed = next, whole, followItems(b.Destroyed, old.Items, next.Items)
}

// followSpent moves the counts of what was spent to their entries' places in an edited list, through any renaming.
// A count that the edited sheet says, and the old one had not said, comes first.
func followSpent[T sheet.Named](counts []int16, old, edited []T, said, says map[string]int, limit func(T) *int) {
	before := slices.Clone(counts)
	clear(counts)
	for i, from := range sheet.Origins(old, edited) {
		name := edited[i].Called()
		spent, stated := says[name]
		if earlier, found := said[name]; from >= 0 && (!stated || found && earlier == spent) {
			spent = int(before[from])
		}
		if most := limit(edited[i]); most != nil {
			counts[i] = int16(min(spent, *most))
		}
	}
}

func followItems(destroyed uint64, old, next []sheet.Item) (followed uint64) {
	unmatched := slices.Clone(next)
	for i, item := range old {
		if j := slices.IndexFunc(unmatched, func(o sheet.Item) bool { return o.Name == item.Name && o.Count <= item.Count }); j >= 0 && destroyed>>i&1 == 1 {
			followed |= 1 << j
			unmatched[j] = sheet.Item{}
		}
	}
	return followed
}
