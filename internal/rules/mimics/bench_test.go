package mimics

import (
	"testing"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// fourAgainstSix returns a mixed skirmish, with everyone in it some times over.
func fourAgainstSix(t testing.TB, times int) *Game {
	e, err := Encounters.Load("testdata/four-against-six.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, listed := range [][]sheet.Combatant{e.Party, e.Foes} {
		for i := range listed {
			listed[i].Count = max(listed[i].Count, 1) * times
		}
	}
	return New(engine.NewSetup(e, false))
}

// replay plays a numbered fight in g, as the simulator does.
func replay(g, fresh *Game, fight int) {
	g.CopyFrom(fresh)
	g.Rand = dice.NewRand(1, uint64(fight))
	g.Run()
}

func benchmarkFights(b *testing.B, times int) {
	fresh, g, attacks := fourAgainstSix(b, times), &Game{}, 0
	b.ReportAllocs()
	for fight := 0; b.Loop(); fight++ {
		replay(g, fresh, fight)
		attacks += g.Attacks
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(attacks), "ns/attack")
}

func BenchmarkFourAgainstSix(b *testing.B) { benchmarkFights(b, 1) }

func BenchmarkFortyAgainstSixty(b *testing.B) { benchmarkFights(b, 10) }
