package cli

import (
	"errors"
	"os"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"fray/internal/encounter"
	"fray/internal/handout"
	"fray/internal/outfile"
	"fray/internal/rules"
	"fray/internal/sheet"
)

func init() { register(rulesCommand) }

func rulesCommand() *cobra.Command {
	var (
		flags    encounterFlags
		markdown bool
		foes     bool
		html     string
	)
	cmd := &cobra.Command{
		Use:   "rules [FILE|" + strings.Join(rules.Names(), "|") + "]",
		Short: "Print the rules and tables in force, or write them as a handout",
		Long: "Print a rule set with the options, triggers, conditions, stunts and wound tables that an encounter or house-rules file puts in force.\n" +
			"fray's own rulings, and house rules, are marked.",
		Example: `  fray rules
  fray rules ` + anotherGame() + `
  fray rules --set turns=sides --set harm=hp
  fray rules glass-chapel --html handout.html
  fray rules house-rules.yaml --markdown > handout.md`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := flags.inForce(cmd, args)
			if err != nil {
				return err
			}
			sheets := e.Party
			if foes {
				sheets = slices.Concat(e.Party, e.Listed(sheet.Foes), e.Listed(sheet.Bystanders))
			}
			page := handout.New(e.Rules, e.Options, e.Book, sheets...)
			switch {
			case html != "":
				return writeHandout(cmd, html, page)
			case markdown:
				_, err = cmd.OutOrStdout().Write(page.Markdown())
			default:
				_, err = lipgloss.Fprint(cmd.OutOrStdout(), page.Text(handoutWidth()))
			}
			return err
		},
	}
	flags.add(cmd)
	cmd.Flags().BoolVar(&markdown, "markdown", false, "print the handout as Markdown")
	cmd.Flags().BoolVar(&foes, "foes", false, "list the triggers of the foes and bystanders too, besides the party's")
	cmd.Flags().StringVar(&html, "html", "", "write the handout to this file as one printable page (- for standard output)")
	cmd.MarkFlagsMutuallyExclusive("markdown", "html")
	return cmd
}

// inForce returns the file that is named, or else an empty encounter under the rule set that is.
func (f *encounterFlags) inForce(cmd *cobra.Command, args []string) (*sheet.Encounter, error) {
	if len(args) == 0 {
		return f.apply(cmd, encounter.Empty(rules.Default()))
	}
	if name, err := rules.Parse(args[0]); err == nil {
		return f.apply(cmd, encounter.Empty(name))
	}
	e, _, err := f.inspect(cmd, args[0])
	return e, err
}

func writeHandout(cmd *cobra.Command, path string, page handout.Handout) error {
	data, err := page.HTML()
	switch {
	case err != nil:
	case path == "-":
		_, err = cmd.OutOrStdout().Write(data)
	case encounter.IsFileName(path) || strings.HasPrefix(path, "--"):
		err = errors.New("--html takes the name of the page to write, as in `fray rules FILE --html handout.html`")
	default:
		err = outfile.Write(path, data)
	}
	return err
}

func handoutWidth() int {
	const widest = 100
	if width, _, err := term.GetSize(int(os.Stdout.Fd())); err == nil {
		return min(max(width, 40), widest)
	}
	return widest
}
