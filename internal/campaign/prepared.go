package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"fray/internal/encounter"
	"fray/internal/store"
)

// Limits on prepared encounters, all well above real use.
const (
	MaxEncounters     = 2000
	maxEncountersText = 16 << 20 // bytes, in all of them
	maxLabel          = 200      // characters in the name of a group or a file
)

// EncounterUpload is the text of one encounter file, or of several as encounter.Split parts them.
type EncounterUpload struct {
	Name string `json:"name,omitempty" maxLength:"200" doc:"The file's name, for messages, and for an encounter with no title."`
	Text string `json:"text,omitempty" doc:"One encounter, or several with a line of --- between them."`
	Data []byte `json:"data,omitempty" doc:"In place of text, a file's bytes."`
}

// Encounter returns a prepared encounter as it is kept.
func (c *Campaign) Encounter(id int64) (*store.SavedEncounter, error) {
	r := c.Roster()
	i, err := encounterAt(r, id)
	if err != nil {
		return nil, err
	}
	return r.Encounters[i], nil
}

func encounterAt(r *store.Roster, id int64) (int, error) {
	i := slices.IndexFunc(r.Encounters, func(e *store.SavedEncounter) bool { return e.ID == id })
	if i < 0 {
		return i, refuse(ErrNotFound, "there is no prepared encounter %d", id)
	}
	return i, nil
}

// Prepare checks one encounter, with any changes that a form has made to its text, and keeps it at the end of a group.
func (c *Campaign) Prepare(group, text string, edit encounter.Rework) (*store.SavedEncounter, error) {
	text, err := c.reworked(text, edit)
	if err != nil {
		return nil, err
	}
	e := &store.SavedEncounter{Text: text}
	return e, c.keepAll(group, []*store.SavedEncounter{e})
}

// PrepareAll is Prepare for every encounter in some files. If any has a problem it keeps none, and reports them all.
func (c *Campaign) PrepareAll(group string, files []EncounterUpload) (added []*store.SavedEncounter, err error) {
	const mostFaulty = 20
	var faults []error
	for _, file := range files {
		name := cmp.Or(tidyLabel(file.Name), "text")
		pieces, err := encounter.Split(append(file.Data, file.Text...))
		switch {
		case file.Data != nil && file.Text != "":
			return nil, errors.New("give a file's text or its data, not both")
		case len(added)+len(pieces) > MaxEncounters:
			return nil, errTooManyEncounters
		case err != nil:
			faults = append(faults, fmt.Errorf("%s: %w", name, err))
		case len(pieces) == 0:
			faults = append(faults, fmt.Errorf("%s: it holds no encounter", name))
		}
		for _, piece := range pieces {
			if err := c.checkText(name, piece.Text); err != nil {
				faults = append(faults, piece.Placed(err))
			}
			if added = append(added, &store.SavedEncounter{File: tidyLabel(file.Name), Text: piece.Text}); len(faults) >= mostFaulty {
				return nil, errors.Join(append(faults, errors.New("mend these and try again: there may be more"))...)
			}
		}
	}
	if faults != nil {
		return nil, errors.Join(faults...)
	}
	return added, c.keepAll(group, added)
}

func (c *Campaign) keepAll(group string, added []*store.SavedEncounter) error {
	return c.changeEncounters(func(r *store.Roster) error {
		group = groupCalled(r.Encounters, group)
		for _, e := range added {
			e.ID, e.Group = r.NewID(), group
		}
		r.Encounters = append(r.Encounters, added...)
		return nil
	})
}

// reworked makes a form's changes to a text, and checks the result.
func (c *Campaign) reworked(text string, edit encounter.Rework) (string, error) {
	text, err := edit.Apply(c.Home(), text)
	if err == nil {
		err = c.checkText("encounter", text)
	}
	return text, err
}

// EncounterEdit changes a prepared encounter. What it leaves out stays as it is.
type EncounterEdit struct {
	Text  *string          `json:"text,omitempty" doc:"Its new text."`
	Edit  encounter.Rework `json:"edit,omitzero" required:"false" doc:"Changes to make to that text, or to the saved one."`
	Group *string          `json:"group,omitempty" doc:"A group to move it to the end of. Empty is none."`
	Was   *string          `json:"was,omitempty" doc:"The text that the edit began from. If the saved one is another, the edit is refused with 409."`
}

// ReviseEncounter checks and saves an edit, or refuses with a Clash. Fights that were started from it stay as they are.
func (c *Campaign) ReviseEncounter(id int64, edit EncounterEdit) (*store.SavedEncounter, error) {
	read, err := c.Encounter(id)
	if err != nil {
		return nil, err
	}
	overtaken := clash(ChangedSince, []string{"this encounter has been changed since the edit began"})
	if edit.Was != nil && *edit.Was != read.Text && (edit.Text == nil || *edit.Text != read.Text) {
		return nil, overtaken
	}
	text, err := c.reworked(*cmp.Or(edit.Text, &read.Text), edit.Edit)
	if err != nil && text != read.Text { // one that no longer reads can still be moved
		return nil, err
	}
	var edited store.SavedEncounter
	err = c.changeEncounters(func(r *store.Roster) error {
		i, err := encounterAt(r, id)
		if err != nil {
			return err
		}
		if edited = *r.Encounters[i]; edited.Text != read.Text {
			return overtaken
		}
		edited.Text, edited.Group = text, groupCalled(r.Encounters, *cmp.Or(edit.Group, &edited.Group))
		if edited.Group == r.Encounters[i].Group {
			r.Encounters[i] = &edited
		} else {
			r.Encounters = append(slices.Delete(r.Encounters, i, i+1), &edited)
		}
		return nil
	})
	return &edited, err
}

