package mimics

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// actions lists what f may do next in its turn, the usual first.
func (g *Game) actions(f *Fighter) []engine.Move {
	t, others := &g.Go, g.others(f)
	moves := g.appendAttacks(nil, f, others)
	if t.Actions == wholeGo {
		moves = g.AppendCasts(moves, &f.Body)
	}
	if t.Actions > 0 && g.CanMove(&f.Body) {
		moves = g.appendMoves(moves, f, others)
	}
	if t.Actions > 0 && !t.DidElse {
		moves = append(g.appendChores(moves, f), engine.Just(Improvise))
	}
	if t.Actions > 0 {
		if g.CanMove(&f.Body) {
			moves = append(moves, engine.Just(engine.Rout))
		}
		moves = append(moves, engine.Just(engine.Yield))
	}
	return append(moves, engine.Just(engine.Done))
}

// nothingLeft reports whether f has attacked, and can't usefully go on.
func (g *Game) nothingLeft(f *Fighter) bool {
	t := &g.Go
	if !t.Attacked || t.Actions > 0 && (g.CanMove(&f.Body) || len(g.appendChores(nil, f)) > 0) {
		return false
	}
	return len(g.Swings) == 0 || len(g.appendAttacks(nil, f, g.others(f))) == 0
}

// appendAttacks lists plain attacks, then stunts. For each target, ready weapons come before those to be drawn, and bare hands last.
func (g *Game) appendAttacks(moves []engine.Move, f *Fighter, others []*Fighter) []engine.Move {
	var weapons []Weapon
	for _, set := range []Weapons{f.Ready() &^ only(BareHands), f.Drawable(), only(BareHands)} {
		weapons = slices.AppendSeq(weapons, set.All)
	}
	first := len(moves)
	for _, target := range others {
		for _, w := range weapons {
			if (target.In() || target.MayRise()) && g.Approach(f, target, w) != Barred {
				moves = append(moves, engine.Aimed(Attack, target.ID, int(w)))
			}
		}
	}
	for _, move := range moves[first:] {
		for stunt := range Stunt(len(g.stunts)) {
			if move.Extra = int16(stunt + 1); g.StuntWorks(stunt+1, f, g.Fighters[move.Target], Weapon(move.Item)) {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

// Blows implements engine.Exchange.
func (g *Game) Blows(by, at *engine.Body) []engine.Move {
	attacks := g.appendAttacks(nil, g.Fighters[by.ID], g.Fighters[at.ID:at.ID+1])
	return slices.DeleteFunc(attacks, func(m engine.Move) bool { return Stunt(m.Extra) != NoStunt })
}

// appendMoves lists the moves of M7.
func (g *Game) appendMoves(moves []engine.Move, f *Fighter, others []*Fighter) []engine.Move {
	if f.Has(g.Lore.Ends[sheet.EndsOnStanding]) {
		moves = append(moves, engine.Just(Stand))
	}
	engaged := false
	for _, other := range others {
		if !other.In() {
			continue
		}
		engaged = engaged || f.Engaged(&other.Body)
		if f.Facing != other.ID && g.arrives(f, other) {
			moves = append(moves, engine.Aimed(Close, other.ID, 0))
		}
		if f.Step != other.Step && f.kit.speed > 0 {
			moves = append(moves, engine.Aimed(Advance, other.ID, 0))
		}
	}
	if engaged {
		moves = append(moves, engine.Just(Withdraw))
	}
	for _, direction := range []int16{-f.Forward(), f.Forward()} {
		if f.kit.speed > 0 {
			moves = append(moves, engine.Move{Verb: Walk, Target: engine.Nobody, Item: direction})
		}
		if g.Steps(f, int(direction)) > 1 {
			moves = append(moves, engine.Move{Verb: Walk, Target: engine.Nobody, Item: direction, Extra: 1})
		}
	}
	return moves
}

// appendChores lists the chores that f could do for itself or for an ally on its step (M27), then the weapons that it could ready.
func (g *Game) appendChores(moves []engine.Move, f *Fighter) []engine.Move {
	var others []*engine.Body
	for _, other := range g.others(f) {
		others = append(others, &other.Body)
	}
	moves = g.AppendChores(moves, &f.Body, others)
	for w := range f.Drawable().All {
		moves = append(moves, engine.Aimed(Ready, engine.Nobody, int(w)))
	}
	return moves
}

// answers lists what f may do about a miss (M13).
func (g *Game) answers(f *Fighter) (moves []engine.Move) {
	if g.DodgeBar(f) == MayDodge {
		moves = append(moves, engine.Just(Dodge))
	}
	moves = append(moves, engine.Just(TakeIt))
	if g.canParry(f) {
		moves = append(moves, engine.Just(Parry))
	}
	return moves
}

// returnShots lists the weapons that f may shoot back with (M16).
func (g *Game) returnShots(f *Fighter) (moves []engine.Move) {
	for w := range g.Shooters(f).All {
		moves = append(moves, engine.Aimed(ShootBack, g.Clash.By, int(w)))
	}
	return append(moves, engine.Just(engine.Done))
}
