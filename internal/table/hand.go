package table

import (
	"fmt"
	"slices"
	"strconv"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// hand is the dice that one person holds: dice (twice with an edge), then extra, plus bonus. A DC has no dice.
type hand struct {
	owner engine.ID
	name  string // in place of the owner's
	dice  *dice.Expr
	edge  sheet.Edge
	extra *dice.Expr
	bonus int
	terms string // the bonus, in words
	// under is set where low is good: the better die is the lower, and a modifier goes to what it must not exceed.
	under bool
	rolled
}

// rolled is what has been entered for a hand: its first faces, or a total that was called out.
type rolled struct {
	Faces []int
	Total *int
	Shift sheet.Modifier
}

func (h *hand) twice() bool { return (h.edge | h.Shift.Edge).Twice() }

// sides lists the hand's dice, in the order in which engine.Source rolls them.
func (h *hand) sides() (sides []int) {
	if h.dice != nil {
		sides = h.dice.Dice()
	}
	if h.twice() {
		sides = slices.Concat(sides, sides)
	}
	if h.extra != nil {
		sides = append(sides, h.extra.Dice()...)
	}
	return sides
}

func (h *hand) missing() int {
	if h.Total != nil {
		return 0
	}
	return len(h.sides()) - len(h.Faces)
}

// added is what the hand adds to its dice.
func (h *hand) added() int { return (h.bonus + h.Shift.Bonus) * engine.Bit(!h.under) }

func (h *hand) allTerms() string { return h.terms + voice.Term(h.Shift.Bonus, "given") }

// span is the lowest and the highest total.
func (h *hand) span() (low, high int) {
	low, high = h.added(), h.added()
	for _, d := range []*dice.Expr{h.dice, h.extra} {
		if d != nil {
			low, high = low+d.Min(), high+d.Max()
		}
	}
	return low, high
}

// holds reports whether what was entered could have come from these dice.
func (h *hand) holds() bool {
	if low, high := h.span(); h.Total != nil {
		return low <= *h.Total && *h.Total <= high
	}
	sides := h.sides()
	for i, face := range h.Faces {
		if i >= len(sides) || face < 1 || face > sides[i] {
			return false
		}
	}
	return true
}

func (h *hand) roll(rand *dice.Rand) {
	if h.missing() > 0 {
		for _, sides := range h.sides()[len(h.Faces):] {
			h.Faces = append(h.Faces, rand.Die(sides))
		}
	}
}

// read returns the total of a hand that is complete, and its arithmetic.
func (h *hand) read() (total int, sum string) {
	if h.Total != nil {
		return *h.Total, strconv.Itoa(*h.Total) + " as called"
	}
	total = h.added()
	if h.dice == nil {
		return total, strconv.Itoa(total)
	}
	faces := h.Faces
	next := func(d *dice.Expr) (int, string) {
		const mostShown = 40
		n := len(d.Dice())
		own := faces[:n]
		value, _ := d.Total(own) // holds has checked the faces
		if faces = faces[n:]; n > mostShown {
			return value, strconv.Itoa(value)
		}
		return value, d.Explain(own)
	}
	kept, sum := next(h.dice)
	if edge := h.edge | h.Shift.Edge; edge.Twice() {
		other, otherSum := next(h.dice)
		if h.under {
			kept = edge.Reversed().Keep(kept, other)
		} else {
			kept = edge.Keep(kept, other)
		}
		sum = fmt.Sprintf("%d [%s of %s and %s]", kept, map[sheet.Edge]string{sheet.Advantage: "better", sheet.Disadvantage: "worse"}[edge], sum, otherSum)
	}
	rest := voice.When(!h.under, h.allTerms())
	if total += kept; h.extra != nil {
		value, _ := next(h.extra)
		total, rest = total+value, fmt.Sprintf(" + %d (%s)", value, h.extra)+rest
	}
	if rest == "" && (h.twice() || sum == strconv.Itoa(total)) {
		return total, sum
	}
	return total, fmt.Sprintf("%s%s = %d", sum, rest, total)
}
