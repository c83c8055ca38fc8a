package encounter

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"fray/internal/sheet"
)

// WriteEntry returns a house-rules file with an edit made. Where its lists are written an entry under another,
// only that entry's lines change. Otherwise the file is laid out afresh. Comments stay either way.
func WriteEntry(house string, name sheet.Rules, edit EntryEdit) (string, error) {
	reviewed, err := ReviewEntry(house, name, edit)
	if err != nil {
		return "", err
	}
	if reviewed.Problems != nil {
		return "", errors.New(strings.Join(names(reviewed.Problems, func(p Remark) string { return p.Text }), "\n"))
	}
	w := writerFor(name)
	var entry *yaml.Node
	if tables := reviewed.Entry.Tables; tables != nil {
		entry = w.houseTable(tables[0])
	} else if edit.Entry != nil {
		entry = listIn(w.record(reflect.ValueOf(reviewed.Entry)), edit.List).Content[0]
	}
	root, err := document([]byte(strings.ReplaceAll(house, "\u00a0", " ")))
	if err != nil {
		return "", err
	}
	s := newSource(house)
	for _, rewrite := range []func(*yaml.Node, string, int, *yaml.Node) (string, error){s.withEntry, afresh} {
		if text, err := rewrite(root, edit.List, reviewed.Place, entry); err == nil && gives(text, reviewed.InForce) {
			return text, nil
		}
	}
	return "", fmt.Errorf("this can't be changed here without changing more of the file, which may refer to it by an anchor; edit its `%s` in the text", edit.List)
}

// gives reports whether house rules put just these options and entries in force.
func gives(house string, want *sheet.Encounter) bool {
	r, e := newReader(want.Rules, nil), Empty(want.Rules)
	r.relay(e, nil, r.houseIn(CampaignHouse, []byte(house)))
	got, _ := Marshal(e) // a failure gives no text, which equals no other
	wanted, err := Marshal(want)
	return r.err() == nil && err == nil && string(got) == string(wanted)
}

// houseTable writes only what sets a table apart from the built-in one, and each built-in wound by its name.
func (w writer) houseTable(t sheet.WoundTable) *yaml.Node {
	builtIn := w.withTables(Book(w.game.Name))
	text := func(v any) string { return w.inline(reflect.ValueOf(v), &field{}) }
	var known []sheet.Wound
	for _, table := range builtIn.Tables {
		known = slices.Concat(known, table.Minor, table.Major)
	}
	var usual sheet.WoundTable
	if i := builtIn.TableOf(t.Type); i >= 0 {
		usual = builtIn.Tables[i]
	}
	n := w.record(reflect.ValueOf(t))
	for i, part := range tableParts[:2] {
		wounds, written := t.Wounds(i == 1), listIn(n, part)
		for j, wound := range wounds {
			if namesake := called(known, woundName, wound.Name); namesake != nil && text(namesake[0]) == text(wound) {
				written.Content[j].Style, written.Content[j].Content = 0, nil
				written.Content[j].SetString(wound.Name)
			}
		}
		if text(wounds) == text(usual.Wounds(i == 1)) {
			dropField(n, part)
		}
	}
	switch {
	case usual.OnDeath == nil:
	case t.OnDeath == nil:
		n.Content = append(n.Content, word("on_death"), word("none"))
	case text(t.OnDeath) == text(usual.OnDeath):
		dropField(n, "on_death")
	}
	return n
}

func dropField(n *yaml.Node, field string) {
	if key, _ := pairIn(n, field); key != nil {
		i := slices.Index(n.Content, key)
		n.Content = slices.Delete(n.Content, i, i+2)
	}
}

var errLayout = errors.New("the file is not laid out in lines")

