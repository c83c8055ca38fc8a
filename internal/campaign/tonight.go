package campaign

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/sim"
	"fray/internal/store"
	"fray/internal/voice"
)

var errNobody = errors.New("nobody is present and alive to fight; tick someone present, or add characters to the party")

// checkText reads a prepared encounter under the campaign's house rules, and reports every problem.
func (c *Campaign) checkText(name, text string) error {
	e, err := encounter.ParseAt(c.Home(), name, []byte(text), nil)
	if err == nil {
		_, err = c.UnderHouse(e)
	}
	return err
}

// borrowedIn names those in an encounter who are creatures saved for the other rule set.
func (k knownSheets) borrowedIn(e *sheet.Encounter) (names []string) {
	for _, listed := range slices.Concat(e.Party, e.Foes, e.Bystanders) {
		isIt := func(s sheet.Combatant) bool {
			return s.Name == listed.Name && alike(reflect.ValueOf(s.Weapons), reflect.ValueOf(listed.Weapons))
		}
		if slices.ContainsFunc(k.all[len(k.own):], isIt) && !slices.ContainsFunc(k.own, isIt) && !slices.Contains(names, listed.Name) {
			names = append(names, listed.Name)
		}
	}
	return names
}

// forTonight settles whom an encounter lists, before the campaign's characters are enlisted.
// A party with none of them in it gives way to those who are present.
func (m *Mustered) forTonight(r *store.Roster) {
	e := m.Encounter
	ours := slices.ContainsFunc(singly(r, e.Party), func(s sheet.Combatant) bool { return named(r, s.Name) != nil })
	if len(e.Party) == 0 || ours || !slices.ContainsFunc(r.Characters, func(c *store.Character) bool { return c.Present }) {
		return
	}
	for _, entry := range e.Party {
		m.replaced = append(m.replaced, entry.Name)
	}
	e.Party = nil
	m.Notes = append(m.Notes, fmt.Sprintf("Your party takes the place of %s. To have them fight beside it, list one of your characters with them.", voice.List(m.replaced, "and")))
}

// dropIdleFocuses says which foes would go for someone who isn't there, and has them choose as usual.
func (m *Mustered) dropIdleFocuses() {
	e := m.Encounter
	setup := engine.NewSetup(e, false)
	e.Foes = slices.Clone(e.Foes)
	for i, foe := range e.Foes {
		if focus := foe.Tactics.Focus; focus != "" && setup.Find(focus) == engine.Nobody {
			e.Foes[i].Tactics.Focus = ""
			m.Notes = append(m.Notes, fmt.Sprintf("%s would go for %s, who isn't here.", foe.Name, focus))
		}
	}
}

// Tonight returns a prepared encounter as it would start now: under the house rules, with everyone present and the harm
// that they carry. It always has a title, a party and foes. Its notes are all that the GM should be told.
func (c *Campaign) Tonight(id int64) (Mustered, error) {
	saved, err := c.Encounter(id)
	if err != nil {
		return Mustered{}, err
	}
	return c.tonight(saved, nil)
}

// TonightGroup is Tonight for each encounter of a group, in order. They are all converted to the first one's rule set.
func (c *Campaign) TonightGroup(group string) (all []Mustered, err error) {
	list := c.Roster().Encounters
	group = groupCalled(list, group)
	var rules *sheet.Rules
	for _, saved := range list {
		if saved.Group != group {
			continue
		}
		m, err := c.tonight(saved, rules)
		if errors.Is(err, errNobody) {
			return nil, err
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", c.Describe(saved).Title, err)
		}
		all, rules = append(all, m), &m.Encounter.Rules
	}
	if all == nil {
		return nil, refuse(ErrNotFound, "there is no group called %q", group)
	}
	return all, nil
}

func (c *Campaign) tonight(saved *store.SavedEncounter, rules *sheet.Rules) (Mustered, error) {
	e, notes, err := c.compose(Source{Rules: rules}, saved)
	if err != nil {
		return Mustered{}, err
	}
	m, err := c.Muster(e, Tonight)
	if err != nil {
		return Mustered{}, err
	}
	m.Notes, m.Encounter.Title = m.NotesAfter(notes), titleOf(saved, e.Title, e.Foes)
	return m, nil
}

