package rulestest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// RandomTriggers makes up encounters that are full of triggers, powers, summons and magic dice, and runs the suite's checks on them.
func RandomTriggers(t *testing.T, mix game.Mix) {
	for n := range uint64(3) {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			e, text, err := inventor{rand.New(rand.NewPCG(seedOf(t), 0)), mix, n == 0}.encounter()
			defer func() {
				if t.Failed() {
					t.Log("the encounter:\n" + text)
				}
			}()
			if err != nil {
				t.Fatal(err)
			}
			stepsAreHurried(t, e, 4)
			switch n {
			case 0:
				if _, err := compareFutures(e, (*engine.Core).AppendKey, seedOf(t), 60*min(*effort, 5)); err != nil {
					t.Fatal(err)
				}
			case 1:
				watchFights(t, e, 2)
			default:
				playEvenings(t, e, 1, 60)
			}
		})
	}
}

// mostSteps is far more than any of those fights needs to reach its cap.
const mostSteps = 200_000

// stepsAreHurried checks that each fight ends, and ends the same when it is hurried as when it is
// stepped with a listener and a chooser, and now and then stored and read back.
func stepsAreHurried(t *testing.T, e *sheet.Encounter, fights int) {
	fresh := rules.New(engine.NewSetup(e, false))
	hurried := fresh.Clone()
	for fight := range fights {
		c := fresh.Clone()
		c.Source = engine.Source{Rand: dice.NewRand(seedOf(t), uint64(fight)), Chooser: enginetest.Bots, Sink: deaf{}}
		hurried.CopyFrom(fresh)
		hurried.Rand = c.Rand
		for steps := 0; c.Phase != engine.Over; steps++ {
			if c.Step(); steps == mostSteps {
				t.Fatalf("fight %d has not ended by round %d", fight, c.Round)
			}
			if steps < 200 && steps%13 == fight {
				reloaded := rules.New(c.Setup)
				enginetest.Reload(t, c, reloaded)
				reloaded.Source, c = c.Source, reloaded
			}
		}
		if hurried.Run(); !sameEnding(c, hurried) {
			t.Fatalf("fight %d ends differently when stepped and when hurried:\n%s", fight, differences(c, hurried))
		}
	}
}

type deaf struct{}

func (deaf) Hear(engine.Event) {}

func sameEnding(a, b *engine.Core) bool {
	sameBody := func(a, b *engine.Body) bool {
		return a.Status == b.Status && a.HP == b.HP && a.TempHP == b.TempHP && a.Scores == b.Scores && a.Conditions == b.Conditions
	}
	return a.Rand == b.Rand && a.Outcome == b.Outcome && a.Round == b.Round && a.Attacks == b.Attacks &&
		slices.Equal(a.Spent, b.Spent) && slices.EqualFunc(a.Bodies, b.Bodies, sameBody)
}

// IdleTriggersChangeNothing checks that the rules' way through triggers is their way without: with a house trigger
// at every moment that only leaves a note, the same dice lead to the same ending.
func IdleTriggersChangeNothing(t *testing.T, e *sheet.Encounter) {
	plain := rules.New(engine.NewSetup(e, false))
	setup, book := plain.Draft(), *plain.Book
	book.Triggers, setup.Book = slices.Clone(book.Triggers), &book
	for m := range sheet.Moment(sheet.Moments) {
		book.Triggers = append(book.Triggers, sheet.Trigger{Name: m.String(), When: m, Effects: []sheet.Effect{{Do: sheet.DoNote}}})
	}
	noted := rules.New(setup)
	for fight := range 20 * *effort {
		a, b := plain.Clone(), noted.Clone()
		a.Rand = dice.NewRand(seedOf(t), uint64(fight))
		b.Rand = a.Rand
		a.Run()
		if b.Run(); !sameEnding(a, b) {
			t.Fatalf("fight %d ends differently with triggers that do nothing:\n%s", fight, differences(a, b))
		}
	}
}
