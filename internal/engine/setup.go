package engine

import (
	"slices"
	"strconv"
	"strings"

	"fray/internal/sheet"
)

// Setup is what a fight is played with. It is shared between copies of the state, so a change makes a new one.
type Setup struct {
	Title    string
	Notes    string
	Rules    sheet.Rules
	Options  sheet.Settings
	Book     *sheet.Book
	Surprise *sheet.Side
	Distance *int
	Opening  *sheet.Opening

	// Cast is everyone who has been in the fight, by ID. It never shrinks, so a label is never reused.
	Cast []Role
	// Hidden foes wait here, with no label, chit or dice, until they are revealed.
	Hidden []Role
	// Live is set when a GM is present, who is asked before the fight ends.
	Live bool
}

// Role is one combatant's place in the cast.
type Role struct {
	Label string
	Side  sheet.Side // the side that it entered on
	Sheet *sheet.Combatant
}

// NewSetup casts an encounter. Unless the fight is live, hidden foes are counted in.
func NewSetup(e *sheet.Encounter, live bool) *Setup {
	s := &Setup{
		Title: e.Title, Notes: e.Notes, Rules: e.Rules, Options: e.Options, Book: e.Book,
		Surprise: e.Surprise, Distance: e.Distance, Opening: e.Opening, Live: live,
	}
	var entries []Role
	for side := range sheet.Bystanders + 1 {
		for _, listed := range e.Listed(side) {
			if entry := (Role{Side: side, Sheet: &listed}); live && listed.Hidden {
				s.Hidden = append(s.Hidden, entry)
			} else {
				entries = append(entries, entry)
			}
		}
	}
	return s.With(entries...)
}

// With returns a setup whose cast has gained each entry's Count of creatures, labelled.
// A name gets no number while only one creature has had it.
func (s *Setup) With(entries ...Role) *Setup {
	next := s.Draft()
	taken, before, joining := map[string]bool{}, map[string]int{}, map[string]int{}
	for _, role := range s.Cast {
		taken[strings.ToLower(role.Label)] = true
		before[strings.ToLower(role.Sheet.Name)]++
	}
	for _, entry := range entries {
		joining[strings.ToLower(entry.Sheet.Name)] += entry.Sheet.Heads() + Bit(entry.Sheet.Count.Dice != nil)
	}
	for _, entry := range entries {
		name := strings.ToLower(entry.Sheet.Name)
		for range entry.Sheet.Heads() {
			entry.Label = entry.Sheet.Name
			for numbered := before[name]+joining[name] > 1; numbered || taken[strings.ToLower(entry.Label)]; numbered = false {
				before[name]++
				entry.Label = entry.Sheet.Name + " " + strconv.Itoa(before[name])
			}
			taken[strings.ToLower(entry.Label)] = true
			next.Cast = append(next.Cast, entry)
		}
	}
	return next
}

// Sheets lists those of the cast, of the hidden foes, and of any creature that could be summoned.
func (s *Setup) Sheets() (all []*sheet.Combatant) {
	var last *sheet.Combatant
	for _, role := range slices.Concat(s.Cast, s.Hidden) {
		if role.Sheet != last {
			all, last = append(append(all, role.Sheet), role.Sheet.Summons()...), role.Sheet
		}
	}
	return append(all, s.Book.Summons()...)
}

// Draft returns a copy of the setup that may be changed.
func (s *Setup) Draft() *Setup {
	next := *s
	next.Cast, next.Hidden = slices.Clone(s.Cast), slices.Clone(s.Hidden)
	return &next
}

// Find returns whoever has this label, else the first with this listed name, else Nobody.
func (s *Setup) Find(name string) ID {
	if i := slices.IndexFunc(s.Cast, func(r Role) bool { return strings.EqualFold(r.Label, name) }); i >= 0 {
		return ID(i)
	}
	return ID(slices.IndexFunc(s.Cast, func(r Role) bool { return strings.EqualFold(r.Sheet.Name, name) }))
}

// allNamed returns everyone with this label or listed name.
func (s *Setup) allNamed(name string) (ids []ID) {
	for id, role := range s.Cast {
		if strings.EqualFold(role.Label, name) || strings.EqualFold(role.Sheet.Name, name) {
			ids = append(ids, ID(id))
		}
	}
	return ids
}
