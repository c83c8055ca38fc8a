package mimics

import (
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/shim"
)

// passMark is what a test must reach (M1).
const passMark = 20

// Save implements engine.Hooks. The GM's plain test (M1) differs from a save only in ignoring naturals.
func (g *Game) Save(ask engine.Ask, ability sheet.Ability) bool {
	f, naturals, target := g.Fighters[ask.Who], engine.Decisive, passMark
	if ask.Topic == engine.AskCalledTest {
		naturals = engine.Ordinary
	}
	if (ask.Topic == engine.AskCalledTest || ask.Topic == engine.AskCalledSave) && ask.Item != 0 {
		target = int(ask.Item)
	}
	return g.test(f, ask, ability, naturals, target)
}

// save is M2.
func (g *Game) save(f *Fighter, ask engine.Ask, ability sheet.Ability) bool {
	return g.test(f, ask, ability, engine.Decisive, passMark)
}

// test is M1.
func (g *Game) test(f *Fighter, ask engine.Ask, ability sheet.Ability, naturals engine.Naturals, target int) bool {
	result := engine.Again
	for result == engine.Again {
		m := g.Modifier(&f.Body, sheet.Saving)
		result = g.Test(&engine.Test{Ask: ask, Ability: ability, Edge: m.Edge, Naturals: naturals, Score: f.Scores[ability], Bonus: m.Bonus, Target: target})
	}
	g.exert(f, ability)
	return result.Passed()
}

// exert is the price of a physical test with a punctured lung (M27).
func (g *Game) exert(f *Fighter, ability sheet.Ability) {
	price := engine.Bit(f.Has(g.book.winded)) & engine.Bit(ability <= sheet.CON)
	if con := &f.Scores[sheet.CON]; *con > price && g.Sink == nil {
		*con -= price
	} else if price > 0 {
		g.weaken(f, &scores{sheet.CON: price}, 0, engine.Nobody, true)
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
	a, armor, roller := by.armory[w], g.armorOnRoll(at, by), defending(by, at)&1
	attack, defence := passMark+armor-by.Scores[a.ability], passMark-at.Scores[sheet.DEX]-armor+by.kit.penalty
	needs, edge = attack+(defence-attack)*roller, g.Lore.Clash(by.Conditions, at.Conditions)|by.aim[a.ranged&1]|at.blindness
	if (by.Conditions|at.Conditions)&g.Lore.Bonused != 0 || int(stunt)|len(g.Tags)|int(g.Options.EnemyAbilityDamage) != 0 {
		fine := g.fineModifier(by, at, stunt)
		needs, edge = needs-[2]int{fine.Bonus, -fine.Bonus}[roller]-g.Shift(by, at, w), edge|fine.Edge
	}
	return needs, by.kit.edges[roller][edge&3]
}

// armorOnRoll is what a target's Armor counts for on the d20 of an attack (M19).
func (g *Game) armorOnRoll(at, by *Fighter) int {
	return g.ArmorAgainst(at, by.ID) * engine.Bit(g.Options.ArmorRoll == shim.ArmorCounts)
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
	armor := g.armorOnRoll(at, by)
	needs, edge := g.attackOdds(by, at, w, stunt)
	test := engine.Test{Edge: edge, Naturals: engine.Critical, Target: passMark}
	if Defends(by, at) {
		test.Ask, test.Ability, test.Gear = about(AskDefence, at.ID, by.ID, int(w)), sheet.DEX, armor
	} else {
		test.Ask, test.Ability, test.Target = about(AskAttack, by.ID, at.ID, int(w)), by.armory[w].ability, passMark+armor
	}
	test.Score = g.Bodies[test.Who].Scores[test.Ability]
	test.Bonus = test.Needs() - needs
	return test
}

// Shift is what a foe's ability damage adds to the player's d20, under shifts_rolls (M11).
func (g *Game) Shift(by, at *Fighter, w Weapon) int {
	switch {
	case g.Options.EnemyAbilityDamage != shim.ShiftsRolls:
	case Defends(by, at):
		return by.ScoreLost(by.armory[w].ability)
	case at.Side != sheet.Party:
		return at.ScoreLost(sheet.DEX)
	}
	return 0
}

// savesToAct makes the saves that the Frostbitten need before an attack or a defence (M27).
func (g *Game) savesToAct(topic engine.Topic, f, other *Fighter) bool {
	for i := range (f.Conditions & g.Lore.ActSave).All {
		if !g.save(f, about(topic, f.ID, other.ID, i), *g.Book.Conditions[i].ActSave) {
			return false
		}
	}
	return true
}
