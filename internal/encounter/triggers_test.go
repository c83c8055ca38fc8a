package encounter

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/sim"
)

func gifted() *sheet.Encounter { return parse(string(must(os.ReadFile("testdata/triggers.yaml")))) }

// withBrin is a duel in which Brin has some more fields.
func withBrin(fields string) string {
	return "party: [{name: Brin, hp: 10, " + fields + "}]\nfoes: [{name: Goblin, hp: 3}]\n"
}

func warningsOf(e *sheet.Encounter) string {
	return strings.Join(rules.Unread(engine.NewSetup(e, false)), "\n")
}

func TestEveryReadyTriggerPlaysUnderEveryMixThatListsIt(t *testing.T) {
	for _, g := range rules.Games() {
		for _, harm := range rules.Harm.Parts {
			mix := game.Mix{Game: g, Turns: g.Turns, Harm: harm}
			ready := ReadyTriggers(mix, nil)
			equal(t, len(ready) >= 30, true)
			for _, trigger := range ready {
				e := parse(fmt.Sprintf("rules: %s\noptions: {harm: %s}\nhouse_rules: {triggers: %s}\n%s", g.Name, harm.Name, trigger.Name, duel))
				equal(t, e.Book.Triggers[0].Sentence(e.Book), trigger.Sentence(e.Book))
				equal(t, warningsOf(e), "")
				must(sim.Run(t.Context(), e, sim.Settings{Fights: 5, Seed: 1, Workers: 1}))
			}
		}
	}
}

func TestAReadyTriggerIsOpenToChange(t *testing.T) {
	for written, want := range map[string]string{
		"Sneak-Attack": "{name: sneak attack, when: damaging, if: [other distracted], modify: +2d6, uses: 1, per: round}",
		"{from: sneak attack, modify: +3d6, uses: none}":              "{name: sneak attack, when: damaging, if: [other distracted], modify: +3d6}",
		"{from: thorns, name: embers, dice: 2, type: fire, if: none}": "{name: embers, when: struck, to: other, effects: [{do: damage, dice: 2, type: fire}]}",
	} {
		equal(t, TriggerLine(parse(withBrin("triggers: [" + written + "]")).Party[0].Triggers[0], "mimics"), want)
	}
	equal(t, must(ReadyTrigger("thorns", "mimics")).Effects[0].Phrase(), "d4 piercing damage") // the library itself is unchanged
	equal(t, len(parse(withBrin(`triggers: "rage, lucky"`)).Party[0].Triggers), 2)
}

