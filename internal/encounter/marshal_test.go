package encounter

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fray/internal/sheet"
)

// samples are files that use every field between them.
func samples() []string {
	return append(must(filepath.Glob("../../examples/*.yaml")), append(must(filepath.Glob("testdata/*.yaml")), "../../examples/campaign/causeway.yaml")...)
}

// survives checks that an encounter comes back the same from a file and from storage.
func survives(t *testing.T, e *sheet.Encounter) {
	t.Helper()
	text := must(Marshal(e))
	again, err := Parse("written.yaml", text, nil)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	equal(t, whole(again), whole(e))

	stored := sheet.Encounter{}
	equal(t, json.Unmarshal(must(json.Marshal(e)), &stored), nil)
	equal(t, json.Unmarshal(must(json.Marshal(e.Book)), &stored.Book), nil)
	equal(t, string(must(Marshal(&stored))), string(text))
}

func TestRoundTrips(t *testing.T) {
	for _, path := range samples() {
		t.Run(filepath.Base(path), func(t *testing.T) {
			e := must(Load(path))
			survives(t, e)
			converted, _ := Convert(e, otherGame(e.Rules))
			survives(t, converted)
			for _, c := range append(e.Party, e.Foes...) {
				equal(t, brief(e.Rules, must(ParseCombatant(must(json.Marshal(c)), e.Rules, e.Book))), brief(e.Rules, c))
			}
		})
	}
}

func TestBestiariesRoundTrip(t *testing.T) {
	for _, rules := range []sheet.Rules{"mimics", "limiter"} {
		read, all, err := ParseCombatants("", must(MarshalCombatants(rules, Bestiary(rules))), nil)
		equal(t, err, nil)
		equal(t, read, rules)
		equal(t, string(must(json.Marshal(all))), string(must(json.Marshal(Bestiary(rules)))))
	}
}

// FuzzParse holds that whatever is read can be written, stored and converted, and that whatever isn't gets Problems.
func FuzzParse(f *testing.F) {
	for _, path := range samples() {
		f.Add(must(os.ReadFile(path)))
	}
	f.Add([]byte("party: [Brin, 2 ogres hp 9 club d6 fire]\nfoes: {from: Troll, name: 'no', items: 'a, b'}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		e, kind, err := Inspect("fuzz.yaml", data, nil, "mimics")
		if (e == nil) == (err == nil) || err != nil && strings.ContainsAny(err.Error(), "\x1b\r") {
			t.Fatalf("got %v and %q", e, err)
		}
		if e != nil && kind == EncounterFile {
			survives(t, e)
			converted, _ := Convert(e, otherGame(e.Rules))
			survives(t, converted)
		}
	})
}

// FuzzTyped holds that whatever a GM types gives a sheet that a file could, or an error.
func FuzzTyped(f *testing.F) {
	f.Add("3 cave rats hp d4 bite d4 morale 5 hidden", "foes.tactics.focus", "Brin")
	f.Add("troll torch d4 fire near ammo 2", "Brin.weapons.sword", "{damage: d4}")
	f.Add("an imp hp 3 shield d8 regenerate 2", "Goblin.powers", "{name: a, tag: b}")
	f.Fuzz(func(t *testing.T, line, path, value string) {
		e := parse(duel)
		if c, err := ParseLine(strings.Fields(line), e.Rules, nil, nil); err == nil && c.Count.N < 100 {
			e.Foes = append(e.Foes, c)
			survives(t, e)
		}
		if changed, err := SetFrom(nil, e, path, value); err == nil {
			survives(t, changed)
		}
	})
}
