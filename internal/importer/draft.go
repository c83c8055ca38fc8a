package importer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/encounter"
	"fray/internal/sheet"
)

// A draft is a combatant being read, with what must be said about it.
type draft struct {
	sheet.Combatant
	written      sheet.Rules // whose kind of abilities it has: scores or modifiers
	character    bool        // it comes from a party sheet, so its numbers are already this game's
	hitDice      int
	guessedRange []string // by weapon name
	notes        []string
}

func newDraft(name, source string, written sheet.Rules) *draft {
	d := &draft{Combatant: encounter.NewCombatant(written), written: written}
	d.Name, d.Source = name, source
	if name == "" {
		d.Name = "Creature"
		d.note("it has no name; write one on the line above")
	}
	return d
}

// An adventure says how many there are as "3 Goblins" or "Goblins (3)".
var (
	countFirst = regexp.MustCompile(`^(?P<count>[1-9]\d?) (?:[×x] )?(?P<name>\pL.*(?:s|[mM]en))$`)
	countLast  = regexp.MustCompile(`^(?P<name>\pL.*(?:s|[mM]en)) \((?P<count>[1-9]\d?)\)$`)
)

func (d *draft) readCount() {
	for _, form := range []*regexp.Regexp{countFirst, countLast} {
		if m := form.FindStringSubmatch(d.Name); m != nil {
			name := strings.Replace(m[form.SubexpIndex("name")], " Men", " Man", 1) // keeps its capital
			d.Name, d.Count = encounter.Singular(name), number(m[form.SubexpIndex("count")])
			d.note("took %q for a count of %d", m[0], d.Count)
		}
	}
}

func (d *draft) note(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(d.notes, text) {
		d.notes = append(d.notes, text)
	}
}

// keepAsText leaves something for the GM to judge, on the creature's card.
func (d *draft) keepAsText(text string) {
	if text != "" && !slices.Contains(d.Abilities, text) {
		d.Abilities = append(d.Abilities, text)
		d.note("kept as text only: %s", text)
	}
}

// add finishes a draft under the reader's rules, and keeps it if it passes the checks of an encounter file.
func (r *reader) add(at origin, d *draft) {
	d.guessTypes()
	switch {
	case d.character:
		d.fitCharacter(r.rules)
	case r.rules == sheet.Mimics:
		d.fitMimics()
	default:
		d.fitLimiter()
	}
	r.rename(d)
	if err := encounter.Check(&d.Combatant, r.rules, nil); err != nil {
		r.skip(at, d.Name, err)
		return
	}
	r.names[strings.ToLower(d.Name)] = &named{hitDice: d.hitDice, copies: 1}
	r.Combatants, r.Notes = append(r.Combatants, d.Combatant), append(r.Notes, d.notes)
	for _, note := range d.notes {
		r.Warnings = append(r.Warnings, at.say(d.Name+": "+note))
	}
}

// fitCharacter turns scores into modifiers or back, and drops the fields that the rule set doesn't read.
func (d *draft) fitCharacter(rules sheet.Rules) {
	other, own := sheet.Limiter-rules, d.Combatant
	if d.written == rules { // average abilities convert without a word
		setScores(&d.Combatant, encounter.NewCombatant(other))
	}
	var notes []string
	d.Combatant, notes = encounter.ConvertCombatant(d.Combatant, other, rules)
	if d.written == rules {
		setScores(&d.Combatant, own)
	}
	for _, note := range notes {
		d.note("%s", strings.TrimPrefix(note, d.Name+": "))
	}
}

func setScores(c *sheet.Combatant, from sheet.Combatant) {
	for a := range sheet.Ability(sheet.Abilities) {
		*c.Score(a) = *from.Score(a)
	}
}

func (d *draft) fitMimics() {
	d.DefensePenalty = d.might() // foes roll no attack, so the player's defence suffers instead (M11)
	if len(d.Weapons) == 1 && len(d.Routine) > 1 {
		d.Attacks, d.Routine = len(d.Routine), nil
	}
}

// hpPerArmor is what a point of Armor is worth under limiter, which has none.
const hpPerArmor = 2

// largestDie bounds a weapon under limiter, where it adds to defence too: beyond it the d20 would decide nothing.
var largestDie = dice.Pool(1, 20)

// fitLimiter doubles HP, since an exchange there costs about twice an old-school blow.
func (d *draft) fitLimiter() {
	doubled := d.HP.Doubled() // the dice only
	if hp, err := dice.Parse(fmt.Sprintf("%s%+d", doubled, 2*d.HP.Min()-doubled.Min()+hpPerArmor*d.Armor)); err == nil {
		d.HP = hp
	}
	d.Combatant, _ = encounter.ConvertCombatant(d.Combatant, sheet.Mimics, sheet.Limiter)
	d.Str += d.might()
	for i := range d.Weapons {
		if w := &d.Weapons[i]; w.Damage.Mean() > largestDie.Mean() {
			d.note("%s's %s became %s, the most that a weapon adds under limiter", w.Name, w.Damage, largestDie)
			w.Damage = largestDie
		}
	}
}

// named is the first bearer of a name.
type named struct{ hitDice, copies int }

// rename tells a creature from an earlier one of its name: by its Hit Dice if they differ, else by a number.
func (r *reader) rename(d *draft) {
	first := r.names[strings.ToLower(d.Name)]
	if first == nil {
		return
	}
	name := d.Name
	if d.hitDice > 0 && d.hitDice != first.hitDice {
		name = fmt.Sprintf("%s (%d HD)", d.Name, d.hitDice)
	}
	for r.names[strings.ToLower(name)] != nil {
		first.copies++
		name = fmt.Sprintf("%s (%d)", d.Name, first.copies)
	}
	d.note("renamed, since there is already a %s", d.Name)
	d.Name = name
}
