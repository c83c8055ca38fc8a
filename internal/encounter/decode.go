package encounter

import (
	"encoding"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fray/dice"
	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/spelling"
)

// A reader decodes and checks values under one rule set and book, and gathers every problem on the way.
type reader struct {
	report
	game  *game.Game
	book  *sheet.Book
	files Files

	beneath   *node             // a campaign's house rules, which go under a file's own
	opened    int               // files read so far
	wounds    int               // wounds read so far
	known     []sheet.Combatant // from the files in `use`, and then the campaign
	typed     bool              // the text was typed just now, so it may be a change such as +=2, and what is unclear is refused
	noStarter bool              // this is the starter bestiary itself

	home       Home                     // the campaign that it is written for, if any
	characters func() []sheet.Combatant // that campaign's
	inParty    bool                     // the party is being read

	above     []sheet.Combatant // in the bestiary being read, the entries so far, which a summons may name
	summoning bool              // a summoned creature is being read
	summons   int               // summoned creatures read so far
	depth     int               // how many summonses lie around what is being checked
	casting   bool              // what is being checked may use [sum] and [dice]

	rollsCounts bool      // a line's count may be dice
	countDice   dice.Expr // those of the line that was just read
}

func newReader(name sheet.Rules, book *sheet.Book) *reader {
	if book == nil {
		book = Book(name)
	}
	return &reader{game: rules.Of(name), book: book}
}

// read lays what a node says over a value: the fields given replace those there, and a list replaces a list.
func read[T any](r *reader, n *node, into *T, name string) {
	if n != nil {
		r.decode(n, reflect.ValueOf(into).Elem(), &field{name: name})
	}
}

// refuse reports a node that can't be read, once.
func (r *reader) refuse(n *node, format string, args ...any) {
	r.fail(placeOf(n), format, args...)
	n.unread = true
}

func (r *reader) decode(n *node, v reflect.Value, f *field) {
	switch t := v.Type(); {
	case n.unread, r.full:
	case n.kind == null:
		v.SetZero()
	case t.Kind() == reflect.Pointer:
		r.decodeOptional(n, v, f)
	case t.Kind() == reflect.Slice:
		r.decodeList(n, v, f)
	case t.Kind() == reflect.Map && t != optionsType:
		r.decodeMap(n, v, f)
	case f.id == "Effect.creatures":
		v.Set(reflect.ValueOf(r.summoned(n)))
	case isRecord(t), t == optionsType:
		r.decodeRecord(n, v, f)
	case (t == numberType || t == templateType) && n.isPlaceholder():
		*n = *n.beside(scalar, "["+n.items[0].text+"]")
		r.decode(n, v, f)
	case n.kind != scalar:
		r.refuse(n, "`%s` takes one value, not %s; put text that holds `: ` or brackets in quotes", f.name, n)
	default:
		if err := decodeScalar(n.text, v); err != nil {
			r.refuse(n, "`%s`: %v", f.name, err)
		}
	}
}

func (r *reader) decodeOptional(n *node, v reflect.Value, f *field) {
	t := v.Type().Elem()
	if n.kind == scalar && t.Kind() != reflect.String {
		yes, isBool := booleans[fieldName(n.text)]
		switch {
		case fieldName(n.text) == "none", isBool && !yes && isRecord(t):
			n.kind = null
			v.SetZero()
			return
		case isBool && t == shieldType:
			n.kind = mapping
		}
	}
	fresh := reflect.New(t)
	if !v.IsNil() {
		fresh.Elem().Set(v.Elem())
	}
	r.decode(n, fresh.Elem(), f)
	v.Set(fresh)
}

func (r *reader) decodeList(n *node, v reflect.Value, f *field) {
	if n.kind == scalar && (!f.isProse() && !isRecord(v.Type().Elem()) || slices.Contains([]string{"items", "triggers", "creatures"}, f.name)) {
		for word := range strings.SplitSeq(n.text, ",") {
			n.items = append(n.items, n.beside(scalar, word))
		}
		n.kind = list
	}
	items := n.asList()
	if !r.fits(n, f) {
		return
	}
	v.SetZero()
	if len(items) > 0 {
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	}
	for i, item := range items {
		if item.kind == null {
			r.refuse(item, "an entry of `%s` is empty; remove it", f.name)
		}
		r.decode(item, v.Index(i), f)
	}
}

