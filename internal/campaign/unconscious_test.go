package campaign

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/table"
)

// status returns why someone is out of a fight, or "".
func (e evening) status(f *Fight, label string) string {
	e.Helper()
	var id engine.ID
	e.must(f.Look(func(t *table.Table) { id = t.Setup().Find(label) }))
	return e.view(f).Cards[id].Status
}

func TestTheUnconsciousStaySoUntilBroughtRound(t *testing.T) {
	for _, rules := range rules.Names() {
		for _, cure := range []string{"rest long", "rally maud"} {
			t.Run(rules+"/"+cure, func(t *testing.T) {
				e, fight := newEvening(t), "rules: "+rules+"\n"+goblins
				e.add("mimics", "{name: Maud, hp: 20}", "{name: Osk, hp: 12}")
				e.do(e.play(fight), "knockout maud", "end fight")
				f := e.play(fight)
				e.equal([]any{e.status(f, "Maud"), e.status(f, "Osk"), e.harm("Maud")}, []any{"unconscious", "", sheet.Current{Unconscious: true}})
				e.do(f, "end fight", cure)
				e.equal([]any{e.status(e.play(fight), "Maud"), e.harm("Maud")}, []any{"", sheet.Current{}})
			})
		}
	}
}

func TestNoHPUnderOneGameIsNoKnockOutUnderTheOther(t *testing.T) {
	e := newEvening(t)
	e.add("mimics", "{name: Maud, hp: 20, current: {hp_lost: 22}}", "{name: Osk, hp: 12}")
	e.equal(e.status(e.play("rules: limiter\n"+goblins), "Maud"), "unconscious")
	e.equal(e.status(e.play(goblins), "Maud"), "")
}

func TestARenamingAtTheTableKeepsWhatWasSpent(t *testing.T) {
	for _, rules := range rules.Names() {
		e := newEvening(t)
		f := e.play("rules: " + rules + "\nparty: [{name: Ann, hp: 9, weapons: [{name: bow, damage: d6, type: piercing, ammo: 12}], powers: [{name: zap, uses: 3}]}]\n" + goblins)
		e.do(f, "set ann ammo 7", "set ann zap 1", "set ann weapons.bow.name Long Bow", "set ann powers.zap.name spark")
		e.equal(e.harm("Ann"), sheet.Current{AmmoSpent: map[string]int{"Long Bow": 5}, UsesSpent: map[string]int{"spark": 2}})
	}
}
