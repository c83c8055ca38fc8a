// Package labjob is the lab as its pages see it: one request, and what comes of it. The web table serves it over HTTP
// and the static site from WebAssembly. Each has its own way to name encounters, and hands them over as subjects.
package labjob

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"fray/internal/ask"
	"fray/internal/encounter"
	"fray/internal/lab"
	"fray/internal/odds"
	"fray/internal/report"
	"fray/internal/sheet"
	"fray/internal/sim"
	"fray/internal/study"
)

// The kinds of request that need no encounter.
const (
	Study ask.Kind = "study"
	Dice  ask.Kind = "dice"
)

// These limits are in the tags of Request too, for the table's API.
const maxPaths, maxDice = 100, 2000

// Request is a question, apart from the encounters that it is asked of.
type Request struct {
	Kind   ask.Kind `json:"kind" enum:"sim,sweep,balance,tune,day,study,dice,compare"`
	Set    []string `json:"set,omitempty" maxItems:"100" doc:"Changes to make first, each PATH=VALUE, as in Goblin.count=8. Each is made in the encounters that it fits."`
	Fights int      `json:"fights,omitempty" minimum:"0" doc:"How many fights, or days, for each figure. With none it suits the encounter."`
	Seed   *uint64  `json:"seed,omitempty" doc:"1 unless it is given."`

	Vary  []string    `json:"vary,omitempty" maxItems:"100" doc:"sweep and tune: each PATH=V1,V2 or PATH=1..8, with & between paths that move together. balance: one PATH."`
	Aim   []string    `json:"aim,omitempty" maxItems:"20" doc:"tune: what is wanted, as in death < 15% or rounds 3..5."`
	Win   *float64    `json:"win,omitempty" minimum:"0" maximum:"1" doc:"balance: the party's chance to win that is wanted."`
	Death *float64    `json:"death,omitempty" minimum:"0" maximum:"1" doc:"balance: in place of win, the wanted risk of any PC's death."`
	Rests []lab.Pause `json:"rests,omitempty" maxItems:"50" enum:"none,short,daily,long" doc:"day: one for each gap, or one for all. With none they are short."`
	Study string      `json:"study,omitempty" doc:"study: its text. It can name the examples, its own files, and this request's encounters by the names that /api/lab/menus gives."`
	Dice  string      `json:"dice,omitempty" maxLength:"2000" doc:"dice: an expression or a comparison, as in d20+5 >= 15."`
}

// Findings are what came of a request.
type Findings struct {
	Verdict string `json:"verdict"`
	// Page is the report, and JSON what the report's command gives with --json.
	Page string `json:"page"`
	JSON string `json:"json"`
}

// LabFile is one that a report's command names.
type LabFile struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Plan is a request that has been checked.
type Plan struct {
	Title string
	// Subjects have had the request's changes made.
	Subjects []lab.Subject
	Files    []LabFile
	// Run does the work. Of its settings it takes Workers, Usual and Progress, and Fights if they are not 0.
	Run func(context.Context, sim.Settings) (Findings, error)
}

// The names that a report's command gives its files.
const (
	EncounterFile = "encounter.yaml"
	HouseFile     = "house-rules.yaml"
	studyFile     = "study.md"
)

var notInAFileName = regexp.MustCompile(`[^\pL\pN]+`)

// subjects names some encounters as files, and makes the request's changes.
func (r *Request) subjects(encounters []*sheet.Encounter, files encounter.Files) (subjects []lab.Subject, warnings []string, err error) {
	if len(encounters) > lab.MaxSubjects {
		return nil, nil, fmt.Errorf("that is %d encounters: the limit is %d", len(encounters), lab.MaxSubjects)
	}
	for _, e := range encounters {
		stem := cmp.Or(strings.Trim(notInAFileName.ReplaceAllString(strings.ToLower(fmt.Sprintf("%.40s", e.Title)), "-"), "-"), "encounter")
		name := stem + ".yaml"
		for n := 2; name == HouseFile || slices.ContainsFunc(subjects, func(s lab.Subject) bool { return s.Name == name }); n++ {
			name = fmt.Sprintf("%s-%d.yaml", stem, n)
		}
		if len(encounters) == 1 && r.Kind != Study {
			name = EncounterFile
		}
		subjects = append(subjects, lab.Subject{Name: name, Encounter: e})
	}
	settings, err := lab.ParseSettings(r.Set...)
	if err != nil || subjects == nil {
		return nil, nil, err
	}
	return lab.SetAll(subjects, settings, func(s lab.Subject, setting lab.Setting) (lab.Subject, error) { return s.With(files, setting) })
}

// filesOf reads from a list.
func filesOf(files []LabFile) encounter.Files {
	return func(name string) ([]byte, error) {
		if i := slices.IndexFunc(files, func(f LabFile) bool { return f.Name == name }); i >= 0 {
			return []byte(files[i].Text), nil
		}
		return nil, errors.New("no other file can be read from here")
	}
}

