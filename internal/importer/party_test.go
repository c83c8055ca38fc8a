package importer

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"fray/internal/sheet"
)

var partyRows = [][]string{
	{"Tuesday group"},
	{},
	{"Player", "Character Name", "Hit Points", "Strength", "DEX", "Armour", "Shield", "Weapon", "Damage", "Weapon 2", "Damage 2", "Ammo 2", "Gear"},
	{"A", "Ysolde, the Elder", "12", "14", "9", "3", "yes", "Sword", "1d8", "", "", "", "rope, torch"},
	{"", "", ""},
	{"B", "Renée", "7", "8", "16", "", "no", "dagger", "d4", "short bow", "d6", "10", ""},
}

const wantParty = "Ysolde, the Elder: hp 12, armor 3, morale 0, sword d8; STR 14, DEX 9, shield true, 2 items\n" +
	"Renée: hp 7, armor 0, morale 0, dagger d4, short bow d6 far; STR 8, DEX 16, shield false, 0 items\n"

func described(r Result) (text string) {
	for _, c := range r.Combatants {
		text += fmt.Sprintf("%s; STR %d, DEX %d, shield %t, %d items\n", summary(c), c.Str.N, c.Dex.N, c.Shield != nil, len(c.Items))
	}
	return text
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func savedAs(separator rune, rows [][]string) []byte {
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	w.Comma, w.UseCRLF = separator, true
	return must(out.Bytes, w.WriteAll(rows))()
}

func workbook(rows [][]string) []byte {
	book := excelize.NewFile()
	must(book.NewSheet("Party"))
	for i, cells := range rows {
		must(0, book.SetSheetRow("Party", fmt.Sprint("B", i+2), &cells))
	}
	return must(book.WriteToBuffer()).Bytes()
}

func TestAPartyHoweverItIsSaved(t *testing.T) {
	turned := make([][]string, len(partyRows[2]))
	for i := range turned {
		turned[i] = []string{partyRows[2][i], partyRows[3][i], partyRows[5][i]}
	}
	for form, data := range map[string][]byte{
		"commas":     savedAs(',', partyRows),
		"semicolons": savedAs(';', partyRows),
		"tabs":       savedAs('\t', partyRows),
		"bars":       savedAs('|', partyRows),
		"UTF-16":     must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(savedAs('\t', partyRows))),
		"xlsx":       workbook(partyRows),
		"in columns": savedAs(',', turned),
	} {
		r := Read("party", data, "mimics")
		equal(t, form, described(r), wantParty)
		if t.Failed() {
			t.Fatal(r.Warnings)
		}
		equal(t, form, *r.Combatants[1].Weapons[1].Ammo, 10)
		contains(t, strings.Join(r.Problems, "\n"), "only in the source text: Player")
	}
}

func TestScoresAndModifiersFitTheRules(t *testing.T) {
	for _, tc := range []struct {
		row   string
		rules sheet.Rules
		want  [2]int
	}{
		{"16,4", "mimics", [2]int{16, 4}},
		{"16 (+2),4", "limiter", [2]int{2, -2}},
		{"+2,−1", "limiter", [2]int{2, -1}},
		{"+2,", "mimics", [2]int{16, 10}},
	} {
		c, _ := readOne(t, "name,hp,str,dex\nIvo,9,"+tc.row, tc.rules)
		equal(t, tc.row, [2]int{c.Str.N, c.Dex.N}, tc.want)
		equal(t, "HP", c.HP.String(), "9")
	}
}

func TestColumnsThatTheRulesDoNotReadGetANote(t *testing.T) {
	c, notes := readOne(t, "Name,HP,STR,Armor,Free slots\nIvo,9,+2,3,4", "limiter")
	equal(t, "limiter", [3]int{c.Str.N, c.Armor, *cmp.Or(c.FreeSlots, new(0))}, [3]int{2, 3, 4})
	equal(t, "notes", notes, "Under `harm: hp`, `armor` does nothing; `harm: wounds` would read it.")
	c, notes = readOne(t, "Name,HP,STR,Armor,Free slots\nIvo,9,15,3,4", "mimics")
	equal(t, "mimics", [3]int{c.Str.N, c.Armor, *cmp.Or(c.FreeSlots, new(0))}, [3]int{15, 3, 0})
	equal(t, "notes", notes, "no counterpart under mimics: free_slots")
}

func TestNamesStayAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"Jo_the_Bold": "Jo_the_Bold", "**Jo**": "Jo", "№ 7 👩\u200d🔧": "№ 7 👩\u200d🔧", "\x1b[32mJo\x1b[0m": "Jo",
	} {
		c, _ := readOne(t, "Name,HP\n"+typed+",9", "mimics")
		equal(t, typed, c.Name, want)
	}
}

func TestCellsAsPeopleWriteThem(t *testing.T) {
	c, _ := readOne(t, "Name | HP | Armor\n--- | --- | ---\nIvo | 9 | mail (2)", "mimics")
	equal(t, "Armor", c.Armor, 2)
	c, notes := readOne(t, "Name;HP;STR;AC;HD;Weapons\nIvo;5/11;strong;14;2;axe (d8 fire), sling", "mimics")
	equal(t, "sheet", summary(c), "Ivo: hp 11, armor 2, morale 0, axe d8, sling d6 near")
	equal(t, "type", c.Weapons[0].Type, "fire")
	equal(t, "Hit Dice", c.HitDice.String(), "2d6")
	for _, want := range []string{`STR "strong" is not a whole number`, "sling has no damage", "AC 14 is ascending"} {
		contains(t, notes, want)
	}
}

func TestBadRowsAreNamed(t *testing.T) {
	for _, tc := range []struct{ text, want string }{
		{"Name,HP\nIvo,9\nJo,lots", `p:3: skipped "Jo": its HP is "lots"`},
		{"Name,HP\nIvo,9\nJo, the Bold,7", `p:3: skipped "Jo": it has more cells than the header`},
		{"Name,HP\nIvo,9\nTotal,9", `p:3: not read as a combatant`},
		{"Name,HP\nIvo,9\n\"Jo,7\nKit,8\n", "a quotation mark on line 3 is never closed"},
		{"Name,HP\nRen\xe9e,9", "p:2: some characters are not UTF-8"},
		{"Name,HP\nIvo,9\nName,STR\nJo,7", "p:3: the header needs a Name column and an HP column"},
	} {
		r := Read("p", []byte(tc.text), "mimics")
		equal(t, tc.text, len(r.Combatants), 1)
		contains(t, strings.Join(r.Problems, "\n"), tc.want)
	}
}

func TestAWorkbookThatUnzipsTooFarIsRefused(t *testing.T) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	must(must(w.Create("xl/worksheets/sheet1.xml")).Write(make([]byte, maxUnzipped+1)))
	must(0, w.Close())
	contains(t, strings.Join(Read("p", out.Bytes(), "mimics").Problems, "\n"), "unzip size exceeds")
}

func TestAWholeCharacterSheet(t *testing.T) {
	r := Read("party.csv", savedAs(',', [][]string{
		{"Name", "HP", "Class", "Lvl", "XP", "Gold", "Notes", "Special", "Triggers", "Magic Dice", "Item Slots", "Gear"},
		{"Wren", "9", "thief", "2", "1,250", "40 gp", "Owes money", "Climbs", "Sneak Attack, secnd wind", "2", "10",
			"3 torches, torch, 2 flasks of oil, spike x4, 10 foot poles, 50 ft rope, 3 chalk, rations (5), lamp (2)"},
	}), "mimics")
	if len(r.Combatants) != 1 {
		t.Fatal(r.Warnings)
	}
	c := r.Combatants[0]
	equal(t, "fields", fmt.Sprintln(c.Class, c.Level, c.XP, c.Gold, c.Notes, c.MagicDice, *c.Capacity, c.Abilities), "thief 2 1250 40 Owes money 2 10 [Climbs secnd wind]\n")
	equal(t, "trigger", fmt.Sprintln(len(c.Triggers), c.Triggers[0].Name, c.Triggers[0].Modify), "1 sneak attack +2d6\n")
	var items []string
	for _, item := range c.Items {
		items = append(items, fmt.Sprint(item.Name, "=", item.Count))
	}
	equal(t, "items", strings.Join(items, ", "), "torch=4, flask of oil=2, spike=4, 10 foot poles=0, 50 ft rope=0, 3 chalk=0, lamp (2)=0")
	equal(t, "rations", c.Rations, 5)
	equal(t, "the slip is named", strings.Contains(strings.Join(r.Warnings, "\n"), "did you mean `second wind`?"), true)
}

