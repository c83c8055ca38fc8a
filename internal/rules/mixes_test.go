package rules_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/sim"
	"fray/internal/table"
)

func same(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got  %v\nwant %s", got, want)
	}
}

func whole(e *sheet.Encounter) string { return string(must(json.Marshal([]any{e, e.Book}))) }

func TestOnlyTheAuthorsOwnPartsGoUnlabelled(t *testing.T) {
	for _, g := range rules.Games() {
		for _, order := range rules.Turns.Parts {
			for _, harm := range rules.Harm.Parts {
				mix := rules.MixOf(g.Name, sheet.Settings{"turns": {Word: order.Name}, "harm": {Word: harm.Name}})
				if own := order == g.Turns && harm == g.Harm; own != (mix.Label() == g.Title) || own == strings.HasSuffix(mix.Label(), "(fray's own mix)") {
					t.Errorf("%s, %s, %s is labelled %q", g.Name, order.Name, harm.Name, mix.Label())
				}
			}
		}
	}
}

func TestTheBookFollowsTheHarm(t *testing.T) {
	book := func(name sheet.Rules, harm string) *sheet.Book {
		return encounter.BookOf(rules.MixOf(name, sheet.Settings{"harm": {Word: harm}}))
	}
	usual, plain := book("mimics", "wounds"), book("mimics", "hp")
	same(t, string(must(json.Marshal(plain.Conditions))), string(must(json.Marshal(usual.Conditions))))
	same(t, fmt.Sprint(len(usual.Tables), len(plain.Tables), usual.StuntOf("called"), plain.StuntOf("called"), len(plain.Stunts)), "10 0 4 -1 5")

	wounding := book("limiter", "wounds")
	same(t, fmt.Sprint(wounding.ConditionOf("burdened"), wounding.ConditionOf("gaping-wound"), len(wounding.Tables), len(wounding.Stunts)), "3 4 10 0")
	prone := wounding.Conditions[0]
	same(t, fmt.Sprintf("%s %s %v", prone.Key, prone.Ends, prone.Traits), "prone standing []")
}

func TestDamageTypesAreFreeWordsWithoutTables(t *testing.T) {
	for _, c := range []struct{ rules, harm, weapon, want string }{
		{"mimics", "hp", "type: silver", "<nil>"},
		{"mimics", "hp", "ammo: 1", "<nil>"},
		{"mimics", "wounds", "ammo: 1", "the damage `type` is missing"},
		{"limiter", "wounds", "ammo: 1", "<nil>"},
		{"limiter", "wounds", "type: silver", "unknown damage type `silver`"},
	} {
		_, err := encounter.Parse("", fmt.Appendf(nil, "rules: %s\noptions: {harm: %s}\nparty: {name: A, hp: 1, weapons: {name: w, damage: d6, %s}}\nfoes: B hp 1", c.rules, c.harm, c.weapon), nil)
		contains(t, err, c.want)
	}
}

const forWounds = `rules: limiter
surprise: foes
options: {armor_window: hit, foe_turn: may_stop}
house_rules:
  tables: [{type: venom, minor: {name: Sick, effects: [{do: give, condition: sick}, {do: give, condition: blinded}]}, major: Aged}, {type: acid, minor: Chilled}]
  conditions: {key: sick, each_turn: {do: lose, abilities: con, amount: 1}}
party:
  name: Brin
  hp: 20
  str: 1
  armor: 2
  weapons: {name: fang, damage: d6, type: venom}
  powers: {name: hex, damage: d4, effects: {do: lose, abilities: str, amount: 1}, condition: sick, uses: 1}
  tactics: {stunt: blinded}
  current: {hp_lost: 1, max_hp_lost: 2, ability_lost: {str: 3}, lost: eye, conditions: [cut-tendon, dazed]}
foes: {name: Orc, hp: 12, armor: 1, weapons: {name: axe, damage: d6}}
`

func TestChangingTheHarmLosesNothing(t *testing.T) {
	plain := parse(forWounds)
	wounding := must(encounter.Set(plain, "harm", "wounds"))
	same(t, whole(wounding), whole(parse(strings.Replace(forWounds, "options: {", "options: {harm: wounds, ", 1))))
	same(t, whole(must(encounter.Set(wounding, "harm", "null"))), whole(plain))
	same(t, whole(parse(string(must(encounter.Marshal(plain))))), whole(plain))
	same(t, fmt.Sprint(len(plain.Book.Tables), len(wounding.Book.Tables)), "0 11")
}

