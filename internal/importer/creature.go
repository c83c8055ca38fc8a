package importer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/encounter"
	"fray/internal/game"
	"fray/internal/sheet"
)

// draftOf converts a block, as a game means its numbers.
func draftOf(b *block, in setting) *draft {
	g := in.game
	name, count := withoutCount(tidyName(b.name))
	d := newDraft(name, b.source, b.abilities(g), in)
	d.doubts = append(d.doubts, b.doubts...)
	if count != "" {
		d.note("%q is saved as one creature; say how many when you start a fight", excerpt(b.name))
	}
	d.checkName(b.family)
	if label := b.repeated(); label != "" {
		d.doubt(OfBlock, "it gives %s twice, and may be two creatures; the first was taken", label)
	}
	d.readDefence(b)
	d.readLife(b)
	d.readScores(b)
	if text := b.value(morale); text != "" || g.hasMorale {
		d.readMorale(text)
	} else if g.oneAttack {
		d.moraleFromWill(number(firstNumber.FindString(cmp.Or(b.value(willpower), b.value(charisma)))))
	}
	d.readArms(b)
	d.checkDice(b)
	d.checkNumbers(b)
	d.Immune = d.damageTypes("immune to", b.value(immunities))
	d.Resist = d.damageTypes("resists", b.value(resistances))
	d.Weak = d.damageTypes("vulnerable to", b.value(weaknesses))
	return d
}

// repeated is the label of a field that a block gives two values for, as it would if it were two creatures.
func (b *block) repeated() string {
	for i, s := range b.stats {
		if s.field.isCore() && s.field != morale && slices.ContainsFunc(b.stats[:i], func(o stat) bool {
			return o.field == s.field && o.label == s.label && firstNumber.FindString(o.value) != firstNumber.FindString(s.value)
		}) {
			return cmp.Or(strings.ToUpper(s.label), "a field")
		}
	}
	return ""
}

// The ascending Armor Class of someone with no armour, and the sum of a descending AC and its ascending twin.
const (
	unarmoured    = 10
	descendingSum = 19
	mostArmor     = 3 // where it comes off damage
)

const armourWords = `^(?:(?:as|like) )?(none|unarmou?red|no armou?r|naked|cloth|leather|hide|gambeson|padded|light|chain|mail|scale|brigandine|medium|plate|heavy|shield)` +
	`(?: ?mail| armou?r)?\b( ?(?:\+|and|&|with|plus) (?:a )?shield| ?\+ ?shield)?`

var (
	wornArmour = regexp.MustCompile(`(?i)` + armourWords)
	// armourBonus is what each adds to an ascending AC.
	armourBonus = map[string]int{
		"shield": 1, "leather": 2, "hide": 2, "gambeson": 2, "padded": 2, "light": 2,
		"chain": 4, "mail": 4, "scale": 4, "brigandine": 4, "medium": 4, "plate": 6, "heavy": 6,
	}
	armorClassValue = regexp.MustCompile(`^([-+]?\d+)(?: ?\[(-?\d+)\])?`)
	twinClasses     = regexp.MustCompile(`^(-?\d+) ?[/(] ?(\d+)\)?`)
	armourAside     = regexp.MustCompile(`(?i)^\((?:\d+|[^)]*(?:armou?r|leather|chain|mail|plate|shield|hide)[^)\d]*)\)$`)
	armourOfGear    = regexp.MustCompile(`(?i)\((?:armou?r \+?(\d)|\+?(\d) armou?r)\)`) // as in "iron coat (Armour 1)"
	needsWeapon     = strings.NewReplacer("(m)", "(only magic weapons hit it)", "(s)", "(only silver or magic weapons hit it)")
	firstNumber     = regexp.MustCompile(`^[-+]?\d+`)
)

// armorFor gives one Armor for every two points, or part of two, by which an AC beats no armour.
func armorFor(bonus int) int { return max(0, (bonus+1)/2) }

