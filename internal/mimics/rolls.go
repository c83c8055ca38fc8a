package mimics

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// passMark is what a test must reach (M1).
const passMark = 20

// Save implements engine.Hooks (M2). The GM's plain test (M1) differs only in ignoring naturals.
func (g *Game) Save(ask engine.Ask, ability sheet.Ability) bool {
	f, result := g.Fighters[ask.Who], engine.Again
	for result == engine.Again {
		m, naturals, target := sheet.Modifier{Edge: g.Lore.Edge(f.Conditions, sheet.Saving)}, engine.Decisive, passMark
		if g.finelyModified(f.Conditions) {
			m = g.Modifier(&f.Body, sheet.Saving)
		}
		if ask.Topic == engine.AskCalledTest {
			naturals = engine.Ordinary
		}
		if (ask.Topic == engine.AskCalledTest || ask.Topic == engine.AskCalledSave) && ask.Item != 0 {
			target = int(ask.Item)
		}
		if score := f.Scores[ability]; g.Chance == nil {
			result = naturals.Read(g.D20(m.Edge), target-score-m.Bonus)
		} else {
			result = g.Chance.Test(engine.Test{Ask: ask, Ability: ability, Edge: m.Edge, Naturals: naturals, Score: score, Bonus: m.Bonus, Target: target})
		}
	}
	if f.Has(g.Lore.Trait[sheet.Winded]) {
		g.exert(f, ability)
	}
	return result.Passed()
}

// finelyModified reports whether a roll may have more to it than the edge that these conditions give.
func (g *Game) finelyModified(has engine.Conditions) bool {
	return has&g.Lore.Bonused != 0 || len(g.Tags) > 0
}

var justCON = []sheet.Ability{sheet.CON}

// exert is the price of a physical test with a punctured lung (M27).
func (g *Game) exert(f *Fighter, ability sheet.Ability) {
	if f.Has(g.Lore.Trait[sheet.Winded]) && ability <= sheet.CON {
		g.weaken(f, justCON, 1, engine.Nobody, true)
	}
}

// Defends reports whether an attack is rolled by its target (M11) rather than by the attacker (M10).
func Defends(by, at *Fighter) bool { return defending(by, at) == 1 }

// defending is Defends as a number, to pick between the two with: who attacks next is too random for a processor to guess.
func defending(by, at *Fighter) int {
	return engine.Bit(at.Side == sheet.Party) & engine.Bit(by.Side != sheet.Party)
}

// attackOdds returns the lowest face that passes an attack's d20, and its edge (M10 to M12, M18, M24, M26).
func (g *Game) attackOdds(by, at *Fighter, w Weapon, stunt Stunt) (needs int, edge sheet.Edge) {
	// m is what helps or hinders, as the attacker sees it.
	m := sheet.Modifier{Edge: g.Lore.Edge(by.Conditions, sheet.Attacking) | g.Lore.Edge(at.Conditions, sheet.Defense).Reversed() |
		sheet.Disadvantage*sheet.Edge(engine.Bit(by.illAimed.Has(w))) | at.blindness}
	needs = passMark
	if stunt != NoStunt || g.finelyModified(by.Conditions|at.Conditions) || g.Options.EnemyAbilityDamage == sheet.ShiftsRolls {
		m = m.Plus(g.fineModifier(by, at, stunt))
		needs -= g.Shift(by, at, w)
	}
	armor, roller := g.ArmorAgainst(at, by.ID), defending(by, at)&1
	attack := needs + armor - by.Scores[by.kit.arms[w].ability] - m.Bonus
	defence := needs - at.Scores[sheet.DEX] - armor + by.kit.penalty + m.Bonus
	return [2]int{attack, defence}[roller], [2]sheet.Edge{m.Edge, (m.Edge | by.kit.accuracy).Reversed()}[roller]
}

// fineModifier is what tags, bonuses and a stunt do to an attack, as the attacker sees it.
func (g *Game) fineModifier(by, at *Fighter, stunt Stunt) sheet.Modifier {
	m := g.Modifier(&by.Body, sheet.Attacking).Plus(g.Modifier(&at.Body, sheet.Defense).Reversed())
	if penalty := g.Options.StuntPenalty; stunt != NoStunt && penalty != nil {
		m.Bonus -= *penalty
	} else if stunt != NoStunt {
		m.Edge |= sheet.Disadvantage
	}
	return m
}

// AttackTest spells out the d20 of an attack: the attacker's (M10), or a PC's defence (M11).
func (g *Game) AttackTest(by, at *Fighter, w Weapon, stunt Stunt) engine.Test {
	needs, edge := g.attackOdds(by, at, w, stunt)
	test := engine.Test{Edge: edge, Naturals: engine.Critical, Target: passMark}
	if armor := g.ArmorAgainst(at, by.ID); Defends(by, at) {
		test.Ask, test.Ability, test.Gear = about(AskDefence, at.ID, by.ID, int(w)), sheet.DEX, armor
	} else {
		test.Ask, test.Ability, test.Target = about(AskAttack, by.ID, at.ID, int(w)), by.kit.arms[w].ability, passMark+armor
	}
	test.Score = g.Bodies[test.Who].Scores[test.Ability]
	test.Bonus = test.Needs() - needs
	return test
}

// Shift is what a foe's ability damage adds to the player's d20, under shifts_rolls (M11).
func (g *Game) Shift(by, at *Fighter, w Weapon) int {
	switch {
	case g.Options.EnemyAbilityDamage != sheet.ShiftsRolls:
	case Defends(by, at):
		return by.ScoreLost(by.kit.arms[w].ability)
	case at.Side != sheet.Party:
		return at.ScoreLost(sheet.DEX)
	}
	return 0
}

// savesToAct makes the saves that the Frostbitten need before an attack or a defence (M27).
func (g *Game) savesToAct(topic engine.Topic, f, other *Fighter) bool {
	for i := range (f.Conditions & g.Lore.ActSave).All {
		if !g.Save(about(topic, f.ID, other.ID, i), *g.Book.Conditions[i].ActSave) {
			return false
		}
	}
	return true
}
