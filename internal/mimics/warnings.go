package mimics

import (
	"slices"

	"fray/internal/engine"
)

// UnheldInRoutine returns a weapon of a combatant's routine that can't be in hand along with the rest, or "".
func (g *Game) UnheldInRoutine(id engine.ID) string {
	f := g.Fighters[id]
	i := slices.IndexFunc(f.kit.routine, func(w Weapon) bool {
		return slices.ContainsFunc(f.kit.routine, func(other Weapon) bool {
			both := only(w) | only(other)
			return other < w && both&f.kit.held == both && both != f.kit.pair
		})
	})
	if i < 0 {
		return ""
	}
	return f.Weapon(f.kit.routine[i]).Name
}
