package mimics

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// actions lists what f may do next in its turn, the usual first.
func (g *Game) actions(f *Fighter) []engine.Move {
	t, others := &g.Turn, g.others(f)
	moves := g.appendAttacks(nil, f, others)
	if t.Actions == wholeTurn {
		moves = g.AppendCasts(moves, &f.Body)
	}
	if t.Actions > 0 && g.CanMove(f) {
		moves = g.appendMoves(moves, f, others)
	}
	if t.Actions > 0 && !t.DidElse {
		moves = append(g.appendChores(moves, f), engine.Just(Improvise))
	}
	if t.Actions > 0 {
		if g.CanMove(f) {
			moves = append(moves, engine.Just(engine.Rout))
		}
		moves = append(moves, engine.Just(engine.Yield))
	}
	return append(moves, engine.Just(engine.Done))
}

// nothingLeft reports whether f has attacked, and can't usefully go on.
func (g *Game) nothingLeft(f *Fighter) bool {
	t := &g.Turn
	if !t.Attacked || t.Actions > 0 && (g.CanMove(f) || len(g.appendChores(nil, f)) > 0) {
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
				moves = append(moves, aimed(Attack, target.ID, int(w)))
			}
		}
	}
	for _, move := range moves[first:] {
		for stunt := range Stunt(len(g.book.stunts)) {
			if move.Extra = int16(stunt + 1); g.StuntWorks(stunt+1, f, g.Fighters[move.Target], Weapon(move.Item)) {
				moves = append(moves, move)
			}
		}
	}
	return moves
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
			moves = append(moves, aimed(Close, other.ID, 0))
		}
		if f.Step != other.Step && f.kit.speed > 0 {
			moves = append(moves, aimed(Advance, other.ID, 0))
		}
	}
	if engaged {
		moves = append(moves, engine.Just(Withdraw))
	}
	for _, direction := range []int16{-f.Forward(), f.Forward()} {
		if f.kit.speed > 0 {
			moves = append(moves, engine.Move{Verb: Go, Target: engine.Nobody, Item: direction})
		}
		if g.Stride(f, int(direction)) > 1 {
			moves = append(moves, engine.Move{Verb: Go, Target: engine.Nobody, Item: direction, Extra: 1})
		}
	}
	return moves
}

// appendChores lists the chores that f could do for itself or for an ally on its step (M27), then the weapons that it could ready.
func (g *Game) appendChores(moves []engine.Move, f *Fighter) []engine.Move {
	tends := func(o *Fighter) bool {
		return o.Side == f.Side && o.Step == f.Step && (o.In() || o.Status.Down() && o.Status != engine.Dead)
	}
	for _, patient := range append([]*Fighter{f}, g.others(f)...) {
		for condition := range (patient.Conditions & g.Lore.Ends[sheet.EndsByChore]).All {
			if tends(patient) {
				moves = append(moves, aimed(Chore, patient.ID, condition))
			}
		}
	}
	for i, pin := range g.Pins {
		if patient := g.Fighters[pin.On]; tends(patient) || pin.By == f.ID && patient.Step == f.Step {
			moves = append(moves, aimed(Pull, pin.On, i))
		}
	}
	for w := range f.Drawable().All {
		moves = append(moves, aimed(Ready, engine.Nobody, int(w)))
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
		moves = append(moves, aimed(ShootBack, g.Exchange.By, int(w)))
	}
	return append(moves, engine.Just(engine.Done))
}
