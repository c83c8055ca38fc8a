package importer

import (
	"fmt"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/spelling"
)

// A draft is a combatant being read, with what must be said about it.
type draft struct {
	sheet.Combatant
	setting
	written      *game.Abilities
	hitDice      int
	armedBy      []string          // the texts without a label that were read as attacks
	guessedRange []string          // by weapon name
	houseTypes   map[string]string // the same
	notes        []remarked
	doubts       []Doubt
}

// setting is what is known of a block from outside it.
type setting struct {
	game           *Game // a party's numbers are already those of the rule set
	told           bool  // the user chose the game
	weaklyTold     bool  // nothing names the game, and the block has few of its labels
	amongAscending bool  // most ACs in its file are too high to be descending
}

// remarked is a note, with the form that it shares with others of its kind.
type remarked struct{ form, text string }

func newDraft(name, source string, written *game.Abilities, in setting) *draft {
	d := &draft{Combatant: written.Average(), written: written, setting: in, houseTypes: map[string]string{}}
	d.Name, d.Source = name, source
	if name == "" {
		d.Name = "Creature"
		d.doubt(OfName, "it has none; write one on the line above")
	}
	return d
}

func (d *draft) note(format string, args ...any) {
	if n := (remarked{format, fmt.Sprintf(format, args...)}); !slices.Contains(d.notes, n) {
		d.notes = append(d.notes, n)
	}
}

func (d *draft) doubt(of Part, format string, args ...any) {
	if doubt := (Doubt{of, fmt.Sprintf(format, args...)}); !slices.Contains(d.doubts, doubt) {
		d.doubts = append(d.doubts, doubt)
	}
}

// keepAsText leaves something for the GM to judge, on the creature's card.
func (d *draft) keepAsText(text string) {
	if text != "" && !slices.Contains(d.Abilities, text) {
		d.Abilities = append(d.Abilities, text)
		d.note("kept as text only: %s", excerpt(text))
	}
}

// add finishes a draft under the reader's rules, and keeps it if it passes the checks of an encounter file.
func (r *reader) add(at origin, d *draft) {
	d.guessTypes()
	offers := d.offers(r.Rules)
	if r.TakeOffers {
		for _, o := range offers {
			o.addTo(&d.Combatant)
			d.note("added %s, with fray's own numbers, for %q", o.Name, excerpt(o.For))
		}
		offers = nil
	}
	d.fit(rules.Of(r.Rules))
	r.rename(d)
	if err := encounter.Check(&d.Combatant, r.Rules, nil); err != nil {
		r.skip(at, d.Name, err)
		return
	}
	r.giveHouseTypes(d)
	r.names[strings.ToLower(d.Name)] = &named{hitDice: d.hitDice, copies: 1}
	reading := Reading{From: at.String(), Game: d.game.Name, Unsure: d.doubts, Offers: offers}
	for _, doubt := range d.doubts {
		r.warn(at, kind{ofDoubt, string(doubt.Of)}, d.Name+": "+doubt.String())
	}
	for _, note := range d.notes {
		reading.Notes = append(reading.Notes, note.text)
		r.warn(at, kind{ofNote, note.form}, d.Name+": "+note.text)
	}
	for _, o := range offers {
		r.warn(at, kind{weight: ofOffer}, fmt.Sprintf("%s: %q could be played as `%s`", d.Name, excerpt(o.For), o.Name))
	}
	r.Combatants, r.Readings = append(r.Combatants, d.Combatant), append(r.Readings, reading)
}

// giveHouseTypes puts back the damage types that only house rules have, once all else has been checked.
func (r *reader) giveHouseTypes(d *draft) {
	for i, w := range d.Weapons {
		house := d.houseTypes[w.Name]
		if house == "" {
			continue
		}
		d.Weapons[i].Type = house
		tried := d.Combatant
		switch near := spelling.Suggest(house, sheet.UsualTypes); {
		case encounter.Check(&tried, r.Rules, r.Book) == nil:
		case near != "":
			d.Weapons[i].Type = near
			d.doubt(OfAttacks, "took the damage type %q for %s", house, near)
		case r.Book == nil:
			d.note("%q is a house damage type, so a fight needs house rules with a table for it", house)
		default:
			d.Weapons[i].Type, d.Abilities = w.Type, append(d.Abilities, w.Name+": "+house+" damage")
			d.doubt(OfAttacks, "the house rules have no damage type %q, so %s is %s; add a table for it, and import again", house, w.Name, w.Type)
		}
	}
}

// fit writes the abilities in a game's way, and drops the fields that it doesn't read. A monster is then suited to the game.
func (d *draft) fit(g *game.Game) {
	var notes []string
	d.Combatant, notes = encounter.Adopt(d.Combatant, d.written, g.Name)
	if d.game != party {
		if notes = nil; g.Adapt != nil {
			notes = g.Adapt(&d.Combatant, d.might())
		}
	}
	for _, note := range notes {
		d.notes = append(d.notes, remarked{"converted", strings.TrimPrefix(note, d.Name+": ")})
	}
	nameless := d.Combatant
	nameless.Name = ""
	for _, note := range rules.Unread(&engine.Setup{Rules: g.Name, Book: encounter.Book(g.Name), Cast: []engine.Role{{Sheet: &nameless}}}) {
		d.notes = append(d.notes, remarked{note, note})
	}
}

// named is the first bearer of a name.
type named struct{ hitDice, copies int }

var sayable = strings.NewReplacer(":", ",", ";", ",", `"`, "", "“", "", "”", "", "{", "(", "}", ")")

// rename makes a monster's name one that a list of foes can say, and tells a combatant from an earlier one of its name:
// by its Hit Dice if they differ, else by a number.
func (r *reader) rename(d *draft) {
	if name := sayable.Replace(d.Name); d.game != party && !r.canBeCalled(d.Combatant) {
		if d.Name = name; !r.canBeCalled(d.Combatant) {
			d.doubt(OfName, "a list of foes can't call it by that")
		}
	}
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

func (r *reader) canBeCalled(c sheet.Combatant) bool {
	bare := encounter.NewCombatant(r.Rules)
	bare.Name, bare.HP = c.Name, c.HP
	called, err := encounter.ParseList(c.Name, r.Rules, nil, []sheet.Combatant{bare})
	return err == nil && len(called) == 1 && called[0].Name == c.Name && called[0].Heads() == 1
}
