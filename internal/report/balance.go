package report

import (
	"fmt"
	"slices"

	"fray/internal/lab"
)

// trialsCharted is how many values each side of the answer the chart shows, so that far-off probes don't squash it.
const trialsCharted = 4

// Balance reports the search for a value.
func Balance(r *lab.BalanceResult) *Page {
	p := newPage(r.Sample, count(r.Fights, "fight"), r.Caveats)
	p.Verdict = BalanceVerdict(r)
	t := &Table{Head: []string{r.Path, "Party wins", "A PC dies", "Fights", ""}, Labels: 1}
	var foes []string
	measure := map[lab.Goal]string{lab.Win: "Party wins", lab.Death: "A PC dies"}[r.Goal]
	c := Chart{Title: measure + ", by " + r.Path, X: r.Path, Y: measure, Percent: true, Goal: &r.Want, Series: []Series{{}}}
	answer := slices.IndexFunc(r.Tried, func(t lab.Trial) bool { return t.Value == r.Value })
	for i, trial := range r.Tried {
		row := []Cell{{Text: string(trial.Value)}, chanceCell(trial.Outcomes.Party), chanceCell(trial.AnyDead), {Text: whole(trial.Fights)}, {}}
		if i == answer {
			row[0].Marked, row[4] = true, Cell{Text: "← nearest", Marked: true}
		}
		t.Rows, foes = append(t.Rows, row), append(foes, trial.Foes)
		if max(i-answer, answer-i) <= trialsCharted {
			c.Labels, c.Series[0].Points = append(c.Labels, string(trial.Value)), append(c.Series[0].Points, ChancePoint(r.Goal.Of(trial.Figures)))
		}
	}
	t.addFoes(foes)
	c.Columns = numbersOf(c.Labels) == nil
	p.Sections = []Section{{Heading: "The values tried", Charts: []Chart{c}, Table: t}}
	return p
}

// BalanceVerdict gives the value that was found, or says that none will do.
func BalanceVerdict(r *lab.BalanceResult) string {
	found := fmt.Sprintf("%s=%s, the party wins %s of fights and a PC dies in %s.", r.Path, r.Value, Percent(r.Outcomes.Party.P), Percent(r.AnyDead.P))
	want := fmt.Sprintf("%.4g%% %s", r.Want*100, map[lab.Goal]string{lab.Win: "chance to win", lab.Death: "risk of a death"}[r.Goal])
	above := slices.ContainsFunc(r.Tried, func(t lab.Trial) bool { return r.Goal.Of(t.Figures).P > r.Want })
	below := slices.ContainsFunc(r.Tried, func(t lab.Trial) bool { return r.Goal.Of(t.Figures).P < r.Want })
	switch {
	case r.Reached:
		return fmt.Sprintf("With %s That is the nearest to the wanted %s.", found, want)
	case r.Interrupted:
		return fmt.Sprintf("The search was stopped before it found the wanted %s. At the nearest so far, %s", want, found)
	case above && below:
		return fmt.Sprintf("No value of %s gives the wanted %s: its steps are too coarse. At the nearest, %s", r.Path, want, found)
	case above:
		return fmt.Sprintf("No value of %s gives the wanted %s: every one tried gives more. At the nearest, %s", r.Path, want, found)
	}
	return fmt.Sprintf("No value of %s gives the wanted %s: every one tried gives less. At the nearest, %s", r.Path, want, found)
}
