package limiter

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Where triggers come into an opposed roll. Whoever wins one that can hurt the other has hit, and its margin is the damage (T2).

// pending is what triggers did for a roll that the GM interrupted, so that trying it afresh doesn't fire them twice.
type pending struct {
	held   bool
	strike engine.Strike
	boost  sheet.Modifiers
}

// strike is an attack or a blow with an arm, as triggers see it. A weapon that adds no die has no part in it, but for its range.
func (g *Game) strike(by, at *Fighter, with *arm) engine.Strike {
	ranged := with.ranged
	if g.Disarmed(by) {
		with = by.kit.arm(engine.NoWeapon)
	}
	return engine.Strike{By: by.ID, At: at.ID, Weapon: with.weapon, Attack: true, Ranged: ranged, Type: with.damageType}
}

// missed fires the triggers of f's miss, and reports whether f is as fit to take a blow as it was.
func (g *Game) missed(f, target *Fighter, with *arm) bool {
	stood := f.In()
	g.Fire(sheet.AtMiss, &f.Body, g.strike(f, target, with))
	return f.In() == stood
}

// beforeRoll fires the triggers of an attack, and those of the defence if there is one. It reports whether the roll is still to be made.
func (g *Game) beforeRoll(f, target *Fighter, weapon int16, defenceless bool) bool {
	if g.Moments == 0 {
		return true
	}
	s, stood := g.strike(f, target, f.kit.arm(weapon)), target.In()
	switch {
	case g.pending.held && g.pending.strike.By == s.By && g.pending.strike.At == s.At:
		g.Boost = g.pending.boost
	case defenceless:
		g.Boost = sheet.Modifiers{Attack: g.Fire(sheet.AtAttacking, &f.Body, s)}
	default:
		g.BeforeRoll(s)
	}
	if g.pending = (pending{true, s, g.Boost}); f.In() && target.In() == stood && int(weapon) < len(f.Sheet.Weapons) {
		return true
	}
	g.afterRoll(false)
	return false
}

func (g *Game) afterRoll(again bool) {
	g.Boost, g.pending.held = sheet.Modifiers{}, again && g.pending.held
}

func (g *Game) hitWithTriggers(by, victim *Fighter, with *arm, damage int) (hurt bool) {
	s, hp := g.strike(by, victim, with), victim.HP
	s.Damage = g.Modified(s, damage)
	g.Harm.Land(&victim.Body, engine.Cause{By: by.ID, Weapon: s.Weapon, Damage: s.Damage, Type: s.Type}, false)
	hurt = victim.HP < hp
	g.AfterHit(s)
	return hurt
}

// stumble is the damage of a failed stunt. It is no hit, and only the triggers of the one who is damaged change it.
func (g *Game) stumble(f, target *Fighter, damage int) {
	blunt := g.Lore.TypeOf("")
	if g.Moments != 0 {
		damage = g.Modified(engine.Strike{By: engine.Nobody, At: f.ID, Weapon: engine.NoWeapon, Type: blunt}, damage)
	}
	g.Harm.Land(&f.Body, engine.Cause{By: target.ID, Weapon: engine.NoWeapon, Damage: damage, Type: blunt}, false)
	g.BlowsOver()
}
