package campaign

import (
	"errors"
	"fmt"
	"slices"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/table"
)

// ReadSheets checks sheets in the encounter file's form, under the campaign's house rules.
func (c *Campaign) ReadSheets(rules sheet.Rules, written ...[]byte) ([]sheet.Combatant, error) {
	e, err := c.InForce(rules)
	if err != nil {
		return nil, err
	}
	sheets := make([]sheet.Combatant, len(written))
	for i, data := range written {
		if sheets[i], err = encounter.ParseCombatant(data, rules, e.Book); err != nil && len(written) > 1 {
			return nil, fmt.Errorf("sheet %d: %w", i+1, placeless(err))
		} else if err != nil {
			return nil, placeless(err)
		}
	}
	return sheets, nil
}

// ReadSheet is ReadSheets for one.
func (c *Campaign) ReadSheet(rules sheet.Rules, data []byte) (sheet.Combatant, error) {
	sheets, err := c.ReadSheets(rules, data)
	if err != nil {
		return sheet.Combatant{}, err
	}
	return sheets[0], nil
}

// placeless drops the line and column from problems with what a form sent, since nobody saw it as text.
func placeless(err error) error {
	if problems, ok := errors.AsType[encounter.Problems](err); ok {
		for i := range problems {
			problems[i].Line, problems[i].Column = 0, 0
		}
	}
	return err
}

// AddCharacters adds all of some checked sheets, or none. They are present, and join a fight that is on.
func (c *Campaign) AddCharacters(rules sheet.Rules, sheets []sheet.Combatant) (added []*store.Character, err error) {
	err = c.arrange(func(_ *store.Tx, r *store.Roster) error {
		for _, s := range sheets {
			for _, role := range (&engine.Setup{}).With(engine.Role{Sheet: &s}).Cast {
				switch {
				case named(r, role.Label) != nil:
					return nameTaken(role.Label)
				case len(r.Characters) >= MaxCharacters:
					return fmt.Errorf("a campaign holds %d characters at most", MaxCharacters)
				}
				character := &store.Character{ID: r.NewID(), Rules: rules, Present: true, Sheet: asCharacter(s)}
				character.Sheet.Name = role.Label
				added, r.Characters = append(added, character), append(r.Characters, character)
			}
		}
		return nil
	}, func(f *Fight) error { return f.admit(added...) })
	return added, err
}

func nameTaken(name string) error {
	return refuse(ErrConflict, "there is a character called %s already; edit that one, or pick another name", name)
}

// Character returns one of the characters.
func (c *Campaign) Character(id int64) (*store.Character, error) {
	r := c.Roster()
	if i := characterAt(r, id); i >= 0 {
		return r.Characters[i], nil
	}
	return nil, noCharacter(id)
}

func noCharacter(id int64) error { return refuse(ErrNotFound, "there is no character %d", id) }

// SetSheet replaces a character's base values with a checked sheet's. Its losses stay, so a level gained heals nothing.
func (c *Campaign) SetSheet(id int64, s sheet.Combatant) error {
	var was store.Character
	return c.edit(id, func(_ *store.Tx, r *store.Roster, character *store.Character) error {
		if other := named(r, s.Name); other != nil && other.ID != id {
			return nameTaken(s.Name)
		}
		was, s.Current = *character, character.Sheet.Current
		character.Sheet = asCharacter(s)
		return nil
	}, func(f *Fight) error { return f.resheet(&was, asCharacter(s)) })
}

// SetCurrent replaces the harm that a character carries, given in the form of a sheet's `current`. Its base values stay.
func (c *Campaign) SetCurrent(id int64, current []byte) error {
	if f := c.fightOn(); f != nil {
		if name := f.carriedAs(id); name != "" {
			return refuse(ErrConflict, "%s is in a fight; change that there, as with `set %s hp 7` or `clear %[1]s all`", name, name)
		}
	}
	return c.edit(id, func(tx *store.Tx, _ *store.Roster, character *store.Character) error {
		book := c.book(character.Rules)
		s, _ := encounter.Fit(character.Sheet, character.Rules, character.Rules, book)
		s.Current = nil
		s, err := encounter.SetField(s, character.Rules, book, "current", string(current))
		character.Sheet.Current = s.Current
		character.Sheet, character.Since = asCharacter(character.Sheet), tx.NextFight()
		return placeless(err)
	}, nil)
}

// SetPresent says whether a character takes part. One who arrives joins a fight that is on; one who leaves stays in it.
func (c *Campaign) SetPresent(id int64, present bool) error {
	var arrived []*store.Character
	return c.edit(id, func(_ *store.Tx, _ *store.Roster, character *store.Character) error {
		if present {
			arrived = append(arrived, character)
		}
		character.Present = present
		return nil
	}, func(f *Fight) error { return f.admit(arrived...) })
}

