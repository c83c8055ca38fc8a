package importer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"fray/dice"
	"fray/internal/sheet"
)

const grammarWords = `is|are|was|has|have|can|will|may|must|if|when|the|it|they|in|to|of them|after|every|each|per|on|at|` +
	`found|encountered|regenerates?|heals?|gains?|loses?|takes?|drains|summons?|carr(?:y|ies)`

var (
	// sentenceWord is in a sentence or a count of things, and so doesn't end an attack's name. A grammarWord is nowhere in one.
	sentenceWord = regexp.MustCompile(`(?i)\b(?:` + grammarWords + `|rounds?|turns?|days?|hours?|minutes?|times|[gsc]p|coins?|gold|pips|roll|appearing|number|group|lair|pack|loot|wild|reaction|treasure|xp)\b`)
	grammarWord  = regexp.MustCompile(`(?i)\b(?:` + grammarWords + `)\b`)
	anyDamage    = regexp.MustCompile(`(?i)\b\d*d\d+|\b\d+-\d+|\(\d+\)|by weapon`)
	asksForSave  = regexp.MustCompile(`(?i)\bDC ?\d|\bsave\b`)
	rolledOnly   = regexp.MustCompile(`(?i)^\d+d\d+ \pL+s$`)
)

// areAttacks reports whether a text with no label is a list of attacks, such as "claws (d6) or bite (d8)".
func areAttacks(text string) bool {
	if len(text) > maxBlock || !anyDie.MatchString(text) {
		return false
	}
	found := false
	for _, p := range split(strings.TrimRight(text, ". "), attackSeparator) {
		bare := squeeze(bracketed.ReplaceAllString(toHitBonus.ReplaceAllString(strings.TrimSuffix(p.text, " each"), ""), ""))
		inSentence := sentenceWord.MatchString(bare) && (anyDie.MatchString(bare) || grammarWord.MatchString(bare) || sentenceWord.MatchString(lastWord(bare)))
		if len(strings.Fields(bare)) > 5 || strings.Contains(bare, ". ") || anyDie.MatchString(p.text) && inSentence || asksForSave.MatchString(bare) {
			return false
		}
		found = found || anyDie.MatchString(p.text) && !rolledOnly.MatchString(bare)
	}
	return found
}

// leadingAttacks cuts a remark off the end of a list of attacks, as in "bite (d8), can't be surprised in the dark".
func leadingAttacks(text string) string {
	if areAttacks(text) {
		return text
	}
	whole := text
	for _, at := range afterAttack.FindAllStringIndex(whole, sheet.MaxWeapons) {
		if list := whole[:at[0]+1]; depth(list) == 0 && areAttacks(list) {
			text = list
		}
	}
	return text
}

var afterAttack = regexp.MustCompile(`[)\d][,;] `)