func TestACellThatBecameADateIsNamed(t *testing.T) {
	for _, format := range []int{14, 16, 17} { // 05-11-26, 11-May and May-26
		book := excelize.NewFile()
		for i, cells := range [][]any{{"Name", "HP", "Weapon", "Damage", "XP"}, {"Ivo", 46153, "axe", "d6"}, {"Jo", 9, "axe", 46028}, {"Kit", 7, "axe", "1-6", 46153}} {
			must(0, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &cells))
		}
		date := must(book.NewStyle(&excelize.Style{NumFmt: format}))
		must(0, book.SetCellStyle("Sheet1", "B2", "B2", date))
		must(0, book.SetCellStyle("Sheet1", "D3", "D3", date))
		must(0, book.SetCellStyle("Sheet1", "E4", "E4", must(book.NewStyle(&excelize.Style{NumFmt: 3})))) // 46,153
		r := Read("p", must(book.WriteToBuffer()).Bytes(), "mimics")
		equal(t, "the rest", fmt.Sprint(summaries(r), r.Combatants[0].XP), "[Kit: hp 7, armor 0, morale 0, axe d6] 46153")
		contains(t, r.Problems[0], `skipped "Ivo": its HP in cell B2 is the date`)
		contains(t, r.Problems[1], `skipped "Jo": its Damage in cell D3 is the date`)
	}
	contains(t, Read("p", []byte("Name,HP,Weapon,Damage\nJo,9,axe,6-Jan"), "mimics").Problems[0], "its Damage is the date 6-Jan")
}

func TestAWorkbookThatRepeatsALongTextIsRefused(t *testing.T) {
	book, long := excelize.NewFile(), strings.Repeat("a", 32_000)
	for i := range 1100 {
		must(0, book.SetCellStr("Sheet1", fmt.Sprint("A", i+1), long))
	}
	contains(t, Read("p", must(book.WriteToBuffer()).Bytes(), "mimics").Problems[0], "32 MB of text")
}

func TestAHouseDamageTypeAndRationsAreKept(t *testing.T) {
	for gear, want := range map[string]int{"rations (7)": 7, "7 rations": 7, "iron rations x7": 7, "7 days of rations": 7, "ration": 1} {
		c, notes := readOne(t, "Name,HP,Weapon,Damage,Damage Type,Gear\nIvo,9,mace,d6,Radiant,\"rope, "+gear+"\"", "mimics")
		equal(t, gear, fmt.Sprint(c.Weapons[0].Type, " ", c.Rations, len(c.Items)), fmt.Sprint("radiant ", want, 1))
		contains(t, notes, "needs house rules")
	}
	for typed, want := range map[string]string{"peircing": "piercing", "melee": "bludgeoning"} {
		c, _ := readOne(t, "Name,HP,Weapon,Damage,Type\nIvo,9,mace,d6,"+typed, "mimics")
		equal(t, typed, c.Weapons[0].Type, want)
	}
}

func TestAPartyIsToldFromATableOfMonsters(t *testing.T) {
	for header, want := range map[string]string{"Name,HP,Attack": "party", "Monster,HP,Attack": "cairn", "Name,HP,Attack,WIL": "cairn", "Character,HP,Attack,WIL": "party"} {
		file := []File{InMemory("", []byte(header+"\nIvo,9,axe (d8)"))}
		equal(t, header, ReadAll(file, Options{Rules: "mimics"}).Readings[0].Game, want)
		equal(t, header+", told", ReadAll(file, Options{Rules: "limiter", Game: party}).Combatants[0].HP.String(), "9")
	}
}
