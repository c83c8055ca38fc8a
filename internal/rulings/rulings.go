// Package rulings holds the GM's commands that work under every rule set.
package rulings

import (
	"slices"

	"fray/internal/sheet"
	"fray/internal/voice"
)

var many = voice.Param{Label: "Who", Kind: voice.Combatants}

func text(label string, suggestions ...string) voice.Param {
	return voice.Param{Label: label, Kind: voice.FreeText, Values: suggestions}
}

func oneOf(label string, values ...string) voice.Param {
	return voice.Param{Label: label, Kind: voice.OneOf, Values: values}
}

func optional(prefix string, p voice.Param) voice.Param {
	p.Prefix, p.Optional = prefix, true
	return p
}

// All returns every command that a game takes: the shared ones, then the rule set's own.
func All(c voice.Common, v voice.Voice) []voice.Command {
	return slices.Concat(harmCommands(c), markCommands(c), editCommands(c, v), rosterCommands(), v.Commands())
}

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

var abilities = sheet.STR.Words()
