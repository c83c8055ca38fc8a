package odds

import (
	"context"
	"errors"
	"fmt"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Budget limits the work of solving a fight. It counts no time, so that the answer is the same on any machine.
type Budget struct {
	Steps int // of the rules, for up to seven combatants; a larger cast gets fewer
	Bytes int // held, by the solver's own estimate
}

// DefaultBudget is a few seconds' work.
var DefaultBudget = Budget{Steps: 9_000_000, Bytes: 256 << 20}

// Times scales a budget.
func (b Budget) Times(factor float64) Budget {
	return Budget{int(float64(b.Steps) * factor), int(float64(b.Bytes) * factor)}
}

// Hopeless is the width of bounds that tell nothing. Solve gives up early on a fight whose bounds stay wider.
const Hopeless = 0.99

// Chance is a probability between guaranteed bounds.
type Chance struct {
	P    float64 `json:"p" doc:"The chance if it is exact, and otherwise the middle of the bounds."`
	Low  float64 `json:"low" doc:"The chance is no less."`
	High float64 `json:"high" doc:"The chance is no more."`
}

// Solution is the odds of a whole fight.
type Solution struct {
	Exact      bool     `json:"exact" doc:"The bounds meet, to twelve decimal places."`
	Unresolved float64  `json:"unresolved" doc:"The chance of the fights that were not followed to their end: the width of the bounds."`
	Outcomes   Outcomes `json:"outcomes"`
	Capped     Chance   `json:"capped" doc:"The part of the draws that reached a cap."`
	Rounds     *Mean    `json:"rounds,omitempty" doc:"Rounds begun. Absent unless the answer is exact."`
	Combatants []Fate   `json:"combatants"`
	States     int      `json:"states" doc:"How many distinct states were found."`
	Exploding  bool     `json:"exploding,omitempty" doc:"Some dice explode. Each roll of them is followed until a chance of under 1e-12 is left."`
	// WithinBudget is set when more budget would not narrow the bounds.
	WithinBudget bool `json:"-"`
}

// Outcomes are the ways that a fight can end.
type Outcomes struct {
	Party Chance `json:"party"`
	Foes  Chance `json:"foes"`
	Draw  Chance `json:"draw"`
}

// Mean is an expected value.
type Mean struct {
	Mean float64 `json:"mean"`
}

// Fate is how one combatant ends the fight.
type Fate struct {
	Name string `json:"name"`
	Out  Chance `json:"out" doc:"Out of the fight for any reason, death and flight included."`
	Dead Chance `json:"dead"`
	Fled Chance `json:"fled"`
}

// ErrSmart refuses a fight that the smart bot plays in.
var ErrSmart = errors.New("the smart bot decides by playing thousands of trial fights, so its odds can't be solved")

// Solve works out the odds of an Unstarted fight under its plain bots. Where the budget runs out, or ctx ends,
// the fights not yet followed to their end widen the bounds.
func Solve(ctx context.Context, start *engine.Core, budget Budget) (Solution, error) {
	setup := start.Setup
	for _, s := range setup.Sheets() {
		if s.Tactics.Bot == sheet.Smart {
			return Solution{}, fmt.Errorf("%s is smart: %w", s.Name, ErrSmart)
		}
	}
	budget.Steps /= max(len(setup.Cast)/4, 1) // every step copies and keys the whole cast
	// Most of the budget is held back until the bounds say something.
	reserve := budget.Times(7.0 / 8)
	f := &flow{graph: newGraph(start, budget.Times(1.0/8)), maxRounds: engine.MaxRounds.In(setup.Options).Number, overdraft: budget.Steps / 4, worthwhile: 1e-4}
	best := f.solution(setup)
	// Each flow explores less likely states than the last, so that the budget goes first where the chance is.
	for {
		known := len(f.states)
		f.trickle = f.worthwhile / 64
		f.pour(ctx)
		if s := f.solution(setup); s.Unresolved <= best.Unresolved {
			best = s
		}
		cutShort := f.spent()
		if best.Unresolved <= Hopeless {
			f.steps, f.bytes, reserve = f.steps+reserve.Steps, f.bytes+reserve.Bytes, Budget{}
		}
		best.WithinBudget = best.Exact || f.worthwhile < negligible*negligible && !cutShort
		switch {
		case best.WithinBudget || f.spent() || ctx.Err() != nil:
			return best, nil
		case cutShort:
		case len(f.states) < known*21/20: // nearly every state is known, so try for the exact answer
			f.worthwhile = min(f.worthwhile/256, negligible/1e6)
		case len(f.states) < known*5/4:
			f.worthwhile /= 256
		default:
			f.worthwhile /= 4
		}
	}
}

// solution reports the last flow.
func (f *flow) solution(setup *engine.Setup) Solution {
	share := func(counts func(*ending) bool) (p float64) {
		for i := int(^unknown) + 1; i < len(f.reached); i++ {
			if counts(&f.endings[i]) {
				p += f.reached[i]
			}
		}
		return p
	}
	all := share(func(*ending) bool { return true })
	s := Solution{Exact: 1-all < negligible, States: len(f.states), Exploding: f.walk.exploded}
	if s.Exact {
		s.Rounds = &Mean{f.rounds}
	} else {
		s.Unresolved = 1 - all
	}
	chance := func(counts func(*ending) bool) Chance {
		low := share(counts)
		if s.Exact {
			return Chance{low / all, low / all, low / all}
		}
		high := min(low+s.Unresolved, 1)
		return Chance{(low + high) / 2, low, high}
	}
	outcome := func(o engine.Outcome) Chance { return chance(func(e *ending) bool { return e.outcome == o }) }
	s.Outcomes = Outcomes{outcome(engine.PartyWins), outcome(engine.FoesWin), outcome(engine.Draw)}
	s.Capped = chance(func(e *ending) bool { return e.capped })
	for id, role := range setup.Cast {
		s.Combatants = append(s.Combatants, Fate{
			Name: role.Label,
			Out:  chance(func(e *ending) bool { return e.statuses[id] != engine.In }),
			Dead: chance(func(e *ending) bool { return e.statuses[id] == engine.Dead }),
			Fled: chance(func(e *ending) bool { return e.statuses[id] == engine.Fled }),
		})
	}
	return s
}
