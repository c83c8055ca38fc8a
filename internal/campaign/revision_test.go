package campaign

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/table"
)

const archer = `{name: Ann, hp: 20, rations: 3, items: [rope, {name: torch, flammable: true}], routine: [bow, bow],
  weapons: [{name: axe, damage: d6, type: slashing}, {name: bow, damage: d6, type: piercing, range: far, ammo: 12}], powers: [{name: zap, uses: 3}]}`

// form opens a sheet as a page does. It returns the edit that some replacements in its JSON make.
func (e evening) form(opened sheet.Combatant, replacements ...string) Revision {
	e.Helper()
	was, err := json.Marshal(opened)
	e.must(err)
	edited := string(was)
	for i := 0; i < len(replacements); i += 2 {
		if !strings.Contains(edited, replacements[i]) {
			e.Fatalf("%s is not in %s", replacements[i], edited)
		}
		edited = strings.Replace(edited, replacements[i], replacements[i+1], 1)
	}
	return Revision{Edited: []byte(edited), Was: was}
}

// atTheTable is how the followed table has the first of its cast.
func (e evening) atTheTable() (s sheet.Combatant) {
	e.Helper()
	e.must(e.followed().Look(func(t *table.Table) { s = t.Carry(0) }))
	return s
}

func (e evening) clashes(err error, kind ClashKind, with ...string) {
	e.Helper()
	got, _ := errors.AsType[Clash](err)
	e.equal([]any{got, errors.Is(err, ErrConflict)}, []any{Clash{kind, with}, true})
}

// eachForm tests the Party page between fights and in a fight, and the card's form.
func eachForm(t *testing.T, test func(e evening, open func() sheet.Combatant, save func(Revision) error)) {
	for _, where := range []string{"between fights", "in a fight", "on the card"} {
		t.Run(where, func(t *testing.T) {
			e := newEvening(t)
			e.must(e.SetHouse("mimics", "tables: [{type: flare, minor: {name: Singed, effects: [{do: burn}]}, major: {name: Scorched, effects: [{do: burn}]}}]"))
			e.add("mimics", archer)
			if where == "between fights" {
				e.begin(Source{}, Present)
			} else {
				e.play(goblins)
			}
			open := func() sheet.Combatant { return e.character("Ann").Sheet }
			save := func(edit Revision) error { return e.ReviseSheet(e.character("Ann").ID, edit) }
			if where == "on the card" {
				open = func() sheet.Combatant { s, err := e.followed().Sheet(0); e.must(err); return s }
				save = func(edit Revision) error { return e.followed().ReviseSheet(0, edit) }
			}
			test(e, open, save)
		})
	}
}

// bothHave checks a part of Ann's sheet in the campaign and at the table.
func (e evening) bothHave(part func(sheet.Combatant) []any, want ...any) {
	e.Helper()
	e.equal(part(e.character("Ann").Sheet), want)
	e.equal(part(e.atTheTable()), want)
}

func (e evening) burnTheTorch() {
	e.Helper()
	e.do(e.followed(), "hurt ann 1 flare")
	for len(e.atTheTable().Items) > 1 {
		e.do(e.followed(), "")
	}
}

func supplies(s sheet.Combatant) []any { return []any{s.HP, s.Rations, s.Stress, s.Items} }

var rope, torch, gem = sheet.Item{Name: "rope"}, sheet.Item{Name: "torch", Flammable: true}, sheet.Item{Name: "gem"}

func TestAFormSavesOnlyWhatWasChanged(t *testing.T) {
	eachForm(t, func(e evening, open func() sheet.Combatant, save func(Revision) error) {
		opened := open()
		e.do(e.followed(), "set ann rations 1", "set ann stress 4")
		e.burnTheTorch()
		e.must(save(e.form(opened, `"hp":20`, `"hp":26`, `"items":[`, `"items":["gem",`)))
		e.bothHave(supplies, 26, 1, 4, []sheet.Item{gem, rope})

		e.must(save(e.form(open(), `"stress":4`, `"stress":1`, `"rations":1`, `"rations":5`, `"rope"}`, `"rope"},{"name":"torch","flammable":true}`)))
		e.bothHave(supplies, 26, 5, 1, []sheet.Item{gem, rope, torch})
	})
}

