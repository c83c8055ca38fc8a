package odds

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// walked returns the chance of each answer to some questions, by following every path.
func walked(ask func(*engine.Source) int) map[int]float64 {
	var w walk
	chances := map[int]float64{}
	w.start(0)
	for more := true; more; more = w.next() {
		answer := ask(&engine.Source{Chance: &w})
		chances[answer] += w.p
	}
	return chances
}

// The walk must weigh results as the simulator's dice fall, since nothing else ties the two together.
func TestWalkWeighsResultsAsTheDiceFall(t *testing.T) {
	d8, pool := dice.MustParse("d8"), dice.MustParse("4d6kh3-2")
	test := func(test engine.Test) func(*engine.Source) int {
		return func(s *engine.Source) int { return int(s.Test(&test)) }
	}
	contest := func(c engine.Contest) func(*engine.Source) int {
		return func(s *engine.Source) int { margin, _ := s.Contest(&c); return margin }
	}
	for name, ask := range map[string]func(*engine.Source) int{
		"test":              test(engine.Test{Score: 11, Target: 20}),
		"hopeless save":     test(engine.Test{Target: 40, Naturals: engine.Decisive, Edge: sheet.Advantage}),
		"certain attack":    test(engine.Test{Score: 30, Target: 20, Naturals: engine.Critical, Edge: sheet.Disadvantage}),
		"both edges":        func(s *engine.Source) int { return s.Roll(engine.Ask{}, &d8, sheet.Advantage|sheet.Disadvantage) },
		"worse of two":      func(s *engine.Source) int { return s.Roll(engine.Ask{}, &pool, sheet.Disadvantage) },
		"tie stands":        contest(engine.Contest{A: engine.Hand{Die: &d8, Edge: sheet.Advantage}, B: engine.Hand{Bonus: 3}}),
		"tie at the edge":   contest(engine.Contest{B: engine.Hand{Bonus: 20, Fixed: true}, TieBreak: 4}),
		"tie broken":        contest(engine.Contest{A: engine.Hand{Die: &d8}, B: engine.Hand{Die: &pool}, TieBreak: 4}),
		"table with a bar":  func(s *engine.Source) int { return s.RollOn(engine.Ask{}, 3, []int16{0, 0, 0, 1, 2, 2}, []int16{1}) },
		"one die sets next": func(s *engine.Source) int { return s.Pick(engine.Ask{}, 1+s.Pick(engine.Ask{}, 5)) },
	} {
		t.Run(name, func(t *testing.T) {
			const rolls = 100_000
			chances, all := walked(ask), 0.0
			source, counts := engine.Source{Rand: dice.NewRand(1, 1)}, map[int]float64{}
			for range rolls {
				counts[ask(&source)]++
			}
			for answer := range counts {
				if chances[answer] == 0 {
					t.Errorf("%d was rolled, but never walked", answer)
				}
			}
			for answer, p := range chances {
				if all += p; math.Abs(counts[answer]-p*rolls) > 5*math.Sqrt(p*(1-p)*rolls)+2 {
					t.Errorf("%d has chance %g, but came up %g times in %d", answer, p, counts[answer], rolls)
				}
			}
			if math.Abs(all-1) > negligible {
				t.Errorf("the chances add up to %v", all)
			}
		})
	}
}

func TestAPathNumberLeadsTheSameWayAgain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sizes := rapid.SliceOfN(rapid.IntRange(1, 4), 0, 4).Draw(t, "sizes")
		ask := func(w *walk) (answers int) {
			s := engine.Source{Chance: w}
			for _, size := range sizes {
				answers = answers*10 + s.Pick(engine.Ask{}, size+answers%2)
			}
			return answers
		}
		var w, again walk
		w.start(0)
		for more := true; more; more = w.next() {
			want := ask(&w)
			again.start(w.path())
			if got := ask(&again); got != want || again.p != w.p {
				t.Fatalf("path %d led to %d with chance %g, then to %d with chance %g", w.path(), want, w.p, got, again.p)
			}
		}
	})
}

func TestAStepWithNoEndToItsForksStrays(t *testing.T) {
	var w walk
	w.start(0)
	for s := (engine.Source{Chance: &w}); s.Pick(engine.Ask{}, 2) == 0; {
	}
	if !w.strayed {
		t.Error("a path that could not be numbered was trusted")
	}
}
