package encounter_test

import (
	"slices"
	"testing"

	"fray/internal/encounter"
	"fray/internal/rules"
	"fray/internal/sheet"
)

func TestBlanksFollowTheRuleSet(t *testing.T) {
	for name, want := range map[sheet.Rules]string{"mimics": "armor", "limiter": "free_slots"} {
		var needed, own []string
		for _, b := range encounter.Blanks(rules.Of(name).Usual()) {
			if b.Required {
				needed = append(needed, b.Name+" "+b.Kind)
			}
			if b.Name == "armor" || b.Name == "free_slots" {
				own = append(own, b.Name)
			}
			if b.Name == "weapons" && (!b.List || b.Kind != "record" || b.Fields[1].Kind != "dice") {
				t.Errorf("%s: weapons are %+v", name, b)
			}
		}
		if !slices.Equal(needed, []string{"name text", "hp dice"}) || !slices.Equal(own, []string{want}) {
			t.Errorf("%s requires %q, and has %q", name, needed, own)
		}
	}
}
