package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/sim"
)

// Goal is the chance that a balance aims at.
type Goal string

// The goals, named as their figures are in JSON.
const (
	Win   Goal = "party_wins"
	Death Goal = "any_pc_dead"
)

// Of picks the goal's chance out of some figures.
func (g Goal) Of(f sim.Figures) sim.Chance {
	if g == Death {
		return f.AnyDead
	}
	return f.Outcomes.Party
}

const (
	balanceFights = 20_000 // unless the settings say otherwise: ±0.7 points at worst
	scoutFights   = 1000
	tolerance     = 0.05
)

// BalanceSettings say what to look for. The number of fights is for each value that is tried in full.
type BalanceSettings struct {
	sim.Settings
	// Axis is what to vary. With values, all are tried; with none, whole numbers are searched,
	// on the assumption that the chance only rises or only falls with them.
	Axis Axis
	Goal Goal
	Want float64
	// Files is as for a sweep.
	Files encounter.Files
}

// BalanceResult gives the value whose chance is nearest the one wanted, and its figures.
type BalanceResult struct {
	sim.Sample
	Path  string  `json:"path"`
	Goal  Goal    `json:"goal"`
	Want  float64 `json:"want"`
	Value Value   `json:"value"`
	// Reached is set when that value is near enough: within 5 points, or less where the wanted chance is near 0 or 1.
	Reached bool `json:"reached"`
	sim.Figures
	// Tried has every value that was simulated: numbers in rising order, or else as they were listed.
	Tried []Trial `json:"tried"`
	sim.Caveats
}

// Trial is one value that a balance tried.
type Trial struct {
	Value  Value  `json:"value"`
	Fights int    `json:"fights"`
	Foes   string `json:"foes"`
	sim.Figures
}

// Balance finds the value that brings a chance nearest to the one wanted.
func Balance(ctx context.Context, subject Subject, s BalanceSettings) (*BalanceResult, error) {
	switch {
	case s.Goal != Win && s.Goal != Death:
		return nil, errors.New("say what to aim at: the party's chance to win, or the risk of a PC's death")
	case !(s.Want >= 0 && s.Want <= 1):
		return nil, fmt.Errorf("the wanted chance must be from 0%% to 100%%, not %.4g%%", s.Want*100)
	}
	if s.Fights == 0 && s.Precision == 0 {
		s.Fights = min(s.For(engine.NewSetup(subject.Encounter, false)).Fights, balanceFights)
	}
	r := &BalanceResult{Path: s.Axis.Path, Goal: s.Goal, Want: s.Want}
	find := r.search
	if s.Axis = s.Axis.orEveryWord(subject.Encounter); len(s.Axis.Values) > 0 {
		find = r.tryAll
	}
	candidates, err := find(ctx, subject, s)
	if err != nil {
		return nil, err
	}
	best := slices.MinFunc(candidates, s.nearer)
	got := s.Goal.Of(best.Figures)
	r.Value, r.Figures, r.Fights = best.Value, best.Figures, best.Fights
	r.Reached = math.Abs(got.P-s.Want) <= min(tolerance, s.Want/3, (1-s.Want)/3) || got.Low <= s.Want && s.Want <= got.High
	return r, nil
}

func (s *BalanceSettings) miss(t Trial) float64 { return s.Goal.Of(t.Figures).P - s.Want }

func (s *BalanceSettings) nearer(a, b Trial) int {
	return cmp.Compare(math.Abs(s.miss(a)), math.Abs(s.miss(b)))
}

func (r *BalanceResult) tryAll(ctx context.Context, subject Subject, s BalanceSettings) ([]Trial, error) {
	swept, err := Sweep(ctx, []Subject{subject}, SweepSettings{Settings: s.Settings, Axes: []Axis{s.Axis}, Files: s.Files})
	if err != nil {
		return nil, err
	}
	r.Sample, r.Caveats = swept.Sample, swept.Caveats
	for _, row := range swept.Rows {
		r.Tried = append(r.Tried, Trial{row.Values[s.Axis.Path], swept.Fights, row.Foes, row.Figures})
	}
	return r.Tried, nil
}
