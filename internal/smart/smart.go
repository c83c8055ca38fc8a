// Package smart looks ahead by playing copies of a fight: the smart bot, advice on a choice, and the chance to win.
package smart

import (
	"context"
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

const decisionSteps = 20_000

// Wanted reports whether anyone in the fight, or waiting to join it, is played by the smart bot.
func Wanted(s *engine.Setup) bool {
	isSmart := func(r engine.Role) bool { return r.Sheet.Tactics.Bot == sheet.Smart }
	return slices.ContainsFunc(s.Cast, isSmart) || slices.ContainsFunc(s.Hidden, isSmart)
}

// Chooser makes Decide's decisions for a game.
func Chooser(g engine.Game) engine.Chooser { return chooser{g} }

type chooser struct{ game engine.Game }

func (c chooser) Choose(choice *engine.Choice) engine.Move { return Decide(c.game, choice) }

// Decide returns the bot's decision for c.Who: the plain bot's, unless its sheet says smart and the choice Opens.
// The smart bot takes one number from the game's generator to seed its own, and so never sees dice yet to be rolled.
func Decide(g engine.Game, c *engine.Choice) engine.Move {
	core := g.Base()
	if !c.Opens || c.Who == engine.Nobody || core.Bodies[c.Who].Sheet.Tactics.Bot != sheet.Smart {
		return c.Bot()
	}
	plain := &runner{move: c.Bot()}
	moves := slices.DeleteFunc(slices.Clone(c.Options()), func(m engine.Move) bool {
		return m == plain.move || m.Target != engine.Nobody && core.Bodies[m.Target].Side == core.Bodies[c.Who].Side
	})
	if len(moves) == 0 {
		return plain.move
	}
	r := race{player{moment: engine.Between(g), game: g.Clone(), seed: core.Rand.Uint64()}, c.Who}
	best := r.halve(context.Background(), append([]*runner{plain}, runners(moves)...), decisionSteps)[0]
	if lead, stdErr := best.lead(plain); lead > stdErr {
		return best.move
	}
	return plain.move
}
