package lab

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/sheet"
	"fray/internal/sim"
)

const (
	mimics  = "mimics-four-against-six"
	limiter = "limiter-four-against-six"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// load reads a conformance case, and applies settings written PATH=VALUE.
func load(name string, sets ...string) *sheet.Encounter {
	e := must(encounter.Load("../conformance/testdata/" + name + ".yaml"))
	for _, set := range sets {
		path, value, _ := strings.Cut(set, "=")
		e = must(encounter.Set(e, path, value))
	}
	return e
}

func only(e *sheet.Encounter) []Subject { return []Subject{{Encounter: e}} }

func axes(texts ...string) (axes []Axis) {
	for _, text := range texts {
		axes = append(axes, must(ParseAxis(text)))
	}
	return axes
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func TestParseAxis(t *testing.T) {
	for text, want := range map[string]string{
		"a.count=1..4":                  `[1,2,3,4]`,
		" a.hp = -2 .. 9 : 5 , d6, 20,": `[-2,3,8,"d6",20]`,
		"a.immune=[fire,cold],none":     `["[fire,cold]","none"]`,
		"a.shield=true,{parry: true}":   `[true,"{parry: true}"]`,
		"armor_window":                  `null`,
	} {
		if got := string(must(json.Marshal(axes(text)[0].Values))); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
	for text, want := range map[string]string{
		"=1": "say what", "a=": "no values", "a=5..1": "must rise", "a=1..5:0": "must rise", "a=1..9999999": "too many", "a=\x1b[2J": "one line",
	} {
		_, err := ParseAxis(text)
		wantError(t, err, want)
	}
}

func TestAnswersDoNotDependOnWorkers(t *testing.T) {
	ctx, e := t.Context(), load(mimics, "party.rations=2", "foes.count=1")
	ask := func(workers int) []any {
		s := sim.Settings{Fights: 300, Seed: 3, Workers: workers}
		return []any{
			must(Examine(ctx, e, s)),
			must(Sweep(ctx, only(e), SweepSettings{Settings: s, Axes: axes("armor_window")})),
			must(Balance(ctx, only(e)[0], BalanceSettings{Settings: s, Axis: Axis{Path: "foes.count"}, Goal: Win, Want: 0.5})),
			must(Day(ctx, e, DaySettings{Settings: s, Then: []*sheet.Encounter{e}})),
		}
	}
	one, many := ask(1), ask(5)
	for i := range one {
		if !reflect.DeepEqual(one[i], many[i]) {
			t.Errorf("%T differs", one[i])
		}
	}
}

func TestStoppingKeepsWhatWasGathered(t *testing.T) {
	e := load(limiter, "foes.count=2")
	for name, ask := range map[string]func(context.Context, sim.Settings) sim.Sample{
		"examine": func(ctx context.Context, s sim.Settings) sim.Sample { return must(Examine(ctx, e, s)).Sample },
		"sweep": func(ctx context.Context, s sim.Settings) sim.Sample {
			return must(Sweep(ctx, only(e), SweepSettings{Settings: s, Axes: axes("ties")})).Sample
		},
		"balance": func(ctx context.Context, s sim.Settings) sim.Sample {
			return must(Balance(ctx, only(e)[0], BalanceSettings{Settings: s, Axis: Axis{Path: "foes.count"}, Goal: Win, Want: 0.5})).Sample
		},
		"day": func(ctx context.Context, s sim.Settings) sim.Sample {
			return must(Day(ctx, e, DaySettings{Settings: s, Then: []*sheet.Encounter{e}})).Sample
		},
	} {
		ctx, stop := context.WithCancel(t.Context())
		got := ask(ctx, sim.Settings{Fights: sim.MaxFights / 4, Progress: func(done, _ int) {
			if done > scoutFights {
				stop()
			}
		}})
		if stop(); !got.Interrupted || got.Fights == 0 {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestEachRowOfASweepIsTheSimulationWithThatSet(t *testing.T) {
	s := sim.Settings{Fights: 400, Seed: 9}
	for _, varied := range [][]string{{"foes.count=1..2", "party.tactics.defend=parry,dodge"}, {"rules"}, {"armor_window"}, {"party.tactics.defend"}} {
		r := must(Sweep(t.Context(), only(load(mimics)), SweepSettings{Settings: s, Axes: axes(varied...)}))
		if len(r.Rows) < 2 {
			t.Errorf("%s: %d rows", varied, len(r.Rows))
		}
		for _, row := range r.Rows {
			var sets []string
			for _, axis := range r.Axes {
				sets = append(sets, fmt.Sprintf("%s=%s", axis.Path, row.Values[axis.Path]))
			}
			if want := must(sim.Run(t.Context(), load(mimics, sets...), s)); row.Figures != want.Figures {
				t.Errorf("%s: got %+v, want %+v", sets, row.Figures, want.Figures)
			}
		}
	}
}

func TestChangesArePaired(t *testing.T) {
	r := must(Sweep(t.Context(), only(load(limiter)), SweepSettings{Settings: sim.Settings{Fights: 3000}, Axes: axes("foes.count=4,6", "Brin.hp=22,22,23")}))
	for _, first := range []int{0, 3} {
		base, same, next := r.Rows[first], r.Rows[first+1], r.Rows[first+2]
		if base.Change != nil || same.Change.From != first || same.Change.Win.Mean != 0 || same.Change.Rounds.Mean != 0 {
			t.Errorf("the first row's change is %+v, and its twin's %+v", base.Change, same.Change)
		}
		c := next.Change
		if !near(c.Win.Mean, next.Outcomes.Party.P-base.Outcomes.Party.P) || !near(c.AnyDead.Mean, next.AnyDead.P-base.AnyDead.P) ||
			!near(c.Rounds.Mean, next.Rounds.Mean.Mean-base.Rounds.Mean.Mean) {
			t.Errorf("%+v is not the difference between the rows", c)
		}
		if c.Win.Margin() == 0 || c.Win.Margin() > base.Outcomes.Party.Margin()/2 {
			t.Errorf("one more HP has a margin of %v, and one row alone %v", c.Win.Margin(), base.Outcomes.Party.Margin())
		}
	}
}

func TestSweepRefusals(t *testing.T) {
	for want, varied := range map[string][]string{
		"varied twice":  {"ties", "TIES"},
		"needs values":  {"Brin.hp"},
		"the limit is":  {"Brin.hp=1..40", "Osk.hp=1..40"},
		"fewer values":  {"foes.count=1900..1990"},
		"Brin.hp=lots":  {"Brin.hp=3,lots"},
		"no other file": {"house_rules=none,mine.yaml"},
	} {
		_, err := Sweep(t.Context(), only(load(limiter)), SweepSettings{Axes: axes(varied...)})
		wantError(t, err, want)
	}
}

func TestBalanceFindsWhatTryingEveryValueFinds(t *testing.T) {
	for _, c := range []struct {
		path, values string
		goal         Goal
		want         float64
		reached      bool
	}{
		{"foes.count", "1..12", Win, 0.70, true},
		{"foes.count", "1..12", Win, 0.635, false}, // between 5 and 6
		{"foes.count", "1..12", Death, 0.45, true},
		{"foes.count", "1..12", Death, 0.02, false},
		{"Brin.hp", "30..45", Win, 0.72, true},
		{"foes.morale", "2..12", Win, 0, false},
		{"foes.str", "6,7,+8,+9,+10", Win, 0.06, true},
	} {
		balance := func(axis string) *BalanceResult {
			return must(Balance(t.Context(), only(load(limiter))[0], BalanceSettings{Settings: sim.Settings{Fights: 2000}, Axis: axes(axis)[0], Goal: c.goal, Want: c.want}))
		}
		got, want := balance(c.path), balance(c.path+"="+c.values)
		if got.Value != want.Value || got.Figures != want.Figures || got.Fights != 2000 || got.Reached != c.reached {
			t.Errorf("%+v: found %s with %v, reached %v; want %s", c, got.Value, c.goal.Of(got.Figures), got.Reached, want.Value)
		}
	}
}

func TestBalanceRefusals(t *testing.T) {
	for want, s := range map[string]BalanceSettings{
		"what to aim at":  {Axis: Axis{Path: "foes.count"}},
		"from 0% to 100%": {Axis: Axis{Path: "foes.count"}, Goal: Win, Want: 70},
		"Raider":          {Axis: Axis{Path: "Raidr.count"}, Goal: Win},
		"whole numbers":   {Axis: Axis{Path: "Brin.tactics.focus"}, Goal: Win},
	} {
		_, err := Balance(t.Context(), only(load(limiter))[0], s)
		wantError(t, err, want)
	}
}

func TestExamineAccountsForEveryLoss(t *testing.T) {
	for _, name := range []string{mimics, limiter, "mimics-wounds-fire", "mimics-wounds-slashing"} {
		e, s := load(name), sim.Settings{Fights: 500, Seed: 2}
		x := must(Examine(t.Context(), e, s))
		if !reflect.DeepEqual(x.Result, must(sim.Run(t.Context(), e, s))) {
			t.Errorf("%s: listening changed the fights", name)
		}
		var down, dead, maimed float64
		for id, c := range x.Combatants {
			if c.Side == sheet.Party {
				down, dead, maimed = down+c.Down.P, dead+c.Dead.P, maimed+x.Maimed[id].P
			}
		}
		for _, blames := range [][]Blame{x.Causes, x.Culprits} {
			var sum Blame
			for _, b := range blames {
				sum.Down, sum.Deaths, sum.Maims = sum.Down+b.Down, sum.Deaths+b.Deaths, sum.Maims+b.Maims
			}
			if down == 0 || !near(sum.Down, down) || !near(sum.Deaths, dead) || sum.Maims < maimed || (sum.Maims > 0) != (maimed > 0) {
				t.Errorf("%s: blame adds up to %+v, for %v down, %v dead and %v maimed", name, sum, down, dead, maimed)
			}
		}
		if compareEndings(x.Worst.Ending, x.Typical.Ending) >= 0 || compareEndings(x.Typical.Ending, x.Best.Ending) >= 0 || len(x.Typical.Lines) == 0 {
			t.Errorf("%s: worst %+v, typical %+v, best %+v", name, x.Worst.Ending, x.Typical.Ending, x.Best.Ending)
		}
	}
}

func TestExamineBlamesTheRightWounds(t *testing.T) {
	x := must(Examine(t.Context(), load("mimics-wounds-slashing"), sim.Settings{Fights: 500}))
	maiming := 0
	for _, b := range x.Causes {
		if b.Maims > 0 {
			maiming++
		}
		if b.Maims > 0 && !strings.HasPrefix(b.Name, "Lose a") || b.Deaths > 0 && !strings.HasPrefix(b.Kind, "major") {
			t.Errorf("%+v", b)
		}
	}
	if maiming != 2 {
		t.Errorf("%d wounds maim, want the loss of an arm and of a leg", maiming)
	}
}

func TestDay(t *testing.T) {
	e, s := load(mimics, "foes.count=1", "party.rations=2"), sim.Settings{Fights: 1500, Seed: 4}
	day := func(e *sheet.Encounter, pauses ...Pause) *DayResult {
		return must(Day(t.Context(), e, DaySettings{s, []*sheet.Encounter{e, e}, pauses}))
	}
	hard, rested, alone := day(e, NoRest), day(e, "LONG"), must(sim.Run(t.Context(), e, s))
	if first := hard.Stages[0]; first.Won != alone.Outcomes.Party || first.AnyDead != alone.AnyDead || hard.Stages[2].Fresh != first.Won {
		t.Errorf("the first fight is %+v, and alone %+v", first, alone.Figures)
	}
	for i, stage := range hard.Stages[1:] {
		if last := hard.Stages[i]; stage.Reached != last.Won || stage.AnyDead.P <= last.AnyDead.P || stage.After.HP >= last.Rested.HP || *last.Rested != *last.After {
			t.Errorf("%+v follows %+v", stage, last)
		}
	}
	if rested.Won.Low < hard.Won.High || hard.Stages[2].Worn.High > hard.Stages[2].Fresh.Low {
		t.Errorf("the day is won %+v with long rests, and %+v with none", rested.Won, hard.Won)
	}

	fed, hungry := day(load(mimics, "foes.count=1", "party.rations=1")), day(load(mimics, "foes.count=1", "party.rations=0"))
	if first, second := fed.Stages[0], fed.Stages[1]; first.Rested.HP <= first.After.HP || second.Rested.HP != second.After.HP {
		t.Errorf("one ration each: %+v to %+v, then %+v to %+v", first.After, first.Rested, second.After, second.Rested)
	}
	if hungry.Won != hard.Won {
		t.Errorf("with no rations the day is won %v, and with no rests %v", hungry.Won, hard.Won)
	}
}

func TestADayCountsAbilityPointsFromTheWholeScore(t *testing.T) {
	for harm, wounded := range map[string]bool{"hp": false, "wounds": true} {
		e := load(limiter, "harm="+harm)
		day := must(Day(t.Context(), e, DaySettings{Settings: sim.Settings{Fights: 200}, Then: []*sheet.Encounter{e}}))
		if lost := day.Stages[0].After.AbilityLost; lost < 0 || (lost > 0) != wounded {
			t.Errorf("with %s the party loses %v ability points", harm, lost)
		}
	}
}

func TestADayNamesAFightUnderOtherParts(t *testing.T) {
	e := load(limiter)
	day := must(Day(t.Context(), e, DaySettings{Settings: sim.Settings{Fights: 20}, Then: []*sheet.Encounter{load(limiter, "turns=sides"), e}}))
	if s := day.Stages; s[0].Under != "" || !strings.Contains(s[1].Under, "side initiative") || s[2].Under != "" {
		t.Errorf("the fights are under %q, %q and %q", s[0].Under, s[1].Under, s[2].Under)
	}
}

func TestAFocusLapsesWithItsFoe(t *testing.T) {
	first, later := load(limiter, "Brin.tactics.focus=Raider 2"), load(limiter, "foes.name=Wolf")
	if _, err := Day(t.Context(), first, DaySettings{Settings: sim.Settings{Fights: 20}, Then: []*sheet.Encounter{later, first}}); err != nil {
		t.Error(err)
	}
}

func TestDayRefusals(t *testing.T) {
	e := load(limiter)
	for want, s := range map[string]DaySettings{
		"from 2 to":     {},
		"not a rest":    {Then: []*sheet.Encounter{e}, Pauses: []Pause{"nap"}},
		"don't fit":     {Then: []*sheet.Encounter{e}, Pauses: []Pause{"short", "long"}},
		"under mimics":  {Then: []*sheet.Encounter{load(mimics)}},
		"Somebody Else": {Then: []*sheet.Encounter{load(limiter, "Brin.name=Somebody Else", "foes.tactics.focus=Somebody Else")}},
	} {
		_, err := Day(t.Context(), e, s)
		wantError(t, err, want)
	}
}

func TestExamineBlamesWhatWasSummoned(t *testing.T) {
	e := load(limiter, "foes.count=d4", "foes.triggers=[{name: haunt, when: falls, effects: [{do: summon, creatures: [{name: Shade, hp: 9, str: 4}]}]}]")
	s := sim.Settings{Fights: 300, Seed: 2}
	x := must(Examine(t.Context(), e, s))
	if !reflect.DeepEqual(x.Result, must(sim.Run(t.Context(), e, s))) {
		t.Error("listening changed the fights")
	}
	if len(x.Combatants) != 5 || !slices.Contains(x.Joiners, "Shade") || len(x.Joiners) != 2 {
		t.Errorf("%d rows, and none for %q", len(x.Combatants), x.Joiners)
	}
	if !slices.ContainsFunc(x.Culprits, func(b Blame) bool { return b.Name == "Shade" && b.Damage > 0 }) {
		t.Errorf("the culprits are %+v", x.Culprits)
	}
}

func TestAPotionIsGoneForTheRestOfTheDay(t *testing.T) {
	const blast = "{name: blast, uses: 1, targets: 6, damage: 100}"
	second := func(set string) float64 {
		e := load(limiter, "party.count=1", "party.hp=1", "party.cha=0", "foes.str=+9", "foes.dex=+9", "Brin.cha=3", set)
		return must(Day(t.Context(), e, DaySettings{sim.Settings{Fights: 200}, []*sheet.Encounter{e}, []Pause{"long"}})).Stages[1].Won.P
	}
	spell, one, two := second("Brin.powers=["+blast+"]"), second("Brin.items=[{name: bomb, powers: ["+blast+"]}]"), second("Brin.items=[{name: bomb, count: 2, powers: ["+blast+"]}]")
	if spell != 1 || one > 0.05 || two != 1 {
		t.Errorf("a second fight is won %v with a spell, %v with one bomb and %v with two", spell, one, two)
	}
}