func (d *draft) readDefence(b *block) {
	class, points := b.value(armorClass), b.value(armorPoints)
	if i := slices.IndexFunc(b.stats, func(s stat) bool { return s.label == "aac" }); i >= 0 && firstNumber.MatchString(b.stats[i].value) {
		n := number(firstNumber.FindString(b.stats[i].value))
		if other := b.value(armorClass); other != b.stats[i].value && number(firstNumber.FindString(other))+n != descendingSum {
			d.doubt(OfArmor, "its two ACs, %s and %d, disagree: took the second", excerpt(other), n)
		}
		class = fmt.Sprintf("%d [%d]", descendingSum-n, n)
	}
	if m := armourOfGear.FindStringSubmatch(strings.Join(append(b.values(attackList), b.loose...), ", ")); m != nil && points == "" {
		points = m[1] + m[2]
	}
	n := number(firstNumber.FindString(points))
	switch {
	case class != "" || !firstNumber.MatchString(points) && points != "" || n >= unarmoured || strings.Contains(points, "["):
		d.readArmorClass(cmp.Or(class, points))
	case points == "" && !d.game.oneAttack:
		d.doubt(OfArmor, "no Armor Class: guessed Armor 0")
	case n > mostArmor && !d.game.oneAttack || strings.HasPrefix(points, "+") && !d.game.oneAttack:
		d.Armor = armorFor(n)
		d.doubt(OfArmor, "took Armor %s for a bonus to AC", excerpt(points))
	default:
		if d.Armor = max(0, n); n != 0 && !d.game.oneAttack && d.game.direction == descending {
			d.doubt(OfArmor, "took Armor %d as it stands, but it may be an AC", n)
		}
	}
}

// readArmorClass reads an AC. In "6 [13]" the two are one AC, descending and ascending; "15 (11)" is with armour and without.
func (d *draft) readArmorClass(text string) {
	base := cmp.Or(d.game.unarmoured, unarmoured)
	m := armorClassValue.FindStringSubmatch(text)
	if twins := twinClasses.FindStringSubmatch(text); twins != nil && number(twins[1])+number(twins[2]) == descendingSum {
		m = twins
	}
	if worn := wornArmour.FindStringSubmatch(text); worn != nil {
		bonus := armourBonus[strings.ToLower(worn[1])]
		if worn[2] != "" {
			bonus++
		}
		d.Armor = armorFor(bonus)
		if rest := trim(text[len(worn[0]):]); rest != "" && !armourAside.MatchString(rest) {
			d.keepAsText("AC: " + text)
			d.doubt(OfArmor, "only the start of %q was understood", excerpt(text))
		}
		return
	}
	if m == nil {
		d.doubt(OfArmor, "Armor Class %q has no number: guessed Armor 0", excerpt(text))
		d.keepAsText("AC: " + text)
		return
	}
	class := number(m[1])
	switch way := d.game.direction; {
	case m[2] != "":
		class, base = max(class, number(m[2])), unarmoured
	case m[1][0] == '+':
		class += base
		d.doubt(OfArmor, "took AC %s for a bonus", m[1])
	case way == descending && class > unarmoured && d.told:
		d.doubt(OfArmor, "AC %d is worse than no armour in %s", class, d.game.Title)
		class = base
	case way != ascending && class < unarmoured:
		if d.amongAscending && !d.told {
			d.doubt(OfArmor, "took AC %d as descending, but others in the file are ascending", class)
		} else if !d.told {
			d.note("guessed that AC %s is descending", m[1])
		}
		class = descendingSum - class
	case way != ascending && class > unarmoured:
		d.note("guessed that AC %s is ascending", m[1])
	}
	if d.Armor = armorFor(class - base); d.weaklyTold && d.Armor != armorFor(class-unarmoured) {
		d.doubt(OfArmor, "took it for %s, where no armour is AC %d, on little evidence", d.game.Title, base)
	}
	if rest := trim(text[len(m[0]):]); rest != "" && !armourAside.MatchString(rest) {
		d.keepAsText("AC " + needsWeapon.Replace(text))
	}
}

