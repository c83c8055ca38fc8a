package encounter

import (
	"reflect"
	"strings"
	"unicode/utf8"

	"fray/dice"
	"fray/internal/sheet"
)

// tidy makes the checks that need only one field at a time, all through a record, and cleans its text in place.
func tidy[T any](r *reader, record *T, at place) { r.tidyRecord(reflect.ValueOf(record).Elem(), at) }

func (r *reader) tidyRecord(v reflect.Value, at place) {
	fields := fieldsOf(v.Type())
	for i := range fields {
		f := &fields[i]
		value, at := v.FieldByIndex(f.index), at.field(f.name)
		switch {
		case f.typ == reflect.SliceOf(combatantType), f.typ == optionsType: // each is checked on its own
		case r.isForeign(v, f) && v.Type() != shieldType: // a shield may be written for every game
			r.refuseForeign(at, f.name, ownersOf(v.Type(), f))
		default:
			r.tidyValue(value, f, at)
		}
		if example, ok := required[f.id]; ok && value.IsZero() && (!at.written || value.Kind() != reflect.Int) {
			r.fail(at, "`%s` is missing; add it, as in `%[1]s: %s`", f.name, example)
		}
	}
}

// isForeign reports whether a record gives a value to a field that only another game reads.
func (r *reader) isForeign(record reflect.Value, f *field) bool {
	return !r.accepts(f) && !r.isDefault(record, f)
}

func (r *reader) isDefault(record reflect.Value, f *field) bool {
	value := record.FieldByIndex(f.index)
	if kind := value.Kind(); kind == reflect.Int || kind == reflect.Uint8 || f.typ == numberType {
		return value.Equal(r.defaults(record.Type()).FieldByIndex(f.index))
	}
	return value.IsZero()
}

func (r *reader) tidyValue(v reflect.Value, f *field, at place) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			r.tidyValue(v.Elem(), f, at)
		}
	case reflect.Slice:
		if v.Len() > f.most() {
			r.fail(at, tooMany, f.name, v.Len(), f.most())
			v.SetLen(f.most())
		}
		for i := range v.Len() {
			r.tidyValue(v.Index(i), f, at.item(i))
		}
	case reflect.Map:
		for _, number := range v.Seq2() {
			r.tidyValue(number, f, at)
		}
	case reflect.String:
		v.SetString(r.tidyText(v.String(), f, at))
	case reflect.Int:
		if n, s := int(v.Int()), f.span(); (n != 0 || at.written) && (n < s.low || n > s.high) {
			r.fail(at, "`%s` must be from %d to %d, not %d", f.name, s.low, s.high, n)
		}
	case reflect.Struct:
		if isRecord(v.Type()) {
			r.tidyRecord(v, at)
		} else if e, ok := v.Interface().(dice.Expr); ok && max(e.Max(), -e.Min()) > sheet.MaxNumber {
			r.fail(at, "`%s` is too big: no total may pass %d", f.name, sheet.MaxNumber)
		} else if m, ok := v.Interface().(sheet.Modifier); ok && max(m.Bonus, -m.Bonus) > sheet.MaxNumber {
			r.fail(at, "`%s` is too big: no bonus may pass %d", f.name, sheet.MaxNumber)
		}
	}
}

func (r *reader) tidyText(text string, f *field, at place) string {
	most := maxName
	switch {
	case f.isProse():
		text, most = plainText(text), maxProse
	case f.isKey():
		text = strings.ToLower(oneLine(text))
	default:
		text = oneLine(text)
	}
	if n := utf8.RuneCountInString(text); n > most {
		r.fail(at, "`%s` has %d characters; the limit is %d", f.name, n, most)
		return short(text)
	}
	return text
}
