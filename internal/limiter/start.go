package limiter

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// setUp starts the first combat (L3). With a GM present and no opening blow, play starts outside it.
func (g *Game) setUp() {
	if !g.open() {
		return
	}
	if by, at := g.openers(); by != nil {
		if blow, can := g.OpeningBlow(by, at); can {
			g.Strike(by, blow)
		}
	} else {
		g.Calm = g.Live
	}
}

// Begin implements engine.Game. Everyone is in one scene again, and stays on their step.
func (g *Game) Begin() {
	for _, f := range g.Fighters {
		g.Face(&f.Body, engine.Nobody)
		f.Scene, f.Aim, f.Skips = 0, engine.Nobody, false
	}
	g.Idlers, g.Called, g.Hunters, g.Advantages = nil, nil, nil, nil
	g.Loop = Loop{Turn: noTurn, Paused: noTurn, Unplaced: g.Unplaced}
	g.regroup()
	g.rank()
	g.open()
}

// open leaves the loop as if a round had just ended, and reports whether there is anyone to fight.
func (g *Game) open() bool {
	for len(g.Entering) > 0 {
		f := g.Fighters[g.Entering[0]]
		g.Entering = g.Entering[1:]
		g.Enter(&f.Body)
		g.layDown(f)
	}
	g.Closing, g.Stirred = true, true
	g.Unplaced = g.Unplaced && g.Distance == nil
	return g.Open()
}

// layDown puts out someone who comes in alive but with no HP, as may happen under other rules (L8).
func (g *Game) layDown(f *Fighter) {
	if f.HP <= 0 {
		g.Fall(&f.Body, engine.Unconscious, engine.Nobody)
	}
}

// rank puts the party in order of CHA, ties in listed order (L3), with nobody left to go.
func (g *Game) rank() {
	g.Order = g.Order[:0]
	for _, f := range g.Fighters {
		if f.Side == sheet.Party {
			g.Order = append(g.Order, f.ID)
		}
	}
	slices.SortStableFunc(g.Order, func(a, b engine.ID) int {
		return g.Fighters[b].Scores[sheet.CHA] - g.Fighters[a].Scores[sheet.CHA]
	})
	g.Next = len(g.Order)
}

// openers returns the two of the encounter's opening blow, if it has one and both are in the fight.
func (g *Game) openers() (by, at *Fighter) {
	if g.Opening == nil {
		return nil, nil
	}
	a, b := g.Find(g.Opening.By), g.Find(g.Opening.At)
	if a == engine.Nobody || b == engine.Nobody || a == b || !g.Fighters[a].In() || !g.Fighters[b].In() {
		return nil, nil
	}
	return g.Fighters[a], g.Fighters[b]
}

// OpeningBlow is the attack or shot with by's first listed weapon that can reach at, if any can.
func (g *Game) OpeningBlow(by, at *Fighter) (blow engine.Move, can bool) {
	if blows := g.AppendBlows(nil, by, at); len(blows) > 0 {
		return blows[0], true
	}
	return blow, false
}

// Strike makes an opening blow: one attack or shot before round 1, which lets no foe act (L3).
func (g *Game) Strike(by *Fighter, blow engine.Move) {
	g.openTurn(by, Opening, blow)
}

// wait has the GM pick who does something outside combat, or skip to round 1 (L3).
func (g *Game) wait() {
	move := engine.Just(Start)
	if g.Calm && g.Chooser != nil {
		move = g.Chooser.Choose(&engine.Choice{
			Ask: forGM(AskStart), Opens: true,
			Options: func() []engine.Move {
				moves := []engine.Move{engine.Just(Start)}
				for _, f := range g.Fighters {
					if f.In() {
						moves = append(moves, aimed(Act, f.ID, 0))
					}
				}
				return moves
			},
			Bot: func() engine.Move { return engine.Just(Start) },
		})
	}
	if move.Verb == Act {
		g.beginTurn(g.Fighters[move.Target], Outside)
	} else {
		g.Calm, g.Stage = false, Between
	}
}
