package web

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"fray/internal/ask"
	"fray/internal/campaign"
	"fray/internal/encounter"
	"fray/internal/lab"
	"fray/internal/labjob"
	"fray/internal/report"
	"fray/internal/sim"
	"fray/internal/web/webtest"
)

func (s sitting) await(job Job, until func(Job) bool) Job {
	for !until(job) {
		time.Sleep(5 * time.Millisecond)
		job = webtest.Call[Job](s.gm, "GET /api/lab/"+job.ID, nil)
	}
	return job
}

func hasEnded(job Job) bool { return job.Status != waiting && job.Status != running }

func (s sitting) finish(experiment object) Job {
	return s.await(webtest.Call[Job](s.gm, "POST /api/lab", experiment), hasEnded)
}

func TestLabReports(t *testing.T) {
	s := sit(t)
	const name = "<img src=x onerror=alert(1)>"
	for kind, more := range map[string]object{
		"sim":     {},
		"sweep":   {"vary": []string{"Goblin.count=1..3"}},
		"balance": {"vary": []string{"Goblin.count"}, "win": 0.5},
		"tune":    {"vary": []string{"Goblin.count=1..3"}, "aim": []string{"death < 5%"}},
		"day":     {"then": []object{{"foes": []string{"wolf"}}}, "rests": []string{"none"}},
	} {
		experiment := object{"kind": kind, "example": "toll-bridge", "title": name, "fights": 200, "set": []string{"Brin.hp=30"}}
		maps.Copy(experiment, more)
		job := s.finish(experiment)
		s.equal([]any{job.Status, job.Error, job.Progress}, []any{done, "", 1})
		if page := string(s.gm.Do("GET /api/lab/"+job.ID+"/report", nil)); strings.Contains(page, name) || !strings.Contains(page, "&lt;img") {
			t.Errorf("%s: the title is not text", kind)
		}
		if kind == "sim" {
			e, err := encounter.Parse("encounter.yaml", s.gm.Do("GET /api/lab/"+job.ID+"/encounter", nil), nil)
			s.equal(err, nil)
			result, err := sim.Run(t.Context(), e, sim.Settings{Fights: 200, Seed: 1})
			s.equal([]any{err, e.Party[0].HP, job.Verdict}, []any{nil, 30, report.Sim(result).Verdict})
		}
	}
	s.gm.Refused("POST /api/lab", object{"kind": "balance", "example": "toll-bridge"}, http.StatusUnprocessableEntity, "say one thing to vary")
	s.gm.Refused("POST /api/lab", object{"kind": "sim", "foes": []string{"wolf"}}, http.StatusUnprocessableEntity, "needs a party")
}

func TestJobsTakeTurnsAndCancel(t *testing.T) {
	s := sit(t)
	var jobs []Job
	for _, fights := range []int{sim.MaxFights, sim.MaxFights, 10} {
		jobs = append(jobs, webtest.Call[Job](s.gm, "POST /api/lab", object{"kind": "sim", "example": "toll-bridge", "fights": fights}))
	}
	s.await(jobs[0], func(job Job) bool { return job.Progress > 0 })
	s.endless() // play goes on
	s.gm.Do("DELETE /api/lab/"+jobs[1].ID, nil)
	s.await(jobs[1], hasEnded)
	s.equal(each(webtest.Call[[]Job](s.gm, "GET /api/lab", nil), func(job Job) JobStatus { return job.Status }), []JobStatus{waiting, cancelled, running})
	s.gm.Refused("GET /api/lab/"+jobs[1].ID+"/report", nil, http.StatusConflict, "no report")

	s.gm.Do("DELETE /api/lab/"+jobs[0].ID, nil)
	s.equal(s.await(jobs[2], hasEnded).Status, done)
	first := s.await(jobs[0], hasEnded)
	s.equal([]any{first.Status, first.Report}, []any{cancelled, true})
}

func TestTheLabsFilesAndResultAreThoseOfItsCommand(t *testing.T) {
	s := sit(t)
	s.gm.Do("PUT /api/rules/mimics/house", object{"text": "triggers: [ganging up]"})
	room := webtest.Call[campaign.Prepared](s.gm, "POST /api/encounters", object{"text": "title: Den\nparty: [{name: Ada, hp: 9}]\nfoes: [2 wolves]"})
	experiment := object{"kind": "sweep", "prepared": room.ID, "party": "guests", "also": []object{{"example": "troll-ford"}}, "fights": 100, "vary": []string{"triggers.ganging up.modify=+1,+9"}}
	if menus := webtest.Call[labjob.LabMenus](s.gm, "POST /api/lab/menus", experiment); !slices.ContainsFunc(menus.Knobs, func(k labjob.Knob) bool { return k.Path == "triggers.ganging up.modify" }) {
		t.Error("the house rule's number is not on the menu")
	}
	job := s.finish(experiment)
	var subjects []lab.Subject
	for _, file := range webtest.Call[[]labjob.LabFile](s.gm, "GET /api/lab/"+job.ID+"/files", nil)[1:] {
		e, err := encounter.Parse(file.Name, []byte(file.Text), nil)
		s.equal(err, nil)
		subjects = append(subjects, lab.Subject{Name: file.Name, Encounter: e})
	}
	axes, _ := ask.ParseAxes(experiment["vary"].([]string))
	a, err := (&ask.Question{Kind: ask.Sweep, Subjects: subjects, Axes: axes, Settings: sim.Settings{Fights: 100, Seed: 1}}).Answer(t.Context())
	s.equal(err, nil)
	var want strings.Builder
	s.equal([]any{a.WriteJSON(&want), subjects[0].Name}, []any{nil, "den.yaml"})
	s.equal(string(s.gm.Do("GET /api/lab/"+job.ID+"/result", nil)), want.String())

	study := s.finish(object{"kind": "study", "also": []object{{"prepared": room.ID, "party": "guests"}}, "fights": 20, "study": "~~~experiment\nencounters: den.yaml\n~~~"})
	s.equal([]any{study.Status, study.Error}, []any{done, ""})
	s.gm.Refused("POST /api/lab", object{"kind": "study", "study": "~~~experiment\nencounters: lab_test.go\n~~~"}, http.StatusUnprocessableEntity, "no other file can be read")
}
