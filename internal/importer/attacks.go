package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"fray/internal/encounter"
	"fray/internal/sheet"
)

// attack is one way that a block gives of doing harm.
type attack struct {
	written string // as in the block
	name    string // in the singular
	count   int    // 0 if it gives none
	most    string // the top of "5 to 12 × bite"
	aside   string // a remark in brackets after the name
	extra   bool   // it follows a plus sign, as a bear's hug does, and so depends on something that we don't know
	damage
}

// A slot is one part of an attack routine. It offers a choice of sequences, most often of one attack each:
// "2 claws, 1 bite or breath" is two slots, and "[2 claws, 1 bite] or breath" is one.
type slot [][]*attack

var (
	attackSeparator = regexp.MustCompile(`(?i)[,;]? or |[,;]? and |[,;]| \+ | & `)
	slashBeforeNext = regexp.MustCompile(`(?i)(\S)/(\d|d\d)`)
	countRange      = regexp.MustCompile(`(?i)\b(\d+) or (\d+)( ?[×x] |$)`)
	attackCount     = regexp.MustCompile(`(?i)^(?:att )?([\pL ]+: )?(\d+)(?:(?: to |-)(\d+))?(?: ?× ?| ?x | |$)`)
	bracketed       = regexp.MustCompile(`\(([^()]*)\)?`)
	seeElsewhere    = regexp.MustCompile(`(?i)^(?:see (?:below|above|text)|each|none|nil|n/a|-)$`)
)

// readAttacks reads a list of attacks. Those of the form "bite (1d6)" or "bite 1d6" come with their damage.
func readAttacks(list string) []slot {
	slots := readSlots(list)
	shareDamage(slots)
	return slots
}

func readSlots(list string) []slot {
	list = countRange.ReplaceAllString(list, "$1 to $2$3")
	if !strings.Contains(list, "(") {
		list = slashBeforeNext.ReplaceAllString(list, "$1, $2")
	}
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
				a.extra = part.after == "+" && a.dice.IsZero()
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
	for _, m := range bracketed.FindAllStringSubmatch(text, -1) {
		if d := damageWithin(m[1]); !d.dice.IsZero() && a.dice.IsZero() {
			a.damage = d
		} else if !seeElsewhere.MatchString(m[1]) {
			a.aside = strings.TrimSpace(a.aside + " " + m[1])
		}
	}
	text = squeeze(bracketed.ReplaceAllString(text, " "))
	if at := anyDie.FindStringIndex(text); at != nil && a.dice.IsZero() {
		if a.damage = readDamage(text[at[0]:]); at[0] == 0 {
			text, a.rest = a.rest, ""
		} else {
			text = text[:at[0]]
		}
	}
	a.name = strings.ToLower(strings.TrimSuffix(strings.Trim(text, " :@-"), " for"))
	a.name = strings.TrimPrefix(a.name, "by ")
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
	continuesEntry  = regexp.MustCompile(`(?i)^(?:by weapon|\+|all\b)`)
)

// entry is one item of a Damage field, such as "1d6 + poison sting".
type entry struct {
	written string
	damage
	taken bool
}

func readEntries(list string) []*entry {
	var texts []string
	for _, p := range split(slashBeforeNext.ReplaceAllString(list, "$1, $2"), damageSeparator) {
		switch last := len(texts) - 1; {
		case seeElsewhere.MatchString(p.text):
		case last >= 0 && (continuesEntry.MatchString(p.text) || strings.EqualFold(texts[last], "save")):
			texts[last] += " " + strings.TrimSpace(p.after+" "+p.text)
		default:
			texts = append(texts, p.text)
		}
	}
	entries := make([]*entry, len(texts))
	for i, text := range texts {
		entries[i] = &entry{written: text, damage: readDamage(text)}
		if entries[i].dice.IsZero() && !firstTerm.MatchString(text) {
			entries[i].damage = damageWithin(text)
		}
	}
	return entries
}

// pairAttacks reads blocks that list attacks and damage apart, as Basic Fantasy does. An attack takes the entry
// that names it, or else the next that names no attack. It also returns the entries that are left over.
func pairAttacks(attackList, damageList string) (slots []slot, unpaired []string) {
	slots, entries := readSlots(attackList), readEntries(damageList)
	all := allOf(slots)
	if max(len(all), len(entries)) > 2*sheet.MaxWeapons { // no sheet would hold them
		return nil, []string{attackList, damageList}
	}
	if len(all) == 0 || len(all) == 1 && all[0].name == "" && len(entries) > 1 {
		return slotsOf(entries), nil
	}
	var nameless []*attack
	for _, a := range all {
		if a.name != "" && !a.dice.IsZero() { // in "1d8 spikes" the die is a count
			a.damage, a.name = damage{}, encounter.Singular(a.name)
			a.aside = a.written
		}
		if e := entryNaming(a, entries); e != nil && (!a.extra || !e.taken) {
			a.take(e)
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
			if !e.taken && times > 0 {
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
	slots := make([]slot, len(entries))
	for i, e := range entries {
		a := &attack{written: e.written, damage: e.damage}
		if startsWith(e.rest, unicode.IsLetter) && !strings.HasPrefix(e.rest, "or ") {
			a.name, a.rest = strings.ToLower(e.rest), ""
		}
		slots[i] = slot{{a}}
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
