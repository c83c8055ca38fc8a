// Package smart looks ahead by playing copies of a fight: the smart bot, advice on a choice, and the chance to win.
package smart

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

const (
	// A decision may take crowdPlayouts or crowdSteps of the rules, each divided by the square of the fight's size, and at most mostSteps.
	// One of a crowd decides less of a fight than one of two does, and there are more such decisions to pay for.
	crowdPlayouts, crowdSteps, mostSteps = 10_000, 420_000, 24_000
	// A decision is left to the plain bot unless that would try each move this often.
	fewestPlayouts = 5
	// A move is worth pursuing while it may gain this much on the plain bot's.
	leastGain = 0.005
	// A move replaces the plain bot's when it ends this many standard errors ahead, or at once when it is clearly ahead.
	ahead, clearlyAhead = 0.5, 3
	// strengthWeight is what a whole side's strength is worth beside a win.
	strengthWeight = 1
)

// Wanted reports whether anyone in the fight, or who may join it, is played by the smart bot.
func Wanted(s *engine.Setup) bool {
	return slices.ContainsFunc(s.Sheets(), func(c *sheet.Combatant) bool { return c.Tactics.Bot == sheet.Smart })
}

// Chooser makes Decide's decisions for a game.
func Chooser(g *engine.Core) engine.Chooser { return chooser{g} }

type chooser struct{ game *engine.Core }

func (c chooser) Choose(choice *engine.Choice) engine.Move { return Decide(c.game, choice) }

// Decide returns the bot's decision for c.Who: the plain bot's, unless its sheet says smart and the choice Opens.
// The smart bot takes one number from the game's generator to seed its own, and so never sees dice yet to be rolled.
func Decide(g *engine.Core, c *engine.Choice) engine.Move {
	core := g
	if !c.Opens || c.Who == engine.Nobody || !isSmart(core.Bodies[c.Who]) {
		return c.Bot()
	}
	p := newPlayer(engine.Now(g), core.Rand.Uint64())
	plain, asked := p.plainMove(c.Ask)
	if !asked {
		return c.Bot()
	}
	r := race{p, c.Who, standing}
	field := runners(p.shortlist(c.Who, plain, c.Options()))
	p.steps = 0
	return r.decide(field)
}

// isSmart leaves out bystanders, who have no side to win for.
func isSmart(b *engine.Body) bool {
	return b.Sheet.Tactics.Bot == sheet.Smart && b.Side != sheet.Bystanders
}

// plainMove asks the plain bot in the copy, so that its whims take no dice from the real game.
// The copy may have something else to settle first, if the GM has changed things while the choice was waiting.
func (p *player) plainMove(ask engine.Ask) (move engine.Move, asked bool) {
	var first firstAnswer
	p.moment.Resume(p.game, engine.Source{Rand: dice.NewRand(p.seed, math.MaxUint64), Chooser: &first})
	return first.move, first.given && first.ask == ask
}

type firstAnswer struct {
	ask   engine.Ask
	move  engine.Move
	given bool
}

func (f *firstAnswer) Choose(c *engine.Choice) engine.Move {
	move := c.Bot()
	if !f.given {
		*f = firstAnswer{c.Ask, move, true}
	}
	return move
}

// decide races challengers against the plain bot's move, which is the first of the field.
// After each heat it drops the worse half of them, and any that no longer look as if they could win.
func (r *race) decide(field []*runner) engine.Move {
	plain, challengers := field[0], field[1:]
	if len(challengers) == 0 {
		return plain.move
	}
	r.heat(context.Background(), field[:1], 1)
	length := r.steps
	steps := budget(r.moment.Before, length)
	if steps < fewestPlayouts*len(field)*length {
		return plain.move
	}
	r.heat(context.Background(), challengers, 1)
	for heats := bits.Len(uint(len(challengers))) + 1; heats > 0 && len(challengers) > 0; heats-- {
		r.heat(context.Background(), field[:1+len(challengers)], max((steps-r.steps)/heats, 1))
		rank(challengers)
		challengers = slices.DeleteFunc(challengers[:(len(challengers)+1)/2], func(each *runner) bool {
			lead, stdErr := each.lead(plain)
			return lead+stdErr < leastGain
		})
		if len(challengers) == 1 && challengers[0].beats(plain, clearlyAhead) {
			break
		}
	}
	if len(challengers) > 0 && challengers[0].beats(plain, ahead) {
		return challengers[0].move
	}
	return plain.move
}

// budget is the steps for a decision whose playouts are about so long. Those who are out count half toward a fight's size.
func budget(c *engine.Core, length int) int {
	halves := len(c.Bodies)
	for _, b := range c.Bodies {
		halves += engine.Bit(b.In())
	}
	return min(4*min(crowdSteps, crowdPlayouts*length)/(halves*halves), mostSteps)
}

// standing scores an ending for a combatant's side: 1 for a win, and as much again for what is left of each side,
// which tells moves apart in far fewer playouts than wins alone.
func standing(c *engine.Core, me *engine.Body) float64 {
	return float64(engine.Bit(won(c, me.Side))) + strengthWeight*(strength(c, me.Side)-strength(c, me.Side^1))
}

// strength is how much of a side is left, from 0 to 1: half for being in the fight, and half by HP.
func strength(c *engine.Core, side sheet.Side) float64 {
	left, all := 0, 0
	for _, b := range c.Bodies {
		if b.Side == side {
			whole := max(b.MaxHP, 1)
			left, all = left+(whole+max(b.HP, 0))*engine.Bit(b.In()), all+2*whole
		}
	}
	return float64(left) / float64(max(all, 1))
}
