package encounter

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// Convert returns the same fight under a rule set. The notes say what was converted and what has no counterpart.
// Parts that the encounter chooses stay chosen, and whatever any part reads is kept.
func Convert(e *sheet.Encounter, to sheet.Rules) (*sheet.Encounter, []string) {
	return ConvertFor(e, to, nil)
}

// ConvertFor is Convert for an encounter whose options are about to be set, so that it keeps what the parts named there have a use for.
func ConvertFor(e *sheet.Encounter, to sheet.Rules, coming map[string]string) (*sheet.Encounter, []string) {
	e = clone(e)
	if e.Rules == to {
		return e, nil
	}
	for key, value := range coming {
		if key = strings.TrimPrefix(fieldName(key), "options."); rules.IsChoice(key) { // one that names no part is dropped below
			e.Options = e.Options.With(key, sheet.Value{Word: fieldName(value)})
		}
	}
	from := rules.Of(e.Rules)
	v := &converter{reader: newReader(to, BookOf(rules.MixOf(to, e.Options))), from: from.Abilities}
	v.convertBook(e.Book)
	began := outsetOf(from, e.Options)
	e.Rules, e.Book, e.Options = to, v.book, v.keepDeclared(e.Options, optionsType, "options.")
	v.dropForeign(reflect.ValueOf(e).Elem(), "")
	if begins := outsetOf(v.game, e.Options); e.Distance == nil && began != "" && begins != "" && slices.ContainsFunc(slices.Concat(e.Party, e.Foes), leadsWithAShot) {
		v.change("with no `distance` the sides now start %s", begins)
	}
	notes := v.notes("Encounter")
	for _, side := range sides {
		for i := range e.Listed(side) {
			notes = append(notes, v.combatant(&e.Listed(side)[i])...)
		}
	}
	return e, notes
}

func outsetOf(g *game.Game, options sheet.Settings) string {
	if g.Outset == nil {
		return ""
	}
	return g.Outset(options)
}

func leadsWithAShot(c sheet.Combatant) bool {
	return len(c.Weapons) > 0 && c.Weapons[0].Range != sheet.Melee
}

// ConvertCombatant is Convert for one sheet. The result fits the built-in book.
func ConvertCombatant(c sheet.Combatant, from, to sheet.Rules) (sheet.Combatant, []string) {
	if from == to {
		return clone(c), nil
	}
	return Adopt(c, rules.Of(from).Abilities, to)
}

// Adopt is ConvertCombatant for a sheet of no game's, whose abilities are written in some way.
func Adopt(c sheet.Combatant, written *game.Abilities, to sheet.Rules) (sheet.Combatant, []string) {
	c = clone(c)
	notes := (&converter{reader: newReader(to, nil), from: written}).combatant(&c)
	return c, notes
}

// Fit is ConvertCombatant for a fight with any book, under any game. What the book lacks is replaced or left out.
func Fit(c sheet.Combatant, from, to sheet.Rules, book *sheet.Book) (sheet.Combatant, []string) {
	c, v := clone(c), &converter{reader: newReader(to, book), from: rules.Of(from).Abilities}
	if from == to {
		v.fit(&c)
		return c, v.notes(c.Name)
	}
	notes := v.combatant(&c)
	return c, notes
}

// A converter holds the rule set and book being converted to, and what it has done since its last notes.
type converter struct {
	*reader
	from             *game.Abilities
	changed, dropped []string
}

func (v *converter) change(format string, args ...any) {
	v.changed = append(v.changed, fmt.Sprintf(format, args...))
}

func (v *converter) drop(what string) {
	if !slices.Contains(v.dropped, what) {
		v.dropped = append(v.dropped, what)
	}
}

func (v *converter) notes(whose string) []string {
	var parts []string
	if v.changed != nil {
		parts = append(parts, strings.Join(v.changed, ", "))
	}
	if v.dropped != nil {
		parts = append(parts, fmt.Sprintf("no counterpart under %s: %s", v.game.Name, strings.Join(v.dropped, ", ")))
	}
	if v.changed, v.dropped = nil, nil; parts == nil {
		return nil
	}
	return []string{whose + ": " + strings.Join(parts, "; ")}
}

// passes reports whether a check finds nothing wrong under the new rules.
func (v *converter) passes(check func(*reader)) bool {
	r := newReader(v.game.Name, v.book)
	check(r)
	return r.err() == nil
}

