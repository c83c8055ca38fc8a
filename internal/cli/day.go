package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"fray/internal/encounter"
	"fray/internal/lab"
	"fray/internal/report"
	"fray/internal/sheet"
	"fray/internal/sim"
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
			day, err := flags.loadDay(cmd, args)
			if err != nil {
				return err
			}
			settings := lab.DaySettings{Then: day[1:]}
			for _, rest := range rests {
				settings.Pauses = append(settings.Pauses, lab.Pause(rest))
			}
			r, err := measure(cmd, &flags, func(s sim.Settings) (*lab.DayResult, error) {
				settings.Settings = s
				return lab.Day(cmd.Context(), day[0], settings)
			})
			if err != nil {
				return err
			}
			return publish(cmd, &flags, r, report.Day(r), nil)
		},
	}
	flags.add(cmd, "days", "how many days to play (default 10,000)")
	cmd.Flags().StringSliceVar(&rests, "rest", nil, "none, short (the default), daily or long: one for every gap, or one for each")
	_ = cmd.RegisterFlagCompletionFunc("rest", cobra.FixedCompletions(lab.Pauses, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

// loadDay reads a day's encounters, of which only the first needs a party.
// Each --set changes those that it fits, and must fit one.
func (f *encounterFlags) loadDay(cmd *cobra.Command, args []string) (day []*sheet.Encounter, err error) {
	for i, arg := range args {
		data, err := readFileOrExample(arg)
		if err != nil {
			return nil, err
		}
		e, err := encounter.Parse(arg, data, encounter.Disk, []encounter.Leave{encounter.PartyOptional}[:min(i, 1)]...)
		if err == nil {
			e, err = (&encounterFlags{rules: f.rules, house: f.house}).apply(cmd, e)
		}
		if err != nil {
			return nil, err
		}
		e.Title = cmp.Or(e.Title, arg)
		day = append(day, e)
	}
	for _, set := range f.sets {
		var refusal error
		fitted := false
		for i, e := range day {
			changed, err := (&encounterFlags{sets: []string{set}}).apply(cmd, e)
			if refusal = cmp.Or(refusal, err); err == nil {
				day[i], fitted = changed, true
			}
		}
		if !fitted {
			return nil, refusal
		}
	}
	return day, nil
}
