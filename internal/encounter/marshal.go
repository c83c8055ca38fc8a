package encounter

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"fray/dice"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// Marshal writes an encounter as one file that needs no other, with its house rules inside and defaults left out.
func Marshal(e *sheet.Encounter) ([]byte, error) {
	w := writerFor(e.Rules)
	root := w.record(reflect.ValueOf(*e))
	if e.Book != nil {
		if house := w.record(reflect.ValueOf(houseOf(e.Book))); len(house.Content) > 0 {
			root.Content = append(root.Content, word("house_rules"), house)
		}
	}
	return dump(root)
}

// MarshalCombatants writes a bestiary or party file.
func MarshalCombatants(rules sheet.Rules, combatants []sheet.Combatant) ([]byte, error) {
	return dump(writerFor(rules).record(reflect.ValueOf(roster{Rules: rules, Combatants: combatants})))
}

// MarshalCombatant writes one combatant, as ParseCombatant reads it.
func MarshalCombatant(rules sheet.Rules, c sheet.Combatant) ([]byte, error) {
	return dump(writerFor(rules).record(reflect.ValueOf(c)))
}

// TriggerLine writes a trigger on one line, as an entry of `triggers`.
func TriggerLine(t sheet.Trigger, rules sheet.Rules) string {
	return writerFor(rules).inline(reflect.ValueOf(t), &field{name: "triggers"})
}

func dump(root *yaml.Node) ([]byte, error) {
	root.Style = 0
	return yaml.Dump(root, yaml.WithIndent(2), yaml.WithCompactSeqIndent(false), yaml.WithLineWidth(-1))
}

// A writer borrows a reader's knowledge of the defaults.
type writer struct{ *reader }

func writerFor(name sheet.Rules) writer { return writer{&reader{game: rules.Of(name)}} }

func word(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

func (w writer) record(v reflect.Value) *yaml.Node {
	n := &yaml.Node{Kind: yaml.MappingNode}
	for _, f := range fieldsOf(v.Type()) {
		if value := v.FieldByIndex(f.index); w.isWorthWriting(v, &f) {
			written := w.value(value, &f)
			if w.game.Abilities.Signed && v.Type() == combatantType && slices.Contains(sheet.STR.Words(), f.name) && value.Interface().(sheet.Number).N >= lowestScore {
				written.Value = "+" + written.Value
			}
			n.Content = append(n.Content, word(f.name), written)
		}
	}
	if c, ok := v.Interface().(sheet.Combatant); ok {
		n.Content = append(n.Content, w.settings(c.Own, w.game.Own)...)
	}
	if v.Type() != combatantType && v.Type() != tableType && fitsOnALine(n) {
		n.Style = yaml.FlowStyle
	}
	return n
}

func (w writer) isWorthWriting(record reflect.Value, f *field) bool {
	value := record.FieldByIndex(f.index)
	switch f.id {
	case "Encounter.rules", "roster.rules", "Effect.do", "Trigger.when":
		return true
	case "Effect.ability", "Effect.part":
		return slices.Contains(effectFields[record.Interface().(sheet.Effect).Do], f.name)
	case "Tag.save":
		return record.Interface().(sheet.Tag).Ends == sheet.UntilSave
	case "Power.targets":
		return value.Interface().(sheet.Number).String() != "1" && !value.IsZero()
	case "Wound.weight":
		return value.Int() > 1
	case "Weapon.range":
		return !value.IsZero() && record.Interface().(sheet.Weapon).Kind == sheet.Mundane
	case "Shield.die":
		return !value.IsZero() && (w.game.ShieldDie.IsZero() || value.Interface().(dice.Expr).String() != w.game.ShieldDie.String())
	case "WoundTable.house", "Condition.house", "Stunt.house", "Trigger.house":
		return false
	}
	if kind := value.Kind(); kind == reflect.Slice || kind == reflect.Map {
		return value.Len() > 0
	}
	return !w.isDefault(record, f)
}

func (w writer) value(v reflect.Value, f *field) *yaml.Node {
	switch v = reflect.Indirect(v); {
	case isRecord(v.Type()):
		n := w.record(v)
		if v.Type() == shieldType && len(n.Content) == 0 {
			return word("true")
		}
		if v.Type() != woundType && len(n.Content) == 2 && n.Content[0].Value == shorthands[v.Type()] && f.name != "tag" {
			return n.Content[1]
		}
		return n
	case v.Kind() == reflect.Slice:
		n := &yaml.Node{Kind: yaml.SequenceNode}
		for _, item := range v.Seq2() {
			n.Content = append(n.Content, w.value(item, f))
		}
		if (!isRecord(v.Type().Elem()) || f.name == "items") && !f.isProse() && fitsOnALine(n) {
			n.Style = yaml.FlowStyle
		}
		return n
	case v.Type() == optionsType:
		n := &yaml.Node{Kind: yaml.MappingNode, Content: w.settings(v.Interface().(sheet.Settings), rules.AcceptedOptions(w.game))}
		if fitsOnALine(n) {
			n.Style = yaml.FlowStyle
		}
		return n
	case v.Kind() == reflect.Map:
		n := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		for _, key := range keys {
			n.Content = append(n.Content, w.value(key, f), w.value(v.MapIndex(key), f))
		}
		return n
	case v.Kind() == reflect.String:
		n := new(yaml.Node)
		n.SetString(v.String())
		return n
	case v.Kind() == reflect.Int:
		return word(strconv.FormatInt(v.Int(), 10))
	}
	return word(fmt.Sprint(v.Interface()))
}

func fitsOnALine(n *yaml.Node) bool {
	const width = 110
	return lengthOf(n, width) < width
}

// lengthOf is about how long a node is in flow style. A line break counts as a whole line.
func lengthOf(n *yaml.Node, line int) int {
	length := len(n.Value) + 2 + line*strings.Count(n.Value, "\n")
	for _, child := range n.Content {
		length += lengthOf(child, line)
	}
	return length
}
