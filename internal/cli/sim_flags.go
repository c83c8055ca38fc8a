package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"fray/internal/ask"
	"fray/internal/sim"
)

// labFlags are the flags of every command that simulates.
type labFlags struct {
	encounterFlags
	settings sim.Settings
	json     bool
	html     string
}

// add gives a command the flags. Its unit names the one that says how many trials to play.
func (f *labFlags) add(cmd *cobra.Command, unit, usage string) {
	f.encounterFlags.add(cmd)
	f.addRun(cmd, unit, usage)
	cmd.Flags().Var(&chanceFlag{&f.settings.Precision, false}, "precision", "play on until each outcome, and the risk of a death, is known this closely, as in 0.2%")
}

// addRun gives it only those that say how much to play, and what to write.
func (f *labFlags) addRun(cmd *cobra.Command, unit, usage string) {
	flags := cmd.Flags()
	flags.Var(&countFlag{&f.settings.Fights, sim.MaxFights}, unit, usage)
	flags.Uint64Var(&f.settings.Seed, "seed", 1, "the same seed rolls the same dice")
	flags.Var(&countFlag{&f.settings.Workers, sim.MaxWorkers}, "workers", "how many cores to use (default all)")
	flags.BoolVar(&f.json, "json", false, "print JSON")
	flags.StringVar(&f.html, "html", "", "also write a report with charts to this file")
	_ = cmd.MarkFlagFilename("html", "html")
}

// countFlag is a whole number from 1 up.
type countFlag struct {
	n    *int
	most int
}

func (f *countFlag) Set(text string) (err error) {
	*f.n, err = ask.ParseCount(text, f.most)
	return err
}

func (f *countFlag) String() string { return strconv.Itoa(*f.n) }
func (*countFlag) Type() string     { return "number" }

// chanceFlag is written 70% or 0.7.
type chanceFlag struct {
	p         *float64
	mayBeZero bool
}

func (f *chanceFlag) Set(text string) (err error) {
	if *f.p, err = ask.ParseChance(text); err == nil && *f.p == 0 && !f.mayBeZero {
		return errors.New("it must be above 0")
	}
	return err
}

func (f *chanceFlag) String() string { return fmt.Sprint(*f.p) }
func (*chanceFlag) Type() string     { return "chance" }
