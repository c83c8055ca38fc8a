package limiter

import (
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/shim"
)

// nextTurn finds who goes next: anyone whom the GM has called, the party in order (L3), then the idle foes (L7).
func (g *Game) nextTurn() {
	if (len(g.Called) > 0 || g.Paused.Who != engine.Nobody) && g.interlude() {
		return
	}
	if g.Calm {
		g.Stage = Waiting
		return
	}
	for !g.nextPC() && !g.nextIdler() && g.nextRound() {
	}
}

// interlude starts a turn that the GM has called for, or goes back to the one that it interrupted.
func (g *Game) interlude() bool {
	why := Called
	if g.Calm {
		why = Outside
	}
	for len(g.Called) > 0 {
		if f := g.Fighters[shift(&g.Called)]; f.In() {
			g.beginTurn(f, why)
			return true
		}
	}
	turn := g.Paused
	if g.Paused = noTurn; turn.Who == engine.Nobody || !g.Fighters[turn.Who].In() {
		return false
	}
	turn.Bears = g.Fighters[turn.Who].Conditions
	g.Stage, g.Turn = Acting, turn
	engine.Tell(&g.Core, TurnResumed{turn.Who})
	return true
}

func (g *Game) nextPC() bool {
	for g.Next < len(g.Order) {
		pc := g.Fighters[g.Order[g.Next]]
		g.Next++
		switch {
		case !pc.In() || pc.Side != sheet.Party:
			continue
		case pc.Skips: // L15
			pc.Skips, g.Stirred = false, true
			engine.Tell(&g.Core, TurnSkipped{pc.ID})
			g.EndTurn(&pc.Body)
		default:
			g.beginTurn(pc, InOrder)
		}
		return true
	}
	return false
}

// nextIdler gives one action to each foe who was not in close combat when the last PC's turn was done (L7).
func (g *Game) nextIdler() bool {
	if !g.Closing && g.Options.IdleFoes == shim.IdleAct {
		for _, id := range g.Standing[sheet.Foes] {
			if !g.InCloseCombat(g.Fighters[id]) {
				g.Idlers = append(g.Idlers, id)
			}
		}
	}
	g.Closing = true
	for len(g.Idlers) > 0 {
		if foe := g.Fighters[shift(&g.Idlers)]; foe.In() && foe.Side == sheet.Foes {
			g.beginTurn(foe, Idle)
			return true
		}
	}
	return false
}

// nextRound starts a round, unless the last was a standoff or the cap is reached (L16). It reports whether play goes straight on.
func (g *Game) nextRound() bool {
	if !g.Stirred && !g.Unopposed() {
		g.Stage = Standoff
		engine.Tell(&g.Core, StoodOff{})
		return false
	}
	if !g.NewRound() {
		return false
	}
	if g.Live { // only a GM changes sides or CHA
		g.rank()
	}
	g.Next, g.Closing, g.Stirred, g.Unplaced = 0, false, false, false
	return !g.Unsettled
}

// standoff ends the fight as a draw (L16). A GM is asked first.
func (g *Game) standoff() {
	finish := engine.Just(engine.Finish)
	if g.Stirred || g.Live && g.Chooser != nil && finish != g.Chooser.Choose(&engine.Choice{
		Ask: forGM(AskStandoff), Opens: true,
		Options: func() []engine.Move { return []engine.Move{finish, engine.Just(engine.GoOn)} },
		Bot:     func() engine.Move { return finish },
	}) {
		g.Stage, g.Stirred = Between, true
		return
	}
	g.End(engine.Draw)
}
