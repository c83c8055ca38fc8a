package web

import (
	"slices"
	"testing"

	"fray/internal/encounter"
	"fray/internal/web/webtest"
)

func hasBlank(blanks []encounter.Blank, name string) bool {
	return slices.ContainsFunc(blanks, func(b encounter.Blank) bool { return b.Name == name })
}

func TestAPreviewWritesOptionsAndSavesNothing(t *testing.T) {
	s := sit(t)
	const route = "POST /api/rules/limiter/house/preview"
	got := webtest.Call[HousePreview](s.gm, route, object{"text": "options:\n  idle_foes: act # fairer\n", "set": object{"harm": "wounds", "turns": "sides"}})
	s.equal(got.Text, "options:\n  idle_foes: act # fairer\n  harm: wounds\n  turns: sides\n")
	s.equal(got.InForce.Mix, "Damage as turn limiter with side initiative and wound tables (fray's own mix)")
	s.equal(got.InForce.Warnings, []string{"Under `turns: sides`, `idle_foes` does nothing; `turns: until_hurt` would read it."})
	s.equal(each(got.InForce.Options[0].Parts, func(p Part) string { return p.Name }), []string{"chits", "sides", "until_hurt"})
	s.equal(webtest.Call[HouseRules](s.gm, "GET /api/rules/limiter/house", nil).Text, "")

	s.gm.Refused(route, object{"text": "", "set": object{"turns": "side"}}, 422, "did you mean `sides`?")
	s.gm.Refused(route, object{"text": "options: {ties: coin}"}, 422, "house rules:1:17")
	s.gm.Refused("POST /api/rules/chess/house/preview", object{"text": ""}, 422, "")
}

func TestARuleSetIsDescribedWithThePartsThatAreAskedFor(t *testing.T) {
	s := sit(t)
	s.gm.Do("PUT /api/rules/limiter/house", object{"text": "options: {harm: wounds}"})
	for query, want := range map[string][]bool{"": {true, false}, "?turns=chits": {true, true}, "?harm=hp&turns=sides": {false, true}} {
		set := webtest.Call[RuleSet](s.gm, "GET /api/rules/limiter"+query, nil)
		s.equal([]bool{hasBlank(set.Sheet, "armor"), hasBlank(set.Outset, "surprise")}, want)
		s.equal(hasBlank(set.Carried, "ability_lost"), true)
	}
	s.gm.Refused("GET /api/rules/limiter?harm=scars", nil, 422, "use one of hp, wounds")
}
