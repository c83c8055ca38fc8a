package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"fray/internal/campaign"
	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
)

func init() { register(checkCommand) }

func checkCommand() *cobra.Command {
	var flags encounterFlags
	var data dataFlag
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Report every problem in encounter, bestiary, party and house-rules files",
		Long: "Report every problem in encounter, bestiary, party and house-rules files.\n" +
			"An encounter needs no party. One that can't stand by itself is checked with the campaign's characters, creatures and house rules.",
		Example: `  fray check tonight.yaml
  fray check campaign/*.yaml
  fray check tonight.yaml --rules ` + anotherGame() + `   # what a conversion would change`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			var failed error
			if data.dir != "" {
				if err := campaign.Exists(data.dir); err != nil {
					return err
				}
			}
			for _, arg := range args {
				e, kind, err := flags.inspect(cmd, arg)
				with := ""
				if err != nil && kind == encounter.EncounterFile && campaign.Exists(data.dir) == nil {
					e, with, err = flags.readAtHome(cmd, arg, data.dir, err)
				}
				if err != nil {
					fmt.Fprintln(cmd.ErrOrStderr(), err)
					failed = errReported
					continue
				}
				fmt.Fprintf(cmd.OutOrStdout(), "%s: ok (%s, %s%s)\n", arg, cmp.Or(rules.MixOf(e.Rules, e.Options).LabelIfMixed(), e.Rules.String()), contents(e, kind), with)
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
	data.add(cmd)
	return cmd
}

// readAtHome tries a file again with the campaign in a folder, and returns words that say so. Alone, it was refused.
func (f encounterFlags) readAtHome(cmd *cobra.Command, arg, dir string, alone error) (e *sheet.Encounter, with string, err error) {
	if f.home, dir, err = campaign.HomeIn(dir); err != nil {
		return nil, "", fmt.Errorf("%w\nIt could not be checked with the campaign: %w", alone, err)
	}
	e, err = f.read(cmd, arg)
	return e, ", with the campaign in " + dir, err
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
	if len(e.Party) == 0 {
		return fmt.Sprintf("the campaign's party against %d", heads(e.Foes))
	}
	return fmt.Sprintf("%d against %d", heads(e.Party), heads(e.Foes))
}
