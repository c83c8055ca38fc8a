package mimics

import "fray/internal/engine"

// Hurry is the simulator's loop. It leaves out the bookkeeping of a bot's plainest turn, and calls the same rules as Step,
// in the same order. TestAHurriedFightIsTheWatchedOne holds it to that.

// mostAtOnce bounds the turns of one Hurry, so that a simulation can always be interrupted.
const mostAtOnce = 200

// Hurry implements engine.Hurrier.
func (g *Game) Hurry() {
	g.Step()
	if g.Chooser == nil && g.Chance == nil && g.Referee == nil && g.Sink == nil && g.Phase == engine.Fighting {
		g.playOn()
	}
}

func (g *Game) playOn() {
	g.finishTurn()
	for range mostAtOnce {
		switch {
		case g.Unsettled:
			if g.review(); g.Phase == engine.Over {
				return
			}
			g.finishTurn()
		case len(g.Bag) == 0 && len(g.ExtraTurns) == 0:
			g.newRound()
		case len(g.ExtraTurns) > 0 || g.Round == 0:
			g.nextTurn()
			g.finishTurn()
		default:
			g.botTurn(g.drawChit())
		}
	}
}

// botTurn is f's turn. In the commonest kind the bot would decide on nothing but one attack, closing first if it must.
func (g *Game) botTurn(f *Fighter) {
	if !f.singleMinded || f.Has(g.book.distracting) || len(g.Pins)|len(g.dented) != 0 {
		g.beginTurn(f, false)
		g.finishTurn()
		return
	}
	a, target, closes := f.usual, g.opponent(f, f.Facing), false
	if target == nil {
		if target = g.newTarget(f); target == nil {
			g.EndTurn(&f.Body)
			return
		}
		if closes = !f.InReach(a.place, target); closes && (f.Step != target.Step || f.Has(g.Lore.MoveSave) || !g.CanMove(f)) {
			g.beginTurn(f, false)
			g.Turn.Target = target.ID
			g.finishTurn()
			return
		}
		if a.ranged == 0 {
			g.Face(&f.Body, target.ID)
		}
	}
	g.Exchange = Exchange{By: f.ID, At: target.ID, Weapon: a.place}
	if g.strike(f, target, a); g.Exchange.Stage == Missed && target.kit.stolid && a.ranged == 0 {
		g.Exchange.Stage = Settled
		g.tradeBlows(f, target, a)
	}
	for g.Exchange.Stage != Settled {
		g.goOn()
	}
	if g.Unsettled { // the Review comes before the end of the turn (M23)
		g.Turn = Turn{Who: f.ID, Target: target.ID, Weapon: a.place, Actions: int8(engine.Bit(!closes)), Attacked: true, Moved: closes, Advanced: closes}
	} else {
		g.EndTurn(&f.Body)
	}
}

// finishTurn takes the steps that are left of a bot's turn, if any, up to a Review.
func (g *Game) finishTurn() {
	if g.Turn.Who == engine.Nobody {
		return
	}
	for f := g.Fighters[g.Turn.Who]; ; {
		for g.Exchange.Stage != Settled {
			g.goOn()
		}
		if g.Unsettled {
			return
		}
		move := done
		if (!g.Turn.Attacked || len(g.Swings) > 0) && !g.turnOver(f) {
			move = g.botAction(f)
		}
		if move.Verb == engine.Done {
			g.endTurn(f)
			return
		}
		g.do(f, move)
	}
}
