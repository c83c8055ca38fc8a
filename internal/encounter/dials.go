package encounter

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// Dial is a path that Set takes, for a menu.
type Dial struct {
	Path    string   `json:"path"`
	Group   string   `json:"group" doc:"Whose it is."`
	Label   string   `json:"label" doc:"What it is, within its group."`
	Doc     string   `json:"doc,omitempty"`
	Value   string   `json:"value" doc:"What it is now. It is empty where that is no one value."`
	Choices []string `json:"choices,omitempty" doc:"Its values, if they are a few words."`
	Number  bool     `json:"number,omitempty" doc:"It takes any whole number in some range."`
	// Low and High are that range.
	Low, High int `json:"-"`
	// Signed is set for a change to a roll, such as +2 or adv.
	Signed bool `json:"-"`
}

// mostDialled is how many entries of a side get dials of their own.
const mostDialled = 30

// Dials lists what is worth turning in an encounter: the foes' and the party's numbers, the options, and the numbers in house rules.
func Dials(e *sheet.Encounter) []Dial {
	d := &dialler{writer: writerFor(e.Rules), mix: rules.MixOf(e.Rules, e.Options), stunts: rules.Of(e.Rules).Stunts(e.Book)}
	for _, side := range []sheet.Side{sheet.Foes, sheet.Party} {
		listed := e.Listed(side)
		for _, c := range listed[:min(len(listed), mostDialled)] {
			d.group = c.Name
			d.record(reflect.ValueOf(c), c.Name, "")
		}
		d.side(side, listed)
	}
	d.group = "The rules"
	d.add(Dial{Path: "rules", Label: "rules", Doc: "The game.", Value: e.Rules.String(), Choices: rules.Names()})
	for _, o := range Options(e.Options, e.Rules) {
		span := d.fieldNamed(optionsType, o.Key).span()
		d.add(Dial{Path: o.Key, Label: o.Key, Doc: o.Doc, Value: o.Value, Choices: o.Values, Number: o.Values == nil, Low: span.low, High: span.high})
	}
	d.group = "The outset"
	for _, b := range OutsetBlanks(d.mix) {
		value := d.text(reflect.ValueOf(*e).FieldByIndex(fieldOf(encounterType, b.Name).index))
		if b.Choices != nil {
			b.Choices = []string{"none", sheet.Party.String(), sheet.Foes.String()}
		}
		d.add(Dial{Path: b.Name, Label: b.Name, Doc: b.Doc, Value: value, Choices: b.Choices, Number: b.Choices == nil, High: sheet.MaxNumber})
	}
	d.group = "House rules"
	d.record(reflect.ValueOf(houseOf(e.Book)), "", "")
	return d.dials
}

// ValueAt returns what an encounter has at the path of one of its Dials, however that is spelled, and otherwise "".
func ValueAt(e *sheet.Encounter, path string) string {
	path = strings.TrimPrefix(strings.TrimPrefix(fieldName(path), "options."), "house_rules.")
	for _, dial := range Dials(e) {
		if fieldName(dial.Path) == path {
			return dial.Value
		}
	}
	return ""
}

type dialler struct {
	writer
	mix    game.Mix
	stunts []string
	group  string
	dials  []Dial
}

func (d *dialler) add(dial Dial) {
	dial.Group, dial.Label = d.group, strings.ReplaceAll(dial.Label, "_", " ")
	if !slices.ContainsFunc(d.dials, func(other Dial) bool { return other.Path == dial.Path }) {
		d.dials = append(d.dials, dial)
	}
}

var (
	// alwaysDialled are offered even where nothing is given. Any other number is offered once it is.
	alwaysDialled = []string{
		"Combatant.count", "Combatant.hp", "Combatant.armor", "Combatant.str", "Combatant.dex", "Combatant.con", "Combatant.morale", "Weapon.plus",
		"Tactics.bot", "Tactics.target", "Tactics.defend", "Tactics.stunt", "Tactics.flee_at",
	}
	neverDialled = []string{"Combatant.level", "Combatant.xp", "Combatant.gold", "Combatant.hit_dice", "Combatant.current", "Combatant.items", "Wound.weight"}
	signedTypes  = []reflect.Type{reflect.TypeFor[sheet.Change](), reflect.TypeFor[sheet.Modifier]()}
	amountTypes  = append([]reflect.Type{diceType, numberType, templateType, reflect.TypeFor[int]()}, signedTypes...)
)

