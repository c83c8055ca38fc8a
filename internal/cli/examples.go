package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"fray/examples"
	"fray/internal/encounter"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/spelling"
)

func init() { register(examplesCommand) }

var starterLists = map[string]func(sheet.Rules) []sheet.Combatant{"bestiary": encounter.Bestiary, "characters": encounter.Characters}

func examplesCommand() *cobra.Command {
	var under string
	cmd := &cobra.Command{
		Use:   "examples [NAME|bestiary|characters]",
		Short: "List the encounters that come with fray, or print one to start your own from",
		Long: `List the encounters that come with fray, or print one to start your own from.
Beside each is the chance that at least one PC dies in it, from 100,000 fights between plain bots.`,
		Example: `  fray examples
  fray examples toll-bridge > tonight.yaml
  fray examples bestiary --rules ` + anotherGame() + `   # the starter creatures`,
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: append(examples.Names(), "bestiary", "characters"),
		RunE: func(cmd *cobra.Command, args []string) error {
			var only *sheet.Rules
			if under != "" {
				name, err := rules.Parse(under)
				if err != nil {
					return fmt.Errorf("--rules: %w", err)
				}
				only = &name
			}
			if len(args) == 0 {
				return listExamples(cmd.OutOrStdout(), only)
			}
			data, err := exampleFile(args[0], only)
			if err == nil {
				_, err = cmd.OutOrStdout().Write(data)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&under, "rules", "", "only what is written for this rule set: "+gameNames())
	return cmd
}

func listExamples(to io.Writer, only *sheet.Rules) error {
	out := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	for _, example := range examples.All() {
		if only == nil || example.Rules == only.String() {
			fmt.Fprintf(out, "%s\t%s\t%s\t%s\n", example.Name, gameOf(example), deathIn(example), example.Summary())
		}
	}
	return out.Flush()
}

// gameOf names an example's game for a list, and marks one that is not played as its author wrote it.
func gameOf(example examples.Example) string {
	if e, err := encounter.Parse(example.Name, example.Data, nil); err == nil && !rules.MixOf(e.Rules, e.Options).IsUsual() {
		return example.Rules + " mix"
	}
	return example.Rules
}

func deathIn(example examples.Example) string {
	return fmt.Sprintf("a PC dies %2.0f%%", 100*example.Death)
}

func exampleFile(name string, only *sheet.Rules) ([]byte, error) {
	if list := starterLists[strings.ToLower(name)]; list != nil {
		under := *cmp.Or(only, new(rules.Default()))
		return encounter.MarshalCombatants(under, list(under))
	}
	example, ok := examples.Find(name)
	switch {
	case !ok:
		return nil, fmt.Errorf("%s: no such example; %s", name, offerExamples(name))
	case only != nil && example.Rules != only.String():
		return nil, fmt.Errorf("%s is written for %s; `fray play %[1]s --rules %[3]s` converts it", name, example.Rules, only)
	}
	return example.Data, nil
}

// offerExamples names the example that was probably meant, or else all of them.
func offerExamples(typed string) string {
	if near := spelling.Suggest(strings.TrimSuffix(typed, ".yaml"), examples.Names()); near != "" {
		return "did you mean the example `" + near + "`?"
	}
	return "the examples are " + strings.Join(examples.Names(), ", ")
}
