package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"fray/internal/ask"
	"fray/internal/lab"
	"fray/internal/report"
	"fray/internal/rules"
)

func init() { register(sweepCommand) }

func sweepCommand() *cobra.Command {
	var flags labFlags
	var varied []string
	var csv string
	cmd := &cobra.Command{
		Use:   "sweep FILE... --vary PATH=V1,V2...",
		Short: "Compare variants of one encounter, or of many, on the same dice",
		Long:  "Vary any options, fields or tactics, the house rules or the rule set. Each row is what sim --set gives on the same seed.",
		Example: `  fray sweep toll-bridge --vary Goblin.count=2..8
  fray sweep toll-bridge troll-ford goblin-warren --vary party.tactics.defend=take,dodge --html dodge.html
  fray sweep toll-bridge --vary armor_window --csv armor.csv   # every value of an option
  fray sweep troll-ford --vary "party.hp=6,12,18 & party.str=11,13,15"   # values that move together
  fray sweep tonight.yaml --vary house_rules=none,gritty.yaml`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			axes, err := parseAxes(varied)
			if err != nil && (len(varied) > 0 || len(args) == 1) { // several files are worth comparing as they are
				return err
			}
			toScreen := csv == "-"
			if toScreen && flags.json {
				return errors.New("--json and --csv - can't both be printed; give --csv a file")
			}
			if err := checkOutput("--csv", csv); err != nil && !toScreen {
				return err
			}
			a, err := flags.ask(cmd, args, ask.Question{Kind: ask.Sweep, Axes: axes})
			if err != nil {
				return err
			}
			writeCSV := func(w io.Writer) error { return report.WriteSweepCSV(w, a.Sweep) }
			if toScreen {
				return errors.Join(writeCSV(cmd.OutOrStdout()), writeOutput(cmd, flags.html, a.Page.WriteHTML))
			}
			return errors.Join(flags.publish(cmd, a.WriteJSON, a.Summary, a.Page), writeOutput(cmd, csv, writeCSV))
		},
	}
	flags.add(cmd, "fights", "how many fights to play for each row (default as for sim)")
	cmd.Flags().StringArrayVar(&varied, "vary", nil, "a path as for --set, and its values: Goblin.count=2..8, turns=chits,sides, rules="+strings.Join(rules.Names(), ","))
	cmd.Flags().StringVar(&csv, "csv", "", "also write the rows to this file, or with - print them in place of the table")
	return cmd
}

func parseAxes(varied []string) (axes []lab.Axis, err error) {
	if len(varied) == 0 {
		return nil, errors.New("say what to vary, as in --vary Goblin.count=2..8")
	}
	if axes, err = ask.ParseAxes(varied); err != nil {
		return nil, fmt.Errorf("--%w", err)
	}
	return axes, nil
}