// withEntry edits the lines of one entry. Its result has not been checked.
func (s source) withEntry(root *yaml.Node, field string, place int, entry *yaml.Node) (string, error) {
	heading, entries := pairIn(root, field)
	if root.Style&yaml.FlowStyle != 0 || entries != nil && (entries.Kind != yaml.SequenceNode || entries.Style&yaml.FlowStyle != 0) {
		return "", errLayout
	}
	if entries == nil {
		margin := strings.Repeat(" ", max(root.Column-1, 0))
		lines, err := s.entryLines(entry, margin+"  ")
		return s.insert(len(s.lines), margin+field+":"+s.newline+lines).text(), err
	}
	margin := strings.Repeat(" ", entries.Column-1)
	first, last := s.linesOf(entries.Content[min(place, len(entries.Content)-1)], len(margin))
	if place < len(entries.Content) {
		gone := strings.Join(s.lines[first-1:last], "")
		s.lines, last = slices.Delete(slices.Clone(s.lines), first-1, last), first-1
		for _, comment := range commentsIn(entries.Content[place]) {
			if strings.Contains(gone, comment) {
				s, last = s.insert(last, margin+comment), last+1
			}
		}
	}
	if entry == nil {
		if len(entries.Content) == 1 && s.isAlone(heading, heading.Value+":") {
			s = s.without(heading.Line)
		}
		return s.text(), nil
	}
	lines, err := s.entryLines(entry, margin)
	return s.insert(last, lines).text(), err
}

// linesOf finds the lines, from 1, of an entry whose dash has so many spaces before it.
func (s source) linesOf(entry *yaml.Node, margin int) (first, last int) {
	first = min(entry.Line, len(s.lines))
	for first > 1 && !strings.HasPrefix(strings.TrimSpace(s.lines[first-1]), "-") {
		first--
	}
	last = first
	for i := first; i < len(s.lines); i++ {
		switch rest := strings.TrimLeft(s.lines[i], " "); {
		case strings.TrimSpace(rest) == "", rest[0] == '#':
		case len(s.lines[i])-len(rest) <= margin:
			return first, last
		default:
			last = i + 1
		}
	}
	return first, last
}

// entryLines writes an entry of a list, without the last line's ending.
func (s source) entryLines(entry *yaml.Node, margin string) (string, error) {
	text, err := dump(&yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{entry}})
	return margin + strings.ReplaceAll(strings.TrimSuffix(string(text), "\n"), "\n", s.newline+margin), err
}

// commentsIn lists each line of comment on a node and within it.
func commentsIn(n *yaml.Node) (lines []string) {
	add := func(comment string) {
		lines = append(lines, strings.FieldsFunc(comment, func(r rune) bool { return r == '\n' || r == '\r' })...)
	}
	add(n.HeadComment)
	add(n.LineComment)
	for _, child := range n.Content {
		lines = append(lines, commentsIn(child)...)
	}
	add(n.FootComment)
	return lines
}

// afresh makes the edit on the file's nodes, and writes them all out. Its result has not been checked.
func afresh(root *yaml.Node, field string, place int, entry *yaml.Node) (string, error) {
	if root.Kind != yaml.MappingNode {
		root = &yaml.Node{Kind: yaml.MappingNode}
	}
	heading, was := pairIn(root, field)
	entries := listIn(root, field)
	if was != nil && was.Kind == yaml.ScalarNode && entries.Content != nil {
		entries.Content = nil
		for _, name := range wordsIn(was.Value) {
			entries.Content = append(entries.Content, word(name))
		}
	}
	if place > len(entries.Content) {
		return "", errLayout
	}
	if heading != nil {
		comments := []string{heading.HeadComment, was.LineComment}
		if was.LineComment = ""; place < len(entries.Content) {
			comments = append(comments, commentsIn(entries.Content[place])...)
		}
		heading.HeadComment = strings.Join(slices.DeleteFunc(comments, func(c string) bool { return c == "" }), "\n")
	}
	entries.Content = edited(entries.Content, place, entry)
	text, err := dump(root)
	return string(text), err
}
