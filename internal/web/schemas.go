package web

import (
	"path"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"fray/dice"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/table"
	"fray/internal/voice"
)

// describeTypes gives a schema to each type whose JSON isn't what its Go form suggests.
func describeTypes(r huma.Registry) {
	describeAs[dice.Expr, diceSchema](r)
	describeAs[dice.Template, templateSchema](r)
	describeAs[sheet.Number, templateSchema](r)
	describeAs[sheet.Test, testSchema](r)
	describeAs[sheet.Change, changeSchema](r)
	describeAs[sheet.Value, valueSchema](r)
	describeAs[voice.Healing, healingSchema](r)
	r.RegisterTypeAlias(reflect.TypeFor[table.Pace](), reflect.TypeFor[string]())
	describeAs[sheet.Rules, wordSchema[gameName]](r)

	describeAs[sheet.Side, wordSchema[sheet.Side]](r)
	describeAs[sheet.Ability, wordSchema[sheet.Ability]](r)
	describeAs[sheet.Moment, wordSchema[sheet.Moment]](r)
	describeAs[sheet.Recipient, wordSchema[sheet.Recipient]](r)
	describeAs[sheet.Period, wordSchema[sheet.Period]](r)

	describeAs[sheet.EffectKind, anyCaseSchema[sheet.EffectKind]](r)
	describeAs[sheet.Part, anyCaseSchema[sheet.Part]](r)
	describeAs[sheet.Range, anyCaseSchema[sheet.Range]](r)
	describeAs[sheet.WeaponKind, anyCaseSchema[sheet.WeaponKind]](r)
	describeAs[sheet.Defeat, anyCaseSchema[sheet.Defeat]](r)
	describeAs[sheet.TagEnd, anyCaseSchema[sheet.TagEnd]](r)
	describeAs[sheet.Bot, anyCaseSchema[sheet.Bot]](r)
	describeAs[sheet.Targeting, anyCaseSchema[sheet.Targeting]](r)
	describeAs[sheet.Defending, anyCaseSchema[sheet.Defending]](r)
	describeAs[sheet.Need, anyCaseSchema[sheet.Need]](r)
	describeAs[sheet.Trait, anyCaseSchema[sheet.Trait]](r)
	describeAs[sheet.ConditionEnd, anyCaseSchema[sheet.ConditionEnd]](r)
}

// describeAs covers a list of T too, which for an enumeration would pass for bytes.
func describeAs[T any, S huma.SchemaProvider](r huma.Registry) {
	r.RegisterTypeAlias(reflect.TypeFor[T](), reflect.TypeFor[S]())
	r.RegisterTypeAlias(reflect.TypeFor[[]T](), reflect.TypeFor[[]S]())
}

// schemaName tells apart the few types that share a name.
func schemaName(t reflect.Type, hint string) string {
	name := huma.DefaultSchemaNamer(t, hint)
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if pkg := path.Base(t.PkgPath()); name == "Option" && pkg == "voice" {
		return "Choice"
	} else if name == "Spec" && pkg == "voice" {
		return "Command"
	}
	return name
}

type diceSchema struct{}

func (diceSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{OneOf: []*huma.Schema{{Type: huma.TypeInteger}, {Type: huma.TypeString, Description: "Dice, such as 2d6+1."}}}
}

type templateSchema struct{}

func (templateSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{OneOf: []*huma.Schema{{Type: huma.TypeInteger}, {Type: huma.TypeString, Description: "Dice, such as 2d6+1. In a magic power they may use [sum] and [dice]."}}}
}

type testSchema struct{}

func (testSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeString, Examples: []any{"bloodied", "other prone", "not ranged", "2 in 6", "2 ki"}}
}

type changeSchema struct{}

func (changeSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeString, Examples: []any{"+2", "-d4", "adv"}}
}

type healingSchema struct{}

func (healingSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{OneOf: []*huma.Schema{{Type: huma.TypeInteger}, {Type: huma.TypeString, Description: "Dice, such as 2d6+1, or full."}}}
}

type valueSchema struct{}

func (valueSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{OneOf: []*huma.Schema{{Type: huma.TypeInteger}, {Type: huma.TypeString}}}
}

// gameName stands for sheet.Rules, which doesn't know the list of games.
type gameName struct{}

func (gameName) Words() []string { return rules.Names() }

type wordSchema[E interface{ Words() []string }] struct{}

func (wordSchema[E]) Schema(huma.Registry) *huma.Schema {
	var e E
	s := &huma.Schema{Type: huma.TypeString}
	for _, word := range e.Words() {
		s.Enum = append(s.Enum, word)
	}
	return s
}

// anyCaseSchema lists an enumeration's words without insisting on them, since requests may spell them in capitals.
type anyCaseSchema[E interface{ Words() []string }] struct{}

func (anyCaseSchema[E]) Schema(huma.Registry) *huma.Schema {
	var e E
	return &huma.Schema{Type: huma.TypeString, Extensions: map[string]any{"x-extensible-enum": e.Words()}}
}
