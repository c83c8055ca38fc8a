package mimics

import (
	"fmt"
	"slices"

	"fray/internal/engine"
)

// unheldInRoutine returns a weapon of a combatant's routine that can't be in hand along with the rest, or "".
func (g *Game) unheldInRoutine(id engine.ID) string {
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

// armorClass is the least Armor that is taken for another game's Armor Class.
const armorClass = 10

// warnings are what a GM should know about playing a fight, which is Unstarted, with this exchange.
func warnings(c *engine.Core) (warnings []string) {
	g, seen := c.Exchange.(*Game), map[string]bool{} // by name, since a saved fight shares no sheets
	for id, role := range c.Cast {
		if weapon := g.unheldInRoutine(engine.ID(id)); weapon != "" && !seen[role.Sheet.Name] {
			warnings = append(warnings, fmt.Sprintf("%s can't hold its %s along with the rest of its routine, so that attack is lost (M9). "+
				"Give the weapon `natural: true`, or the creature `dual_wield: true`.", role.Sheet.Name, weapon))
		}
		if armor := role.Sheet.Armor; armor >= armorClass && !seen[role.Sheet.Name] {
			warnings = append(warnings, fmt.Sprintf("%s's Armor of %d looks like an Armor Class. Here Armor is added to 20 (M10), and 0 is no armor.", role.Sheet.Name, armor))
		}
		seen[role.Sheet.Name] = true
	}
	return warnings
}