func TestBadTriggers(t *testing.T) {
	const heal = "effects: {do: heal, dice: 1}"
	for trigger, want := range map[string]string{
		"sneek attack":                                                        "1:41: no ready trigger is called `sneek attack`; did you mean `sneak attack`?",
		"flurry":                                                              "`fray triggers` lists them",
		"rage, rage":                                                          "two triggers here have this name",
		"{from: rage, dice: d6}":                                              "`rage` has no effect with `dice`; change its `modify`",
		"{from: second wind, amount: 5}":                                      "change its `dice`",
		"{from: Armor is a die, modify: d6}":                                  "`-d6` takes that much off",
		"{from: Armor is a die, modify: 2}":                                   "`-2` takes that much off",
		"{name: a, when: damaged, modify: 2d4}":                               "needs a sign",
		"{from: thorns, dice: d6, effects: {do: kill}}":                       "your `effects` replace",
		"{from: rage, side: party}":                                           "only a trigger in house rules has a `side`",
		"{name: a, modify: +1}":                                               "`when` is missing",
		"{name: a, when: atacking, modify: +1}":                               "did you mean `attacking`?",
		"{when: attacking, modify: +1}":                                       "`name` is missing",
		"{name: a, when: hit}":                                                "this trigger does nothing",
		"{name: a, when: hit, dice: d6}":                                      "it belongs to one of the `effects`",
		"{name: a, when: hit, modify: +1}":                                    "no roll to `modify` at `hit`",
		"{name: a, when: damaging, modify: adv}":                              "`adv` and `dis` are for a d20",
		"{name: a, when: damaging, modify: +9999999}":                         "`modify`",
		"{name: a, when: damaging, modify: 1, to: other}":                     "nothing here falls on `other`",
		"{name: a, when: miss, per: round, text: x}":                          "add `uses: 1`",
		"{name: a, when: turn_end, to: other, " + heal + "}":                  "there is no other at `turn_end`",
		"{name: a, when: fells, to: other, " + heal + "}":                     "the other is out",
		"{name: a, when: falls, " + heal + "}":                                "the owner is out",
		"{name: a, when: miss, effects: {do: cleave}}":                        "there is none at `miss`",
		"{name: a, when: hit, effects: {do: push}}":                           "add `to: other`",
		"{name: a, when: hit, effects: {do: give, condition: pron}}":          "did you mean `prone`?",
		"{name: a, when: hit, effects: {do: heal, dice: [sum]}}":              "`magic: true`",
		"{name: a, when: hit, effects: {do: regain, resource: kii}}":          "did you mean `ki`?",
		"{name: a, when: hit, effects: {do: spend, resource: ki, amount: 0}}": "moves nothing",
		"{from: ward, if: other prone}":                                       "there is no other at `fight_start`",
		"{from: ward, if: not melee}":                                         "no attack or blow at `fight_start`",
		"{from: ward, if: fire}":                                              "no attack or blow at `fight_start`",
		"{from: lucky, if: critical}":                                         "no hit is known to be critical at `defending`",
		"{from: lucky, if: blodied}":                                          "did you mean `bloodied`?",
		"{from: lucky, if: prone or bloodied}":                                "is more than one test",
		"{from: [rage]}":                                                      "the name of one ready trigger",
		"{from: lucky, if: 2 prone}":                                          "a condition has no amount",
		"{from: lucky, if: 0 ki}":                                             `write "not ki"`,
		"{from: lucky, if: 2 mana}":                                           "unknown resource `mana`",
		"{from: lucky, if: 7 in 6}":                                           "is no chance",
		"{from: lucky, if: [melee, ranged]}":                                  "can't both hold",
		"{from: lucky, if: [not melee, not ranged]}":                          "can't both hold",
		"{from: lucky, if: [not prone, prone]}":                               "can't both hold",
		"{from: lucky, if: [fire, cold]}":                                     "can't both hold",
		"{from: lucky, if: [2 ki, not ki]}":                                   "can't both hold",
		"{from: lucky, if: [" + strings.Repeat("prone,", 9) + "]}":            "the limit is 8",
		strings.Repeat("rage,", 65):                                           "the limit is 64",
	} {
		_, err := folder{}.parse(withBrin("triggers: [" + trigger + "], resources: {ki: 3}"))
		refused(t, err, want)
	}
}

func TestTestsThatCanAllHoldAreAccepted(t *testing.T) {
	for _, tests := range []string{"prone, not other prone", "ki, not 3 ki", "not melee, not ranged", "1 in 6, not 1 in 6", "not fire, cold"} {
		_, err := folder{}.parse(withBrin("resources: {KI: 3}, triggers: {from: relentless, if: [" + tests + "]}"))
		equal(t, err, nil)
	}
}

func TestBadGifts(t *testing.T) {
	summons := func(creatures string) string {
		return "powers: {name: p, effects: {do: summon, creatures: [" + creatures + "]}}"
	}
	deep := "rat hp 1"
	for range maxSummonsDepth {
		deep = "{name: Imp, hp: 1, " + summons(deep) + "}"
	}
	const axe = "weapons: {name: axe, damage: d6, type: slashing, triggers: "
	for fields, want := range map[string]string{
		axe + "thorns}":                                           "move it to the sheet's own `triggers`",
		axe + "marksman}":                                         "`ranged` never holds here, where it is always `melee`",
		axe + "{from: smite, if: fire}}":                          "`fire` never holds here",
		"resources: {prone: 1}":                                   "a resource can't be called `prone`",
		"resources: {ki: -1}":                                     "must be from 0",
		"items: {name: a, heal: d8}":                              "one of the item's `powers`",
		"turns: 11":                                               "from 1 to 10",
		"str: d6-3":                                               "can give less than 0",
		"count: '[dice]'":                                         "only a casting gives",
		"items: {name: a, count: 0}":                              "from 1 to",
		"items: [a, {name: a, count: 2}]":                         "listed twice",
		"powers: {name: a, recharge: 7}":                          "from 1 to 6",
		"powers: {name: a, per: fight}":                           "add `uses: 1`",
		"powers: {name: a, targets: [dice]}":                      "only a casting gives",
		"powers: {name: a, effects: {do: spend, resource: ki}}":   "add it, as in `resources: {ki: 3}`",
		"powers: {name: a}, items: {name: a, powers: {heal: 1}}":  "two powers have this name",
		"items: {name: a, powers: {condition: pron}}":             "did you mean `prone`?",
		"mishaps: {name: a, effects: {do: push}}":                 "needs an attacker",
		"triggers: lucky, current: {triggers_spent: {luckky: 1}}": "did you mean `lucky`?",
		summons("2 skelletons"):                                   "did you mean `Skeleton`?",
		summons("{name: Imp}"):                                    "Brin, p, Imp: `hp` is missing",
		summons("101 skeletons"):                                  "room for 100",
		summons("{from: Skeleton, hidden: true}"):                 "plain sight",
		summons("{from: Skeleton, tactics: {focus: Gobin}}"):      "did you mean `Goblin`?",
		summons(deep):                                             "the limit is 3 deep",
	} {
		_, err := folder{}.parse(withBrin(fields))
		refused(t, err, want)
	}
}

