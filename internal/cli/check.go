package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
)

func init() { register(checkCommand) }

func checkCommand() *cobra.Command {
	var flags encounterFlags
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Report every problem in encounter, bestiary, party and house-rules files",
		Example: `  fray check tonight.yaml
  fray check campaign/*.yaml
  fray check tonight.yaml --rules ` + anotherGame() + `   # what a conversion would change`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			var failed error
			for _, arg := range args {
				e, kind, err := flags.inspect(cmd, arg)
				if err != nil {
					fmt.Fprintln(cmd.ErrOrStderr(), err)
					failed = errReported
					continue
				}
				fmt.Fprintf(cmd.OutOrStdout(), "%s: ok (%s, %s)\n", arg, cmp.Or(rules.MixOf(e.Rules, e.Options).LabelIfMixed(), e.Rules.String()), contents(e, kind))
				if kind == encounter.EncounterFile {
					warn(cmd, arg, e)
				} else {
					printWarnings(cmd, arg, rules.Unread(engine.NewSetup(e, false)))
				}
			}
			return failed
		},
	}
	flags.add(cmd)
	return cmd
}

// inspect is load for a file of any kind, without the warnings.
func (f *encounterFlags) inspect(cmd *cobra.Command, arg string) (*sheet.Encounter, encounter.Kind, error) {
	data, err := readFileOrExample(arg)
	if err != nil {
		return nil, 0, err
	}
	assumed, _ := rules.Parse(f.rules) // apply reports a bad one
	e, kind, err := encounter.Inspect(arg, data, encounter.Disk, cmp.Or(assumed, rules.Default()))
	if err == nil {
		e, err = f.apply(cmd, e)
	}
	return e, kind, err
}

func contents(e *sheet.Encounter, kind encounter.Kind) string {
	heads := func(side []sheet.Combatant) (n int) {
		for _, c := range side {
			n += max(c.Count.N, 1)
		}
		return n
	}
	switch kind {
	case encounter.RosterFile:
		return fmt.Sprintf("a list of %d", len(e.Foes))
	case encounter.HouseRulesFile:
		return "house rules"
	}
	return fmt.Sprintf("%d against %d", heads(e.Party), heads(e.Foes))
}
