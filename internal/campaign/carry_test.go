package campaign

import (
	"errors"
	"strings"
	"testing"

	"fray/examples"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/table"
	"fray/internal/voice"
)

func TestHarmCarriesAndUndoTakesItBack(t *testing.T) {
	e := newEvening(t)
	f := e.play(bridge)
	before := e.character("Brin")
	e.do(f, "set brin hp 13", "set brin str 11", "set brin ammo 9", "set brin stress 2")
	e = e.another()
	e.equal(e.harm("Brin"), sheet.Current{HPLost: 7, AbilityLost: map[sheet.Ability]int{sheet.STR: 2}, AmmoSpent: map[string]int{"bow": 3}})
	e.equal(e.character("Brin").Sheet.Stress, 2)
	e.do(e.followed(), "undo", "undo", "undo", "undo")
	e.equal(e.character("Brin"), before)

	e.do(e.followed(), "redo")
	next := e.play("party: [{name: brin, hp: 99}]\n" + goblins)
	e.equal(e.view(next).Cards[0].HP, voice.Gauge{Now: 13, Of: 20})
	e.equal(e.party(next), []string{"Brin", "Osk"})
}

// TestSheetsMatchTheTable plays every example out, and then a rest.
func TestSheetsMatchTheTable(t *testing.T) {
	for _, example := range examples.All() {
		t.Run(example.Name, func(t *testing.T) {
			t.Parallel()
			e := newEvening(t)
			f := e.begin(Source{Example: example.Name}, Listed)
			check := func() {
				for _, member := range f.party {
					e.equal(e.character(member.Sheet.Name).Sheet, asCharacter(member.Sheet))
				}
			}
			e.do(f, "bot all")
			check()
			f = e.begin(Source{}, Present)
			e.equal(len(f.party), len(e.Roster().Characters))
			e.do(f, "autoroll all")
			_, _ = f.Do(table.Input{Line: "rest long", From: table.GM}) // refused if nobody lives, or for want of an amount
			check()
			e.begin(Source{Example: example.Name}, Listed)
		})
	}
}

func TestOldFightLeavesAloneThoseThatANewerTookIn(t *testing.T) {
	for _, imported := range []bool{false, true} {
		e := newEvening(t)
		e.do(e.play(bridge), "set brin hp 15")
		e.must(e.SetPresent(e.character("Osk").ID, false))
		e.play(goblins)
		if imported {
			_, err := e.Import(strings.NewReader(e.export()), true)
			e.must(err)
		}
		newer := e.followed()
		old := e.fight(newer.saved.ID - 1)
		e.do(old, "hurt brin 2", "set osk hp 10")
		e.equal([]int{e.harm("Brin").HPLost, e.harm("Osk").HPLost}, []int{5, 2})
		e.equal(e.view(old).GM.Warnings, []string{"The campaign has moved on for Brin: what happens here no longer reaches their sheets."})
		e.do(newer, "hurt brin 1")
		e.do(old, "undo", "undo", "undo")
		e.equal([]any{e.harm("Brin").HPLost, newer.Detached()}, []any{6, nil})
	}
}

func TestDeletingAFightHandsBackThoseThatItNeverChanged(t *testing.T) {
	e := newEvening(t)
	e.play(bridge)
	e.begin(Source{}, Present)
	e.do(e.play(goblins), "set osk hp 10")
	_, err := e.Import(strings.NewReader(e.export()), true)
	e.must(err)
	newer := e.Roster().Followed
	e.must(e.DeleteFight(newer))
	e.do(e.fight(newer-1), "set brin hp 15", "set osk hp 1")
	e.equal([]int{e.harm("Brin").HPLost, e.harm("Osk").HPLost}, []int{5, 2})
}

func TestOldFightKeepsALevelGainedSince(t *testing.T) {
	e := newEvening(t)
	old := e.play(bridge)
	e.begin(Source{Encounter: bridge}, Guests)
	e.must(e.SetSheet(e.character("Osk").ID, e.read("mimics", "{name: Osk, hp: 18}")))
	e.do(old, "set osk hp 10")
	e.equal([]any{e.character("Osk").Sheet.HP, e.harm("Osk").HPLost}, []int{18, 2})
}

