package mimics

import (
	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// count makes the Clash's attack one that has been made (M16, M23).
func (g *Game) count(by *Fighter, a *arm) {
	g.Attacks++
	g.Clash.Length++
	if a.limited {
		by.fire(a.place)
	}
}

// strike resolves the Clash's regular attack, up to a hit's last effect or to a miss.
func (g *Game) strike(by, at *Fighter, a *arm) {
	g.count(by, a)
	stunt := g.Clash.Stunt
	o := g.toHit(by, at)
	a = by.armory[g.Clash.Weapon] // the GM may have changed it meanwhile
	if !o.hit {
		g.missed(by, at, o.earnsTurn)
		return
	}
	if g.Cure(&by.Body, g.endsOnHit); !at.In() && !at.MayRise() {
		return
	}
	var damage int
	if o.critical {
		damage = g.criticalDamage(by, at, a)
	} else {
		damage = g.rollDamage(engine.About(AskDamage, by.ID, at.ID, int(a.place)), at, &a.damage, 0)
	}
	g.Harm.Land(&at.Body, a.cause(by, damage), o.critical && g.critWounds)
	if stunt != NoStunt && by.In() && at.In() { // M18
		engine.Tell(g.Core, StuntLanded{by.ID, at.ID, stunt})
		g.Apply(&at.Body, g.stunts[stunt-1], a.cause(by, damage))
	}
}

// outcome is how an attack's d20 came out.
type outcome struct{ hit, critical, earnsTurn bool }

// outcomes reads an attack (M10), and then a defence (M11).
var outcomes = [2][engine.Again]outcome{
	{engine.Pass: {hit: true}, engine.Triumph: {hit: true, critical: true}},
	{engine.Fumble: {hit: true, critical: true}, engine.Fail: {hit: true}, engine.Triumph: {earnsTurn: true}},
}

// toHit is the d20 of the Clash's attack, and tells how it came out.
func (g *Game) toHit(by, at *Fighter) outcome {
	c, x, result, roller := g.Core, &g.Clash, engine.Again, defending(by, at)
	if (at.Has(g.unguarding) || !at.In()) && (c.Unguarded(&at.Body, &by.Body) || g.defenceless(at)) {
		return g.sureHit(by, at)
	}
	if c.Chance == nil {
		needs, edge := g.attackOdds(by, at, x.Weapon, x.Stunt, roller)
		result = engine.Critical.Read(c.D20(edge), needs)
	}
	for result == engine.Again {
		if g.defenceless(at) {
			return g.sureHit(by, at)
		}
		result, roller = c.Chance.Test(g.AttackTest(by, at, x.Weapon, x.Stunt)), defending(by, at)
	}
	o := outcomes[roller&1][result&3]
	if (by.Conditions|at.Conditions)&g.winded != 0 {
		c.Exert(&at.Body, sheet.DEX)
		c.Exert(&by.Body, by.armory[x.Weapon].ability)
	}
	engine.Tell(c, engine.Attacked{Who: by.ID, Whom: at.ID, Hit: o.hit})
	return o
}

func (g *Game) defenceless(f *Fighter) bool { return f.Has(g.helpless) || !f.In() }

// sureHit is an attack that needs no d20.
func (g *Game) sureHit(by, at *Fighter) outcome {
	engine.Tell(g.Core, engine.Defenceless{Who: at.ID, By: by.ID})
	engine.Tell(g.Core, engine.Attacked{Who: by.ID, Whom: at.ID, Hit: true})
	return outcome{hit: true}
}

// criticalDamage is doubled dice, unless our knob says otherwise.
func (g *Game) criticalDamage(by, at *Fighter, a *arm) int {
	damage := &a.damage
	switch {
	case g.critDoubles:
		damage = &a.doubled
	case g.critMaximum:
		most := max(damage.MaxUnexploded(), 0)
		engine.Tell(g.Core, CritMaximised{most})
		return most
	}
	return g.rollDamage(engine.About(AskDamage, by.ID, at.ID, int(a.place)), at, damage, 0)
}

// rollDamage rolls damage against someone. Bleeding gives it advantage, and is used up (M27).
func (g *Game) rollDamage(ask engine.Ask, at *Fighter, damage *dice.Expr, edge sheet.Edge) int {
	exposed := at.Conditions & g.exposed
	total := g.Roll(ask, damage, edge|sheet.Advantage*sheet.Edge(engine.Bit(exposed != 0)))
	g.Cure(&at.Body, exposed)
	return max(total, 0)
}
