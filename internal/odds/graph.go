package odds

import (
	"context"
	"hash/maphash"
	"slices"

	"fray/internal/engine"
)

// graph is the states of a fight found so far, and the chances of stepping from one to another.
//
// The number of the round is no part of a state, so that a round of misses is a loop. Only what the rules can tell apart
// is kept: whether it is round 0, round 1 or a later one, and whether it is the last that max_rounds allows.
type graph struct {
	states  []state
	index   map[digest]stateID
	endings []ending
	ended   map[string]stateID

	// steps and bytes are what is left of the budget.
	steps, bytes int

	walk       walk
	from, game *engine.Core
	cast       int // how many it starts with
	seeds      [2]maphash.Seed
	key        []byte
	found      []edge
	trail      []Path
}

// A stateID is an index of graph.states or, complemented, of graph.endings.
type stateID int32

// A digest stands for a state's key. Among ten million states, the chance that any two share one is under 1e-24.
type digest [2]uint64

// A state is rebuilt when it is needed, by replaying the steps from the nearest ancestor that kept its game.
type state struct {
	edges  []edge // nil until it is explored
	kept   *engine.Core
	path   Path
	parent stateID
	// run counts the steps that led to it in the round that it was found in.
	run int16
	// replays is how many steps lie between it and that ancestor.
	replays uint8
	last    bool
}

type edge struct {
	to     stateID
	rounds int32 // how many rounds the step begins
	p      float64
}

// An ending is all that is reported of a fight that is over.
type ending struct {
	outcome  engine.Outcome
	capped   bool
	statuses []engine.Status
}

const (
	mostReplays = 6
	// What the memory budget is charged: for a state with its place in the index and the flow, an edge, and a kept game.
	stateBytes, edgeBytes   = 160, 17
	coreBytes, fighterBytes = 1000, 500
	// setupBytes is what each of the cast adds to a game that has a Setup of its own, as after a summons.
	setupBytes = 1500
	// unknown is where a strayed path leads: the first ending, which stands for no ending at all.
	unknown = ^stateID(0)
)

func newGraph(start *engine.Core, budget Budget) *graph {
	g := &graph{
		index: map[digest]stateID{}, ended: map[string]stateID{}, endings: make([]ending, 1),
		steps: budget.Steps, bytes: budget.Bytes,
		from: start.Clone(), game: start.Clone(), cast: len(start.Cast),
		seeds: [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()},
	}
	g.from.Chance, g.game.Chance = &g.walk, &g.walk
	g.intern(state{kept: start.Clone()})
	return g
}

func (g *graph) spent() bool { return g.steps <= 0 || g.bytes <= 0 }

// intern returns the state that g.game is in, adding s if it is new.
func (g *graph) intern(s state) stateID {
	c := g.game
	if c.Phase == engine.Over {
		return g.internEnding(c)
	}
	g.key = append(g.game.AppendKey(g.key[:0]), byte(min(c.Round, 2)), byte(engine.Bit(s.last)))
	d := digest{maphash.Bytes(g.seeds[0], g.key), maphash.Bytes(g.seeds[1], g.key)}
	id, known := g.index[d]
	if !known {
		id = stateID(len(g.states))
		if c.Round != g.from.Round {
			s.run = 0
		}
		s.path = g.walk.path()
		g.index[d], g.states, g.bytes = id, append(g.states, s), g.bytes-stateBytes
	}
	return id
}

func (g *graph) internEnding(c *engine.Core) stateID {
	g.key = append(g.key[:0], byte(c.Outcome), byte(engine.Bit(c.Stalled)))
	cast := c.Bodies[:g.cast] // any others have joined during the fight
	for _, b := range cast {
		g.key = append(g.key, byte(b.Status))
	}
	id, known := g.ended[string(g.key)]
	if !known {
		e := ending{outcome: c.Outcome, capped: c.Stalled}
		for _, b := range cast {
			e.statuses = append(e.statuses, b.Status)
		}
		id = ^stateID(len(g.endings))
		g.ended[string(g.key)], g.endings, g.bytes = id, append(g.endings, e), g.bytes-stateBytes-2*len(g.key)
	}
	return id
}

// rebuild puts g.from in a state.
func (g *graph) rebuild(id stateID) {
	s, trail := &g.states[id], g.trail[:0]
	for ; s.kept == nil; s = &g.states[s.parent] {
		trail = append(trail, s.path)
	}
	g.from.CopyFrom(s.kept)
	for _, taken := range slices.Backward(trail) {
		g.walk.start(taken)
		allowRound(g.from, !s.last)
		g.from.Step()
	}
	allowRound(g.from, !s.last)
	g.trail, g.steps = trail, g.steps-len(trail)
}

// allowRound moves the cap, so that the rules may begin another round, or may not.
func allowRound(c *engine.Core, allowed bool) {
	c.RoundsGranted = c.Round - engine.MaxRounds.In(c.Options).Number + 1000*engine.Bit(allowed)
}

// inLastRound returns the state that differs from id only in that no round can follow it.
func (g *graph) inLastRound(id stateID) stateID {
	g.rebuild(id)
	g.game.CopyFrom(g.from)
	known := len(g.states)
	twin := g.intern(state{last: true, run: g.states[id].run})
	if len(g.states) > known {
		g.keep(twin)
	}
	return twin
}

// keep has a state keep a copy of g.from.
func (g *graph) keep(id stateID) {
	g.states[id].kept, g.states[id].replays, g.bytes = g.from.Clone(), 0, g.bytes-coreBytes-fighterBytes*len(g.from.Cast)
	if g.from.Setup != g.states[0].kept.Setup {
		g.bytes -= setupBytes * len(g.from.Cast)
	}
}

// explore finds a state's edges. If the budget runs out first, the state stays unexplored.
func (g *graph) explore(ctx context.Context, id stateID) {
	g.rebuild(id)
	if g.states[id].replays >= mostReplays {
		g.keep(id)
	}
	s := &g.states[id]
	child := state{parent: id, replays: s.replays + 1, run: s.run + 1, last: s.last}
	if child.run > longestRun {
		s.edges = []edge{{to: unknown, p: 1}}
		return
	}
	found := g.found[:0]
	g.walk.start(0)
	for more := true; more; more = g.walk.next() {
		if g.steps--; g.steps%4096 == 0 && ctx.Err() != nil {
			g.steps = 0
		}
		if g.spent() {
			return
		}
		g.game.CopyFrom(g.from)
		g.game.Step()
		e := edge{unknown, int32(g.game.Round - g.from.Round), g.walk.p}
		if !g.walk.strayed {
			e.to = g.intern(child)
		}
		found = merge(found, e)
	}
	g.found, g.states[id].edges, g.bytes = found, slices.Clone(found), g.bytes-edgeBytes*len(found)
}

// merge adds an edge to a list, joining it to a recent one that goes the same way.
func merge(edges []edge, e edge) []edge {
	for i := len(edges) - 1; i >= max(len(edges)-32, 0); i-- {
		if edges[i].to == e.to && edges[i].rounds == e.rounds {
			edges[i].p += e.p
			return edges
		}
	}
	return append(edges, e)
}
