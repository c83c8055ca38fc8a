package encounter

import (
	"fray/dice"
	"fray/internal/sheet"
)

// Limits on what can be written under `summon`. Package sheet has the one on how many come.
const (
	maxSummonsDepth  = 3      // a creature that summons a creature that summons…
	maxSummonsListed = 10_000 // in all that is read at once, counting those that `from` brings along
)

// summoned reads an entry of `creatures`. It is checked later, with the effect that holds it.
func (r *reader) summoned(n *node) sheet.Combatant {
	summoning, rollsCounts, countDice := r.summoning, r.rollsCounts, r.countDice
	defer func() { r.summoning, r.rollsCounts, r.countDice = summoning, rollsCounts, countDice }()
	r.summoning, r.rollsCounts, r.countDice = true, false, dice.Expr{}
	c := r.uncheckedCombatant(n)
	r.countSummons(1, n)
	return c
}

// countSummons stops the reading before copies of copies can fill the memory.
func (r *reader) countSummons(more int, n *node) {
	if r.summons += more; r.summons > maxSummonsListed {
		r.refuse(n, "too many creatures are listed under `summon`: the limit is %d in all", maxSummonsListed)
		r.full = true
	}
}

func (r *reader) checkSummons(creatures []sheet.Combatant, at place) {
	if r.depth >= maxSummonsDepth {
		r.fail(at, "summoned creatures summon others too many times over: the limit is %d deep", maxSummonsDepth)
		return
	}
	r.depth++
	defer func() { r.depth-- }()
	for i := range creatures {
		c, at := &creatures[i], at.item(i)
		if at.written && at.node.unread {
			continue
		}
		r.checkCombatant(c, at)
		if at.field("hidden").written && c.Hidden {
			r.fail(at.of(c.Name).field("hidden"), "a summoned creature comes in plain sight; remove `hidden`")
		}
		if c.Hidden = false; mostOf(c.Count) > sheet.MaxSummoned {
			r.fail(at.of(c.Name).field("count"), "a fight has room for %d summoned creatures, so the `count` can't be %s", sheet.MaxSummoned, c.Count)
		}
	}
}
