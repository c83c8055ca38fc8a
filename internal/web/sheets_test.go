package web

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"fray/examples"
	"fray/internal/campaign"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/web/webtest"
)

func TestCharacterForms(t *testing.T) {
	s := sit(t)
	sheets := func(written ...any) object { return object{"rules": "mimics", "sheets": written} }
	s.gm.Refused("POST /api/characters", sheets(object{"name": "Ann", "hp": 7}, object{"name": "Bo"}), http.StatusUnprocessableEntity, "sheet 2: Bo")
	s.gm.Refused("POST /api/characters", object{"rules": "chess", "sheets": []string{"x"}}, http.StatusUnprocessableEntity, "body.rules: expected value to be one of")
	added := webtest.Call[[]store.Character](s.gm, "POST /api/characters", sheets(object{"name": "Ann", "hp": "7"}, "2 porters hp 3"))
	s.equal(each(added, func(c store.Character) string { return c.Sheet.Name }), []string{"Ann", "Porter 1", "Porter 2"})
	s.gm.Refused("POST /api/characters", sheets("ann hp 1"), http.StatusConflict, "already")

	ann := fmt.Sprint("/api/characters/", added[0].ID)
	s.gm.Do("PUT "+ann+"/current", object{"current": object{"hp_lost": 3}})
	s.gm.Do("PUT "+ann+"/present", object{"present": false})
	edited := webtest.Call[store.Character](s.gm, "PUT "+ann+"/sheet", object{"sheet": object{"name": "Anna", "hp": 9, "current": object{"hp_lost": 8}}})
	s.equal([]any{edited.Sheet.Name, edited.Sheet.HP, edited.Sheet.Current, edited.Present}, []any{"Anna", 9, sheet.Current{HPLost: 3}, false})
	s.gm.Refused("PUT "+ann+"/sheet", object{"sheet": object{"name": "porter 1", "hp": 2}}, http.StatusConflict, "already")
	s.gm.Do("DELETE "+ann, nil)
	s.gm.Refused("PUT "+ann+"/present", object{"present": true}, http.StatusNotFound, "no character")
}

// TestSheetsSurviveAForm sends back each sheet that the API gives out.
func TestSheetsSurviveAForm(t *testing.T) {
	s := sit(t)
	for _, rules := range rules.Names() {
		starters := webtest.Call[Bestiary](s.gm, "GET /api/rules/"+rules+"/bestiary", nil)
		sheets := slices.Concat(starters.Creatures, starters.Characters)
		sheets = append(sheets, webtest.Call[Checked](s.gm, "POST /api/check", object{"rules": rules, "sheet": "titan hp 90 str 7"}).Sheet)
		saved := webtest.Call[[]store.Creature](s.gm, "POST /api/creatures", object{"rules": rules, "sheets": sheets})
		s.equal(each(saved, func(c store.Creature) sheet.Combatant { return c.Sheet }), sheets)
	}
}

func TestImportPreviewThenSave(t *testing.T) {
	s := sit(t)
	preview := webtest.Call[Preview](s.gm, "POST /api/import", object{"rules": "mimics", "text": "Mudlark\n4 HP, 1 Armor, 12 STR, 12 DEX, 9 WIL, spear (d6)"})
	s.equal(string(s.gm.Do("GET /api/creatures", nil)), "[]\n")
	found := preview.Found[0].Sheet
	found.Armor = 2
	s.gm.Do("POST /api/creatures", object{"rules": "mimics", "sheets": []any{found}})

	party := webtest.Call[Preview](s.gm, "POST /api/import", object{"rules": "mimics", "name": "party.csv", "data": []byte("Name;Hit Points\nAnn;7\n")})
	s.gm.Do("POST /api/characters", object{"rules": "mimics", "sheets": []any{party.Found[0].Sheet}})
	f := s.gm.Start(object{"foes": []string{"2 mudlarks"}})
	s.equal([]any{f.Title, f.Cards[0].Label, f.Cards[2].Label, f.Cards[2].Tally.Of}, []any{"Against Mudlark × 2", "Ann", "Mudlark 2", 2})
}

func TestEveryExampleStarts(t *testing.T) {
	s := sit(t)
	listed := webtest.Call[[]Example](s.gm, "GET /api/examples", nil)
	s.equal(len(listed), len(examples.All()))
	for i, example := range listed {
		f := s.gm.Start(object{"example": example.Name})
		s.equal([]any{f.Title, f.Over, f.Guests && i == 0}, []any{example.Title, false, false})
		s.equal(len(webtest.Call[FightSetup](s.gm, fmt.Sprintf("GET /api/fights/%d/setup", f.ID), nil).Cast), len(f.Cards))
	}
	s.equal(len(s.gm.State().GM.Characters), len(listed[0].Party))
}

func TestCampaignMovesToAnotherTable(t *testing.T) {
	from, to := sit(t), sit(t)
	from.gm.Do("PUT /api/rules/limiter/house", HouseRules{"options: {stunt_dc: 15}"})
	from.endless()
	file := from.gm.Do("GET /api/campaign", nil)
	stream := to.screen.Watch("/api/events")
	to.next(stream)
	to.equal(webtest.Call[campaign.Imported](to.gm, "PUT /api/campaign", file), campaign.Imported{Characters: 4, Fights: 1})
	_, heard := to.next(stream)
	to.equal(heard, from.screen.State())
	to.equal(to.gm.Do("GET /api/rules", nil), from.gm.Do("GET /api/rules", nil))
	to.gm.Refused("PUT /api/campaign", file, http.StatusConflict, "not empty")
	to.gm.Do("PUT /api/campaign?replace=true", file)
}
