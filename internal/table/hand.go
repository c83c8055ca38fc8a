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
	// asked is set if a person is to give the faces.
	asked bool
	rolled
}

// rolled is what has been entered for a hand: its first faces, or a total that was called out.
type rolled struct {
	Faces []int
	Total *int
	Shift sheet.Modifier
	// Typed and Rolled say where its faces came from. The first releases stored neither.
	Typed, Rolled bool
}

// source says where the faces came from, if that is known.
func (r *rolled) source() string {
	return voice.Joined(" and ", voice.When(r.Typed, "typed"), voice.When(r.Rolled, "rolled"))
}

func (h *hand) twice() bool { return (h.edge | h.Shift.Edge).Twice() }

// rolls lists the hand's rolls, in the order in which engine.Source makes them.
func (h *hand) rolls() (rolls []*dice.Expr) {
	if h.dice != nil {
		if rolls = append(rolls, h.dice); h.twice() {
			rolls = append(rolls, h.dice)
		}
	}
	if h.extra != nil {
		rolls = append(rolls, h.extra)
	}
	return rolls
}

// sides lists the hand's dice, with those that its faces so far have called for by exploding or being rerolled.
func (h *hand) sides() (sides []int) {
	for _, d := range h.rolls() {
		sides = append(sides, d.DiceAfter(h.Faces[min(len(sides), len(h.Faces)):])...)
	}
	return sides
}

// oneMore says why the die that is due was not among the hand's first, if it wasn't.
func (h *hand) oneMore() string {
	if h.Total != nil {
		return ""
	}
	faces := h.Faces
	for _, d := range h.rolls() {
		if own := len(d.DiceAfter(faces)); own <= len(faces) {
			faces = faces[own:]
			continue
		}
		return map[dice.Cause]string{dice.Reroll: "reroll", dice.Explosion: "explosion"}[d.NextCause(faces)]
	}
	return ""
}

func (h *hand) explodes() bool { return slices.ContainsFunc(h.rolls(), (*dice.Expr).Explodes) }

// canTotal reports whether some roll of the hand comes to a total.
func (h *hand) canTotal(total int) bool {
	if low, high := h.span(); total < low || total > high || h.dice == nil {
		return low <= total && total <= high
	}
	total -= h.added()
	if h.extra == nil {
		return h.dice.CanTotal(total)
	}
	for face := h.dice.Min(); face <= h.dice.Max(); face++ { // only a d20 has an extra
		if h.extra.CanTotal(total - face) {
			return true
		}
	}
	return false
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
	if h.missing() == 0 {
		return
	}
	at := 0
	h.Rolled = true
	for _, d := range h.rolls() {
		h.Faces = append(h.Faces[:at:at], d.RollFaces(rand, h.Faces[at:])...)
		at += len(d.DiceAfter(h.Faces[at:]))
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
		n := len(d.DiceAfter(faces))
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
