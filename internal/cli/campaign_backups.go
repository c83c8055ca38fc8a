package cli

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"fray/internal/campaign"
	"fray/internal/store"
)

func backupsCommand() *cobra.Command {
	var data dataFlag
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "backups",
		Short: "List the automatic backups, the newest first, with what each holds",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			list, err := campaign.Backups(data.dir)
			switch {
			case err != nil:
				return err
			case asJSON:
				return writeJSON(cmd, map[string][]store.Backup{"backups": list})
			case len(list) == 0:
				fmt.Fprintln(cmd.OutOrStdout(), "There are no backups yet. One is made on each day that the campaign is used, once it holds something.")
				return nil
			}
			out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, b := range list {
				fmt.Fprintf(out, "%s\t%s\n", b.Name, holdings(b))
			}
			return out.Flush()
		},
	}
	data.add(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func holdings(b store.Backup) string {
	if b.Problem != "" {
		return "Can't be restored: " + b.Problem + "."
	}
	return fmt.Sprintf("Characters: %d, saved creatures: %d, fights: %d, sets of house rules: %d%s.", b.Characters, b.Creatures, b.Fights, b.HouseRules, andPrepared(b.Encounters))
}

func restoreCommand() *cobra.Command {
	var data dataFlag
	cmd := &cobra.Command{
		Use:   "restore [NAME]",
		Short: "Bring back the newest backup, or the one named, and set the present file aside",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			done, err := campaign.Restore(data.dir, append(args, "")[0])
			if err != nil {
				return err
			}
			for _, b := range done.Skipped {
				fmt.Fprintf(cmd.OutOrStdout(), "Passed over %s: %s.\n", b.Name, b.Problem)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Restored %s. %s\nLinks and seats are as they were then, so revoke again any that you have revoked since.\n", done.Name, holdings(done.Backup))
			sayKept(cmd, done.Aside)
			return nil
		},
	}
	data.add(cmd)
	return cmd
}
