package campaign

import (
	"strings"
	"testing"

	"fray/internal/sheet"
	"fray/internal/table"
)

const (
	venom = "tables: [{type: venom, minor: {name: Sick, effects: [{do: give, condition: poisoned}]}, major: {name: Fit}}]"
	fen   = "conditions: [{key: poisoned, attack: -1}, {key: mired}]\n" + venom
	viper = "{name: Viper, hp: 5, weapons: [{name: dart, damage: d4, type: venom}], current: {conditions: [poisoned]}}"
)

func TestDroppingHouseRulesThatAreInUse(t *testing.T) {
	e := newEvening(t)
	e.must(e.SetHouse("mimics", fen))
	e.add("mimics", viper)
	_, err := e.SaveCreatures("mimics", []sheet.Combatant{e.read("mimics", "{name: Adder, hp: 2, immune: [venom]}")})
	e.must(err)
	e.clashes(e.ReviseHouse("mimics", HouseEdit{RefuseInUse: true}), InUse, "the damage type venom, on Viper and Adder", "the condition poisoned, on Viper")
	e.clashes(e.ReviseHouse("mimics", HouseEdit{Was: new("")}), ChangedSince, "the house rules have been changed since this edit began")
	e.must(e.ReviseHouse("mimics", HouseEdit{Text: strings.Replace(fen, ", {key: mired}", "", 1), Was: new(fen), RefuseInUse: true}))

	e.must(e.SetHouse("mimics", ""))
	e.do(e.play(goblins), "give viper prone", "set viper weapons.dart.damage d6")
	e.must(e.ReviseSheet(e.character("Viper").ID, e.form(e.character("Viper").Sheet, `"name":"dart"`, `"name":"barb"`)))
	e.do(e.followed(), "end fight")
	e.must(e.SetCurrent(e.character("Viper").ID, []byte(`{"conditions": ["prone", "poisoned"], "hp_lost": 1}`)))
	e.do(e.followed(), "clear viper prone")
	s := e.character("Viper").Sheet
	e.equal([]any{s.Weapons[0].Name, s.Weapons[0].Damage, s.Weapons[0].Type, s.Current.Conditions, e.Roster().House["mimics"]}, []any{"barb", "d6", "venom", []string{"poisoned"}, ""})
}

func TestAFightWithOlderRulesDoesNotWriteThemOnASheet(t *testing.T) {
	e := newEvening(t)
	e.add("mimics", archer)
	f := e.play(goblins)
	e.must(e.SetHouse("mimics", fen))
	e.must(e.ReviseSheet(e.character("Ann").ID, e.form(e.character("Ann").Sheet, `"slashing"}`, `"venom"},{"name":"dart","damage":"d4","type":"venom"}`)))
	for _, step := range []struct{ line, types string }{{"note on", "venom venom piercing"}, {"undo", "venom venom piercing"}, {"undo", "slashing piercing"}, {"redo", "venom venom piercing"}} {
		e.do(f, step.line)
		var types []string
		for _, w := range e.character("Ann").Sheet.Weapons {
			types = append(types, w.Type)
		}
		e.equal(strings.Join(types, " "), step.types)
	}
}

func TestAnEncountersHouseRulesFollowItsCharacters(t *testing.T) {
	e := newEvening(t)
	e.must(e.SetHouse("mimics", "# Ours.\nconditions:\n  - {key: poisoned, attack: -3}\n"))
	brought, _, err := e.Compose(Source{Encounter: "title: Fen\nhouse_rules:\n  " + strings.ReplaceAll(fen, "\n", "\n  ") + "\nparty: [" + viper + "]\n" + goblins})
	e.must(err)
	_, _, err = e.Start(brought, Start{Party: Guests})
	e.must(err)
	e.equal(bookOf(e.Roster(), "mimics").TableOf("venom"), -1)

	f, notes, err := e.Start(brought, Start{Follow: true})
	e.must(err)
	e.equal(notes, []string{"Added to the campaign's house rules, since the party's sheets need them: the damage type venom."})
	e.equal(bookOf(e.Roster(), "mimics").ConditionOf("mired"), -1)
	reply, err := f.Do(table.Input{Line: "give viper mired", From: table.GM})
	e.must(err)
	e.equal(reply.Notes, []string{"Added to the campaign's house rules, since the party's sheets need them: the condition mired."})

	e = e.another()
	book := bookOf(e.Roster(), "mimics")
	e.equal([]any{book.Conditions[book.ConditionOf("poisoned")].Attack.Bonus, strings.HasPrefix(e.Roster().House["mimics"], "# Ours.")}, []any{-3, true})
	e.play(goblins)
	e.equal([]any{e.atTheTable().Weapons[0].Type, e.atTheTable().Current.Conditions}, []any{"venom", []string{"poisoned", "mired"}})
}
