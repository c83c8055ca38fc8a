package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"fray/internal/campaign"
	"fray/internal/store"
	"fray/internal/web/webtest"
)

func (s sitting) clashes(route string, body object, kind campaign.ClashKind, with ...string) {
	s.Helper()
	status, answer, _ := s.gm.Try(route, body)
	var got clashProblem
	_ = json.Unmarshal(answer, &got) // anything else is unequal below
	s.equal([]any{status, got.Clash, got.Clashes}, []any{http.StatusConflict, kind, with})
}

func TestCreaturesWithTakenNames(t *testing.T) {
	s := sit(t)
	creatures := func(ifTaken string, sheets ...string) object {
		body := object{"rules": "mimics", "sheets": each(sheets, func(text string) json.RawMessage { return []byte(text) })}
		if ifTaken != "" {
			body["if_taken"] = ifTaken
		}
		return body
	}
	saved := func(want ...string) {
		s.Helper()
		s.equal(each(webtest.Call[[]store.Creature](s.gm, "GET /api/creatures", nil), func(c store.Creature) string { return fmt.Sprint(c.Sheet.Name, " ", c.Sheet.HP) }), want)
	}
	s.gm.Do("POST /api/creatures", creatures("refuse", `{"name": "Newt", "hp": 1}`))
	more := []string{`{"name": "newt", "hp": 2}`, `{"name": "Eel", "hp": 3}`, `{"name": "Eel", "hp": 4}`, `{"name": "Eel v2", "hp": 5}`}
	s.clashes("POST /api/creatures", creatures("refuse", more...), campaign.NameTaken, "newt", "Eel (listed more than once)")
	saved("Newt 1")
	s.gm.Do("POST /api/creatures", creatures("keep_both", more...))
	s.gm.Do("POST /api/creatures", creatures("", `{"name": "Newt", "hp": 6}`))
	saved("Newt 6", "newt v2 2", "Eel 3", "Eel v3 4", "Eel v2 5")
	s.equal(s.gm.Start(object{"foes": []string{"2 eel v3"}, "ready_party": true}).Title, "Against Eel v3 × 2")
}

func TestEditsSaveOnlyWhatChanged(t *testing.T) {
	s := sit(t)
	was := object{"name": "Newt", "hp": 4}
	id := webtest.Call[[]store.Creature](s.gm, "POST /api/creatures", object{"rules": "mimics", "sheets": []any{was}})[0].ID
	route := fmt.Sprint("PUT /api/creatures/", id)
	s.gm.Do(route, object{"rules": "mimics", "sheet": object{"name": "Newt", "hp": 5, "armor": 1}})
	s.clashes(route, object{"rules": "mimics", "was": was, "sheet": object{"name": "Newt", "hp": 6}}, campaign.ChangedSince, "hp is now 5")
	edited := webtest.Call[store.Creature](s.gm, route, object{"rules": "mimics", "was": was, "overwrite": true, "sheet": object{"name": "Newt", "hp": 6}}).Sheet
	s.equal([]any{edited.HP, edited.Armor}, []int{6, 1})

	f := s.gm.Start(object{"foes": []string{"2 newts"}, "ready_party": true})
	path := fmt.Sprintf("/api/fights/%d/cast/5/sheet", f.ID)
	opened := webtest.Call[Checked](s.gm, "GET "+path, nil).Sheet
	s.gm.Type("set newt2 base armor 3")
	edited = opened
	edited.Morale = 9
	s.gm.Do("PUT "+path, object{"was": opened, "sheet": edited})
	edited.Armor = 3
	s.equal(webtest.Call[Checked](s.gm, "GET "+path, nil).Sheet, edited)
	s.equal(s.gm.State().Fight.Cards[5].Label, "Newt 2")
	s.gm.Refused(fmt.Sprintf("GET /api/fights/%d/cast/6/sheet", f.ID), nil, http.StatusNotFound, "no combatant 6")
}