// fits refuses a list that is too long, before any work is spent on its entries.
func (r *reader) fits(n *node, f *field) bool {
	if len(n.asList()) > f.most() {
		r.refuse(n, tooMany, f.name, len(n.items), f.most())
	}
	return !n.unread
}

const tooMany = "`%s` has %d entries; the limit is %d"

func (r *reader) decodeMap(n *node, v reflect.Value, f *field) {
	if n.kind != mapping {
		r.refuse(n, "`%s` takes names with numbers, as in {name: 2}, not %s", f.name, n)
		return
	}
	v.SetZero()
	for i, k := range n.keys {
		if v.IsNil() {
			v.Set(reflect.MakeMap(v.Type()))
		}
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		r.decode(k, key, f)
		r.decode(n.items[i], value, f)
		v.SetMapIndex(key, value)
	}
}

func (r *reader) decodeRecord(n *node, v reflect.Value, f *field) {
	t := v.Type()
	if key, ok := shorthands[t]; ok && n.kind == scalar {
		n.nest(key)
	}
	if n.kind != mapping {
		r.refuse(n, "`%s` takes fields, as in %s, not %s", f.name, sample(t), n)
		return
	}
	if t == woundType {
		if r.wounds++; r.wounds > maxWounds {
			r.refuse(n, "there are too many wounds: the limit is %d", maxWounds)
			r.full = true
			return
		}
		r.borrowWound(n, v.Addr().Interface().(*sheet.Wound))
	}
	if t == triggerType && !n.partial {
		r.borrowTrigger(n, v.Addr().Interface().(*sheet.Trigger))
		defer r.needMoment(n)
	}
	for i, key := range n.keys {
		if r.full || n.unread {
			return
		}
		switch f := r.fieldNamed(t, key.text); {
		case f == nil:
			r.unknownField(n, key, t)
		case f.setting != nil:
			r.decodeSetting(n.items[i], v, f)
		case f.typ == rulesType && n.items[i].kind == null: // it stays as it was assumed
		case n.items[i].kind == null || r.meansNone(n.items[i], t, f):
			n.items[i].kind = null
			v.FieldByIndex(f.index).Set(r.defaults(t).FieldByIndex(f.index))
		default:
			r.decode(n.items[i], v.FieldByIndex(f.index), f)
		}
	}
}

// meansNone reports whether a node is the word none, given for a list or for a number that is 0 when left out.
func (r *reader) meansNone(n *node, record reflect.Type, f *field) bool {
	kind := f.typ.Kind()
	return n.kind == scalar && fieldName(n.text) == "none" &&
		(kind == reflect.Slice || f.id == "Combatant.resources" || f.id == "Trigger.modify" || (kind == reflect.Int || f.typ == numberType) && f.span().low <= 0 && r.defaults(record).FieldByIndex(f.index).IsZero())
}

// defaults returns a record with nothing given.
func (r *reader) defaults(t reflect.Type) reflect.Value {
	if t == combatantType {
		return reflect.ValueOf(r.game.Abilities.Average())
	}
	return reflect.Zero(t)
}

