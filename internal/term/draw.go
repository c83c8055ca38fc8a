package term

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"fray/internal/table"
	"fray/internal/voice"
)

// From this width on the roster stands beside the log, not above it.
const sideBySide = 110

func (s *screen) View() tea.View {
	prompt := s.drawPrompt()
	room := max(s.height-len(prompt)-2, 0)
	lines := slices.Concat([]string{s.drawHeading()}, s.drawBody(room), prompt, []string{s.input.View()})
	lines = lines[max(len(lines)-s.height, 0):]
	view := tea.NewView(strings.Join(lines, "\n"))
	if view.AltScreen, view.Cursor = true, s.input.Cursor(); view.Cursor != nil {
		view.Cursor.Y = len(lines) - 1
	}
	return view
}

func (s *screen) rule(label string) string {
	label = ansi.Truncate(label, s.width-4, "…")
	if label != "" {
		label = " " + label + " "
	}
	return faint.Render("─") + label + faint.Render(strings.Repeat("─", max(s.width-1-lipgloss.Width(label), 0)))
}

func (s *screen) drawHeading() string {
	parts := []string{bold.Render(safe(s.view.Title))}
	if s.view.Round > 0 {
		parts = append(parts, fmt.Sprintf("round %d", s.view.Round))
	}
	if s.outlook.meter != "" {
		parts = append(parts, accent.Render(s.outlook.meter))
	}
	if order := s.view.Situation; len(order.Waiting) > 0 {
		parts = append(parts, faint.Render(safe(order.Heading+": "+named(order.Waiting, labels(s.view)))))
	}
	return s.rule(strings.Join(parts, faint.Render(" · ")))
}

// drawBody fills the room between the heading and the prompt. Long notes, such as help, get all of it.
func (s *screen) drawBody(room int) []string {
	if s.width < sideBySide {
		cards := roster(s.view, s.width, max(room-max(room/3, 4), 1))
		if len(s.drawNotes(s.width)) > room-len(cards)-1 && len(s.history) > 0 || len(cards) >= room {
			return s.drawLog(s.width, room)
		}
		return slices.Concat(cards, []string{s.rule("")}, s.drawLog(s.width, room-len(cards)-1))
	}
	left := min(s.width*2/5, 60)
	cards, lines := roster(s.view, left, room), s.drawLog(s.width-left-3, room)
	for i := range lines {
		card := ""
		if i < len(cards) {
			card = cards[i]
		}
		lines[i] = card + strings.Repeat(" ", max(left-lipgloss.Width(card), 0)) + faint.Render(" │ ") + lines[i]
	}
	return lines
}

func (s *screen) drawNotes(width int) (lines []string) {
	for _, text := range s.notes {
		lines = append(lines, paint(note, text, "", width)...)
	}
	return lines
}

// drawLog returns exactly height lines: the end of the log, then the notes.
func (s *screen) drawLog(width, height int) []string {
	lines := s.drawNotes(width)
	if s.unread { // notes open at their start
		s.scrolled, s.unread = max(len(lines)-height, 0), false
	}
	for i := len(s.log) - 1; i >= 0 && len(lines) < height+s.scrolled; i-- {
		line, margin := s.log[i], indent(s.log[i].Kind)
		if line.Kind == voice.RoundLine || line.Kind == voice.EndLine {
			line.Text, margin = "◆ "+line.Text, ""
		}
		lines = append(paint(lineStyles[line.Kind], line.Text, margin, width), lines...)
	}
	s.scrolled = min(s.scrolled, max(len(lines)-height, 0))
	notes := len(s.drawNotes(width))
	above, below := notes > height+s.scrolled, s.scrolled > 0
	lines = lines[max(len(lines)-s.scrolled-height, 0) : len(lines)-s.scrolled]
	if above && height > 2 {
		lines[0] = faint.Render("… PgUp shows more")
	}
	if below && height > 2 {
		lines[height-1] = faint.Render("… PgDn shows more")
	}
	return append(lines, make([]string, height-len(lines))...)
}

