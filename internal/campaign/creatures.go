package campaign

import (
	"fmt"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/sheet"
	"fray/internal/store"
)

// IfTaken says what becomes of a creature whose name is that of a saved one, or of an earlier one among those being saved.
type IfTaken string

// The ways with a name that is taken.
const (
	Replace  IfTaken = "replace"
	Refuse   IfTaken = "refuse"    // with a Clash that names them all
	KeepBoth IfTaken = "keep_both" // the newcomer is called Goblin v2
)

// AddCreatures saves all of some checked sheets, or none. Unless ifTaken says otherwise, each takes the place of any with its name and rule set.
func (c *Campaign) AddCreatures(rules sheet.Rules, sheets []sheet.Combatant, ifTaken IfTaken) (saved []*store.Creature, err error) {
	err = c.write(func(_ *store.Tx, r *store.Roster) error {
		places := map[string]int{}
		for i, creature := range r.Creatures {
			if creature.Rules == rules {
				places[strings.ToLower(creature.Sheet.Name)] = i
			}
		}
		apart, taken := nameApart(sheets, places)
		if ifTaken == Refuse && taken != nil {
			return clash(NameTaken, taken)
		} else if ifTaken == KeepBoth {
			book := bookOf(r, rules)
			for i := range apart {
				if err := encounter.Check(&apart[i], rules, book); err != nil { // its name may now be too long
					return err
				}
			}
			sheets = apart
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

// nameApart gives each sheet whose name is saved, or comes earlier in the list, one that nothing has. It also lists those names, each once.
func nameApart(sheets []sheet.Combatant, saved map[string]int) (apart []sheet.Combatant, taken []string) {
	used, versions := map[string]bool{}, map[string]int{}
	for name := range saved {
		used[name], versions[name] = true, 1
	}
	for _, s := range sheets {
		used[strings.ToLower(s.Name)] = true
	}
	for _, s := range sheets {
		name, key := s.Name, strings.ToLower(s.Name)
		if _, isSaved := saved[key]; versions[key] == 1 && isSaved {
			taken = append(taken, name)
		} else if versions[key] == 1 {
			taken = append(taken, name+" (listed more than once)")
		}
		for versions[key]++; versions[key] > 1; versions[key]++ {
			if s.Name = fmt.Sprintf("%s v%d", name, versions[key]); !used[strings.ToLower(s.Name)] {
				break
			}
		}
		used[strings.ToLower(s.Name)], apart = true, append(apart, s)
	}
	return apart, taken
}

// ReviseCreature edits a saved creature. An edit that doesn't say what it began from replaces it whole, under either rule set.
func (c *Campaign) ReviseCreature(id int64, rules sheet.Rules, edit Revision) (edited store.Creature, err error) {
	err = c.changeCreature(id, func(r *store.Roster, i int) (err error) {
		switch edited = *r.Creatures[i]; {
		case edit.Was == nil:
			edited.Rules = rules
			edited.Sheet, err = encounter.ParseCombatant(edit.Edited, rules, bookOf(r, rules))
		case rules != edited.Rules:
			err = refuse(ErrConflict, "%s is saved under %s now", edited.Sheet.Name, edited.Rules)
		default:
			edited.Sheet, err = edit.ofBase(edited.Sheet, rules, bookOf(r, rules))
		}
		if err != nil {
			return placeless(err)
		}
		if slices.ContainsFunc(r.Creatures, func(other *store.Creature) bool {
			return other.ID != id && other.Rules == rules && strings.EqualFold(other.Sheet.Name, edited.Sheet.Name)
		}) {
			return refuse(ErrConflict, "there is a saved creature called %s already", edited.Sheet.Name)
		}
		r.Creatures[i] = new(edited)
		return nil
	})
	return edited, err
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
