package importer

import (
	"regexp"
	"strings"

	"fray/dice"
	"fray/internal/sheet"
)

var cairnValue = regexp.MustCompile(`(?i)\d*d\d+|\d+`)

// readCairn reads a line such as "4 HP, 1 Armor, 12 STR, 12 DEX, 9 WIL, spear (d6)".
func (d *draft) readCairn(text string, marks []mark) {
	stats := map[field]string{}
	var rest strings.Builder
	from := 0
	for _, m := range marks {
		stats[m.field] = cairnValue.FindString(text[m.start:m.end])
		rest.WriteString(text[from:m.start] + ",")
		from = m.end
	}
	rest.WriteString(text[from:])

	if hp, err := dice.Parse(stats[hitPoints]); err != nil {
		d.HP = dice.Pool(1, 6)
		d.note("no HP: guessed d6")
	} else if d.HP = hp; hp.Max() < 1 {
		d.HP = dice.Const(1)
		d.note("0 HP became 1")
	}
	d.Armor = number(stats[cairnArmor])
	d.cairnScore(sheet.STR, "STR", stats[cairnSTR])
	d.cairnScore(sheet.DEX, "DEX", stats[cairnDEX])
	d.cairnScore(sheet.WIS, "WIL", stats[cairnWIL])

	d.cairnMorale(number(stats[cairnWIL]))

	// Everyone in Cairn attacks once, so a list of attacks is a choice whether it says "or" or not.
	attacks := allOf(readAttacks(trim(rest.String())))
	for _, a := range attacks {
		var exact bool
		if a.dice, exact = keepHighest(a.dice, a.written); !exact {
			d.note("%q keeps the higher of unlike dice: took %s", a.written, a.dice)
		}
	}
	d.carry(attacks)
	if len(d.Weapons) == 0 {
		d.note(unarmed)
	}
}

// holds counts, for each morale score from 2 to 12, the rolls of 2d6 out of 36 that don't break it.
var holds = [...]int{1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36}

// cairnMorale stands in for Cairn's WIL save against fleeing, a d20 at or under the score, with the morale that holds
// most nearly as often. With no WIL a creature is mindless, and never tests.
func (d *draft) cairnMorale(wil int) {
	if wil == 0 {
		return
	}
	off := func(rolls int) int { return max(20*rolls-36*wil, 36*wil-20*rolls) }
	for i, rolls := range holds {
		if i == 0 || off(rolls) <= off(holds[i-1]) {
			d.Morale = 2 + i
		}
	}
}

func (d *draft) cairnScore(a sheet.Ability, label, value string) {
	switch score := number(value); {
	case score > 0:
		*d.Score(a) = score
	case value == "" || anyDie.MatchString(value):
		d.note("no %s score: left it average", label)
	default:
		*d.Score(a) = 1
		d.note("0 %s became 1, since a score of 0 is out of the fight", label) // M22
	}
}
