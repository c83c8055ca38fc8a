// Package term plays a fight in the terminal: on a full screen, or in plain lines for scripts.
package term

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fray/internal/table"
	"fray/internal/voice"
)

// Fight is a live table, perhaps one that a campaign keeps.
type Fight interface {
	Do(table.Input) (table.Reply, error)
	View(table.Audience) table.View
	Log(table.Audience) []voice.Line
	Outlook() *table.Outlook
}

// send gives the table a line of the GM's, unless it is one of the terminal's own.
func send(f Fight, line string) (notes []string, quit bool, err error) {
	view := f.View(table.GM)
	switch name, rest, _ := strings.Cut(command(line), " "); {
	case rest == "" && (name == "quit" || name == "exit"):
		return nil, true, nil
	case rest == "" && name == "roster":
		return rosterText(view), false, nil
	case name == "why":
		notes, err = why(f.Log(table.GM), rest)
		return notes, false, err
	}
	reply, err := f.Do(table.Input{Line: line, Prompt: view.Prompt.ID, From: table.GM})
	if word := command(line); err == nil && (word == "help" || word == "?") {
		reply.Notes = append(reply.Notes, "In the terminal: why, roster, quit; on a full screen also details (Ctrl-O), meter, odds off, odds on, PgUp and PgDn.")
	}
	return reply.Notes, false, err
}

func command(line string) string { return strings.ToLower(strings.Join(strings.Fields(line), " ")) }

// welcome is what the GM reads before the first line.
func welcome(view table.View) (notes []string) {
	if view.Mix != "" {
		notes = append(notes, "Rules: "+view.Mix+".")
	}
	for paragraph := range strings.SplitSeq(view.GM.Notes, "\n\n") {
		if words := strings.Fields(paragraph); len(words) > 0 {
			notes = append(notes, strings.Join(words, " "))
		}
	}
	var hidden []string
	for _, group := range view.GM.HiddenGroups {
		if hidden = append(hidden, group.Name); group.Count > 1 {
			hidden[len(hidden)-1] += fmt.Sprintf(" × %d", group.Count)
		}
	}
	if hidden != nil {
		notes = append(notes, "Hidden until you `reveal` them: "+voice.List(hidden, "and")+".")
	}
	return slices.Concat(notes, view.GM.Warnings)
}

// safe keeps users' text from steering the terminal.
func safe(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, text)
}

// question is a prompt in one line: who answers, what about, and the number needed.
func question(p table.Prompt) string {
	text := p.Title
	if p.Needs != "" {
		text += ": " + p.Needs
	}
	if len(p.Why) > 0 {
		text += " (" + strings.Join(p.Why, "; ") + ")"
	}
	return text
}

// asker says who is asked, and for what.
func asker(p table.Prompt) string {
	switch p.Kind {
	case table.DicePrompt:
		return p.Who + " rolls"
	case table.DrawPrompt:
		return p.Who + " draws"
	}
	return p.Who + " decides"
}
