package mimics

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

var done = engine.Just(engine.Done)

// botAction is the plain bot's next action (M33), as its sheet's tactics steer it.
func (g *Game) botAction(f *Fighter) engine.Move {
	if g.Go.Attacked {
		return g.botSwing(f)
	}
	w := f.leadOfRoutine(f.usual.place)
	if move, found := g.botPrepares(f, w); found {
		return move
	}
	return g.botApproach(f, g.botTarget(f), w)
}

// botOnlyAttacks reports whether f's bot, as its go starts, needs no thought but whom to go for.
func (g *Game) botOnlyAttacks(f *Fighter) bool {
	return f.onlyAttacks && int(f.Conditions&g.distracting)|len(g.Pins) == 0 && f.In() && !g.Unsettled
}

// botGoesFor starts the go of such a bot. It is botAction, without making a Move of an attack on someone near at hand.
//
//go:noinline
func (g *Game) botGoesFor(f *Fighter) {
	target, a := g.opponent(f, f.Facing), f.usual
	if target == nil || a.ranged != 0 {
		if target == nil {
			target = g.newTarget(f)
		}
		if target == nil || !f.InReach(a.place, target) && !g.botCloses(f, target) {
			g.do(f, g.botApproach(f, target, a.place))
			return
		}
	}
	g.Turn.Underway, g.Clash = true, Clash{By: f.ID, At: target.ID, Weapon: a.place}
	g.attack(f, target)
}

// botCloses has f close with a target on its own step if nothing could stop it, and reports whether it did.
func (g *Game) botCloses(f, target *Fighter) bool {
	if f.Step != target.Step || f.Has(g.Lore.MoveSave) || !g.CanMove(&f.Body) {
		return false
	}
	g.move(f, engine.Aimed(Close, target.ID, 0))
	return true
}

// botApproach is the next action in going for a target, which may be nil, with a weapon.
func (g *Game) botApproach(f, target *Fighter, w Weapon) engine.Move {
	switch t := &g.Go; {
	case target == nil:
	case f.InReach(w, target):
		if f.Ready().Has(w) && (!f.kit.magic.Has(w) || t.Actions == wholeGo) {
			return g.botAttack(f, target, w)
		}
	case t.Moved && !t.Advanced || !g.CanMove(&f.Body):
	case g.Approach(f, target, w) == MoveFirst:
		return g.botAttack(f, target, w)
	case f.kit.melee.Has(w) && g.arrives(f, target):
		return engine.Aimed(Close, target.ID, 0)
	case f.kit.speed > 0:
		return engine.Aimed(Advance, target.ID, 0)
	}
	return done
}

// botPrepares is whatever comes before going for a target, or in place of it.
func (g *Game) botPrepares(f *Fighter, w Weapon) (engine.Move, bool) {
	t := &g.Go
	if !t.Moved && !t.DidElse {
		if move, found := g.botOpening(f, w); found {
			return move, true
		}
	}
	if !t.Moved && f.Has(g.Lore.Ends[sheet.EndsOnStanding]) && g.CanMove(&f.Body) {
		return engine.Just(Stand), true
	}
	return done, f.HPAtMost(f.Sheet.Tactics.PassAt)
}

// leadOfRoutine returns the first weapon of f's routine, if that is ready and w is part of it, and otherwise w.
func (f *Fighter) leadOfRoutine(w Weapon) Weapon {
	if routine := f.kit.routine; slices.Contains(routine, w) && f.loaded(f.Ready()).Has(routine[0]) {
		return routine[0]
	}
	return w
}

// botOpening is what comes before moving and attacking: flight, one chore, a power, or readying a weapon.
func (g *Game) botOpening(f *Fighter, w Weapon) (engine.Move, bool) {
	if f.HPAtMost(f.Sheet.Tactics.FleeAt) {
		if g.CanMove(&f.Body) {
			return engine.Just(engine.Rout), true
		}
		return engine.Just(engine.Yield), true
	}
	if chores := f.Conditions & g.Lore.Ends[sheet.EndsByChore]; chores != 0 {
		return engine.Aimed(engine.Chore, f.ID, chores.Last()), true
	}
	if len(g.Pins) > 0 {
		if i := slices.IndexFunc(g.Pins, func(p engine.Pin) bool { return p.On == f.ID && (p.Cost < f.Scores[sheet.CON] || p.Floor > 0) }); i >= 0 {
			return engine.Aimed(engine.Pull, f.ID, i), true
		}
	}
	if len(g.Powers(&f.Body)) > 0 && g.Go.Actions == wholeGo {
		if move, found := g.botCast(f, w); found {
			return move, true
		}
	}
	wanted := only(w)
	if f.kit.pair.Has(w) && f.Arms >= 2 {
		wanted = f.kit.pair
	}
	if wanted &= f.Drawable(); wanted != 0 {
		return engine.Aimed(Ready, engine.Nobody, int(wanted.First())), true
	}
	return done, false
}

