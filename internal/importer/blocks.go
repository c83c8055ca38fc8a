package importer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// line is one line of a text, without its Markdown.
type line struct {
	number          int // from 1
	text            string
	heading, bullet bool
}

var (
	headingMark = regexp.MustCompile(`^#{1,6} `)
	bulletMark  = regexp.MustCompile(`^(?:[-*] |[•▶►▪◦] ?)`)
	ruled       = regexp.MustCompile(`^[-=@~:|_*# ]*$|^` + "```")
)

func readLine(number int, raw string) line {
	l := line{number: number}
	raw = strings.TrimLeft(squeeze(raw), "> ")
	switch {
	case ruled.MatchString(raw):
		return l
	case headingMark.MatchString(raw):
		l.heading, raw = true, strings.Trim(raw, "# ")
	case bulletMark.MatchString(raw):
		l.bullet, raw = true, bulletMark.ReplaceAllString(raw, "")
	case strings.Contains(raw, "|"):
		raw = tableRow(strings.Trim(raw, "| "))
	}
	l.text = unmarked(raw)
	return l
}

// tableRow turns the cells "Morale | 7" into the field "Morale: 7".
func tableRow(row string) string {
	if label, value, two := strings.Cut(row, "|"); two && !strings.Contains(value, "|") && !strings.ContainsAny(label, "123456789") {
		return strings.TrimSpace(label) + ":" + value
	}
	return strings.ReplaceAll(row, "|", ",")
}

// block is one creature's part of a text.
type block struct {
	name        string
	first, last int      // its lines
	stats       []string // the lines that hold its fields
	remarks     []string // the bullet points below them
	fields      []field
	length      int
}

// excludes reports whether a line's fields can't be this block's: it has one of them already, or they are a named Cairn creature's.
func (b *block) excludes(l line, marks []mark) bool {
	cairn := slices.ContainsFunc(marks, func(m mark) bool { return m.field.cairnOnly() })
	if cairn && len(marks) > 1 && slices.Contains(b.fields, armorClass) && afterName(l.text, marks[0]) {
		return true
	}
	return slices.ContainsFunc(marks, func(m mark) bool { return slices.Contains(b.fields, m.field) })
}

func afterName(text string, m mark) bool {
	return strings.HasSuffix(text[:m.start], ": ") || strings.HasSuffix(text[:m.start], ". ")
}

// text joins the stat lines, mending words that a line break hyphenated.
func (b *block) text() string {
	var joined strings.Builder
	for i, l := range b.stats {
		if cut, hyphen := strings.CutSuffix(l, "-"); hyphen && i+1 < len(b.stats) && !strings.HasSuffix(cut, " ") {
			if startsWith(b.stats[i+1], unicode.IsLower) {
				l = cut
			}
			joined.WriteString(l)
			continue
		}
		joined.WriteString(l + " ")
	}
	return strings.TrimSpace(joined.String())
}

var (
	unfinished      = regexp.MustCompile(`(?i)(?:[,;:×+/-]|\b(?:or|and|by|with|in|of|AC|HD|Att|MV|SV|ML|AL|XP|NA|TT))$`)
	cairnLabelAlone = regexp.MustCompile(`(?i)^` + cairnLabel + `(?:[,.]|$)`)
)

// splitter gathers lines into blocks. Blank lines and separators can't be relied on, since a PDF loses them,
// so a block ends where a field comes round again or a new name is followed by an opening field.
type splitter struct {
	blocks   []*block
	unread   [][]line // runs of lines that belong to no block
	current  *block
	pending  []line // the lines since the last block, among which the next one's name may be
	previous line
	open     int // brackets left open in the current block
}

func splitBlocks(lines []string) (blocks []*block, unread [][]line) {
	var s splitter
	for i, raw := range lines {
		l := readLine(i+1, raw)
		if l.text != "" {
			s.take(l)
			s.previous = l
		}
	}
	s.passOver(s.pending)
	return s.blocks, s.unread
}

func (s *splitter) take(l line) {
	b := s.current
	marks := statMarks(l)
	if len(marks) > 0 && marks[0].start == 0 && marks[0].field == hitDice && refersTo.MatchString(s.previous.text) {
		marks = marks[1:]
	}
	repeats := b != nil && b.excludes(l, marks)
	adjoins := b != nil && len(s.pending) == 0 && !l.heading && !l.bullet && l.number == b.last+1
	switch {
	case adjoins && len(b.remarks) > 0 && len(marks) == 0 && startsWith(l.text, unicode.IsLower):
		if b.length <= maxBlock {
			b.remarks[len(b.remarks)-1] += " " + l.text
		}
		b.last, b.length = l.number, b.length+len(l.text)
	case adjoins && len(b.remarks) == 0 && s.runsOn(l, marks, repeats):
		s.extend(l, marks)
	case len(marks) == 0 && l.bullet && b != nil && len(s.pending) == 0:
		b.remarks = append(b.remarks, l.text)
		b.last, b.length = l.number, b.length+len(l.text)
	case len(marks) == 0:
		s.pending = append(s.pending, l)
	case b == nil || repeats || s.named(l, marks):
		s.begin(l, marks)
	default:
		for _, wrapped := range s.pending {
			s.extend(wrapped, nil)
		}
		s.pending = nil
		s.extend(l, marks)
	}
}

