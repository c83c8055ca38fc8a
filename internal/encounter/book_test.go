package encounter

import (
	"fmt"
	"strings"
	"testing"

	"fray/internal/sheet"
)

func table(e *sheet.Encounter, damageType string) string {
	t := e.Book.Tables[e.Book.TableOf(damageType)]
	weighed := func(w sheet.Wound) string { return fmt.Sprintf("%s×%d", w.Name, w.Weight) }
	text := fmt.Sprint(names(t.Minor, weighed), names(t.Major, weighed))
	if t.OnDeath != nil {
		text += " " + t.OnDeath.Name
	}
	return text
}

func TestM27HasFortyFourWounds(t *testing.T) {
	n := 0
	for _, table := range Book("mimics").Tables {
		n += len(table.Minor) + len(table.Major)
	}
	equal(t, n, 44)
}

func TestTheWorkedExample(t *testing.T) {
	e := must(Load("../../examples/campaign/causeway.yaml"))
	equal(t, e.Options["armor_window"].Word, "hit")
	equal(t, table(e, "venom"), "[Queasy×3 Poisoned×1] [Seizure×1 Wasted×1] Tainted")
	equal(t, table(e, "marshlight"), "[Lured×1] [Traumatized×1] One more light") // M28
	equal(t, table(e, "fire"), "[Scorched×1] [Blazing×1 Marsh gas×1]")
	equal(t, table(Empty("mimics"), "fire"), "[Scorched×1] [Blazing×1]")
	equal(t, e.Book.Conditions[e.Book.ConditionOf("mired")].House, true)
	equal(t, e.Book.Conditions[e.Book.ConditionOf("prone")].House, false)
	equal(t, e.Book.Stunts[e.Book.StuntOf("dunk")].Effects[0].Ability, sheet.DEX)
}

func TestLaterHouseRulesAndTheEncounterComeFirst(t *testing.T) {
	e := parse(`options: {armor_window: round}
house_rules:
  - {options: {armor_window: hit, surrounded_at: 5, max_rounds: 7}, conditions: {key: prone, attack: -1}}
  - {options: {surrounded_at: 4}, conditions: {key: Prone, attack: -2}}
` + duel)
	equal(t, fmt.Sprint(e.Options["armor_window"], e.Options["surrounded_at"], e.Options["max_rounds"]), "round 4 7")
	equal(t, len(e.Book.Conditions), len(Book("mimics").Conditions))
	equal(t, e.Book.Conditions[0].Modifiers, sheet.Modifiers{Attack: sheet.Modifier{Bonus: -2}})
}

func TestABorrowedWoundLosesItsTextWithItsEffects(t *testing.T) {
	e := parse("house_rules: {tables: {type: acid, minor: {from: Aged, effects: {do: burn}}, major: {from: Aged, weight: 2}}}\n" + duel)
	acid := e.Book.Tables[e.Book.TableOf("acid")]
	equal(t, acid.Minor[0].Text, "")
	equal(t, acid.Major[0].Text, "−1 to all six abilities.")
}

func TestBadHouseRules(t *testing.T) {
	deals := func(table, damageType string) string {
		return fmt.Sprintf("{type: %s, minor: {name: W, effects: {do: save, ability: con, then: {do: damage, dice: d4, type: %s}}}}", table, damageType)
	}
	numbered := func(format string, n int) string {
		entries := make([]string, n)
		for i := range entries {
			entries[i] = fmt.Sprintf(format, i)
		}
		return "[" + strings.Join(entries, ",") + "]"
	}
	for _, c := range [][2]string{
		{"{rules: limiter}", "these house rules are for limiter"},
		{"{tables: {type: venom, minor: Aged}}", "needs at least one `major` wound"},
		{"{tables: {type: acid, minor: Agde}}", "did you mean `Aged`?"},
		{"{tables: {type: acid, minor: [Aged, Aged]}}", "give it a `weight` instead"},
		{"{tables: {type: acid, minor: {from: Aged, weight: 0}}}", "`weight` must be from 1"},
		{"{tables: {type: acid, minor: [Disarm, Sundered]}}", "rolled again for ever"},
		{"{tables: {type: acid, esoteric: {0-5: Aged}}}", "use 0-4, 5-9 or 10+"},
		{"{tables: {type: acid, minor: Aged, esoteric: {0–4: Aged}}}", "which is given too"},
		{"{tables: {type: acid, minor: {name: W, effects: {do: called}}}}", "might never end"},
		{"{tables: {type: acid, on_death: {name: W, effects: {do: kill}}}}", "dead already"},
		{"{tables: {type: acid, on_death: {name: W, effects: {do: damage, dice: 1, type: acid}}}}", "could wound again and again"},
		{"{tables: " + deals("acid", "acid") + "}", "could wound again and again"},
		{"{tables: [" + deals("acid", "fire") + "," + deals("fire", "cold") + "]}", "since the fire table deals damage too"},
		{"[{tables: " + deals("acid", "fire") + "}, {tables: " + deals("fire", "cold") + "}]", "since the fire table deals damage too"},
		{"{tables: " + numbered("{type: t%d, major: Aged, minor: "+numbered("{name: w%d}", 99)+"}", 11) + "}", "too many wounds"},
		{"{tables: " + numbered("{type: t%d, minor: Aged, major: "+numbered("{name: w%d}", 80)+"}", 3) + "}", "the limit is 256"},
		{"{conditions: " + numbered("{key: c%d}", 60) + "}", "the limit is 64"},
		{"{conditions: [{key: a}, {key: A}]}", "given twice"},
		{"{conditions: {key: on fire}}", "write `on-fire`"},
		{"{conditions: {key: a, ends: chore}}", "go together"},
		{"{conditions: {key: a, ends: pass}}", "needs a `move_save`"},
		{"{conditions: {key: a, traits: no_weapon_die}}", "does nothing under mimics"},
		{"{conditions: {key: a, each_turn: {do: cleave}}}", "it needs an attacker"},
	} {
		_, err := folder{}.parse("house_rules: " + c[0] + "\n" + duel)
		refused(t, err, c[1])
	}
	for _, c := range [][2]string{
		{"{tables: {type: venom, minor: {name: a}}}", "needs at least one `major` wound"},
		{"{conditions: {key: advantage}}", "is the name of a stunt"},
		{"{stunts: {key: prone}}", "this is a stunt already"},
		{"{stunts: {key: a, effects: {do: push}}}", "belongs to the mimics rules"},
	} {
		_, err := folder{}.parse("rules: limiter\nhouse_rules: " + c[0] + "\n" + duel)
		refused(t, err, c[1])
	}
}
