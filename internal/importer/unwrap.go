package importer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"fray/internal/sheet"
)

var (
	unfinished   = regexp.MustCompile(`(?i)(?:[,;×+/(&-]|\b(?:or|and|by|with|in|of|vs\.?|weapon|melee|ranged))$`)
	danglingWord = regexp.MustCompile(` (?:of|the|an?|to|from|in|by|and|called|named)$`)
	choiceGoesOn = regexp.MustCompile(`^(?:or|and) `)
	numberLeft   = regexp.MustCompile(`[,;:] \d+$`)
	scoreValues  = regexp.MustCompile(`[-+]?\d+(?: ?\([-+]?\d+\))?|- ?(?:\(-?\))?`)
)

const (
	mostWrapped = 12  // lines that a bracket may stay open for
	longLine    = 400 // bytes, after which a line is known to hold stats or not
)

// unwrapped joins the lines that a narrow page broke, and finds the stats of each.
func unwrapped(lines []line) (whole []line) {
	lines = withScoresBeside(lines)
	for i := range lines {
		lines[i].findStats()
	}
	for i := 0; i < len(lines); i++ {
		l, joined := lines[i], false
		for ; i+1 < len(lines) && len(l.text) <= maxBlock && l.wrapsTo(lines[i+1:]); i++ {
			next := lines[i+1]
			if next.marker != "" && depth(l.text) > 0 { // "+ 2)" was no list after all
				next.text = next.marker + " " + next.text
			}
			switch cut, hyphen := strings.CutSuffix(l.text, "-"); {
			case isLabel(l.text) && !strings.HasSuffix(l.text, ":"):
				l.text, l.heading = l.text+": "+next.text, 0
			case hyphen && endsInLetter(cut) && startsWith(next.text, unicode.IsLower):
				l.text = cut + next.text
			case hyphen && !strings.HasSuffix(cut, " "):
				l.text += next.text
			default:
				l.text += " " + next.text
			}
			if l.last, joined = next.last, true; len(l.text) < longLine {
				l.findStats()
			}
		}
		if joined {
			l.findStats()
		}
		whole = append(whole, l.uncrowded()...)
	}
	return whole
}

// wrapsTo reports whether the first of the lines below goes on with this one.
func (l *line) wrapsTo(below []line) bool {
	next := below[0]
	if l.blocks != nil || next.blocks != nil || next.heading > 0 {
		return false
	}
	if f, alone := fieldCalled(l.text); alone { // its value is below it
		return sectionCalled(l.text) == noSection && !isLabel(next.text) && (next.marks == nil || !next.marks[0].field.isCore() || next.marks[0].numberFirst && f.isCore()) &&
			(strings.HasSuffix(l.text, ":") || f != creatureName && (!f.isCore() || len(next.text) < 40)) && !namesNext(below)
	}
	if l.heading > 0 || next.number > l.last+1 || next.cells != nil && next.opens {
		return false
	}
	if open := depth(l.text); open > 0 {
		for _, later := range below[:min(len(below), mostWrapped)] {
			if open += depth(later.marker + later.text); open <= 0 {
				return true
			}
		}
	}
	switch {
	case choiceGoesOn.MatchString(next.text) && anyDie.MatchString(l.text) && areAttacks(next.text):
		return true
	case next.opens:
		return false
	case l.marks != nil && gearAhead(l.text, next.text):
		return true
	case l.marks != nil:
		return l.statsWrapTo(below)
	}
	lower, broken := startsWith(next.text, unicode.IsLower), unfinished.MatchString(tail(l.text))
	passage := namedPassage.MatchString(head(l.text, longestTitle*2))
	named := isName(l.text) && !passage
	before, after, colon := strings.Cut(l.text, ": ")
	var begun []mark
	if len(l.text) < longLine && (colon || next.prefix != "") {
		begun = marksIn(l.text)
	}
	switch {
	case danglingWord.MatchString(tail(l.text)) && next.marks == nil:
		return true
	case colon && isName(before) && !endsSentence(l.text) && (isLabel(after) || len(begun) > 0 && begun[0].start == len(before)+2):
		return true // a name and its first field
	case next.prefix != "":
		return !endsSentence(l.text) && (lower && !named && !strings.HasSuffix(next.prefix, ":") || broken || len(l.text) > 40 && strings.HasSuffix(next.prefix, "(")) ||
			len(begun) > 0 && opensClause(strings.TrimSpace(l.text[:begun[0].start])) && !startsWith(next.text, unicode.IsUpper)
	case next.marks != nil && !next.marks[0].faint:
		// Stats start a line, unless they go on from others or are a word of a sentence.
		return broken && !named || numberLeft.MatchString(tail(l.text)) ||
			len(next.marks) == 1 && !startsWith(next.text, unicode.IsUpper) && !strings.Contains(next.text, ":") && len(l.text) > 30 && !endsSentence(l.text)
	case named || isTypeLine(l.text) || sectionCalled(l.text) != noSection || namesNext(below) || sectionCalled(next.text) != noSection,
		isTitle(next.text) && isName(next.text) && len(below) > 1 && startsWith(below[1].text, unicode.IsUpper): // a title, since no sentence ends or goes on
		return lower && next.marks == nil && broken
	}
	return lower || broken || !endsSentence(l.text) && (len(l.text) > 30 || passage) && !namedPassage.MatchString(next.text) || strings.HasPrefix(next.text, "Hit:")
}

