package study

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"fray/internal/ask"
	"fray/internal/encounter"
	"fray/internal/lab"
	"fray/internal/spelling"
)

// defaults hold for every experiment that doesn't give its own.
type defaults struct {
	fights int
	seed   *uint64
}

// An experiment is a block of a study.
type experiment struct {
	name string
	at   int // in the source
	defaults
	// encounters each start with a file, which any settings follow.
	encounters []labelled
	set        []string
	show       bool
	question   ask.Question
	// plan is a sweep's axes, for mentions to be checked against before anything is played.
	plan   *lab.SweepResult
	answer *ask.Answer
}

type labelled struct {
	label string
	items []string
}

// A form is the readers of a block's fields, by name.
type form map[string]func(*yaml.Node) error

func (d *defaults) form() form {
	return form{
		"fights": func(n *yaml.Node) (err error) {
			d.fights, err = ask.ParseFights(n.Value)
			return err
		},
		"seed": func(n *yaml.Node) error {
			if n.Decode(&d.seed) != nil || strings.ContainsAny(n.Value, "-.") {
				return errors.New("it must be a whole number, from 0")
			}
			return nil
		},
	}
}

func load(body []byte, into interface{ form() form }) error {
	var doc yaml.Node
	if err := yaml.Unmarshal(body, &doc); err != nil {
		return fmt.Errorf("%w; put a value that holds `: `, or that starts with a bracket, in quotes", err)
	}
	if len(doc.Content) == 0 || doc.Content[0].Kind != yaml.MappingNode {
		return errors.New("the block must hold fields, such as `fights: 20000`")
	}
	readers := into.form()
	known, seen := slices.Sorted(maps.Keys(readers)), map[string]bool{}
	for pair := range slices.Chunk(doc.Content[0].Content, 2) {
		key := encounter.FieldName(pair[0].Value)
		var err error
		if read := readers[key]; seen[key] {
			err = errors.New("it is given twice; make one list")
		} else if seen[key] = true; read != nil {
			err = read(resolved(pair[1]))
		} else if near := spelling.Suggest(key, known); near != "" {
			err = fmt.Errorf("there is no such field; did you mean `%s`?", near)
		} else {
			err = fmt.Errorf("there is no such field; use %s", strings.Join(known, ", "))
		}
		if err != nil {
			return fmt.Errorf("`%.40s`, on line %d: %w", key, pair[0].Line, err)
		}
	}
	return nil
}

