package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"fray/examples"
	"fray/internal/spell"
)

func init() { register(examplesCommand) }

func examplesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "examples [NAME]",
		Short: "List the encounters that come with fray, or print one to start your own from",
		Example: `  fray examples
  fray examples toll-bridge > tonight.yaml`,
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: examples.Names(),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
				for _, example := range examples.All() {
					fmt.Fprintf(out, "%s\t%s\t%s\n", example.Name, example.Rules, example.Summary())
				}
				return out.Flush()
			}
			example, ok := examples.Find(args[0])
			if !ok {
				return fmt.Errorf("%s: no such example; %s", args[0], offerExamples(args[0]))
			}
			_, err := cmd.OutOrStdout().Write(example.Data)
			return err
		},
	}
}

// offerExamples names the example that was probably meant, or else all of them.
func offerExamples(typed string) string {
	if near := spell.Suggest(strings.TrimSuffix(typed, ".yaml"), examples.Names()); near != "" {
		return "did you mean the example `" + near + "`?"
	}
	return "the examples are " + strings.Join(examples.Names(), ", ")
}
