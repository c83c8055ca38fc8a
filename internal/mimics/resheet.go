package mimics

import (
	"slices"

	"fray/internal/sheet"
)

// resheet follows weapons and items to their places on an edited sheet.
func (g *Game) resheet(f *Fighter, next *sheet.Combatant) {
	old := f.Sheet
	origins := sheet.Origins(old.Weapons, next.Weapons)
	follow := func(w *Weapon) {
		if int(*w) >= len(old.Weapons) {
			return
		}
		if i := slices.Index(origins, int(*w)); i >= 0 {
			*w = Weapon(i)
		} else {
			*w = BareHands
		}
	}
	inHand, rearms := f.InHand, old.DualWield != next.DualWield
	f.InHand = 0
	for w := range inHand.All {
		follow(&w)
		f.InHand |= only(w) & f.kit.held
	}
	if rearms || f.InHand == 0 && (inHand != 0 || len(old.Weapons) == 0) || f.InHand&(f.InHand-1) != 0 && f.InHand != f.kit.pair {
		f.countArms()
		f.InHand = 0
		f.arm()
	}
	for i := range g.Pins {
		if g.Pins[i].By == f.ID {
			follow(&g.Pins[i].Weapon)
		}
	}
	if g.Exchange.By == f.ID {
		follow(&g.Exchange.Weapon)
	}
	if g.Turn.Who == f.ID {
		follow(&g.Turn.Weapon)
		for i := range g.Swings {
			follow(&g.Swings[i])
		}
	}
	f.Destroyed = followItems(f.Destroyed, old.Items, next.Items)
}

