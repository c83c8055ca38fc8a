package campaign

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"fray/internal/store"
	"fray/internal/table"
)

// twoSheets holds, between angle brackets, the numbers in which two fights differ.
var twoSheets = regexp.MustCompile(`<([^|<>]*)\|([^|<>]*)>`)

// heard plays one of two fights, and returns all that a phone and the shared screen are sent. Lines after ">" are the phone's.
func heard(t *testing.T, fight string, which int, settings store.Settings, lines []string) string {
	pick := func(text string) string { return twoSheets.ReplaceAllString(text, fmt.Sprint("$", which)) }
	e := newEvening(t)
	e.must(e.SetSettings(settings))
	f := e.play(pick(fight))
	seat, err := e.Join(Claim{Characters: []string{"Brin"}}, "")
	e.must(err)
	phone, _ := e.Identify(seat.Token)
	screen, _ := e.Identify(e.Roster().Tokens.Screen)
	var all strings.Builder
	for _, line := range lines {
		if own, is := strings.CutPrefix(line, ">"); is {
			answered, err := f.Answer(phone, table.Input{Line: own})
			fmt.Fprintln(&all, answered.Notes, err)
		} else {
			e.do(f, pick(line))
		}
		for _, who := range []Caller{phone, screen} {
			state, _, err := e.State(who)
			e.must(err)
			data, err := state.JSON()
			e.must(err)
			text, err := f.Markdown(who, false)
			e.must(err)
			all.WriteString(string(data) + text)
		}
	}
	return all.String()
}

func TestWithBothSettingsClosedNothingTellsOfAFoesSheet(t *testing.T) {
	for name, test := range map[string]struct {
		fight string
		lines []string
		// open is what a phone reads by default, and hidden what it never does.
		open, hidden []string
	}{
		"mimics": {`title: Ford
surprise: party
party: [{name: Brin, hp: 40, str: 13, armor: 3, weapons: [{name: sword, damage: d8, type: slashing, parry: true}]}]
foes:
  - {name: Ogre, hp: <30|7>, armor: <4|6>, dex: <16|11>, str: <18|9>, defense_penalty: <0|2>, notes: <Sly|Dim>, defeat: <wounds|first_major>,
     weapons: [{name: club, damage: <d6|d10+1>, type: bludgeoning}], powers: [{name: roar, damage: <d4|2d6>, type: psychic, uses: <1|3>}]}
`, []string{
			"ask all", "bag real", ">attack ogre", ">27", ">=27", ">19", ">2", "heal ogre 1", "heal ogre 1", "heal ogre 1", "save ogre dex", ">=30", ">12", "ogre", "attack brin",
			">18", ">take", "=2", "=1", "set ogre hp <25|6>", "cast roar brin by ogre =2", "kill ogre", "end",
		}, []string{"needs 11+", "and is scratched"}, []string{"vs 24", `"bonus":16`, "16 DEX", "Suffer d6", "club to Brin (d6", "roar (d4", "d4 psychic"}},
		"limiter": {`title: Yard
rules: limiter
party: [{name: Brin, hp: 40, str: 2, weapons: [{name: sword, damage: d8}]}]
foes: [{name: Ogre, hp: <30|24>, str: <3|1>, dex: <3|0>, weapons: [{name: tree, damage: <d10|d6>}]}]
`, []string{
			"ask all", "start", ">attack ogre", ">10 4", "=12", ">attack ogre 3 1", "=9", "act ogre", "attack brin", ">5 5", "=13", "pass",
		}, []string{"and is scratched"}, []string{"d10"}},
	} {
		t.Run(name, func(t *testing.T) {
			closed := store.Settings{Health: table.NoHealth, HideNeeds: true}
			first, second := heard(t, test.fight, 1, closed, test.lines), heard(t, test.fight, 2, closed, test.lines)
			for i := range min(len(first), len(second)) {
				if first[i] != second[i] {
					t.Fatalf("one fight sends\n…%.300s\nand the other\n…%.300s", first[max(i-150, 0):], second[max(i-150, 0):])
				}
			}
			if len(first) != len(second) || !strings.Contains(first, "Ogre takes") {
				t.Fatalf("%d and %d bytes:\n%s", len(first), len(second), first)
			}
			usual := heard(t, test.fight, 1, store.Settings{}, test.lines)
			for _, text := range test.open {
				if !strings.Contains(usual, text) || strings.Contains(first, text) {
					t.Errorf("%q should be sent by default, and not with both closed", text)
				}
			}
			for _, text := range test.hidden {
				if at := strings.Index(usual, text); at >= 0 {
					t.Errorf("%q is sent by default: …%.200s", text, usual[max(at-100, 0):])
				}
			}
			if numbers := heard(t, test.fight, 1, store.Settings{Health: table.HealthInNumbers}, test.lines); !strings.Contains(numbers, "30 → ") || strings.Contains(numbers, test.hidden[0]) {
				t.Error("health in numbers should show HP, and no more")
			}
		})
	}
}
