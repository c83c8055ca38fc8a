package rules

import (
	"reflect"
	"slices"

	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/sheet"
)

// Carry returns the sheet of one of a fight's cast, with the harm that it would take to another fight.
// What it brought in that these rules don't read, or that this book lacks, comes out as it went in.
func Carry(g *engine.Core, id engine.ID) sheet.Combatant {
	setup, carried := g.Setup, g.Carry(id)
	brought := setup.Cast[id].Sheet.Current
	if brought == nil {
		return carried
	}
	mix := InForce(setup)
	for f, value := range reflect.ValueOf(carried.Current).Elem().Fields() {
		if !Reads[sheet.Current](mix, f) {
			value.Set(reflect.ValueOf(*brought).FieldByIndex(f.Index))
		}
	}
	for _, key := range brought.Conditions {
		if setup.Book.ConditionOf(key) < 0 && !slices.Contains(carried.Current.Conditions, key) {
			carried.Current.Conditions = append(carried.Current.Conditions, key)
		}
	}
	return carried
}

// Reads reports whether a field of one of package sheet's records counts under a mix.
func Reads[Record any](mix game.Mix, f reflect.StructField) bool {
	return !game.MustBeDeclared(f) || mix.Has(game.ReadsField(game.Field{Record: reflect.TypeFor[Record](), Name: sheet.JSONName(f)}))
}
