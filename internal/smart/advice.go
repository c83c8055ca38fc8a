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
	adviceSteps = 1_200_000
	meterSteps  = 200_000
)

// Advice is raced in heats, and each passes on the best two fifths of its moves.
const adviceHeats, fewestLeaders = 4, 3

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

// Advise plays the moment on from each of who's moves, giving the most playouts to those that do best and to the first,
// which is the usual one. When ctx ends it returns what it has.
func Advise(ctx context.Context, m engine.Moment, who engine.ID, moves []engine.Move, seed uint64) Advice {
	advice := Advice{Moves: make([]Outlook, len(moves)), Best: -1}
	if len(moves) == 0 || who == engine.Nobody {
		return advice
	}
	r := race{newPlayer(m, seed), who, winAndLive}
	field := runners(moves)
	leaders := slices.Clone(field)
	for range adviceHeats {
		r.heat(ctx, leaders, adviceSteps/adviceHeats)
		if rank(leaders); ctx.Err() != nil {
			break
		}
		leaders = leaders[:min(max(len(leaders)*2/5, fewestLeaders), len(leaders))]
		if !slices.Contains(leaders, field[0]) {
			leaders = append(leaders, field[0])
		}
	}
	best := leaders[0]
	for i, each := range field {
		o := &advice.Moves[i]
		o.Fights = len(each.scores)
		o.Win, o.WinMargin = estimate(each.wins, o.Fights)
		o.Death, o.DeathMargin = estimate(each.deaths, o.Fights)
		if each != best {
			o.Close = !best.beats(each, z95)
		} else if o.Fights > 0 {
			advice.Best = i
		}
		advice.TooClose = advice.TooClose || o.Close
	}
	return advice
}

// winAndLive counts the chooser's death as a tenth of a defeat, which decides between moves that win as often.
func winAndLive(c *engine.Core, me *engine.Body) float64 {
	return float64(engine.Bit(won(c, me.Side))) - 0.1*float64(engine.Bit(me.Status == engine.Dead))
}

// WinChance estimates the party's chance to win from a moment, with a 95% margin. When ctx ends it returns what it has.
func WinChance(ctx context.Context, m engine.Moment, seed uint64) (p, margin float64) {
	player := newPlayer(m, seed)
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
