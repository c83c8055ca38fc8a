package importer

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/sheet"
)

var update = flag.Bool("update", false, "rewrite testdata/read.txt")

func readPath(path string, rules sheet.Rules) Result {
	return Read(filepath.Base(path), must(os.ReadFile(path)), rules)
}

// The files in testdata/blocks each show one fault of layout. Their answers are model-labelled, and were written apart from the importer.
func TestTheSampleBlocks(t *testing.T) {
	var expected map[string]json.RawMessage
	must(0, json.Unmarshal(must(os.ReadFile("testdata/blocks/expected.json")), &expected))
	equal(t, "files", len(expected), 16)
	for file, answer := range expected {
		var want []struct {
			Name    string
			HP      *int
			Attacks [][2]string
		}
		if string(answer) != `"refused"` {
			must(0, json.Unmarshal(answer, &want))
		}
		r := readPath(filepath.Join("testdata/blocks", file), "mimics")
		if len(r.Combatants) != len(want) {
			t.Errorf("%s gave %q", file, summaries(r))
			continue
		}
		for i, c := range r.Combatants {
			var attacks [][2]string
			for _, w := range c.Weapons {
				attacks = append(attacks, [2]string{encounter.Singular(w.Name), w.Damage.String()})
			}
			equal(t, file, fmt.Sprint(c.Name, attacks, r.Readings[i].Unsure), fmt.Sprint(want[i].Name, want[i].Attacks, []Doubt{}))
			if want[i].HP != nil {
				equal(t, c.Name, c.HP.String(), fmt.Sprint(*want[i].HP))
			}
		}
	}
}

// The answers in testdata/labelled are model-labelled. A creature must be right, unless its answer names the part that is hard to read, which must then be doubted.
func TestLabelledPages(t *testing.T) {
	var answers map[string][]struct {
		Name, HP string
		Armor    int
		Attacks  []string
		Hard     Part
	}
	must(0, json.Unmarshal(must(os.ReadFile("testdata/labelled/answers.json")), &answers))
	equal(t, "files", len(answers), len(must(filepath.Glob("testdata/labelled/*/*"))))
	for file, want := range answers {
		r := readPath(filepath.Join("testdata/labelled", file), "mimics")
		if len(r.Combatants) != len(want) {
			t.Errorf("%s gave %q", file, summaries(r))
			continue
		}
		for i, c := range r.Combatants {
			var attacks []string
			for _, w := range c.Weapons {
				attacks = append(attacks, w.Damage.String())
			}
			slices.Sort(attacks)
			for part, right := range map[Part]bool{
				OfName:    encounter.Singular(strings.ToLower(c.Name)) == encounter.Singular(strings.ToLower(want[i].Name)),
				OfHP:      c.HP.String() == want[i].HP,
				OfArmor:   c.Armor == want[i].Armor,
				OfAttacks: slices.Equal(slices.Compact(attacks), want[i].Attacks),
			} {
				if !right && (part != want[i].Hard || !slices.ContainsFunc(r.Readings[i].Unsure, func(d Doubt) bool { return d.Of == part })) {
					t.Errorf("%s: the %s of %s, with doubts %q; want %+v", file, part, summary(c), r.Readings[i].Unsure, want[i])
				}
			}
		}
	}
}

func TestRulesWithDiceAreNotDoubted(t *testing.T) {
	for _, rule := range []string{
		"Anyone who touches it takes d4 damage.", "Its bite stuns for d6 rounds.", "Its cry costs a sleeper 1 HP.", "Its bite ignores 1 Armor.", "It hoards coins (3d6 gp).",
	} {
		r := Read("", []byte("# Fens\n## Eel\n3 HP, 9 STR, 9 DEX, 5 WIL, bite (d6)\n- "+rule+"\n## Newt\nHD 1, AC 12, bite d4\n- "+rule), "mimics")
		equal(t, rule, fmt.Sprint(r.Readings[0].Unsure, r.Readings[1].Unsure), "[] []")
	}
}

