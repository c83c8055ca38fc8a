package lab

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/sim"
)

// A march is the Counter of days. The party comes first in every cast, so its IDs hold all day.
type march struct {
	// arenas play each stage with a fresh party. The first one's fight is also the day's first.
	arenas []*sim.Arena
	pauses []Pause
	pcs    []engine.ID // those who start the day alive

	days   int64
	stages []stageCounts
	deaths []int64       // by place in pcs
	today  []stageCounts // kept apart, so that a day which is cut short counts for nothing
}

type stageCounts struct {
	reached, won, wonFresh, anyDead int64
	after, rested                   shapeSums
}

type shapeSums struct{ alive, hp, abilityLost int64 }

func newMarch(setups []*engine.Setup, pauses []Pause, seed uint64, stop *sim.Stop) *march {
	m := &march{pauses: pauses, stages: make([]stageCounts, len(setups)), today: make([]stageCounts, len(setups))}
	for _, setup := range setups {
		m.arenas = append(m.arenas, sim.NewArena(setup, seed, stop))
	}
	for _, pc := range sim.NewTally(m.arenas[0]).PCs {
		m.pcs = append(m.pcs, pc.ID)
	}
	m.deaths = make([]int64, len(m.pcs))
	return m
}

func (m *march) Play(n int) bool {
	for i, arena := range m.arenas {
		if !arena.Fight(n) {
			return false
		}
		m.today[i] = stageCounts{wonFresh: int64(engine.Bit(arena.Core.Outcome == engine.PartyWins))}
	}
	g, marching := m.arenas[0].Core, true
	for i := range m.today {
		counts := &m.today[i]
		if marching && i > 0 {
			if g = m.carry(g, m.arenas[i].Setup()); !m.arenas[i].Finish(g) {
				return false
			}
		}
		after := m.shape(g)
		counts.reached, counts.anyDead = int64(engine.Bit(marching)), int64(engine.Bit(int(after.alive) < len(m.pcs)))
		if marching = g.Outcome == engine.PartyWins; marching {
			m.rest(g, m.pauses[i])
			counts.won, counts.after, counts.rested = 1, after, m.shape(g)
		}
	}
	m.days++
	m.addStages(m.today)
	for i, id := range m.pcs {
		m.deaths[i] += int64(engine.Bit(g.Bodies[id].Status == engine.Dead))
	}
	return true
}

func (m *march) rest(g *engine.Core, pause Pause) {
	c, rest := g, slices.Index(engine.RestWords, string(pause))
	c.Chooser = nil // with no fight to look ahead in, every bot rests as the plain one does
	for _, id := range m.pcs {
		if pc := c.Bodies[id]; rest >= 0 && pc.Status != engine.Dead {
			g.Harm.Rest(pc, engine.Rest(rest))
		}
	}
}

// carry returns the next fight, with the party and the dice as the last one left them.
func (m *march) carry(last *engine.Core, setup *engine.Setup) *engine.Core {
	setup = setup.Draft()
	for _, id := range m.pcs {
		worn, listed := rules.Carry(last, id), setup.Cast[id].Sheet
		worn.Name, worn.Tactics = listed.Name, listed.Tactics // a focus names combatants as this fight lists them
		setup.Cast[id].Sheet = &worn
	}
	next := rules.New(setup)
	next.Rand = last.Rand
	return next
}

func (m *march) shape(g *engine.Core) (s shapeSums) {
	for _, id := range m.pcs {
		if pc := g.Bodies[id]; pc.Status != engine.Dead {
			s.alive++
			s.hp += int64(max(pc.HP, 0))
			for a := range sheet.Ability(sheet.Abilities) {
				s.abilityLost += int64(pc.ScoreLost(a))
			}
		}
	}
	return s
}

func (s shapeSums) plus(o shapeSums) shapeSums {
	return shapeSums{s.alive + o.alive, s.hp + o.hp, s.abilityLost + o.abilityLost}
}

func (s shapeSums) mean(days int64) *Shape {
	n := float64(days)
	return &Shape{float64(s.alive) / n, float64(s.hp) / n, float64(s.abilityLost) / n}
}

func (m *march) addStages(more []stageCounts) {
	for i, o := range more {
		s := m.stages[i]
		m.stages[i] = stageCounts{
			s.reached + o.reached, s.won + o.won, s.wonFresh + o.wonFresh, s.anyDead + o.anyDead,
			s.after.plus(o.after), s.rested.plus(o.rested),
		}
	}
}

func (m *march) Merge(o *march) {
	m.days += o.days
	m.addStages(o.stages)
	for i, n := range o.deaths {
		m.deaths[i] += n
	}
}

func (m *march) Margin() (widest float64) {
	for _, counts := range m.stages {
		widest = max(widest, m.chance(counts.won).Margin(), m.chance(counts.anyDead).Margin())
	}
	return widest
}

func (m *march) chance(times int64) sim.Chance { return sim.ChanceOf(times, m.days) }

func (m *march) result() *DayResult {
	first := m.arenas[0].Core
	r := &DayResult{Sample: sim.Sample{Rules: first.Rules, Mix: rules.InForce(first.Setup).LabelIfMixed(), Fights: int(m.days)}}
	for i, counts := range m.stages {
		stage := Stage{
			Title: stageTitle(m.arenas[i].Core.Title, i), Pause: m.pauses[i],
			Reached: m.chance(counts.reached), Won: m.chance(counts.won), AnyDead: m.chance(counts.anyDead), Fresh: m.chance(counts.wonFresh),
		}
		if mix := rules.InForce(m.arenas[i].Core.Setup); mix != rules.InForce(first.Setup) {
			stage.Under = mix.Label()
		}
		if counts.reached > 0 {
			stage.Worn = new(sim.ChanceOf(counts.won, counts.reached))
		}
		if counts.won > 0 {
			stage.After = counts.after.mean(counts.won)
		}
		if counts.won > 0 && stage.Pause != "" {
			stage.Rested = counts.rested.mean(counts.won)
		}
		r.Stages, r.Won, r.AnyDead = append(r.Stages, stage), stage.Won, stage.AnyDead
	}
	for i, id := range m.pcs {
		r.Party = append(r.Party, Fate{first.Cast[id].Label, m.chance(m.deaths[i])})
	}
	return r
}
