package lab

import (
	"slices"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/sim"
)

func TestASweepOfManyFilesAndAxes(t *testing.T) {
	s := sim.Settings{Fights: 150, Seed: 2}
	r := must(Sweep(t.Context(), twoFights(), SweepSettings{Settings: s, Axes: axes("ties", "party.hp=10,30 & party.str=0,+=2", "Brin.dex=as written,3")}))
	if len(r.Rows) != 16 || len(r.Overall) != 6 {
		t.Fatalf("%d rows, and %d overall", len(r.Rows), len(r.Overall))
	}
	gain := 0.0
	for _, row := range r.Rows {
		sets := []string{"foes.count=" + map[Value]string{"six": "6", "five": "5"}[row.Values["encounter"]]}
		for _, path := range []string{"ties", "party.hp", "party.str", "Brin.dex"} {
			if row.Values[path] != AsWritten {
				sets = append(sets, path+"="+string(row.Values[path]))
			}
		}
		if want := must(sim.Run(t.Context(), load(limiter, sets...), s)); row.Figures != want.Figures || (row.Values["party.hp"] == "30") != (row.Values["party.str"] == "+=2") {
			t.Errorf("%v: got %+v, want %+v", row.Values, row.Figures, want.Figures)
		}
		gain += map[Value]float64{"10": -1, "30": 1}[row.Values["party.hp"]] * row.Outcomes.Party.P / 8
	}
	if e := r.Overall[3]; e.Value != "30" || !near(e.Change.Win.Mean, gain) || !near(e.Win-r.Overall[2].Win, gain) || e.Least >= gain || e.Most <= gain {
		t.Errorf("got %+v; the rows gain %v", e, gain)
	}
}

func TestPathsThatMoveTogether(t *testing.T) {
	for text, want := range map[string][]string{
		"a.hp=1,2&b.hp=3..4 & c=[x&y=1],z": {"a.hp", "b.hp", "c"}, "Salt & Pepper.hp=1,2": {"Salt & Pepper.hp"}, "title=this & that,other": {"title"},
	} {
		var got []string
		for _, each := range axes(text)[0].Paths() {
			if got = append(got, each.Path); len(each.Values) != 2 {
				t.Errorf("%s: %s has %q", text, each.Path, each.Values)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q", text, got)
		}
	}
	_, err := ParseAxis("a=1,2 & b=1..3")
	wantError(t, err, "as many each")
}

func TestFightsThatAllAgreeProveLittle(t *testing.T) {
	r := must(Sweep(t.Context(), only(load(limiter)), SweepSettings{Settings: sim.Settings{Fights: 100}, Axes: axes("title=a,b")}))
	if c := r.Rows[1].Change; c.Win.Mean != 0 || c.Win.High < sim.ChanceOf(0, 100).High || c.AnyDead.Low >= 0 || c.Rounds.Margin() == 0 {
		t.Errorf("got %+v", c)
	}
}

func TestPrecisionHoldsForTheRiskOfADeath(t *testing.T) {
	e, s := must(encounter.Load("../../examples/toll-bridge.yaml")), sim.Settings{Precision: 0.015}
	for _, axis := range axes("Goblin.count", "Goblin.count=3,4") {
		if r := must(Balance(t.Context(), only(e)[0], BalanceSettings{Settings: s, Axis: axis, Goal: Death, Want: 0.1})); r.AnyDead.Margin() > s.Precision {
			t.Errorf("%s stopped at %d fights, with ±%v", axis.Text, r.Fights, r.AnyDead.Margin())
		}
	}
}

func TestASweepGivesTheCaveatsOfEveryRow(t *testing.T) {
	bridge := only(must(encounter.Load("../../examples/toll-bridge.yaml")))
	own := []Subject{must(bridge[0].With(nil, Setting{"armor_window", "turn"}))}
	files := func(string) ([]byte, error) { return []byte("options: {armor_window: hit}"), nil }
	for _, c := range []struct {
		subjects   []Subject
		vary, want string
	}{
		{only(load("limiter-duel")), "distance=0,2", "(L7)"},
		{bridge, "enemy_defeat", "doesn't reach Goblin and Toll boss"},
		{bridge, "party.tactics.defend=take,parry", "Osk and Wren can't parry"},
		{bridge, "foes.count=1,2", "each of Goblin and Toll boss"},
		{bridge, "party.level=1,2", "only a label"},
		{bridge, "ranged_return=off & dodges_per_round=9", ""},
		{bridge, "Brin.tactics.defend=take,parry", ""},
		{bridge, "Goblin.count=1,2", ""},
		{bridge, "Brin.gold=1,2", "changed none of these fights"},
		{own, "house_rules=none,mine.yaml", "sets `armor_window` itself"},
		{twoFights(), "distance=0,2", "In six and five: "},
	} {
		r := must(Sweep(t.Context(), c.subjects, SweepSettings{Settings: sim.Settings{Fights: 50}, Axes: axes(c.vary), Files: files}))
		if got := strings.Join(r.Warnings, "\n"); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", c.vary, got, c.want)
		}
	}
}

func TestWhoTakesTurns(t *testing.T) {
	e := load(mimics, "party.hp=500", "party.armor=9", "foes.hp=500")
	r := must(Sweep(t.Context(), only(e), SweepSettings{Settings: sim.Settings{Fights: 40}, Axes: axes("surprise=party,foes & max_rounds=1,1"), Turns: true}))
	if ambush, ambushed := r.Rows[0].Turns, r.Rows[1].Turns; ambush.Second != nil || ambushed.First != nil || ambushed.Idle.Mean != 0 || ambushed.Quiet.P != 0 {
		t.Errorf("with surprise %+v, and surprised %+v", ambush, ambushed)
	}
	slaughter := load(limiter, "party.str=+90", "foes.hp=1")
	if turns := must(Sweep(t.Context(), only(slaughter), SweepSettings{Settings: sim.Settings{Fights: 40}, Turns: true})).Rows[0].Turns; turns.Idle.Mean != 1 || turns.Quiet.P != 1 {
		t.Errorf("in a slaughter %+v", turns)
	}
}
