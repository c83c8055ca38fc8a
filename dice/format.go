package dice

import (
	"slices"
	"strconv"
	"strings"
)

// Explain returns the arithmetic behind [Expr.Total], without the total:
// "3 + 5 + 2" for 2d6+2, and "6 + 4 + 5 (dropped 1)" for 4d6kh3. Given faces
// that Total refuses, it returns the notation instead.
func (e Expr) Explain(faces []int) string {
	if e.checkFaces(faces) != nil {
		return e.String()
	}
	showFaces := func(p *node) (string, bool) {
		rolled := faces[:p.count]
		faces = faces[p.count:]
		return p.explainPool(rolled), p.count > 1
	}
	return style{plus: " + ", minus: " - ", times: " × ", pool: showFaces}.format(e.root())
}

func (n *node) explainPool(faces []int) string {
	from, to := n.keptRanks()
	counting := map[int]int{}
	for _, face := range slices.Sorted(slices.Values(faces))[from:to] {
		counting[face]++
	}
	var kept, dropped []string
	for _, face := range faces {
		if counting[face] > 0 {
			counting[face]--
			kept = append(kept, strconv.Itoa(face))
		} else {
			dropped = append(dropped, strconv.Itoa(face))
		}
	}
	text := strings.Join(kept, " + ")
	if len(dropped) > 0 {
		text += " (dropped " + strings.Join(dropped, ", ") + ")"
	}
	return text
}

func (n *node) String() string {
	return style{plus: "+", minus: "-", times: "*", pool: poolNotation}.format(n)
}

func poolNotation(p *node) (text string, compound bool) {
	text = "d" + strconv.Itoa(p.sides)
	if p.count > 1 {
		text = strconv.Itoa(p.count) + text
	}
	switch {
	case p.drops() && p.lowest:
		text += "kl" + strconv.Itoa(p.keep)
	case p.drops():
		text += "kh" + strconv.Itoa(p.keep)
	}
	return text, false
}

// A style is a way of writing a tree: as notation, or as rolled arithmetic.
type style struct {
	plus, minus, times string
	// pool is called for each pool in order. A compound text needs parentheses
	// to be multiplied or subtracted.
	pool func(*node) (text string, compound bool)
}

func (s style) format(n *node) string {
	if n.kind == numberKind {
		return strconv.Itoa(n.value)
	}
	terms, bonus := n.operands(sumKind, 0)
	var b strings.Builder
	sign := func(negative bool) {
		switch first := b.Len() == 0; {
		case negative && first:
			b.WriteString("-")
		case negative:
			b.WriteString(s.minus)
		case !first:
			b.WriteString(s.plus)
		}
	}
	for _, term := range terms {
		sign(term.value < 0)
		b.WriteString(s.term(term))
	}
	if bonus != 0 {
		sign(bonus < 0)
		b.WriteString(strconv.Itoa(max(bonus, -bonus)))
	}
	return b.String()
}

// term writes a pool or a product, without its sign.
func (s style) term(n *node) string {
	if n.kind == poolKind {
		text, _ := s.pool(n)
		return text
	}
	var factors []string
	for _, part := range n.parts {
		factors = append(factors, s.factor(part))
	}
	if scale := max(n.value, -n.value); scale != 1 {
		factors = append(factors, strconv.Itoa(scale))
	}
	return strings.Join(factors, s.times)
}

// factor writes a pool or a sum, in parentheses if it needs them.
func (s style) factor(n *node) string {
	if n.kind == sumKind {
		return "(" + s.format(n) + ")"
	}
	text, compound := s.pool(n)
	if compound {
		return "(" + text + ")"
	}
	return text
}
