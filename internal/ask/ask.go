// Package ask puts one question to the lab and reports the answer. The commands, a study, the web table and the
// static site all ask through it, so that the same question gives the same figures and the same page from each.
package ask

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"fray/internal/encounter"
	"fray/internal/lab"
	"fray/internal/report"
	"fray/internal/sheet"
	"fray/internal/sim"
)

// Kind is a kind of question. Each is also the name of its command.
type Kind string

// The kinds.
const (
	Sim     Kind = "sim"
	Sweep   Kind = "sweep"
	Balance Kind = "balance"
	Tune    Kind = "tune"
	Day     Kind = "day"
)

// Question is what is asked, and of which encounters.
type Question struct {
	Kind     Kind
	Subjects []lab.Subject
	sim.Settings
	// Files reads the house rules that a path's value names. It may be nil.
	Files encounter.Files

	Axes []lab.Axis
	// Aims are a tuning's, Goal and Want a balance's, and Pauses a day's.
	Aims   []lab.Claim
	Goal   lab.Goal
	Want   float64
	Pauses []lab.Pause
	// Brief spares a simulation the cost of its full report, and Turns has a sweep note who takes turns.
	Brief, Turns bool

	// Flags are those that give a command these subjects from the files that they are named for.
	Flags []string
	// Unfit has the warnings of [lab.SetAll].
	Unfit []string
}

// Answer has the result of its question's kind, and no other.
type Answer struct {
	Sim     *sim.Result        `json:"sim,omitempty"`
	Sweep   *lab.SweepResult   `json:"sweep,omitempty"`
	Balance *lab.BalanceResult `json:"balance,omitempty"`
	Tune    *lab.TuneResult    `json:"tune,omitempty"`
	Day     *lab.DayResult     `json:"day,omitempty"`

	// Page is the whole report, and Summary what a terminal shows of it.
	Page, Summary *report.Page `json:"-"`
	Sample        *sim.Sample  `json:"-"`
	Caveats       *sim.Caveats `json:"-"`
	// WriteJSON writes the result as its command's --json does.
	WriteJSON func(io.Writer) error `json:"-"`
}

// JSON returns what writes a value as every command does.
func JSON[T any](value T) func(io.Writer) error {
	return func(w io.Writer) error {
		out := json.NewEncoder(w)
		out.SetIndent("", "  ")
		out.SetEscapeHTML(false)
		return out.Encode(value)
	}
}

// Check refuses a question that lacks what its kind needs. The rest is found as it is answered.
func (q *Question) Check() error {
	switch one := q.Kind == Sim || q.Kind == Balance; {
	case !slices.Contains([]Kind{Sim, Sweep, Balance, Tune, Day}, q.Kind):
		return fmt.Errorf("%.40q is no kind of question; use sim, sweep, balance, tune or day", q.Kind)
	case len(q.Subjects) == 0, one && len(q.Subjects) > 1:
		return fmt.Errorf("%s takes one encounter%s, not %d", q.Kind, map[bool]string{false: " or more"}[one], len(q.Subjects))
	case q.Kind == Balance && (len(q.Axes) != 1 || q.Goal == ""):
		return errors.New("say one thing to vary, such as Goblin.count, and either the chance to win or the risk of death that you want")
	case q.Axes != nil && (q.Kind == Sim || q.Kind == Day), q.Aims != nil && q.Kind != Tune, q.Goal != "" && q.Kind != Balance, q.Pauses != nil && q.Kind != Day:
		return fmt.Errorf("%s has no use for some of that: vary is for sweep, balance and tune, aim for tune, win and death for balance, and rest for day", q.Kind)
	case q.Kind == Tune && len(q.Aims) == 0:
		return errors.New("say what to aim at, as in `death < 15%` or `rounds 3..5`")
	}
	return nil
}

