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
	"strconv"
	"strings"
	"unicode"

	"fray/internal/encounter"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// MaxRows is the most variants that one sweep or balance tries.
const MaxRows = 1000

// Axis is something to vary: a path of [encounter.Set], and the values to give it.
type Axis struct {
	Path   string  `json:"path"`
	Values []Value `json:"values"`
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
// Commas inside brackets belong to their value.
func ParseAxis(text string) (Axis, error) {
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
	for _, item := range splitList(list) {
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

func splitList(list string) (items []string) {
	depth, start := 0, 0
	for i, r := range list {
		switch {
		case strings.ContainsRune("[{(", r):
			depth++
		case strings.ContainsRune("]})", r):
			depth--
		case r == ',' && depth == 0:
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

// orEveryWord gives an axis with no values all those of its path, if that is `rules` or an option that takes a word.
func (a Axis) orEveryWord(e *sheet.Encounter) Axis {
	if len(a.Values) > 0 {
		return a
	}
	var words []string
	if strings.EqualFold(a.Path, "rules") {
		words = rules.Names()
	}
	for _, option := range encounter.AcceptedOptions(e.Options, e.Rules) {
		if strings.EqualFold(a.Path, option.Key) {
			words = option.Values
		}
	}
	for _, word := range words {
		a.Values = append(a.Values, Value(word))
	}
	return a
}

func vary(files encounter.Files, e *sheet.Encounter, path string, value Value) (*sheet.Encounter, error) {
	varied, err := encounter.SetFrom(files, e, path, string(value))
	if err != nil {
		return nil, fmt.Errorf("%s=%s: %w", path, value, err)
	}
	return varied, nil
}
