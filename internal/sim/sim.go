// Package sim plays an encounter many times under its bots, and counts what happens.
//
// Fight n of a seed always rolls the same dice, and every count is a whole number,
// so a result never depends on how the fights were shared between workers.
package sim

import (
	"context"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Run simulates an encounter. If ctx ends first, the result holds the fights played so far and is marked Interrupted.
func Run(ctx context.Context, e *sheet.Encounter, s Settings) (*Result, error) {
	setup := engine.NewSetup(e, false)
	s = s.For(setup)
	total, interrupted, err := Share(ctx, s, func(stop *Stop) *Tally { return NewTally(NewArena(setup, s.Seed, stop)) })
	if err != nil {
		return nil, err
	}
	r := total.Result()
	r.Interrupted = interrupted
	return r, nil
}
