package limiter

import (
	"cmp"
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// shoot is an attack that can't hurt the shooter (L9).
func (g *Game) shoot(f, target *Fighter, weapon int16) (again bool) {
	how, arm := engine.Unended, f.kit.arm(weapon)
	if g.oneShot {
		how = engine.OneShot
	} else if g.SlowShot(f) {
		how = engine.SlowShot
	}
	margin, came := g.rollAgainst(AskShot, f, target, weapon)
	if came != rolled {
		return came == interrupted
	}
	g.count(f, target, margin)
	if w := f.Weapon(weapon); w != nil && w.Ammo != nil {
		f.Fire(int(weapon))
		engine.Tell(g.Core, Fired{f.ID, weapon})
	}
	if g.EndGo(&f.Body, how); margin > 0 {
		g.hit(f, target, arm, margin)
	} else if g.Moments != 0 {
		g.missed(f, target, arm)
	}
	return false
}

// MayShoot reports whether f is free to shoot: never in close combat (L9), and under the simple rules only at certain times (L11).
func (g *Game) MayShoot(f *Fighter) bool {
	return !g.closeIn(f) && (g.Round <= 1 || !g.SlowShot(f))
}

// SlowShot reports whether only round 1 would allow a shot of f's (L11).
func (g *Game) SlowShot(f *Fighter) bool {
	if g.zones || f.Sheet.Unreachable {
		return false
	}
	for _, id := range g.Opponents(&f.Body) {
		if o := g.Fighters[id]; o.Scene == f.Scene && !o.Sheet.Unreachable && !g.closeIn(o) {
			return true
		}
	}
	return false
}

// carries reports whether a ranged weapon has ammunition and the reach for a target (L9, L10).
func (g *Game) carries(f *Fighter, weapon int16, target *Fighter) bool {
	reach := f.Sheet.Weapons[weapon].Range
	return reach != sheet.Melee && f.kit.arm(weapon).usable && f.Loaded(int(weapon)) && f.Scene == target.Scene && g.Apart(f, target) <= int(reach)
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

// move takes f along the line, which hurts nobody (L4, L10). At half speed a step takes two moves.
func (g *Game) move(f *Fighter, steps int) {
	g.Stirred = true
	if g.EndGo(&f.Body, engine.Unended); !g.GetsMoving(&f.Body) {
		return
	}
	from, way := f.Step, cmp.Compare(steps, 0)
	halves := min(g.Strides(&f.Body, stride(f), way), 2*steps*way)
	f.HalfStep = int8(halves % 2 * way)
	g.Put(f, f.Scene, from+halves/2*way)
	engine.Tell(g.Core, Moved{f.ID, from})
}

// mayMove reports whether f can change steps. The way out of close combat is to flee (L14).
func (g *Game) mayMove(f *Fighter) bool {
	return g.zones && !f.Sheet.Unreachable && g.CanMove(&f.Body) && !g.closeIn(f)
}

// Rear is the way along the line, −1 or +1, in which f's side started out.
func Rear(f *Fighter) int16 { return int16(2*engine.Bit(f.Side == sheet.Foes) - 1) }

// stride is how many steps one move covers (L10).
func stride(f *Fighter) int { return 1 + engine.Bit(f.Sheet.Mounted) }

// approach is the longest move toward a target that doesn't go past it.
func approach(f, target *Fighter) engine.Move {
	return engine.Aimed(Approach, target.ID, int16(min(max(target.Step-f.Step, -stride(f)), stride(f))))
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
				moves = append(moves, engine.Aimed(Approach, id, move.Item/2))
			}
		}
	}
	approaches := moves[first:]
	for _, way := range [...]int16{Rear(f), -Rear(f)} {
		if !slices.ContainsFunc(approaches, func(m engine.Move) bool { return m.Item == way }) {
			for steps := int16(stride(f)); steps > 0; steps-- {
				moves = append(moves, engine.Aimed(Withdraw, engine.Nobody, way*steps))
			}
		}
	}
	return moves
}
