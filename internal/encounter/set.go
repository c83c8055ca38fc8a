package encounter

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"fray/internal/rules"
	"fray/internal/sheet"
)

// Set returns a copy of an encounter with one thing changed. The value is YAML, and the path one of:
//
//	rules                        as by Convert
//	armor_window                 an option, or `turns` or `harm`
//	distance                     a field of the encounter's
//	Brin.weapons.sword.damage    a field of those listed under that name
//	Wren.triggers.poison.uses    a part of one, with an entry of a list by its name or its number from 1
//	triggers.ganging up.modify   the same in the house rules, whose `conditions`, `stunts` and `tables` can be reached too
//	party.tactics.bot            a field of everyone on a side
//	house_rules                  a file to take the place of the house rules, or none
//
// A value may be a change, as for EditField. That file is read from Disk, so a server must use SetFrom.
func Set(e *sheet.Encounter, path, value string) (*sheet.Encounter, error) {
	return SetFrom(Disk, e, path, value)
}

// SetFrom is Set with house rules read through files, which may be nil.
func SetFrom(files Files, e *sheet.Encounter, path, value string) (*sheet.Encounter, error) {
	r := newReader(e.Rules, e.Book)
	r.files = files
	r.typed = true
	before := e
	e = clone(e)
	if path = strings.TrimSpace(path); strings.HasSuffix(path, "+") || strings.HasSuffix(path, "-") { // PATH+=4 was cut at its =
		path, value = strings.TrimSpace(path[:len(path)-1]), path[len(path)-1:]+"="+value
	}
	key := strings.TrimPrefix(fieldName(path), "options.")
	var at place
	switch head, _, dotted := strings.Cut(key, "."); {
	case fieldName(path) == "rules":
		to := e.Rules
		read(r, &node{kind: scalar, text: value}, &to, key)
		e, _ = Convert(e, to)
		return r.result(e)
	case fieldName(path) == "house_rules":
		r.setHouseRules(e, value)
	case r.fieldNamed(optionsType, key) != nil:
		was := BookOf(rules.MixOf(e.Rules, e.Options))
		r.setOption(&e.Options, key, value)
		e.OwnOptions = append(slices.Clip(e.OwnOptions), key)
		if was != BookOf(rules.MixOf(e.Rules, e.Options)) {
			r.relay(e, slices.Collect(maps.Keys(e.Options)), r.houseLayer(e.Book))
		}
	case key != fieldName(path): // it is meant for an option
		r.setOption(&e.Options, key, value)
	case r.setListed(e, path, value):
	case slices.Contains(settable, head):
		at = r.setPath(reflect.ValueOf(e).Elem(), key, value)
	case head == "house_rules", fieldOf(bookType, head) != nil:
		r.setInHouseRules(e, path, value)
	case dotted:
		name, _, _ := strings.Cut(path, ".")
		r.refer(&name, "combatant", append(castOf(e).names, "party", "foes"), at)
	default:
		known := slices.Concat(optionKeys(Options(e.Options, e.Rules)), settable, []string{"rules", "house_rules", "triggers"})
		r.fail(at, "unknown setting %s; %s (a combatant's field is NAME.FIELD)", quote(path), mend(key, known))
	}
	if r.err() == nil {
		r.checkEncounter(e, at, nil)
	}
	if idle := IdleFocuses(e); r.err() == nil && len(idle) > len(IdleFocuses(before)) {
		r.fail(at, "%s", idle[len(idle)-1])
	}
	return r.result(e)
}

var settable = []string{"distance", "surprise", "opening", "title", "notes"}

func (r *reader) setHouseRules(e *sheet.Encounter, file string) {
	var layer *node
	if file != "" && fieldName(file) != "none" {
		layer = r.open(file, place{})
	}
	r.relay(e, e.OwnOptions, layer)
}

// setInHouseRules changes a part of the house rules, whose path may start with house_rules.
func (r *reader) setInHouseRules(e *sheet.Encounter, path, value string) {
	if head, rest, _ := strings.Cut(path, "."); fieldName(head) == "house_rules" {
		path = rest
	}
	house := houseOf(r.book)
	if r.setPath(reflect.ValueOf(&house).Elem(), path, value); r.err() == nil {
		r.relay(e, slices.Collect(maps.Keys(e.Options)), r.layerOf(house))
	}
}

// setListed sets a field of a side or of those with a name, and reports whether the path starts with either.
// A name may have dots of its own.
func (r *reader) setListed(e *sheet.Encounter, path, value string) (found bool) {
	for dot := len(path) - 1; dot > 0 && !found; dot-- {
		if path[dot] != '.' {
			continue
		}
		who := fieldName(path[:dot])
		for _, side := range sides {
			if who == side.String() && len(e.Listed(side)) == 0 {
				r.fail(place{}, "nobody is listed under `%s`, so there is nothing to set", side)
				found = true
			}
			for i := range e.Listed(side) {
				if c := &e.Listed(side)[i]; who == side.String() || who == fieldName(c.Name) {
					r.setField(c, path[dot+1:], value)
					found = true
				}
			}
		}
	}
	return found
}

