package table

import (
	"errors"
	"fmt"
	"slices"

	"fray/internal/voice"
)

// splice is a change to the log: its lines from some point on.
type splice struct {
	from  int
	lines []voice.Line
}

// then adds a later change.
func (s *splice) then(from int, lines []voice.Line) {
	if from < s.from {
		s.from, s.lines = from, nil
	}
	s.lines = slices.Concat(s.lines[:from-s.from], lines)
}

// travel moves one frame back (-1) or on (+1), or as many as reach the start of an exchange.
// It returns the first line in the log of each command that it passed.
func (t *Table) travel(way int, wholeExchange bool) (rulings []string, err error) {
	head, f, log, quiet := t.head, t.frame, splice{from: len(t.log)}, true
	for head.At+way >= 0 && head.At+way < head.Frames {
		next, err := t.readFrame(head.At + way)
		if err != nil {
			return nil, fmt.Errorf("the saved fight can't be read: %w", err)
		}
		if way > 0 && f != t.frame && f.Opens && !next.Amends { // an amendment goes with its exchange, either way
			break
		}
		crossed, lines := next, next.Lines
		if way < 0 {
			crossed, lines = f, f.Cut
		}
		if crossed.LogFrom < 0 || crossed.LogFrom > log.from+len(log.lines) {
			return nil, errors.New("the saved fight can't be read: its log is damaged")
		}
		if crossed.Ruled && len(crossed.Lines) > 0 {
			rulings = append(rulings, crossed.Lines[0].Text)
		}
		log.then(crossed.LogFrom, lines)
		head.At, f, quiet = head.At+way, next, quiet && crossed.Quiet
		if !wholeExchange || way < 0 && f.Opens && !crossed.Amends {
			break
		}
	}
	switch {
	case f == t.frame && way < 0:
		return nil, errors.New("there is nothing to undo")
	case f == t.frame:
		return nil, errors.New("there is nothing to redo")
	}
	r, err := t.revisit(f)
	if err != nil {
		return nil, fmt.Errorf("the saved fight can't be read: %w", err)
	}
	return rulings, t.commit(head, f, r, Record{LogFrom: log.from, Lines: log.lines}, quiet)
}