// readArms gathers a block's attacks from wherever it has them: under labels, loose among the stats, or in passages below.
func (d *draft) readArms(b *block) {
	lists, damages := b.values(attackList), strings.Join(b.values(damageList), ", ")
	underLabel := anyDamage.MatchString(strings.Join(lists, " ") + " " + damages)
	var texts []string
	for _, loose := range b.loose {
		for loose != "" {
			sentence := leadingAttacks(firstSentence(loose))
			if !areAttacks(sentence) && (!d.game.oneAttack || len(sentence) < len(loose) || !isName(sentence)) {
				break
			}
			if underLabel && anyDie.MatchString(sentence) {
				d.doubt(OfAttacks, "%q was taken for one, though it stands apart from the others", excerpt(sentence))
			}
			d.armedBy = append(d.armedBy, trim(sentence))
			lists, loose = append(lists, trim(sentence)), strings.TrimLeft(loose[len(sentence):], ".!?,; ")
		}
		texts = append(texts, loose)
	}
	// A bare number is how many attacks it makes, or with a sign or as in "Attack 13" its chance to hit.
	times := number(firstNumber.FindString(b.value(actionDice)))
	several := slices.ContainsFunc(b.stats, func(s stat) bool {
		return s.field == attackList && (strings.HasSuffix(s.label, "s") || s.label == "at")
	})
	lists = slices.DeleteFunc(lists, func(list string) bool {
		bare := firstNumber.FindString(list) == list
		chance := signed.MatchString(list) || number(list) >= unarmoured && !several
		if bare && damages == "" && !chance {
			times = number(list)
		}
		return bare && (damages == "" || chance)
	})
	if m := allActionDice.FindAllStringSubmatch(b.value(actionDice), -1); m != nil {
		times = 0
		for _, die := range m {
			times += max(1, number(die[1]))
		}
	}
	armed := anyDamage.MatchString(strings.Join(lists, " ") + " " + damages)
	var named []*attack
	var others []passage
	for _, p := range b.passages {
		switch {
		case !p.isAttack() || armed && p.section != actions && !attackRoll.MatchString(p.text):
			others = append(others, p)
			continue
		case p.name == "":
			lists = append(lists, trim(p.text))
		case !attackRoll.MatchString(p.text) && areAttacks(p.name+" "+p.text):
			lists = append(lists, trim(p.name+" "+p.text))
		default:
			named = append(named, p.attack())
		}
		d.armedBy = append(d.armedBy, trim(p.text))
	}
	list := strings.Join(lists, ", ")
	if len(lists) > 1 && !d.game.oneAttack && damages == "" && times <= 1 { // nothing says how attacks on lines of their own are joined
		if slices.ContainsFunc(lists, func(text string) bool { return attackCount.MatchString(plainAttacks(text)) }) {
			d.note("guessed that it makes all of its attacks each turn")
		} else {
			list = strings.Join(lists, " or ")
			d.note("guessed that it makes one of its attacks each turn")
		}
	}
	if len(named) > 0 && !armed { // it only names what is set out below
		texts, list = append(texts, list), ""
	}
	d.readLists(list, damages)
	d.carry(named)
	for _, text := range append(texts, b.values(special)...) {
		if !seeElsewhere.MatchString(text) {
			d.keepAsText(text)
		}
	}
	for _, p := range others {
		if isMultiattack(p) {
			d.readMultiattack(p.text)
		} else if p.isArea() {
			d.addArea(p)
		}
		if p.section != lore && (p.listed || p.name != "" || p.section != noSection || rulesWord.MatchString(p.text)) && !isTypeLine(p.text) && strings.ContainsFunc(p.text, unicode.IsLetter) {
			d.keepAsText(p.String())
		}
	}
	d.attackSoOften(times)
	d.checkArms(list + damages)
}

var allActionDice = regexp.MustCompile(`(\d*)d\d+`)

// readLists reads a list of attacks, and a list of their damage where that is apart.
func (d *draft) readLists(list, damages string) {
	if tooLong(list + damages) {
		d.doubt(OfAttacks, "there are too many to read")
		return
	}
	list = plainAttacks(list)
	var slots []slot
	var unpaired []string
	switch {
	case damages == "" || seeElsewhere.MatchString(damages):
		slots = readAttacks(list)
	case !anyDie.MatchString(list) && (list == "" || firstNumber.FindString(list) == list) && namesFirst.MatchString(damages):
		slots = readAttacks(plainAttacks(damages))
	default:
		if list == "" && commas.MatchString(slashBeforeNext.ReplaceAllString(damages, ", $1")) {
			d.note("no number of attacks: guessed one of each")
		}
		slots, unpaired = pairAttacks(list, damages)
	}
	all := allOf(slots)
	if !slices.ContainsFunc(all, (*attack).strikes) {
		for _, a := range all {
			if heldWeapon.MatchString(a.name+a.rest) && a.dice.IsZero() && !a.extra {
				a.dice = dice.Pool(1, 6)
				d.doubt(OfAttacks, "%q gives no damage: guessed d6", excerpt(a.written))
			}
		}
	}
	if d.game.oneAttack { // so a list is a choice, whether it says "or" or not
		for _, a := range all {
			var exact bool
			if a.dice, exact = keepHighest(a.dice, a.written); !exact {
				d.note("%q keeps the higher of unlike dice: took %s", a.written, a.dice)
			}
		}
		d.carry(all)
	} else {
		d.armWith(slots)
	}
	for _, text := range unpaired {
		if d.keepAsText(text); !readDamage(text).dice.IsZero() {
			d.doubt(OfAttacks, "the damage %q belongs to no attack", excerpt(text))
		}
	}
	for _, a := range all {
		if a.dice.IsZero() && !a.extra && a.aside+a.rest == "" && isBlow(a.name) {
			d.doubt(OfAttacks, "%q has no damage", excerpt(a.written))
		} else if rest := bracketed.ReplaceAllString(a.aside, ""); !a.dice.IsZero() && (secondBlow.MatchString(a.rest) || d.mayBeBlow(a.rest, true) || anyDie.MatchString(rest) && a.aside != a.written) {
			d.doubt(OfAttacks, "only the first dice of %q were taken", excerpt(a.written))
		}
	}
}

