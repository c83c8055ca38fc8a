package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"fray/internal/ask"
)

func init() { register(tuneCommand) }

func tuneCommand() *cobra.Command {
	var flags labFlags
	var varied, aims []string
	cmd := &cobra.Command{
		Use:   "tune FILE... --vary PATH=V1,V2... --aim AIM...",
		Short: "Find the smallest change to the rules that meets your aims",
		Long: `Search the values of options, fields and house rules for a setting that meets every aim in every encounter.
The fewest and smallest changes are tried first, and the answer is confirmed on fresh dice.

An aim is a measure (win, loss, draw, death, down, capped, pcs_dead, rounds or attacks) and a range:
< X, > X, A..B or within N of X. A measure may have settings of its own in brackets, and X may be another
measure. Start an aim with mean if it need only hold on average over the encounters.`,
		Example: `  fray tune toll-bridge --vary Goblin.count=2..12 --aim "death 20%..35%"
  fray tune toll-bridge troll-ford --vary major_below=-8..0:2 --vary armor_effect --aim "death < 15%" --aim "rounds 2..6"
  fray tune duel.yaml --vary take_it_damage --vary dodges_per_round=1..3 \
    --aim "win(party.tactics.defend=dodge) within 5 of win(party.tactics.defend=parry)"`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			q := ask.Question{Kind: ask.Tune}
			if q.Axes, err = parseAxes(varied); err != nil {
				return err
			}
			if q.Aims, err = ask.ParseAims(aims); err != nil {
				return fmt.Errorf("--%w", err)
			} else if q.Aims == nil {
				return errors.New(`say what to aim at, as in --aim "death < 15%" --aim "rounds 3..5"`)
			}
			a, err := flags.ask(cmd, args, q)
			if err != nil {
				return err
			}
			if flags.json && !a.Tune.Found {
				fmt.Fprintln(cmd.ErrOrStderr(), a.Page.Verdict)
			}
			return flags.publish(cmd, a.WriteJSON, a.Summary, a.Page)
		},
	}
	flags.add(cmd, "fights", "how many fights to play for each figure that decides (default 20,000)")
	_ = cmd.Flags().MarkHidden("precision")
	cmd.Flags().StringArrayVar(&varied, "vary", nil, "a path that may change, and its values, as for sweep; it may also be left as written")
	cmd.Flags().StringArrayVar(&aims, "aim", nil, `what is wanted: "death < 15%", "rounds 3..5", "mean win within 5 of 75%"`)
	return cmd
}
