package campaign

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Revision is an edit of a sheet's base values, or of the harm that it carries.
type Revision struct {
	// Edited is in the encounter file's form.
	Edited []byte
	// Was is the JSON that the editor began from. Only what differs from it is saved. Without it the edit replaces everything.
	Was     []byte
	Origins Origins
	// Overwrite lets the edit have its way where the same thing has been changed since Was. Otherwise that is a Clash.
	Overwrite bool
}

// Origins tell a weapon or power that was renamed from one that is new.
type Origins struct {
	Weapons []int `json:"weapons,omitempty" doc:"For each weapon, its place from 0 before the edit, or -1 if it is new. Without this, a new name in the place of one that is gone is a renaming."`
	Powers  []int `json:"powers,omitempty" doc:"The same for powers."`
}

// of returns the part that is about a list, or nil.
func (o *Origins) of(list reflect.Value) *[]int {
	switch list.Interface().(type) {
	case []sheet.Weapon:
		return &o.Weapons
	case []sheet.Power:
		return &o.Powers
	}
	return nil
}

// checkOrigins refuses origins that are given and don't fit the lists.
func checkOrigins(origins []int, old, edited int) error {
	for i, from := range origins {
		if len(origins) != edited || from < -1 || from >= old || from >= 0 && slices.Index(origins, from) != i {
			return errors.New("`origins` must give each entry a different place in the old list, or -1")
		}
	}
	return nil
}

// began reads Was over some defaults. Without it the editor began from what is stored.
func began[T any](edit Revision, stored, defaults T) (T, error) {
	if edit.Was == nil {
		return stored, nil
	}
	if err := json.Unmarshal(edit.Was, &defaults); err != nil {
		return stored, fmt.Errorf("`was` must be as fray gave it: %w", err)
	}
	return defaults, nil
}

// settle makes an edit on what is stored.
func settle[T any](edit Revision, m *merger, stored, was, now T) (T, error) {
	if merged := mergeValue(m, stored, was, now); edit.Overwrite || m.clashes == nil {
		return merged, nil
	}
	return stored, clash(ChangedSince, m.clashes)
}

// ofBase returns a sheet with the edit made to its base values. The terms that it uses already are allowed, whatever the book.
func (edit Revision) ofBase(stored sheet.Combatant, rules sheet.Rules, book *sheet.Book) (sheet.Combatant, error) {
	was, err := began(edit, stored, encounter.NewCombatant(rules))
	if err != nil {
		return stored, err
	}
	book = encounter.Allowing(rules, book, encounter.TermsOf(stored))
	data, sameRoutine := withoutFollowers(edit.Edited, was.Routine)
	now, err := encounter.ParseCombatant(data, rules, book)
	if err != nil {
		return stored, placeless(err)
	}
	if err := errors.Join(checkOrigins(edit.Origins.Weapons, len(was.Weapons), len(now.Weapons)), checkOrigins(edit.Origins.Powers, len(was.Powers), len(now.Powers))); err != nil {
		return stored, err
	}
	if was.Current, now.Current = nil, nil; sameRoutine {
		now.Routine = was.Routine
	}
	m := &merger{stated: edit.Origins}
	merged, err := settle(edit, m, stored, was, now)
	if err != nil {
		return stored, err
	}
	follow(&merged, stored, m.merged)
	err = encounter.Check(&merged, rules, book)
	return merged, placeless(err)
}

// withoutFollowers takes out of a written sheet the fields that follow its weapons and powers, since they have the old names:
// its harm, and a routine that is as it was.
func withoutFollowers(data []byte, routine []string) (rest []byte, sameRoutine bool) {
	var fields map[string]json.RawMessage
	if json.Unmarshal(data, &fields) != nil || fields == nil {
		return data, false // it is one line, or the reader will say what is wrong
	}
	var given []string
	if sameRoutine = json.Unmarshal(fields["routine"], &given) == nil && slices.Equal(given, routine); sameRoutine {
		delete(fields, "routine")
	}
	delete(fields, "current")
	rest, _ = json.Marshal(fields) // it has just been read
	return rest, sameRoutine
}