// EncounterMove puts some prepared encounters elsewhere. A whole group is moved, or renamed, by moving all that are in it.
type EncounterMove struct {
	IDs    []int64 `json:"ids" minItems:"1" maxItems:"2000" doc:"Those that move, in the order that they are to have."`
	Group  *string `json:"group,omitempty" doc:"The group that they are then in. Empty is none. Without it each stays in its own."`
	Before int64   `json:"before,omitempty" doc:"The one that they go before. Without it they go last in their group, and a whole group goes last of all."`
}

// MoveEncounters makes a move.
func (c *Campaign) MoveEncounters(move EncounterMove) error {
	return c.changeEncounters(func(r *store.Roster) (err error) {
		var moving []*store.SavedEncounter
		for n, id := range move.IDs {
			i, err := encounterAt(r, id)
			if id == move.Before || slices.Contains(move.IDs[:n], id) {
				return fmt.Errorf("encounter %d is named twice", id)
			} else if err != nil {
				return err
			}
			moving = append(moving, r.Encounters[i])
			r.Encounters = slices.Delete(r.Encounters, i, i+1)
		}
		if move.Group != nil {
			group := groupCalled(r.Encounters, *move.Group)
			for i, e := range moving {
				moving[i] = new(*e)
				moving[i].Group = group
			}
		}
		at := len(r.Encounters)
		if move.Before != 0 {
			if at, err = encounterAt(r, move.Before); err != nil {
				return err
			}
		}
		r.Encounters = slices.Insert(r.Encounters, at, moving...)
		return nil
	})
}

// DeleteEncounter forgets a prepared encounter. Fights that were started from it stay as they are.
func (c *Campaign) DeleteEncounter(id int64) error {
	return c.changeEncounters(func(r *store.Roster) error {
		i, err := encounterAt(r, id)
		if err == nil {
			r.Encounters = slices.Delete(r.Encounters, i, i+1)
		}
		return err
	})
}

// noteStarted marks a prepared encounter as played, unless it has been deleted meanwhile.
func noteStarted(r *store.Roster, id int64) {
	if i, err := encounterAt(r, id); err == nil {
		r.Encounters[i] = new(*r.Encounters[i])
		r.Encounters[i].Started = time.Now().Unix()
	}
}

func (c *Campaign) changeEncounters(change func(*store.Roster) error) error {
	return c.write(func(_ *store.Tx, r *store.Roster) error {
		if err := change(r); err != nil {
			return err
		}
		return settleEncounters(r.Encounters)
	})
}

var errTooManyEncounters = fmt.Errorf("a campaign holds %d prepared encounters at most, with %d MB of text in all", MaxEncounters, maxEncountersText>>20)

// settleEncounters checks the limits, and gathers each group where its first encounter stands.
func settleEncounters(list []*store.SavedEncounter) error {
	size, firsts := 0, map[string]int{}
	for i, e := range slices.Backward(list) {
		if size, firsts[e.Group] = size+len(e.Text), i; max(utf8.RuneCountInString(e.Group), utf8.RuneCountInString(e.File)) > maxLabel {
			return fmt.Errorf("the name of a group or a file may have %d characters at most", maxLabel)
		}
	}
	if len(list) > MaxEncounters || size > maxEncountersText {
		return errTooManyEncounters
	}
	slices.SortStableFunc(list, func(a, b *store.SavedEncounter) int { return cmp.Compare(firsts[a.Group], firsts[b.Group]) })
	return nil
}

// groupCalled spells a group's name as the list has it, if it does.
func groupCalled(list []*store.SavedEncounter, name string) string {
	name = tidyLabel(name)
	if i := slices.IndexFunc(list, func(e *store.SavedEncounter) bool { return strings.EqualFold(e.Group, name) }); i >= 0 {
		return list[i].Group
	}
	return name
}

func tidyLabel(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// checkArchived tidies an export's encounters. Their texts are not read: one that names a deleted creature is kept, to be mended.
func checkArchived(list []*store.SavedEncounter) error {
	switch {
	case len(list) > MaxEncounters:
		return errTooManyEncounters
	case slices.Contains(list, nil):
		return errors.New("a prepared encounter is null; delete that entry")
	}
	for i, e := range list {
		e.Group, e.File = groupCalled(list[:i], e.Group), tidyLabel(e.File)
	}
	return settleEncounters(list)
}
