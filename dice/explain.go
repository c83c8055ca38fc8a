package dice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Explain returns the arithmetic behind [Expr.Total], without the total:
// "3 + 5 + 2" for 2d6+2, and "6 + 4 + 5 (dropped 1)" for 4d6kh3. Given faces
// that Total refuses, it returns the notation instead.
func (e Expr) Explain(faces []int) string {
	if _, err := e.Total(faces); err != nil {
		return e.String()
	}
	x := explainer{faces}
	return x.style().format(e.root())
}

// An explainer writes pools and groups with the faces that are left.
type explainer struct{ faces []int }

func (x *explainer) style() style {
	return style{plus: " + ", minus: " - ", times: " × ", over: " / ", beforeLabel: " ", rolls: x.rolls}
}

func (x *explainer) rolls(n *node) (text string, compound bool) {
	if n.kind == poolKind {
		return x.pool(n)
	}
	var totals []int
	var texts []string
	for _, part := range n.parts {
		totals = append(totals, part.total(&thrower{record: &record{faces: x.faces}}))
		texts = append(texts, x.style().factor(part))
	}
	kept, dropped := n.partKept(totals, texts)
	return strings.Join(kept, " + ") + aside("dropped", dropped), true
}

func (x *explainer) pool(n *node) (text string, compound bool) {
	rec := &record{faces: x.faces}
	worths := n.throw(&thrower{record: rec}, make([]int, n.count), make([]int, n.count))
	byDie := make([][]string, n.count)
	for i, place := range rec.places {
		byDie[place] = append(byDie[place], strconv.Itoa(x.faces[i]))
	}
	var texts, rerolled []string
	for place, faces := range byDie {
		if n.reroll.has(x.faces[place]) {
			rerolled, faces = append(rerolled, faces[0]), faces[1:]
		}
		switch {
		case n.success.given():
			texts = append(texts, strings.Join(faces, "!, "))
		case n.drops() && len(faces) > 1:
			texts = append(texts, "("+strings.Join(faces, "! + ")+")")
		default:
			texts = append(texts, strings.Join(faces, "! + "))
		}
	}
	x.faces = x.faces[len(rec.places):]
	if n.success.given() {
		return fmt.Sprintf("%d (of %s)%s", n.sumKept(worths), strings.Join(texts, ", "), aside("rerolled", rerolled)), false
	}
	kept, dropped := n.partKept(worths, texts)
	return strings.Join(kept, " + ") + aside("rerolled", rerolled) + aside("dropped", dropped), len(rec.places) > 1
}

// partKept parts the texts of a pool's or a group's values, leaving them in order.
func (n *node) partKept(values []int, texts []string) (kept, dropped []string) {
	from, to := n.keptRanks()
	counting := map[int]int{}
	for _, value := range slices.Sorted(slices.Values(values))[from:to] {
		counting[value]++
	}
	for i, value := range values {
		if counting[value]--; counting[value] >= 0 {
			kept = append(kept, texts[i])
		} else {
			dropped = append(dropped, texts[i])
		}
	}
	return kept, dropped
}

func aside(what string, texts []string) string {
	if len(texts) == 0 {
		return ""
	}
	return " (" + what + " " + strings.Join(texts, ", ") + ")"
}
