package encounter

import (
	_ "embed"
	"reflect"
	"slices"
	"strings"

	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/spelling"
)

//go:embed library.yaml
var libraryFile string

var libraries cache[string, []sheet.Trigger]

// library has every form of every ready trigger. It is shared: don't edit it.
func library() []sheet.Trigger {
	return libraries.get(libraryFile, func() []sheet.Trigger {
		r, file := &reader{game: rules.Of(rules.Default())}, sheet.Book{}
		read(r, r.mustParse(libraryFile), &file, "the library")
		r.mustPass()
		return file.Triggers
	})
}

// ReadyTriggers lists the library's triggers that can fire under a mix, as their names would give them. A nil book is the built-in one.
func ReadyTriggers(mix game.Mix, book *sheet.Book) (ready []sheet.Trigger) {
	if book == nil {
		book = BookOf(mix)
	}
	for _, name := range readyNames() {
		if t, _ := readyTrigger(name, book); mix.CanFire(&t) {
			ready = append(ready, t)
		}
	}
	return ready
}

// ReadyTrigger returns one of the library's triggers by name, for a game's built-in book.
func ReadyTrigger(name string, rules sheet.Rules) (t sheet.Trigger, err error) {
	r := newReader(rules, nil)
	read(r, &node{kind: scalar, text: name}, &t, "triggers")
	return t, r.err()
}

func readyNames() []string { return slices.Compact(names(library(), triggerName)) }

// formsOf lists the forms of a ready trigger, the best first.
func formsOf(name string) []sheet.Trigger {
	name = fieldName(oneLine(name))
	return slices.DeleteFunc(slices.Clone(library()), func(t sheet.Trigger) bool { return fieldName(t.Name) != name })
}

// readyTrigger returns a copy of the first form of a ready trigger whose conditions a book has, or else of its last.
func readyTrigger(name string, book *sheet.Book) (t sheet.Trigger, found bool) {
	for _, t = range formsOf(name) {
		if found = true; !sheet.AnyEffect(t.Effects, func(e *sheet.Effect) bool { return e.Condition != "" && book.ConditionOf(e.Condition) < 0 }) {
			break
		}
	}
	return clone(t), found
}

// dials are the fields of its effects that can be given beside the name of a ready trigger.
var dials = []string{"dice", "amount", "type", "ability"}

// borrowTrigger starts a trigger as a copy of a ready one.
func (r *reader) borrowTrigger(n *node, t *sheet.Trigger) {
	from := n.take("from")
	if from == nil {
		return
	}
	var found bool
	if from.kind != scalar {
		r.fail(placeOf(from), "`from` takes the name of one ready trigger, not %s", from)
		n.unread = true
		return
	}
	if *t, found = readyTrigger(from.text, r.book); !found {
		r.fail(placeOf(from), "no ready trigger is called %s; %s", from, mendReady(from.text))
		n.unread = true
		return
	}
	n.partial = true
	if modify := n.get("modify"); modify != nil && sheet.RollsDamage(t.When) && t.Modify.By.Mean() < 0 && !strings.ContainsAny(modify.text, "dD") {
		r.needSign(modify) // checkModify sees to dice
	}
	for _, dial := range dials {
		if value := n.take(dial); value != nil && n.get("effects") != nil {
			r.refuse(value, "`%s` changes the ready effects, which your `effects` replace; put it in one of yours", dial)
		} else if value != nil {
			r.turnDial(t, fieldOf(effectType, dial), value)
		}
	}
}

func mendReady(name string) string {
	if near := spelling.Suggest(name, readyNames()); near != "" {
		return "did you mean " + quote(near) + "?"
	}
	return "`fray triggers` lists them, or write your own, as in " + triggerSample
}

const triggerSample = "{name: keen, when: attacking, modify: +1}"

// turnDial gives a value to each of a trigger's effects that reads a field.
func (r *reader) turnDial(t *sheet.Trigger, f *field, value *node) {
	turned := false
	for e := range allEffects(t.Effects, place{}) {
		if effectReads(e.Do, f.name) {
			r.decode(value, reflect.ValueOf(e).Elem().FieldByIndex(f.index), f)
			turned = true
		}
	}
	if !turned {
		r.refuse(value, "%s has no effect with `%s`; change its `%s`, or give all of its `effects`", quote(t.Name), f.name, mainDial(t))
	}
}

// mainDial is the field that one who wants other numbers in a trigger most likely has to change.
func mainDial(t *sheet.Trigger) string {
	for _, dial := range dials {
		if t.Modify.IsZero() && sheet.AnyEffect(t.Effects, func(e *sheet.Effect) bool { return effectReads(e.Do, dial) }) {
			return dial
		}
	}
	return "modify"
}