func TestBaseAndCurrentAreEditedApart(t *testing.T) {
	e := newEvening(t)
	f := e.play(bridge)
	id := e.character("Brin").ID
	e.do(f, "set brin hp 13", "set brin stress 2", "end fight", "rest short brin", "keep")
	for e.view(f).Prompt.Kind == table.DicePrompt {
		e.do(f, "1")
	}
	e.do(f, "fight")
	edited := e.character("Brin").Sheet
	lost := edited.Current.HPLost
	e.equal(edited.Rations, 1)
	edited.HP, edited.Rations, edited.Current = e.read("mimics", "{name: x, hp: 26}").HP, 5, nil
	e.must(e.SetSheet(id, edited))
	e.equal(e.view(f).Cards[0].HP, voice.Gauge{Now: 26 - lost, Of: 26})
	e.equal(e.character("Brin").Sheet, asCharacter(f.party[0].Sheet))
	e.equal([]int{e.character("Brin").Sheet.Rations, e.character("Brin").Sheet.Stress}, []int{5, edited.Stress})

	e.refused(e.SetCurrent(id, []byte(`{}`)), "Brin is in a fight")
	e.do(f, "end fight")
	e.refused(e.SetCurrent(id, []byte(`{"conditions": ["sleepy"]}`)), "sleepy")
	e.must(e.SetCurrent(id, []byte(`{"hp_lost": 1, "lost": ["ear"]}`)))
	e.equal(e.view(e.followed()).Cards[0].HP, voice.Gauge{Now: 25, Of: 26})
	e.do(f, "set brin hp 2")
	e.equal(e.harm("Brin"), sheet.Current{HPLost: 1, Lost: []sheet.Part{sheet.Ear}})
	e.must(e.SetCurrent(id, []byte(`{}`)))
	e.equal(e.character("Brin").Sheet.Current, nil)

	fights, err := e.Fights()
	e.must(err)
	e.equal(len(fights), 2) // a time between fights in which nothing happened is not kept
}

func TestOtherRulesDamageNoSheet(t *testing.T) {
	e := newEvening(t)
	e.add("mimics", brin)
	e.must(e.SetCurrent(e.character("Brin").ID, []byte(`{"lost": ["ear"], "ability_lost": {"dex": 2}}`)))
	want := e.character("Brin").Sheet
	f := e.play("rules: limiter\n" + goblins)
	e.equal(e.view(f).Cards[0].Scores[0].Now, 1)
	e.do(f, "set brin hp 15", "set brin ammo 11", "set brin base str 2")
	want.Current = &sheet.Current{HPLost: 5, AmmoSpent: map[string]int{"bow": 1}, Lost: want.Current.Lost, AbilityLost: want.Current.AbilityLost}
	e.equal(e.character("Brin").Sheet, want)
	e.equal(e.character("Brin").Rules, "mimics")
}

func TestAConvertedPartyGetsOneNote(t *testing.T) {
	e := newEvening(t)
	e.play(bridge)
	for _, party := range []Party{Listed, Present} {
		fight, composed, err := e.Compose(Source{Encounter: "party: [" + brin + "]\nfoes: [{name: Ogre, hp: 9, str: 18}]", Rules: new(sheet.Rules("limiter"))})
		e.must(err)
		_, notes, err := e.Start(fight, Start{Party: party, Notes: composed})
		e.must(err)
		e.equal(notes[1:], []string{"Ogre: STR 18 → +3", "Converted to limiter for this fight: Brin and Osk. The campaign keeps their own sheets."})
	}
}

func TestDiceForHPAreRolledOnce(t *testing.T) {
	e := newEvening(t)
	f := e.play("party: [{name: Ann, hp: 2d6}, {name: Bo, hp: d8}]\n" + goblins)
	e.equal([]any{e.character("Ann").Sheet.HP, e.character("Bo").Sheet.HP}, []string{"2d6", "d8"})
	e.do(f, "3 4")
	e.equal([]any{e.character("Ann").Sheet.HP, e.character("Bo").Sheet.HP}, []any{7, "d8"})
}

func TestWhoTakesPart(t *testing.T) {
	e := newEvening(t)
	e.play("party: [" + brin + ", {name: Porter, count: 2, hp: 3}]\n" + goblins)
	e.do(e.followed(), "kill porter 2")
	e.equal(e.party(e.play("party: [{name: Porter, count: 2, hp: 3}]\n"+goblins)), []string{"Porter 1", "Brin"})
	e.must(e.SetPresent(e.character("Brin").ID, false))
	e.equal(e.party(e.play(goblins)), []string{"Porter 1"})
	e.equal(e.party(e.play("party: [{name: Stranger, hp: 3}]\n"+goblins)), []string{"Stranger"})
	e.equal(e.character("Stranger").Present, false)
	e.equal(e.party(e.begin(Source{Encounter: bridge}, Present)), []string{"Porter 1"})

	before := e.Roster().Characters
	guests := e.begin(Source{Encounter: bridge}, Guests)
	e.do(guests, "set brin hp 1")
	e.equal(e.party(guests), []string{"Brin", "Osk"})
	e.equal(e.Roster().Characters, before)

	e.do(e.play("party: [{name: Stranger, hp: 3}]\n"+goblins), "kill stranger")
	e.equal(e.play("party: [{name: Stranger, hp: 3}]\n"+goblins).Listing().Guests, true)
}