func TestSummonsOfSummonsCannotFillTheMemory(t *testing.T) {
	file := []byte("combatants:\n  - {name: A0, hp: 1}\n")
	for i := range 3 {
		file = fmt.Appendf(file, "  - {name: A%d, hp: 1, powers: {name: p, effects: {do: summon, creatures: [%s]}}}\n", i+1, strings.Repeat(fmt.Sprintf("A%d,", i), 100))
	}
	_, _, err := ParseCombatants("", file, nil)
	refused(t, err, "the limit is 10000 in all")
}

func TestWhatCanNeverBeUsedGetsAWarning(t *testing.T) {
	for _, c := range [][3]string{
		{"rules: limiter", "triggers: riposte", "Brin: the trigger `riposte` never fires, since these rules have no `parry`; `rules: mimics` has."},
		{"rules: limiter", "triggers: brutal", "has no critical hits"},
		{"rules: limiter", "turns: 2", "`turns` (Brin) does nothing"},
		{"rules: limiter", "triggers: {from: lucky, if: other paralysed}", "`paralysed` is no condition in force"},
		{"options: {harm: hp}", "triggers: wounds are stressful", "`harm: wounds` has"},
		{"", "triggers: {from: lucky, uses: 0}", "`uses: 0`"},
		{"", "triggers: {from: lucky, if: not other poisoned}", "always passes `not other poisoned`"},
		{"", "triggers: {from: ward, if: not first round}", "joins the fight late"},
		{"", "resources: {ki: 1}, triggers: {from: lucky, if: 2 ki}", "the most there can be is 1"},
		{"", "resources: {ki: 1}, powers: {name: p, effects: {do: spend, resource: ki, amount: 2}}", "`p` costs 2 ki"},
		{"", "items: {name: scroll, powers: {magic: true, heal: [sum]}}", "give the sheet `magic_dice`"},
		{"", "resources: {ki: 1}, triggers: {from: lucky, effects: {do: spend, resource: ki}}", "fires even with no ki left"},
		{"", "weapons: {name: +1 sword, damage: d8, type: slashing}", "give it `plus: 1`"},
		{"", "capacity: 2, items: {name: rock, count: 3}", "its items take 3 slots"},
		{"", "powers: {name: p, effects: {do: summon, creatures: {from: Skeleton, mishaps: oops}}}", "Skeleton: its `mishaps`"},
		{"house_rules: {triggers: lucky}", "triggers: lucky", "shares its uses"},
		{"house_rules: {triggers: {name: a, when: hit, effects: {do: regain, resource: ki}}}", "xp: 1", "nobody has `ki`"},
	} {
		if got := warningsOf(parse(c[0] + "\n" + withBrin(c[1]))); !strings.Contains(got, c[2]) {
			t.Errorf("%s: got %q, want %q", c[1], got, c[2])
		}
	}
	equal(t, warningsOf(gifted()), "")
}

func TestHouseTriggersAreMergedByName(t *testing.T) {
	e := must(folder{"a.yaml": "triggers: [fumbles, ganging up]"}.parse("house_rules: [a.yaml, {triggers: [rage, {from: Fumbles, side: foes}]}]\n" + duel))
	equal(t, fmt.Sprint(names(e.Book.Triggers, triggerName), *e.Book.Triggers[0].Side), "[fumbles ganging up rage] foes")
	e = must(Beneath(e, "campaign", []byte("triggers: [lucky, {from: rage, modify: +9}]")))
	equal(t, fmt.Sprint(names(e.Book.Triggers, triggerName), e.Book.Triggers[1].Modify), "[lucky rage fumbles ganging up] +d4")
	equal(t, len(must(Set(e, "harm", "hp")).Book.Triggers), 4)
	equal(t, len(Book("mimics").Triggers), 0)
}

func TestGiftsSurviveBeingWrittenOut(t *testing.T) {
	converted, _ := Convert(gifted(), "limiter")
	for _, e := range []*sheet.Encounter{gifted(), converted} {
		text := must(Marshal(e))
		equal(t, whole(parse(string(text))), whole(e))
		equal(t, validator(EncounterFile)(text), nil)
		for _, c := range slices.Concat(e.Party, e.Foes) {
			data := must(json.Marshal(c))
			equal(t, string(must(json.Marshal(must(ParseCombatant(data, e.Rules, e.Book))))), string(data))
		}
	}
}

