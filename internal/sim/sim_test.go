package sim

import (
	"context"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fray/dice"
	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/table"
)

var fourAgainstSix = []string{"mimics-four-against-six", "limiter-four-against-six"}

// load reads a conformance case, and applies pairs of path and value.
func load(t testing.TB, name string, sets ...string) *sheet.Encounter {
	t.Helper()
	e, err := encounter.Load("../conformance/testdata/" + name + ".yaml")
	for i := 0; i < len(sets) && err == nil; i += 2 {
		e, err = encounter.Set(e, sets[i], sets[i+1])
	}
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func simulate(t testing.TB, e *sheet.Encounter, s Settings) *Result {
	t.Helper()
	r, err := Run(t.Context(), e, s)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestWorkersNeverChangeTheResult(t *testing.T) {
	for name, c := range map[string]struct {
		e *sheet.Encounter
		s Settings
	}{
		"mimics":    {load(t, fourAgainstSix[0]), Settings{Fights: 3001}},
		"limiter":   {load(t, fourAgainstSix[1]), Settings{Fights: 3001}},
		"precision": {load(t, fourAgainstSix[1]), Settings{Precision: 0.01}},
		"smart":     {load(t, "limiter-duel", "party.tactics.bot", "smart"), Settings{Fights: 9}},
	} {
		c.s.Workers = 1
		want := simulate(t, c.e, c.s)
		for _, c.s.Workers = range []int{2, 13} {
			if got := simulate(t, c.e, c.s); !reflect.DeepEqual(got, want) {
				t.Errorf("%s: %d workers found %+v, and one %+v", name, c.s.Workers, got.Figures, want.Figures)
			}
		}
	}
}

func TestFiguresAreThoseOfTheFightsPlayedOneByOne(t *testing.T) {
	const fights, seed = 300, 7
	for _, name := range fourAgainstSix {
		e := load(t, name)
		var wins, deadly, attacks, firstHP float64
		var rounds []int
		for n := 1; n <= fights; n++ {
			g := rules.New(engine.NewSetup(e, false))
			c := g
			c.Rand = dice.NewRand(seed, uint64(n))
			g.Run()
			wins += float64(engine.Bit(c.Outcome == engine.PartyWins))
			deadly += float64(engine.Bit(slices.ContainsFunc(c.Bodies[:4], func(b *engine.Body) bool { return b.Status == engine.Dead })))
			attacks, firstHP, rounds = attacks+float64(c.Attacks), firstHP+float64(c.Bodies[0].HP), append(rounds, c.Round)
		}
		slices.Sort(rounds)
		r := simulate(t, e, Settings{Fights: fights, Seed: seed})
		got := []float64{r.Outcomes.Party.P, r.AnyDead.P, r.Attacks.Mean, r.Combatants[0].Final.HP, float64(r.Rounds.Median), float64(r.Rounds.P90)}
		want := []float64{wins / fights, deadly / fights, attacks / fights, firstHP / fights, float64(rounds[149]), float64(rounds[269])}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestTheTableReplaysAFight(t *testing.T) {
	for _, e := range []*sheet.Encounter{
		load(t, fourAgainstSix[0]), load(t, fourAgainstSix[1]), load(t, "limiter-duel", "party.tactics.bot", "smart"),
	} {
		arena := NewArena(engine.NewSetup(e, false), 5, &Stop{})
		for n := 1; n <= 5; n++ {
			arena.Fight(n)
			for id, card := range table.Watch(e, 5, n).Cards {
				if hp := arena.Core.Bodies[id].HP; card.HP.Now != hp {
					t.Errorf("%s, fight %d: %s ends on %d HP at the table, and %d in the arena", e.Title, n, card.Label, card.HP.Now, hp)
				}
			}
		}
	}
}

func TestPrecision(t *testing.T) {
	e := load(t, "limiter-duel")
	r := simulate(t, e, Settings{Precision: 0.005})
	if margin := r.Outcomes.Party.Margin(); margin > 0.005 || margin < 0.0045 {
		t.Errorf("after %d fights the margin is %v", r.Fights, margin)
	}
	if again := simulate(t, e, Settings{Fights: r.Fights}); !reflect.DeepEqual(again, r) {
		t.Error("as many fights without a precision found something else")
	}
	if r := simulate(t, e, Settings{Precision: 0.005, Fights: 250}); r.Fights != 250 || r.Interrupted {
		t.Errorf("with at most 250 fights: %+v", r.Sample)
	}
}

func TestStoppingKeepsWhatWasGathered(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	e, seen := load(t, "limiter-duel"), 0
	r, err := Run(ctx, e, Settings{Fights: MaxFights, Workers: 1, Progress: func(done, _ int) {
		if seen = done; done > 0 {
			stop()
		}
	}})
	if err != nil || !r.Interrupted || r.Fights < seen {
		t.Fatalf("got %+v, %v after seeing %d fights", r, err, seen)
	}
	if want := simulate(t, e, Settings{Fights: r.Fights}); r.Figures != want.Figures {
		t.Errorf("got %+v, want %+v", r.Figures, want.Figures)
	}
}

func TestAFightThatIsCutShortIsNotCounted(t *testing.T) {
	var stop Stop
	stop.set.Store(true)
	if tally := NewTally(NewArena(engine.NewSetup(load(t, "limiter-duel"), false), 1, &stop)); tally.Play(1) || tally.fights > 0 {
		t.Error("it was")
	}
}

func TestCappedFightsAreDraws(t *testing.T) {
	r := simulate(t, load(t, fourAgainstSix[1], "max_rounds", "1"), Settings{Fights: 500})
	if r.Capped.P < 0.5 || r.Capped != r.Outcomes.Draw || r.Rounds.P90 != 1 {
		t.Errorf("got %+v", r.Figures)
	}
}

func TestThoseAlreadyDeadAreNoLoss(t *testing.T) {
	r := simulate(t, load(t, fourAgainstSix[1], "party.hp", "1000", "Wren.current.dead", "true"), Settings{Fights: 100})
	if r.AnyDead.P != 0 || r.Combatants[3].Dead.P != 1 {
		t.Errorf("a PC dies in %v of fights, and Wren is dead after %v", r.AnyDead.P, r.Combatants[3].Dead.P)
	}
}

func TestSettingsOutOfRange(t *testing.T) {
	for _, s := range []Settings{{Fights: -1}, {Workers: -1}, {Workers: MaxWorkers + 1}, {Precision: 1e-9}, {Precision: 0.2}, {Precision: math.NaN()}} {
		if _, err := Run(t.Context(), load(t, "limiter-duel"), s); err == nil || !strings.Contains(err.Error(), "must be") {
			t.Errorf("%+v: %v", s, err)
		}
	}
}

func TestIntervals(t *testing.T) {
	near := func(a, b float64) bool { return math.Abs(a-b) < 5e-5 }
	// Wilson's bounds are the roots of (k/n − p)² = z²p(1−p)/n.
	for _, times := range []int64{0, 1, 81, 263} {
		c := ChanceOf(times, 263)
		for _, p := range []float64{c.Low, c.High} {
			if !near((c.P-p)*(c.P-p)*263, z95*z95*p*(1-p)) || c.Low > c.P || c.High < c.P || c.Low == c.High {
				t.Errorf("%d of 263: %+v", times, c)
			}
		}
	}
	var sum Sum
	for _, n := range []int{-1, 1, 3, 5} {
		sum.Add(n)
	}
	if m := sum.Mean(4); m.Mean != 2 || !near(m.Margin(), z95*math.Sqrt(20.0/3/4+z95*z95/16)) {
		t.Errorf("got %+v", m)
	}
	if m, never := (Sum{}).Mean(1000), ChanceOf(0, 1000); m.Mean != 0 || m.High < never.High || m.High > 1.01*never.High {
		t.Errorf("a thousand zeros give %+v, and what never happened %+v", m, never)
	}
}

func TestAFightAllocatesNothing(t *testing.T) {
	for _, name := range fourAgainstSix {
		tally, n := NewTally(NewArena(engine.NewSetup(load(t, name), false), 1, &Stop{})), 0
		play := func() {
			for range 100 {
				n++
				tally.Play(n)
			}
		}
		if allocations := testing.AllocsPerRun(20, play); allocations > 0 {
			t.Errorf("%s: %v allocations in 100 fights", name, allocations)
		}
	}
}

// BenchmarkAttack gives the cost of an attack in 4 against 6, and in 40 against 60.
func BenchmarkAttack(b *testing.B) {
	for _, name := range fourAgainstSix {
		for _, size := range []struct {
			name string
			sets []string
		}{{"4v6", nil}, {"40v60", []string{"party.count", "10", "foes.count", "60"}}} {
			e := load(b, name, size.sets...)
			b.Run(e.Rules.String()+"/"+size.name, func(b *testing.B) {
				tally := NewTally(NewArena(engine.NewSetup(e, false), 1, &Stop{}))
				for n := 1; b.Loop(); n++ {
					tally.Play(n)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(tally.attacks.total), "ns/attack")
			})
		}
	}
}

// BenchmarkCount gives the share of a fight's cost that is the tally's.
func BenchmarkCount(b *testing.B) {
	for _, name := range fourAgainstSix {
		b.Run(name, func(b *testing.B) {
			tally := NewTally(NewArena(engine.NewSetup(load(b, name), false), 1, &Stop{}))
			tally.Fight(1)
			for b.Loop() {
				tally.Count()
			}
		})
	}
}
