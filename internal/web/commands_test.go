package web

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"

	"fray/internal/campaign"
	"fray/internal/web/webtest"
)

func commanding(f *campaign.FightView, command object) (route string, body object) {
	return fmt.Sprintf("POST /api/fights/%d/lines", f.ID), object{"command": command, "prompt": f.Prompt.ID}
}

func (s sitting) command(command object) *campaign.FightView {
	s.Helper()
	route, body := commanding(s.gm.State().Fight, command)
	return webtest.Call[campaign.Answered](s.gm, route, body).Fight
}

func labelsIn(f *campaign.FightView) (labels []string) {
	for _, card := range f.Cards {
		labels = append(labels, card.Label)
	}
	return labels
}

func TestACommandAsFields(t *testing.T) {
	s := sit(t)
	s.gm.Start(object{"encounter": "{rules: mimics, party: [{name: Brin, hp: 10}], foes: [{name: Hild, hp: 9}]}"})
	f := s.command(object{"name": "tag", "who": []int{0}, "tag": object{"name": "Hild's blessing", "saves": "+1", "ends": "rounds", "for": 3}})
	s.equal([]any{f.Cards[0].Marks[0].Name, f.Cards[0].Marks[0].Text, f.Cards[1].Marks}, []any{"Hild's blessing", "+1 on saves, for 3 rounds.", nil})

	f = s.command(object{"name": "add", "sheets": []any{object{"name": "Imp", "hp": 4}, "2 rats hp 2"}})
	s.equal(labelsIn(f), []string{"Brin", "Hild", "Imp", "Rat 1", "Rat 2"})
	s.equal(f.Cards[2].Scores[0].Now, 10) // a sheet has the file's defaults

	f = s.command(object{"name": "ask", "sides": []string{"foes"}})
	s.equal(f.GM.FoesDice, true)

	route, body := commanding(f, object{"name": "undo"})
	s.join("Brin").Refused(route, body, http.StatusForbidden, "not yours")
	body["line"] = ""
	s.gm.Refused(route, body, http.StatusUnprocessableEntity, "not both")
	s.gm.Refused(route, object{"prompt": f.Prompt.ID}, http.StatusUnprocessableEntity, "give a `line` or a `command`")
	for words, command := range map[string]object{
		"whom":            {"name": "kill", "whom": []int{1}},
		"who":             {"name": "kill", "who": []int{1 << 16}},
		"ability":         {"name": "save", "who": []int{1}, "ability": "luck"},
		"2d":              {"name": "hurt", "who": []int{1}, "dice": "2d"},
		"not a modifier":  {"name": "tag", "who": []int{1}, "tag": object{"name": "x"}, "modifier": "lots"},
		"`hp` is missing": {"name": "add", "sheets": []any{object{"name": "Imp"}}},
	} {
		route, body := commanding(f, command)
		s.gm.Refused(route, body, http.StatusUnprocessableEntity, words)
	}
	s.equal(s.gm.State().Fight.Prompt.ID, f.Prompt.ID)
}

func TestFoesInEnglish(t *testing.T) {
	s := sit(t)
	s.gm.Do("POST /api/characters", object{"rules": "mimics", "sheets": []string{"Brin hp 10"}})
	f := s.gm.Start(object{"foes": []string{"two goblins and an ogre hp 30", "Unit 7 hp 5"}})
	s.equal(labelsIn(f), []string{"Brin", "Goblin 1", "Goblin 2", "Ogre", "Unit 7"})
	s.equal(f.Cards[3].HP.Of, 30)
	s.equal(labelsIn(s.gm.Type("add goblin x2 & the ogre."))[5:], []string{"Goblin 3", "Goblin 4", "Ogre 2"})

	read := func(query string) Understood {
		return webtest.Call[Understood](s.gm, "GET /api/foes?text="+url.QueryEscape("unit 7 x2")+query, nil)
	}
	known := read(fmt.Sprint("&fight=", f.ID)).Sheets[0]
	s.equal([]any{known.Name, known.Count, known.HP}, []any{"Unit 7", 2, 5})
	s.equal(read("&rules=limiter").Problem[:30], "no creature is called `unit 7`")
}
