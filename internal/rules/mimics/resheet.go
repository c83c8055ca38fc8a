package mimics

import (
	"slices"

	"fray/internal/sheet"
)

// resheet follows weapons from an old sheet to their places on f's edited one.
func (g *Game) resheet(f *Fighter, old *sheet.Combatant) {
	origins := sheet.Origins(old.Weapons, f.Sheet.Weapons)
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
	inHand, rearms := f.InHand, old.DualWield != f.Sheet.DualWield
	f.InHand = 0
	for w := range inHand.All {
		follow(&w)
		f.InHand |= only(w) & f.kit.held
	}
	if rearms || f.InHand == 0 && (inHand != 0 || len(old.Weapons) == 0) || f.InHand&(f.InHand-1) != 0 && f.InHand != f.kit.pair {
		f.arm()
	}
	if g.Clash.By == f.ID {
		follow(&g.Clash.Weapon)
	}
	if g.Acting(&f.Body) {
		follow(&g.Go.Weapon)
		for i := range g.Swings {
			follow(&g.Swings[i])
		}
	}
}
