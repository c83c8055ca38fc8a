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
type Distribution struct {
	outcomes []Outcome
	tail     float64
}

// MaxTail is more than the chance that a [Distribution] of exploding dice leaves out.
const MaxTail = 1e-12

// Distribution works out the chance of every total, exactly but for float64
// rounding. It refuses an expression that needs more than 500 million steps of
// arithmetic or a million outcomes; 1000d20 and 100d100kh50 are within that.
//
// Exploding dice are followed until less than [MaxTail] is left.
func (e Expr) Distribution() (Distribution, error) {
	root := e.root().shallow()
	if work, _ := root.cost(); work > maxWork {
		return Distribution{}, fmt.Errorf("%.60s is too large for exact odds (the budget is %d million steps and %d outcomes); use fewer or smaller dice",
			e, maxWork/1_000_000, maxOutcomes)
	}
	d := Distribution{outcomes: root.outcomes()}
	const eachEnd = 0.45 * MaxTail
	if d.outcomes[len(d.outcomes)-1].Value < e.Max() {
		for ; d.tail+d.outcomes[len(d.outcomes)-1].P < eachEnd; d.outcomes = d.outcomes[:len(d.outcomes)-1] {
			d.tail += d.outcomes[len(d.outcomes)-1].P
		}
	}
	if d.outcomes[0].Value > e.Min() {
		for limit := d.tail + eachEnd; d.tail+d.outcomes[0].P < limit; d.outcomes = d.outcomes[1:] {
			d.tail += d.outcomes[0].P
		}
	}
	return d, nil
}

// CanTotal reports whether some roll comes to n: d6! never gives 6, nor d6*2 an
// odd number. Of dice too large to work out at once, it only checks that n is
// from [Expr.Min] to [Expr.Max].
func (e Expr) CanTotal(n int) bool {
	if inRange := e.Min() <= n && n <= e.Max(); !inRange || e.tree == nil {
		return inRange
	}
	for _, root := range []*node{e.root(), e.root().shallow()} {
		low, high := root.bounds()
		if work, _ := root.cost(); work <= maxWork/10 && low <= n && n <= high {
			return slices.ContainsFunc(root.outcomes(), func(o Outcome) bool { return o.Value == n })
		}
	}
	return true
}

// Tail returns the chance of the totals that are left out, which is 0 unless
// dice explode.
func (d Distribution) Tail() float64 { return d.tail }

// Outcomes returns every total that can be rolled, in rising order, but for
// the [Distribution.Tail]. A chance too small for a float64 is 0. The caller
// may change the slice.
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
