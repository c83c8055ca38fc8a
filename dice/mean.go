package dice

// mean relies on the parts being independent: no die is counted twice.
func (n *node) mean() float64 {
	switch {
	case n.kind == labelKind:
		return n.parts[0].mean()
	case n.kind == quotientKind:
		return Distribution{outcomes: n.outcomes()}.Mean()
	case n.drops():
		return n.rankedMean()
	case n.kind == poolKind && n.plain():
		return float64(n.count) * float64(n.sides+1) / 2
	case n.kind == poolKind:
		each := 0.0
		for _, o := range n.chances() {
			each += float64(o.Value) * o.P
		}
		return float64(n.count) * each
	}
	mean := float64(n.value)
	for _, part := range n.parts {
		if n.kind == productKind {
			mean *= part.mean()
		} else {
			mean += part.mean()
		}
	}
	return mean
}

// meanCost bounds the steps that mean takes. A quotient and a group need the
// exact odds of what is in them.
func (n *node) meanCost() (work float64) {
	switch {
	case n.kind == quotientKind:
		work, _ = n.cost()
		return work
	case n.kind == poolKind && n.drops():
		return float64(n.sides) * float64(n.explosions+1) * float64(n.count+1)
	case n.kind == poolKind && !n.plain():
		return float64(n.sides) * float64(n.explosions+1)
	}
	for _, part := range n.parts {
		if n.kind == groupKind {
			partWork, size := part.cost()
			work += partWork + size*float64(n.count*n.count+outcomeWork)
		} else {
			work += part.meanCost()
		}
	}
	return work
}

// binomial sets p[k] to the chance that exactly k of len(p)-1 rolls hit, where
// each has the odds of hit to miss. It works outwards from the likeliest k, so
// that only negligible chances underflow.
func binomial(p []float64, hit, miss float64) {
	dice := len(p) - 1
	if miss == 0 {
		clear(p)
		p[dice] = 1
		return
	}
	likeliest := min(int(float64(dice+1)*hit/(hit+miss)), dice)
	p[likeliest] = 1
	sum := 1.0
	for k := likeliest; k < dice; k++ {
		p[k+1] = p[k] * (float64(dice-k) * hit / (float64(k+1) * miss))
		sum += p[k+1]
	}
	for k := likeliest; k > 0; k-- {
		p[k-1] = p[k] * (float64(k) * miss / (float64(dice-k+1) * hit))
		sum += p[k-1]
	}
	for k := range p {
		p[k] /= sum
	}
}
