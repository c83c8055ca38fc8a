package rulestest

import (
	"slices"
	"testing"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/table"
)

// WatchedIsSimulated checks that a fight ends the same when a table tells it step by step as when the simulator hurries it on the same dice.
func WatchedIsSimulated(t *testing.T, e *sheet.Encounter) { watchFights(t, e, 5**effort) }

func watchFights(t *testing.T, e *sheet.Encounter, fights int) {
	for fight := 1; fight <= fights; fight++ {
		c := rules.New(engine.NewSetup(e, false))
		c.Rand = dice.NewRand(seedOf(t), uint64(fight))
		c.Run()
		watched, simulated := table.Watch(e, seedOf(t), fight), rules.Voice(c)
		if watched.Round != c.Round || watched.Situation.Text != simulated.Situation().Text {
			t.Fatalf("fight %d: %q in round %d when watched, and %q in round %d when simulated", fight, watched.Situation.Text, watched.Round, simulated.Situation().Text, c.Round)
		}
		for _, got := range watched.Cards {
			if want := simulated.Card(got.ID); *got.HP != *want.HP || got.Status != want.Status || !slices.Equal(got.Scores, want.Scores) {
				t.Fatalf("fight %d: %s ends as\n%+v when watched, and as\n%+v when simulated", fight, got.Label, got, want)
			}
		}
	}
}
