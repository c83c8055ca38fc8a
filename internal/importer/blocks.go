package importer

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// block is what a file says of one creature, whatever form it was in.
type block struct {
	line     int
	source   string
	name     string
	family   string // the title that it stands under, with others of its kind
	stats    []stat
	loose    []string  // what stands among the stats with no label
	passages []passage // what stands below them
	unknown  []string  // columns and keys that are not in the vocabulary, each with its value
	beyond   []string  // what follows under other titles, and may be its own
	system   string    // the game that a record says it is for
	typed    bool      // it has a line such as "Small beast, unaligned"
	doubts   []Doubt

	table   grid  // in place of all that: a table of creatures or characters
	fault   error // why it can't be used
	inProse bool  // it is only a sentence that mentions stats
}

// value is what the block gives for a field, the first time that it does.
func (b *block) value(f field) string {
	if i := slices.IndexFunc(b.stats, func(s stat) bool { return s.field == f && s.value != "" }); i >= 0 {
		return b.stats[i].value
	}
	return ""
}

func (b *block) values(f field) (all []string) {
	for _, s := range b.stats {
		if s.field == f && s.value != "" {
			all = append(all, s.value)
		}
	}
	return all
}

var (
	errTooLittle = errors.New("too little of a stat block to go on; it needs HP or Hit Dice, and an attack, a defence or ability scores")
	perLevel     = regexp.MustCompile(`(?i)(?:per|/) ?(?:\w+ )?level`)
)

// evidence counts the kinds of thing that a block has and a creature would, and says whether one is how much kills it.
func (b *block) evidence() (kinds int, life bool) {
	has := func(f field) bool { return numeric.MatchString(b.value(f)) && !perLevel.MatchString(b.value(f)) }
	worn := func(f field) bool { return has(f) || wornArmour.MatchString(b.value(f)) }
	defence := worn(armorClass) || worn(armorPoints) || b.value(armorClass) != ""
	life = has(hitPoints) || has(hitDice) || has(level) && (defence || has(morale)) // a spell has a level too
	for _, found := range []bool{life, defence, has(morale), b.attacks(), has(strength), has(dexterity), has(willpower) || has(wisdom) || has(charisma)} {
		if found {
			kinds++
		}
	}
	return kinds, life
}

func (b *block) attacks() bool {
	return anyDamage.MatchString(b.value(attackList)+" "+b.value(damageList)) || slices.ContainsFunc(b.loose, func(text string) bool { return areAttacks(firstSentence(text)) }) ||
		slices.ContainsFunc(b.passages, passage.isAttack)
}

// isCreature reports whether there is real evidence of one. A door has an AC and HP, and nothing else.
func (b *block) isCreature() bool {
	kinds, life := b.evidence()
	onlyTough := len(b.stats) == 2 && b.value(hitPoints) != "" && b.value(armorClass)+b.value(armorPoints) != "" && !b.attacks() && !b.typed
	return life && kinds >= 2 && !onlyTough || b.value(armorClass) != "" && (kinds >= 3 || kinds == 2 && b.value(hitDice) != "")
}

// span is a run of lines whose stats are one creature's.
type span struct {
	first, last int // indexes of lines
	stats       []stat
	fixed       bool // it is a line that holds its own blocks
}

func (s *span) has(is func(field) bool) bool {
	return slices.ContainsFunc(s.stats, func(st stat) bool { return is(st.field) })
}

// repeats reports whether any of some stats is one that a creature has once, and the span has already.
func (s *span) repeats(stats []stat, coreOnly bool) bool {
	return slices.ContainsFunc(stats, func(next stat) bool {
		once := next.field.isCore() && next.field != morale || next.field == creatureName
		return (once || !coreOnly && next.field != attackList && next.field != special) && slices.ContainsFunc(s.stats, func(st stat) bool {
			return st.field == next.field && (once && next.field != armorClass || st.label == next.label || st.field == armorClass && next.label != "aac" && next.label != "dac")
		})
	})
}

