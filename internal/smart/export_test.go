package smart

import "fray/internal/engine"

// Shortlist returns the moves that the smart bot would try for a choice.
func Shortlist(g *engine.Core, c *engine.Choice) []engine.Move {
	p := newPlayer(engine.Now(g), 0)
	plain, _ := p.plainMove(c.Ask)
	return p.shortlist(c.Who, plain, c.Options())
}
