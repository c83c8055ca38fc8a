package lab

import (
	"context"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fray/internal/sim"
)

func aims(texts ...string) (claims []Claim) {
	for _, text := range texts {
		claims = append(claims, must(ParseClaim(text)))
	}
	return claims
}

func TestParseClaim(t *testing.T) {
	inf := math.Inf(1)
	for text, want := range map[string][2]float64{
		"death<15%": {-inf, 0.15}, " Any_PC_Dead  under 15 ": {-inf, 0.15}, "death ≤ 0.15": {-inf, 0.15}, "death at most 0": {-inf, 0}, "win at least 60%": {0.6, inf},
		"rounds 3..5": {3, 5}, "rounds=3-5": {3, 5}, "rounds between 3 and 5.5 rounds": {3, 5.5}, "win 0.5 to 75%": {0.005, 0.75}, "win 60..75": {0.6, 0.75},
		"mean win within 5 points of 75%": {0.7, 0.8}, "win(a=1) within 1 of win(a=2)": {-0.01, 0.01}, "win(a=1) - win(a=2) -5..0": {-0.05, 0}, "win(a={x: 1, y: 2}, b=(1)) > loss": {0, inf},
	} {
		if c, err := ParseClaim(text); err != nil || c.Low != want[0] && !near(c.Low, want[0]) || c.High != want[1] && !near(c.High, want[1]) {
			t.Errorf("%s: %v to %v, %v", text, c.Low, c.High, err)
		}
	}
	if c := aims("win(a={x: 1, y: 2}, b=(1)) > loss")[0]; !slices.Equal(c.Of, []string{"a={x: 1, y: 2}", "b=(1)"}) || c.Other.Measure.Name != "loss" || c.Holds(0) {
		t.Errorf("got %+v", c)
	}
	for text, want := range map[string]string{
		"": "must start with a measure", "deth < 5%": "did you mean `death`", "death": "say what range", "death < 1": "write 1% or 100%", "death < 150": "more than 100%",
		"win within 0.5 of 50%": "write 0.5% or 50%", "rounds < 5%": "isn't counted in %", "rounds 5..3": "must rise", "win > rounds": "not of one kind",
		"win(a=1 > 5%": "never closed", "win - loss > draw": "three figures", "death < 15%, rounds 3..5": "not a number", "death < 1,5%": "not a number",
	} {
		_, err := ParseClaim(text)
		wantError(t, err, want)
	}
}

