package dice

import (
	"fmt"
	"slices"
)

// Roll rolls the dice and returns the total. It does not allocate.
func (e *Expr) Roll(r *Rand) int {
	if e.count == 1 {
		return r.Die(int(e.sides)) + int(e.bonus)
	}
	return e.rollSeveral(r)
}

//go:noinline
func (e *Expr) rollSeveral(r *Rand) int {
	if e.tree != nil {
		return e.tree.total(&thrower{rand: r})
	}
	total := int(e.bonus)
	for range e.count {
		total += r.Die(int(e.sides))
	}
	return total
}

// Dice returns the sides of every die in the order written, which is the order
// in which [Expr.Roll] rolls them. Dice that will be dropped are included.
func (e Expr) Dice() []int { return e.root().appendDice(nil) }

func (n *node) appendDice(sides []int) []int {
	sides = slices.Grow(sides, n.count)
	for range n.count {
		sides = append(sides, n.sides)
	}
	for _, part := range n.parts {
		sides = part.appendDice(sides)
	}
	return sides
}

// Total returns the result of rolling the given faces, one for each of
// [Expr.Dice]. It fails if there are too many or too few, or if a die has no
// such face.
func (e Expr) Total(faces []int) (int, error) {
	if err := e.checkFaces(faces); err != nil {
		return 0, err
	}
	return e.root().total(&thrower{faces: faces}), nil
}

func (e Expr) checkFaces(faces []int) error {
	dice := e.Dice()
	if len(faces) != len(dice) {
		return fmt.Errorf("%s takes one face for each die: expected %d, got %d", e.root(), len(dice), len(faces))
	}
	for i, face := range faces {
		if face < 1 || face > dice[i] {
			return fmt.Errorf("a d%d cannot show %d: give a face from 1 to %[1]d", dice[i], face)
		}
	}
	return nil
}

// A thrower gives faces from a generator or, lacking one, from a checked list.
type thrower struct {
	rand  *Rand
	faces []int
	used  int
}

func (t *thrower) die(sides int) int {
	if t.rand != nil {
		return t.rand.Die(sides)
	}
	t.used++
	return t.faces[t.used-1]
}

func (n *node) total(t *thrower) int {
	total := n.value
	switch {
	case n.kind == sumKind:
		for _, part := range n.parts {
			total += part.total(t)
		}
	case n.kind == productKind:
		for _, part := range n.parts {
			total *= part.total(t)
		}
	case !n.drops():
		for range n.count {
			total += t.die(n.sides)
		}
	case n.count <= handful:
		var faces [handful]int
		return n.totalKept(t, faces[:n.count])
	default:
		return n.totalKeptOfMany(t)
	}
	return total
}

// handful is the size of pool that is sorted in a small buffer.
const handful = 8

// totalKeptOfMany keeps its large buffer out of the recursive total's frame.
//
//go:noinline
func (n *node) totalKeptOfMany(t *thrower) int {
	var faces [maxKeepDice]int
	return n.totalKept(t, faces[:n.count])
}

func (n *node) totalKept(t *thrower, faces []int) int {
	for i := range faces {
		faces[i] = t.die(n.sides)
	}
	slices.Sort(faces)
	from, to := n.keptRanks()
	total := 0
	for _, face := range faces[from:to] {
		total += face
	}
	return total
}

// keptRanks says which of a pool's faces count, once sorted in rising order.
func (n *node) keptRanks() (from, to int) {
	if n.lowest {
		return 0, n.keep
	}
	return n.count - n.keep, n.count
}
