package rulestest

import (
	"testing"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/rules"
)

func TestEveryGamePassesTheSuite(t *testing.T) {
	for _, g := range rules.Games() {
		t.Run(g.Name.String(), func(t *testing.T) { Run(t, g) })
	}
}

func TestAKeyThatLeavesSomethingOutIsCaught(t *testing.T) {
	e, err := encounter.Parse("blades.yaml", []byte(Skirmishes()[0]), nil)
	if err != nil {
		t.Fatal(err)
	}
	for field, forget := range map[string]func(*engine.Body){
		"HP":         func(b *engine.Body) { b.HP = 0 },
		"conditions": func(b *engine.Body) { b.Conditions = 0 },
		"scores":     func(b *engine.Body) { b.Scores = *b.Whole },
		"facing":     func(b *engine.Body) { b.Facing = engine.Nobody },
	} {
		forgetful := func(c *engine.Core, key []byte) []byte {
			c = c.Clone()
			for _, b := range c.Bodies {
				forget(b)
			}
			return c.AppendKey(key)
		}
		if _, err := compareFutures(e, forgetful, 1, 5000); err == nil {
			t.Errorf("a key without %s passed", field)
		}
	}
}
