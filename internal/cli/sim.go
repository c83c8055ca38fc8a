package cli

import (
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"fray/internal/lab"
	"fray/internal/report"
	"fray/internal/sim"
)

func init() { register(simCommand) }

func simCommand() *cobra.Command {
	var flags labFlags
	cmd := &cobra.Command{
		Use:   "sim FILE",
		Short: "Simulate an encounter: who wins, how often, and at what cost",
		Long:  "Play an encounter many times under its bots. The same seed gives the same figures. Ctrl-C prints what has been gathered.",
		Example: `  fray sim toll-bridge
  fray sim tonight.yaml --set Goblin.count=8 --precision 0.2%
  fray sim tonight.yaml --html report.html   # with charts, wounds and three fights narrated`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := flags.load(cmd, args[0])
			if err != nil {
				return err
			}
			if flags.html == "" {
				r, err := measure(cmd, &flags, func(s sim.Settings) (*sim.Result, error) { return sim.Run(cmd.Context(), e, s) })
				if err != nil {
					return err
				}
				return publish(cmd, &flags, r, report.Sim(r), nil)
			}
			x, err := measure(cmd, &flags, func(s sim.Settings) (*lab.Examination, error) { return lab.Examine(cmd.Context(), e, s) })
			if err != nil {
				return err
			}
			return publish(cmd, &flags, x.Result, report.Sim(x.Result), report.Examination(x, flags.shellWords(args[0])))
		},
	}
	flags.add(cmd, "fights", "how many fights to play (default 100,000; fewer for a horde or the smart bot)")
	return cmd
}

var needsNoQuotes = regexp.MustCompile(`^[\w./=:,+@%-]+$`)

// shellWords is what gives another command the same encounter.
func (f *encounterFlags) shellWords(file string) string {
	words := []string{file}
	if f.rules != "" {
		words = append(words, "--rules", f.rules)
	}
	if f.house != "" {
		words = append(words, "--house", f.house)
	}
	for _, set := range f.sets {
		words = append(words, "--set", set)
	}
	for i, word := range words {
		if !needsNoQuotes.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
