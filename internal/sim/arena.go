package sim

import (
	"fray/dice"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/smart"
)

// Arena plays the numbered fights of one setup and seed, each in the storage of the last.
type Arena struct {
	// Core is the fight that was played last.
	Core *engine.Core

	fresh *engine.Core
	smart bool
	seed  uint64
	stop  *Stop
}

// NewArena returns an arena for one goroutine.
func NewArena(setup *engine.Setup, seed uint64, stop *Stop) *Arena {
	return ArenaFrom(rules.New(setup), seed, stop)
}

// ArenaFrom is NewArena for an Unstarted game. Arenas may share one, and with it whatever its rule set has compiled.
func ArenaFrom(fresh *engine.Core, seed uint64, stop *Stop) *Arena {
	g := fresh.Clone()
	return &Arena{Core: g, fresh: fresh, smart: smart.Wanted(g.Setup), seed: seed, stop: stop}
}

// Setup is what each fight starts with. The last one's may have gained creatures since.
func (a *Arena) Setup() *engine.Setup { return a.fresh.Setup }

// Fight plays fight n, counted from 1, and reports whether it ended before the run was stopped.
func (a *Arena) Fight(n int) bool {
	a.Core.CopyFrom(a.fresh)
	a.Core.Rand = dice.NewRand(a.seed, uint64(n))
	return a.Finish(a.Core)
}

// Finish plays a game of the arena's cast to its end under their bots, and reports whether it got there before the run was stopped.
func (a *Arena) Finish(g *engine.Core) bool {
	if a.smart {
		g.Chooser = smart.Chooser(g)
	}
	for stop := a.stop; g.Phase != engine.Over; g.Hurry() {
		if stop.set.Load() {
			return false
		}
	}
	return true
}