// statMarks returns the fields of a line that holds stats, and none for a name or prose.
func statMarks(l line) []mark {
	if len(l.text) > maxBlock {
		return nil
	}
	marks, cairn := marksIn(l.text)
	if len(marks) == 1 && marks[0].start > 0 {
		m := marks[0]
		opensCairn := cairn && m.field == hitPoints && afterName(l.text, m) && len(l.text)-m.end < 12
		if l.heading || !opensCairn && m.field != armorClass {
			return nil
		}
	}
	return marks
}

// runsOn reports whether a line is the wrapped end of the one above.
func (s *splitter) runsOn(l line, marks []mark, repeats bool) bool {
	if repeats || len(marks) > 0 && marks[0].field.opens() && marks[0].start > 0 && s.named(l, marks) {
		return false
	}
	if len(marks) > 0 || !startsWith(l.text, unicode.IsLetter) {
		return true
	}
	if endsInDigit(s.previous.text) && cairnLabelAlone.MatchString(l.text) {
		return true
	}
	return s.open > 0 || unfinished.MatchString(s.previous.text) || startsWith(l.text, unicode.IsLower)
}

// named reports whether a line's fields, though new to the current block, have a name of their own before them.
func (s *splitter) named(l line, marks []mark) bool {
	if slices.ContainsFunc(s.pending, func(p line) bool { return p.heading }) || len(s.current.remarks) > 0 {
		return true
	}
	underWay := slices.ContainsFunc(s.current.fields, func(f field) bool { return !f.opens() })
	hasName := len(s.pending) > 0 || marks[0].start > 0 && startsWith(l.text, unicode.IsUpper)
	return marks[0].field.opens() && underWay && hasName
}

func (s *splitter) begin(l line, marks []mark) {
	b := &block{first: l.number, name: strings.Trim(l.text[:marks[0].start], " :,.-([")}
	l.text = l.text[marks[0].start:]
	if b.name == "" && len(s.pending) == 0 && s.current != nil {
		s.giveBack()
	}
	if i := nameAmong(s.pending); b.name == "" && i >= 0 {
		b.name, b.first = strings.TrimRight(s.pending[i].text, " :"), s.pending[i].number
		s.pending = s.pending[:i] // what follows the name is its description, kept in the source
	}
	s.passOver(s.pending)
	s.blocks, s.current, s.pending, s.open = append(s.blocks, b), b, nil, 0
	s.extend(l, marks)
}

// giveBack takes from the current block a last line that was a name after all, as after an empty "XP:".
func (s *splitter) giveBack() {
	b, l := s.current, s.previous
	if last := len(b.stats) - 1; last > 0 && b.stats[last] == l.text && len(statMarks(l)) == 0 && startsWith(l.text, unicode.IsUpper) {
		b.stats, b.last, s.pending = b.stats[:last], l.number-1, []line{l}
	}
}

func (s *splitter) extend(l line, marks []mark) {
	b := s.current
	b.stats, b.last, b.length = append(b.stats, l.text), l.number, b.length+len(l.text)
	s.open += depth(l.text)
	for _, m := range marks {
		if !slices.Contains(b.fields, m.field) {
			b.fields = append(b.fields, m.field)
		}
	}
}

// passOver notes lines that no block takes. Headings that only group blocks are not worth a warning.
func (s *splitter) passOver(lines []line) {
	if slices.ContainsFunc(lines, func(l line) bool { return !l.heading }) {
		s.unread = append(s.unread, lines)
	}
}

var tableHeader = regexp.MustCompile(`(?i)^(?:stat|field|attribute|statistic)s?: value$`)

// nameAmong picks the last line that looks like a name and not like a part of a sentence, or -1.
func nameAmong(lines []line) int {
	fallback := -1
	for i, l := range slices.Backward(lines) {
		if l.heading {
			return i
		}
		if len(strings.Fields(l.text)) > 8 || strings.HasSuffix(l.text, ".") || l.bullet || tableHeader.MatchString(l.text) {
			continue
		}
		runsOn := i+1 < len(lines) && startsWith(lines[i+1].text, unicode.IsLower)
		if !startsWith(l.text, unicode.IsLower) && !runsOn {
			return i
		}
		fallback = max(fallback, i)
	}
	return fallback
}
