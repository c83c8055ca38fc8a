package odds

import (
	"context"
	"slices"
)

// flow pours the whole chance of a fight through the graph, round by round, exploring as it goes.
// Whatever does not reach an ending is in doubt, so the endings' shares are lower bounds however the flow is cut short.
type flow struct {
	*graph
	maxRounds, overdraft int
	// worthwhile is the least chance for which a state is explored, and trickle the least that is passed on.
	worthwhile, trickle float64

	pools []pool // by state
	// wet lists the states that have held any chance in this round, and ready those that hold enough to pass on.
	wet, ready []stateID
	// waiting lists those that hold some for the next round.
	waiting []stateID

	reached []float64 // by ending
	rounds  float64   // the rounds begun, times the chance of beginning them
}

// edgesPerStep is how many edges can be followed in the time of one step of the rules.
const edgesPerStep = 32

type pool struct {
	now, next float64
	// spilt is the chance left here in earlier rounds, which counts toward exploring the state.
	spilt      float32
	wet, ready bool
}

func (f *flow) pool(id stateID) *pool {
	if int(id) >= len(f.pools) {
		f.pools = append(f.pools, make([]pool, len(f.states)-len(f.pools))...)
	}
	return &f.pools[id]
}

// pour runs one flow from the start.
func (f *flow) pour(ctx context.Context) {
	clear(f.pools)
	f.wet, f.ready, f.waiting = f.wet[:0], f.ready[:0], f.waiting[:0]
	f.reached, f.rounds = f.reached[:0], 0
	f.add(0, 1)
	for round := 0; len(f.wet) > 0; round++ {
		if f.playRound(ctx); f.stopped(ctx) {
			return
		}
		f.turnRound(round+1 == f.maxRounds)
	}
}

// stopped reports whether the flow must be left where it is. Once the budget is spent nothing more is explored,
// but a flow through what is known is allowed to go on for a while.
func (f *flow) stopped(ctx context.Context) bool { return f.steps < -f.overdraft || ctx.Err() != nil }

// playRound passes chance on in waves, one step each, so that the number of waves limits the length of the round.
func (f *flow) playRound(ctx context.Context) {
	type drop struct {
		from stateID
		p    float64
	}
	var wave []drop
	for waves := 0; len(f.ready) > 0 && !f.stopped(ctx); waves++ {
		wave = wave[:0]
		for _, id := range f.ready {
			p := f.pool(id)
			if p.ready = false; waves < longestRun {
				wave, p.now = append(wave, drop{id, p.now}), 0
			}
		}
		f.ready = f.ready[:0]
		followed := 0
		for _, d := range wave {
			if f.states[d.from].edges == nil && !f.spent() {
				f.explore(ctx, d.from)
			}
			for _, e := range f.states[d.from].edges {
				f.follow(e, d.p*e.p)
			}
			followed += 1 + len(f.states[d.from].edges)
		}
		f.steps -= 1 + followed/edgesPerStep
	}
}

func (f *flow) follow(e edge, p float64) {
	f.rounds += p * float64(e.rounds)
	switch {
	case e.rounds > 1: // no rule set does this, and the cap could be passed unseen
	case e.to < 0:
		if int(^e.to) >= len(f.reached) {
			f.reached = slices.Concat(f.reached, make([]float64, len(f.endings)-len(f.reached)))
		}
		f.reached[^e.to] += p
	case e.rounds == 0:
		f.add(e.to, p)
	case p > 0:
		to := f.pool(e.to)
		if to.next == 0 {
			f.waiting = append(f.waiting, e.to)
		}
		to.next += p
	}
}

func (f *flow) add(id stateID, p float64) {
	to := f.pool(id)
	if to.now += p; to.ready {
		return
	}
	if !to.wet {
		to.wet, f.wet = true, append(f.wet, id)
	}
	if to.now >= f.trickle && (to.now+float64(to.spilt) >= f.worthwhile || f.states[id].edges != nil) {
		to.ready, f.ready = true, append(f.ready, id)
	}
}

// turnRound spills what is left of a round, and starts the next with what was waiting for it.
func (f *flow) turnRound(last bool) {
	for _, id := range f.wet {
		p := &f.pools[id]
		p.now, p.spilt, p.wet = 0, p.spilt+float32(p.now), false
	}
	f.wet = f.wet[:0]
	for _, id := range f.waiting {
		p := f.pools[id].next
		f.pools[id].next = 0
		switch {
		case !last:
			f.add(id, p)
		case p >= f.trickle && !f.spent():
			f.add(f.inLastRound(id), p)
		}
	}
	f.waiting = f.waiting[:0]
}
