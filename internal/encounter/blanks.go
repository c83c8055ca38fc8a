package encounter

import (
	"reflect"
	"slices"
	"strings"

	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// Blank describes one field of a sheet, so that a front end can build a form without knowing the rules.
type Blank struct {
	Name     string   `json:"name"`
	Kind     string   `json:"kind" enum:"text,number,dice,flag,choice,record,counts,trigger,test,effect,creature" doc:"counts is a map of names to numbers. A trigger, a test and an effect are built from the menus, and a creature is a sheet."`
	List     bool     `json:"list,omitempty" doc:"It takes any number of such values."`
	Required bool     `json:"required,omitempty"`
	Example  string   `json:"example,omitempty"`
	Doc      string   `json:"doc,omitempty"`
	Choices  []string `json:"choices,omitempty" doc:"The values of a choice, the names that counts may have, the moments that triggers here can have, or the kinds of effect that can go here and within. Effects with none take those of the list around them."`
	Fields   []Blank  `json:"fields,omitempty" doc:"Those of a record."`

	OrDice  bool              `json:"or_dice,omitempty" doc:"Dice may take the number's place."`
	Default string            `json:"default,omitempty" doc:"The choice that leaving it out makes."`
	Labels  map[string]string `json:"labels,omitempty" doc:"Words for a menu, by choice."`
	Only    *Only             `json:"only,omitempty"`
}

// Only says that a field is read only while another of its record has one of some values.
type Only struct {
	Field  string   `json:"field"`
	Values []string `json:"values"`
}

// Blanks lists the fields of a combatant that are in force under a mix.
func Blanks(mix game.Mix) []Blank { return blanksOf(combatantType, mix) }

// CarriedBlanks lists the fields of the harm that a sheet can carry under a game, whichever parts gave it.
func CarriedBlanks(g *game.Game) (blanks []Blank) {
	for _, harm := range rules.Harm.Parts {
		for _, b := range blanksOf(reflect.TypeFor[sheet.Current](), game.Mix{Game: g, Turns: g.Turns, Harm: harm}) {
			if !slices.ContainsFunc(blanks, func(other Blank) bool { return other.Name == b.Name }) {
				blanks = append(blanks, b)
			}
		}
	}
	return blanks
}

// OutsetBlanks lists the fields of an encounter that say how the sides meet, such as the distance between them.
func OutsetBlanks(mix game.Mix) []Blank {
	return slices.DeleteFunc(blanksOf(encounterType, mix), func(b Blank) bool { return b.Name != "surprise" && b.Name != "distance" })
}

func blanksOf(record reflect.Type, mix game.Mix) (blanks []Blank) {
	for _, f := range fieldsUnder(record, mix.Game) {
		b, t := Blank{Name: f.name, Doc: f.doc, Kind: "text"}, pointee(f.typ)
		b.Example, b.Required = required[f.id]
		if record == combatantType && slices.Contains(sheet.STR.Words(), f.name) {
			name, _, _ := strings.Cut(f.doc, ":")
			b.Doc = strings.TrimSuffix(name, ".") + ": " + mix.Game.Abilities.Describe() + "."
		}
		if b.List = t.Kind() == reflect.Slice; b.List {
			t = t.Elem()
		}
		switch b.Choices = f.words(t); {
		case f.need != nil && !mix.Has(f.need) || t == optionsType || f.name == "house":
			continue
		case b.Choices != nil:
			if b.Kind = "choice"; f.typ == t && f.setting == nil && f.id != "Weapon.range" { // a spell's range is not the first
				b.Default = b.Choices[0]
			}
		case nestedKinds[t] != "":
			b.Kind = nestedKinds[t]
		case isRecord(t):
			b.Kind, b.Fields = "record", blanksOf(t, mix)
		case t == diceType, t == templateType:
			b.Kind = "dice"
		case t == numberType:
			b.Kind, b.OrDice = "number", true
		case t.Kind() == reflect.Map:
			b.Kind, b.Choices = "counts", wordsOf(t.Key())
		case t.Kind() == reflect.Int:
			b.Kind = "number"
		case t.Kind() == reflect.Bool:
			b.Kind = "flag"
		}
		if b.narrow(f.id, mix); b.Only == nil || len(b.Only.Values) > 0 {
			blanks = append(blanks, b)
		}
	}
	return blanks
}
