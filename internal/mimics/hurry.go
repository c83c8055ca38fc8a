package mimics

import "fray/internal/engine"

// Hurry implements engine.Hurrier: it plays on to the end of the round, or to the next Review.
func (g *Game) Hurry() {
	g.Step()
	if g.Chooser != nil || g.Chance != nil || g.Sink != nil || g.Phase != engine.Fighting {
		return
	}
	if g.Turn.Who != engine.Nobody {
		g.finishTurn(g.Fighters[g.Turn.Who])
	}
	for !g.Unsettled && len(g.Bag) > 0 && len(g.ExtraTurns) == 0 && g.Round > 0 {
		place := 0
		if len(g.Bag) > 1 {
			place = g.Rand.Die(len(g.Bag)) - 1
		}
		if f := g.takeChit(place); !g.plainTurn(f) {
			g.finishTurn(f)
		}
	}
}

// plainTurn begins f's turn, and reports whether it has seen it through.
// That it does for the commonest kind, where the bot would decide on nothing but one attack, closing first if it must.
func (g *Game) plainTurn(f *Fighter) bool {
	if !f.singleMinded || f.Has(g.book.distracting) || len(g.Pins)|len(g.dented) != 0 {
		g.beginTurn(f, false)
		return false
	}
	t, w := &g.Turn, f.usual
	*t = Turn{Who: f.ID, Target: engine.Nobody, Actions: wholeTurn}
	target := g.opponent(f, f.Facing)
	if target == nil {
		if target = g.botTarget(f); target == nil {
			return false
		}
		if t.Target = target.ID; !f.InReach(w, target) {
			if f.Step != target.Step || f.Has(g.Lore.MoveSave) || !g.CanMove(f) {
				return false
			}
			t.Actions, t.Moved, t.Advanced = 1, true, true
		}
		if f.kit.melee.Has(w) {
			g.Face(&f.Body, target.ID)
		}
	}
	t.Actions--
	t.Target, t.Weapon, t.Attacked = target.ID, w, true
	g.Exchange = Exchange{By: f.ID, At: target.ID, Weapon: w}
	g.strike(f, target)
	for g.Exchange.Stage != Settled {
		g.goOn()
	}
	if !g.Unsettled {
		g.endTurn(f)
	}
	return true
}

// finishTurn takes the steps that are left of a bot's turn, up to any Review.
func (g *Game) finishTurn(f *Fighter) {
	for g.Turn.Who != engine.Nobody {
		switch {
		case g.Exchange.Stage != Settled:
			g.goOn()
		case g.Unsettled:
			return
		case g.Turn.Attacked && len(g.Swings) == 0, g.turnOver(f):
			g.endTurn(f)
		default:
			g.do(f, g.botAction(f))
		}
	}
}
