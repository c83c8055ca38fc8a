package report

import (
	"cmp"
	"fmt"
	"slices"

	"fray/internal/lab"
	"fray/internal/sim"
)

// attemptsShown is how many of the settings that were tried a tuning's report lists.
const attemptsShown = 8

// Tune reports a search for settings.
func Tune(r *lab.TuneResult) *Page {
	p := newPage(r.Sample, count(r.Fights, "fight")+" a figure", r.Caveats)
	p.Verdict = TuneVerdict(r)
	several := slices.ContainsFunc(r.Aims, func(v lab.Verdict) bool { return v.Encounter != r.Aims[0].Encounter })
	answer := map[bool]string{true: "Tuned", false: "Nearest"}[r.Found]
	aims := &Table{Head: []string{"Aim", "As written", "", answer, ""}, Labels: 1}
	for i, v := range r.Aims {
		name := Cell{Text: aimName(r, v)}
		if several {
			name.Aside = cmp.Or(v.Encounter, "on average")
		}
		aims.Rows = append(aims.Rows, slices.Concat([]Cell{name}, verdictCells(r.AsWritten[i]), verdictCells(v)))
	}
	var facts []string
	for _, v := range r.Aims {
		if name := aimName(r, v); name != v.Aim {
			facts = sim.AppendNew(facts, fmt.Sprintf("%s is `%s`.", name, v.Aim))
		}
	}
	if !r.Interrupted {
		facts = append(facts, fmt.Sprintf("The last figures are from fresh dice (seed %d), which played no part in the search. A gap between two chances is in points.", r.FreshSeed))
	}
	p.Sections = []Section{{Heading: "The aims", Table: aims, Facts: facts}}
	if others := attemptsTable(r); len(others.Rows) > 0 {
		p.Sections = append(p.Sections, Section{Heading: "The nearest misses", Table: others, Facts: []string{
			fmt.Sprintf("%s of the %s were tried, the smallest change first. One that was clearly out was dropped after fewer fights, and has a wider margin.", whole(len(r.Tried)), count(r.Candidates, "setting")),
		}})
	}
	return p
}

// aimName is an aim as it was written or, if that is too long for a table, its number.
func aimName(r *lab.TuneResult, v lab.Verdict) string {
	const longest = 28
	if len(v.Aim) <= longest {
		return v.Aim
	}
	var aims []*lab.Claim
	for _, each := range r.Aims {
		aims = sim.AppendNew(aims, each.Claim)
	}
	return fmt.Sprint("Aim ", slices.Index(aims, v.Claim)+1)
}

func verdictCells(v lab.Verdict) []Cell {
	figure := Cell{Text: Amount(v.Claim.Term, v.Mean.Mean, true), Aside: margin(v.Margin(), 2)}
	if v.Claim.IsShare() {
		figure.Aside = margin(v.Margin()*100, 1)
	}
	standing := Cell{Text: map[bool]string{true: "met", false: "missed"}[v.Met], Marked: !v.Met}
	if !v.Sure {
		standing.Text = "just " + standing.Text
	}
	return []Cell{figure, standing}
}

// Amount writes the value of a term: a share as a percentage, the gap between two in points with its sign, and anything else as a number.
func Amount(t lab.Term, x float64, finely bool) string {
	places := 0
	if finely {
		places = 1
	}
	switch isGap := t.Other != nil && !t.IsRatio; {
	case isGap && t.IsShare():
		return Signed(x*100, places)
	case isGap:
		return Signed(x, places+1)
	case !t.IsShare():
		return decimal(x, places+1)
	case finely:
		return Percent(x)
	}
	return Roughly(x)
}

func attemptsTable(r *lab.TuneResult) *Table {
	t := &Table{Head: []string{"Setting", "Its worst miss", "Figure"}, Labels: 2}
	tried := slices.SortedStableFunc(slices.Values(r.Tried), func(a, b lab.Attempt) int { return cmp.Compare(a.Miss, b.Miss) })
	for _, a := range tried {
		worst := slices.MaxFunc(a.Verdicts, func(a, b lab.Verdict) int { return cmp.Compare(a.Miss, b.Miss) })
		if len(t.Rows) < attemptsShown && !worst.Met && len(a.Changes) > 0 && !slices.Equal(a.Changes, r.Changes) {
			t.Rows = append(t.Rows, []Cell{{Text: Settings(a.Changes)}, {Text: aimName(r, worst), Aside: cmp.Or(worst.Encounter, "on average")}, verdictCells(worst)[0]})
		}
	}
	return t
}

// Settings names some changes.
func Settings(changes []lab.Setting) string {
	var names []string
	for _, change := range changes {
		names = append(names, change.String())
	}
	return cmp.Or(series(names), "nothing changed")
}

// TuneVerdict gives the setting that was found, or says that none will do.
func TuneVerdict(r *lab.TuneResult) string {
	var missed []string
	near := ""
	for _, v := range r.Aims {
		if !v.Met {
			missed = sim.AppendNew(missed, "“"+v.Aim+"”")
		} else if !v.Sure {
			near = " Some figures are within their margin of an aim's edge; more fights would settle them."
		}
	}
	switch changes := Settings(r.Changes); {
	case r.Interrupted:
		return fmt.Sprintf("The search was stopped after %s of %s. The nearest so far, not confirmed, is with %s.", whole(len(r.Tried)), count(r.Candidates, "setting"), changes)
	case r.Found && len(r.Changes) == 0:
		return "Nothing needs changing: the rules as written meet every aim, and did so again on fresh dice." + near
	case r.Found:
		return fmt.Sprintf("The smallest change that meets every aim is %s. It met them again on fresh dice.%s", changes, near)
	case missed == nil:
		return fmt.Sprintf("No setting met every aim twice. With %s they were met on one set of dice and missed on another; more fights would settle it.", changes)
	default:
		return fmt.Sprintf("No setting will do: none of the %s meets every aim. The nearest, with %s, misses %s.", whole(r.Candidates), changes, series(missed))
	}
}
