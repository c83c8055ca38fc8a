package dice

import (
	"math"
	"slices"
)

type kind uint8

const (
	numberKind  kind = iota // value
	poolKind                // the best or worst keep of count dice
	sumKind                 // parts added up, plus value
	productKind             // parts multiplied, times value
)

// A node is part of an expression's tree. Building trees only with add and
// multiply keeps them canonical: numbers are folded into value, no sum holds a
// sum and no product a product, and dice stay in the order written.
type node struct {
	kind  kind
	value int
	parts []*node

	count, sides, keep int
	lowest             bool
}

func number(value int) *node { return &node{kind: numberKind, value: value} }

func pool(count, sides int) *node {
	return &node{kind: poolKind, count: count, sides: sides, keep: count}
}

// drops reports whether a pool leaves some of its dice out of the total.
func (n *node) drops() bool { return n.keep < n.count }

func add(a, b *node) *node {
	aParts, aValue := a.operands(sumKind, 0)
	bParts, bValue := b.operands(sumKind, 0)
	return join(sumKind, slices.Concat(aParts, bParts), aValue+bValue, 0)
}

func multiply(a, b *node) *node {
	aParts, aValue := a.operands(productKind, 1)
	bParts, bValue := b.operands(productKind, 1)
	return join(productKind, slices.Concat(aParts, bParts), aValue*bValue, 1)
}

func negate(n *node) *node { return multiply(n, number(-1)) }

// operands returns what n brings to a sum or product with the given identity.
func (n *node) operands(of kind, identity int) (parts []*node, value int) {
	if n.kind == of || n.kind == numberKind {
		return n.parts, n.value
	}
	return []*node{n}, identity
}

func join(k kind, parts []*node, value, identity int) *node {
	switch {
	case len(parts) == 0:
		return number(value)
	case len(parts) == 1 && value == identity:
		return parts[0]
	}
	return &node{kind: k, parts: parts, value: value}
}

// mapPools returns a tree in which f has replaced each pool.
func (n *node) mapPools(f func(pool node) *node) *node {
	if n.kind == poolKind {
		return f(*n)
	}
	combine := add
	if n.kind == productKind {
		combine = multiply
	}
	mapped := number(n.value)
	for _, part := range n.parts {
		mapped = combine(mapped, part.mapPools(f))
	}
	return mapped
}

func (n *node) doubled() *node {
	return n.mapPools(func(p node) *node {
		if p.drops() {
			return add(&p, &p)
		}
		return pool(2*p.count, p.sides)
	})
}

// reach bounds the size of every value met while totalling n, in any order.
func (n *node) reach() float64 {
	if n.kind == poolKind {
		return float64(n.keep) * float64(n.sides)
	}
	reach := math.Abs(float64(n.value))
	for _, part := range n.parts {
		if n.kind == productKind {
			reach = max(reach, 1) * part.reach()
		} else {
			reach += part.reach()
		}
	}
	return reach
}

// bounds returns the lowest and highest totals.
func (n *node) bounds() (low, high int) {
	if n.kind == poolKind {
		return n.keep, n.keep * n.sides
	}
	low, high = n.value, n.value
	for _, part := range n.parts {
		l, h := part.bounds()
		if n.kind == productKind {
			low, high = min(low*l, low*h, high*l, high*h), max(low*l, low*h, high*l, high*h)
		} else {
			low, high = low+l, high+h
		}
	}
	return low, high
}

// mean relies on the parts being independent: no die is counted twice.
func (n *node) mean() float64 {
	if n.kind == poolKind {
		return n.poolMean()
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

// poolMean adds up, for each face, how many kept dice are expected to reach it.
func (n *node) poolMean() float64 {
	if !n.drops() {
		return float64(n.count) * float64(n.sides+1) / 2
	}
	mean := 0.0
	chances := make([]float64, n.count+1)
	for faces := 1; faces <= n.sides; faces++ {
		binomial(chances, faces, n.sides)
		for reaching, p := range chances {
			mean += p * float64(min(reaching, n.keep))
		}
	}
	if n.lowest {
		return float64(n.keep*(n.sides+1)) - mean
	}
	return mean
}

// binomial sets p[k] to the chance that exactly k of len(p)-1 dice show one of
// a given number of faces. It works outwards from the likeliest k, so that only
// negligible chances underflow.
func binomial(p []float64, faces, sides int) {
	dice := len(p) - 1
	likeliest := min((dice+1)*faces/sides, dice)
	hit, miss := float64(faces), float64(sides-faces)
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
