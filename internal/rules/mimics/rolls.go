package mimics

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Save implements engine.Exchange. The GM's plain test (M1) differs from a save only in ignoring naturals.
func (g *Game) Save(ask engine.Ask, ability sheet.Ability) bool {
	f, naturals := g.Bodies[ask.Who], engine.Decisive
	if ask.Topic == engine.AskCalledTest {
		naturals = engine.Ordinary
	}
	return g.ScoreTest(f, ask, ability, naturals, ask.DC(engine.PassMark))
}

// Defends reports whether an attack is rolled by its target (M11) rather than by the attacker (M10).
func Defends(by, at *Fighter) bool { return defending(by, at) == 1 }

// defending is Defends as a number, to pick between the two with: who attacks next is too random for a processor to guess.
func defending(by, at *Fighter) int {
	return engine.Bit(at.Side == sheet.Party) & engine.Bit(by.Side != sheet.Party)
}

// attackOdds returns the lowest face that passes an attack's d20, and its edge (M10 to M12, M18, M24, M26).
func (g *Game) attackOdds(by, at *Fighter, a *arm, stunt Stunt, roller int) (needs int, edge sheet.Edge) {
	c := g.Core
	armor := c.ArmorAgainst(&at.Body, by.ID) * g.armorOnRoll
	attack, defence := engine.PassMark+armor-by.Scores[a.ability]-a.plus, engine.PassMark-at.Scores[sheet.DEX]-armor+by.kit.penalty+a.plus
	needs, edge = attack+(defence-attack)*roller, c.Lore.Clash(by.Conditions, at.Conditions)|by.aim[a.ranged&1]|at.blindness
	if (by.Conditions|at.Conditions)&c.Lore.Bonused != 0 || int(stunt)|len(c.Tags)|int(c.Moments) != 0 || g.shiftsRolls {
		fine := g.fineModifier(by, at, stunt)
		needs, edge = needs-[2]int{fine.Bonus, -fine.Bonus}[roller&1]-g.Shift(by, at, a.place), edge|fine.Edge
	}
	return needs, by.kit.edges[roller&1][edge&3]
}

// fineModifier is what tags, bonuses, triggers and a stunt do to an attack, as the attacker sees it.
func (g *Game) fineModifier(by, at *Fighter, stunt Stunt) sheet.Modifier {
	m := g.Modifier(&by.Body, sheet.Attacking).Plus(g.Modifier(&at.Body, sheet.Defense).Reversed()).Plus(g.Boost.Attack).Plus(g.Boost.Defense.Reversed())
	if stunt != NoStunt {
		m = m.Plus(g.stuntPenalty)
	}
	return m
}

// AttackTest spells out the d20 of an attack: the attacker's (M10), or a PC's defence (M11).
func (g *Game) AttackTest(by, at *Fighter, w Weapon, stunt Stunt) engine.Test {
	armor := g.ArmorAgainst(&at.Body, by.ID) * g.armorOnRoll
	needs, edge := g.attackOdds(by, at, by.armory[w], stunt, defending(by, at))
	test := engine.Test{Edge: edge, Naturals: engine.Critical, Target: engine.PassMark}
	if Defends(by, at) {
		test.Ask, test.Ability, test.Gear = engine.About(AskDefence, at.ID, by.ID, int(w)), sheet.DEX, armor
	} else {
		test.Ask, test.Ability, test.Target = engine.About(AskAttack, by.ID, at.ID, int(w)), by.armory[w].ability, engine.PassMark+armor
	}
	test.Score = g.Bodies[test.Who].Scores[test.Ability]
	test.Bonus = test.Needs() - needs
	return test
}

// Shift is what a foe's ability damage adds to the player's d20, under shifts_rolls (M11).
func (g *Game) Shift(by, at *Fighter, w Weapon) int {
	switch {
	case !g.shiftsRolls:
	case Defends(by, at):
		return by.ScoreLost(by.armory[w].ability)
	case at.Side != sheet.Party:
		return at.ScoreLost(sheet.DEX)
	}
	return 0
}
