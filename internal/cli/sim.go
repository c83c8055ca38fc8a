package cli

import (
	"github.com/spf13/cobra"

	"fray/internal/ask"
)

func init() { register(simCommand) }

func simCommand() *cobra.Command {
	var flags labFlags
	cmd := &cobra.Command{
		Use:   "sim FILE",
		Short: "Simulate an encounter: who wins, how often, and at what cost",
		Long:  "Play an encounter many times under its bots. The same seed gives the same figures. Ctrl-C prints what has been gathered.",
		Example: `  fray sim toll-bridge
  fray sim tonight.yaml --set Goblin.count=8 --precision 0.2%
  fray sim tonight.yaml --html report.html   # with charts, wounds and three fights narrated`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			a, err := flags.ask(cmd, args, ask.Question{Kind: ask.Sim, Brief: flags.html == ""})
			if err != nil {
				return err
			}
			return flags.publish(cmd, a.WriteJSON, a.Summary, a.Page)
		},
	}
	flags.add(cmd, "fights", "how many fights to play (default 100,000; fewer for a horde or the smart bot)")
	return cmd
}
