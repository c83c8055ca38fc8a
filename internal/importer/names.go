package importer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"fray/internal/encounter"
)

var (
	typeLine = regexp.MustCompile(`(?i)^(?:(?:tiny|small|medium|large|huge|gargantuan)(?:-sized| or \w+)? (?:.*[,-] ?(?:typically )?(?:any|unaligned|lawful|neutral|chaotic)\b|` +
		`(?:swarm of|aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)(?:$| ?[,(-]| tiny))|\w+ scale$)`)
	smallWord = regexp.MustCompile(`^(?:of|the|a|an|and|or|in|on|with|from|to|at|for|de|von|van|x\d*|&)$`)
	// placeName is a heading over a part of a book or a dungeon.
	placeName = regexp.MustCompile(`(?i)^(?:[a-z]?\d+[a-z]?[.:)]? |(?:room|area|hex|chapter|appendix|part|page|session)\b|level \d+(?:$|:| -)|[a-z]$)|` +
		`\b(?:monsters|creatures|bestiary|encounters?|foes|enemies|adversaries|npcs|denizens|contents)\b`)
)

// isTypeLine reports whether a line is such as "Medium ooze, unaligned", which stands between a name and its stats.
func isTypeLine(text string) bool { return len(text) < 120 && typeLine.MatchString(text) }

var aboutStats = regexp.MustCompile(`(?i)^(?:stats )?for | (?:stats|version|stat ?block)$|:$`)

// namesGame reports whether a text only says which game the stats below it are for.
func namesGame(text string) bool {
	if len(text) > longestTitle {
		return false
	}
	g := gameCalled(strings.ToLower(aboutStats.ReplaceAllString(text, "")))
	return g != nil && g != party && g.Name != "knave" // a knave is a creature too
}

// withoutOwnTitles makes sections of the headings that come round under each creature, whatever an author calls them.
func withoutOwnTitles(lines []line) []line {
	var above [7]int // for each level, the latest heading at it or above it, counting from 1
	parents, repeated := map[string]int{}, map[string]bool{}
	for i, l := range lines {
		if l.heading == 0 {
			continue
		}
		if parent, seen := parents[l.text]; seen && parent > 0 && parent != above[l.heading-1] {
			repeated[l.text] = true
		}
		parents[l.text] = above[l.heading-1]
		for level := l.heading; level < len(above); level++ {
			above[level] = i + 1
		}
	}
	for i, l := range lines {
		if isHeading(l) && repeated[l.text] && !isLabel(l.text) && !isTypeLine(l.text) {
			lines[i].text = "Notes"
		}
	}
	return lines
}

// isName reports whether a text could be a name: it is short, and no sentence.
func isName(text string) bool {
	if len(text) > 100 {
		return false
	}
	text = strings.TrimSpace(bracketed.ReplaceAllString(text, ""))
	return strings.ContainsFunc(text, unicode.IsLetter) && !endsSentence(strings.TrimSuffix(text, `"`)) && !strings.ContainsAny(strings.TrimSuffix(text, ":"), ":;=") &&
		!strings.HasSuffix(text, ",") && (len(strings.Fields(text)) <= 4 || isTitle(text))
}

// isTitle reports whether a text is a few words with capitals.
func isTitle(text string) bool {
	all := strings.Fields(bracketed.ReplaceAllString(text, ""))
	return len(all) > 0 && len(all) <= 8 && !smallWord.MatchString(all[len(all)-1]) && strings.ContainsFunc(text, unicode.IsUpper) &&
		!slices.ContainsFunc(all, func(word string) bool {
			return startsWith(word, unicode.IsLower) && !smallWord.MatchString(word) && !anyDie.MatchString(word)
		})
}

// How much a line looks like a name.
const (
	noName = iota
	shortLine
	titledLine
	boldLine
)

func (l *line) nameRank() int {
	text := l.text
	if l.lead != "" && strings.HasPrefix(text, l.lead) && strings.Trim(bracketed.ReplaceAllString(text[len(l.lead):], ""), " :.") == "" {
		text = strings.TrimRight(l.lead, ".")
	}
	switch {
	case l.marks != nil || !isName(text) || isTypeLine(text) || isLabel(text) || namesGame(text) || sectionCalled(text) != noSection || areAttacks(text) || pageFurniture.MatchString(text):
		return noName
	case text == strings.TrimRight(l.lead, "."):
		return boldLine
	case l.lead != "" && strings.HasPrefix(text, l.lead) && !isTitle(text):
		return noName
	case isTitle(text) && !l.italic:
		return titledLine
	case l.italic && !isTitle(text):
		return noName
	}
	return shortLine
}

