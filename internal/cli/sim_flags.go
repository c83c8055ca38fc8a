package cli

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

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
	flags := cmd.Flags()
	flags.Var(&countFlag{&f.settings.Fights, sim.MaxFights}, unit, usage)
	flags.Var(&chanceFlag{&f.settings.Precision, false}, "precision", "play on until each outcome is known this closely, as in 0.2%")
	flags.Uint64Var(&f.settings.Seed, "seed", 1, "the same seed rolls the same dice")
	flags.Var(&countFlag{&f.settings.Workers, sim.MaxWorkers}, "workers", "how many cores to use (default all)")
	flags.BoolVar(&f.json, "json", false, "print JSON")
	flags.StringVar(&f.html, "html", "", "also write a report with charts to this file")
	_ = cmd.MarkFlagFilename("html", "html")
}

// countFlag is a whole number from 1 up, which may be written 100,000, 100_000 or 1e5.
type countFlag struct {
	n    *int
	most int
}

var thousands = regexp.MustCompile(`[,_](\d{3})`)

func (f *countFlag) Set(text string) error {
	n, err := strconv.ParseFloat(thousands.ReplaceAllString(text, "$1"), 64)
	if err != nil || n != math.Trunc(n) || n < 1 || n > float64(f.most) || strings.Contains(text, ".") && !strings.ContainsAny(text, "eE") {
		return fmt.Errorf("it must be a whole number from 1 to %d", f.most)
	}
	*f.n = int(n)
	return nil
}

func (f *countFlag) String() string { return strconv.Itoa(*f.n) }
func (*countFlag) Type() string     { return "number" }

// chanceFlag is written 70% or 0.7. A bare number above 1 can only be a percentage.
type chanceFlag struct {
	p         *float64
	mayBeZero bool
}

func (f *chanceFlag) Set(text string) error {
	number, percentage := strings.CutSuffix(strings.TrimSpace(text), "%")
	p, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if percentage || p > 1 {
		p /= 100
	}
	switch {
	case err != nil || !(p >= 0 && p <= 1):
		return errors.New("write a percentage up to 100%, such as 2.5%, or a fraction, such as 0.025")
	case p == 0 && !f.mayBeZero:
		return errors.New("it must be above 0")
	}
	*f.p = p
	return nil
}

func (f *chanceFlag) String() string { return fmt.Sprint(*f.p) }
func (*chanceFlag) Type() string     { return "chance" }
