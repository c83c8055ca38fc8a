package smart

import "fray/internal/engine"

// Shortlist returns the moves that the smart bot would try for a choice.
func Shortlist(g engine.Game, c *engine.Choice) []engine.Move {
	p := newPlayer(engine.Between(g), 0)
	plain, _ := p.plainMove(c.Ask)
	return p.shortlist(c.Who, plain, c.Options())
}
