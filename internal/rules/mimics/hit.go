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
//
//go:noinline
func (g *Game) strike(by, at *Fighter, a *arm) {
	var o outcome
	c, stunt := g.Core, g.Clash.Stunt
	if c.Unwatched && !at.Has(g.unguarding) && at.In() { // this is toHit, with nobody to ask or tell
		g.count(by, a)
		roller := defending(by, at)
		needs, edge := g.attackOdds(by, at, a, stunt, roller)
		o = outcomes[roller&1][engine.Critical.Read(c.D20(edge), needs)&3]
		g.exert(by, at, a)
	} else {
		var made bool
		if o, made = g.toHit(by, at); !made {
			return
		}
		a = by.armory[g.Clash.Weapon] // the GM may have changed it meanwhile
	}
	if !o.hit {
		g.missed(by, at, o.earnsTurn)
		return
	}
	if c.Cure(&by.Body, g.endsOnHit); !at.In() && !at.MayRise() {
		return
	}
	var damage int
	if o.critical {
		damage = g.criticalDamage(by, at, a)
	} else {
		damage = g.rollDamage(AskDamage, by, at, a, &a.damage, 0)
	}
	if c.Moments != 0 {
		damage = g.modified(by, at, a, o.critical, damage)
	}
	c.Harm.Land(&at.Body, a.cause(by, damage), o.critical && g.critWounds)
	if stunt != NoStunt && by.In() && at.In() { // M18
		engine.Tell(c, StuntLanded{by.ID, at.ID, stunt})
		c.Apply(&at.Body, g.stunts[stunt-1], a.cause(by, damage))
	}
	if c.Moments != 0 {
		c.AfterHit(a.strike(by, at, o.critical, damage))
	}
}

// outcome is how an attack's d20 came out.
type outcome struct{ hit, critical, earnsTurn bool }

// outcomes reads an attack (M10), and then a defence (M11).
var outcomes = [2][engine.Again]outcome{
	{engine.Pass: {hit: true}, engine.Triumph: {hit: true, critical: true}},
	{engine.Fumble: {hit: true, critical: true}, engine.Fail: {hit: true}, engine.Triumph: {earnsTurn: true}},
}

// toHit is the d20 of the Clash's attack, and tells how it came out. None is made if a trigger puts either of the two out first.
func (g *Game) toHit(by, at *Fighter) (o outcome, made bool) {
	x, result, roller := &g.Clash, engine.Again, 0
	certain := g.Moments == 0 // with no trigger to stop it, the shot is spent before anything is asked
	if certain {
		g.count(by, by.armory[x.Weapon])
	}
	unguarded := g.Unguarded(&at.Body, &by.Body)
	if !certain && !unguarded && !at.Has(g.helpless) && at.In() {
		if g.BeforeRoll(g.latest(by, at)); !by.In() || !at.In() {
			g.Boost = sheet.Modifiers{}
			return o, false
		}
	}
	if !certain {
		g.count(by, by.armory[x.Weapon])
	}
	for result == engine.Again {
		if unguarded || at.Has(g.helpless) || !at.In() {
			engine.Tell(g.Core, engine.Defenceless{Who: at.ID, By: by.ID})
			engine.Tell(g.Core, engine.Attacked{Who: by.ID, Whom: at.ID, Hit: true})
			g.Boost = sheet.Modifiers{}
			return outcome{hit: true}, true
		}
		test := g.AttackTest(by, at, x.Weapon, x.Stunt)
		result, roller = g.Test(&test), defending(by, at)
	}
	o, g.Boost = outcomes[roller][result], sheet.Modifiers{}
	g.exert(by, at, by.armory[x.Weapon])
	engine.Tell(g.Core, engine.Attacked{Who: by.ID, Whom: at.ID, Hit: o.hit})
	return o, true
}

// latest is the Clash's attack, as triggers see it.
func (g *Game) latest(by, at *Fighter) engine.Strike {
	return by.armory[g.Clash.Weapon].strike(by, at, false, 0)
}

// modified is a weapon's damage as triggers leave it. It is kept out of line so that it costs a fight with none nothing.
//
//go:noinline
func (g *Game) modified(by, at *Fighter, a *arm, critical bool, damage int) int {
	return g.Modified(a.strike(by, at, critical, 0), damage)
}

// exert is what an attack's d20 costs either of the two who has a punctured lung (M26).
func (g *Game) exert(by, at *Fighter, a *arm) {
	if (by.Conditions|at.Conditions)&g.winded != 0 {
		g.Exert(&at.Body, sheet.DEX)
		g.Exert(&by.Body, a.ability)
	}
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
	return g.rollDamage(AskDamage, by, at, a, damage, 0)
}

// rollDamage rolls damage against someone. Bleeding gives it advantage, and is used up (M27).
func (g *Game) rollDamage(topic engine.Topic, by, at *Fighter, a *arm, damage *dice.Expr, edge sheet.Edge) int {
	c, exposed := g.Core, at.Conditions&g.exposed
	if c.Unwatched && int(edge)|int(exposed) == 0 {
		return max(damage.Roll(&c.Rand), 0)
	}
	total := c.Roll(engine.About(topic, by.ID, at.ID, int(a.place)), damage, edge|sheet.Advantage*sheet.Edge(engine.Bit(exposed != 0)))
	c.Cure(&at.Body, exposed)
	return max(total, 0)
}
