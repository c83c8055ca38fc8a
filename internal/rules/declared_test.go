package rules_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/game"
	"fray/internal/handout"
	"fray/internal/importer"
	"fray/internal/rules"
	"fray/internal/rules/harm"
	"fray/internal/rules/turns"
	"fray/internal/sheet"
)

// paper is a game that is only declared. Nothing here plays it.
var paper = &game.Game{
	Name: "paper", Title: "Paper Tigers", Credit: "a test",
	Turns: turns.Sides, Harm: harm.HP, Abilities: game.Scores,
	Content: game.Content{
		Options: []*sheet.Setting{{Key: "weather", Words: []string{"dry", "wet"}, Doc: "Whether paper sags."}},
		Book:    []string{"conditions: {key: creased, text: It has been folded., attack: -1}"},
		Page:    "# Paper Tigers\n\nEvery attack hits.",
	},
	Own: []*sheet.Setting{
		{Key: "luck", Default: 3, High: 6, Doc: "Rerolls."},
		{Key: "stock", Words: []string{"tissue", "card"}, Doc: "What it is made of."},
	},
	Creatures: "rules: paper\ncombatants: [{name: Tiger, hp: 4, luck: 1}]",
}

const paperFight = `rules: paper
options: {weather: Wet}
party: {name: Crane, hp: 5, str: 16, luck: 0, stock: card}
foes: [2 tigers, boat hp 3 luck 5 stock card]
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(text string) *sheet.Encounter {
	return must(encounter.Parse("test.yaml", []byte(text), nil))
}

func contains(t *testing.T, got any, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(fmt.Sprint(got), want) {
			t.Errorf("want %q in:\n%.2000v", want, got)
		}
	}
}

func TestAGamesOwnOptionsAndFieldsAreReadAndWritten(t *testing.T) {
	t.Cleanup(rules.Add(paper))
	e := parse(paperFight)
	contains(t, fmt.Sprint(e.Options, e.Party[0].Own, e.Foes[0].Own, e.Foes[1].Own), "map[weather:wet] map[luck:0 stock:card] map[luck:1] map[luck:5 stock:card]")
	again := parse(string(must(encounter.Marshal(e))))
	contains(t, string(must(json.Marshal(again))), string(must(json.Marshal(e))), `"luck":0,"stock":"card"}`)

	var read sheet.Combatant
	if err := json.Unmarshal(must(json.Marshal(e.Party[0])), &read); err != nil || fmt.Sprint(read.Own) != "map[luck:0 stock:card]" || read.Str.N != 16 {
		t.Errorf("JSON gave %+v, %v", read, err)
	}
	contains(t, rules.CheckStored("mimics", nil, &read), `unknown field "luck"`)

	contains(t, must(encounter.Set(e, "Tiger.luck", "+=2")).Foes[0].Own, "luck:3")
	contains(t, must(encounter.Set(e, "Tiger.stock", "card")).Foes[0].Own, "map[luck:1 stock:card]")
	contains(t, e.Foes[0].Own, "map[luck:1]")
	for text, want := range map[string]string{
		strings.Replace(paperFight, "luck: 0", "luck: 7", 1):   "`luck` must be from 0 to 6, not 7",
		strings.Replace(paperFight, "luck: 0", "luk: 1", 1):    "did you mean `luck`?",
		strings.Replace(paperFight, "luck: 0", "speed: 2", 1):  "`speed` belongs to the mimics rules",
		strings.Replace(paperFight, "Wet", "wat", 1):           "did you mean `wet`?",
		"party: {name: A, hp: 1, luck: 1}\nfoes: goblin":       "`luck` belongs to the paper rules",
		"options: {weather: wet}\nparty: Brin\nfoes: [goblin]": "`weather` belongs to the paper rules",
	} {
		_, err := encounter.Parse("", []byte(text), nil)
		contains(t, err, want)
	}
}

func TestADeclaredGameGetsItsSchemaFormHandoutAndHouseRules(t *testing.T) {
	t.Cleanup(rules.Add(paper))
	contains(t, string(must(encounter.Schema(encounter.EncounterFile))), `"paper"`, "Only under paper. Rerolls.", "Only under paper. Whether paper sags.")

	blanks := encounter.Blanks(paper.Usual())
	contains(t, blanks[len(blanks)-2:], "luck number", "stock choice", "[tissue card]")
	if slices.ContainsFunc(blanks, func(b encounter.Blank) bool { return b.Name == "armor" }) {
		t.Error("the form has armor, which nothing in force reads")
	}

	e := must(encounter.Beneath(encounter.Empty("paper"), "house", []byte("options: {weather: wet, harm: wounds}\nconditions: {key: torn, saves: -2}")))
	contains(t, string(handout.New(e.Rules, e.Options, e.Book).Markdown()),
		"# Paper Tigers with wound tables (fray's own mix)", "Every attack hits.", "**`wet`** (usually `dry`)", "| creased |", "| torn |", "### Slashing")
}

func TestADeclaredGameIsImportedAndConverted(t *testing.T) {
	t.Cleanup(rules.Add(paper))
	imported := importer.Read("party.csv", []byte("Name,HP,STR,Luck\nIvo,9,+2,5\nUna,7,0,9"), "paper")
	contains(t, fmt.Sprint(imported.Combatants[0].Str, imported.Combatants[0].Own, imported.Combatants[1].Own), "16 map[luck:5] map[]")
	contains(t, imported.Warnings, "`luck` must be from 0 to 6, not 9; it was left out")

	there, notes := encounter.Convert(parse(paperFight), "limiter")
	contains(t, notes, "no counterpart under limiter: options.weather", "Crane: STR 16 → +2; no counterpart under limiter: luck, stock")
	back, _ := encounter.Convert(there, "paper")
	contains(t, fmt.Sprint(back.Party[0].Str, back.Party[0].Own, back.Options), "16 map[] map[]")
}
