package cli

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"fray/dice"
)

// diceOdds is the answer about an expression, or the left side of a comparison.
type diceOdds struct {
	Expression   string          `json:"expression"`
	Comparison   *diceComparison `json:"comparison,omitempty"`
	Mean         float64         `json:"mean"`
	StdDev       float64         `json:"stddev"`
	Min          int             `json:"min"`
	Max          int             `json:"max"`
	Distribution []dice.Outcome  `json:"distribution"`
}

type diceComparison struct {
	Operator string  `json:"operator"`
	Against  string  `json:"against"`
	P        float64 `json:"p"`

	// P can round to 0 or 1 without being either.
	canHold, canFail bool
}

// A relation says which orderings of two totals satisfy a comparison.
type relation struct {
	sign                 string
	less, equal, greater bool
}

var (
	relationSign    = regexp.MustCompile(`[<>=≤≥≠]+|!=`)
	relationAliases = strings.NewReplacer("≥", ">=", "≤", "<=", "≠", "!=", "==", "=")
	relations       = map[string]relation{
		"<":  {sign: "<", less: true},
		"<=": {sign: "<=", less: true, equal: true},
		"=":  {sign: "=", equal: true},
		"!=": {sign: "!=", less: true, greater: true},
		">=": {sign: ">=", equal: true, greater: true},
		">":  {sign: ">", greater: true},
	}
)

// oddsOfDice prints the exact odds of an expression or of a comparison of two.
func oddsOfDice(cmd *cobra.Command, text string, asJSON bool) error {
	odds, err := solveDiceQuestion(text)
	if err != nil {
		return err
	}
	if asJSON {
		return writeJSON(cmd, odds)
	}
	var b strings.Builder
	if c := odds.Comparison; c != nil {
		fmt.Fprintf(&b, "%s %s %s: %s\n\n", odds.Expression, c.Operator, c.Against, c.percent())
	}
	fmt.Fprintf(&b, "%s: mean %.2f, standard deviation %.2f, from %d to %d\n\n",
		odds.Expression, odds.Mean, odds.StdDev, odds.Min, odds.Max)
	b.WriteString(diceChart(odds.Distribution))
	_, err = io.WriteString(cmd.OutOrStdout(), b.String())
	return err
}

func solveDiceQuestion(text string) (diceOdds, error) {
	sides := relationSign.Split(text, 3)
	if len(sides) == 1 {
		return solveDice(text)
	}
	sign := relationSign.FindString(text)
	rel, known := relations[relationAliases.Replace(sign)]
	leftText, rightText := strings.TrimSpace(sides[0]), strings.TrimSpace(sides[1])
	switch {
	case !known:
		return diceOdds{}, fmt.Errorf("%.10q is not a comparison; use >=, >, <=, <, = or !=", sign)
	case len(sides) > 2:
		return diceOdds{}, fmt.Errorf("%.60q has more than one comparison; ask for one at a time", text)
	case leftText == "" || rightText == "":
		return diceOdds{}, fmt.Errorf("%s needs dice or a number on each side, as in d20+5 %[1]s 15", rel.sign)
	}
	left, err := solveDice(leftText)
	if err != nil {
		return diceOdds{}, err
	}
	right, err := solveDice(rightText)
	if err != nil {
		return diceOdds{}, err
	}
	left.Comparison = rel.compare(left, right)
	return left, nil
}

func solveDice(text string) (diceOdds, error) {
	expr, err := dice.Parse(text)
	if err != nil {
		return diceOdds{}, err
	}
	d, err := expr.Distribution()
	if err != nil {
		return diceOdds{}, err
	}
	return diceOdds{
		Expression: expr.String(), Mean: expr.Mean(), StdDev: d.StdDev(),
		Min: expr.Min(), Max: expr.Max(), Distribution: d.Outcomes(),
	}, nil
}

// compare gives the chance that the relation holds between independent rolls.
func (r relation) compare(left, right diceOdds) *diceComparison {
	c := &diceComparison{Operator: r.sign, Against: right.Expression}
	count := func(possible, holds bool, p float64) {
		switch {
		case possible && holds:
			c.canHold, c.P = true, min(c.P+p, 1)
		case possible:
			c.canFail = true
		}
	}
	less, equal, tie := chanceOfLess(left.Distribution, right.Distribution)
	greater, _, _ := chanceOfLess(right.Distribution, left.Distribution)
	count(left.Min < right.Max, r.less, less)
	count(tie, r.equal, equal)
	count(left.Max > right.Min, r.greater, greater)
	if !c.canFail {
		c.P = 1
	}
	return c
}

// chanceOfLess returns the chances that a is less than b and equal to it, and
// whether they can tie at all.
func chanceOfLess(a, b []dice.Outcome) (less, equal float64, tie bool) {
	below := 0.0
	for _, o := range b {
		for ; len(a) > 0 && a[0].Value < o.Value; a = a[1:] {
			below += a[0].P
		}
		less += below * o.P
		if len(a) > 0 && a[0].Value == o.Value {
			equal, tie = equal+a[0].P*o.P, true
		}
	}
	return less, equal, tie
}

func (c diceComparison) percent() string {
	switch {
	case !c.canHold:
		return "0% (impossible)"
	case !c.canFail:
		return "100% (certain)"
	}
	return uncertainPercent(c.P)
}
