package dice

import "slices"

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
		return e.tree.roll(r)
	}
	total := int(e.bonus)
	for range e.count {
		total += r.Die(int(e.sides))
	}
	return total
}

func (n *node) roll(r *Rand) int {
	t := thrower{rand: *r}
	total := n.total(&t)
	*r = t.rand
	return total
}

// A thrower gives faces from a generator or, if it has one, from a record.
type thrower struct {
	rand   Rand
	record *record
}

// face gives a face for the die at a place in its pool.
func (t *thrower) face(sides, place int, cause Cause) int {
	if t.record != nil {
		return t.record.next(sides, place, cause)
	}
	return t.rand.Die(sides)
}

func (n *node) total(t *thrower) int {
	total := n.value
	switch {
	case n.kind == poolKind && t.record == nil && !n.drops() && n.plain():
		for range n.count {
			total += t.rand.Die(n.sides)
		}
	case n.kind == sumKind, n.kind == labelKind, n.kind == numberKind:
		for _, part := range n.parts {
			total += part.total(t)
		}
	case n.kind == productKind:
		for _, part := range n.parts {
			total *= part.total(t)
		}
	case n.kind == quotientKind:
		return floorDiv(n.parts[0].total(t), n.value)
	case n.kind == groupKind:
		var totals [maxGroup]int
		for i, part := range n.parts {
			totals[i] = part.total(t)
		}
		return n.sumKept(totals[:n.count])
	case n.count <= handful:
		var worths, faces [handful]int
		return n.sumKept(n.throw(t, worths[:n.count], faces[:n.count]))
	case n.count <= maxKeepDice:
		return n.totalOfMany(t)
	default: // only a plain pool is so large
		for place := range n.count {
			total += t.face(n.sides, place, Written)
		}
	}
	return total
}

// handful is the size of pool that is rolled in a small buffer.
const handful = 8

// totalOfMany keeps its large buffers out of the recursive total's frame.
//
//go:noinline
func (n *node) totalOfMany(t *thrower) int {
	var worths, faces [maxKeepDice]int
	return n.sumKept(n.throw(t, worths[:n.count], faces[:n.count]))
}

// throw rolls a pool as a person does: every die, then the rerolls, then those
// that explode, again and again. It returns what each die is worth, in one of
// the two buffers.
func (d *die) throw(t *thrower, worths, faces []int) []int {
	for i := range faces {
		if t.record == nil { // face is too large to be inlined
			faces[i] = t.rand.Die(d.sides)
		} else {
			faces[i] = t.record.next(d.sides, i, Written)
		}
	}
	if d.plain() {
		return faces
	}
	for i := range faces {
		if d.reroll.has(faces[i]) {
			faces[i] = t.face(d.sides, i, Reroll)
		}
		worths[i] = d.worth(faces[i])
	}
	for wave := 0; wave < d.explosions && slices.Contains(faces, d.sides); wave++ {
		for i := range faces {
			if faces[i] == d.sides {
				faces[i] = t.face(d.sides, i, Explosion)
				worths[i] += d.worth(faces[i])
			}
		}
	}
	return worths
}

// sumKept adds up the values that a pool or a group keeps. It may reorder them.
func (n *node) sumKept(values []int) (total int) {
	if n.drops() {
		slices.Sort(values)
	}
	from, to := n.keptRanks()
	for _, value := range values[from:to] {
		total += value
	}
	return total
}

// keptRanks says which of a pool's or a group's values count, once sorted in rising order.
func (n *node) keptRanks() (from, to int) { return n.skip, n.skip + n.keep }
