package term

import (
	"strings"

	"charm.land/lipgloss/v2"

	"fray/internal/sheet"
	"fray/internal/voice"
)

// Only the terminal's own sixteen colours are used, so that the screen suits a light theme and a dark one.
var (
	plain  = lipgloss.NewStyle()
	bold   = plain.Bold(true)
	faint  = plain.Faint(true)
	accent = bold.Foreground(lipgloss.Yellow)
	harm   = plain.Foreground(lipgloss.Red)
	wound  = plain.Foreground(lipgloss.Yellow)
	heal   = plain.Foreground(lipgloss.Green)
	note   = plain.Foreground(lipgloss.Cyan)

	sideStyles = [...]lipgloss.Style{
		sheet.Party: plain.Foreground(lipgloss.Cyan), sheet.Foes: plain.Foreground(lipgloss.Magenta), sheet.Bystanders: plain,
	}
	lineStyles = map[voice.LineKind]lipgloss.Style{
		voice.RoundLine: accent, voice.EndLine: accent, voice.TurnLine: bold, voice.HarmLine: harm, voice.FallLine: harm.Bold(true),
		voice.WoundLine: wound, voice.HealLine: heal, voice.RulingLine: plain.Foreground(lipgloss.Blue),
	}
)

// wrap breaks text into lines of some width, each after a margin.
func wrap(text, margin string, width int) []string {
	lines := strings.Split(lipgloss.Wrap(text, max(width-len(margin), 8), ""), "\n")
	for i := range lines {
		lines[i] = margin + lines[i]
	}
	return lines
}

// paint wraps users' text in a style.
func paint(style lipgloss.Style, text, margin string, width int) []string {
	lines := wrap(safe(text), margin, width)
	for i := range lines {
		lines[i] = style.Render(lines[i])
	}
	return lines
}
