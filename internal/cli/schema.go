package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fray/internal/encounter"
)

func init() { register(schemaCommand) }

func schemaCommand() *cobra.Command {
	kinds := []string{encounter.EncounterFile: "encounter", encounter.RosterFile: "bestiary", encounter.HouseRulesFile: "house-rules"}
	return &cobra.Command{
		Use:   "schema [" + strings.Join(kinds, "|") + "]",
		Short: "Print a JSON Schema, so that an editor completes and checks fray's files",
		Long: "Print the JSON Schema of an encounter (the default), a bestiary or party file, or a house-rules file.\n" +
			"Save it beside your file, and start that with the line:\n\n  # yaml-language-server: $schema=encounter.json",
		Example: `  fray schema > encounter.json
  fray schema house-rules > house-rules.json`,
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: kinds,
		RunE: func(cmd *cobra.Command, args []string) error {
			kind := slices.Index(kinds, strings.ToLower(append(args, kinds[0])[0]))
			if kind < 0 {
				return fmt.Errorf("there is no schema called %q; use one of %s", args[0], strings.Join(kinds, ", "))
			}
			data, err := encounter.Schema(encounter.Kind(kind))
			if err == nil {
				_, err = cmd.OutOrStdout().Write(data)
			}
			return err
		},
	}
}
