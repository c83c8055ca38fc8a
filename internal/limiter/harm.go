package limiter

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Hurt implements engine.Hooks.
func (g *Game) Hurt(blow engine.Blow) {
	if g.hit(blow.By, g.Fighters[blow.At], &arm{weapon: engine.NoWeapon, damageType: blow.Type}, blow.Damage) {
		g.Stirred = true
	}
}

// hit takes HP off, which ends the victim's turn (L4, L6), may kill (L8) and starts a combat (L3). It reports whether it hurt.
func (g *Game) hit(by engine.ID, victim *Fighter, with *arm, damage int) (hurt bool) {
	if g.MayAlter(&victim.Body) {
		damage = g.land(by, victim, with, damage)
	}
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

// land is what damage comes to, by its type and the GM's word. A weapon that adds no die gives no type.
func (g *Game) land(by engine.ID, victim *Fighter, with *arm, damage int) int {
	blow := engine.Blow{By: by, At: victim.ID, Weapon: with.weapon, Damage: damage, Type: with.damageType}
	if with.weapon != engine.NoWeapon && g.Disarmed(g.Fighters[by]) {
		blow.Weapon, blow.Type = engine.NoWeapon, ""
	}
	return g.Land(blow, &victim.Body).Damage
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

// CanRun implements engine.Hooks.
func (g *Game) CanRun(b *engine.Body) bool { return !b.Has(g.Lore.Trait[sheet.NoMove]) }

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

// Carry implements engine.Game. One who is down only for having come with no HP takes no harm from that,
// since under the rules that it came from it may be on its feet.
func (g *Game) Carry(id engine.ID) sheet.Combatant {
	b := g.Bodies[id]
	s := g.CarryBody(b, 0)
	if came := engine.HarmOf(b.Sheet); !came.Unconscious && came.HPLost >= b.MaxHP && b.HP <= 0 {
		s.Current.Unconscious = false
	}
	return s
}