var pageFurniture = regexp.MustCompile(`(?i)^(?:(?:page )?\d+|(?:mod|save|score| )+|back to top|(?:art|illustration|image) (?:by|credit)\b.*|\(.*\)|` +
	// What a site puts around its pages.
	`home|contents|from .* wiki|search|menu|archives?|share|reply|quote|report|print|edit|top|next|previous|log ?in|sign (?:in|up)|subscribe|(?:\d+ )?comments?:?|download(?: now)?|read more|` +
	`(?:jump|skip) to .*|posted (?:by|on|in) .*|.* [»›>] .*|(?:\pL+day,? )?(?:\d\d? \pL+|\pL+ \d\d?),? 20\d\d)$`)

// naming is a block's name, and where it was found.
type naming struct {
	name  string
	at    int // the index of its line, or of the block's first
	doubt string
}

// nameOf names the block that starts at the last of the lines, looking back as far as from.
// Next starts the following block if that has no heading of its own, so that a heading above this one may be over them both.
func nameOf(lines []line, from int, next *line) naming {
	first, shared := len(lines)-1, next != nil
	own := lines[first].ownName()
	if own.at = first; own.name != "" && own.doubt == "" && (lines[first].lead != "" || isTitle(own.name) && !strings.ContainsAny(tail(lines[first].prefix), ".,")) ||
		lines[first].heading > 0 && lines[first].prefix != "" {
		return own
	}
	heading, best := -1, -1
	for i := first - 1; i >= from && heading < 0; i-- {
		if isHeading(lines[i]) && (!isTypeLine(lines[i].text) || isTitle(lines[i].text) && !strings.Contains(lines[i].text, ",")) && !endsSentence(lines[i].text) && !isLabel(lines[i].text) && !namesGame(lines[i].text) {
			heading = i
		} else if rank := lines[i].nameRank(); rank > noName && (best < 0 || rank > lines[best].nameRank() && (lines[best].nameRank() == shortLine || best == i+1)) {
			best = i
		}
	}
	led := "" // as in "**Goblin**, small and spiteful"
	if first > from && first-1 != heading {
		if above := lines[first-1]; strings.HasPrefix(above.text, above.lead) && isTitle(above.lead) && sectionCalled(above.lead) == noSection && !isTypeLine(above.lead) {
			led = strings.TrimRight(above.lead, ".:")
		}
	}
	at := func(i int, doubt string) naming { return naming{lines[i].text, i, doubt} }
	switch {
	case own.name != "" && (heading < 0 || shared || placeName.MatchString(lines[heading].text) || strings.HasSuffix(lines[first].prefix, "(")):
		return own
	case own.name != "" && own.doubt == "" && strings.Contains(strings.ToLower(own.name), encounter.Singular(strings.ToLower(lines[heading].text))):
		return own
	case own.name != "" && own.doubt == "":
		return at(heading, couldBe(own.name))
	case best < 0 && led != "" && (heading < 0 || shared || placeName.MatchString(lines[heading].text)):
		return naming{name: led, at: first - 1}
	case heading >= 0 && best < 0:
		if shared && next.prefix == "" && first-heading > 1 {
			return at(heading, "the heading above it is over other creatures too")
		}
		if text := lines[heading].text; placeName.MatchString(text) && (heading < first-1 || !startsWith(text, unicode.IsDigit)) || !isName(strings.Replace(text, ":", "", 1)) {
			return at(heading, "the heading above it may not be a creature's")
		}
		return at(heading, "")
	case heading >= 0:
		title, other := strings.ToLower(tidyName(lines[heading].text)), strings.ToLower(tidyName(lines[best].text))
		switch rank := lines[best].nameRank(); {
		case title == other:
			return at(heading, "")
		case rank == shortLine && !shared && !placeName.MatchString(title):
			return at(heading, "")
		case shared || placeName.MatchString(lines[heading].text) || !isName(lines[heading].text) && !strings.Contains(title, ":") && best == first-1 || strings.Contains(title, other) || strings.Contains(other, encounter.Singular(title)) || rank == boldLine && best > heading+1:
			return at(best, "")
		case best == heading+1 && rank < boldLine:
			return at(heading, couldBe(lines[best].text))
		}
		return at(best, couldBe(lines[heading].text))
	case best < 0:
		if above := first - 1; above >= from {
			if p := passageOf(lines[above], noSection); p.name != "" {
				return naming{p.name, above, "it was taken from the paragraph above the stats"}
			}
		}
		return naming{at: first}
	case best < first-2 && lines[first-1].nameRank() == shortLine && startsWith(lines[first-1].text, unicode.IsUpper):
		return at(best, couldBe(lines[first-1].text))
	case lines[best].nameRank() == shortLine && best < first-1 && !isTypeLine(lines[best+1].text) && !lines[best].opens, first-best > mostWrapped:
		return at(best, "it stands far from the stats")
	}
	return at(best, "")
}