func houseFiles(house string) []LabFile {
	if strings.TrimSpace(house) == "" {
		return nil
	}
	return []LabFile{{HouseFile, house}}
}

// Plan checks what can be checked at once. The house rules are those that lie beneath the encounters already, for a path's value to name.
func (r *Request) Plan(encounters []*sheet.Encounter, house string) (*Plan, error) {
	if len(r.Set) > maxPaths || len(r.Vary) > maxPaths || len(r.Dice) > maxDice {
		return nil, fmt.Errorf("that is too much: the limits are %d changes, as many things varied, and %d letters of dice", maxPaths, maxDice)
	}
	if r.Kind == Dice {
		return r.planDice()
	}
	p := &Plan{Files: houseFiles(house)}
	q := ask.Question{Kind: r.Kind, Pauses: r.Rests}
	var err error
	if q.Subjects, q.Unfit, err = r.subjects(encounters, filesOf(p.Files)); err != nil {
		return nil, err
	}
	for _, subject := range q.Subjects {
		text, err := encounter.Marshal(subject.Encounter)
		if err != nil {
			return nil, err
		}
		p.Files = append(p.Files, LabFile{subject.Name, string(text)})
	}
	if p.Subjects, q.Files = q.Subjects, filesOf(p.Files); r.Kind == Study {
		return p, r.planStudy(p)
	}
	if err := r.complete(&q); err != nil {
		return nil, err
	}
	if p.Title = q.Subjects[0].Title; len(q.Subjects) > 1 && r.Kind != ask.Day {
		p.Title = fmt.Sprintf("%d encounters", len(q.Subjects))
	}
	p.Run = func(ctx context.Context, s sim.Settings) (Findings, error) {
		q := q
		q.Settings = s
		q.Fights, q.Seed = cmp.Or(s.Fights, r.Fights), *cmp.Or(r.Seed, new(uint64(1)))
		a, err := q.Answer(ctx)
		if err != nil {
			return Findings{}, err
		}
		for _, subject := range q.Subjects { // the files of its command have the house rules in them, so this is only for the page
			if subject.Rules == q.Subjects[0].Rules {
				a.Page.Warnings = sim.AppendNew(slices.Clip(a.Page.Warnings), subject.Overridden(q.Files, HouseFile)...)
			}
		}
		return FindingsOf(a.Page, a.WriteJSON)
	}
	return p, nil
}

// complete gives a question what its kind takes of the request.
func (r *Request) complete(q *ask.Question) (err error) {
	if r.Kind == ask.Sweep && len(r.Vary) == 0 && len(q.Subjects) == 1 {
		return errors.New("say what to vary, as in Goblin.count=2..8")
	}
	if r.Kind != ask.Sim && r.Kind != ask.Day {
		if q.Axes, err = ask.ParseAxes(r.Vary); err != nil {
			return err
		}
	}
	if r.Kind != ask.Day {
		q.Pauses = nil
	}
	switch {
	case r.Kind == ask.Tune:
		q.Aims, err = ask.ParseAims(r.Aim)
	case r.Kind != ask.Balance, (r.Win == nil) == (r.Death == nil):
	case r.Win != nil:
		q.Goal, q.Want = lab.Win, *r.Win
	default:
		q.Goal, q.Want = lab.Death, *r.Death
	}
	return cmp.Or(err, q.Check())
}

func (r *Request) planStudy(p *Plan) error {
	s, err := study.Read(studyFile, []byte(r.Study), filesOf(p.Files))
	if err != nil {
		return err
	}
	p.Title, p.Files = s.Title(), append(p.Files, LabFile{studyFile, r.Study})
	p.Run = func(ctx context.Context, settings sim.Settings) (Findings, error) {
		settings.Fights = cmp.Or(settings.Fights, r.Fights)
		played, err := s.Play(ctx, study.Settings{Settings: settings, Seed: r.Seed})
		if err != nil {
			return Findings{}, err
		}
		found, err := FindingsOf(played.Page, ask.JSON(played))
		found.Verdict = cmp.Or(strings.Join(played.Page.Warnings, " "), played.Page.Subtitle)
		return found, err
	}
	return nil
}

func (r *Request) planDice() (*Plan, error) {
	if strings.TrimSpace(r.Dice) == "" {
		return nil, errors.New("say what to work out, as in 2d6+3 or d20+5 >= 15")
	}
	return &Plan{Title: r.Dice, Run: func(context.Context, sim.Settings) (Findings, error) {
		found, err := odds.OfDice(r.Dice)
		if err != nil {
			return Findings{}, err
		}
		page := report.Dice(found)
		page.Command = ask.ShellWords("fray", "odds", r.Dice)
		return FindingsOf(page, ask.JSON(found))
	}}, nil
}

// FindingsOf writes out a report and its result.
func FindingsOf(page *report.Page, writeJSON func(io.Writer) error) (Findings, error) {
	var html, result bytes.Buffer
	err := errors.Join(page.WriteHTML(&html), writeJSON(&result))
	return Findings{page.Verdict, html.String(), result.String()}, err
}
