package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"fray/internal/engine"
	"fray/internal/odds"
	"fray/internal/rules"
)

const leastBudget, mostBudget = 0.001, 100.0

// fightQuestion is what fray odds is asked about an encounter.
type fightQuestion struct {
	encounterFlags
	exchange string
	budget   float64
	asJSON   bool
}

func (q *fightQuestion) answer(cmd *cobra.Command, file string) error {
	if !(q.budget >= leastBudget && q.budget <= mostBudget) {
		return fmt.Errorf("--budget must be from %g to %g, not %g", leastBudget, mostBudget, q.budget)
	}
	e, err := q.load(cmd, file)
	if err != nil {
		return err
	}
	setup := engine.NewSetup(e, false)
	if cmd.Flags().Changed("exchange") {
		return q.answerExchange(cmd, setup)
	}
	solution, err := odds.Solve(cmd.Context(), rules.New(setup), odds.DefaultBudget.Times(q.budget))
	if errors.Is(err, odds.ErrSmart) {
		return fmt.Errorf("%w; use fray sim, or --set party.tactics.bot=plain --set foes.tactics.bot=plain", err)
	}
	if err != nil {
		return err
	}
	if q.asJSON {
		if !solution.Exact {
			fmt.Fprintln(cmd.ErrOrStderr(), notExact(cmd, solution))
		}
		return writeJSON(cmd, solution)
	}
	_, err = io.WriteString(cmd.OutOrStdout(), solutionText(cmd, setup, solution))
	return err
}

func notExact(cmd *cobra.Command, s odds.Solution) string {
	why := "this fight has too many states to solve within the budget"
	switch {
	case cmd.Context().Err() != nil:
		why = "the work was interrupted"
	case s.WithinBudget:
		why = "some exchanges go on too long, or some dice are too large, to follow"
	}
	if s.Unresolved > odds.Hopeless {
		return fmt.Sprintf("No useful bounds: %s.\nUse fray sim for an estimate.", why)
	}
	return fmt.Sprintf("Not exact: %s.\nThe true odds are certain to lie within the bounds. For an estimate, use fray sim.", why)
}

func solutionText(cmd *cobra.Command, setup *engine.Setup, s odds.Solution) string {
	var b strings.Builder
	if mix := rules.InForce(setup); !mix.IsUsual() {
		fmt.Fprintf(&b, "%s · %s\n", cmp.Or(setup.Title, "An encounter"), mix.Label())
	} else if setup.Title != "" {
		fmt.Fprintf(&b, "%s (%s)\n", setup.Title, mix.Label())
	}
	if s.Exact {
		fmt.Fprintf(&b, "Exact odds under the plain bots. A fight lasts %.2f rounds on average.\n\n", s.Rounds.Mean)
	} else {
		fmt.Fprintf(&b, "%s\n\n", notExact(cmd, s))
	}
	if s.Exploding {
		fmt.Fprintf(&b, "%s\n\n", odds.TailNote)
	}
	// Bounds get as many decimals as tell them apart, and are rounded outward.
	decimals := 4
	if !s.Exact {
		decimals = min(max(int(math.Ceil(-math.Log10(s.Unresolved*100)))+1, 1), 10)
	}
	table := tabwriter.NewWriter(&b, 0, 0, 3, ' ', 0)
	row := func(name string, chances ...odds.Chance) {
		for _, c := range chances {
			name += "\t" + boundedPercent(c, decimals)
		}
		fmt.Fprintln(table, name)
	}
	row("Party wins", s.Outcomes.Party)
	row("Foes win", s.Outcomes.Foes)
	row("Draw", s.Outcomes.Draw)
	if s.Capped.Low > 0 {
		row("  at a cap", s.Capped)
	}
	if s.Unresolved < 0.5 {
		fmt.Fprintln(table, "\n\tOut\tDead\tFled")
		for _, fate := range s.Combatants {
			row(fate.Name, fate.Out, fate.Dead, fate.Fled)
		}
	}
	_ = table.Flush() // a Builder takes any write
	return b.String()
}

func boundedPercent(c odds.Chance, decimals int) string {
	unit := math.Pow10(-decimals)
	switch percent := c.P * 100; {
	case c.Low != c.High:
		return fmt.Sprintf("%.*f%% to %.*f%%", decimals, math.Floor(c.Low*100/unit)*unit, decimals, min(math.Ceil(c.High*100/unit)*unit, 100))
	case c.P == 0 || c.P == 1:
		return fmt.Sprintf("%g%%", percent)
	case percent < unit:
		return fmt.Sprintf("<%.*f%%", decimals, unit)
	case percent > 100-unit:
		return fmt.Sprintf(">%.*f%%", decimals, 100-unit)
	default:
		return fmt.Sprintf("%.*f%%", decimals, percent)
	}
}
