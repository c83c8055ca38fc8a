package rules

import (
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/sheet"
)

// idle finds the triggers, powers and resources that are sound in themselves, but can do nothing under these rules or with this cast.
type idle struct {
	mix    game.Mix
	book   *sheet.Book
	sheets []*sheet.Combatant
	// most is the largest maximum that anyone has of each resource.
	most map[string]int
	// dealt holds the damage types that anything deals.
	dealt    map[string]bool
	warnings []string
	said     map[string]bool
}

func idleIn(setup *engine.Setup) []string {
	if setup.Book == nil {
		return nil
	}
	d := idle{mix: InForce(setup), book: setup.Book, most: map[string]int{}, dealt: map[string]bool{}, said: map[string]bool{}}
	var last *sheet.Combatant
	for _, role := range slices.Concat(setup.Cast, setup.Hidden) {
		if role.Sheet != last {
			last, d.sheets = role.Sheet, append(append(d.sheets, role.Sheet), role.Sheet.Summons()...)
		}
	}
	d.sheets = append(d.sheets, d.book.Summons()...)
	d.survey()

	d.triggers("House rules", d.book.Triggers, nil)
	for _, c := range d.book.Conditions {
		d.triggers("The condition "+c.Key, c.Triggers, nil)
	}
	d.moves("House rules", d.book.EffectLists())
	for _, s := range d.sheets {
		d.sheet(s)
	}
	return d.warnings
}

func (d *idle) survey() {
	lists := d.book.EffectLists()
	for _, s := range d.sheets {
		for name, most := range s.Resources {
			d.most[name] = max(d.most[name], most)
		}
		for _, w := range s.Weapons {
			d.dealt[w.Type] = true
		}
		for _, p := range s.AllPowers() {
			d.dealt[p.Type] = true
		}
		lists = append(lists, s.EffectLists()...)
	}
	for _, effects := range lists {
		sheet.AnyEffect(effects, func(e *sheet.Effect) bool {
			d.dealt[e.Type] = true
			return false
		})
	}
}

func (d *idle) warn(whose, format string, args ...any) {
	warning := strings.TrimPrefix(whose+": ", ": ") + fmt.Sprintf(format, args...)
	if !d.said[warning] {
		d.said[warning], d.warnings = true, append(d.warnings, warning)
	}
}

func (d *idle) sheet(s *sheet.Combatant) {
	d.triggers(s.Name, s.Triggers, s)
	for _, t := range s.Triggers {
		if t.Uses != nil && slices.ContainsFunc(d.book.Triggers, func(h sheet.Trigger) bool { return h.Name == t.Name && h.Uses != nil }) {
			d.warn(s.Name, "the trigger `%s` shares its uses with the house trigger of that name; rename one.", t.Name)
		}
	}
	for _, w := range s.Weapons {
		d.triggers(s.Name, w.Triggers, s)
		if n := w.NamedPlus(); n != 0 && w.Plus == 0 && !strings.HasSuffix(w.Damage.String(), fmt.Sprintf("%+d", n)) {
			d.warn(s.Name, "the name of `%s` adds nothing to its rolls; give it `plus: %d`.", w.Name, n)
		}
	}
	for _, item := range s.Items {
		d.triggers(s.Name, item.Triggers, s)
	}
	if slots := s.SlotsListed(); s.Capacity != nil && slots > *s.Capacity {
		d.warn(s.Name, "its items take %d slots, and its `capacity` is %d.", slots, *s.Capacity)
	}
	for _, p := range s.AllPowers() {
		if p.Magic && s.MagicDice == 0 {
			d.warn(s.Name, "`%s` takes magic dice, so it can't be cast; give the sheet `magic_dice`.", p.Name)
		}
		for _, e := range p.Effects {
			if cost := max(e.Amount.N, 1); e.Do == sheet.DoSpend && cost > s.Resources[e.Resource] {
				d.warn(s.Name, "`%s` costs %d %s, so it can't be used; the sheet has at most %d.", p.Name, cost, e.Resource, s.Resources[e.Resource])
			}
		}
	}
	if s.MagicDice < 2 && len(s.Mishaps) > 0 {
		d.warn(s.Name, "its `mishaps` come of doubles, which need 2 `magic_dice`.")
	}
	d.moves(s.Name, s.EffectLists())
}

