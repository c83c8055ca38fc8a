package importer

import (
	"regexp"
	"slices"
	"strings"

	"fray/internal/sheet"
)

// The checks in this file know nothing of layouts. They look in a block's text for what its sheet doesn't account for.

// unread is the text of a block that gave the sheet no number: what stands among its stats, and what stands below them.
func (b *block) unread() (among, below []string) {
	among = slices.Concat(b.loose, b.unknown)
	for _, s := range b.stats {
		if s.field.isCore() {
			among = append(among, s.value[len(valueHead.FindString(s.value)):])
		} else if s.field >= toHit && !strings.HasPrefix(s.label, "treasure") {
			among = append(among, s.value)
		}
	}
	below = b.values(special)
	for _, p := range b.passages {
		below = append(below, p.String())
	}
	return among, below
}

var (
	armourInText = regexp.MustCompile(`(?i)\b(?:armou?r(?: class)?|a\.?c\.?)(?: of| is|:| -)? ?\+?(\d+)\b|\b(\d+) (?:points? of )?(?:armou?r|ac)\b`)
	hpInText     = regexp.MustCompile(`(?i)\b(?:h\.?p\.?|hit points)(?: of| is|:| -)? ?(\d+)\b|\b(\d+) ?(?:h\.?p|hit points|hits)\b`)
	// ofHaving tells "it has 6 HP" and "gives it Armour 1" from "it loses 1 HP".
	ofHaving = regexp.MustCompile(`(?i)\b(?:has|have|with|wears?) (?:\pL+ )?\d|(?:armou?r|class|ac|hp|points)(?: of| is|:)? ?\d|\(\+?\d+ ?(?:armou?r|hp)\)|^\d`)
	// strayNumber has a label that is not in the vocabulary.
	strayNumber = regexp.MustCompile(`^(?:\pL[\pL. ]{0,24}:? ?\d+|\d+ ?\pL+)$`)
)

// checkNumbers doubts HP and Armor that the block may give where they weren't read.
func (d *draft) checkNumbers(b *block) {
	among, below := b.unread()
	life := b.value(hitDice)
	among = append(append(among, life), b.values(attackList)...)
	for _, want := range []struct {
		part  Part
		given bool
		said  *regexp.Regexp
	}{
		{OfHP, b.value(hitPoints) != "" || statedHP.MatchString(life) || averageHP.MatchString(life[len(hitDiceValue.FindString(life)):]), hpInText},
		{OfArmor, b.value(armorClass)+b.value(armorPoints) != "" || d.Armor > 0, armourInText},
	} {
		if want.given {
			continue
		}
		for i, text := range slices.Concat(among, below, b.beyond) {
			for _, p := range split(text, clauseBreak) {
				if want.said.MatchString(p.text) && (i < len(among) || ofHaving.MatchString(p.text)) || strayNumber.MatchString(p.text) && !anyDie.MatchString(p.text) && i < len(b.loose)+len(b.unknown) {
					d.doubt(want.part, "%q was not read, and may give it", excerpt(p.text))
				}
			}
		}
	}
}

var (
	clauseBreak = regexp.MustCompile(`[,;|]|[.!?] `)
	fullStop    = regexp.MustCompile(`[.!?] `)
	// diceInText has the words on each side of some dice.
	diceInText = regexp.MustCompile(`(?i)((?:[\pL'-]+ ){0,2}[\pL'-]+)?(?: [-+]\d+)?((?::| -|,)? ?\(?)\b(\d*d\d+(?: ?[-+] ?d?\d+\b)?|\d-\d+)(\)?(?: [\pL'-]+){0,2})`)
	// notHarm follows dice that count something else.
	notHarm = regexp.MustCompile(`(?i)^\)? (?:\pL+ )?(?:rounds?|turns?|minutes?|hours?|days?|weeks?|years?|times|feet|ft|[gscep]p|coins?|gold|pips|hull|hp|hit|str|dex|con|int|wis|wil|cha)\b`)
	// riderWord is in a rule that has dice of its own, and is no attack.
	riderWord = regexp.MustCompile(`(?i)\b(?:sav(?:e|es|ing)|DC|extra|additional|automatic\w*|critical|(?:per|each|every) (?:round|turn)|if|when|whenever|unless|anyone|attackers?|victims?)\b`)
)

// mayBeBlow reports whether a text has dice that look like an attack's, and that are on none of its weapons or powers.
func (d *draft) mayBeBlow(text string, amongStats bool) bool {
	if !anyDamage.MatchString(text) {
		return false
	}
	text = strings.ToLower(head(text, maxBlock))
	toHit := attackRoll.MatchString(text)
	needsNoSave := toHit && !savingThrow.MatchString(text)
	// What the text names is on the sheet already.
	weapons := slices.DeleteFunc(slices.Clone(d.Weapons), func(w sheet.Weapon) bool { return !strings.Contains(text, copyNumber.ReplaceAllString(w.Name, "")) })
	if toHit && len(weapons) > 0 || slices.ContainsFunc(d.Powers, func(p sheet.Power) bool { return strings.Contains(text, p.Name) }) {
		return false
	}
	for _, sentence := range split(text, fullStop) {
		rider := riderWord.MatchString(sentence.text)
		if rider && len(d.Weapons) > 0 && !needsNoSave {
			continue
		}
		for _, m := range diceInText.FindAllStringSubmatch(sentence.text, sheet.MaxWeapons) {
			before, joint, after := m[1], m[2], m[4]
			if notHarm.MatchString(after) || slices.ContainsFunc(weapons, func(w sheet.Weapon) bool { return w.Damage.String() == readDamage(m[3]).dice.String() }) {
				continue
			}
			rolled := anyDie.MatchString(m[3])
			harm := strings.Contains(after, "damage") || strings.Contains(after, "dmg")
			named := isBlow(before) || isBlow(after) && !strings.HasSuffix(after, "s")
			shaped := rolled && before != "" && strings.HasSuffix(joint, "(") && !sentenceWord.MatchString(lastWord(before))
			switch {
			case rolled && needsNoSave,
				len(d.Weapons) == 0 && (harm || shaped || named && rolled),
				!rider && (named && (rolled || harm) || shaped && (amongStats || d.game.oneAttack) || harm && amongStats):
				return true
			}
		}
	}
	return false
}

// checkDice doubts the attacks of a block that has damage left over, in its own text or just after it.
func (d *draft) checkDice(b *block) {
	among, _ := b.unread()
	below := slices.Concat(b.values(special), b.beyond)
	for _, p := range b.passages {
		if !slices.Contains(d.armedBy, trim(p.text)) {
			below = append(below, p.String())
		}
	}
	for i, text := range append(among, below...) {
		for _, read := range d.armedBy {
			text = strings.TrimLeft(strings.TrimPrefix(text, read), ".!?,; ")
		}
		if d.mayBeBlow(text, i < len(among)) {
			d.doubt(OfAttacks, "%q may be an attack, and was not taken for one", excerpt(text))
			return
		}
	}
}
