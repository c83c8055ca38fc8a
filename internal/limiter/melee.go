package limiter

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// oppose makes an opposed roll, and returns how far the first hand beat the second (L1).
func (g *Game) oppose(ask engine.Ask, a, b engine.Hand) (margin int, again bool) {
	contest := engine.Contest{Ask: ask, A: a, B: b}
	if g.Options.Ties == sheet.TiesD4 {
		contest.TieBreak = 4
	}
	if margin, again = g.Contest(&contest); !again {
		if g.Stirred = true; margin == 0 {
			engine.Tell(&g.Core, Tied{})
		}
	}
	return margin, again
}

// AttackHand is d20 + ability + weapon die (L2, L9).
func (g *Game) AttackHand(f, target *Fighter, weapon int16) engine.Hand {
	w, m := f.Weapon(weapon), g.Modifier(&f.Body, sheet.Attacking)
	hand := engine.Hand{Bonus: f.Scores[AttackAbility(w)] + m.Bonus, Edge: m.Edge}
	if w != nil && !g.Disarmed(f) {
		hand.Die = &w.Damage
	}
	if g.HasAdvantage(f, target) {
		hand.Edge |= sheet.Advantage
	}
	return hand
}

// DefenceHand is d20 + DEX + weapon or shield die (L2). Against a shot only a shield helps (L9).
func (g *Game) DefenceHand(f *Fighter, shot bool) engine.Hand {
	m := g.Modifier(&f.Body, sheet.Defense)
	hand := engine.Hand{Die: f.kit.guard, Bonus: f.Scores[sheet.DEX] + m.Bonus, Edge: m.Edge}
	if shot || g.Disarmed(f) {
		hand.Die = f.kit.shield
	}
	return hand
}

// attack is a melee exchange, whose loser loses the difference (L1, L2).
func (g *Game) attack(f, target *Fighter, weapon int16) (again bool) {
	margin, again := g.oppose(between(AskAttack, f, target, weapon), g.AttackHand(f, target, weapon), g.DefenceHand(target, false))
	if again {
		return true
	}
	g.Engage(f, target)
	g.count(f, target, margin > 0)
	switch {
	case margin < 0:
		g.hit(target, f, target.kit.parry, -margin)
		g.stop(f, HurtNobody) // unless that hurt f, which has ended the turn already
	case margin == 0 || !g.hit(f, target, weapon, margin):
		g.stop(f, HurtNobody)
	case g.Turn.Attacks >= f.kit.blows || g.Turn.Why >= Outside: // a routine is one action
		g.spend(f, true)
	}
	return false
}

// Engage has two face each other, each dropping whoever they faced before (L2).
func (g *Game) Engage(a, b *Fighter) {
	g.Face(&a.Body, b.ID)
	g.Face(&b.Body, a.ID)
}

func (g *Game) count(f, target *Fighter, won bool) {
	g.Attacks++
	g.Turn.Attacks++
	engine.Tell(&g.Core, engine.Attacked{Who: f.ID, Whom: target.ID, Hit: won})
}
