package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"fray/internal/lab"
	"fray/internal/sim"
)

// heatSteps is how many shades a heat map has.
const heatSteps = 11

// Sweep reports a sweep.
func Sweep(r *lab.SweepResult) *Page {
	p := newPage(r.Sample, count(r.Fights, "fight")+" a row", r.Caveats)
	p.Verdict = sweepVerdict(r)
	last := r.Axes[len(r.Axes)-1]
	wins := Section{Heading: "The party's chance to win", Charts: sweepCharts(r, "Party wins", winPoint)}
	if len(r.Axes) == 2 {
		wins.Table = heatMap(r)
	}
	p.Sections = []Section{
		wins,
		{Heading: "The risk of a death", Charts: sweepCharts(r, "A PC dies", func(f sim.Figures) Point { return ChancePoint(f.AnyDead) })},
		{Heading: "Every row", Table: sweepTable(r)},
	}
	if len(wins.Charts) == 0 {
		p.Sections = slices.Delete(p.Sections, 1, 2)
	}
	if len(last.Values) > 1 {
		p.Sections[len(p.Sections)-1].Facts = []string{
			fmt.Sprintf("Each change is from %s=%s on the same dice. One smaller than its ± may be chance.", last.Path, last.Values[0]),
		}
	}
	if len(r.Conversions) > 0 {
		p.Notes = append(p.Notes, "Converted for the rows under the other rule set, with HP and dice as they are:")
	}
	for _, note := range r.Conversions {
		p.Notes = append(p.Notes, "  "+note)
	}
	return p
}

func winPoint(f sim.Figures) Point { return ChancePoint(f.Outcomes.Party) }

func rowName(r *lab.SweepResult, row lab.Row) string {
	var parts []string
	for _, axis := range r.Axes {
		parts = append(parts, axis.Path+"="+string(row.Values[axis.Path]))
	}
	return strings.Join(parts, " and ")
}

// sweepVerdict speaks of deaths too where they differ more than wins do, as in a fight that the party nearly always wins.
func sweepVerdict(r *lab.SweepResult) string {
	wins, winGap := winsVerdict(r)
	byDeaths := func(a, b lab.Row) int { return cmp.Compare(a.AnyDead.P, b.AnyDead.P) }
	safest, deadliest := slices.MinFunc(r.Rows, byDeaths), slices.MaxFunc(r.Rows, byDeaths)
	if safest.AnyDead.High >= deadliest.AnyDead.Low || deadliest.AnyDead.P-safest.AnyDead.P <= winGap {
		return wins
	}
	return fmt.Sprintf("%s A PC dies least often with %s, in %s of fights, and most often with %s, in %s.",
		wins, rowName(r, safest), Percent(safest.AnyDead.P), rowName(r, deadliest), Percent(deadliest.AnyDead.P))
}

// winsVerdict also returns the gap between the party's best and worst chances to win.
func winsVerdict(r *lab.SweepResult) (words string, gap float64) {
	byWins := func(a, b lab.Row) int { return cmp.Compare(a.Outcomes.Party.P, b.Outcomes.Party.P) }
	least, most := slices.MinFunc(r.Rows, byWins), slices.MaxFunc(r.Rows, byWins)
	low, high := least.Outcomes.Party, most.Outcomes.Party
	changed := slices.ContainsFunc(r.Rows, func(row lab.Row) bool {
		return row.Change != nil && (row.Change.Win.Low > 0 || row.Change.Win.High < 0)
	})
	switch {
	case len(r.Rows) == 1:
		return verdict(most.Figures), 0
	case low.P == high.P:
		return fmt.Sprintf("It makes no difference to who wins: the party wins %s of fights in every row.", Roughly(low.P)), 0
	case !changed && low.High >= high.Low:
		return fmt.Sprintf("No clear difference in who wins: the party wins %s to %s of fights, a gap that chance could explain.", Percent(low.P), Percent(high.P)), 0
	}
	word := Roughly
	if high.P-low.P < 0.03 {
		word = Percent
	}
	return fmt.Sprintf("The party does best with %s, winning %s of fights, and worst with %s, winning %s.",
		rowName(r, most), word(high.P), rowName(r, least), word(low.P)), high.P - low.P
}

