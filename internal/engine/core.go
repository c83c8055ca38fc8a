package engine

import (
	"fmt"
	"slices"

	"fray/internal/sheet"
)

// Core is the part of a fight that every rule set embeds.
type Core struct {
	Source
	*Setup
	Lore   *Lore
	Bodies []*Body
	// Standing lists those in the fight, by side, in listed order.
	Standing [sheet.Bystanders + 1][]ID

	Progress
	Tags  []Tagged
	Scars []Wounded // kept only while a Sink listens

	// Resolving and Casting are what the current question is about. They mean nothing between steps.
	Resolving *sheet.Effect
	Casting   *sheet.Power

	hooks   Hooks
	scratch []ID
	targets []ID
}

// Progress is how far the fight has come.
type Progress struct {
	Phase   Phase
	Outcome Outcome
	Round   int
	Attacks int

	// Unsettled is set when someone has left or joined, or the fight has Stalled: the next step is a Review.
	Unsettled bool
	// Stalled is set when a cap is reached. In a fight that is over it means that the draw was capped.
	Stalled bool
	// RoundsGranted is how far the GM has let the fight run past its cap.
	RoundsGranted int
	// Shocks counts the morale tests that each side has been through.
	Shocks [2]int
}

// Phase is where a fight is in its life.
type Phase uint8

// The phases.
const (
	Unstarted Phase = iota
	Fighting
	Over
)

// Outcome is how a fight ended.
type Outcome uint8

// The outcomes. A fight that the GM stopped, or that had no foes, is Undecided.
const (
	Undecided Outcome = iota
	PartyWins
	FoesWin
	Draw
)

// Base returns the core itself, and so gives it to any Game that embeds it.
func (c *Core) Base() *Core { return c }

// Adopt is Core's part of Game.Bind. The bodies are the whole cast's, newcomers included (see NewBody).
func (c *Core) Adopt(hooks Hooks, setup *Setup, bodies []*Body) {
	c.hooks, c.Setup, c.Bodies, c.Lore = hooks, setup, bodies, compileLore(setup)
	c.Standing = [len(c.Standing)][]ID{}
	for id, b := range bodies {
		s := setup.Cast[id].Sheet
		if b.Sheet != nil && b.Sheet != s {
			b.resheet(s)
		}
		b.Sheet, b.FacedBy = s, 0
		b.Unusual = len(s.Immune)+len(s.Resist)+len(s.Weak) > 0 || s.Regenerate != nil
		if b.In() {
			c.Standing[b.Side] = append(c.Standing[b.Side], b.ID)
		}
	}
	for _, b := range bodies {
		if b.In() && b.Facing != Nobody {
			bodies[b.Facing].FacedBy++
		}
	}
}

// CopyCore is Core's part of Game.CopyFrom. The bodies are copied by CopyFighters.
func (c *Core) CopyCore(hooks Hooks, from *Core) {
	c.hooks, c.Setup, c.Lore, c.Progress = hooks, from.Setup, from.Lore, from.Progress
	for side := range c.Standing {
		c.Standing[side] = append(c.Standing[side][:0], from.Standing[side]...)
	}
	c.Tags = append(c.Tags[:0], from.Tags...)
	c.Scars = append(c.Scars[:0], from.Scars...)
}

// AppendCoreKey is Core's part of Game.AppendKey, without the bodies.
func (c *Core) AppendCoreKey(key []byte) []byte {
	key = AppendInts(key, int(c.Phase), int(c.Outcome), Bit(c.Unsettled), Bit(c.Stalled), c.Shocks[0], c.Shocks[1], len(c.Tags))
	for _, tag := range c.Tags {
		key = fmt.Appendf(key, "%v", tag)
	}
	return key
}

// Opponents lists those in the fight on the other side from b. The list is the core's own.
func (c *Core) Opponents(b *Body) []ID {
	if b.Side == sheet.Bystanders {
		return nil
	}
	return c.Standing[b.Side^1]
}

// Face turns b to an opponent, or to Nobody.
func (c *Core) Face(b *Body, opponent ID) {
	if b.Facing == opponent {
		return
	}
	c.countFacing(b, -1)
	b.Facing = opponent
	c.countFacing(b, +1)
}

// Engage has two who are in the fight face each other, each dropping whoever they faced before.
func (c *Core) Engage(a, b *Body) {
	c.turn(a, b)
	c.turn(b, a)
}

// turn is Face without a branch, since whom b faced is too random for a processor to guess.
func (c *Core) turn(b, opponent *Body) {
	none := b.Facing >> 15 // all ones for Nobody
	c.Bodies[b.Facing&^none].FacedBy += int16(^none)
	b.Facing = opponent.ID
	opponent.FacedBy++
}

func (c *Core) countFacing(b *Body, change int16) {
	if b.In() && b.Facing != Nobody {
		c.Bodies[b.Facing].FacedBy += change
	}
}

// Disengage ends all facing by b and at b.
func (c *Core) Disengage(b *Body) {
	c.Face(b, Nobody)
	for _, other := range c.Bodies {
		if other.Facing == b.ID {
			c.Face(other, Nobody)
		}
	}
}

// FirstFacing returns the first listed opponent in the fight who faces b, or Nobody.
func (c *Core) FirstFacing(b *Body) ID {
	if b.FacedBy > 0 {
		for _, id := range c.Opponents(b) {
			if c.Bodies[id].Facing == b.ID {
				return id
			}
		}
	}
	return Nobody
}

// Fall puts b out of the fight by the rules. The first reason stands, except that the fallen can still die.
func (c *Core) Fall(b *Body, why Status, by ID) {
	if b.In() || why == Dead && b.Status != Dead {
		c.SetStatus(b, why)
		Tell(c, Fell{b.ID, by, why})
	}
}

// SetStatus puts b out of the fight or back into it. Its facing is left as it is (M7).
func (c *Core) SetStatus(b *Body, status Status) {
	if b.In() {
		c.discharge(b)
	}
	if b.Status = status; b.In() {
		c.enlist(b)
	}
}

// SetSide moves b to another side, with its sheet and its wounds.
func (c *Core) SetSide(b *Body, side sheet.Side) {
	c.Disengage(b)
	if b.In() {
		c.discharge(b)
	}
	if b.Side = side; b.In() {
		c.enlist(b)
	}
}

// enlist adds b to the counts of those in the fight.
func (c *Core) enlist(b *Body) {
	list := &c.Standing[b.Side]
	place, _ := slices.BinarySearch(*list, b.ID)
	*list = slices.Insert(*list, place, b.ID)
	c.countFacing(b, +1)
	c.Unsettled = true
}

// discharge takes b off those counts. It closes the gap in one pass, which has no branch to guess wrong.
func (c *Core) discharge(b *Body) {
	list, kept := c.Standing[b.Side], 0
	for _, id := range list {
		list[kept] = id
		kept += Bit(id != b.ID)
	}
	c.Standing[b.Side] = c.Standing[b.Side][:kept]
	c.countFacing(b, -1)
	c.Unsettled = true
}
