package encounter

import (
	"fmt"
	"strings"
	"testing"

	"fray/internal/sheet"
)

func knownCreatures(names ...string) (known []sheet.Combatant) {
	for _, name := range names {
		known = append(known, must(ParseCombatant(fmt.Appendf(nil, "{name: %q, hp: 6}", name), "mimics", nil)))
	}
	return known
}

// roll lists creatures by count and name, with what the tests of lists tell them apart by.
func roll(all []sheet.Combatant) string {
	return strings.Join(names(all, func(c sheet.Combatant) string {
		return fmt.Sprintf("%d %s%s", max(c.Count.N, 1), c.Name, map[bool]string{true: " (hidden)"}[c.Hidden])
	}), " | ")
}

func TestAListInEnglish(t *testing.T) {
	known := knownCreatures("Bat, Giant", "Salt and Pepper", "The Grey King", "Two Face", "7 Sins", "Unit 9", "Boss", "Cyclops", "Hidden One", "A Thing", "Man at Arms")
	for text, want := range map[string]string{
		"3 goblins and an ogre hp 30":            "3 Goblin | 1 Ogre",
		"three goblins":                          "3 Goblin",
		"Three Goblins":                          "3 Goblin",
		"3 goblins & the ogre.":                  "3 Goblin | 1 Ogre",
		"The ogre. Two wolves.":                  "1 Ogre | 2 Wolf",
		"ogre + 2 thugs with knives hp 5":        "1 Ogre | 2 Thug with knives",
		"goblin x3":                              "3 Goblin",
		"goblin × 3, orc (2), wolf hp 4 x2":      "3 Goblin | 2 Orc | 2 Wolf",
		"3 x goblin,2x orc":                      "3 Goblin | 2 Orc",
		"3 goblins, 2 orcs, and an ogre":         "3 Goblin | 2 Orc | 1 Ogre",
		"goblin;orc\nogre,":                      "1 Goblin | 1 Orc | 1 Ogre",
		"a dozen goblins plus a pair of wolves":  "12 Goblin | 2 Wolf",
		"twenty-one orcs, twenty two goblins":    "21 Orc | 22 Goblin",
		"3 goblins and a hidden ogre":            "3 Goblin | 1 Ogre (hidden)",
		"goblin, hidden ogre hp 30, orc, hidden": "1 Goblin | 1 Ogre (hidden) | 1 Orc (hidden)",
		"goblin, {name: Imp, hp: 3} and an orc":  "1 Goblin | 1 Imp | 1 Orc",

		"2 cyclops, 2 cyclopes, 2 bosses, 2 boss":     "2 Cyclops | 2 Cyclops | 2 Boss | 2 Boss",
		"2 triceratops hp 9, 2 succubus hp 9":         "2 Triceratops | 2 Succubus",
		"2 succubi hp 9, 2 walruses hp 9, 2 men hp 4": "2 Succubus | 2 Walrus | 2 Man",
		"2 ill omen hp 1, 2 wise women hp 1":          "2 Ill omen | 2 Wise woman",
		"3 men at arms":                               "3 Man at Arms",
		`2 "Glass Eyes" hp 3`:                         "2 Glass Eyes",

		"Unit 7 hp 5":                      "1 Unit 7",
		"2 Guard Unit 7 hp 5 gun d6":       "2 Guard Unit 7",
		"goblin and unit 9":                "1 Goblin | 1 Unit 9",
		"Droid X2 hp 5, X1 Prototype hp 5": "1 Droid X2 | 1 X1 Prototype",
		"14 hp 5":                          "1 14",
		"Two Crows hp 8":                   "1 Two Crows",
		"St. Olaf hp 8 and Capt. Vex hp 9": "1 St. Olaf | 1 Capt. Vex",
		`"Sword and Board" hp 5, orc`:      "1 Sword and Board | 1 Orc",

		"2 Bat, Giant, salt and pepper and an orc": "2 Bat, Giant | 1 Salt and Pepper | 1 Orc",
		"the grey king, two face, 7 sins":          "1 The Grey King | 1 Two Face | 1 7 Sins",
		"hidden one and a thing":                   "1 Hidden One | 1 A Thing",
	} {
		if all, err := ParseList(text, "mimics", nil, known); err != nil || roll(all) != want {
			t.Errorf("%q is %s (%v), want %s", text, roll(all), err, want)
		}
	}
}

func TestDetailsStayWithTheirCreature(t *testing.T) {
	all := must(ParseList("3 goblins and a grue hp 30, armor 2, immune fire, cold and acid, with a club d10 and bite d6, orc hp 7", "mimics", nil, nil))
	equal(t, roll(all), "3 Goblin | 1 Grue | 1 Orc")
	equal(t, all[0].HP.String(), must(ParseLine([]string{"goblin"}, "mimics", nil, nil)).HP.String())
	equal(t, brief("mimics", all[1]), "name: Grue hp: 30 armor: 2 weapons: - {name: club, damage: d10, type: bludgeoning} "+
		"- {name: bite, damage: d6, type: piercing, natural: true} immune: [fire, cold, acid]")
	equal(t, all[2].HP.String(), "7")
}

func TestBadLists(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "give a name",
		" , ":                       "give a name",
		"gobblins and an ogre hp 3": "did you mean `Goblin`?",
		"grue and ogre hp 30":       "no creature is called `grue`",
		"several goblins hp 3":      "say how many `several` is",
		"3 goblins x2":              "`count` is given twice",
		"goblin x0":                 "`count` must be from 1",
		"zero goblins":              "say how many",
		"d6 goblins and an ogre":    "roll `d6` first",
		"Grue AC 4 hp 3":            "did you mean `armor`?",
	} {
		_, err := ParseList(text, "mimics", nil, nil)
		refused(t, err, want)
	}
}

func TestAMissingCommaMakesNoNewCreature(t *testing.T) {
	for text, second := range map[string]string{
		"3 goblins 2 orcs":               "2 orcs",
		"3 goblins 2 orcs hp 3":          "2 orcs",
		"goblin two grues hp 3":          "two grues",
		"3 grues a lurker hp 3":          "a lurker",
		"3 goblins led by an ogre hp 30": "an ogre",
	} {
		_, err := ParseList(text, "mimics", nil, nil)
		refused(t, err, "put a comma before `"+second+"`")
	}
	all := must(ParseList(`"Goblin on a wolf" hp 9, beast with two heads hp 9, Goblin 2 hp 4`, "mimics", nil, nil))
	equal(t, roll(all), "1 Goblin on a wolf | 1 Beast with two heads | 1 Goblin 2")
}

func FuzzParseList(f *testing.F) {
	for _, text := range []string{"3 goblins & the ogre.", `"a, b" x2 hp 3, immune fire, cold`, "{name: x, hp: 1}, 14 hp 5", "the : , hidden"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if all, err := ParseList(text, "mimics", nil, nil); err == nil && (len(all) == 0 || all[0].Name == "") {
			t.Fatalf("%q is accepted as %v", text, all)
		}
	})
}
