package cli

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"fray/internal/encounter"
	"fray/internal/rules"
	"fray/internal/sheet"
)

func init() { register(triggersCommand) }

// readyTrigger is one entry of the library, as --json gives it.
type readyTrigger struct {
	Name     string        `json:"name"`
	Sentence string        `json:"sentence"`
	Trigger  sheet.Trigger `json:"trigger"`
}

func triggersCommand() *cobra.Command {
	var (
		flags  encounterFlags
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "triggers [WORD...]",
		Short: "List the ready triggers, such as sneak attack, that a file can add by name",
		Long: "List fray's own ready triggers that can fire under a rule set. A sheet, a weapon, an item, a condition or house rules take them by name:\n\n" +
			"  triggers: [pack tactics, {from: sneak attack, modify: +3d6}]\n\n" +
			"With some words, it lists those whose name or sentence has them, each with its fields.",
		Example: `  fray triggers
  fray triggers sneak
  fray triggers --rules ` + anotherGame() + ` --json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := flags.inForce(cmd, nil)
			if err != nil {
				return err
			}
			mix, wanted := rules.MixOf(e.Rules, e.Options), strings.Join(args, " ")
			var list []readyTrigger
			for _, t := range encounter.ReadyTriggers(mix, e.Book) {
				if strings.Contains(strings.ToLower(t.Name+"\n"+t.Sentence(e.Book)), strings.ToLower(wanted)) {
					list = append(list, readyTrigger{t.Name, t.Sentence(e.Book), t})
				}
			}
			switch {
			case list == nil:
				return fmt.Errorf("no ready trigger under %s has %q; leave that out to see them all", mix.Label(), wanted)
			case asJSON:
				return writeJSON(cmd, struct {
					Rules    sheet.Rules    `json:"rules"`
					Triggers []readyTrigger `json:"triggers"`
				}{e.Rules, list})
			}
			return printTriggers(cmd, e.Rules, list, wanted != "")
		},
	}
	flags.add(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the triggers as JSON")
	return cmd
}

func printTriggers(cmd *cobra.Command, under sheet.Rules, list []readyTrigger, withFields bool) error {
	widest := 0
	for _, t := range list {
		widest = max(widest, lipgloss.Width(t.Name)+2)
	}
	var out strings.Builder
	for _, t := range list {
		sentence := lipgloss.Wrap(t.Sentence, handoutWidth()-widest, "")
		fmt.Fprintf(&out, "%-*s%s\n", widest, t.Name, strings.ReplaceAll(sentence, "\n", "\n"+strings.Repeat(" ", widest)))
		if withFields {
			fmt.Fprintf(&out, "  %s\n\n", encounter.TriggerLine(t.Trigger, under))
		}
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s\n\nThese are fray's own. Add one by name, or change it: triggers: [rage, {from: thorns, dice: d6}]\n", strings.TrimSpace(out.String()))
	return err
}
