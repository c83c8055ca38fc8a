package encounter

import (
	"slices"
	"sync"

	"fray/internal/sheet"
)

// Home is a campaign, as an encounter that was prepared for it sees it. The sheets are for the rule set that is asked for.
type Home interface {
	// House returns the text of the house rules.
	House(sheet.Rules) string
	Creatures(sheet.Rules) []sheet.Combatant
	// Characters are unharmed, and fitted to the book.
	Characters(sheet.Rules, *sheet.Book) []sheet.Combatant
}

// ParseAt is ParseWith for an encounter that may also name its campaign's characters and creatures, which come before fray's own.
func ParseAt(home Home, name string, data []byte, files Files) (*sheet.Encounter, error) {
	r := &reader{files: files, home: home}
	n := r.start(name, data)
	if n == nil || !r.isKind(n, EncounterFile) {
		return nil, r.err()
	}
	return r.result(r.atHome(n))
}

// atHome returns as much of the encounter as can be read.
func (r *reader) atHome(n *node) *sheet.Encounter {
	if text := r.home.House(r.game.Name); text != "" {
		r.beneath = r.houseIn(CampaignHouse, []byte(text))
	}
	return r.encounter(n, true)
}

// moveIn makes the campaign's sheets known, once the book is settled.
func (r *reader) moveIn() {
	if r.home == nil {
		return
	}
	if creatures := r.home.Creatures(r.game.Name); r.known == nil {
		r.known = slices.Clip(creatures)
	} else {
		r.known = append(r.known, creatures...)
	}
	r.characters = sync.OnceValue(func() []sheet.Combatant { return r.home.Characters(r.game.Name, r.book) })
}

// isCharacter reports whether a name is that of one of the campaign's characters, who may come whether or not they are listed.
func (r *reader) isCharacter(name string) bool {
	return r.characters != nil && indexFold(names(r.characters(), combatantName), name) >= 0
}
