package rules

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Warnings are what a GM should know about playing a setup: what the rules in force have to say, and then Unread.
func Warnings(setup *engine.Setup) (warnings []string) {
	mix := InForce(setup)
	for _, content := range mix.Contents() {
		if content.Warnings != nil {
			warnings = append(warnings, content.Warnings(New(setup))...)
		}
	}
	for _, role := range slices.Concat(setup.Cast, setup.Hidden) {
		for _, note := range diceNotes(reflect.ValueOf(role.Sheet)) {
			if note = role.Sheet.Name + ": " + note; !slices.Contains(warnings, note) {
				warnings = append(warnings, note)
			}
		}
	}
	for _, note := range diceNotes(reflect.ValueOf(setup.Book)) {
		if note = "House rules: " + note; !slices.Contains(warnings, note) {
			warnings = append(warnings, note)
		}
	}
	return append(warnings, Unread(setup)...)
}

// diceNotes gathers what there is to say of the dice all through a value, such as that d66 is one die.
func diceNotes(v reflect.Value) (notes []string) {
	switch {
	case v.Type() == reflect.TypeFor[dice.Expr]():
		return v.Interface().(dice.Expr).Notes()
	case v.Type() == reflect.TypeFor[dice.Template]():
		return new(v.Interface().(dice.Template)).Fill(1, 1).Notes()
	case v.Kind() == reflect.Pointer && !v.IsNil():
		return diceNotes(v.Elem())
	case v.Kind() == reflect.Slice:
		for _, entry := range v.Seq2() {
			notes = append(notes, diceNotes(entry)...)
		}
	case v.Kind() == reflect.Struct:
		for f, value := range v.Fields() {
			if f.IsExported() {
				notes = append(notes, diceNotes(value)...)
			}
		}
	}
	return notes
}

// Unread says what a setup gives that does nothing, because the part that reads it isn't chosen or the game ignores it,
// and which triggers and powers can never be used.
// The harm that a sheet carries is not listed, since injuries count under any part.
func Unread(setup *engine.Setup) []string {
	u := unread{mix: InForce(setup)}
	var ignored []string
	for _, key := range slices.Sorted(maps.Keys(setup.Options)) {
		if game.Find(u.mix.Game.Ignores, key) != nil {
			ignored = append(ignored, fmt.Sprintf("Under `rules: %s`, `%s` does nothing, whichever parts are chosen.", setup.Rules, key))
		} else {
			u.note(game.ReadsOption(key), "`"+key+"`", "")
		}
	}
	u.search(reflect.ValueOf(sheet.Encounter{Surprise: setup.Surprise, Opening: setup.Opening}), "")
	if setup.Book != nil {
		u.searchHouseRules(setup.Book)
	}
	var last *sheet.Combatant
	for _, role := range slices.Concat(setup.Cast, setup.Hidden) {
		if s := role.Sheet; s != last {
			u.search(reflect.ValueOf(s), s.Name)
			if stunt := s.Tactics.Stunt; stunt != "" && !slices.Contains(u.mix.Game.Stunts(setup.Book), stunt) {
				u.note(game.WoundTables, "the stunt `"+stunt+"`", s.Name) // only wounds add to the stunts
			}
			last = s
		}
	}
	return slices.Concat(u.sentences(), ignored, idleIn(setup))
}

// ignoredBy tells the engine which of the things that Unread warns of it must pass over. The parts see to their own fields and options.
func ignoredBy(mix game.Mix) engine.Ignored {
	ignored := engine.Ignored{MoveSave: !mix.Has(game.MoveSaves), ActSave: !mix.Has(game.ActSaves), Ends: !mix.Has(game.ConditionEnds)}
	for effect := range sheet.EffectKinds {
		if !mix.Has(game.ReadsEffect(effect)) {
			ignored.Effects |= 1 << effect
		}
	}
	for trait := range sheet.Trait(sheet.Traits) {
		ignored.Traits[trait] = !mix.Has(game.ReadsTrait(trait))
	}
	return ignored
}