func isHeading(l line) bool { return l.heading > 0 && sectionCalled(l.text) == noSection }

// spansIn gathers lines of stats. Blank lines can't be relied on, since a PDF loses them, so a creature
// ends at a heading, at a new name, or where one of its fields comes round again.
func spansIn(lines []line) (spans []*span) {
	var current *span
	headed, named := false, false // since the last line of stats
	for i, l := range lines {
		faint := len(l.marks) == 1 && l.marks[0].faint && !anyDamage.MatchString(l.text)
		if faint && (i == 0 || lines[i-1].marks == nil || l.heading > 0 || namesNext(lines[i:])) {
			lines[i].marks, l.marks = nil, nil
		}
		if l.blocks != nil {
			spans, current = append(spans, &span{first: i, last: i, fixed: true}), nil
			continue
		}
		if l.marks == nil {
			headed, named = headed || isHeading(l), named || l.nameRank() >= titledLine
			continue
		}
		var stats []stat
		for _, m := range l.marks {
			stats = append(stats, m.stat)
		}
		if current == nil || headed || len(current.stats) > maxParts || current.repeats(stats, false) || stats[0].field == creatureName ||
			(named || l.prefix != "" && !isTypeLine(l.prefix)) && (current.has(field.isLife) || current.stats[0].field != creatureName) {
			current = &span{first: i}
			spans = append(spans, current)
		}
		current.last, current.stats, headed, named = i, append(current.stats, stats...), false, false
	}
	return rejoined(spans, lines)
}

// rejoined gives back to a creature the fields that were parted from it and make no creature of their own.
func rejoined(spans []*span, lines []line) (kept []*span) {
	for _, s := range spans {
		if len(kept) > 0 && !s.fixed {
			last := kept[len(kept)-1]
			if !last.fixed && len(last.stats) <= maxParts && !last.repeats(s.stats, true) && lines[s.first].prefix == "" && s.first-last.last < maxParts &&
				last.has(field.isCore) && (!s.has(field.isLife) || !last.has(field.isLife) && (!s.has(field.isDefence) || len(last.stats) == 1) || len(last.stats) == 1 && last.stats[0].field == level) &&
				!slices.ContainsFunc(lines[last.last+1:s.first+1], isHeading) {
				last.last, last.stats = s.last, append(last.stats, s.stats...)
				continue
			}
		}
		kept = append(kept, s)
	}
	// One stray field is a line of prose. It is a part of the creature above it, if there is one.
	return slices.DeleteFunc(kept, func(s *span) bool {
		stray := !s.fixed && (!s.has(field.isCore) || len(s.stats) == 1 && (s.stats[0].field != hitPoints && s.stats[0].field != hitDice || endsSentence(lines[s.first].text) && !anyDie.MatchString(lines[s.first].text)))
		for i := s.first; stray && i <= s.last; i++ {
			if lines[i].marks != nil && lines[i].marks[0].field.isCore() {
				lines[i].marks = nil
			}
		}
		return stray
	})
}

