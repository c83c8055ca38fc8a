package importer

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fray/internal/sheet"
)

// arms writes a combatant's attacks on one line: weapons, then the routine, then powers.
func arms(c sheet.Combatant) string {
	var parts []string
	for _, w := range c.Weapons {
		part := fmt.Sprintf("%s %s", w.Name, w.Damage)
		if w.Range != sheet.Melee {
			part += " " + w.Range.String()
		}
		parts = append(parts, part)
	}
	if c.Routine != nil {
		parts = append(parts, fmt.Sprint(c.Routine))
	}
	if c.Attacks > 1 {
		parts = append(parts, fmt.Sprint("×", c.Attacks))
	}
	for _, p := range c.Powers {
		parts = append(parts, fmt.Sprintf("power %s %s", p.Name, p.Damage))
	}
	return strings.Join(parts, ", ")
}

func summary(c sheet.Combatant) string {
	return fmt.Sprintf("%s: hp %s, armor %d, morale %d, %s", c.Name, c.HP, c.Armor, c.Morale, arms(c))
}

func summaries(r Result) []string {
	var all []string
	for _, c := range r.Combatants {
		all = append(all, summary(c))
	}
	return all
}

func readOne(t *testing.T, text string, rules sheet.Rules) (sheet.Combatant, string) {
	t.Helper()
	r := Read("test", []byte(text), rules)
	if len(r.Combatants) != 1 || len(r.Problems) > 0 {
		t.Fatalf("%q gave %q and %q", text, summaries(r), r.Problems)
	}
	return r.Combatants[0], said(r.Readings[0])
}

func said(r Reading) string {
	all := slices.Clone(r.Notes)
	for _, doubt := range r.Unsure {
		all = append(all, doubt.Why)
	}
	return strings.Join(all, "\n")
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func contains(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("no %q in:\n%s", want, text)
	}
}

const (
	cairnLine = "Mire Cat: 5 HP, 1 Armor, 13 STR, 15 DEX, 7 WIL, hooked claws (d6+d6), bite (d8)"
	oneLiner  = "Fen Lurker: AC 5 [14], HD 3+1* (14hp), Att 2 × claw (1d4), 1 × bite (1d8 + poison), THAC0 16 [+3], " +
		"MV 90’ (30’), SV D12 W13 P14 B15 S16 (3), ML 9, AL Chaotic, XP 75, NA 1d4 (1d6), TT C"
	oseTable = `## Toad, Lantern

| Armour Class | 7 [12] |
| --- | --- |
| Hit Dice | 2 (9hp) |
| Attacks | 1 × bite (1d6) or 1 × spit (1d4) |
| THAC0 | 18 [+1] |
| Morale | 6 |
| Treasure Type | None |`
	basicFantasy = `Badger, Barrow*
Armor Class: 16 (12)
Hit Dice: 3+2**
No. of Attacks: 2 claws, 1 bite or 1 kick
Damage: 1d4 claw, 1d10 bite, 1d6 kick
Movement: 30' Unarmored 40'
Save As: Fighter: 3
Morale: 10
XP: 175`
)

var samples = []struct{ text, want string }{
	{cairnLine, "Mire Cat: hp 5, armor 1, morale 6, hooked claws 2d6kh1, bite d8"},
	{oneLiner, "Fen Lurker: hp 14, armor 2, morale 9, claw d4, bite d8, [claw claw bite]"},
	{oseTable, "Toad, Lantern: hp 9, armor 1, morale 6, bite d6, spit d4 near"},
	{basicFantasy, "Badger, Barrow: hp 3d8+2, armor 3, morale 10, claw d4, bite d10, kick d6, [claw claw bite]"},
	{"# Reed Man\n\n3 HP, 9 STR, 11 DEX, 12 WIL, spear (d6) or short bow (d6)", "Reed Man: hp 3, armor 0, morale 7, spear d6, short bow d6 far"},
	{"Tin Dog. STR 12, DEX 9, WIL 4, HP 6, Armour 2, d8 jaws", "Tin Dog: hp 6, armor 2, morale 4, jaws d8"},
	{"**Ash Ape:** **AC** 6 [13], **HD** ½ (2hp), **Att** 2 × fist (1d3), **ML** 7", "Ash Ape: hp 2, armor 2, morale 7, fist d3, ×2"},
	{"Cave Owl (AC 7; HD 2; hp 11; #AT 2 talons/1 beak; D 1-3/1-3/2-8; ML 8)", "Cave Owl: hp 11, armor 1, morale 8, talon d3, beak 2d4, [talon talon beak]"},
	{"Dock Thug: AC 13, HD 1, #At 1 club, Dam 1d6, Mv 30', Sv F1, Ml 7", "Dock Thug: hp d8, armor 1, morale 7, club d6"},
	{"Moss Hulk\nArmour Class 3 [16] Hit Dice 6 (27hp)\nAttacks 1 × slam (2d6) THAC0 14 [+5]\nMorale 11 Alignment Neutral", "Moss Hulk: hp 27, armor 3, morale 11, slam 2d6"},
}