// unread gathers what no part in force reads.
type unread struct {
	mix    game.Mix
	groups []*unreadGroup
}

// An unreadGroup is all that the same parts would read, and who has it.
type unreadGroup struct {
	parts  []string
	things []string
	owners map[string][]string
}

func (u *unread) note(need game.Need, thing, owner string) {
	if u.mix.Has(need) {
		return
	}
	_, parts := Readers(need)
	if parts == nil {
		return
	}
	i := slices.IndexFunc(u.groups, func(g *unreadGroup) bool { return slices.Equal(g.parts, parts) })
	if i < 0 {
		i, u.groups = len(u.groups), append(u.groups, &unreadGroup{parts: parts, owners: map[string][]string{}})
	}
	g := u.groups[i]
	if !slices.Contains(g.things, thing) {
		g.things = append(g.things, thing)
	}
	if owner != "" && !slices.Contains(g.owners[thing], owner) {
		g.owners[thing] = append(g.owners[thing], owner)
	}
}

func (u *unread) searchHouseRules(book *sheet.Book) {
	for _, table := range book.SetAside {
		u.note(game.WoundTables, "`tables`", table.Type)
	}
	for _, condition := range book.Conditions {
		if condition.House {
			u.search(reflect.ValueOf(condition), condition.Key)
		}
	}
	for _, stunt := range book.Stunts {
		if stunt.House {
			u.search(reflect.ValueOf(stunt), stunt.Key)
		}
	}
	for _, trigger := range book.Triggers {
		u.search(reflect.ValueOf(trigger), trigger.Name)
	}
}

// search notes the fields, effects and traits that are given, all through a value.
func (u *unread) search(v reflect.Value, owner string) {
	switch t := v.Type(); {
	case t == reflect.TypeFor[*sheet.Current]():
	case t == reflect.TypeFor[sheet.EffectKind]():
		effect := sheet.EffectKind(v.Uint())
		u.note(game.ReadsEffect(effect), "the effect `"+effect.String()+"`", owner)
	case t == reflect.TypeFor[sheet.Trait]():
		trait := sheet.Trait(v.Uint())
		u.note(game.ReadsTrait(trait), "the trait `"+trait.String()+"`", owner)
	case t.Kind() == reflect.Pointer && !v.IsNil():
		u.search(v.Elem(), owner)
	case t.Kind() == reflect.Slice:
		for _, entry := range v.Seq2() {
			u.search(entry, owner)
		}
	case t.Kind() == reflect.Struct:
		for f, value := range v.Fields() {
			if !f.IsExported() || value.IsZero() {
				continue
			}
			if name := sheet.JSONName(f); game.MustBeDeclared(f) {
				u.note(game.ReadsField(game.Field{Record: t, Name: name}), "`"+name+"`", owner)
			}
			u.search(value, owner)
		}
	}
}

func (u *unread) sentences() (sentences []string) {
	const mostNamed = 4
	for _, g := range u.groups {
		things := slices.Clone(g.things)
		for i, thing := range things {
			if owners := g.owners[thing]; len(owners) > mostNamed {
				things[i] += fmt.Sprintf(" (%s and %d more)", strings.Join(owners[:mostNamed-1], ", "), len(owners)-mostNamed+1)
			} else if owners != nil {
				things[i] += " (" + strings.Join(owners, ", ") + ")"
			}
		}
		key, _, _ := strings.Cut(g.parts[0], ":")
		chosen := Choices[slices.IndexFunc(Choices, func(c *Choice) bool { return c.Key == key })].Of(u.mix)
		does, them := "does", "it"
		if len(things) > 1 {
			does, them = "do", "them"
		}
		sentences = append(sentences, fmt.Sprintf("Under `%s: %s`, %s %s nothing; `%s` would read %s.",
			key, chosen.Name, voice.List(things, "and"), does, strings.Join(g.parts, "` or `"), them))
	}
	return sentences
}