func resolved(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// entries are those of a list. Anything else is a list of one, and nothing a list of none.
func entries(n *yaml.Node) []*yaml.Node {
	switch n = resolved(n); {
	case n.Kind == yaml.SequenceNode:
		return n.Content
	case n.ShortTag() == "!!null":
		return nil
	}
	return []*yaml.Node{n}
}

// mostTexts keeps aliases from making a short file long.
const mostTexts = 200

func texts(n *yaml.Node) (all []string, err error) {
	for _, entry := range entries(n) {
		if entry = resolved(entry); entry.Kind != yaml.ScalarNode {
			return nil, fmt.Errorf("line %d must be text; put it in quotes if it holds `: `", entry.Line)
		} else if len(all) == mostTexts || len(entry.Value) > 2000 {
			return nil, fmt.Errorf("line %d is too long: the limit is %d entries of 2,000 letters", entry.Line, mostTexts)
		}
		all = append(all, oneLine(entry.Value))
	}
	return all, nil
}

func oneLine(text string) string {
	return strings.Join(strings.Fields(string(plain([]byte(text)))), " ")
}

func labelledTexts(n *yaml.Node) (all []labelled, err error) {
	if n = resolved(n); n.Kind != yaml.MappingNode || len(n.Content) == 0 || len(n.Content) > 2*mostTexts {
		return nil, fmt.Errorf("line %d must give from 1 to %d labels, each with its settings, as in `Dodge: party.tactics.defend=dodge`", n.Line, mostTexts)
	}
	for pair := range slices.Chunk(n.Content, 2) {
		each := labelled{label: oneLine(pair[0].Value)}
		if slices.ContainsFunc(all, func(other labelled) bool { return sameLabel(other.label, each.label) }) {
			return nil, fmt.Errorf("the label %s is given twice", each.label)
		}
		if each.items, err = texts(pair[1]); err != nil {
			return nil, err
		}
		all = append(all, each)
	}
	return all, nil
}

func (x *experiment) form() form {
	q, f := &x.question, x.defaults.form()
	list := func(use func([]string) error) func(*yaml.Node) error {
		return func(n *yaml.Node) error {
			all, err := texts(n)
			if err != nil {
				return err
			}
			return use(all)
		}
	}
	goal := func(goal lab.Goal) func(*yaml.Node) error {
		return func(n *yaml.Node) (err error) {
			if q.Goal != "" {
				return errors.New("give `win` or `death`, not both")
			}
			q.Goal = goal
			q.Want, err = ask.ParseChance(n.Value)
			return err
		}
	}
	f["run"] = list(func(all []string) error { q.Kind = ask.Kind(encounter.FieldName(strings.Join(all, " "))); return nil })
	f["show"] = func(n *yaml.Node) error { return n.Decode(&x.show) }
	f["encounters"], f["vary"], f["win"], f["death"] = x.readEncounters, x.readAxes, goal(lab.Win), goal(lab.Death)
	f["set"] = list(func(all []string) error { x.set = all; return nil })
	f["aim"] = list(func(all []string) (err error) { q.Aims, err = ask.ParseAims(all); return err })
	f["rest"] = list(func(all []string) error {
		for _, word := range all {
			q.Pauses = append(q.Pauses, lab.Pause(word))
		}
		return nil
	})
	return f
}

func (x *experiment) readEncounters(n *yaml.Node) (err error) {
	if n.Kind == yaml.MappingNode {
		x.encounters, err = labelledTexts(n)
		return err
	}
	names, err := texts(n)
	for _, name := range names {
		x.encounters = append(x.encounters, labelled{name, []string{name}})
	}
	return err
}

// readAxes takes each as on the command line, or as a heading with labelled variants under it.
func (x *experiment) readAxes(n *yaml.Node) error {
	for _, entry := range entries(n) {
		if len(x.question.Axes) > mostTexts {
			return fmt.Errorf("the limit is %d", mostTexts)
		}
		if entry = resolved(entry); entry.Kind != yaml.MappingNode {
			written, err := texts(entry)
			axes, failed := ask.ParseAxes(written)
			if x.question.Axes = append(x.question.Axes, axes...); cmp.Or(err, failed) != nil {
				return cmp.Or(err, failed)
			}
			continue
		}
		for pair := range slices.Chunk(entry.Content[:min(len(entry.Content), 2*mostTexts)], 2) {
			variants, err := labelledTexts(pair[1])
			axis := lab.Axis{Path: oneLine(pair[0].Value)}
			for _, variant := range variants {
				settings, failed := lab.ParseSettings(variant.items...)
				axis.Values, axis.Sets, err = append(axis.Values, lab.Value(variant.label)), append(axis.Sets, append([]lab.Setting{}, settings...)), cmp.Or(err, failed)
			}
			if x.question.Axes = append(x.question.Axes, axis); err != nil {
				return err
			}
		}
	}
	return nil
}

var experimentName = regexp.MustCompile(`^[^,(){}|]{0,100}$`)

func (s *Study) addExperiment(name string, body []byte, at int) (*experiment, error) {
	x := &experiment{name: cmp.Or(name, fmt.Sprint("experiment ", len(s.experiments)+1)), at: at, show: true}
	switch {
	case len(s.experiments) == maxExperiments:
		return nil, fmt.Errorf("there are too many experiments: the limit is %d", maxExperiments)
	case !experimentName.MatchString(name):
		return nil, errors.New("give the experiment a short name, with no commas, bars or brackets")
	case slices.ContainsFunc(s.experiments, func(other *experiment) bool { return sameLabel(other.name, x.name) }):
		return nil, fmt.Errorf("there is an experiment called %s already", x.name)
	}
	s.experiments = append(s.experiments, x)
	return x, load(body, x)
}

// prepare reads the experiment's encounters, and checks its question.
func (x *experiment) prepare(s *Study) error {
	q := &x.question
	switch q.Files = s.files; {
	case len(x.encounters) == 0:
		return errors.New("`encounters` is missing; name a file or an example, as in `encounters: toll-bridge`")
	case q.Kind != "":
	case q.Aims != nil:
		q.Kind = ask.Tune
	case q.Goal != "":
		q.Kind = ask.Balance
	case q.Pauses != nil:
		q.Kind = ask.Day
	default:
		q.Kind = ask.Sweep
	}
	for i, each := range x.encounters {
		subject, err := s.subject(each, q.Kind == ask.Day && i > 0)
		if err != nil {
			return err
		}
		q.Subjects = append(q.Subjects, subject)
	}
	settings, err := lab.ParseSettings(x.set...)
	if err == nil {
		q.Subjects, q.Unfit, err = lab.SetAll(q.Subjects, settings, func(each lab.Subject, setting lab.Setting) (lab.Subject, error) {
			return each.With(s.files, setting)
		})
	}
	if err = cmp.Or(err, q.Check()); err == nil && q.Kind == ask.Sweep {
		x.plan, err = lab.Plan(q.Subjects, q.Axes)
	}
	return err
}

func (s *Study) subject(entry labelled, partyOptional bool) (subject lab.Subject, err error) {
	if len(entry.items) == 0 {
		return subject, fmt.Errorf("%s needs a file or an example", entry.label)
	}
	data, err := s.encounterText(entry.items[0])
	if err != nil {
		return subject, err
	}
	var leave []encounter.Leave
	if partyOptional {
		leave = append(leave, encounter.PartyOptional)
	}
	if subject.Encounter, err = encounter.Parse(entry.items[0], data, s.files, leave...); err != nil {
		return subject, err
	}
	settings, err := lab.ParseSettings(entry.items[1:]...)
	if subject.Name = entry.label; err != nil {
		return subject, err
	}
	return subject.With(s.files, settings...)
}