// Answer plays what the question asks. If ctx ends first, it answers from the fights played so far.
func (q *Question) Answer(ctx context.Context) (*Answer, error) {
	if err := q.Check(); err != nil {
		return nil, err
	}
	a, err := q.measure(ctx)
	if err != nil {
		return nil, err
	}
	played := slices.Clone(q.Subjects)
	var warnings []string
	if q.Kind != Day { // where a setting is seldom meant for every fight
		warnings = slices.Clone(q.Unfit)
	}
	for i, subject := range played {
		if q.Kind == Day && i > 0 {
			played[i].Encounter, _ = lab.WithParty(subject.Encounter, played[0].Encounter) // the day has done so already
		}
		if warnings = append(warnings, encounter.IdleFocuses(played[i].Encounter)...); q.Kind == Sim || q.Kind == Day {
			warnings = append(warnings, played[i].Idle(q.Files)...)
		}
	}
	a.Caveats.Warnings = sim.AppendNew(a.Caveats.Warnings, warnings...)
	a.Summary = cmp.Or(a.Summary, a.Page)
	for i, subject := range played {
		if slices.ContainsFunc(played[:i], func(earlier lab.Subject) bool { return earlier.Name == subject.Name }) {
			continue
		}
		described, err := report.PlayedOf(subject)
		if err != nil {
			return nil, err
		}
		a.Page.Played = append(a.Page.Played, described)
	}
	a.Page.Warnings, a.Page.Command = a.Caveats.Warnings, q.command(a.Sample)
	a.Summary.Played, a.Summary.Command = a.Page.Played, a.Page.Command
	return a, nil
}

func (q *Question) measure(ctx context.Context) (*Answer, error) {
	first := q.Subjects[0]
	switch q.Kind {
	case Sweep:
		r, err := lab.Sweep(ctx, q.Subjects, lab.SweepSettings{Settings: q.Settings, Axes: q.Axes, Files: q.Files, Turns: q.Turns})
		if err != nil {
			return nil, err
		}
		return &Answer{Sweep: r, Page: report.Sweep(r), Sample: &r.Sample, Caveats: &r.Caveats, WriteJSON: JSON(r)}, nil
	case Balance:
		r, err := lab.Balance(ctx, first, lab.BalanceSettings{Settings: q.Settings, Axis: q.Axes[0], Goal: q.Goal, Want: q.Want, Files: q.Files})
		if err != nil {
			return nil, err
		}
		return &Answer{Balance: r, Page: report.Balance(r), Sample: &r.Sample, Caveats: &r.Caveats, WriteJSON: JSON(r)}, nil
	case Tune:
		r, err := lab.Tune(ctx, q.Subjects, lab.TuneSettings{Settings: q.Settings, Axes: q.Axes, Aims: q.Aims, Files: q.Files})
		if err != nil {
			return nil, err
		}
		return &Answer{Tune: r, Page: report.Tune(r), Sample: &r.Sample, Caveats: &r.Caveats, WriteJSON: JSON(r)}, nil
	case Day:
		var then []*sheet.Encounter
		for _, later := range q.Subjects[1:] {
			then = append(then, titled(later))
		}
		r, err := lab.Day(ctx, titled(first), lab.DaySettings{Settings: q.Settings, Then: then, Pauses: q.Pauses})
		if err != nil {
			return nil, err
		}
		return &Answer{Day: r, Page: report.Day(r), Sample: &r.Sample, Caveats: &r.Caveats, WriteJSON: JSON(r)}, nil
	}
	return q.simulate(ctx)
}

func titled(s lab.Subject) *sheet.Encounter {
	e := *s.Encounter
	e.Title = s.Label()
	return &e
}

func (q *Question) simulate(ctx context.Context) (a *Answer, err error) {
	a = &Answer{}
	if e := q.Subjects[0].Encounter; q.Brief {
		a.Sim, err = sim.Run(ctx, e, q.Settings)
	} else if x, failed := lab.Examine(ctx, e, q.Settings); failed == nil {
		a.Sim, a.Page = x.Result, report.Examination(x, ShellWords(q.source()...))
	} else {
		err = failed
	}
	if err != nil {
		return nil, err
	}
	a.Summary = report.Sim(a.Sim)
	a.Page, a.Sample, a.Caveats, a.WriteJSON = cmp.Or(a.Page, a.Summary), &a.Sim.Sample, &a.Sim.Caveats, JSON(a.Sim)
	return a, nil
}
