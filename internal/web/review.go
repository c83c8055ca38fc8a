package web

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"fray/internal/campaign"
	"fray/internal/encounter"
	"fray/internal/sheet"
	"fray/internal/table"
)

// SheetDraft is a sheet as a form holds it.
type SheetDraft struct {
	OneSheet
	Fight int64   `json:"fight,omitempty" doc:"The fight whose rules it is under, in place of the campaign's."`
	Was   Written `json:"was,omitzero" required:"false" doc:"The sheet that the edit began from, as fray gave it. The conditions and damage types that it uses are allowed, as they are when an edit is saved."`
}

// EntryEdit adds, replaces or removes one entry of house rules.
type EntryEdit struct {
	List     string  `json:"list" enum:"triggers,conditions,stunts,tables"`
	Replaces string  `json:"replaces,omitempty" doc:"The name, key or type of the entry in the text that goes. Leave it out to add one, or to change a built-in one."`
	Entry    Written `json:"entry,omitzero" required:"false" doc:"A whole Trigger, Condition, Stunt or WoundTable. Leave it out to remove one."`
}

func (e EntryEdit) edit() encounter.EntryEdit {
	edit := encounter.EntryEdit{List: e.List, Replaces: e.Replaces}
	if string(e.Entry.RawMessage) != "null" {
		edit.Entry = e.Entry.RawMessage
	}
	return edit
}

// EntryDraft is an entry as a form holds it, with the house rules that it is for.
type EntryDraft struct {
	HouseRules
	EntryEdit
}

// Review is what there is to say of a draft. Warnings come only once it has no problem.
type Review struct {
	Remarks []encounter.Remark `json:"remarks"`
}

type entryInput struct {
	RulesPath
	Body EntryDraft
}

func (s *server) reviewRoutes() {
	serve(s, operation("POST /api/review", "review-sheet", players,
		"Read a sheet back in sentences. Its problems and warnings are in the answer too, each by its path. It saves nothing."), s.reviewSheet)
	serve(s, operation("POST /api/rules/{rules}/house/review", "review-house-entry", gmOnly,
		"Read a house trigger, condition, stunt or wound table back in sentences. Its problems and warnings are in the answer too, each by its path. It saves nothing."), reviewEntry)
}

func (s *server) reviewSheet(ctx context.Context, in *body[SheetDraft]) (Review, error) {
	if callerOf(ctx).Role != campaign.GM && (in.Body.Fight != 0 || !s.campaign.Roster().Settings.EditSheets) {
		return Review{}, huma.Error403Forbidden("the GM keeps the sheets at this table")
	}
	e, err := s.rulesFor(in.Body)
	if err != nil {
		return Review{}, err
	}
	c, problems := encounter.ReviewCombatant(in.Body.Sheet.RawMessage, e.Rules, e.Book)
	playable := problems == nil
	if !playable && in.Body.Was.RawMessage != nil {
		var was sheet.Combatant
		if err := json.Unmarshal(in.Body.Was.RawMessage, &was); err != nil {
			return Review{}, fmt.Errorf("`was` must be as fray gave it: %w", err)
		}
		c, problems = encounter.ReviewCombatant(in.Body.Sheet.RawMessage, e.Rules, encounter.Allowing(e.Rules, e.Book, encounter.TermsOf(was)))
	}
	return readSheetBack(e, c, problems, playable), nil
}

// rulesFor returns an encounter with nobody in it, under the rules that a draft is for.
func (s *server) rulesFor(draft SheetDraft) (e *sheet.Encounter, err error) {
	if draft.Fight == 0 {
		return s.campaign.InForce(draft.Rules)
	}
	f, err := s.campaign.Fight(draft.Fight)
	if err != nil {
		return nil, err
	}
	err = f.Look(func(t *table.Table) {
		setup := t.Setup()
		e = &sheet.Encounter{Rules: setup.Rules, Options: setup.Options, Book: setup.Book}
	})
	return e, err
}

// readSheetBack looks for warnings only in a sheet that could be played as it is.
func readSheetBack(e *sheet.Encounter, c sheet.Combatant, problems []encounter.Remark, playable bool) Review {
	r := newReadback(e, problems)
	r.walk(reflect.ValueOf(c), "", false)
	if r.slots(&c); playable {
		with, without := *e, *e
		plain := encounter.NewCombatant(e.Rules)
		plain.Name, plain.HP = c.Name, c.HP
		c.Count, c.Hidden, c.Tactics.Focus = sheet.Number{}, false, ""
		with.Party, without.Party = []sheet.Combatant{c}, []sheet.Combatant{plain}
		r.warn(&with, &without)
	}
	return Review{r.remarks}
}

func reviewEntry(_ context.Context, in *entryInput) (Review, error) {
	before, err := campaign.ReadHouse(in.Rules, in.Body.Text)
	if err != nil {
		return Review{}, err
	}
	reviewed, err := encounter.ReviewEntry(in.Body.Text, in.Rules, in.Body.edit())
	if err != nil {
		return Review{}, err
	}
	r := newReadback(reviewed.InForce, reviewed.Problems)
	for _, list := range reflect.ValueOf(reviewed.Entry).Fields() {
		if list.Len() > 0 {
			r.walk(list.Index(0), "", false)
		}
	}
	if reviewed.Problems == nil {
		if in.Body.Replaces != "" { // what the old entry was warned of is to be said again, if it still holds
			removal := encounter.EntryEdit{List: in.Body.List, Replaces: in.Body.Replaces}
			if rest, err := encounter.ReviewEntry(in.Body.Text, in.Rules, removal); err == nil && rest.Problems == nil {
				before = rest.InForce
			}
		}
		r.warn(reviewed.InForce, before)
		r.warnOfOldText(reviewed.Entry)
	}
	return Review{r.remarks}, nil
}
