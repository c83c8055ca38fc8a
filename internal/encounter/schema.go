package encounter

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"fray/internal/rules"
	"fray/internal/sheet"
)

// Schema returns the JSON Schema of a kind of file, for editors. It asks for the usual spelling, in lower case,
// and leaves to the reader whatever depends on another field or file.
func Schema(kind Kind) ([]byte, error) {
	s := schemer{}
	root := s.fields([...]reflect.Type{EncounterFile: encounterType, RosterFile: rosterType, HouseRulesFile: houseRulesType}[kind])
	root.Schema = "http://json-schema.org/draft-07/schema#" // the draft that most editors know
	root.Title = "fray: " + kind.String()
	root.Definitions = s
	data, err := json.MarshalIndent(root, "", "  ")
	return append(data, '\n'), err
}

type schema = jsonschema.Schema

// A schemer holds the definitions of the records met so far.
type schemer map[string]*schema

func text(description string) *schema { return &schema{Type: "string", Description: description} }

func either(forms ...*schema) *schema { return &schema{AnyOf: forms} }

// oneOrMore is a list, which may be written as its only entry.
func oneOrMore(entry func() *schema, most int) *schema {
	return either(&schema{Type: "array", Items: entry(), MaxItems: &most}, entry())
}

// placeholder is [sum] or [dice] with no quotes, which YAML takes for a list.
func placeholder() *schema {
	return &schema{Type: "array", Items: oneOf([]string{"sum", "dice"}), MinItems: new(1), MaxItems: new(1)}
}

func oneOf(words []string) *schema {
	s := &schema{}
	for _, word := range words {
		s.Enum = append(s.Enum, word)
	}
	return s
}

func (s schemer) record(t reflect.Type) *schema {
	name := capital(recordName(t))
	if s[name] == nil {
		s[name] = &schema{} // an effect holds effects
		s[name] = s.fields(t)
	}
	return &schema{Ref: "#/definitions/" + name}
}

func (s schemer) fields(t reflect.Type) *schema {
	record := &schema{
		Type: "object", Properties: map[string]*schema{},
		PatternProperties: map[string]*schema{"^x[-_]": {}}, AdditionalProperties: &schema{Not: &schema{}},
	}
	add := func(name string, value *schema, doc string) {
		value.Description = doc
		record.Properties[name], record.PropertyOrder = value, append(record.PropertyOrder, name)
	}
	for _, f := range fieldsUnder(t, rules.Games()...) {
		if f.name == "house" {
			continue
		}
		doc := f.doc
		if owners := ownersOf(t, &f); owners != nil {
			doc = strings.TrimSpace(fmt.Sprintf("Only under %s. %s", strings.Join(owners, " or "), doc))
		}
		add(f.name, s.value(f.typ, &f), doc)
		if _, ok := required[f.id]; ok || f.id == "Effect.do" || f.id == "Trigger.when" || f.id == "roster.combatants" || f.id == "Encounter.foes" {
			record.Required = append(record.Required, f.name)
		}
	}
	for _, name := range extraFields[t] {
		value, doc := s.extra(name)
		add(name, value, doc)
	}
	if record.Properties["from"] != nil {
		record.AnyOf, record.Required = []*schema{{Required: record.Required}, {Required: []string{"from"}}}, nil
	}
	if t == triggerType {
		for _, dial := range dials {
			f := fieldOf(effectType, dial)
			add(dial, s.value(f.typ, f), "With `from`: replaces this field in each of its effects that has it.")
		}
	}
	if t == reflect.TypeFor[sheet.Power]() { // an item's only power may go by the item's name
		record.Required = nil
	}
	if t == effectType {
		record.AllOf = effectNeeds()
	}
	return record
}

// effectNeeds says which fields each kind of effect can't do without.
func effectNeeds() (needs []*schema) {
	for i, word := range sheet.DoNote.Words() {
		fields := slices.DeleteFunc(slices.Clone(effectFields[sheet.EffectKind(i)]), func(f string) bool { return strings.HasSuffix(f, "?") })
		if len(fields) > 0 {
			needs = append(needs, &schema{
				If:   &schema{Properties: map[string]*schema{"do": oneOf([]string{word})}, Required: []string{"do"}},
				Then: &schema{Required: fields},
			})
		}
	}
	return needs
}

func (s schemer) extra(name string) (value *schema, doc string) {
	file := func() *schema { return text("A file's name.") }
	switch name {
	case "use":
		return oneOrMore(file, maxFiles), "Bestiary and party files whose creatures can be named here."
	case "house_rules":
		return oneOrMore(func() *schema { return either(file(), s.record(houseRulesType)) }, maxFiles), "House rules, or the files that hold them."
	case "esoteric":
		bands := &schema{Type: "object", Properties: map[string]*schema{}, AdditionalProperties: &schema{Not: &schema{}}}
		for band, part := range esotericBands {
			f := fieldOf(tableType, part)
			bands.Properties[strings.ReplaceAll(band, "_", "-")] = s.value(f.typ, f)
		}
		return bands, "The three-band form (M28): 0-4 is minor, 5-9 major and 10+ on_death."
	}
	return text(""), "The name of one to start from. The other fields replace its own."
}

func (s schemer) value(t reflect.Type, f *field) *schema {
	switch t = pointee(t); {
	case f.words(t) != nil:
		return oneOf(f.words(t))
	case t == combatantType:
		return either(s.record(t), text("One line, such as `6 goblins`, or a file's name."))
	case t == shieldType:
		return either(s.record(t), &schema{Type: "boolean"})
	case t == triggerType:
		name := text("The name of a ready trigger.")
		name.Examples = oneOf(readyNames()).Enum
		return either(s.record(t), name)
	case t == reflect.TypeFor[sheet.Test]():
		test := text("A test, perhaps after `not` or `other`: one of these, a condition, a damage type, a resource or a chance.")
		test.Examples = oneOf(slices.Concat(sheet.TestWords[sheet.IfBloodied:], []string{"other distracted", "not prone", "2 in 6"})).Enum
		return test
	case t == numberType:
		return either(s.value(reflect.TypeFor[int](), f), &schema{Type: "string", Pattern: `[dD\[]|^\+\d+$`}, placeholder())
	case t == templateType:
		return either(&schema{Types: []string{"string", "integer"}}, placeholder())
	case shorthands[t] == "from":
		return either(s.record(t), text("The name of a wound that the book has."))
	case shorthands[t] != "":
		short := fieldOf(t, shorthands[t])
		return either(s.record(t), s.value(short.typ, short))
	case isRecord(t), t == optionsType:
		return s.record(t)
	}
	switch t.Kind() {
	case reflect.Slice:
		most := f.most()
		if t.Elem() == combatantType && f.name != "creatures" {
			most = sheet.MaxCombatants
		}
		return oneOrMore(func() *schema { return s.value(t.Elem(), f) }, most)
	case reflect.Map:
		return &schema{Type: "object", PropertyNames: s.value(t.Key(), f), AdditionalProperties: s.value(t.Elem(), f)}
	case reflect.Struct: // dice or a modifier
		return &schema{Types: []string{"string", "integer"}}
	case reflect.Int:
		return &schema{Type: "integer", Minimum: new(float64(f.span().low)), Maximum: new(float64(f.span().high))}
	case reflect.Bool:
		return &schema{Type: "boolean"}
	}
	word := text("")
	if f.name == "type" {
		word.Examples = oneOf(sheet.UsualTypes).Enum
	}
	return word
}
