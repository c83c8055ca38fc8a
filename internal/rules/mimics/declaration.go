package mimics

import (
	_ "embed"
	"fmt"
	"slices"

	"fray/docs"
	"fray/internal/engine"
	"fray/internal/game"
	old "fray/internal/mimics"
	"fray/internal/mimics/describe"
	"fray/internal/rules/harm"
	"fray/internal/rules/turns"
	"fray/internal/sheet"
	"fray/internal/voice"
)

var (
	//go:embed stunts.yaml
	stuntsFile string
	//go:embed creatures.yaml
	creaturesFile string
	//go:embed characters.yaml
	charactersFile string
)

// Declaration is Mimics & Miscreants.
var Declaration = &game.Game{
	Name: "mimics", Title: "Mimics & Miscreants", Credit: "the blog A Blasted, Cratered Land",
	Turns: turns.Chits, Harm: harm.Wounds, Abilities: game.Scores,
	Content: game.Content{
		Options: ownOptions,
		Fields: slices.Concat(
			harm.BodyFields,
			game.FieldsOf[sheet.Combatant]("dual_wield", "accurate", "defense_penalty", "cornered", "speed"),
			game.FieldsOf[sheet.Shield]("parry"), game.FieldsOf[sheet.Weapon]("parry", "kind"), game.FieldsOf[sheet.Tactics]("defend", "dodge_at"),
		),
		Effects:  append(slices.Clip(harm.BodyEffects), sheet.DoPush),
		Traits:   append([]sheet.Trait{sheet.NoDodge, sheet.HalfSpeed}, harm.BodyTraits...),
		Book:     []string{harm.ConditionsFile, stuntsFile},
		Page:     string(docs.Mimics),
		Warnings: setupWarnings,
	},
	TurnsPage: docs.Mimics.Rules("M4", "M5"), HarmPage: docs.Mimics.Rules("M19", "M20", "M21", "M22", "M27", "M28"),
	Creatures: creaturesFile, Characters: charactersFile,
	NeedsDamageType: true,
	Check:           checkDualWield,
	Outset:          func(sheet.Settings) string { return "together (M7)" },
	Adapt:           adaptMonster,
	New:             func(setup *engine.Setup, _ game.Mix) engine.Game { return old.New(setup) },
	Voice:           func(g engine.Game) voice.Voice { return describe.New(g.(*old.Game)) },
}

func checkDualWield(c *sheet.Combatant) []game.Fault {
	held := slices.DeleteFunc(slices.Clone(c.Weapons), func(w sheet.Weapon) bool { return w.Natural || w.Kind != sheet.Mundane })
	if !c.DualWield || len(held) >= 2 && !held[0].TwoHanded && !held[1].TwoHanded {
		return nil
	}
	return []game.Fault{{
		Field:   game.FieldOf[sheet.Combatant]("dual_wield"),
		Message: "`dual_wield` needs its first two held weapons to be one-handed; for claws, use `routine` or `attacks`",
	}}
}

// adaptMonster takes a monster's might off the players' defence, since foes roll no attack (M11).
func adaptMonster(c *sheet.Combatant, might int) []string {
	c.DefensePenalty = might
	if len(c.Weapons) == 1 && len(c.Routine) > 1 {
		c.Attacks, c.Routine = len(c.Routine), nil
	}
	return nil
}

// armorClass is the least Armor that is taken for another game's Armor Class.
const armorClass = 10

func setupWarnings(setup *engine.Setup, _ game.Mix) (warnings []string) {
	g, seen := old.New(setup), map[string]bool{} // by name, since a saved fight shares no sheets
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