func TestEachFormat(t *testing.T) {
	for _, s := range samples {
		c, _ := readOne(t, s.text, "mimics")
		equal(t, s.text, summary(c), s.want)
		equal(t, "source", c.Source, s.text)
	}
}

func TestATableOfMonsters(t *testing.T) {
	r := Read("", []byte("| Monster | AC | HD | Attacks | ML |\n|---|---|---|---|---|\n| Eel | 8 [11] | 2 | 1 × bite (1d4) | 6 |\n| Elk | 6 | 4 | 2 × hoof (1d6) | 7 |"), "mimics")
	equal(t, "rows", strings.Join(summaries(r), "\n"), "Eel: hp 2d8, armor 1, morale 6, bite d4\nElk: hp 4d8, armor 2, morale 7, hoof d6, ×2")
}

func TestCreaturesSideBySide(t *testing.T) {
	const table = "\tEel\tElk\nArmor Class:\t13\t15\nHit Dice:\t2\t4\nNo. of Attacks:\t1 bite\t2 hooves\nDamage:\t1d4\t1d6\nMorale:\t6\t7"
	for _, text := range []string{table, "Beasts\n" + table, "|" + strings.NewReplacer("\t", "|", "\n", "|\n|").Replace(table) + "|"} {
		got := strings.Join(summaries(Read("", []byte(text), "mimics")), "\n")
		equal(t, text, got, "Eel: hp 2d8, armor 1, morale 6, bite d4\nElk: hp 4d8, armor 2, morale 7, hoof d6, ×2")
	}
	r := Read("", []byte(strings.ReplaceAll(table, "\t", " ")), "mimics")
	equal(t, "without tabs", len(r.Combatants), 0)
	contains(t, strings.Join(r.Problems, "\n"), "several creatures side by side")
}

func TestWaysOfNaming(t *testing.T) {
	for text, want := range map[string]string{
		"### Eel\n\n| AC | HD | ML |\n|--|--|--|\n| 8 [11] | 2 | 6 |":                       "Eel×0",
		"---\nlayout: page\n---\n# Eel\nAC 8 [11], HD 2":                                    "Eel×0",
		"Name:\tEel\nAC:\t8 [11]\nHD:\t2\n\nName:\tElk\nAC:\t6 [13]\nHD:\t4":                "Eel×0 Elk×0",
		"3 Wolves: AC 7, HD 2\nLizard Men (4): AC 5, HD 2\nHydra, 5 Heads: AC 5 [14], HD 5": "Wolf×0 Lizard Man×0 Hydra, 5 Heads×0",
	} {
		r := Read("", []byte(text), "mimics")
		var got []string
		for _, c := range r.Combatants {
			got = append(got, fmt.Sprint(c.Name, "×", c.Count))
		}
		equal(t, text, strings.Join(append(got, r.Problems...), " "), want)
	}
}

func wrapped(text string, width int) string {
	var out []string
	for line := range strings.SplitSeq(text, "\n") {
		if strings.HasPrefix(line, "|") || strings.HasPrefix(line, "#") {
			out = append(out, line)
			continue
		}
		current := ""
		for word := range strings.FieldsSeq(line) {
			if current != "" && len(current)+len(word) >= width {
				out, current = append(out, current), ""
			}
			current = strings.TrimSpace(current + " " + word)
		}
		out = append(out, current)
	}
	return strings.Join(out, "\n")
}

func TestLayoutChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(24, 100).Draw(t, "width")
		between := rapid.SampledFrom([]string{"\n", "\n\n", "\n\n@@\n\n", "\n---\n"}).Draw(t, "between")
		var texts, want []string
		for _, s := range rapid.Permutation(samples).Draw(t, "order") {
			texts, want = append(texts, wrapped(s.text, width)), append(want, s.want)
		}
		text := rapid.SampledFrom([]string{"", "\ufeff", "My monsters\n\n"}).Draw(t, "start") + strings.Join(texts, between)
		text = strings.ReplaceAll(text, "\n", rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line end"))
		if got := summaries(Read("", []byte(text), "mimics")); !slices.Equal(got, want) {
			t.Fatalf("%s\n got %q\nwant %q", text, got, want)
		}
	})
}

func TestAMissingFieldCostsOnlyThatField(t *testing.T) {
	lines := strings.Split(basicFantasy, "\n")
	for missing := 1; missing < len(lines); missing++ {
		short := strings.Join(slices.Delete(slices.Clone(lines), missing, missing+1), "\n")
		r := Read("", []byte(short+"\n"+strings.Replace(basicFantasy, "Badger", "Stoat", 1)), "mimics")
		if len(r.Combatants) != 2 {
			t.Fatalf("without %q: %q", lines[missing], summaries(r))
		}
		equal(t, "the next block", summary(r.Combatants[1]), strings.Replace(samples[3].want, "Badger", "Stoat", 1))
		if summary(r.Combatants[0]) != samples[3].want {
			contains(t, "\n"+said(r.Readings[0]), "\nno ")
		}
	}
}

func TestLineBreaksThatLookLikeSomethingElse(t *testing.T) {
	for text, want := range map[string]string{
		"Ox\nAC 7 [12], HD 2, XP:\nYak\nAC 5 [14], HD 3":                          "Ox: hp 2d8, armor 1, morale 0, |Yak: hp 3d8, armor 2, morale 0, ",
		"Ox\nAC 7 [12], HD 2, Att 1 × gore (1d6\n+ 2), ML 7":                      "Ox: hp 2d8, armor 1, morale 7, gore d6+2",
		"Ox\nAC 7 [12], HD 2, Att 1 × gore (1d6), THAC0 By\nHD (18 [+1]), ML 7":   "Ox: hp 2d8, armor 1, morale 7, gore d6",
		"Ox\nAC 7 [12], HD 2, Att 1 × gore (1d6),\nTHAC0 By HD (18 [+1]), ML 7":   "Ox: hp 2d8, armor 1, morale 7, gore d6",
		"Ox\nAC 7 [12], HD 2, ML 7\nYak. STR 12, DEX 9,\nWIL 10, HP 6, horn (d6)": "Ox: hp 2d8, armor 1, morale 7, |Yak: hp 6, armor 0, morale 7, horn d6",
	} {
		equal(t, text, strings.Join(summaries(Read("", []byte(text), "mimics")), "|"), want)
	}
}

func TestArmorClass(t *testing.T) {
	for text, want := range map[string]int{
		"9 [10]": 0, "6 [13]": 2, "13 [6]": 2, "-2 [21]": 6, "−1 [20]": 5, "5": 2, "14": 2, "4 [15] (9 [10] asleep)": 3, "Never missed": 0,
	} {
		c, _ := readOne(t, "Thing\nArmour Class: "+text+"\nHit Dice: 1", "mimics")
		equal(t, text, c.Armor, want)
	}
	for text, want := range map[string]int{"11": 0, "15 (11)": 2, "17 (m)": 3} {
		c, _ := readOne(t, "Thing\nArmor Class: "+text+"\nHit Dice: 1\nDamage: 1d4", "mimics")
		equal(t, text, c.Armor, want)
	}
}

func TestHitDice(t *testing.T) {
	for text, want := range map[string]string{
		"1-1": "d8-1", "½* (2hp)": "2", "1/2": "d4", "2 to 6*": "2d8", "2-6": "2d8", "2 to 3 (9 / 13hp)": "9", "12** (+10)": "12d8",
		"1hp": "1", "1d3 hit points": "d3", "4 to 9 (6hp per HD)": "24", "3d6+1": "3d6+1", "varies": "d8",
	} {
		c, _ := readOne(t, "Thing\nArmor Class: 12\nHit Dice: "+text+"\nMorale: 7", "mimics")
		equal(t, text, c.HP.String(), want)
	}
}

