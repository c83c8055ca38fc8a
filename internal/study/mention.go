package study

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/internal/ask"
	"fray/internal/lab"
	"fray/internal/report"
	"fray/internal/spelling"
)

// A verb is what a mention does with its figures. With none it writes their value.
type verb string

const (
	check   verb = "check"
	table   verb = "table"
	changes verb = "changes"
	chart   verb = "chart"
	points  verb = "points"
	margin  verb = "margin"
	answer  verb = "answer"
	whole   verb = "report"
)

var verbs = []verb{check, table, changes, chart, points, margin, answer, whole}

// A mention is what stands between {{ and }}.
type mention struct {
	verb verb
	// term and picks are its figures. Only a table may have more than two.
	term  lab.Term
	picks []pick
	claim *lab.Claim
	// across is the axis of a table's columns, and title a chart's.
	across int
	title  string
	// of is the experiment of an answer or a report.
	of *experiment
}

// A pick is a measure of some of an experiment's rows.
type pick struct {
	*lab.Measure
	from *experiment
	rows report.Slice
}

// played is the rows with their figures.
func (p pick) played() report.Slice {
	return report.Slice{SweepResult: p.from.answer.Sweep, Picked: p.rows.Picked}
}

func sameLabel(a, b string) bool {
	bare := func(label string) string {
		return strings.Join(strings.Fields(strings.ReplaceAll(label, "`", "")), " ")
	}
	return strings.EqualFold(bare(a), bare(b))
}

func unknown(what, word string, known []string) error {
	if near := spelling.Suggest(word, known); near != "" {
		return fmt.Errorf("there is no %s called `%.60s`; did you mean `%s`?", what, word, near)
	}
	return fmt.Errorf("there is no %s called `%.60s`; use one of: %.400s", what, word, strings.Join(known, ", "))
}

func (s *Study) readMention(text string) (m *mention, err error) {
	text = strings.Join(strings.Fields(text), " ")
	m = &mention{}
	if word, rest, _ := strings.Cut(text, " "); slices.Contains(verbs, verb(strings.ToLower(word))) {
		m.verb, text = verb(strings.ToLower(word)), rest
	}
	var figures []lab.Figure
	rest := ""
	switch m.verb {
	case answer, whole:
		if m.of, err = s.experiment(text); err == nil && m.verb == answer && m.of.question.Kind != ask.Tune && m.of.question.Kind != ask.Balance {
			err = errors.New("only a tuning or a balance has an answer")
		}
		if err == nil && m.verb == whole && slices.ContainsFunc(s.parts, func(p part) bool { return p.mention != nil && p.mention.verb == whole && p.mention.of == m.of }) {
			err = errors.New("that report has been shown already")
		}
		return m, err
	case check:
		m.claim = new(lab.Claim)
		if *m.claim, err = lab.ParseClaim(text); err == nil && m.claim.OnAverage {
			err = errors.New("a check is about each row that it picks, and takes no mean")
		}
		m.term, figures = m.claim.Term, m.claim.Figures()
	case table, changes, chart:
		for more := true; more && err == nil; text, more = strings.CutPrefix(rest, ",") {
			m.term.Figure, rest, err = lab.CutFigure(text)
			figures = append(figures, m.term.Figure)
		}
	default:
		m.term, rest, err = lab.CutTerm(text)
		figures = m.term.Figures()
	}
	for _, figure := range figures {
		if err == nil {
			m.picks = append(m.picks, pick{Measure: figure.Measure})
			err = s.pick(&m.picks[len(m.picks)-1], figure.Of)
		}
	}
	if err != nil {
		return nil, err
	}
	return m, m.finish(rest)
}

