package rulings

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// counter is a number of one combatant's state that `set` can change.
type counter struct {
	voice.Field
	// called are the names that it is typed by.
	called []string
	// most is its limit, if it can't simply be raised, and base the field of the sheet that gives that limit.
	most *int
	base string
}

// counterAt finds the counter of b's that some words start with, and says how many words name it, or 0.
// It is "ammo", the whole name of a limited weapon or power, one of the rule set's fields, or one of its reserves.
func counterAt(a *voice.Args, b *engine.Body, words voice.Typed) (counter, int) {
	for i, w := range b.Sheet.Weapons {
		if fit := words.Fits(w.Name); w.Ammo != nil && (fit.Exact || words.Peek() == "ammo") {
			return usesLeft(a, w.Name+" ammunition", *w.Ammo, &b.Fired[i], func(s *sheet.Combatant, n int) {
				s.Weapons = slices.Clone(s.Weapons)
				s.Weapons[i].Ammo = &n
			}), max(fit.Words, 1)
		}
	}
	for i, p := range b.Sheet.Powers {
		if fit := words.Fits(p.Name); p.Uses != nil && fit.Exact {
			return usesLeft(a, p.Name+" uses", *p.Uses, &b.Used[i], func(s *sheet.Combatant, n int) {
				s.Powers = slices.Clone(s.Powers)
				s.Powers[i].Uses = &n
			}), fit.Words
		}
	}
	found, n := reserveAt(a, b, words)
	for _, field := range a.Voice.Fields() {
		if field.Name == voice.Key(words.Peek()) && n < 2 {
			return counter{Field: field}, 1
		}
	}
	return found, n
}

// counterNamed is counterAt for a whole name.
func counterNamed(a *voice.Args, b *engine.Body, name string) (counter, bool) {
	words := voice.Read(name)
	found, n := counterAt(a, b, words)
	if words.Skip(n); n == 0 || !words.Done() {
		return counter{}, false
	}
	return found, true
}

// usesLeft counts what is left of a weapon or power. To set it above the sheet's limit raises that.
func usesLeft(a *voice.Args, name string, limit int, spent *int16, raise func(*sheet.Combatant, int)) counter {
	return counter{Field: voice.Field{
		Name: name,
		Get:  func(*engine.Body) int { return limit - int(*spent) },
		Set: func(b *engine.Body, n int) {
			n = min(max(n, 0), sheet.MaxAmmo)
			if *spent = int16(max(limit-n, 0)); n > limit {
				limit = n
				voice.Amend(a.Core, b, func(s *sheet.Combatant) { raise(s, n) })
			} else {
				a.Core.Bind(a.Core.Setup) // the rules may keep track of what has run out
			}
		},
	}}
}

// reserveAt is counterAt among b's reserves. Part of a name will do if it fits just one, but a field of the sheet is never taken for either.
func reserveAt(a *voice.Args, b *engine.Body, words voice.Typed) (counter, int) {
	if a.Legacy || strings.Contains(words.Peek(), ".") && !words.Quoted() {
		return counter{}, 0
	}
	all := reserves(a, b)
	var names []string
	var of []int
	for i, c := range all {
		names, of = append(names, c.called...), append(of, slices.Repeat([]int{i}, len(c.called))...)
	}
	places, fit := words.Best(names)
	switch {
	case len(places) == 0, fit.Words == 1 && isSheetField(words.Peek()) && all[of[places[0]]].Name != voice.MagicDiceName:
		return counter{}, 0
	case !fit.Exact && (len(words.Peek()) < 3 || slices.ContainsFunc(places, func(i int) bool { return of[i] != of[places[0]] })):
		return counter{}, 0
	}
	return all[of[places[0]]], fit.Words
}

func isSheetField(word string) bool {
	for field := range reflect.TypeFor[sheet.Combatant]().Fields() {
		if voice.Key(sheet.JSONName(field)) == voice.Key(word) {
			return true
		}
	}
	return false
}

// reserveWords end the names in a `set`, so that in "set wren ki 2" nobody called Kit is meant.
func reserveWords(a *voice.Args) (stops []string) {
	if a.Legacy {
		return nil
	}
	stops = []string{"gold", "xp", "level"}
	seen := map[*sheet.Combatant]bool{}
	for _, b := range a.Core.Bodies {
		if seen[b.Sheet] {
			continue
		}
		seen[b.Sheet] = true
		for _, c := range reserves(a, b) {
			for _, name := range c.called {
				first := voice.Read(name)
				stops = append(stops, first.Peek())
			}
		}
	}
	labels := a.Labels()
	return slices.DeleteFunc(stops, func(word string) bool {
		return slices.ContainsFunc(labels, func(label string) bool { return strings.HasPrefix(strings.ToLower(label)+" ", word+" ") })
	})
}