// follow has what a sheet has spent, and a routine that wasn't edited, follow its weapons, powers and triggers through an edit.
func follow(edited *sheet.Combatant, old sheet.Combatant, origins Origins) {
	weapons, powers := successors(old.Weapons, edited.Weapons, origins.Weapons), successors(old.Powers, edited.Powers, origins.Powers)
	maps.Copy(powers, successors(old.AllPowers()[len(old.Powers):], edited.AllPowers()[len(edited.Powers):], nil))
	if slices.Equal(edited.Routine, old.Routine) {
		edited.Routine = nil
		for _, name := range old.Routine {
			if next, stays := weapons[name]; stays {
				edited.Routine = append(edited.Routine, next)
			}
		}
	}
	if edited.Current = nil; old.Current != nil {
		harm := *old.Current
		harm.AmmoSpent, harm.UsesSpent = renamed(harm.AmmoSpent, weapons), renamed(harm.UsesSpent, powers)
		harm.TriggersSpent, harm.ResourcesSpent = renamedTriggers(harm.TriggersSpent, old, *edited), maps.Clone(harm.ResourcesSpent)
		maps.DeleteFunc(harm.ResourcesSpent, func(name string, _ int) bool { return edited.Resources[name] == 0 })
		edited.Current = &harm
	}
}

// successors maps the old name of each entry that an edit kept to its new one.
func successors[T sheet.Named](old, edited []T, origins []int) map[string]string {
	if origins == nil {
		origins = sheet.Origins(old, edited)
	}
	names := map[string]string{}
	for i, from := range slices.Backward(origins) {
		if from >= 0 {
			names[old[from].Called()] = edited[i].Called()
		}
	}
	return names
}

func renamed(spent map[string]int, names map[string]string) (kept map[string]int) {
	for name, n := range spent {
		if next, stays := names[name]; stays {
			kept = with(kept, next, n)
		}
	}
	return kept
}

func with(counts map[string]int, name string, n int) map[string]int {
	if counts == nil {
		counts = map[string]int{}
	}
	counts[name] = n
	return counts
}

// triggerKey is what the uses of a trigger are counted under.
type triggerKey string

func (k triggerKey) Called() string { return string(k) }

func triggerKeys(s sheet.Combatant) (keys []triggerKey) {
	add := func(prefix string, triggers []sheet.Trigger) {
		for _, t := range triggers {
			keys = append(keys, triggerKey(prefix+t.Name))
		}
	}
	add("", s.Triggers)
	for _, w := range s.Weapons {
		add(w.Name+": ", w.Triggers)
	}
	for _, item := range s.Items {
		add(item.Name+": ", item.Triggers)
	}
	return keys
}

// renamedTriggers is renamed for a sheet's own triggers. The counts for those of house rules and conditions stay.
func renamedTriggers(spent map[string]int, old, edited sheet.Combatant) map[string]int {
	own := triggerKeys(old)
	names := successors(own, triggerKeys(edited), nil)
	for key := range spent {
		if !slices.Contains(own, triggerKey(key)) {
			names[key] = key
		}
	}
	return renamed(spent, names)
}

// ofHarm returns the harm that a sheet carries, with the edit made.
func (edit Revision) ofHarm(stored sheet.Combatant, rules sheet.Rules, book *sheet.Book) (*sheet.Current, error) {
	harm := *engine.HarmOf(&stored)
	was, err := began(edit, harm, sheet.Current{})
	if err != nil {
		return nil, err
	}
	book = encounter.Allowing(rules, book, encounter.TermsOf(stored))
	stored.Current = nil
	now, err := encounter.SetField(stored, rules, book, "current", string(edit.Edited))
	if err != nil {
		return nil, placeless(err)
	}
	harm, err = settle(edit, &merger{}, harm, was, *engine.HarmOf(&now))
	return &harm, err
}
