package encounter

import (
	"regexp"
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/sheet"
)

// ParseList reads creatures as they are said aloud. Each is a line for ParseLine, or a sheet in braces.
//
//	3 goblins and an ogre hp 30
//	two wolves, goblin x3 & the ogre.
//
// Commas, "and" and the like part them, but not within quotes, brackets or a known creature's name,
// nor where what follows is more about the last one, as in `ogre hp 20, armor 2, club d10 and bite d6`.
func ParseList(text string, rules sheet.Rules, book *sheet.Book, known []sheet.Combatant) ([]sheet.Combatant, error) {
	all, _, err := newReader(rules, book).list(text, known)
	return all, err
}

// ParseArrivals is ParseList for a table, where a count may be dice, as in `d4 goblins`.
// If any is, counts has an entry for each creature: those dice, or the zero value.
func ParseArrivals(text string, rules sheet.Rules, book *sheet.Book, known []sheet.Combatant) (all []sheet.Combatant, counts []dice.Expr, err error) {
	r := newReader(rules, book)
	r.rollsCounts = true
	if all, counts, err = r.list(text, known); !slices.ContainsFunc(counts, func(e dice.Expr) bool { return !e.IsZero() }) {
		counts = nil
	}
	return all, counts, err
}

func (r *reader) list(text string, known []sheet.Combatant) (all []sheet.Combatant, counts []dice.Expr, err error) {
	r.known, r.typed = known, true
	pieces := splitList(text)
	if len(pieces) > maxLineWords {
		r.fail(place{}, "the list is too long: the limit is %d entries", maxLineWords)
		return nil, nil, r.err()
	}
	for len(pieces) > 0 || all == nil {
		var entry string
		if entry, pieces = r.nextEntry(pieces); !isSheet(entry) {
			all = append(all, r.line(r.withoutArticle(strings.Fields(entry)), &node{}))
		} else if n := r.parse("", []byte(entry)); n != nil {
			all = append(all, r.combatant(n))
		} else {
			break
		}
		counts, r.countDice = append(counts, r.countDice), dice.Expr{}
	}
	return all, counts, r.err()
}

// isSheet tells a sheet in braces from a line that starts with dice such as {d4,d6}kh.
func isSheet(entry string) bool {
	return strings.HasPrefix(entry, "{") && !groupOfDice.MatchString(entry)
}

var groupOfDice = regexp.MustCompile(`(?i)^\{[^:]*\}[kd][hl]`)

// A piece of a list is what lies between two of its joints.
type piece struct{ joint, text string }

var listJoint = regexp.MustCompile(`(?i)^(\s*[,;\n]|\s*&|\s+\+\s|\s+(and|plus|then)\b\s|\.(\s|$))(\s|[,;&]|(and|plus|then)\s)*`)

func splitList(text string) (pieces []piece) {
	var joint string
	start, depth, quoted := 0, 0, false
	end := func(at int) {
		if words := strings.TrimSpace(text[start:at]); words != "" {
			pieces = append(pieces, piece{joint, words})
		}
	}
	for at, c := range text {
		switch {
		case at < start:
		case c == '"' || c == '“' || c == '”':
			quoted = !quoted && strings.ContainsAny(text[at+1:], `"”`)
		case quoted:
		case strings.ContainsRune("{[(", c):
			depth++
		case strings.ContainsRune("}])", c):
			depth = max(depth-1, 0)
		case depth == 0 && (c != '.' || !isAbbreviation(text[start:at])):
			if found := listJoint.FindString(text[at:]); found != "" {
				end(at)
				joint, start = found, at+len(found)
			}
		}
	}
	end(len(text))
	return pieces
}

var abbreviation = regexp.MustCompile(`(^|[\s.])\p{Lu}\p{Ll}{0,3}$`)

// isAbbreviation reports whether a text ends in a word such as St or Capt, after which a full stop ends nothing.
func isAbbreviation(text string) bool { return abbreviation.MatchString(text) }

