package mimics_test

import (
	"testing"

	"fray/dice"
	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// fourAgainstSix returns a mixed skirmish, with everyone in it some times over.
func fourAgainstSix(t testing.TB, times int) *engine.Core {
	e, err := encounter.Load("testdata/four-against-six.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, listed := range [][]sheet.Combatant{e.Party, e.Foes} {
		for i := range listed {
			listed[i].Count.N = max(listed[i].Count.N, 1) * times
		}
	}
	return rules.New(engine.NewSetup(e, false))
}

// replay plays a numbered fight in g, as the simulator does.
func replay(g, fresh *engine.Core, fight int) {
	g.CopyFrom(fresh)
	g.Rand = dice.NewRand(1, uint64(fight))
	g.Run()
}

func benchmarkFights(b *testing.B, times int) {
	fresh := fourAgainstSix(b, times)
	g, attacks := fresh.Clone(), 0
	b.ReportAllocs()
	for fight := 0; b.Loop(); fight++ {
		replay(g, fresh, fight)
		attacks += g.Attacks
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(attacks), "ns/attack")
}

func BenchmarkFourAgainstSix(b *testing.B) { benchmarkFights(b, 1) }

func BenchmarkFortyAgainstSixty(b *testing.B) { benchmarkFights(b, 10) }
