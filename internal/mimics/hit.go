package mimics

import (
	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// count makes the Exchange's attack one that has been made (M16, M23).
func (g *Game) count(by *Fighter, a *arm) {
	g.Attacks++
	g.Exchange.Length++
	if a.limited {
		by.fire(a.place)
	}
}

// strike resolves the Exchange's regular attack, up to a hit's last effect or to a miss.
func (g *Game) strike(by, at *Fighter, a *arm) {
	g.count(by, a)
	var o outcome
	both, stunt := by.Conditions|at.Conditions, g.Exchange.Stunt
	if !g.hurried || both&g.book.troubling != 0 || int(stunt)|len(g.Tags) != 0 || at.tricky {
		o = g.toHit(by, at)
		a = by.armory[g.Exchange.Weapon]
	} else { // nothing bears on it but its odds
		needs, edge, roller := g.attackOdds(by, at, a, g.ArmorAgainst(at, by.ID))
		face := g.Rand.Die(20)
		if edge.Twice() {
			face = edge.Keep(face, g.Rand.Die(20))
		}
		if o.hit = engine.Bit(face >= needs) != roller; uint(face-2) >= 18 { // a natural 1 or 20
			o = outcomeOf(roller, engine.Critical.Read(face, needs))
		}
		if both&g.book.winded != 0 {
			g.exertBoth(by, at, a)
		}
	}
	if !o.hit {
		g.missed(by, at, o.earnsTurn)
		return
	}
	if g.Cure(&by.Body, g.Lore.Ends[sheet.EndsOnHit]); !at.In() && !at.MayRise() {
		return
	}
	cause := blow{by.ID, a.place, 0, a.table}
	if o.critical {
		cause.damage = g.critical(by, at, a)
	} else {
		cause.damage = g.rollDamage(AskDamage, by, at, a, 0)
		g.suffer(at, cause)
	}
	if stunt != NoStunt && by.In() && at.In() { // M18
		engine.Tell(&g.Core, StuntLanded{by.ID, at.ID, stunt})
		g.apply(at, g.book.stunts[stunt-1], cause)
	}
}

// outcome is how an attack's d20 came out.
type outcome struct{ hit, critical, earnsTurn bool }

// outcomeOf reads an attack (M10) or, if roller is 1, a defence (M11).
func outcomeOf(roller int, result engine.Result) outcome {
	return outcome{
		hit:       engine.Bit(result.Passed()) != roller,
		critical:  result == [2]engine.Result{engine.Triumph, engine.Fumble}[roller&1],
		earnsTurn: engine.Bit(result == engine.Triumph)&roller != 0,
	}
}

// toHit is the d20 of the Exchange's attack with all that can bear on it, and tells how it came out.
func (g *Game) toHit(by, at *Fighter) outcome {
	guarded := !at.Has(g.Lore.ActSave) || g.helpless(at) || g.savesToAct(AskGuardSave, at, by)
	result := engine.Again
	for result == engine.Again {
		if !guarded || g.helpless(at) || !at.In() {
			engine.Tell(&g.Core, Defenceless{at.ID, by.ID})
			engine.Tell(&g.Core, engine.Attacked{Who: by.ID, Whom: at.ID, Hit: true})
			return outcome{hit: true}
		}
		test := g.AttackTest(by, at, g.Exchange.Weapon, g.Exchange.Stunt)
		result = g.Test(&test)
	}
	o := outcomeOf(defending(by, at), result)
	g.exertBoth(by, at, by.armory[g.Exchange.Weapon])
	engine.Tell(&g.Core, engine.Attacked{Who: by.ID, Whom: at.ID, Hit: o.hit})
	return o
}

func (g *Game) exertBoth(by, at *Fighter, a *arm) {
	g.exert(at, sheet.DEX)
	g.exert(by, a.ability)
}

// critical deals a critical hit, and returns its damage: doubled dice, unless our knob says otherwise.
func (g *Game) critical(by, at *Fighter, a *arm) (damage int) {
	switch ask := about(AskDamage, by.ID, at.ID, int(a.place)); g.Options.Critical {
	case sheet.CritDoubles:
		damage = g.rollAt(ask, at, &a.doubled, 0)
	case sheet.CritMaximum:
		damage = max(a.damage.Max(), 0)
		engine.Tell(&g.Core, CritMaximised{damage})
	default:
		damage = g.rollAt(ask, at, &a.damage, 0)
	}
	g.sufferInFull(at, blow{by.ID, a.place, damage, a.table}, g.Options.Critical == sheet.CritWounds)
	return damage
}

// rollDamage rolls a weapon's dice, which are mostly one die.
func (g *Game) rollDamage(topic engine.Topic, by, at *Fighter, a *arm, edge sheet.Edge) int {
	if !g.hurried || a.sides == 0 || at.Has(g.book.exposed) {
		return g.rollAt(about(topic, by.ID, at.ID, int(a.place)), at, &a.damage, edge)
	}
	face := g.Rand.Die(a.sides)
	if edge == sheet.Disadvantage {
		face = min(face, g.Rand.Die(a.sides))
	}
	return face + a.bonus
}

// rollAt rolls damage against someone. Bleeding gives it advantage, and is used up (M27).
func (g *Game) rollAt(ask engine.Ask, at *Fighter, damage *dice.Expr, edge sheet.Edge) int {
	exposed := at.Conditions & g.Lore.Trait[sheet.Exposed]
	if exposed != 0 {
		edge |= sheet.Advantage
	}
	total := g.Roll(ask, damage, edge)
	g.Cure(&at.Body, exposed)
	return max(total, 0)
}
