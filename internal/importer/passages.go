package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/encounter"
	"fray/internal/sheet"
)

// section is a part of a block that has a title of its own.
type section uint8

const (
	noSection section = iota
	actions           // what it does on its turn
	traits            // other rules
	lore
)

var sectionTitles = map[section]string{
	actions: "actions action attacks attack weapons attackoptions",
	traits: "traits trait abilities specialabilities special specials specialtraits features talents powers moves bonusactions bonus reactions reaction " +
		"legendaryactions legendary lairactions mythicactions spells stats statblock statistics combat combatstats gamestatistics abilityscores attributes " +
		"gamestats statline mechanics incombat atthetable profile reference numbers rules crunch",
	lore: "description lore tactics notes behaviour behavior ecology overview background history about summary",
}

var sections = func() map[string]section {
	known := map[string]section{}
	for s, titles := range sectionTitles {
		for title := range strings.FieldsSeq(titles) {
			known[title] = s
		}
	}
	return known
}()

func sectionCalled(title string) section {
	if len(title) > longestTitle {
		return noSection
	}
	if open := strings.Index(title, "("); open > 0 && !anyDie.MatchString(title) && strings.HasSuffix(strings.TrimSuffix(title, ":"), ")") {
		title = title[:open]
	}
	return sections[labelKey(titleOpening.ReplaceAllString(title, ""))]
}

var titleOpening = regexp.MustCompile(`(?i)^(?:[\d.]+|the|its|quick|basic|core|vital|monster|creature) `)

// passage is a paragraph or a list item below a creature's stats, such as "Bite. Melee Weapon Attack: …".
type passage struct {
	section    section
	name, text string
	joint      string // what stood between the two
	listed     bool   // it is a list item, or follows the stats with no break
}

var namedPassage = regexp.MustCompile(`^(\p{Lu}[\pL'/-]*(?: [\pL'/-]+){0,4}(?: \([^()]{1,60}\))?)([.:]| -) (.+)`)

func passageOf(l line, in section) passage {
	p := passage{section: in, text: l.text, listed: l.marker != "" || !l.opens}
	m := namedPassage.FindStringSubmatch(l.text)
	switch rest, led := strings.CutPrefix(l.text, l.lead); {
	case m != nil && (isTitle(m[1]) || m[2] == ":" || strings.HasPrefix(m[1], strings.TrimRight(l.lead, ".:")) && l.lead != "") && !attackOpening.MatchString(m[1]):
		p.name, p.joint, p.text = m[1], m[2], m[3]
	case led && isName(strings.TrimRight(l.lead, ".:")) && rest != "" && !areAttacks(l.text) && sentenceEnd.MatchString(". "+strings.TrimLeft(rest, " .:-")):
		p.name, p.joint, p.text = strings.TrimRight(l.lead, ".:"), ".", strings.TrimLeft(rest, " .:-")
	}
	return p
}

func (p passage) String() string {
	if p.name == "" {
		return p.text
	}
	return p.name + cmp.Or(p.joint, ".") + " " + p.text
}

var (
	attackOpening = regexp.MustCompile(`(?i)^(?:melee|ranged)\b.*attack`)
	attackRoll    = regexp.MustCompile(`(?i)[-+]\d+ to hit|\bhit:|(?:melee|ranged)(?: weapon| spell)? attack(?: roll)?(?::| \(\d*d\d)`)
	hitClause     = regexp.MustCompile(`(?i)\bhit: ?`)
	hitDamage     = regexp.MustCompile(`(?i)(?:\d+ ?\()?(\d*d\d+(?: ?[-+] ?\d+\b)*)\)?|^(\d+)\b`)
	damageKind    = regexp.MustCompile(`(?i)^ ?(?:(\pL+) )?(?:damage|dmg)\b|^ ?(\pL+)\.?$`)
	rangedAttack  = regexp.MustCompile(`(?i)^ranged\b.*?range (\d+)`)
	areaEffect    = regexp.MustCompile(`(?i)breath|\bcone\b|\bline\b|each creature|\bradius\b`)
	savingThrow   = regexp.MustCompile(`(?i)\b(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)? sav|\bDC ?\d+ (str|dex|con|int|wis|cha)`)
	recharge      = regexp.MustCompile(`(?i)recharge ([2-6])`)
	// rulesWord tells a paragraph of rules from one of description.
	rulesWord = regexp.MustCompile(`(?i)\b\d*d\d+|\bsav(?:e|es|ing)\b|\bDC ?\d|\bdamage\b|\bimmun|paraly|poison|venom|regenerat`)
)

