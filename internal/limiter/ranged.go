package limiter

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/shim"
)

// shoot is an attack that can't hurt the shooter (L9).
func (g *Game) shoot(f, target *Fighter, weapon int16) (again bool) {
	slow, arm := g.SlowShot(f), f.kit.arm(weapon)
	margin, again := g.oppose(between(AskShot, f, target, weapon), g.AttackHand(f, target, weapon), g.DefenceHand(target, true))
	if again {
		return true
	}
	g.count()
	engine.Tell(&g.Core, engine.Attacked{Who: f.ID, Whom: target.ID, Hit: margin > 0})
	if w := f.Weapon(weapon); w != nil && w.Ammo != nil {
		f.Fire(int(weapon))
		engine.Tell(&g.Core, Fired{f.ID, weapon})
	}
	g.spend(f, margin > 0 && g.hit(f.ID, target, arm, margin))
	if g.Options.Shots == shim.OneShot {
		g.stop(f, OneShot)
	} else if slow {
		g.stop(f, SlowShot)
	}
	return false
}

// MayShoot reports whether f is free to shoot: never in close combat (L9), and under the simple rules only at certain times (L11).
func (g *Game) MayShoot(f *Fighter) bool {
	return !g.InCloseCombat(f) && (g.Round <= 1 || !g.SlowShot(f))
}

// SlowShot reports whether only round 1 would allow a shot of f's (L11).
func (g *Game) SlowShot(f *Fighter) bool {
	if g.Options.Ranged != shim.Simple || f.Sheet.Unreachable {
		return false
	}
	for _, id := range g.Opponents(&f.Body) {
		if o := g.Fighters[id]; o.Scene == f.Scene && !o.Sheet.Unreachable && !g.InCloseCombat(o) {
			return true
		}
	}
	return false
}

// carries reports whether a ranged weapon has ammunition and the reach for a target (L9, L10).
func (g *Game) carries(f *Fighter, weapon int16, target *Fighter) bool {
	reach := f.Sheet.Weapons[weapon].Range
	return reach != sheet.Melee && f.Loaded(int(weapon)) && f.Scene == target.Scene && g.Apart(f, target) <= int(reach)
}

// WeaponInRange is f's first listed ranged weapon that carries to a target, or NoWeapon.
func (g *Game) WeaponInRange(f, target *Fighter) int16 {
	for i := range int16(len(f.Sheet.Weapons)) {
		if g.carries(f, i, target) {
			return i
		}
	}
	return engine.NoWeapon
}

// move takes f along the line, which hurts nobody (L4, L10).
func (g *Game) move(f *Fighter, steps int) {
	from := f.Step
	g.Stirred = true
	g.Put(f, f.Scene, from+steps)
	engine.Tell(&g.Core, Moved{f.ID, from})
	g.stop(f, HurtNobody)
}

// mayMove reports whether f can change steps. The way out of close combat is to flee (L14).
func (g *Game) mayMove(f *Fighter) bool {
	return g.Options.Ranged == shim.Zones && !f.Sheet.Unreachable && g.canRun(f) && !g.InCloseCombat(f)
}

// Rear is the way along the line, −1 or +1, in which f's side started out.
func Rear(f *Fighter) int16 { return int16(2*engine.Bit(f.Side == sheet.Foes) - 1) }

// stride is how many steps one move covers (L10).
func stride(f *Fighter) int { return 1 + engine.Bit(f.Sheet.Mounted) }

// approach is the longest move toward a target that doesn't go past it.
func approach(f, target *Fighter) engine.Move {
	return aimed(Approach, target.ID, int16(min(max(target.Step-f.Step, -stride(f)), stride(f))))
}

// appendMoves appends the move toward each opponent, the shorter one of a rider, and the moves in any other direction.
func (g *Game) appendMoves(moves []engine.Move, f *Fighter) []engine.Move {
	if !g.mayMove(f) {
		return moves
	}
	first := len(moves)
	for _, id := range g.Opponents(&f.Body) {
		if o := g.Fighters[id]; o.Scene == f.Scene && o.Step != f.Step {
			move := approach(f, o)
			if moves = append(moves, move); move.Item%2 == 0 {
				moves = append(moves, aimed(Approach, id, move.Item/2))
			}
		}
	}
	approaches := moves[first:]
	for _, way := range [...]int16{Rear(f), -Rear(f)} {
		if !slices.ContainsFunc(approaches, func(m engine.Move) bool { return m.Item == way }) {
			for steps := int16(stride(f)); steps > 0; steps-- {
				moves = append(moves, aimed(Withdraw, engine.Nobody, way*steps))
			}
		}
	}
	return moves
}