// DeleteCharacter takes a character out of the campaign. Its fights stay as they are.
func (c *Campaign) DeleteCharacter(id int64) error {
	return c.arrange(func(_ *store.Tx, r *store.Roster) error {
		i := characterAt(r, id)
		if i < 0 {
			return noCharacter(id)
		}
		r.Characters = slices.Delete(r.Characters, i, i+1)
		return nil
	}, nil)
}

func (c *Campaign) edit(id int64, change func(*store.Tx, *store.Roster, *store.Character) error, inFight func(*Fight) error) error {
	return c.arrange(func(tx *store.Tx, r *store.Roster) error {
		i := characterAt(r, id)
		if i < 0 {
			return noCharacter(id)
		}
		changed := *r.Characters[i]
		err := change(tx, r, &changed)
		replace(r, i, changed)
		return err
	}, inFight)
}

// arrange saves a change, and then shows it at the followed table. A fight that is on hears of it from inFight.
// Otherwise a new time between fights begins, with the party as it now is.
func (c *Campaign) arrange(change func(*store.Tx, *store.Roster) error, inFight func(*Fight) error) error {
	c.arranging.Lock()
	defer c.arranging.Unlock()
	if err := c.write(change); err != nil {
		return err
	}
	f, err := c.Fight(c.Roster().Followed)
	if err != nil {
		return nil // no table is followed
	}
	if !f.isOn() {
		var e *sheet.Encounter
		if e, _, err = c.Compose(Source{Rules: new(partyRules(c.Roster(), f.Listing().Rules))}); err == nil {
			_, _, err = c.start(e, Start{Party: Present, Seed: NewSeed(), Follow: true})
		}
	} else if inFight != nil && !f.Listing().Guests {
		err = f.with(func() error { return inFight(f) })
	}
	if err != nil {
		return fmt.Errorf("that is saved in the campaign, but has not reached the table: %w", err)
	}
	return nil
}

// fightOn returns the followed fight if it is on, or nil.
func (c *Campaign) fightOn() *Fight {
	if f, err := c.Fight(c.Roster().Followed); err == nil && f.isOn() {
		return f
	}
	return nil
}

// isOn reports whether the fight is being fought, or has foes who wait for it to begin.
func (f *Fight) isOn() (on bool) {
	_ = f.Look(func(t *table.Table) { // one that can't be read isn't on
		s := f.saved
		on = !s.Over || s.Outcome == "" && (s.Round == 0 && !s.Between || s.Between && len(t.Setup().Hidden) > 0)
	})
	return on
}

// castOf returns a character's place in the cast, or Nobody.
func (f *Fight) castOf(character int64) engine.ID {
	if i := slices.IndexFunc(f.saved.Links, func(l store.Link) bool { return l.Character == character }); i >= 0 {
		return f.saved.Links[i].Cast
	}
	return engine.Nobody
}

// carriedAs returns a character's label in this fight, or "" if it isn't in it.
func (f *Fight) carriedAs(character int64) (label string) {
	_ = f.Look(func(t *table.Table) { // one that can't be read has nobody in it
		if id := f.castOf(character); id != engine.Nobody {
			label = t.Setup().Cast[id].Label
		}
	})
	return label
}

// sheetOf returns a character's sheet, fitted to this fight's rules.
func (f *Fight) sheetOf(c *store.Character) sheet.Combatant {
	s, _ := encounter.Fit(c.Sheet, c.Rules, f.saved.Rules, f.table.Setup().Book)
	return s
}

// admit brings latecomers in.
func (f *Fight) admit(latecomers ...*store.Character) error {
	for _, c := range latecomers {
		if f.castOf(c.ID) != engine.Nobody {
			continue
		}
		if err := f.bringIn(f.sheetOf(c)); err != nil {
			return err
		}
	}
	return nil
}

// resheet makes the same edit at the table as was made in the campaign.
func (f *Fight) resheet(was *store.Character, edited sheet.Combatant) error {
	id, setup := f.castOf(was.ID), f.table.Setup()
	if id == engine.Nobody {
		return nil
	}
	before, _ := encounter.Fit(was.Sheet, was.Rules, setup.Rules, setup.Book)
	after, _ := encounter.Fit(edited, was.Rules, setup.Rules, setup.Book)
	s := *setup.Cast[id].Sheet
	// The table's sheet has these as they were when it came in, and the campaign's as they are now.
	stress, rations := max(s.Stress+after.Stress-before.Stress, 0), max(s.Rations+after.Rations-before.Rations, 0)
	if !merge(&s, before, after, true) {
		return nil
	}
	s.Stress, s.Rations, s.Current = stress, rations, nil
	f.editing = &baseEdit{was.ID, store.Edit{Before: was.Sheet, After: edited}}
	f.editing.Before.Current, f.editing.After.Current = nil, nil
	defer func() { f.editing = nil }()
	return f.replaceSheet(id, s)
}
