package web

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"fray/internal/ask"
	"fray/internal/campaign"
	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/lab"
	"fray/internal/labjob"
	"fray/internal/sheet"
	"fray/internal/sim"
	"fray/internal/store"
	"fray/internal/voice"
)

// EncounterDraft is an encounter's text, with a form's changes to it.
type EncounterDraft struct {
	Text string           `json:"text,omitempty" doc:"An encounter file. It needs no party, may name the campaign's characters and creatures, and can name no other file."`
	Edit encounter.Rework `json:"edit,omitzero" required:"false" doc:"Changes to make to it. With these the text may be left out."`
}

// NewEncounter is an encounter to keep.
type NewEncounter struct {
	EncounterDraft
	Group string `json:"group,omitempty" doc:"The group that it goes last in. A new name makes a new group."`
}

// NewEncounters are some files of encounters to keep.
type NewEncounters struct {
	Files []campaign.EncounterUpload `json:"files" minItems:"1" maxItems:"2000"`
	Group string                     `json:"group,omitempty" doc:"The group that they go last in, in this order."`
}

// GroupDay asks for a group to be played as an adventuring day.
type GroupDay struct {
	Group string      `json:"group" doc:"Empty is those that are in no group."`
	Rests []lab.Pause `json:"rests,omitempty" maxItems:"50" enum:"none,short,daily,long" doc:"One for each gap, or one for all. With none they are short."`
	Days  int         `json:"days,omitempty" minimum:"0" doc:"How many to play. With none it is 2,000, or fewer for a horde or the smart bot."`
	Seed  *uint64     `json:"seed,omitempty" doc:"1 unless it is given."`
}

// Resolve implements huma.Resolver. A comparison lays its drafts beneath an example's house rules only, and would lose a prepared encounter's own.
func (x *Experiment) Resolve(huma.Context) []error {
	if x.Kind == "compare" && x.Prepared != nil {
		return []error{errors.New("a comparison takes an example or some foes, and no `prepared`")}
	}
	return nil
}

func (s *server) preparedRoutes() {
	c := s.campaign
	described := func(e *store.SavedEncounter, err error) (campaign.Prepared, error) {
		if err != nil {
			return campaign.Prepared{}, spellClash(err)
		}
		return c.Describe(e), nil
	}
	drafted := func(in EncounterDraft) (*store.SavedEncounter, error) {
		text, err := in.Edit.Apply(c.Home(), in.Text)
		return &store.SavedEncounter{Text: text}, err
	}
	serve(s, operation("GET /api/encounters", "list-encounters", gmOnly, "List the prepared encounters, in order. Those of a group stand together."),
		func(context.Context, *nothing) ([]campaign.Prepared, error) {
			return each(c.Roster().Encounters, c.Describe), nil
		})
	serve(s, operation("POST /api/encounters", "prepare-encounter", gmOnly, "Keep an encounter for later. `POST /api/fights` starts it by its id, as `prepared`."),
		func(_ context.Context, in *body[NewEncounter]) (campaign.Prepared, error) {
			return described(c.Prepare(in.Body.Group, in.Body.Text, in.Body.Edit))
		})
	serve(s, operation("POST /api/encounters/files", "prepare-encounters", gmOnly, "Keep every encounter in some files: all of them, or none. Every problem is in the refusal, one to a line."),
		func(_ context.Context, in *body[NewEncounters]) ([]campaign.Prepared, error) {
			added, err := c.PrepareAll(in.Body.Group, in.Body.Files)
			if err != nil {
				return nil, err
			}
			return each(added, c.Describe), nil
		})
	serve(s, operation("GET /api/encounters/{id}", "get-encounter", gmOnly, "Show a prepared encounter."),
		func(_ context.Context, in *byID) (campaign.Prepared, error) { return described(c.Encounter(in.ID)) })
	serve(s, operation("PUT /api/encounters/{id}", "set-encounter", gmOnly, "Change a prepared encounter. Fights that were started from it stay as they are."),
		func(_ context.Context, in *change[campaign.EncounterEdit]) (campaign.Prepared, error) {
			return described(c.ReviseEncounter(in.ID, in.Body))
		})
	act(s, operation("DELETE /api/encounters/{id}", "delete-encounter", gmOnly, "Delete a prepared encounter."),
		func(_ context.Context, in *byID) error { return c.DeleteEncounter(in.ID) })
	act(s, operation("POST /api/encounters/move", "move-encounters", gmOnly, "Reorder or regroup prepared encounters. A group stands where its first one does, and is moved or renamed by moving all of them."),
		func(_ context.Context, in *body[campaign.EncounterMove]) error { return c.MoveEncounters(in.Body) })

	serve(s, operation("GET /api/encounters/{id}/forecast", "forecast-encounter", gmOnly, "Estimate the chances to win and of a death, for those present with the harm that they carry."),
		func(ctx context.Context, in *byID) (campaign.Forecast, error) {
			saved, err := c.Encounter(in.ID)
			if err != nil {
				return campaign.Forecast{}, err
			}
			return c.Forecast(ctx, saved)
		})
	serve(s, operation("POST /api/encounters/preview", "preview-encounter", gmOnly, "Make a form's changes to an encounter's text, and read the result. It saves nothing."),
		func(_ context.Context, in *body[EncounterDraft]) (campaign.Prepared, error) {
			return described(drafted(in.Body))
		})
	serve(s, operation("POST /api/encounters/forecast", "forecast-draft", gmOnly, "Estimate the chances for an encounter that has not been saved."),
		func(ctx context.Context, in *body[EncounterDraft]) (campaign.Forecast, error) {
			draft, err := drafted(in.Body)
			if err != nil {
				return campaign.Forecast{}, err
			}
			return c.Forecast(ctx, draft)
		})
	serve(s, operation("POST /api/encounters/day", "start-group-day", gmOnly, "Play a group as an adventuring day, with tonight's party. It is a job in the lab, to poll under /api/lab."), s.startGroupDay)
}

