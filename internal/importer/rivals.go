package importer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fray/internal/encounter"
)

// The checks in this file weigh a name once it has been found: against the other lines that could be it, and by its own words.

func couldBe(name string) string { return fmt.Sprintf("it could be %q", excerpt(name)) }

// against doubts a name from a line above the stats, if another has as good a claim and nothing else on the page bears it out.
// The lines run to the start of the next block, and those before from are the last one's.
func (n naming) against(lines []line, from int, s *span, title string) naming {
	if n.name == "" || n.doubt != "" || n.at == s.first {
		return n
	}
	if prefix := lines[s.first].prefix; strings.HasSuffix(prefix, "(") && !strings.Contains(strings.ToLower(prefix), strings.ToLower(n.name)) {
		n.doubt = "its stats are in a sentence, which may be about another"
		return n
	}
	key := func(name string) string {
		one, _ := withoutCount(tidyName(name))
		return encounter.Singular(strings.ToLower(strings.TrimSpace(bracketed.ReplaceAllString(one, ""))))
	}
	echoed := func(at int) bool {
		name := strings.TrimPrefix(key(lines[at].text), "the ")
		for i := from; i < min(len(lines), s.last+mostWrapped); i++ {
			if i != at && strings.Contains(strings.ToLower(lines[i].text), name) {
				return true
			}
		}
		return strings.Contains(strings.ToLower(title), name)
	}
	rival := n.rival(lines, from, s)
	switch {
	case rival < 0 || isQualifier(n.name) || strings.Contains(key(n.name), key(lines[rival].text)) || echoed(n.at):
		return n
	case echoed(rival) && lines[rival].heading > 0:
		return naming{lines[rival].text, rival, couldBe(n.name)}
	}
	n.doubt = couldBe(lines[rival].text)
	return n
}

// rival finds a heading that is over the name's heading and no other creature, or another title near a name that is a bare line. It is -1 if there is none.
func (n naming) rival(lines []line, from int, s *span) int {
	own := lines[n.at]
	for i := s.first - 1; i >= from; i-- {
		l := lines[i]
		switch {
		case i == n.at:
		case own.heading > 0:
			if i > n.at || l.heading == 0 || l.heading >= own.heading {
				continue
			}
			below := lines[s.last+1:]
			others := len(below) > 0 && (below[len(below)-1].marks != nil || below[len(below)-1].blocks != nil) &&
				!slices.ContainsFunc(below, func(next line) bool { return next.heading > 0 && next.heading <= l.heading })
			if others || !isHeading(l) || placeName.MatchString(l.text) {
				return -1
			}
			return i
		case l.heading > 0 || n.at-i > mostWrapped:
			return -1
		case l.nameRank() < max(titledLine, own.nameRank()) || placeName.MatchString(l.text) || l.marker != own.marker:
		case i > n.at && isShouted(own.text) && !isShouted(l.text):
		case i == 0 && own.opens && lines[1].opens && (isShouted(own.text) || !isShouted(l.text) || n.at == 1): // the page's title
		default:
			return i
		}
	}
	return -1
}

var (
	// qualifier tells one sort of a creature from another, and is no name by itself.
	qualifier = regexp.MustCompile(`(?i)^(?:(?:lesser|greater|least|minor|major|common|normal|standard|regular|typical|basic|elite|dire|young|juvenile|adult|mature|old|elder|ancient|` +
		`baby|tiny|small|medium|large|huge|big|male|female|wild|weak|strong|black|white|red|green|blue|gr[ae]y|brown|yellow|(?:type|form|phase|stage|tier) \w+|\d+ ?hd)(?: form| variant| version)?[ /]*)+$`)
	// role is a place in a tribe or a hive, which may or may not be a whole name.
	role = regexp.MustCompile(`(?i)^(?:worker|soldier|drone|queen|king|leader|chief|chieftain|boss|warrior|shaman|champion|alpha|matriarch|larva|hatchling|whelp|pup|cub|spawn|swarm|minion|scout|brute|giant)s?$`)
	// notAlive ends the name of a place or a thing.
	notAlive = regexp.MustCompile(`(?i)\b(?:room|hall|chamber|cave|cavern|crypt|cellar|corridor|passage|tower|lair|den|nest|camp|post|shrine|chapel|temple|tomb|vault|bridge|entrance|barracks|kitchen|door|gate|trap)$`)
	// twoParts may be a name and something else, as a post's title is.
	twoParts = regexp.MustCompile(`[:|?!]| - |^\d| \d+$|\b(?:for|vs\.?|my|your) `)
)

func isQualifier(name string) bool { return qualifier.MatchString(tidyName(name)) }

// familyOf finds the title that the last of the lines stands under, if that line needs one.
// The lines before from are those of the block above, whose family is given.
func familyOf(lines []line, from int, above string) string {
	own := lines[len(lines)-1]
	partial := func(l line) bool {
		name := l.text
		if l.prefix != "" {
			name = l.ownName().name
		}
		return isQualifier(name) || role.MatchString(tidyName(name))
	}
	if !partial(own) {
		return ""
	}
	for i := len(lines) - 2; i >= max(0, len(lines)-maxParts); i-- {
		l := lines[i]
		if i < from && above != "" {
			return above
		}
		if (isHeading(l) && (own.heading == 0 || l.heading < own.heading) || own.heading == 0 && i >= from && l.nameRank() >= titledLine) && !partial(l) {
			return l.text
		}
	}
	return ""
}

// titleAbove is the first line of a spreadsheet's text, if that is a title.
func titleAbove(text string) string {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if first = strings.TrimRight(first, ",;\t "); !isName(first) || strings.ContainsAny(first, ",\t|") {
		return ""
	}
	return plain(first)
}

// checkName completes a name such as "Lesser" from the title that it stands under, and doubts one that doesn't read as a creature's.
func (d *draft) checkName(family string) {
	if family = tidyName(family); placeName.MatchString(family) {
		family = ""
	}
	switch {
	case slices.ContainsFunc(d.doubts, func(doubt Doubt) bool { return doubt.Of == OfName }):
	case qualifier.MatchString(d.Name) && family != "":
		d.doubt(OfName, "it joins %q to the title above it", excerpt(d.Name))
		d.Name += " " + family
	case role.MatchString(d.Name) && family != "":
		d.doubt(OfName, "%s", couldBe(family+" "+d.Name))
	case qualifier.MatchString(d.Name):
		d.doubt(OfName, "it may be only a part of one")
	case notAlive.MatchString(d.Name) && !strings.Contains(d.Name, ",") && !strings.Contains(d.Name, " of "), pageFurniture.MatchString(d.Name), sectionCalled(d.Name) != noSection:
		d.doubt(OfName, "it may not be a creature's")
	case twoParts.MatchString(d.Name), !isTitle(d.Name) && grammarWord.MatchString(d.Name):
		d.doubt(OfName, "only a part of it may be the name")
	}
}
