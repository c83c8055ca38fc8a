package limiter

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Play implements engine.Exchange. A go is one action (P1).
func (g *Game) Play() {
	c := g.Core
	f := g.Fighters[c.Turn.Who]
	if c.Unwatched && g.botOnlyAttacks(f) { // this is its bot's move, without the Move
		if target := g.meleeTarget(f); target != engine.Nobody {
			g.attack(f, g.aim(f, target), f.kit.melee)
			return
		}
	}
	g.act(f)
}

// act has f choose an action and take it, or goes on with a chase.
func (g *Game) act(f *Fighter) {
	var move engine.Move
	g.Unplaced, g.pending.held = g.Unplaced && g.Turn.Why.BeforeCombat(), false
	switch {
	case g.Busy():
		g.chase()
		return
	case !f.In() || f.Has(g.stalling) && !g.GetsToAct(&f.Body):
		move = engine.Just(engine.Done)
	case g.Chooser == nil:
		move = g.bot(f)
	default:
		move = g.chooseAction(f)
	}
	if g.perform(f, move) {
		g.retry(f, move)
	}
}

// Open implements engine.Exchange.
func (g *Game) Open(move engine.Move) {
	g.pending.held = false
	if f := g.Fighters[g.Turn.Who]; f.Has(g.stalling) && !g.GetsToAct(&f.Body) {
		g.EndGo(&f.Body, engine.Stopped)
	} else if g.perform(f, move) {
		g.retry(f, move)
	}
}

// Casts implements engine.Exchange.
func (g *Game) Casts() {
	if !g.Busy() {
		g.EndGo(g.Bodies[g.Turn.Who], engine.Unended)
	}
}

func (g *Game) chooseAction(f *Fighter) engine.Move {
	return g.Chooser.Choose(&engine.Choice{
		Ask: engine.Ask{Topic: engine.AskAction, Who: f.ID, Whom: engine.Nobody}, Opens: true,
		Options: func() []engine.Move { return g.actions(f) },
		Bot:     func() engine.Move { return g.bot(f) },
	})
}

// retry follows a change that the GM made while a move's dice were awaited. It tries the move afresh,
// so long as the turn is still f's and the move still legal.
func (g *Game) retry(f *Fighter, move engine.Move) {
	for again := true; again; {
		g.Core.Settle()
		again = g.Acting(&f.Body) && slices.Contains(g.actions(f), move) && g.perform(f, move)
	}
	g.pending.held = false
}

// perform carries out a move, unless it reports that the GM changed something first.
func (g *Game) perform(f *Fighter, move engine.Move) (again bool) {
	if g.Unplaced {
		g.placeBy(f, move)
	}
	switch move.Verb {
	case Attack:
		return g.attack(f, g.aim(f, move.Target), move.Item)
	case Shoot:
		return g.shoot(f, g.aim(f, move.Target), move.Item)
	case Outwit, Force, Stunt:
		return g.stunt(f, g.aim(f, move.Target), move)
	case Flee:
		return g.flee(f, move.Target)
	case engine.Chore, engine.Pull:
		g.Stirred = true
		g.EndGo(&f.Body, engine.Unended)
		g.DoChore(move)
	case Approach, Withdraw:
		g.move(f, int(move.Item))
	case Recover: // L13
		g.Stirred = true
		g.Cure(&f.Body, engine.Only(int(move.Item)))
		g.EndGo(&f.Body, engine.Unended)
	case engine.Cast:
		g.CastListed(&f.Body, move)
	case engine.Yield:
		g.Stirred = true
		g.Quit(&f.Body, engine.Yield)
		g.EndGo(&f.Body, engine.Stopped)
	default:
		g.EndGo(&f.Body, engine.Stopped)
	}
	return false
}

func (g *Game) aim(f *Fighter, target engine.ID) *Fighter {
	f.Aim, g.Turn.Target = target, target
	return g.Fighters[target]
}

// actions lists what f may do, with opponents before anyone else and the usual weapon first.
func (g *Game) actions(f *Fighter) (moves []engine.Move) {
	opponents := g.Opponents(&f.Body)
	for _, id := range opponents {
		moves = g.AppendBlows(moves, f, g.Fighters[id])
	}
	// A foe that may not pass must fight if it can, though a GM can always stop it.
	mayPass := !g.Turn.Bound || len(moves) == 0 || g.Live || f.HPAtMost(f.Sheet.Tactics.PassAt)
	for _, id := range opponents {
		moves = g.appendStunts(moves, f, g.Fighters[id])
	}
	for _, other := range g.Fighters {
		if other.In() && other != f && !other.Opposes(&f.Body) {
			moves = g.appendStunts(g.AppendBlows(moves, f, other), f, other)
		}
	}
	moves = g.appendMoves(g.AppendCasts(moves, &f.Body), f)
	for condition := range (f.Conditions &^ g.lasting).All {
		moves = append(moves, engine.Aimed(Recover, engine.Nobody, int16(condition)))
	}
	if g.Harm.Wounds() {
		moves = g.AppendChores(moves, &f.Body, slices.Delete(slices.Clone(g.Bodies), int(f.ID), int(f.ID)+1))
	}
	moves = append(g.appendFlights(moves, f, Flee), engine.Just(engine.Yield))
	if mayPass {
		moves = append(moves, engine.Just(engine.Done))
	}
	return moves
}

// Blows implements engine.Exchange.
func (g *Game) Blows(by, at *engine.Body) []engine.Move {
	return g.AppendBlows(nil, g.Fighters[by.ID], g.Fighters[at.ID])
}

// AppendBlows appends f's attacks and shots at one target, in the order of its weapons.
// The weapon that a routine has come to goes first.
func (g *Game) AppendBlows(moves []engine.Move, f, target *Fighter) []engine.Move {
	melee := g.CanMelee(f, target) || g.undecided() && !f.Sheet.Unreachable && !target.Sheet.Unreachable
	shots := f.kit.shoots && (g.undecided() || g.MayShoot(f))
	routine := int16(engine.NoWeapon)
	if melee && len(f.kit.routine) > 0 {
		routine = f.kit.weaponFor(int(g.Turn.Attacks) * engine.Bit(g.Acting(&f.Body)))
		moves = append(moves, engine.Aimed(Attack, target.ID, routine))
	}
	for i := range int16(len(f.Sheet.Weapons)) {
		if f.Sheet.Weapons[i].Range == sheet.Melee {
			if melee && i != routine && f.kit.arm(i).usable {
				moves = append(moves, engine.Aimed(Attack, target.ID, i))
			}
		} else if shots && (g.carries(f, i, target) || g.undecided() && f.Loaded(int(i)) && f.kit.arm(i).usable) {
			moves = append(moves, engine.Aimed(Shoot, target.ID, i))
		}
	}
	if melee && f.kit.melee == engine.NoWeapon {
		moves = append(moves, engine.Aimed(Attack, target.ID, engine.NoWeapon))
	}
	return moves
}
