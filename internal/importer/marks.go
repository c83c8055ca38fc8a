package importer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// mark is where a field stands in a line: its label, and its number too if that comes first.
type mark struct {
	stat
	start, end int
	faint      bool // it has neither a colon nor a number, so it may be an ordinary word
}

var (
	labelWord    = regexp.MustCompile(`(?i)thac0|\pL+`)
	signed       = regexp.MustCompile(`^:? ?[-+]\d`)
	numeric      = regexp.MustCompile(`(?i)^\.? ?[-+\[<]?(?:\d|d\d)`)
	colonNext    = regexp.MustCompile(`^\.?(?: \([A-Za-z]{2,3}\))? ?[:=]`)
	numberBefore = regexp.MustCompile(`(?i)(?:^|[ ,;:(\[|])((?:\d*d\d+|\d+)(?:[-+/]\d+)?) ?$`)
	clauseEnds   = regexp.MustCompile(`(?i)^(?: each)? ?(?:$|[,;.|()\[\]/•·]|- |\d|d\d)`)
	numberChain  = regexp.MustCompile(`(?i)^(?: \d+ ?(?:hp|hd|ac|armou?r|str|dex|wil|cha|ml|morale))+(?:$|[,;.]| \pL{3}| d\d)`)
	sentenceEnd  = regexp.MustCompile(`[.!?] \p{Lu}`)
	// refersTo ends a text whose next word, as in "by HD", is not a label.
	refersTo = regexp.MustCompile(`(?i)\b(?:by|per|as|of|its|the|to|vs\.?|dc \d+|(?:melee|ranged) (?:weapon|spell))$`)
)

// marksIn finds the labelled fields of a line, in any order and on either side of their numbers.
// What is in brackets after a field is a part of its value.
func marksIn(text string) (marks []mark) {
	spans := labelWord.FindAllStringIndex(text, -1)
	seen, open := 0, 0
	for i := 0; i < len(spans); i++ {
		if len(marks) > 0 {
			open = max(0, open+depth(text[seen:spans[i][0]]))
		}
		if seen = spans[i][0]; open > 0 {
			continue
		}
		m, length := labelAt(text, spans[i:])
		if length > 0 && m.isUsedIn(text, marks) {
			marks, i = append(marks, m), i+length-1
		}
	}
	return marks
}

// labelAt finds the longest label that starts with the first of some words, and says how many it takes.
func labelAt(text string, spans [][]int) (m mark, length int) {
	const mostWords = 4
	m.start = spans[0][0]
	key := make([]byte, 0, longestTitle)
	for n, span := range spans[:min(len(spans), mostWords)] {
		if n > 0 && strings.Trim(text[spans[n-1][1]:span[0]], " ./") != "" {
			break
		}
		key = append(key, strings.ToLower(text[span[0]:span[1]])...)
		if f, known := fieldsByLabel[string(key)]; known {
			m.field, m.label, m.end, length = f, string(key), span[1], n+1
		}
	}
	word, after := text[m.start:spans[0][1]], text[spans[0][1]:]
	if f, is := initials[strings.ToLower(word)]; is && length == 0 && startsWith(word, unicode.IsUpper) {
		m.label, m.end = strings.ToLower(word), spans[0][1]
		if signed.MatchString(after) || strings.HasPrefix(after, " 0") {
			m.field, length = f, 1
		} else if word == "D" && damageNext.MatchString(after) { // old adventures' damage
			m.field, length = damageList, 1
		}
	}
	if before := strings.TrimRight(text[:m.start], " "); strings.HasSuffix(before, "#") || strings.HasSuffix(before, "%") && m.label == "inlair" {
		m.start = len(before) - 1
	}
	return m, length
}

var savesAgainst = regexp.MustCompile(`^ (?:or|vs|versus|against|for|to)\b`)

var damageNext = regexp.MustCompile(`(?i)^:? (?:\d+-\d|\d*d\d|by weapon|\d+[;/])`)

