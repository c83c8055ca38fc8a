package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"fray/internal/encounter"
	"fray/internal/lab"
	"fray/internal/report"
	"fray/internal/rules"
	"fray/internal/sim"
)

func init() { register(sweepCommand) }

func sweepCommand() *cobra.Command {
	var flags labFlags
	var varied []string
	var csv string
	cmd := &cobra.Command{
		Use:   "sweep FILE --vary PATH=V1,V2...",
		Short: "Compare variants of an encounter on the same dice",
		Long:  "Vary one or two of any option, field or tactic, the house rules or the rule set. Each row is what sim --set gives on the same seed.",
		Example: `  fray sweep toll-bridge --vary Goblin.count=2..8
  fray sweep toll-bridge --vary Goblin.count=2..8 --vary party.tactics.defend=parry,take,dodge --html dodge.html
  fray sweep toll-bridge --vary armor_window --csv armor.csv   # every value of an option
  fray sweep tonight.yaml --vary house_rules=none,gritty.yaml`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			axes, err := parseAxes(varied)
			if err != nil {
				return err
			}
			toScreen := csv == "-"
			if toScreen && flags.json {
				return errors.New("--json and --csv - can't both be printed; give --csv a file")
			}
			if err := checkOutput("--csv", csv); err != nil && !toScreen {
				return err
			}
			e, err := flags.load(cmd, args[0])
			if err != nil {
				return err
			}
			r, err := measure(cmd, &flags, func(s sim.Settings) (*lab.SweepResult, error) {
				return lab.Sweep(cmd.Context(), e, lab.SweepSettings{Settings: s, Axes: axes, Files: encounter.Disk})
			})
			if err != nil {
				return err
			}
			page, writeCSV := report.Sweep(r), func(w io.Writer) error { return report.WriteSweepCSV(w, r) }
			if toScreen {
				return errors.Join(writeCSV(cmd.OutOrStdout()), writeOutput(cmd, flags.html, page.WriteHTML))
			}
			return errors.Join(publish(cmd, &flags, r, page, nil), writeOutput(cmd, csv, writeCSV))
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
	for _, text := range varied {
		axis, err := lab.ParseAxis(text)
		if err != nil {
			return nil, fmt.Errorf("--vary %q: %w", text, err)
		}
		axes = append(axes, axis)
	}
	return axes, nil
}
