package cli

import (
	"github.com/spf13/cobra"

	"fray/internal/sim"
)

func init() { register(simCommand) }

func simCommand() *cobra.Command {
	var flags encounterFlags
	var s sim.Settings
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "sim FILE",
		Short: "Simulate an encounter: who wins, how often, and at what cost",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := flags.load(cmd, args[0])
			if err != nil {
				return err
			}
			result, err := sim.Run(cmd.Context(), e, s)
			if err != nil {
				return err
			}
			return writeJSON(cmd, result)
		},
	}
	flags.add(cmd)
	cmd.Flags().IntVar(&s.Fights, "fights", 0, "how many fights to play")
	cmd.Flags().Uint64Var(&s.Seed, "seed", 1, "the same seed gives the same fights")
	cmd.Flags().IntVar(&s.Workers, "workers", 0, "how many cores to use")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}
