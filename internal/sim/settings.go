package sim

import (
	"cmp"
	"fmt"
	"runtime"

	"fray/internal/engine"
	"fray/internal/smart"
)

// Limits on a run.
const (
	MaxFights    = 2_000_000_000
	MaxWorkers   = 256
	MinPrecision = 0.00005 // needs 384 million fights at even odds
	MaxPrecision = 0.1
)

// Settings say how much to simulate.
type Settings struct {
	// Fights is how many to play, or with a Precision the most. With 0 it suits the encounter.
	Fights int
	// Usual, if set, is the most fights that For finds suitable.
	Usual int
	Seed  uint64
	// Precision, if set, plays on until the 95% interval of no outcome, nor of the risk to the PCs, reaches further than this from its middle.
	Precision float64
	// Workers is how many fights are played at once. With 0 there is one for each core.
	Workers int
	// Progress, if set, is called about ten times a second, from the goroutine that began the run.
	// With a Precision the total is an estimate, which may grow.
	Progress func(done, total int)
}

// For fills in the number of fights that suits the slowest of these setups.
// It goes by their size and bots, never by the clock, so that a run can be repeated.
func (s Settings) For(setups ...*engine.Setup) Settings {
	if s.Fights != 0 || s.Precision != 0 {
		return s
	}
	s.Fights = cmp.Or(s.Usual, MaxFights)
	for _, setup := range setups {
		s.Fights = min(s.Fights, usualFights(setup))
	}
	return s
}

func usualFights(setup *engine.Setup) int {
	switch cast := len(setup.Cast); {
	case smart.Wanted(setup):
		return 200
	case cast > 300:
		return 1000
	case cast > 40:
		return 10_000
	}
	return 100_000
}

func (s Settings) check() error {
	switch {
	case s.Fights < 0 || s.Fights > MaxFights:
		return fmt.Errorf("fights must be from 1 to %d, not %d", MaxFights, s.Fights)
	case s.Workers < 0 || s.Workers > MaxWorkers:
		return fmt.Errorf("workers must be from 1 to %d, not %d", MaxWorkers, s.Workers)
	case s.Precision != 0 && !(s.Precision >= MinPrecision && s.Precision <= MaxPrecision):
		return fmt.Errorf("precision must be from %g%% to %g%%, not %.4g%%; write it with its sign, as in 0.2%%", MinPrecision*100, MaxPrecision*100, s.Precision*100)
	}
	return nil
}

func (s Settings) workers() int {
	if s.Workers == 0 {
		return min(runtime.GOMAXPROCS(0), MaxWorkers)
	}
	return s.Workers
}
