package mimics

import "fray/internal/sheet"

// The options of this exchange.
var (
	enemyAbilityDamage = &sheet.Setting{
		Key: "enemy_ability_damage", Words: []string{"saves_only", "shifts_rolls"}, Doc: "Whether a foe's lost ability points shift the players' rolls (M11).",
	}
	rangedReturn = &sheet.Setting{Key: "ranged_return", Words: []string{"automatic", "attack", "off"}, Doc: "How a return shot is made (M16)."}
	surroundedAt = &sheet.Setting{Key: "surrounded_at", Default: 3, Low: 1, High: sheet.MaxCombatants, Doc: "Faced by this many, you can't Dodge (M14)."}

	dodgesPerRound = &sheet.Setting{Key: "dodges_per_round", High: 100, Ours: true, Doc: "Dodges allowed each round; 0 is no limit."}
	takeItDamage   = &sheet.Setting{Key: "take_it_damage", Words: []string{"disadvantage", "plain"}, Ours: true, Doc: "Whether Take It damage has disadvantage."}
	stuntPenalty   = &sheet.Setting{Key: "stunt_penalty", High: 100, Optional: true, Ours: true, Doc: "A flat penalty on a Stunt's d20, in place of disadvantage."}
	critical       = &sheet.Setting{
		Key: "critical", Words: []string{"double", "maximum", "wound", "none"}, Ours: true,
		Doc: "A critical hit rolls double dice, does maximum damage, always wounds, or is an ordinary hit.",
	}

	ownOptions = []*sheet.Setting{enemyAbilityDamage, rangedReturn, surroundedAt, dodgesPerRound, takeItDamage, stuntPenalty, critical}
)
