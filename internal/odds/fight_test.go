package odds_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/odds"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/sim"
)

// load reads a conformance case, with changes written as for --set.
func load(t testing.TB, name string, sets ...string) *sheet.Encounter {
	t.Helper()
	e, err := encounter.Load("../conformance/testdata/" + name + ".yaml")
	for _, set := range sets {
		if path, value, _ := strings.Cut(set, "="); err == nil {
			e, err = encounter.Set(e, path, value)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func solve(t testing.TB, e *sheet.Encounter, budget float64) odds.Solution {
	t.Helper()
	s, err := odds.Solve(t.Context(), rules.New(engine.NewSetup(e, false)), odds.DefaultBudget.Times(budget))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestLimiterDuelIsExact(t *testing.T) {
	s := solve(t, load(t, "limiter-duel"), 1)
	if party := s.Outcomes.Party; !s.Exact || math.Abs(party.P-0.66889465717426) > 1e-12 || party.Low != party.P || party.High != party.P {
		t.Errorf("got %+v, exact %v", party, s.Exact)
	}
}

func TestOddsAgreeWithSimulation(t *testing.T) {
	const fights = 40_000
	small := func(sets ...string) []string { return append([]string{"party.hp=5", "foes.hp=5"}, sets...) }
	for _, c := range []struct {
		name  string
		sets  []string
		width float64 // of the bounds, at most
	}{
		{"limiter-duel", nil, 0},
		{"limiter-duel", []string{"max_rounds=1"}, 0},
		{"limiter-duel", []string{"max_rounds=3", "ties=none", "Brin.tactics.press=1", "foe_turn=one_action"}, 0},
		{"limiter-duel", []string{"Bandit.count=2", "Bandit.hp=d4", "Bandit.morale=7", "Brin.hp=9"}, 0},
		{"limiter-duel", []string{"Bandit.hp=9", "Brin.hp=9", "Bandit.regenerate={hp: 3}"}, 0},
		{"limiter-standoff", nil, 0},
		{"limiter-stunts", []string{"party.hp=5", "foes.hp=6"}, 0},
		{"limiter-flight", []string{"party.hp=5", "foes.hp=2"}, 0.01},
		{"limiter-simple", []string{"party.hp=5", "foes.hp=5"}, 1e-6},
		{"limiter-zones", []string{"party.hp=4", "foes.hp=3"}, 0.01},
		{"mimics-wounds-acid", []string{"party.hp=2", "foes.hp=2", "enemy_defeat=zero_hp"}, 0},
		{"mimics-wounds-acid", []string{"party.hp=5", "foes.hp=5", "enemy_defeat=first_major", "max_rounds=2", "surprise=foes"}, 1e-6},
		{"mimics-wounds-necrotic", []string{"party.hp=4", "foes.hp=4", "enemy_defeat=zero_hp", "party.tactics.defend=dodge"}, 0.001},
		{"mimics-parry", []string{"party.hp=3", "foes.hp=3", "enemy_defeat=zero_hp"}, 0.001},
		{"mimics-endless-volley", []string{"party.hp=5", "foes.hp=5", "enemy_defeat=zero_hp"}, 0.001},
		{"mimics-wounds-slashing", []string{"party.hp=6", "foes.hp=2", "enemy_defeat=zero_hp"}, 0.01},
		{"limiter-duel", []string{"turns=chits", "party.hp=8", "foes.hp=6"}, 0},
		{"limiter-duel", []string{"turns=sides", "party.hp=8", "foes.hp=6"}, 0},
		{"limiter-duel", []string{"turns=chits", "harm=wounds", "party.hp=2", "foes.hp=2", "enemy_defeat=zero_hp", "max_rounds=2"}, 0.01},
		{"limiter-duel", []string{"turns=sides", "harm=wounds", "party.hp=2", "foes.hp=2", "enemy_defeat=zero_hp", "max_rounds=2"}, 0.01},
		{"limiter-duel", []string{"turns=until_hurt", "harm=wounds", "party.hp=2", "foes.hp=2", "enemy_defeat=zero_hp", "max_rounds=2"}, 0.01},
		{"mimics-parry", []string{"turns=chits", "harm=hp", "party.hp=5", "foes.hp=5"}, 0},
		{"mimics-parry", []string{"turns=sides", "harm=hp", "party.hp=5", "foes.hp=5"}, 0},
		{"mimics-parry", []string{"turns=until_hurt", "harm=hp", "party.hp=5", "foes.hp=5"}, 0},
		{"limiter-duel", small("Brin.triggers=[{name: lunge, when: attacking, if: [1 in 2], modify: +d4, uses: 1, per: round}, {name: wind, when: turn_start, if: [bloodied], uses: 1, effects: [{do: heal, dice: d4}]}]"), 0},
		{"limiter-duel", small("Bandit.triggers=[{name: burst, when: falls, to: opponents, effects: [{do: damage, dice: d6}]}, {name: hide, when: fight_start, effects: [{do: temp_hp, dice: d3}]}]"), 0},
		{"limiter-duel", small("Bandit.triggers=[{name: split, when: falls, effects: [{do: summon, creatures: [{name: Shade, hp: 1, count: d2}]}]}]"), 0},
		{"limiter-duel", small("Bandit.count=d2", "Bandit.str=d2", "Bandit.hp=2"), 0},
		{"limiter-duel", small("turns=chits", "Bandit.turns=2", "Bandit.powers=[{name: spit, uses: 1, recharge: 5, damage: 2d4, save: dex}]", "Bandit.weapons=[]"), 0},
		{"limiter-duel", small("Brin.magic_dice=2", "Brin.mishaps=[{name: burn, effects: [{do: damage, dice: 3}]}]", `Brin.powers=[{name: bolt, magic: true, damage: "[sum]/2"}]`, "Brin.weapons=[]"), 0},
		{"mimics-parry", small("harm=hp", "party.items=[{name: potion, count: 2, powers: [{name: drink, heal: 3}]}]", "foes.triggers=[{name: tires, when: parry, effects: [{do: lose, abilities: [dex], amount: 4}]}]"), 0},
		{"mimics-wounds-acid", []string{"turns=sides", "party.hp=2", "foes.hp=2", "enemy_defeat=zero_hp"}, 0},
		{"mimics-wounds-acid", []string{"turns=until_hurt", "party.hp=2", "foes.hp=2", "enemy_defeat=zero_hp"}, 0},
	} {
		t.Run(c.name+" "+strings.Join(c.sets, " "), func(t *testing.T) {
			t.Parallel()
			e := load(t, c.name, c.sets...)
			s := solve(t, e, 0.07)
			if s.Unresolved > c.width || s.Exact != (s.Unresolved == 0) {
				t.Fatalf("the bounds are %g apart, exact %v", s.Unresolved, s.Exact)
			}
			r, err := sim.Run(t.Context(), e, sim.Settings{Fights: fights, Seed: 1, Workers: 1})
			if err != nil {
				t.Fatal(err)
			}
			// Some two hundred figures are compared, so each gets twice its 95% interval.
			agree := func(what string, solved odds.Chance, simulated sim.Chance) {
				if reach := 2 * simulated.Margin(); simulated.P+reach < solved.Low || simulated.P-reach > solved.High {
					t.Errorf("%s: solved as %+v, simulated as %+v", what, solved, simulated)
				}
			}
			agree("party", s.Outcomes.Party, r.Outcomes.Party)
			agree("foes", s.Outcomes.Foes, r.Outcomes.Foes)
			agree("draw", s.Outcomes.Draw, r.Outcomes.Draw)
			agree("capped", s.Capped, r.Capped)
			for id, fate := range s.Combatants {
				agree(fate.Name+" out", fate.Out, r.Combatants[id].Out)
				agree(fate.Name+" dead", fate.Dead, r.Combatants[id].Dead)
				agree(fate.Name+" fled", fate.Fled, r.Combatants[id].Fled)
			}
			if s.Exact && math.Abs(s.Rounds.Mean-r.Rounds.Mean.Mean) > 2*r.Rounds.Margin()+1e-9 {
				t.Errorf("rounds: solved as %v, simulated as %+v", s.Rounds.Mean, r.Rounds)
			}
		})
	}
}

// An archer on a cliff needs one hit, and has one shot a round: d20 beats d20 190 times in 400.
func TestTheCapFallsOnItsOwnRound(t *testing.T) {
	for cap, rounds := range map[string]float64{"1": 1, "2": 2, "3": 3, "7": 7} {
		s := solve(t, load(t, "limiter-standoff", "max_rounds="+cap, "Boar.hp=1", "Wren.dex=-1", "Wren.weapons=[{name: bow, damage: 1, range: far}]"), 1)
		if want := math.Pow(210.0/400, rounds); !s.Exact || math.Abs(s.Capped.P-want) > 1e-12 || s.Outcomes.Draw != s.Capped {
			t.Errorf("with max_rounds %s the draws are %+v and the capped %+v, not %v", cap, s.Outcomes.Draw, s.Capped, want)
		}
	}
}

func TestBoundsHoldOnAnyBudget(t *testing.T) {
	e := load(t, "limiter-duel")
	exact, loose := solve(t, e, 1), 0
	for budget := 1e-7; budget < 0.02; budget *= 2 {
		s := solve(t, e, budget)
		if s.Exact {
			continue
		}
		loose += engine.Bit(s.Unresolved < odds.Hopeless)
		for _, pair := range [][2]odds.Chance{{s.Outcomes.Party, exact.Outcomes.Party}, {s.Outcomes.Foes, exact.Outcomes.Foes}, {s.Outcomes.Draw, exact.Outcomes.Draw}} {
			if got, truth := pair[0], pair[1].P; got.Low > truth || got.High < truth || got.Low == got.High || s.Rounds != nil {
				t.Errorf("on a budget of %g, %+v does not bound %v", budget, got, truth)
			}
		}
	}
	if loose < 2 {
		t.Errorf("only %d budgets gave useful bounds short of exact", loose)
	}
}

func TestWhatCannotBeFollowedStaysInDoubt(t *testing.T) {
	for name, e := range map[string]*sheet.Encounter{
		"a volley that only its cap ends": load(t, "mimics-endless-volley", "party.immune=[psychic]", "foes.immune=[psychic]"),
		"dice too large to solve":         load(t, "limiter-duel", "Brin.weapons=[{name: avalanche, damage: 10000d100}]"),
		"a set-up with too many results":  load(t, "limiter-duel", "Bandit.count=60", "Bandit.hp=d20"),
	} {
		if s := solve(t, e, 0.01); s.Exact || s.Outcomes.Draw.High < odds.Hopeless {
			t.Errorf("%s: got %+v", name, s.Outcomes)
		}
	}
}

func TestAnInterruptedSolutionIsStillTrue(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s, err := odds.Solve(ctx, rules.New(engine.NewSetup(load(t, "limiter-duel"), false)), odds.DefaultBudget)
	if err != nil || s.Exact || s.Outcomes.Party.Low != 0 || s.Outcomes.Party.High != 1 {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestSmartIsRefused(t *testing.T) {
	setup := engine.NewSetup(load(t, "limiter-duel", "Bandit.tactics.bot=smart"), false)
	if _, err := odds.Solve(t.Context(), rules.New(setup), odds.DefaultBudget); !errors.Is(err, odds.ErrSmart) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, name := range []string{"limiter-duel", "mimics-wounds-acid"} {
		b.Run(name, func(b *testing.B) {
			for e := load(b, name); b.Loop(); {
				b.ReportMetric(solve(b, e, 1).Unresolved, "width")
			}
		})
	}
}
