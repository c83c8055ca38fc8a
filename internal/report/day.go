package report

import (
	"fmt"
	"slices"
	"strconv"

	"fray/internal/game"
	"fray/internal/lab"
)

// Day reports an adventuring day.
func Day(r *lab.DayResult) *Page {
	p := newPage(r.Sample, count(r.Fights, "day"), r.Caveats)
	p.Title = "A day of " + count(len(r.Stages), "fight")
	p.Verdict = fmt.Sprintf("The party wins every fight on %s of days, and at least one PC dies on %s.", Roughly(r.Won.P), Roughly(r.AnyDead.P))

	fights := &Table{Head: []string{"Fight", "Reached", "Wins as it arrives", "Wins if fresh", "A PC dead by then"}, Labels: 1}
	c := Chart{Title: "Attrition over the day", X: "After fight", Y: "Share of days", Percent: true, Series: []Series{{Name: "Unbeaten"}, {Name: "A PC has died"}}}
	facts := []string{"The party goes on for as long as it wins, and carries its wounds, its dead and what it has spent."}
	for i, stage := range r.Stages {
		if stage.Under != "" {
			facts = append(facts, fmt.Sprintf("Fight %d is under other rules: %s.", i+1, stage.Under))
		}
		worn := Cell{Text: "–"}
		if stage.Worn != nil {
			worn = chanceCell(*stage.Worn)
		}
		fights.Rows = append(fights.Rows, []Cell{stageCell(i, stage), {Text: Percent(stage.Reached.P)}, worn, chanceCell(stage.Fresh), chanceCell(stage.AnyDead)})
		c.Labels = append(c.Labels, strconv.Itoa(i+1))
		c.Series[0].Points = append(c.Series[0].Points, ChancePoint(stage.Won))
		c.Series[1].Points = append(c.Series[1].Points, ChancePoint(stage.AnyDead))
	}
	fates := &Table{Head: []string{"Party", "Dies during the day", ""}, Labels: 1}
	for _, pc := range r.Party {
		fates.Rows = append(fates.Rows, []Cell{{Text: pc.Name}, chanceCell(pc.Dead), {Bar: &pc.Dead}})
	}
	p.Sections = []Section{{Heading: "Fight by fight", Charts: []Chart{c}, Table: fights, Facts: facts}}
	if r.Stages[0].After != nil {
		p.Sections = append(p.Sections, Section{
			Heading: "The state of the party", Table: shapeTable(r.Stages),
			Facts: []string{"These are totals for the living PCs, averaged over the days on which that fight was won."},
		})
	}
	if idleRests(r.Stages) {
		why := "This game has no rule for healing."
		if slices.ContainsFunc(r.Mixes, func(mix game.Mix) bool { return mix.Has(game.Rations) }) {
			why = "A short or daily rest needs `rations` on the sheet."
		}
		p.Notes = slices.Insert(p.Notes, 0, "The rests healed nothing. "+why)
	}
	p.Sections = append(p.Sections, Section{Heading: "Who comes home", Table: fates})
	return p
}

// idleRests reports whether the party rested, and was never the better for it.
func idleRests(stages []lab.Stage) bool {
	rested := func(s lab.Stage) bool { return s.Rested != nil && s.Pause != lab.NoRest }
	return slices.ContainsFunc(stages, rested) && !slices.ContainsFunc(stages, func(s lab.Stage) bool { return rested(s) && *s.Rested != *s.After })
}

func stageCell(i int, stage lab.Stage) Cell {
	return Cell{Text: fmt.Sprintf("%d. %s", i+1, stage.Title)}
}

func shapeTable(stages []lab.Stage) *Table {
	t := &Table{Head: []string{"After", "PCs alive", "HP"}, Labels: 1}
	wounds := slices.ContainsFunc(stages, func(s lab.Stage) bool { return s.After != nil && s.After.AbilityLost != 0 })
	if wounds {
		t.Head = append(t.Head, "Ability points lost")
	}
	add := func(name Cell, s *lab.Shape) {
		if s != nil {
			t.Rows = append(t.Rows, []Cell{name, numberCell(s.Alive, 2), numberCell(s.HP, 1), numberCell(s.AbilityLost, 1)}[:len(t.Head)])
		}
	}
	for i, stage := range stages {
		if add(stageCell(i, stage), stage.After); stage.Pause != lab.NoRest {
			add(Cell{Text: "   " + string(stage.Pause) + " rest"}, stage.Rested)
		}
	}
	return t
}