func TestAttacksWithTheirDamage(t *testing.T) {
	for _, tc := range []struct{ attacks, want, text string }{
		{"1 × slam (d8+d8)", "slam d8+d8", ""},
		{"1 × gulp (1d4 × 10)", "gulp d4*10", ""},
		{"1 × nip (1hp + itching)", "nip 1", "nip: itching"},
		{"1 × weapon (1d8 + 1 or by weapon + 1)", "weapon d8+1", ""},
		{"1 × horns or hooves (1d6)", "horns or hooves d6", ""},
		{"[2 × paw (1d4), 1 × bite (1d6)] or 3 × quill (1d3)", "paw d4, bite d6, quill d3, [paw paw bite]", "may attack with 3 × quill instead"},
		{"1 × stare (sleep) or 1 × peck (1d4)", "peck d4", "1 × stare (sleep)"},
		{"1 × bite (1d6) or 1 × breath (1d4 per HD)", "bite d6, power breath 3d4", ""},
		{"2 to 5 × head (1d8)", "head d8, ×2", ""},
		{"1 × ram (2d6 hull damage)", "", "1 × ram (2d6 hull damage)"},
		{"ram: 1 × butt (1d4), wolf: 1 × bite (1d6)", "ram butt d4, wolf bite d6, [ram butt wolf bite]", ""},
		{"2&nbsp;&times; paw (1d4)", "paw d4, ×2", ""},
		{"bite 1d6, tail 1d4", "bite d6, tail d4, [bite tail]", ""},
	} {
		c, _ := readOne(t, "Thing: AC 7 [12], HD 3, Att "+tc.attacks+", ML 7", "mimics")
		equal(t, tc.attacks, arms(c), tc.want)
		equal(t, tc.attacks, strings.Join(c.Abilities, "; "), tc.text)
	}
}

func TestAttacksApartFromTheirDamage(t *testing.T) {
	for _, tc := range []struct{ attacks, damage, want, text string }{
		{"1", "3d4", "attack 3d4", ""},
		{"1 stinger, 2 hooves", "1d4 hoof, 1d8 + venom sting", "stinger d8, hoof d4, [stinger hoof hoof]", "stinger: venom"},
		{"3 heads", "1d6 per head", "head d6, ×3", ""},
		{"1 peck + cling", "1d4 peck + 1d4/round cling", "peck d4", "peck: 1d4/round cling; cling"},
		{"2 paws + crush", "1d6 paw, 3d6 crush", "paw d6, ×2", "crush: 3d6"},
		{"1 horn or 1 weapon", "1d4 horn or 1d8 or by weapon", "horn d4, weapon d8", ""},
		{"1 beak, 1 tail or 2 wings, 1 tail", "1d8 beak, 1d6 tail, 1d4 wing", "beak d8, tail d6, wing d4, [beak tail]", "may attack with 2 × wing instead"},
		{"1 touch", "1d6 + 1 point Wisdom loss", "touch d6", "touch: 1 point Wisdom loss"},
		{"1 bite or 1d4 quills", "1d8 bite, 1d3 quill", "bite d8, quill d3", "quill: 1d4 quills"},
		{"1 bite + gulp on 19 or 20", "1d8 bite", "bite d8", "gulp on 19 to 20"},
		{"1 great weapon", "2d8 great weapon (see below)", "great weapon 2d8", ""},
		{"1 touch", "Drains 2 levels/touch", "", "1 touch: Drains 2 levels/touch"},
		{"1 WEAPON", "1D6 OR BY WEAPON", "weapon d6", ""},
		{"1 wail", "Deafness", "", "1 wail: Deafness"},
	} {
		c, _ := readOne(t, "Thing\nArmor Class: 12\nHit Dice: 2\nNo. of Attacks: "+tc.attacks+"\nDamage: "+tc.damage, "mimics")
		equal(t, tc.attacks, arms(c), tc.want)
		equal(t, tc.attacks, strings.Join(c.Abilities, "; "), tc.text)
	}
}

func TestCairn(t *testing.T) {
	c, notes := readOne(t, "# Husk\n\n2 HP, 14 STR, 5 DEX, 0 WIL, flail (d8), spores (d4, _blast_), _detachment_\n\n- Critical Damage: the victim\nsprouts.", "mimics")
	equal(t, "scores", [3]int{c.Str.N, c.Dex.N, c.Wis.N}, [3]int{14, 5, 1})
	equal(t, "natural", [2]bool{c.Weapons[0].Natural, c.Weapons[1].Natural}, [2]bool{false, true})
	equal(t, "text", strings.Join(c.Abilities, "; "), "spores: blast; detachment; Critical Damage: the victim sprouts.")
	for _, want := range []string{"0 WIL became 1", "flail is bludgeoning", "spores: blast"} {
		contains(t, notes, want)
	}
}

