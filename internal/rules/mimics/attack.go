package mimics

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Stunt is one more than a stunt's place in the book.
type Stunt int16

// NoStunt is a plain attack.
const NoStunt Stunt = 0

// Prelude is what must come before an attack.
type Prelude uint8

// The preludes.
const (
	AtOnce    Prelude = iota
	MoveFirst         // close with the target, or come into range
	DrawFirst         // ready the weapon
	Barred            // it can't be made this turn
)

// Approach says how the fighter whose turn it is could attack a target with a weapon (M6).
func (g *Game) Approach(f, target *Fighter, w Weapon) Prelude {
	t, ready, inReach := &g.Go, f.Ready().Has(w), f.InReach(w, target)
	switch {
	case f.loaded(only(w)) == 0:
	case t.Attacked:
		if inReach && g.canSwing(f, w) {
			return AtOnce
		}
	case t.Actions == 0, f.kit.magic.Has(w) && t.Actions < wholeGo:
	case ready && inReach:
		return AtOnce
	case t.Actions < wholeGo, f.kit.magic.Has(w):
	case inReach && f.Drawable().Has(w):
		return DrawFirst
	case ready && g.CanMove(&f.Body) && f.Apart(&target.Body)-g.Steps(f, f.Toward(target)) <= int(f.Weapon(w).Range):
		return MoveFirst
	}
	return Barred
}

// canSwing reports whether one of the attacks that are left can be made with a weapon (M18).
func (g *Game) canSwing(f *Fighter, w Weapon) bool {
	return slices.Contains(g.Swings, w) && f.loaded(f.Ready()).Has(w) &&
		(w == g.Go.Weapon || f.Paired(w) || slices.Contains(f.kit.routine, w))
}

// declare takes an Attack move. One that needs another action first waits for the next step.
func (g *Game) declare(f, target *Fighter, w Weapon, stunt Stunt) {
	g.Clash = Clash{By: f.ID, At: target.ID, Weapon: w, Stunt: stunt}
	switch {
	case !f.InReach(w, target) && f.kit.melee.Has(w):
		g.move(f, engine.Aimed(Close, target.ID, 0))
	case !f.InReach(w, target):
		g.move(f, engine.Aimed(Advance, target.ID, 0))
	case !f.Ready().Has(w):
		g.doElse(f, engine.Aimed(Ready, engine.Nobody, int(w)))
	default:
		g.attack(f, target)
		return
	}
	if f.In() && g.Approach(f, target, g.Clash.Weapon) == AtOnce {
		g.Clash.Stage = Declared
	}
}

// attack makes the Clash's attack as part of f's attack action.
func (g *Game) attack(f, target *Fighter) {
	c, t, w, k := g.Core, &g.Go, g.Clash.Weapon, f.kit
	if c.Turn.Target = target.ID; !t.Attacked {
		t.Attacked, t.Weapon = true, w
		if t.Actions--; k.magic.Has(w) {
			t.Actions = 0
		}
		if k.flurry {
			g.Swings = f.AppendSwings(g.Swings[:0], w)
		}
	}
	if len(g.Swings) > 0 {
		g.useSwing(w)
	}
	if c.MayAttack(&f.Body, &target.Body) {
		if f.Facing != target.ID && f.kit.melee.Has(w) {
			c.Face(&f.Body, target.ID)
		}
		g.strike(f, target, f.armory[g.Clash.Weapon])
	}
}

func (g *Game) useSwing(w Weapon) {
	if i := slices.Index(g.Swings, w); i >= 0 {
		g.Swings = slices.Delete(g.Swings, i, i+1)
	}
}

// AppendSwings appends the weapon of each attack of an attack action that starts with w (M18).
func (f *Fighter) AppendSwings(swings []Weapon, w Weapon) []Weapon {
	inRoutine := slices.Contains(f.kit.routine, w)
	for range max(f.Sheet.Attacks, 1) {
		if inRoutine {
			swings = append(swings, f.kit.routine...)
		} else {
			swings = append(swings, w)
		}
	}
	if f.Paired(w) && !inRoutine {
		swings = append(swings, (f.kit.pair &^ only(w)).First())
	}
	return swings
}

// StuntWorks reports whether a stunt could do anything to a target, going by its first effect.
func (g *Game) StuntWorks(stunt Stunt, f, target *Fighter, w Weapon) bool {
	effects := g.stunts[stunt-1]
	if len(effects) == 0 || !target.In() {
		return target.In()
	}
	switch e := &effects[0]; e.Do {
	case sheet.DoGive:
		return !target.Has(engine.Only(e.Index))
	case sheet.DoTag:
		return g.TagOf(&target.Body, e.Tag.Name) < 0
	case sheet.DoDisarm:
		return target.InHand != 0
	case sheet.DoSunder:
		return target.Shielded()
	case sheet.DoPush:
		return f.kit.melee.Has(w) || f.Engaged(&target.Body)
	case sheet.DoCalled:
		return g.Harm.Wounds() && !target.Sheet.NoWounds
	}
	return true
}
