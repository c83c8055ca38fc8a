package sim

import (
	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// longestCounted is the length, in rounds, past which fights are no longer told apart for the median and the chart.
const longestCounted = 1000

// Tally is the Counter of how an arena's fights end.
type Tally struct {
	*Arena
	// PCs are those of the party who start the fight alive.
	PCs []*engine.Body

	fights, capped  int64
	outcomes        [engine.Draw + 1]int64
	rounds, attacks Sum
	byRounds        []int64
	byDown, byDead  []int64 // fights, by how many of the PCs ended so
	bodies          []bodyTally
	// scored is set if fights change more of a sheet's numbers than its HP.
	scored bool
}

type bodyTally struct {
	statuses          [engine.Removed + 1]int64
	hp, armor, stress int64
	scores            [sheet.Abilities]int64
}

// NewTally returns an empty tally.
func NewTally(a *Arena) *Tally {
	t := &Tally{Arena: a, bodies: make([]bodyTally, len(a.Core.Bodies)), scored: rules.InForce(a.Core.Setup).Has(game.AbilityDamage)}
	for _, b := range a.Core.Bodies {
		if b.Side == sheet.Party && b.Status != engine.Dead {
			t.PCs = append(t.PCs, b)
		}
	}
	t.byRounds = make([]int64, min(engine.MaxRounds.In(a.Core.Options).Number, longestCounted)+1)
	t.byDown, t.byDead = make([]int64, len(t.PCs)+1), make([]int64, len(t.PCs)+1)
	return t
}

// Play plays and counts fight n.
func (t *Tally) Play(n int) bool {
	if !t.Fight(n) {
		return false
	}
	t.Count()
	return true
}

// Count counts the fight that has just ended.
func (t *Tally) Count() {
	c := t.Core
	t.fights++
	t.outcomes[c.Outcome]++
	t.capped += int64(engine.Bit(c.Stalled))
	t.rounds.Add(c.Round)
	t.attacks.Add(c.Attacks)
	t.byRounds[min(c.Round, len(t.byRounds)-1)]++
	down, dead := t.Losses()
	t.byDown[down]++
	t.byDead[dead]++
	for i, b := range c.Bodies[:len(t.bodies)] { // any others joined during the fight
		sum := &t.bodies[i]
		sum.statuses[b.Status]++
		sum.hp += int64(b.HP)
		if t.scored {
			sum.armor += int64(b.Armor)
			sum.stress += int64(b.Stress)
			for a := range sum.scores {
				sum.scores[a] += int64(b.Scores[a])
			}
		}
	}
}

// Losses counts the PCs who went down in the fight that has just ended, and those of them who died.
func (t *Tally) Losses() (down, dead int) {
	for _, b := range t.PCs {
		down += engine.Bit(b.Status.Down())
		dead += engine.Bit(b.Status == engine.Dead)
	}
	return down, dead
}

// Merge adds the counts of another tally of the same setup.
func (t *Tally) Merge(o *Tally) {
	t.fights += o.fights
	t.capped += o.capped
	t.rounds.Merge(o.rounds)
	t.attacks.Merge(o.attacks)
	addCounts(t.outcomes[:], o.outcomes[:])
	addCounts(t.byRounds, o.byRounds)
	addCounts(t.byDown, o.byDown)
	addCounts(t.byDead, o.byDead)
	for i := range t.bodies {
		sum, more := &t.bodies[i], &o.bodies[i]
		sum.hp += more.hp
		sum.armor += more.armor
		sum.stress += more.stress
		addCounts(sum.statuses[:], more.statuses[:])
		addCounts(sum.scores[:], more.scores[:])
	}
}

// Margin is the half-width of the widest interval of an outcome, or of the risk that a PC goes down or dies.
func (t *Tally) Margin() (widest float64) {
	for _, times := range append(t.outcomes[:], t.byDown[0], t.byDead[0]) {
		widest = max(widest, t.chance(times).Margin())
	}
	return widest
}

func (t *Tally) chance(times int64) Chance { return ChanceOf(times, t.fights) }

func (t *Tally) average(total int64) float64 { return float64(total) / float64(t.fights) }
