package dice

import (
	"math"
	"slices"
)

type kind uint8

const (
	numberKind   kind = iota // value
	poolKind                 // keep of count dice, after the skip lowest
	sumKind                  // parts added up, plus value
	productKind              // parts multiplied, times value
	quotientKind             // the one part divided by value, rounding down
	groupKind                // keep of the count parts, after the skip lowest
	labelKind                // the one part, with a label
)

// A node is part of an expression's tree. Building trees only with add and
// multiply keeps them canonical: numbers are folded into value, no sum holds a
// sum and no product a product, and dice stay in the order written.
type node struct {
	kind  kind
	value int
	parts []*node

	count, skip, keep int
	die
	label string
}

func number(value int) *node { return &node{kind: numberKind, value: value} }

func pool(count, sides int) *node {
	return &node{kind: poolKind, count: count, keep: count, die: die{sides: sides}}
}

// drops reports whether a pool or a group leaves some of its rolls out of the total.
func (n *node) drops() bool { return n.keep < n.count }

func (n *node) keepEnd(keep int, lowest bool) {
	if n.keep, n.skip = keep, n.count-keep; lowest {
		n.skip = 0
	}
}

// all yields every node of a tree, each after its parts.
func (n *node) all(yield func(*node) bool) { n.walk(yield) }

func (n *node) walk(yield func(*node) bool) bool {
	for _, part := range n.parts {
		if !part.walk(yield) {
			return false
		}
	}
	return yield(n)
}

func divide(n *node, by int) *node {
	switch {
	case n.kind == numberKind:
		return number(floorDiv(n.value, by))
	case by == 1:
		return n
	}
	return &node{kind: quotientKind, parts: []*node{n}, value: by}
}

// floorDiv divides by a positive number, rounding down even below zero.
func floorDiv(n, by int) int {
	if n%by < 0 {
		return n/by - 1
	}
	return n / by
}

// settled returns a group as a sum if it keeps every part, and as a number if all are numbers.
func (n *node) settled() *node {
	if !n.drops() {
		sum := number(0)
		for _, part := range n.parts {
			sum = add(sum, part)
		}
		return sum
	}
	if slices.ContainsFunc(n.parts, func(part *node) bool { return part.kind != numberKind }) {
		return n
	}
	total, _ := n.bounds()
	return number(total)
}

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
	switch n.kind {
	case poolKind:
		return f(*n)
	case quotientKind:
		return divide(n.parts[0].mapPools(f), n.value)
	case groupKind, labelKind:
		mapped := *n
		mapped.parts = nil
		for _, part := range n.parts {
			mapped.parts = append(mapped.parts, part.mapPools(f))
		}
		if n.kind == groupKind {
			return mapped.settled()
		}
		return &mapped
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
		if p.drops() || !p.plain() && 2*p.count > maxKeepDice {
			return add(&p, &p)
		}
		p.count, p.keep = 2*p.count, 2*p.count
		return &p
	})
}

// reach bounds the size of every value met while totalling n, in any order.
func (n *node) reach() float64 {
	switch n.kind {
	case poolKind:
		_, high := n.limits()
		return float64(n.keep) * float64(high)
	case quotientKind:
		return n.parts[0].reach()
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
	switch n.kind {
	case poolKind:
		low, high = n.limits()
		return n.keep * low, n.keep * high
	case quotientKind:
		low, high = n.parts[0].bounds()
		return floorDiv(low, n.value), floorDiv(high, n.value)
	case groupKind:
		var lows, highs [maxGroup]int
		for i, part := range n.parts {
			lows[i], highs[i] = part.bounds()
		}
		return n.sumKept(lows[:n.count]), n.sumKept(highs[:n.count])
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