// gearAhead reports whether a list of stats breaks off within the name of a weapon, as "Armour 3, Stamping" does above "Press (d12)".
func gearAhead(text, next string) bool {
	begun := text[strings.LastIndexAny(text, ",;")+1:]
	return len(begun) < len(text) && isPhrase(begun) && isName(begun) && !strings.ContainsAny(begun, "()") && marksIn(begun) == nil && areAttacks(firstSentence(next)) && marksIn(next) == nil
}

// statsWrapTo is wrapsTo for a line of stats.
func (l *line) statsWrapTo(below []line) bool {
	next, broken := below[0], unfinished.MatchString(tail(l.text))
	firstWord, _, _ := strings.Cut(next.text, " ")
	lastWord := l.text[strings.LastIndex(l.text, " ")+1:]
	last := l.marks[len(l.marks)-1]
	awaitsValue := isLabel(lastWord) && len(lastWord) > 1 && !strings.HasSuffix(lastWord, ")") && (!last.numberFirst || last.end < len(l.text))
	named := next.prefix != "" && isName(strings.Trim(next.prefix, " ,;:.(-")) &&
		(!strings.ContainsAny(next.prefix[len(next.prefix)-1:], ",;)") && (opensClause(next.prefix) || !strings.ContainsAny(next.prefix, "0123456789")) || next.has(hitPoints) && isTitle(next.prefix))
	switch {
	case next.prefix != "" && slices.ContainsFunc(next.marks, func(m mark) bool { return m.field.isCore() && l.has(m.field) }):
		return false
	case broken || isLabel(lastWord+firstWord) && !isLabel(firstWord) && !isLabel(lastWord) && endsInLetter(lastWord) && startsWith(firstWord, unicode.IsLetter): // "Hit" above "Dice"
		return true
	case awaitsValue && numeric.MatchString(next.text):
		return true
	case named || namesNext(below):
		return false
	case next.marks != nil && next.prefix == "":
		return numberLeft.MatchString(tail(l.text)) && isLabel(strings.TrimRight(firstWord, ",")) || !next.marks[0].numberFirst && startsWith(next.text, unicode.IsLower) && !strings.Contains(firstWord, ":")
	case next.prefix != "", !startsWith(next.text, unicode.IsUpper) && !strings.HasPrefix(next.text, "{"), strings.ContainsAny(firstWord, "0123456789"):
		return true
	case awaitsValue, numberLeft.MatchString(tail(l.text)) && isLabel(strings.TrimRight(firstWord, ",")):
		return true
	}
	later := marksIn(next.text)
	return len(later) > 0 && !endsSentence(l.text) && !namedPassage.MatchString(next.text) && strings.ContainsAny(next.text[:later[0].start], ",;")
}

func (l *line) has(f field) bool {
	return slices.ContainsFunc(l.marks, func(m mark) bool { return m.field == f })
}

func head(text string, most int) string { return text[:min(len(text), most)] }

func tail(text string) string { return text[max(0, len(text)-12):] }

func endsSentence(text string) bool { return strings.ContainsAny(text[max(0, len(text)-1):], `.!?"`) }

// namesNext reports whether the first line looks like the name of a block that starts below it.
func namesNext(lines []line) bool {
	if len(lines) < 2 || lines[0].marks != nil && !lines[0].marks[0].faint || !isName(lines[0].text) || strings.ContainsAny(lines[0].text, "0123456789") {
		return false
	}
	next := lines[1]
	return isTypeLine(next.text) || next.marks != nil && next.prefix == "" && next.marks[0].field.isCore() && next.marks[0].field != morale &&
		(len(next.marks) > 1 || next.marks[0].field.isDefence())
}