// isUsedIn reports whether a word such as "damage" is used as a label, and completes its mark.
func (m *mark) isUsedIn(text string, earlier []mark) bool {
	label, before, after := text[m.start:m.end], strings.TrimRight(text[:m.start], " "), text[m.end:]
	var last mark
	if len(earlier) > 0 {
		last = earlier[len(earlier)-1]
	}
	since := strings.TrimLeft(text[min(last.end, m.start):m.start], " ")
	listed := opensClause(before)
	capital := !startsWith(label, unicode.IsLower)
	inList := len(earlier) > 0 && !sentenceEnd.MatchString(since) && (last.field != special || listed || label == strings.ToUpper(label))
	colon := colonNext.FindString(after)
	if listed && m.field != creatureName && strings.HasPrefix(after, " - ") && (m.field.isCore() || before == "") {
		colon = " -"
	}
	switch {
	case refersTo.MatchString(before[max(0, len(before)-16):]) && (colon == "" || len(earlier) == 0):
		return false
	case m.field.isScore() && len(earlier) > 0 && last.field == saves && (signed.MatchString(after) || m.label == "will"):
		return false // "Saves Dex +2"
	case m.label == "criticaldamage" && len(earlier) == 0: // a passage of its own
		return false
	case m.label == "at" && label != "AT" && label[0] != '#':
		return false
	case len(earlier) > 0 && since == "" && !last.numberFirst && !last.faint && m.field > creatureName && colon == "":
		return false // "Damage: Special"
	case colon != "":
		m.end += len(colon)
		// After a word it may end a name, as in "Rust Monster: AC 2" and "Living Armor: 4 HP".
		return listed || inList || capital && len(earlier) == 0 && m.field.isCore() && numeric.MatchString(text[m.end:]) && !numberChain.MatchString(text[m.end:])
	case m.field == creatureName, m.field == attackList && slices.Contains([]string{"weapon", "weapons", "melee", "ranged", "missile"}, m.label):
		return false
	case m.takesNumberBefore(text, earlier):
		return true
	case numeric.MatchString(after), len(m.label) <= 2 && signed.MatchString(after):
		return listed || inList && (capital || m.field.isCore() && last.field != attackList && last.field != damageList) ||
			len(earlier) == 0 && (capital || len(label) == 2) && !numberChain.MatchString(after)
	case m.field.isDefence():
		return wornArmour.MatchString(strings.TrimSpace(after)) && (listed || inList)
	case m.field.isCore() && m.field != morale, !strings.HasPrefix(after, " "), m.field == saves && savesAgainst.MatchString(after):
		return false
	}
	m.faint = true
	return (before == "" || inList && (listed || last.field != attackList || !endsInLetter(before))) && (capital || listed && len(label) <= 3 && before != "")
}

func opensClause(before string) bool {
	return before == "" || strings.ContainsAny(before[len(before)-1:], ",;.:|([") || strings.HasSuffix(before, " -")
}

// takesNumberBefore reads "4 HP", unless that number is another field's or a part of a sentence.
func (m *mark) takesNumberBefore(text string, earlier []mark) bool {
	from := max(0, m.start-16)
	at := numberBefore.FindStringSubmatchIndex(text[from:m.start])
	if at == nil || !m.field.isCore() || m.field == level {
		return false
	}
	start, after := from+at[2], text[m.end:]
	before := strings.TrimRight(text[:start], " ")
	first, chained := opensClause(before), false
	if len(earlier) > 0 {
		last := earlier[len(earlier)-1]
		adjoins := last.end >= len(before)
		if adjoins && !last.numberFirst || !first && last.field > morale {
			return false
		}
		chained = adjoins
	}
	numberAfter := numeric.MatchString(after) && after[0] != '.'
	if !chained && (!clauseEnds.MatchString(after) && !labelNext(after) || !first && numberAfter && !numberChain.MatchString(after)) {
		return false
	}
	m.value, m.start, m.numberFirst = text[start:from+at[3]], start, true
	return true
}

func labelNext(text string) bool {
	word, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	_, known := fieldCalled(strings.TrimRight(word, ":"))
	return known && !startsWith(word, unicode.IsLower)
}

func endsInLetter(text string) bool { return strings.TrimRightFunc(text, unicode.IsLetter) != text }

