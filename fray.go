// Package fray loads, simulates and plays tabletop combat encounters under two rule sets:
// Mimics & Miscreants, and Damage as turn limiter.
//
// Encounters are the YAML files that the fray command reads. A seed fixes the dice within one version only.
// Dice notation and exact dice odds are in package [fray/dice].
package fray

import (
	"fray/internal/encounter"
	"fray/internal/sheet"
)

// Encounter is a checked encounter, from [Load] or [Parse]. It never changes, so goroutines may share one.
type Encounter struct {
	sheet *sheet.Encounter
	files encounter.Files
}

// Load reads an encounter file, and the party, bestiary and house-rules files that it names.
// An error lists every problem, one to a line, with its place and how to mend it.
func Load(path string) (*Encounter, error) {
	e, err := encounter.Load(path)
	return wrap(e, encounter.Disk, err)
}

// Parse is [Load] for text that is already in memory. The encounter can name no file, now or through [Encounter.With].
func Parse(text []byte) (*Encounter, error) {
	e, err := encounter.Parse("encounter", text, nil)
	return wrap(e, nil, err)
}

// With returns a copy with one thing changed, as by --set PATH=VALUE.
// Paths are such as rules, armor_window, Goblin.count and party.tactics.bot.
func (e *Encounter) With(path, value string) (*Encounter, error) {
	changed, err := encounter.SetFrom(e.files, e.sheet, path, value)
	return wrap(changed, e.files, err)
}

func wrap(e *sheet.Encounter, files encounter.Files, err error) (*Encounter, error) {
	if err != nil {
		return nil, err
	}
	return &Encounter{e, files}, nil
}