func TestAFormAsksBeforeOverwritingANewerChange(t *testing.T) {
	eachForm(t, func(e evening, open func() sheet.Combatant, save func(Revision) error) {
		edit := e.form(open(), `"rations":3`, `"rations":9`, `"hp":20`, `"hp":26`, `"torch"`, `"torch","flammable":false},{"name":"gem"`)
		e.do(e.followed(), "set ann rations 1")
		e.burnTheTorch()
		e.clashes(save(edit), ChangedSince, "items torch is gone", "rations is now 1")
		e.bothHave(supplies, 20, 1, 0, []sheet.Item{rope})
		edit.Overwrite = true
		e.must(save(edit))
		e.bothHave(supplies, 26, 9, 0, []sheet.Item{rope, {Name: "torch"}, {Name: "gem", Flammable: true}})
	})
}

func TestUsedWeaponsAndSpellsCanBeRenamedAndRemoved(t *testing.T) {
	type spent = map[string]int
	arms := func(s sheet.Combatant) []any {
		return []any{s.Routine, engine.HarmOf(&s).AmmoSpent, engine.HarmOf(&s).UsesSpent}
	}
	eachForm(t, func(e evening, open func() sheet.Combatant, save func(Revision) error) {
		e.do(e.followed(), "set ann ammo 7", "set ann zap 1")
		edit := e.form(open(), `{"name":"axe","damage":"d6","type":"slashing"},`, "", `"name":"bow"`, `"name":"Long Bow"`, `"name":"zap"`, `"name":"spark"`)
		edit.Origins.Weapons = []int{5}
		e.refused(save(edit), "origins")
		edit.Origins.Weapons = []int{1}
		e.must(save(edit))
		e.bothHave(arms, []string{"Long Bow", "Long Bow"}, spent{"Long Bow": 5}, spent{"spark": 2})

		edit = e.form(open(), `"name":"Long Bow"`, `"name":"sling"`, `{"name":"spark","uses":3,"targets":1}`, "")
		edit.Origins.Weapons = []int{-1}
		e.must(save(edit))
		e.bothHave(arms, nil, nil, nil)
	})
}

func TestARenamingIsUndoneWithWhatWasSpent(t *testing.T) {
	e := newEvening(t)
	e.add("mimics", archer)
	e.do(e.play(goblins), "set ann ammo 7")
	before := e.character("Ann")
	edit := e.form(before.Sheet, `"name":"bow"`, `"name":"sling"`)
	edit.Was = nil
	e.must(e.ReviseSheet(before.ID, edit))
	after := e.character("Ann")
	e.equal(after.Sheet.Current.AmmoSpent, map[string]int{"sling": 5})
	e.do(e.followed(), "undo")
	e.equal(e.character("Ann"), before)
	e.do(e.followed(), "redo")
	e.equal(e.character("Ann"), after)
}

func TestTheHarmFormSavesOnlyWhatWasChanged(t *testing.T) {
	e := newEvening(t)
	e.add("mimics", "{name: Ann, hp: 20, current: {hp_lost: 5, conditions: [prone], ability_lost: {dex: 2}}}")
	was, _ := json.Marshal(e.harm("Ann"))
	e.do(e.begin(Source{}, Present), "set ann hp 19", "clear ann prone", "set ann dex 9")
	save := func(edited string) error {
		return e.ReviseCurrent(e.character("Ann").ID, Revision{Edited: []byte(edited), Was: was})
	}
	e.clashes(save(`{"hp_lost": 6, "conditions": ["prone"], "ability_lost": {"dex": 2}}`), ChangedSince, "hp lost is now 1")
	e.must(save(`{"hp_lost": 5, "conditions": ["prone", "bleeding"], "ability_lost": {"dex": 2, "str": 3}}`))
	e.equal(e.harm("Ann"), sheet.Current{HPLost: 1, Conditions: []string{"bleeding"}, AbilityLost: map[sheet.Ability]int{sheet.DEX: 1, sheet.STR: 3}})
}

func TestAnEditLetsARestFinish(t *testing.T) {
	e := newEvening(t)
	e.add("mimics", "{name: Ann, hp: 20, rations: 3, current: {hp_lost: 9}}")
	f, opened := e.begin(Source{}, Present), e.character("Ann")
	e.do(f, "rest daily")
	e.must(e.ReviseSheet(opened.ID, e.form(opened.Sheet, `"str":10`, `"str":12`)))
	e.refused(e.SetCurrent(opened.ID, []byte("{}")), "a rest that isn't finished")
	e.do(e.followed(), "4")
	e.bothHave(func(s sheet.Combatant) []any { return []any{s.Str, s.Rations, s.Current.HPLost} }, 12, 2, 5)
}
