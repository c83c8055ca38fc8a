package web

import (
	"context"

	"fray/internal/campaign"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/store"
)

// Sheets are some sheets to save.
type Sheets struct {
	Rules  sheet.Rules `json:"rules"`
	Sheets []Written   `json:"sheets" minItems:"1" maxItems:"10000" doc:"Each is a Combatant, of which only name and hp are required, or one line such as \"ogre hp 20 club d10\"."`
}

// OneSheet is a sheet under some rules.
type OneSheet struct {
	Rules sheet.Rules `json:"rules"`
	Sheet Written     `json:"sheet" doc:"A Combatant, of which only name and hp are required, or one line."`
}

// NewCreatures are some creatures to save.
type NewCreatures struct {
	Sheets
	IfTaken campaign.IfTaken `json:"if_taken,omitempty" enum:"replace,refuse,keep_both" doc:"For a name that is saved already under these rules, or is given twice. replace, the default: the later sheet takes its place. refuse: 409, naming them all. keep_both: the later is called Goblin v2."`
}

// Since makes an edit save only what it changed.
type Since struct {
	Was       Written `json:"was,omitzero" required:"false" doc:"The value that the edit began from, as fray gave it. Only what differs from it is saved, down to the entries of a list. If one of those things has been changed since, the edit is refused with 409."`
	Overwrite bool    `json:"overwrite,omitempty" doc:"Save the edit even over such a change."`
}

func (s Since) revision(edited Written, origins campaign.Origins) campaign.Revision {
	edit := campaign.Revision{Edited: edited.RawMessage, Origins: origins, Overwrite: s.Overwrite}
	if string(s.Was.RawMessage) != "null" {
		edit.Was = s.Was.RawMessage
	}
	return edit
}

// BaseEdit changes a sheet's base values.
type BaseEdit struct {
	Sheet Written `json:"sheet" doc:"A Combatant under the sheet's rule set. Its losses stay, whatever its current says."`
	Since
	Origins campaign.Origins `json:"origins,omitzero" required:"false"`
}

func (e BaseEdit) edit() campaign.Revision { return e.revision(e.Sheet, e.Origins) }

// CreatureEdit changes a saved creature.
type CreatureEdit struct {
	OneSheet
	Since
	Origins campaign.Origins `json:"origins,omitzero" required:"false"`
}

// CurrentEdit changes the harm that a character carries.
type CurrentEdit struct {
	Current Written `json:"current" doc:"A Current. {} is unharmed."`
	Since
}

// CastPath names one of a fight's cast in a route. It is exported so that it can be embedded in an input.
type CastPath struct {
	ID   int64     `path:"id"`
	Cast engine.ID `path:"cast" doc:"The id of its card."`
}

func (p CastPath) fight() int64 { return p.ID }

type castEdit struct {
	CastPath
	Body BaseEdit
}

// Presence says whether a character takes part.
type Presence struct {
	Present bool `json:"present"`
}

// Checked is a sheet with its defaults filled in.
type Checked struct {
	Sheet sheet.Combatant `json:"sheet"`
}

