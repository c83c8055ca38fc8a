package term

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"fray/examples"
	"fray/internal/encounter"
	"fray/internal/table"
	"fray/internal/voice"
)

func open(t *testing.T, name string, width, height int) *screen {
	t.Helper()
	example, _ := examples.Find(name)
	e, err := encounter.Parse(name, example.Data, nil)
	if err != nil {
		t.Fatal(err)
	}
	e.Title += "\x1b]0;owned\x07"
	fight, err := table.New(e, table.Settings{Seed: 1, Seating: &table.Seating{Asked: table.DefaultSeating().Asked, Bag: true}})
	if err != nil {
		t.Fatal(err)
	}
	s := newScreen(t.Context(), fight, nil)
	s.Init()
	s.Update(tea.WindowSizeMsg{Width: width, Height: height})
	return s
}

func (s *screen) typeLine(line string) tea.Cmd {
	for _, r := range line {
		s.Update(tea.KeyPressMsg{Code: r, Text: string(r)})
	}
	_, cmd := s.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
	return cmd
}

func (s *screen) shows(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if shown := ansi.Strip(s.View().Content); !strings.Contains(shown, text) {
			t.Fatalf("the screen lacks %q:\n%s", text, shown)
		}
	}
}

func TestTheScreenShowsRosterLogPromptAndOdds(t *testing.T) {
	s := open(t, "toll-bridge", 120, 36)
	s.Update(s.typeLine("brin")())
	s.shows(t, "▸ Brin", "0 vs Armor 3", "Brin decides", "Goblin 1–4 or Toll boss", "hit ")
	s.typeLine("attack toll")
	s.shows(t, "Brin closes with Toll boss", "Brin rolls", "needs 9+")
	s.typeLine("25")
	s.shows(t, "a d20 has no face 25")
	s.Update(tea.KeyPressMsg{Code: 'z', Mod: tea.ModCtrl})
	s.shows(t, "Brin decides")
	s.Update(tea.KeyPressMsg{Code: tea.KeyUp})
	s.shows(t, "› 25")
}

func TestTheScreenNamesThoseWhoMayGoNext(t *testing.T) {
	s := open(t, "ferry-raid", 120, 36)
	for s.view.Prompt.Kind == table.DicePrompt {
		s.typeLine("")
	}
	prompt := ansi.Strip(strings.Join(s.drawPrompt(), "\n"))
	if menu := s.view.Prompt.Menu(); len(menu) != 1 || len(menu[0].Targets) < 2 || !strings.Contains(prompt, voice.List(menu[0].Targets, "or")) {
		t.Errorf("the prompt is:\n%s", prompt)
	}
}

func TestTheScreenFitsAnySize(t *testing.T) {
	for _, size := range [][2]int{{20, 8}, {60, 16}, {80, 24}, {110, 30}, {200, 60}} {
		for _, name := range []string{"goblin-warren", "moor-riders"} {
			s := open(t, name, size[0], size[1])
			for _, line := range []string{"", "help gm", "auto", "nonsense", "add 80 rats hp 2", "auto", "auto", "roster"} {
				s.typeLine(line)
				content := s.View().Content
				if w, h := lipgloss.Size(content); w > size[0] || h != size[1] || strings.Contains(content, "\x1b]") {
					t.Fatalf("after %q a screen of %v is %d by %d:\n%s", line, size, w, h, ansi.Strip(content))
				}
			}
		}
	}
}
