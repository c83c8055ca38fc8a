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
		Fields: slices.Concat(
			game.FieldsOf[sheet.Combatant]("free_slots", "mounted", "unreachable"),
			game.FieldsOf[sheet.Shield]("die"), game.FieldsOf[sheet.Tactics]("press", "hunt"), game.FieldsOf[sheet.Condition]("free_slots"),
		),
		Traits: []sheet.Trait{sheet.NoMove, sheet.NoWeaponDie},
		Book:   []string{conditionsFile},
		Page:   string(docs.Limiter),
		Voice:  newVoice,
	},
	TurnsPage: turns.UntilHurt.Page, HarmPage: harm.HP.Page,
	Creatures: creaturesFile, Characters: charactersFile,
	ShieldDie:     dice.Pool(1, 6),
	ImpliedStunts: stuntPrizes,
	ConditionsEnd: "an action ends it",
	Outset:        outsetWords,
	Adapt:         adaptMonster,
	New:           New,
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