var (
	// nounPhrase ends a sentence that leads up to a creature's stats.
	nounPhrase  = regexp.MustCompile(`(?i)^.*\b(?:an?|the|\d*d\d+|\d+|` + numberWords + `|some|are|is|by|of|with|their|its|his|her) ((?:[\pL'-]+ ){0,2}[\pL'-]+)$`)
	titlePhrase = regexp.MustCompile(`(?:^|[^.!?] )((?:\d+ )?(?:\p{Lu}[\pL'-]+ (?:of |the )*)*\p{Lu}[\pL'-]+)$`)
	// partOfPhrase comes before capitals that may name something else, as in "the ghost of Lady Anne".
	partOfPhrase = regexp.MustCompile(`\b(?:of|in|at|on|from|near|under|\pL+ing) (?:the )?$`)
	// nameAndRole is a name and what it is, as in "Mother Gall, the miller".
	nameAndRole  = regexp.MustCompile(`((?:\p{Lu}[\pL'-]+ )*\p{Lu}[\pL'-]+), (?:an?|the|his|her|their)(?: \p{Ll}[\pL'-]*){1,3}$`)
	countedFirst = regexp.MustCompile(`(?i)^((?:\d*d\d+|\d+|` + numberWords + `)(?: [\pL'-]+){0,2}? [\pL'-]+(?:s|men))(?: |$)`)
	nameBreak    = regexp.MustCompile(`[.!?:] | [-|] `)
	honorific    = regexp.MustCompile(`\b(?:St|Mr|Mrs|Ms|Dr|Capt|Sgt|Lt)$`)
)

// ownName reads the name that stands before a line's stats.
func (l *line) ownName() naming {
	const inSentence = "it was taken from a sentence"
	prefix := strings.Trim(l.prefix, " :;,.-([|")
	if prefix == "" || sectionCalled(prefix) != noSection || isTypeLine(prefix) || namesGame(prefix) {
		return naming{}
	}
	if lead := strings.Trim(l.lead, " :.,-"); lead != "" && isName(lead) && sectionCalled(lead) == noSection {
		if before, after, found := strings.Cut(prefix, lead); found && (len(after) < 8 && !strings.ContainsFunc(after, unicode.IsLetter) ||
			!strings.ContainsFunc(leadingCount.ReplaceAllString(before, ""), unicode.IsLetter) && !strings.HasSuffix(l.prefix, "(")) {
			return naming{name: strings.TrimSpace(leadingCount.FindString(lastWord(before)) + lead + trailingCount.FindString(after))}
		}
	}
	var parts []string
	for _, p := range split(prefix, nameBreak) {
		if n := len(parts); n > 0 && honorific.MatchString(parts[n-1]) {
			parts[n-1] += ". " + p.text
		} else if strings.ContainsFunc(p.text, unicode.IsLetter) && !anyDieAlone.MatchString(p.text) {
			parts = append(parts, p.text)
		}
	}
	if len(parts) == 0 {
		return naming{}
	}
	head, end := parts[0], parts[len(parts)-1]
	plainHead := leadingCount.ReplaceAllString(head, "")
	switch bracket := strings.HasSuffix(l.prefix, "("); {
	case len(parts) == 1 && (isTitle(head) || isName(plainHead) && len(strings.Fields(plainHead)) <= 3 && !sentenceWord.MatchString(plainHead) && !strings.HasSuffix(l.prefix, ". ")):
		return naming{name: head}
	case !bracket && isName(head) && !placeName.MatchString(head) && !isTitle(end) && len(parts) > 1:
		if leadingCount.MatchString(end) || strings.HasSuffix(l.prefix, ":") { // the stats are said to be of what comes last
			if m := countedFirst.FindStringSubmatch(end); m != nil {
				return naming{name: m[1], doubt: couldBe(head)}
			}
			return naming{name: head, doubt: couldBe(end)}
		}
		return naming{name: head}
	case isTitle(end) && len(parts) > 1 && (bracket || countedFirst.MatchString(end) || !isName(head) || placeName.MatchString(head)):
		return naming{name: end}
	case isTitle(end):
		return naming{name: head, doubt: couldBe(end)}
	}
	if m := nameAndRole.FindStringSubmatch(end); m != nil {
		return naming{name: m[1], doubt: inSentence}
	}
	if m := titlePhrase.FindStringSubmatch(end); m != nil {
		if partOfPhrase.MatchString(strings.TrimSuffix(end, m[1])) || !strings.ContainsAny(tail(l.prefix), "(:[") {
			return naming{name: m[1], doubt: inSentence}
		}
		return naming{name: m[1]}
	}
	if m := nounPhrase.FindStringSubmatch(end); m != nil && !strings.HasSuffix(l.prefix, ".") {
		return naming{name: m[1], doubt: inSentence}
	}
	return naming{}
}

