package engine

import (
	"math/bits"
	"slices"

	"fray/internal/sheet"
)

// Conditions is a set of conditions, each by its place in the book.
type Conditions uint64

// Only is the set of one condition.
func Only(index int) Conditions { return 1 << uint(index) }

// All yields each condition's place, in the book's order.
func (s Conditions) All(yield func(int) bool) {
	for ; s != 0 && yield(bits.TrailingZeros64(uint64(s))); s &= s - 1 {
	}
}

// Last returns the place of the last condition of a set that is not empty.
func (s Conditions) Last() int { return bits.Len64(uint64(s)) - 1 }

// Lore is the book and the cast, compiled so that the common case is one test of a bit.
type Lore struct {
	Trait [sheet.Traits]Conditions
	Ends  [sheet.ConditionEnds]Conditions
	// Modifying holds, by kind of roll, the conditions that change it.
	Modifying [sheet.RollKinds]Conditions
	// Bonused holds those that add to or take from any roll, rather than give it an edge.
	Bonused                    Conditions
	helping, hindering         [sheet.RollKinds]Conditions
	MoveSave, ActSave, EndSave Conditions
	EachTurn                   Conditions
	eachTurn                   [][]sheet.Effect
	regenerating               []ID
	anyOnDeath                 bool
	anyMorale                  bool
	focus                      [][]ID // by ID: whom its tactics.focus names
}

func compileLore(setup *Setup) *Lore {
	lore := &Lore{focus: make([][]ID, len(setup.Cast))}
	for i, condition := range setup.Book.Conditions {
		mark := func(set *Conditions, member bool) { *set |= Conditions(Bit(member)) << i }
		for _, trait := range condition.Traits {
			mark(&lore.Trait[trait], true)
		}
		for kind := range sheet.RollKind(sheet.RollKinds) {
			mark(&lore.Modifying[kind], condition.On(kind) != sheet.Modifier{})
			mark(&lore.Bonused, condition.On(kind).Bonus != 0)
			mark(&lore.helping[kind], condition.On(kind).Edge&sheet.Advantage != 0)
			mark(&lore.hindering[kind], condition.On(kind).Edge&sheet.Disadvantage != 0)
		}
		mark(&lore.Ends[condition.Ends], true)
		mark(&lore.MoveSave, condition.MoveSave != nil)
		mark(&lore.ActSave, condition.ActSave != nil)
		mark(&lore.EndSave, condition.EndSave != nil)
		mark(&lore.EachTurn, len(condition.EachTurn) > 0)
		lore.eachTurn = append(lore.eachTurn, setup.Book.Linked(condition.EachTurn))
	}
	lore.anyOnDeath = slices.ContainsFunc(setup.Book.Tables, func(t sheet.WoundTable) bool { return t.OnDeath != nil })
	named := map[string][]ID{"": nil}
	for id, role := range setup.Cast {
		if role.Sheet.Regenerate != nil {
			lore.regenerating = append(lore.regenerating, ID(id))
		}
		lore.anyMorale = lore.anyMorale || role.Sheet.Morale > 0
		focus := role.Sheet.Tactics.Focus
		if _, known := named[focus]; !known {
			named[focus] = setup.allNamed(focus)
		}
		lore.focus[id] = named[focus]
	}
	return lore
}

// Give puts a condition on b, and reports whether it is new.
func (c *Core) Give(b *Body, condition int) bool {
	if b.Has(Only(condition)) {
		return false
	}
	b.Conditions |= Only(condition)
	Tell(c, Gained{b.ID, condition})
	return true
}

// Cure ends whichever of these conditions b has.
func (c *Core) Cure(b *Body, conditions Conditions) {
	conditions &= b.Conditions
	if b.Conditions &^= conditions; c.Sink != nil && conditions != 0 {
		c.cured(b, conditions)
	}
}

//go:noinline
func (c *Core) cured(b *Body, conditions Conditions) { c.Sink.Hear(Cured{b.ID, conditions}) }

