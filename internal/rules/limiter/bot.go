package limiter

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// bot is the plain bot's next action (L17), as its tactics steer it.
func (g *Game) bot(f *Fighter) engine.Move {
	tactics, pass := &f.Sheet.Tactics, engine.Just(engine.Done)
	if tactics.Press > 0 && int(g.Turn.Attacks) >= tactics.Press && !g.Turn.Bound {
		return pass
	}
	if !f.kit.onlyAttacks {
		if move, found := g.botPlan(f); found {
			return move
		}
	}
	if target := g.meleeTarget(f); target != engine.Nobody {
		return g.botMelee(f, target)
	}
	return g.botMove(f)
}

// botOnlyAttacks reports whether f's bot has nothing to weigh up but whom to attack in melee, and nothing to see to first.
func (g *Game) botOnlyAttacks(f *Fighter) bool {
	return f.kit.onlyAttacks && f.In() && int(f.Conditions)|len(g.Hunters) == 0 && !g.Unplaced
}

// botPlan is whatever comes before going for the melee target: flight, a power, holding back, a shot, or the one that it focuses on.
func (g *Game) botPlan(f *Fighter) (move engine.Move, found bool) {
	tactics := &f.Sheet.Tactics
	if f.HPAtMost(tactics.FleeAt) && g.CanMove(&f.Body) && g.closeIn(f) {
		return engine.Aimed(Flee, g.botOpposer(f), 0), true
	}
	holdsBack := f.HPAtMost(tactics.PassAt)
	if len(g.Powers(&f.Body)) > 0 {
		if cast, worth := g.BotCast(&f.Body, weaponMean(f)); worth && (!holdsBack || !g.Hostile(g.Powers(&f.Body)[cast.Item].Power)) {
			return cast, true
		}
	}
	if holdsBack {
		return engine.Just(engine.Done), true
	}
	if f.kit.shoots && g.MayShoot(f) {
		if shot, can := g.botShot(f); can {
			return shot, true
		}
	}
	if focus := g.Focus(&f.Body); focus != engine.Nobody && g.CanMelee(f, g.Fighters[focus]) {
		return g.botMelee(f, focus), true
	}
	return move, false
}

func weaponMean(f *Fighter) float64 {
	if len(f.Sheet.Weapons) == 0 {
		return 0
	}
	return f.Sheet.Weapons[0].Damage.Mean() + float64(f.Sheet.Weapons[0].Plus)
}

// meleeTarget is the opponent that f faces, else the first who faces it, else a new one, else Nobody (L17).
func (g *Game) meleeTarget(f *Fighter) engine.ID {
	if id := g.engagedWith(f); id != engine.Nobody {
		return id
	}
	return g.newTarget(f)
}

func (g *Game) newTarget(f *Fighter) engine.ID {
	candidates := g.Opponents(&f.Body)
	if !g.together {
		candidates = g.opponentsWho(f, func(o *Fighter) bool { return g.adjacent(f, o) })
	}
	if len(candidates) == 0 {
		return engine.Nobody
	}
	return g.BotTarget(&f.Body, candidates)
}

// opponentsWho lists those of f's opponents who pass a test. The list lasts until the next call.
func (g *Game) opponentsWho(f *Fighter, test func(*Fighter) bool) []engine.ID {
	found := g.scratch[:0]
	for _, id := range g.Opponents(&f.Body) {
		if test(g.Fighters[id]) {
			found = append(found, id)
		}
	}
	g.scratch = found
	return found
}

// distantTarget picks whom to shoot or move toward: the focus, else by tactics.target one of those who will do, else nil.
func (g *Game) distantTarget(f *Fighter, willDo func(*Fighter) bool) *Fighter {
	if focus := g.Focus(&f.Body); focus != engine.Nobody && willDo(g.Fighters[focus]) {
		return g.Fighters[focus]
	}
	candidates := g.opponentsWho(f, willDo)
	if len(candidates) == 0 {
		return nil
	}
	if g.zones && f.Sheet.Tactics.Target == sheet.Nearest {
		candidates = g.Nearest(&f.Body, candidates)
	}
	return g.Fighters[g.BotTarget(&f.Body, candidates)]
}

func (g *Game) botShot(f *Fighter) (shot engine.Move, can bool) {
	target := g.distantTarget(f, func(o *Fighter) bool { return g.WeaponInRange(f, o) != engine.NoWeapon })
	if target == nil {
		return shot, false
	}
	return engine.Aimed(Shoot, target.ID, g.WeaponInRange(f, target)), true
}

func (g *Game) botMelee(f *Fighter, target engine.ID) engine.Move {
	if stunt := f.kit.stunt; stunt.Verb != engine.Done && !f.HPAtMost(f.Sheet.Tactics.StuntAbove) && g.lacks(f, g.Fighters[target], stunt) {
		return engine.Aimed(stunt.Verb, target, stunt.Item)
	}
	return engine.Aimed(Attack, target, f.kit.weaponFor(int(g.Turn.Attacks)))
}

// lacks reports whether a stunt would add anything. A house stunt would, unless the target has a condition or tag that it gives.
func (g *Game) lacks(f, target *Fighter, stunt engine.Move) bool {
	switch stunt.Verb {
	case Outwit:
		return !g.HasAdvantage(f, target)
	case Force:
		return !target.Has(engine.Only(int(stunt.Item)))
	}
	return !sheet.AnyEffect(g.Book.Stunts[stunt.Item].Effects, func(e *sheet.Effect) bool {
		return e.Do == sheet.DoGive && target.Has(engine.Only(g.Book.ConditionOf(e.Condition))) || e.Do == sheet.DoTag && g.TagOf(&target.Body, e.Tag.Name) >= 0
	})
}

func (g *Game) botMove(f *Fighter) engine.Move {
	if g.mayMove(f) {
		if target := g.distantTarget(f, func(o *Fighter) bool { return o.Scene == f.Scene && !o.Sheet.Unreachable }); target != nil {
			return approach(f, target)
		}
	}
	return engine.Just(engine.Done)
}

// botOpposer is whom f, who is in close combat, runs from: its melee target, unless that one can't oppose it.
func (g *Game) botOpposer(f *Fighter) engine.ID {
	if id := g.meleeTarget(f); !g.Helpless(g.Bodies[id]) {
		return id
	}
	return g.UsualOpposer(f)
}

func (g *Game) botHunt(hunter *Fighter) engine.Move {
	switch {
	case !hunter.Sheet.Tactics.Hunt:
		return engine.Just(engine.Done)
	case g.closeIn(hunter):
		return engine.Aimed(Hunt, g.botOpposer(hunter), 0)
	}
	return engine.Just(Hunt)
}
