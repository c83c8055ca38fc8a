package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"fray/internal/sheet"
	"fray/internal/sim"
)

// lengthColumns is the most columns in the chart of a fight's length.
const lengthColumns = 30

// Sim reports a simulation.
func Sim(r *sim.Result) *Page { return simPage(r, nil) }

func simPage(r *sim.Result, maimed []sim.Chance) *Page {
	p := newPage(r.Sample, count(r.Fights, "fight"), r.Caveats)
	p.Verdict = verdict(r.Figures)
	cost := Section{Heading: "What it costs the party", Table: fateTable(r, sheet.Party, maimed), Charts: lossCharts(r)}
	if slices.Contains(cost.Table.Head, "Down") {
		cost.Lead = "Down is dead, unconscious or collapsed when the fight ends. "
	}
	if slices.Contains(cost.Table.Head, "Maimed") {
		cost.Lead += "Maimed is a part of the body gone for good."
	}
	p.Sections = []Section{
		{Heading: "Who wins", Table: outcomeTable(r.Figures)},
		{Heading: "How long it lasts", Facts: []string{length(r.Figures)}, Charts: []Chart{lengthChart(r.ByRounds)}},
		cost,
		{Heading: "What becomes of the foes", Table: fateTable(r, sheet.Foes, nil)},
	}
	return p
}

func verdict(f sim.Figures) string {
	opening := "It could go either way: the party"
	switch o := f.Outcomes; {
	case o.Draw.P > 0.5:
		opening = "Most often nobody wins: the party"
	case o.Party.Low > 0.9:
		opening = "The party is a strong favourite: it"
	case o.Party.Low > 0.6:
		opening = "The party is favoured: it"
	case o.Foes.Low > 0.9:
		opening = "The party is outmatched: it"
	case o.Foes.Low > 0.6:
		opening = "The foes are favoured: the party"
	case o.Party.High-o.Party.Low > 0.3:
		opening = "These are too few fights to tell: the party"
	}
	deaths := "at least one PC dies in " + Roughly(f.AnyDead.P)
	if f.AnyDead.P == 0 {
		deaths = "no PC died in any"
	}
	return fmt.Sprintf("%s wins %s of fights, and %s.", opening, Roughly(f.Outcomes.Party.P), deaths)
}

func outcomeTable(f sim.Figures) *Table {
	t := &Table{Head: []string{"Outcome", "Chance", "Interval", ""}, Labels: 1}
	add := func(name string, c sim.Chance) {
		interval := fmt.Sprintf("%s to %s%%", decimal(math.Floor(c.Low*10_000)/100, 2), decimal(math.Ceil(c.High*10_000)/100, 2))
		t.Rows = append(t.Rows, []Cell{{Text: name}, {Text: Percent(c.P)}, {Text: interval}, {Bar: &c}})
	}
	add("Party wins", f.Outcomes.Party)
	add("Foes win", f.Outcomes.Foes)
	add("Draw", f.Outcomes.Draw)
	if f.Capped.P > 0 {
		add("  by the cap", f.Capped)
	}
	return t
}

func length(f sim.Figures) string {
	text := fmt.Sprintf("A fight takes %s rounds (%s) and %s attacks (%s) on average. Half are over within %s, and nine in ten within %d.",
		decimal(f.Rounds.Mean.Mean, 2), margin(f.Rounds.Margin(), 2), decimal(f.Attacks.Mean, 1), margin(f.Attacks.Margin(), 1),
		count(f.Rounds.Median, "round"), f.Rounds.P90)
	if f.Capped.P > 0 {
		text += " A capped fight was stopped unfinished, at max_rounds or in an endless exchange, and counts as a draw."
	}
	return text
}