var (
	listSeparator = regexp.MustCompile(`[,;|]`)
	// valueHead is the number of a core field, with what belongs to it: "3+1 (14hp)", "5 [14]", "4 each".
	valueHead = regexp.MustCompile(`(?i)^[-+]?(?:\d*d\d+|\d+)(?: ?[-+/] ?\d+\b)*(?: ?[(\[][^)\]]*[)\]])*`)
	// newLabel starts a field that has no place in the vocabulary, or a sentence.
	newLabel   = regexp.MustCompile(`(?:[;|]|[\d)\]],) ?\p{Lu}[\pL ]{2,20}:|[.!?] [\p{Lu}{"]| \| `)
	moreValues = regexp.MustCompile(`(?i)^(?:(?:or|and) )?-?\d+(?: ?\[-?\d+\])?$|^\d+ (?:if|when|after|with|in)\b|^see\b`)
	shortForm  = regexp.MustCompile(`(?i)\b(?:vs|ft|no|lvl|dmg|max|min|pg?)$`)
)

// statsIn gives each mark its value, and returns apart what no label claims: attacks, and sentences.
func statsIn(text string, marks []mark) (stats []stat, loose []string) {
	for i, m := range marks {
		end := len(text)
		if i+1 < len(marks) {
			end = marks[i+1].start
		}
		value, rest := "", text[m.end:end]
		if !m.numberFirst {
			value, rest = m.cutValue(strings.TrimLeft(rest, " .:="))
			if m.value = trim(strings.TrimSuffix(value, " / ")); m.label == "criticaldamage" {
				m.value = "Critical damage: " + m.value
			}
		} else if aside := strings.TrimSpace(rest); strings.HasPrefix(aside, "(") && m.field != willpower {
			_, rest, _ = strings.Cut(aside, ")") // "1 Armor (shield)"
		}
		stats = append(stats, m.stat)
		if rest = strings.TrimRight(strings.TrimLeft(rest, " ,;.:|/)]-"), " ,;|/(-"); rest != "" && rest != "each" {
			loose = append(loose, rest)
		}
	}
	return stats, loose
}

// cutValue finds where the value after a label ends.
func (m *mark) cutValue(text string) (value, rest string) {
	end := closingBracket(text)
	for _, at := range newLabel.FindAllStringIndex(text[:end], -1) {
		isProse := m.field == special || m.field == remark && m.label != "xp"
		if cut := at[0] + strings.IndexAny(text[at[0]:], ",;|.!?"); depth(text[:cut]) == 0 && !shortForm.MatchString(text[max(0, cut-5):cut]) &&
			(!isProse || text[cut] == '|') && (m.field != attackList || text[cut] != ',' && text[cut] != ';' || !anyDie.MatchString(text[cut:])) {
			end = cut
			break
		}
	}
	value, rest = text[:end], text[end:]
	if !m.field.isCore() && m.field != movement && m.field != alignment && m.field != toHit && m.field != saves {
		return value, rest
	}
	for _, at := range listSeparator.FindAllStringIndex(value, -1) {
		next, _, _ := strings.Cut(value[at[1]:], ",")
		if next = trim(next); depth(value[:at[0]]) == 0 && (anyDie.MatchString(next) || m.field.isCore() && !moreValues.MatchString(next) && (numeric.MatchString(value) || wornArmour.MatchString(value))) {
			value, rest = value[:at[0]], text[at[0]:]
			break
		}
	}
	// With no comma, as in "Def leather Kick 2d6", an attack starts where the value stops.
	head := valueHead.FindString(value)
	if m.field.isDefence() && head == "" {
		head = wornArmour.FindString(value)
	}
	if after := value[len(head):]; head != "" && m.field.isCore() && strings.HasPrefix(after, " ") && areAttacks(after) {
		return head, text[len(head):]
	}
	return value, rest
}

// closingBracket finds the end of a bracket that was open before a text began, or else the end of the text.
func closingBracket(text string) int {
	open := 0
	for i, r := range text {
		if open += depth(string(r)); open < 0 {
			return i
		}
	}
	return len(text)
}
