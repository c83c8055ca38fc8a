package encounter

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/sheet"
)

// modifierOf turns a score into a modifier by the usual old-school steps.
func modifierOf(score int) int {
	steps, _ := slices.BinarySearch([]int{3, 5, 8, 12, 15, 17}, score)
	return steps - 3
}

func scoreOf(modifier int) int { return []int{3, 5, 7, 10, 14, 16, 18}[min(max(modifier, -3), 3)+3] }

// Convert returns the same fight under a rule set. The notes say what was converted and what has no counterpart.
func Convert(e *sheet.Encounter, to sheet.Rules) (*sheet.Encounter, []string) {
	e = clone(e)
	if e.Rules == to {
		return e, nil
	}
	v := &converter{reader: newReader(to, nil)}
	v.convertBook(e.Book)
	zones := e.Options.Ranged == sheet.Zones
	e.Rules, e.Book = to, v.book
	v.dropForeign(reflect.ValueOf(e).Elem(), "")
	if e.Distance == nil && slices.ContainsFunc(slices.Concat(e.Party, e.Foes), leadsWithAShot) && (to == sheet.Limiter || zones) {
		v.change("with no `distance` the sides now start %s", [...]string{sheet.Mimics: "together (M7)", sheet.Limiter: "a shot apart (L10)"}[to])
	}
	notes := v.notes("Encounter")
	for _, side := range sides {
		for i := range e.Listed(side) {
			notes = append(notes, v.combatant(&e.Listed(side)[i])...)
		}
	}
	return e, notes
}

func leadsWithAShot(c sheet.Combatant) bool {
	return len(c.Weapons) > 0 && c.Weapons[0].Range != sheet.Melee
}

// ConvertCombatant is Convert for one sheet. The result fits the built-in book.
func ConvertCombatant(c sheet.Combatant, from, to sheet.Rules) (sheet.Combatant, []string) {
	c = clone(c)
	if from == to {
		return c, nil
	}
	notes := (&converter{reader: newReader(to, nil)}).combatant(&c)
	return c, notes
}

// Fit is ConvertCombatant for a fight with any book, under either rule set. What the book lacks is replaced or left out.
func Fit(c sheet.Combatant, from, to sheet.Rules, book *sheet.Book) (sheet.Combatant, []string) {
	c, v := clone(c), &converter{reader: newReader(to, book)}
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
		parts = append(parts, fmt.Sprintf("no counterpart under %s: %s", v.rules, strings.Join(v.dropped, ", ")))
	}
	if v.changed, v.dropped = nil, nil; parts == nil {
		return nil
	}
	return []string{whose + ": " + strings.Join(parts, "; ")}
}

// passes reports whether a check finds nothing wrong under the new rules.
func (v *converter) passes(check func(*reader)) bool {
	r := newReader(v.rules, v.book)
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

// convertBook keeps the house conditions and stunts that mean the same under the new rules.
func (v *converter) convertBook(old *sheet.Book) {
	if old == nil {
		return
	}
	house := houseOf(old)
	for _, t := range house.Tables {
		v.drop("the house table for " + t.Type)
	}
	for _, c := range house.Conditions {
		before, book := v.book, *v.book
		var at []int
		book.Conditions, at = layOver(v.reader, book.Conditions, []sheet.Condition{c}, conditionKey, place{})
		v.book = &book
		if kept := &book.Conditions[at[0]]; !v.passes(func(r *reader) {
			tidy(r, kept, place{})
			r.checkConditionEntry(kept, place{})
			r.checkBookSize(place{})
		}) {
			v.book = before
			v.drop("the house condition " + c.Key)
		}
	}
	for _, s := range house.Stunts {
		if !v.passes(func(r *reader) { r.checkStunt(&s, place{}) }) || len(v.book.Stunts) >= maxList {
			v.drop("the house stunt " + s.Key)
			continue
		}
		book := *v.book
		book.Stunts, _ = layOver(v.reader, book.Stunts, []sheet.Stunt{s}, stuntKey, place{})
		v.book = &book
	}
}

// houseOf returns a copy of the entries that came from house rules.
func houseOf(b *sheet.Book) sheet.Book {
	house := clone(*b)
	house.Tables = slices.DeleteFunc(house.Tables, func(t sheet.WoundTable) bool { return !t.House })
	house.Conditions = slices.DeleteFunc(house.Conditions, func(c sheet.Condition) bool { return !c.House })
	house.Stunts = slices.DeleteFunc(house.Stunts, func(s sheet.Stunt) bool { return !s.House })
	return house
}

func (v *converter) combatant(c *sheet.Combatant) []string {
	v.scores(c)
	if s := c.Shield; s != nil && v.rules == sheet.Limiter && s.Die.IsZero() {
		s.Die = dice.Pool(1, 6)
		v.change("the shield's die is d6")
	}
	v.dropForeign(reflect.ValueOf(c).Elem(), "")
	v.fit(c)
	return v.notes(c.Name)
}

// fit makes a sheet name only what is in the book.
func (v *converter) fit(c *sheet.Combatant) {
	for i := range c.Weapons {
		v.damageType(&c.Weapons[i].Type, c.Weapons[i].Name)
	}
	for i := range c.Powers {
		v.power(&c.Powers[i])
	}
	c.Immune, c.Resist, c.Weak = v.types(c.Immune, "immune"), v.types(c.Resist, "resist"), v.types(c.Weak, "weak")
	if c.Regenerate != nil {
		c.Regenerate.StoppedBy = v.types(c.Regenerate.StoppedBy, "stopped_by")
	}
	if c.Current != nil {
		c.Current.Conditions = slices.DeleteFunc(c.Current.Conditions, v.lacksCondition)
	}
	v.stunt(&c.Tactics.Stunt)
}

func (v *converter) scores(c *sheet.Combatant) {
	plain := NewCombatant(v.rules).Str
	for a := range sheet.Ability(sheet.Abilities) {
		old, label := *c.Score(a), strings.ToUpper(a.String())
		switch {
		case v.rules == sheet.Limiter && old != 10:
			*c.Score(a) = modifierOf(old)
			v.change("%s %d → %+d", label, old, modifierOf(old))
		case v.rules == sheet.Mimics && old != 0:
			*c.Score(a) = scoreOf(old)
			v.change("%s %+d → %d", label, old, scoreOf(old))
		default:
			*c.Score(a) = plain
		}
	}
}

func (v *converter) damageType(word *string, of string) {
	if v.rules == sheet.Mimics && v.book.TableOf(*word) < 0 {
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
		if v.rules == sheet.Limiter && e.Do >= sheet.FirstBodyEffect {
			v.drop(of + "'s effect " + e.Do.String())
			continue
		}
		if e.Do == sheet.DoDamage {
			v.damageType(&e.Type, of)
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

// twinStunts are those that do the same under both rule sets, by different names.
var twinStunts = map[string]string{"trip": "prone", "prone": "trip", "disarm": "disarmed", "disarmed": "disarm"}

func (v *converter) stunt(key *string) {
	switch twin := twinStunts[*key]; {
	case *key == "" || slices.Contains(v.stunts(), *key):
	case slices.Contains(v.stunts(), twin):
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
