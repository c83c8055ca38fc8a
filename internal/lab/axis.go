// Package lab asks "what if" of the simulator: what does the harm, what a change is worth,
// which value balances a fight, and what a day of fights costs.
//
// Each question is a function of a context, an encounter and settings. As with [sim.Run], the answer doesn't
// depend on the number of workers, and if the context ends it holds what was gathered and is marked Interrupted.
package lab

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fray/internal/encounter"
	"fray/internal/sheet"
)

// MaxRows is the most variants that one sweep or balance tries.
const MaxRows = 1000

// EncounterPath is the axis of a sweep of several encounters. Its values are their names.
const EncounterPath = "encounter"

// AsWritten is the value that leaves a path alone.
const AsWritten Value = "as written"

// Axis is something to vary: a path of [encounter.Set], and the values to give it.
type Axis struct {
	Path   string  `json:"path"`
	Values []Value `json:"values"`
	// With are paths that move together with this one. Each has as many values.
	With []Axis `json:"with,omitempty"`
	// Sets, if there are any, are what each value stands for. The path is then only a heading.
	Sets [][]Setting `json:"sets,omitempty"`
	// Text is what ParseAxis read it from.
	Text string `json:"-"`
}

// Paths lists the axis and those that move with it.
func (a Axis) Paths() []Axis { return append([]Axis{a}, a.With...) }

// named are the ith value of each of its paths.
func (a Axis) named(i int) (values []Setting) {
	for _, each := range a.Paths() {
		values = append(values, Setting{each.Path, each.Values[i]})
	}
	return values
}

// spelledOut returns the changes that some values of some axes stand for.
func spelledOut(axes []Axis, values []Setting) (settings []Setting) {
	for _, value := range values {
		if a := slices.IndexFunc(axes, func(a Axis) bool { return a.Sets != nil && a.Path == value.Path }); a >= 0 {
			settings = append(settings, axes[a].Sets[slices.Index(axes[a].Values, value.Value)]...)
		} else {
			settings = append(settings, value)
		}
	}
	return settings
}

// Value is a setting as it was typed. In JSON, a whole number or a truth value is not quoted.
type Value string

// Number returns the value as a whole number, if it is one.
func (v Value) Number() (int, bool) {
	n, err := strconv.Atoi(string(v))
	return n, err == nil
}

// MarshalJSON implements [json.Marshaler].
func (v Value) MarshalJSON() ([]byte, error) {
	if n, ok := v.Number(); ok {
		return json.Marshal(n)
	}
	if v == "true" || v == "false" {
		return []byte(v), nil
	}
	return json.Marshal(string(v))
}

func number(n int) Value { return Value(strconv.Itoa(n)) }

var rangePattern = regexp.MustCompile(`^(-?\d{1,7}) *\.\. *(-?\d{1,7})(?: *: *(\d{1,7}))?$`)

// ParseAxis reads PATH or PATH=V1,V2…, in which a value may be a range: 1..8, or 10..50:5 with a step.
// Commas inside brackets belong to their value. Several of these with & between them move together.
func ParseAxis(text string) (Axis, error) {
	var parts []string
	for _, part := range splitList(text, '&') {
		if last := len(parts) - 1; last >= 0 && (!strings.Contains(parts[last], "=") || !strings.Contains(part, "=")) {
			parts[last] += "&" + part // it is in a name
		} else {
			parts = append(parts, part)
		}
	}
	axis, err := parsePath(parts[0])
	for _, part := range parts[1:] {
		if err != nil {
			break
		}
		var other Axis
		if other, err = parsePath(part); err == nil && len(other.Values) != len(axis.Values) {
			err = fmt.Errorf("%s has %d values and %s has %d; paths that move together need as many each", axis.Path, len(axis.Values), other.Path, len(other.Values))
		}
		axis.With = append(axis.With, other)
	}
	axis.Text = strings.TrimSpace(text)
	return axis, err
}

func parsePath(text string) (Axis, error) {
	path, list, listed := strings.Cut(text, "=")
	axis := Axis{Path: strings.TrimSpace(path)}
	switch {
	case axis.Path == "":
		return axis, errors.New("say what to vary, as in Goblin.count=2..8 or armor_window=round,hit")
	case strings.ContainsFunc(text, unicode.IsControl):
		return axis, errors.New("write the path and its values on one line, with commas between the values")
	case !listed:
		return axis, nil
	}
	for _, item := range splitList(list, ',') {
		values, err := expand(strings.TrimSpace(item))
		if err != nil {
			return axis, err
		}
		if axis.Values = append(axis.Values, values...); len(axis.Values) > MaxRows {
			return axis, fmt.Errorf("there are too many values: the limit is %d; a range can take a step, as in 10..500:10", MaxRows)
		}
	}
	if len(axis.Values) == 0 {
		return axis, errors.New("there are no values after the =")
	}
	return axis, nil
}

// splitList cuts a text at each separator that is outside brackets.
func splitList(list string, separator rune) (items []string) {
	depth, start := 0, 0
	for i, r := range list {
		switch {
		case strings.ContainsRune("[{(", r):
			depth++
		case strings.ContainsRune("]})", r):
			depth--
		case r == separator && depth == 0:
			items, start = append(items, list[start:i]), i+1
		}
	}
	return append(items, list[start:])
}

// expand returns the values that one item of a list stands for, stopping just past MaxRows.
func expand(item string) (values []Value, err error) {
	parts := rangePattern.FindStringSubmatch(item)
	switch {
	case item == "":
		return nil, nil
	case encounter.FieldName(item) == encounter.FieldName(string(AsWritten)):
		return []Value{AsWritten}, nil
	case parts == nil:
		return []Value{Value(item)}, nil
	}
	from, _ := strconv.Atoi(parts[1])
	to, _ := strconv.Atoi(parts[2])
	step := 1
	if parts[3] != "" {
		step, _ = strconv.Atoi(parts[3])
	}
	if to < from || step == 0 {
		return nil, fmt.Errorf("the range %s must rise, as in 1..8 or 10..50:5", item)
	}
	for n := from; n <= to && len(values) <= MaxRows; n += step {
		values = append(values, number(n))
	}
	return values, nil
}

// orEveryWord gives an axis with no values all those of its path, if that takes one of a few words.
func (a Axis) orEveryWord(e *sheet.Encounter) Axis {
	if len(a.Values) > 0 {
		return a
	}
	var words []string
	for _, dial := range encounter.Dials(e) {
		if encounter.FieldName(a.Path) == encounter.FieldName(dial.Path) {
			words = dial.Choices
		}
	}
	for _, option := range encounter.AcceptedOptions(e.Options, e.Rules) {
		if encounter.FieldName(a.Path) == option.Key {
			words = option.Values
		}
	}
	for _, word := range words {
		a.Values = append(a.Values, Value(word))
	}
	return a
}

// completed checks some axes, and fills in the values of those that have none.
func completed(axes []Axis, e *sheet.Encounter) (full []Axis, err error) {
	seen := map[string]bool{}
	for _, axis := range axes {
		if axis = axis.orEveryWord(e); len(axis.Values) == 0 {
			return nil, fmt.Errorf("%s needs values to try, as in %[1]s=1,2,3 or %[1]s=1..8", axis.Path)
		}
		for _, each := range axis.Paths() {
			key := encounter.FieldName(each.Path)
			if seen[key] {
				return nil, fmt.Errorf("%s is varied twice; list all its values at once", each.Path)
			}
			seen[key] = true
		}
		full = append(full, axis)
	}
	return full, nil
}
