package smart

import (
	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// player plays copies of a moment to their end, with the plain bot deciding for everyone.
type player struct {
	moment engine.Moment
	game   engine.Game
	seed   uint64
	first  engine.FirstMove
	// steps counts the work done. Budgets are in steps, so that a seed gives the same answer on any machine.
	steps int
}

// play makes a move, if there is one, and finishes the fight on the nth set of dice. The ending lasts until the next call.
func (p *player) play(move *engine.Move, n int) *engine.Core {
	p.first.Move = move
	p.moment.Resume(p.game, engine.Source{Rand: dice.NewRand(p.seed, uint64(n)), Chooser: &p.first})
	c := p.game.Base()
	c.Chooser = nil
	for p.steps++; c.Phase != engine.Over; p.steps++ {
		p.game.Step()
	}
	return c
}

func won(c *engine.Core, side sheet.Side) bool {
	return side == sheet.Party && c.Outcome == engine.PartyWins || side == sheet.Foes && c.Outcome == engine.FoesWin
}

// worth scores an ending for a side.
func worth(c *engine.Core, side sheet.Side) float64 { return float64(engine.Bit(won(c, side))) }
