package rulesets

import (
	"fmt"

	"fray/internal/engine"
	"fray/internal/mimics"
	"fray/internal/mimics/describe"
	"fray/internal/sheet"
	"fray/internal/voice"
)

func init() {
	all[sheet.Mimics] = RuleSet{
		Title:    "Mimics & Miscreants",
		Credit:   "the blog A Blasted, Cratered Land",
		New:      func(setup *engine.Setup) engine.Game { return mimics.New(setup) },
		Voice:    func(g engine.Game) voice.Voice { return describe.New(g.(*mimics.Game)) },
		Warnings: mimicsWarnings,
	}
}

func mimicsWarnings(setup *engine.Setup) (warnings []string) {
	g, seen := mimics.New(setup), map[*sheet.Combatant]bool{}
	for id, role := range setup.Cast {
		if weapon := g.UnheldInRoutine(engine.ID(id)); weapon != "" && !seen[role.Sheet] {
			warnings = append(warnings, fmt.Sprintf("%s can't hold its %s along with the rest of its routine, so that attack is lost (M9). "+
				"Give the weapon `natural: true`, or the creature `dual_wield: true`.", role.Sheet.Name, weapon))
		}
		seen[role.Sheet] = true
	}
	return warnings
}
