package campaign

import (
	"maps"
	"reflect"
	"slices"
	"strconv"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/voice"
)

// Sheet returns the base values of one of the cast, with the Stress, rations and items that it has now.
func (f *Fight) Sheet(id engine.ID) (s sheet.Combatant, err error) {
	err = f.withCast(id, func(standing sheet.Combatant) error { s = standing; return nil })
	s.Current = nil
	return s, err
}

// ReviseSheet edits what Sheet returns, as a step in the fight. Losses stay.
func (f *Fight) ReviseSheet(id engine.ID, edit Revision) error {
	return f.withCast(id, func(standing sheet.Combatant) error {
		edited, err := edit.ofBase(standing, f.saved.Rules, f.table.Setup().Book)
		if err != nil {
			return err
		}
		return f.transact(func(*store.Tx, *store.Roster) error { return f.putSheet(id, standing, edited) })
	})
}

func (f *Fight) withCast(id engine.ID, do func(standing sheet.Combatant) error) error {
	return f.with(func() error {
		if id < 0 || int(id) >= len(f.table.Setup().Cast) {
			return refuse(ErrNotFound, "this fight has no combatant %d", id)
		}
		return do(f.standing(id))
	})
}

// standing is Sheet, with what its weapons, powers and triggers have spent.
func (f *Fight) standing(id engine.ID) sheet.Combatant {
	s, now := *f.table.Setup().Cast[id].Sheet, f.table.Carry(id)
	s.Stress, s.Rations, s.Items, s.Summoned = now.Stress, now.Rations, now.Items, false
	s.Current = &sheet.Current{AmmoSpent: now.Current.AmmoSpent, UsesSpent: now.Current.UsesSpent, TriggersSpent: now.Current.TriggersSpent}
	return asCharacter(s)
}

// putSheet has one of the cast stand as edited. The table keeps a sheet as it came in, and counts what was used up apart.
func (f *Fight) putSheet(id engine.ID, standing, edited sheet.Combatant) error {
	if edited = asCharacter(edited); alike(reflect.ValueOf(standing), reflect.ValueOf(edited)) {
		return nil
	}
	entered, s := f.table.Setup().Cast[id].Sheet, edited
	if s.Items = entered.Items; !alike(reflect.ValueOf(edited.Items), reflect.ValueOf(standing.Items)) {
		s.Items = forTable(entered.Items, standing.Items, edited.Items)
	}
	stress, rations := entered.Stress+edited.Stress-standing.Stress, entered.Rations+edited.Rations-standing.Rations
	s.Stress, s.Rations = max(stress, 0), max(rations, 0)
	harm, was, now := *engine.HarmOf(entered), engine.HarmOf(&standing), engine.HarmOf(&edited)
	harm.AmmoSpent, harm.UsesSpent = restated(standing.Weapons, s.Weapons, was.AmmoSpent, now.AmmoSpent), restated(standing.AllPowers(), edited.AllPowers(), was.UsesSpent, now.UsesSpent)
	harm.TriggersSpent = renamedTriggers(harm.TriggersSpent, standing, edited)
	for key, n := range now.TriggersSpent {
		if _, known := was.TriggersSpent[key]; !known {
			harm.TriggersSpent = with(harm.TriggersSpent, key, n)
		}
	}
	s.Current = &harm
	err := f.replaceSheet(id, asCharacter(s))
	// A sheet can't go below 0, so a larger fall takes a ruling of its own.
	if f.editing = nil; err == nil && stress < 0 {
		err = f.setNumber(id, "stress", edited.Stress)
	}
	if err == nil && rations < 0 {
		err = f.setNumber(id, "rations", edited.Rations)
	}
	return err
}

// forTable returns the items that the table must be given for those that stand to be as edited.
// It goes on counting what has been used of each, and takes the first of a name for one that is gone.
func forTable(entered, standing, edited []sheet.Item) (items []sheet.Item) {
	place := func(items []sheet.Item, name string) int {
		return slices.IndexFunc(items, func(o sheet.Item) bool { return o.Name == name })
	}
	for _, gone := range without(entered, standing) {
		if place(edited, gone.Name) >= 0 {
			items = append(items, sheet.Item{Name: gone.Name})
		}
	}
	for _, item := range edited {
		if was, now := place(entered, item.Name), place(standing, item.Name); now >= 0 && entered[was].Count > max(standing[now].Count, 1) {
			item.Count = max(item.Count, 1) + entered[was].Count - max(standing[now].Count, 1)
		}
		items = append(items, item)
	}
	return items
}

// without returns the items that are left when some are taken away.
func without(items, taken []sheet.Item) []sheet.Item {
	items = slices.Clone(items)
	for _, item := range taken {
		if i := slices.IndexFunc(items, func(o sheet.Item) bool { return o.Name == item.Name }); i >= 0 {
			items = slices.Delete(items, i, i+1)
		}
	}
	return items
}

// restated gives the counts that the table must be told after an edit: those under a new name, and those that differ.
func restated[T sheet.Named](old, edited []T, was, now map[string]int) (stated map[string]int) {
	stated = map[string]int{}
	for _, entry := range edited {
		stated[entry.Called()] = now[entry.Called()]
	}
	maps.DeleteFunc(stated, func(name string, n int) bool {
		return n == was[name] && slices.ContainsFunc(old, func(entry T) bool { return entry.Called() == name })
	})
	if len(stated) == 0 {
		return nil
	}
	return stated
}

func (f *Fight) setNumber(id engine.ID, field string, n int) error {
	return f.rule(voice.Command{Name: "set", Who: []engine.ID{id}, Field: field, Value: strconv.Itoa(n)})
}
