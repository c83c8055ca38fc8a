package mimics

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Go is the two actions that someone takes at a stretch (M6). Between goes it is fresh.
type Go struct {
	// Weapon is what its attack action began with.
	Weapon  Weapon
	Actions int8 // those that are left
	// Attacked, Moved and DidElse are the kinds of action that have been taken.
	Attacked, Moved, DidElse bool
	// Advanced is set after a move toward the turn's Target that was not wasted.
	Advanced bool
}

const wholeGo = 2

func (g *Game) forgetGo() { g.Go, g.Swings = Go{Actions: wholeGo}, g.Swings[:0] }

// Play implements engine.Exchange.
func (g *Game) Play() {
	c := g.Core
	f := g.Fighters[c.Turn.Who]
	switch {
	case g.Clash.Stage != Settled:
		g.goOn()
	case c.Turn.Begun:
		g.act(f)
	case c.Unwatched && g.botOnlyAttacks(f):
		g.freshGo()
		g.botGoesFor(f)
	default:
		g.beginGo(f)
		g.act(f)
	}
	for c.Unwatched && c.Turn.Stage == engine.Acting {
		switch {
		case g.Clash.Stage != Settled:
			g.goOn()
		case c.Unsettled:
			return
		case g.Go.Attacked && len(g.Swings) == 0: // a bot does nothing after its attacks
			g.forgetGo()
			c.Turn.Stage = engine.Played
			return
		default:
			g.act(f)
		}
	}
}

// act has f take its next action, or end its go.
func (g *Game) act(f *Fighter) {
	switch {
	case g.Unsettled || g.Turn.Stage != engine.Acting: // whether the fight is over is seen to first (M23)
	case g.goIsOver(f):
		g.endGo(f)
	case g.Chooser == nil:
		g.do(f, g.botAction(f))
	case g.nothingLeft(f):
		g.endGo(f)
	default:
		g.do(f, g.choose(engine.About(engine.AskAction, f.ID, engine.Nobody, 0), g.actions, g.botAction))
	}
}

// Open implements engine.Exchange.
func (g *Game) Open(move engine.Move) {
	f := g.Fighters[g.Turn.Who]
	if g.beginGo(f); g.Acting(&f.Body) && !g.goIsOver(f) && slices.Contains(g.actions(f), move) {
		g.do(f, move)
	}
}

// freshGo gives the actor both actions, and no target.
func (g *Game) freshGo() {
	g.forgetGo()
	g.Turn.Begun, g.Turn.Target = true, engine.Nobody
}

// beginGo starts f's go. Someone who is paralysed has no action (M24), and a Laceration costs one or d3 HP (M27).
func (g *Game) beginGo(f *Fighter) {
	if g.freshGo(); f.Has(g.stalling) && f.In() {
		g.startLate(f)
	}
}

func (g *Game) startLate(f *Fighter) {
	switch {
	case g.Helpless(&f.Body):
		g.Go.Actions = 0
		engine.Tell(g.Core, engine.TurnLost{Who: f.ID})
	case g.Select(engine.About(AskLaceration, f.ID, engine.Nobody, 0), engine.Just(Wince), engine.Just(Bleed)).Verb == Wince:
		g.Go.Actions = max(g.Go.Actions-1, 0)
	default:
		g.Bleed(&f.Body)
	}
	g.Cure(&f.Body, g.Lore.Trait[sheet.Pained])
}

// goIsOver reports whether f has nothing left that it could do. An opening blow is one attack.
func (g *Game) goIsOver(f *Fighter) bool {
	return g.Go.Actions == 0 && len(g.Swings) == 0 || !f.In() || f.Has(g.helpless) || g.Turn.Why == engine.Opening && g.Turn.Underway
}

func (g *Game) endGo(f *Fighter) {
	g.forgetGo()
	g.EndGo(&f.Body, engine.Unended)
}

func (g *Game) do(f *Fighter, move engine.Move) {
	switch g.Turn.Underway = true; move.Verb {
	case Attack:
		g.declare(f, g.Fighters[move.Target], Weapon(move.Item), Stunt(move.Extra))
	case engine.Done:
		g.endGo(f)
	case Close, Advance, Walk, Stand, Withdraw:
		g.move(f, move)
	case Ready, engine.Chore, engine.Pull, Improvise:
		g.doElse(f, move)
	case engine.Cast:
		g.CastListed(&f.Body, move)
	case engine.Rout, engine.Yield:
		g.Quit(&f.Body, move.Verb)
	}
}

// Casts implements engine.Exchange.
func (g *Game) Casts() { g.Turn.Begun, g.Go.Actions, g.Swings = true, 0, g.Swings[:0] }

// spendAction uses one action, and gives up any attacks that are left of the last.
func (g *Game) spendAction() {
	g.Go.Actions--
	g.Swings = g.Swings[:0]
}

// doElse is the action "something else": readying a weapon (M9) or a chore (M27). Whoever pulls their own weapon out has it in hand.
func (g *Game) doElse(f *Fighter, move engine.Move) {
	g.spendAction()
	g.Go.DidElse = true
	switch move.Verb {
	case Ready:
		f.TakeUp(Weapon(move.Item))
		engine.Tell(g.Core, Readied{f.ID, Weapon(move.Item)})
	case engine.Chore:
		g.DoChore(move)
	case engine.Pull:
		pin := g.Pins[move.Item]
		if g.DoChore(move); pin.By == f.ID && pin.Weapon != engine.NoWeapon && f.Drawable().Has(Weapon(pin.Weapon)) {
			f.TakeUp(Weapon(pin.Weapon))
		}
	}
}