func sweepTable(r *lab.SweepResult) *Table {
	t := &Table{Labels: len(r.Axes)}
	for _, axis := range r.Axes {
		t.Head = append(t.Head, axis.Path)
	}
	t.Head = append(t.Head, "Party wins", "Change", "A PC dies", "Change", "Rounds")
	draws := slices.ContainsFunc(r.Rows, func(row lab.Row) bool { return row.Outcomes.Draw.P >= 0.01 })
	capped := slices.ContainsFunc(r.Rows, func(row lab.Row) bool { return row.Capped.P > 0 })
	if draws {
		t.Head = append(t.Head, "Draw")
	}
	if capped {
		t.Head = append(t.Head, "Capped")
	}
	for _, row := range r.Rows {
		var cells []Cell
		for _, axis := range r.Axes {
			cells = append(cells, Cell{Text: string(row.Values[axis.Path])})
		}
		var win, dead Cell
		if row.Change != nil {
			win, dead = changeCell(row.Change.Win), changeCell(row.Change.AnyDead)
		}
		cells = append(cells, chanceCell(row.Outcomes.Party), win, chanceCell(row.AnyDead), dead, numberCell(row.Rounds.Mean.Mean, 1))
		if draws {
			cells = append(cells, Cell{Text: Percent(row.Outcomes.Draw.P)})
		}
		if capped {
			cells = append(cells, Cell{Text: Percent(row.Capped.P)})
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}

func changeCell(m sim.Mean) Cell {
	return Cell{Text: Signed(m.Mean*100, 1), Aside: margin(m.Margin()*100, 1), Marked: m.Low > 0 || m.High < 0}
}

func heatMap(r *lab.SweepResult) *Table {
	down, across := r.Axes[0], r.Axes[1]
	t := &Table{Head: append([]string{down.Path + " ↓  " + across.Path + " →"}, labels(across)...), Labels: 1}
	for rows := range slices.Chunk(r.Rows, len(across.Values)) {
		cells := []Cell{{Text: string(rows[0].Values[down.Path])}}
		for _, row := range rows {
			p := row.Outcomes.Party.P
			cells = append(cells, Cell{Text: Roughly(p), Heat: 1 + int(math.Round(p*(heatSteps-1)))})
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}

func labels(axis lab.Axis) (labels []string) {
	for _, value := range axis.Values {
		labels = append(labels, string(value))
	}
	return labels
}

func sweepCharts(r *lab.SweepResult, measure string, point func(sim.Figures) Point) []Chart {
	if c := SweepChart(r, measure, point); len(c.Series) <= maxSeries {
		c.Percent = true
		return []Chart{c}
	}
	return nil
}

// SweepChart plots one figure of a sweep. Of two axes, the one of numbers runs along the bottom,
// or else the longer, and the other's values are the series.
func SweepChart(r *lab.SweepResult, measure string, point func(sim.Figures) Point) Chart {
	x, stride := r.Axes[0], 1
	c := Chart{Title: measure + ", by " + x.Path, Y: measure, Series: []Series{{}}}
	next := 0 // how many rows apart the series begin
	if len(r.Axes) == 2 {
		by := r.Axes[1]
		c.Title += " and " + by.Path
		stride, next = len(by.Values), 1
		xNumbers, byNumbers := numbersOf(labels(x)) != nil, numbersOf(labels(by)) != nil
		if len(x.Values) <= maxSeries && byNumbers && !xNumbers || (byNumbers == xNumbers || len(by.Values) > maxSeries) && len(by.Values) > len(x.Values) {
			x, by, stride, next = by, x, next, stride
		}
		c.Legend, c.Series = by.Path, nil
		for _, name := range labels(by) {
			c.Series = append(c.Series, Series{Name: name})
		}
	}
	c.X, c.Labels, c.Columns = x.Path, labels(x), numbersOf(labels(x)) == nil
	for i := range c.Series {
		for j := range x.Values {
			c.Series[i].Points = append(c.Series[i].Points, point(r.Rows[i*next+j*stride].Figures))
		}
	}
	return c
}
