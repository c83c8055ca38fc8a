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
		m := g.Modifier(&f.Body, sheet.Saving)
		test := engine.Test{Ask: ask, Ability: ability, Edge: m.Edge, Naturals: engine.Decisive, Score: f.Scores[ability], Bonus: m.Bonus, Target: passMark}
		if ask.Topic == engine.AskCalledTest {
			test.Naturals = engine.Ordinary
		}
		if (ask.Topic == engine.AskCalledTest || ask.Topic == engine.AskCalledSave) && ask.Item != 0 {
			test.Target = int(ask.Item)
		}
		result = g.Test(&test)
	}
	g.exert(f, ability)
	return result.Passed()
}

var justCON = []sheet.Ability{sheet.CON}

// exert is the price of a physical test with a punctured lung (M27).
func (g *Game) exert(f *Fighter, ability sheet.Ability) {
	if f.Has(g.Lore.Trait[sheet.Winded]) && ability <= sheet.CON {
		g.weaken(f, justCON, 1, engine.Nobody, true)
	}
}

// Defends reports whether an attack is rolled by its target (M11) rather than by the attacker (M10).
func Defends(by, at *Fighter) bool { return at.Side == sheet.Party && by.Side != sheet.Party }

// AttackTest is the d20 of an attack: the attacker's (M10), or a PC's defence (M11).
func (g *Game) AttackTest(by, at *Fighter, w Weapon, stunt Stunt) (test engine.Test) {
	g.attackTest(&test, by, at, w, stunt)
	return test
}

func (g *Game) attackTest(test *engine.Test, by, at *Fighter, w Weapon, stunt Stunt) {
	ability, armor := by.kit.arms[w].ability, g.ArmorAgainst(at, by.ID)
	m := g.attackModifier(by, at, w, stunt)
	test.Naturals, test.Target = engine.Critical, passMark
	if Defends(by, at) {
		if by.Sheet.Accurate {
			m.Edge |= sheet.Advantage
		}
		m = m.Reversed() // M12
		test.Ask, test.Ability, test.Score, test.Gear = about(AskDefence, at.ID, by.ID, int(w)), sheet.DEX, at.Scores[sheet.DEX], armor
		test.Edge, test.Bonus = m.Edge, m.Bonus-by.Sheet.DefensePenalty+g.Shift(by, at, w)
		return
	}
	test.Ask, test.Ability, test.Score, test.Gear = about(AskAttack, by.ID, at.ID, int(w)), ability, by.Scores[ability], 0
	test.Edge, test.Bonus, test.Target = m.Edge, m.Bonus+g.Shift(by, at, w), passMark+armor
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

// attackModifier gathers what helps or hinders an attack, as the attacker sees it (M12, M18, M24, M26).
func (g *Game) attackModifier(by, at *Fighter, w Weapon, stunt Stunt) sheet.Modifier {
	m := g.Modifier(&by.Body, sheet.Attacking).Plus(g.Modifier(&at.Body, sheet.Defense).Reversed())
	if by.Eyes() < 2 && (by.Eyes() < 1 || !by.kit.melee.Has(w)) {
		m.Edge |= sheet.Disadvantage
	}
	if at.Eyes() < 1 {
		m.Edge |= sheet.Advantage
	}
	if stunt != NoStunt {
		if penalty := g.Options.StuntPenalty; penalty != nil {
			m.Bonus -= *penalty
		} else {
			m.Edge |= sheet.Disadvantage
		}
	}
	return m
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
