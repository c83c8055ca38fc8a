package smart

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// player plays on from a moment in a copy of the game, with the plain bot deciding for everyone.
type player struct {
	moment engine.Moment
	game   *engine.Core
	seed   uint64
	luck   luck
	first  engine.FirstMove
	// steps counts the work done. Budgets are in steps, so that a seed gives the same answer on any machine.
	steps int
}

func newPlayer(m engine.Moment, seed uint64) *player {
	return &player{moment: m, game: m.Before.Clone(), seed: seed}
}

// begin makes a move, if there is one, and finishes its step on the nth set of dice. The state lasts until the next call.
func (p *player) begin(move *engine.Move, n int) *engine.Core {
	p.first.Move = move
	p.luck.deal(p.seed, n)
	p.moment.Resume(p.game, engine.Source{Chance: &p.luck, Chooser: &p.first})
	p.steps += resumeSteps
	return p.game
}

// play goes on from begin to the end of the fight. Judging it sooner would reward whatever puts harm off, such as backing away.
func (p *player) play(move *engine.Move, n int) *engine.Core {
	c := p.begin(move, n)
	for c.Chooser = nil; c.Phase != engine.Over; p.steps++ {
		p.game.Step()
	}
	return c
}

// resumeSteps is what the budget is charged for copying the game and making the first move.
const resumeSteps = 4

func won(c *engine.Core, side sheet.Side) bool {
	return side == sheet.Party && c.Outcome == engine.PartyWins || side == sheet.Foes && c.Outcome == engine.FoesWin
}
