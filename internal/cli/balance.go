package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"fray/internal/ask"
	"fray/internal/lab"
)

func init() { register(balanceCommand) }

func balanceCommand() *cobra.Command {
	var flags labFlags
	var varied []string
	q := ask.Question{Kind: ask.Balance, Goal: lab.Win}
	cmd := &cobra.Command{
		Use:   "balance FILE --vary PATH --win P",
		Short: "Find the count, HP or other value that gives the odds you want",
		Example: `  fray balance toll-bridge --vary Goblin.count --win 80%
  fray balance toll-bridge --vary Goblin.hp --death 50%   # the risk that any PC dies
  fray balance toll-bridge --vary Goblin.weapons.spear.damage=d4,d6,d8 --win 95%`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			axes, err := parseAxes(varied)
			switch death := cmd.Flags().Changed("death"); {
			case err != nil:
				return err
			case len(axes) > 1:
				return errors.New("balance varies one thing; fix the other with --set, or use sweep")
			case death == cmd.Flags().Changed("win"):
				return errors.New("give one goal: --win 75% for the party's chance to win, or --death 10% for the risk that a PC dies")
			case death:
				q.Goal = lab.Death
			}
			q.Axes = axes
			a, err := flags.ask(cmd, args, q)
			if err != nil {
				return err
			}
			if flags.json && !a.Balance.Reached {
				fmt.Fprintln(cmd.ErrOrStderr(), a.Page.Verdict)
			}
			return flags.publish(cmd, a.WriteJSON, a.Summary, a.Page)
		},
	}
	flags.add(cmd, "fights", "how many fights to play for each of the closest values (default 20,000)")
	cmd.Flags().StringArrayVar(&varied, "vary", nil, "a path as for --set; its whole numbers are searched, unless =V1,V2... lists values")
	cmd.Flags().Var(&chanceFlag{&q.Want, true}, "win", "the chance that the party should have to win: 75% or 0.75")
	cmd.Flags().Var(&chanceFlag{&q.Want, true}, "death", "or the risk that there should be of any PC's death")
	return cmd
}
