package table

import (
	"fray/dice"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Watch has bots play one numbered fight of a simulation, on the same dice.
// It returns the fight's end as the GM sees it, with the whole log.
func Watch(e *sheet.Encounter, seed uint64, fight int) View {
	r := &run{rand: dice.NewRand(seed, uint64(fight)), unattended: true, ruledAt: -1, typed: typed{botFor: engine.Nobody}}
	r.Seating.Bots.Sides = [3]bool{true, true, true}
	r.take(rules.New(engine.NewSetup(e, false)))
	for r.core.Phase != engine.Over {
		r.opens = !r.core.Busy()
		r.core.Step()
	}
	return View{Summary: r.summary(), Situation: r.voice.Situation(), Cards: r.allCards(), Log: GM.Read(r.lines)}
}

// Narrate returns the log of one numbered fight of a simulation.
func Narrate(e *sheet.Encounter, seed uint64, fight int) []voice.Line {
	return Watch(e, seed, fight).Log
}