// reserves lists b's temporary HP, magic dice, dooms, resources, and what is left of its items, their powers and its limited triggers.
func reserves(a *voice.Args, b *engine.Body) []counter {
	c := a.Core
	limited := func(name string, of engine.Limited, key string, per sheet.Period, most int, base string, called ...string) counter {
		return counter{voice.Field{
			Name: name,
			Get:  func(b *engine.Body) int { return max(most-c.SpentOf(b, of, key), 0) },
			Set: func(b *engine.Body, n int) {
				putSpent(c, engine.Spent{Who: b.ID, Of: of, Name: key, N: most - max(n, 0), Per: per})
			},
		}, called, &most, base}
	}
	all := []counter{{Field: voice.Field{
		Name: "temporary HP",
		Get:  func(b *engine.Body) int { return b.TempHP },
		Set:  func(b *engine.Body, n int) { b.TempHP = max(n, 0); c.Bind(c.Setup) },
	}, called: []string{"temp hp", "temporary hp", "thp"}}}
	all = append(all, limited(voice.MagicDiceName, engine.OfMagicDice, "", sheet.PerRest, b.Sheet.MagicDice, "magic_dice", voice.MagicDiceName, "md"))
	all = append(all, counter{Field: voice.Field{
		Name: "dooms met",
		Get:  func(b *engine.Body) int { return c.SpentOf(b, engine.OfDooms, "") },
		Set: func(b *engine.Body, n int) {
			putSpent(c, engine.Spent{Who: b.ID, Of: engine.OfDooms, N: n, Per: sheet.PerEver})
		},
	}, called: []string{"dooms met"}})
	for _, name := range slices.Sorted(maps.Keys(b.Sheet.Resources)) {
		all = append(all, limited(name, engine.OfResource, name, sheet.PerRest, b.Sheet.Resources[name], "resources", name))
	}
	for _, t := range c.Triggers(b) {
		if t.Uses != nil {
			all = append(all, limited(t.Key+" uses", engine.OfTrigger, t.Key, t.Per, *t.Uses, "", t.Key))
		}
	}
	for i, item := range b.Sheet.Items {
		all = append(all, counter{voice.Field{
			Name: item.Name + " count",
			Get:  func(b *engine.Body) int { return c.ItemsLeft(b, i) },
			Set:  func(b *engine.Body, n int) { setItems(c, b, i, n) },
		}, []string{item.Name}, new(sheet.MaxAmmo), ""})
	}
	for i, p := range c.Powers(b) {
		if p.Item >= 0 && p.Uses != nil && (*p.Uses > 1 || !p.SpendsItem()) {
			uses := usesLeft(a, p.Name+" uses", *p.Uses, &b.Used[i], nil)
			uses.called, uses.most = []string{p.Name, voice.PowerName(b, p) + " uses", p.Name + " uses"}, p.Uses
			all = append(all, uses)
		}
	}
	return all
}

// putSpent replaces what someone has spent of one thing, and keeps the list in the engine's order.
func putSpent(c *engine.Core, s engine.Spent) {
	place, found := slices.BinarySearchFunc(c.Spent, s, func(a, b engine.Spent) int {
		return cmp.Or(cmp.Compare(a.Who, b.Who), cmp.Compare(a.Of, b.Of), cmp.Compare(a.Name, b.Name))
	})
	if found {
		c.Spent = slices.Delete(c.Spent, place, place+1)
	}
	if s.N > 0 {
		c.Spent = slices.Insert(c.Spent, place, s)
	}
}

// setItems leaves b with so many of the item at a place on its sheet.
func setItems(c *engine.Core, b *engine.Body, place, n int) {
	item := b.Sheet.Items[place]
	b.Destroyed &^= 1 << place
	spent := max(item.Count, 1) - n
	if n <= 0 {
		b.Destroyed, spent = b.Destroyed|1<<place, 0
	}
	putSpent(c, engine.Spent{Who: b.ID, Of: engine.OfItem, Name: item.Name, N: spent, Per: sheet.PerEver})
	if spent >= 0 {
		c.Bind(c.Setup) // the rules may keep track of the room that items take
		return
	}
	voice.Amend(c, b, func(s *sheet.Combatant) {
		s.Items = slices.Clone(s.Items)
		s.Items[place].Count = n
	})
}

// regained returns a function that logs which of b's limited reserves have risen since this was called.
func regained(a *voice.Args, b *engine.Body) (tell func()) {
	all := slices.DeleteFunc(reserves(a, b), func(c counter) bool { return c.most == nil })
	was := make([]int, len(all))
	for i, c := range all {
		was[i] = c.Get(b)
	}
	return func() {
		var risen []string
		for i, c := range all {
			if now := c.Get(b); now > was[i] {
				risen = append(risen, fmt.Sprintf("%s %d → %d", c.Name, was[i], now))
			}
		}
		if risen != nil {
			a.Log(a.About(b.ID, voice.Say(voice.HealLine, "%s's %s.", a.Name(b.ID), strings.Join(risen, ", ")), a.Name(b.ID)+" is refreshed."))
		}
	}
}
