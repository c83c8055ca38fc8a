package lab

import (
	"fmt"
	"math"

	"fray/internal/sim"
)

// A sweeper is the Counter of a sweep. Its trial n is fight n of every row.
type sweeper struct {
	bank
	dead    []sim.Sum
	changes []gapSums // by row
	turns   []*turnCounter
	axes    []axisSums
}

// A bank plays the same fight in each of several cells.
type bank struct {
	tallies []*sim.Tally
	endings []Ending
}

func newBank(cells []cell, seed uint64, stop *sim.Stop) bank {
	b := bank{endings: make([]Ending, len(cells))}
	for _, c := range cells {
		b.tallies = append(b.tallies, sim.NewTally(sim.ArenaFrom(c.fresh, seed, stop)))
	}
	return b
}

// play counts fight n in all the cells, or if it is stopped in none.
func (b *bank) play(n int) bool {
	for _, tally := range b.tallies {
		if !tally.Fight(n) {
			return false
		}
	}
	for i, tally := range b.tallies {
		tally.Count()
		b.endings[i] = endingOf(tally, n)
	}
	return true
}

func (b *bank) merge(o *bank) {
	for i, tally := range b.tallies {
		tally.Merge(o.tallies[i])
	}
}

func (b *bank) Margin() (widest float64) {
	for _, tally := range b.tallies {
		widest = max(widest, tally.Margin())
	}
	return widest
}

// axisSums compare the rows that have each value of an axis with those that have its first.
type axisSums struct {
	stride  int
	values  []gapSums
	fight   []gap // of the fight being counted
	matters bool  // some fight ended otherwise
}

type gap struct{ win, anyDead, rounds int }

func (g *gap) add(end, from *Ending) {
	g.win, g.anyDead, g.rounds = g.win+end.won()-from.won(), g.anyDead+min(end.Dead, 1)-min(from.Dead, 1), g.rounds+end.Rounds-from.Rounds
}

type gapSums struct{ win, anyDead, rounds sim.Sum }

func (s *gapSums) add(g gap) {
	s.win.Add(g.win)
	s.anyDead.Add(g.anyDead)
	s.rounds.Add(g.rounds)
}

func (s *gapSums) merge(o gapSums) {
	s.win.Merge(o.win)
	s.anyDead.Merge(o.anyDead)
	s.rounds.Merge(o.rounds)
}

// mean takes the number of pairs that each fight's gap was summed over.
func (s *gapSums) mean(fights, pairs int) Difference {
	of := func(sum sim.Sum) sim.Mean { return meanOver(sum, fights, pairs) }
	ofChances := func(sum sim.Sum) sim.Mean {
		m := of(sum)
		return sim.Mean{Mean: m.Mean, Low: max(m.Low, -1), High: min(m.High, 1)}
	}
	return Difference{ofChances(s.win), ofChances(s.anyDead), of(s.rounds)}
}

func meanOver(sum sim.Sum, fights, each int) sim.Mean {
	return sum.Mean(int64(fights)).Over(float64(each))
}

func newSweeper(r *SweepResult, cells []cell, s SweepSettings, stop *sim.Stop) *sweeper {
	w := &sweeper{bank: newBank(cells, s.Seed, stop), dead: make([]sim.Sum, len(cells)), changes: make([]gapSums, len(cells))}
	for i, axis := range r.Axes {
		w.axes = append(w.axes, axisSums{stride: r.Stride(i), values: make([]gapSums, len(axis.Values)), fight: make([]gap, len(axis.Values))})
	}
	for _, tally := range w.tallies {
		if s.Turns {
			w.turns = append(w.turns, newTurnCounter(tally))
		}
	}
	return w
}

func (w *sweeper) Play(n int) bool {
	for _, counter := range w.turns {
		counter.open()
	}
	if !w.play(n) {
		return false
	}
	for _, counter := range w.turns {
		counter.close()
	}
	group := len(w.axes[len(w.axes)-1].values)
	for i := range w.endings {
		var g gap
		g.add(&w.endings[i], &w.endings[i-i%group])
		w.changes[i].add(g)
		w.dead[i].Add(w.endings[i].Dead)
	}
	for a := range w.axes {
		axis := &w.axes[a]
		clear(axis.fight)
		for i := range w.endings {
			place := i / axis.stride % len(axis.values)
			end, from := &w.endings[i], &w.endings[i-place*axis.stride]
			axis.fight[place].add(end, from)
			axis.matters = axis.matters || *end != *from
		}
		for place, g := range axis.fight {
			axis.values[place].add(g)
		}
	}
	return true
}

func (w *sweeper) Merge(o *sweeper) {
	w.merge(&o.bank)
	for i := range w.changes {
		w.changes[i].merge(o.changes[i])
		w.dead[i].Merge(o.dead[i])
	}
	for i, counter := range w.turns {
		counter.merge(o.turns[i])
	}
	for a := range w.axes {
		w.axes[a].matters = w.axes[a].matters || o.axes[a].matters
		for place, sums := range o.axes[a].values {
			w.axes[a].values[place].merge(sums)
		}
	}
}

// fill gives a planned sweep its figures.
func (w *sweeper) fill(r *SweepResult) {
	last := r.Axes[len(r.Axes)-1]
	for i, tally := range w.tallies {
		row := &r.Rows[i]
		row.Figures, row.Dead = tally.Figures(), meanOver(w.dead[i], r.Fights, 1)
		if place := i % len(last.Values); place > 0 && last.Path != EncounterPath {
			row.Change = &Change{i - place, w.changes[i].mean(r.Fights, 1)}
		}
		if w.turns != nil {
			row.Turns = w.turns[i].findings(r.Fights)
		}
	}
	for a, axis := range r.Axes {
		if axis.Path == EncounterPath {
			continue
		}
		if len(axis.Values) > 1 && !w.axes[a].matters {
			r.Warnings = append(r.Warnings, fmt.Sprintf("`%s` changed none of these fights, so nothing here seems to depend on it.", axis.Path))
		}
		for place := range axis.Values {
			if len(r.Axes) > 1 {
				r.Overall = append(r.Overall, w.effect(r, a, place))
			}
		}
	}
}

func (w *sweeper) effect(r *SweepResult, a, place int) Effect {
	axis := r.Axes[a]
	e, rows := Effect{Path: axis.Path, Value: axis.Values[place], Least: math.Inf(1), Most: math.Inf(-1)}, len(r.Rows)/len(axis.Values)
	for i, row := range r.Rows {
		if r.Place(i, a) == place {
			e.Win, e.AnyDead, e.Rounds = e.Win+row.Outcomes.Party.P, e.AnyDead+row.AnyDead.P, e.Rounds+row.Rounds.Mean.Mean
			change := row.Outcomes.Party.P - r.Rows[i-place*r.Stride(a)].Outcomes.Party.P
			e.Least, e.Most = min(e.Least, change), max(e.Most, change)
		}
	}
	if e.Win, e.AnyDead, e.Rounds = e.Win/float64(rows), e.AnyDead/float64(rows), e.Rounds/float64(rows); place > 0 {
		e.Change = new(w.axes[a].values[place].mean(r.Fights, rows))
	}
	return e
}
