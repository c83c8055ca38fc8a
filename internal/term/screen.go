package term

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"fray/internal/table"
	"fray/internal/voice"
)

// Screen plays on the whole terminal, until the GM quits.
func Screen(ctx context.Context, f Fight, notes []string) error {
	_, err := tea.NewProgram(newScreen(ctx, f, notes), tea.WithContext(ctx)).Run()
	if errors.Is(err, tea.ErrProgramKilled) && ctx.Err() != nil {
		return nil
	}
	return err
}

type screen struct {
	ctx   context.Context
	fight Fight
	view  table.View
	log   []voice.Line

	width, height int
	input         textinput.Model
	history       []string
	recalled      int // the place in history that the input shows
	scrolled      int // how many lines the log is scrolled back
	notes         []string
	unread        bool // the notes have not been drawn yet
	refusal       string

	showOdds, showMeter, showDetails bool
	outlook                          outlook
	stopLooking                      context.CancelFunc
}

// outlook is what has been worked out, in the background, for one prompt.
type outlook struct {
	prompt int
	odds   map[int]string // by option number
	meter  string
}

func newScreen(ctx context.Context, f Fight, notes []string) *screen {
	s := &screen{ctx: ctx, fight: f, input: textinput.New(), showOdds: true, width: 80, height: 24, stopLooking: func() {}}
	s.input.Prompt, s.input.CharLimit, s.input.ShowSuggestions = "› ", table.MaxLine, true
	s.input.KeyMap.NextSuggestion.SetKeys("ctrl+n")
	s.input.KeyMap.PrevSuggestion.SetKeys("ctrl+p")
	s.input.SetVirtualCursor(false)
	s.input.SetStyles(textinput.Styles{Focused: textinput.StyleState{Prompt: accent, Suggestion: faint}})
	s.input.Focus()
	s.notes = append(welcome(f.View(table.GM)), notes...)
	return s
}

func (s *screen) Init() tea.Cmd { return s.refresh() }

// refresh takes in the fight as it now stands, and starts to look ahead.
func (s *screen) refresh() tea.Cmd {
	s.view, s.log, s.outlook = s.fight.View(table.GM), s.fight.Log(table.GM), outlook{}
	if s.showDetails {
		s.log = inFull(s.log)
	} else {
		s.log = headlines(s.log)
	}
	var lines []string
	for _, option := range s.view.Prompt.Options {
		lines = append(lines, safe(option.Line))
	}
	s.input.SetSuggestions(lines)

	s.stopLooking()
	ahead, prompt, showOdds, showMeter := s.fight.Outlook(), s.view.Prompt, s.showOdds, s.showMeter
	if ahead == nil {
		return nil
	}
	ctx, stop := context.WithCancel(s.ctx)
	s.stopLooking = stop
	return func() tea.Msg {
		found := outlook{prompt: prompt.ID, odds: map[int]string{}}
		if showOdds {
			numbers := []int{0}
			for _, line := range prompt.Menu() {
				numbers = append(numbers, line.First.Number)
			}
			for _, odds := range ahead.Odds(ctx, numbers...) {
				found.odds[odds.Number] = odds.Text
			}
		}
		if showMeter {
			p, margin := ahead.WinChance(ctx)
			found.meter = fmt.Sprintf("party wins %.0f%% ±%.0f", 100*p, 100*margin)
		}
		if ctx.Err() != nil {
			return nil
		}
		return found
	}
}

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		s.width, s.height = max(msg.Width, 20), max(msg.Height, 8)
		s.input.SetWidth(s.width - 3)
	case outlook:
		if msg.prompt == s.view.Prompt.ID {
			s.outlook = msg
		}
	case tea.KeyPressMsg:
		if cmd, handled := s.press(msg.String()); handled {
			return s, cmd
		}
	}
	var cmd tea.Cmd
	s.input, cmd = s.input.Update(msg)
	return s, cmd
}

func (s *screen) press(key string) (cmd tea.Cmd, handled bool) {
	switch key {
	case "ctrl+c":
		cmd = tea.Quit
	case "enter":
		line := s.input.Value()
		s.input.Reset()
		if cmd = s.enter(line); s.refusal != "" && line != "" {
			s.refusal += "  (↑ brings the line back)"
		}
		if strings.TrimSpace(line) != "" {
			s.history = append(s.history, line)
		}
		s.recalled = len(s.history)
	case "ctrl+z":
		cmd = s.enter("undo exchange")
	case "ctrl+y":
		cmd = s.enter("redo exchange")
	case "ctrl+o":
		cmd = s.enter("details")
	case "esc":
		s.input.Reset()
		s.notes, s.refusal, s.scrolled = nil, "", 0
	case "up":
		s.recall(-1)
	case "down":
		s.recall(+1)
	case "pgup":
		s.scrolled += s.height / 3
	case "pgdown":
		s.scrolled = max(s.scrolled-s.height/3, 0)
	default:
		return nil, false
	}
	return cmd, true
}

func (s *screen) recall(way int) {
	s.recalled = min(max(s.recalled+way, 0), len(s.history))
	s.input.SetValue(append(s.history, "")[s.recalled])
	s.input.CursorEnd()
}

func (s *screen) enter(line string) tea.Cmd {
	s.notes, s.refusal, s.scrolled = nil, "", 0
	if p := s.view.Prompt; p.Enter > 0 && command(line) == "" {
		line = fmt.Sprint("@", p.Enter)
	} else if p.Kind == table.ChoicePrompt && command(line) == "" {
		s.refusal = "There is no usual answer here. " + p.Hint
		return nil
	}
	switch word := command(line); word {
	case "details":
		s.showDetails = !s.showDetails
	case "meter":
		s.showMeter = !s.showMeter
	case "odds on", "odds off":
		s.showOdds = word == "odds on"
	default:
		notes, quit, err := send(s.fight, line)
		if s.notes, s.unread = notes, true; quit {
			return tea.Quit
		} else if err != nil {
			s.refusal = err.Error()
		}
	}
	return s.refresh()
}
