package smart

import (
	"context"
	"math"
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// The budgets, in steps of the rules.
const (
	adviceSteps = 800_000
	meterSteps  = 200_000
)

// z95 is how many standard errors make a 95% margin.
const z95 = 1.96

// Advice compares the moves of one choice, if everyone plays on as the plain bot would.
type Advice struct {
	Moves    []Outlook `json:"moves" doc:"One for each move, in the order given."`
	Best     int       `json:"best" doc:"The index of the move that did best, or -1 if none was tried."`
	TooClose bool      `json:"too_close" doc:"Another move is too close to the best to call."`
}

// Outlook is what follows from one move.
type Outlook struct {
	Win         float64 `json:"win" doc:"The chance that the chooser's side wins."`
	WinMargin   float64 `json:"win_margin" doc:"How far that may be out, with 95% confidence."`
	Death       float64 `json:"death" doc:"The chance that the chooser is dead when the fight ends."`
	DeathMargin float64 `json:"death_margin" doc:"How far that may be out, with 95% confidence."`
	Fights      int     `json:"fights" doc:"How many fights were played on from this move."`
	Close       bool    `json:"close,omitempty" doc:"It is not the best, but too close to it to call."`
}

// Advise plays the moment on from each of who's moves. When ctx ends it returns what it has.
func Advise(ctx context.Context, m engine.Moment, who engine.ID, moves []engine.Move, seed uint64) Advice {
	advice := Advice{Moves: make([]Outlook, len(moves)), Best: -1}
	if len(moves) == 0 || who == engine.Nobody {
		return advice
	}
	r := race{player{moment: m, game: m.Before.Clone(), seed: seed}, who}
	field := runners(moves)
	best := r.halve(ctx, slices.Clone(field), adviceSteps)[0]
	for i, each := range field {
		o := &advice.Moves[i]
		o.Fights = len(each.scores)
		o.Win, o.WinMargin = estimate(each.wins, o.Fights)
		o.Death, o.DeathMargin = estimate(each.deaths, o.Fights)
		if lead, stdErr := best.lead(each); each != best {
			o.Close = lead <= z95*stdErr
		} else if o.Fights > 0 {
			advice.Best = i
		}
		advice.TooClose = advice.TooClose || o.Close
	}
	return advice
}

// WinChance estimates the party's chance to win from a moment, with a 95% margin. When ctx ends it returns what it has.
func WinChance(ctx context.Context, m engine.Moment, seed uint64) (p, margin float64) {
	player := player{moment: m, game: m.Before.Clone(), seed: seed}
	wins, fights := 0, 0
	for ; player.steps < meterSteps && ctx.Err() == nil; fights++ {
		wins += engine.Bit(won(player.play(nil, fights), sheet.Party))
	}
	return estimate(wins, fights)
}

// estimate returns a proportion, and the distance to the farther end of its 95% Wilson interval.
func estimate(count, of int) (p, margin float64) {
	if of == 0 {
		return 0, 1
	}
	n := float64(of)
	p, spread := float64(count)/n, z95*z95/n
	centre := (p + spread/2) / (1 + spread)
	return p, math.Abs(centre-p) + math.Sqrt(spread*p*(1-p)+spread*spread/4)/(1+spread)
}
