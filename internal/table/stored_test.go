package table

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestWhatIsStoredIsReadStrictly(t *testing.T) {
	s := sit(t, "party: [{name: Brin, hp: 9}]\nfoes: [{name: Ogre, hp: 9}]\nrules: mimics")
	s.do("brin", "attack ogre")
	for _, c := range [][3]string{
		{`"players_prompt"`, `"their_prompt"`, `unknown field "their_prompt"`},
		{`"max_hp"`, `"most_hp"`, `unknown field "most_hp"`},
		{`"actions"`, `"deeds"`, `unknown field "deeds"`},
		{`"name":"Ogre"`, `"called":"Ogre"`, `unknown field "called"`},
		{`"status":"in"`, `"status":"about"`, `"about" is no`},
		{`"status":"in"`, `"status":0`, "status"},
		{`"topic":"attack"`, `"topic":"assault"`, `"assault" is no`},
		{`"kind":"dice"`, `"kind":"bones"`, `"bones" is no`},
		{`"format":2`, `"format":3`, "newer version"},
	} {
		spoil := func(data json.RawMessage) json.RawMessage {
			return json.RawMessage(strings.ReplaceAll(string(data), c[0], c[1]))
		}
		shelf := &Memory{Frames: slices.Clone(s.shelf.Frames), Setups: maps.Clone(s.shelf.Setups)}
		for n, frame := range shelf.Frames {
			shelf.Frames[n] = spoil(frame)
		}
		for key, setup := range shelf.Setups {
			shelf.Setups[key] = spoil(setup)
		}
		if _, err := Open(spoil(s.shelf.Head), s.shelf.Log, shelf); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s for %s: got %v, want %q", c[1], c[0], err, c[2])
		}
	}
}