// SetField returns a copy of a combatant with one field changed, such as speed, tactics.defend or weapons.sword.damage.
// The value is YAML; none clears a field that may be absent.
func SetField(c sheet.Combatant, rules sheet.Rules, book *sheet.Book, path, value string) (sheet.Combatant, error) {
	return newReader(rules, book).changed(c, path, value)
}

// EditField is SetField for what a person types. A value that starts with += or -= adds to a number, dice or a list, or takes from it.
// A number with a bare + is refused, since it could mean either, unless the field is a modifier.
func EditField(c sheet.Combatant, rules sheet.Rules, book *sheet.Book, path, value string) (sheet.Combatant, error) {
	r := newReader(rules, book)
	r.typed = true
	return r.changed(c, path, value)
}

func (r *reader) changed(c sheet.Combatant, path, value string) (sheet.Combatant, error) {
	changed := clone(c)
	r.setField(&changed, path, value)
	if err := r.err(); err != nil {
		return c, err
	}
	return changed, nil
}

func (r *reader) setField(c *sheet.Combatant, path, value string) {
	if at := r.setPath(reflect.ValueOf(c).Elem(), path, value); r.err() == nil {
		r.checkCombatant(c, at)
	}
}

// setPath changes one value within a record, and returns the place of what is then written in that record.
func (r *reader) setPath(record reflect.Value, path, value string) place {
	return placeOf(r.descend(record, nil, strings.Split(path, "."), value))
}

func (r *reader) descend(v reflect.Value, f *field, path []string, value string) *node {
	if len(path) == 0 {
		n := r.newValue(v, f, value)
		r.decode(n, v, f)
		return n
	}
	if v.Kind() == reflect.Pointer {
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		v = v.Elem()
	}
	switch {
	case isRecord(v.Type()), v.Type() == optionsType:
		n, key := &node{kind: mapping, partial: true}, fieldName(path[0])
		named := r.fieldNamed(v.Type(), key)
		if named != nil && named.setting != nil && len(path) > 1 {
			r.fail(place{}, "`%s` has no part called %s; set it whole", named.name, quote(path[1]))
			break
		}
		switch {
		case named == nil:
			n.put(key, &node{})
		case named.setting != nil:
			n.put(key, r.newValue(named.valueIn(*settingsOf(v)), named, value))
		case len(path) > 1:
			n.put(key, r.descend(v.FieldByIndex(named.index), named, path[1:], value))
			return n
		default:
			n.put(key, r.newValue(v.FieldByIndex(named.index), named, value))
		}
		r.decodeRecord(n, v, f)
		return n
	case v.Type() == countsType && len(path) == 1:
		return r.setCount(v.Addr().Interface().(*map[string]int), f, path[0], value)
	case v.Kind() == reflect.Slice && isRecord(v.Type().Elem()):
		i := r.entryNamed(v, f, path[0])
		if i < 0 {
			break
		}
		n := &node{kind: list}
		for range i {
			n.items = append(n.items, &node{})
		}
		n.items = append(n.items, r.descend(v.Index(i), f, path[1:], value))
		return n
	default:
		r.fail(place{}, "`%s` has no part called %s; set it whole", f.name, quote(path[0]))
	}
	return &node{}
}

// setCount changes one entry of a set of names with numbers, such as a resource, which must be there already.
func (r *reader) setCount(counts *map[string]int, f *field, name, value string) *node {
	if !r.refer(&name, "entry of `"+f.name+"`", slices.Sorted(maps.Keys(*counts)), place{}) {
		return &node{}
	}
	count := (*counts)[name]
	r.descend(reflect.ValueOf(&count).Elem(), f, nil, value)
	(*counts)[name] = count
	return &node{}
}

// entryNamed finds an entry by its number from 1, or by its first field: a name, a key or the kind of an effect. Or else it reports that it can't and returns -1.
func (r *reader) entryNamed(entries reflect.Value, f *field, name string) int {
	var known []string
	for _, entry := range entries.Seq2() {
		known = append(known, fmt.Sprint(entry.Field(0)))
	}
	if n, err := strconv.Atoi(name); err == nil && n >= 1 && n <= len(known) {
		return n - 1
	}
	what := strings.TrimSuffix(f.name, "s")
	if entries.Type().Elem() == effectType {
		what = "effect"
	}
	if r.refer(&name, what, known, place{}) && what == "effect" && slices.Contains(known[slices.Index(known, name)+1:], name) {
		r.fail(place{}, "more than one effect here is `%s`; give its number, from 1", name)
	}
	return slices.Index(known, name)
}

// valueNode reads a typed value. One for a plain field is taken as it stands, so that a name needs no quotes.
func (r *reader) valueNode(value string, t reflect.Type) *node {
	value = strings.TrimSpace(value)
	if t.Kind() == reflect.String && fieldName(value) == "none" {
		return &node{}
	}
	if t.Kind() == reflect.String && !strings.HasPrefix(value, `"`) && value != "null" || bracketedDice.FindString(": "+value) == ": "+value {
		return &node{kind: scalar, text: value}
	}
	if value == "" {
		r.fail(place{}, "the value is missing")
	} else if n := r.parse("", []byte(value)); n != nil {
		return n
	}
	return &node{kind: scalar, unread: true}
}