func TestLatecomersAndNewcomers(t *testing.T) {
	e := newEvening(t)
	e.add("limiter", "{name: Hild, hp: 9, str: 2}")
	hild := e.character("Hild").ID
	e.must(errors.Join(e.SetCurrent(hild, []byte(`{"hp_lost": 4}`)), e.SetPresent(hild, false)))
	f := e.play(bridge)
	e.must(e.SetPresent(hild, true))
	e.add("mimics", `{name: "Zed \"the  Bold\"", hp: 7}`)
	e.equal(e.party(f), []string{"Brin", "Osk", "Hild", `Zed "the Bold"`})
	e.equal(e.view(f).Cards[4].HP, voice.Gauge{Now: 5, Of: 9})
	e.do(f, "set hild hp 3", "add party wolfhound hp 6 bite d6")
	e.equal([]any{e.harm("Hild").HPLost, e.character("wolfhound").Present}, []any{6, true})
	e.do(f, "undo", "undo", "undo", "undo")
	e.equal(len(e.Roster().Characters), 4)
	e.equal(e.harm("Hild").HPLost, 4)
}

func TestLatecomerKeepsItsWholeSheet(t *testing.T) {
	e := newEvening(t)
	f := e.play("rules: limiter\n" + goblins)
	e.add("limiter", `{name: "No: #1, {the} Titan", hp: 90, str: +9, source: "two\nlines, 'quoted'", current: {hp_lost: 2}}`)
	e.equal(f.party[0].Sheet, e.Roster().Characters[0].Sheet)
}

func TestHouseRules(t *testing.T) {
	const house = "options: {armor_window: hit, surrounded_at: 5}\nconditions: [{key: mired, traits: [no_move]}]\ntables: [{type: venom, minor: [{name: Queasy}], major: [{name: Seizure}]}]"
	e := newEvening(t)
	before := e.play(bridge)
	e.refused(e.SetHouse("mimics", "options: {armor_window: never}"), "house rules:1")
	e.refused(e.SetHouse("mimics", bridge), "not a house-rules file")
	e.must(e.SetHouse("mimics", house))
	f := e.play("options: {armor_window: round}\nhouse_rules: {options: {max_rounds: 7}, conditions: [{key: soaked}], stunts: [{key: dunk, effects: [{do: give, condition: mired}]}]}\n" +
		"foes: [{name: Adder, hp: 3, weapons: [{name: fangs, damage: d4, type: venom}]}]")
	e.must(e.SetHouse("mimics", ""))

	e = e.another()
	e.do(e.fight(f.saved.ID), "give brin mired", "give brin soaked")
	e.must(e.fight(f.saved.ID).Look(func(t *table.Table) {
		o := t.Setup().Options
		e.equal([]any{o["armor_window"], o["surrounded_at"], o["max_rounds"]}, []any{"round", 5, 7})
	}))
	_, err := e.fight(before.saved.ID).Do(table.Input{Line: "give brin mired", From: table.GM})
	e.refused(err, "mired")
	e.equal(len(e.view(e.play(goblins)).Cards[0].Marks), 2)
	e.must(e.SetHouse("mimics", ""))
	e.equal(len(e.view(e.play(goblins)).Cards[0].Marks), 0)

	e.must(e.SetHouse("mimics", house))
	e.add("mimics", "{name: Viper, hp: 5, weapons: [{name: dart, damage: d4, type: venom}]}")
	e.must(e.SetHouse("mimics", ""))
	e.do(e.play(goblins), "set viper hp 1")
	e.equal([]any{e.character("Viper").Sheet.Weapons[0].Type, e.harm("Viper").HPLost}, []any{"venom", 4})
	_, err = newEvening(t).Import(strings.NewReader(e.export()), false)
	e.must(err)
}

func TestSavedCreatures(t *testing.T) {
	e := newEvening(t)
	for _, text := range []string{"{name: Mudlark, hp: 3}", "{name: mudlark, hp: 8, str: 16}"} {
		_, err := e.SaveCreatures("mimics", []sheet.Combatant{e.read("mimics", text)})
		e.must(err)
	}
	e.equal(len(e.Roster().Creatures), 1)
	e.add("limiter", "{name: Hild, hp: 9}")
	f := e.begin(Source{Foes: []string{"2 mudlarks"}}, Listed)
	e.do(f, "add mudlark")
	v := e.view(f)
	e.equal([]any{v.Title, v.Rules, len(v.Cards), v.Cards[3].HP.Of, v.Cards[3].Scores[0].Now}, []any{"Against mudlark × 3", "limiter", 4, 8, 2})
}