// sample shows how a record is written.
func sample(t reflect.Type) string {
	var parts []string
	fields := fieldsUnder(t, rules.Games()...)
	for _, f := range fields {
		if example, ok := required[f.id]; ok {
			parts = append(parts, f.name+": "+example)
		}
	}
	if parts == nil {
		parts = []string{fields[0].name + ": …"}
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// synonyms are other games' words for our fields.
var synonyms = map[string]string{
	"ac": "armor", "hit_points": "hp", "health": "hp", "hd": "hit_dice", "strength": "str", "dexterity": "dex",
	"constitution": "con", "intelligence": "int", "wisdom": "wis", "wil": "wis", "charisma": "cha", "ml": "morale",
	"number": "count", "dmg": "damage", "die": "damage", "damage_type": "type", "spells": "powers", "inventory": "items",
	"enemies": "foes", "monsters": "foes", "players": "party", "pcs": "party", "name": "title", "description": "notes",
	"on": "when", "trigger": "when", "target": "to", "bonus": "modify", "modifier": "modify", "test": "if", "tests": "if",
	"qty": "count", "quantity": "count", "experience": "xp", "gp": "gold", "lvl": "level",
}

func (r *reader) unknownField(n, key *node, t reflect.Type) {
	if strings.HasPrefix(key.text, "x_") { // x-anything is the user's own, as a home for anchors
		return
	}
	known := slices.DeleteFunc(slices.Clone(extraFields[t]), func(name string) bool { return name == key.text })
	for _, f := range fieldsUnder(t, r.game) {
		if r.accepts(&f) && f.name != "house" {
			known = append(known, f.name)
		}
	}
	near := synonyms[key.text]
	if !slices.Contains(known, near) {
		near = spelling.Suggest(key.text, known)
	}
	hint := mend(near, known)
	switch name, value, glued := strings.Cut(key.text, ":"); {
	case glued && slices.Contains(known, name):
		near, hint = name, "put a space after the colon: "+quote(name+": "+value)
	case key.text == "ac" && near == "armor":
		hint = "the nearest is `armor`, which counts up from 0 for none: an ascending AC of 13 is `armor: 3`"
	case t == encounterType && r.fieldNamed(optionsType, key.text) != nil:
		near, hint = "", "it belongs under `options`"
	case t == combatantType && fieldOf(reflect.TypeFor[sheet.Tactics](), key.text) != nil:
		near, hint = "", "it belongs under `tactics`"
	case t == combatantType && fieldOf(reflect.TypeFor[sheet.Weapon](), key.text) != nil:
		near, hint = "", "it belongs to one of the `weapons`"
	case t == triggerType && fieldOf(effectType, key.text) != nil:
		near, hint = "effects", "it belongs to one of the `effects`, as in `effects: [{do: heal, dice: d6}]`"
	case t == reflect.TypeFor[sheet.Item]() && fieldOf(reflect.TypeFor[sheet.Power](), key.text) != nil:
		near, hint = "", "it belongs to one of the item's `powers`, as in `powers: [{heal: d8}]`"
	case near == "" && n.get(key.text).kind == null:
		hint = "if this is the rest of a text that has a comma, put that text in quotes; if not, " + hint
	}
	r.fail(placeOf(key), "unknown field %s; %s", key, hint)
	if near != "" && n.get(near) == nil { // so that it isn't reported as missing too
		n.put(near, &node{kind: scalar, unread: true})
	}
}

var booleans = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

var fraction = regexp.MustCompile(`^[-+]?\d*[.,]\d+$`)

func decodeScalar(text string, v reflect.Value) error {
	if v.Kind() == reflect.String && v.Type() != rulesType {
		v.SetString(text)
		return nil
	}
	text = strings.TrimSpace(text)
	if words := wordsOf(v.Type()); words != nil {
		if !slices.Contains(words, fieldName(text)) {
			return errors.New("unknown value " + quote(text) + "; " + mend(text, words))
		}
		text = fieldName(text)
	}
	if v.Kind() != reflect.Bool && fraction.MatchString(text) {
		return errors.New(quote(text) + " is not a whole number; write digits only")
	}
	switch target := v.Addr().Interface().(type) {
	case encoding.TextUnmarshaler:
		return target.UnmarshalText([]byte(text))
	case *sheet.Rules:
		*target = sheet.Rules(text)
	case *bool:
		yes, ok := booleans[strings.ToLower(text)]
		if !ok {
			return errors.New(quote(text) + " is neither true nor false")
		}
		*target = yes
	case *int:
		n, err := strconv.Atoi(strings.Replace(text, "−", "-", 1))
		if err != nil && !errors.Is(err, strconv.ErrRange) { // one out of range is clamped, and so fails its check
			return errors.New(quote(text) + " is not a whole number")
		}
		*target = n
	}
	return nil
}