func TestCairnMoraleHoldsAsOftenAsTheWILSave(t *testing.T) {
	for wil, want := range map[int]int{0: 0, 1: 2, 3: 4, 8: 6, 12: 7, 14: 8, 18: 10, 20: 12} {
		c, _ := readOne(t, fmt.Sprintf("Imp: 3 HP, 8 STR, 9 DEX, %d WIL", wil), "mimics")
		equal(t, fmt.Sprint(wil, " WIL"), c.Morale, want)
	}
}

func TestHitDiceMakeAFoeHarderToFendOff(t *testing.T) {
	for hitDice, want := range map[int]int{2: 0, 3: 1, 5: 1, 6: 2, 10: 3, 20: 3} {
		c, _ := readOne(t, fmt.Sprintf("Ox: AC 7 [12], HD %d", hitDice), "mimics")
		equal(t, fmt.Sprint(hitDice, " HD"), c.DefensePenalty, want)
	}
}

func TestLimiterScale(t *testing.T) {
	c, _ := readOne(t, oneLiner, "limiter")
	equal(t, "block", summary(c), "Fen Lurker: hp 32, armor 0, morale 9, claw d4, bite d8, [claw claw bite]")
	equal(t, "STR", c.Str.N, 1)
	c, _ = readOne(t, cairnLine, "limiter")
	equal(t, "modifiers", [4]int{c.Str.N, c.Dex.N, c.Con.N, c.Wis.N}, [4]int{1, 1, 0, -1})
	c, notes := readOne(t, "Hill: AC 9 [10], HD 10+1, Att 2 × stomp (5d6), ML 9", "limiter")
	equal(t, "block", summary(c), "Hill: hp 20d8+2, armor 0, morale 9, stomp d20, [stomp stomp]")
	contains(t, notes, "5d6")
}

func TestOneBadBlockCostsNoOther(t *testing.T) {
	r := Read("f", []byte(cairnLine+"\n\nHorde: AC 9 [10], HD 1, Att 5000 × bite (1d4)\n\nThe guard is as a bandit, with AC 5 and 2 HD.\n\n"+oneLiner), "mimics")
	equal(t, "read", len(r.Combatants), 2)
	equal(t, "skipped", r.Skipped, 1)
	contains(t, strings.Join(r.Problems, "\n"), `f:3: skipped "Horde"`)
	contains(t, strings.Join(r.Problems, "\n"), `f:5: not read, since its stats are in a sentence`)
}

func TestSharedNamesAreToldApart(t *testing.T) {
	worm := func(hd string) File { return InMemory("f", []byte("Worm: AC 7 [12], HD "+hd+", Att 1 × bite (1d6)")) }
	var names []string
	for _, c := range ReadAll([]File{worm("2"), worm("4"), worm("2"), worm("4")}, Options{Rules: "mimics"}).Combatants {
		names = append(names, c.Name)
	}
	equal(t, "names", strings.Join(names, ", "), "Worm, Worm (4 HD), Worm (2), Worm (3)")
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "found no stat block",
		"Just a letter to a friend.":     "found no stat block",
		"%PDF-1.7":                       "copy its text out",
		"PK\x03\x04 and no more":         "not an xlsx workbook",
		strings.Repeat("a", MaxBytes+1):  "larger than 2 MB",
		strings.Repeat("\n", maxLines+1): "more than 100000 lines",
		"Eel: 3 HP, 9 STR" + strings.Repeat(", a", 2*maxParts):       "more than 200 things",
		"Eel: 3 HP, 9 STR,\n" + strings.Repeat("bite (d6),\n", 2000): "longer than 16000 bytes",
	} {
		r := Read("f", []byte(text), "mimics")
		equal(t, "refused", r.Refused, 1)
		contains(t, strings.Join(r.Warnings, "\n"), want)
	}
	r := Read("f", []byte("Name,HP\n"+strings.Repeat("Eel,3\n", maxBlocks+1)), "mimics")
	equal(t, "read", len(r.Combatants), maxBlocks)
	contains(t, strings.Join(r.Problems, "\n"), "stopped after 2000")
}