// isAttack reports whether a passage is one attack, with its name and its damage.
func (p passage) isAttack() bool {
	if p.name == "" || p.section > actions || isMultiattack(p) {
		return p.name == "" && p.section <= actions && areAttacks(p.text)
	}
	if hitClause.MatchString(p.text) {
		return true
	}
	return anyDie.MatchString(p.text) && (attackRoll.MatchString(p.text) || areAttacks(p.name+" "+p.text) ||
		p.section == actions && !savingThrow.MatchString(firstSentence(p.text)) && !p.isArea() && damageWord.MatchString(p.text))
}

var damageWord = regexp.MustCompile(`(?i)damage|dmg|attack|^[^.]*\(\d*d\d+`)

// isArea reports whether a passage is a breath or the like, which does damage with no attack roll.
func (p passage) isArea() bool {
	return anyDie.MatchString(p.text) && !attackRoll.MatchString(p.text) && !notDamage.MatchString(p.text[anyDie.FindStringIndex(p.text)[1]:]) &&
		(p.section == actions && areaEffect.MatchString(p.String()) && strings.Contains(p.text, "damage") && p.name != "" || strings.Contains(strings.ToLower(p.name), "breath"))
}

var notDamage = regexp.MustCompile(`(?i)^(?:\+\d+)? (?:rounds?|turns?|minutes?|hours?|days?|times)\b`)

func isMultiattack(p passage) bool { return strings.HasPrefix(labelKey(p.name), "multiattack") }

// attack reads a passage that is one.
func (p passage) attack() *attack {
	a := &attack{written: p.String(), name: strings.ToLower(squeeze(bracketed.ReplaceAllString(p.name, ""))), aside: trim(strings.Trim(bracketed.FindString(p.name), "()"))}
	text := p.text
	if at := hitClause.FindStringIndex(text); at != nil {
		text = text[at[1]:]
	}
	at := hitDamage.FindStringSubmatchIndex(text)
	if at != nil && at[4] >= 0 && !hitClause.MatchString(p.text) {
		text = text[at[1]:]
		at = hitDamage.FindStringSubmatchIndex(text)
	}
	// Damage that needs a failed save, or comes in a later sentence, is not the blow's.
	if at == nil || hitClause.MatchString(p.text) && (savingThrow.MatchString(text[:at[0]]) || sentenceEnd.MatchString(text[:at[0]])) {
		return a
	}
	a.damage = readDamage(text[max(at[2], at[4]):max(at[3], at[5])])
	rest := text[at[1]:]
	if kind := damageKind.FindStringSubmatch(rest); kind != nil {
		if word := strings.ToLower(kind[1] + kind[2]); encounter.IsUsualType(word) || word == "" || word == "damage" {
			a.kind, rest = strings.TrimSuffix(word, "damage"), rest[len(kind[0]):]
		}
	}
	a.rest = strings.TrimLeft(trim(rest), ".) ")
	if m := rangedAttack.FindStringSubmatch(p.text); m != nil {
		const farFeet = 60
		if a.reach = new(sheet.Near); number(m[1]) >= farFeet {
			a.reach = new(sheet.Far)
		}
	} else if strings.HasPrefix(strings.ToLower(p.text), "melee") {
		a.reach = new(sheet.Melee)
	}
	return a
}