func (d *dialler) record(v reflect.Value, path, label string) {
	for _, f := range fieldsOf(v.Type()) {
		value, t := v.FieldByIndex(f.index), pointee(f.typ)
		dial := Dial{Path: PathTo(path, f.name), Label: strings.TrimSpace(label + " " + f.name), Doc: f.doc, Low: f.span().low, High: f.span().high}
		switch always := slices.Contains(alwaysDialled, f.id); {
		case f.need != nil && !d.mix.Has(f.need), slices.Contains(neverDialled, f.id):
		case t.Kind() == reflect.Slice && isRecord(t.Elem()):
			d.entries(value, dial.Path, label)
		case isRecord(t) && (f.typ == t || !value.IsNil()):
			d.record(reflect.Indirect(value), dial.Path, dial.Label)
		case always || slices.Contains(amountTypes, t) && !d.isDefault(v, &f):
			dial.Value, dial.Choices, dial.Signed = d.text(value), wordsOf(t), slices.Contains(signedTypes, t)
			switch dial.Number = t.Kind() == reflect.Int || t == numberType || f.id == "Combatant.hp"; {
			case f.id == "Tactics.stunt":
				dial.Choices = append([]string{"none"}, d.stunts...)
			case f.id == "Combatant.count" && value.IsZero():
				dial.Value = "1"
			case slices.Contains([]string{"Combatant.hp", "Effect.amount", "Tag.for"}, f.id):
				dial.Low = 1
			case f.id == "Combatant.morale" && value.IsZero():
				dial.Value = "none"
			}
			d.add(dial)
		}
	}
}

// entries names each as entryNamed finds it: by its first field, or by its number where that would not do.
func (d *dialler) entries(list reflect.Value, path, label string) {
	var known []string
	for _, entry := range list.Seq2() {
		known = append(known, fmt.Sprint(entry.Field(0)))
	}
	for i, name := range known[:min(len(known), mostDialled)] {
		step := name
		_, isNumber := strconv.Atoi(name)
		if isNumber == nil || strings.ContainsAny(name, ".=&") || slices.Index(known, name) < i || slices.Contains(known[i+1:], name) {
			step, name = strconv.Itoa(i+1), fmt.Sprintf("%s (%d)", name, i+1)
		}
		d.record(list.Index(i), PathTo(path, step), label+" "+name+":")
	}
}

// side offers for everyone on a side at once what is offered for each. A count is left out, since it would multiply every entry.
func (d *dialler) side(side sheet.Side, listed []sheet.Combatant) {
	var first []Dial
	for i, c := range listed[:min(len(listed), mostDialled)] {
		c.Weapons, c.Powers, c.Triggers = nil, nil, nil
		one := &dialler{writer: d.writer, mix: d.mix, stunts: d.stunts}
		if one.record(reflect.ValueOf(c), side.String(), ""); i == 0 {
			first = one.dials
		}
		first = shared(first, one.dials)
	}
	d.group = "All the " + side.String()
	for _, dial := range first {
		if dial.Label != "count" {
			d.add(dial)
		}
	}
}

// SharedDials lists the Dials that all of some encounters have.
func SharedDials(encounters ...*sheet.Encounter) []Dial {
	dials := Dials(encounters[0])
	for _, e := range encounters[1:] {
		dials = shared(dials, Dials(e))
	}
	return dials
}

func shared(dials, others []Dial) (both []Dial) {
	for _, dial := range dials {
		if i := slices.IndexFunc(others, func(other Dial) bool { return other.Path == dial.Path }); i >= 0 {
			if others[i].Value != dial.Value {
				dial.Value = ""
			}
			dial.Choices = slices.DeleteFunc(slices.Clone(dial.Choices), func(word string) bool { return !slices.Contains(others[i].Choices, word) })
			both = append(both, dial)
		}
	}
	return both
}

func (d *dialler) text(v reflect.Value) string {
	if v = reflect.Indirect(v); !v.IsValid() || v.Kind() == reflect.String && v.Len() == 0 {
		return "none"
	}
	return fmt.Sprint(v.Interface())
}
