package term

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fray/internal/table"
	"fray/internal/voice"
)

// headlines returns a log with one line for each exchange.
func headlines(log []voice.Line) (lines []voice.Line) {
	for head := range voice.Exchanges(log) {
		lines = append(lines, voice.Line{Kind: head.Kind, Text: head.Text})
	}
	return lines
}

// inFull returns a log's every line, with where its dice came from.
func inFull(log []voice.Line) (lines []voice.Line) {
	for _, line := range log {
		lines = append(lines, voice.Line{Kind: line.Kind, Text: line.WithDice()})
	}
	return lines
}

// why opens one of the latest exchanges that had a roll: the last, or the one so many back.
func why(log []voice.Line, back string) (notes []string, err error) {
	var opened [][]string
	for head, lines := range voice.Exchanges(log) {
		if slices.ContainsFunc(lines, func(l voice.Line) bool { return l.Kind == voice.RollLine }) {
			texts := []string{head.Text}
			for _, line := range lines {
				texts = append(texts, "  "+line.WithDice())
			}
			opened = append(opened, texts)
		}
	}
	n, err := strconv.Atoi(cmp.Or(back, "1"))
	if len(opened) == 0 {
		return []string{"Nothing has been rolled yet."}, nil
	} else if err != nil || n < 1 || n > len(opened) {
		return nil, fmt.Errorf("`why` takes a number from 1, for the last exchange, to %d", len(opened))
	}
	return opened[len(opened)-n], nil
}

// unasked lists the answers that the pace gave, and how to change them.
func unasked(view table.View) string {
	var texts []string
	for _, a := range view.Assumed {
		texts = append(texts, fmt.Sprintf("%d %s", a.Number, a.Text))
	}
	return voice.When(texts != nil, "`reopen` changes: "+voice.Joined(" · ", texts...))
}