// addArea makes a power of a passage, with what it says of the save and the recharge.
func (d *draft) addArea(p passage) {
	dealt := p.text[anyDie.FindStringIndex(p.text)[0]:]
	harm := readDamage(dealt)
	if harm.dice.IsZero() {
		return
	}
	name := strings.ToLower(squeeze(bracketed.ReplaceAllString(p.name, "")))
	if slices.ContainsFunc(d.Powers, func(other sheet.Power) bool { return other.Name == name }) {
		return
	}
	power := breath(name, harm.dice)
	if said := words(harm.rest); len(said) > 0 && encounter.IsUsualType(said[0]) {
		power.Type = said[0]
	}
	if m := savingThrow.FindStringSubmatch(p.text); m != nil {
		power.Half = strings.Contains(strings.ToLower(p.text), "half")
		_ = power.Save.UnmarshalText([]byte(strings.ToLower(m[1] + m[2]))) // the pattern has only the six
	}
	if m := recharge.FindStringSubmatch(p.String()); m != nil {
		power.Recharge = number(m[1])
	}
	d.addPower(power)
}

// breathTargets is our guess at how many a breath catches.
const breathTargets = 3

func breath(name string, harm dice.Expr) sheet.Power {
	damageType := "fire"
	if guess, sure := encounter.GuessWeapon(name); sure {
		damageType = guess.Type
	} else if strings.Contains(name, "poison") || strings.Contains(name, "gas") {
		damageType = "necrotic" // as the ready venom is
	}
	return sheet.Power{Name: name, Uses: new(1), Targets: sheet.Fixed(breathTargets), Damage: harm.Template(), Type: damageType, Save: new(sheet.DEX), Half: true}
}

func (d *draft) addPower(p sheet.Power) {
	d.Powers = append(d.Powers, p)
	d.note("guessed that %s is a power: %s", p.Name, p.Sentence())
}

var (
	counts       = strings.Split("|"+numberWords, "|")
	countWord    = `(\d+|twice|once|` + numberWords + `)`
	attacksInAll = regexp.MustCompile(`(?i)\b` + countWord + ` (?:melee |ranged |weapon )*attacks\b|\battacks (twice)`)
	countOfOne   = regexp.MustCompile(`(?i)\b` + countWord + ` (?:(?:attacks? )?with (?:its|his|her|their|an?|the) |to )?((?:[\pL'-]+ ?){1,3})`)
	otherwise    = regexp.MustCompile(`(?i)\. (?:or|alternatively|it can|if|the \pL+ can)\b|,? or (?:it |\d|` + numberWords + `)`)
)

func countOf(word string) int {
	word = strings.ToLower(word)
	return max(number(word), slices.Index(counts, word), slices.Index([]string{"", "once", "twice"}, word))
}

// readMultiattack makes a routine of "three attacks: one with its bite and two with its claws". Of several ways it takes the first.
func (d *draft) readMultiattack(text string) {
	if first := countOfOne.FindStringIndex(text); first != nil {
		if at := otherwise.FindStringIndex(text[first[0]:]); at != nil {
			text = text[:first[0]+at[0]]
		}
	}
	total := 0
	if m := attacksInAll.FindStringSubmatch(text); m != nil {
		total = countOf(m[1] + m[2])
	}
	var routine []string
	for rest := text; len(routine) <= sheet.MaxAttacks; {
		at := countOfOne.FindStringSubmatchIndex(rest)
		if at == nil {
			break
		}
		phrase, _, _ := strings.Cut(rest[at[4]:at[5]], " and")
		if name := d.weaponIn(phrase); name != "" {
			routine = append(routine, slices.Repeat([]string{name}, min(countOf(rest[at[2]:at[3]]), sheet.MaxAttacks))...)
		}
		rest = rest[at[3]:]
	}
	if routine == nil && len(d.Weapons) > 0 {
		routine = slices.Repeat([]string{cmp.Or(d.weaponIn(text), d.Weapons[0].Name)}, min(total, sheet.MaxAttacks))
	}
	if len(routine) < 2 || total > 0 && total != len(routine) {
		d.doubt(OfAttacks, "its Multiattack was not fully understood")
	}
	if len(routine) > 1 {
		d.Routine = routine
	}
}
