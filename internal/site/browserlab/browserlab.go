// Package browserlab answers the static site's requests. It is all of the site's program but the passing of messages.
package browserlab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"fray/examples"
	"fray/internal/ask"
	"fray/internal/encounter"
	"fray/internal/lab"
	"fray/internal/labjob"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/sim"
)

const (
	// usualFights takes the place of any larger default, since a browser is some times slower and has one core for it.
	usualFights = 10_000
	// firstLook is how long is played for the first figures.
	firstLook = 150 * time.Millisecond
)

// Request has the form of the table's, but for the ways to name an encounter, and for house rules, which no campaign brings.
type Request struct {
	labjob.Request
	Source
	Options sheet.Settings `json:"options"`
	House   string         `json:"house"`
	Also    []Source       `json:"also"`
	Then    []Source       `json:"then"`
}

// Source is an example, a file's text, or two sides in English.
type Source struct {
	Example   string   `json:"example"`
	Encounter string   `json:"encounter"`
	Heroes    []string `json:"heroes"`
	Foes      []string `json:"foes"`
	Rules     string   `json:"rules"`
}

// Reply is one message about a request. The last is Done.
type Reply struct {
	ID       int              `json:"id"`
	Done     bool             `json:"done,omitempty"`
	Error    string           `json:"error,omitempty"`
	Menus    *labjob.LabMenus `json:"menus,omitempty"`
	Plan     *Plan            `json:"plan,omitempty"`
	Progress float64          `json:"progress,omitempty"`
	Findings *labjob.Findings `json:"findings,omitempty"`
}

// Plan says that a request has been accepted.
type Plan struct {
	Title string           `json:"title"`
	Files []labjob.LabFile `json:"files"`
	Notes []string         `json:"notes,omitempty"`
}

// Menus answers a request for what can be set or varied.
func (r *Request) Menus() (Reply, error) {
	encounters, _, err := r.encounters()
	if err != nil {
		return Reply{}, err
	}
	menus, err := r.Request.Menus(encounters, r.House)
	return Reply{Menus: &menus}, err
}

// Run plays a request, and sends what there is to say meanwhile. A question that has figures to show early is first played for a moment.
func (r *Request) Run(ctx context.Context, send func(Reply)) (Reply, error) {
	encounters, notes, err := r.encounters()
	if err != nil {
		return Reply{}, err
	}
	plan, err := r.Plan(encounters, r.House)
	if err != nil {
		return Reply{}, err
	}
	send(Reply{Plan: &Plan{plan.Title, plan.Files, notes}})
	s := sim.Settings{Workers: 1, Usual: usualFights, Progress: func(done, total int) { send(Reply{Progress: min(float64(done)/float64(max(total, 1)), 1)}) }}
	if slices.Contains([]ask.Kind{ask.Sim, ask.Sweep, ask.Day}, r.Kind) {
		brief, stop := context.WithCancel(ctx)
		defer stop()
		look, began := s, time.Now()
		look.Progress = func(int, int) {
			if time.Since(began) > firstLook {
				stop()
			}
			send(Reply{})
		}
		found, err := plan.Run(brief, look)
		if brief.Err() == nil || ctx.Err() != nil {
			return replyOf(found, err)
		} else if err == nil {
			send(Reply{Findings: &found})
		}
	}
	return replyOf(plan.Run(ctx, s))
}

func replyOf(found labjob.Findings, err error) (Reply, error) {
	if err != nil {
		return Reply{}, err
	}
	return Reply{Findings: &found}, nil
}

func (r *Request) encounters() (encounters []*sheet.Encounter, notes []string, err error) {
	sources := slices.Concat([]Source{r.Source}, r.Also, r.Then)
	switch r.Kind {
	case labjob.Dice:
		sources = nil
	case labjob.Study:
		sources = r.Also
	}
	if len(sources) > lab.MaxSubjects {
		return nil, nil, fmt.Errorf("that is %d encounters: the limit is %d", len(sources), lab.MaxSubjects)
	}
	return labjob.ReadAll(r.Kind, sources, func(source Source, first *sheet.Encounter) (*sheet.Encounter, []string, error) {
		if first != nil {
			source.Rules = first.Rules.String()
		}
		e, said, err := r.compose(source)
		switch {
		case err != nil:
		case len(e.Foes) == 0:
			err = errors.New("name some foes")
		case len(e.Party) == 0 && first == nil:
			err = errors.New("the encounter needs a party")
		}
		return e, said, err
	})
}

// compose reads an encounter with the request's house rules beneath its own, as the table does with a campaign's.
func (r *Request) compose(from Source) (e *sheet.Encounter, notes []string, err error) {
	name, text := "encounter", []byte(from.Encounter)
	if example, found := examples.Find(from.Example); found {
		name, text = example.Name, example.Data
	} else if from.Example != "" {
		return nil, nil, fmt.Errorf("there is no example called %.60q", from.Example)
	}
	to, err := rules.Parse(cmp.Or(from.Rules, rules.Default().String()))
	if err != nil {
		return nil, nil, err
	}
	coming := map[string]string{}
	for key, value := range r.Options {
		coming[key] = value.String()
	}
	houseFor := func(game sheet.Rules) string { return map[bool]string{true: r.House}[from.Rules == "" || game == to] }
	if e = encounter.Empty(to); from.Foes == nil {
		if e, err = encounter.ParseWith(name, text, houseFor); err != nil {
			return nil, nil, err
		}
		if from.Rules != "" {
			e, notes = encounter.ConvertFor(e, to, coming)
		}
	}
	if strings.TrimSpace(r.House) != "" {
		e, err = encounter.Beneath(e, encounter.CampaignHouse, []byte(r.House))
	}
	for _, key := range slices.Sorted(maps.Keys(coming)) {
		if err == nil {
			e, err = encounter.SetFrom(nil, e, "options."+key, coming[key])
		}
	}
	if err == nil && from.Foes != nil {
		e, err = built(e, from)
	}
	return e, notes, err
}

// built fills an empty encounter from two lists of names.
func built(e *sheet.Encounter, from Source) (*sheet.Encounter, error) {
	var errs [2]error
	side := func(lines []string) ([]sheet.Combatant, error) {
		if text := strings.TrimSpace(strings.Join(lines, ", ")); text != "" {
			return encounter.ParseList(text, e.Rules, e.Book, encounter.Characters(e.Rules))
		}
		return nil, nil
	}
	e.Party, errs[0] = side(from.Heroes)
	e.Foes, errs[1] = side(from.Foes)
	if err := errors.Join(errs[:]...); err != nil || len(e.Foes) == 0 {
		return e, err
	}
	return encounter.SetFrom(nil, e, "title", fmt.Sprintf("Against %.150s", lab.Roster(e.Foes))) // which checks the whole of it too
}
