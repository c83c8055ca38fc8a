package limiter

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// hit deals the margin of a roll as damage of a weapon's type, and reports whether it hurt.
func (g *Game) hit(by, victim *Fighter, weapon int16, margin int) bool {
	blow := engine.Blow{By: by.ID, At: victim.ID, Weapon: engine.NoWeapon, Damage: margin}
	if w := by.Weapon(weapon); w != nil && !g.Disarmed(by) {
		blow.Weapon, blow.Type = weapon, w.Type
	}
	return g.lose(victim, by.ID, g.Land(blow, &victim.Body).Damage)
}

// Hurt implements engine.Hooks.
func (g *Game) Hurt(blow engine.Blow) {
	victim := g.Fighters[blow.At]
	if g.lose(victim, blow.By, g.Land(blow, &victim.Body).Damage) {
		g.Stirred = true
	}
}

// lose takes HP off, which starts a combat (L3), ends the victim's turn (L4, L6) and may kill (L8).
func (g *Game) lose(victim *Fighter, by engine.ID, damage int) (hurt bool) {
	if damage <= 0 {
		return false
	}
	victim.HP -= damage
	engine.Tell(&g.Core, engine.Damaged{Who: victim.ID, By: by, Amount: damage})
	g.stop(victim, WasHurt)
	if victim.HP <= 0 {
		g.Fall(&victim.Body, engine.Dead, by)
	}
	if g.Calm && g.Phase == engine.Fighting {
		g.Calm = false
		engine.Tell(&g.Core, CombatBegan{})
	}
	return true
}

// Save implements engine.Hooks: d20 + modifier against the DC that the GM called, or else stunt_dc.
func (g *Game) Save(ask engine.Ask, ability sheet.Ability) bool {
	for {
		f := g.Fighters[ask.Who]
		m := g.Modifier(&f.Body, sheet.Saving)
		test := engine.Test{Ask: ask, Ability: ability, Score: f.Scores[ability], Bonus: m.Bonus, Edge: m.Edge, Target: g.Options.StuntDC}
		if (ask.Topic == engine.AskCalledSave || ask.Topic == engine.AskCalledTest) && ask.Item != 0 {
			test.Target = int(ask.Item)
		}
		if result := g.Test(&test); result != engine.Again {
			return result.Passed()
		}
	}
}

// Effect implements engine.Hooks. These rules have no body effects, and the reader refuses them.
func (*Game) Effect(*sheet.Effect, engine.Blow) {}

// Reaches implements engine.Hooks: a power carries as far as a bow.
func (g *Game) Reaches(a, b *engine.Body) bool {
	caster, target := g.Fighters[a.ID], g.Fighters[b.ID]
	return caster.Scene == target.Scene && g.Apart(caster, target) <= int(sheet.Far)
}

// Cast implements engine.Hooks. A foe who casts while an answer is due is the one who answers (L5).
func (g *Game) Cast(caster *engine.Body, power *sheet.Power, targets []engine.ID) {
	f := g.Fighters[caster.ID]
	if g.Stage == Answering && g.Phase == engine.Fighting && f.In() && f.Side == sheet.Foes {
		g.beginTurn(f, Answer)
	}
	if g.Stirred = true; g.acting(f) && len(targets) > 0 {
		g.Turn.Target = targets[0]
	}
	g.spendTrick(f, g.Unleash(f.ID, power, targets))
}

// Rest implements engine.Game. The game has no rule for it: conditions end, whoever is out but alive comes back,
// and any HP is the GM's to give.
func (g *Game) Rest(b *engine.Body, rest engine.Rest) {
	g.Cure(b, b.Conditions)
	g.Refresh(b, rest)
	if !b.In() && b.Status != engine.Dead && b.Status != engine.Removed {
		g.Rise(b)
	}
}

// Carry implements engine.Game.
func (g *Game) Carry(id engine.ID) sheet.Combatant { return g.CarryBody(g.Bodies[id], 0) }
