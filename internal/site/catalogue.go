package site

import (
	"fray/examples"
	"fray/internal/encounter"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// A catalogue is what the site's form offers before any encounter is chosen.
type catalogue struct {
	Examples []named `json:"examples"`
	Games    []game  `json:"games"`
}

type named struct {
	Name     string `json:"name"`
	Title    string `json:"title"`
	Sentence string `json:"sentence,omitempty"`
}

type game struct {
	named
	Credit     string   `json:"credit"`
	Options    []choice `json:"options"`
	Characters []string `json:"characters"`
	Creatures  []string `json:"creatures"`
}

// A choice is an option that picks a part, in the form that the table's API gives it.
type choice struct {
	Key   string  `json:"key"`
	Doc   string  `json:"doc"`
	Parts []named `json:"parts"`
}

// firstExample is the one that a visitor meets.
const firstExample = "toll-bridge"

func newCatalogue() (c catalogue) {
	for _, example := range examples.All() {
		if entry := (named{Name: example.Name, Title: example.Title}); example.Name == firstExample {
			c.Examples = append([]named{entry}, c.Examples...)
		} else {
			c.Examples = append(c.Examples, entry)
		}
	}
	var choices []choice
	for _, each := range rules.Choices {
		offered := choice{Key: each.Key, Doc: each.Doc}
		for _, part := range each.Parts {
			offered.Parts = append(offered.Parts, named{part.Name, part.Title, part.Sentence})
		}
		choices = append(choices, offered)
	}
	for _, g := range rules.Games() {
		c.Games = append(c.Games, game{named{Name: g.Name.String(), Title: g.Title}, g.Credit, choices, namesOf(encounter.Characters(g.Name)), namesOf(encounter.Bestiary(g.Name))})
	}
	return c
}

func namesOf(sheets []sheet.Combatant) (names []string) {
	for _, s := range sheets {
		names = append(names, s.Name)
	}
	return names
}
