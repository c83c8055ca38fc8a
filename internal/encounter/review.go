package encounter

import (
	"cmp"
	"strconv"
	"strings"

	"fray/internal/sheet"
)

// Remark is something to say about one part of what a form holds.
type Remark struct {
	Path string     `json:"path" doc:"Fields and places from 0, as in weapons.0.triggers.1.when. It is empty for the whole."`
	Kind RemarkKind `json:"kind" enum:"sentence,warning,problem" doc:"A sentence reads that part back. Only a problem stops it from being saved."`
	Text string     `json:"text"`
}

// RemarkKind says what a Remark is.
type RemarkKind string

// The kinds of remark.
const (
	SentenceRemark RemarkKind = "sentence"
	WarningRemark  RemarkKind = "warning"
	ProblemRemark  RemarkKind = "problem"
)

// ReviewCombatant is ParseCombatant for a form. It returns as much of the sheet as could be read, and each problem by its path.
func ReviewCombatant(data []byte, rules sheet.Rules, book *sheet.Book) (c sheet.Combatant, problems []Remark) {
	r := newReader(rules, book)
	n := r.parse(formFile, data)
	spots := spotsIn(n)
	if n != nil {
		c = r.combatant(n)
	}
	return c, spots.remarks(r.problems)
}

// formFile stands for what a form holds, to tell its problems from those of a file that it is read with.
const formFile = "form"

// spots has the path of each value, by where it was written. They are noted before reading, which reshapes the nodes.
type spots struct {
	paths map[[2]int]string
	// owner is the name that starts each message about the whole's parts.
	owner string
}

func spotsIn(root *node) spots {
	s := spots{paths: map[[2]int]string{}}
	var walk func(n *node, path string)
	walk = func(n *node, path string) {
		s.paths[[2]int{n.line, n.column}] = path
		for i, item := range n.items {
			if n.kind == list {
				walk(item, PathTo(path, strconv.Itoa(i)))
				continue
			}
			walk(n.keys[i], PathTo(path, n.keys[i].text))
			walk(item, PathTo(path, n.keys[i].text))
		}
	}
	if root != nil {
		walk(root, "")
		s.owner = place{}.of(calledIn(root)).owner
	}
	return s
}

// PathTo adds a step to a Remark's path.
func PathTo(path, step string) string { return strings.TrimPrefix(path+"."+step, ".") }

// calledIn is the name that a sheet or an entry of a book is written under.
func calledIn(n *node) string {
	return cmp.Or(n.get("name"), n.get("key"), n.get("from"), n.get("type"), n).text
}

// remarks places problems. The names that say whose a value is are left out, since the path does that.
func (s spots) remarks(problems Problems) (remarks []Remark) {
	for _, p := range problems {
		remark := Remark{Kind: ProblemRemark, Text: p.String()}
		if p.File == formFile {
			remark.Path, remark.Text = s.paths[[2]int{p.Line, p.Column}], p.Message
			if n := len(s.owner); n > 0 && len(p.Message) > n && strings.EqualFold(p.Message[:n], s.owner) && strings.ContainsAny(p.Message[n:n+1], ":,") {
				_, remark.Text, _ = strings.Cut(p.Message[n:], ": ")
			}
		}
		remarks = append(remarks, remark)
	}
	return remarks
}
