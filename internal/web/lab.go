package web

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"fray/internal/campaign"
	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/lab"
	"fray/internal/report"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/sim"
)

// Experiment asks the lab a question.
type Experiment struct {
	Kind string `json:"kind" enum:"sim,sweep,balance,day,compare"`
	Encounter
	Set    []string `json:"set,omitempty" maxItems:"100" doc:"Changes to make first, each PATH=VALUE, as in Goblin.count=8."`
	Fights int      `json:"fights,omitempty" minimum:"0" doc:"How many fights, or days, for each figure. With none it suits the encounter."`
	Seed   *uint64  `json:"seed,omitempty" doc:"1 unless it is given."`

	Vary  []string    `json:"vary,omitempty" maxItems:"2" doc:"sweep: one or two of PATH=V1,V2 or PATH=1..8. balance: one PATH."`
	Win   *float64    `json:"win,omitempty" minimum:"0" maximum:"1" doc:"balance: the party's chance to win that is wanted."`
	Death *float64    `json:"death,omitempty" minimum:"0" maximum:"1" doc:"balance: in place of win, the wanted risk of any PC's death."`
	Then  []Encounter `json:"then,omitempty" maxItems:"20" doc:"day: the later encounters. The first one's party goes on to them, and so do the options of this request."`
	Rests []lab.Pause `json:"rests,omitempty" maxItems:"20" enum:"none,short,daily,long" doc:"day: one for each gap, or one for all. With none they are short."`
	House *string     `json:"house,omitempty" doc:"compare: a draft of house rules, to play beside the saved ones. Empty is none."`
}

type byJob struct {
	ID string `path:"id"`
}

func (s *server) labRoutes() {
	serve(s, operation("POST /api/lab", "start-job", gmOnly, "Start a job in the lab. Jobs run one at a time, and leave a core free for play."),
		func(_ context.Context, in *body[Experiment]) (Job, error) {
			e, notes, err := s.subject(in.Body.Encounter, in.Body.Set)
			if err != nil {
				return Job{}, err
			}
			run, err := s.plan(&in.Body, e)
			if err != nil {
				return Job{}, err
			}
			return s.lab.add(Job{Kind: in.Body.Kind, Title: e.Title, Mix: rules.MixOf(e.Rules, e.Options).LabelIfMixed(), Notes: notes, subject: e}, run)
		})
	serve(s, operation("GET /api/lab", "list-jobs", gmOnly, "List the latest jobs, the newest first. They last until the server stops."),
		func(context.Context, *nothing) ([]Job, error) { return s.lab.list(), nil })
	serve(s, operation("GET /api/lab/{id}", "get-job", gmOnly, "Show a job's progress."),
		func(_ context.Context, in *byJob) (Job, error) { return s.lab.find(in.ID) })
	serve(s, operation("DELETE /api/lab/{id}", "cancel-job", gmOnly, "Cancel a job. It reports on the fights played so far, if it can."),
		func(_ context.Context, in *byJob) (Job, error) {
			job, err := s.lab.find(in.ID)
			if err == nil {
				job.cancel()
			}
			return job, err
		})
	publish(s, operation("GET /api/lab/{id}/report", "get-report", gmOnly, "Read a job's report: one page that needs nothing else."), "text/html", "",
		func(_ context.Context, in *byJob) ([]byte, error) {
			job, err := s.lab.find(in.ID)
			if err == nil && !job.Report {
				err = huma.Error409Conflict(fmt.Sprintf("that job is %s, and has no report", job.Status))
			}
			return job.page, err
		})
	publish(s, operation("GET /api/lab/{id}/encounter", "get-job-encounter", gmOnly, "Download the encounter as a job played it. A report's commands replay fights from this file."),
		"application/yaml", encounterFile, func(_ context.Context, in *byJob) ([]byte, error) {
			job, err := s.lab.find(in.ID)
			if err != nil {
				return nil, err
			}
			return encounter.Marshal(job.subject)
		})
}

