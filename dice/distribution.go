package dice

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// Outcome is a total and the chance of rolling it.
type Outcome struct {
	Value int     `json:"value"`
	P     float64 `json:"p"`
}

// Distribution is the chance of every total of an expression.
type Distribution struct{ outcomes []Outcome }

// Distribution works out the chance of every total, exactly but for float64
// rounding. It refuses an expression that needs more than 500 million steps of
// arithmetic or a million outcomes; 1000d20 and 100d100kh50 are within that.
func (e Expr) Distribution() (Distribution, error) {
	root := e.root()
	if work, _ := root.cost(); work > maxWork {
		return Distribution{}, fmt.Errorf("%.60s is too large for exact odds (the budget is %d million steps and %d outcomes); use fewer or smaller dice",
			e, maxWork/1_000_000, maxOutcomes)
	}
	return Distribution{root.outcomes()}, nil
}

// Outcomes returns every total that can be rolled, in rising order. A chance
// too small for a float64 is 0. The caller may change the slice.
func (d Distribution) Outcomes() []Outcome { return slices.Clone(d.outcomes) }

// Mean returns the expected total.
func (d Distribution) Mean() float64 {
	if len(d.outcomes) == 0 {
		return 0
	}
	// Measuring from the middle keeps a large bonus from costing precision.
	middle, offset := d.outcomes[len(d.outcomes)/2].Value, 0.0
	for _, o := range d.outcomes {
		offset += float64(o.Value-middle) * o.P
	}
	return float64(middle) + offset
}

// StdDev returns the standard deviation of the total.
func (d Distribution) StdDev() float64 {
	mean, variance := d.Mean(), 0.0
	for _, o := range d.outcomes {
		gap := float64(o.Value) - mean
		variance += gap * gap * o.P
	}
	return math.Sqrt(variance)
}

// AtLeast returns the chance of a total of n or more.
func (d Distribution) AtLeast(n int) float64 {
	from, _ := slices.BinarySearchFunc(d.outcomes, n, func(o Outcome, n int) int { return cmp.Compare(o.Value, n) })
	if from == 0 && len(d.outcomes) > 0 {
		return 1
	}
	p := 0.0
	for _, o := range slices.Backward(d.outcomes[from:]) {
		p += o.P
	}
	return min(p, 1)
}
