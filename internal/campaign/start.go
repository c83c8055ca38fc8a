package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/table"
)

// Party says who is on the party's side in a new fight.
type Party string

// The parties.
const (
	// Listed is the encounter's party, with the campaign's sheets for the names that it knows. The others become its characters.
	// If the list is empty or names anyone who is present, everyone present takes part and nobody who is absent.
	Listed Party = "listed"
	// Present is the characters who are present, whoever the encounter lists.
	Present Party = "campaign"
	// Guests is the encounter's party as it is written. The fight neither reads nor changes the campaign's sheets.
	Guests Party = "guests"
	// Tonight is everyone who is present, with any others whom the encounter lists beside one of the campaign's characters.
	// It is the listed party only if that is wholly new and nobody is present.
	Tonight Party = "tonight"
)

// readyPartySize is how many of the ready characters a new campaign gets.
const readyPartySize = 4

// Start says how a fight starts.
type Start struct {
	// Party is Listed if it is empty.
	Party Party
	Seed  uint64
	// Seating is table.DefaultSeating if nil.
	Seating *table.Seating
	// Pace, unless it is empty, is read by PaceFor, and has the characters bring their standing orders.
	Pace string
	// Follow makes it the fight that the phones follow.
	Follow bool
	// Request, unless it is empty, is a key that makes a repeated request start one fight.
	Request string
	// ReadyParty gives a campaign with no characters some ready ones, if the encounter brings none. They are saved with the fight.
	ReadyParty bool
	// Prepared is the id of the prepared encounter that it comes from, if any.
	Prepared *int64
	// Notes are those of Compose. Start returns them with its own.
	Notes []string
}

// Start saves a new fight beside the others, and plays it to its first prompt. The notes are for the GM.
// An encounter with no foes is the time between fights.
func (c *Campaign) Start(e *sheet.Encounter, how Start) (*Fight, []string, error) {
	c.arranging.Lock()
	defer c.arranging.Unlock()
	var repeated int64
	err := c.store.Read(func(tx *store.Tx) error { repeated = tx.Requested(how.Request); return nil })
	if err = errors.Join(err, c.Refresh()); err != nil {
		return nil, nil, err
	}
	if repeated != 0 {
		f, err := c.Fight(repeated)
		return f, nil, err
	}
	if how.ReadyParty && len(c.Roster().Characters) == 0 && (len(e.Party) == 0 || how.Party == Present) {
		ready := *e
		ready.Party = encounter.Characters(e.Rules)
		ready.Party = ready.Party[:min(len(ready.Party), readyPartySize)]
		e, how.Party = &ready, Listed
	}
	m, err := c.Muster(e, how.Party)
	if err != nil {
		return nil, nil, err
	}
	f := &Fight{campaign: c}
	if err := f.begin(m, how); err != nil {
		return nil, nil, err
	}
	notes := append(m.NotesAfter(how.Notes), f.borrowing()...)
	return c.keep(f), notes, nil
}

// begin plays a new fight to its first prompt, and saves it with any characters that it brings.
func (f *Fight) begin(m Mustered, how Start) (err error) {
	f.saved.Guests, f.saved.Request = m.Guests, how.Request
	f.mix, f.book = rules.MixOf(m.Encounter.Rules, m.Encounter.Options), m.Encounter.Book
	f.starting = func(tx *store.Tx, r *store.Roster) error {
		if how.Prepared != nil {
			noteStarted(r, *how.Prepared)
		}
		if how.Follow {
			if left := tx.Fight(r.Followed); left != nil && left.Title == betweenTitle && left.Between && tx.Frame(left.ID, 1) == nil {
				discard(tx, r, left) // nothing happened in it
			}
			r.Followed = tx.NextFight()
		}
		return nil
	}
	seating := *cmp.Or(how.Seating, new(table.DefaultSeating()))
	settings, r := table.Settings{Seed: how.Seed, Seating: &seating, Shelf: shelf{f}}, f.campaign.Roster()
	if seating.Pace, err = PaceFor(r.Pace, cmp.Or(how.Pace, "full")); err != nil {
		return fmt.Errorf("pace: %w", err)
	}
	if how.Pace != "" && !m.Guests {
		settings.Orders = ordersOf(r)
	}
	f.table, err = table.New(m.Encounter, settings)
	return err
}

// Mustered is an encounter with the campaign's party in it.
type Mustered struct {
	Encounter *sheet.Encounter
	// Guests is set when the party is as the encounter wrote it, and is none of the campaign's.
	Guests bool
	Notes  []string
	// replaced names those of the encounter's party whose written sheets aren't used.
	replaced []string
}

