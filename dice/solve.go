package dice

import (
	"maps"
	"math"
	"slices"
)

// The budget of Expr.Distribution. A step is about one multiplication.
const (
	maxWork     = 500_000_000
	maxOutcomes = 1_000_000

	dieWork     = 4   // steps to carry one chance past one die
	pairWork    = 3   // steps to combine two outcomes in a slice
	sparseWork  = 300 // and in a map
	outcomeWork = 20  // steps to store an outcome
	mergeWork   = 8   // steps to carry one outcome through a merge
)

// cost bounds the steps that outcomes takes and the length of its result, so
// that a refusal comes before any work. Too many outcomes cost infinite work.
func (n *node) cost() (work, size float64) {
	switch n.kind {
	case labelKind:
		return n.parts[0].cost()
	case quotientKind:
		low, high := n.bounds()
		work, size = n.parts[0].cost()
		size = min(size, float64(high-low+1))
	case groupKind:
		work, size = n.groupCost()
	case poolKind:
		work, size = n.poolCost()
	default:
		size = 1
		soFar := number(n.value)
		for _, part := range n.parts {
			partWork, partSize := part.cost()
			soFar = &node{kind: n.kind, value: n.value, parts: n.parts[:len(soFar.parts)+1]}
			low, high := soFar.bounds()
			pairs, span := size*partSize, float64(high-low+1)
			size = min(pairs, span)
			work += partWork + size*outcomeWork
			if fitsSlice(span, pairs) {
				work += pairs*pairWork + span
			} else {
				work += pairs * sparseWork
			}
			if size > maxOutcomes {
				break
			}
		}
	}
	if size > maxOutcomes {
		return math.Inf(1), size
	}
	return work + size*outcomeWork, size
}

func (n *node) poolCost() (work, size float64) {
	low, high := n.limits()
	count, worths, keep := float64(n.count), float64(high-low+1), float64(n.keep)
	size = keep*(worths-1) + 1
	faces := float64(n.sides * (n.explosions + 1))
	switch {
	case n.plain() && !n.drops():
		return count * size * dieWork / 2, size
	case n.plain() && n.keepsAnEnd():
		return worths * keep * (count*dieWork + size*dieWork/4), size
	case n.drops():
		return faces + worths*count*(count+3)/2*(size*mergeWork/2+outcomeWork), size
	}
	return faces + count*size*(worths*pairWork+outcomeWork)/2, size
}

func (n *node) groupCost() (work, size float64) {
	low, high := n.bounds()
	values, ways, least, most := 0.0, 1.0, math.MaxInt, math.MinInt
	for _, part := range n.parts {
		partWork, partSize := part.cost()
		l, h := part.bounds()
		work, values, ways, least, most = work+partWork, values+partSize, ways*(partSize+1), min(least, l), max(most, h)
	}
	size = min(ways, math.Pow(values, float64(n.keep)))
	carried := min(size, float64(n.keep)*(float64(most)-float64(least))+1)
	return work + values*math.Exp2(float64(n.count))*(carried*mergeWork/2+outcomeWork), min(size, float64(high-low+1))
}

// keepsAnEnd reports whether what is kept is the highest or the lowest, and not the middle.
func (n *node) keepsAnEnd() bool { return n.skip == 0 || n.skip+n.keep == n.count }

// fitsSlice reports whether totals over a span are gathered in a slice, rather
// than a map.
func fitsSlice(span, pairs float64) bool { return span <= min(4*maxOutcomes, pairs*sparseWork) }

func (n *node) outcomes() []Outcome {
	switch {
	case n.kind == labelKind:
		return n.parts[0].outcomes()
	case n.kind == quotientKind:
		return divideOutcomes(n.parts[0].outcomes(), n.value)
	case n.kind == poolKind && n.plain() && n.keepsAnEnd():
		return n.poolOutcomes()
	case n.drops():
		return n.rankedOutcomes()
	case n.kind == poolKind:
		one := n.chances()
		outcomes := one
		for range n.count - 1 {
			outcomes = combine(sumKind, outcomes, one)
		}
		return outcomes
	}
	outcomes := []Outcome{{n.value, 1}}
	for _, part := range n.parts {
		outcomes = combine(n.kind, outcomes, part.outcomes())
	}
	return outcomes
}

