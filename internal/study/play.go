package study

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"fray/internal/ask"
	"fray/internal/report"
	"fray/internal/sim"
)

// Settings say how to play a study. Fights and Seed, if they are given, take the place of all the study's own.
type Settings struct {
	sim.Settings
	Seed *uint64
}

// Result is a study that has been played.
type Result struct {
	Title       string   `json:"title"`
	Experiments []Played `json:"experiments"`
	Checks      []Check  `json:"checks"`

	Page *report.Page `json:"-"`
}

// Played is one experiment, with what its command's --json would give under the name of that command.
type Played struct {
	Name string `json:"name"`
	*ask.Answer
}

// Check is one claim of the study's, and whether the figures clearly support it.
type Check struct {
	Line  int    `json:"line"`
	Claim string `json:"claim"`
	Holds bool   `json:"holds"`
	// Found is the figure that it is about, in words.
	Found string `json:"found"`
}

// Failed lists the checks that don't hold.
func (r *Result) Failed() []Check {
	return slices.DeleteFunc(slices.Clone(r.Checks), func(c Check) bool { return c.Holds })
}

// Play runs the experiments in turn, and writes the page. If ctx ends first there is none, since the prose would lack its figures.
func (s *Study) Play(ctx context.Context, settings Settings) (*Result, error) {
	const steps = 100 // of progress, for each experiment
	r := &Result{Title: s.Title(), Checks: []Check{}}
	for i, x := range s.experiments {
		q := x.question
		q.Settings = settings.Settings
		q.Fights, q.Seed = cmp.Or(settings.Fights, x.fights, s.defaults.fights), *cmp.Or(settings.Seed, x.seed, s.defaults.seed, new(uint64(1)))
		if settings.Progress != nil {
			q.Progress = func(done, total int) { settings.Progress(i*steps+done*steps/max(total, 1), len(s.experiments)*steps) }
			q.Progress(0, 1)
		}
		var err error
		if x.answer, err = q.Answer(ctx); ctx.Err() != nil {
			return nil, fmt.Errorf("stopped in experiment %d of %d, so there is no page: %w", i+1, len(s.experiments), ctx.Err())
		} else if err != nil {
			return nil, s.errorAt(x.at, fmt.Errorf("%s: %w", x.name, err))
		}
		r.Experiments = append(r.Experiments, Played{x.name, x.answer})
	}
	r.Page = s.frame(r.Title, settings)
	return r, s.write(r)
}

// frame is the page without its sections: what was played, and all the caveats.
func (s *Study) frame(title string, settings Settings) *report.Page {
	p := &report.Page{Title: title}
	var fights []int
	var seeds []string
	for _, x := range s.experiments {
		own := x.answer.Page
		fights, seeds = append(fights, x.answer.Sample.Fights), sim.AppendNew(seeds, strconv.FormatUint(x.answer.Sample.Seed, 10))
		p.Credits, p.Notes = sim.AppendNew(p.Credits, own.Credits...), sim.AppendNew(p.Notes, own.Notes...)
		for _, played := range own.Played {
			if !slices.ContainsFunc(p.Played, func(other report.Played) bool { return other.File == played.File }) {
				p.Played = append(p.Played, played)
			}
		}
	}
	size := humanize.Comma(int64(slices.Min(fights)))
	if slices.Max(fights) > slices.Min(fights) {
		size += " to " + humanize.Comma(int64(slices.Max(fights)))
	}
	p.Subtitle = fmt.Sprintf("%s fights a figure · seed %s", size, strings.Join(seeds, ", "))
	words := []string{"fray", "study", s.name}
	if settings.Fights != 0 {
		words = append(words, "--fights", strconv.Itoa(settings.Fights))
	}
	if settings.Seed != nil {
		words = append(words, "--seed", strconv.FormatUint(*settings.Seed, 10))
	}
	p.Command = ask.ShellWords(words...)
	return p
}

// write fills in the prose. An experiment's warnings go with its report, or where that isn't shown among the notes.
func (s *Study) write(r *Result) error {
	p, from := r.Page, 0
	var prose strings.Builder
	add := func(sections ...report.Section) {
		if strings.TrimSpace(prose.String()) != "" {
			p.Sections = append(p.Sections, report.Section{Prose: prose.String()})
		}
		prose.Reset()
		p.Sections = append(p.Sections, sections...)
	}
	var shown []*experiment
	show := func(x *experiment) {
		own := x.answer.Page
		add(report.Section{Verdict: own.Verdict, Warnings: own.Warnings})
		for _, section := range own.Sections {
			section.Minor = true
			add(section)
		}
		shown = append(shown, x)
	}
	var failures []string
	for _, part := range s.parts {
		prose.Write(s.source[from:part.from])
		from = part.to
		var err error
		switch m := part.mention; {
		case part.experiment != nil && part.experiment.show:
			show(part.experiment)
		case m == nil:
		case m.verb == whole:
			show(m.of)
		case m.verb == table, m.verb == changes:
			add(report.Section{Table: m.table()})
		case m.verb == chart:
			var c report.Chart
			c, err = m.picks[0].played().Chart(m.picks[0].Measure)
			c.Title = cmp.Or(m.title, c.Title)
			add(report.Section{Charts: []report.Chart{c}})
		case m.verb == check:
			c := m.check()
			c.Line = s.lineOf(part.from)
			if r.Checks = append(r.Checks, c); !c.Holds {
				failures = append(failures, fmt.Sprintf("The figures don't clearly support line %d: `%s`. They give %s.", c.Line, strings.ReplaceAll(c.Claim, "`", ""), c.Found))
			}
		default:
			prose.WriteString(report.InMarkdown(m.words()))
		}
		if err != nil {
			return s.errorAt(part.from, err)
		}
	}
	prose.Write(s.source[from:])
	add()
	for _, x := range s.experiments {
		for _, warning := range x.answer.Page.Warnings {
			if !slices.Contains(shown, x) {
				p.Notes = append(p.Notes, "A caveat on "+x.name+": "+warning)
			}
		}
	}
	p.Warnings = failures
	return nil
}