// titleOf is what the GM's list calls an encounter. Only its own title reaches a fight, since the others may give away a hidden foe.
func titleOf(saved *store.SavedEncounter, own string, foes []sheet.Combatant) string {
	if own = cmp.Or(tidyLabel(own), strings.TrimSuffix(saved.File, filepath.Ext(saved.File))); own != "" {
		return own
	}
	var cast []engine.Role
	for i := range foes {
		if foes[i].Name != "" {
			cast = append(cast, slices.Repeat([]engine.Role{{Side: sheet.Foes, Sheet: &foes[i]}}, min(max(foes[i].Count.N, 1), sheet.MaxCombatants))...)
		}
	}
	if cast == nil {
		return "An encounter"
	}
	return Title("", cast)
}

// Prepared is a prepared encounter, with what its text comes to as the campaign stands.
type Prepared struct {
	store.SavedEncounter
	Title   string            `json:"title" doc:"Its own, or else its file's name, or else one made from its foes."`
	Fields  map[string]string `json:"fields" doc:"Those of title, notes, rules, surprise, distance, turns and harm that its text gives."`
	Foes    []PreparedFoe     `json:"foes"`
	Problem string            `json:"problem,omitempty" doc:"Why it can't be started, as when a creature that it names has been deleted."`
}

// PreparedFoe is one entry of a prepared encounter's foes.
type PreparedFoe struct {
	Name   string       `json:"name" doc:"Empty if the entry can't be read."`
	Count  sheet.Number `json:"count"`
	HP     string       `json:"hp"`
	Hidden bool         `json:"hidden,omitempty"`
}

// Describe reads an encounter, which need not have been saved.
func (c *Campaign) Describe(saved *store.SavedEncounter) Prepared {
	fields, foes := encounter.Outline(c.Home(), saved.Text)
	p := Prepared{SavedEncounter: *saved, Title: titleOf(saved, fields["title"], foes), Fields: fields, Foes: []PreparedFoe{}}
	for _, foe := range foes {
		p.Foes = append(p.Foes, PreparedFoe{foe.Name, cmp.Or(foe.Count, sheet.Fixed(1)), foe.HP.String(), foe.Hidden})
	}
	if err := c.checkText("encounter", saved.Text); err != nil {
		p.Problem = err.Error()
	}
	return p
}

// chanceFights is how many fights a forecast plays. Its 95% intervals then reach 1.6 points either way at most.
const chanceFights = 4000

// Forecast is how an encounter goes for tonight's party, with bots on both sides and hidden foes counted in.
type Forecast struct {
	Win    sim.Chance `json:"win" doc:"The party's chance to win."`
	Death  sim.Chance `json:"death" doc:"The chance that at least one of the party dies."`
	Fights int        `json:"fights" doc:"How many were played: fewer for a horde or the smart bot, or if two seconds ran out."`
	Party  []string   `json:"party" doc:"Who would fight."`
	Notes  []string   `json:"notes,omitempty" doc:"Who is left out, what was converted, and what the simulation ignores."`
}

// Forecast simulates an encounter, which need not have been saved, on a spare core. The same party gets the same figures.
func (c *Campaign) Forecast(ctx context.Context, saved *store.SavedEncounter) (Forecast, error) {
	select {
	case c.thinking <- struct{}{}:
		defer func() { <-c.thinking }()
	case <-ctx.Done():
		return Forecast{}, ctx.Err()
	}
	m, err := c.tonight(saved, nil)
	if err != nil {
		return Forecast{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	setup := engine.NewSetup(m.Encounter, false)
	settings := sim.Settings{Seed: 1, Workers: 1}.For(setup)
	settings.Fights = min(settings.Fights, chanceFights)
	r, err := sim.Run(ctx, m.Encounter, settings)
	if err != nil && ctx.Err() != nil {
		return Forecast{}, errors.New("this fight is too long for a quick forecast; ask the lab")
	} else if err != nil {
		return Forecast{}, err
	}
	f := Forecast{Win: r.Outcomes.Party, Death: r.AnyDead, Fights: r.Fights, Notes: slices.Concat(m.Notes, r.Warnings)}
	var ignored []string
	for _, each := range r.Ignored {
		ignored = sim.AppendNew(ignored, each.Name)
	}
	if ignored != nil {
		f.Notes = append(f.Notes, fmt.Sprintf("The chances leave out what is only words on the sheets of %s.", voice.List(ignored, "and")))
	}
	var strangers []string
	for _, role := range setup.Cast {
		if role.Side != sheet.Party {
			continue
		}
		if f.Party = append(f.Party, role.Label); named(c.Roster(), role.Sheet.Name) == nil {
			strangers = sim.AppendNew(strangers, role.Sheet.Name)
		}
	}
	if strangers != nil {
		f.Notes = append(f.Notes, fmt.Sprintf("Its own party is counted in, and joins your characters when it starts: %s.", voice.List(strangers, "and")))
	}
	return f, nil
}