// groupDays is few enough for a GM to try one rest after another. Its 95% intervals reach 2.2 points either way at most.
const groupDays = 2000

func (s *server) startGroupDay(_ context.Context, in *body[GroupDay]) (Job, error) {
	rooms, err := s.campaign.TonightGroup(in.Body.Group)
	if err != nil {
		return Job{}, err
	}
	if len(rooms) < 2 || len(rooms) > lab.MaxStages {
		return Job{}, fmt.Errorf("a day has from 2 to %d encounters, and this group has %d", lab.MaxStages, len(rooms))
	}
	if rests := len(in.Body.Rests); rests > 1 && rests != len(rooms)-1 {
		return Job{}, fmt.Errorf("%d rests don't fit between %d encounters; give one for each gap, or one for all", rests, len(rooms))
	}
	first, notes := rooms[0].Encounter, rooms[0].Notes
	day := []*sheet.Encounter{first}
	for _, room := range rooms[1:] {
		e := room.Encounter
		own := slices.DeleteFunc(room.Notes, func(note string) bool { return slices.Contains(rooms[0].Notes, note) })
		allies := slices.DeleteFunc(slices.Clone(e.Party), func(ally sheet.Combatant) bool {
			return slices.ContainsFunc(first.Party, func(c sheet.Combatant) bool { return c.Name == ally.Name })
		})
		if len(allies) > 0 {
			own = append(own, fmt.Sprintf("A day keeps its first party, and so leaves out %s.", voice.List(each(allies, func(c sheet.Combatant) string { return c.Name }), "and")))
		}
		day, notes = append(day, e), slices.Concat(notes, each(own, func(note string) string { return e.Title + ": " + note }))
	}
	setups := each(day, func(e *sheet.Encounter) *engine.Setup { return engine.NewSetup(e, false) })
	days := sim.Settings{Fights: in.Body.Days, Usual: groupDays}.For(setups...).Fights
	return s.startJob(&labjob.Request{Kind: ask.Day, Fights: days, Seed: in.Body.Seed, Rests: in.Body.Rests}, in.Body.Group, day, notes)
}
