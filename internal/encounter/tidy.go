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
	switch record := v.Addr().Interface().(type) {
	case *sheet.Power:
		defer r.whileCasting(record.Magic)()
	case *sheet.Mishap:
		defer r.whileCasting(true)()
	case *sheet.Trigger, *sheet.Current:
		defer r.whileCasting(false)()
	}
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
		r.checkRange(int(v.Int()), f, at)
	case reflect.Struct:
		if isRecord(v.Type()) {
			r.tidyRecord(v, at)
		} else {
			r.tidyAmount(v, f, at)
		}
	}
}

func (r *reader) checkRange(n int, f *field, at place) {
	if s := f.span(); (n != 0 || at.written) && (n < s.low || n > s.high) {
		r.fail(at, "`%s` must be from %d to %d, not %d", f.name, s.low, s.high, n)
	}
}

// tidyAmount checks the size of dice, a modifier or a number that may be dice.
func (r *reader) tidyAmount(v reflect.Value, f *field, at place) {
	switch amount := v.Interface().(type) {
	case dice.Expr:
		r.checkSize(&amount, f, at)
	case sheet.Change:
		r.checkSize(&amount.By, f, at)
	case dice.Template:
		r.checkTemplate(&amount, f, at)
	case sheet.Modifier:
		if max(amount.Bonus, -amount.Bonus) > sheet.MaxNumber {
			r.fail(at, "`%s` is too big: no bonus may pass %d", f.name, sheet.MaxNumber)
		}
	case sheet.Number:
		if amount.Dice == nil {
			r.checkRange(amount.N, f, at)
		} else if most, s := mostOf(amount), f.span(); most > s.high || most < s.low {
			r.fail(at, "the most that the dice of `%s` give must be from %d to %d, not %d", f.name, s.low, s.high, most)
		} else {
			r.checkTemplate(amount.Dice, f, at)
		}
	}
}

func (r *reader) checkTemplate(t *dice.Template, f *field, at place) {
	if t.HasPlaceholders() && !r.casting {
		r.fail(at, "`%s` has [sum] or [dice], which only a casting gives; write numbers, or put it in a power that has `magic: true`", f.name)
	}
	r.checkSize(t.Fill(1, 1), f, at)
	r.checkSize(t.Fill(dice.MaxSum, dice.MaxMagicDice), f, at)
}

func (r *reader) checkSize(e *dice.Expr, f *field, at place) {
	if max(e.Max(), -e.Min()) > sheet.MaxNumber {
		r.fail(at, "`%s` is too big: no total may pass %d", f.name, sheet.MaxNumber)
	}
}

// mostOf is the most that a number can be, if no die explodes.
func mostOf(n sheet.Number) int {
	if n.Dice == nil {
		return n.N
	}
	return max(n.Dice.Fill(1, 1).MaxUnexploded(), n.Dice.Fill(dice.MaxSum, dice.MaxMagicDice).MaxUnexploded())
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