// nextEntry takes the pieces that make up one creature.
func (r *reader) nextEntry(pieces []piece) (entry string, rest []piece) {
	if len(pieces) == 0 {
		return "", nil
	}
	const mostInName = 4
	entry, rest = pieces[0].text, pieces[1:]
	whole := entry
	for i, p := range rest[:min(len(rest), mostInName)] {
		before := len(r.afterCount(whole).words)
		if whole += p.joint + p.text; r.afterCount(whole).knownName() > before+len(strings.Fields(strings.Trim(p.joint, ",;."))) {
			entry, rest = whole, pieces[i+2:]
		}
	}
	for ; len(rest) > 0 && !isSheet(entry); rest = rest[1:] {
		l := lineReader{r, &node{}, lineWords(rest[0].text)}
		last := entry[strings.LastIndexAny(entry, " ,")+1:]
		switch {
		case l.isType(last) && l.isType(l.words[0]) && (len(l.words) == 1 || l.keyAt(1) != nil):
			entry += "," + rest[0].text // one more in a list of damage types
		case l.goesOn():
			entry += " " + rest[0].text
		default:
			return entry, rest
		}
	}
	return entry, rest
}

// secondCreature returns the end of a new name if that is more likely another creature, whose comma was left out:
// it starts with a count, and is a known creature or follows one or a plural, as in `goblins 2 orcs` or `goblins led by an ogre`.
func (r *reader) secondCreature(name string) string {
	words := strings.Fields(name)
	for i := 1; i < len(words); i++ {
		_, length := countIn(words[i:])
		if length == 0 || i+length == len(words) {
			continue
		}
		_, followsKnown := r.lookUp(strings.Join(words[:i], " "))
		_, isKnown := r.lookUp(strings.Join(words[i+length:], " "))
		if isKnown || followsKnown || Singular(words[i-1]) != words[i-1] {
			return strings.Join(words[i:], " ")
		}
	}
	return ""
}

// afterCount returns a reader of what follows the count or "the" in a creature's line.
func (r *reader) afterCount(line string) *lineReader {
	l := &lineReader{&reader{game: r.game, book: r.book, known: r.known, typed: true, rollsCounts: r.rollsCounts}, &node{}, lineWords(line)}
	l.words = r.withoutArticle(l.words)
	l.count()
	return l
}

// withoutArticle drops a leading "the", unless it is part of a name: a known one, or one that is written with capitals.
func (r *reader) withoutArticle(words []string) []string {
	if len(words) < 2 || !strings.EqualFold(words[0], "the") || (&lineReader{r, nil, words}).knownName() > 0 {
		return words
	}
	if rest := (lineReader{r, nil, words[1:]}); words[0] == "the" || words[1] == strings.ToLower(words[1]) || rest.knownName() > 0 && rest.endsName(rest.knownName()) {
		return words[1:]
	}
	return words
}

// goesOn reports whether the words are more about a creature that came before them: they start with a field, a weapon or a word for one.
func (l *lineReader) goesOn() bool {
	_, counted := countIn(l.words)
	_, times := timesIn(l.words)
	hasHP := slices.ContainsFunc(l.words, func(w string) bool { return fieldName(w) == "hp" })
	switch known := l.knownName(); {
	case times == len(l.words):
		return true
	case counted > 0 || len(l.words) > 1 && isAmount(l.words[0]) || strings.HasPrefix(l.words[0], "{") || known > 0 && (known == len(l.words) || !isAmount(l.words[known])):
		return false
	case l.keyAt(0) != nil:
		return !isFlag(l.keyAt(0)) || len(l.words) == 1 || l.keyAt(1) != nil || !hasHP && (&lineReader{l.reader, nil, l.words[1:]}).knownName() == 0
	case len(l.words) == 1 || hasHP:
		return !hasHP && (&lineReader{l.reader, l.node, l.words}).describe(&node{})
	}
	return slices.ContainsFunc(l.words[1:], func(word string) bool {
		_, sure := GuessWeapon(strings.Join(l.words, " "))
		return isAmount(word) && (sure || strings.ContainsAny(word, "dD"))
	})
}