func divideOutcomes(outcomes []Outcome, by int) (divided []Outcome) {
	for _, o := range outcomes {
		value := floorDiv(o.Value, by)
		if len(divided) == 0 || divided[len(divided)-1].Value != value {
			divided = append(divided, Outcome{Value: value})
		}
		divided[len(divided)-1].P += o.P
	}
	return divided
}

func (k kind) apply(a, b int) int {
	if k == productKind {
		return a * b
	}
	return a + b
}

// combine returns the sum or product of two independent rolls.
func combine(k kind, a, b []Outcome) []Outcome {
	var corners []int
	for _, x := range []Outcome{a[0], a[len(a)-1]} {
		corners = append(corners, k.apply(x.Value, b[0].Value), k.apply(x.Value, b[len(b)-1].Value))
	}
	low := slices.Min(corners)
	span := slices.Max(corners) - low + 1
	if !fitsSlice(float64(span), float64(len(a))*float64(len(b))) {
		return combineSparse(k, a, b)
	}
	chances, possible := make([]float64, span), make([]bool, span)
	for _, x := range a {
		for _, y := range b {
			i := k.apply(x.Value, y.Value) - low
			chances[i] += x.P * y.P
			possible[i] = true
		}
	}
	return listed(chances, possible, low)
}

// listed returns the possible totals, counted from low. A chance of 0 may only have underflowed.
func listed(chances []float64, possible []bool, low int) (outcomes []Outcome) {
	for i, p := range chances {
		if possible[i] {
			outcomes = append(outcomes, Outcome{low + i, p})
		}
	}
	return outcomes
}

func combineSparse(k kind, a, b []Outcome) []Outcome {
	chances := map[int]float64{}
	for _, x := range a {
		for _, y := range b {
			chances[k.apply(x.Value, y.Value)] += x.P * y.P
		}
	}
	outcomes := make([]Outcome, 0, len(chances))
	for _, value := range slices.Sorted(maps.Keys(chances)) {
		outcomes = append(outcomes, Outcome{value, chances[value]})
	}
	return outcomes
}

func (n *node) poolOutcomes() []Outcome {
	chances := []float64{1}
	if n.drops() {
		chances = keepHighest(n.count, n.sides, n.keep)
	} else {
		for range n.count {
			chances = addDie(chances, n.sides)
		}
	}
	if n.drops() && n.skip == 0 { // the same dice with their faces numbered backwards
		slices.Reverse(chances)
	}
	outcomes := make([]Outcome, len(chances))
	for i, p := range chances {
		outcomes[i] = Outcome{n.keep + i, p}
	}
	return outcomes
}

// addDie spreads each chance over the next sides places. A running window would
// have to subtract, which ruins the tiny chances in the tail. So the input is
// cut into blocks as long as the window, and each window is the end of one
// block plus the start of the next.
func addDie(chances []float64, sides int) []float64 {
	spread := make([]float64, len(chances)+sides-1)
	for start := 0; start < len(chances); start += sides {
		block := chances[start:min(start+sides, len(chances))]
		head, tail := 0.0, 0.0
		for i := range sides {
			if i < len(block) {
				head += block[i]
			}
			spread[start+i] += head / float64(sides)
		}
		for i := len(block) - 1; i > 0; i-- {
			tail += block[i]
			spread[start+i+sides-1] += tail / float64(sides)
		}
	}
	return spread
}

// keepHighest returns the chances of the totals from keep upwards.
//
// It splits the rolls by the face of the lowest kept die, and by how many dice
// are above it. Those are plain dice over the faces that remain, and the other
// kept dice all show that face.
func keepHighest(count, sides, keep int) []float64 {
	chances := make([]float64, keep*(sides-1)+1)
	higher, equal := make([]float64, count+1), make([]float64, count+1)
	for face := 1; face <= sides; face++ {
		binomial(higher, float64(sides-face), float64(face))
		excess := []float64{1} // of the higher dice over face+1 each
		for above := range keep {
			if above > 0 {
				if face == sides {
					break
				}
				excess = addDie(excess, sides-face)
			}
			rest := equal[:count-above+1]
			binomial(rest, 1, float64(face-1))
			enough := 0.0
			for _, p := range rest[keep-above:] {
				enough += p
			}
			weight, lowest := higher[above]*enough, keep*(face-1)+above
			for i, p := range excess {
				chances[lowest+i] += weight * p
			}
		}
	}
	return chances
}
