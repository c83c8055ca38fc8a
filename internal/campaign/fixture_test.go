package campaign

import (
	"encoding/json"
	"strings"
	"testing"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/table"
)

const (
	brin    = `{name: Brin, hp: 20, str: 13, armor: 3, rations: 2, items: [rope], weapons: [{name: bow, damage: d6, type: piercing, range: far, ammo: 12}]}`
	goblins = "foes: [{name: Goblin, count: 2, hp: 5}]\n"
	bridge  = "title: Bridge\nparty: [" + brin + ", {name: Osk, hp: 12}]\n" + goblins
)

var theGM = Caller{Role: GM}

// evening is a campaign under test.
type evening struct {
	*testing.T
	*Campaign
	dir string
}

func newEvening(t *testing.T) evening { return eveningIn(t, t.TempDir()) }

func eveningIn(t *testing.T, dir string) evening {
	t.Helper()
	c, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Close() })
	return evening{t, c, dir}
}

// another opens the same file, as a second process or a restart would.
func (e evening) another() evening { return eveningIn(e.T, e.dir) }

func (e evening) must(err error) {
	e.Helper()
	if err != nil {
		e.Fatal(err)
	}
}

func (e evening) refused(err error, words string) {
	e.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		e.Fatalf("got %v, want a refusal with %q", err, words)
	}
}

func (e evening) equal(got, want any) {
	e.Helper()
	g, _ := json.Marshal(got)
	w, _ := json.Marshal(want)
	if string(g) != string(w) {
		e.Fatalf("got  %s\nwant %s", g, w)
	}
}

func (e evening) begin(from Source, party Party) *Fight {
	e.Helper()
	encounter, _, err := e.Compose(from)
	e.must(err)
	f, _, err := e.Start(encounter, Start{Party: party, Seed: 1, Follow: true})
	e.must(err)
	return f
}

func (e evening) play(text string) *Fight {
	e.Helper()
	return e.begin(Source{Encounter: text}, Listed)
}

func (e evening) fight(id int64) *Fight {
	e.Helper()
	f, err := e.Fight(id)
	e.must(err)
	return f
}

func (e evening) followed() *Fight { e.Helper(); return e.fight(e.Roster().Followed) }

func (e evening) do(f *Fight, lines ...string) {
	e.Helper()
	for _, line := range lines {
		if _, err := f.Do(table.Input{Line: line, From: table.GM}); err != nil {
			e.Fatalf("%s: %v", line, err)
		}
	}
}

func (e evening) view(f *Fight) *FightView {
	e.Helper()
	v, err := f.View(theGM)
	e.must(err)
	return v
}

func (e evening) party(f *Fight) (labels []string) {
	e.Helper()
	for _, card := range e.view(f).Cards {
		if card.Side == sheet.Party {
			labels = append(labels, card.Label)
		}
	}
	return labels
}

func (e evening) read(rules sheet.Rules, text string) sheet.Combatant {
	e.Helper()
	s, err := e.ReadSheet(rules, []byte(text))
	e.must(err)
	return s
}

func (e evening) add(rules sheet.Rules, texts ...string) {
	e.Helper()
	for _, text := range texts {
		_, err := e.AddCharacters(rules, []sheet.Combatant{e.read(rules, text)})
		e.must(err)
	}
}

func (e evening) character(name string) *store.Character {
	e.Helper()
	c := named(e.Roster(), name)
	if c == nil {
		e.Fatalf("the campaign has no %s", name)
	}
	return c
}

func (e evening) harm(name string) *sheet.Current {
	e.Helper()
	return engine.HarmOf(&e.character(name).Sheet)
}

// SetHouse, SetCurrent and SaveCreatures replace what is there, as the API does by default.

func (e evening) SetHouse(rules sheet.Rules, text string) error {
	return e.ReviseHouse(rules, HouseEdit{Text: text})
}

func (e evening) SetCurrent(id int64, current []byte) error {
	return e.ReviseCurrent(id, Revision{Edited: current})
}

func (e evening) SaveCreatures(rules sheet.Rules, sheets []sheet.Combatant) ([]*store.Creature, error) {
	return e.AddCreatures(rules, sheets, Replace)
}
