package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"fray/internal/ask"
	"fray/internal/lab"
)

func init() { register(dayCommand) }

func dayCommand() *cobra.Command {
	var flags labFlags
	var rests []string
	cmd := &cobra.Command{
		Use:   "day FILE FILE...",
		Short: "Simulate an adventuring day: several encounters, with rests between them",
		Long:  "The first file's party meets the foes of each file in turn, for as long as it wins, and carries its harm from fight to fight.",
		Example: `  fray day toll-bridge toll-bridge
  fray day gate.yaml crypt.yaml lich.yaml --rest none,short --html day.html`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) < 2 {
				return errors.New("a day needs two or more encounters, as in: fray day gate.yaml crypt.yaml")
			}
			q := ask.Question{Kind: ask.Day}
			for _, rest := range rests {
				q.Pauses = append(q.Pauses, lab.Pause(rest))
			}
			a, err := flags.ask(cmd, args, q)
			if err != nil {
				return err
			}
			return flags.publish(cmd, a.WriteJSON, a.Summary, a.Page)
		},
	}
	flags.add(cmd, "days", "how many days to play (default 10,000)")
	cmd.Flags().StringSliceVar(&rests, "rest", nil, "none, short (the default), daily or long: one for every gap, or one for each")
	_ = cmd.RegisterFlagCompletionFunc("rest", cobra.FixedCompletions(lab.Pauses, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}