func isShouted(text string) bool { return text == strings.ToUpper(text) }

func lastWord(text string) string {
	return text[strings.LastIndex(strings.TrimRight(text, " "), " ")+1:]
}

const numberWords = `one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`

var (
	anyDieAlone   = regexp.MustCompile(`(?i)^\d*d\d+$`)
	leadingCount  = regexp.MustCompile(`(?i)^(?:\d*d\d+(?:[-+]\d+)?|\d+(?:-\d+)?|` + numberWords + `) ?(?:[×x] | )`)
	trailingCount = regexp.MustCompile(`(?i)^ ?(?:[(\[][×x]? ?(?:\d*d\d+|\d+)[)\]]|[×x] ?\d+)$`)
	countAtEnd    = regexp.MustCompile(`(?i) (?:[(\[][×x]? ?(?:\d*d\d+|\d+(?:-\d+)?)[)\]]|[×x] ?\d+)$`)
	// openBracket is the start of a block of stats whose first fields were taken for more of the name.
	openBracket = regexp.MustCompile(` ?[(\[][^)\]]*$`)
	nameDebris  = regexp.MustCompile(`(?i)^(?:(?-i:(?:and )?(?:an?|An?) |and )|(?:some|several) |[a-z]?\d+[a-z]?[.):] |(?:\pL+ )?(?:monster|creature|name|title|npc|stat ?block)(?: \pL+day| of the \pL+| #?\d+)?: ?)| ?[(\[](?:cr|challenge|p|pg|page|(?:hd|lvl?):? \d+)\b[^)\]]*[)\]]| - (?:cr |challenge |(?-i:\p{Ll})|an? ).*| (?:stat ?block|stats|statistics)$|` +
		` \((?:(?:lawful|neutral|chaotic|undead|construct|beast|humanoid|animal|fey|npc|boss|homebrew)[, ]*)+\)$`)
)

// tidyName drops what a page puts around a name: a list's number, a page reference, a picture character.
func tidyName(name string) string {
	name = strings.TrimFunc(name, func(r rune) bool {
		return unicode.In(r, unicode.So, unicode.Cf, unicode.Variation_Selector, unicode.Space)
	})
	return strings.Trim(nameDebris.ReplaceAllString(openBracket.ReplaceAllString(name, ""), ""), " :;,.-|#¶†‡*")
}

// withoutCount reads "3 Cave Owls" and "Owls (3)" as one owl, and returns how many there were said to be.
func withoutCount(name string) (one, count string) {
	one = name
	if count = countAtEnd.FindString(name); count != "" {
		one = strings.TrimSuffix(name, count)
	} else if count = leadingCount.FindString(name); count != "" {
		one = name[len(count):]
	}
	count = strings.Trim(count, " ()[]×x")
	singular := encounter.Singular(one)
	if isShouted(one) {
		singular = strings.ToUpper(singular)
	} else if stem, men := strings.CutSuffix(one, " Men"); men {
		singular = stem + " Man"
	}
	inWords := startsWith(count, unicode.IsLetter) && !anyDie.MatchString(count)
	if count == "" || !strings.ContainsFunc(one, unicode.IsLetter) || inWords && singular == one {
		return name, ""
	}
	if count == "1" {
		return one, count
	}
	return singular, count
}
