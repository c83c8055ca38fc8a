package limiter

import (
	_ "embed"
	"slices"

	"fray/dice"
	"fray/docs"
	"fray/internal/game"
	"fray/internal/rules/harm"
	"fray/internal/rules/turns"
	"fray/internal/sheet"
)

var (
	//go:embed conditions.yaml
	conditionsFile string
	//go:embed creatures.yaml
	creaturesFile string
	//go:embed characters.yaml
	charactersFile string
)

// Declaration is Damage as turn limiter.
var Declaration = &game.Game{
	Name: "limiter", Title: "Damage as turn limiter",
	Credit: `Homebrew Toys #5, and the earlier post "Reacting or acting against danger" (knittedbones.substack.com)`,
	Turns:  turns.UntilHurt, Harm: harm.HP, Abilities: game.Modifiers,
	Content: game.Content{
		Options: ownOptions,
		Moments: []sheet.Moment{sheet.AtAttacking, sheet.AtDefending, sheet.AtHit, sheet.AtStruck, sheet.AtMiss},
		Fields: slices.Concat(
			game.FieldsOf[sheet.Combatant]("free_slots", "mounted", "unreachable"),
			game.FieldsOf[sheet.Shield]("die"), game.FieldsOf[sheet.Tactics]("press", "hunt"), game.FieldsOf[sheet.Condition]("free_slots"),
		),
		Traits: []sheet.Trait{sheet.NoMove, sheet.NoWeaponDie},
		Book:   []string{conditionsFile},
		Page:   string(docs.Limiter),
		Voice:  newVoice,
	},
	TurnsPage: docs.Limiter.Rules("L3", "L4", "L5", "L6", "L7"), OtherTurnsPage: docs.Parts.Rules("P5"), HarmPage: docs.Limiter.Rules("L8"),
	Creatures: creaturesFile, Characters: charactersFile,
	Rulings:       woundRulings,
	Ignores:       []*sheet.Setting{harm.ArmorRoll},
	ShieldDie:     dice.Pool(1, 6),
	ImpliedStunts: stuntPrizes,
	ConditionsEnd: "an action ends it",
	Outset:        outsetWords,
	Adapt:         adaptMonster,
	New:           New,
}

// woundRulings say what some wounds and their conditions come to in an opposed roll (P7).
var woundRulings = map[string]string{
	"paralysed":         "No action, and no roll against an attack or a flight.",
	"frostbitten":       "A failed attack is wasted, and a failed defence rolls nothing.",
	"bleeding":          "The next attack on the sufferer rolls the better of two d20s.",
	"lacerated":         "It is always the d3, which is HP only and doesn't end the turn.",
	"Laceration":        "It is always the d3, which is HP only.",
	"Armor penetrating": "For this combat. It stops at 0.",
	"Lose an eye":       "In a fight that is shots.",
	"punctured-lung":    "Those are STR, DEX and CON saves, and each opposed attack or shot.",
}

// stuntPrizes lists what a stunt can win: advantage, or any condition (L12).
func stuntPrizes(book *sheet.Book) []string {
	keys := []string{"advantage"}
	for _, condition := range book.Conditions {
		keys = append(keys, condition.Key)
	}
	return keys
}

func outsetWords(options sheet.Settings) string {
	if ranged.Is("simple", options) {
		return ""
	}
	return "a shot apart (L10)"
}
