package report

import (
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/lab"
	"fray/internal/sim"
)

const (
	blamesShown = 12
	storyHead   = 1500 // lines kept from the start of a long fight
	storyTail   = 100  // and from its end
)

// Examination is the full report of a simulation. The encounter is what names it to `fray play`:
// its file and any flags, quoted for a shell.
func Examination(x *lab.Examination, encounter string) *Page {
	p := simPage(x.Result, x.Maimed)
	foes := p.Sections[len(p.Sections)-1]
	p.Sections = p.Sections[:len(p.Sections)-1]
	if slices.ContainsFunc(x.Causes, func(b lab.Blame) bool { return b.Wounds > 0 }) {
		p.Sections = append(p.Sections, Section{
			Heading: "Which wounds do it", Lead: "What the PCs suffer in 100 fights, by the wound or condition that did it: the worst first.",
			Table: blameTable("Wound", x.Causes, false),
		})
	}
	if len(x.Culprits) > 0 {
		p.Sections = append(p.Sections, Section{
			Heading: "Which foes do it", Lead: "What the PCs suffer in 100 fights, from all those of one name together.",
			Table: blameTable("By", x.Culprits, true),
		})
	}
	tell := func(heading string, s lab.Story) Story {
		story := Story{
			Heading: heading, Summary: summary(s.Ending), Lines: s.Lines,
			Command: fmt.Sprintf("fray play %s --auto --seed %d --fight %d", encounter, x.Seed, s.Fight),
		}
		if n := len(s.Lines); n > storyHead+2*storyTail {
			story.Lines, story.Cut, story.Last = s.Lines[:storyHead], n-storyHead-storyTail, s.Lines[n-storyTail:]
		}
		return story
	}
	p.Sections = append(p.Sections, foes, Section{
		Heading: "Three fights", Lead: "The best and the worst are the party's, out of all that were played. Each command replays its fight.",
		Stories: []Story{tell("A typical fight", x.Typical), tell("The best", x.Best), tell("The worst", x.Worst)},
	})
	return p
}

func blameTable(head string, blames []lab.Blame, damage bool) *Table {
	if len(blames) > blamesShown+1 {
		rest := lab.Blame{Name: count(len(blames)-blamesShown, "other")}
		for _, b := range blames[blamesShown:] {
			rest.Damage, rest.Wounds, rest.Maims = rest.Damage+b.Damage, rest.Wounds+b.Wounds, rest.Maims+b.Maims
			rest.Down, rest.Deaths = rest.Down+b.Down, rest.Deaths+b.Deaths
		}
		blames = append(blames[:blamesShown:blamesShown], rest)
	}
	t := &Table{Head: []string{head}, Labels: 1}
	for _, b := range blames {
		t.Rows = append(t.Rows, []Cell{{Text: b.Name, Aside: b.Kind}})
	}
	column := func(head string, places int, of func(lab.Blame) float64) {
		if !slices.ContainsFunc(blames, func(b lab.Blame) bool { return of(b) > 0 }) {
			return
		}
		t.Head = append(t.Head, head)
		for i, b := range blames {
			cell := numberCell(of(b)*100, places)
			if of(b) == 0 {
				cell = Cell{Aside: "–"}
			}
			t.Rows[i] = append(t.Rows[i], cell)
		}
	}
	if damage {
		column("HP lost", 0, func(b lab.Blame) float64 { return b.Damage })
	}
	column("Wounds", 1, func(b lab.Blame) float64 { return b.Wounds })
	column("Parts lost", 1, func(b lab.Blame) float64 { return b.Maims })
	if slices.ContainsFunc(blames, func(b lab.Blame) bool { return b.Down != b.Deaths }) {
		column("PCs down", 1, func(b lab.Blame) float64 { return b.Down })
	}
	column("PCs dead", 1, func(b lab.Blame) float64 { return b.Deaths })
	var down float64
	for _, b := range blames {
		down += b.Down
	}
	if down > 0 {
		t.Head = append(t.Head, "Share of PCs felled", "")
		for i, b := range blames {
			share := b.Down / down
			t.Rows[i] = append(t.Rows[i], Cell{Text: Roughly(share)}, Cell{Bar: &sim.Chance{P: share}})
		}
	}
	return t
}

func summary(e lab.Ending) string {
	outcome := [...]string{engine.PartyWins: "The party wins in", engine.FoesWin: "The foes win in", engine.Draw: "A draw after"}[e.Outcome]
	if e.Capped {
		outcome = "Capped after"
	}
	cost := "no PC down"
	switch {
	case e.Down > e.Dead && e.Dead > 0:
		cost = fmt.Sprintf("%s down, %d of them dead", count(e.Down, "PC"), e.Dead)
	case e.Dead > 0:
		cost = count(e.Dead, "PC") + " dead"
	case e.Down > 0:
		cost = count(e.Down, "PC") + " down"
	}
	return fmt.Sprintf("%s %s, with %s.", outcome, count(e.Rounds, "round"), cost)
}