// dropForeign clears, all through a value, the fields that the new rule set doesn't read.
func (v *converter) dropForeign(value reflect.Value, path string) {
	switch t := value.Type(); {
	case t.Kind() == reflect.Pointer && !value.IsNil():
		v.dropForeign(value.Elem(), path)
	case t.Kind() == reflect.Slice && t.Elem() != combatantType:
		for i := range value.Len() {
			v.dropForeign(value.Index(i), path)
		}
	case isRecord(t):
		for _, f := range fieldsOf(t) {
			if v.isForeign(value, &f) {
				v.drop(path + f.name)
				value.FieldByIndex(f.index).Set(v.defaults(t).FieldByIndex(f.index))
			}
			v.dropForeign(value.FieldByIndex(f.index), path+f.name+".")
		}
	}
}

// convertBook keeps the house tables, conditions and stunts that mean the same under the new game.
// An entry may name another that comes later, so those that fail are tried again for as long as any passes.
func (v *converter) convertBook(old *sheet.Book) {
	if old == nil {
		return
	}
	house := houseOf(old)
	for _, c := range house.Summons() {
		v.rewrite(c, c.Name+"'s ")
	}
	if v.lay(house) {
		return
	}
	type entry struct {
		what  string
		alone sheet.Book
	}
	var left []entry
	for _, t := range house.Tables {
		left = append(left, entry{"table for " + t.Type, sheet.Book{Tables: []sheet.WoundTable{t}}})
	}
	for _, c := range house.Conditions {
		left = append(left, entry{"condition " + c.Key, sheet.Book{Conditions: []sheet.Condition{c}}})
	}
	for _, s := range house.Stunts {
		left = append(left, entry{"stunt " + s.Key, sheet.Book{Stunts: []sheet.Stunt{s}}})
	}
	for before := len(left) + 1; len(left) < before; {
		before = len(left)
		left = slices.DeleteFunc(left, func(e entry) bool { return v.lay(e.alone) })
	}
	for _, e := range left {
		v.drop("the house " + e.what)
	}
	for _, t := range v.triggers(house.Triggers, holder{}) {
		if !v.lay(sheet.Book{Triggers: []sheet.Trigger{t}}) {
			v.drop("the house trigger " + t.Name)
		}
	}
}

// lay adds some house rules to the new book, and reports whether they all fit. If not, it adds none.
func (v *converter) lay(house sheet.Book) bool {
	r := newReader(v.game.Name, v.book)
	if layer := r.houseLayer(&house); layer != nil {
		r.layBook(layer, new(sheet.Settings), true)
	}
	if r.err() == nil {
		v.book = r.book
	}
	return r.err() == nil
}

func (v *converter) combatant(c *sheet.Combatant) []string {
	v.rewrite(c, "")
	for _, summoned := range c.Summons() {
		v.rewrite(summoned, summoned.Name+"'s ")
	}
	v.fit(c)
	return v.notes(c.Name)
}

// rewrite gives one sheet, but not those that it summons, the new game's fields. Whose starts each note.
func (v *converter) rewrite(c *sheet.Combatant, whose string) {
	v.scores(c, whose)
	if s := c.Shield; s != nil && s.Die.IsZero() && !v.game.ShieldDie.IsZero() {
		s.Die = v.game.ShieldDie
		v.change("%sshield's die is %s", cmp.Or(whose, "the "), s.Die)
	}
	c.Own = v.keepDeclared(c.Own, combatantType, whose)
	v.dropForeign(reflect.ValueOf(c).Elem(), whose)
}

// fit makes a sheet name only what is in the book.
func (v *converter) fit(c *sheet.Combatant) {
	for i := range c.Weapons {
		w := &c.Weapons[i]
		v.damageType(&w.Type, w.Name)
		w.Triggers = v.triggers(w.Triggers, holder{sheet: c, weapon: w})
	}
	for _, p := range c.AllPowers() {
		v.power(p.Power)
	}
	c.Triggers = v.triggers(c.Triggers, holder{sheet: c})
	for i := range c.Items {
		c.Items[i].Triggers = v.triggers(c.Items[i].Triggers, holder{sheet: c})
	}
	for _, mishaps := range [][]sheet.Mishap{c.Mishaps, c.Dooms} {
		for i, m := range mishaps {
			mishaps[i].Effects = v.effects(m.Effects, m.Name)
		}
	}
	c.Immune, c.Resist, c.Weak = v.types(c.Immune, "immune"), v.types(c.Resist, "resist"), v.types(c.Weak, "weak")
	if c.Regenerate != nil {
		c.Regenerate.StoppedBy = v.types(c.Regenerate.StoppedBy, "stopped_by")
	}
	if c.Current != nil {
		whole := v.withTables(v.book)
		c.Current.Conditions = slices.DeleteFunc(c.Current.Conditions, func(key string) bool { return whole.ConditionOf(key) < 0 && v.lacksCondition(key) })
	}
	v.stunt(&c.Tactics.Stunt)
}

