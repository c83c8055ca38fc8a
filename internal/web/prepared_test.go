package web

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"fray/internal/campaign"
	"fray/internal/web/webtest"
)

func (s sitting) prepare(group, text string) campaign.Prepared {
	s.Helper()
	return webtest.Call[campaign.Prepared](s.gm, "POST /api/encounters", object{"text": text, "group": group})
}

func (s sitting) ended(job Job) Job {
	for job.Status == waiting || job.Status == running {
		time.Sleep(5 * time.Millisecond)
		job = webtest.Call[Job](s.gm, "GET /api/lab/"+job.ID, nil)
	}
	return job
}

func TestAPreparedEncounterStartsWithTheHarmOfThatMoment(t *testing.T) {
	s := sit(t)
	s.equal(string(s.gm.Do("GET /api/encounters", nil)), "[]\n")
	room := webtest.Call[campaign.Prepared](s.gm, "POST /api/encounters", object{"text": "notes: A secret door.\nfoes: [2 goblins, Lurker hp 9 claw d6 hidden]"})
	start := object{"prepared": room.ID}
	s.gm.Refused("POST /api/fights", start, http.StatusUnprocessableEntity, "nobody is present")
	s.gm.Refused("POST /api/fights", object{"prepared": 0}, http.StatusNotFound, "no prepared encounter 0")
	s.gm.Refused("POST /api/fights", object{"prepared": room.ID, "example": "toll-bridge"}, http.StatusUnprocessableEntity, "only one")
	s.gm.Refused("POST /api/encounters", object{"text": "foes: [gobiln]"}, http.StatusUnprocessableEntity, "did you mean `Goblin`")
	s.gm.Refused("POST /api/encounters", object{"text": "foes: [beasts.yaml]"}, http.StatusUnprocessableEntity, "no other file can be read")

	s.gm.Do("POST /api/characters", object{"rules": "mimics", "sheets": []string{"Hild hp 12 axe d8"}})
	hild := s.join("Hild")
	s.gm.Start(object{})
	s.gm.Type("set hild hp 5")
	f := s.gm.Start(start)
	s.equal([]any{f.Cards[0].Label, f.Cards[0].HP.Now, len(f.Cards), f.GM.Hidden}, []any{"Hild", 5, 3, []string{"Lurker"}})
	listed := webtest.Call[[]campaign.Prepared](s.gm, "GET /api/encounters", nil)
	s.equal([]any{len(listed), listed[0].Title, listed[0].Started > 0}, []any{1, "Against Goblin × 2 and Lurker", true})

	path := fmt.Sprintf("/api/fights/%d/hidden/1/sheet", f.ID)
	was := webtest.Call[Checked](s.gm, "GET "+path, nil).Sheet
	s.gm.Do("POST /api/fights/"+fmt.Sprint(f.ID)+"/lines", object{"prompt": f.Prompt.ID, "command": object{"name": "set", "group": 1, "field": "count", "value": "3"}})
	edited := was
	edited.Armor = 2
	s.gm.Do("PUT "+path, object{"sheet": edited, "was": was})
	now := webtest.Call[Checked](s.gm, "GET "+path, nil).Sheet
	s.equal([]int{now.Count.N, now.Armor}, []int{3, 2})

	for _, player := range []webtest.Client{hild, s.screen} {
		for _, route := range []string{"GET /api/state", fmt.Sprintf("GET /api/fights/%d/log", f.ID), fmt.Sprintf("GET /api/fights/%d/markdown", f.ID)} {
			if seen := string(player.Do(route, nil)); strings.Contains(seen, "Lurker") || strings.Contains(seen, "secret door") {
				t.Errorf("%s gives a player %s", route, seen)
			}
		}
	}
}

func TestAGroupAsADay(t *testing.T) {
	s := sit(t)
	s.gm.Do("POST /api/characters", object{"rules": "mimics", "sheets": []string{"Hild hp 30 axe d8", "Osk hp 9 axe d8"}})
	s.gm.Do("PUT /api/characters/2/present", object{"present": false})
	gate := s.prepare("Barrow", "title: Gate\nfoes: [goblin]")
	s.gm.Refused("POST /api/encounters/day", object{"group": "Barrow"}, http.StatusUnprocessableEntity, "this group has 1")
	s.gm.Refused("POST /api/encounters/day", object{"group": "Borrow"}, http.StatusNotFound, "no group")
	s.prepare("Barrow", "title: Crypt\nrules: limiter\nparty: [Hild, Guide hp 3]\nfoes: [{from: Wolf, tactics: {focus: Osk}}]")
	s.prepare("Barrow", "title: Tomb\nfoes: [{from: Wolf, tactics: {focus: Osk}}]")

	day := s.ended(webtest.Call[Job](s.gm, "POST /api/encounters/day", object{"group": "barrow", "days": 50, "rests": []string{"none"}}))
	s.equal([]any{day.Status, day.Error, strings.Contains(strings.Join(day.Notes, "\n"), "Crypt: A day keeps its first party, and so leaves out Guide.")}, []any{done, "", true})
	page := string(s.gm.Do("GET /api/lab/"+day.ID+"/report", nil))
	s.equal([]bool{strings.Contains(page, "3. Tomb"), strings.Contains(page, "Hild"), strings.Contains(page, "Osk")}, []bool{true, true, false})

	s.gm.Refused("POST /api/lab", object{"kind": "compare", "prepared": gate.ID, "house": ""}, http.StatusUnprocessableEntity, "no `prepared`")
	one := s.ended(webtest.Call[Job](s.gm, "POST /api/lab", object{"kind": "sim", "prepared": gate.ID, "fights": 50}))
	s.equal([]any{one.Status, one.Title}, []any{done, "Gate"})
}
