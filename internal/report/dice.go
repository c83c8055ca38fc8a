package report

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"fray/dice"
	"fray/internal/odds"
)

const (
	diceChartRows = 40
	diceChartBar  = 36     // columns
	diceChartTail = 0.0005 // the most that is folded into each end row of a wide chart
)

// A diceChartRow is the chance of the totals from low to high.
type diceChartRow struct {
	low, high       int
	p               float64
	chance, atLeast string
}

func (r diceChartRow) label() string {
	if r.low == r.high {
		return strconv.Itoa(r.low)
	}
	return fmt.Sprintf("%d to %d", r.low, r.high)
}

// Dice reports the odds of some dice.
func Dice(d odds.Dice) *Page {
	p := &Page{Title: d.Expression, Subtitle: "Exact odds", Verdict: diceSummary(d), Warnings: d.Notes}
	if d.Comparison != nil {
		p.Verdict = comparisonSummary(d) + ". " + p.Verdict
	}
	c := Chart{Title: "The chance of each total", X: d.Expression, Y: "Chance", Percent: true, Columns: true, Series: []Series{{}}}
	t := &Table{Head: []string{"Total", "Chance", "At least"}, Labels: 1}
	for _, row := range diceRows(d.Distribution) {
		c.Labels, c.Series[0].Points = append(c.Labels, row.label()), append(c.Series[0].Points, Exactly(row.p))
		t.Rows = append(t.Rows, []Cell{{Text: row.label()}, {Text: row.chance}, {Text: row.atLeast}})
	}
	p.Sections = []Section{{Charts: []Chart{c}}, {Table: t}}
	return p
}

// DiceText is the odds of some dice for a terminal, with the distribution drawn as bars.
func DiceText(d odds.Dice) string {
	var b strings.Builder
	if d.Comparison != nil {
		b.WriteString(comparisonSummary(d) + "\n\n")
	}
	b.WriteString(strings.Join(append([]string{diceSummary(d)}, d.Notes...), "\n") + "\n\n")
	rows := diceRows(d.Distribution)
	width, tallest := len("Total"), 0.0
	for _, row := range rows {
		width, tallest = max(width, len(row.label())), max(tallest, row.p)
	}
	line := func(total, chance, atLeast, bar string) {
		fmt.Fprintln(&b, strings.TrimRight(fmt.Sprintf("%*s  %7s  %8s  %s", width, total, chance, atLeast, bar), " "))
	}
	line("Total", "Chance", "At least", "")
	for _, row := range rows {
		line(row.label(), row.chance, row.atLeast, BlockBar(row.p/tallest*diceChartBar))
	}
	return b.String()
}

func diceSummary(d odds.Dice) string {
	return fmt.Sprintf("%s: mean %.2f, standard deviation %.2f, %s", d.Expression, d.Mean, d.StdDev, d.Span())
}

func comparisonSummary(d odds.Dice) string {
	c := d.Comparison
	chance := uncertainPercent(c.P)
	switch {
	case !c.CanHold:
		chance = "0% (impossible)"
	case !c.CanFail:
		chance = "100% (certain)"
	}
	return fmt.Sprintf("%s %s %s: %s", d.Expression, c.Operator, c.Against, chance)
}

// diceRows words the chance of each row, and of rolling at least its lowest total.
func diceRows(outcomes []dice.Outcome) []diceChartRow {
	rows, remaining := groupOutcomes(outcomes), 1.0
	for i := range rows {
		rows[i].chance, rows[i].atLeast = uncertainPercent(rows[i].p), uncertainPercent(remaining)
		remaining -= rows[i].p
	}
	if rows[0].atLeast = "100%"; len(rows) == 1 {
		rows[0].chance = "100%"
	}
	return rows
}

// groupOutcomes gives each total a row if they fit. Otherwise rows cover equal
// ranges, and each faint tail is folded into one.
func groupOutcomes(outcomes []dice.Outcome) []diceChartRow {
	rowOf := func(value int) int { return value }
	if len(outcomes) > diceChartRows {
		low, high := pastTail(slices.All(outcomes)), pastTail(slices.Backward(outcomes))
		width := rowWidth(high-low, commonStep(outcomes))
		band := func(value int) int { return int(math.Ceil(float64(value) / float64(width))) }
		rowOf = func(value int) int { return min(max(band(value), band(low)-1), band(high)+1) }
	}
	var rows []diceChartRow
	for _, o := range outcomes {
		if len(rows) == 0 || rowOf(o.Value) != rowOf(rows[len(rows)-1].low) {
			rows = append(rows, diceChartRow{low: o.Value})
		}
		row := &rows[len(rows)-1]
		row.high, row.p = o.Value, row.p+o.P
	}
	return rows
}

// pastTail returns the first total beyond the faint tail at one end.
func pastTail(outcomes iter.Seq2[int, dice.Outcome]) (value int) {
	tail := 0.0
	for _, o := range outcomes {
		if value, tail = o.Value, tail+o.P; tail > diceChartTail {
			break
		}
	}
	return value
}

// commonStep returns the largest number that divides every gap between totals.
// Rows must be a multiple of it wide, or some would hold more totals than others.
func commonStep(outcomes []dice.Outcome) (step int) {
	for _, o := range outcomes {
		for gap := o.Value - outcomes[0].Value; gap != 0; {
			step, gap = gap, step%gap
		}
	}
	return step
}

// rowWidth returns the least of 1, 2, 5, 10, 20… steps that fits a span in the
// chart, leaving room for the tails and for part-filled rows beside them.
func rowWidth(span, step int) int {
	for ; ; step *= 10 {
		for _, width := range []int{step, 2 * step, 5 * step} {
			if span/width <= diceChartRows-4 {
				return width
			}
		}
	}
}

// uncertainPercent writes the chance of something that may or may not happen,
// so it never rounds to 0% or 100%.
func uncertainPercent(p float64) string {
	switch {
	case p < 0.0001:
		return "<0.01%"
	case p > 0.9999:
		return ">99.99%"
	}
	// Shedding float noise first makes one chance read the same however it was summed.
	return fmt.Sprintf("%.2f%%", math.Round(p*10_000+1e-7)/100)
}