func TestHouseRulesChooseThePartsUnlessTheEncounterDoes(t *testing.T) {
	const house, sides = "options: {harm: wounds, turns: sides}", "party: A hp 1\nfoes: B hp 1\nrules: limiter\n"
	for _, e := range []*sheet.Encounter{parse(sides + "house_rules: {" + house + "}"), must(encounter.Beneath(parse(sides), "house", []byte(house)))} {
		same(t, fmt.Sprint(e.Options, len(e.Book.Tables)), "map[harm:wounds turns:sides] 10")
	}
	e := must(encounter.Beneath(parse(sides+"options: {harm: hp}"), "house", []byte(house)))
	same(t, fmt.Sprint(e.Options, len(e.Book.Tables)), "map[harm:hp turns:sides] 0")
}

func TestWhatNoChosenPartReadsIsWarnedOf(t *testing.T) {
	e := parse(forWounds)
	same(t, strings.Join(rules.Unread(engine.NewSetup(e, false)), "\n"),
		"Under `harm: hp`, `armor_window`, `tables` (acid, venom), the effect `lose` (sick, Brin), `armor` (Brin, Orc) and the stunt `blinded` (Brin) do nothing; `harm: wounds` would read them.\n"+
			"Under `turns: until_hurt`, `surprise` does nothing; `turns: chits` or `turns: sides` would read it.")
	e = must(encounter.Set(must(encounter.Set(e, "harm", "wounds")), "turns", "sides"))
	contains(t, rules.Warnings(engine.NewSetup(e, false)), "[Under `turns: sides`, `foe_turn` does nothing; `turns: until_hurt` would read it.]")
}

func TestAnOptionThatTheGameIgnoresIsWarnedOf(t *testing.T) {
	setup := func(game, options string) *engine.Setup {
		return engine.NewSetup(parse("rules: "+game+"\noptions: {"+options+"}\nparty: A hp 9\nfoes: B hp 9"), false)
	}
	for _, harm := range []string{"wounds", "hp"} {
		same(t, rules.Unread(setup("limiter", "armor_roll: ignored, harm: "+harm)), "[Under `rules: limiter`, `armor_roll` does nothing, whichever parts are chosen.]")
	}
	same(t, rules.Unread(setup("mimics", "armor_roll: ignored")), "[]")
	stored := setup("limiter", "harm: wounds")
	stored.Options = rules.Explicit(stored)
	same(t, rules.Unread(stored), "[]")
}

func TestInjuriesCountUnderPlainHPAndComeOutAsTheyWentIn(t *testing.T) {
	g := rules.New(engine.NewSetup(parse(forWounds), false))
	brin := g.Bodies[0]
	same(t, fmt.Sprint(brin.HP, brin.MaxHP, brin.ScoreLost(sheet.STR), brin.Eyes()), "17 18 3 1")
	carried := rules.Carry(g, 0)
	same(t, fmt.Sprint(carried.HP, carried.Str, carried.Armor, " ", string(must(json.Marshal(carried.Current)))),
		`20 1 2 {"hp_lost":1,"max_hp_lost":2,"ability_lost":{"str":3},"lost":["eye"],"conditions":["dazed","cut-tendon"]}`)
}

func TestEffectsThatAreNotInForceDoNothing(t *testing.T) {
	e := parse(forWounds)
	played := must(table.New(e, table.Settings{Seed: 1}))
	for _, line := range []string{"cast hex orc by brin", ""} {
		must(played.Do(table.Input{Line: line, From: table.GM}))
	}
	orc := played.Carry(1)
	same(t, fmt.Sprint(orc.Str, orc.Current.AbilityLost, orc.Current.Conditions), "0 map[] [sick]")
	same(t, must(sim.Run(t.Context(), e, sim.Settings{Fights: 200, Seed: 1})).Fights, "200")
}

func TestTheTableKeepsItsParts(t *testing.T) {
	played := must(table.New(parse("rules: limiter\noptions: {turns: sides}\nparty: A hp 9\nfoes: B hp 9"), table.Settings{Seed: 1}))
	same(t, played.View(table.GM).Mix, "Damage as turn limiter with side initiative (fray's own mix)")
	for line, want := range map[string]string{
		"option harm wounds":      "start a new one with it, under `options` in the file, with `--set harm=wounds`",
		"option armor_window hit": "it takes one that was started with `harm: wounds`",
	} {
		_, err := played.Do(table.Input{Line: line, From: table.GM})
		contains(t, err, want)
	}
	contains(t, must(played.Do(table.Input{Line: "add ogre hp 9 armor 2", From: table.GM})).Notes, "`armor` (Ogre) does nothing")
}
