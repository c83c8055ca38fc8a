package mimics

import (
	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/shim"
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
	stunt := g.Exchange.Stunt
	o := g.toHit(by, at)
	a = by.armory[g.Exchange.Weapon] // the GM may have changed it meanwhile
	if !o.hit {
		g.missed(by, at, o.earnsTurn)
		return
	}
	if g.Cure(&by.Body, g.Lore.Ends[sheet.EndsOnHit]); !at.In() && !at.MayRise() {
		return
	}
	cause := blow{by.ID, a.place, 0, 0, a.table}
	if o.critical {
		cause.damage = g.criticalDamage(by, at, a)
	} else {
		cause.damage = g.rollDamage(about(AskDamage, by.ID, at.ID, int(a.place)), at, &a.damage, 0)
	}
	g.suffer(at, cause, o.critical && g.Options.Critical == shim.CritWounds)
	if stunt != NoStunt && by.In() && at.In() { // M18
		engine.Tell(&g.Core, StuntLanded{by.ID, at.ID, stunt})
		g.apply(at, g.book.stunts[stunt-1], cause)
	}
}

// outcome is how an attack's d20 came out.
type outcome struct{ hit, critical, earnsTurn bool }

// outcomes reads an attack (M10), and then a defence (M11).
var outcomes = [2][engine.Again]outcome{
	{engine.Pass: {hit: true}, engine.Triumph: {hit: true, critical: true}},
	{engine.Fumble: {hit: true, critical: true}, engine.Fail: {hit: true}, engine.Triumph: {earnsTurn: true}},
}

// toHit is the d20 of the Exchange's attack, and tells how it came out.
func (g *Game) toHit(by, at *Fighter) outcome {
	x, result := &g.Exchange, engine.Again
	unguarded := at.Has(g.Lore.ActSave) && !g.helpless(at) && !g.savesToAct(AskGuardSave, at, by)
	for result == engine.Again {
		switch {
		case unguarded || g.helpless(at) || !at.In():
			engine.Tell(&g.Core, Defenceless{at.ID, by.ID})
			engine.Tell(&g.Core, engine.Attacked{Who: by.ID, Whom: at.ID, Hit: true})
			return outcome{hit: true}
		case g.Chance == nil:
			needs, edge := g.attackOdds(by, at, x.Weapon, x.Stunt)
			result = engine.Critical.Read(g.D20(edge), needs)
		default:
			result = g.Chance.Test(g.AttackTest(by, at, x.Weapon, x.Stunt))
		}
	}
	o := outcomes[defending(by, at)&1][result&3]
	if (by.Conditions|at.Conditions)&g.book.winded != 0 {
		g.exert(at, sheet.DEX)
		g.exert(by, by.armory[x.Weapon].ability)
	}
	engine.Tell(&g.Core, engine.Attacked{Who: by.ID, Whom: at.ID, Hit: o.hit})
	return o
}

// criticalDamage is doubled dice, unless our knob says otherwise.
func (g *Game) criticalDamage(by, at *Fighter, a *arm) int {
	damage := &a.damage
	switch g.Options.Critical {
	case shim.CritDoubles:
		damage = &a.doubled
	case shim.CritMaximum:
		most := max(damage.Max(), 0)
		engine.Tell(&g.Core, CritMaximised{most})
		return most
	}
	return g.rollDamage(about(AskDamage, by.ID, at.ID, int(a.place)), at, damage, 0)
}

// rollDamage rolls damage against someone. Bleeding gives it advantage, and is used up (M27).
func (g *Game) rollDamage(ask engine.Ask, at *Fighter, damage *dice.Expr, edge sheet.Edge) int {
	exposed := at.Conditions & g.book.exposed
	total := g.Roll(ask, damage, edge|sheet.Advantage*sheet.Edge(engine.Bit(exposed != 0)))
	g.Cure(&at.Body, exposed)
	return max(total, 0)
}
