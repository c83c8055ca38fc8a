package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"fray/examples"
	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// encounterFlags are the flags of every command that takes an encounter.
type encounterFlags struct {
	sets  []string
	rules string
	house string
	home  encounter.Home // the campaign that brings the party, if there is one
}

// add gives a command the flags, and completions for its file.
func (f *encounterFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.sets, "set", nil, "change an option or a field: harm=hp, armor_window=hit, Goblin.count=8, party.tactics.bot=smart")
	cmd.Flags().StringVar(&f.rules, "rules", "", "convert the encounter to this rule set: "+gameNames())
	cmd.Flags().StringVar(&f.house, "house", "", "use this house-rules file in place of the encounter's own")
	_ = cmd.RegisterFlagCompletionFunc("rules", cobra.FixedCompletions(rules.Names(), cobra.ShellCompDirectiveNoFileComp))
	if cmd.ValidArgsFunction == nil {
		cmd.ValidArgsFunction = completeEncounter
	}
}

// completeEncounter offers the examples that fit, and otherwise leaves the shell to offer files.
func completeEncounter(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	var offers []string
	for _, example := range examples.All() {
		if typed != "" && strings.HasPrefix(example.Name, typed) {
			offers = append(offers, cobra.CompletionWithDesc(example.Name, example.Title))
		}
	}
	return offers, cobra.ShellCompDirectiveDefault
}

// load reads the encounter at a path, or the example of that name, and applies the flags.
// Conversion notes and warnings go to standard error.
func (f *encounterFlags) load(cmd *cobra.Command, arg string) (*sheet.Encounter, error) {
	e, err := f.read(cmd, arg)
	if err == nil {
		warn(cmd, arg, e)
	}
	return e, err
}

// read is load without the warnings.
func (f *encounterFlags) read(cmd *cobra.Command, arg string) (*sheet.Encounter, error) {
	data, err := readFileOrExample(arg)
	if err != nil {
		return nil, err
	}
	var e *sheet.Encounter
	if f.home == nil {
		e, err = encounter.Parse(arg, data, encounter.Disk)
	} else if e, err = encounter.Parse(arg, data, encounter.Disk, encounter.PartyOptional); err != nil {
		e, err = encounter.ParseAt(f.home, arg, data, encounter.Disk)
	}
	if err != nil {
		return nil, err
	}
	return f.apply(cmd, e)
}

func readFileOrExample(arg string) ([]byte, error) {
	data, err := encounter.Disk(arg)
	if err == nil {
		return data, nil
	}
	if example, ok := examples.Find(arg); ok && !strings.Contains(arg, ".") {
		return example.Data, nil
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", arg, err)
	}
	return nil, fmt.Errorf("%s: no such file; %s", arg, offerExamples(arg))
}

// apply makes the changes in a fixed order: the rule set, the house rules, then each --set.
func (f *encounterFlags) apply(cmd *cobra.Command, e *sheet.Encounter) (*sheet.Encounter, error) {
	e, err := f.applyRules(cmd, e)
	for _, set := range f.sets {
		if err == nil {
			e, err = f.applySet(cmd, e, set)
		}
	}
	return e, err
}

func (f *encounterFlags) applyRules(cmd *cobra.Command, e *sheet.Encounter) (_ *sheet.Encounter, err error) {
	if f.rules != "" {
		if e, err = f.convert(cmd, e, f.rules); err != nil {
			return nil, fmt.Errorf("--rules: %w", err)
		}
	}
	if f.house != "" {
		return encounter.Set(e, "house_rules", f.house)
	}
	return e, nil
}

func (f *encounterFlags) applySet(cmd *cobra.Command, e *sheet.Encounter, set string) (_ *sheet.Encounter, err error) {
	switch path, value, ok := strings.Cut(set, "="); {
	case !ok:
		err = errors.New("write PATH=VALUE, as in armor_window=hit or Goblin.count=8")
	case strings.EqualFold(strings.TrimSpace(path), "rules"):
		e, err = f.convert(cmd, e, value)
	default:
		e, err = encounter.Set(e, path, value)
	}
	if err != nil {
		return nil, fmt.Errorf("--set %s: %w", set, err)
	}
	return e, nil
}

// anotherGame names one that isn't the default, for the examples in the help.
func anotherGame() string { return rules.Names()[1] }

func gameNames() string { return voice.List(rules.Names(), "or") }

func (f *encounterFlags) convert(cmd *cobra.Command, e *sheet.Encounter, name string) (*sheet.Encounter, error) {
	to, err := rules.Parse(name)
	if err != nil {
		return nil, err
	}
	coming := map[string]string{}
	for _, set := range f.sets {
		path, value, _ := strings.Cut(set, "=")
		coming[path] = value
	}
	converted, notes := encounter.ConvertFor(e, to, coming)
	if to != e.Rules && len(e.Foes) > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "Converted from %s to %s; HP and dice stay as they are.\n", e.Rules, to)
	}
	for _, note := range notes {
		fmt.Fprintln(cmd.ErrOrStderr(), "  "+note)
	}
	return converted, nil
}

// warn says what a GM should know about an encounter.
func warn(cmd *cobra.Command, name string, e *sheet.Encounter) {
	printWarnings(cmd, name, append(encounter.IdleFocuses(e), rules.Warnings(engine.NewSetup(e, false))...))
}

func printWarnings(cmd *cobra.Command, name string, warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: warning: %s\n", name, warning)
	}
}
