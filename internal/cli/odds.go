package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
)

func init() { register(oddsCommand) }

func oddsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "odds EXPR",
		Short: "Work out exact odds",
		Long: `Work out the exact odds of a dice expression, or of a comparison with
>=, >, <=, <, = or !=. Either side may have dice.
Put quotes around < > * and parentheses, or the shell will take them.`,
		Example: `  fray odds 4d6kh3
  fray odds "d20+13 >= 22"
  fray odds "d20adv+3 > d20+5"
  fray odds 100d6 --json`,
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the odds as JSON")
	runWithDiceArgs(cmd, func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errors.New("say what to work out, as in: fray odds 2d6+3")
		}
		return oddsOfDice(cmd, strings.Join(args, " "), asJSON)
	})
	return cmd
}
