package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fray/dice"
)

func init() { register(rollCommand) }

func rollCommand() *cobra.Command {
	var (
		seed   uint64
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "roll EXPR",
		Short: "Roll dice and show the arithmetic",
		Long: `Roll dice and show the arithmetic.

Write NdM, dM or d%, joined by + - * / and parentheses; / rounds down.

  4d6kh3, 4d6dl1   keep or drop the highest (h) or lowest (l) dice
  {d6,d8}kh        the same among totals
  d20adv, d20dis   roll one die twice
  d6!              explode: the highest face adds another roll
  2d6r1            reroll ones, once
  5d10cs>=8        count successes
  d8[fire]         a label

Put quotes around * ! < > and brackets of any kind, or the shell will take them.`,
		Example: `  fray roll 2d6+3
  fray roll d20+5 adv
  fray roll 4d6kh3 --seed 7   # the same dice every time
  fray roll "(d4+1)*10"`,
	}
	cmd.Flags().Uint64Var(&seed, "seed", 0, "fix the dice, to repeat a roll")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the roll as JSON")
	runWithDiceArgs(cmd, func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errors.New("say what to roll, as in: fray roll 2d6+3")
		}
		expr, err := dice.Parse(strings.Join(args, " "))
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("seed") {
			seed = rand.Uint64()
		}
		return printRoll(cmd, expr, dice.NewRand(seed, 0), asJSON)
	})
	return cmd
}

type diceRoll struct {
	Expression string   `json:"expression"`
	Faces      []int    `json:"faces"`
	Total      int      `json:"total"`
	Notes      []string `json:"notes,omitempty"`
}

func printRoll(cmd *cobra.Command, expr dice.Expr, r dice.Rand, asJSON bool) error {
	faces := expr.RollFaces(&r, []int{})
	total, err := expr.Total(faces)
	if err != nil {
		return err
	}
	if asJSON {
		return writeJSON(cmd, diceRoll{expr.String(), faces, total, expr.Notes()})
	}
	// A lone die has no arithmetic to show.
	steps := slices.Compact([]string{expr.Explain(faces), fmt.Sprint(total)})
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n%s", expr, strings.Join(steps, " = "), diceNotes(expr.Notes()))
	return err
}

func diceNotes(notes []string) (text string) {
	for _, note := range notes {
		text += note + "\n"
	}
	return text
}

// negativeDice matches an argument such as -d4 or -2, which is not a flag.
var negativeDice = regexp.MustCompile(`(?i)^-([0-9({\[ ]|d|adv)`)

// runWithDiceArgs sets what cmd runs, and lets its arguments begin with a minus.
// It reads the flags itself, so cmd must not have an Args check or a PreRun.
func runWithDiceArgs(cmd *cobra.Command, run func(cmd *cobra.Command, args []string) error) {
	const guard = "\x00" // no real argument can hold this
	cmd.DisableFlagParsing = true
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		args = slices.Clone(args)
		for i, arg := range args {
			if negativeDice.MatchString(arg) && (i == 0 || !takesValue(cmd, args[i-1])) {
				args[i] = guard + arg
			}
		}
		if err := cmd.Flags().Parse(args); err != nil {
			return err
		}
		if cmd.Flags().Changed("help") {
			return cmd.Help()
		}
		args = cmd.Flags().Args()
		for i, arg := range args {
			args[i] = strings.TrimPrefix(arg, guard)
		}
		return run(cmd, args)
	}
}

// takesValue reports whether arg is a long flag whose value is the next argument.
func takesValue(cmd *cobra.Command, arg string) bool {
	name, isFlag := strings.CutPrefix(arg, "--")
	flag := cmd.Flags().Lookup(name)
	return isFlag && flag != nil && flag.NoOptDefVal == ""
}
