package encounter

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"fray/internal/sheet"
)

func TestEveryProblemIsReportedAtOnce(t *testing.T) {
	_, err := folder{}.parse(`party:
  - name: Brin
    hp: 3.7
    armour: 3
    weapons:
      - {name: sword, damage: d8}
    name: Osk
foes: []
`)
	equal(t, fmt.Sprint(err), strings.ReplaceAll(`fight.yaml:3:9: 'hp': '3.7' is not a whole number; write digits only
fight.yaml:4:5: unknown field 'armour'; did you mean 'armor'?
fight.yaml:6:9: Brin, sword: the damage 'type' is missing, and it picks the wound table; use one of `+strings.Join(sheet.UsualTypes, ", ")+`
fight.yaml:7:5: duplicate key 'name', first given on line 2; keep one, or start a new list entry with '- '
fight.yaml:8:7: 'foes' is empty; list at least one combatant, as in '- {name: Goblin, hp: 2d6}'`, "'", "`"))
}

func TestBadFiles(t *testing.T) {
	for _, c := range [][2]string{
		{"", "1:1: the file is empty"},
		{"- a\n- b", "the file must hold fields"},
		{"```yaml\n" + duel + "```", "remove the lines of backticks"},
		{"party:\n\t- a", "2:1: not valid YAML"},
		{"title: Fight: the sequel\n" + duel, "put text that holds `: ` in quotes"},
		{"title: caf\xe9\n" + duel, "save the file as UTF-8"},
		{"party: [{name: A, hp: 1]", "close each { and ["},
		{duel + "---\n" + duel, "more than one YAML document"},
		{"rules: mimic\n" + duel, "1:8: `rules`: unknown value `mimic`; did you mean `mimics`?"},
		{"party: Brin", "`foes` is missing"},
		{"combatants: [Brin]", "this is a bestiary or party file, not an encounter"},
		{strings.Replace(duel, "foes", "enemies", 1), "unknown field `enemies`; did you mean `foes`?"},
		{"armor_window: hit\n" + duel, "it belongs under `options`"},
		{"options: {ranged: simple}\n" + duel, "`ranged` belongs to the limiter rules"},
		{"options: {max_rounds: 0}\n" + duel, "`max_rounds` must be from 1"},
		{"distance: 99999999999999999999\n" + duel, "`distance` must be from 0 to 1000"},
		{"surprise: bystanders\n" + duel, "`surprise` goes to the party or the foes"},
		{"rules: limiter\nopening: {by: Goblin 3, at: Brin}\n" + duel, "there is no `Goblin 3`"},
		{"rules: limiter\nopening: {by: Goblin 1, at: Goblin 2}\n" + duel, "both among the foes"},
		{"rules: limiter\nopening: {by: Goblin}\n" + duel, "`at` is missing"},
		{"rules: limiter\nfoes: Ogre\nparty: {name: A, hp: 20, str: 14}", "3:31: A: `str: 14` looks like a score, but limiter uses modifiers; write 1"},
		{duel + "  - {name: A, hp: 1, tactics: {focus: Brn}}", "unknown combatant `Brn`; did you mean `Brin`?"},
		{duel + "  - {from: Trol}", "no creature is called `Trol`; did you mean `Troll`?"},
	} {
		_, err := folder{}.parse(c[0])
		refused(t, err, c[1])
	}
}

