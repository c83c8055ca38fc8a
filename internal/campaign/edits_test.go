package campaign

import (
	"strings"
	"testing"

	"fray/internal/sheet"
	"fray/internal/table"
)

func TestAnEditIsUndoneAndRedoneWhole(t *testing.T) {
	for _, rules := range []string{"mimics", "limiter"} {
		t.Run(rules, func(t *testing.T) {
			e := newEvening(t)
			e.add("mimics", "{name: Maud, hp: 20, str: 14, rations: 2}")
			e.do(e.play("rules: "+rules+"\n"+goblins), "set maud hp 15")
			stored := func() sheet.Combatant { return e.Roster().Characters[0].Sheet }
			sheets := []sheet.Combatant{stored()}
			for _, text := range []string{"{name: Maud, hp: 26, str: 16, armor: 2, rations: 5}", "{name: Maude, hp: 30, str: 17, armor: 3}"} {
				e.must(e.SetSheet(e.character("Maud").ID, e.read("mimics", text)))
				sheets = append(sheets, stored())
			}
			file := e.export()
			_, err := e.Import(strings.NewReader(strings.Replace(file, `"str": 16`, `"str": -16`, 1)), true)
			e.refused(err, "damaged edit of Maude")
			_, err = e.Import(strings.NewReader(file), true)
			e.must(err)
			f := e.followed()
			for _, step := range []struct {
				line  string
				sheet int
			}{{"undo", 1}, {"undo", 0}, {"redo", 1}, {"redo", 2}, {"undo", 1}, {"undo", 0}, {"note on we go", 0}, {"undo", 0}, {"redo", 0}} {
				e.do(f, step.line)
				e.equal(stored(), sheets[step.sheet])
			}
		})
	}
}

func TestAnArrivalIsUndoneAndRedoneWhole(t *testing.T) {
	e := newEvening(t)
	e.add("mimics", "{name: Maud, hp: 18}")
	maud := e.character("Maud").ID
	e.must(e.SetPresent(maud, false))
	f := e.play(bridge)
	check := func(present bool, party ...string) {
		t.Helper()
		e.equal([]any{e.character("Maud").Present, e.party(f)}, []any{present, party})
	}
	e.must(e.SetPresent(maud, true))
	reply, err := f.Do(table.Input{Line: "undo", From: table.GM})
	e.must(err)
	e.equal(reply.Notes, []string{"Maud is absent now. Tick them present to bring them in again."})
	check(false, "Brin", "Osk")
	e.do(f, "redo")
	check(true, "Brin", "Osk", "Maud")
	e.do(f, "undo")
	e.must(e.SetPresent(maud, true))
	e.must(e.SetPresent(maud, true))
	check(true, "Brin", "Osk", "Maud")
}
