package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"fray/internal/ask"
	"fray/internal/encounter"
	"fray/internal/lab"
	"fray/internal/sim"
)

// ask reads the encounters that a command names, puts its question to them, and prints the answer's warnings.
func (f *labFlags) ask(cmd *cobra.Command, args []string, q ask.Question) (*ask.Answer, error) {
	var err error
	if q.Subjects, q.Unfit, err = f.subjects(cmd, args, q.Kind == ask.Day); err != nil {
		return nil, err
	}
	q.Files, q.Flags = encounter.Disk, f.words()
	a, err := measure(cmd, f, func(s sim.Settings) (*ask.Answer, error) {
		q.Settings = s
		return q.Answer(cmd.Context())
	})
	if err == nil {
		printWarnings(cmd, map[bool]string{true: args[0], false: "fray"}[len(args) == 1], a.Page.Warnings)
	}
	return a, err
}

// subjects reads some encounters. In a day only the first needs a party. Each --set changes those that it fits, and must fit one.
func (f *encounterFlags) subjects(cmd *cobra.Command, args []string, isDay bool) (subjects []lab.Subject, warnings []string, err error) {
	var first []lab.Setting
	for _, setting := range []lab.Setting{{Path: "rules", Value: lab.Value(f.rules)}, {Path: "house_rules", Value: lab.Value(f.house)}} {
		if setting.Value != "" {
			first = append(first, setting)
		}
	}
	for i, arg := range args {
		var leave []encounter.Leave
		if isDay && i > 0 {
			leave = append(leave, encounter.PartyOptional)
		}
		data, err := readFileOrExample(arg)
		if err != nil {
			return nil, nil, err
		}
		e, err := encounter.Parse(arg, data, encounter.Disk, leave...)
		if err == nil {
			e, err = f.applyRules(cmd, e)
		}
		if err != nil {
			return nil, nil, err
		}
		subjects = append(subjects, lab.Subject{Name: arg, Encounter: e, Changes: slices.Clone(first)})
	}
	settings, err := lab.ParseSettings(f.sets...)
	if err != nil {
		return nil, nil, fmt.Errorf("--set %w", err)
	}
	return lab.SetAll(subjects, settings, func(s lab.Subject, setting lab.Setting) (lab.Subject, error) {
		e, err := f.applySet(cmd, s.Encounter, setting.String())
		return s.Changed(e, setting), err
	})
}

// words are the flags as they would be typed again.
func (f *encounterFlags) words() (words []string) {
	if f.rules != "" {
		words = append(words, "--rules", f.rules)
	}
	if f.house != "" {
		words = append(words, "--house", f.house)
	}
	for _, set := range f.sets {
		words = append(words, "--set", set)
	}
	return words
}
