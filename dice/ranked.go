package dice

import "slices"

// A batch is some independent rolls that have the same chances. A pool is one
// batch, and a group has one for each of its totals.
type batch struct {
	outcomes []Outcome
	count    int
}

func (n *node) batches() (all []batch) {
	if n.kind == poolKind {
		return []batch{{n.chances(), n.count}}
	}
	for _, part := range n.parts {
		all = append(all, batch{part.outcomes(), 1})
	}
	return all
}

// values lists what any of the rolls can come to, in rising order.
func values(batches []batch) (all []int) {
	for _, b := range batches {
		for _, o := range b.outcomes {
			all = append(all, o.Value)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// atLeast returns the chance of each outcome or a higher one, and then 0.
func atLeast(outcomes []Outcome) []float64 {
	chances := make([]float64, len(outcomes)+1)
	for i, o := range slices.Backward(outcomes) {
		chances[i] = chances[i+1] + o.P
	}
	return chances
}

// keptAmong counts the ranks from first up to last that are kept.
func (n *node) keptAmong(first, last int) int {
	from, to := n.keptRanks()
	return max(min(last, to)-max(first, from), 0)
}

// rankedOutcomes solves any pool or group that drops some of its rolls.
//
// It goes up through the values, and settles how many rolls show each, so the
// rolls are met in the order of their ranks. A state is how many of each batch
// are settled, as the digits of one number, and holds the kept total so far.
func (n *node) rankedOutcomes() []Outcome {
	batches, size := n.batches(), 1
	strides, above, next := make([]int, len(batches)), make([][]float64, len(batches)), make([]int, len(batches))
	for i, b := range batches {
		strides[i], above[i], size = size, atLeast(b.outcomes), size*(b.count+1)
	}
	states, settled := make([][]Outcome, size), make([]int, size)
	for state := range settled {
		for i, b := range batches {
			settled[state] += state / strides[i] % (b.count + 1)
		}
	}
	states[0] = []Outcome{{0, 1}}
	chances := make([]float64, n.count+1)
	for _, value := range values(batches) {
		for i, b := range batches {
			if next[i] == len(b.outcomes) || b.outcomes[next[i]].Value != value {
				continue
			}
			hit, miss := b.outcomes[next[i]].P, above[i][next[i]+1]
			next[i]++
			for state, totals := range slices.Backward(states) {
				left := b.count - state/strides[i]%(b.count+1)
				if left == 0 || totals == nil {
					continue
				}
				binomial(chances[:left+1], hit, miss)
				states[state] = nil
				for showing := range left + 1 {
					if showing == left || next[i] < len(b.outcomes) {
						to, kept := state+showing*strides[i], n.keptAmong(settled[state], settled[state]+showing)
						states[to] = merge(states[to], totals, kept*value, chances[showing])
					}
				}
			}
		}
	}
	return states[size-1]
}

// merge returns a's outcomes with b's, which are shifted and weighted first.
func merge(a, b []Outcome, shift int, weight float64) []Outcome {
	merged := make([]Outcome, 0, max(len(a), len(b))+1)
	for _, o := range b {
		o = Outcome{o.Value + shift, o.P * weight}
		for ; len(a) > 0 && a[0].Value < o.Value; a = a[1:] {
			merged = append(merged, a[0])
		}
		if len(a) > 0 && a[0].Value == o.Value {
			o.P, a = o.P+a[0].P, a[1:]
		}
		merged = append(merged, o)
	}
	return append(merged, a...)
}

// rankedMean adds up, for each value, how many kept rolls are expected to reach it.
func (n *node) rankedMean() float64 {
	batches := n.batches()
	above, next := make([][]float64, len(batches)), make([]int, len(batches))
	for i, b := range batches {
		above[i] = atLeast(b.outcomes)
	}
	all, reaching := values(batches), make([]float64, n.count+1)
	mean := float64(all[0]) * float64(n.keep)
	for v, value := range all[1:] {
		clear(reaching)
		reaching[0] = 1
		for i, b := range batches {
			for next[i] < len(b.outcomes) && b.outcomes[next[i]].Value < value {
				next[i]++
			}
			p := min(above[i][next[i]], 1)
			if n.kind == poolKind {
				binomial(reaching, p, 1-p)
				break
			}
			for k := i + 1; k > 0; k-- {
				reaching[k] = reaching[k]*(1-p) + reaching[k-1]*p
			}
			reaching[0] *= 1 - p
		}
		for k, p := range reaching {
			mean += p * float64(n.keptAmong(n.count-k, n.count)) * float64(value-all[v])
		}
	}
	return mean
}
