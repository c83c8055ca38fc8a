// Package engine is what every rule set and every driver share.
//
// Rules are straight-line code that does no I/O and holds no text. They ask a Source for chance and decisions,
// and tell it what happened. A fight advances by small steps, between which its whole state can be copied or keyed.
// The things that any game needs (sides, conditions, tags, powers, morale, regeneration) live here, in Core.
package engine

import (
	"encoding/json"

	"fray/internal/sheet"
)

// Game is one fight under one rule set.
type Game interface {
	// Base returns the part that all rule sets share.
	Base() *Core
	// Step advances a fight that is not over by the set-up, or by one action, parry or return shot.
	Step()
	// Busy reports whether the next step goes on with an exchange that has begun.
	Busy() bool
	// Actor is whose turn it is, or Nobody.
	Actor() ID

	// Clone returns an independent copy, with an empty Source.
	Clone() Game
	// CopyFrom takes the state of another game of the same rule set without allocating. The Source stays.
	CopyFrom(Game)
	// AppendKey appends bytes that are equal for two states of one Setup with the same future. Counters are left out.
	AppendKey([]byte) []byte

	// Store returns the stored form of what the rule set adds to Core, and Restore takes it up again.
	Store() (json.RawMessage, error)
	Restore(json.RawMessage) error
	// Words is the vocabulary that its questions and moves are stored in.
	Words() *Vocabulary

	// Bind adopts a Setup, after the GM changes it or the state is restored. Roles new to the cast enter as newcomers.
	Bind(*Setup)
	// Settle makes the state fit to Step again after the GM has changed it and the rest of a step was dropped.
	Settle()
	// Begin starts a new combat among those still standing.
	Begin()
	// Rest has a combatant rest, through Core.Refresh.
	Rest(*Body, Rest)
	// Carry returns a combatant's sheet with the harm that it takes to the next fight.
	Carry(ID) sheet.Combatant

	Hooks
}

// Hooks are the places where Core leaves something to the rule set.
type Hooks interface {
	// Hurt deals a blow through the rules. It calls Core.Land first.
	Hurt(Blow)
	// Save has ask.Who make a saving throw.
	Save(ask Ask, ability sheet.Ability) bool
	// Effect applies one of the effects from sheet.FirstBodyEffect on.
	Effect(*sheet.Effect, Blow)
	// Reaches reports whether a power of a's can reach b.
	Reaches(a, b *Body) bool
	// CanRun reports whether b is able to flee.
	CanRun(b *Body) bool
	// Cast uses a power through Core.Unleash, and spends the caster's turn if it is theirs.
	Cast(caster *Body, power *sheet.Power, targets []ID)
}

// Run plays a fight to its end.
func Run(g Game) {
	for c := g.Base(); c.Phase != Over; {
		Hurry(g)
	}
}

// Fighter is a rule set's record of one combatant, which embeds Body.
type Fighter[F any] interface {
	*F
	Self() *Body
}

// CopyFighters makes dst a copy of src, reusing its storage, and points the core at the copies.
// Fighters are held by pointer so that a newcomer can join while the rules are holding others.
func CopyFighters[F any, P Fighter[F]](c *Core, dst, src []P) []P {
	if len(dst) != len(src) {
		block := make([]F, len(src))
		dst, c.Bodies = make([]P, len(src)), make([]*Body, len(src))
		for i := range block {
			dst[i] = &block[i]
			c.Bodies[i] = dst[i].Self()
		}
	}
	for i, fighter := range src {
		*dst[i] = *fighter
	}
	return dst
}
