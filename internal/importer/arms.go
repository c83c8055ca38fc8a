package importer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/encounter"
	"fray/internal/sheet"
)

// What a name says of a weapon, besides its damage type.
var (
	heldWeapon = regexp.MustCompile(`weapon|sword|axe|bow\b|bows\b|staff|spear|dagger|kni[fv]e|mace|club|hammer|flail|trident|sickle|scythe|` +
		`lance|\bpike\b|halberd|polearm|glaive|scimitar|sab[er]{2}\b|rapier|cutlass|blade|whip|cudgel|maul\b|pick\b|sling|javelin|pistol|musket|rifle|arquebus`)
	missile     = regexp.MustCompile(`^(?:rock|(?:tail )?spike|lightning bolt)s?$`) // thrown, when a monster has it
	perHitDie   = regexp.MustCompile(`(?i)^per (?:hd|hit die)\b`)
	saysNothing = regexp.MustCompile(`(?i)^(?:(?:or )?(?:by|as)|or) weapon(?: ?[-+] ?\d+)?(?: \(each\))?|\(see below\)|^(?:damage|dmg|each)(?: each)?$`)
)

// armWith gives a creature its weapons and routine. The routine takes the first choice of each slot that does damage;
// other choices become spare weapons, and what has no dice is kept as text.
func (d *draft) armWith(slots []slot) {
	counted := slices.ContainsFunc(allOf(slots), func(a *attack) bool { return a.count > 0 })
	var routine []string
	var spare []*attack
	for _, s := range slots {
		chosen := slices.IndexFunc(s, func(sequence []*attack) bool { return slices.ContainsFunc(sequence, (*attack).strikes) })
		for i, sequence := range s {
			for _, a := range sequence {
				// Among counted attacks, one with no count that is no blow, such as a spray, is something that the creature can also do.
				if i != chosen || !a.strikes() || counted && a.count == 0 && len(routine) > 0 && a.byName && !isBlow(a.name) {
					spare = append(spare, a)
					continue
				}
				name := d.addWeapon(a)
				if counted && slices.Contains(routine, name) && !a.again { // "bite, sting or 2 talons, sting" lists the sting twice
					continue
				}
				routine = append(routine, slices.Repeat([]string{name}, min(max(1, a.count), sheet.MaxAttacks+1))...)
			}
		}
	}
	for _, a := range spare {
		d.addSpare(a)
	}
	if len(routine) > 1 {
		d.Routine = routine
	}
}

// carry gives a creature its weapons as a choice, for games in which it attacks once.
func (d *draft) carry(attacks []*attack) {
	for _, a := range attacks {
		if a.dice.IsZero() || a.extra {
			d.addSpare(a)
		} else {
			d.addWeapon(a)
		}
	}
}

// isBlow reports whether a name is that of a weapon or a part of the body that strikes.
func isBlow(name string) bool {
	guess, sure := encounter.GuessWeapon(name)
	return sure && slices.Contains([]string{"slashing", "piercing", "bludgeoning"}, guess.Type)
}

// strikes reports whether an attack can be part of a routine.
func (a *attack) strikes() bool {
	return !a.dice.IsZero() && !a.extra && !strings.Contains(a.name, "breath")
}

func (d *draft) addSpare(a *attack) {
	switch {
	case a.dice.IsZero() && a.rest != "" && !strings.Contains(a.written, a.rest):
		d.keepAsText(a.written + ": " + a.rest)
	case a.dice.IsZero():
		d.keepAsText(a.written)
	case a.extra:
		d.keepAsText(squeeze(fmt.Sprintf("%s: %s %s", a.written, a.dice, a.rest)))
	case strings.Contains(a.name, "breath"):
		d.addBreath(a)
	default:
		d.addWeapon(a)
		if a.count > 1 {
			d.keepAsText(fmt.Sprintf("may attack with %d × %s instead", a.count, a.name))
		}
	}
}

func (d *draft) addBreath(a *attack) {
	if perHitDie.MatchString(a.rest) && len(a.dice.Dice()) > 0 {
		if total, err := dice.Parse(fmt.Sprintf("%dd%d", len(a.dice.Dice())*max(1, d.hitDice), a.dice.Dice()[0])); err == nil {
			a.damage = damage{dice: total}
		}
	}
	d.addPower(breath(a.name, a.dice))
	d.keepRemarks(a.name, a)
}

// addWeapon returns the name under which an attack is listed, adding it unless it is there already.
func (d *draft) addWeapon(a *attack) string {
	base := cmp.Or(a.name, "attack")
	name := base
	for n := 2; ; n++ {
		i := slices.IndexFunc(d.Weapons, func(w sheet.Weapon) bool { return w.Name == name })
		if i < 0 {
			break
		}
		if d.Weapons[i].Damage.String() == a.dice.String() {
			d.keepRemarks(name, a)
			return name
		}
		name = fmt.Sprintf("%s %d", base, n)
	}
	guess, _ := encounter.GuessWeapon(name + " " + a.aside)
	w := sheet.Weapon{Name: name, Damage: a.dice, Range: guess.Range}
	if missile.MatchString(name) {
		w.Range = sheet.Near
	}
	if a.reach != nil {
		w.Range = *a.reach
	}
	w.Natural = d.game != party && !heldWeapon.MatchString(name)
	w.TwoHanded = !w.Natural && (w.Range == sheet.Far || strings.Contains(name+a.rest, "two-handed") || strings.Contains(a.rest, "bulky"))
	if stated := strings.TrimSuffix(strings.ToLower(trim(a.rest)), " damage"); encounter.IsUsualType(stated) {
		a.kind, a.rest = stated, ""
	}
	w.Type = a.kind
	d.Weapons = append(d.Weapons, w)
	if w.Range != sheet.Melee && a.reach == nil {
		d.guessedRange = append(d.guessedRange, name)
	}
	if a.most != "" {
		d.note("took the fewest attacks of %q", a.written)
	}
	d.keepRemarks(name, a)
	return name
}

// keepRemarks keeps what comes with an attack's dice, such as poison.
func (d *draft) keepRemarks(name string, a *attack) {
	rest := strings.Trim(saysNothing.ReplaceAllString(a.rest, ""), " +,")
	if remark := trim(rest + ", " + a.aside); remark != "" {
		d.keepAsText(name + ": " + remark)
	}
}

// guessTypes gives each weapon a damage type, and notes every guess.
func (d *draft) guessTypes() {
	var guesses []string
	for i := range d.Weapons {
		w := &d.Weapons[i]
		var guess []string
		if w.Type == "" {
			hinted, sure := encounter.GuessWeapon(w.Name)
			w.Type, guess = hinted.Type, []string{hinted.Type}
			if !sure {
				guess[0] += " (its name gives no hint)"
			}
		}
		if slices.Contains(d.guessedRange, w.Name) {
			guess = append(guess, w.Range.String())
		}
		if guess != nil {
			guesses = append(guesses, w.Name+" is "+strings.Join(guess, " and "))
		}
	}
	if guesses != nil {
		d.note("guessed that %s", strings.Join(guesses, ", "))
	}
}