func (s *server) sheetRoutes() {
	c := s.campaign
	serve(s, operation("GET /api/characters", "list-characters", gmOnly, "List the characters."),
		func(context.Context, *nothing) ([]*store.Character, error) { return orNone(c.Roster().Characters), nil })
	serve(s, operation("POST /api/characters", "add-characters", gmOnly, "Add characters: all of them, or none. They are present, and join a fight that is on."),
		func(_ context.Context, in *body[Sheets]) ([]*store.Character, error) {
			sheets, err := s.readSheets(in.Body)
			if err != nil {
				return nil, err
			}
			return c.AddCharacters(in.Body.Rules, sheets)
		})
	serve(s, operation("PUT /api/characters/{id}/sheet", "set-character-sheet", gmOnly, "Replace a character's base values, or with `was` only those that were edited. Its losses stay."),
		editCharacter(s, func(character *store.Character, in BaseEdit) error {
			return c.ReviseSheet(character.ID, in.edit())
		}))
	serve(s, operation("PUT /api/characters/{id}/current", "set-character-current", gmOnly,
		"Replace the harm that a character carries, or with `was` only what was edited. During its fight this is refused with 409: send the fight a line such as `set brin hp 7`."),
		editCharacter(s, func(character *store.Character, in CurrentEdit) error {
			return c.ReviseCurrent(character.ID, in.revision(in.Current, campaign.Origins{}))
		}))
	serve(s, operation("PUT /api/characters/{id}/present", "set-character-present", gmOnly, "Tick a character present or absent. One who arrives joins a fight that is on."),
		editCharacter(s, func(character *store.Character, in Presence) error { return c.SetPresent(character.ID, in.Present) }))
	act(s, operation("DELETE /api/characters/{id}", "delete-character", gmOnly, "Delete a character."),
		func(_ context.Context, in *byID) error { return c.DeleteCharacter(in.ID) })

	serve(s, operation("GET /api/creatures", "list-creatures", gmOnly, "List the saved creatures."),
		func(context.Context, *nothing) ([]*store.Creature, error) { return orNone(c.Roster().Creatures), nil })
	serve(s, operation("POST /api/creatures", "save-creatures", gmOnly, "Save creatures: all of them, or none. Each replaces any with its name and rule set, unless `if_taken` says otherwise."),
		func(_ context.Context, in *body[NewCreatures]) ([]*store.Creature, error) {
			sheets, err := s.readSheets(in.Body.Sheets)
			if err != nil {
				return nil, err
			}
			saved, err := c.AddCreatures(in.Body.Rules, sheets, in.Body.IfTaken)
			return saved, spellClash(err)
		})
	serve(s, operation("PUT /api/creatures/{id}", "set-creature", gmOnly, "Replace a saved creature, or with `was` only what was edited."),
		func(_ context.Context, in *change[CreatureEdit]) (store.Creature, error) {
			edited, err := c.ReviseCreature(in.ID, in.Body.Rules, in.Body.revision(in.Body.Sheet, in.Body.Origins))
			return edited, spellClash(err)
		})
	act(s, operation("DELETE /api/creatures/{id}", "delete-creature", gmOnly, "Delete a saved creature."),
		func(_ context.Context, in *byID) error { return c.DeleteCreature(in.ID) })

	serve(s, operation("GET /api/fights/{id}/cast/{cast}/sheet", "get-cast-sheet", gmOnly, "Show a combatant's base values, with the Stress, rations and items that it has now."),
		inFight(s, func(f *campaign.Fight, _ campaign.Caller, in *CastPath) (Checked, error) {
			standing, err := f.Sheet(in.Cast)
			return Checked{standing}, err
		}))
	serve(s, operation("PUT /api/fights/{id}/cast/{cast}/sheet", "set-cast-sheet", gmOnly,
		"Replace those values, or with `was` only those that were edited. It is a step in the fight, which undo takes back."),
		inFight(s, func(f *campaign.Fight, who campaign.Caller, in *castEdit) (*campaign.FightView, error) {
			if err := f.ReviseSheet(in.Cast, in.Body.edit()); err != nil {
				return nil, spellClash(err)
			}
			return f.View(who)
		}))

	serve(s, operation("POST /api/check", "check-sheet", gmOnly, "Check a sheet, and fill in its defaults. Every problem is in the refusal, one to a line."),
		func(_ context.Context, in *body[OneSheet]) (Checked, error) {
			read, err := c.ReadSheet(in.Body.Rules, in.Body.Sheet.RawMessage)
			return Checked{read}, err
		})
	s.importRoutes()
}

// orNone makes an empty list [] in JSON, not null.
func orNone[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func (s *server) readSheets(in Sheets) ([]sheet.Combatant, error) {
	return s.campaign.ReadSheets(in.Rules, each(in.Sheets, func(w Written) []byte { return w.RawMessage })...)
}

func editCharacter[T any](s *server, edit func(*store.Character, T) error) func(context.Context, *change[T]) (*store.Character, error) {
	return func(_ context.Context, in *change[T]) (*store.Character, error) {
		character, err := s.campaign.Character(in.ID)
		if err == nil {
			err = edit(character, in.Body)
		}
		if err != nil {
			return nil, spellClash(err)
		}
		return s.campaign.Character(in.ID)
	}
}