func (s *screen) drawPrompt() []string {
	p := s.view.Prompt
	var lines []string
	if text := unasked(s.view); text != "" {
		lines = append(lines, faint.Render(ansi.Truncate(safe(text), s.width, "…")))
	}
	lines = append(lines, s.rule(safe(s.view.Situation.Text)))
	lines = append(lines, wrap(accent.Render(safe(asker(p)))+"  "+bold.Render(safe(question(p))), "", s.width)...)
	switch p.Kind {
	case table.ChoicePrompt:
		lines = append(lines, s.drawMenu(p.Menu(), max((s.height-12)/3, 3))...)
		if p.Enter > 0 {
			lines = append(lines, ansi.Truncate(faint.Render("  Enter: ")+safe(p.Options[p.Enter-1].Label), s.width, "…"))
		}
	case table.DicePrompt:
		lines = append(lines, paint(plain, handsText(p.Hands), "  ", s.width)...)
		if odds := s.outlook.odds[0]; odds != "" {
			lines = append(lines, paint(faint, odds, "  ", s.width)...)
		}
		fallthrough
	default:
		lines = append(lines, paint(faint, p.Hint, "  ", s.width)...)
	}
	if s.refusal != "" {
		refusal := paint(harm, s.refusal, "", s.width)
		lines = append(lines, refusal[:min(len(refusal), max(s.height/4, 2))]...)
	}
	return lines
}

// handsText shows each die that is awaited, and each face that has been entered.
func handsText(hands []table.Hand) string {
	var texts []string
	for _, h := range hands {
		var dice []string
		for i, sides := range h.Dice[:min(len(h.Dice), 12)] {
			if dice = append(dice, fmt.Sprintf("d%d", sides)); i < len(h.Faces) {
				dice[i] += fmt.Sprintf("=%d", h.Faces[i])
			}
		}
		text := h.Who + ": " + strings.Join(dice, ", ") + voice.Term(h.Bonus, "")
		switch {
		case h.Total != nil:
			text = fmt.Sprintf("%s: %d", h.Who, *h.Total)
		case len(dice) == 0:
			text = fmt.Sprintf("%s %d", h.Who, h.Bonus)
		case h.Edge != "":
			text += " with " + h.Edge
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, "   against   ")
}

// drawMenu gives each verb a line, with the odds of its usual form. Those that don't fit share the last line.
func (s *screen) drawMenu(menu []table.MenuLine, height int) (lines []string) {
	verbWidth := 0
	for _, m := range menu {
		verbWidth = min(max(verbWidth, lipgloss.Width(m.Verb)), 12)
	}
	var rest []string
	for _, m := range menu {
		text, odds := strings.TrimLeft(strings.TrimPrefix(m.String(), m.Verb), ": "), s.outlook.odds[m.First.Number]
		verb := bold.Render(safe(m.Verb))
		if len(lines) >= height-1 || text == "" && odds == "" || m.First.Friend && !m.First.Power {
			rest = append(rest, verb)
			continue
		}
		line := "  " + verb + strings.Repeat(" ", max(verbWidth-lipgloss.Width(verb), 0)+2) + safe(text)
		if len(m.Targets) > 1 || len(m.How) > 1 || len(m.With) > 1 {
			usual := strings.TrimSpace(strings.TrimPrefix(m.First.Line, m.Verb)) + ": "
			if full := usual + m.First.Detail + " · " + odds; m.First.Detail != "" && lipgloss.Width(full)+verbWidth+4 <= s.width {
				odds = full
			} else {
				odds = usual + odds
			}
		}
		switch odds = faint.Render(safe(odds)); {
		case s.outlook.odds[m.First.Number] == "":
		case lipgloss.Width(line+"  "+odds) <= s.width:
			line += "  " + odds
		case len(lines) < height-2:
			lines, line = append(lines, ansi.Truncate(line, s.width, "…")), strings.Repeat(" ", verbWidth+4)+odds
		}
		lines = append(lines, ansi.Truncate(line, s.width, "…"))
	}
	return append(lines, wrap(strings.Join(append(rest, faint.Render("help")), faint.Render(" · ")), "  ", s.width)...)
}
