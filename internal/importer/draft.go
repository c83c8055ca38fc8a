package importer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// A draft is a combatant being read, with what must be said about it.
type draft struct {
	sheet.Combatant
	written      *game.Abilities
	character    bool // it comes from a party sheet, so its numbers are already this game's
	hitDice      int
	guessedRange []string // by weapon name
	notes        []string
}

func newDraft(name, source string, written *game.Abilities) *draft {
	d := &draft{Combatant: written.Average(), written: written}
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
			d.Name, d.Count = encounter.Singular(name), sheet.Fixed(number(m[form.SubexpIndex("count")]))
			d.note("took %q for a count of %d", m[0], d.Count.N)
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
	d.fit(rules.Of(r.rules))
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

// fit writes the abilities in a game's way, and drops the fields that it doesn't read. A monster is then suited to the game.
func (d *draft) fit(g *game.Game) {
	var notes []string
	d.Combatant, notes = encounter.Adopt(d.Combatant, d.written, g.Name)
	if !d.character {
		if notes = nil; g.Adapt != nil {
			notes = g.Adapt(&d.Combatant, d.might())
		}
	}
	for _, note := range notes {
		d.note("%s", strings.TrimPrefix(note, d.Name+": "))
	}
	nameless := d.Combatant
	nameless.Name = ""
	for _, note := range rules.Unread(&engine.Setup{Rules: g.Name, Book: encounter.Book(g.Name), Cast: []engine.Role{{Sheet: &nameless}}}) {
		d.note("%s", note)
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
	d.note("renamed, since another is called %s", d.Name)
	d.Name = name
}
