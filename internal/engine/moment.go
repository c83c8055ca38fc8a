package engine

// Moment is a point in a fight, perhaps inside a step, from which copies can be played on.
// It never changes, so several goroutines may use one.
type Moment struct {
	// Before is the state before the step. Clone it for somewhere to Resume in.
	Before *Core
	// Resume overwrites g with Before and runs the step. What has been answered already is replayed unheard;
	// from the pending question on, then is g's Source, and it still is on return.
	Resume func(g *Core, then Source)
}

// Now returns the moment of a game that is between steps, or at a Choice that Opens. It keeps its own copy.
func Now(g *Core) Moment {
	before := g.Clone()
	return Moment{before, func(g *Core, then Source) {
		g.CopyFrom(before)
		g.Source = then
		if g.Phase != Over {
			g.Step()
		}
	}}
}

// FirstMove is the Chooser for playing on from a Moment: it answers the pending Choice with Move, if there is one,
// and leaves the rest to the plain bots.
type FirstMove struct{ Move *Move }

// Choose uses the Move up.
func (f *FirstMove) Choose(c *Choice) Move {
	move := f.Move
	if f.Move = nil; move == nil {
		return c.Bot()
	}
	return *move
}
