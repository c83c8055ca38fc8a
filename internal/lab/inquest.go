package lab

import (
	"cmp"
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/sim"
)

// Blame is the harm that one cause or culprit does to the party, as means for a fight.
type Blame struct {
	Name string
	// Kind says what sort of cause it is, such as "major slashing".
	Kind                                string
	Damage, Wounds, Maims, Down, Deaths float64
}

// A cause is a wound, a condition, or with neither the loss of HP alone.
type cause struct {
	wound     *sheet.Wound
	name      engine.WoundName
	condition *sheet.Condition
}

type toll struct{ damage, wounds, maims, down, deaths int64 }

func (t *toll) add(o toll) {
	*t = toll{t.damage + o.damage, t.wounds + o.wounds, t.maims + o.maims, t.down + o.down, t.deaths + o.deaths}
}

func (t toll) blame(name, kind string, fights int) Blame {
	each := func(total int64) float64 { return float64(total) / float64(fights) }
	return Blame{name, kind, each(t.damage), each(t.wounds), each(t.maims), each(t.down), each(t.deaths)}
}

// A charge is harm done to a PC, with what and who did it.
type charge struct {
	cause cause
	by    engine.ID
	toll  toll
}

// An inquest listens to a tally's fights, and works out what harms the PCs.
type inquest struct {
	tally *sim.Tally

	// These are about the fight in progress, so that one which is cut short counts for nothing.
	victims []victim // by ID
	charges []charge

	maimed   []int64 // fights, by ID
	causes   map[cause]toll
	culprits map[string]toll // by listed name
}

type victim struct {
	last, fall charge // what it last suffered, and what put it out
	maimed     bool
}

func newInquest(tally *sim.Tally) *inquest {
	cast := len(tally.Setup().Cast)
	q := &inquest{tally: tally, maimed: make([]int64, cast), causes: map[cause]toll{}, culprits: map[string]toll{}}
	tally.Core.Sink = q
	return q
}

func (q *inquest) open() {
	q.charges = q.charges[:0]
	q.victims = q.victims[:0]
	q.admit(len(q.maimed))
}

// admit starts a record for so many more of the cast.
func (q *inquest) admit(n int) {
	for range n {
		q.victims = append(q.victims, victim{last: charge{by: engine.Nobody}, fall: charge{by: engine.Nobody}})
	}
}

// Hear implements [engine.Sink].
func (q *inquest) Hear(event engine.Event) {
	book := q.tally.Core.Book
	switch e := event.(type) {
	case engine.Joined:
		q.admit(len(e.Who))
	case engine.Damaged:
		q.victims[e.Who].last = charge{by: e.By}
		q.charge(e.Who, toll{damage: int64(e.Amount)})
	case engine.Wounded:
		q.victims[e.Who].last = charge{cause: cause{wound: e.In(book), name: e.WoundName}, by: e.By}
		q.charge(e.Who, toll{wounds: 1})
	case engine.Lingered:
		q.victims[e.Who].last = charge{cause: cause{condition: &book.Conditions[e.Condition]}, by: engine.Nobody}
	case engine.Maimed:
		q.victims[e.Who].maimed = true
		q.charge(e.Who, toll{maims: 1})
	case engine.Attacked:
		q.moveOn(e.Who, e.Whom)
	case engine.Unleashed:
		q.moveOn(e.Targets...)
	case engine.Fell:
		v := &q.victims[e.Who]
		if v.fall = v.last; e.By != engine.Nobody {
			v.fall.by = e.By
		}
	}
}

// moveOn stops blaming an earlier wound for what happens next.
func (q *inquest) moveOn(victims ...engine.ID) {
	for _, id := range victims {
		q.victims[id].last = charge{by: engine.Nobody}
	}
}

func (q *inquest) charge(victim engine.ID, t toll) {
	if last := q.victims[victim].last; int(victim) < len(q.maimed) && q.tally.Core.Cast[victim].Side == sheet.Party {
		q.charges = append(q.charges, charge{last.cause, last.by, t})
	}
}

func (q *inquest) close() {
	for _, pc := range q.tally.PCs {
		if fall := q.victims[pc.ID].fall; pc.Status.Down() {
			q.charges = append(q.charges, charge{fall.cause, fall.by, toll{down: 1, deaths: int64(engine.Bit(pc.Status == engine.Dead))}})
		}
	}
	for _, c := range q.charges {
		culprit := ""
		if c.by != engine.Nobody {
			culprit = q.tally.Core.Cast[c.by].Sheet.Name
		}
		addToll(q.causes, c.cause, c.toll)
		addToll(q.culprits, culprit, c.toll)
	}
	for id, v := range q.victims[:len(q.maimed)] {
		q.maimed[id] += int64(engine.Bit(v.maimed))
	}
}

func addToll[K comparable](tolls map[K]toll, key K, more toll) {
	more.add(tolls[key])
	tolls[key] = more
}

func (q *inquest) merge(o *inquest) {
	for id, n := range o.maimed {
		q.maimed[id] += n
	}
	for key, t := range o.causes {
		addToll(q.causes, key, t)
	}
	for key, t := range o.culprits {
		addToll(q.culprits, key, t)
	}
}

func (q *inquest) findings(fights int) (maimed []sim.Chance, causes, culprits []Blame) {
	for _, times := range q.maimed {
		maimed = append(maimed, sim.ChanceOf(times, int64(fights)))
	}
	for c, t := range q.causes {
		switch {
		case c.wound != nil:
			severity := []string{"minor ", "major "}[engine.Bit(c.name.Major)]
			causes = append(causes, t.blame(c.wound.Name, severity+q.tally.Core.Book.Tables[c.name.Table].Type, fights))
		case c.condition != nil:
			causes = append(causes, t.blame(c.condition.Key, "condition", fights))
		case t.down > 0:
			causes = append(causes, t.blame("Something else", "no fresh wound", fights))
		}
	}
	for name, t := range q.culprits {
		culprits = append(culprits, t.blame(cmp.Or(name, "Lingering harm"), "", fights))
	}
	slices.SortFunc(causes, worstFirst)
	slices.SortFunc(culprits, worstFirst)
	return maimed, causes, culprits
}

func worstFirst(a, b Blame) int {
	return cmp.Or(cmp.Compare(b.Down, a.Down), cmp.Compare(b.Maims, a.Maims), cmp.Compare(b.Wounds, a.Wounds),
		cmp.Compare(b.Damage, a.Damage), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind), cmp.Compare(b.Deaths, a.Deaths))
}
