package lab

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"fray/internal/sim"
)

// A tuner plays candidates, and measures the aims in them.
type tuner struct {
	TuneSettings
	ctx      context.Context
	subjects []Subject

	// variants are the different settings that the aims' figures ask for. Cell i×len(variants)+j is variant j of subject i.
	variants [][]Setting
	gauges   []gauge

	done, total, unfit int // candidates
	warnings           []string
}

// A gauge is one aim in one encounter, or in all of them.
type gauge struct {
	aim       *Claim
	encounter string
	// cells and others are those of the aim's first figure, and of its second if it has one.
	cells, others []int
}

// prepare checks the question, and returns its candidates.
func (t *tuner) prepare() ([][]Setting, error) {
	if err := checkSubjects(t.subjects); err != nil {
		return nil, err
	}
	switch {
	case len(t.Aims) == 0 || len(t.Aims) > maxAims:
		return nil, fmt.Errorf("give from 1 to %d aims, %s", maxAims, claimSample)
	case t.Precision != 0:
		return nil, errors.New("a tuning takes a number of fights, not a precision")
	}
	places := make([][]int, len(t.Aims))
	for i := range t.Aims {
		var err error
		if places[i], err = t.variantsOf(&t.Aims[i]); err != nil {
			return nil, fmt.Errorf("%s: %w", t.Aims[i].Text, err)
		}
	}
	for i := range t.Aims {
		t.addGauges(&t.Aims[i], places[i])
	}
	cells, err := t.cells(nil)
	if err != nil {
		return nil, err
	}
	axes, err := completed(t.Axes, t.subjects[0].Encounter)
	if err != nil {
		return nil, err
	}
	candidates, err := candidatesOf(axes, t.subjects)
	for _, axis := range axes { // a slip in a value is refused now, and not found after a long search
		for i := 0; i < len(axis.Values) && err == nil; i++ {
			var alone []cell
			if alone, err = t.cells(axis.named(i)); err == nil {
				cells, t.warnings = append(cells, alone[0]), sim.AppendNew(t.warnings, caveatsOf(t.Files, alone).Warnings...)
				err = t.ctx.Err()
			}
		}
	}
	if t.Fights == 0 {
		t.Fights = min(t.For(setupsOf(cells)...).Fights, tuneFights)
	}
	return candidates, err
}

func (t *tuner) variantsOf(aim *Claim) (places []int, err error) {
	for _, figure := range aim.Figures() {
		if aim.IsRatio || figure.Measure.NeedsTurns() {
			return nil, errors.New("only a study can use a ratio, or a measure of who takes turns")
		}
		settings, err := ParseSettings(figure.Of...)
		if err != nil {
			return nil, err
		}
		place := slices.IndexFunc(t.variants, func(other []Setting) bool { return slices.Equal(other, settings) })
		if place < 0 {
			place, t.variants = len(t.variants), append(t.variants, settings)
		}
		places = append(places, place)
	}
	return places, nil
}

func (t *tuner) addGauges(aim *Claim, places []int) {
	for i, subject := range t.subjects {
		if !aim.OnAverage {
			t.gauges = append(t.gauges, gauge{aim: aim, encounter: subject.Name})
		} else if i == 0 {
			t.gauges = append(t.gauges, gauge{aim: aim})
		}
		g := &t.gauges[len(t.gauges)-1]
		if g.cells = append(g.cells, i*len(t.variants)+places[0]); aim.Other != nil {
			g.others = append(g.others, i*len(t.variants)+places[1])
		}
	}
}

func (t *tuner) cells(changes []Setting) (cells []cell, err error) {
	combatants := 0
	for _, subject := range t.subjects {
		changed, err := subject.With(t.Files, spelledOut(t.Axes, changes)...)
		for _, settings := range t.variants {
			variant := changed
			if err == nil {
				variant, err = changed.With(t.Files, settings...)
			}
			if err != nil {
				return nil, inOneOf(t.subjects, subject, err)
			}
			cells = append(cells, newCell(variant))
			if combatants += len(cells[len(cells)-1].fresh.Cast); combatants > maxSwept {
				return nil, fmt.Errorf("the aims need more than %d combatants at once; try fewer encounters", maxSwept)
			}
		}
	}
	return cells, nil
}

func (t *tuner) attempt(changes []Setting, fights int, seed uint64) (Attempt, error) {
	cells, err := t.cells(changes)
	if err != nil {
		return Attempt{}, err
	}
	return t.play(changes, cells, fights, seed)
}

func (t *tuner) play(changes []Setting, cells []cell, fights int, seed uint64) (Attempt, error) {
	s := sim.Settings{Fights: fights, Seed: seed, Workers: t.Workers}
	if t.Progress != nil {
		s.Progress = func(int, int) { t.Progress(t.done, t.total) }
		t.Progress(t.done, t.total)
	}
	total, interrupted, err := sim.Share(t.ctx, s, func(stop *sim.Stop) *gauger {
		return &gauger{newBank(cells, seed, stop), t.gauges, make([]sim.Sum, len(t.gauges))}
	})
	if err == nil && interrupted {
		err = sim.TooSoon(t.ctx)
	}
	if err != nil {
		return Attempt{}, err
	}
	a := Attempt{Changes: append([]Setting{}, changes...), Fights: fights}
	for i, g := range t.gauges {
		v := Verdict{Aim: g.aim.Text, Encounter: g.encounter, Mean: meanOver(total.sums[i], fights, len(g.cells)), Claim: g.aim}
		if g.aim.IsShare() && g.others == nil {
			if v.Low, v.High = max(v.Low, 0), min(v.High, 1); len(g.cells) == 1 {
				v.Mean = *g.aim.Measure.In(&Row{Figures: total.tallies[g.cells[0]].Figures()})
			}
		}
		beyond := g.aim.beyond(v.Mean.Mean)
		v.Met = g.aim.Holds(v.Mean.Mean)
		v.Sure = g.aim.Surely(v.Mean) || v.High < g.aim.Low || v.Low > g.aim.High
		if !g.aim.IsShare() {
			beyond /= max(math.Abs(min(max(v.Mean.Mean, g.aim.Low), g.aim.High)), 1)
		}
		v.Miss = max(beyond, 0)
		a.Verdicts, a.Miss = append(a.Verdicts, v), a.Miss+v.Miss
	}
	return a, nil
}

// A gauger is the Counter of a candidate. It sums each gauge fight by fight, so that luck which two figures share drops out.
type gauger struct {
	bank
	gauges []gauge
	sums   []sim.Sum
}

func (w *gauger) Play(n int) bool {
	if !w.play(n) {
		return false
	}
	for i, g := range w.gauges {
		value := 0
		for _, c := range g.cells {
			value += g.aim.Measure.of(&w.endings[c])
		}
		for _, c := range g.others {
			value -= g.aim.Other.Measure.of(&w.endings[c])
		}
		w.sums[i].Add(value)
	}
	return true
}

func (w *gauger) Merge(o *gauger) {
	w.merge(&o.bank)
	for i, sum := range o.sums {
		w.sums[i].Merge(sum)
	}
}
