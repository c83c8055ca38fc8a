// Package describe puts a fight under Mimics & Miscreants into words.
package describe

import (
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/mimics"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Voice implements voice.Voice.
type Voice struct {
	voice.Common
	g *mimics.Game
}

// New returns the voice of one game.
func New(g *mimics.Game) Voice { return Voice{voice.Common{Core: g.Base()}, g} }

// Situation implements voice.Voice.
func (v Voice) Situation() voice.Situation {
	g := v.g
	if g.Phase == engine.Over {
		return v.Ended()
	}
	s := voice.Situation{Text: v.turn(), Heading: "In the bag"}
	if g.Round == 0 {
		s.Heading = "With surprise"
	}
	s.Waiting = slices.DeleteFunc(slices.Sorted(slices.Values(g.Bag)), func(id engine.ID) bool { return !g.Bodies[id].In() })
	if len(g.ExtraTurns) > 0 {
		s.Text += "; then an extra turn for " + v.Names(g.ExtraTurns)
	}
	return s
}

func (v Voice) turn() string {
	switch t := &v.g.Turn; {
	case v.g.Phase == engine.Unstarted:
		return "Setting up"
	case t.Who != engine.Nobody:
		return v.Name(t.Who) + "'s " + when(t.Extra, "extra ") + "turn"
	case v.g.Round == 0 && len(v.g.Bag) > 0:
		return "The surprise round"
	}
	return "Between turns"
}

// when returns some words, or none.
func when(holds bool, words string) string {
	if holds {
		return words
	}
	return ""
}

// reasons gathers the reasons that hold.
type reasons []string

func (r *reasons) add(holds bool, format string, args ...any) {
	if holds {
		*r = append(*r, fmt.Sprintf(format, args...))
	}
}

func (v Voice) weapon(id engine.ID, w mimics.Weapon) string { return v.g.Fighters[id].Weapon(w).Name }

func (v Voice) stunt(stunt mimics.Stunt) *sheet.Stunt { return &v.g.Book.Stunts[stunt-1] }

func (v Voice) condition(place int16) *sheet.Condition { return &v.g.Book.Conditions[place] }

func (v Voice) inParty(id engine.ID) bool {
	return id != engine.Nobody && v.g.Bodies[id].Side == sheet.Party
}

func article(part sheet.Part) string {
	if part == sheet.Arm || part == sheet.Eye || part == sheet.Ear {
		return "an " + part.String()
	}
	return "a " + part.String()
}

func pointName(point mimics.Point) string {
	switch point {
	case mimics.MaxHPPoint:
		return "maximum HP"
	case mimics.ArmorPoint:
		return "Armor"
	}
	return voice.Ability(sheet.Ability(point))
}
