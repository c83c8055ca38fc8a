package voice

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// put gives a value to the field with a JSON name.
func (c *Command) put(field string, value any) error {
	data, err := json.Marshal(map[string]any{field: value})
	if err != nil {
		return err
	}
	return json.Unmarshal(data, c)
}

// given lists the JSON names of the fields that have a value, but for the command's name, and returns those values.
func (c *Command) given() (names []string, values map[string]any) {
	values = map[string]any{}
	for field, value := range reflect.ValueOf(c).Elem().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name != "name" && !value.IsZero() && (value.Kind() != reflect.Slice || value.Len() > 0) {
			names, values[name] = append(names, name), reflect.Indirect(value).Interface()
		}
	}
	return names, values
}

// checkFields refuses a command whose fields are not those that it takes, or hold what no line could.
func (s *Spec) checkFields(a *Args, c *Command) error {
	names, values := c.given()
	params := slices.Concat(s.Form, s.Also)
	var takes []string
	for _, p := range params {
		field, _, _ := strings.Cut(p.Field, ".")
		takes = append(takes, field)
	}
	for _, name := range names {
		if !slices.Contains(takes, name) {
			return fmt.Errorf("%s takes no `%s`; it takes %s", s.Name, name, List(append([]string{"name"}, takes...), "and"))
		}
		if err := checkValue(values[name]); err != nil {
			return fmt.Errorf("`%s` %w", name, err)
		}
	}
	for i, p := range params {
		switch value, other := values[takes[i]], values[p.Or]; {
		case value != nil && other != nil:
			return fmt.Errorf("give %s `%s` or `%s`, not both", s.Name, p.Field, p.Or)
		case value == nil && other == nil && !p.Optional:
			return fmt.Errorf("%s needs `%s` (%s)", s.Name, p.Field, strings.ToLower(p.Label))
		case value != nil && p.Kind == OneOf && !slices.Contains(p.Values, fmt.Sprint(value)):
			return fmt.Errorf("`%s` can't be %q; there is %s", p.Field, value, List(p.Values, "and"))
		case p.Field == "who" && p.Kind == OneCombatant && len(c.Who) > 1:
			return fmt.Errorf("%s is for one combatant at a time", s.Name)
		}
	}
	if err := a.InCast(c); err != nil {
		return err
	}
	for _, id := range c.Named() {
		if a.Core.Bodies[id].Status == engine.Removed && !s.TakesRemoved {
			return fmt.Errorf("%s has been removed", a.Name(id))
		}
	}
	return nil
}

func checkValue(value any) error {
	switch value := value.(type) {
	case string:
		if strings.ContainsFunc(value, isControl) {
			return errors.New("holds a control character")
		} else if strings.TrimSpace(value) == "" {
			return errors.New("is blank")
		}
	case int:
		if value < -sheet.MaxNumber || value > sheet.MaxNumber {
			return errors.New("can't come to more than a million")
		}
	case dice.Expr:
		return checkValue(max(value.Max(), -value.Min()))
	case Healing:
		return checkValue(value.Dice)
	case sheet.Tag:
		return checkValue(value.Name)
	case []engine.ID:
		if len(slices.Compact(slices.Sorted(slices.Values(value)))) < len(value) {
			return errors.New("names someone twice")
		}
	}
	return nil
}
