package encounter

import (
	"fmt"
	"strings"
	"testing"
)

const fenRules = `
conditions: [{key: poisoned, attack: -1}, {key: mired, traits: [no_move]}, {key: unused}]
stunts: [{key: dunk, effects: [{do: give, condition: mired}]}]
tables:
  - {type: venom, minor: {name: Sick, effects: [{do: give, condition: poisoned}]}, major: {name: Fit}}
`

func TestBorrowingKeepsAFilesOwnWords(t *testing.T) {
	fen, err := Beneath(Empty("mimics"), "fen", []byte(fenRules))
	if err != nil {
		t.Fatal(err)
	}
	c, err := ParseCombatant([]byte("{name: Ann, hp: 3, tactics: {stunt: dunk}, weapons: [{name: fang, damage: d4, type: venom}]}"), "mimics", fen.Book)
	if err != nil {
		t.Fatal(err)
	}
	const all, notPoisoned = "[the damage type venom the stunt dunk the condition poisoned the condition mired]", "[the damage type venom the stunt dunk the condition mired]"
	for house, want := range map[string]string{
		"":                                       all,
		"# top\n":                                all,
		"# top\r\n---\r\n  # end":                all,
		"conditions:\n":                          all,
		"# top\n\n---\nrules: mimics\n\n# end\n": all,
		"# top\n\nconditions:\n  # why\n  - {key: poisoned, attack: -3} # harsh\n\n# end\n": notPoisoned,
		"Conditions: {key: poisoned, attack: -3}":                                           notPoisoned,
		`{"conditions": [{"key": "poisoned", "attack": -3}]}`:                               notPoisoned,
	} {
		text, borrowed, err := Borrow("mimics", []byte(house), fen.Book, TermsOf(c), "From the fen.")
		if err != nil || fmt.Sprint(borrowed) != want {
			t.Fatalf("%q: borrowed %v (%v), want %s", house, borrowed, err, want)
		}
		for line := range strings.Lines(house + "\n# From the fen.") {
			if _, comment, found := strings.Cut(line, "#"); found && !strings.Contains(string(text), strings.TrimSpace(comment)) {
				t.Errorf("%q lost the comment %q:\n%s", house, comment, text)
			}
		}
		e, _ := Beneath(Empty("mimics"), "house", text)
		if _, notes := Fit(c, "mimics", "mimics", e.Book); notes != nil || e.Book.ConditionOf("unused") >= 0 {
			t.Errorf("%q became a file that gives %v:\n%s", house, notes, text)
		}
		if got := e.Book.Conditions[e.Book.ConditionOf("poisoned")].Attack.Bonus; (got == -3) != (want == notPoisoned) {
			t.Errorf("%q: poisoned gives %d", house, got)
		}
	}
}
