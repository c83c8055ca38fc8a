package campaign

import (
	"fmt"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/voice"
)

// InForce returns an encounter with nobody in it, with the options and book that the campaign's house rules give.
func (c *Campaign) InForce(rules sheet.Rules) (*sheet.Encounter, error) {
	return inForce(c.Roster(), rules)
}

func inForce(r *store.Roster, rules sheet.Rules) (*sheet.Encounter, error) {
	return ReadHouse(rules, r.House[rules])
}

// ReadHouse is InForce for house rules that need not have been saved.
func ReadHouse(rules sheet.Rules, text string) (*sheet.Encounter, error) {
	return underHouse(encounter.Empty(rules), text)
}

// mixOf is the rules that a game is played under in the campaign, unless a fight chooses otherwise.
func mixOf(r *store.Roster, name sheet.Rules) game.Mix {
	if e, err := inForce(r, name); err == nil {
		return rules.MixOf(name, e.Options)
	}
	return rules.Of(name).Usual()
}

// bookOf falls back on the built-in one. Whatever is wrong with the house rules is reported when they are laid.
func bookOf(r *store.Roster, rules sheet.Rules) *sheet.Book {
	if e, err := inForce(r, rules); err == nil {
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
	return encounter.Beneath(e, encounter.CampaignHouse, []byte(text))
}

// HouseEdit is a rule set's new house rules, and what they may not overwrite or drop.
type HouseEdit struct {
	Text        string  `json:"text" doc:"A house-rules file. Empty is none."`
	Was         *string `json:"was,omitempty" doc:"The text that the edit began from. If the saved one is another, the edit is refused with 409."`
	RefuseInUse bool    `json:"refuse_in_use,omitempty" doc:"Refuse with 409, naming the sheets, to drop a condition, damage type or stunt that a character or saved creature uses."`
}

// ReviseHouse checks and saves a rule set's house rules, or refuses with a Clash. Fights that have begun keep theirs.
// A sheet keeps a term that is dropped, and fights without it.
func (c *Campaign) ReviseHouse(rules sheet.Rules, edit HouseEdit) error {
	if strings.TrimSpace(edit.Text) == "" {
		edit.Text = ""
	}
	e, err := ReadHouse(rules, edit.Text)
	if err != nil {
		return err
	}
	return c.arrange(func(_ *store.Tx, r *store.Roster) error {
		if saved := r.House[rules]; edit.Was != nil && *edit.Was != saved && edit.Text != saved {
			return clash(ChangedSince, []string{"the house rules have been changed since this edit began"})
		}
		if edit.RefuseInUse {
			if err := clash(InUse, droppedInUse(r, rules, e.Book)); err != nil {
				return err
			}
		}
		r.House[rules] = edit.Text
		return nil
	}, nil)
}

// droppedInUse names each term that the campaign's book has and another lacks, with the sheets that use it.
func droppedInUse(r *store.Roster, rules sheet.Rules, next *sheet.Book) (uses []string) {
	var terms []encounter.Term
	users := map[encounter.Term][]string{}
	note := func(under sheet.Rules, s sheet.Combatant) {
		for _, term := range encounter.TermsOf(s) {
			if under != rules {
				return
			}
			if users[term] = append(users[term], s.Name); len(users[term]) == 1 {
				terms = append(terms, term)
			}
		}
	}
	for _, character := range r.Characters {
		note(character.Rules, character.Sheet)
	}
	for _, creature := range r.Creatures {
		note(creature.Rules, creature.Sheet)
	}
	book := bookOf(r, rules)
	for _, term := range terms {
		if term.In(rules, book) && !term.In(rules, next) {
			uses = append(uses, fmt.Sprintf("%s, on %s", term, voice.List(users[term], "and")))
		}
	}
	return uses
}

// borrowRules adds to the campaign's house rules those of a fight's that its characters' sheets have just come to need.
// What a sheet needed before is left alone, so that a rule which the GM has dropped stays dropped.
func borrowRules(r *store.Roster, before []*store.Character, fight store.Listing, mix game.Mix, book *sheet.Book) []encounter.Term {
	var needed []encounter.Term
	for i, character := range r.Characters {
		if character.Rules != fight.Rules || i < len(before) && before[i] == character {
			continue
		}
		var had []encounter.Term
		if i := slices.IndexFunc(before, func(c *store.Character) bool { return c.ID == character.ID }); i >= 0 {
			had = encounter.TermsOf(before[i].Sheet)
		}
		for _, term := range encounter.TermsOf(character.Sheet) {
			if !slices.Contains(had, term) && !slices.Contains(needed, term) && !term.In(fight.Rules, nil) && !term.In(fight.Rules, encounter.BookOf(mix)) {
				needed = append(needed, term)
			}
		}
	}
	if needed == nil {
		return nil
	}
	text, borrowed, err := encounter.Borrow(fight.Rules, []byte(r.House[fight.Rules]), book, needed, fmt.Sprintf("Came with the fight %q.", fight.Title))
	if err != nil { // The two books don't go together. The sheets keep their terms, and each fight that lacks one says so.
		return nil
	}
	r.House[fight.Rules] = string(text)
	return borrowed
}

// borrowing tells the GM, once, which of the fight's house rules have become the campaign's.
func (f *Fight) borrowing() []string {
	if f.borrowed == nil {
		return nil
	}
	names := make([]string, len(f.borrowed))
	for i, term := range f.borrowed {
		names[i] = term.String()
	}
	f.borrowed = nil
	return []string{fmt.Sprintf("Added to the campaign's house rules, since the party's sheets need them: %s.", voice.List(names, "and"))}
}
