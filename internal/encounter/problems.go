package encounter

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fray/internal/spelling"
)

// Problem is one thing wrong with what a user wrote, and how to mend it.
// File is empty for what came from no file, and Line is 0 where there is no place to point at.
type Problem struct {
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Message string `json:"message"`
}

func (p Problem) String() string {
	switch {
	case p.File == "":
		return p.Message
	case p.Line == 0:
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", p.File, p.Line, p.Column, p.Message)
}

// Problems is the error that the readers return: everything that is wrong, in the order of the file.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// A report gathers problems.
type report struct {
	problems Problems
	repeats  int  // problems met again through an alias
	full     bool // there are too many to go on looking
}

func (r *report) add(p Problem) {
	p.File, p.Message = oneLine(p.File), oneLine(p.Message)
	switch {
	case slices.Contains(r.problems, p):
		r.repeats++
		r.full = r.full || r.repeats > 100*maxProblems
	case len(r.problems) < maxProblems:
		r.problems = append(r.problems, p)
	default:
		r.full = true
	}
}

// fail reports a problem, unless the value there could not even be read, which has been said already.
func (r *report) fail(at place, format string, args ...any) {
	if r.full || at.node != nil && at.node.unread {
		return
	}
	p := Problem{Message: fmt.Sprintf(format, args...)}
	if at.owner != "" {
		p.Message = at.owner + ": " + p.Message
	}
	if at.node != nil {
		p.File, p.Line, p.Column = at.node.file, at.node.line, at.node.column
	}
	r.add(p)
}

func (r *report) err() error {
	if len(r.problems) == 0 {
		return nil
	}
	ps := slices.Clone(r.problems)
	slices.SortStableFunc(ps, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
	})
	if r.full && (len(ps) == maxProblems || r.repeats > 0) {
		ps = append(ps, Problem{Message: fmt.Sprintf("mend these %d and check again: there may be more", len(ps))})
	}
	return ps
}

// A place is where a value was written or, if it wasn't, the nearest thing around it that was.
type place struct {
	node    *node
	written bool   // node is the value itself
	owner   string // whose value it is, to start a message with
}

func placeOf(n *node) place { return place{node: n, written: n != nil} }

func (p place) field(name string) place {
	if p.written {
		if n := p.node.get(name); n != nil {
			return place{n, n.kind != null, p.owner}
		}
	}
	return place{p.node, false, p.owner}
}

func (p place) item(i int) place {
	if p.written && p.node.kind == list && i < len(p.node.items) {
		return place{p.node.items[i], true, p.owner}
	}
	return place{p.node, false, p.owner}
}

// hasUnread reports whether a record that is written here, or any of its fields or their entries, could not be read.
func (p place) hasUnread() bool {
	isUnread := func(n *node) bool { return n.unread }
	return p.written && (p.node.unread || slices.ContainsFunc(p.node.items, func(n *node) bool { return n.unread || slices.ContainsFunc(n.items, isUnread) }))
}

// of names the owner of what lies within.
func (p place) of(name string) place {
	switch name = short(oneLine(name)); {
	case name == "":
	case p.owner == "":
		p.owner = name
	default:
		p.owner += ", " + name
	}
	return p
}

// mend says what to write in place of an unknown word.
func mend(word string, known []string) string {
	const mostListed = 30
	if near := spelling.Suggest(word, known); near != "" {
		return "did you mean " + quote(near) + "?"
	}
	switch {
	case len(known) == 0:
		return "there are none"
	case len(known) > mostListed:
		return "use one of " + strings.Join(known[:mostListed], ", ") + " and " + strconv.Itoa(len(known)-mostListed) + " more"
	}
	return "use one of " + strings.Join(known, ", ")
}

func quote(word string) string { return "`" + short(word) + "`" }

func short(text string) string {
	const most = 60
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}