// subject is an encounter as the lab plays it. The campaign's characters come with the harm that they carry.
func (s *server) subject(from Encounter, sets []string) (*sheet.Encounter, []string, error) {
	e, notes, err := s.campaign.Compose(from.Source)
	if err != nil {
		return nil, nil, err
	}
	m, err := s.campaign.Muster(e, cmp.Or(from.Party, s.campaign.UsualParty(from.Source, e)))
	if err != nil {
		return nil, nil, err
	}
	if e = m.Encounter; len(e.Party) == 0 || len(e.Foes) == 0 {
		return nil, nil, errors.New("the lab needs a party and some foes; tick someone present, or pick an encounter that lists both")
	}
	e.Title = campaign.Title(e.Title, engine.NewSetup(e, false).Cast)
	for _, set := range sets {
		path, value, ok := strings.Cut(set, "=")
		if !ok {
			return nil, nil, fmt.Errorf("%q: write PATH=VALUE, as in armor_window=hit or Goblin.count=8", set)
		}
		if e, err = encounter.SetFrom(nil, e, path, value); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", set, err)
		}
	}
	return e, m.NotesAfter(notes), nil
}

// plan checks what can be checked at once, and returns the work.
func (s *server) plan(x *Experiment, e *sheet.Encounter) (work, error) {
	var axes []lab.Axis
	for _, text := range x.Vary {
		axis, err := lab.ParseAxis(text)
		if err != nil {
			return nil, err
		}
		axes = append(axes, axis)
	}
	base := sim.Settings{Fights: x.Fights, Seed: *cmp.Or(x.Seed, new(uint64(1))), Workers: campaign.SpareCores()}
	switch x.Kind {
	case "compare":
		return s.planComparison(x, e, base)
	case "sweep":
		if len(axes) == 0 {
			return nil, errors.New("say what to vary, as in Goblin.count=2..8")
		}
		return reporting(base, report.Sweep, func(ctx context.Context, s sim.Settings) (*lab.SweepResult, error) {
			return lab.Sweep(ctx, e, lab.SweepSettings{Settings: s, Axes: axes})
		}), nil
	case "balance":
		if len(axes) != 1 || (x.Win == nil) == (x.Death == nil) {
			return nil, errors.New("say one thing to vary, such as Goblin.count, and either the chance to win or the risk of death that you want")
		}
		goal := lab.Win
		if x.Death != nil {
			goal = lab.Death
		}
		return reporting(base, report.Balance, func(ctx context.Context, s sim.Settings) (*lab.BalanceResult, error) {
			return lab.Balance(ctx, e, lab.BalanceSettings{Settings: s, Axis: axes[0], Goal: goal, Want: *cmp.Or(x.Win, x.Death)})
		}), nil
	case "day":
		var then []*sheet.Encounter
		for i, later := range x.Then {
			options := sheet.Settings{}
			maps.Copy(options, x.Options)
			maps.Copy(options, later.Options)
			later.Rules, later.Options = &e.Rules, options
			next, _, err := s.campaign.Compose(later.Source)
			if err == nil && len(next.Foes) == 0 {
				err = errors.New("it has no foes")
			}
			if err != nil {
				return nil, fmt.Errorf("fight %d: %w", i+2, err)
			}
			then = append(then, next)
		}
		return reporting(base, report.Day, func(ctx context.Context, s sim.Settings) (*lab.DayResult, error) {
			return lab.Day(ctx, e, lab.DaySettings{Settings: s, Then: then, Pauses: x.Rests})
		}), nil
	}
	page := func(found *lab.Examination) *report.Page { return report.Examination(found, encounterFile) }
	return reporting(base, page, func(ctx context.Context, s sim.Settings) (*lab.Examination, error) { return lab.Examine(ctx, e, s) }), nil
}

// encounterFile is what a report's commands call the encounter, and the name that it is downloaded under.
const encounterFile = "encounter.yaml"

func reporting[R any](s sim.Settings, page func(R) *report.Page, measure func(context.Context, sim.Settings) (R, error)) work {
	return func(ctx context.Context, progress func(done, total int)) (findings, error) {
		s.Progress = progress
		result, err := measure(ctx, s)
		if err != nil {
			return findings{}, err
		}
		return findingsOf(page(result))
	}
}

func findingsOf(p *report.Page) (findings, error) {
	var html bytes.Buffer
	err := p.WriteHTML(&html)
	return findings{verdict: p.Verdict, page: html.Bytes()}, err
}
