package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"fray/internal/campaign"
)

// dataFlag is the flag of every command that uses the campaign.
type dataFlag struct{ dir string }

func (d *dataFlag) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&d.dir, "data", "", "the folder that holds the campaign (default: fray's own, in your data folder)")
	_ = cmd.MarkFlagDirname("data")
}

// with opens the campaign for as long as it is used.
func (d *dataFlag) with(use func(*campaign.Campaign) error) error {
	c, err := campaign.Open(d.dir)
	if err != nil {
		return err
	}
	return errors.Join(use(c), c.Close())
}

func init() { register(campaignCommand) }

func campaignCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "campaign",
		Short: "Export the campaign to one file, or import it",
		Example: `  fray campaign export westmarch.json
  fray campaign import westmarch.json --data ./westmarch`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(exportCampaignCommand(), importCampaignCommand())
	return cmd
}

func exportCampaignCommand() *cobra.Command {
	var data dataFlag
	var force bool
	cmd := &cobra.Command{
		Use:   "export [FILE]",
		Short: "Write the characters, creatures, house rules and fights to a JSON file, or to standard output",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := campaign.Exists(data.dir); err != nil {
				return err
			}
			var file bytes.Buffer
			if err := data.with(func(c *campaign.Campaign) error { return c.Export(&file) }); err != nil {
				return err
			}
			if len(args) == 0 || args[0] == "-" {
				_, err := file.WriteTo(cmd.OutOrStdout())
				return err
			}
			if _, err := os.Stat(args[0]); !force && !errors.Is(err, fs.ErrNotExist) {
				return fmt.Errorf("%s is there already; pick another name, or add --force to write over it", args[0])
			}
			return os.WriteFile(args[0], file.Bytes(), 0o666)
		},
	}
	data.add(cmd)
	cmd.Flags().BoolVar(&force, "force", false, "write over a file that is there")
	return cmd
}

func importCampaignCommand() *cobra.Command {
	var data dataFlag
	var replace bool
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Take up an exported campaign, wholly or not at all; - reads standard input",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			file := io.NopCloser(cmd.InOrStdin())
			if args[0] != "-" {
				if file, err = os.Open(args[0]); err != nil {
					return err
				}
			}
			defer func() { _ = file.Close() }() // it was only read
			return data.with(func(c *campaign.Campaign) error {
				done, err := c.Import(file, replace)
				if errors.Is(err, campaign.ErrNotEmpty) {
					return fmt.Errorf("%w; import into another folder with --data, or add --replace, which keeps a copy", err)
				} else if err != nil {
					return fmt.Errorf("%s: %w", args[0], err)
				}
				fmt.Fprintf(cmd.OutOrStdout(), "Imported into %s. Characters: %d, saved creatures: %d, fights: %d.\n", c.Path(), done.Characters, done.Creatures, done.Fights)
				if done.Backup != "" {
					fmt.Fprintf(cmd.OutOrStdout(), "The campaign that it replaced is kept in %s\n", done.Backup)
				}
				return nil
			})
		},
	}
	data.add(cmd)
	cmd.Flags().BoolVar(&replace, "replace", false, "replace a campaign that isn't empty, and keep a copy of it")
	return cmd
}
