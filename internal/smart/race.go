package smart

import (
	"cmp"
	"context"
	"math"
	"slices"

	"fray/internal/engine"
)

// A runner is a move in a race, and how it has done. Every runner's nth playout has the same dice.
type runner struct {
	move         engine.Move
	scores       []float64
	total        float64
	wins, deaths int
}

func runners(moves []engine.Move) []*runner {
	field := make([]*runner, len(moves))
	for i, move := range moves {
		field[i] = &runner{move: move}
	}
	return field
}

func (r *runner) mean() float64 { return r.total / float64(max(len(r.scores), 1)) }

// rank puts the best first, and leaves equals in their order.
func rank(field []*runner) {
	slices.SortStableFunc(field, func(a, b *runner) int { return cmp.Compare(b.mean(), a.mean()) })
}

// doubt is added to the squared gaps between two runners, so that a few playouts that happen to agree prove nothing.
const doubt = 0.25

// lead returns how far r is ahead of o over the dice that both have had, and the standard error of that.
func (r *runner) lead(o *runner) (mean, stdErr float64) {
	n := min(len(r.scores), len(o.scores))
	if n < 2 {
		return 0, math.Inf(1)
	}
	sum, squares := 0.0, doubt
	for i, score := range r.scores[:n] {
		gap := score - o.scores[i]
		sum, squares = sum+gap, squares+gap*gap
	}
	mean = sum / float64(n)
	return mean, math.Sqrt((squares - sum*mean) / float64(n-1) / float64(n))
}

// beats reports whether r is ahead of o by more than some standard errors.
func (r *runner) beats(o *runner, stdErrs float64) bool {
	lead, stdErr := r.lead(o)
	return lead > stdErrs*stdErr
}

// race compares one combatant's moves.
type race struct {
	*player
	who engine.ID
	// worth scores the end of a playout for who.
	worth func(*engine.Core, *engine.Body) float64
}

// heat gives each runner one more playout, again and again, until the steps are spent or ctx ends.
func (r *race) heat(ctx context.Context, field []*runner, steps int) {
	for until := r.steps + steps; r.steps < until; {
		for _, each := range field {
			if ctx.Err() != nil {
				return
			}
			end := r.play(&each.move, len(each.scores))
			me := end.Bodies[r.who]
			score := r.worth(end, me)
			each.scores, each.total = append(each.scores, score), each.total+score
			each.wins += engine.Bit(won(end, me.Side))
			each.deaths += engine.Bit(me.Status == engine.Dead)
		}
	}
}
