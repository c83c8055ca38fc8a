package lab

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/sim"
)

// MaxStages is the most encounters in a day.
const MaxStages = 50

const usualDays = 10_000

// Pause is what the party does between two fights: NoRest, or one of [engine.RestWords].
type Pause string

// NoRest goes straight on to the next fight.
const NoRest Pause = "none"

// Pauses lists the words for a Pause.
var Pauses = append([]string{string(NoRest)}, engine.RestWords...)

// DaySettings say what follows the first encounter. Fights counts days.
type DaySettings struct {
	sim.Settings
	// Then are the later encounters, in order. The first one's party takes the place of theirs.
	Then []*sheet.Encounter
	// Pauses has one for each gap between fights, or one for all of them. With none they are short rests.
	Pauses []Pause
}

// DayResult follows a party that goes on for as long as it wins. Its Sample counts days.
type DayResult struct {
	sim.Sample
	// Won is the chance of winning every fight, and AnyDead that of a PC's death in any of them.
	Won     sim.Chance `json:"won"`
	AnyDead sim.Chance `json:"any_pc_dead"`
	Stages  []Stage    `json:"stages"`
	Party   []Fate     `json:"party"`
	sim.Caveats
}

// Stage is one fight of the day.
type Stage struct {
	Title string `json:"title"`
	Foes  string `json:"foes"`
	// Under names the rules of a fight whose parts are not those that the day began with.
	Under string `json:"under,omitempty"`
	// Reached, Won and AnyDead are out of all days: this fight began, it was won, and a PC had died by its end.
	Reached sim.Chance `json:"reached"`
	Won     sim.Chance `json:"won"`
	AnyDead sim.Chance `json:"any_pc_dead"`
	// Worn is the chance to win it on the days that reach it, if any do. Fresh is the chance had it come first.
	Worn  *sim.Chance `json:"win_worn,omitempty"`
	Fresh sim.Chance  `json:"win_fresh"`
	// After is the party as a win leaves it, if there was one, and Rested as the Pause that follows does.
	After  *Shape `json:"after,omitempty"`
	Pause  Pause  `json:"rest,omitempty"`
	Rested *Shape `json:"rested,omitempty"`
}

// Shape is the mean state of the living PCs. HP below 0 counts as 0.
type Shape struct {
	Alive       float64 `json:"alive"`
	HP          float64 `json:"hp"`
	AbilityLost float64 `json:"ability_lost"`
}

// Fate is one PC's chance of dying during the day.
type Fate struct {
	Name string     `json:"name"`
	Dead sim.Chance `json:"dead"`
}

// Day chains encounters, with the party carrying its harm from each to the next.
// Day n begins with fight n of the first encounter, as [sim.Run] plays it.
func Day(ctx context.Context, e *sheet.Encounter, s DaySettings) (*DayResult, error) {
	pauses, err := s.pauses()
	if err != nil {
		return nil, err
	}
	setups := []*engine.Setup{engine.NewSetup(e, false)}
	for i, later := range s.Then {
		joined, err := WithParty(later, e)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", stageTitle(later.Title, i+1), err)
		}
		setups = append(setups, engine.NewSetup(joined, false))
	}
	if s.Fights == 0 && s.Precision == 0 {
		s.Fights = min(s.For(setups...).Fights, usualDays)
	}
	total, interrupted, err := sim.Share(ctx, s.Settings, func(stop *sim.Stop) *march { return newMarch(setups, pauses, s.Seed, stop) })
	if err != nil {
		return nil, err
	}
	r := total.result()
	for i, each := range append([]*sheet.Encounter{e}, s.Then...) {
		r.Stages[i].Foes = Roster(each.Foes)
	}
	r.Seed, r.Interrupted, r.Caveats = s.Seed, interrupted, sim.CaveatsOf(setups...)
	return r, nil
}

// pauses returns the one after each fight. The last is empty.
func (s *DaySettings) pauses() ([]Pause, error) {
	gaps, pauses := len(s.Then), slices.Clone(s.Pauses)
	if gaps == 0 || gaps >= MaxStages {
		return nil, fmt.Errorf("a day has from 2 to %d encounters, not %d", MaxStages, gaps+1)
	}
	for i, pause := range pauses {
		if pauses[i] = Pause(strings.ToLower(strings.TrimSpace(string(pause)))); !slices.Contains(Pauses, string(pauses[i])) {
			return nil, fmt.Errorf("%q is not a rest; use %s", pause, strings.Join(Pauses, ", "))
		}
	}
	switch len(pauses) {
	case 0:
		pauses = slices.Repeat([]Pause{Pause(engine.RestWords[engine.ShortRest])}, gaps)
	case 1:
		pauses = slices.Repeat(pauses, gaps)
	case gaps:
	default:
		return nil, fmt.Errorf("%d rests don't fit between %d encounters; give one for each gap, or one for all", len(pauses), gaps+1)
	}
	return append(pauses, ""), nil
}

// WithParty gives an encounter the party of another. It is read afresh,
// because the party must fit its house rules, and its names must fit the party.
func WithParty(e, from *sheet.Encounter) (*sheet.Encounter, error) {
	if e.Rules != from.Rules {
		return nil, fmt.Errorf("it is under %s, and the day began under %s; convert them all to one rule set", e.Rules, from.Rules)
	}
	joined := *e
	joined.Party = slices.Clone(from.Party)
	cast := engine.NewSetup(&joined, false)
	for i := range joined.Party {
		if tactics := &joined.Party[i].Tactics; cast.Find(tactics.Focus) == engine.Nobody {
			tactics.Focus = "" // it was on a foe of the first fight
		}
	}
	text, err := encounter.Marshal(&joined)
	if err != nil {
		return nil, err
	}
	if e, err = encounter.Parse("", text, nil); err != nil {
		return nil, fmt.Errorf("it doesn't fit the first encounter's party: %w", err)
	}
	return e, nil
}

func stageTitle(title string, i int) string { return cmp.Or(title, fmt.Sprintf("Fight %d", i+1)) }
