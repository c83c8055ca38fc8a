package limiter

import (
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/shim"
)

// AttackHand is d20 + ability + weapon die (L2, L9), as conditions, tags and advantage leave it.
func (g *Game) AttackHand(f, target *Fighter, weapon int16) engine.Hand {
	hand := g.modified(f.kit.arm(weapon).hand.Hand, f, sheet.Attacking)
	if g.Disarmed(f) {
		hand.Die = nil
	}
	if g.HasAdvantage(f, target) {
		hand.Edge |= sheet.Advantage
	}
	return hand
}

// DefenceHand is d20 + DEX + weapon or shield die (L2). Against a shot only a shield helps (L9).
func (g *Game) DefenceHand(f *Fighter, shot bool) engine.Hand {
	if shot || g.Disarmed(f) {
		return g.modified(f.kit.shield.hand.Hand, f, sheet.Defense)
	}
	return g.modified(f.kit.guard.hand.Hand, f, sheet.Defense)
}

func (g *Game) modified(hand engine.Hand, f *Fighter, kind sheet.RollKind) engine.Hand {
	m := g.Modifier(&f.Body, kind)
	hand.Bonus, hand.Edge = hand.Bonus+m.Bonus, m.Edge
	return hand
}

// unmodified reports whether the two roll just what their sheets say.
func (g *Game) unmodified(a, b *Fighter) bool {
	return a.Conditions|b.Conditions == 0 && len(g.Tags)+len(g.Advantages) == 0
}

// tieBreak is the die that each side adds to a tie, or 0 (L1).
func (g *Game) tieBreak() int { return 4 * engine.Bit(g.Options.Ties == shim.TiesD4) }

// oppose makes an opposed roll, and returns how far the first hand beat the second (L1).
func (g *Game) oppose(ask engine.Ask, a, b engine.Hand) (margin int, again bool) {
	margin, again = g.Contest(&engine.Contest{Ask: ask, A: a, B: b, TieBreak: g.tieBreak()})
	if g.Stirred = g.Stirred || !again; margin == 0 && !again {
		engine.Tell(&g.Core, Tied{})
	}
	return margin, again
}

// attack is a melee exchange, whose loser loses the difference (L1, L2).
func (g *Game) attack(f, target *Fighter, weapon int16) (again bool) {
	arm, guard := f.kit.arm(weapon), &target.kit.guard
	a, b := &arm.hand, &guard.hand
	if !g.unmodified(f, target) {
		a, b = &engine.Prepared{Hand: g.AttackHand(f, target, weapon)}, &engine.Prepared{Hand: g.DefenceHand(target, false)}
	}
	margin, again := g.Oppose(between(AskAttack, f, target, weapon), a, b, g.tieBreak())
	if again {
		return true
	}
	if f.Facing != target.ID || target.Facing != f.ID {
		g.Engage(&f.Body, &target.Body)
	}
	g.count()
	engine.Tell(&g.Core, engine.Attacked{Who: f.ID, Whom: target.ID, Hit: margin > 0})
	switch {
	case margin < 0:
		if !g.hit(target.ID, f, guard, -margin) {
			g.stop(f, HurtNobody)
		}
	case margin == 0:
		engine.Tell(&g.Core, Tied{})
		g.stop(f, HurtNobody)
	case !g.hit(f.ID, target, arm, margin):
		g.stop(f, HurtNobody)
	case g.OneActionOnly(f) && (g.Turn.Attacks >= f.kit.blows || g.Turn.Why >= Outside): // a routine is one action
		g.stop(f, OneAction)
	}
	return false
}

// count notes an attack or a shot.
func (g *Game) count() {
	g.Attacks++
	g.Turn.Attacks++
	g.Stirred = true
}
