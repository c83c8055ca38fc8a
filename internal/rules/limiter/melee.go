package limiter

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// AttackHand is d20 + ability + weapon die (L2, L9), as wounds, conditions, tags and advantage leave it.
func (g *Game) AttackHand(f, target *Fighter, weapon int16) engine.Hand {
	hand := g.modified(f.kit.arm(weapon), f, sheet.Attacking)
	if g.Disarmed(f) {
		hand.Die, hand.Bonus = nil, hand.Bonus-f.kit.arm(weapon).plus
	}
	if g.HasAdvantage(f, target) || target.Has(g.Lore.Trait[sheet.Exposed]) {
		hand.Edge |= sheet.Advantage
	}
	if w := f.Weapon(weapon); f.Eyes() < 1 || f.Eyes() < 2 && w != nil && w.Range != sheet.Melee {
		hand.Edge |= sheet.Disadvantage
	}
	return hand
}

// DefenceHand is d20 + DEX + weapon or shield die (L2). Against a shot only a shield helps (L9).
func (g *Game) DefenceHand(f *Fighter, shot bool) engine.Hand {
	with := &f.kit.guard
	if shot || g.Disarmed(f) {
		with = &f.kit.shield
	}
	hand := g.modified(with, f, sheet.Defense)
	if f.Eyes() < 1 {
		hand.Edge |= sheet.Disadvantage
	}
	return hand
}

func (g *Game) modified(a *arm, f *Fighter, kind sheet.RollKind) engine.Hand {
	m := g.Modifier(&f.Body, kind).Plus(g.Boost.On(kind))
	return engine.Hand{Die: a.hand.Die, Bonus: f.Bonus(a.ability) + a.plus + m.Bonus, Edge: m.Edge}
}

// oppose makes an opposed roll, and returns how far the first hand beat the second (L1).
func (g *Game) oppose(ask engine.Ask, a, b engine.Hand) (margin int, again bool) {
	margin, again = g.Contest(&engine.Contest{Ask: ask, A: a, B: b, TieBreak: g.tieBreak})
	g.heedGM()
	if g.Stirred = g.Stirred || !again; margin == 0 && !again {
		engine.Tell(g.Core, Tied{})
	}
	return margin, again
}

// heedGM follows an opposed roll. Harm that the GM dealt during its tie-break came before the action, and is no outcome of it.
func (g *Game) heedGM() {
	if g.Turn.Hurt != 0 && g.Chance != nil {
		g.Turns.Settle()
	}
}

// outcome is what came of trying to attack or shoot.
type outcome uint8

const (
	rolled      outcome = iota
	wasted              // a save that had to come first was failed, or a trigger put one of the two out
	interrupted         // the GM changed something while the dice were awaited
)

// rollAgainst is the roll of an attack or a shot, with all that conditions and wounds add to it.
// One who can't defend rolls nothing, and loses the attacker's whole total.
func (g *Game) rollAgainst(topic engine.Topic, f, target *Fighter, weapon int16) (margin int, came outcome) {
	if !g.MayAttack(&f.Body, &target.Body) {
		g.Stirred = true
		g.EndGo(&f.Body, engine.Unended)
		return 0, wasted
	}
	defenceless := g.Helpless(&target.Body) || g.Unguarded(&target.Body, &f.Body)
	if int(weapon) >= len(f.Sheet.Weapons) { // the GM may have edited the sheet during a save
		return 0, interrupted
	}
	if !g.beforeRoll(f, target, weapon, defenceless) {
		g.Stirred = true
		g.EndGo(&f.Body, engine.Unended)
		return 0, wasted
	}
	contest := engine.Contest{Ask: between(topic, f, target, weapon), A: g.AttackHand(f, target, weapon), B: g.DefenceHand(target, topic == AskShot), TieBreak: g.tieBreak}
	if defenceless {
		contest.Topic, contest.B, contest.TieBreak = AskUnopposed, engine.Hand{Fixed: true}, 0
	}
	ability := f.kit.arm(weapon).ability
	margin, again := g.Contest(&contest)
	if g.afterRoll(again); again {
		return 0, interrupted
	}
	if g.heedGM(); defenceless {
		margin = max(margin, 0)
	} else {
		g.Exert(&target.Body, sheet.DEX)
	}
	g.Exert(&f.Body, ability)
	if g.Cure(&target.Body, g.Lore.Trait[sheet.Exposed]); margin > 0 {
		g.Cure(&f.Body, g.Lore.Ends[sheet.EndsOnHit])
	}
	return margin, rolled
}

// attack is a melee exchange, whose loser loses the difference (L1, L2).
//
//go:noinline
func (g *Game) attack(f, target *Fighter, weapon int16) (again bool) {
	var margin int
	c, arm, guard := g.Core, f.kit.arm(weapon), &target.kit.guard
	if int(f.Conditions|target.Conditions)|len(c.Tags)|len(g.Advantages)|g.injured|int(c.Moments) != 0 {
		var came outcome
		if margin, came = g.rollAgainst(AskAttack, f, target, weapon); came != rolled {
			return came == interrupted
		}
	} else if c.Chance == nil { // from here on they roll just what their sheets say
		margin = c.Oppose(&arm.hand, &guard.hand, g.tieBreak)
	} else if margin, again = c.Contest(&engine.Contest{Ask: between(AskAttack, f, target, weapon), A: arm.hand.Hand, B: guard.hand.Hand, TieBreak: g.tieBreak}); again {
		return true
	}
	if (f.Facing^target.ID)|(target.Facing^f.ID) != 0 && f.In() && target.In() {
		c.Engage(&f.Body, &target.Body)
	}
	g.count(f, target, margin)
	// In a turn of one go a routine is one action, for as long as its blows hurt.
	t := &c.Turn
	goesOn := t.Single && margin > 0 && int(t.Attacks) < f.kit.blows && !t.Why.BeforeCombat()
	if !goesOn {
		c.EndGo(&f.Body, engine.Unended)
	}
	switch {
	case c.Moments != 0 && margin <= 0 && !g.missed(f, target, arm):
	case margin < 0:
		g.hit(target, f, guard, -margin)
	case margin > 0 && !g.hit(f, target, arm, margin) && goesOn:
		c.EndGo(&f.Body, engine.Unended)
	}
	return false
}

// count notes an attack or a shot that has been rolled.
func (g *Game) count(f, target *Fighter, margin int) {
	c := g.Core
	c.Attacks++
	c.Turn.Attacks++
	if c.Stirred = true; c.Sink != nil {
		g.tellOf(f, target, margin)
	}
}

func (g *Game) tellOf(f, target *Fighter, margin int) {
	if engine.Tell(g.Core, engine.Attacked{Who: f.ID, Whom: target.ID, Hit: margin > 0}); margin == 0 {
		engine.Tell(g.Core, Tied{})
	}
}
