// Package cli is the command line: one file for each command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
	"syscall"

	"fray/internal/ask"
	"fray/internal/rules"

	"charm.land/fang/v2"
	"github.com/spf13/cobra"
)

// Version is set when release archives are built.
var Version string

// version falls back on what Go stamps into a build from a clone: its tag, or its commit and date.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && Version == "" {
		return info.Main.Version
	}
	return Version
}

// errReported ends a command that has already said what is wrong.
var errReported = errors.New("already reported")

var commands []func() *cobra.Command

// register adds a command. Each command's file calls it from init.
func register(command func() *cobra.Command) { commands = append(commands, command) }

// Main runs the program and returns its exit status. Ctrl-C cancels the command's context.
func Main() int {
	var titles []string
	for _, g := range rules.Games() {
		titles = append(titles, g.Title)
	}
	root := &cobra.Command{
		Use:   "fray",
		Short: "Run, simulate and explain tabletop combat",
		Long:  "fray runs, simulates and explains combat under these rule sets, and mixes of their parts: " + strings.Join(titles, "; ") + ".",
		Example: `  fray serve                 # the web table, with players on their phones
  fray play                  # a fight in the terminal
  fray sim toll-bridge       # who wins, and how often
  fray study post.md         # your own experiments, as a page with charts
  fray odds "d20+13 >= 22"   # exact odds`,
	}
	for _, command := range commands {
		root.AddCommand(command())
	}
	err := fang.Execute(context.Background(), root,
		fang.WithVersion(version()), fang.WithoutManpage(), fang.WithErrorHandler(printError),
		fang.WithNotifySignal(os.Interrupt, syscall.SIGTERM))
	if err != nil {
		return 1
	}
	return 0
}

// printError keeps a message as it was worded, since file:line:column must not be rewrapped or capitalised.
func printError(w io.Writer, _ fang.Styles, err error) {
	if !errors.Is(err, errReported) {
		fmt.Fprintln(w, err)
	}
}

// writeJSON prints the one value that a --json command puts on standard output.
func writeJSON[T any](cmd *cobra.Command, value T) error {
	return ask.JSON(value)(cmd.OutOrStdout())
}
