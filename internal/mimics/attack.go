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
	if by.kit.limited.Has(g.Exchange.Weapon) {
		by.fire(g.Exchange.Weapon)
	}
}

// strike resolves the Exchange's regular attack, up to a hit's last effect or to a miss.
func (g *Game) strike(by, at *Fighter) {
	g.count(by)
	outcome := g.toHit(by, at)
	engine.Tell(&g.Core, engine.Attacked{Who: by.ID, Whom: at.ID, Hit: outcome >= hit})
	if outcome < hit {
		g.missed(by, at)
		return
	}
	g.Cure(&by.Body, g.Lore.Ends[sheet.EndsOnHit])
	if !at.In() && !at.MayRise() {
		return
	}
	w, stunt := g.Exchange.Weapon, g.Exchange.Stunt
	cause, wounding := by.blow(w, 0), ifPastArmor
	if outcome == criticalHit {
		cause.damage, wounding = g.critical(by, at, w)
	} else {
		cause.damage = g.rollDamage(AskDamage, by, at, w, false, 0)
	}
	g.suffer(at, cause, wounding)
	if stunt != NoStunt && by.In() && at.In() { // M18
		engine.Tell(&g.Core, StuntLanded{by.ID, at.ID, stunt})
		g.apply(at, g.book.stunts[stunt-1], cause)
	}
}

// outcome is how an attack's d20 came out.
type outcome uint8

const (
	miss      outcome = iota
	extraTurn         // a miss that earns the defender one
	hit
	criticalHit
)

// outcomes reads an attack (M10), then a defence (M11).
var outcomes = [2][4]outcome{
	{engine.Fumble: miss, engine.Fail: miss, engine.Pass: hit, engine.Triumph: criticalHit},
	{engine.Fumble: criticalHit, engine.Fail: hit, engine.Pass: miss, engine.Triumph: extraTurn},
}

// toHit rolls the d20 of the Exchange's attack, if its target can defend.
func (g *Game) toHit(by, at *Fighter) outcome {
	guarded := !at.Has(g.Lore.ActSave) || g.helpless(at) || g.savesToAct(AskGuardSave, at, by)
	x, result := &g.Exchange, engine.Again
	for result == engine.Again {
		switch {
		case !guarded || g.helpless(at) || !at.In():
			engine.Tell(&g.Core, Defenceless{at.ID, by.ID})
			return hit
		case g.Chance == nil:
			needs, edge := g.attackOdds(by, at, x.Weapon, x.Stunt)
			result = engine.Critical.Read(g.D20(edge), needs)
		default:
			result = g.Chance.Test(g.AttackTest(by, at, x.Weapon, x.Stunt))
		}
	}
	if (by.Conditions|at.Conditions)&g.Lore.Trait[sheet.Winded] != 0 {
		g.exert(at, sheet.DEX)
		g.exert(by, by.kit.arms[x.Weapon].ability)
	}
	outcome := outcomes[defending(by, at)&1][result&3]
	if outcome == extraTurn {
		g.ExtraTurns = append(g.ExtraTurns, at.ID)
		engine.Tell(&g.Core, ExtraTurnEarned{at.ID})
	}
	return outcome
}

// critical is the damage of a critical hit: doubled dice, unless our knob says otherwise.
func (g *Game) critical(by, at *Fighter, w Weapon) (int, wounding) {
	switch g.Options.Critical {
	case sheet.CritMaximum:
		damage := by.Damage(w, false).Max()
		engine.Tell(&g.Core, CritMaximised{damage})
		return damage, ifPastArmor
	case sheet.CritWounds:
		return g.rollDamage(AskDamage, by, at, w, false, 0), always
	}
	return g.rollDamage(AskDamage, by, at, w, g.Options.Critical == sheet.CritDoubles, 0), ifPastArmor
}

// rollDamage rolls a weapon's dice. Bleeding gives them advantage, and is used up (M27).
func (g *Game) rollDamage(topic engine.Topic, by, at *Fighter, w Weapon, doubled bool, edge sheet.Edge) int {
	exposed := at.Conditions & g.Lore.Trait[sheet.Exposed]
	edge |= sheet.Advantage * sheet.Edge(engine.Bit(exposed != 0))
	damage := g.Throw(about(topic, by.ID, at.ID, int(w)), by.Damage(w, doubled), edge)
	g.Cure(&at.Body, exposed)
	return max(damage, 0)
}

func (f *Fighter) blow(w Weapon, damage int) blow { return blow{f.ID, w, damage, f.kit.arms[w].table} }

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
