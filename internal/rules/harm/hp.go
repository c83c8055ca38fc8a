// Package harm holds what blows do: plain HP, or wounds from tables. Rule numbers refer to the manual's pages on the games and on parts.
package harm

import "fray/internal/engine"

// HitPoints is the harm `hp`: a blow takes HP, and at 0 or less you are dead (L8).
type HitPoints struct {
	engine.Stateless
	c *engine.Core
}

// NewHitPoints returns that harm for a fight.
func NewHitPoints(c *engine.Core) engine.Harm { return &HitPoints{c: c} }

// Land implements engine.Harm.
func (h *HitPoints) Land(victim *engine.Body, cause engine.Cause, _ bool) {
	c := h.c
	if c.MayAlter(victim) {
		cause.Damage = c.Alter(victim, cause).Damage
	}
	if cause.Damage > 0 {
		if c.LoseHP(victim, cause.Damage, cause.By); victim.HP <= 0 {
			c.Kill(victim, cause)
		}
	}
}

// Rest implements engine.Harm. A game with no injuries has no rule for it: conditions end, whoever is out but alive comes back,
// and any HP is the GM's to give.
func (h *HitPoints) Rest(b *engine.Body, rest engine.Rest) {
	if h.c.Injuries() {
		rests{h.c}.take(b, rest)
		return
	}
	h.c.Cure(b, b.Conditions)
	h.c.Refresh(b, rest)
	comeRound(h.c, b)
}

func (*HitPoints) Downs(b *engine.Body) bool         { return b.HP <= 0 }
func (*HitPoints) LowestHP() int                     { return 0 }
func (*HitPoints) Wounds() bool                      { return false }
func (*HitPoints) Called(*engine.Body, engine.Cause) {}
func (*HitPoints) NewRound()                         {}
func (*HitPoints) NewTurn()                          {}
