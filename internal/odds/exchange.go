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
	// slight is the doubt that an exchange may be left in, rather than be sampled: too little to show in a whole percent.
	slight = 0.002
	// cloneSteps is what the budget is charged for a new stage.
	cloneSteps = 20
)

// Exchange plays a moment on until the exchange is over, and says what it holds for who. The pending Choice is answered
// with move, which is nil when a die is pending, and later ones by their plain bots.
//
// An exchange that is not solved, or all but solved, within exchangeSteps is sampled for sampleSteps more,
// always on the same dice. If ctx ends first the Prospect is empty, with a Margin of 1.
func Exchange(ctx context.Context, m engine.Moment, who engine.ID, move *engine.Move) Prospect {
	return exchangeWithin(ctx, m, who, move, exchangeSteps, sampleSteps)
}

func exchangeWithin(ctx context.Context, m engine.Moment, who engine.ID, move *engine.Move, toSolve, toSample int) Prospect {
	x := &exchange{moment: m, move: move, game: m.Before.Clone(), steps: toSolve, index: map[string]*stage{}}
	x.witness = witness{core: x.game, who: who}
	p := x.solve(ctx)
	if p.Margin > slight {
		p = x.sample(ctx, toSample)
	}
	p.Dealt.tidy()
	p.Taken.tidy()
	return p
}

type exchange struct {
	moment  engine.Moment
	move    *engine.Move
	game    *engine.Core
	witness witness
	first   engine.FirstMove

	steps  int // left of the budget
	walk   walk
	stages []*stage
	index  map[string]*stage
}

// A stage is a state in the middle of an exchange, with what has been seen on the way there.
type stage struct {
	game *engine.Core // nil for the moment itself
	seen seen
	// gain is what one step from here adds to the Prospect, on average, and next where else it leads. Both wait for explore.
	gain Prospect
	next map[*stage]float64
	// now is the chance of being here after this many steps, and then after one more.
	now, then float64
}

// resume runs the rest of the moment's step.
func (x *exchange) resume(source engine.Source) {
	x.first.Move = x.move
	source.Chooser, source.Sink = &x.first, &x.witness
	x.moment.Resume(x.game, source)
}

func (x *exchange) goesOn() bool { return x.game.Phase != engine.Over && x.game.Busy() }

// solve adds up the gains of the stages, each as often as it is passed through. The Margin is the chance that it lost track of.
func (x *exchange) solve(ctx context.Context) (p Prospect) {
	x.stages = []*stage{{now: 1}}
	left := 1.0
	for run := 0; run < longestRun && left > negligible/100 && p.Margin <= slight; run++ {
		for _, s := range x.stages {
			if s.now == 0 {
				continue
			}
			if s.next == nil && (s.now < negligible/1000 || !x.explore(ctx, s)) {
				p.Margin += s.now
				continue
			}
			p.Dealt.add(s.gain.Dealt, s.now)
			p.Taken.add(s.gain.Taken, s.now)
			for to, chance := range s.next {
				to.then += s.now * chance
			}
		}
		left = 0
		for _, s := range x.stages {
			s.now, s.then, left = s.then, 0, left+s.then
		}
	}
	if p.Margin += left; p.Margin < negligible {
		p.Exact, p.Margin = true, 0
	}
	return p
}

// explore follows every path of one step from a stage, and reports whether the budget allowed it.
func (x *exchange) explore(ctx context.Context, from *stage) bool {
	var (
		key  []byte
		gain Prospect
		next = map[*stage]float64{}
		w    = &x.walk
	)
	w.start(0)
	for more := true; more; more = w.next() {
		if x.steps--; x.steps < 0 || x.steps%256 == 0 && ctx.Err() != nil {
			x.steps = 0
			return false
		}
		if x.witness.reset(from.seen); from.game == nil {
			x.resume(engine.Source{Chance: w})
		} else {
			x.game.CopyFrom(from.game)
			x.game.Source = engine.Source{Chance: w, Sink: &x.witness}
			x.game.Step()
		}
		if w.strayed {
			return false
		}
		if x.witness.credit(&gain, from.seen, w.p); !x.goesOn() {
			continue
		}
		key = append(x.game.AppendKey(key[:0]), x.witness.seen[:]...)
		to := x.index[string(key)]
		if to == nil {
			to = &stage{game: x.game.Clone(), seen: x.witness.seen}
			x.index[string(key)], x.stages, x.steps = to, append(x.stages, to), x.steps-cloneSteps
		}
		next[to] += w.p
	}
	from.gain, from.next = gain, next
	return true
}

func (x *exchange) sample(ctx context.Context, steps int) Prospect {
	sum, p := Prospect{}, Prospect{Sampled: true}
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
