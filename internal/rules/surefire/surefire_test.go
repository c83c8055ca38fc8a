package surefire

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/handout"
	"fray/internal/odds"
	"fray/internal/rules"
	"fray/internal/rules/rulestest"
	"fray/internal/sheet"
	"fray/internal/sim"
	"fray/internal/table"
)

const duel = `title: duel
rules: surefire
options: {glancing: nothing}
party: {name: Ash, hp: 1, dex: 12, padding: 2, weapons: {name: knife, damage: d4}}
foes: {name: Rat, hp: 1, weapons: {name: teeth, damage: d4}}
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// load lists the game for the length of a test, and reads an encounter.
func load(t *testing.T, text string) *sheet.Encounter {
	t.Cleanup(rules.Add(declaration))
	return must(encounter.Parse("duel.yaml", []byte(text), nil))
}

func contains(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%.2000s", want, got)
		}
	}
}

func TestItPassesTheSuite(t *testing.T) {
	t.Cleanup(rules.Add(declaration))
	rulestest.Run(t, declaration, duel)
}

func TestItIsSolvedAndSimulated(t *testing.T) {
	const trap = "rules: surefire\nsurprise: foes\nparty: {name: Ash, hp: 1, dex: 12, weapons: {name: knife, damage: d4}}\n" +
		"foes: {name: Imp, hp: 1, powers: {name: spark, damage: 1, save: dex}}"
	for _, c := range []struct {
		name, text string
		want       float64
	}{
		{"Ash loses only if the rat goes first and rolls a 3 or a 4", duel, 1 - 0.5*0.5},
		{"a scratch is enough for the rat", strings.Replace(duel, "nothing", "scratch", 1), 0.5},
		{"Ash must save once, and again if the imp goes first", trap, 0.6 * (0.5 + 0.5*0.6)},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := load(t, c.text)
			if solved := must(odds.Solve(t.Context(), rules.New(engine.NewSetup(e, false)), odds.DefaultBudget)); !solved.Exact || math.Abs(solved.Outcomes.Party.P-c.want) > 1e-12 {
				t.Errorf("solved as %+v, not %v", solved.Outcomes.Party, c.want)
			}
			if won := must(sim.Run(t.Context(), e, sim.Settings{Fights: 20_000, Seed: 1})).Outcomes.Party; math.Abs(won.P-c.want) > 2*won.Margin() {
				t.Errorf("simulated as %+v, not %v", won, c.want)
			}
		})
	}
}

func TestItIsPlayedWithRealDice(t *testing.T) {
	played := must(table.New(load(t, duel), table.Settings{Seating: &table.Seating{Asked: table.Group{Sides: [3]bool{true, true}}}}))
	for _, line := range []string{"6", "1", "save ash dex", "12", "save ash dex", "13", "save ash dex", "=2", "save ash dex", "+1 adv 19 13", "save ash dex dc 15", "8", "attack rat 3"} {
		must(played.Do(table.Input{Line: line, From: table.GM}))
	}
	contains(t, fmt.Sprint(played.Log(table.GM)),
		"(needs 12 or under): 12 vs 12 DEX, passed.", "13 vs 12 DEX, failed.", "2 as called vs 12 DEX, passed.",
		"(needs 13 or under): 13 [better of 19 and 13] vs 12 DEX + 1 given, passed.", "(needs 7 or under): 8 vs 12 DEX − 5, failed.",
		"Ash hits Rat (d4): 3.", "Rat is dead")
	contains(t, fmt.Sprint(played.View(table.GM).Cards[0].Stats), "Padding 2")
}

func TestItHasAFormASchemaAndAHandout(t *testing.T) {
	e := load(t, duel)
	if !slices.ContainsFunc(encounter.Blanks(declaration.Usual()), func(b encounter.Blank) bool { return b.Name == "padding" && b.Kind == "number" }) {
		t.Error("the form has no blank for padding")
	}
	contains(t, string(must(encounter.Schema(encounter.EncounterFile))), `"surefire"`, padding.Doc, glancing.Doc)
	contains(t, string(handout.New(e.Rules, e.Options, e.Book).Markdown()), "# Surefire", "An attack always hits", "**`nothing`** (usually `scratch`)")
}

func TestItHasTheGeneralMomentsOfTriggers(t *testing.T) {
	const text = `rules: surefire
party:
  name: Ash
  hp: 5
  weapons: {name: knife, damage: d4, plus: 1, type: necrotic, triggers: {name: keen, when: damaging, if: melee, modify: +d6}}
  triggers: [{name: ready, when: fight_start, text: a}, {name: steady, when: round_start, text: b}, {name: go, when: turn_start, text: c},
    {name: cheer, when: fells, text: d}, {name: breathe, when: turn_end, text: e}]
foes:
  - {name: Rat, hp: 6, padding: 1, triggers: [{name: hide, when: damaged, modify: -1}, {name: burst, when: falls, text: f}]}
  - {name: Bat, hp: 1}
`
	f := enginetest.Start(t, engine.NewSetup(load(t, text), false), enginetest.Dice(6, 6, 6, 1))
	f.Do(engine.Aimed(attack, 1, 0), enginetest.Dice(4, 2, 6, 5))
	f.HP(5, 6-(2+1-1+5-1))
	var fired []string
	for _, e := range enginetest.Heard[engine.Fired](f.Script) {
		fired = append(fired, e.Trigger.When.String())
	}
	enginetest.Is(t, "what fired", fmt.Sprint(fired), "[fight_start round_start turn_start damaging damaged falls fells turn_end]")
	enginetest.Is(t, "how many moments those are", len(fired), int(sheet.FirstDeclaredMoment))
}
