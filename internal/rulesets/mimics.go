package rulesets

import (
	"fmt"

	"fray/internal/engine"
	"fray/internal/mimics"
	"fray/internal/mimics/describe"
	"fray/internal/voice"
)

var mimicsRules = RuleSet{
	Title:    "Mimics & Miscreants",
	Credit:   "the blog A Blasted, Cratered Land",
	New:      func(setup *engine.Setup) engine.Game { return mimics.New(setup) },
	Voice:    func(g engine.Game) voice.Voice { return describe.New(g.(*mimics.Game)) },
	Warnings: mimicsWarnings,
}

// armorClass is the least Armor that is taken for another game's Armor Class.
const armorClass = 10

func mimicsWarnings(setup *engine.Setup) (warnings []string) {
	g, seen := mimics.New(setup), map[string]bool{} // by name, since a saved fight shares no sheets
	for id, role := range setup.Cast {
		if weapon := g.UnheldInRoutine(engine.ID(id)); weapon != "" && !seen[role.Sheet.Name] {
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
