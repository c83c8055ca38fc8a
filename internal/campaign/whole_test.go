package campaign

import (
	"database/sql"
	"fmt"
	"testing"

	"fray/internal/sheet"
)

// refuseFrames has the file take only so many more frames, as a disk does that has room for a sheet but not for a step.
func (e evening) refuseFrames(after int) (mend func()) {
	db, err := sql.Open("sqlite", e.Path())
	e.must(err)
	e.Cleanup(func() { _ = db.Close() })
	var last int
	e.must(db.QueryRow(`SELECT coalesce(max(n), -1) FROM frames`).Scan(&last))
	_, err = db.Exec(fmt.Sprintf(`CREATE TRIGGER full BEFORE INSERT ON frames WHEN %d = 0 OR new.n > %d BEGIN SELECT raise(ABORT, 'no room'); END`, after, last+after))
	e.must(err)
	return func() { _, err := db.Exec(`DROP TRIGGER full`); e.must(err) }
}

func TestAChangeToThePartyAppliesWhollyOrNotAtAll(t *testing.T) {
	addTwo := func(e evening) error {
		_, err := e.AddCharacters("mimics", []sheet.Combatant{e.read("mimics", "2 porters hp 3")})
		return err
	}
	edit := func(e evening) error {
		return e.SetSheet(e.character("Osk").ID, e.read("mimics", "{name: Osk, hp: 30}"))
	}
	tick := func(e evening) error { return e.SetPresent(e.character("Maud").ID, true) }
	for name, test := range map[string]struct {
		inFight bool
		room    int
		change  func(evening) error
	}{
		"adding in a fight": {true, 0, addTwo}, "adding with room for one": {true, 1, addTwo}, "editing in a fight": {true, 0, edit}, "ticking in a fight": {true, 0, tick},
		"adding": {false, 0, addTwo}, "editing": {false, 0, edit}, "ticking": {false, 0, tick},
		"harm":        {false, 0, func(e evening) error { return e.SetCurrent(e.character("Osk").ID, []byte(`{"hp_lost": 2}`)) }},
		"deleting":    {false, 0, func(e evening) error { return e.DeleteCharacter(e.character("Osk").ID) }},
		"house rules": {false, 0, func(e evening) error { return e.SetHouse("mimics", fen) }},
	} {
		t.Run(name, func(t *testing.T) {
			e := newEvening(t)
			e.add("mimics", "{name: Maud, hp: 18}")
			e.must(e.SetPresent(e.character("Maud").ID, false))
			if f := e.play(bridge); !test.inFight {
				e.do(f, "end fight")
			}
			whole := func(e evening) string {
				view, err := e.view(e.followed()).JSON()
				e.must(err)
				return e.export() + string(view)
			}
			before, mend := whole(e), e.refuseFrames(test.room)
			e.refused(test.change(e), "no room")
			e.equal([]bool{whole(e) == before, whole(e.another()) == before}, []bool{true, true})
			mend()
			e.must(test.change(e))
			e.equal([]bool{whole(e) == before, whole(e.another()) == whole(e)}, []bool{false, true})
		})
	}
}

func TestTheReadyPartyComesWithItsFightOrNotAtAll(t *testing.T) {
	e := newEvening(t)
	start := func(rules sheet.Rules, foes string) error {
		fight, _, err := e.Compose(Source{Rules: &rules, Foes: []string{foes}})
		e.must(err)
		_, _, err = e.Start(fight, Start{Party: Present, ReadyParty: true, Follow: true})
		return err
	}
	e.refused(start("mimics", fmt.Sprint(sheet.MaxCombatants, " goblins")), "at most")
	mend := e.refuseFrames(0)
	e.refused(start("mimics", "2 goblins"), "no room")
	e.equal(len(e.Roster().Characters), 0)
	mend()
	for range 2 {
		e.must(start("limiter", "2 goblins"))
		e.equal([]int{len(e.Roster().Characters), len(e.party(e.followed()))}, []int{4, 4})
	}
	for _, c := range e.Roster().Characters {
		e.equal([]any{c.Rules, c.Present}, []any{"limiter", true})
	}
}