// moves warns of a resource that is spent or regained, and is on no sheet. House rules by themselves have no sheets to ask.
func (d *idle) moves(whose string, lists [][]sheet.Effect) {
	for _, effects := range lists {
		sheet.AnyEffect(effects, func(e *sheet.Effect) bool {
			if _, known := d.most[e.Resource]; e.Resource != "" && !known && d.sheets != nil {
				d.warn(whose, "`%s` moves nothing, since nobody has `%s` among their `resources`.", e.Do, e.Resource)
			}
			return false
		})
	}
}

// triggers takes the sheet that they are written on, if any.
func (d *idle) triggers(whose string, triggers []sheet.Trigger, owner *sheet.Combatant) {
	for _, t := range triggers {
		switch need := game.HasMoment(t.When); {
		case !d.mix.Has(need):
			games, parts := Readers(need)
			for i, name := range games {
				games[i] = "rules: " + name
			}
			d.warn(whose, "the trigger `%s` never fires, since these rules have no `%s`; `%s` has.", t.Name, t.When, strings.Join(append(games, parts...), "` or `"))
		case !d.mix.CanFire(&t):
			d.warn(whose, "the trigger `%s` never fires, since `rules: %s` has no critical hits.", t.Name, d.mix.Game.Name)
		case t.Uses != nil && *t.Uses == 0:
			d.warn(whose, "the trigger `%s` never fires, since it has `uses: 0`.", t.Name)
		}
		for _, e := range t.Effects {
			tested := slices.ContainsFunc(t.If, func(test sheet.Test) bool { return test.Word == e.Resource && !test.Other })
			if e.Do == sheet.DoSpend && !tested && (len(t.Effects) > 1 || !t.Modify.IsZero()) {
				d.warn(whose, "the trigger `%s` fires even with no %s left; if that is its cost, add `%[2]s` to its `if`.", t.Name, e.Resource)
			}
		}
		for _, test := range t.If {
			if why := d.neverHolds(test, t.When, owner); why != "" && test.Not {
				d.warn(whose, "the trigger `%s` always passes `%s`, since %s.", t.Name, test, why)
			} else if why != "" {
				d.warn(whose, "the trigger `%s` never fires, since %s.", t.Name, why)
			} else if test.Kind == sheet.IfFirstRound && test.Not && t.When == sheet.AtFightStart {
				d.warn(whose, "the trigger `%s` fires only for one who joins the fight late, since it tests `%s` at `%s`.", t.Name, test, t.When)
			}
		}
	}
}

// neverHolds says why a test, before any `not`, can't hold. It is empty if it can.
func (d *idle) neverHolds(test sheet.Test, when sheet.Moment, owner *sheet.Combatant) string {
	if test.Kind != sheet.IfNamed || d.book.ConditionOf(test.Word) >= 0 {
		return ""
	}
	most, isResource := d.most[test.Word]
	if owner != nil && !test.Other {
		most, isResource = owner.Resources[test.Word]
	}
	isType := d.dealt[test.Word] || slices.Contains(sheet.UsualTypes, test.Word) || d.book.TableOf(test.Word) >= 0
	switch {
	case isResource && most < max(test.N, 1):
		return fmt.Sprintf("it needs %d %s, and the most there can be is %d", max(test.N, 1), test.Word, most)
	case isResource, test.N > 0 && d.sheets == nil, test.N == 0 && isType && sheet.HasOther(when):
		return ""
	case test.N > 0:
		return "nobody has `" + test.Word + "` among their `resources`"
	case isType:
		return "there is no damage at `" + when.String() + "` to be " + test.Word
	}
	return "`" + test.Word + "` is no condition in force, resource or damage type here (a tag can't be tested)"
}
