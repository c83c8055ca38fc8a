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
	"fray/internal/voice"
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
	return c.editSheet(id, func(_ *store.Roster, character *store.Character) (sheet.Combatant, error) {
		follow(&s, character.Sheet, Origins{})
		return s, nil
	})
}

// ReviseSheet is SetSheet for an edit that is still to be read.
func (c *Campaign) ReviseSheet(id int64, edit Revision) error {
	return c.editSheet(id, func(r *store.Roster, character *store.Character) (sheet.Combatant, error) {
		return edit.ofBase(character.Sheet, character.Rules, bookOf(r, character.Rules))
	})
}

func (c *Campaign) editSheet(id int64, edit func(*store.Roster, *store.Character) (sheet.Combatant, error)) error {
	var was store.Character
	var edited sheet.Combatant
	return c.edit(id, func(_ *store.Tx, r *store.Roster, character *store.Character) (err error) {
		if edited, err = edit(r, character); err != nil {
			return err
		}
		if other := named(r, edited.Name); other != nil && other.ID != id {
			return nameTaken(edited.Name)
		}
		was, character.Sheet = *character, asCharacter(edited)
		return nil
	}, func(f *Fight) error { return f.resheet(&was, asCharacter(edited)) })
}

// ReviseCurrent edits the harm that a character carries, given in the form of a sheet's `current`. Its base values stay.
func (c *Campaign) ReviseCurrent(id int64, edit Revision) error {
	return c.edit(id, func(tx *store.Tx, r *store.Roster, character *store.Character) (err error) {
		character.Sheet.Current, err = edit.ofHarm(character.Sheet, character.Rules, bookOf(r, character.Rules))
		character.Sheet, character.Since = asCharacter(character.Sheet), tx.NextFight()
		return err
	}, func(f *Fight) error {
		cast := f.castOf(id)
		if cast == engine.Nobody {
			return nil
		}
		name := f.table.Setup().Cast[cast].Label
		return refuse(ErrConflict, "%s is in a fight, or a rest that isn't finished; change that there, as with `set %s hp 7` or `clear %[1]s all`", name, name)
	})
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

// arrange saves a change and shows it at the followed table, both or neither. A fight that is on hears of it from inFight.
// Otherwise a new time between fights begins, with the party as it now is.
func (c *Campaign) arrange(change func(*store.Tx, *store.Roster) error, inFight func(*Fight) error) error {
	c.arranging.Lock()
	defer c.arranging.Unlock()
	if err := c.Refresh(); err != nil {
		return err
	}
	f, err := c.Fight(c.Roster().Followed)
	if err != nil { // no table is followed
		return c.write(change)
	}
	on, pace := false, ""
	err = f.with(func() error {
		if on = f.isOn(); !on {
			pace = voice.When(f.table.Seating().Pace.Brisk, "brisk")
			return nil
		}
		return f.transact(func(tx *store.Tx, r *store.Roster) error {
			if err := change(tx, r); err != nil || inFight == nil || f.saved.Guests {
				return err
			}
			return inFight(f)
		})
	})
	if on { // one that can't be read isn't on
		return err
	}
	return c.changeBetweenFights(change, f.Listing().Rules, pace)
}

// changeBetweenFights saves a change together with the new time between fights that it begins.
func (c *Campaign) changeBetweenFights(change func(*store.Tx, *store.Roster) error, usual sheet.Rules, pace string) error {
	next := &Fight{campaign: c}
	err := c.write(func(tx *store.Tx, r *store.Roster) error {
		if err := change(tx, r); err != nil {
			return err
		}
		e, err := inForce(r, partyRules(r, usual))
		if err != nil {
			return err
		}
		m, err := muster(r, e, Present)
		if err != nil {
			return err
		}
		next.within = &transaction{tx, r}
		defer func() { next.within = nil }()
		return next.begin(m, Start{Seed: NewSeed(), Follow: true, Pace: pace})
	})
	if err == nil {
		c.keep(next)
	}
	return err
}

// isOn reports whether the fight is being fought, has foes who wait for it to begin, or is in the middle of a rest or a ruling.
func (f *Fight) isOn() bool {
	s := f.saved
	return !s.Over || s.Outcome == "" && (s.Round == 0 && !s.Between || s.Between && len(f.table.Setup().Hidden) > 0) ||
		f.table.View(table.GM).Prompt.Kind != table.IdlePrompt
}

// castOf returns a character's place in the cast, or Nobody.
func (f *Fight) castOf(character int64) engine.ID {
	if i := slices.IndexFunc(f.saved.Links, func(l store.Link) bool { return l.Character == character }); i >= 0 {
		return f.saved.Links[i].Cast
	}
	return engine.Nobody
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
	standing := f.standing(id)
	s := standing
	merge(&s, before, after)
	f.editing = &baseEdit{was.ID, store.Edit{Before: was.Sheet, After: edited}}
	f.editing.Before.Current, f.editing.After.Current = nil, nil
	defer func() { f.editing = nil }()
	return f.putSheet(id, standing, s)
}
