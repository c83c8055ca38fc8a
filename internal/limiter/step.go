package limiter

import "fray/internal/engine"

// Step implements engine.Game.
func (g *Game) Step() {
	switch {
	case g.Unsettled && g.Phase == engine.Fighting:
		g.review()
		return
	case g.Stage == Acting:
		g.act()
	case g.Stage == Answering:
		g.answer()
	case g.Phase == engine.Unstarted:
		g.setUp()
	case g.Stage == Chasing:
		g.chase()
	case g.Stage == Waiting:
		g.wait()
	case g.Stage == Standoff:
		g.standoff()
	}
	g.moveOn()
}

// mostAtOnce bounds Hurry, so that a simulation can always be interrupted.
const mostAtOnce = 256

// Hurry implements engine.Hurrier.
func (g *Game) Hurry() {
	if g.Chooser != nil || g.Chance != nil || g.Unplaced || !g.midTurn() {
		g.Step()
		return
	}
	for range mostAtOnce {
		f, target := g.Fighters[g.Turn.Who], engine.Nobody
		if f.In() && g.Turn.Attacks < f.kit.brawls { // all that the bot would do is attack its melee target
			if target = g.engagedWith(f); target == engine.Nobody {
				target = g.newTarget(f)
			}
		}
		if target != engine.Nobody {
			g.attack(f, g.aim(f, target), f.kit.melee)
		} else {
			g.act()
		}
		if !g.midTurn() {
			if g.moveOn(); !g.midTurn() || g.Phase == engine.Over {
				return
			}
		}
	}
}

func (g *Game) midTurn() bool { return g.Stage == Acting && !g.Unsettled }

// moveOn goes from one action to the next, as far as it can without a decision, which must open a step of its own.
func (g *Game) moveOn() {
	if g.Unsettled && g.Chooser == nil && g.Phase == engine.Fighting {
		g.review()
	}
	if g.Unsettled || g.Phase != engine.Fighting {
		return
	}
	if g.Stage == Ending {
		g.endTurn()
	}
	switch {
	case g.Unsettled:
	case g.Stage == Answering && g.Chooser == nil:
		g.answer()
	case g.Stage == Between:
		g.nextTurn()
	}
}

func (g *Game) review() {
	if len(g.Advantages) > 0 {
		g.dropAdvantages(func(a Advantage) bool { return !g.Fighters[a.By].In() || !g.Fighters[a.On].In() })
	}
	g.Review()
}