// The pages hold invented creatures in the layouts of each game and program. After a change, run with -update and read the difference.
func TestPages(t *testing.T) {
	var got strings.Builder
	for _, path := range must(filepath.Glob("testdata/pages/*")) {
		r := readPath(path, "mimics")
		fmt.Fprintf(&got, "== %s\n", filepath.Base(path))
		for i, c := range r.Combatants {
			fmt.Fprintf(&got, "%s; %s %s %s %s %s %s; %s\n", summary(c), c.Str, c.Dex, c.Con, c.Int, c.Wis, c.Cha, r.Readings[i].Game)
			for _, text := range c.Abilities {
				fmt.Fprintf(&got, "    text: %s\n", excerpt(text))
			}
			for _, doubt := range r.Readings[i].Unsure {
				fmt.Fprintf(&got, "    %s\n", doubt)
			}
		}
		for _, problem := range r.Problems {
			fmt.Fprintln(&got, problem)
		}
		equal(t, path+" under the other rules", len(readPath(path, "limiter").Combatants), len(r.Combatants))
	}
	if *update {
		must(0, os.WriteFile("testdata/read.txt", []byte(got.String()), 0o644))
	}
	want := strings.Split(string(must(os.ReadFile("testdata/read.txt"))), "\n")
	for i, line := range strings.Split(got.String(), "\n") {
		if i >= len(want) || line != want[i] {
			t.Fatalf("line %d of testdata/read.txt is now %q", i+1, line)
		}
	}
	equal(t, "lines", strings.Count(got.String(), "\n"), len(want)-1)
}

func TestArmorAsEachGameWritesIt(t *testing.T) {
	for text, want := range map[string]int{
		"5 HP, Armor 2, 9 STR, bite (d4)":                   2,
		"HD 2, Armor 2, bite d4":                            2,
		"HD: 2 | Armor: as chain | Attacks: bite (d4)":      2,
		"HD 2 Def plate + shield Bite d4":                   4,
		"HD 2, Armor 14, bite d4":                           2,
		"HD 2, AC 6/13, bite d4":                            2,
		"Armor Class 6\nHit Points 9 (2d8)\nChallenge 1":    0,
		"Init +0; Atk bite +0 (1d4); AC 9; HD 2d6; Act d20": 0,
	} {
		c, _ := readOne(t, "Thing\n"+text, "mimics")
		equal(t, text, c.Armor, want)
	}
}

func TestAttacksAsEachGameWritesThem(t *testing.T) {
	for text, want := range map[string]string{
		"2 claws (d4), bite (d8)":              "claw d4, bite d8, [claw claw bite]",
		"two claws (d4) and a bite (d8)":       "claw d4, bite d8, [claw claw bite]",
		"claw x2 (d4), bite (d8)":              "claw d4, bite d8, [claw claw bite]",
		"claw/claw/bite (d4/d4/d8)":            "claw d4, bite d8, [claw claw bite]",
		"2 claws (+3, 1d4) and bite (+3, 1d8)": "claw d4, bite d8, [claw claw bite]",
		"bite +2, 1d6 + 1 damage":              "bite d6+1",
		"1 sling (far) +1 (1d4) or 1 spell +2": "sling d4 far",
		"bite 2-8":                             "bite 2d4",
	} {
		c, _ := readOne(t, "Thing: HD 2, AC 12, Atk "+text+", ML 7", "mimics")
		equal(t, text, arms(c), want)
	}
}

func TestWhatMayBeMisreadIsDoubted(t *testing.T) {
	for text, want := range map[string]Part{
		"HD 2, AC 12, bite d4":                                        OfName,
		"# 3. Cellar\nIt is damp.\n\nHD 2, AC 12, bite d4":            OfName,
		"Behind it lurks a hungry eel (HD 2, AC 12, bite d4).":        OfName,
		"Guard Room: HD 2, AC 12, bite d4":                            OfName,
		"Lesser: HD 2, AC 12, bite d4":                                OfName,
		"EEL 23\nHD 2, AC 12, bite d4":                                OfName,
		"Eel: HD 2, AC 12, Atk bite d6 claw d4":                       OfAttacks,
		"Eel: 3 HP, 9 STR, 9 DEX, 5 WIL":                              OfAttacks,
		"Eel: HD 2 to 4, AC 12, bite d4":                              OfHP,
		"Eel: HD 2, bite d4, ML 7":                                    OfArmor,
		"Eel: HD 2, AC 12, ML 7":                                      OfAttacks,
		"Eel: HD 2, AC 12, Atk bite, tail (d4)":                       OfAttacks,
		"Eel: HD 2, AC 12, Atk 1 bite, Damage 1d4, 2d6":               OfAttacks,
		"Eel: HD 2, AC 12, bite d4, HD 5, AC 13":                      OfBlock,
		"Eel\nAC 12\nHP 9 (2d8)\nCR 1\nBite. +2 to hit. Hit: 3 (1d6)": OfScores,
	} {
		r := Read("", []byte(text), "mimics")
		if len(r.Readings) != 1 || !slices.ContainsFunc(r.Readings[0].Unsure, func(d Doubt) bool { return d.Of == want }) {
			t.Errorf("%q gave %q and %q, with no doubt of its %s", text, summaries(r), r.Warnings, want)
		}
	}
}

func TestWhatIsNoCreatureIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"Crab        Cat\nAC 4, HD 2      AC 7, HD 3":                         "side by side",
		strings.Repeat("Rat (3 HP, 9 STR, bite d4)\n", maxLives+1):            "more than 20000 times",
		"Iron Door: AC 19, HP 27":                                             "too little",
		"### Spark\nLevel: 2\nDamage: 2d6":                                    "too little",
		"# Fighter\nHit Dice: 1d10 per level\nArmor: any":                     "found no stat block",
		"| Weapon | Damage | Cost |\n|-|-|-|\n| Axe | d8 | 5 |":               "found no stat block",
		`[{"name": "Rope", "price": 1}]`:                                      "too little",
		`[{"name": "Eel", "hp": 4,`:                                           "stops short",
		"[{\"name\": \"Eel\",\n\"hp\" 4}]":                                    "after line 2",
		`{"a":` + strings.Repeat("[", 1000):                                   "nested more than",
		"```statblock\nname: Eel\nhp: 4\n  desc: a: b\n```":                   "its YAML can't be read",
		"rules: mimics\ncombatants:\n  - {name: Eel, hp: 4, str: 9, dex: 9}":  "one of fray's own files",
		"Eel: 3 HP, 9 STR, bite (d4) " + strings.Repeat("and so on ", 2000):   "longer than",
		strings.Repeat("> ", 1000) + "Eel: 3 HP, 9 STR, 9 DEX, bite (d4)\n\n": "longer than",
	} {
		r := Read("f", []byte(text), "mimics")
		equal(t, excerpt(text), len(r.Combatants), 0)
		contains(t, strings.Join(r.Problems, "\n"), want)
	}
}

func TestEveryMonsterCanBeCalledByName(t *testing.T) {
	for written, want := range map[string]string{
		"3 Cave Owls": "Cave Owl", "d4 Weir Folk": "Weir Folk", "Goblin x3": "Goblin", "SIX RATS": "RAT", "Two Face": "Two Face", "Small Elemental": "Small Elemental",
		"Level 3 Fighter": "Level 3 Fighter", "Dragon: Red": "Dragon, Red", "🐺 Wolf (p. 12)": "Wolf",
	} {
		c, _ := readOne(t, "### "+written+"\nAC 7, HD 2, Att bite (1d6)", "mimics")
		called := must(encounter.ParseList("a goblin and "+want, "mimics", nil, []sheet.Combatant{c}))
		equal(t, written, fmt.Sprint(called[1].Name, called[1].Heads(), called[1].HP), want+"1 2d8")
	}
}

func TestSpecialsAreOffered(t *testing.T) {
	for special, want := range map[string]string{
		"Att bite (1d4 + poison)":                                     "bite: poison",
		"Att 2 claws (1d3 + paralysis), bite (1d3 + paralysis)":       "claw: paralysing claw, bite: paralysing claw",
		"Att sting (1d4), claw (1d3)\n- Its sting is venomous.":       "sting: venom",
		"Att bite (1d4)\n\n**Pack Tactics.** It hunts with its kin.":  ": pack tactics",
		"Att bite (1d4) or breath":                                    ": breath",
		"Att bite (1d4) or breath (petrification)":                    "",
		"Att bite (1d4)\n- Immune to poison and paralysis.":           "",
		"Att bite (1d4)\n- Poison immunity":                           "",
		"Att bite (1d4), claw (1d4)\n- It sells poison in the market": "",
	} {
		file := []File{InMemory("", []byte("Thing: AC 7, HD 3, "+special))}
		r := ReadAll(file, Options{Rules: "mimics"})
		var got []string
		for _, o := range r.Readings[0].Offers {
			got = append(got, o.Weapon+": "+o.Name)
		}
		equal(t, special, strings.Join(got, ", "), want)
		for _, rules := range []sheet.Rules{"mimics", "limiter"} {
			c := ReadAll(file, Options{Rules: rules, TakeOffers: true}).Combatants[0]
			taken := len(c.Triggers) + len(c.Powers)
			for _, w := range c.Weapons {
				taken += len(w.Triggers)
			}
			equal(t, special+", taken", taken, len(got))
		}
	}
}

func TestManyWarningsFitAScreen(t *testing.T) {
	var files []File
	for _, path := range must(filepath.Glob("testdata/pages/*")) {
		files = append(files, InMemory(path, must(os.ReadFile(path))))
	}
	r := ReadAll(files, Options{Rules: "mimics"})
	lines, whole := r.Grouped()
	if whole || len(lines) > Screenful || len(r.Warnings) < 100 {
		t.Errorf("%d warnings made %d lines", len(r.Warnings), len(lines))
	}
	equal(t, "the gravest is first", strings.HasPrefix(lines[0], r.Problems[0]), true)
}
