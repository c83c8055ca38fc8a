package odds

import (
	"context"
	"math"

	"fray/dice"
	"fray/internal/engine"
)

const (
	// negligible is a chance that is lost in the rounding of an exact answer.
	negligible = 1e-12
	// longestRun is the most steps of one round that are followed as a loop between states.
	// A rule set may end a longer exchange or turn by a counter, which no key shows.
	longestRun = 900

	// The budget of an exchange, in steps of the rules: to solve it, and failing that to sample it.
	exchangeSteps = 8000
	sampleSteps   = 4000
	// exchangeStates is the most states that an exchange is followed through.
	exchangeStates = 200
)

// Exchange plays a moment on until the exchange is over, and says what it holds for who. The pending Choice is answered
// with move, which is nil when a die is pending, and later ones by their plain bots.
//
// An exchange that can't be solved within exchangeSteps is sampled for sampleSteps more, always on the same dice.
// If ctx ends first the Prospect is empty, with a Margin of 1.
func Exchange(ctx context.Context, m engine.Moment, who engine.ID, move *engine.Move) Prospect {
	return exchangeWithin(ctx, m, who, move, exchangeSteps, sampleSteps)
}

func exchangeWithin(ctx context.Context, m engine.Moment, who engine.ID, move *engine.Move, toSolve, toSample int) Prospect {
	x := &exchange{moment: m, move: move, game: m.Before.Clone(), witness: witness{who: who}}
	if p, ok := x.solve(ctx, toSolve); ok {
		return p
	}
	return x.sample(ctx, toSample)
}

type exchange struct {
	moment  engine.Moment
	move    *engine.Move
	game    engine.Game
	witness witness
	first   engine.FirstMove
}

// A stage is a state in the middle of an exchange, with what has been seen on the way there.
type stage struct {
	game engine.Game // nil for the moment itself
	seen seen
	// gain is what one step from here adds to the Prospect, on average.
	gain Prospect
	next map[int]float64
}

// resume runs the rest of the moment's step.
func (x *exchange) resume(source engine.Source) {
	x.first.Move = x.move
	source.Chooser, source.Sink = &x.first, &x.witness
	x.moment.Resume(x.game, source)
}

func (x *exchange) goesOn() bool { return x.game.Base().Phase != engine.Over && x.game.Busy() }

func (x *exchange) solve(ctx context.Context, steps int) (Prospect, bool) {
	var (
		w      walk
		key    []byte
		stages = []*stage{{}}
		index  = map[string]int{}
	)
	for i := 0; i < len(stages); i++ {
		from := stages[i]
		from.next = map[int]float64{}
		w.start(0)
		for more := true; more; more = w.next() {
			if x.witness.reset(from.seen); from.game == nil {
				x.resume(engine.Source{Chance: &w})
			} else {
				x.game.CopyFrom(from.game)
				x.game.Base().Source = engine.Source{Chance: &w, Sink: &x.witness}
				x.game.Step()
			}
			if steps--; steps < 0 || w.strayed || len(stages) > exchangeStates || steps%256 == 0 && ctx.Err() != nil {
				return Prospect{}, false
			}
			x.witness.credit(&from.gain, from.seen, w.p)
			if !x.goesOn() {
				continue
			}
			key = append(x.game.AppendKey(key[:0]), x.witness.seen[:]...)
			to, known := index[string(key)]
			if !known {
				to, index[string(key)] = len(stages), len(stages)
				stages = append(stages, &stage{game: x.game.Clone(), seen: x.witness.seen})
			}
			from.next[to] += w.p
		}
	}
	return total(stages)
}

// total adds up the gains of the stages, each as often as it is passed through.
func total(stages []*stage) (Prospect, bool) {
	p := Prospect{Exact: true}
	now, then := make([]float64, len(stages)), make([]float64, len(stages))
	now[0] = 1
	for range longestRun {
		left := 0.0
		for i, s := range stages {
			if now[i] == 0 {
				continue
			}
			p.Dealt.add(s.gain.Dealt, now[i])
			p.Taken.add(s.gain.Taken, now[i])
			for to, chance := range s.next {
				then[to] += now[i] * chance
				left = max(left, then[to])
			}
		}
		if left < negligible/exchangeStates {
			return p, true
		}
		now, then = then, now
		clear(then)
	}
	return Prospect{}, false
}

func (x *exchange) sample(ctx context.Context, steps int) Prospect {
	var sum, p Prospect
	n := 0.0
	for ; steps > 0; n++ {
		if ctx.Err() != nil {
			return Prospect{Margin: 1}
		}
		x.witness.reset(seen{})
		x.resume(engine.Source{Rand: dice.NewRand(0, uint64(n))})
		for steps--; x.goesOn(); steps-- {
			x.game.Step()
		}
		x.witness.credit(&sum, seen{}, 1)
	}
	p.Dealt.add(sum.Dealt, 1/n)
	p.Taken.add(sum.Taken, 1/n)
	p.Margin = 1.96 * 0.5 / math.Sqrt(n) // at its widest, for an even chance
	return p
}
