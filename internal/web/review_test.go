package web

import (
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/sim"
	"fray/internal/web/webtest"
)

const previewRoute = "POST /api/rules/mimics/house/preview"

func (s sitting) remarks(route string, draft object) []string {
	return each(webtest.Call[Review](s.gm, route, draft).Remarks, func(r encounter.Remark) string { return r.Path + " " + string(r.Kind) })
}

func TestASheetIsReadBackPartByPart(t *testing.T) {
	s := sit(t)
	review := func(triggers ...object) []string {
		return s.remarks("POST /api/review", object{"rules": "limiter", "sheet": object{"name": "Odo", "hp": 5, "triggers": triggers}})
	}
	fine := object{"name": "fury", "when": "damaging", "modify": "+d4"}
	s.equal(review(fine, object{"name": "odd", "when": "damaging", "modify": "2x6"}), []string{"triggers.1.modify problem", "triggers.0 sentence"})
	s.equal(review(fine, object{"name": "duck", "when": "dodge", "effects": []object{{"do": "heal", "dice": 1}}}),
		[]string{"triggers.0 sentence", "triggers.1 sentence", "triggers.1 warning"})
	s.equal(len(webtest.Call[[]object](s.gm, "GET /api/characters", nil)), 0)
}

func TestAHouseEntryIsReadBackAmongTheOthers(t *testing.T) {
	s := sit(t)
	entry := object{"name": "swell", "when": "round_start", "effects": []object{{"do": "give", "condition": "seasick"}}}
	for text, want := range map[string]string{"": "effects.0.condition problem", "conditions: [{key: seasick, attack: -1}]": " sentence"} {
		s.equal(s.remarks("POST /api/rules/mimics/house/review", object{"text": text, "list": "triggers", "entry": entry}), []string{want})
	}
}

func TestAnEntryIsWrittenIntoHouseRulesAsPeopleTypeThem(t *testing.T) {
	s := sit(t)
	const written = "  - {name: grim, when: damaging, modify: +1}"
	add := object{"list": "triggers", "entry": object{"name": "grim", "when": "damaging", "modify": "+1"}}
	for _, c := range []struct {
		text string
		edit object
		want string
	}{
		{"", add, "triggers:\n" + written + "\n"},
		{"# Ours", add, "# Ours\ntriggers:\n" + written + "\n"},
		{"triggers:\n  - rage # hers\n", add, "triggers:\n  - rage # hers\n" + written + "\n"},
		{"triggers:\r\n  - rage\r\n", add, "triggers:\r\n  - rage\r\n" + written + "\r\n"},
		{"# Ours\ntriggers:\n  - rage\n  - lucky # his\n", object{"list": "triggers", "replaces": "Rage"}, "# Ours\ntriggers:\n  - lucky # his\n"},
		{"# Ours\ntriggers:\n  - rage\n", object{"list": "triggers", "replaces": "rage"}, "# Ours\n"},
	} {
		got := webtest.Call[object](s.gm, previewRoute, object{"text": c.text, "edit": c.edit})["text"]
		s.equal(got, c.want)
		s.gm.Do("PUT /api/rules/mimics/house", object{"text": got})
	}
	for _, text := range []string{"triggers: rage, lucky", "Triggers: [rage, lucky]", `{"triggers": ["rage", "lucky"]}`, "\ufefftriggers:\n- rage\n- lucky"} {
		got := webtest.Call[HousePreview](s.gm, previewRoute, object{"text": text, "edit": add})
		s.equal(len(got.Book.Triggers), 3)
	}
	s.gm.Refused(previewRoute, object{"text": "", "edit": object{"list": "triggers", "replaces": "rage"}}, 422, "no longer among")
	s.gm.Refused(previewRoute, object{"text": "conditions: [{key: wet}]\ntriggers: [{name: slip, when: miss, effects: [{do: give, condition: wet}]}]",
		"edit": object{"list": "conditions", "replaces": "wet"}}, 422, "wet")
}

func TestWhatAFormIsGivenCanBePutBackUnchanged(t *testing.T) {
	s := sit(t)
	for _, rules := range []string{"mimics", "limiter"} {
		route := strings.Replace(previewRoute, "mimics", rules, 1)
		type lists map[string][]object
		given := webtest.Call[struct {
			Book    lists
			InForce struct{ Ready []struct{ Trigger object } } `json:"in_force"`
		}](s.gm, route, object{"text": ""})
		for _, ready := range given.InForce.Ready {
			given.Book["triggers"] = append(given.Book["triggers"], ready.Trigger)
		}
		s.equal(len(given.Book["triggers"]) > 15, true)
		for list, entries := range given.Book {
			for _, entry := range entries {
				s.gm.Do(route, object{"text": "", "edit": object{"list": list, "entry": entry}})
			}
		}
	}
}

func TestAComparisonPlaysTheSavedRulesAndTheDraft(t *testing.T) {
	s := sit(t)
	const saved, draft = "triggers: [{name: grim, side: foes, when: damaging, modify: +2}]", "triggers: [{name: soft, side: foes, when: damaging, modify: -2}]"
	s.gm.Do("PUT /api/rules/mimics/house", object{"text": saved})
	job := s.finish(object{"kind": "compare", "example": "toll-bridge", "house": draft, "fights": 500})
	s.equal(job.Error, "")
	s.equal(webtest.Call[HouseRules](s.gm, "GET /api/rules/mimics/house", nil).Text, saved)

	for house, got := range map[string]Estimate{saved: job.Comparison.Death.Before, draft: job.Comparison.Death.After} {
		s.gm.Do("PUT /api/rules/mimics/house", object{"text": house})
		alone := s.finish(object{"kind": "sim", "example": "toll-bridge", "fights": 1})
		e, err := encounter.Parse("encounter.yaml", s.gm.Do("GET /api/lab/"+alone.ID+"/encounter", nil), nil)
		s.equal(err, nil)
		want, err := sim.Run(t.Context(), e, sim.Settings{Fights: 500, Seed: 1})
		s.equal([]any{err, got.Value}, []any{nil, want.AnyDead.P})
	}
	s.equal(job.Comparison.Death.Change.High < 0, true)
	s.gm.Refused("POST /api/lab", object{"kind": "compare", "example": "toll-bridge"}, 422, "takes `house`")
}

func TestHouseRulesOfOnlyCommentsAreNoneEverywhere(t *testing.T) {
	s := sit(t)
	s.gm.Do("PUT /api/rules/mimics/house", object{"text": "# Ours\n"})
	s.equal(labelsIn(s.gm.Start(object{"encounter": "party: [Brin hp 9]\nfoes: [goblin]"})), []string{"Brin", "Goblin"})
	job := s.finish(object{"kind": "compare", "example": "toll-bridge", "house": "# None yet\n", "fights": 100})
	s.equal(job.Error, "")
	s.equal(job.Comparison.Death.After, job.Comparison.Death.Before)
}
