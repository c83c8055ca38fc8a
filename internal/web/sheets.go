package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"fray/internal/importer"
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

// BaseEdit replaces a character's base values.
type BaseEdit struct {
	Sheet Written `json:"sheet" doc:"A Combatant under the character's rule set. Its current is ignored."`
}

// CurrentEdit replaces the harm that a character carries.
type CurrentEdit struct {
	Current Written `json:"current" doc:"A Current. {} is unharmed."`
}

// Presence says whether a character takes part.
type Presence struct {
	Present bool `json:"present"`
}

// Checked is a sheet with its defaults filled in.
type Checked struct {
	Sheet sheet.Combatant `json:"sheet"`
}

// Pasted is something to import.
type Pasted struct {
	Rules sheet.Rules `json:"rules"`
	Text  string      `json:"text,omitempty" doc:"Stat blocks, or a party as CSV or TSV: 256 KB at most."`
	Data  []byte      `json:"data,omitempty" doc:"In place of text, a file's bytes, such as a workbook's."`
	Name  string      `json:"name,omitempty" maxLength:"200" doc:"The file's name, for messages."`
}

// Preview is what an import found. Nothing has been saved.
type Preview struct {
	Summary  string   `json:"summary"`
	Found    []Found  `json:"found"`
	Problems []string `json:"problems,omitempty" doc:"What was skipped or not read."`
}

// Found is one imported sheet.
type Found struct {
	Sheet sheet.Combatant `json:"sheet"`
	Notes []string        `json:"notes,omitempty" doc:"What was guessed, changed or not understood."`
}

func (s *server) sheetRoutes() {
	c := s.campaign
	serve(s, operation("GET /api/characters", "list-characters", gmOnly, "List the characters."),
		func(context.Context, *nothing) ([]*store.Character, error) { return orNone(c.Roster().Characters), nil })
	serve(s, operation("POST /api/characters", "add-characters", gmOnly, "Add characters: all of them, or none. They are present, and join a fight that is on."),
		saveSheets(s, c.AddCharacters))
	serve(s, operation("PUT /api/characters/{id}/sheet", "set-character-sheet", gmOnly, "Replace a character's base values. Its losses stay."),
		editCharacter(s, func(character *store.Character, in BaseEdit) error {
			read, err := c.ReadSheet(character.Rules, in.Sheet.RawMessage)
			if err != nil {
				return err
			}
			return c.SetSheet(character.ID, read)
		}))
	serve(s, operation("PUT /api/characters/{id}/current", "set-character-current", gmOnly,
		"Replace the harm that a character carries. During its fight this is refused with 409: send the fight a line such as `set brin hp 7`."),
		editCharacter(s, func(character *store.Character, in CurrentEdit) error {
			return c.SetCurrent(character.ID, in.Current.RawMessage)
		}))
	serve(s, operation("PUT /api/characters/{id}/present", "set-character-present", gmOnly, "Tick a character present or absent. One who arrives joins a fight that is on."),
		editCharacter(s, func(character *store.Character, in Presence) error { return c.SetPresent(character.ID, in.Present) }))
	act(s, operation("DELETE /api/characters/{id}", "delete-character", gmOnly, "Delete a character."),
		func(_ context.Context, in *byID) error { return c.DeleteCharacter(in.ID) })

	serve(s, operation("GET /api/creatures", "list-creatures", gmOnly, "List the saved creatures."),
		func(context.Context, *nothing) ([]*store.Creature, error) { return orNone(c.Roster().Creatures), nil })
	serve(s, operation("POST /api/creatures", "save-creatures", gmOnly, "Save creatures: all of them, or none. Each replaces any with its name and rule set."),
		saveSheets(s, c.SaveCreatures))
	serve(s, operation("PUT /api/creatures/{id}", "set-creature", gmOnly, "Replace a saved creature."),
		func(_ context.Context, in *change[OneSheet]) (edited store.Creature, err error) {
			edited = store.Creature{ID: in.ID, Rules: in.Body.Rules}
			if edited.Sheet, err = c.ReadSheet(edited.Rules, in.Body.Sheet.RawMessage); err != nil {
				return edited, err
			}
			return edited, c.SetCreature(edited)
		})
	act(s, operation("DELETE /api/creatures/{id}", "delete-creature", gmOnly, "Delete a saved creature."),
		func(_ context.Context, in *byID) error { return c.DeleteCreature(in.ID) })

	serve(s, operation("POST /api/check", "check-sheet", gmOnly, "Check a sheet, and fill in its defaults. Every problem is in the refusal, one to a line."),
		func(_ context.Context, in *body[OneSheet]) (Checked, error) {
			read, err := c.ReadSheet(in.Body.Rules, in.Body.Sheet.RawMessage)
			return Checked{read}, err
		})
	serve(s, operation("POST /api/import", "preview-import", gmOnly,
		"Read other games' stat blocks, or a party sheet. To keep what was found, send it to /api/creatures or /api/characters."), previewImport)
}

// orNone makes an empty list [] in JSON, not null.
func orNone[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func saveSheets[T any](s *server, save func(sheet.Rules, []sheet.Combatant) (T, error)) func(context.Context, *body[Sheets]) (T, error) {
	return func(_ context.Context, in *body[Sheets]) (saved T, err error) {
		written := make([][]byte, len(in.Body.Sheets))
		for i := range written {
			written[i] = in.Body.Sheets[i].RawMessage
		}
		sheets, err := s.campaign.ReadSheets(in.Body.Rules, written...)
		if err != nil {
			return saved, err
		}
		return save(in.Body.Rules, sheets)
	}
}

func editCharacter[T any](s *server, edit func(*store.Character, T) error) func(context.Context, *change[T]) (*store.Character, error) {
	return func(_ context.Context, in *change[T]) (*store.Character, error) {
		character, err := s.campaign.Character(in.ID)
		if err == nil {
			err = edit(character, in.Body)
		}
		if err != nil {
			return nil, err
		}
		return s.campaign.Character(in.ID)
	}
}

func previewImport(_ context.Context, in *body[Pasted]) (Preview, error) {
	if in.Body.Text != "" && in.Body.Data != nil {
		return Preview{}, errors.New("give text or data, not both")
	}
	if len(in.Body.Text) > maxPaste {
		return Preview{}, fmt.Errorf("that is more than %d KB; paste it in parts, or upload it as a file", maxPaste>>10)
	}
	result := importer.Read(cmp.Or(in.Body.Name, "pasted text"), append(in.Body.Data, in.Body.Text...), in.Body.Rules)
	preview := Preview{result.Summary(), []Found{}, result.Problems}
	for i, found := range result.Combatants {
		preview.Found = append(preview.Found, Found{found, result.Notes[i]})
	}
	return preview, nil
}
