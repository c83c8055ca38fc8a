package encounter

import (
	"strings"
	"testing"

	"fray/internal/sheet"
)

func TestParseLine(t *testing.T) {
	known := []sheet.Combatant{must(ParseCombatant([]byte(
		"{name: Bog Thief, hp: 6, weapons: {name: claw, damage: d4, type: slashing}, routine: [claw, claw]}"), "mimics", nil))}
	for _, c := range [][2]string{
		{"6 bog thieves", "name: Bog Thief count: 6 hp: 6 weapons: - {name: claw, damage: d4, type: slashing} routine: [claw, claw]"},
		{"a Bog Thief claw d8", "name: Bog Thief hp: 6 weapons: - {name: claw, damage: d8, type: slashing, natural: true} routine: [claw, claw]"},
		{"bog thief long bow d6 ammo 3", "name: Bog Thief hp: 6 weapons: - {name: long bow, damage: d6, type: piercing, range: far, ammo: 3} " +
			"- {name: claw, damage: d4, type: slashing}"},
		{"ogre hp 20 armour 2 str 16 club d10", "name: Ogre hp: 20 str: 16 armor: 2 weapons: - {name: club, damage: d10, type: bludgeoning}"},
		{"3x cave mice, hp d4, morale 5, hidden", "name: Cave mouse count: 3 hp: d4 morale: 5 hidden: true"},
		{"imp hp 4 spit d4 acid near immune fire,cold shield", "name: Imp hp: 4 shield: true weapons: - {name: spit, damage: d4, type: acid, range: near} immune: [fire, cold]"},
	} {
		equal(t, brief("mimics", must(ParseLine(strings.Fields(c[0]), "mimics", nil, known))), c[1])
	}
	equal(t, brief("limiter", must(ParseLine(strings.Fields("thug hp 20 dex -1 shield d8 thing d6"), "limiter", nil, nil))),
		"name: Thug hp: 20 dex: -1 shield: {die: d8} weapons: - {name: thing, damage: d6}")
}

func TestALineFindsANameWithAComma(t *testing.T) {
	known := []sheet.Combatant{must(ParseCombatant([]byte(`{name: "Bat, Giant", hp: 6}`), "mimics", nil))}
	for _, line := range []string{"2 Bat, Giant", "2 bat giant"} {
		if c := must(ParseLine(strings.Fields(line), "mimics", nil, known)); c.Name != "Bat, Giant" || c.Count.N != 2 {
			t.Errorf("%s is %d of %s", line, c.Count.N, c.Name)
		}
	}
}

func TestBadLines(t *testing.T) {
	for _, c := range [][2]string{
		{"", "give a name"},
		{"6 gobblins", "did you mean `Goblin`?"},
		{"grue", "give its HP, as in `grue hp 8`"},
		{"d6 goblins x2", "`count` is given twice"},
		{"0 goblins", "`count` must be from 1"},
		{"grue hp", "`hp` needs a value"},
		{"grue hp 3.7", "not a whole number"},
		{"grue hp 3 hp 4", "`hp` is given twice"},
		{"grue hp 3 ac 4", "did you mean `armor`?"},
		{"grue hp 3 bite d6 peircing", "did you mean `piercing`?"},
	} {
		_, err := ParseLine(strings.Fields(c[0]), "mimics", nil, nil)
		refused(t, err, c[1])
	}
}

func TestGuessWeapon(t *testing.T) {
	for name, want := range map[string]string{"Flaming sword": "fire", "2 × claws": "slashing", "war-pick": "piercing", "hooves": "bludgeoning"} {
		got, sure := GuessWeapon(name)
		equal(t, got.Type, want)
		equal(t, sure, true)
	}
	_, sure := GuessWeapon("whatsit")
	equal(t, sure, false)
}
