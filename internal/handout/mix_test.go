package handout

import (
	"regexp"
	"strings"
	"testing"

	"fray/internal/rules"
	"fray/internal/sheet"
)

var (
	statedRule = regexp.MustCompile(`\*\*([MLP]\d+) `)
	citedRule  = regexp.MustCompile(`\b[MLP]\d+\b`)
)

func TestEachMixHasItsOwnRulesAndNoOthers(t *testing.T) {
	const (
		mimics  = "M1 M2 M3 M6 M7 M8 M9 M10 M11 M12 M13 M14 M15 M16 M17 M18 M23 M24 M25 M26 M29 M30 M31 M32 "
		limiter = "L1 L2 L9 L10 L11 L12 L13 L14 L15 L16 "
		wounds  = "M19 M20 M21 M22 M27 M28 "
	)
	stated := map[string]string{
		"mimics chits": "M4 M5 ", "mimics sides": "P1 P3 M5 ", "mimics until_hurt": "P1 P4 L3 L4 L5 L6 L7 ",
		"mimics wounds": mimics + wounds, "mimics hp": mimics + "P6 L8",
		"limiter chits": "P1 P2 P5 M4 M5 ", "limiter sides": "P1 P3 P5 M5 ", "limiter until_hurt": "L3 L4 L5 L6 L7 ",
		"limiter wounds": limiter + wounds + "P7 M8 M24 M25 M26 M29 M30 M31 M32", "limiter hp": limiter + "L8",
	}
	// These are words that have no meaning without a certain game or part.
	theirs := map[string][]string{
		"mimics":  {"Dodge", "Take It", "parry", "return shot", "something else", "picks as that turn starts"},
		"limiter": {"opposed", "stunt_dc"},
		"chits":   {"chit ", "chit.", "have chits"}, "sides": {"higher side"},
		"until_hurt": {"turn going", "turn goes on", "lets no foe act", "lets a foe act", "foe may answer"},
		"wounds":     {"Major Wound", "Minor Wound", "and the tally", "no_wounds"}, "hp": {"0 HP or less is death", "only as the GM says"},
	}
	for _, g := range rules.Games() {
		for _, turns := range rules.Turns.Parts {
			for _, harm := range rules.Harm.Parts {
				name, options := g.Name.String(), sheet.Settings{"turns": {Word: turns.Name}, "harm": {Word: harm.Name}}
				t.Run(name+" "+turns.Name+" "+harm.Name, func(t *testing.T) {
					text, mix := string(New(g.Name, options, nil).Markdown()), rules.MixOf(g.Name, options)
					times := map[string]int{}
					for _, found := range statedRule.FindAllStringSubmatch(text, -1) {
						times[found[1]]++
					}
					want := strings.Fields(stated[name+" "+turns.Name] + stated[name+" "+harm.Name])
					for _, number := range want {
						if times[number] != 1 {
							t.Errorf("%s is stated %d times", number, times[number])
						}
					}
					if len(times) != len(want) {
						t.Errorf("states %v, want %v", times, want)
					}
					for _, number := range citedRule.FindAllString(text, -1) {
						if times[number] == 0 {
							t.Errorf("cites %s, which it doesn't state", number)
						}
					}
					for owner, words := range theirs {
						if owner != name && owner != turns.Name && owner != harm.Name {
							holds(t, text, false, words...)
						}
					}
					holds(t, text, true, "# "+mix.Label()+"\n")
					holds(t, text, !mix.IsUsual(), "no author wrote or tried it")
					holds(t, text, false, "<!--")
				})
			}
		}
	}
}
