package campaign

import (
	"strings"

	"fray/internal/encounter"
	"fray/internal/sheet"
	"fray/internal/store"
)

// houseName stands for the campaign's house rules in messages.
const houseName = "house rules"

// InForce returns an encounter with nobody in it, with the options and book that the campaign's house rules give.
func (c *Campaign) InForce(rules sheet.Rules) (*sheet.Encounter, error) {
	return c.UnderHouse(encounter.Empty(rules))
}

// book falls back on the built-in one. Whatever is wrong with the house rules is reported when they are laid.
func (c *Campaign) book(rules sheet.Rules) *sheet.Book {
	if e, err := c.InForce(rules); err == nil {
		return e.Book
	}
	return encounter.Book(rules)
}

// UnderHouse returns an encounter with the campaign's house rules laid beneath its own.
func (c *Campaign) UnderHouse(e *sheet.Encounter) (*sheet.Encounter, error) {
	return underHouse(e, c.Roster().House[e.Rules])
}

func underHouse(e *sheet.Encounter, text string) (*sheet.Encounter, error) {
	if text == "" {
		return e, nil
	}
	return encounter.Beneath(e, houseName, []byte(text))
}

// SetHouse checks and saves a rule set's house rules, or with "" drops them. Fights that have begun keep theirs.
func (c *Campaign) SetHouse(rules sheet.Rules, text string) error {
	if strings.TrimSpace(text) == "" {
		text = ""
	}
	if _, err := underHouse(encounter.Empty(rules), text); err != nil {
		return err
	}
	return c.arrange(func(_ *store.Tx, r *store.Roster) error { r.House[rules] = text; return nil }, nil)
}