// Clash is the edge that two combatants' conditions give an attack, as the attacker sees it.
func (l *Lore) Clash(attacker, target Conditions) sheet.Edge {
	helps := attacker&l.helping[sheet.Attacking] | target&l.hindering[sheet.Defense]
	hinders := attacker&l.hindering[sheet.Attacking] | target&l.helping[sheet.Defense]
	return sheet.Edge(Bit(helps != 0) + 2*Bit(hinders != 0))
}

// Modifier is what b's conditions and tags do to one kind of roll.
func (c *Core) Modifier(b *Body, kind sheet.RollKind) (m sheet.Modifier) {
	if b.Conditions != 0 || len(c.Tags) > 0 {
		m = c.modifier(b, kind)
	}
	return m
}

func (c *Core) modifier(b *Body, kind sheet.RollKind) (m sheet.Modifier) {
	for i := range (b.Conditions & c.Lore.Modifying[kind]).All {
		m = m.Plus(c.Book.Conditions[i].On(kind))
	}
	for i := range c.Tags {
		if tag := &c.Tags[i]; tag.On == b.ID {
			m = m.Plus(tag.Tag.On(kind))
		}
	}
	return m
}

// Tagged is a tag that someone bears. Its For counts down.
type Tagged struct {
	On  ID
	Tag sheet.Tag
}

// Tag puts a tag on b, in place of any of the same name.
func (c *Core) Tag(b *Body, tag sheet.Tag) {
	if i := c.TagOf(b, tag.Name); i >= 0 {
		c.Tags[i].Tag = tag
	} else {
		c.Tags = append(c.Tags, Tagged{b.ID, tag})
	}
	Tell(c, TagBegan{b.ID, tag})
}

// TagOf returns the place in Tags of b's tag of this name, or -1.
func (c *Core) TagOf(b *Body, name string) int {
	return slices.IndexFunc(c.Tags, func(t Tagged) bool { return t.On == b.ID && t.Tag.Name == name })
}

// Untag ends the tags for which ends is true. It may count them down as it goes.
func (c *Core) Untag(ends func(*Tagged) bool) {
	kept := c.Tags[:0]
	for i := range c.Tags {
		if tag := &c.Tags[i]; ends(tag) {
			Tell(c, TagEnded{tag.On, tag.Tag.Name})
		} else {
			kept = append(kept, *tag)
		}
	}
	c.Tags = kept
}

func (t *Tagged) runsOut(clock sheet.TagEnd) bool {
	if t.Tag.Ends == clock {
		t.Tag.For--
	}
	return t.Tag.Ends == clock && t.Tag.For <= 0
}

// EndTurn is the upkeep as b's turn ends (M8): lasting harm, then saves, then tags. It stops if b is out.
func (c *Core) EndTurn(b *Body) {
	if b.Has(c.Lore.EachTurn|c.Lore.EndSave) || len(c.Tags) > 0 {
		c.upkeep(b)
	}
}

func (c *Core) upkeep(b *Body) {
	for i := range (b.Conditions & c.Lore.EachTurn).All {
		if b.In() {
			Tell(c, Lingered{b.ID, i})
			c.Apply(c.Lore.eachTurn[i], Blow{By: Nobody, At: b.ID, Weapon: NoWeapon, Type: c.Book.Conditions[i].Type})
		}
	}
	for i := range (b.Conditions & c.Lore.EndSave).All {
		if b.In() && c.hooks.Save(Ask{AskSaveToEnd, b.ID, Nobody, int16(i)}, *c.Book.Conditions[i].EndSave) {
			c.Cure(b, Only(i))
		}
	}
	for i := len(c.Tags) - 1; i >= 0; i = min(i, len(c.Tags)) - 1 { // the GM may clear tags while a save waits
		tag := c.Tags[i]
		if tag.On == b.ID && tag.Tag.Ends == sheet.UntilSave && b.In() && c.hooks.Save(Ask{AskSaveOffTag, b.ID, Nobody, int16(i)}, tag.Tag.Save) {
			c.Untag(func(t *Tagged) bool { return *t == tag })
		}
	}
	c.Untag(func(t *Tagged) bool { return t.On == b.ID && t.runsOut(sheet.AfterTurns) })
}
