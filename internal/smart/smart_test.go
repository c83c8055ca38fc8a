package smart_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"fray/dice"
	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/sim"
	"fray/internal/smart"
)

const smartParty = "party.tactics.bot=smart"

// load reads a conformance case or an example, with changes written as for --set.
func load(t testing.TB, name string, sets ...string) *sheet.Encounter {
	t.Helper()
	folder := "../../examples/"
	if strings.HasPrefix(name, "mimics-") || strings.HasPrefix(name, "limiter-") {
		folder = "../conformance/testdata/"
	}
	e, err := encounter.Load(folder + name + ".yaml")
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

// choosing is a Chooser made of a function.
type choosing func(*engine.Choice) engine.Move

func (f choosing) Choose(c *engine.Choice) engine.Move { return f(c) }

// fight plays an encounter to its end on one set of dice.
func fight(e *sheet.Encounter, seed uint64, choose func(*engine.Core, *engine.Choice) engine.Move) *engine.Core {
	g := rules.New(engine.NewSetup(e, false))
	g.Rand = dice.NewRand(seed, 0)
	g.Chooser = choosing(func(c *engine.Choice) engine.Move { return choose(g, c) })
	g.Run()
	return g
}

func TestSmartWinsMoreThanPlainOnEitherSide(t *testing.T) {
	for _, c := range []struct {
		name, side string
		sets       []string
	}{
		{"limiter-stunts", "party", []string{"party.hp=8", "foes.hp=22"}},
		{"mimics-endless-volley", "party", []string{"party.hp=6", "foes.hp=10"}},
		{"mimics-endless-volley", "foes", []string{"party.hp=10", "foes.hp=6"}},
	} {
		t.Run(c.name+" "+c.side, func(t *testing.T) {
			t.Parallel()
			wins := func(fights int, bot string) sim.Chance {
				e := load(t, c.name, append(c.sets, c.side+".tactics.bot="+bot)...)
				r, err := sim.Run(t.Context(), e, sim.Settings{Fights: fights, Seed: 1, Workers: 1})
				if err != nil {
					t.Fatal(err)
				}
				return map[string]sim.Chance{"party": r.Outcomes.Party, "foes": r.Outcomes.Foes}[c.side]
			}
			if plain, smart := wins(10_000, "plain"), wins(160, "smart"); smart.Low <= plain.High {
				t.Errorf("smart wins %+v and plain %+v", smart, plain)
			}
		})
	}
}

func TestADecisionIsLegalAndLeavesTheFightAlone(t *testing.T) {
	for _, name := range []string{
		"limiter-flight", "mimics-approach", "wizard-and-troll", "glass-chapel", "tavern-brawl",
		"limiter-flight turns=sides harm=wounds", "limiter-stunts turns=chits", "mimics-approach turns=until_hurt harm=hp",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			departures, words := 0, append(strings.Fields(name), smartParty, "foes.tactics.bot=smart")
			fight(load(t, words[0], words[1:]...), 1, func(g *engine.Core, c *engine.Choice) engine.Move {
				core := g
				if !c.Opens || c.Who == engine.Nobody {
					return smart.Decide(g, c)
				}
				key, before := g.AppendKey(nil), core.Rand
				move := smart.Decide(g, c)
				after := before
				if after.Uint64(); core.Rand != after || !slices.Equal(key, g.AppendKey(nil)) {
					t.Fatal("deciding took more than one number, or changed the fight")
				}
				if core.Rand = before; smart.Chooser(g).Choose(c) != move {
					t.Fatal("the same state and seed gave two decisions")
				}
				if !slices.Contains(c.Options(), move) {
					t.Fatalf("%+v is not legal", move)
				}
				departures += engine.Bit(move.Verb != c.Bot().Verb)
				return move
			})
			if departures == 0 {
				t.Error("it never did anything but what plain would")
			}
		})
	}
}

// betrayals is a Sink that counts the attacks and hostile powers aimed at the attacker's own side.
type betrayals struct {
	core  *engine.Core
	count int
}

func (b *betrayals) Hear(event engine.Event) {
	friends := func(x, y engine.ID) int { return engine.Bit(b.core.Bodies[x].Side == b.core.Bodies[y].Side) }
	switch e := event.(type) {
	case engine.Attacked:
		b.count += friends(e.Who, e.Whom)
	case engine.Unleashed:
		for _, target := range e.Targets {
			b.count += friends(e.Who, target) * engine.Bit(b.core.Hostile(e.Power))
		}
	}
}

func TestNoMoveThatIsTriedHarmsAFriend(t *testing.T) {
	aids := 0
	for _, name := range []string{"limiter-four-against-six", "mimics-approach", "mimics-four-against-six", "wizard-and-troll", "troll-ford"} {
		for seed := range uint64(8) {
			fight(load(t, name), seed, func(g *engine.Core, c *engine.Choice) engine.Move {
				if !c.Opens || c.Who == engine.Nobody {
					return c.Bot()
				}
				moment, trial, bodies := engine.Now(g), g.Clone(), g.Bodies
				for _, move := range smart.Shortlist(g, c)[1:] {
					heard := betrayals{core: trial}
					for moment.Resume(trial, engine.Source{Chooser: &engine.FirstMove{Move: &move}, Sink: &heard}); trial.Busy(); {
						trial.Step()
					}
					if heard.count > 0 {
						t.Fatalf("%s: %+v turns %d on a friend", name, move, c.Who)
					}
					aids += engine.Bit(move.Verb != engine.Cast && move.Target != engine.Nobody && move.Target != c.Who && !bodies[c.Who].Opposes(bodies[move.Target]))
				}
				return c.Bot()
			})
		}
	}
	if aids == 0 {
		t.Error("nobody ever thought of doing a chore for a friend")
	}
}

func TestPlainSheetsAreLeftToThePlainBot(t *testing.T) {
	e := load(t, "mimics-four-against-six")
	plain := fight(e, 3, func(_ *engine.Core, c *engine.Choice) engine.Move { return c.Bot() })
	if g := fight(e, 3, smart.Decide); g.Rand != plain.Rand || !slices.Equal(g.AppendKey(nil), plain.AppendKey(nil)) {
		t.Error("the fights differ")
	}
	if smart.Wanted(engine.NewSetup(e, false)) || !smart.Wanted(engine.NewSetup(load(t, "limiter-duel", "Bandit.hidden=true", "Bandit.tactics.bot=smart"), true)) {
		t.Error("Wanted is wrong")
	}
}

// BenchmarkSmart plays smart fights, and reports how many points of win rate they gain on plain ones.
func BenchmarkSmart(b *testing.B) {
	for _, name := range []string{"mimics-approach", "mimics-dual-and-stunts", "limiter-four-against-six", "limiter-simple"} {
		b.Run(name, func(b *testing.B) {
			plain, err := sim.Run(b.Context(), load(b, name), sim.Settings{Fights: 100_000, Seed: 1})
			if err != nil {
				b.Fatal(err)
			}
			var fights, wins uint64
			for e := load(b, name, smartParty); b.Loop(); fights++ {
				wins += uint64(engine.Bit(fight(e, fights, smart.Decide).Outcome == engine.PartyWins))
			}
			b.ReportMetric(math.Round(1000*(float64(wins)/float64(fights)-plain.Outcomes.Party.P))/10, "points")
		})
	}
}