// lengthChart folds the longest fights, up to one in 200, into its last column.
func lengthChart(byRounds []float64) Chart {
	first, last := min(slices.IndexFunc(byRounds, func(p float64) bool { return p > 0 }), 1), len(byRounds)-1
	for tail := byRounds[last]; last > first && tail+byRounds[last-1] < 0.005; tail += byRounds[last] {
		last--
	}
	width := (last-first)/lengthColumns + 1
	c := Chart{Title: "Length of the fight", X: "Rounds", Y: "Share of fights", Percent: true, Columns: true, Series: []Series{{}}}
	for from := first; from <= last; from += width {
		label, to := strconv.Itoa(from), from+width
		switch {
		case to > last && len(byRounds)-1 > from:
			label, to = label+"+", len(byRounds)
		case to > last:
			to = len(byRounds)
		case width > 1:
			label += "–" + strconv.Itoa(to-1)
		}
		var share float64
		for _, p := range byRounds[from:to] {
			share += p
		}
		c.Labels, c.Series[0].Points = append(c.Labels, label), append(c.Series[0].Points, Exactly(share))
	}
	return c
}

func lossCharts(r *sim.Result) []Chart {
	if pcs := len(r.ByDown) - 1; pcs < 2 || pcs > lengthColumns {
		return nil
	}
	c := Chart{Title: "PCs lost in one fight", X: "Number of PCs", Y: "Share of fights", Percent: true, Columns: true, Series: []Series{{Name: "Dead"}, {Name: "Down"}}}
	for n := range r.ByDown {
		c.Labels = append(c.Labels, strconv.Itoa(n))
		c.Series[0].Points = append(c.Series[0].Points, Exactly(r.ByDead[n]))
		c.Series[1].Points = append(c.Series[1].Points, Exactly(r.ByDown[n]))
	}
	if slices.Equal(r.ByDead, r.ByDown) {
		c.X, c.Series = "PCs dead", []Series{{Points: c.Series[0].Points}}
	}
	return []Chart{c}
}

// fateTable has a row for each listed name on a side, and leaves out the fates that nobody there met.
func fateTable(r *sim.Result, side sheet.Side, maimed []sim.Chance) *Table {
	var groups [][]int
	for id, c := range r.Combatants {
		switch last := len(groups) - 1; {
		case c.Side != side:
		case last >= 0 && r.Combatants[id-1].Listed == c.Listed:
			groups[last] = append(groups[last], id)
		default:
			groups = append(groups, []int{id})
		}
	}
	t := &Table{Head: []string{[]string{sheet.Party: "Party", sheet.Foes: "Foes"}[side]}, Labels: 1}
	for _, ids := range groups {
		name := Cell{Text: r.Combatants[ids[0]].Name}
		if len(ids) > 1 {
			name.Text = fmt.Sprintf("%s (each of %d)", r.Combatants[ids[0]].Listed, len(ids))
		}
		t.Rows = append(t.Rows, []Cell{name})
	}
	means := func(of func(id int) float64) (means []float64) {
		for _, ids := range groups {
			var sum float64
			for _, id := range ids {
				sum += of(id)
			}
			means = append(means, sum/float64(len(ids)))
		}
		return means
	}
	column := func(head string, values []float64, cell func(float64) Cell) {
		t.Head = append(t.Head, head)
		for i, value := range values {
			t.Rows[i] = append(t.Rows[i], cell(value))
		}
	}
	// One creature's interval is at least as wide as that of a mean over several.
	chance := func(p float64) Cell {
		return chanceCell(sim.ChanceOf(int64(math.Round(p*float64(r.Fights))), int64(r.Fights)))
	}
	ifAny := func(head string, of func(id int) float64) {
		if values := means(of); slices.ContainsFunc(values, func(p float64) bool { return p > 0 }) {
			column(head, values, chance)
		}
	}
	down, dead := means(func(id int) float64 { return r.Combatants[id].Down.P }), means(func(id int) float64 { return r.Combatants[id].Dead.P })
	if !slices.Equal(down, dead) {
		column("Down", down, chance)
	}
	column("Dead", dead, chance)
	if maimed != nil {
		ifAny("Maimed", func(id int) float64 { return maimed[id].P })
	}
	ifAny("Fled", func(id int) float64 { return r.Combatants[id].Fled.P })
	ifAny("Surrendered", func(id int) float64 { return r.Combatants[id].Surrendered.P })
	column("Final HP", means(func(id int) float64 { return r.Combatants[id].Final.HP }), func(hp float64) Cell { return numberCell(hp, 1) })
	return t
}
