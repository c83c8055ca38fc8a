package smart

import (
	"fray/dice"
	"fray/internal/engine"
)

// luck is the Chance of a playout. It rolls each question on dice of its own, fixed by who is asked, about what, and
// how many times before. Brin's third attack then has the same d20 whichever move the playout began with,
// so that two moves differ by their merits more than by chance.
type luck struct {
	seed uint64
	// asked counts the questions of each kind. Kinds that share a count are still rolled fairly.
	asked  [256]uint32
	source engine.Source
}

func (l *luck) deal(seed uint64, n int) {
	deck := dice.NewRand(seed, uint64(n))
	l.seed = deck.Uint64()
	clear(l.asked[:])
}

func (l *luck) dice(ask engine.Ask) *engine.Source {
	kind := uint8(ask.Who)*23 + uint8(ask.Topic)
	l.asked[kind]++
	l.source.Rand = dice.NewRand(l.seed, uint64(l.asked[kind])<<8|uint64(kind))
	return &l.source
}

func (l *luck) Test(t engine.Test) engine.Result { return l.dice(t.Ask).Test(&t) }
func (l *luck) Roll(r engine.Roll) int           { return l.dice(r.Ask).Roll(r.Ask, r.Dice, r.Edge) }
func (l *luck) Pick(p engine.Pick) int           { return l.dice(p.Ask).Draw(&p) }

func (l *luck) Contest(c engine.Contest) (margin int, again bool) { return l.dice(c.Ask).Contest(&c) }
