package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fray/internal/encounter"
	"fray/internal/sheet"
)

// attack is one way that a block gives of doing harm.
type attack struct {
	written string       // as in the block
	name    string       // in the singular
	count   int          // 0 if it gives none
	most    string       // the top of "5 to 12 × bite"
	aside   string       // a remark in brackets after the name
	extra   bool         // it follows a plus sign, as a bear's hug does, and so depends on something that we don't know
	byName  bool         // a separate list of damage names it
	again   bool         // it is one more of the attack before it, as in "claw/claw"
	kind    string       // its damage type, if that is stated
	reach   *sheet.Range // the same
	damage
}

// A slot is one part of an attack routine. It offers a choice of sequences, most often of one attack each:
// "2 claws, 1 bite or breath" is two slots, and "[2 claws, 1 bite] or breath" is one.
type slot [][]*attack

var (
	attackSeparator = regexp.MustCompile(`(?i)[,;]? or |[,;]? and |[,;]| \+ | & | / `)
	slashBeforeNext = regexp.MustCompile(`(?i) ?/ ?(\d|d\d)`)
	slashBeforeName = regexp.MustCompile(`(\pL)/(\pL{3})`)
	// spacedBonus is the 2 in "1d6 + 2", which is no attack of its own.
	spacedBonus  = regexp.MustCompile(`(?i)(d\d+) \+ (\d+(?:$|[,;)]| or | and | damage))`)
	statedReach  = regexp.MustCompile(`(?i)^(?:close|near|far)(?:/(?:near|far))?$`)
	countRange   = regexp.MustCompile(`(?i)\b(\d+) or (\d+)( ?[×x] |$)`)
	attackCount  = regexp.MustCompile(`(?i)^(?:att )?([\pL ]+: )?(\d+)(?:(?: to |-)(\d+))?(?: ?× ?| ?x | |$)`)
	bracketed    = regexp.MustCompile(`\(([^()]*)\)?`)
	bareDamage   = regexp.MustCompile(`(?i)\b\d*d\d+|\b\d+-\d+$`)
	seeElsewhere = regexp.MustCompile(`(?i)^(?:see (?:below|above|text)|each|none|nil|n/a|-|or)$`)
)

// readAttacks reads a list of attacks. Those of the form "bite (1d6)" or "bite 1d6" come with their damage.
func readAttacks(list string) []slot {
	var slots []slot
	for _, m := range sharedBracket.FindAllStringSubmatchIndex(list, 1) { // "2 hooves, bite (d3/d3/d6)"
		if names := list[:m[0]]; !anyDie.MatchString(names) && !anyDie.MatchString(list[m[1]:]) {
			if paired, unpaired := pairAttacks(names, list[m[2]:m[3]]); unpaired == nil {
				return append(paired, readSlots(strings.TrimPrefix(trim(list[m[1]:]), "or "))...)
			}
		}
	}
	slots = readSlots(list)
	shareDamage(slots)
	return slots
}

const damageTerm = `(?:\d*d\d+(?: ?[-+] ?\d+)?|\d+-\d+)`

