package campaign

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/table"
)

// carry takes what one save did to a fight's party over to the campaign's characters.
// Undo is a save like any other, so it carries the harm back.
func carry(r *store.Roster, f *store.Fight, mix game.Mix, book *sheet.Book, before, after []table.Carried) {
	var links []store.Link
	for _, link := range f.Links {
		if member(after, link.Cast) != nil {
			links = append(links, link)
		} else {
			dismiss(r, f.ID, link)
		}
	}
	f.Links = links
	present := before != nil || !otherPartyIsPresent(r, after)
	for _, now := range after {
		at := slices.IndexFunc(f.Links, func(l store.Link) bool { return l.Cast == now.ID })
		arrives := at < 0 && before != nil
		if at < 0 {
			at, f.Links = len(f.Links), append(f.Links, enrol(r, f, now, present))
		}
		link := &f.Links[at]
		i := characterAt(r, link.Character)
		if i < 0 || r.Characters[i].Since > f.ID {
			continue
		}
		was, edited := *now.Entered, false
		if earlier := member(before, now.ID); earlier != nil {
			was, edited = settled(earlier), earlier.Entered != now.Entered
		} else {
			was.Name, was.Count, was.Hidden = now.Sheet.Name, sheet.Number{}, false
		}
		changed := *r.Characters[i]
		taken := changed.Since < f.ID
		if taken {
			link.Displaced, changed.Since = changed.Since, f.ID
		}
		touched := false
		if edited && changed.Rules == f.Rules {
			// An edit that came from the campaign reaches the table fitted to its book, and must not come back so.
			fitted, _ := encounter.Fit(changed.Sheet, f.Rules, f.Rules, book)
			touched = takeAgreed(&was, fitted, settled(&now))
		}
		if changed.Rules == f.Rules {
			touched = merge(&changed.Sheet, was, settled(&now)) || touched
		} else {
			touched = mergeAcross(&changed.Sheet, was, settled(&now), mix, mixOf(r, changed.Rules))
		}
		if touched {
			link.Displaced = 0
		}
		if taken || touched || arrives {
			changed.Present = changed.Present || arrives
			replace(r, i, changed)
		}
	}
}

// dismiss takes back the coming of one who joined a fight. A character from before it is then absent.
func dismiss(r *store.Roster, fight int64, link store.Link) {
	i := characterAt(r, link.Character)
	switch {
	case i < 0 || r.Characters[i].Since > fight:
	case link.Born:
		r.Characters = slices.Delete(r.Characters, i, i+1)
	default:
		absent := *r.Characters[i]
		absent.Present = false
		r.Characters[i] = &absent
		release(r, fight, link)
	}
}

// release hands the characters that a fight never changed back to the fights that it took them from.
func release(r *store.Roster, fight int64, links ...store.Link) {
	for _, link := range links {
		if i := characterAt(r, link.Character); i >= 0 && link.Displaced != 0 && r.Characters[i].Since == fight {
			freed := *r.Characters[i]
			freed.Since = link.Displaced
			r.Characters[i] = &freed
		}
	}
}

func member(party []table.Carried, id engine.ID) *table.Carried {
	if i, found := slices.BinarySearchFunc(party, id, func(c table.Carried, id engine.ID) int { return cmp.Compare(c.ID, id) }); found {
		return &party[i]
	}
	return nil
}

func linkOf(f *store.Fight, id engine.ID) (store.Link, bool) {
	if i := slices.IndexFunc(f.Links, func(l store.Link) bool { return l.Cast == id }); i >= 0 {
		return f.Links[i], true
	}
	return store.Link{}, false
}

func otherPartyIsPresent(r *store.Roster, party []table.Carried) bool {
	return slices.ContainsFunc(r.Characters, func(c *store.Character) bool { return c.Present }) &&
		!slices.ContainsFunc(party, func(m table.Carried) bool { c := named(r, m.Entered.Name); return c != nil && c.Present })
}

// enrol links a newcomer to the character of its name, and makes one if there is none.
func enrol(r *store.Roster, f *store.Fight, newcomer table.Carried, present bool) store.Link {
	link := store.Link{Cast: newcomer.ID}
	for _, name := range []string{newcomer.Entered.Name, newcomer.Sheet.Name} {
		if c := named(r, name); c != nil && !slices.ContainsFunc(f.Links, func(l store.Link) bool { return l.Character == c.ID }) {
			link.Character = c.ID
			return link
		}
	}
	if named(r, newcomer.Sheet.Name) == nil && len(r.Characters) < MaxCharacters {
		link.Character, link.Born = r.NewID(), true
		r.Characters = append(r.Characters, &store.Character{ID: link.Character, Rules: f.Rules, Present: present, Since: f.ID, Sheet: asCharacter(settled(&newcomer))})
	}
	return link
}

// settled returns a carried sheet, with its dice for HP until they have been rolled. Until then it has 1 HP.
func settled(c *table.Carried) sheet.Combatant {
	s := c.Sheet
	if hp, _ := s.HP.Constant(); hp == 1 && s.Current.HPLost == 0 {
		s.HP = c.Entered.HP
	}
	return s
}

// asCharacter makes a sheet that of one person, in plain sight.
func asCharacter(s sheet.Combatant) sheet.Combatant {
	s.Count, s.Hidden = sheet.Number{}, false
	if s.Current != nil && reflect.ValueOf(*s.Current).IsZero() {
		s.Current = nil
	}
	return s
}

// replace puts a changed character in its place. Its seat follows a new name, and a name that is taken isn't adopted.
func replace(r *store.Roster, i int, changed store.Character) {
	was := r.Characters[i].Sheet.Name
	if other := named(r, changed.Sheet.Name); other != nil && other.ID != changed.ID {
		changed.Sheet.Name = was
	}
	r.Characters[i] = &changed
	for j, seat := range r.Seats {
		if k := indexFold(seat.Characters, was); k >= 0 && was != changed.Sheet.Name {
			renamed := *seat
			renamed.Characters = slices.Clone(seat.Characters)
			renamed.Characters[k], r.Seats[j] = changed.Sheet.Name, &renamed
		}
	}
}

func indexFold(names []string, name string) int {
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

func characterAt(r *store.Roster, id int64) int {
	return slices.IndexFunc(r.Characters, func(c *store.Character) bool { return c.ID == id })
}

func named(r *store.Roster, name string) *store.Character {
	if i := slices.IndexFunc(r.Characters, func(c *store.Character) bool { return strings.EqualFold(c.Sheet.Name, name) }); i >= 0 {
		return r.Characters[i]
	}
	return nil
}
