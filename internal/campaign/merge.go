package campaign

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// merge makes on a sheet the changes that turned was into now, and reports whether there were any.
// All else stays, so that an old fight can't take back a level gained since, nor a condition that its book lacks.
func merge(onto *sheet.Combatant, was, now sheet.Combatant) (changed bool) {
	every := func(reflect.StructField) bool { return true }
	return mergeSheet(onto, was, now, every, every)
}

// mergeAcross is merge from a fight under another game. Only what means the same there and at home is carried, and converted values never are.
// Conditions mean the same where both have wounds to give them.
func mergeAcross(onto *sheet.Combatant, was, now sheet.Combatant, fight, home game.Mix) (changed bool) {
	book, bothWound := encounter.BookOf(home), fight.Has(game.AbilityDamage) && home.Has(game.AbilityDamage)
	for _, s := range []*sheet.Combatant{&was, &now} {
		harm := *engine.HarmOf(s)
		harm.Conditions = slices.DeleteFunc(slices.Clone(harm.Conditions), func(key string) bool { return !bothWound || book.ConditionOf(key) < 0 })
		s.Current = &harm
	}
	return mergeSheet(onto, was, now, func(f reflect.StructField) bool {
		return slices.Contains([]string{"Name", "HP", "Items", "Stress", "Rations", "Class", "Level", "XP", "Gold", "Notes", "Capacity", "Resources", "MagicDice"}, f.Name) && rules.Reads[sheet.Combatant](home, f)
	}, func(f reflect.StructField) bool { return rules.Reads[sheet.Current](home, f) })
}

func mergeSheet(onto *sheet.Combatant, was, now sheet.Combatant, ofBase, ofHarm func(reflect.StructField) bool) (changed bool) {
	harm := *engine.HarmOf(onto)
	changed = mergeFields(&harm, *engine.HarmOf(&was), *engine.HarmOf(&now), ofHarm)
	was.Current, now.Current = nil, nil
	changed = mergeFields(onto, was, now, ofBase) || changed
	onto.Current = &harm
	*onto = asCharacter(*onto)
	return changed
}

// takeAgreed gives a sheet each base value on which two others agree, and reports whether that changed it.
func takeAgreed(onto *sheet.Combatant, a, b sheet.Combatant) bool {
	return mergeFields(onto, *onto, b, func(f reflect.StructField) bool {
		return f.Name != "Current" && alike(reflect.ValueOf(a).FieldByIndex(f.Index), reflect.ValueOf(b).FieldByIndex(f.Index))
	})
}

func mergeFields[T any](onto *T, was, now T, wanted func(reflect.StructField) bool) (changed bool) {
	target, before, after := reflect.ValueOf(onto).Elem(), reflect.ValueOf(was), reflect.ValueOf(now)
	for i := range target.NumField() {
		if wanted(target.Type().Field(i)) && !alike(before.Field(i), after.Field(i)) {
			target.Field(i).Set(new(merger).value("", target.Field(i), before.Field(i), after.Field(i)))
			changed = true
		}
	}
	return changed
}

// A merger makes an edit on a value that may have changed since the edit began. It changes none of the values that it is given.
type merger struct {
	// stated are the origins of the edit's weapons and powers, where they are known.
	stated Origins
	// merged are their origins in the value that the edit was made on.
	merged Origins
	// clashes name the parts that both changed, and say what each had become. The edit has its way there.
	clashes []string
}

func mergeValue[T any](m *merger, onto, was, now T) T {
	return m.value("", reflect.ValueOf(onto), reflect.ValueOf(was), reflect.ValueOf(now)).Interface().(T)
}

func (m *merger) value(path string, onto, was, now reflect.Value) reflect.Value {
	switch t := onto.Type(); {
	case alike(was, now), alike(onto, now):
		return onto
	case t.Kind() == reflect.Slice:
		return m.list(path, onto, was, now)
	case t == reflect.TypeFor[sheet.Settings]():
		return reflect.ValueOf(m.settings(path, onto.Interface().(sheet.Settings), was.Interface().(sheet.Settings), now.Interface().(sheet.Settings)))
	case t.Kind() == reflect.Map:
		return m.counts(path, onto, was, now)
	case isRecord(t):
		merged := reflect.New(t).Elem()
		for i := range t.NumField() {
			name, _, _ := strings.Cut(t.Field(i).Tag.Get("json"), ",")
			merged.Field(i).Set(m.value(path+" "+name, onto.Field(i), was.Field(i), now.Field(i)))
		}
		return merged
	case t.Kind() == reflect.Pointer && !onto.IsNil() && !was.IsNil() && !now.IsNil():
		merged := reflect.New(t.Elem())
		merged.Elem().Set(m.value(path, onto.Elem(), was.Elem(), now.Elem()))
		return merged
	case !alike(onto, was):
		m.clash(path, "is now "+string(written(onto)))
	}
	return now
}

func (m *merger) clash(path, what string) {
	m.clashes = append(m.clashes, strings.Join(strings.Fields(strings.ReplaceAll(path, "_", " ")), " ")+" "+what)
}

