package odds

import "fray/internal/engine"

// The directions of harm, as the witness's combatant sees them.
const (
	dealt = iota
	taken
)

// The things that can be seen, as bits.
const (
	sawHit = 1 << iota
	sawHurt
	sawWound
	sawMajor
	sawCondition
	sawDown
	sawDeath
)

// seen is what has happened at least once, in each direction.
type seen [2]byte

// witness is the Sink that notes what one combatant deals and takes.
type witness struct {
	core   *engine.Core
	who    engine.ID
	seen   seen
	damage [2]int
}

func (w *witness) reset(already seen) { w.seen, w.damage = already, [2]int{} }

func (w *witness) Hear(event engine.Event) {
	switch e := event.(type) {
	case engine.Attacked:
		w.note(e.Who, e.Whom, sawHit*engine.Bit(e.Hit), 0)
	case engine.Damaged:
		w.note(e.By, e.Who, sawHurt*engine.Bit(e.Amount > 0), e.Amount)
	case engine.Wounded:
		w.note(e.By, e.Who, sawWound|sawMajor*engine.Bit(e.Major), 0)
	case engine.Gained: // it names no giver, but only the exchange's two can be
		if e.Who == w.who || w.core.Bodies[e.Who].Opposes(w.core.Bodies[w.who]) {
			w.note(w.who, e.Who, sawCondition, 0)
		}
	case engine.Fell:
		w.note(e.By, e.Who, sawDown*engine.Bit(e.Why.Down())|sawDeath*engine.Bit(e.Why == engine.Dead), 0)
	}
}

func (w *witness) note(by, victim engine.ID, what, damage int) {
	way := taken
	if victim != w.who {
		if way = dealt; by != w.who {
			return
		}
	}
	w.seen[way] |= byte(what)
	w.damage[way] += damage
}

// credit adds what was not seen before to a prospect, with the chance of the path that led to it.
func (w *witness) credit(to *Prospect, before seen, p float64) {
	for way, harm := range [...]*Harm{dealt: &to.Dealt, taken: &to.Taken} {
		news := w.seen[way] &^ before[way]
		is := func(what byte) float64 { return float64(min(news&what, 1)) }
		harm.add(Harm{is(sawHit), is(sawHurt), is(sawWound), is(sawMajor), is(sawCondition), is(sawDown), is(sawDeath), float64(w.damage[way])}, p)
	}
}

func (h *Harm) add(o Harm, weight float64) {
	h.Hit += weight * o.Hit
	h.Hurt += weight * o.Hurt
	h.Wound += weight * o.Wound
	h.Major += weight * o.Major
	h.Condition += weight * o.Condition
	h.Down += weight * o.Down
	h.Death += weight * o.Death
	h.Damage += weight * o.Damage
}

// tidy makes a certainty of what is one but for rounding.
func (h *Harm) tidy() {
	for _, p := range []*float64{&h.Hit, &h.Hurt, &h.Wound, &h.Major, &h.Condition, &h.Down, &h.Death} {
		if *p > 1-negligible {
			*p = 1
		}
	}
}
