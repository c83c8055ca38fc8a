package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"fray/internal/campaign"
	"fray/internal/outfile"
	"fray/internal/store"
)

// dataFlag is the flag of every command that uses the campaign.
type dataFlag struct {
	dir string
	cmd *cobra.Command
}

func (d *dataFlag) add(cmd *cobra.Command) {
	d.cmd = cmd
	cmd.Flags().StringVar(&d.dir, "data", "", "the folder that holds the campaign (default: fray's own, in your data folder)")
	_ = cmd.MarkFlagDirname("data")
}

// with opens the campaign for as long as it is used, and says if it isn't being backed up.
func (d *dataFlag) with(use func(*campaign.Campaign) error) error {
	c, err := campaign.Open(d.dir)
	if err != nil {
		return err
	}
	warned := c.Warning()
	d.say(cmp.Or(warned, c.Emptied()))
	if err = errors.Join(use(c), c.Close()); c.Warning() != warned {
		d.say(c.Warning())
	}
	return err
}

func (d *dataFlag) say(warning string) {
	if warning != "" {
		fmt.Fprintln(d.cmd.ErrOrStderr(), warning)
	}
}

func init() { register(campaignCommand) }

func campaignCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "campaign",
		Short: "Export or import the campaign, or bring back a backup",
		Example: `  fray campaign export westmarch.json
  fray campaign import westmarch.json --data ./westmarch
  fray campaign backups
  fray campaign restore`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(exportCampaignCommand(), importCampaignCommand(), backupsCommand(), restoreCommand())
	return cmd
}

func exportCampaignCommand() *cobra.Command {
	var data dataFlag
	var force bool
	cmd := &cobra.Command{
		Use:   "export [FILE]",
		Short: "Write the characters, creatures, prepared encounters, house rules and fights to a JSON file, or to standard output",
		Long: "Write the characters, creatures, prepared encounters, house rules and fights to a JSON file, or to standard output.\n" +
			"From a damaged campaign it saves all that can be read, names the rest, and exits with status 1.",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			var file bytes.Buffer
			lost, err := campaign.ExportFrom(data.dir, &file)
			if err != nil {
				return err
			}
			if len(args) == 0 || args[0] == "-" {
				_, err = file.WriteTo(cmd.OutOrStdout())
				return cmp.Or(err, incomplete(lost))
			}
			switch old, err := os.Stat(args[0]); {
			case err == nil && old.Mode()&(fs.ModeNamedPipe|fs.ModeCharDevice) != 0: // it holds nothing to write over
			case !force && !errors.Is(err, fs.ErrNotExist):
				return fmt.Errorf("%s is there already; pick another name, or add --force to write over it", args[0])
			case len(lost) > 0 && err == nil && old.Mode().IsRegular() && old.Size() > 0:
				return fmt.Errorf("the campaign is damaged, and %s may hold what it has lost, so that is left as it is; export to a new name to save all that can be read", args[0])
			}
			return cmp.Or(outfile.Write(args[0], file.Bytes()), incomplete(lost))
		},
	}
	data.add(cmd)
	cmd.Flags().BoolVar(&force, "force", false, "write over a file that is there")
	return cmd
}

// incomplete names what an export lacks, or is nil.
func incomplete(lost []store.Loss) error {
	if len(lost) == 0 {
		return nil
	}
	var list strings.Builder
	for _, loss := range lost {
		fmt.Fprintf(&list, "  %s: %s\n", loss.What, loss.Why)
	}
	return fmt.Errorf("the campaign is damaged; the export has everything except:\n%s"+
		"What is left of these is under \"lost\" in the export. A backup may have them whole: see `fray campaign backups`", &list)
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
			archive, err := campaign.ReadArchive(file)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			var done campaign.Imported
			var into string
			c, err := campaign.Open(data.dir)
			if err == nil {
				into = c.Path()
				done, err = c.Take(archive, replace)
				if err = errors.Join(err, c.Close()); err == nil {
					data.say(c.Warning())
				}
			}
			if replace && errors.Is(err, store.ErrDamaged) {
				into = "a new file, with new links and no seats, since the campaign's was damaged"
				done, err = campaign.ImportOver(data.dir, archive)
			}
			if errors.Is(err, campaign.ErrNotEmpty) {
				return fmt.Errorf("%w; import into another folder with --data, or add --replace, which keeps a copy", err)
			} else if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Imported into %s. Characters: %d, saved creatures: %d, fights: %d%s.\n", into, done.Characters, done.Creatures, done.Fights, andPrepared(done.Encounters))
			if done.Lost != nil {
				fmt.Fprintf(cmd.OutOrStdout(), "The file came from a damaged campaign, and lacks %s.\n", strings.Join(done.Lost, "; "))
			}
			sayKept(cmd, done.Backup)
			return nil
		},
	}
	data.add(cmd)
	cmd.Flags().BoolVar(&replace, "replace", false, "replace a campaign that is damaged or isn't empty, and keep a copy of it")
	return cmd
}

// andPrepared ends a list of what a campaign holds.
func andPrepared(encounters int) string {
	if encounters == 0 {
		return ""
	}
	return fmt.Sprintf(", prepared encounters: %d", encounters)
}

func sayKept(cmd *cobra.Command, replaced string) {
	if replaced != "" {
		fmt.Fprintf(cmd.OutOrStdout(), "The campaign that it replaced is kept in %s\n", replaced)
	}
}