var (
	namesFirst = regexp.MustCompile(`(?i)^(?:\d+ (?:[×x] )?)?[a-ce-z][\pL ]+ ?[(:]? ?\d*d\d`)
	secondBlow = regexp.MustCompile(`(?i)^(?:[/,;(]|or |and )? ?\d*d\d+(?:$|[/,;)])`)
	// oddName has something in it that no attack is called.
	oddName = regexp.MustCompile(`(?i)[^\pL '/-]|(?:\S+ ){4}|\b(?:is|are|has|can|the|it|if|atk|att|attacks|dmg|damage|hit|save|hp|ac|move|each)\b`)
)

// attackSoOften fits the routine to a number of attacks that the block gives apart from them.
func (d *draft) attackSoOften(times int) {
	switch {
	case times < 1 || len(d.Weapons) == 0 || times == max(1, len(d.Routine)):
	case times == 1:
		d.Routine = nil
	case len(d.Routine) > times:
		d.Routine = d.Routine[:times]
	case len(d.Routine) > 1:
		d.doubt(OfAttacks, "it makes %d attacks, and lists %d", times, len(d.Routine))
	default:
		if d.Routine = slices.Repeat([]string{d.Weapons[0].Name}, min(times, sheet.MaxAttacks+1)); len(d.Weapons) > 1 {
			d.note("guessed that all %d attacks are with its %s", times, d.Weapons[0].Name)
		}
	}
}

var (
	copyNumber = regexp.MustCompile(` \d+$`)
	armedWith  = regexp.MustCompile(`(?i)\b(?:with|wields?|wielding|carr(?:y|ies)|using|or|and) (?:(?:an?|its|his|her|their) )?((?:[\pL-]+ ){1,2}\(\d*d\d+[^()]*\))`)
)

// checkArms doubts attacks that were likely misread or missed.
func (d *draft) checkArms(listed string) {
	for _, w := range d.Weapons {
		if name := copyNumber.ReplaceAllString(w.Name, ""); oddName.MatchString(name) {
			d.doubt(OfAttacks, "%q may not be an attack's name", excerpt(w.Name))
		}
	}
	if len(d.Weapons) == 0 && listed == "" {
		var found []string
		for _, p := range split(strings.Join(d.Abilities, ". "), fullStop) {
			if list := plainAttacks(trim(p.text)); !strings.Contains(list, ":") && areAttacks(list) && d.mayBeBlow(list, false) {
				found = append(found, list)
			}
			for _, m := range armedWith.FindAllStringSubmatch(p.text, sheet.MaxWeapons) {
				found = append(found, m[1])
			}
		}
		for _, list := range found[:min(len(found), sheet.MaxWeapons)] {
			d.readLists(list, "")
			d.doubt(OfAttacks, "%q was taken from a sentence", excerpt(list))
		}
	}
	switch {
	case len(d.Weapons) > 0:
	case len(d.Powers) == 0 && (listed == "" || d.game.oneAttack || anyDamage.MatchString(listed)):
		d.doubt(OfAttacks, "none was found, so it fights unarmed")
	default:
		d.note("no attack with damage, so it fights unarmed")
	}
}