// blocksIn finds the creatures of a page. Top is its front matter, which may be a creature whose attacks are below.
func blocksIn(lines []line, source []string, top *block, title string) (blocks []*block) {
	spans := spansIn(lines)
	names := make([]naming, len(spans))
	for i, s := range spans {
		from, to := 0, len(lines)
		if i > 0 {
			from = spans[i-1].last + 1
		}
		if i+1 < len(spans) {
			to = spans[i+1].first
		}
		var next *line
		if to < len(lines) && !slices.ContainsFunc(lines[s.last+1:to+1], isHeading) {
			next = &lines[to]
		}
		names[i] = nameOf(lines[:s.first+1], from, next).against(lines[:min(to+1, len(lines))], from, s, title)
		if names[i].name == "" && i > 0 && names[i-1].name != "" && !s.fixed {
			names[i].name, names[i].doubt = names[i-1].name, "it has none, and was given that of the block above"
		}
	}
	var creatures []*block
	family, from := "", 0
	for i, s := range spans {
		if s.fixed {
			own := lines[s.first].blocks
			if len(own) == 1 && own[0].table != nil {
				own[0].family = names[i].name
			} else if len(own) == 1 {
				if creatures = append(creatures, own[0]); own[0].name == "" {
					own[0].call(names[i])
				}
			}
			blocks = append(blocks, own...)
			continue
		}
		end := len(lines)
		if i+1 < len(spans) {
			end = max(s.last+1, names[i+1].at)
		}
		family, from = familyOf(lines[:names[i].at+1], from, family), s.last+1
		b := &block{family: family}
		level := cmp.Or(lines[names[i].at].heading, deepestHeading)
		last := s.first + b.take(lines[s.first:end], s.last-s.first, level)
		for _, l := range lines[last+1 : max(last+1, min(end, last+mostWrapped))] {
			if l.heading > 0 && l.heading <= level {
				break
			}
			b.beyond = append(b.beyond, l.text)
		}
		start := s.first
		if b.name = b.value(creatureName); b.name == "" {
			start = names[i].at
			b.call(names[i])
		}
		b.typed = slices.ContainsFunc(lines[start:s.last+1], func(l line) bool { return isTypeLine(l.text) })
		b.line, b.source = lines[start].number, strings.TrimSpace(strings.Join(source[lines[start].number-1:min(len(source), lines[last].last)], "\n"))
		if kinds, _ := b.evidence(); b.isCreature() {
			creatures = append(creatures, b)
		} else if b.fault = cmp.Or(b.fault, errTooLittle); kinds == 0 && errors.Is(b.fault, errTooLittle) {
			continue
		}
		blocks = append(blocks, b)
	}
	if top != nil && len(creatures) == 0 && len(top.stats) > 0 {
		start := slices.IndexFunc(lines, func(l line) bool { return l.heading == 0 || !isHeading(l) })
		if start > 0 {
			top.name = cmp.Or(top.name, lines[0].text)
		}
		if start >= 0 {
			top.source += "\n" + strings.Join(source[lines[0].number-1:min(len(source), lines[start+top.take(lines[start:], 0, 1)].last)], "\n")
		}
		if top.isCreature() {
			blocks, creatures = []*block{top}, []*block{top}
		}
	}
	if len(creatures) == 1 && creatures[0].name == "" {
		switch {
		case top != nil && top.name != "":
			creatures[0].name = top.name
		case title == "" || isTitle(title):
			creatures[0].name = title
		default:
			creatures[0].call(naming{name: title, doubt: "it was taken from the file's name"})
		}
	}
	return append(blocks, mentionsIn(lines)...)
}

var (
	aboutAttacks = regexp.MustCompile(`(?i)attack|fights|weapon`)
	ownBusiness  = regexp.MustCompile(`(?i)id$|^(?:\d*d\d+|no|roll|qty|count|number|pg?|page|version|sort|weight|cost|columns?)?$`)
)

// takeUnknown keeps a column or a key that has no label's name.
func (b *block) takeUnknown(title, value string) {
	switch {
	case value == "" || ownBusiness.MatchString(labelKey(title)):
	case aboutAttacks.MatchString(title) && areAttacks(value):
		b.stats = append(b.stats, stat{field: attackList, value: value})
	case len(b.unknown) < maxParts:
		b.unknown = append(b.unknown, strings.Join(words(title), " ")+": "+value)
	}
}

func (b *block) call(n naming) {
	if b.name = n.name; n.doubt != "" {
		b.doubts = append(b.doubts, Doubt{OfName, n.doubt})
	}
}

const deepestHeading = 6

