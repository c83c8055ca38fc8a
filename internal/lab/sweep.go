package lab

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"fray/internal/encounter"
	"fray/internal/rules"
	"fray/internal/sim"
)

// maxSwept is the most combatants that a sweep's variants hold between them, since every worker has a copy of each.
const maxSwept = 50_000

// SweepSettings say what to vary. The number of fights is for each row.
type SweepSettings struct {
	sim.Settings
	// Axes are applied in order.
	Axes []Axis
	// Files reads the values of a house_rules axis. With nil, none can be read.
	Files encounter.Files
	// Turns has the sweep note who takes turns, which is slower.
	Turns bool
}

// SweepResult has a row for each combination of values. The last axis varies fastest.
type SweepResult struct {
	sim.Sample
	// Axes start with the encounters, if there are several.
	Axes []Axis `json:"axes"`
	Rows []Row  `json:"rows"`
	// Overall has, where there are several axes, each value of each but the encounters.
	Overall []Effect `json:"overall,omitempty"`
	sim.Caveats
	// Conversions says what changed in the rows that are under another rule set.
	Conversions []string `json:"conversions,omitempty"`
}

// Row is one variant of an encounter.
type Row struct {
	Values map[string]Value `json:"values"`
	Foes   string           `json:"foes"`
	sim.Figures
	// Dead is how many PCs die.
	Dead  sim.Mean `json:"pcs_dead"`
	Turns *Turns   `json:"turns,omitempty"`
	// Change is nil for the rows that others are compared with: those with the first value of the last axis.
	Change *Change `json:"change,omitempty"`
}

// Change is a row's figures less those of row From.
type Change struct {
	From int `json:"from_row"`
	Difference
}

// Difference is some figures less some others. The intervals come from the differences fight by fight,
// so whatever luck the two share drops out.
type Difference struct {
	Win     sim.Mean `json:"party_wins"`
	AnyDead sim.Mean `json:"any_pc_dead"`
	Rounds  sim.Mean `json:"rounds"`
}

// Effect is the mean of all the rows that have one value.
type Effect struct {
	Path    string  `json:"path"`
	Value   Value   `json:"value"`
	Win     float64 `json:"party_wins"`
	AnyDead float64 `json:"any_pc_dead"`
	Rounds  float64 `json:"rounds"`
	// Change is from the path's first value. Least and Most are the extremes of the change in wins, row by row.
	Change *Difference `json:"change,omitempty"`
	Least  float64     `json:"least_change"`
	Most   float64     `json:"most_change"`
}

// Stride is how many rows apart the values of an axis are.
func (r *SweepResult) Stride(axis int) int {
	stride := 1
	for _, later := range r.Axes[axis+1:] {
		stride *= len(later.Values)
	}
	return stride
}

// Place is which of an axis's values a row has.
func (r *SweepResult) Place(row, axis int) int {
	return row / r.Stride(axis) % len(r.Axes[axis].Values)
}

// Sweep simulates every variant of some encounters on the same seed.
func Sweep(ctx context.Context, subjects []Subject, s SweepSettings) (*SweepResult, error) {
	r, err := Plan(subjects, s.Axes)
	if err != nil {
		return nil, err
	}
	cells, err := r.layRows(ctx, subjects, s.Files)
	if err != nil {
		return nil, err
	}
	total, interrupted, err := sim.Share(ctx, s.For(setupsOf(cells)...), func(stop *sim.Stop) *sweeper { return newSweeper(r, cells, s, stop) })
	if err != nil {
		return nil, err
	}
	first := subjects[0]
	r.Sample, r.Caveats = total.tallies[0].Sample(), caveatsOf(s.Files, cells)
	r.Title, r.Rules, r.Mix, r.Interrupted = first.Title, first.Rules, rules.MixOf(first.Rules, first.Options).LabelIfMixed(), interrupted
	if len(subjects) > 1 {
		r.Title, r.Mix = fmt.Sprintf("%d encounters", len(subjects)), ""
	}
	total.fill(r)
	return r, nil
}

// Plan checks what a sweep would vary, and returns a result that has only its Axes.
func Plan(subjects []Subject, axes []Axis) (*SweepResult, error) {
	if err := checkSubjects(subjects); err != nil {
		return nil, err
	}
	axes, err := completed(axes, subjects[0].Encounter)
	if err != nil {
		return nil, err
	}
	rows := float64(len(subjects))
	for _, axis := range axes {
		rows *= float64(len(axis.Values))
		if encounter.FieldName(axis.Path) == EncounterPath {
			return nil, errors.New("`encounter` is no path to vary; name several encounters instead")
		}
	}
	if rows > MaxRows {
		return nil, fmt.Errorf("that makes %.6g rows: the limit is %d", rows, MaxRows)
	}
	if len(subjects) > 1 || len(axes) == 0 {
		names := Axis{Path: EncounterPath}
		for _, subject := range subjects {
			names.Values = append(names.Values, Value(subject.Name))
		}
		axes = slices.Insert(axes, 0, names)
	}
	return &SweepResult{Axes: axes}, nil
}

// layRows gives a planned sweep its rows, and returns the cell of each.
func (r *SweepResult) layRows(ctx context.Context, subjects []Subject, files encounter.Files) (cells []cell, err error) {
	combatants := 0
	var branch func(Subject, map[string]Value, []Axis) error
	branch = func(variant Subject, values map[string]Value, rest []Axis) error {
		if ctx.Err() != nil {
			return sim.TooSoon(ctx)
		}
		if len(rest) == 0 {
			cells = append(cells, newCell(variant))
			r.Rows = append(r.Rows, Row{Values: maps.Clone(values), Foes: Roster(variant.Foes)})
			r.Conversions = sim.AppendNew(r.Conversions, variant.Conversions...)
			if combatants += len(cells[len(cells)-1].fresh.Cast); combatants > maxSwept {
				return fmt.Errorf("the rows hold more than %d combatants between them; try fewer values", maxSwept)
			}
			return nil
		}
		for i := range rest[0].Values {
			for _, each := range rest[0].Paths() {
				values[each.Path] = each.Values[i]
			}
			next, err := variant.With(files, spelledOut(rest[:1], rest[0].named(i))...)
			if err != nil {
				return inOneOf(subjects, variant, err)
			}
			if err := branch(next, values, rest[1:]); err != nil {
				return err
			}
		}
		return nil
	}
	for _, subject := range subjects {
		values, axes := map[string]Value{}, r.Axes
		if axes[0].Path == EncounterPath {
			values[EncounterPath], axes = Value(subject.Name), axes[1:]
		}
		if err := branch(subject, values, axes); err != nil {
			return nil, err
		}
	}
	return cells, nil
}

// inOneOf says which encounter an error is about, if there are several.
func inOneOf(subjects []Subject, one Subject, err error) error {
	if len(subjects) == 1 {
		return err
	}
	return fmt.Errorf("in %s: %w", one.Name, err)
}
