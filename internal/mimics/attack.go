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
	t, ready, inReach := &g.Turn, f.Ready().Has(w), f.InReach(w, target)
	switch {
	case f.loaded(only(w)) == 0:
	case t.Attacked:
		if inReach && g.canSwing(f, w) {
			return AtOnce
		}
	case t.Actions == 0, f.kit.magic.Has(w) && t.Actions < wholeTurn:
	case ready && inReach:
		return AtOnce
	case t.Actions < wholeTurn, f.kit.magic.Has(w):
	case inReach && f.Drawable().Has(w):
		return DrawFirst
	case ready && g.CanMove(f) && f.Apart(&target.Body)-g.Stride(f, f.Toward(target)) <= int(f.Weapon(w).Range):
		return MoveFirst
	}
	return Barred
}

// canSwing reports whether one of the attacks that are left can be made with a weapon (M18).
func (g *Game) canSwing(f *Fighter, w Weapon) bool {
	return slices.Contains(g.Swings, w) && f.loaded(f.Ready()).Has(w) &&
		(w == g.Turn.Weapon || f.Paired(w) || slices.Contains(f.kit.routine, w))
}

// declare takes an Attack move. One that needs another action first waits for the next step.
func (g *Game) declare(f, target *Fighter, w Weapon, stunt Stunt) {
	g.Exchange = Exchange{By: f.ID, At: target.ID, Weapon: w, Stunt: stunt}
	switch {
	case !f.InReach(w, target) && f.kit.melee.Has(w):
		g.move(f, aimed(Close, target.ID, 0))
	case !f.InReach(w, target):
		g.move(f, aimed(Advance, target.ID, 0))
	case !f.Ready().Has(w):
		g.doElse(f, aimed(Ready, engine.Nobody, int(w)))
	default:
		g.attack(f, target)
		return
	}
	if f.In() && g.Approach(f, target, g.Exchange.Weapon) == AtOnce {
		g.Exchange.Stage = Declared
	}
}

// attack makes the Exchange's attack as part of f's attack action.
func (g *Game) attack(f, target *Fighter) {
	t, w := &g.Turn, g.Exchange.Weapon
	if t.Target = target.ID; !t.Attacked {
		t.Attacked, t.Weapon = true, w
		if t.Actions--; f.kit.magic.Has(w) {
			t.Actions = 0
		}
		if f.kit.flurry {
			g.Swings = f.AppendSwings(g.Swings[:0], w)
		}
	}
	if i := slices.Index(g.Swings, w); i >= 0 {
		g.Swings = slices.Delete(g.Swings, i, i+1)
	}
	if g.dares(f, target) {
		if f.kit.melee.Has(w) {
			g.Face(&f.Body, target.ID)
		}
		g.strike(f, target)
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

// dares reports whether f gets to make an attack, parry or return shot at all.
func (g *Game) dares(f, target *Fighter) bool {
	return !f.Has(g.Lore.ActSave) || g.savesToAct(AskActSave, f, target) && f.In()
}

// count makes the Exchange's attack one that has been made (M16, M23).
func (g *Game) count(by *Fighter) {
	g.Attacks++
	g.Exchange.Length++
	if w := g.Exchange.Weapon; by.kit.limited.Has(w) {
		by.Fire(int(w))
	}
}

// strike resolves the Exchange's regular attack, up to a hit's last effect or to a miss.
func (g *Game) strike(by, at *Fighter) {
	g.count(by)
	hit, critical := g.toHit(by, at)
	engine.Tell(&g.Core, engine.Attacked{Who: by.ID, Whom: at.ID, Hit: hit})
	if !hit {
		g.missed(by, at)
		return
	}
	g.Cure(&by.Body, g.Lore.Ends[sheet.EndsOnHit])
	if at.In() || at.MayRise() {
		g.hit(by, at, critical)
	}
}

// toHit is M10 and M11.
func (g *Game) toHit(by, at *Fighter) (hit, critical bool) {
	guarded := !at.Has(g.Lore.ActSave) || g.helpless(at) || g.savesToAct(AskGuardSave, at, by)
	var test engine.Test
	result := engine.Again
	for result == engine.Again {
		if !guarded || g.helpless(at) || !at.In() {
			engine.Tell(&g.Core, Defenceless{at.ID, by.ID})
			return true, false
		}
		g.attackTest(&test, by, at, g.Exchange.Weapon, g.Exchange.Stunt)
		result = g.Test(&test)
	}
	g.exert(at, sheet.DEX)
	g.exert(by, by.kit.arms[g.Exchange.Weapon].ability)
	if test.Topic == AskAttack {
		return result.Passed(), result == engine.Triumph
	}
	if result == engine.Triumph {
		g.ExtraTurns = append(g.ExtraTurns, at.ID)
		engine.Tell(&g.Core, ExtraTurnEarned{at.ID})
	}
	return !result.Passed(), result == engine.Fumble
}

// hit deals a hit's damage and its wound, then its stunt (M18).
func (g *Game) hit(by, at *Fighter, critical bool) {
	w, stunt, onCritical := g.Exchange.Weapon, g.Exchange.Stunt, sheet.CritNone
	if critical {
		onCritical = g.Options.Critical
	}
	var damage int
	if onCritical == sheet.CritMaximum {
		damage = by.Damage(w, false).Max()
		engine.Tell(&g.Core, CritMaximised{damage})
	} else {
		damage = g.rollDamage(AskDamage, by, at, w, onCritical == sheet.CritDoubles, 0)
	}
	blow := by.blow(w, at, damage)
	g.suffer(at, blow, by.kit.arms[w].table, onCritical == sheet.CritWounds)
	if stunt != NoStunt && by.In() && at.In() {
		engine.Tell(&g.Core, StuntLanded{by.ID, at.ID, stunt})
		g.Apply(g.book.stunts[stunt-1], blow)
	}
}

// rollDamage rolls a weapon's dice. Bleeding gives them advantage, and is used up (M27).
func (g *Game) rollDamage(topic engine.Topic, by, at *Fighter, w Weapon, doubled bool, edge sheet.Edge) int {
	exposed := at.Conditions & g.Lore.Trait[sheet.Exposed]
	if exposed != 0 {
		edge |= sheet.Advantage
	}
	damage := g.Roll(about(topic, by.ID, at.ID, int(w)), by.Damage(w, doubled), edge)
	g.Cure(&at.Body, exposed)
	return damage
}

func (f *Fighter) blow(w Weapon, at *Fighter, damage int) engine.Blow {
	return engine.Blow{By: f.ID, At: at.ID, Weapon: int16(w), Damage: damage, Type: f.Weapon(w).Type}
}

// stuntWorks reports whether a stunt could do anything to a target, going by its first effect.
func (g *Game) stuntWorks(stunt Stunt, f, target *Fighter, w Weapon) bool {
	effects := g.book.stunts[stunt-1]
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
		return !target.Sheet.NoWounds
	}
	return true
}
