package mimics

import (
	_ "embed"
	"slices"

	"fray/docs"
	"fray/internal/game"
	"fray/internal/rules/harm"
	"fray/internal/rules/turns"
	"fray/internal/sheet"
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
		Moments:   []sheet.Moment{sheet.AtAttacking, sheet.AtDefending, sheet.AtHit, sheet.AtStruck, sheet.AtMiss, sheet.AtDodge, sheet.AtTakeIt, sheet.AtParry},
		Effects:   append(slices.Clip(harm.BodyEffects), sheet.DoPush),
		Traits:    append([]sheet.Trait{sheet.NoDodge, sheet.HalfSpeed}, harm.BodyTraits...),
		Book:      []string{harm.ConditionsFile, stuntsFile},
		Page:      string(docs.Mimics),
		Voice:     newVoice,
		Warnings:  warnings,
		Criticals: true,
	},
	TurnsPage: docs.Mimics.Rules("M4", "M5"), HarmPage: docs.Mimics.Rules("M19", "M20", "M21", "M22", "M27", "M28"),
	Creatures: creaturesFile, Characters: charactersFile,
	NeedsDamageType: true,
	Check:           checkDualWield,
	Outset:          func(sheet.Settings) string { return "together (M7)" },
	Adapt:           adaptMonster,
	New:             New,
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
