package dice

import (
	"fmt"
	"strconv"
	"strings"
)

func (n *node) String() string {
	return style{plus: "+", minus: "-", times: "*", over: "/", rolls: notation}.format(n)
}

// notation writes a pool or a group.
func notation(n *node) (text string, compound bool) {
	if n.kind == groupKind {
		var parts []string
		for _, part := range n.parts {
			parts = append(parts, part.String())
		}
		return "{" + strings.Join(parts, ",") + "}" + n.keepNotation(), false
	}
	text = "d" + strconv.Itoa(n.sides)
	if n.count > 1 {
		text = strconv.Itoa(n.count) + text
	}
	if n.reroll.given() {
		text += "r" + n.reroll.notation(n.sides, "")
	}
	if n.explosions > 0 {
		if text += "!"; n.drops() {
			text += "!"
		}
	}
	if n.success.given() {
		text += "cs" + n.success.notation(n.sides, "=")
	}
	return text + n.keepNotation(), false
}

func (n *node) keepNotation() string {
	switch from, to := n.keptRanks(); {
	case !n.drops():
		return ""
	case from == 0:
		return "kl" + strconv.Itoa(n.keep)
	case to == n.count:
		return "kh" + strconv.Itoa(n.keep)
	default:
		return fmt.Sprintf("dh%ddl%d", n.count-to, from)
	}
}

// A style is a way of writing a tree: as notation, or as rolled arithmetic.
type style struct {
	plus, minus, times, over, beforeLabel string
	// rolls is called for each pool or group in order. A compound text needs
	// parentheses to be multiplied, divided or subtracted.
	rolls func(*node) (text string, compound bool)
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

// term writes one part of a sum, without its sign.
func (s style) term(n *node) string {
	switch n.kind {
	case poolKind, groupKind:
		text, _ := s.rolls(n)
		return text
	case quotientKind:
		return s.factor(n.parts[0]) + s.over + strconv.Itoa(n.value)
	case labelKind:
		if n.parts[0].kind == labelKind {
			return "(" + s.term(n.parts[0]) + ")" + s.beforeLabel + "[" + n.label + "]"
		}
		return s.factor(n.parts[0]) + s.beforeLabel + "[" + n.label + "]"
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

// factor writes anything, in parentheses if it needs them.
func (s style) factor(n *node) string {
	switch {
	case n.kind == labelKind, n.kind == numberKind && n.value >= 0:
		return s.format(n)
	case n.kind != poolKind && n.kind != groupKind:
		return "(" + s.format(n) + ")"
	}
	text, compound := s.rolls(n)
	if compound {
		return "(" + text + ")"
	}
	return text
}
