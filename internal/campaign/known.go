package campaign

import (
	"fmt"
	"reflect"
	"slices"

	"fray/internal/encounter"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/voice"
)

// known returns the saved creatures that a line can name under a rule set.
func (c *Campaign) known(rules sheet.Rules) knownSheets {
	r := c.Roster()
	c.mu.Lock()
	defer c.mu.Unlock()
	k := c.knownUnder[rules]
	if !slices.Equal(k.from, r.Creatures) {
		k = knownIn(r, rules)
		c.knownUnder[rules] = k
	}
	return k
}

func knownIn(r *store.Roster, rules sheet.Rules) knownSheets {
	var own, converted []sheet.Combatant
	for _, creature := range r.Creatures {
		if creature.Rules == rules {
			own = append(own, creature.Sheet)
		} else if !encounter.IsStarter(creature.Sheet.Name, rules) {
			s, _ := encounter.ConvertCombatant(creature.Sheet, creature.Rules, rules)
			converted = append(converted, s)
		}
	}
	return knownSheets{r.Creatures, own, slices.Concat(own, converted)}
}

// knownSheets saves converting the creatures for every line.
type knownSheets struct {
	from []*store.Creature
	// own were saved for this rule set. In all they are followed by the other's, converted, but for those with a starter's name.
	own, all []sheet.Combatant
}

// read reads a list of creatures in English. It also returns the names of those that were saved for the other rule set.
func (k knownSheets) read(text string, e *sheet.Encounter) (sheets []sheet.Combatant, converted []string, err error) {
	if sheets, err = encounter.ParseList(text, e.Rules, e.Book, k.all); err != nil {
		return nil, nil, err
	}
	native, _ := encounter.ParseList(text, e.Rules, e.Book, k.own) // one that can't be read without the others differs too
	for _, s := range sheets {
		if !slices.ContainsFunc(native, func(own sheet.Combatant) bool { return reflect.DeepEqual(s, own) }) {
			converted = append(converted, s.Name)
		}
	}
	return sheets, converted, nil
}

// conversionNote tells the GM in one line whose sheets were written for the other rule set.
func conversionNote(names []string, to sheet.Rules, rest string) []string {
	if names == nil {
		return nil
	}
	return []string{fmt.Sprintf("Converted to %s for this fight: %s. %s", to, voice.List(names, "and"), rest)}
}
