package smart

import (
	"cmp"
	"context"
	"math"
	"math/bits"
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

func (r *runner) mean() float64 { return r.total / float64(max(len(r.scores), 1)) }

// lead returns how far r is ahead of o over the dice that both have had, and the standard error of that.
func (r *runner) lead(o *runner) (mean, stdErr float64) {
	n := min(len(r.scores), len(o.scores))
	if n < 2 {
		return 0, math.Inf(1)
	}
	var sum, squares float64
	for i, score := range r.scores[:n] {
		gap := score - o.scores[i]
		sum, squares = sum+gap, squares+gap*gap
	}
	mean = sum / float64(n)
	return mean, math.Sqrt(max(squares-sum*mean, 0) / float64(n-1) / float64(n))
}

// race compares one combatant's moves.
type race struct {
	player
	who engine.ID
}

// run gives each runner one more playout, again and again, until the steps are spent or ctx ends.
func (r *race) run(ctx context.Context, field []*runner, steps int) {
	side := r.moment.Before.Base().Bodies[r.who].Side
	for until := r.steps + steps; r.steps < until && ctx.Err() == nil; {
		for _, each := range field {
			end := r.play(&each.move, len(each.scores))
			score := worth(end, side)
			each.scores, each.total = append(each.scores, score), each.total+score
			each.wins += engine.Bit(won(end, side))
			each.deaths += engine.Bit(end.Bodies[r.who].Status == engine.Dead)
		}
	}
}

// halve drops the worse half of the field after each heat, and returns the last two, the better first.
func (r *race) halve(ctx context.Context, field []*runner, steps int) []*runner {
	heats := max(bits.Len(uint(len(field)-1)), 1)
	for range heats {
		r.run(ctx, field, steps/heats)
		slices.SortStableFunc(field, func(a, b *runner) int { return cmp.Compare(b.mean(), a.mean()) })
		field = field[:min(max((len(field)+1)/2, 2), len(field))]
	}
	return field
}

func runners(moves []engine.Move) []*runner {
	field := make([]*runner, len(moves))
	for i, move := range moves {
		field[i] = &runner{move: move}
	}
	return field
}
