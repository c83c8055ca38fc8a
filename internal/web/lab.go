package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"

	"github.com/danielgtaylor/huma/v2"

	"fray/internal/ask"
	"fray/internal/campaign"
	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/labjob"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/sim"
)

// Experiment asks the lab a question.
type Experiment struct {
	labjob.Request
	Encounter
	Also  []Encounter `json:"also,omitempty" maxItems:"99" doc:"sweep and tune: more encounters to ask it of. study: all those that it may name. The rules and options of this request hold for them too."`
	Then  []Encounter `json:"then,omitempty" maxItems:"49" doc:"day: the later encounters. The first one's party goes on to them, and so do the options of this request."`
	House *string     `json:"house,omitempty" doc:"compare: a draft of house rules, to play beside the saved ones. Empty is none."`
}

type byJob struct {
	ID string `path:"id"`
}

func (s *server) labRoutes() {
	serve(s, operation("POST /api/lab", "start-job", gmOnly, "Start a job in the lab. Jobs run one at a time, and leave a core free for play."),
		func(_ context.Context, in *body[Experiment]) (Job, error) {
			encounters, notes, err := s.encountersOf(&in.Body)
			if err != nil {
				return Job{}, err
			}
			if in.Body.Kind == compare {
				return s.startComparison(&in.Body, encounters[0], notes)
			}
			return s.startJob(&in.Body.Request, "", encounters, notes)
		})
	serve(s, operation("POST /api/lab/menus", "get-lab-menus", gmOnly, "List what can be set or varied in the encounters of a job that has yet to be started."),
		func(_ context.Context, in *body[Experiment]) (labjob.LabMenus, error) {
			encounters, _, err := s.encountersOf(&in.Body)
			if err != nil {
				return labjob.LabMenus{}, err
			}
			return in.Body.Menus(encounters, s.houseFor(encounters))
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
			found, err := s.findingsOf(in.ID)
			return []byte(found.Page), err
		})
	publish(s, operation("GET /api/lab/{id}/result", "get-result", gmOnly, "Read a job's figures, as its report's command gives them with --json."), "application/json", "",
		func(_ context.Context, in *byJob) ([]byte, error) {
			found, err := s.findingsOf(in.ID)
			return []byte(found.JSON), err
		})
	publish(s, operation("GET /api/lab/{id}/encounter", "get-job-encounter", gmOnly, "Download a job's first encounter as it was played. A report's commands replay fights from this file."),
		"application/yaml", labjob.EncounterFile, func(_ context.Context, in *byJob) ([]byte, error) {
			job, err := s.lab.find(in.ID)
			if err != nil || job.subject == nil {
				return nil, cmp.Or(err, error(huma.Error404NotFound("that job has no encounter")))
			}
			return encounter.Marshal(job.subject)
		})
	serve(s, operation("GET /api/lab/{id}/files", "get-job-files", gmOnly, "Read the files that a job's report names in its command."),
		func(_ context.Context, in *byJob) ([]labjob.LabFile, error) {
			job, err := s.lab.find(in.ID)
			return append([]labjob.LabFile{}, job.files...), err
		})
}

func (s *server) findingsOf(id string) (labjob.Findings, error) {
	job, err := s.lab.find(id)
	if err == nil && !job.Report {
		err = huma.Error409Conflict(fmt.Sprintf("that job is %s, and has no report", job.Status))
	}
	return job.found, err
}

// startJob takes a title in place of the request's own, or "".
func (s *server) startJob(r *labjob.Request, title string, encounters []*sheet.Encounter, notes []string) (Job, error) {
	plan, err := r.Plan(encounters, s.houseFor(encounters))
	if err != nil {
		return Job{}, err
	}
	job := Job{Kind: r.Kind, Title: cmp.Or(title, plan.Title), Notes: notes, files: plan.Files}
	if len(plan.Subjects) > 0 {
		job.subject = plan.Subjects[0].Encounter
		job.Mix = rules.MixOf(job.subject.Rules, job.subject.Options).LabelIfMixed()
	}
	return s.lab.add(job, func(ctx context.Context, progress func(done, total int)) (findings, error) {
		found, err := plan.Run(ctx, sim.Settings{Workers: campaign.SpareCores(), Progress: progress})
		return findings{Findings: found}, err
	})
}

// houseFor is the campaign's house rules for the game of the first of some encounters.
func (s *server) houseFor(encounters []*sheet.Encounter) string {
	if len(encounters) == 0 {
		return ""
	}
	return s.campaign.Roster().House[encounters[0].Rules]
}

// encountersOf reads those that an experiment's kind takes.
func (s *server) encountersOf(x *Experiment) (encounters []*sheet.Encounter, notes []string, err error) {
	sources := []Encounter{x.Encounter}
	switch x.Kind {
	case labjob.Dice:
		sources = nil
	case labjob.Study:
		sources = x.Also
	case ask.Day:
		sources = append(sources, x.Then...)
	case compare:
	default:
		sources = append(sources, x.Also...)
	}
	return labjob.ReadAll(x.Kind, sources, func(from Encounter, first *sheet.Encounter) (*sheet.Encounter, []string, error) {
		options := sheet.Settings{}
		maps.Copy(options, x.Options)
		maps.Copy(options, from.Options)
		from.Rules, from.Options = cmp.Or(from.Rules, x.Rules), options
		if first != nil {
			from.Rules = &first.Rules
		}
		return s.subject(from, first == nil)
	})
}

// subject is an encounter as the lab plays it. The campaign's characters come with the harm that they carry.
func (s *server) subject(from Encounter, withParty bool) (*sheet.Encounter, []string, error) {
	e, notes, err := s.campaign.Compose(from.Source)
	if err != nil {
		return nil, nil, err
	}
	if withParty {
		m, err := s.campaign.Muster(e, cmp.Or(from.Party, s.campaign.UsualParty(from.Source, e)))
		if err != nil {
			return nil, nil, err
		}
		e, notes = m.Encounter, m.NotesAfter(notes)
	}
	switch {
	case !withParty && len(e.Foes) == 0:
		return nil, nil, errors.New("it has no foes")
	case withParty && (len(e.Party) == 0 || len(e.Foes) == 0):
		return nil, nil, errors.New("the lab needs a party and some foes; tick someone present, or pick an encounter that lists both")
	}
	e.Title = campaign.Title(e.Title, engine.NewSetup(e, false).Cast)
	return e, notes, nil
}