func TestPlainItemsAreAsTheyWere(t *testing.T) {
	items := parse(withBrin("items: [3 torches, rope, rope, {name: oil, flammable: true}]")).Party[0].Items
	equal(t, string(must(json.Marshal(items))), `[{"name":"3 torches"},{"name":"rope"},{"name":"rope"},{"name":"oil","flammable":true}]`)
}

func TestConversionKeepsTriggers(t *testing.T) {
	e, notes := Convert(gifted(), "limiter")
	equal(t, fmt.Sprint(names(e.Book.Triggers, triggerName), len(e.Party[0].Triggers)), "[a parry costs DEX Armor is a die reinforcements] 3")
	equal(t, e.Book.Summons()[0].Str, sheet.Fixed(1))
	equal(t, e.Foes[0].Summons()[1].Str, sheet.Fixed(2))
	equal(t, e.Party[0].Dex, sheet.Fixed(0))
	for _, want := range []string{"DEX 3d6 → +0, its average", "Imp's STR 16 → +2", "paralysing claw is now CON save or numbed"} {
		equal(t, strings.Contains(strings.Join(notes, "\n"), want), true)
	}
	e, _ = Convert(e, "mimics")
	equal(t, e.Foes[0].Weapons[0].Triggers[0].Effects[0].Phrase(), "CON save or paralysed")
}

func TestPathsReachTriggerNumbers(t *testing.T) {
	before := gifted()
	for _, c := range [][3]string{
		{"Wren.triggers.sneak attack.modify", "+4d6", "modify: +4d6"},
		{"party.level", "+=3", "level: 5"},
		{"Wren.triggers.second wind.effects.heal.dice", "+=2", "dice: d8+2"},
		{"Wren.triggers.2.uses", "7", "uses: 7"},
		{"Wren.triggers", "+=relentless", "name: relentless"},
		{"Wren.resources.ki", "+=2", "{ki: 5}"},
		{"Wren.items.healing potion.powers.1.heal", "d12", "heal: d12"},
		{"Wren.weapons.knife.triggers.poison.effects.1.ability", "cha", "ability: cha"},
		{"Bone dragon.powers.raise dead.effects.summon.creatures.Imp.count", "9", "count: 9"},
		{"triggers.armor is a die.modify", "-d12", "modify: -d12"},
		{"house_rules.triggers", "+=fumbles", "name: fumbles"},
		{"conditions.raging.triggers.fury.modify", "+11", "modify: +11"},
	} {
		if e, err := Set(before, c[0], c[1]); err != nil || !strings.Contains(string(must(Marshal(e))), c[2]) || strings.Contains(string(must(Marshal(before))), c[2]) {
			t.Errorf("%s=%s didn't give %s: %v", c[0], c[1], c[2], err)
		}
	}
	equal(t, len(must(Set(before, "triggers", "none")).Book.Triggers), 0)
	equal(t, len(must(Set(before, "triggers", "-=reinforcements")).Book.Triggers), 2)
	equal(t, whole(before), whole(gifted()))
	for _, c := range [][3]string{
		{"Wren.triggers.sneak atack.modify", "1", "did you mean `sneak attack`?"},
		{"Wren.triggers.sneak attack.when", "hit", "no roll to `modify`"},
		{"Wren.triggers.sneak attack.from", "rage", "unknown field `from`"},
		{"Wren.resources.kii", "1", "did you mean `ki`?"},
		{"triggers", "+={name: a, modify: +1}", "`when` is missing"},
		{"triggers.armor is a die.modify", "adv", "for a d20"},
	} {
		_, err := Set(before, c[0], c[1])
		refused(t, err, c[2])
	}
}

func TestTermsIncludeThoseOfTriggersAndSummons(t *testing.T) {
	equal(t, slices.Contains(TermsOf(gifted().Party[0]), Term{ConditionTerm, "raging"}), true)
	equal(t, slices.Contains(TermsOf(gifted().Foes[0]), Term{DamageTypeTerm, "acid"}), true)
}

func TestDiceInBracketsNeedNoQuotesInAPath(t *testing.T) {
	for _, dice := range []string{"{d6,d8}kh", "[[1d20+5]]", "1d8[fire]+2"} {
		axe := func(damage string) *sheet.Encounter {
			return parse(withBrin(`weapons: {name: axe, type: fire, damage: "` + damage + `"}`))
		}
		equal(t, whole(must(Set(axe("d4"), "Brin.weapons.axe.damage", dice))), whole(axe(dice)))
	}
}
