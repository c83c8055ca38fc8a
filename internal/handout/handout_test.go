package handout

import (
	"fmt"
	"strings"
	"testing"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"fray/internal/encounter"
	"fray/internal/sheet"
)

func of(t *testing.T, houseRules string) Handout {
	t.Helper()
	e, _, err := encounter.Inspect("house.yaml", []byte(houseRules), nil, "mimics")
	if err != nil {
		t.Fatal(err)
	}
	return New(e.Rules, e.Options, e.Book)
}

func holds(t *testing.T, text string, want bool, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) != want {
			t.Errorf("holds %q is %t", part, !want)
		}
	}
}

func TestRulingsAndHouseRulesAreMarked(t *testing.T) {
	text := string(of(t, `options: {armor_window: hit, critical: none}
conditions: {key: mired, text: Sunk., defense: dis, traits: no_move, end_save: str}
tables:
  type: fire
  major:
    - {from: Blazing, weight: 3}
    - {name: Blast, needs: armor, effects: {do: save, ability: dex, then: [{do: give, condition: prone}, {do: stress, dice: d4}]}}
  on_death: {name: Ash, text: Nothing is left.}`).Markdown())
	holds(t, text, true,
		"| `armor_window` | **`hit`** (usually `round`) |",
		"| `critical` | **`none`** (usually `double`) | **Ours:** ",
		"| mired | Sunk. **House rule:** dis on defence; unable to move; STR save ends it; a rest ends it. |",
		"| Major d6: 1–2 | Concussed | −2 INT, −2 WIS, −2 CHA. Save or unconscious. **Ours:** The save is CON. |",
		"### Fire (house rules)",
		"| Major d4: 1–3 | Blazing | Scorched each turn until put out. **Ours:** As the victim's turn ends. |",
		"| Major d4: 4 | Blast | **House rule:** DEX save or (prone; +d4 Stress); rolled again with no Armor and no shield. |",
		"| On death | Ash | Nothing is left. **House rule:** for the GM to judge. |")
	holds(t, text, false, "`take_it_damage` |", "`idle_foes`", "Cold (house rules)")
}

func TestUsersTextStaysText(t *testing.T) {
	const text = "<script>x</script> | **b** [a](http://example.com) `c` &amp; \\"
	h := of(t, "conditions: {key: odd, text: '"+text+"'}")
	page, err := h.HTML()
	if err != nil {
		t.Fatal(err)
	}
	holds(t, string(page), true, "<td>&lt;script&gt;x&lt;/script&gt; | **b** [a](http://example.com) `c` &amp;amp; \\ <strong>House rule:")
	holds(t, ansi.Strip(h.Text(200)), true, text)
}

func TestTextFitsItsWidth(t *testing.T) {
	for _, rules := range []sheet.Rules{"mimics", "limiter"} {
		for _, width := range []int{50, 80} {
			if got := lipgloss.Width(New(rules, nil, nil).Text(width)); got > width {
				t.Errorf("%s at %d columns takes %d", rules, width, got)
			}
		}
	}
}

func TestEveryEffectHasItsOwnWords(t *testing.T) {
	seen := map[string]bool{"": true}
	for kind := range sheet.DoNote.Words() {
		e := sheet.Effect{Do: sheet.EffectKind(kind), Text: "a note", Condition: "prone", Tag: &sheet.Tag{}, Abilities: []sheet.Ability{sheet.STR}}
		phrase := e.Phrase()
		if seen[phrase] {
			t.Errorf("%s is worded %q", e.Do, phrase)
		}
		seen[phrase] = true
	}
}

func TestTriggersArePutIntoWords(t *testing.T) {
	text := string(of(t, `rules: limiter
triggers: [{from: Armor is a die, side: party}, a parry costs dex, {name: "a|b", when: miss, text: "*Oops*"}]
conditions: {key: cursed, triggers: {name: ill luck, when: attacking, if: [other prone, 1 in 6], modify: dis}}`).Markdown())
	holds(t, text, true,
		"| Armor is a die | **House rule:** When you take damage: −d4 damage. Only for the party. |",
		"When you parry: you get −1 DEX. It never fires under these rules. |",
		`| a\|b | **House rule:** After you miss: a reminder, for the GM to judge. \*Oops\* |`,
		"*ill luck:* When you attack, if the other is prone and a d6 shows 1: disadvantage on your attack. |",
	)
	holds(t, string(New("mimics", nil, nil).Markdown()), false, "Triggers in force")
}

func TestEveryRuleButTheBotIsPrinted(t *testing.T) {
	for rules, last := range map[sheet.Rules]int{"mimics": 32, "limiter": 16} {
		page, _, _ := strings.Cut(string(New(rules, nil, nil).Markdown()), "## Options in force")
		for n := 1; n <= last; n++ {
			holds(t, page, true, fmt.Sprintf("%s%d ", strings.ToUpper(rules.String()[:1]), n))
		}
		holds(t, page, true, "**Ours:**")
		holds(t, page, false, "<!--", ".md)")
	}
}

func TestTheTriggersOfSheetsArePutIntoWords(t *testing.T) {
	e, err := encounter.Parse("a.yaml", []byte(`party: [{name: Wren, hp: 5, triggers: [rage], weapons: {name: knife, damage: d4, type: piercing, triggers: venom}}]
foes: [{name: Ogre, hp: 9, triggers: [thorns]}]`), nil)
	if err != nil {
		t.Fatal(err)
	}
	text := string(New(e.Rules, e.Options, e.Book, e.Party...).Markdown())
	holds(t, text, true, "| Wren | rage | When you deal damage", "| Wren's knife | venom | After you hit")
	holds(t, text, false, "thorns")
}
