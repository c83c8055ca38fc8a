package lab

import (
	"fmt"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/sim"
	"fray/internal/spelling"
)

// Measure is a figure that an aim or a study can name.
type Measure struct {
	Name, Heading string
	// IsShare is set for one that runs from 0 to 1, and is written as a percentage.
	IsShare bool
	// In reads it from a row. It is nil for a chance within fights of which there were none.
	In func(*Row) *sim.Mean

	aliases []string
	// of reads it from one fight. It is nil for those that need a sweep's Turns.
	of func(*Ending) int
}

// NeedsTurns reports whether a sweep must note who takes turns to have the measure.
func (m *Measure) NeedsTurns() bool { return m.of == nil }

func ofChance(pick func(*Row) *sim.Chance) func(*Row) *sim.Mean {
	return func(r *Row) *sim.Mean {
		if c := pick(r); c != nil {
			return new(c.AsMean())
		}
		return nil
	}
}

func endsIn(outcome engine.Outcome) func(*Ending) int {
	return func(e *Ending) int { return engine.Bit(e.Outcome == outcome) }
}

// The measures that every sweep's report shows.
var (
	Wins   = &Measure{"win", "Party wins", true, ofChance(func(r *Row) *sim.Chance { return &r.Outcomes.Party }), []string{"wins", "party_wins"}, endsIn(engine.PartyWins)}
	Deaths = &Measure{"death", "A PC dies", true, ofChance(func(r *Row) *sim.Chance { return &r.AnyDead }), []string{"deaths", "any_pc_dead"}, func(e *Ending) int { return min(e.Dead, 1) }}
)

var measures = []*Measure{
	Wins, Deaths,
	{"loss", "Foes win", true, ofChance(func(r *Row) *sim.Chance { return &r.Outcomes.Foes }), []string{"foes_win"}, endsIn(engine.FoesWin)},
	{"draw", "Draw", true, ofChance(func(r *Row) *sim.Chance { return &r.Outcomes.Draw }), []string{"draws"}, endsIn(engine.Draw)},
	{"capped", "Capped", true, ofChance(func(r *Row) *sim.Chance { return &r.Capped }), nil, func(e *Ending) int { return engine.Bit(e.Capped) }},
	{"down", "A PC goes down", true, ofChance(func(r *Row) *sim.Chance { return &r.AnyDown }), []string{"any_pc_down"}, func(e *Ending) int { return min(e.Down, 1) }},
	{"pcs_dead", "PCs dead", false, func(r *Row) *sim.Mean { return &r.Dead }, nil, func(e *Ending) int { return e.Dead }},
	{"rounds", "Rounds", false, func(r *Row) *sim.Mean { return &r.Rounds.Mean }, nil, func(e *Ending) int { return e.Rounds }},
	{"attacks", "Attacks", false, func(r *Row) *sim.Mean { return &r.Attacks }, nil, func(e *Ending) int { return e.Attacks }},
	{"idle", "Foes who never act", true, func(r *Row) *sim.Mean { return &r.Turns.Idle }, nil, nil},
	{"quiet", "No foe acts", true, ofChance(func(r *Row) *sim.Chance { return &r.Turns.Quiet }), nil, nil},
	{"win_first", "Party wins, going first", true, ofChance(func(r *Row) *sim.Chance { return r.Turns.First }), nil, nil},
	{"win_second", "Party wins, going second", true, ofChance(func(r *Row) *sim.Chance { return r.Turns.Second }), nil, nil},
}

func measureNamed(name string) (*Measure, error) {
	var known []string
	for _, m := range measures {
		if known = append(known, m.Name); m.Name == encounter.FieldName(name) || slices.Contains(m.aliases, encounter.FieldName(name)) {
			return m, nil
		}
	}
	if near := spelling.Suggest(name, known); near != "" {
		return nil, fmt.Errorf("`%s` is no measure; did you mean `%s`?", name, near)
	}
	return nil, fmt.Errorf("`%.40s` is no measure; use one of %s", name, strings.Join(known, ", "))
}
