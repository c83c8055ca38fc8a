package labjob

import (
	"fmt"

	"fray/internal/ask"
	"fray/internal/sheet"
	"fray/internal/sim"
)

// ReadAll reads a request's encounters in turn, and gathers their notes. For a day's later fights,
// which need no party and take its rules, read is given the first; otherwise that is nil.
func ReadAll[Source any](kind ask.Kind, sources []Source, read func(source Source, first *sheet.Encounter) (*sheet.Encounter, []string, error)) (encounters []*sheet.Encounter, notes []string, err error) {
	for i, source := range sources {
		var first *sheet.Encounter
		if kind == ask.Day && i > 0 {
			first = encounters[0]
		}
		e, said, err := read(source, first)
		if err != nil && len(sources) > 1 {
			err = fmt.Errorf("fight %d: %w", i+1, err)
		}
		if err != nil {
			return nil, nil, err
		}
		encounters, notes = append(encounters, e), sim.AppendNew(notes, said...)
	}
	return encounters, notes, nil
}
