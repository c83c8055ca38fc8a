package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"fray/internal/encounter"
	"fray/internal/lab"
	"fray/internal/report"
	"fray/internal/sim"
)

func init() { register(balanceCommand) }

func balanceCommand() *cobra.Command {
	var flags labFlags
	var varied []string
	settings := lab.BalanceSettings{Goal: lab.Win, Files: encounter.Disk}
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
				settings.Goal = lab.Death
			}
			e, err := flags.load(cmd, args[0])
			if err != nil {
				return err
			}
			r, err := measure(cmd, &flags, func(s sim.Settings) (*lab.BalanceResult, error) {
				settings.Settings, settings.Axis = s, axes[0]
				return lab.Balance(cmd.Context(), e, settings)
			})
			if err != nil {
				return err
			}
			if flags.json && !r.Reached {
				fmt.Fprintln(cmd.ErrOrStderr(), report.BalanceVerdict(r))
			}
			return publish(cmd, &flags, r, report.Balance(r), nil)
		},
	}
	flags.add(cmd, "fights", "how many fights to play for each of the closest values (default 20,000)")
	cmd.Flags().StringArrayVar(&varied, "vary", nil, "a path as for --set; its whole numbers are searched, unless =V1,V2... lists values")
	cmd.Flags().Var(&chanceFlag{&settings.Want, true}, "win", "the chance that the party should have to win: 75% or 0.75")
	cmd.Flags().Var(&chanceFlag{&settings.Want, true}, "death", "or the risk that there should be of any PC's death")
	return cmd
}