var (
	hitDiceValue  = regexp.MustCompile(`(?i)^(?:(1/[248]|0?\.\d+|<1|d[2-4])|(\d+)(?:d(\d+))?(?: ?([-+]) ?(\d+))?|(d\d+))`)
	severalSizes  = regexp.MustCompile(`^ ?(?:to|or|/|,) ?\d`)
	statedHP      = regexp.MustCompile(`(?i)(?:^|[(\[] ?)(?:(\d*d\d+|\d+-\d+|\d+)(?: ?[/,] ?\d+)* ?(?:hp|hit points?)\b( per)?|hp:? ?(\d+))`)
	listedHP      = regexp.MustCompile(`(?i)^(?:\d*d\d+(?: ?[-+] ?\d+)?|\d+)`)
	rolledHP      = regexp.MustCompile(`(?i)^(?:(\d+) ?\((\d+)d\d+[^)]*\)|(\d*)d\d+(?: ?[-+] ?\d+)? ?\((\d+)(?: ?hp)?\))`)
	eachOnesHP    = regexp.MustCompile(`^\d+(?:,?(?: and)? \d+)+$`)
	diceBeside    = regexp.MustCompile(`(?i)^\d+ \((?:(\d+)(?:[-+]\d+)? ?hd|hd:? ?(\d+)(?:[-+]\d+)?)\)$`)
	sameHP        = regexp.MustCompile(`(?i)^\PL*(?:each|hp)?\PL*$`)
	mightFromDice = [...]int{3, 6, 10} // the Hit Dice at which a creature earns each point of might
)

// readLife takes the HP that a block states, and otherwise rolls its Hit Dice, or its level, as d8s. Of several sizes it takes the first.
func (d *draft) readLife(b *block) {
	text, listed := cmp.Or(b.value(hitDice), b.value(level)), b.value(hitPoints)
	notation := d.readHitDice(text)
	if rolled := rolledHP.FindStringSubmatch(listed); rolled != nil {
		notation, d.hitDice = rolled[1]+rolled[4], cmp.Or(d.hitDice, number(rolled[2]+rolled[3]))
	} else if m := currentOfMost.FindStringSubmatch(listed); m != nil && number(firstNumber.FindString(listed)) <= number(m[1]) {
		if notation = m[1]; notation != firstNumber.FindString(listed) {
			d.doubt(OfHP, "took %s as the full HP of %q", m[1], listed)
		}
	} else if first := listedHP.FindString(listed); first != "" {
		if notation = first; eachOnesHP.MatchString(listed) {
			d.note("took the first of HP %q", excerpt(listed))
		} else if own := diceBeside.FindStringSubmatch(listed); own != nil {
			d.hitDice = cmp.Or(d.hitDice, number(own[1]+own[2]))
		} else if strings.ContainsAny(listed[len(first):], "0123456789") {
			d.doubt(OfHP, "took the first of HP %q", excerpt(listed))
		} else if !sameHP.MatchString(listed[len(first):]) {
			d.keepAsText("HP " + listed)
		}
	}
	if rating := b.value(challenge); rating != "" { // fifth edition's Hit Dice are many, and say little
		if d.hitDice = number(firstNumber.FindString(rating)); strings.HasPrefix(rating, "1/") {
			d.hitDice = 0
		}
	}
	var err error
	switch d.HP, err = dice.Parse(notation); {
	case err != nil && text+listed == "":
		d.HP, d.hitDice = dice.Pool(1, 8), 1
		d.doubt(OfHP, "no Hit Dice or HP: guessed d8 HP")
	case err != nil:
		d.HP, d.hitDice = dice.Pool(1, 8), 1
		d.doubt(OfHP, "%q not understood: guessed d8 HP", excerpt(cmp.Or(listed, text)))
	case d.HP.Max() < 1:
		d.HP = dice.Const(1)
		d.note("0 HP became 1")
	}
}

// readHitDice returns the dice that they come to, or the HP that stand in brackets after them.
func (d *draft) readHitDice(text string) (notation string) {
	stated := statedHP.FindStringSubmatch(text)
	if m := hitDiceValue.FindStringSubmatch(text); m != nil && (stated == nil || !strings.HasPrefix(text, stated[0])) {
		d.hitDice = number(m[2])
		switch {
		case m[6] != "" || strings.HasPrefix(m[1], "d"):
			notation = m[0]
		case d.hitDice == 0:
			notation = "d4"
		case m[4] == "-" && number(m[5]) > d.hitDice && m[3] == "": // 3-7 is a range, and 1-1 a penalty
			notation = m[2] + "d8"
			d.doubt(OfHP, "took the smallest of Hit Dice %q", excerpt(text))
		case m[3] != "":
			notation = m[0]
		default:
			notation = m[2] + "d8" + m[4] + m[5]
		}
		if severalSizes.MatchString(text[len(m[0]):]) {
			d.doubt(OfHP, "took the smallest of Hit Dice %q", excerpt(text))
		}
		if average := averageHP.FindStringSubmatch(text[len(m[0]):]); average != nil {
			notation = average[1]
		}
	}
	switch {
	case stated == nil:
		return notation
	case stated[2] != "":
		return fmt.Sprintf("%s*%d", stated[1], max(1, d.hitDice))
	}
	return span1to6.ReplaceAllStringFunc(stated[1]+stated[3], spanAsDice)
}

