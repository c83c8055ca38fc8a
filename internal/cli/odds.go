package cli

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"fray/dice"
	"fray/examples"
	"fray/internal/odds"
	"fray/internal/report"
)

func init() { register(oddsCommand) }

func oddsCommand() *cobra.Command {
	var question fightQuestion
	cmd := &cobra.Command{
		Use:   "odds EXPR|FILE",
		Short: "Work out the exact odds of dice, an exchange or a fight",
		Long: `Work out the exact odds of a dice expression, or of a comparison with
>=, >, <=, <, = or !=. Either side may have dice.
Put quotes around < > * and parentheses, or the shell will take them.

Given an encounter, follow every result of every roll to solve the fight under
its bots. Where there are too many, give bounds that are certain to hold.
With --exchange, give the odds of each way that one combatant can attack another.`,
		Example: `  fray odds 4d6kh3
  fray odds "d20+13 >= 22"
  fray odds "d20adv+3 > d20+5"
  fray odds duel.yaml --json
  fray odds toll-bridge --exchange Brin,Goblin`,
	}
	question.add(cmd)
	cmd.Flags().StringVar(&question.exchange, "exchange", "", "give the odds of one exchange: ATTACKER,TARGET")
	cmd.Flags().Float64Var(&question.budget, "budget", 1, "multiply the time and memory that an encounter may take")
	cmd.Flags().BoolVar(&question.asJSON, "json", false, "print the odds as JSON")
	runWithDiceArgs(cmd, func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errors.New("say what to work out, as in: fray odds 2d6+3, or fray odds FILE")
		}
		if namesEncounter(args[0]) {
			if len(args) > 1 {
				return fmt.Errorf("%s is an encounter, so %.40q is one argument too many; give one file at a time", args[0], args[1])
			}
			return question.answer(cmd, args[0])
		}
		var err error
		cmd.Flags().Visit(func(f *pflag.Flag) {
			if f.Name != "json" {
				err = fmt.Errorf("--%s is for an encounter, and %.40q is not the name of one", f.Name, args[0])
			}
		})
		if err != nil {
			return err
		}
		return oddsOfDice(cmd, strings.Join(args, " "), question.asJSON)
	})
	return cmd
}

// fileLike matches what is more likely a mistyped file or example than mistyped dice.
var fileLike = regexp.MustCompile(`(?i)\.(ya?ml|json)$|^[./~]|^\pL{3}[\pL\d_/\\-]*$`)

// namesEncounter tells an encounter from dice. What reads as dice is dice, even if a file has that name.
func namesEncounter(arg string) bool {
	if _, err := dice.Parse(arg); err == nil {
		return false
	}
	_, isExample := examples.Find(arg)
	_, err := os.Stat(arg)
	return isExample || err == nil || fileLike.MatchString(arg)
}

// oddsOfDice prints the exact odds of an expression or of a comparison of two.
func oddsOfDice(cmd *cobra.Command, text string, asJSON bool) error {
	found, err := odds.OfDice(text)
	if err != nil {
		return err
	}
	if asJSON {
		return writeJSON(cmd, found)
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), report.DiceText(found))
	return err
}
