package fray

import "fray/internal/table"

// Fight is a live fight, played by the lines that a GM types in `fray play`. It is for one goroutine at a time.
type Fight struct{ table *table.Table }

// Prompt is the question that a fight waits on.
type Prompt struct {
	// Who decides or rolls.
	Who string
	// Text asks the question, and gives the number needed if there is one.
	Text string
	// Choices are the lines that make each legal choice. A prompt for dice has none.
	Choices []string
}

// Play starts a fight and runs it to its first prompt. Every decision is asked for, and so are the party's dice.
// The seed gives the dice that aren't typed.
func (e *Encounter) Play(seed uint64) (*Fight, error) {
	t, err := table.New(e.sheet, table.Settings{Seed: seed})
	if err != nil {
		return nil, err
	}
	return &Fight{t}, nil
}

// Prompt returns the present question.
func (f *Fight) Prompt() Prompt {
	asked := f.table.View(table.GM).Prompt
	p := Prompt{Who: asked.Who, Text: asked.Title}
	if asked.Needs != "" {
		p.Text += ": " + asked.Needs
	}
	for _, option := range asked.Options {
		p.Choices = append(p.Choices, option.Line)
	}
	return p
}

// Do carries out a line: an answer such as "attack goblin2 14 3", or a command such as "undo" or "help".
// An empty line rolls the dice or takes the usual choice. The notes are what the line's sender is told, besides the log.
// After an error the fight is as it was.
func (f *Fight) Do(line string) (notes []string, err error) {
	reply, err := f.table.Do(table.Input{Line: line, From: table.GM})
	return reply.Notes, err
}

// Log returns everything that has happened, in words that may change between versions. Undo shortens it.
func (f *Fight) Log() (lines []string) {
	for _, line := range f.table.Log(table.GM) {
		lines = append(lines, line.Text)
	}
	return lines
}

// Outcome reports whether the fight is over, and how it ended: "party" or "foes" for the winner, or "draw".
// It is empty for a fight that the GM ended undecided.
func (f *Fight) Outcome() (outcome string, over bool) {
	view := f.table.View(table.GM)
	return view.Outcome, view.Over
}