// settings merges key by key. One that isn't given differs from any value, 0 included.
func (m *merger) settings(path string, onto, was, now sheet.Settings) sheet.Settings {
	keys := slices.Concat(slices.Collect(maps.Keys(was)), slices.Collect(maps.Keys(now)))
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		in := func(given sheet.Settings) string {
			if value, found := given[key]; found {
				return value.String()
			}
			return "none"
		}
		if in(was) == in(now) {
			continue
		}
		if in(onto) != in(was) && in(onto) != in(now) {
			m.clash(strings.TrimSuffix(path, "-")+key, "is now "+in(onto))
		}
		if value, found := now[key]; found {
			onto = onto.With(key, value)
		} else {
			onto = onto.Without(key)
		}
	}
	return onto
}

// counts merges maps in which a missing key counts as 0.
func (m *merger) counts(path string, onto, was, now reflect.Value) reflect.Value {
	keys := slices.Concat(onto.MapKeys(), now.MapKeys())
	slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	merged := reflect.MakeMap(onto.Type())
	for _, key := range slices.CompactFunc(keys, reflect.Value.Equal) {
		in := func(counts reflect.Value) reflect.Value {
			if n := counts.MapIndex(key); n.IsValid() {
				return n
			}
			return reflect.Zero(counts.Type().Elem())
		}
		if n := m.value(fmt.Sprint(path, " ", key), in(onto), in(was), in(now)); !n.IsZero() {
			merged.SetMapIndex(key, n)
		}
	}
	if merged.Len() == 0 {
		return reflect.Zero(onto.Type())
	}
	return merged
}

// list merges entry by entry, in the edit's order. What was added meanwhile goes last.
func (m *merger) list(path string, onto, was, now reflect.Value) reflect.Value {
	edited, standing := originsOf(was, now), originsOf(was, onto)
	if stated := m.stated.of(onto); stated != nil && *stated != nil {
		edited = *stated
	}
	merged, used := reflect.Zero(onto.Type()), make([]bool, onto.Len())
	var origins []int
	add := func(entry reflect.Value, from int) {
		if merged, origins = reflect.Append(merged, entry), append(origins, from); from >= 0 {
			used[from] = true
		}
	}
	for i, from := range edited {
		entry := now.Index(i)
		switch at := slices.Index(standing, from); {
		case from < 0:
			twin := -1 // an entry that both added is there once
			for j := range standing {
				if standing[j] < 0 && !used[j] && alike(onto.Index(j), entry) {
					twin = j
				}
			}
			add(entry, twin)
		case at >= 0:
			add(m.value(path+" "+nameOf(entry), onto.Index(at), was.Index(from), entry), at)
		case !alike(was.Index(from), entry):
			m.clash(path+" "+nameOf(was.Index(from)), "is gone")
			add(entry, -1)
		}
	}
	for j, from := range standing {
		if from < 0 && !used[j] {
			add(onto.Index(j), j)
		} else if !used[j] && !alike(onto.Index(j), was.Index(from)) {
			m.clash(path+" "+nameOf(onto.Index(j)), "has been edited")
		}
	}
	if kept := m.merged.of(onto); kept != nil {
		*kept = origins
	}
	return merged
}

// originsOf is sheet.Origins for any list. Only weapons and powers are taken to be renamed.
func originsOf(old, edited reflect.Value) []int {
	switch list := old.Interface().(type) {
	case []sheet.Weapon:
		return sheet.Origins(list, edited.Interface().([]sheet.Weapon))
	case []sheet.Power:
		return sheet.Origins(list, edited.Interface().([]sheet.Power))
	}
	var names []string
	for _, entry := range old.Seq2() {
		names = append(names, nameOf(entry))
	}
	origins := make([]int, edited.Len())
	for i := range origins {
		if origins[i] = slices.Index(names, nameOf(edited.Index(i))); origins[i] >= 0 {
			names[origins[i]] = "" // which is no entry's name
		}
	}
	return origins
}

// nameOf is what an entry of a list is known by: its name if it has one, and otherwise all of it.
func nameOf(entry reflect.Value) string {
	if entry.Kind() == reflect.Struct {
		if name := entry.FieldByName("Name"); name.IsValid() && !name.IsZero() {
			return name.String()
		}
	}
	return string(written(entry))
}

// isRecord tells a set of fields from a value that is written as one word, such as dice.
func isRecord(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.Field(0).Tag.Get("json") != ""
}

// alike reports whether two values are written the same.
func alike(a, b reflect.Value) bool {
	if kind := a.Kind(); (kind == reflect.Slice || kind == reflect.Map) && a.Len()+b.Len() == 0 {
		return true
	}
	return reflect.DeepEqual(a.Interface(), b.Interface()) || bytes.Equal(written(a), written(b))
}

func written(v reflect.Value) []byte {
	data, _ := json.Marshal(v.Interface()) // every part of a sheet can be written
	if string(data) == "null" {
		return []byte("none")
	}
	return data
}
