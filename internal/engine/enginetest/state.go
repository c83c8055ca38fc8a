package enginetest

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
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
		for _, field := range stateFields(v.Type()) {
			text.WriteString(field.Name)
			text.WriteByte('=')
			dump(text, v.Field(field.Index[0]))
		}
	case reflect.Int, reflect.Int8, reflect.Int16: // most of a state, and slow in package fmt
		text.WriteString(strconv.FormatInt(v.Int(), 10))
		text.WriteByte(' ')
	default:
		fmt.Fprint(text, v, " ")
	}
}

// knownFields holds the answers of stateFields, which random play needs thousands of times.
var knownFields sync.Map

// stateFields lists the fields of a struct that are state. A part's way back to its Core is not.
func stateFields(t reflect.Type) (fields []reflect.StructField) {
	if known, found := knownFields.Load(t); found {
		return known.([]reflect.StructField)
	}
	for field := range t.Fields() {
		if field.IsExported() && field.Type != reflect.TypeFor[*engine.Core]() && !slices.Contains(notState, field.Name) {
			fields = append(fields, field)
		}
	}
	knownFields.Store(t, fields)
	return fields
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