// scores converts abilities. Dice become their average, since no dice give the steps from a score to a modifier.
func (v *converter) scores(c *sheet.Combatant, whose string) {
	to := v.game.Abilities
	for a := range sheet.Ability(sheet.Abilities) {
		old := *c.Written(a)
		if v.from == to {
			return
		}
		*c.Written(a) = sheet.Fixed(to.From(v.from, old.N))
		if name, now := whose+strings.ToUpper(a.String()), to.Text(*c.Score(a)); old.Dice != nil {
			v.change("%s %s → %s, its average", name, old, now)
		} else if old.N != v.from.Default {
			v.change("%s %s → %s", name, v.from.Text(old.N), now)
		}
	}
}

// triggers fits each of a list. One whose moment the new rules lack is kept, and warned of when it is played.
func (v *converter) triggers(triggers []sheet.Trigger, on holder) (kept []sheet.Trigger) {
	for _, t := range triggers {
		v.reform(&t)
		t.Effects = v.effects(t.Effects, t.Name)
		if v.passes(func(r *reader) { r.checkTrigger(&t, on, place{}) }) {
			kept = append(kept, t)
		} else {
			v.drop("the trigger " + t.Name)
		}
	}
	return kept
}

// reform gives a ready trigger, if its effects are as the library has them, the form that suits the new book.
func (v *converter) reform(t *sheet.Trigger) {
	does := func(other sheet.Trigger) bool {
		return slices.Equal(sheet.Phrases(other.Effects), sheet.Phrases(t.Effects))
	}
	if best, _ := readyTrigger(t.Name, v.book); slices.ContainsFunc(formsOf(t.Name), does) && !does(best) {
		t.Effects = best.Effects
		v.change("%s is now %s", t.Name, sheet.Within(t.Effects))
	}
}

func (v *converter) damageType(word *string, of string) {
	if v.book.TableOf(*word) < 0 && (v.needsType() || *word != "" && len(v.book.Tables) > 0) {
		*word = "bludgeoning"
		v.change("%s is bludgeoning", of)
	}
}

func (v *converter) types(words []string, field string) []string {
	return slices.DeleteFunc(words, func(word string) bool {
		lacks := !v.passes(func(r *reader) { r.checkType(&word, place{}) })
		if lacks {
			v.drop(field + " " + word)
		}
		return lacks
	})
}

func (v *converter) lacksCondition(key string) bool {
	lacks := key != "" && v.book.ConditionOf(key) < 0
	if lacks {
		v.drop("the condition " + key)
	}
	return lacks
}

func (v *converter) power(p *sheet.Power) {
	if !p.Damage.IsZero() || p.Type != "" {
		v.damageType(&p.Type, p.Name)
	}
	if v.lacksCondition(p.Condition) {
		p.Condition = ""
	}
	p.Effects = v.effects(p.Effects, p.Name)
}

func (v *converter) effects(effects []sheet.Effect, of string) []sheet.Effect {
	var kept []sheet.Effect
	for _, e := range effects {
		if !rules.Accepts(v.game, game.ReadsEffect(e.Do)) {
			v.drop(of + "'s effect " + e.Do.String())
			continue
		}
		if e.Do == sheet.DoDamage {
			v.damageType(&e.Type, of)
		}
		for i := range e.Creatures {
			v.fit(&e.Creatures[i])
		}
		e.Then, e.Else = v.effects(e.Then, of), v.effects(e.Else, of)
		for i := range e.Branches {
			e.Branches[i].Effects = v.effects(e.Branches[i].Effects, of)
		}
		if !v.lacksCondition(e.Condition) {
			kept = append(kept, e)
		}
	}
	return kept
}

// twinStunts are those that do the same in different games, by different names.
var twinStunts = map[string]string{"trip": "prone", "prone": "trip", "disarm": "disarmed", "disarmed": "disarm"}

func (v *converter) stunt(key *string) {
	switch twin := twinStunts[*key]; {
	case *key == "" || slices.Contains(v.game.Stunts(v.withTables(v.book)), *key):
	case slices.Contains(v.game.Stunts(v.book), twin):
		v.change("the stunt %s → %s", *key, twin)
		*key = twin
	default:
		v.drop("the stunt " + *key)
		*key = ""
	}
}

// IsStarter reports whether a name, singular or plural, is that of one of a rule set's starter creatures or characters.
func IsStarter(name string, rules sheet.Rules) bool {
	_, found := newReader(rules, nil).lookUp(name)
	return found
}
