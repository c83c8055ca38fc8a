package lab

import (
	"cmp"
	"slices"

	"fray/internal/engine"
	"fray/internal/sim"
)

// Ending is how one numbered fight ended for the party.
type Ending struct {
	Fight      int
	Outcome    engine.Outcome
	Capped     bool
	Rounds     int
	Attacks    int
	Down, Dead int // PCs
	HP         int // the PCs' total
}

func endingOf(t *sim.Tally, fight int) Ending {
	e := Ending{Fight: fight, Outcome: t.Core.Outcome, Capped: t.Core.Stalled, Rounds: t.Core.Round, Attacks: t.Core.Attacks}
	e.Down, e.Dead = t.Losses()
	for _, pc := range t.PCs {
		e.HP += pc.HP
	}
	return e
}

func (e Ending) won() int { return engine.Bit(e.Outcome == engine.PartyWins) }

var outcomeRanks = [...]int{engine.FoesWin: -1, engine.PartyWins: 1, engine.Draw: 0}

// compareEndings orders endings from the worst for the party to the best. Of two defeats with equal losses, the quicker is worse.
func compareEndings(a, b Ending) int {
	return cmp.Or(
		outcomeRanks[a.Outcome]-outcomeRanks[b.Outcome], b.Dead-a.Dead, b.Down-a.Down,
		(a.Rounds-b.Rounds)*engine.Bit(a.Outcome == engine.FoesWin),
		a.HP-b.HP, b.Rounds-a.Rounds, a.Fight-b.Fight,
	)
}

// typical picks from at least one ending: of those with the commonest outcome, those with the median number
// of PCs down; of those, the ones of median length; and of those, the middle one.
func typical(endings []Ending) Ending {
	var times [engine.Draw + 1]int
	for _, e := range endings {
		times[e.Outcome]++
	}
	commonest := engine.Outcome(slices.Index(times[:], slices.Max(times[:])))
	endings = slices.DeleteFunc(slices.Clone(endings), func(e Ending) bool { return e.Outcome != commonest })
	for _, measure := range []func(Ending) int{func(e Ending) int { return e.Down }, func(e Ending) int { return e.Rounds }} {
		slices.SortFunc(endings, func(a, b Ending) int { return measure(a) - measure(b) })
		median := measure(endings[len(endings)/2])
		endings = slices.DeleteFunc(endings, func(e Ending) bool { return measure(e) != median })
	}
	slices.SortFunc(endings, compareEndings)
	return endings[len(endings)/2]
}