var (
	sharedBracket = regexp.MustCompile(`(?i)\(?\b(` + damageTerm + `(?: ?/ ?(?:` + damageTerm + `|\d+\b))+)\)?`)
	toHitBonus    = regexp.MustCompile(`(?i)(?: |^)[-+]\d+(?: to hit| melee| missile(?: fire)?| ranged)+,?`)
	// rewordings bring the ways that monsters' attacks are written down to a few, in order.
	rewordings = []struct {
		pattern *regexp.Regexp
		with    string
	}{
		{toHitBonus, ""},
		{regexp.MustCompile(`(^|, |or |and )[-+]\d+,? (\pL)`), "$1$2"},                                                                                      // "+3 bite"
		{regexp.MustCompile(`(?i)(\pL\)?) [-+]\d+( ?\(| \d*d\d|,| or | and |$)`), "$1$2"},                                                                   // "bite +3 (1d6)"
		{regexp.MustCompile(`(?i) ?\([-+]\d+\)|(\()(?:[-+]\d+[,;] ?)?(?:(?:dmg|damage):? )?`), "$1"},                                                        // "bite (+3, dmg 1d6)"
		{regexp.MustCompile(`(?i)^\d+ \(((?:\d+ )?[a-ce-z][^()]*|d[a-z][^()]*)\)$`), "$1"},                                                                  // "3 (2 claws, bite)"
		{regexp.MustCompile(`(?i)(^|, |or |and )(\pL[\pL ]*?) ?\(?[×x] ?(\d+)\)? ?(\(|\d*d\d|,|$)`), "$1$3 $2 $4"},                                          // "claw x2 (1d4)"
		{regexp.MustCompile(`(?i)(^|, |or |and )(\pL[\pL ]*(?:\([^()]*\)|` + damageTerm + `)) ?\(?[×x] ?(\d)\b\)?`), "$1$3 $2"},                             // "claw (1d4) x2"
		{regexp.MustCompile(`(?i)(\pL{2})(?: ?[,:-]| doing| dealing) (\(?` + damageTerm + `\)?)(?: damage| dmg)?(?: each)?($|[,;]| or | and )`), "$1 $2$3"}, // "bite, 1d6 damage"
	}
	countInWords = regexp.MustCompile(`(?i)(?:^|, |or |and )(` + numberWords + `) \pL`)
)

// plainAttacks drops bonuses to hit, which neither rule set has, and puts each count before its attack.
func plainAttacks(list string) string {
	list = strings.TrimPrefix(list, "attacks with ")
	list = countInWords.ReplaceAllStringFunc(list, func(found string) string {
		word := countInWords.FindStringSubmatch(found)[1]
		return strings.Replace(found, word, strconv.Itoa(countOf(word)), 1)
	})
	for _, r := range rewordings {
		list = r.pattern.ReplaceAllString(list, r.with)
	}
	return squeeze(list)
}

func readSlots(list string) []slot {
	list = countRange.ReplaceAllString(list, "$1 to $2$3")
	if !strings.Contains(list, "(") {
		list = slashBeforeNext.ReplaceAllString(list, ", $1")
	}
	list = spacedBonus.ReplaceAllString(list, "$1+$2")
	list = strings.ReplaceAll(list, ")/", ") / ")
	var slots []slot
	for _, p := range split(list, attackSeparator) {
		parts := []piece{p}
		if inner, grouped := strings.CutPrefix(p.text, "["); grouped {
			parts = split(strings.TrimSuffix(inner, "]"), attackSeparator)
		}
		var sequence []*attack
		for _, part := range parts {
			if !seeElsewhere.MatchString(part.text) {
				a := readAttack(part.text)
				a.extra, a.again = part.after == "+" && a.dice.IsZero(), part.after == "/"
				sequence = append(sequence, a)
			}
		}
		switch {
		case len(sequence) == 0:
		case p.after == "or" && len(slots) > 0:
			slots[len(slots)-1] = append(slots[len(slots)-1], sequence)
		default:
			slots = append(slots, slot{sequence})
		}
	}
	return slots
}

func readAttack(text string) *attack {
	a := &attack{written: strings.TrimPrefix(text, "Att ")}
	if m := attackCount.FindStringSubmatch(text); m != nil {
		// In "goat: 1 × gore" the head that attacks is part of the name.
		a.count, a.most, text = number(m[2]), m[3], strings.Replace(m[1], ":", "", 1)+text[len(m[0]):]
	}
	name := text
	diceOutside := anyDie.MatchString(bracketed.ReplaceAllString(text, ""))
	for _, at := range bracketed.FindAllStringSubmatchIndex(text, -1) {
		inner := text[at[2]:at[3]]
		// Of "spear (20) (1d6)" the damage is the one with dice.
		if d := damageWithin(inner); !d.dice.IsZero() && a.dice.IsZero() && !diceOutside && (anyDie.MatchString(inner) || !anyDie.MatchString(text[at[1]:])) {
			a.damage = d
			if after := trim(bracketed.ReplaceAllString(text[at[1]:], "")); after != "" && at[0] > 0 { // what follows is no part of the name
				name, a.rest = text[:at[0]], trim(a.rest+" "+after)
			}
		} else if first, _, _ := strings.Cut(strings.ToLower(inner), "/"); statedReach.MatchString(inner) {
			a.reach = new(sheet.Range(slices.Index([]string{"close", "near", "far"}, first)))
		} else if !seeElsewhere.MatchString(inner) {
			a.aside = strings.TrimSpace(a.aside + " " + inner)
		}
	}
	text = squeeze(bracketed.ReplaceAllString(name, " "))
	if at := bareDamage.FindStringIndex(text); at != nil && a.dice.IsZero() {
		if a.damage = readDamage(text[at[0]:]); at[0] == 0 {
			text, a.rest = a.rest, ""
		} else {
			text = text[:at[0]]
		}
	}
	a.name = strings.ToLower(strings.TrimSuffix(strings.Trim(text, " :@-"), " for"))
	for _, word := range []string{"by ", "as ", "with ", "a ", "an "} {
		a.name = strings.TrimPrefix(a.name, word)
	}
	if a.name == "damage" || a.name == "dmg" {
		a.name = ""
	}
	if a.count > 1 || a.most != "" {
		a.name = encounter.Singular(a.name)
	}
	return a
}

