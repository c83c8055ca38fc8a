package lab

import (
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/sim"
)

// Turns is who gets to act.
type Turns struct {
	// Idle is the share of the listed foes who never get a turn, and Quiet the chance that none of them does.
	Idle  sim.Mean   `json:"idle"`
	Quiet sim.Chance `json:"quiet"`
	// First and Second are the party's chances to win the fights in which it has the first turn, and in which the foes do, if there were any.
	First  *sim.Chance `json:"win_first,omitempty"`
	Second *sim.Chance `json:"win_second,omitempty"`
}

// A turnCounter listens to a tally's fights.
type turnCounter struct {
	tally *sim.Tally
	foes  []engine.ID

	// These are about the fight in progress.
	opener sheet.Side
	acted  []bool // by ID

	// began counts fights by the side that had the first turn, and won those of them that the party won.
	began, won [sheet.Bystanders + 1]int64
	quiet      int64
	idle       sim.Sum
}

func newTurnCounter(tally *sim.Tally) *turnCounter {
	c := &turnCounter{tally: tally, acted: make([]bool, len(tally.Setup().Cast))}
	for id, role := range tally.Setup().Cast {
		if role.Side == sheet.Foes {
			c.foes = append(c.foes, engine.ID(id))
		}
	}
	tally.Core.Sink = c
	return c
}

func (c *turnCounter) open() {
	c.opener = sheet.Bystanders
	clear(c.acted)
}

// Hear implements [engine.Sink].
func (c *turnCounter) Hear(event engine.Event) {
	if turn, ok := event.(engine.TurnBegan); ok {
		if c.opener == sheet.Bystanders {
			c.opener = c.tally.Core.Bodies[turn.Who].Side
		}
		if int(turn.Who) < len(c.acted) {
			c.acted[turn.Who] = true
		}
	}
}

func (c *turnCounter) close() {
	c.began[c.opener]++
	c.won[c.opener] += int64(engine.Bit(c.tally.Core.Outcome == engine.PartyWins))
	idle := 0
	for _, id := range c.foes {
		idle += engine.Bit(!c.acted[id])
	}
	c.idle.Add(idle)
	c.quiet += int64(engine.Bit(idle == len(c.foes)))
}

func (c *turnCounter) merge(o *turnCounter) {
	c.quiet += o.quiet
	c.idle.Merge(o.idle)
	for side := range c.began {
		c.began[side] += o.began[side]
		c.won[side] += o.won[side]
	}
}

// findings takes the interval of Idle over whole fights, since the foes of one fight are not independent.
func (c *turnCounter) findings(fights int) *Turns {
	winAfter := func(opener sheet.Side) *sim.Chance {
		if c.began[opener] == 0 {
			return nil
		}
		return new(sim.ChanceOf(c.won[opener], c.began[opener]))
	}
	return &Turns{meanOver(c.idle, fights, max(len(c.foes), 1)), sim.ChanceOf(c.quiet, int64(fights)), winAfter(sheet.Party), winAfter(sheet.Foes)}
}
