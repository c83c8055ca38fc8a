package odds

import (
	"slices"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// results are the answers that a question can have, with their chances, in rising order.
type results = []dice.Outcome

// mostPairs limits the work of adding two distributions.
const mostPairs = 1 << 26

// almanac works out the results of each kind of question, once. Dice too large to solve have none.
type almanac struct {
	tests    map[testKey]results
	rolls    map[rollKey]results
	contests map[contestKey]results
	tables   map[*int16]results
	evens    map[int]results
	exploded bool // some dice have had their tail cut
}

type (
	testKey struct {
		needs    int32
		edge     sheet.Edge
		naturals engine.Naturals
	}
	rollKey struct {
		dice dice.Expr
		edge sheet.Edge
	}
	handKey struct {
		rollKey
		bonus int
		fixed bool
	}
	contestKey struct {
		a, b     handKey
		tieBreak int
	}
)

func remember[K comparable](known *map[K]results, key K, work func() results) results {
	r, ok := (*known)[key]
	if !ok {
		if *known == nil {
			*known = map[K]results{}
		}
		r = work()
		(*known)[key] = r
	}
	return r
}

func (a *almanac) test(t *engine.Test) results {
	return remember(&a.tests, testKey{int32(min(max(t.Needs(), 1), 21)), t.Edge, t.Naturals}, func() results {
		chances := make([]float64, engine.Again)
		for _, face := range kept(die(20), t.Edge) {
			chances[t.Naturals.Read(face.Value, t.Needs())] += face.P
		}
		return possible(chances, 0)
	})
}

func (a *almanac) roll(d *dice.Expr, edge sheet.Edge) results {
	return remember(&a.rolls, rollKey{*d, edge}, func() results {
		distribution, err := d.Distribution()
		if err != nil {
			return nil
		}
		// The tail of exploding dice is shared out, or what each roll loses would add up over a fight.
		outcomes := distribution.Outcomes()
		for i := range outcomes {
			outcomes[i].P /= 1 - distribution.Tail()
		}
		a.exploded = a.exploded || d.Explodes()
		return kept(outcomes, edge)
	})
}

func (a *almanac) contest(c *engine.Contest) results {
	return remember(&a.contests, contestKey{keyOf(&c.A), keyOf(&c.B), c.TieBreak}, func() results {
		margins := sum(a.hand(&c.A), a.hand(&c.B), -1)
		tie := slices.IndexFunc(margins, func(o dice.Outcome) bool { return o.Value == 0 })
		if tie < 0 || c.TieBreak < 2 {
			return margins
		}
		// The tie-break is rolled until it differs, so a tie is shared among its other results.
		share := margins[tie].P / (1 - 1/float64(c.TieBreak))
		least := min(margins[0].Value, -c.TieBreak)
		chances := make([]float64, max(margins[len(margins)-1].Value, c.TieBreak)-least+1)
		for _, o := range margins {
			chances[o.Value-least] += o.P
		}
		for _, o := range sum(die(c.TieBreak), die(c.TieBreak), -1) {
			chances[o.Value-least] += o.P * share
		}
		chances[-least] = 0
		return possible(chances, least)
	})
}

func keyOf(h *engine.Hand) handKey {
	key := handKey{rollKey{edge: h.Edge}, h.Bonus, h.Fixed}
	if h.Die != nil {
		key.dice = *h.Die
	}
	return key
}

func (a *almanac) hand(h *engine.Hand) results {
	total := results{{Value: h.Bonus, P: 1}}
	if h.Fixed {
		return total
	}
	total = sum(total, kept(die(20), h.Edge), +1)
	if h.Die != nil {
		total = sum(total, a.roll(h.Die, 0), +1)
	}
	return total
}

func (a *almanac) pick(p *engine.Pick) results {
	if len(p.Faces) == 0 && len(p.Barred) == 0 {
		return remember(&a.evens, p.N, func() results { return evenly(p.N, 0) })
	}
	weigh := func() results {
		chances, all := make([]float64, p.N), 0.0
		for _, entry := range p.Faces {
			if !slices.Contains(p.Barred, entry) {
				chances[entry]++
				all++
			}
		}
		for entry := range chances {
			chances[entry] /= all
		}
		return possible(chances, 0)
	}
	if len(p.Barred) > 0 {
		return weigh()
	}
	return remember(&a.tables, &p.Faces[0], weigh)
}

func die(sides int) results { return evenly(sides, 1) }

func evenly(n, first int) results {
	return possible(slices.Repeat([]float64{1 / float64(n)}, n), first)
}

// possible lists the values, counted from first, that have a chance.
func possible(chances []float64, first int) (r results) {
	for i, p := range chances {
		if p > 0 {
			r = append(r, dice.Outcome{Value: first + i, P: p})
		}
	}
	return r
}

// kept turns the results of one roll into those of the roll that an edge keeps.
func kept(r results, edge sheet.Edge) results {
	if !edge.Twice() {
		return r
	}
	beaten := 0.0
	for i := range r {
		if edge == sheet.Disadvantage {
			i = len(r) - 1 - i
		}
		p := r[i].P
		r[i].P = p * (p + 2*beaten)
		beaten += p
	}
	return r
}

// sum returns the results of a + sign*b.
func sum(a, b results, sign int) results {
	if len(a) == 0 || len(b) == 0 {
		return nil
	}
	low, high := sign*b[0].Value, sign*b[len(b)-1].Value
	least, most := a[0].Value+min(low, high), a[len(a)-1].Value+max(low, high)
	if len(a)*len(b) > mostPairs || most-least > mostPairs/64 {
		return nil
	}
	chances := make([]float64, most-least+1)
	for _, x := range a {
		for _, y := range b {
			chances[x.Value+sign*y.Value-least] += x.P * y.P
		}
	}
	return possible(chances, least)
}