// damageWithin reads the inside of "(1d6 + poison)" or "(blast, d8)".
func damageWithin(text string) damage {
	text = strings.TrimSpace(text)
	if at := anyDie.FindStringIndex(text); at != nil && !firstTerm.MatchString(text) {
		if d := readDamage(text[at[0]:]); !d.dice.IsZero() {
			return damage{d.dice, trim(text[:at[0]] + d.rest)}
		}
	}
	return readDamage(text)
}

// shareDamage reads "talons or beak (1d6)" as one attack.
func shareDamage(slots []slot) {
	for i, s := range slots {
		if len(s) != 2 || len(s[0]) != 1 || len(s[1]) != 1 {
			continue
		}
		first, second := s[0][0], s[1][0]
		if first.dice.IsZero() && first.aside == "" && second.count == 0 && !second.dice.IsZero() {
			first.name, first.written = first.name+" or "+second.name, first.written+" or "+second.written
			first.damage, slots[i] = second.damage, s[:1]
		}
	}
}

func allOf(slots []slot) []*attack {
	var all []*attack
	for _, s := range slots {
		all = append(all, slices.Concat(s...)...)
	}
	return all
}

var (
	damageSeparator = regexp.MustCompile(`(?i)[,;]? or |[,;]`)
	continuesEntry  = regexp.MustCompile(`(?i)^(?:by weapon|weapon$|\+|all\b)`)
)

// entry is one item of a Damage field, such as "1d6 + poison sting".
type entry struct {
	written string
	damage
	taken   bool
	instead bool // it follows "or"
}

func readEntries(list string) []*entry {
	var texts []string
	var instead []bool
	for _, p := range split(slashBeforeNext.ReplaceAllString(list, ", $1"), damageSeparator) {
		switch last := len(texts) - 1; {
		case seeElsewhere.MatchString(p.text):
		case last >= 0 && (continuesEntry.MatchString(p.text) || strings.EqualFold(texts[last], "save")):
			texts[last] += " " + strings.TrimSpace(p.after+" "+p.text)
		default:
			texts, instead = append(texts, p.text), append(instead, p.after == "or")
		}
	}
	entries := make([]*entry, len(texts))
	for i, text := range texts {
		entries[i] = &entry{written: text, damage: readDamage(text), instead: instead[i]}
		if entries[i].dice.IsZero() && !firstTerm.MatchString(text) {
			entries[i].damage = damageWithin(text)
		}
	}
	return entries
}

