package lab

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/encounter"
)

// maxCandidates is the most settings that one tuning searches.
const maxCandidates = 20_000

// A candidate is a setting of a tuning's axes.
type candidate struct {
	changes []Setting
	// axes is how many it changes, and size the sum of how far each is turned, from 0 to 1.
	axes int
	size float64
}

// candidatesOf lists every way to set some axes or leave them as written: those that change the fewest first, and then
// those that turn them least. The very first is nil.
func candidatesOf(axes []Axis, subjects []Subject) (settings [][]Setting, err error) {
	if len(axes) == 0 {
		return nil, errors.New("say what may change, as in major_below=-4..0 or take_it_damage")
	}
	all := []candidate{{}}
	for _, axis := range axes {
		turns := turnsOf(axis, subjects)
		if len(all)*(len(turns)+1) > maxCandidates {
			return nil, fmt.Errorf("that makes over %d settings, which is the limit; give fewer values, or ranges with a step", maxCandidates)
		}
		before := all
		for _, turn := range turns {
			for _, c := range before {
				all = append(all, candidate{slices.Concat(c.changes, turn.changes), c.axes + 1, c.size + turn.size})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Or(a.axes-b.axes, cmp.Compare(a.size, b.size)) })
	for _, c := range all {
		settings = append(settings, c.changes)
	}
	return settings, nil
}

// turnsOf lists the values of an axis that change something. The size of one is its distance from what is written,
// as a share of the furthest value's. Where there is no telling that, as for a word, it is 1.
func turnsOf(axis Axis, subjects []Subject) (turns []candidate) {
	written := map[string]string{}
	if axis.Sets != nil {
		written[axis.Path] = "0" // a label that is a number says how large its change is
	}
	isWritten := func(s Setting) bool {
		if _, known := written[s.Path]; !known {
			written[s.Path] = sharedValue(subjects, s.Path)
		}
		return axis.Sets == nil && (s.Value == AsWritten || encounter.FieldName(string(s.Value)) == encounter.FieldName(written[s.Path]) && s.Value != "")
	}
	furthest := 0.0
	for i := range axis.Values {
		if changes := slices.DeleteFunc(axis.named(i), isWritten); len(spelledOut([]Axis{axis}, changes)) > 0 {
			size := distance(written[changes[0].Path], string(changes[0].Value))
			if turns = append(turns, candidate{changes: changes, size: size}); size > furthest {
				furthest = size
			}
		}
	}
	for i := range turns {
		if turns[i].size /= furthest; math.IsNaN(turns[i].size) {
			turns[i].size = 1
		}
	}
	return turns
}

func sharedValue(subjects []Subject, path string) string {
	value := encounter.ValueAt(subjects[0].Encounter, path)
	if slices.ContainsFunc(subjects[1:], func(s Subject) bool { return encounter.ValueAt(s.Encounter, path) != value }) {
		return ""
	}
	return value
}

// distance is the gap between two numbers or the means of two dice, and otherwise not a number.
func distance(from, to string) float64 {
	mean := func(text string) float64 {
		if expr, err := dice.Parse(strings.TrimPrefix(text, "+")); err == nil {
			return expr.Mean()
		}
		return math.NaN()
	}
	if sign, amount := encounter.CutChange(to); sign != 0 {
		return math.Abs(mean(amount))
	}
	return math.Abs(mean(to) - mean(from))
}
