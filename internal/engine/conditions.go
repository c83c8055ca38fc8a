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

// Give puts a condition on b, and reports whether it is new.
func (c *Core) Give(b *Body, condition int) bool {
	if b.Has(Only(condition)) {
		return false
	}
	b.Conditions |= Only(condition)
	c.noteHurt(b)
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
	tag = c.timed(b, tag)
	if i := c.TagOf(b, tag.Name); i >= 0 {
		c.Tags[i].Tag = tag
	} else {
		c.Tags = append(c.Tags, Tagged{b.ID, tag})
	}
	Tell(c, TagBegan{b.ID, tag})
}

// timed returns a tag with any dice for its length rolled.
func (c *Core) timed(b *Body, tag sheet.Tag) sheet.Tag {
	if tag.For.Dice != nil {
		tag.For = sheet.Fixed(max(c.Number(About(AskLength, b.ID, Nobody, 0), tag.For), 1))
	}
	return tag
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
		t.Tag.For.N--
	}
	return t.Tag.Ends == clock && t.Tag.For.N <= 0
}

// upkeep is what comes as b's turn ends: lasting harm, then saves against conditions, then tags, then triggers. It stops if b is out.
func (c *Core) upkeep(b *Body) {
	for i := range (b.Conditions & c.Lore.EachTurn).All {
		if b.In() {
			Tell(c, Lingered{b.ID, i})
			c.Apply(b, c.Lore.eachTurn[i], Cause{By: Nobody, Weapon: NoWeapon, Type: c.Lore.eachTurnType[i]})
		}
	}
	for i := range (b.Conditions & c.Lore.EndSave).All {
		if b.In() && c.conditionSave(b, Ask{AskSaveToEnd, b.ID, Nobody, int16(i)}, *c.Book.Conditions[i].EndSave) {
			c.Cure(b, Only(i))
		}
	}
	for i := len(c.Tags) - 1; i >= 0; i = min(i, len(c.Tags)) - 1 { // the GM may clear tags while a save waits
		tag := c.Tags[i]
		if tag.On == b.ID && tag.Tag.Ends == sheet.UntilSave && b.In() && c.Exchange.Save(Ask{AskSaveOffTag, b.ID, Nobody, int16(i)}, tag.Tag.Save) {
			c.Untag(func(t *Tagged) bool { return *t == tag })
		}
	}
	c.Untag(func(t *Tagged) bool { return t.On == b.ID && t.runsOut(sheet.AfterTurns) })
	if c.Moments != 0 {
		c.Fire(sheet.AtTurnEnd, b, noStrike)
	}
}

// Helpless reports whether b can neither act nor defend itself.
func (c *Core) Helpless(b *Body) bool { return b.Has(c.Lore.Trait[sheet.Helpless]) }

// GetsToAct reports whether b can play a go of one action, once it has paid the d3 that a Laceration always costs in such a go.
func (c *Core) GetsToAct(b *Body) bool {
	pained := b.Has(c.Lore.Trait[sheet.Pained])
	c.Cure(b, c.Lore.Trait[sheet.Pained])
	if c.Helpless(b) {
		Tell(c, TurnLost{b.ID})
		return false
	}
	if pained {
		c.Bleed(b)
	}
	return b.In() && c.Acting(b)
}

// AppendChores lists what b could spend an action on, for itself or for one of some others who is an ally on its step:
// ending a condition that a chore ends, or pulling a weapon out. It may also pull out a weapon of its own from anyone there.
func (c *Core) AppendChores(moves []Move, b *Body, others []*Body) []Move {
	tends := func(o *Body) bool {
		return o.Side == b.Side && o.Step == b.Step && (o.In() || o.Status.Down() && o.Status != Dead)
	}
	for _, patient := range append([]*Body{b}, others...) {
		for condition := range (patient.Conditions & c.Lore.Ends[sheet.EndsByChore]).All {
			if tends(patient) {
				moves = append(moves, Aimed(Chore, patient.ID, condition))
			}
		}
	}
	for i, pin := range c.Pins {
		if patient := c.Bodies[pin.On]; (tends(patient) || pin.By == b.ID && patient.Step == b.Step) && c.Exchange.Reaches(b, patient) {
			moves = append(moves, Aimed(Pull, pin.On, i))
		}
	}
	return moves
}

// DoChore carries out one of those moves.
func (c *Core) DoChore(move Move) {
	if move.Verb == Pull {
		c.Unpin(int(move.Item))
	} else {
		c.Cure(c.Bodies[move.Target], Only(int(move.Item)))
	}
}
