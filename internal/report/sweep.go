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

// mostCharts is how many charts of one figure a sweep's report has, where more than two axes call for several.
const mostCharts = 12

// Sweep reports a sweep.
func Sweep(r *lab.SweepResult) *Page {
	p := newPage(r.Sample, count(r.Fights, "fight")+" a row", r.Caveats)
	p.Verdict = sweepVerdict(r)
	all, last := Whole(r), r.Axes[len(r.Axes)-1]
	if spansMany(r) {
		p.Sections = append(p.Sections, Section{Heading: "Overall", Table: overallTable(r), Facts: []string{
			"Each line is the mean of all the rows with that value, and each change is from the first value. The range is of the change in wins, row by row.",
		}})
	}
	wins := Section{Heading: "The party's chance to win", Charts: all.charts(lab.Wins)}
	if len(r.Axes) > 1 {
		wins.Table = all.Table(len(r.Axes)-1, func(row, _ *lab.Row) Cell {
			return Cell{Text: Roughly(row.Outcomes.Party.P), Heat: 1 + int(math.Round(row.Outcomes.Party.P*(heatSteps-1)))}
		})
		wins.Table.Head[wins.Table.Labels-1] += " ↓  " + last.Path + " →"
	}
	if wins.Table != nil || wins.Charts != nil {
		p.Sections = append(p.Sections, wins)
	}
	if wins.Charts != nil {
		p.Sections = append(p.Sections, Section{Heading: "The risk of a death", Charts: all.charts(lab.Deaths)})
	}
	p.Sections = append(p.Sections, Section{Heading: "Every row", Table: sweepTable(r)})
	if len(last.Values) > 1 && last.Path != lab.EncounterPath {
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

// spansMany reports whether a sweep is better summed up by its means than by its best and worst rows.
func spansMany(r *lab.SweepResult) bool {
	return len(r.Axes) > 2 || len(r.Axes) == 2 && r.Axes[0].Path == lab.EncounterPath
}

// columnsOf lists every path that a sweep's rows have a value for.
func columnsOf(r *lab.SweepResult) (columns []lab.Axis) {
	for _, axis := range r.Axes {
		columns = append(columns, axis.Paths()...)
	}
	return columns
}

func overallTable(r *lab.SweepResult) *Table {
	t := &Table{Head: []string{"On average, with", "Party wins", "Change", "Range", "A PC dies", "Change", "Rounds"}, Labels: 1}
	for _, e := range r.Overall {
		var win, span, dead Cell
		if e.Change != nil {
			win, span, dead = changeCell(e.Change.Win), Cell{Text: Signed(e.Least*100, 1) + " to " + Signed(e.Most*100, 1)}, changeCell(e.Change.AnyDead)
		}
		t.Rows = append(t.Rows, []Cell{{Text: e.Path + "=" + string(e.Value)}, {Text: Percent(e.Win)}, win, span, {Text: Percent(e.AnyDead)}, dead, numberCell(e.Rounds, 1)})
	}
	return t
}

// overallVerdict says of each axis which value does best on average, and which worst.
func overallVerdict(r *lab.SweepResult) string {
	var sentences []string
	for _, axis := range r.Axes {
		effects := slices.DeleteFunc(slices.Clone(r.Overall), func(e lab.Effect) bool { return e.Path != axis.Path })
		if len(effects) < 2 {
			continue
		}
		byWins, byDeaths := func(a, b lab.Effect) int { return cmp.Compare(a.Win, b.Win) }, func(a, b lab.Effect) int { return cmp.Compare(a.AnyDead, b.AnyDead) }
		differ := func(of func(*lab.Difference) sim.Mean) bool {
			return slices.ContainsFunc(effects[1:], func(e lab.Effect) bool { return isClear(of(e.Change)) })
		}
		worst, best := slices.MinFunc(effects, byWins), slices.MaxFunc(effects, byWins)
		if differ(func(d *lab.Difference) sim.Mean { return d.Win }) {
			sentences = append(sentences, fmt.Sprintf("the party does best with %s=%s, winning %s of fights, and worst with %s, winning %s.",
				axis.Path, best.Value, Percent(best.Win), worst.Value, Percent(worst.Win)))
		} else {
			sentences = append(sentences, axis.Path+" makes no clear difference to who wins.")
			best.Win = worst.Win
		}
		safest, deadliest := slices.MinFunc(effects, byDeaths), slices.MaxFunc(effects, byDeaths)
		if deadliest.AnyDead-safest.AnyDead > best.Win-worst.Win && differ(func(d *lab.Difference) sim.Mean { return d.AnyDead }) {
			sentences[len(sentences)-1] += fmt.Sprintf(" A PC dies in %s with %s, and in %s with %s.", Percent(safest.AnyDead), safest.Value, Percent(deadliest.AnyDead), deadliest.Value)
		}
	}
	if sentences == nil {
		return ""
	}
	return "On average, " + strings.Join(sentences, " On average, ")
}

func isClear(change sim.Mean) bool { return change.Low > 0 || change.High < 0 }

func rowName(r *lab.SweepResult, row lab.Row) string {
	var parts []string
	for _, axis := range r.Axes {
		parts = append(parts, axis.Path+"="+string(row.Values[axis.Path]))
	}
	return strings.Join(parts, " and ")
}

// sweepVerdict speaks of deaths too where they differ more than wins do, as in a fight that the party nearly always wins.
func sweepVerdict(r *lab.SweepResult) string {
	if overall := overallVerdict(r); spansMany(r) && overall != "" {
		return overall
	}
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
		return row.Change != nil && isClear(row.Change.Win)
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
	axes := columnsOf(r)
	t := &Table{Labels: len(axes)}
	for _, axis := range axes {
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
	var foes []string
	for _, row := range r.Rows {
		var cells []Cell
		for _, axis := range axes {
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
		t.Rows, foes = append(t.Rows, cells), append(foes, row.Foes)
	}
	if r.Axes[0].Path != lab.EncounterPath || len(sim.AppendNew(nil, foes...)) > len(r.Axes[0].Values) {
		t.addFoes(foes)
	}
	return t
}

// addFoes ends each row with its foes, where they are of several kinds and not the same in all.
func (t *Table) addFoes(foes []string) {
	if len(sim.AppendNew(nil, foes...)) > 1 && slices.ContainsFunc(foes, func(roster string) bool { return strings.Contains(roster, " and ") }) {
		t.Head = append(t.Head, "Foes")
		for i := range t.Rows {
			t.Rows[i] = append(t.Rows[i], Cell{Text: foes[i]})
		}
	}
}

func changeCell(m sim.Mean) Cell {
	return Cell{Text: Signed(m.Mean*100, 1), Aside: margin(m.Margin()*100, 1), Marked: isClear(m)}
}
