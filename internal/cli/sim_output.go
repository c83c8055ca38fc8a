package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"fray/internal/outfile"
	"fray/internal/report"
	"fray/internal/sim"
)

// quietFor is how long a run goes before it shows its progress.
const quietFor = 500 * time.Millisecond

// measure runs a simulation, with a progress bar if it is a long one and standard error is a terminal.
func measure[R any](cmd *cobra.Command, f *labFlags, run func(sim.Settings) (R, error)) (result R, err error) {
	if err := checkOutput("--html", f.html); err != nil {
		return result, err
	}
	defer func() {
		if err == nil && cmd.Context().Err() != nil {
			fmt.Fprintln(cmd.ErrOrStderr(), "Stopped early: the figures are for the fights played so far.")
		}
	}()
	s := f.settings
	if screen, ok := cmd.ErrOrStderr().(*os.File); ok && term.IsTerminal(int(screen.Fd())) {
		began := time.Now()
		bar := progressbar.NewOptions(1, progressbar.OptionSetWriter(screen), progressbar.OptionSetWidth(24),
			progressbar.OptionShowCount(), progressbar.OptionUseANSICodes(true), progressbar.OptionSetDescription("Simulating (Ctrl-C stops)"))
		defer func() { _ = bar.Clear() }()
		s.Progress = func(done, total int) {
			if time.Since(began) > quietFor {
				bar.ChangeMax(total)
				_ = bar.Set(min(done, total-1)) // a bar that has been full stays so
			}
		}
	}
	return run(s)
}

// publish prints a result or its summary, and writes the page that --html asks for.
func (f *labFlags) publish(cmd *cobra.Command, asJSON func(io.Writer) error, summary, page *report.Page) error {
	write := summary.WriteText
	if f.json {
		write = asJSON
	}
	return errors.Join(write(cmd.OutOrStdout()), writeOutput(cmd, f.html, page.WriteHTML))
}

// checkOutput refuses, before a long run, a path that can't be written or that would overwrite an encounter.
func checkOutput(flag, path string) error {
	if path == "" {
		return nil
	}
	if ext := strings.ToLower(filepath.Ext(path)); ext == ".yaml" || ext == ".yml" || ext == ".json" || strings.HasPrefix(path, "-") {
		return fmt.Errorf("%s takes the name of the file to write, such as report.%s, not %s", flag, flag[2:], path)
	}
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return fmt.Errorf("%s %s: there is no folder %s", flag, path, filepath.Dir(path))
	}
	if file, err := os.Stat(path); err == nil && file.IsDir() {
		return fmt.Errorf("%s %s: that is a folder; name a file in it", flag, path)
	}
	return nil
}

func writeOutput(cmd *cobra.Command, path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	var file bytes.Buffer
	if err := write(&file); err != nil {
		return err
	}
	if err := outfile.Write(path, file.Bytes()); err != nil {
		return err
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "Wrote", path)
	return nil
}