func TestOwnCreaturesThenStartersThenTheOtherRuleSets(t *testing.T) {
	e := newEvening(t)
	starter, _, err := e.Compose(Source{Foes: []string{"2 goblins"}})
	e.must(err)
	for rules, texts := range map[sheet.Rules][]string{
		"mimics":  {"{name: Wolf, hp: 71}"},
		"limiter": {"{name: Wolf, hp: 72}", "{name: Goblin, hp: 73}", "{name: Goblins, hp: 74}", "{name: Mudlark, hp: 75}"},
	} {
		for _, text := range texts {
			_, err := e.SaveCreatures(rules, []sheet.Combatant{e.read(rules, text)})
			e.must(err)
		}
	}
	fight, notes, err := e.Compose(Source{Foes: []string{"wolf", "2 goblins", "mudlark", "2 mudlarks"}})
	e.must(err)
	e.equal([]any{fight.Foes[0].HP, fight.Foes[1], fight.Foes[2].HP}, []any{71, starter.Foes[0], 75})
	e.equal(notes, []string{"Converted to mimics for this fight: Mudlark. A creature saved for the other rule set keeps its HP and dice, so check that they suit."})
	_, notes, err = e.Compose(Source{Foes: []string{"wolf", "goblin", "mudlark hp 3 club d4"}})
	e.must(err)
	e.equal(notes, nil)
}

func TestUnplannedFightTakesSurpriseAndDistance(t *testing.T) {
	e := newEvening(t)
	e.add("limiter", "{name: Maud, hp: 20}")
	from := Source{Rules: new(sheet.Rules("mimics")), Foes: []string{"wolf"}, Surprise: new(sheet.Foes), Distance: new(2)}
	ambush, _, err := e.Compose(from)
	e.must(err)
	e.equal([]any{ambush.Surprise, ambush.Distance}, []any{"foes", 2})
	from.Rules = new(sheet.Rules("limiter"))
	e.equal(e.view(e.begin(from, Listed)).GM.Warnings[1], "Under `turns: until_hurt`, `surprise` does nothing; `turns: chits` or `turns: sides` would read it.")
}

func TestTwoProcessesOnOneFight(t *testing.T) {
	serve := newEvening(t)
	f := serve.play(bridge)
	play := serve.another()
	for _, line := range []string{"set brin hp 3", "undo"} {
		play.must(play.Refresh())
		play.do(play.followed(), "set osk hp -=1", "note and again")
		if _, err := f.Do(table.Input{Line: line, From: table.GM}); !errors.Is(err, table.ErrStale) {
			t.Fatalf("%s: got %v", line, err)
		}
		serve.equal(serve.view(f), play.view(play.followed()))
	}
	serve.do(f, "set brin hp 3")
	serve.equal([]int{serve.harm("Brin").HPLost, serve.harm("Osk").HPLost}, []int{17, 2})

	changed := play.followed().changed.next()
	play.must(play.Refresh())
	<-changed
	play.equal(play.view(play.followed()), serve.view(f))
}

func TestARefusalSparesThoseThatShareItsTransaction(t *testing.T) {
	e := newEvening(t)
	e.play(bridge)
	refused := &change{apply: func(tx *store.Tx, r *store.Roster) error {
		tx.DeleteFight(1)
		r.Characters = nil
		return ErrConflict
	}}
	e.queued = append(e.queued, refused)
	e.must(e.SetSettings(store.Settings{Odds: true}))
	e.refused(refused.err, ErrConflict.Error())
	e = e.another()
	e.equal([]any{e.Roster().Settings.Odds, len(e.Roster().Characters), e.view(e.followed()).Title}, []any{true, 2, "Bridge"})
}

func TestACharacterAddedByNameBringsItsOwnSheet(t *testing.T) {
	e := newEvening(t)
	e.do(e.play("party: [{name: Maud, hp: 33}]\n"+goblins), "set maud hp 30", "end fight") // a ready character has this name too
	f := e.play("party: [{name: Zed, hp: 9}]\n" + goblins)
	e.do(f, "add party maud", "set maud hp -=1")
	cards := e.view(f).Cards
	e.equal(cards[len(cards)-1].HP, voice.Gauge{Now: 29, Of: 33})
	e.equal(e.harm("Maud"), sheet.Current{HPLost: 4})
}
