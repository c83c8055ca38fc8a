package encounter

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fray/internal/sheet"
)

// folder is a Files of texts by name.
type folder map[string]string

func (f folder) read(path string) ([]byte, error) {
	if text, ok := f[filepath.ToSlash(path)]; ok {
		return []byte(text), nil
	}
	return nil, fs.ErrNotExist
}

func (f folder) parse(text string) (*sheet.Encounter, error) {
	return Parse("fight.yaml", []byte(text), f.read)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(text string) *sheet.Encounter { return must(folder{}.parse(text)) }

// brief is a combatant as a file has it, with the defaults left out and on one line.
func brief(rules sheet.Rules, c sheet.Combatant) string {
	return oneLine(string(must(MarshalCombatant(rules, c))))
}

// whole is all that a fight takes from an encounter.
func whole(e *sheet.Encounter) string { return string(must(json.Marshal([]any{e, e.Book}))) }

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

// refused checks that there is one problem, and that it holds some words.
func refused(t *testing.T, err error, want string) {
	t.Helper()
	if ps, _ := errors.AsType[Problems](err); len(ps) != 1 || !strings.Contains(ps[0].String(), want) {
		t.Errorf("got  %v\nwant one problem with: %s", err, want)
	}
}

const duel = `party:
  - {name: Brin, hp: 10, weapons: [{name: sword, damage: d8, type: slashing}]}
foes:
  - {name: Goblin, hp: d6, count: 2}
`

func TestDefaults(t *testing.T) {
	e := parse(duel)
	equal(t, e.Rules, "mimics")
	equal(t, len(e.Options), 0)
	equal(t, e.Book, Book("mimics"))
	equal(t, e.Party[0].Cha.N, 10)

	e = parse("rules: limiter\nparty: {name: A, hp: 5, shield: true}\nfoes: {name: B, hp: 5, weapons: {name: club, damage: d6}}")
	equal(t, e.Party[0].Cha.N, 0)
	equal(t, e.Party[0].Shield.Die.String(), "d6")
	equal(t, e.Foes[0].Weapons[0].Type, "")
}

func TestOtherSpellingsReadTheSame(t *testing.T) {
	const clean = `surprise: foes
options: {enemy_defeat: zero_hp}
party:
  - name: Brin
    hp: 2d6
    metal_armor: true
    resist: [fire, cold]
    items: [{name: rope}, {name: torch}]
    weapons: [{name: bow, damage: d6, type: piercing, range: far, two_handed: true}]
foes:
  - {name: Rat, hp: 3, tactics: {focus: Brin, stunt: trip}}
`
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	var utf16 bytes.Buffer
	for _, r := range "\ufeff" + clean {
		utf16.Write([]byte{byte(r), byte(r >> 8)})
	}
	for name, text := range map[string]string{
		"letter case":      strings.NewReplacer("- NAME: BRIN", "- NAME: Brin", "RAT", "Rat", "BOW", "bow", "ROPE", "rope", "TORCH", "torch").Replace(strings.ToUpper(clean)),
		"hyphens":          swap("two_handed", "two-handed", "zero_hp", "zero hp", "metal_armor", "Metal Armor"),
		"yes":              swap("true", "Yes"),
		"quotes":           swap("hp: 3", `hp: "3"`, "far", "'far'"),
		"short lists":      swap("[fire, cold]", "fire, cold", "[{name: rope}, {name: torch}]", "rope, torch"),
		"empty fields":     swap("    hp: 2d6\n", "    hp: 2d6\n    str:\n    shield: no\n    powers: []\n"),
		"no-break spaces":  swap(" ", "\u00a0"),
		"CRLF":             swap("\n", "\r\n"),
		"byte-order mark":  "\ufeff" + clean,
		"UTF-16":           utf16.String(),
		"document markers": "---\n" + clean + "---\n",
		"anchors":          "x-rat: &rat {name: Mouse, hp: 3}\n" + swap("name: Rat, hp: 3", "<<: *rat, name: Rat"),
		"JSON":             string(must(json.MarshalIndent(parse(clean), "", "\t"))),
	} {
		t.Run(name, func(t *testing.T) { equal(t, whole(parse(text)), whole(parse(clean))) })
	}
}

func TestTextCannotSteerATerminal(t *testing.T) {
	e := parse(`title: "a\e[2Jb\u202e"` + "\nnotes: \"one\\a\\ntwo\"\n" + strings.Replace(duel, "Brin", `"Brin\n  the\tBold"`, 1))
	equal(t, e.Title, "a[2Jb")
	equal(t, e.Notes, "one\ntwo")
	equal(t, e.Party[0].Name, "Brin the Bold")
}

func TestLabelsAreRespelt(t *testing.T) {
	e := parse("rules: limiter\nopening: {by: goblin2, at: BRIN 1}\n" + duel)
	equal(t, *e.Opening, sheet.Opening{By: "Goblin 2", At: "Brin"})
}

func TestAPartyMayBeLeftToTheCampaign(t *testing.T) {
	foes := []byte("foes: [2 goblins]")
	_, err := Parse("", foes, nil)
	refused(t, err, "`party` is missing")
	equal(t, must(Parse("", foes, nil, PartyOptional)).Foes[0].Count.N, 2)
}

var campaign = folder{
	"lists/beasts.yaml": `combatants:
  - {name: Goblin, hp: 99}
  - {name: Cave Wolf, hp: 7, armor: 1, weapons: {name: bite, damage: d6, type: piercing}, routine: [bite, bite]}`,
	"party.yaml":  "combatants: [{name: Ash, hp: 5}, {name: Elm, hp: 6}]",
	"broken.yaml": "combatants:\n  - {name: Ash, hp: 0}",
	"other.yaml":  "rules: limiter\ncombatants: {name: Ash, hp: 20}",
}

func TestCreaturesByName(t *testing.T) {
	e := must(campaign.parse(`use: lists\beasts.yaml
party: [party.yaml]
foes:
  - goblin
  - 3 cave wolves hp 9
  - {from: cave wolf, name: Alpha, armor: 2}
  - {from: Cave Wolf, weapons: {name: paw, damage: d4, type: slashing}}
  - Ogre`))
	equal(t, strings.Join(names(e.Party, combatantName), " "), "Ash Elm")
	for i, want := range []string{
		"name: Goblin hp: 99",
		"name: Cave Wolf count: 3 hp: 9 armor: 1 weapons: - {name: bite, damage: d6, type: piercing} routine: [bite, bite]",
		"name: Alpha hp: 7 armor: 2 weapons: - {name: bite, damage: d6, type: piercing} routine: [bite, bite]",
		"name: Cave Wolf hp: 7 armor: 1 weapons: - {name: paw, damage: d4, type: slashing}",
	} {
		equal(t, brief(e.Rules, e.Foes[i]), want)
	}
	starters := Bestiary("mimics")
	equal(t, brief(e.Rules, e.Foes[4]), brief(e.Rules, starters[slices.Index(names(starters, combatantName), "Ogre")]))
}

func TestProblemsInANamedFile(t *testing.T) {
	for file, want := range map[string]string{
		"broken.yaml":  "broken.yaml:2:21: Ash: `hp` must be at least 1",
		"other.yaml":   "other.yaml:1:8: these combatants are for limiter",
		"missing.yaml": "fight.yaml:1:6: can't read missing.yaml",
	} {
		_, err := campaign.parse("use: " + file + "\n" + duel)
		refused(t, err, want)
	}
}

func TestAnUploadReadsNoFile(t *testing.T) {
	party, house := must(filepath.Abs("../../examples/campaign/party.yaml")), must(filepath.Abs("../../examples/campaign/house-rules.yaml"))
	for _, text := range []string{"use: " + party + "\n" + duel, "house_rules: " + house + "\n" + duel, "foes: Ogre\nparty: " + party} {
		must(Parse("upload.yaml", []byte(text), Disk))
		_, err := Parse("upload.yaml", []byte(text), nil)
		refused(t, err, "no other file can be read")
	}
	_, _, err := ParseCombatants("", []byte("combatants: Ogre\nhouse_rules: "+house), nil)
	refused(t, err, "no other file can be read")
	_, err = SetFrom(nil, parse(duel), "house_rules", house)
	refused(t, err, "no other file can be read")
}

func TestStartersAreCopies(t *testing.T) {
	for _, rules := range []sheet.Rules{"mimics", "limiter"} {
		for _, list := range []func(sheet.Rules) []sheet.Combatant{Bestiary, Characters} {
			before := brief(rules, list(rules)[0])
			list(rules)[0].Weapons[0].Name = "changed"
			equal(t, brief(rules, list(rules)[0]), before)
		}
	}
}

func TestCheckLeavesSharedPartsAlone(t *testing.T) {
	weapons := []sheet.Weapon{{Name: " axe ", Damage: parse(duel).Foes[0].HP, Type: "Slashing"}}
	c := parse(duel).Party[0]
	c.Weapons = weapons
	equal(t, Check(&c, "mimics", nil), nil)
	equal(t, c.Weapons[0].Name+c.Weapons[0].Type, "axeslashing")
	equal(t, weapons[0].Type, "Slashing")
	c.Count.N = -1
	refused(t, Check(&c, "mimics", nil), "Brin: `count` must be from 1")
}

func TestLimiterBorrowsEveryDamageType(t *testing.T) {
	equal(t, strings.Join(sheet.UsualTypes, " "), strings.Join(names(Book("mimics").Tables, tableName), " "))
}
