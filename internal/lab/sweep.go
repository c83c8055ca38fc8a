package lab

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/sim"
)

// maxSwept is the most combatants that a sweep's variants hold between them, since every worker has a copy of each.
const maxSwept = 50_000

// SweepSettings say what to vary. The number of fights is for each row.
type SweepSettings struct {
	sim.Settings
	// Axes are one or two, applied in order.
	Axes []Axis
	// Files reads the values of a house_rules axis. With nil, none can be read.
	Files encounter.Files
}

// SweepResult has a row for each combination of values. The last axis varies fastest.
type SweepResult struct {
	sim.Sample
	Axes []Axis `json:"axes"`
	Rows []Row  `json:"rows"`
	sim.Caveats
	// Conversions says what changed in the rows that are under another rule set.
	Conversions []string `json:"conversions,omitempty"`
}

// Row is one variant of the encounter.
type Row struct {
	Values map[string]Value `json:"values"`
	sim.Figures
	// Change is nil for the rows that others are compared with: those with the first value of the last axis.
	Change *Change `json:"change,omitempty"`
}

// Change is a row's figures less those of row From. The intervals come from the differences fight by fight,
// so whatever luck the two rows share drops out.
type Change struct {
	From    int      `json:"from_row"`
	Win     sim.Mean `json:"party_wins"`
	AnyDead sim.Mean `json:"any_pc_dead"`
	Rounds  sim.Mean `json:"rounds"`
}

// Sweep simulates every variant of an encounter on the same seed.
func Sweep(ctx context.Context, e *sheet.Encounter, s SweepSettings) (*SweepResult, error) {
	r := &SweepResult{}
	if err := r.plan(e, s.Axes); err != nil {
		return nil, err
	}
	setups, err := r.variants(ctx, e, s.Files)
	if err != nil {
		return nil, err
	}
	var games []*engine.Core
	for _, setup := range setups {
		games = append(games, rules.New(setup))
	}
	group := len(r.Axes[len(r.Axes)-1].Values)
	total, interrupted, err := sim.Share(ctx, s.For(setups...), func(stop *sim.Stop) *sweeper {
		w := &sweeper{group: group, changes: make([]changeSums, len(setups))}
		for _, fresh := range games {
			w.tallies = append(w.tallies, sim.NewTally(sim.ArenaFrom(fresh, s.Seed, stop)))
		}
		return w
	})
	if err != nil {
		return nil, err
	}
	r.Sample, r.Caveats = total.tallies[0].Sample(), sim.CaveatsOf(setups...)
	r.Title, r.Rules, r.Mix, r.Interrupted = e.Title, e.Rules, rules.MixOf(e.Rules, e.Options).LabelIfMixed(), interrupted
	for i, tally := range total.tallies {
		r.Rows[i].Figures = tally.Figures()
		if sums, n := total.changes[i], int64(r.Fights); i%group > 0 {
			r.Rows[i].Change = &Change{i - i%group, sums.win.Mean(n), sums.anyDead.Mean(n), sums.rounds.Mean(n)}
		}
	}
	return r, nil
}

// plan checks the axes, and lays out the rows.
func (r *SweepResult) plan(e *sheet.Encounter, axes []Axis) error {
	switch {
	case len(axes) == 0 || len(axes) > 2:
		return errors.New("a sweep varies one or two things, such as Goblin.count=2..8 and armor_window=round,hit")
	case len(axes) == 2 && strings.EqualFold(axes[0].Path, axes[1].Path):
		return fmt.Errorf("%s is varied twice; list all its values at once", axes[0].Path)
	}
	r.Rows = []Row{{Values: map[string]Value{}}}
	for _, axis := range axes {
		switch axis = axis.orEveryWord(e); {
		case len(axis.Values) == 0:
			return fmt.Errorf("%s needs values to try, as in %[1]s=1,2,3 or %[1]s=1..8", axis.Path)
		case len(r.Rows)*len(axis.Values) > MaxRows:
			return fmt.Errorf("that makes %d rows: the limit is %d", len(r.Rows)*len(axis.Values), MaxRows)
		}
		var rows []Row
		for _, row := range r.Rows {
			for _, value := range axis.Values {
				values := maps.Clone(row.Values)
				values[axis.Path] = value
				rows = append(rows, Row{Values: values})
			}
		}
		r.Axes, r.Rows = append(r.Axes, axis), rows
	}
	return nil
}

// variants returns each row's setup.
func (r *SweepResult) variants(ctx context.Context, e *sheet.Encounter, files encounter.Files) (setups []*engine.Setup, err error) {
	combatants := 0
	for _, row := range r.Rows {
		variant := e
		for _, axis := range r.Axes {
			before := variant
			if variant, err = vary(files, before, axis.Path, row.Values[axis.Path]); err != nil {
				return nil, err
			}
			if variant.Rules != before.Rules {
				_, notes := encounter.Convert(before, variant.Rules)
				r.Conversions = sim.AppendNew(r.Conversions, notes...)
			}
		}
		setup := engine.NewSetup(variant, false)
		if combatants += len(setup.Cast); combatants > maxSwept {
			return nil, fmt.Errorf("the rows hold more than %d combatants between them; try fewer values", maxSwept)
		}
		if ctx.Err() != nil {
			return nil, sim.TooSoon(ctx)
		}
		setups = append(setups, setup)
	}
	return setups, nil
}

// sweeper's trial n is fight n of every row.
type sweeper struct {
	tallies []*sim.Tally
	changes []changeSums
	group   int
}

type changeSums struct{ win, anyDead, rounds sim.Sum }

func (w *sweeper) Play(n int) bool {
	for _, tally := range w.tallies {
		if !tally.Fight(n) {
			return false
		}
	}
	var first Ending
	for i, tally := range w.tallies {
		tally.Count()
		end := endingOf(tally, n)
		if i%w.group == 0 {
			first = end
		}
		sums := &w.changes[i]
		sums.win.Add(end.won() - first.won())
		sums.anyDead.Add(min(end.Dead, 1) - min(first.Dead, 1))
		sums.rounds.Add(end.Rounds - first.Rounds)
	}
	return true
}

func (w *sweeper) Merge(o *sweeper) {
	for i, tally := range w.tallies {
		tally.Merge(o.tallies[i])
		w.changes[i].win.Merge(o.changes[i].win)
		w.changes[i].anyDead.Merge(o.changes[i].anyDead)
		w.changes[i].rounds.Merge(o.changes[i].rounds)
	}
}

func (w *sweeper) Margin() (widest float64) {
	for _, tally := range w.tallies {
		widest = max(widest, tally.Margin())
	}
	return widest
}
