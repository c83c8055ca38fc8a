package importer

import (
	"fmt"
	"regexp"
	"strings"

	"fray/dice"
)

// The ascending Armor Class of someone with no armour.
const (
	unarmoured             = 10
	unarmouredBasicFantasy = 11
	descendingSum          = 19 // of a descending AC and its ascending twin
)

// readOldSchool reads the fields of a B/X, Old-School Essentials or Basic Fantasy block.
func (d *draft) readOldSchool(fields map[field]string) {
	// Basic Fantasy lists damage apart and has neither THAC0 nor alignment. So do some B/X modules, whose AC is below 10.
	base := unarmoured
	if fields[damageList] != "" && fields[toHit] == "" && fields[alignment] == "" {
		base = unarmouredBasicFantasy
	}
	d.readArmorClass(fields[armorClass], base)
	d.readHitDice(fields[hitDice], fields[hitPoints])
	d.readMorale(fields[morale])

	if fields[damageList] == "" {
		d.armWith(readAttacks(fields[attackList]))
	} else {
		if fields[attackList] == "" {
			d.note("no number of attacks: guessed one of each")
		}
		slots, unpaired := pairAttacks(fields[attackList], fields[damageList])
		d.armWith(slots)
		for _, text := range unpaired {
			d.keepAsText(text)
		}
	}
	if text := fields[special]; text != "" && !seeElsewhere.MatchString(text) {
		d.keepAsText(text)
	}
}

var (
	armorClassValue = regexp.MustCompile(`^(-?\d+)(?: ?\[(-?\d+)\])?`)
	withoutArmour   = regexp.MustCompile(`^\(\d+\)$`)
	needsWeapon     = strings.NewReplacer("(m)", "(only magic weapons hit it)", "(s)", "(only silver or magic weapons hit it)")
)

// readArmorClass gives one Armor for every two points, or part of two, by which the AC beats no armour.
// In "6 [13]" the two are one AC, descending and ascending; "15 (11)" is with armour and without.
func (d *draft) readArmorClass(text string, base int) {
	m := armorClassValue.FindStringSubmatch(text)
	if m == nil {
		if text == "" {
			d.note("no Armor Class: guessed Armor 0")
			return
		}
		d.note("Armor Class %q has no number: guessed Armor 0", text)
		d.keepAsText("AC: " + text)
		return
	}
	ascending := number(m[1])
	switch {
	case m[2] != "":
		ascending, base = max(ascending, number(m[2])), unarmoured
	case ascending < unarmoured:
		ascending, base = descendingSum-ascending, unarmoured
		d.note("guessed that AC %s is descending", m[1])
	case base == unarmoured:
		d.note("guessed that AC %s is ascending", m[1])
	}
	d.Armor = max(0, (ascending-base+1)/2)
	if rest := trim(text[len(m[0]):]); rest != "" && !withoutArmour.MatchString(rest) {
		d.keepAsText("AC " + needsWeapon.Replace(text))
	}
}

var (
	hitDiceValue  = regexp.MustCompile(`(?i)^(?:(1/[248])|(\d+)(?:d(\d+))?(?: ?([-+]) ?(\d+))?)`)
	severalSizes  = regexp.MustCompile(`^ ?(?:to|or|/) ?\d`)
	statedHP      = regexp.MustCompile(`(?i)(?:^|\()(\d*d\d+|\d+)(?: ?/ ?\d+)* ?(?:hp|hit points?)\b( per)?`)
	listedHP      = regexp.MustCompile(`(?i)^(?:\d*d\d+(?: ?[-+] ?\d+)?|\d+)`)
	moraleScore   = regexp.MustCompile(`^\d+`)
	mightFromDice = [...]int{3, 6, 10} // the Hit Dice at which a creature earns each point of might
)

// readHitDice takes the HP that a block states, and otherwise rolls its Hit Dice as d8s. Of several sizes it takes the first.
func (d *draft) readHitDice(text, listed string) {
	notation := ""
	stated := statedHP.FindStringSubmatch(text)
	if m := hitDiceValue.FindStringSubmatch(text); m != nil && (stated == nil || stated[0][0] == '(') {
		d.hitDice = number(m[2])
		switch {
		case d.hitDice == 0:
			notation = "d4"
		case m[4] == "-" && number(m[5]) > d.hitDice && m[3] == "": // 3-7 is a range, and 1-1 a penalty
			notation = m[2] + "d8"
			d.note("took the smallest of Hit Dice %q", text)
		case m[3] != "":
			notation = m[0]
		default:
			notation = m[2] + "d8" + m[4] + m[5]
		}
		if severalSizes.MatchString(text[len(m[0]):]) {
			d.note("took the smallest of Hit Dice %q", text)
		}
	}
	switch {
	case listedHP.MatchString(listed):
		notation = listedHP.FindString(listed)
		if notation != listed {
			d.note("took the first of HP %q", listed)
		}
	case stated != nil && stated[2] != "":
		notation = fmt.Sprintf("%s*%d", stated[1], max(1, d.hitDice))
	case stated != nil:
		notation = stated[1]
	}
	var err error
	if d.HP, err = dice.Parse(notation); err != nil {
		d.HP, d.hitDice = dice.Pool(1, 8), 1
		if text == "" {
			d.note("no Hit Dice or HP: guessed d8 HP")
		} else {
			d.note("Hit Dice %q not understood: guessed d8 HP", text)
		}
	}
}

// might stands in for the attack bonus that old-school games give by Hit Dice.
func (d *draft) might() int {
	might := 0
	for _, needed := range mightFromDice {
		if d.hitDice >= needed {
			might++
		}
	}
	return might
}

func (d *draft) readMorale(text string) {
	digits := moraleScore.FindString(text)
	switch score := number(digits); {
	case text == "":
		d.note("no morale, so it never tests")
	case score < 2 || score > 12:
		d.note("morale %q is not a score from 2 to 12, so it never tests", text)
	default:
		d.Morale = score
		if digits != text {
			d.keepAsText("morale " + text)
		}
	}
}
