package report

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"fray/internal/encounter"
	"fray/internal/game"
	"fray/internal/lab"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// Played describes an encounter as it was played, before anything was varied.
type Played struct {
	Heading, Sides string
	// Facts give its settings, house rules and carried harm, and say so where it has none.
	Facts  []string
	Blocks *Table
	// File is all of it, as one file that needs no other.
	File string
}

// PlayedOf describes a subject.
func PlayedOf(s lab.Subject) (Played, error) {
	file, err := encounter.Marshal(s.Encounter)
	p := Played{Heading: s.Label(), Sides: lab.Roster(s.Party) + " against " + lab.Roster(s.Foes) + ".", Blocks: statBlocks(s.Encounter), File: string(file)}
	if p.Heading != s.Name && s.Name != "" {
		p.Heading += " (" + s.Name + ")"
	}
	fact := func(name string, items []string, otherwise string) {
		p.Facts = append(p.Facts, fmt.Sprintf("%s: %s.", name, cmp.Or(strings.Join(items, "; "), otherwise)))
	}
	var changes []string
	for _, change := range s.Changes {
		changes = append(changes, change.String())
	}
	if changes != nil {
		fact("Changed first", changes, "")
	}
	fact("Settings", settingsOf(s.Encounter), "the usual")
	fact("House rules", houseRulesOf(s.Book), "none")
	fact("Carried harm", carriedIn(s.Encounter), "none")
	return p, err
}

func settingsOf(e *sheet.Encounter) (settings []string) {
	for _, option := range encounter.Options(e.Options, e.Rules) {
		if option.Value != option.Default {
			settings = append(settings, option.Key+"="+option.Value)
		}
	}
	if e.Surprise != nil {
		settings = append(settings, "surprise="+e.Surprise.String())
	}
	if e.Distance != nil {
		settings = append(settings, "distance="+strconv.Itoa(*e.Distance))
	}
	if e.Opening != nil {
		settings = append(settings, e.Opening.By+" strikes first, at "+e.Opening.At)
	}
	return settings
}

func houseRulesOf(book *sheet.Book) (names []string) {
	add := func(isHouse bool, name string) {
		if isHouse {
			names = append(names, name)
		}
	}
	for _, t := range book.Triggers {
		add(t.House, t.Name)
	}
	for _, c := range book.Conditions {
		add(c.House, "the condition "+c.Key)
	}
	for _, s := range book.Stunts {
		add(s.House, "the stunt "+s.Key)
	}
	for _, t := range book.Tables {
		add(t.House, "the "+t.Type+" table")
	}
	return names
}

func everyoneIn(e *sheet.Encounter) []sheet.Combatant {
	return slices.Concat(e.Party, e.Foes, e.Bystanders)
}

func carriedIn(e *sheet.Encounter) (carried []string) {
	for _, c := range everyoneIn(e) {
		if c.Current != nil && !reflect.ValueOf(*c.Current).IsZero() {
			if harm := strings.Trim(encounter.FieldText(c, e.Rules, "current"), "{}"); harm != "" {
				carried = append(carried, fmt.Sprintf("%s (%s)", c.Name, strings.ReplaceAll(harm, "_", " ")))
			}
		}
	}
	return carried
}

func statBlocks(e *sheet.Encounter) *Table {
	t := &Table{Head: []string{"Name", "HP", "STR DEX CON", "Arms"}}
	t.Labels = len(t.Head)
	armored := rules.MixOf(e.Rules, e.Options).Has(game.ReadsField(game.FieldOf[sheet.Combatant]("armor")))
	for _, c := range everyoneIn(e) {
		var arms []string
		for _, w := range c.Weapons {
			arms = append(arms, w.Name+" "+w.Damage.String())
		}
		if armored {
			arms = append(arms, "Armor "+strconv.Itoa(c.Armor))
		}
		if c.Shield != nil {
			arms = append(arms, "shield")
		}
		for _, power := range c.AllPowers() {
			arms = append(arms, power.Name)
		}
		for _, trigger := range c.Triggers {
			arms = append(arms, trigger.Name)
		}
		t.Rows = append(t.Rows, []Cell{
			{Text: lab.Roster([]sheet.Combatant{c})}, {Text: c.HP.String()}, {Text: fmt.Sprintf("%s %s %s", c.Str, c.Dex, c.Con)}, {Text: strings.Join(arms, ", ")},
		})
	}
	return t
}
