package sim

import "math"

// z95 is how many standard errors a 95% interval reaches each way.
const z95 = 1.959963984540054

// Chance is how often something happened, with its 95% Wilson interval.
type Chance struct {
	P    float64 `json:"p"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// ChanceOf estimates a chance from how often it came up in some trials, of which there is at least one.
func ChanceOf(times, trials int64) Chance {
	n, p := float64(trials), float64(times)/float64(trials)
	middle := (p + z95*z95/(2*n)) / (1 + z95*z95/n)
	reach := z95 / (1 + z95*z95/n) * math.Sqrt(p*(1-p)/n+z95*z95/(4*n*n))
	c := Chance{p, middle - reach, middle + reach}
	if times == 0 {
		c.Low = 0
	}
	if times == trials {
		c.High = 1
	}
	return c
}

// Margin is half the interval's width.
func (c Chance) Margin() float64 { return (c.High - c.Low) / 2 }

// AsMean is the chance as the average of 0s and 1s.
func (c Chance) AsMean() Mean { return Mean{c.P, c.Low, c.High} }

// Mean is an average, with its 95% interval by the normal approximation.
type Mean struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Over divides a mean and its interval by a positive number.
func (m Mean) Over(n float64) Mean { return Mean{m.Mean / n, m.Low / n, m.High / n} }

// Margin is half the interval's width.
func (m Mean) Margin() float64 { return (m.High - m.Low) / 2 }

// Sum gathers whole numbers for a Mean.
type Sum struct{ total, squares int64 }

// Add counts one value.
func (s *Sum) Add(value int) {
	s.total += int64(value)
	s.squares += int64(value) * int64(value)
}

// Merge adds another's values.
func (s *Sum) Merge(o Sum) { s.total, s.squares = s.total+o.total, s.squares+o.squares }

// Mean averages over some trials, of which there is at least one. Its interval allows, as Wilson's does,
// for a step of 1 that is too rare to have been seen, so trials that all agree never make it exact.
func (s Sum) Mean(trials int64) Mean {
	n := float64(trials)
	mean := float64(s.total) / n
	variance := max(float64(s.squares)-n*mean*mean, 0) / max(n-1, 1)
	reach := z95 * math.Sqrt(variance/n+z95*z95/(n*n))
	return Mean{mean, mean - reach, mean + reach}
}

// addCounts adds each of more to its place in counts.
func addCounts(counts, more []int64) {
	for i, n := range more {
		counts[i] += n
	}
}
