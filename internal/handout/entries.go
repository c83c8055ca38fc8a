package handout

import (
	"strings"

	"fray/internal/game"
	"fray/internal/sheet"
)

// ConditionPhrase says what the rules do with a condition, as the handout does. It leaves out its text and its triggers.
func ConditionPhrase(c *sheet.Condition, mix game.Mix) string {
	return strings.Join(conditionWords(c, mix), "; ")
}

// WoundPhrase is the same for a wound. It is empty for one that is only text.
func WoundPhrase(w *sheet.Wound) string { return strings.Join(woundWords(w), "; ") }
