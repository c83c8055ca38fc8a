package harm

import (
	_ "embed"
	"slices"

	"fray/docs"
	"fray/internal/game"
	"fray/internal/sheet"
)

// The kinds of harm.
var (
	Wounds = &game.Part{
		Name: "wounds", Title: "wound tables", Credit: "from Mimics & Miscreants",
		Sentence: "Damage that passes Armor rolls on a wound table, and it is wounds that fell a combatant, not 0 HP.",
		Content: game.Content{
			Options: woundOptions,
			Fields:  slices.Concat(BodyFields, game.FieldsOf[sheet.Combatant]("defeat", "no_wounds"), game.FieldsOf[sheet.Book]("tables")),
			Effects: append(slices.Clip(BodyEffects), sheet.DoCalled), Moments: []sheet.Moment{sheet.AtWounded},
			Traits: BodyTraits,
			Book:   []string{ConditionsFile, tablesFile},
			Page: docs.Mimics.Rules("M19", "M20", "M21", "M22", "M8", "M24", "M25", "M26", "M27", "M28") + "\n\n" + docs.Parts.Rules("P7") +
				"\n\n## Rest\n\n" + docs.Mimics.Section("Rest"),
			Voice: newWoundVoice,
		},
		NewHarm: NewWounder,
	}
	HP = &game.Part{
		Name: "hp", Title: "plain HP", Credit: "fray's own",
		Sentence: "Damage costs HP and nothing else, and 0 HP is death.",
		Content:  game.Content{Page: docs.Limiter.Rules("L8") + "\n\n" + docs.Parts.Rules("P6"), Voice: newHitPointVoice},
		NewHarm:  NewHitPoints,
	}
)

// What wounds do to a body. A game that has such bodies under either harm declares these too.
var (
	BodyFields = slices.Concat(
		game.FieldsOf[sheet.Combatant]("armor", "metal_armor", "hit_dice", "rations", "stress"),
		game.FieldsOf[sheet.Current]("max_hp_lost", "ability_lost", "etched", "sundered", "shield_broken", "lost", "shattered", "wounds", "hit_dice_spent"),
		game.FieldsOf[sheet.Condition]("move_save", "act_save", "ends", "chore"),
	)
	BodyEffects = []sheet.EffectKind{
		sheet.DoLose, sheet.DoStress, sheet.DoDisarm, sheet.DoSunder, sheet.DoEtch, sheet.DoSlice, sheet.DoPierce, sheet.DoMaim,
		sheet.DoShatter, sheet.DoPin, sheet.DoSkewer, sheet.DoCleave, sheet.DoBurn, sheet.DoMelt, sheet.DoIfMetal,
	}
	BodyTraits = []sheet.Trait{sheet.NoMove, sheet.Helpless, sheet.Exposed, sheet.Pained, sheet.Winded}

	// ConditionsFile holds the conditions that the wound tables give.
	//go:embed conditions.yaml
	ConditionsFile string
)

//go:embed tables.yaml
var tablesFile string