// pairAttacks reads blocks that list attacks and damage apart, as Basic Fantasy does. An attack takes the entry
// that names it, or else the next that names no attack. It also returns the entries that are left over.
func pairAttacks(attackList, damageList string) (slots []slot, unpaired []string) {
	entries := readEntries(damageList)
	if len(entries) > 1 && !strings.Contains(attackList, " or ") && !strings.Contains(attackList, "(") { // "claw/claw/bite", but not "horn/head butt or trample"
		attackList = slashBeforeName.ReplaceAllString(attackList, "$1 / $2")
	}
	slots = readSlots(attackList)
	all := allOf(slots)
	if max(len(all), len(entries)) > 2*sheet.MaxWeapons { // no sheet would hold them
		return nil, []string{attackList, damageList}
	}
	if len(all) == 0 || len(all) == 1 && all[0].name == "" && len(entries) > 1 {
		return slotsOf(entries), nil
	}
	if only := all[0]; len(all) == 1 && len(entries) > 1 && only.count == 0 && only.dice.IsZero() && !strings.Contains(damageList, " or ") &&
		!slices.ContainsFunc(entries, func(e *entry) bool { return e.rest != "" }) { // "claws 1d6/1d6"
		only.count, only.name = len(entries), encounter.Singular(only.name)
	}
	var nameless []*attack
	for _, a := range all {
		if a.name != "" && !a.dice.IsZero() { // in "1d8 spikes" the die is a count
			a.damage, a.name = damage{}, encounter.Singular(a.name)
			a.aside = a.written
		}
		if e := entryNaming(a, entries); e != nil && (!a.extra || !e.taken) {
			a.take(e)
			a.byName = true
		} else if !a.extra {
			nameless = append(nameless, a)
		}
	}
	blows := 0
	for _, a := range all {
		blows += max(1, a.count)
	}
	for _, a := range nameless {
		times := 1
		if blows == len(entries) { // 2 claws/1 bite for 1-3/1-3/1-6
			times = max(1, a.count)
		}
		for _, e := range entries {
			if !e.taken && times > 0 && (a.dice.IsZero() || a.dice.String() == e.dice.String()) {
				a.take(e)
				times--
			}
		}
	}
	if first := all[0]; first.dice.IsZero() && first.rest == "" && len(entries) == 1 {
		first.take(entries[0])
	}
	for _, e := range entries {
		if !e.taken {
			unpaired = append(unpaired, e.written)
		}
	}
	return slots, unpaired
}

// slotsOf makes a routine of a Damage field alone.
func slotsOf(entries []*entry) []slot {
	var slots []slot
	for _, e := range entries {
		a := &attack{written: e.written, damage: e.damage}
		if name, rest, _ := strings.Cut(strings.TrimPrefix(e.rest, "("), "+"); startsWith(name, unicode.IsLetter) && !strings.HasPrefix(name, "or ") && !e.dice.IsZero() {
			name, aside, _ := strings.Cut(name, "(")
			a.name, a.rest = strings.ToLower(trim(name)), trim(aside+rest)
		}
		if e.instead && len(slots) > 0 {
			slots[len(slots)-1] = append(slots[len(slots)-1], []*attack{a})
		} else {
			slots = append(slots, slot{{a}})
		}
	}
	return slots
}

func (a *attack) take(e *entry) {
	e.taken = true
	if e.dice.IsZero() {
		a.damage = damage{rest: e.written}
		return
	}
	named := words(a.name)
	rest := slices.DeleteFunc(strings.Fields(e.rest), func(word string) bool {
		return word == "per" && strings.HasPrefix(e.rest, "per ") && !perHitDie.MatchString(e.rest) ||
			!strings.Contains(strings.ToLower(e.rest), "by "+strings.ToLower(word)) && slices.ContainsFunc(named, func(n string) bool { return alike(n, strings.ToLower(word)) })
	})
	a.damage = damage{e.dice, strings.Join(rest, " ")}
}

// entryNaming returns the entry that shares most words with the attack's name, one not yet taken if there is a tie.
func entryNaming(a *attack, entries []*entry) *entry {
	var best *entry
	most := 0
	for _, e := range entries {
		shared := 0
		for _, name := range words(cmp.Or(a.name, a.aside)) {
			if slices.ContainsFunc(words(e.rest), func(word string) bool { return alike(name, word) }) {
				shared++
			}
		}
		if shared > most || shared == most && shared > 0 && best.taken && !e.taken {
			best, most = e, shared
		}
	}
	return best
}

// alike reports whether two words name one attack: sting and stinger, bite and snakebite.
func alike(a, b string) bool {
	a, b = encounter.Singular(a), encounter.Singular(b)
	if len(a) > len(b) {
		a, b = b, a
	}
	return len(a) >= 3 && (a == b || len(a) > 3 && (b == a+"er" || strings.HasSuffix(b, a)))
}
