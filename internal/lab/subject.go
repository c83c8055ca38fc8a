package lab

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/rules/harm"
	"fray/internal/sheet"
	"fray/internal/sim"
	"fray/internal/voice"
)

// MaxSubjects is the most encounters that one question is asked of.
const MaxSubjects = 100

// Subject is an encounter that a question is asked of.
type Subject struct {
	// Name is what a command calls it: a file, or an example.
	Name string
	*sheet.Encounter
	// Changes are those that have been made to it since it was read, and Conversions what a change of rule set did to it.
	Changes     []Setting
	Conversions []string
}

// Setting is a value for a path of [encounter.Set].
type Setting struct {
	Path  string `json:"path"`
	Value Value  `json:"value"`
}

func (s Setting) String() string { return s.Path + "=" + string(s.Value) }

// ParseSettings reads each text as PATH=VALUE.
func ParseSettings(texts ...string) (settings []Setting, err error) {
	for _, text := range texts {
		path, value, found := strings.Cut(text, "=")
		if !found {
			return nil, fmt.Errorf("%q: write PATH=VALUE, as in armor_window=hit or Goblin.count=8", text)
		}
		settings = append(settings, Setting{strings.TrimSpace(path), Value(strings.TrimSpace(value))})
	}
	return settings, nil
}

// Label is its title, or with none its name.
func (s Subject) Label() string { return cmp.Or(s.Title, s.Name, "An encounter") }

// With returns the subject with some settings made, in order. Files reads any house rules that they name, and may be nil.
func (s Subject) With(files encounter.Files, settings ...Setting) (Subject, error) {
	for _, setting := range settings {
		if setting.Value == AsWritten {
			continue
		}
		e, err := encounter.SetFrom(files, s.Encounter, setting.Path, string(setting.Value))
		if err != nil {
			return s, fmt.Errorf("%s: %w", setting, err)
		}
		if e.Rules != s.Rules {
			_, notes := encounter.Convert(s.Encounter, e.Rules)
			s.Conversions = slices.Concat(s.Conversions, notes)
		}
		s = s.Changed(e, setting)
	}
	return s, nil
}

// Changed returns the subject as a setting has left it.
func (s Subject) Changed(to *sheet.Encounter, by Setting) Subject {
	s.Encounter, s.Changes = to, append(slices.Clip(s.Changes), by)
	return s
}

// SetAll makes each setting in those of the subjects that it fits, which must be at least one. The warnings name the rest.
func SetAll(subjects []Subject, settings []Setting, with func(Subject, Setting) (Subject, error)) (changed []Subject, warnings []string, err error) {
	changed = slices.Clone(subjects)
	for _, setting := range settings {
		var refusals []error
		for i, subject := range changed {
			if fitted, err := with(subject, setting); err == nil {
				changed[i] = fitted
			} else {
				refusals, warnings = append(refusals, err), append(warnings, fmt.Sprintf("%s is played without %v", subject.Name, err))
			}
		}
		if len(refusals) == len(subjects) {
			return nil, nil, cmp.Or(refusals...)
		}
	}
	return changed, warnings, nil
}

func checkSubjects(subjects []Subject) error {
	switch {
	case len(subjects) == 0:
		return errors.New("name an encounter")
	case len(subjects) > MaxSubjects:
		return fmt.Errorf("that is %d encounters: the limit is %d", len(subjects), MaxSubjects)
	}
	for i, s := range subjects {
		if slices.ContainsFunc(subjects[:i], func(other Subject) bool { return other.Name == s.Name }) {
			return fmt.Errorf("%s is named twice; name each encounter once", s.Name)
		}
	}
	return nil
}

// Roster names a side's entries with their counts, as in "4 × Goblin and Ogre".
func Roster(side []sheet.Combatant) string {
	var entries []string
	for _, c := range side {
		if c.Count.Dice != nil || c.Count.N > 1 {
			c.Name = fmt.Sprintf("%s × %s", c.Count, c.Name)
		}
		entries = append(entries, c.Name)
	}
	return voice.List(entries, "and")
}

