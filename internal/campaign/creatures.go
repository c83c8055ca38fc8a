package campaign

import (
	"fmt"
	"slices"
	"strings"

	"fray/internal/sheet"
	"fray/internal/store"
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
