package lab

import (
	"context"
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/sim"
	"fray/internal/table"
	"fray/internal/voice"
)

// typicalAmong is how many fights, from the first, the typical one is picked from.
const typicalAmong = 2000

// Examination is a simulation that was listened to, for a full report.
type Examination struct {
	*sim.Result
	// Maimed is each combatant's chance of losing a part of the body, by ID.
	Maimed []sim.Chance
	// Causes and Culprits say what harms the PCs, and who: the most harmful first.
	Causes, Culprits     []Blame
	Typical, Best, Worst Story
}

// Story is one fight, narrated.
type Story struct {
	Ending
	Lines []voice.Line
}

// Examine is [sim.Run] with the same Result, at a few times the cost.
func Examine(ctx context.Context, e *sheet.Encounter, s sim.Settings) (*Examination, error) {
	setup := engine.NewSetup(e, false)
	total, interrupted, err := sim.Share(ctx, s.For(setup), func(stop *sim.Stop) *examiner {
		tally := sim.NewTally(sim.NewArena(setup, s.Seed, stop))
		return &examiner{tally: tally, inquest: newInquest(tally)}
	})
	if err != nil {
		return nil, err
	}
	tell := func(end Ending) Story { return Story{end, table.Narrate(e, s.Seed, end.Fight)} }
	x := &Examination{Result: total.tally.Result(), Typical: tell(typical(total.early)), Best: tell(total.extremes[1]), Worst: tell(total.extremes[0])}
	x.Interrupted = interrupted
	x.Maimed, x.Causes, x.Culprits = total.inquest.findings(x.Fights)
	return x, nil
}

type examiner struct {
	tally    *sim.Tally
	inquest  *inquest
	early    []Ending
	extremes []Ending // the worst and the best, once there has been a fight
}

func (x *examiner) Play(n int) bool {
	x.inquest.open()
	if !x.tally.Play(n) {
		return false
	}
	x.inquest.close()
	end := endingOf(x.tally, n)
	if n <= typicalAmong {
		x.early = append(x.early, end)
	}
	x.consider(end)
	return true
}

func (x *examiner) consider(endings ...Ending) {
	if x.extremes = append(x.extremes, endings...); len(x.extremes) > 0 {
		x.extremes = append(x.extremes[:0], slices.MinFunc(x.extremes, compareEndings), slices.MaxFunc(x.extremes, compareEndings))
	}
}

func (x *examiner) Merge(o *examiner) {
	x.tally.Merge(o.tally)
	x.inquest.merge(o.inquest)
	x.early = append(x.early, o.early...)
	x.consider(o.extremes...)
}

func (x *examiner) Margin() float64 { return x.tally.Margin() }
