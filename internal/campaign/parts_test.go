package campaign

import (
	"strings"
	"testing"

	"fray/internal/sheet"
)

func TestARequestChoosesThePartsOverTheHouseRules(t *testing.T) {
	e := newEvening(t)
	e.add("limiter", "{name: Maud, hp: 20}")
	e.must(e.SetHouse("limiter", "options: {harm: wounds, turns: chits}"))
	f := e.begin(Source{Foes: []string{"wolf"}, Options: sheet.Settings{"turns": {Word: "sides"}}}, Listed)
	const label = "Damage as turn limiter with side initiative and wound tables (fray's own mix)"
	e.equal(e.view(e.another().fight(f.Listing().ID)).Mix, label)
	text, err := f.Markdown(theGM, true)
	e.must(err)
	e.equal(strings.Contains(text, label), true)

	for key, want := range map[string]string{"turns": "did you mean `sides`?", "title": "unknown option `title`", "rules": "unknown option `rules`"} {
		_, _, err = e.Compose(Source{Options: sheet.Settings{key: {Word: "side"}}})
		e.refused(err, want)
	}
}

func TestAFightWithoutWoundsLeavesACharactersWoundsAlone(t *testing.T) {
	for _, home := range []sheet.Rules{"mimics", "limiter"} {
		e := newEvening(t)
		e.add(home, "{name: Maud, hp: 20, armor: 2, current: {max_hp_lost: 2, ability_lost: {str: 3}, lost: eye, conditions: cut-tendon}}")
		want := *e.harm("Maud")
		e.do(e.play("rules: limiter\n"+goblins), "set maud hp -=4", "end fight")
		want.HPLost = 4
		e.equal([]any{e.harm("Maud"), e.character("Maud").Sheet.HP, e.character("Maud").Sheet.Armor, e.Roster().House["limiter"]}, []any{want, 20, 2, ""})
	}
}