// finish reads what follows a mention's figures, and checks that they go together.
func (m *mention) finish(rest string) error {
	rows := m.picks[0].rows
	m.across = rows.Free()[len(rows.Free())-1]
	by, isBy := strings.CutPrefix(rest, "by ")
	title, isTitled := strings.CutPrefix(rest, ":")
	switch {
	case isBy && (m.verb == table || m.verb == changes):
		var paths []string
		for _, axis := range rows.Axes {
			paths = append(paths, axis.Path)
		}
		if m.across = slices.IndexFunc(paths, func(path string) bool { return sameLabel(path, by) }); m.across < 0 {
			return unknown("axis", by, paths)
		}
	case isTitled && m.verb == chart:
		m.title = strings.TrimSpace(title)
	case rest != "":
		return fmt.Errorf("`%.40s` is left over; a figure is written as in {{win(goblins, 4)}}, and a claim as in {{check win(goblins, 4) > 50%%}}", rest)
	}
	switch {
	case m.verb == points && (m.term.Other == nil || !m.term.IsShare()):
		return errors.New("`points` takes one chance less another")
	case len(m.picks) > 1 && (m.verb == chart || m.verb == changes):
		return fmt.Errorf("`%s` takes one figure", m.verb)
	case m.verb == table && slices.ContainsFunc(m.picks, func(p pick) bool {
		return p.from != m.picks[0].from || !slices.EqualFunc(p.rows.Picked, rows.Picked, slices.Equal)
	}):
		return errors.New("the figures of one table must be of the same rows")
	case m.term.Other != nil:
		_, err := paired(m.picks[0].rows, m.picks[1].rows)
		return err
	}
	return nil
}

func (s *Study) experiment(name string) (*experiment, error) {
	var known []string
	for _, x := range s.experiments {
		if known = append(known, x.name); sameLabel(x.name, name) {
			return x, nil
		}
	}
	return nil, unknown("experiment", name, known)
}

// pick reads an experiment's name, and then for some of its axes a value, or several with | between them.
func (s *Study) pick(p *pick, of []string) (err error) {
	if len(of) == 0 {
		return fmt.Errorf("say of which experiment, as in %s(%s)", p.Name, s.experiments[0].name)
	}
	if p.from, err = s.experiment(of[0]); err != nil {
		return err
	}
	if p.from.plan == nil {
		return fmt.Errorf("%s is a %s, and figures can be taken only from a sweep", p.from.name, p.from.question.Kind)
	}
	p.from.question.Turns = p.from.question.Turns || p.NeedsTurns()
	p.rows = report.Whole(p.from.plan)
	var narrowed []int
	for _, item := range of[1:] {
		axis, places, err := placesOf(p.from.plan.Axes, item)
		if err != nil {
			return fmt.Errorf("in %s, %w", p.from.name, err)
		}
		if slices.Contains(narrowed, axis) {
			return fmt.Errorf("two values of %s are given; for either of them, put | between them", p.from.plan.Axes[axis].Path)
		}
		p.rows, narrowed = p.rows.Only(axis, places...), append(narrowed, axis)
	}
	return nil
}

func placesOf(axes []lab.Axis, item string) (axis int, places []int, err error) {
	var known, fitting []string
	var unmatched string
	for a, each := range axes {
		labels := item
		if path, rest, found := strings.Cut(item, "="); found && sameLabel(path, each.Path) {
			labels = rest
		}
		var found []int
		missing := ""
		for label := range strings.SplitSeq(labels, "|") {
			if place := slices.IndexFunc(each.Values, func(v lab.Value) bool { return sameLabel(string(v), label) }); place >= 0 {
				found = append(found, place)
			} else {
				missing = cmp.Or(missing, strings.TrimSpace(label), "nothing")
			}
		}
		for _, value := range each.Values {
			known = append(known, string(value))
		}
		if missing == "" {
			axis, places, fitting = a, found, append(fitting, each.Path+"="+item)
		} else if unmatched == "" || found != nil || labels != item {
			unmatched = missing
		}
	}
	switch len(fitting) {
	case 0:
		return 0, nil, unknown("value", unmatched, known)
	case 1:
		return axis, places, nil
	}
	return 0, nil, fmt.Errorf("`%s` could be either; write %s", item, strings.Join(fitting, " or "))
}

// rowsOf returns a slice for each row.
func rowsOf(s report.Slice) []report.Slice { return s.Split(s.Free()...) }

// paired sets the rows of two figures against each other: one against each of many, or else those that agree in all that varies.
func paired(a, b report.Slice) (pairs [][2]report.Slice, err error) {
	as, bs := rowsOf(a), rowsOf(b)
	for i := range max(len(as), len(bs)) {
		pair := [2]report.Slice{as[i%len(as)], bs[i%len(bs)]}
		if len(as) > 1 && len(bs) > 1 && (len(as) != len(bs) || !slices.EqualFunc(pair[0].Labels(a.Free()...), pair[1].Labels(b.Free()...), sameLabel)) {
			return nil, errors.New("the rows of the two figures don't pair up; pick the same values in both, but for those that you compare")
		}
		pairs = append(pairs, pair)
	}
	return pairs, nil
}
