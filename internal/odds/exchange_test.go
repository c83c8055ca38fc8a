package odds_test

import (
	"context"
	"math"
	"testing"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/odds"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// meet stages the first of the party's attack on the first foe.
func meet(t testing.TB, e *sheet.Encounter) []odds.Offer {
	t.Helper()
	setup := engine.NewSetup(e, false)
	offers := odds.Meet(t.Context(), setup, rules.New, 0, setup.Find(e.Foes[0].Name), 1)
	if len(offers) == 0 {
		t.Fatal("the two never met")
	}
	return offers
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if math.Abs(got-want) > within {
		t.Errorf("%s is %v, not %v", what, got, want)
	}
}

// Brin needs an 8 to hit, and a 20 doubles the d6. On a miss each suffers the worse of two d6, whose mean is 91/36.
// A wound takes 2 damage against the Rival's Armor, and 3 against Brin's.
func TestExchangeWorkedByHand(t *testing.T) {
	offers := meet(t, load(t, "mimics-wounds-acid"))
	p := odds.Exchange(t.Context(), offers[0].Moment, 0, &offers[0].Moves[0])
	if !p.Exact || p.Margin != 0 || p.Dealt.Hurt != 1 || p.Dealt.Major != 0 || p.Taken.Hit != 0 {
		t.Errorf("got %+v", p)
	}
	near(t, "hit", p.Dealt.Hit, 0.65, 1e-12)
	near(t, "damage dealt", p.Dealt.Damage, 0.6*3.5+0.05*7+0.35*91/36, 1e-12)
	near(t, "wound dealt", p.Dealt.Wound, 0.6*5/6+0.05+0.35*25/36, 1e-12)
	near(t, "damage taken", p.Taken.Damage, 0.35*91/36, 1e-12)
	near(t, "wound taken", p.Taken.Wound, 0.35*16/36, 1e-12)
	if got, want := p.String(), "hit 65%, 3.3 dmg, wound 79% · risk: hurt 35%, 0.9 dmg, wound 16%"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if dodge := offers[1].Prospects[0]; offers[1].Who != 1 || dodge.String() != "" || !dodge.Exact {
		t.Errorf("the Rival's Dodge holds %+v", dodge)
	}
}

// Isolde hits on 11 or more. She defends on 6 or more, with the worse of two dice. Both parry until one of them hits.
func TestAParryChainIsSummedToItsEnd(t *testing.T) {
	p := meet(t, load(t, "mimics-parry"))[0].Prospects[0]
	hits := 0.5 / (1 - 0.5*0.75*0.75)
	near(t, "hit", p.Dealt.Hit, hits, 1e-11)
	near(t, "being hit", p.Taken.Hit, 1-hits, 1e-11)
	if !p.Exact {
		t.Errorf("got %+v", p)
	}
}

// counts is a Sink that keeps the score of one exchange, apart from the package's own.
type counts struct {
	lost          [2]float64
	wounded, dead [2]bool
}

func (c *counts) Hear(event engine.Event) {
	switch e := event.(type) {
	case engine.Damaged:
		c.lost[e.Who] += float64(e.Amount)
	case engine.Wounded:
		c.wounded[e.Who] = true
	case engine.Fell:
		c.dead[e.Who] = e.Why == engine.Dead
	}
}

func TestExchangeAgreesWithPlayingItOut(t *testing.T) {
	const plays = 20_000
	for _, name := range []string{"limiter-duel", "limiter-standoff", "mimics-parry", "mimics-wounds-slashing", "mimics-wounds-bludgeoning", "mimics-endless-volley"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := load(t, name, "party.hp=5", "foes.hp=5")
			moment, move := firstAttack(t, e)
			p := odds.Exchange(t.Context(), moment, 0, &move)
			var played [2]odds.Harm
			g := moment.Before.Clone()
			for n := range uint64(plays) {
				var c counts
				moment.Resume(g, engine.Source{Rand: dice.NewRand(9, n), Chooser: &engine.FirstMove{Move: &move}, Sink: &c})
				for g.Busy() {
					g.Step()
				}
				for id := range played {
					played[id].Damage += c.lost[id] / plays
					played[id].Wound += float64(engine.Bit(c.wounded[id])) / plays
					played[id].Death += float64(engine.Bit(c.dead[id])) / plays
				}
			}
			within := 4*0.5/math.Sqrt(plays) + 2*p.Margin
			for id, harm := range []odds.Harm{p.Taken, p.Dealt} {
				near(t, "wound", harm.Wound, played[id].Wound, within)
				near(t, "death", harm.Death, played[id].Death, within)
				near(t, "damage", harm.Damage, played[id].Damage, within*10)
			}
			if volley := name == "mimics-endless-volley"; p.Sampled != volley || p.Exact && p.Margin != 0 || p.Sampled && p.Exact || p.Dealt.Damage == 0 {
				t.Errorf("got %+v", p)
			}
		})
	}
}

func firstAttack(t testing.TB, e *sheet.Encounter) (engine.Moment, engine.Move) {
	offer := meet(t, e)[0]
	return offer.Moment, offer.Moves[0]
}

func TestACancelledExchangeClaimsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	moment, move := firstAttack(t, load(t, "mimics-endless-volley"))
	if p := odds.Exchange(ctx, moment, 0, &move); p != (odds.Prospect{Margin: 1}) {
		t.Errorf("got %+v", p)
	}
}

// A limiter foe acts only after a PC is hurt (L5), which must leave no mark on the exchange that is shown.
func TestAFoeThatMustBeProvokedMeetsUnhurt(t *testing.T) {
	offers := odds.Meet(t.Context(), engine.NewSetup(load(t, "limiter-duel"), false), rules.New, 1, 0, 1)
	if len(offers) != 1 {
		t.Fatalf("got %d offers", len(offers))
	}
	for _, b := range offers[0].Moment.Before.Bodies {
		if b.HP != 20 {
			t.Errorf("%s has %d HP", b.Sheet.Name, b.HP)
		}
	}
}

func TestProspectWords(t *testing.T) {
	for want, p := range map[string]odds.Prospect{
		"":                                      {Exact: true},
		"hit >99%, kill <1%":                    {Dealt: odds.Harm{Hit: 0.999, Hurt: 0.999, Down: 0.001, Death: 0.001}},
		"condition 40%":                         {Dealt: odds.Harm{Condition: 0.4}},
		"about: risk: down 30%, death 10%":      {Taken: odds.Harm{Down: 0.3, Death: 0.1}, Sampled: true},
		"risk: hurt 100%, 2.5 dmg, wound 50%":   {Taken: odds.Harm{Hurt: 1, Damage: 2.5, Wound: 0.5, Condition: 0.2}},
		"wound 20%, Major 5% · risk: death 50%": {Dealt: odds.Harm{Wound: 0.2, Major: 0.05}, Taken: odds.Harm{Down: 0.5, Death: 0.5}},
	} {
		if got := p.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func BenchmarkExchange(b *testing.B) {
	for _, name := range []string{"limiter-four-against-six", "mimics-four-against-six", "mimics-parry", "mimics-wounds-slashing", "mimics-endless-volley"} {
		b.Run(name, func(b *testing.B) {
			for moment, move := firstAttack(b, load(b, name)); b.Loop(); {
				b.ReportMetric(odds.Exchange(b.Context(), moment, 0, &move).Margin, "margin")
			}
		})
	}
}
