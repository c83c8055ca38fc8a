package cli

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"fray/dice"
	"fray/internal/report"
)

const (
	diceChartRows = 40
	diceChartBar  = 36     // columns
	diceChartTail = 0.0005 // the most that is folded into each end row of a wide chart
)

// A diceChartRow is the chance of the totals from low to high.
type diceChartRow struct {
	low, high int
	p         float64
}

func (r diceChartRow) label() string {
	if r.low == r.high {
		return strconv.Itoa(r.low)
	}
	return fmt.Sprintf("%d to %d", r.low, r.high)
}

// diceChart draws a distribution as bars, with the chance of each row and of
// rolling at least its lowest total.
func diceChart(outcomes []dice.Outcome) string {
	rows := groupOutcomes(outcomes)
	width, tallest := len("Total"), 0.0
	for _, row := range rows {
		width, tallest = max(width, len(row.label())), max(tallest, row.p)
	}
	var b strings.Builder
	line := func(total, chance, atLeast, bar string) {
		fmt.Fprintln(&b, strings.TrimRight(fmt.Sprintf("%*s  %7s  %8s  %s", width, total, chance, atLeast, bar), " "))
	}
	line("Total", "Chance", "At least", "")
	remaining := 1.0
	for i, row := range rows {
		chance, atLeast := uncertainPercent(row.p), uncertainPercent(remaining)
		if i == 0 {
			atLeast = "100%"
		}
		if len(rows) == 1 {
			chance = "100%"
		}
		line(row.label(), chance, atLeast, report.BlockBar(row.p/tallest*diceChartBar))
		remaining -= row.p
	}
	return b.String()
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
