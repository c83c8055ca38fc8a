package table_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fray/examples"
	"fray/internal/encounter"
	"fray/internal/sheet"
	"fray/internal/table"
)

// BenchmarkPrompts counts the prompts that people answer for each attack, with nobody handed to a bot and no standing order.
// Each prompt gets one line, with no typing ahead: the move that Enter takes, or a face for each die that the prompt offers.
func BenchmarkPrompts(b *testing.B) {
	for _, example := range examples.All() {
		e, err := encounter.Parse(example.Name, example.Data, nil)
		if err != nil {
			b.Fatal(err)
		}
		for _, pace := range []table.Pace{{}, {Brisk: true}} {
			b.Run(fmt.Sprint(e.Rules, "/", example.Name, "/", pace), func(b *testing.B) {
				var prompts, attacks, seed int
				for b.Loop() {
					seed++
					p, a := countPrompts(b, e, pace, uint64(seed))
					prompts, attacks = prompts+p, attacks+a
				}
				b.ReportMetric(float64(prompts)/float64(attacks), "prompts/attack")
			})
		}
	}
}

func countPrompts(tb testing.TB, e *sheet.Encounter, pace table.Pace, seed uint64) (prompts, attacks int) {
	seating, dice := table.DefaultSeating(), rand.New(rand.NewPCG(seed, 0))
	seating.Pace = pace
	t, err := table.New(e, table.Settings{Seed: seed, Seating: &seating})
	for ; err == nil && !t.View(table.GM).Over; prompts++ {
		p := t.View(table.GM).Prompt
		var line []string
		for _, h := range p.Hands {
			for _, sides := range slices.Concat(h.Dice[len(h.Faces):], p.Then) {
				if h.Asked {
					line = append(line, strconv.Itoa(1+dice.IntN(sides)))
				}
			}
		}
		if p.Kind == table.ChoicePrompt {
			line = []string{fmt.Sprint("@", max(p.Enter, 1))}
		}
		if strings.Contains(p.Title, "End the fight") || strings.Contains(p.Title, "as a draw") {
			line = []string{"end"}
		}
		if prompts > 5000 {
			tb.Fatalf("the fight doesn't end, and is at %q", p.Title)
		}
		_, err = t.Do(table.Input{Line: strings.Join(line, " "), From: table.GM})
	}
	if err != nil {
		tb.Fatal(err)
	}
	return prompts, t.Inspect().Fight.Attacks
}
