package limiter

import (
	"cmp"
	"math"
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/shim"
)

// bot is the plain bot's next action (L17), as its tactics steer it.
func (g *Game) bot(f *Fighter) engine.Move {
	tactics, pass := &f.Sheet.Tactics, engine.Just(engine.Done)
	if tactics.Press > 0 && g.Turn.Attacks >= tactics.Press && g.MayPass(f) {
		return pass
	}
	if f.HPAtMost(tactics.FleeAt) && g.canRun(f) && g.InCloseCombat(f) {
		return aimed(Flee, g.meleeTarget(f), 0)
	}
	holdsBack := f.HPAtMost(tactics.PassAt)
	if len(f.Sheet.Powers) > 0 {
		if cast, worth := g.BotCast(&f.Body, weaponMean(f)); worth && (!holdsBack || !engine.Hostile(&f.Sheet.Powers[cast.Item])) {
			return cast
		}
	}
	if holdsBack {
		return pass
	}
	if f.kit.shoots && g.MayShoot(f) {
		if shot, can := g.botShot(f); can {
			return shot
		}
	}
	if focus := g.Focus(&f.Body); focus != engine.Nobody && g.CanMelee(f, g.Fighters[focus]) {
		return g.botMelee(f, focus)
	}
	if target := g.meleeTarget(f); target != engine.Nobody {
		return g.botMelee(f, target)
	}
	return g.botMove(f)
}

// brawls is how many attacks into a turn the bot of a sheet has nothing to weigh but its melee target.
func brawls(s *sheet.Combatant, k *kit) int {
	tactics := s.Tactics
	tactics.Bot, tactics.Target, tactics.Press, tactics.Hunt = sheet.Plain, sheet.Nearest, 0, false
	if k.shoots || len(k.routine) > 0 || len(s.Powers) > 0 || tactics != (sheet.Tactics{}) {
		return 0
	}
	return cmp.Or(s.Tactics.Press, math.MaxInt)
}

func weaponMean(f *Fighter) float64 {
	if len(f.Sheet.Weapons) == 0 {
		return 0
	}
	return f.Sheet.Weapons[0].Damage.Mean()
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
	if g.Options.Ranged == shim.Zones && f.Sheet.Tactics.Target == sheet.Nearest {
		candidates = g.Nearest(&f.Body, candidates)
	}
	return g.Fighters[g.BotTarget(&f.Body, candidates)]
}

func (g *Game) botShot(f *Fighter) (shot engine.Move, can bool) {
	target := g.distantTarget(f, func(o *Fighter) bool { return g.WeaponInRange(f, o) != engine.NoWeapon })
	if target == nil {
		return shot, false
	}
	return aimed(Shoot, target.ID, g.WeaponInRange(f, target)), true
}

func (g *Game) botMelee(f *Fighter, target engine.ID) engine.Move {
	if stunt := f.kit.stunt; stunt.Verb != engine.Done && !f.HPAtMost(f.Sheet.Tactics.StuntAbove) && g.lacks(f, g.Fighters[target], stunt) {
		return aimed(stunt.Verb, target, stunt.Item)
	}
	return aimed(Attack, target, f.kit.weaponFor(g.Turn.Attacks))
}

// lacks reports whether a stunt would add anything. A house stunt would, unless the target has a condition or tag that it gives.
func (g *Game) lacks(f, target *Fighter, stunt engine.Move) bool {
	switch stunt.Verb {
	case Outwit:
		return !g.HasAdvantage(f, target)
	case Force:
		return !target.Has(engine.Only(int(stunt.Item)))
	}
	return !g.bearsAny(target, g.Book.Stunts[stunt.Item].Effects)
}

func (g *Game) bearsAny(target *Fighter, effects []sheet.Effect) bool {
	return slices.ContainsFunc(effects, func(e sheet.Effect) bool {
		switch e.Do {
		case sheet.DoGive:
			return target.Has(engine.Only(g.Book.ConditionOf(e.Condition)))
		case sheet.DoTag:
			return g.TagOf(&target.Body, e.Tag.Name) >= 0
		}
		return g.bearsAny(target, e.Then) || slices.ContainsFunc(e.Branches, func(b sheet.Branch) bool { return g.bearsAny(target, b.Effects) })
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

func (g *Game) botHunt(hunter *Fighter) engine.Move {
	switch {
	case !hunter.Sheet.Tactics.Hunt:
		return engine.Just(engine.Done)
	case g.InCloseCombat(hunter):
		return aimed(Hunt, g.meleeTarget(hunter), 0)
	}
	return engine.Just(Hunt)
}
