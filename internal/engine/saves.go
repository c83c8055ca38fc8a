package engine

import "fray/internal/sheet"

// PassMark is what a d20 and a whole score must reach.
const PassMark = 20

// ScoreTest is a d20 plus a whole score against a target.
func (c *Core) ScoreTest(b *Body, ask Ask, ability sheet.Ability, naturals Naturals, target int) bool {
	result := Again
	for result == Again {
		m := c.Modifier(b, sheet.Saving)
		result = c.Test(&Test{Ask: ask, Ability: ability, Edge: m.Edge, Naturals: naturals, Score: b.Scores[ability], Bonus: m.Bonus, Target: target})
	}
	c.Exert(b, ability)
	return result.Passed()
}

// ScoreSave is the save that wounds call for: a ScoreTest in which a natural 1 fails and a natural 20 passes.
func (c *Core) ScoreSave(b *Body, ask Ask, ability sheet.Ability) bool {
	return c.ScoreTest(b, ask, ability, Decisive, PassMark)
}

// averageDC is the DC that makes a SaveUnder neither easier nor harder.
const averageDC = 10

// SaveUnder is a save that passes on a d20 of the ability's score or less. A 1 always passes, and a 20 always fails.
// A DC that the GM calls takes off the score as much as it is above 10.
func (c *Core) SaveUnder(ask Ask, ability sheet.Ability) bool {
	b, result := c.Bodies[ask.Who], Again
	for result == Again {
		m := c.Modifier(b, sheet.Saving)
		m.Bonus += averageDC - ask.DC(averageDC)
		result = c.Test(&Test{Ask: ask, Ability: ability, Edge: m.Edge, Naturals: Decisive, Under: true, Score: b.Scores[ability], Bonus: m.Bonus})
	}
	c.Exert(b, ability)
	return result.Passed()
}

// DC is the one that the GM has called for a save or a test, and otherwise the usual one.
func (a Ask) DC(usual int) int {
	if (a.Topic == AskCalledSave || a.Topic == AskCalledTest) && a.Item != 0 {
		return int(a.Item)
	}
	return usual
}

// conditionSave is the save that a condition calls for: that of the wounds where there are any, and otherwise the game's own.
func (c *Core) conditionSave(b *Body, ask Ask, ability sheet.Ability) bool {
	if c.Harm.Wounds() {
		return c.ScoreSave(b, ask, ability)
	}
	return c.Exchange.Save(ask, ability)
}

// Exert takes a point of CON from someone with a punctured lung, after a test of a physical ability.
func (c *Core) Exert(b *Body, ability sheet.Ability) {
	price := Bit(b.Has(c.Lore.Trait[sheet.Winded])) & Bit(ability <= sheet.CON)
	if con := &b.Scores[sheet.CON]; *con > price && c.Sink == nil {
		*con -= price
	} else if price > 0 {
		c.weaken(b, &Scores{sheet.CON: price}, 0, Nobody, true)
	}
}

// MayAttack makes the saves that b's conditions need before it attacks at all, and reports whether it passed them.
func (c *Core) MayAttack(b, target *Body) bool {
	return !b.Has(c.Lore.ActSave) || c.savesToAct(AskActSave, b, target) && b.In()
}

// Unguarded makes the saves that b's conditions need before it defends itself, and reports whether it failed one.
func (c *Core) Unguarded(b, attacker *Body) bool {
	return b.Has(c.Lore.ActSave) && !c.Helpless(b) && !c.savesToAct(AskGuardSave, b, attacker)
}

func (c *Core) savesToAct(topic Topic, b, other *Body) bool {
	for i := range (b.Conditions & c.Lore.ActSave).All {
		if !c.conditionSave(b, About(topic, b.ID, other.ID, i), *c.Book.Conditions[i].ActSave) {
			return false
		}
	}
	return true
}

// GetsMoving makes the saves that b's conditions need before it moves. The first failure wastes the move.
func (c *Core) GetsMoving(b *Body) bool { return !b.Has(c.Lore.MoveSave) || c.savesToMove(b) }

func (c *Core) savesToMove(b *Body) bool {
	for i := range (b.Conditions & c.Lore.MoveSave).All {
		if !c.conditionSave(b, About(AskMoveSave, b.ID, Nobody, i), *c.Book.Conditions[i].MoveSave) || !b.In() {
			return false
		}
		c.Cure(b, Only(i)&c.Lore.Ends[sheet.EndsOnPass])
	}
	return true
}
