package engine

// Hurrier is a Game that saves time by not stopping between steps.
type Hurrier interface {
	// Hurry does what one or more Steps would, and no more than a round or a few hundred.
	Hurry()
}

// Hurry advances a fight that is not over, for a driver that wants only its ending.
func Hurry(g Game) {
	if h, can := g.(Hurrier); can {
		h.Hurry()
	} else {
		g.Step()
	}
}
