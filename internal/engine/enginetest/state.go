package enginetest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fray/internal/engine"
)

// notState names the exported fields of a game that are no part of its state.
var notState = []string{"Source", "Setup", "Lore", "Sheet", "Resolving", "Casting"}

// State writes out every exported field of a game. It doesn't use the stored form, so it shows what that leaves out.
func State(g *engine.Core) string {
	var text strings.Builder
	dump(&text, reflect.ValueOf(g))
	return text.String()
}

func dump(text *strings.Builder, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		dump(text, v.Elem())
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			dump(text, v.Index(i))
		}
		text.WriteString("; ")
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && field.Type != reflect.TypeFor[*engine.Core]() && !slices.Contains(notState, field.Name) {
				text.WriteString(field.Name + "=")
				dump(text, value)
			}
		}
	default:
		fmt.Fprint(text, v, " ")
	}
}

// Reload gives a new game another's state, by way of its stored form.
func Reload(t testing.TB, from, into *engine.Core) {
	t.Helper()
	data, err := from.Store()
	if err == nil {
		err = into.Restore(data)
	}
	if err != nil {
		t.Fatal(err)
	}
}