// Idle has a sentence for each of the subject's changes that does less, or more, than it seems to.
func (s Subject) Idle(files encounter.Files) (warnings []string) {
	for _, change := range s.Changes {
		path := encounter.FieldName(change.Path)
		who, field := s.listedAt(path)
		switch {
		case strings.TrimPrefix(path, "options.") == harm.EnemyDefeat.Key:
			warnings = append(warnings, s.ownDefeats()...)
		case path == "house_rules":
			warnings = append(warnings, s.Overridden(files, string(change.Value))...)
		case field == "tactics.defend":
			warnings = append(warnings, cannotParry(who)...)
		case field == "count" && len(who) > 1:
			warnings = append(warnings, fmt.Sprintf("`%s` is the count of each of %s. For one kind, use a path such as `%s.count`.", change.Path, namesOf(who), who[0].Name))
		case field == "level" && len(s.Changes) == 1:
			warnings = append(warnings, fmt.Sprintf("`%s` is only a label, which no rule reads. Vary what a level brings with it, as in `party.hp=6,12 & party.str=+=0,+=1`.", change.Path))
		}
	}
	return sim.AppendNew(nil, warnings...)
}

// listedAt returns those whose field a path is, and the rest of the path.
func (s Subject) listedAt(path string) (who []sheet.Combatant, field string) {
	for side := range sheet.Bystanders + 1 {
		for _, c := range s.Listed(side) {
			for _, owner := range []string{side.String(), encounter.FieldName(c.Name)} {
				if rest, found := strings.CutPrefix(path, owner+"."); found {
					who, field = append(who, c), rest
					break
				}
			}
		}
	}
	return who, field
}

func namesOf(some []sheet.Combatant) string {
	var names []string
	for _, c := range some {
		names = sim.AppendNew(names, c.Name)
	}
	return voice.List(names, "and")
}

func (s Subject) ownDefeats() []string {
	own := slices.DeleteFunc(slices.Clone(s.Foes), func(c sheet.Combatant) bool { return c.Defeat == nil && !c.NoWounds })
	if len(own) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("`%s` doesn't reach %s, since a creature's own `defeat` or `no_wounds` comes first.", harm.EnemyDefeat.Key, namesOf(own))}
}

func cannotParry(who []sheet.Combatant) []string {
	unable := slices.DeleteFunc(who, func(c sheet.Combatant) bool {
		return c.Tactics.Defend != sheet.Parries || c.Shield != nil && c.Shield.Parry || slices.ContainsFunc(c.Weapons, func(w sheet.Weapon) bool { return w.Parry })
	})
	if len(unable) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%s can't parry without a weapon or shield that has `parry: true`, so for them `defend: parry` is Take It in melee.", namesOf(unable))}
}

// Overridden warns of the options of a house-rules file that the encounter, or one of its creatures, sets for itself.
func (s Subject) Overridden(files encounter.Files, name string) (warnings []string) {
	if files == nil {
		return nil
	}
	data, _ := files(name) // it has been read once already, unless it is `none`
	house, _, err := encounter.Inspect(name, data, files, s.Rules)
	if err != nil {
		return nil
	}
	for _, key := range slices.Sorted(maps.Keys(house.Options)) {
		if s.Options[key] != house.Options[key] {
			warnings = append(warnings, fmt.Sprintf("The encounter sets `%s` itself, so %s doesn't change it.", key, name))
		} else if key == harm.EnemyDefeat.Key {
			warnings = append(warnings, s.ownDefeats()...)
		}
	}
	return warnings
}

// A cell is one variant of a subject, ready to be played.
type cell struct {
	Subject
	fresh *engine.Core
}

func newCell(s Subject) cell { return cell{s, rules.New(engine.NewSetup(s.Encounter, false))} }

func setupsOf(cells []cell) (setups []*engine.Setup) {
	for _, c := range cells {
		setups = append(setups, c.fresh.Setup)
	}
	return setups
}

// caveatsOf gathers what there is to say of some cells. Where they are of several subjects, a warning names those that it is about.
func caveatsOf(files encounter.Files, cells []cell) sim.Caveats {
	caveats := sim.CaveatsOf(setupsOf(cells)...)
	var names, warnings []string
	about := map[string][]string{}
	for _, c := range cells {
		names = sim.AppendNew(names, c.Name)
		for _, warning := range slices.Concat(rules.Warnings(c.fresh.Setup), c.Idle(files)) {
			if about[warning] == nil {
				warnings = append(warnings, warning)
			}
			about[warning] = sim.AppendNew(about[warning], c.Name)
		}
	}
	for i, warning := range warnings {
		if len(names) > 1 {
			warnings[i] = "In " + voice.List(about[warning], "and") + ": " + warning
		}
	}
	caveats.Warnings = warnings
	return caveats
}
