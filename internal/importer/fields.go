package importer

import (
	"regexp"
	"strings"
	"unicode"
)

// field is one kind of fact in a stat block.
type field uint8

const (
	armorClass field = iota
	hitDice
	hitPoints
	cairnArmor
	cairnSTR
	cairnDEX
	cairnWIL
	attackList
	damageList
	morale
	special

	// The fields from here on have no counterpart in either rule set, and stay in the source text.

	toHit
	movement
	saves
	alignment
	experience
	appearing
	treasure
)

// opens reports whether a block may well begin with the field.
func (f field) opens() bool { return f <= hitPoints }

func (f field) cairnOnly() bool { return f >= cairnArmor && f <= cairnWIL }

// labels are the words that old-school games put before each field. Where one begins another, the longer is first.
var labels = []struct {
	field   field
	pattern string
}{
	{armorClass, `armou?r class|aac|ac`},
	{hitDice, `hit di[c]?e|hd`},
	{hitPoints, `hit points|hp`},
	{toHit, `thac[0o]|attack bonus|ab`},
	{special, `special(?: attacks?| abilities| defen[sc]es)?|sa|sd`},
	{attackList, `(?:no\.?|number|#) ?(?:of )?attacks?|# ?at[tk]?s?|attacks?|at[tk]s?`},
	{damageList, `damage(?:/attack)?|dam|dmg|dg|d`},
	{morale, `morale|ml`},
	{movement, `movement|move|mv`},
	{saves, `saving throws?|saves? as|saves?|sv`},
	{alignment, `alignment|al`},
	{experience, `xp value|xp`},
	{appearing, `(?:no\.?|number) (?:appearing|enc\.?)|na`},
	{treasure, `treasure type|treasure|hoard class|tt`},
}

// labelPattern has one group for each of labels.
var labelPattern = func() *regexp.Regexp {
	groups := make([]string, len(labels))
	for i, l := range labels {
		groups[i] = "(" + l.pattern + ")"
	}
	return regexp.MustCompile(`(?i)(?:^|[ ,;(\[])(?:` + strings.Join(groups, "|") + `)\b`)
}()

// mark is where a field's label stands in a text.
type mark struct {
	field      field
	start, end int
}

var numeric = regexp.MustCompile(`^ ?[-+\[]?(?:\d|d\d)`)

// refersTo ends a text whose next word, as in "by HD", is not a label.
var refersTo = regexp.MustCompile(`(?i)\b(?:by|per|as)$`)

// oldSchoolMarks finds the labels in a text. A word such as "damage" is a label only where it is used as one.
func oldSchoolMarks(text string) []mark {
	var marks []mark
	for _, at := range labelPattern.FindAllStringSubmatchIndex(text, -1) {
		i := 0
		for at[2+2*i] < 0 {
			i++
		}
		m := mark{labels[i].field, at[2+2*i], at[3+2*i]}
		label, before, after := text[m.start:m.end], strings.TrimRight(text[:m.start], " "), text[m.end:]
		listed := before == "" || strings.ContainsAny(before[len(before)-1:], ",;.:")
		capital := !startsWith(label, unicode.IsLower)
		short := len(label) <= 4 || m.field == toHit || strings.Contains(label, " ")
		switch {
		case m.field == hitDice && refersTo.MatchString(before[max(0, len(before)-5):]):
		case len(label) == 1 && (!listed || !capital || before == ""):
		case strings.HasPrefix(strings.TrimLeft(after, " "), ":"),
			numeric.MatchString(after) && (listed || capital || !endsInDigit(before)),
			capital && len(label) > 1 && (listed && short || !listed && m.field > special):
			marks = append(marks, m)
		}
	}
	return marks
}

func endsInDigit(text string) bool { return text != "" && unicode.IsDigit(rune(text[len(text)-1])) }

const cairnLabel = `(?P<label>hp|hit protection|armou?r|str|dex|wil|ctrl)`

// Cairn writes "4 HP", and some of its kin "HP 4".
var (
	cairnStat      = regexp.MustCompile(`(?i)\b(?P<value>\d+|\d*d\d+) ?` + cairnLabel + `\b`)
	cairnStatAfter = regexp.MustCompile(`(?i)\b` + cairnLabel + `:? ?(?P<value>\d*d\d+|\d+)\b`)
	cairnFields    = map[string]field{
		"hp": hitPoints, "hit protection": hitPoints, "armor": cairnArmor, "armour": cairnArmor,
		"str": cairnSTR, "dex": cairnDEX, "wil": cairnWIL, "ctrl": cairnWIL,
	}
)

// cairnMarks finds the stats of a Cairn line. Each mark covers a label and its value.
func cairnMarks(text string) []mark {
	find := func(pattern *regexp.Regexp, text string) (marks []mark) {
		label, seen, open := 2*pattern.SubexpIndex("label"), 0, 0
		for _, at := range pattern.FindAllStringSubmatchIndex(text, -1) {
			if open, seen = open+depth(text[seen:at[0]]), at[0]; open <= 0 {
				marks = append(marks, mark{cairnFields[plainLabel(text[at[label]:at[label+1]])], at[0], at[1]})
			}
		}
		return marks
	}
	before, after := find(cairnStat, text), find(cairnStatAfter, text)
	if len(after) > len(before) || len(after) == len(before) && len(after) > 0 && after[0].start < before[0].start {
		return after
	}
	return before
}

// plainLabel is a matched label in lower case. Patterns that ignore case also match ſ and K.
func plainLabel(label string) string { return strings.ToLower(plain(label)) }

// marksIn finds the fields of a text, and says whether they are Cairn's.
func marksIn(text string) (marks []mark, cairn bool) {
	marks = oldSchoolMarks(text)
	for _, m := range marks {
		if m.field == armorClass || m.field == hitDice {
			return marks, false
		}
	}
	if stats := cairnMarks(text); len(stats) > 0 && len(stats) >= len(marks) {
		return stats, true
	}
	return marks, false
}

// values returns the text after each label. Of two with one label, the first counts.
func values(text string, marks []mark) map[field]string {
	found := map[field]string{}
	for i, m := range marks {
		end := len(text)
		if i+1 < len(marks) {
			end = marks[i+1].start
		}
		if found[m.field] == "" {
			found[m.field] = trim(text[m.end:end])
		}
	}
	return found
}
