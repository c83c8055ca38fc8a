package encounter

import (
	"reflect"
	"slices"

	"fray/internal/sheet"
)

// ParseWith reads an upload that may leave out its party, and may name whatever is in a campaign's book for its rule set.
func ParseWith(name string, data []byte, bookOf func(sheet.Rules) *sheet.Book) (*sheet.Encounter, error) {
	r := &reader{}
	n := r.start(name, data)
	if n == nil || !r.isKind(n, EncounterFile) {
		return nil, r.err()
	}
	r.book = bookOf(r.rules)
	return r.result(r.encounter(n, true))
}

// Beneath returns a copy of an encounter with a house-rules file laid under its own house rules and options, which win.
func Beneath(e *sheet.Encounter, name string, house []byte) (*sheet.Encounter, error) {
	e, r := clone(e), newReader(e.Rules, nil)
	own, err := dump(writer{r}.record(reflect.ValueOf(houseOf(e.Book))))
	if err != nil {
		return nil, err
	}
	given, defaults := reflect.ValueOf(e.Options), reflect.ValueOf(sheet.DefaultOptions())
	e.Options = sheet.DefaultOptions()
	for _, layer := range [][]byte{house, own} {
		if n := r.fieldsIn(name, layer); n != nil {
			r.layBook(n, &e.Options, true)
		}
	}
	for _, f := range fieldsOf(optionsType) {
		if value := given.FieldByIndex(f.index); slices.Contains(e.OwnOptions, f.name) || !value.Equal(defaults.FieldByIndex(f.index)) {
			reflect.ValueOf(&e.Options).Elem().FieldByIndex(f.index).Set(value)
		}
	}
	r.rebook(e)
	return r.result(e)
}
