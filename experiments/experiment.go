package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/sim"
)

// An experiment is an entry of experiments.yaml.
type experiment struct {
	Base          []string
	Rows, Columns [][]string
	Turns         bool
}

func readExperiments() (all map[string]experiment, err error) {
	data, err := files.ReadFile("experiments.yaml")
	if err == nil {
		err = yaml.Load(data, &all, yaml.WithKnownFields())
	}
	return all, err
}

func (x experiment) play(fights int) (*grid, error) {
	if x.Columns == nil {
		x.Columns = [][]string{{""}}
	}
	g := &grid{cells: map[[2]string]*cell{}}
	for _, column := range x.Columns {
		g.columns = append(g.columns, column[0])
	}
	for _, row := range x.Rows {
		g.rows = append(g.rows, row[0])
		for _, column := range x.Columns {
			c, err := x.playCell(slices.Concat(x.Base, row[1:], column[1:]), fights)
			if err != nil {
				return nil, fmt.Errorf("%s, %s: %w", row[0], column[0], err)
			}
			g.cells[[2]string{row[0], column[0]}] = c
		}
	}
	return g, nil
}

// variant reads the file that comes first, and makes the changes that follow.
func variant(steps []string) (*sheet.Encounter, error) {
	data, err := files.ReadFile("encounters/" + steps[0])
	if err != nil {
		return nil, err
	}
	e, err := encounter.Parse(steps[0], data, nil)
	for _, set := range steps[1:] {
		if path, value, _ := strings.Cut(set, "="); err == nil && set != reservesStep {
			e, err = encounter.Set(e, path, value)
		}
	}
	return e, err
}

// A cell is one simulation. Its turns are counted only if the experiment asks.
type cell struct {
	*sim.Result
	turns turnCounts
}

type turnCounts struct {
	// began counts fights by the side that had the first turn, and won those of them that the party won.
	began, won [2]int
	// quiet counts fights in which no foe had a turn.
	quiet int
	// idle sums, fight by fight, the foes who had no turn. There are `foes` of them in each.
	idle sim.Sum
	foes int
}

func (x experiment) playCell(steps []string, fights int) (*cell, error) {
	e, err := variant(steps)
	if err != nil {
		return nil, err
	}
	setup := engine.NewSetup(e, false)
	total, _, err := sim.Share(context.Background(), sim.Settings{Fights: fights}, func(stop *sim.Stop) *turnCounter {
		c := &turnCounter{Tally: sim.NewTally(sim.NewArena(setup, seed, stop))}
		if x.Turns {
			c.Core.Sink = c
		}
		if slices.Contains(steps, reservesStep) {
			c.Core.Chooser = reserves{c.Core}
		}
		return c
	})
	if err != nil {
		return nil, err
	}
	return &cell{total.Result(), total.turnCounts}, nil
}

const reservesStep = "reserves"

// reserves has the rest of the party pass while its first member stands.
type reserves struct{ *engine.Core }

func (r reserves) Choose(c *engine.Choice) engine.Move {
	if pass := engine.Just(engine.Done); c.Who > 0 && r.Bodies[c.Who].Side == sheet.Party && r.Bodies[0].In() && slices.Contains(c.Options(), pass) {
		return pass
	}
	return c.Bot()
}

type turnCounter struct {
	*sim.Tally
	turnCounts
	turns []*engine.Body // who has had each turn of the fight in progress
}

func (c *turnCounter) Hear(event engine.Event) {
	if turn, ok := event.(engine.TurnBegan); ok {
		c.turns = append(c.turns, c.Core.Bodies[turn.Who])
	}
}

func (c *turnCounter) Play(n int) bool {
	c.turns = c.turns[:0]
	ended := c.Tally.Play(n)
	if ended && len(c.turns) > 0 {
		c.countTurns()
	}
	return ended
}

func (c *turnCounter) countTurns() {
	first := c.turns[0].Side
	c.began[first]++
	c.won[first] += engine.Bit(c.Core.Outcome == engine.PartyWins)
	foes, idle := 0, 0
	for _, b := range c.Core.Bodies {
		if b.Side == sheet.Foes {
			foes++
			idle += engine.Bit(!slices.Contains(c.turns, b))
		}
	}
	c.foes = foes
	c.idle.Add(idle)
	c.quiet += engine.Bit(idle == foes)
}

func (c *turnCounter) Merge(o *turnCounter) {
	c.Tally.Merge(o.Tally)
	c.quiet += o.quiet
	c.idle.Merge(o.idle)
	c.foes = max(c.foes, o.foes)
	for side := range c.began {
		c.began[side] += o.began[side]
		c.won[side] += o.won[side]
	}
}
