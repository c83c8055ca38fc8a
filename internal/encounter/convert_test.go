package encounter

import (
	"fmt"
	"strings"
	"testing"

	"fray/internal/game"
	"fray/internal/sheet"
)

func TestOldSchoolSteps(t *testing.T) {
	var modifiers, scores []int
	for score := 2; score <= 19; score++ {
		modifiers = append(modifiers, game.Modifiers.FromScore(score))
	}
	for modifier := -4; modifier <= 4; modifier++ {
		scores = append(scores, game.Modifiers.ToScore(modifier))
	}
	equal(t, fmt.Sprint(modifiers), "[-3 -3 -2 -2 -1 -1 -1 0 0 0 0 1 1 1 2 2 3 3]")
	equal(t, fmt.Sprint(scores), "[3 3 5 7 10 14 16 18 18]")
}

func TestConvertToLimiter(t *testing.T) {
	e := parse(`surprise: foes
options: {armor_window: hit, max_rounds: 20, critical: none}
house_rules:
  tables: {type: venom, minor: Aged, major: Aged}
  conditions: [{key: cursed, saves: -1}, {key: slowed, traits: half_speed}]
party: {name: Brin, hp: 10, str: 16, dex: 8, armor: 3, shield: {parry: true}, tactics: {stunt: trip}}
foes: {name: Witch, hp: 5, powers: [{name: hex, condition: cursed}, {name: web, condition: slowed, effects: [{do: burn}, {do: push}]}]}`)
	before := whole(e)
	got, notes := Convert(e, "limiter")
	equal(t, whole(e), before)
	equal(t, strings.Join(notes, "\n"), `Encounter: no counterpart under limiter: the house condition slowed, options.critical
Brin: STR 16 → +2, DEX 8 → -1, the shield's die is d6, the stunt trip → prone; no counterpart under limiter: shield.parry
Witch: no counterpart under limiter: the condition slowed, web's effect push`)
	equal(t, whole(got), whole(parse(`rules: limiter
surprise: foes
options: {armor_window: hit, max_rounds: 20}
house_rules: {tables: {type: venom, minor: Aged, major: Aged}, conditions: {key: cursed, saves: -1}}
party: {name: Brin, hp: 10, str: 2, dex: -1, armor: 3, shield: true, tactics: {stunt: prone}}
foes: {name: Witch, hp: 5, powers: [{name: hex, condition: cursed}, {name: web, effects: {do: burn}}]}`)))
}

func TestConvertToMimics(t *testing.T) {
	got, notes := Convert(parse(`rules: limiter
opening: {by: Wolf, at: Wren}
party: {name: Wren, hp: 24, dex: 2, free_slots: 3, weapons: {name: bow, damage: d8, range: far}}
foes: {name: Wolf, hp: 9, weak: [silver, fire], tactics: {stunt: advantage}}`), "mimics")
	equal(t, strings.Join(notes, "\n"), "Encounter: with no `distance` the sides now start together (M7)\n"+
		"Wren: DEX +2 → 16, bow is bludgeoning; no counterpart under mimics: free_slots\n"+
		"Wolf: no counterpart under mimics: weak silver, the stunt advantage")
	equal(t, whole(got), whole(parse(`party: {name: Wren, hp: 24, dex: 16, weapons: {name: bow, damage: d8, range: far, type: bludgeoning}}
foes: {name: Wolf, hp: 9, weak: fire}
opening: {by: Wolf, at: Wren}`)))
}

func TestEveryStarterConverts(t *testing.T) {
	for _, from := range []sheet.Rules{"mimics", "limiter"} {
		for _, c := range append(Bestiary(from), Characters(from)...) {
			converted, _ := ConvertCombatant(c, from, otherGame(from))
			equal(t, Check(&converted, otherGame(from), nil), nil)
		}
	}
}

func otherGame(name sheet.Rules) sheet.Rules {
	return map[sheet.Rules]sheet.Rules{"mimics": "limiter", "limiter": "mimics"}[name]
}