func TestBadCombatants(t *testing.T) {
	for _, c := range [][2]string{
		{"hp: 0", "`hp` must be at least 1"},
		{"hp: d4-4", "`hp` must be at least 1"},
		{"hp: ~", "`hp` is missing"},
		{"hp: 4d6k3", "4d6kh3"},
		{"hp: 99999d6", "dice"},
		{"hp: 2000000", "`hp` is too big"},
		{"count: 0", "`count` must be from 1"},
		{"count: d6-6", "the most that the dice of `count` give must be from 1 to 2000, not 0"},
		{"str: +2", "looks like a modifier, but mimics uses whole scores; write 16"},
		{"morale: 1", "from 2 to 12"},
		{"hidden: maybe", "neither true nor false"},
		{"hit_dice: d6+1", "dice of one size"},
		{"free_slots: 2", "belongs to the limiter rules"},
		{"defend: dodge", "it belongs under `tactics`"},
		{"immune: [poison]", "give it a table in `house_rules`"},
		{"dual_wield: true", "first two held weapons"},
		{"routine: [claw]", "unknown weapon `claw`"},
		{"weapons: [axe]", "takes fields, as in {name: sword, damage: d8}"},
		{"weapons: {name:axe, damage: d6, type: fire}", "put a space after the colon"},
		{"weapons: {name: axe, damage: d6, type: slasing}", "did you mean `slashing`?"},
		{"weapons: {name: ray, damage: d6, type: fire, kind: spell, range: near}", "range is always far"},
		{"tactics: {stunt: tirp}", "did you mean `trip`?"},
		{"powers: {name: charm, text: kneels, and weeps}", "put that text in quotes"},
		{"powers: [{name: a}, {name: A}]", "two powers have this name"},
		{"powers: {name: a, half: true}", "`half` needs `damage` and a `save`"},
		{"powers: {name: a, condition: proen}", "did you mean `prone`?"},
		{"powers: {name: a, tag: {name: b, ends: rounds}}", "say how many rounds"},
		{"powers: {name: a, tag: {name: b, ends: save}}", "say which save"},
		{"powers: {name: a, effects: {dice: d6}}", "`do` is missing"},
		{"powers: {name: a, effects: {do: save, then: {do: kill}}}", "`do: save` needs `ability`"},
		{"powers: {name: a, effects: {do: random, branches: []}}", "`do: random` needs `branches`"},
		{"powers: {name: a, effects: {do: kill, dice: d6}}", "takes no other field"},
		{"powers: {name: a, effects: {do: shatter, part: eye}}", "only an arm or a leg"},
		{"powers: {name: a, effects: {do: called}}", "only a stunt can have it"},
		{"current: {ammo_spent: {bow: 2}}", "unknown weapon `bow`"},
	} {
		_, err := ParseCombatant([]byte("{<<: {name: A, hp: 5}, "+c[0]+"}"), "mimics", nil)
		refused(t, err, c[1])
	}
}

func laughs() string {
	var text strings.Builder
	text.WriteString("x-0: &a0 [a, a, a, a, a, a, a, a, a]\n")
	for i := 1; i < 12; i++ {
		fmt.Fprintf(&text, "x-%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	return text.String()
}

func repeated(entry string, n int) string { return "[" + strings.Repeat(entry+",", n) + "]" }

// pastLimits pairs files with the limit that each is refused by.
var pastLimits = map[string][2]string{
	"size":        {strings.Repeat("#", MaxFileSize+1), "the limit is 2 MB"},
	"values":      {"x-a: " + repeated("a", MaxFileSize/2-10), "the limit is 300000 values"},
	"aliases":     {laughs(), "too big with its aliases expanded"},
	"long alias":  {"x-a: &a " + strings.Repeat("a", 1<<20) + "\nx-b: " + repeated("*a", 100), "too big with its aliases expanded"},
	"own alias":   {"party: &a [*a]", "an alias holds itself"},
	"nesting":     {"party: " + strings.Repeat("[", 100_000), "nested too deeply"},
	"count":       {duel + "  - {name: A, hp: 1, count: 1998}", "too many combatants: the limit is 2000"},
	"entries":     {"party: Brin\nfoes: " + repeated("{name: A, hp: 1}", 20_000), "too many combatants"},
	"weapons":     {duel + "  - {name: A, hp: 1, weapons: " + repeated("a", 100_000) + "}", "the limit is 16"},
	"name":        {duel + "  - {hp: 1, name: " + strings.Repeat("a", 201) + "}", "the limit is 200"},
	"line":        {duel + "  - " + strings.Repeat("a ", 100_000), "the limit is 200 words"},
	"house rules": {"house_rules: " + repeated("{}", 33) + "\n" + duel, "the limit is 32"},
	"tables":      {"house_rules: {tables: " + repeated("{}", 100_000) + "}\n" + duel, "the limit is 100"},
	"effects": {duel + "  - {name: A, hp: 1, powers: {name: a, effects: " + repeated("{do: if_metal, then: {do: burn}}", 51) + "}}",
		"too many effects here"},
}

func TestLimits(t *testing.T) {
	for name, c := range pastLimits {
		t.Run(name, func(t *testing.T) {
			_, err := folder{}.parse(c[0])
			refused(t, err, c[1])
		})
	}
}

func TestAFileAtTheLimitIsRead(t *testing.T) {
	e := parse("party: Brin\nfoes: " + repeated("{name: A, hp: 1}", sheet.MaxCombatants-1))
	equal(t, len(e.Foes), sheet.MaxCombatants-1)
}

func TestAFloodOfProblemsIsCutShort(t *testing.T) {
	_, err := folder{}.parse("party: Brin\nfoes:\n" + strings.Repeat("  - {name: A}\n", 1000))
	ps, _ := errors.AsType[Problems](err)
	equal(t, len(ps), maxProblems+1)
	refused(t, ps[len(ps)-1:], "there may be more")
}

func BenchmarkRefusal(b *testing.B) {
	for name, c := range pastLimits {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = folder{}.parse(c[0])
			}
		})
	}
}