// take reads a creature's lines, as far as its stats go and then until the subject changes. It returns the index of the last.
// Own is the level of the heading that names it.
func (b *block) take(lines []line, lastStats, own int) (last int) {
	in, level, length, title := noSection, 0, 0, ""
	for i, l := range lines {
		section := sectionCalled(l.text)
		switch length += len(l.text); {
		case length > maxBlock && i <= lastStats:
			b.fault = errTooLong
			return last
		case length > maxBlock:
			if in != noSection {
				b.doubts = append(b.doubts, Doubt{OfAttacks, "its text is too long, and the end was not read"})
			}
			return last
		case section != noSection:
			in, level = section, l.heading
			if perRound := timesARound.FindStringSubmatch(l.text); perRound != nil {
				b.stats = append(b.stats, stat{field: actionDice, value: perRound[1]})
			}
			continue
		case l.blocks != nil:
			return last
		case l.marks != nil && (in != actions || i <= lastStats || l.marks[0].field == attackList):
			text := l.text
			marks := l.marks
			if open := marks[0].start; strings.HasSuffix(l.prefix, "(") {
				// Stats in a bracket end with it, unless more of them follow.
				if end := open + closingBracket(text[open:]); end >= marks[len(marks)-1].end && end < len(text) {
					if after := trim(strings.TrimLeft(text[end+1:], ". ")); areAttacks(firstSentence(after)) || isTitle(strings.TrimSuffix(l.prefix, "(")) && !startsWith(after, unicode.IsLower) {
						b.loose = append(b.loose, after)
					} else {
						b.beyond = append(b.beyond, after)
					}
					text = text[:end]
				}
			}
			stats, loose := statsIn(text, marks)
			b.stats, b.loose = append(b.stats, stats...), append(b.loose, loose...)
		case i > lastStats && (l.heading > 0 || l.nameRank() >= titledLine && l.marker == ""):
			if i+1 < len(lines) && lines[i+1].heading == 0 && (l.heading == 0 || l.heading > own) && in == noSection && passageOf(lines[i+1], noSection).isAttack() && !b.attacks() {
				in, level = actions, l.heading // by another title
				continue
			}
			if in == noSection && (l.heading > 0 || l.opens) || l.heading > 0 && (level == 0 || l.heading <= level) {
				return last
			}
			title = l.text // of the passage below
			continue
		case pageFurniture.MatchString(l.text):
		default:
			p := passageOf(l, in)
			if title != "" && p.name == "" {
				p.name, title = title, ""
			}
			if above := len(b.passages) - 1; p.name == "" && !l.opens && last == i-1 && above >= 0 && lines[i-1].marks == nil && b.passages[above].name != "" && !areAttacks(p.text) {
				b.passages[above].text += " " + p.text
			} else {
				b.passages = append(b.passages, p)
			}
		}
		last = i
	}
	return last
}

var (
	timesARound = regexp.MustCompile(`(?i)\((\d) ?(?:/|per) ?(?:round|turn)\)`)
	// A sentence about a creature has both of these, and one about resting or a trap hasn't.
	lifeInProse = regexp.MustCompile(`(?i)\d ?(?:hp|hd|hit (?:points|dice))\b|\b(?:hp|hd|hit (?:points|dice)):? ?\d`)
	sureInProse = regexp.MustCompile(`(?i)\bAC:? ?\d|\d AC\b|armou?r class|\barmou?r:? \d|\d armou?r|\b(?:morale|ml):? \d|\bSTR\b.*\bDEX\b|\pL \(\d?d\d+(?:\+d?\d+)?\)`)
)

// mentionsIn finds the sentences that may hold a creature's stats, so that none is passed over in silence.
func mentionsIn(lines []line) (blocks []*block) {
	for _, l := range lines {
		if l.marks == nil && l.heading == 0 && lifeInProse.MatchString(l.text) && sureInProse.MatchString(l.text) {
			blocks = append(blocks, &block{line: l.number, source: l.text, inProse: true})
		}
	}
	return blocks
}
