// Package rulings holds the GM's commands that work under every rule set.
package rulings

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// All returns every command that a game takes: the shared ones, then the rule set's own.
func All(c voice.Common, v voice.Voice) []voice.Spec {
	return slices.Concat(harmCommands(c), markCommands(c), editCommands(c, v), rosterCommands(), v.Commands())
}

var (
	many      = voice.Everyone
	alive     = voice.Unless(engine.Dead)
	abilities = sheet.STR.Words()
)

func conditionKeys(book *sheet.Book) (keys []string) {
	for _, condition := range book.Conditions {
		keys = append(keys, condition.Key)
	}
	return keys
}

func damageTypes(book *sheet.Book) (types []string) {
	for _, table := range book.Tables {
		types = append(types, table.Type)
	}
	return types
}
