package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"fray/internal/encounter"
	"fray/internal/sim"
)

const (
	maxAims    = 20
	tuneFights = 20_000 // unless the settings say otherwise
	// A candidate is tried on a 64th of the fights, then an eighth, then all, for as long as it may yet meet the aims.
	heatFactor, fewestInAHeat = 8, 100
	// hopeless is how many margins outside its range a figure must be for a candidate to be dropped: about three standard errors.
	hopeless = 1.5
	// finalists are the nearest candidates, which are played in full when none meets the aims.
	finalists = 5
)

// TuneSettings say what may change, and what is wanted. The number of fights is for each figure that decides.
type TuneSettings struct {
	sim.Settings
	// Axes may each be left as written too.
	Axes []Axis
	Aims []Claim
	// Files is as for a sweep.
	Files encounter.Files
}

// TuneResult is the smallest change that meets the aims or, if none is Found, the one that comes nearest.
type TuneResult struct {
	sim.Sample
	Found bool `json:"found"`
	// Values has only the paths that change.
	Values  map[string]Value `json:"values"`
	Changes []Setting        `json:"-"`
	// Aims are measured with those values on dice that played no part in the search: those of FreshSeed.
	Aims      []Verdict `json:"aims"`
	FreshSeed uint64    `json:"fresh_seed"`
	// AsWritten is the same figures with nothing changed.
	AsWritten []Verdict `json:"as_written"`
	// Candidates is how many settings there are, and Tried those that were played, the smallest change first.
	Candidates int       `json:"candidates"`
	Tried      []Attempt `json:"tried"`
	sim.Caveats
}

// Verdict is how one aim stands in one encounter or, with none named, on average.
type Verdict struct {
	Aim       string `json:"aim"`
	Encounter string `json:"encounter,omitempty"`
	sim.Mean
	// Met is set if the figure is in the aim's range, and Sure if its whole interval is on that side of the edge.
	Met  bool `json:"met"`
	Sure bool `json:"sure"`

	// Miss is its part of its Attempt's.
	Miss  float64 `json:"-"`
	Claim *Claim  `json:"-"`
}

// Attempt is one candidate, as last played.
type Attempt struct {
	Changes []Setting `json:"changes"`
	Fights  int       `json:"fights"`
	// Miss is how far outside their ranges its figures are, summed: a chance as it is, and any other figure as a share of the edge that it is beyond.
	Miss float64 `json:"miss"`

	Verdicts []Verdict `json:"-"`
}

func (a Attempt) meets() bool {
	return !slices.ContainsFunc(a.Verdicts, func(v Verdict) bool { return !v.Met })
}

func (a Attempt) isHopeless() bool {
	return slices.ContainsFunc(a.Verdicts, func(v Verdict) bool { return v.Claim.beyond(v.Mean.Mean) > hopeless*v.Margin() })
}

func nearerMiss(a, b Attempt) int { return cmp.Compare(a.Miss, b.Miss) }

// Tune tries settings in order of how much they change, until one meets every aim and does so again on fresh dice.
func Tune(ctx context.Context, subjects []Subject, s TuneSettings) (*TuneResult, error) {
	t := &tuner{TuneSettings: s, ctx: ctx, subjects: subjects}
	candidates, err := t.prepare()
	if err != nil {
		return nil, err
	}
	r := &TuneResult{Candidates: len(candidates), FreshSeed: s.Seed}
	t.total = len(candidates) + finalists + 2
	written, err := t.attempt(nil, t.Fights, s.Seed)
	if err != nil {
		return nil, err
	}
	answer, err := t.search(r, candidates, written)
	if r.Interrupted = err != nil; r.Interrupted && ctx.Err() == nil {
		return nil, err
	} else if r.Interrupted {
		answer, r.FreshSeed = slices.MinFunc(append([]Attempt{written}, r.Tried...), nearerMiss), s.Seed
	}
	r.Changes, r.Aims, r.AsWritten, r.Values = answer.Changes, answer.Verdicts, written.Verdicts, map[string]Value{}
	for _, change := range r.Changes {
		r.Values[change.Path] = change.Value
	}
	cells, _ := t.cells(nil) // both have been played
	changed, _ := t.cells(r.Changes)
	r.Caveats = caveatsOf(s.Files, append(cells, changed...))
	r.Warnings = sim.AppendNew(r.Warnings, t.warnings...)
	if r.Title, r.Rules, r.Fights, r.Seed = subjects[0].Title, subjects[0].Rules, t.Fights, s.Seed; len(subjects) > 1 {
		r.Title = fmt.Sprintf("%d encounters", len(subjects))
	}
	return r, nil
}

// search returns the answer as it was played on fresh dice.
func (t *tuner) search(r *TuneResult, candidates [][]Setting, written Attempt) (Attempt, error) {
	confirm := func(a Attempt) (Attempt, error) {
		r.FreshSeed++
		return t.attempt(a.Changes, t.Fights, r.FreshSeed)
	}
	for _, changes := range candidates {
		a, err := written, error(nil)
		if changes != nil {
			a, err = t.race(changes)
		}
		if t.done++; errors.Is(err, errUnfit) {
			continue
		} else if err != nil {
			return a, err
		}
		if r.Tried = append(r.Tried, a); a.meets() {
			if a, err = confirm(a); err != nil || a.meets() {
				r.Found = err == nil
				return a, err
			}
			r.Tried[len(r.Tried)-1] = a
		}
	}
	nearest := slices.SortedStableFunc(slices.Values(r.Tried), nearerMiss)[:min(finalists, len(r.Tried))]
	for i, a := range nearest {
		if t.done++; a.Fights < t.Fights {
			full, err := t.attempt(a.Changes, t.Fights, t.Seed)
			if err != nil {
				return a, err
			}
			nearest[i], r.Tried[slices.IndexFunc(r.Tried, func(o Attempt) bool { return slices.Equal(o.Changes, a.Changes) })] = full, full
		}
	}
	return confirm(slices.MinFunc(nearest, nearerMiss))
}

// race plays a candidate on more and more fights, until it is hopeless or has had them all.
func (t *tuner) race(changes []Setting) (a Attempt, err error) {
	cells, err := t.cells(changes)
	if err != nil {
		if t.unfit++; t.unfit == 1 {
			t.warnings = append(t.warnings, fmt.Sprintf("Settings that don't go together were passed over, such as this: %v", err))
		}
		return a, errUnfit
	}
	for _, fights := range []int{t.Fights / heatFactor / heatFactor, t.Fights / heatFactor, t.Fights} {
		if fights < fewestInAHeat && fights < t.Fights {
			continue
		}
		if a, err = t.play(changes, cells, fights, t.Seed); err != nil || a.isHopeless() {
			break
		}
	}
	return a, err
}

var errUnfit = errors.New("the settings don't go together")