func TestCandidatesComeSmallestFirst(t *testing.T) {
	subjects := only(load(limiter, "Brin.hp=20"))
	var got []string
	for _, changes := range must(candidatesOf(must(completed(axes("Brin.hp=10,20,24,+=2", "ties"), subjects[0].Encounter)), subjects)) {
		var words []string
		for _, change := range changes {
			words = append(words, string(change.Value))
		}
		got = append(got, strings.Join(words, " "))
	}
	if want := []string{"", "+=2", "24", "10", "none", "+=2 none", "24 none", "10 none"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func twoFights() []Subject {
	return []Subject{{Name: "six", Encounter: load(limiter)}, {Name: "five", Encounter: load(limiter, "foes.count=5")}}
}

func TestTuneFindsWhatASweepShowsAndConfirmsItOnFreshDice(t *testing.T) {
	s := TuneSettings{Settings: sim.Settings{Fights: 1600, Seed: 7}, Axes: axes("party.hp=+=12,+=8,+=4,+=1", "ties"), Aims: aims("win > 68%")}
	r := must(Tune(t.Context(), twoFights(), s))
	var smallest Value
	for _, row := range must(Sweep(t.Context(), twoFights()[:1], SweepSettings{Settings: s.Settings, Axes: s.Axes[:1]})).Rows {
		if row.Outcomes.Party.P > 0.68 {
			smallest = row.Values["party.hp"]
		}
	}
	if !r.Found || smallest == "" || smallest == "+=1" || !reflect.DeepEqual(r.Values, map[string]Value{"party.hp": smallest}) || r.FreshSeed == s.Seed {
		t.Fatalf("found %v: %v on seed %d; the sweep gives %q", r.Found, r.Values, r.FreshSeed, smallest)
	}
	fresh := must(sim.Run(t.Context(), load(limiter, "foes.count=5", "party.hp="+string(smallest)), sim.Settings{Fights: 1600, Seed: r.FreshSeed}))
	if got := r.Aims[1]; got.Encounter != "five" || got.Mean != fresh.Outcomes.Party.AsMean() || r.AsWritten[0].Met {
		t.Errorf("the aim stands at %+v, and sim gives %+v", got, fresh.Outcomes.Party)
	}
	if s.Workers = 3; !reflect.DeepEqual(r, must(Tune(t.Context(), twoFights(), s))) {
		t.Error("the answer depends on the workers")
	}
}

func TestTuneLeavesAloneWhatMeetsTheAimsAndSaysWhenNothingDoes(t *testing.T) {
	tune := func(aim string) *TuneResult {
		return must(Tune(t.Context(), twoFights(), TuneSettings{Settings: sim.Settings{Fights: 800}, Axes: axes("party.hp=+=1,+=6"), Aims: aims(aim)}))
	}
	if r := tune("win > 10%"); !r.Found || len(r.Values) != 0 || len(r.Tried) != 1 {
		t.Errorf("an easy aim gives %+v", r)
	}
	if r := tune("win > 99%"); r.Found || r.Values["party.hp"] != "+=6" || r.Aims[0].Met || !r.Aims[0].Sure || len(r.Tried) != 3 {
		t.Errorf("an impossible aim gives %+v", r)
	}
	each, mean := tune("win(foes.count=2) > win"), tune("mean win(foes.count=2) > win")
	if len(mean.Aims) != 1 || mean.Aims[0].Mean.Mean < 0.2 || !near(mean.Aims[0].Mean.Mean, (each.Aims[0].Mean.Mean+each.Aims[1].Mean.Mean)/2) {
		t.Errorf("on average %+v, and in each %+v", mean.Aims, each.Aims)
	}
}

func TestAnAnswerThatFreshDiceRefuteIsNotGiven(t *testing.T) {
	e := load(limiter)
	wins := func(seed uint64) float64 {
		return must(sim.Run(t.Context(), e, sim.Settings{Fights: 100, Seed: seed})).Outcomes.Party.P
	}
	seed := uint64(0)
	for wins(seed) <= wins(seed+1) {
		seed++
	}
	lucky := aims("win > 0")[0]
	lucky.Low = (wins(seed) + wins(seed+1)) / 2
	r := must(Tune(t.Context(), only(e), TuneSettings{Settings: sim.Settings{Fights: 100, Seed: seed}, Axes: axes("party.hp=+=30"), Aims: []Claim{lucky}}))
	if !r.AsWritten[0].Met || !r.Found || r.Values["party.hp"] != "+=30" {
		t.Errorf("as written %+v; found %v", r.AsWritten, r.Values)
	}
}

func TestAStoppedTuningClaimsNothing(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	s := sim.Settings{Fights: 200, Progress: func(done, _ int) {
		if done == 3 {
			stop()
		}
	}}
	if r := must(Tune(ctx, twoFights(), TuneSettings{Settings: s, Axes: axes("party.hp=20..60"), Aims: aims("win > 99%")})); !r.Interrupted || r.Found || len(r.Tried) != 3 {
		t.Errorf("got %+v", r)
	}
}

func TestTuneRefusals(t *testing.T) {
	for want, s := range map[string]TuneSettings{
		"from 1 to 20 aims":  {Axes: axes("ties")},
		"what may change":    {Aims: aims("win > 5%")},
		"which is the limit": {Axes: axes("Brin.hp=1..200", "Osk.hp=1..200"), Aims: aims("win > 5%")},
		"in six: Brin.hp=x":  {Axes: axes("Brin.hp=3,x"), Aims: aims("win > 5%")},
		"write PATH=VALUE":   {Axes: axes("ties"), Aims: aims("win(dodge) > 5%")},
		"only a study":       {Axes: axes("ties"), Aims: aims("idle < 5%")},
	} {
		_, err := Tune(t.Context(), twoFights(), s)
		wantError(t, err, want)
	}
}
