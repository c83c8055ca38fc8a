package encounter

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"fray/dice"
	"fray/internal/sheet"
)

// CutChange splits +=2 or -=2 into a sign and the rest. The sign of any other value is 0.
func CutChange(value string) (sign int, rest string) {
	value = strings.TrimSpace(value)
	for prefix, sign := range map[string]int{"+=": +1, "-=": -1, "−=": -1} {
		if rest, found := strings.CutPrefix(value, prefix); found {
			return sign, strings.TrimSpace(rest)
		}
	}
	return 0, value
}

// SignedError is the refusal of a value such as +4, which could be a new value or a rise.
func SignedError(value string) error {
	return fmt.Errorf("`%s` could be a new value or a rise; write `+=%s` to add it, or `%[2]s` to set it", value, strings.TrimPrefix(value, "+"))
}

// newValue reads the value for a field that holds old.
func (r *reader) newValue(old reflect.Value, f *field, value string) *node {
	sign, rest := CutChange(value)
	t := pointee(old.Type())
	isSum := t.Kind() == reflect.Int || t == diceType || t == numberType || t == templateType
	isNumber := isSum || shorthands[t] == "hp"
	isModifier := r.game.Abilities.Signed && slices.Contains(sheet.STR.Words(), f.name)
	switch {
	case !r.typed, strings.HasPrefix(f.id, "Encounter.") && t.Kind() == reflect.String:
	case sign == 0 && isNumber && !isModifier && strings.HasPrefix(rest, "+"):
		r.fail(place{}, "`%s`: %v", f.name, SignedError(rest))
	case sign == 0:
	case t.Kind() == reflect.Slice:
		return r.changedList(old, f, sign, rest)
	case isSum && (!old.IsZero() || (old.Kind() == reflect.Int || t == numberType) && f.span().low != 1):
		return r.changedNumber(reflect.Indirect(old), f, sign, rest, isModifier)
	default:
		r.fail(place{}, "`%s` has no number or list to add to or take from; give its whole value", f.name)
		return &node{kind: scalar, unread: true}
	}
	return r.valueNode(value, old.Type())
}

func (r *reader) changedNumber(old reflect.Value, f *field, sign int, amount string, signed bool) *node {
	if _, err := dice.Parse(amount); err != nil || strings.ContainsAny(amount, "+-") {
		r.fail(place{}, "`%s`: %s is no amount to add or take away", f.name, quote(amount))
		return &node{kind: scalar, unread: true}
	}
	sum := fmt.Sprintf("%v%c%s", old.Interface(), "- +"[sign+1], amount)
	if expr, err := dice.Parse(sum); err == nil {
		if n, fixed := expr.Constant(); fixed && signed {
			sum = fmt.Sprintf("%+d", n)
		} else if fixed {
			sum = strconv.Itoa(n)
		}
	}
	return &node{kind: scalar, text: sum}
}

// changedList returns a list with some entries added to its end, or with the first of each name taken out.
func (r *reader) changedList(old reflect.Value, f *field, sign int, entries string) *node {
	whole := r.parse("", []byte(r.inline(old, f)))
	if whole == nil {
		return &node{kind: scalar, unread: true}
	}
	change := r.valueNode(entries, old.Type())
	if change.unread {
		return change
	}
	if change.kind == scalar && !f.isProse() {
		for word := range strings.SplitSeq(change.text, ",") {
			change.items, change.kind = append(change.items, change.beside(scalar, strings.TrimSpace(word))), list
		}
	}
	if sign > 0 {
		whole.items = append(whole.items, change.asList()...)
		return whole
	}
	for _, gone := range change.asList() {
		known := names(whole.items, entryName)
		if name := entryName(gone); r.refer(&name, "entry of `"+f.name+"`", known, place{}) {
			i := slices.Index(known, name)
			whole.items = slices.Delete(whole.items, i, i+1)
		}
	}
	return whole
}

func entryName(n *node) string {
	if name := cmp.Or(n.get("name"), n.get("key")); name != nil {
		return name.text
	}
	return n.text
}

// inline writes a value on one line, as a file would have it.
func (r *reader) inline(v reflect.Value, f *field) string {
	n := writer{r}.value(v, f)
	n.Style = yaml.FlowStyle
	text, _ := yaml.Dump(n, yaml.WithLineWidth(-1)) // the writer makes only nodes that can be written
	return strings.TrimSpace(string(text))
}

// FieldText writes what a sheet has at a path that EditField has just changed.
func FieldText(c sheet.Combatant, rules sheet.Rules, path string) string {
	r, v := newReader(rules, nil), reflect.ValueOf(c)
	var f *field
	for key := range strings.SplitSeq(path, ".") {
		if v = reflect.Indirect(v); v.Kind() == reflect.Slice {
			v = v.Index(max(r.entryNamed(v, f, key), 0))
		} else if counts, ok := v.Interface().(map[string]int); ok {
			known := slices.Sorted(maps.Keys(counts))
			return strconv.Itoa(counts[known[max(indexFold(known, key), 0)]])
		} else if f = r.fieldNamed(v.Type(), fieldName(key)); f != nil && f.setting != nil {
			return f.setting.In(c.Own).String()
		} else if f != nil {
			v = v.FieldByIndex(f.index)
		}
	}
	return r.inline(v, f)
}

// FieldName spells a field or an option as the format does.
func FieldName(text string) string { return fieldName(text) }

// CheckTag tidies a tag, and reports every problem with it.
func CheckTag(t *sheet.Tag, rules sheet.Rules) error {
	r := newReader(rules, nil)
	tidy(r, t, place{})
	r.checkTag(t, place{})
	return r.err()
}

// IdleFocuses has a sentence for each combatant whose focus can have no effect, since it names no opponent of theirs.
func IdleFocuses(e *sheet.Encounter) (idle []string) {
	cast := castOf(e)
	for _, side := range sides {
		for _, c := range e.Listed(side) {
			if focus := c.Tactics.Focus; focus == "" {
				continue
			} else if side == sheet.Bystanders {
				idle = append(idle, fmt.Sprintf("%s is a bystander, and goes for nobody, so its `focus` does nothing", c.Name))
			} else if other, found := newReader(e.Rules, e.Book).checkLabel(&focus, cast, place{}); found && other != side^1 &&
				!slices.Contains(cast.sides[strings.ToLower(focus)], side^1) {
				idle = append(idle, fmt.Sprintf("%s is no opponent of %s, whose `focus` therefore does nothing", focus, c.Name))
			}
		}
	}
	return idle
}