// NotesAfter puts the notes of Compose before the muster's, without those on sheets that aren't used.
func (m Mustered) NotesAfter(composed []string) []string {
	return append(slices.DeleteFunc(slices.Clone(composed), func(note string) bool {
		return slices.ContainsFunc(m.replaced, func(name string) bool { return strings.HasPrefix(note, name+": ") })
	}), m.Notes...)
}

// Muster gives an encounter its party.
func (c *Campaign) Muster(listed *sheet.Encounter, party Party) (Mustered, error) {
	return muster(c.Roster(), listed, party)
}

func muster(r *store.Roster, listed *sheet.Encounter, party Party) (Mustered, error) {
	e := *listed
	m := Mustered{Encounter: &e, Guests: party == Guests}
	if party == Present {
		e.Party = nil
	}
	if party == Tonight {
		m.forTonight(r)
	}
	if !m.Guests {
		m.enlist(r, party == Tonight)
		for _, entry := range listed.Party {
			if party == Present || named(r, entry.Name) != nil {
				m.replaced = append(m.replaced, entry.Name)
			}
		}
	}
	if party == Tonight {
		if m.dropIdleFocuses(); len(e.Party) == 0 {
			return m, errNobody
		}
	}
	if len(e.Party) == 0 && party != Present && len(listed.Party) > 0 {
		m = Mustered{Encounter: listed, Guests: true, Notes: []string{"In the campaign this whole party is dead, so they play as guests, with the sheets in the encounter."}}
	}
	size := 0
	for _, entry := range slices.Concat(m.Encounter.Party, e.Foes, e.Bystanders) {
		size += entry.Heads()
	}
	if size > sheet.MaxCombatants {
		return m, fmt.Errorf("a fight holds %d combatants at most", sheet.MaxCombatants)
	}
	if o := m.Encounter.Opening; o != nil {
		if setup := engine.NewSetup(m.Encounter, false); setup.Find(o.By) == engine.Nobody || setup.Find(o.At) == engine.Nobody {
			m.Encounter.Opening = nil
			m.Notes = append(m.Notes, fmt.Sprintf("There is no opening blow by %s at %s, since one of them isn't here.", o.By, o.At))
		}
	}
	return m, nil
}

// enlist gives the party the campaign's sheets. With ours, or if it names anyone present, it is the campaign's own party.
func (m *Mustered) enlist(r *store.Roster, ours bool) {
	e := m.Encounter
	entries := singly(r, e.Party)
	ours = ours || len(entries) == 0 || slices.ContainsFunc(entries, func(s sheet.Combatant) bool { c := named(r, s.Name); return c != nil && c.Present })
	for _, c := range r.Characters {
		if ours && c.Present && !slices.ContainsFunc(entries, func(s sheet.Combatant) bool { return named(r, s.Name) == c }) {
			entries = append(entries, c.Sheet)
		}
	}
	e.Party = nil
	var converted []string
	for _, entry := range entries {
		switch c := named(r, entry.Name); {
		case c == nil:
			e.Party = append(e.Party, entry)
		case ours && !c.Present:
			m.Notes = append(m.Notes, c.Sheet.Name+" is absent.")
		case engine.HarmOf(&c.Sheet).Dead && slices.ContainsFunc(e.Foes, func(foe sheet.Combatant) bool { return !foe.Hidden }):
			m.Notes = append(m.Notes, c.Sheet.Name+" is dead, and takes no part.")
		default:
			if harm := engine.HarmOf(&c.Sheet); harm.Unconscious && !harm.Dead {
				m.Notes = append(m.Notes, c.Sheet.Name+" is still unconscious. A rest or `rally` brings them round.")
			}
			s, notes := encounter.Fit(c.Sheet, c.Rules, e.Rules, e.Book)
			if e.Party = append(e.Party, s); c.Rules == e.Rules {
				m.Notes = append(m.Notes, notes...)
			} else {
				converted = append(converted, s.Name)
			}
		}
	}
	m.Notes = append(m.Notes, conversionNote(converted, e.Rules, "The campaign keeps their own sheets.")...)
}

// singly lists each of "3 hirelings" under its label, if the campaign knows them so.
func singly(r *store.Roster, party []sheet.Combatant) (entries []sheet.Combatant) {
	for _, entry := range party {
		roles := (&engine.Setup{}).With(engine.Role{Sheet: &entry}).Cast
		if !slices.ContainsFunc(roles, func(role engine.Role) bool { return named(r, role.Label) != nil }) {
			entries = append(entries, entry)
			continue
		}
		for _, role := range roles {
			one := entry
			one.Name, one.Count = role.Label, sheet.Number{}
			entries = append(entries, one)
		}
	}
	return entries
}