var averageHP = regexp.MustCompile(`^ ?\((\d+)\)`)

// might stands in for the attack bonus that other games give by Hit Dice.
func (d *draft) might() int {
	might := 0
	for _, needed := range mightFromDice {
		if d.hitDice >= needed {
			might++
		}
	}
	return might
}

// abilities tells whether a block has scores or modifiers.
func (b *block) abilities(g *Game) *game.Abilities {
	modifiers := g.modifiers
	for f := strength; f <= willpower; f++ {
		if text := firstNumber.FindString(b.value(f)); signed.MatchString(text) {
			return game.Modifiers
		} else if number(text) > highestModifier+2 {
			modifiers = false
		}
	}
	if modifiers && slices.ContainsFunc(b.stats, func(s stat) bool { return s.field.isScore() }) {
		return game.Modifiers
	}
	return game.Scores
}

func (d *draft) readScores(b *block) {
	var missing []string
	for f := strength; f <= willpower; f++ {
		ability, label := sheet.WIS, "WIL"
		if f != willpower {
			ability = sheet.Ability(f)
			label = strings.ToUpper(ability.String())
		}
		text := firstNumber.FindString(b.value(f))
		switch score := number(text); {
		case text == "" || anyDie.MatchString(b.value(f)):
			if d.game.oneAttack && (f <= dexterity || f == willpower && b.value(charisma) == "") || b.value(challenge) != "" && f != willpower {
				missing = append(missing, label)
			}
		case score > 0 || d.written.Signed:
			*d.Score(ability) = score
		default:
			*d.Score(ability) = 1
			d.note("0 %s became 1, since a score of 0 is out of the fight", label) // M22
		}
	}
	if missing != nil && !d.game.oneAttack {
		d.doubt(OfScores, "no score was found for %s: left average", strings.Join(missing, ", "))
	} else if missing != nil {
		d.note("no %s score: left it average", strings.Join(missing, " or "))
	}
}

func (d *draft) readMorale(text string) {
	digits := firstNumber.FindString(text)
	switch score := number(digits); {
	case text == "":
		d.note("no morale, so it never tests")
	case score < 2 || score > 12 || strings.HasPrefix(text[len(digits):], "%"):
		d.note("morale %q is not a score from 2 to 12, so it never tests", excerpt(text))
	default:
		if d.Morale = score; digits != text {
			d.keepAsText("morale " + text)
		}
	}
}

// holds counts, for each morale score from 2 to 12, the rolls of 2d6 out of 36 that don't break it.
var holds = [...]int{1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36}

// moraleFromWill stands in for a WIL save against fleeing, a d20 at or under the score, with the morale that holds
// most nearly as often. With no WIL a creature is mindless, and never tests.
func (d *draft) moraleFromWill(wil int) {
	if wil <= 0 {
		return
	}
	off := func(rolls int) int { return max(20*rolls-36*wil, 36*wil-20*rolls) }
	for i, rolls := range holds {
		if i == 0 || off(rolls) <= off(holds[i-1]) {
			d.Morale = 2 + i
		}
	}
}

// damageTypes takes the usual types from a list. One with a condition, as in "slashing from nonmagical attacks", stays text.
func (d *draft) damageTypes(verb, list string) (types []string) {
	for part := range strings.SplitSeq(strings.ToLower(list), ";") {
		var others []string
		for _, p := range split(part, commas) {
			others = append(others, p.text)
		}
		if !slices.ContainsFunc(others, func(text string) bool { return strings.Contains(text, " ") }) {
			others = slices.DeleteFunc(others, func(word string) bool {
				if encounter.IsUsualType(word) && !slices.Contains(types, word) {
					types = append(types, word)
				}
				return encounter.IsUsualType(word) || seeElsewhere.MatchString(word)
			})
		}
		if len(others) > 0 {
			d.keepAsText(verb + " " + strings.Join(others, ", "))
		}
	}
	return types
}
