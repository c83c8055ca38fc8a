package cli

import (
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"fray/internal/ask"
	"fray/internal/encounter"
	"fray/internal/report"
	"fray/internal/sim"
	"fray/internal/study"
)

func init() { register(studyCommand) }

func studyCommand() *cobra.Command {
	var flags labFlags
	var markdown string
	cmd := &cobra.Command{
		Use:   "study FILE",
		Short: "Run your own experiments and prose into one page with charts",
		Long: "A study is a Markdown file with experiments in it. fray plays them, and fills in their figures, tables and charts:\n\n" +
			"    " + strings.ReplaceAll(strings.TrimSpace(study.Starter), "\n", "\n    "),
		Example: `  fray study dodge.md --html dodge.html
  fray study dodge.md --fights 500            # a quick draft
  fray study dodge.md --markdown post.md      # with its charts in post/`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			data, err := encounter.Disk(args[0])
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			s, err := study.Read(args[0], data, encounter.Disk)
			if err = errors.Join(err, checkOutput("--markdown", markdown), checkApart(args[0], markdown, flags.html)); err != nil {
				return err
			}
			r, err := measure(cmd, &flags, func(base sim.Settings) (*study.Result, error) {
				settings := study.Settings{Settings: base}
				if cmd.Flags().Changed("seed") {
					settings.Seed = &base.Seed
				}
				return s.Play(cmd.Context(), settings)
			})
			if err != nil {
				return err
			}
			for _, x := range r.Experiments {
				printWarnings(cmd, x.Name, x.Page.Warnings)
			}
			err = errors.Join(flags.publish(cmd, ask.JSON(r), r.Page, r.Page), writeMarkdown(cmd, markdown, r.Page))
			for _, c := range r.Failed() {
				err = errors.Join(err, fmt.Errorf("%s:%d: the figures don't clearly support `%s`; they give %s", args[0], c.Line, c.Claim, c.Found))
			}
			return err
		},
	}
	flags.addRun(cmd, "fights", "how many fights to play for each figure, whatever the study says")
	cmd.Flags().StringVar(&markdown, "markdown", "", "also write the page as Markdown to this file, and its charts to a folder of the same name")
	return cmd
}

// checkApart refuses to write over the file that is read.
func checkApart(source string, outputs ...string) error {
	read, _ := os.Stat(source)
	for _, output := range outputs {
		if written, err := os.Stat(output); err == nil && os.SameFile(read, written) {
			return fmt.Errorf("%s is the study itself; name another file to write", output)
		}
	}
	return nil
}

var notInAFileName = regexp.MustCompile(`[^\pL\pN]+`)

func writeMarkdown(cmd *cobra.Command, path string, page *report.Page) error {
	folder, taken := strings.TrimSuffix(path, filepath.Ext(path)), map[string]bool{}
	if folder == path {
		folder += "-charts"
	}
	return writeOutput(cmd, path, func(w io.Writer) error {
		return page.WriteMarkdown(w, func(c report.Chart) (string, error) {
			stem := strings.Trim(notInAFileName.ReplaceAllString(strings.ToLower(fmt.Sprintf("%.60s", c.Title)), "-"), "-")
			name := stem + ".svg"
			for n := 2; taken[name]; n++ {
				name = fmt.Sprintf("%s-%d.svg", stem, n)
			}
			taken[name] = true
			if err := os.MkdirAll(folder, 0o755); err != nil {
				return "", err
			}
			return url.PathEscape(filepath.Base(folder)) + "/" + url.PathEscape(name), writeOutput(cmd, filepath.Join(folder, name), c.WriteSVG)
		})
	})
}
