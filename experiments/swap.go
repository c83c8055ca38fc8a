package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"fray/internal/report"
	"fray/internal/sim"
)

// A measure reads one figure from a cell, with half the width of its 95% interval. Chances are in points.
type measure func(*cell) (value, margin float64)

var measures = map[string]measure{
	"rounds":  func(c *cell) (float64, float64) { return c.Rounds.Mean.Mean, c.Rounds.Margin() },
	"attacks": func(c *cell) (float64, float64) { return c.Attacks.Mean, c.Attacks.Margin() },
	"idle":    func(c *cell) (float64, float64) { return c.idle().Mean * 100, c.idle().Margin() * 100 },
	"win":     func(c *cell) (float64, float64) { return inPoints(c.Outcomes.Party) },
	"death":   func(c *cell) (float64, float64) { return inPoints(c.AnyDead) },
}

func inPoints(c sim.Chance) (value, margin float64) { return c.P * 100, c.Margin() * 100 }

func measureNamed(name string) (measure, error) {
	if m := measures[name]; m != nil {
		return m, nil
	}
	return nil, fmt.Errorf("there is no measure %q", name)
}

// Margin is the widest margin of a measure in any cell, rounded up.
func (g *grid) Margin(name string) (Amount, error) {
	read, err := measureNamed(name)
	if err != nil {
		return 0, err
	}
	widest := 0.0
	for _, c := range g.cells {
		_, margin := read(c)
		widest = max(widest, margin)
	}
	return Amount(math.Ceil(widest*10) / 10), nil
}

// A swap holds pairs of cells, before and after one part of the rules is changed for another.
type swap []pair

type pair struct{ before, after *cell }

// Swap pairs the cells of a row whose columns differ in one part. A column's name lists its parts, with commas.
// Each of only is a row to look at, in place of all rows, or else a part that the columns must have.
func (g *grid) Swap(from, to string, only ...string) (pairs swap, err error) {
	var rows, wanted []string
	for _, name := range only {
		if slices.Contains(g.rows, name) {
			rows = append(rows, name)
		} else {
			wanted = append(wanted, name)
		}
	}
	if rows == nil {
		rows = g.rows
	}
	for _, column := range g.columns {
		parts := strings.Split(column, ", ")
		at := slices.Index(parts, from)
		if at < 0 || slices.ContainsFunc(wanted, func(part string) bool { return !slices.Contains(parts, part) }) {
			continue
		}
		parts[at] = to
		for _, row := range rows {
			after, err := g.At(row, strings.Join(parts, ", "))
			if err != nil {
				return nil, err
			}
			pairs = append(pairs, pair{g.cells[[2]string{row, column}], after})
		}
	}
	if pairs == nil {
		return nil, fmt.Errorf("no cell has %q and %q", from, only)
	}
	return pairs, nil
}

// A Span is the least and the most that a swap did to a measure.
type Span struct {
	Least, Most float64
	word        func(float64) string
}

func (s Span) String() string { return "between " + s.word(s.Least) + " and " + s.word(s.Most) }

// Adds is what the swap adds to a measure.
func (s swap) Adds(name string) (Span, error) {
	return s.span(name, func(before, after float64) float64 { return after - before }, func(n float64) string { return report.Signed(n, 0) })
}

// Times is what the swap multiplies a measure by.
func (s swap) Times(name string) (Span, error) {
	return s.span(name, func(before, after float64) float64 { return after / before }, func(n float64) string { return Amount(n).String() })
}

func (s swap) span(name string, change func(before, after float64) float64, word func(float64) string) (Span, error) {
	read, err := measureNamed(name)
	if err != nil {
		return Span{}, err
	}
	var changes []float64
	for _, p := range s {
		before, _ := read(p.before)
		after, _ := read(p.after)
		changes = append(changes, change(before, after))
	}
	return Span{slices.Min(changes), slices.Max(changes), word}, nil
}
