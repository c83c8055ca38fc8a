package encounter

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Piece is one encounter out of a text that may hold several.
type Piece struct {
	Text string
	// Offset is how many lines come before it.
	Offset int
}

var (
	documentMark = regexp.MustCompile(`^(---+|\.\.\.)\s*(#.*)?\s*$`)
	titleLine    = regexp.MustCompile(`(?i)^title\s*:`)
)

// Split parts encounter files that were pasted one after another: at each line of dashes, and at each `title`
// if the file before began with one. Comments just above a title go with it. What holds only comments is dropped.
func Split(data []byte) ([]Piece, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(data) {
		return nil, errors.New("this is not text that fray can read; save the file as UTF-8")
	}
	var pieces []Piece
	lines := slices.Collect(strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(string(data))))
	start, first := 0, -1 // first is the piece's first line that says anything
	cut := func(end, next int) {
		for start < first && strings.TrimSpace(lines[start]) == "" {
			start++
		}
		if first >= 0 {
			pieces = append(pieces, Piece{strings.TrimRight(strings.Join(lines[start:end], ""), " \n") + "\n", start})
		}
		start, first = next, -1
	}
	for i, line := range lines {
		said := strings.TrimSpace(line)
		switch {
		case documentMark.MatchString(line):
			cut(i, i+1)
		case said == "" || said[0] == '#':
		case first < 0:
			first = i
		case titleLine.MatchString(line) && titleLine.MatchString(lines[first]):
			top := i
			for lines[top-1][0] == '#' {
				top--
			}
			cut(top, top)
			first = i
		}
	}
	cut(len(lines), 0)
	return pieces, nil
}

// Placed renumbers the problems of a piece as lines of the whole text.
func (p Piece) Placed(err error) error {
	problems, ok := errors.AsType[Problems](err)
	if !ok {
		return err
	}
	problems = slices.Clone(problems)
	for i, problem := range problems {
		if problem.Line > 0 && problem.File != CampaignHouse {
			problems[i].Line += p.Offset
		}
	}
	return problems
}