func (g *Game) botCast(f *Fighter, w Weapon) (engine.Move, bool) {
	var room [8]Weapon
	mean := 0.0
	for _, swing := range f.AppendSwings(room[:0], w) {
		mean += f.Damage(swing).Mean()
	}
	move, found := g.BotCast(&f.Body, mean)
	return move, found && (!f.HPAtMost(f.Sheet.Tactics.PassAt) || !g.Hostile(g.Powers(&f.Body)[move.Item].Power))
}

// Quarry is whom f has gone for in this go, else its focus, else whom it faces, else nil.
func (g *Game) Quarry(f *Fighter) *Fighter {
	if target := g.opponent(f, g.Turn.Target); target != nil {
		return target
	}
	if f.Sheet.Tactics.Focus != "" {
		if id := g.Focus(&f.Body); id != engine.Nobody {
			return g.Fighters[id]
		}
	}
	return g.opponent(f, f.Facing)
}

func (g *Game) botTarget(f *Fighter) *Fighter {
	if target := g.Quarry(f); target != nil {
		return target
	}
	return g.newTarget(f)
}

// newTarget is the first listed who faces f, else the opponent that its tactics pick, else nil.
func (g *Game) newTarget(f *Fighter) *Fighter {
	if id := g.FirstFacing(&f.Body); id != engine.Nobody {
		return g.Fighters[id]
	}
	candidates := g.Opponents(&f.Body)
	if len(candidates) == 0 {
		return nil
	}
	if g.scattered && f.Sheet.Tactics.Target == sheet.Nearest {
		candidates = g.Nearest(&f.Body, candidates)
	}
	return g.Fighters[g.BotTarget(&f.Body, candidates)]
}

// opponent returns someone if they are in the fight against f.
func (g *Game) opponent(f *Fighter, id engine.ID) *Fighter {
	if id != engine.Nobody {
		if other := g.Fighters[id]; other.In() && other.Opposes(&f.Body) {
			return other
		}
	}
	return nil
}

// botSwing sends further attacks at the same target, or loses them.
func (g *Game) botSwing(f *Fighter) engine.Move {
	for _, w := range g.Swings {
		if target := g.opponent(f, g.Turn.Target); target != nil && g.Approach(f, target, w) == AtOnce {
			return g.botAttack(f, target, w)
		}
	}
	return done
}

func (g *Game) botAttack(f, target *Fighter, w Weapon) engine.Move {
	move := engine.Aimed(Attack, target.ID, int(w))
	if stunt := f.kit.stunt; stunt != NoStunt && !f.HPAtMost(f.Sheet.Tactics.StuntAbove) && g.StuntWorks(stunt, f, target, w) {
		move.Extra = int16(stunt)
	}
	return move
}

// UsualAnswer is the bot's answer to a miss, by tactics.defend.
func (g *Game) UsualAnswer(f *Fighter) engine.Move {
	defend := f.Sheet.Tactics.Defend
	if f.HPAtMost(f.Sheet.Tactics.DodgeAt) {
		defend = sheet.Dodges
	}
	switch {
	case defend == sheet.Takes:
	case (defend == sheet.Dodges || !g.InMelee() && g.Shooters(f) == 0) && g.DodgeBar(f) == MayDodge:
		return engine.Just(Dodge)
	case g.canParry(f):
		return engine.Just(Parry)
	}
	return engine.Just(TakeIt)
}

// botReturnShot shoots back whenever it can.
func (g *Game) botReturnShot(f *Fighter) engine.Move {
	if weapons := g.Shooters(f); weapons != 0 {
		return engine.Aimed(ShootBack, g.Clash.By, int(weapons.First()))
	}
	return done
}
