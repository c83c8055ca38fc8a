package campaign

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/voice"
)

// SaveCreatures saves all of some checked sheets, or none. Each takes the place of any with its name and rule set.
func (c *Campaign) SaveCreatures(rules sheet.Rules, sheets []sheet.Combatant) (saved []*store.Creature, err error) {
	err = c.write(func(_ *store.Tx, r *store.Roster) error {
		places := map[string]int{}
		for i, creature := range r.Creatures {
			if creature.Rules == rules {
				places[strings.ToLower(creature.Sheet.Name)] = i
			}
		}
		for _, s := range sheets {
			creature := &store.Creature{Rules: rules, Sheet: s}
			if i, found := places[strings.ToLower(s.Name)]; found {
				creature.ID, r.Creatures[i] = r.Creatures[i].ID, creature
			} else {
				creature.ID, places[strings.ToLower(s.Name)] = r.NewID(), len(r.Creatures)
				r.Creatures = append(r.Creatures, creature)
			}
			saved = append(saved, creature)
		}
		if len(r.Creatures) > MaxCreatures {
			return fmt.Errorf("a campaign holds %d saved creatures at most", MaxCreatures)
		}
		return nil
	})
	return saved, err
}

// SetCreature replaces a saved creature with a checked sheet.
func (c *Campaign) SetCreature(edited store.Creature) error {
	return c.changeCreature(edited.ID, func(r *store.Roster, i int) error {
		if slices.ContainsFunc(r.Creatures, func(other *store.Creature) bool {
			return other.ID != edited.ID && other.Rules == edited.Rules && strings.EqualFold(other.Sheet.Name, edited.Sheet.Name)
		}) {
			return refuse(ErrConflict, "there is a saved creature called %s already", edited.Sheet.Name)
		}
		r.Creatures[i] = &edited
		return nil
	})
}

// DeleteCreature forgets a saved creature. Fights that it is in stay as they are.
func (c *Campaign) DeleteCreature(id int64) error {
	return c.changeCreature(id, func(r *store.Roster, i int) error {
		r.Creatures = slices.Delete(r.Creatures, i, i+1)
		return nil
	})
}

func (c *Campaign) changeCreature(id int64, change func(r *store.Roster, i int) error) error {
	return c.write(func(_ *store.Tx, r *store.Roster) error {
		i := slices.IndexFunc(r.Creatures, func(creature *store.Creature) bool { return creature.ID == id })
		if i < 0 {
			return refuse(ErrNotFound, "there is no saved creature %d", id)
		}
		return change(r, i)
	})
}

// known returns the saved creatures that a line can name under a rule set.
func (c *Campaign) known(rules sheet.Rules) knownSheets {
	r := c.Roster()
	c.mu.Lock()
	defer c.mu.Unlock()
	k := &c.knownUnder[rules]
	if !slices.Equal(k.from, r.Creatures) {
		var own, converted []sheet.Combatant
		for _, creature := range r.Creatures {
			if creature.Rules == rules {
				own = append(own, creature.Sheet)
			} else if !encounter.IsStarter(creature.Sheet.Name, rules) {
				s, _ := encounter.ConvertCombatant(creature.Sheet, creature.Rules, rules)
				converted = append(converted, s)
			}
		}
		*k = knownSheets{r.Creatures, own, slices.Concat(own, converted)}
	}
	return *k
}

// knownSheets saves converting the creatures for every line.
type knownSheets struct {
	from []*store.Creature
	// own were saved for this rule set. In all they are followed by the other's, converted, but for those with a starter's name.
	own, all []sheet.Combatant
}

// read reads a creature on one line, and reports whether it is one that was saved for the other rule set.
func (k knownSheets) read(line string, e *sheet.Encounter) (s sheet.Combatant, converted bool, err error) {
	words := strings.Fields(line)
	if s, err = encounter.ParseLine(words, e.Rules, e.Book, k.all); err != nil {
		return s, false, err
	}
	native, unknown := encounter.ParseLine(words, e.Rules, e.Book, k.own)
	return s, unknown != nil || !reflect.DeepEqual(s, native), nil
}

// conversionNote tells the GM in one line whose sheets were written for the other rule set.
func conversionNote(names []string, to sheet.Rules, rest string) []string {
	if names == nil {
		return nil
	}
	return []string{fmt.Sprintf("Converted to %s for this fight: %s. %s", to, voice.List(names, "and"), rest)}
}
