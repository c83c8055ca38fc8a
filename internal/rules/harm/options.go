package harm

import "fray/internal/sheet"

// The options of wounds.
var (
	ArmorWindow = &sheet.Setting{Key: "armor_window", Words: []string{"round", "turn", "hit"}, Doc: "When the Armor tally resets (M19)."}
	ArmorEffect = &sheet.Setting{Key: "armor_effect", Words: []string{"gate", "soak"}, Doc: "Whether Armor only gates wounds, or soaks damage too (M19)."}
	ArmorRoll   = &sheet.Setting{Key: "armor_roll", Words: []string{"counts", "ignored"}, Doc: "Whether Armor counts on the d20 of an attack or defence, in a game where it can (M19)."}
	MajorBelow  = &sheet.Setting{
		Key: "major_below", Low: -sheet.MaxNumber, High: sheet.MaxNumber, Doc: "A wound is Major when the blow leaves HP below this (M20).",
	}
	MinorFloor = &sheet.Setting{
		Key: "minor_floor", Default: 1, High: 1, Doc: "Minor Wounds take no score below this. With 0 they alone can fell a creature (M22).",
	}
	EnemyDefeat = &sheet.Setting{Key: "enemy_defeat", Words: sheet.ByWounds.Words(), Doc: "When a foe falls (M22)."}
	DeathSave   = &sheet.Setting{Key: "death_save", Words: []string{"con", "str", "dex", "int", "wis", "cha"}, Doc: "The ability that saves against death (M21)."}

	woundOptions = []*sheet.Setting{ArmorWindow, ArmorEffect, ArmorRoll, MajorBelow, MinorFloor, EnemyDefeat, DeathSave}
)
