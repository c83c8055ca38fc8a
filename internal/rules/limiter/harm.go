package limiter

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// hit deals the damage of an opposed roll, and reports whether it cost HP. A weapon that adds no die gives it no type.
func (g *Game) hit(by, victim *Fighter, with *arm, damage int) (hurt bool) {
	if g.Moments != 0 {
		return g.hitWithTriggers(by, victim, with, damage)
	}
	if by.Conditions != 0 && g.Disarmed(by) {
		with = by.kit.arm(engine.NoWeapon)
	}
	hp := victim.HP
	g.Harm.Land(&victim.Body, engine.Cause{By: by.ID, Weapon: with.weapon, Damage: damage, Type: with.damageType}, false)
	return victim.HP < hp
}

// Save implements engine.Exchange: d20 + modifier against the DC that the GM called, or else stunt_dc.
func (g *Game) Save(ask engine.Ask, ability sheet.Ability) bool {
	for {
		f := g.Fighters[ask.Who]
		m := g.Modifier(&f.Body, sheet.Saving)
		test := engine.Test{Ask: ask, Ability: ability, Score: f.Bonus(ability), Bonus: m.Bonus, Edge: m.Edge, Target: ask.DC(g.stuntDC)}
		if result := g.Test(&test); result != engine.Again {
			g.Exert(&f.Body, ability)
			return result.Passed()
		}
	}
}

// disarmed is the condition that a wound gives in place of dropping a weapon (P7).
const disarmed = "disarmed"

// Armed implements engine.Exchange.
func (g *Game) Armed(b *engine.Body) bool {
	return g.Fighters[b.ID].kit.holds && !g.Disarmed(g.Fighters[b.ID])
}

// Disarm implements engine.Exchange.
func (g *Game) Disarm(b *engine.Body) {
	if g.Armed(b) {
		g.Give(b, g.Book.ConditionOf(disarmed))
	}
}

// Refit implements engine.Exchange.
func (g *Game) Refit(b *engine.Body) { g.Fighters[b.ID].kit = newKit(g.Core, b) }

// Rested implements engine.Exchange.
func (*Game) Rested(*engine.Body) {}
