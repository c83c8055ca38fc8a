package smart_test

import (
	"context"
	"math"
	"reflect"
	"slices"
	"testing"

	"fray/internal/engine"
	"fray/internal/odds"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/smart"
)

// firstChoice returns the party's first choice in a fight.
func firstChoice(e *sheet.Encounter) (m engine.Moment, who engine.ID, moves []engine.Move) {
	fight(e, 1, func(g *engine.Core, c *engine.Choice) engine.Move {
		if moves == nil && c.Opens && c.Who == g.Actor() && g.Bodies[c.Who].Side == sheet.Party {
			m, who, moves = engine.Now(g), c.Who, slices.Clone(c.Options())
		}
		return c.Bot()
	})
	return m, who, moves
}

func TestAdviceAndTheMeterAgreeWithExactOdds(t *testing.T) {
	e := load(t, "limiter-duel")
	exact, err := odds.Solve(t.Context(), rules.New(engine.NewSetup(e, false)), odds.DefaultBudget)
	if err != nil {
		t.Fatal(err)
	}
	m, who, moves := firstChoice(e)
	advice := smart.Advise(t.Context(), m, who, moves, 1)
	attack := advice.Moves[0] // the plain bot's move, so the fight that was solved
	if math.Abs(attack.Win-exact.Outcomes.Party.P) > 2*attack.WinMargin || attack.WinMargin > 0.02 ||
		math.Abs(attack.Death-exact.Combatants[who].Dead.P) > 2*attack.DeathMargin {
		t.Errorf("attacking is %+v, but the exact odds are %+v", attack, exact)
	}
	yield := advice.Moves[slices.Index(moves, engine.Just(engine.Yield))]
	if yield.Win != 0 || yield.Death != 0 || yield.Close || yield.WinMargin == 0 || advice.Moves[advice.Best].Win < attack.Win {
		t.Errorf("surrender is %+v, and the best %+v", yield, advice.Moves[advice.Best])
	}
	if again := smart.Advise(t.Context(), m, who, moves, 1); !reflect.DeepEqual(again, advice) {
		t.Error("one seed gave two pieces of advice")
	}
	if p, margin := smart.WinChance(t.Context(), m, 1); math.Abs(p-exact.Outcomes.Party.P) > 2*margin || margin > 0.02 {
		t.Errorf("the meter reads %v ± %v", p, margin)
	}
}

func TestAdviceSaysWhenItCannotTell(t *testing.T) {
	m, who, moves := firstChoice(load(t, "limiter-duel"))
	same := smart.Advise(t.Context(), m, who, []engine.Move{moves[0], moves[0]}, 1)
	if !same.TooClose || same.Best != 0 || !same.Moves[1].Close || same.Moves[0].Close {
		t.Errorf("one move against itself: %+v", same)
	}
	apart := smart.Advise(t.Context(), m, who, []engine.Move{engine.Just(engine.Yield), moves[0]}, 1)
	if apart.TooClose || apart.Best != 1 {
		t.Errorf("surrender against attack: %+v", apart)
	}
}

func TestNothingIsClaimedWithoutPlayouts(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	m, who, moves := firstChoice(load(t, "mimics-four-against-six"))
	if a := smart.Advise(ctx, m, who, moves, 1); a.Best != -1 || len(a.Moves) != len(moves) || a.Moves[0].WinMargin != 1 {
		t.Errorf("got %+v", a)
	}
	if _, margin := smart.WinChance(ctx, m, 1); margin != 1 {
		t.Errorf("the meter's margin is %v", margin)
	}
}

func BenchmarkAdvise(b *testing.B) {
	for _, name := range []string{"mimics-four-against-six", "limiter-four-against-six"} {
		b.Run(name, func(b *testing.B) {
			for m, who, moves := firstChoice(load(b, name)); b.Loop(); {
				advice := smart.Advise(b.Context(), m, who, moves, 1)
				b.ReportMetric(float64(len(moves)), "moves")
				b.ReportMetric(advice.Moves[advice.Best].WinMargin, "margin")
			}
		})
	}
}

func BenchmarkWinChance(b *testing.B) {
	for _, name := range []string{"mimics-four-against-six", "limiter-four-against-six"} {
		b.Run(name, func(b *testing.B) {
			for m, _, _ := firstChoice(load(b, name)); b.Loop(); {
				_, margin := smart.WinChance(b.Context(), m, 1)
				b.ReportMetric(margin, "margin")
			}
		})
	}
}

func TestAdviceWeighsTriggers(t *testing.T) {
	attackWins := func(sets ...string) (advised, exact float64) {
		e := load(t, "limiter-duel", sets...)
		solved, err := odds.Solve(t.Context(), rules.New(engine.NewSetup(e, false)), odds.DefaultBudget)
		if err != nil {
			t.Fatal(err)
		}
		m, who, moves := firstChoice(e)
		return smart.Advise(t.Context(), m, who, moves, 1).Moves[0].Win, solved.Outcomes.Party.P
	}
	_, plain := attackWins()
	advised, exact := attackWins("Bandit.triggers=[{name: twin, when: falls, effects: [{do: summon, creatures: [{name: Twin, hp: 8, str: 3, dex: 3}]}]}]")
	if math.Abs(advised-exact) > 0.03 || exact > plain-0.1 {
		t.Errorf("attacking is advised at %v, and wins %v, or %v with no twin", advised, exact, plain)
	}
}
