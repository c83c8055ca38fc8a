package odds

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fray/dice"
)

// Dice is the answer about an expression, or the left side of a comparison.
type Dice struct {
	Expression   string         `json:"expression"`
	Comparison   *Comparison    `json:"comparison,omitempty"`
	Mean         float64        `json:"mean"`
	StdDev       float64        `json:"stddev"`
	Min          int            `json:"min"`
	Max          int            `json:"max"`
	Distribution []dice.Outcome `json:"distribution"`
	Tail         float64        `json:"tail,omitempty"`
	Notes        []string       `json:"notes,omitempty"`

	expr dice.Expr
}

// Comparison is the chance that one total stands so to another.
type Comparison struct {
	Operator string  `json:"operator"`
	Against  string  `json:"against"`
	P        float64 `json:"p"`

	// P can round to 0 or 1 without being either.
	CanHold, CanFail bool `json:"-"`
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

// Span words the range of the totals. Exploding dice leave an end of it open.
func (o Dice) Span() string {
	switch below, above := o.expr.Min() < o.Min, o.expr.Max() > o.Max; {
	case below && above:
		return "open at both ends"
	case below:
		return fmt.Sprintf("from %d down", o.Max)
	case above:
		return fmt.Sprintf("from %d up", o.Min)
	}
	return fmt.Sprintf("from %d to %d", o.Min, o.Max)
}

// TailNote says how far exploding dice are followed.
var TailNote = fmt.Sprintf("Exploding dice are followed until a chance of under %g is left.", dice.MaxTail)

// signOfDice matches a label, or the sign after r or cs, neither of which compares totals.
var signOfDice = regexp.MustCompile(`(?i)\[\[|\[[^\[\]]*\]|(cs|ro?)\s*[<>=≤≥]+`)

// comparisonsIn returns the places of the first two signs that compare totals.
func comparisonsIn(text string) [][]int {
	masked := signOfDice.ReplaceAllStringFunc(text, func(part string) string { return strings.Repeat(" ", len(part)) })
	return relationSign.FindAllStringIndex(masked, 2)
}

// OfDice gives the exact odds of an expression, or of a comparison of two.
func OfDice(text string) (Dice, error) {
	signs := comparisonsIn(text)
	if len(signs) == 0 {
		return solveDice(text)
	}
	sign := text[signs[0][0]:signs[0][1]]
	rel, known := relations[relationAliases.Replace(sign)]
	leftText, rightText := strings.TrimSpace(text[:signs[0][0]]), strings.TrimSpace(text[signs[0][1]:])
	switch {
	case !known:
		return Dice{}, fmt.Errorf("%.10q is not a comparison; use >=, >, <=, <, = or !=", sign)
	case len(signs) > 1:
		return Dice{}, fmt.Errorf("%.60q has more than one comparison; ask for one at a time", text)
	case leftText == "" || rightText == "":
		return Dice{}, fmt.Errorf("%s needs dice or a number on each side, as in d20+5 %[1]s 15", rel.sign)
	}
	left, err := solveDice(leftText)
	if err != nil {
		return Dice{}, err
	}
	right, err := solveDice(rightText)
	if err != nil {
		return Dice{}, err
	}
	left.Comparison = rel.compare(left, right)
	if exploding, err := dice.Parse(leftText + "!"); err == nil && sign == "!=" && strings.HasPrefix(text, leftText+sign) {
		left.Notes = append(left.Notes, fmt.Sprintf("!= means is not. For dice that explode, write %s = %s.", exploding, right.Expression))
	}
	for _, note := range append(right.Notes, otherReading(left.expr, rel, right.expr)) {
		if note != "" && !slices.Contains(left.Notes, note) {
			left.Notes = append(left.Notes, note)
		}
	}
	return left, nil
}

// otherReading says so when a comparison of totals looks like a count of successes, or like dice that explode on more faces.
func otherReading(left dice.Expr, rel relation, right dice.Expr) string {
	face, fixed := right.Constant()
	sides := left.Dice()
	if !fixed || len(sides) == 0 || face > sides[0] {
		return ""
	}
	if counted, err := dice.Parse(fmt.Sprintf("%scs%s%d", left, rel.sign, face)); err == nil && len(sides) > 1 {
		return fmt.Sprintf("This compares the total. To count the dice that succeed, write %s.", counted)
	} else if left.Explodes() {
		return "This compares the total. A die explodes on its highest face only."
	}
	return ""
}

func solveDice(text string) (Dice, error) {
	expr, err := dice.Parse(text)
	if err != nil {
		return Dice{}, err
	}
	d, err := expr.Distribution()
	if err != nil {
		return Dice{}, err
	}
	outcomes := d.Outcomes()
	odds := Dice{
		Expression: expr.String(), Mean: expr.Mean(), StdDev: d.StdDev(), Min: outcomes[0].Value, Max: outcomes[len(outcomes)-1].Value,
		Distribution: outcomes, Tail: d.Tail(), Notes: expr.Notes(), expr: expr,
	}
	if expr.Explodes() {
		odds.Notes = append(odds.Notes, TailNote)
	}
	return odds, nil
}

// compare gives the chance that the relation holds between independent rolls.
func (r relation) compare(left, right Dice) *Comparison {
	c := &Comparison{Operator: r.sign, Against: right.Expression}
	count := func(possible, holds bool, p float64) {
		switch {
		case possible && holds:
			c.CanHold, c.P = true, min(c.P+p, 1)
		case possible:
			c.CanFail = true
		}
	}
	less, equal, tie := chanceOfLess(left.Distribution, right.Distribution)
	greater, _, _ := chanceOfLess(right.Distribution, left.Distribution)
	if n, fixed := right.expr.Constant(); fixed && !tie && left.expr.Explodes() {
		tie = left.expr.CanTotal(n) // it may lie in the tail
	}
	count(left.expr.Min() < right.expr.Max(), r.less, less)
	count(tie, r.equal, equal)
	count(left.expr.Max() > right.expr.Min(), r.greater, greater)
	if !c.CanFail {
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