// findStats gives a line its marks if it is a line of stats, with at most a name before them. A sentence that mentions HP is not.
func (l *line) findStats() {
	l.marks, l.prefix = nil, ""
	marks := marksIn(l.text)
	// "Level 3 Fighter:" and "Attack Dog (" start with a label, but are names.
	if len(marks) > 0 && marks[0].start == 0 && !marks[0].numberFirst && !strings.HasSuffix(l.text[:marks[0].end], ":") && (marks[0].faint || marks[0].field == level) {
		if m := labelInName.FindString(l.text); m != "" && (len(marks) == 1 || marks[1].start >= len(m)) && (len(m) < len(l.text) || marks[0].field == level || l.heading > 0 || l.lead == l.text) {
			marks = marksIn(strings.Repeat(" ", len(m)-1) + ":" + l.text[len(m):])
		}
	}
	if len(marks) == 0 {
		return
	}
	first := marks[0]
	prefix := strings.TrimSpace(l.text[:first.start])
	firm := len(slices.DeleteFunc(slices.Clone(marks), func(m mark) bool { return m.faint }))
	switch {
	case strings.Trim(prefix, "([{") == "" || l.cells != nil && !strings.ContainsFunc(prefix, unicode.IsLetter):
		if first.faint && firm == 0 && (len(strings.Fields(l.text)) > 5 && first.field <= special || endsSentence(l.text)) && (first.field != attackList && first.field != damageList || !areAttacks(l.text[first.end:])) {
			return
		}
		l.marks = marks
	case !opensClause(prefix) && !isTitle(prefix) && prefix != l.lead && (!isName(prefix) || firm < 3 || len(strings.Fields(prefix)) > 2):
	case !slices.ContainsFunc(marks, func(m mark) bool { return m.field.isCore() && !m.faint }):
	case firm > 1 || first.field == hitPoints && opensClause(prefix) && areAttacks(strings.Trim(firstSentence(l.text[first.end:]), " ,;)0123456789")+")"):
		if open := strings.LastIndex(prefix, "("); open > 0 && depth(prefix[open:]) > 0 { // "Vask (F3; AC 4"
			prefix = prefix[:open+1]
		}
		l.marks, l.prefix = marks, prefix
	}
}

var labelInName = regexp.MustCompile(`^\pL+(?: \d+)?(?: \p{Lu}[\pL'-]+)+(?: ?[:(]| -|$)`)

func firstSentence(text string) string {
	if at := sentenceEnd.FindStringIndex(text); at != nil {
		return text[:at[0]]
	}
	return text
}

var creatureBreak = regexp.MustCompile(`\)[,.;]? |[.;] `)

// uncrowded splits a paragraph that holds several creatures, where its first field comes round again after a new name.
func (l line) uncrowded() (lines []line) {
	if l.marks == nil {
		return l.eachAction()
	}
	first, whole, start, seen, open := l.marks[0], l.text, 0, 0, 0
	part := func(end int) {
		if l.text = strings.TrimSpace(whole[start:end]); end-start < len(whole) {
			l.findStats()
		}
		lines, start = append(lines, l), end
		l.lead, l.marker = "", ""
	}
	for _, at := range creatureBreak.FindAllStringIndex(whole, maxParts) {
		if open, seen = open+depth(whole[seen:at[1]]), at[1]; open > 0 || at[1] <= first.end {
			continue
		}
		rest := line{text: head(whole[at[1]:], longLine/2)}
		if rest.findStats(); rest.prefix != "" && rest.marks[0].field == first.field && strings.ContainsAny(rest.prefix[len(rest.prefix)-1:], ":(.-") &&
			!creatureBreak.MatchString(rest.prefix) {
			part(at[1])
		}
	}
	part(len(whole))
	return lines
}

var scoreRow = regexp.MustCompile(`(?i)^((?:(?:str|dex|con|int|wis|cha|wil|hp|armou?r|ac|hd) ){3,8})((?:(?:[-+]?\d+(?: ?\([-+]?\d+\))?|-(?: \(-?\))?)(?: |$))+)`)

// withScoresBeside pairs a run of labels with the run of numbers after it, where a PDF has left only spaces and line ends between them.
func withScoresBeside(lines []line) (paired []line) {
	for i := 0; i < len(lines); i++ {
		l, text := lines[i], lines[i].text
		for last := i; last < min(len(lines), i+2*mostWrapped) && isLabel(head(l.text, len("STR"))) && len(text) < longLine; last++ {
			if last > i {
				text += " " + lines[last].text
			}
			if isPhrase(text) {
				continue
			}
			m := scoreRow.FindStringSubmatch(text)
			if m == nil {
				continue
			}
			titles, values := strings.Fields(m[1]), scoreValues.FindAllString(m[2], -1)
			bonusBelow := last+1 < len(lines) && strings.HasPrefix(lines[last+1].text, "(")
			if len(values) == len(titles) && !bonusBelow {
				l.text, l.last, i = strings.TrimSuffix(underTitles(titles, values)+" | "+text[len(m[0]):], " | "), lines[last].last, last
				break
			}
		}
		paired = append(paired, l)
	}
	return paired
}

// nextAction is where a fifth-edition action starts in a paragraph that has lost its line ends.
var nextAction = regexp.MustCompile(`(?:[.)] |^(?:Actions|ACTIONS) )(\p{Lu}[\pL'-]*(?: [\pL'-]+){0,2}(?: \([^()]*\))?\. (?:Melee|Ranged)\b)`)

func (l line) eachAction() (lines []line) {
	whole, start := l.text, 0
	if strings.Contains(whole, " Attack") {
		for _, at := range nextAction.FindAllStringSubmatchIndex(whole, sheet.MaxWeapons) {
			l.text = strings.TrimSpace(whole[start:at[2]])
			lines, start = append(lines, l), at[2]
			l.lead, l.opens = "", true
		}
	}
	l.text = whole[start:]
	return append(lines, l)
}
