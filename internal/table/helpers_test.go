package table

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/engine/enginetest"
	"fray/internal/sheet"
	"fray/internal/voice"
)

func parse(t testing.TB, text string) *sheet.Encounter {
	t.Helper()
	e, err := encounter.Parse("test.yaml", []byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// sitting is a table in a test, at which every die is asked for and chits come from a real bag.
type sitting struct {
	*Table
	t     testing.TB
	shelf *Memory
}

func sit(t testing.TB, text string) sitting {
	t.Helper()
	return sitAt(t, parse(t, text), Settings{Seating: &Seating{Asked: Group{Sides: [3]bool{true, true, true}}, Bag: true}})
}

func sitAt(t testing.TB, e *sheet.Encounter, settings Settings) sitting {
	t.Helper()
	shelf := &Memory{}
	settings.Shelf = shelf
	table, err := New(e, settings)
	if err != nil {
		t.Fatal(err)
	}
	return sitting{table, t, shelf}
}

// do types the GM's lines, and returns the notes on the last.
func (s sitting) do(lines ...string) (notes string) {
	s.t.Helper()
	for _, line := range lines {
		reply, err := s.Do(Input{Line: line, From: GM})
		if err != nil {
			s.t.Fatalf("%q: %v\n%s", line, err, s.story())
		}
		notes = strings.Join(reply.Notes, "\n")
	}
	return notes
}

// refuses checks that a line is refused for a reason, and changes nothing.
func (s sitting) refuses(line, reason string) {
	s.t.Helper()
	before := s.picture(GM)
	if _, err := s.Do(Input{Line: line, From: GM}); err == nil || !strings.Contains(err.Error(), reason) {
		s.t.Fatalf("%q gave %v, want %q\n%s", line, err, reason, s.story())
	}
	if s.picture(GM) != before {
		s.t.Fatalf("%q was refused, but changed the fight", line)
	}
}

func (s sitting) story() string {
	var lines []string
	for _, line := range s.Log(GM) {
		lines = append(lines, line.Text)
	}
	return strings.Join(append(lines, "? "+s.View(GM).Prompt.Title), "\n")
}

func (s sitting) told(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		if !strings.Contains(s.story(), text) {
			s.t.Fatalf("nothing says %q in:\n%s", text, s.story())
		}
	}
}

func (s sitting) card(label string) voice.Card {
	s.t.Helper()
	cards := s.View(GM).Cards
	i := slices.IndexFunc(cards, func(c voice.Card) bool { return c.Label == label })
	if i < 0 {
		s.t.Fatalf("nobody is labelled %s", label)
	}
	return cards[i]
}

func (s sitting) hasHP(label string, want int) {
	s.t.Helper()
	if got := s.card(label).HP.Now; got != want {
		s.t.Fatalf("%s has %d HP, want %d\n%s", label, got, want, s.story())
	}
}

func (s sitting) bears(label, mark string, want bool) {
	s.t.Helper()
	if slices.ContainsFunc(s.card(label).Marks, func(m voice.Mark) bool { return m.Name == mark }) != want {
		s.t.Fatalf("%s bearing %s should be %v\n%s", label, mark, want, s.story())
	}
}

// picture is everything that undo must restore: the view, the whole log and the state.
func (s sitting) picture(a Audience) string {
	view := s.View(a)
	if view.Prompt.ID, view.Prompt.Question, view.Log = 0, 0, s.Log(a); a.GM {
		view.GM.CanRedo = false
	}
	return asJSON(s.t, view) + enginetest.State(s.now.core)
}

func (s sitting) reopened() sitting {
	s.t.Helper()
	table, err := Open(s.shelf.Head, slices.Clone(s.shelf.Log), s.shelf)
	if err != nil {
		s.t.Fatal(err)
	}
	return sitting{table, s.t, s.shelf}
}

func asJSON(t testing.TB, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
