package engine

import (
	"slices"

	"fray/dice"
	"fray/internal/sheet"
)

// Moments is a set of the moments at which triggers fire.
type Moments uint32

// Has reports whether a moment is in the set.
func (s Moments) Has(m sheet.Moment) bool { return s>>m&1 != 0 }

// HeldTrigger is a trigger, made ready for one who has it.
type HeldTrigger struct {
	*sheet.Trigger
	// From names the weapon, item or condition that it comes with, if any.
	From string
	// Key is what its uses are counted under.
	Key string

	// It counts only with that weapon, item or condition, each by its place or -1.
	weapon, item, condition int
	own, each               []sheet.Effect
}

// Strike is the attack or blow at hand. With none, By and At are Nobody.
type Strike struct {
	By, At ID
	// Weapon is By's. It may be NoWeapon, or a place beyond the list.
	Weapon int16
	// Attack is set unless it comes from a power or an effect.
	Attack, Ranged, Critical bool
	Damage                   int
	Type                     *DamageType
}

var noStrike = Strike{By: Nobody, At: Nobody, Weapon: NoWeapon, Type: Untyped}

// opposite is the other, for one of the two. Someone who is caught in their own power has none.
func (s *Strike) opposite(id ID) ID {
	switch s.By {
	case s.At:
		return Nobody
	case id:
		return s.At
	}
	return s.By
}

// compileTriggers lists a sheet's triggers in the order in which they fire (T1).
func compileTriggers(book *sheet.Book, s *sheet.Combatant) (held []HeldTrigger) {
	add := func(triggers []sheet.Trigger, from string, weapon, item, condition int) {
		for i := range triggers {
			t := HeldTrigger{Trigger: &triggers[i], From: from, Key: triggers[i].Name, weapon: weapon, item: item, condition: condition}
			if from != "" {
				t.Key = from + ": " + t.Name
			}
			t.own, t.each = splitEffects(book.Linked(t.Effects))
			held = append(held, t)
		}
	}
	add(book.Triggers, "", -1, -1, -1)
	add(s.Triggers, "", -1, -1, -1)
	for i, w := range s.Weapons {
		add(w.Triggers, w.Name, i, -1, -1)
	}
	for i, item := range s.Items {
		add(item.Triggers, item.Name, -1, i, -1)
	}
	for i, condition := range book.Conditions {
		add(condition.Triggers, condition.Key, -1, -1, i)
	}
	return held
}

// splitEffects sets apart those that are their owner's own doing.
func splitEffects(effects []sheet.Effect) (own, each []sheet.Effect) {
	for _, e := range effects {
		if e.IsOwn() {
			own = append(own, e)
		} else {
			each = append(each, e)
		}
	}
	return own, each
}

// Triggers lists those that b has as it now stands, at any moment and with any weapon.
func (c *Core) Triggers(b *Body) []HeldTrigger {
	return slices.DeleteFunc(slices.Clone(c.Lore.gifts[b.ID].triggers), func(t HeldTrigger) bool { return !b.holds(&t) })
}

func (b *Body) holds(t *HeldTrigger) bool {
	return (t.Side == nil || *t.Side == b.Side) && (t.item < 0 || b.Destroyed>>t.item&1 == 0) && (t.condition < 0 || b.Has(Only(t.condition)))
}

// Fire fires b's triggers for a moment, and returns what they do to the roll at hand.
// What a trigger does fires only the triggers of those who fall by it, so every chain ends (T5).
func (c *Core) Fire(moment sheet.Moment, b *Body, s Strike) (change sheet.Modifier) {
	gifts := c.Lore.gifts[b.ID]
	if !gifts.moments.Has(moment) || c.Firing != nil && moment != sheet.AtFalls {
		return change
	}
	outer := c.underway
	for i := range gifts.triggers {
		t := &gifts.triggers[i]
		if t.When != moment || !b.In() && moment != sheet.AtFalls || !b.holds(t) || t.weapon >= 0 && (s.By != b.ID || int(s.Weapon) != t.weapon) {
			continue
		}
		if c.Firing, c.Wounding = t, (Wounding{}); c.fires(t, b, &s) {
			change = change.Plus(c.fire(t, b, &s))
		}
	}
	c.resume(&outer)
	return change
}

// fires makes a trigger's tests, and asks its owner if it must. A chance is rolled only if all else holds.
func (c *Core) fires(t *HeldTrigger, b *Body, s *Strike) bool {
	if t.Uses != nil && c.SpentOf(b, OfTrigger, t.Key) >= *t.Uses {
		return false
	}
	other := s.opposite(b.ID)
	for _, test := range t.If {
		if test.Kind != sheet.IfChance && c.passes(test, b, s) == test.Not {
			return false
		}
	}
	for i, test := range t.If {
		if test.Kind == sheet.IfChance && (c.Roll(About(AskChance, b.ID, other, i), new(dice.Pool(1, test.Of)), 0) <= test.N) == test.Not {
			return false
		}
	}
	return !t.Ask || c.Select(About(AskTrigger, b.ID, other, 0), Just(Accept), Just(Decline)).Verb == Accept
}

// passes is a test before any `not`. One about the other fails where there is none.
func (c *Core) passes(test sheet.Test, b *Body, s *Strike) bool {
	opposite := s.opposite(b.ID)
	if test.Other {
		if opposite == Nobody {
			return false
		}
		b, opposite = c.Bodies[opposite], b.ID
	}
	switch test.Kind {
	case sheet.IfBloodied:
		return b.HP*2 <= b.MaxHP
	case sheet.IfDistracted:
		return slices.ContainsFunc(c.Bodies, func(o *Body) bool { return o.In() && o.ID != opposite && b.Engaged(o) })
	case sheet.IfMelee, sheet.IfRanged:
		return s.Attack && s.Ranged == (test.Kind == sheet.IfRanged)
	case sheet.IfCritical:
		return s.Critical
	case sheet.IfFirstRound:
		return c.Round <= 1
	}
	if condition := c.Book.ConditionOf(test.Word); condition >= 0 {
		return b.Has(Only(condition))
	}
	if _, has := b.Sheet.Resources[test.Word]; has {
		return c.Resource(b, test.Word) >= max(test.N, 1)
	}
	return s.Type.Name == test.Word
}

func (c *Core) fire(t *HeldTrigger, b *Body, s *Strike) sheet.Modifier {
	other := s.opposite(b.ID)
	if t.Uses != nil {
		c.spend(Spent{b.ID, OfTrigger, t.Key, 1, t.Per})
	}
	Tell(c, Fired{b.ID, t})
	change := sheet.Modifier{Edge: t.Modify.Edge}
	if !t.Modify.By.IsZero() {
		change.Bonus = c.Roll(About(AskModify, b.ID, other, 0), &t.Modify.By, 0)
	}
	cause := Cause{By: b.ID, Weapon: NoWeapon, Damage: s.Damage, Type: s.Type}
	if s.By == b.ID {
		cause.Weapon = s.Weapon
	}
	var room [16]ID
	recipients := room[:0]
	switch t.To {
	case sheet.ToSelf:
		recipients = append(recipients, b.ID)
	case sheet.ToOther:
		recipients = append(recipients, other)
	case sheet.ToAllies:
		recipients = slices.DeleteFunc(append(recipients, c.Standing[b.Side]...), func(id ID) bool { return id == b.ID })
	case sheet.ToOpponents:
		recipients = append(recipients, c.Opponents(b)...)
	}
	c.Apply(b, t.own, cause)
	for _, id := range recipients {
		if id != Nobody && c.Bodies[id].In() {
			c.Apply(c.Bodies[id], t.each, cause)
		}
	}
	return change
}

// BeforeRoll fires what comes just before the d20 of an attack, and sets Boost, which the exchange clears after the roll.
func (c *Core) BeforeRoll(s Strike) {
	var boost sheet.Modifiers
	if boost.Attack = c.Fire(sheet.AtAttacking, c.Bodies[s.By], s); c.Bodies[s.By].In() {
		boost.Defense = c.Fire(sheet.AtDefending, c.Bodies[s.At], s)
	}
	c.Boost = boost
}

// Modified returns the damage that has been rolled for a blow, as triggers leave it (T4): none, if they put its victim out.
// The blow is then at hand, for the triggers of whoever it wounds or fells, until BlowsOver.
func (c *Core) Modified(s Strike, damage int) int {
	rolled, stood := damage, c.Bodies[s.At].In()
	s.Damage = damage
	if s.By != Nobody && s.By != s.At && !c.Wounding.On {
		damage += c.Fire(sheet.AtDamaging, c.Bodies[s.By], s).Bonus
	}
	s.Damage = max(damage+c.Fire(sheet.AtDamaged, c.Bodies[s.At], s).Bonus, 0)
	if stood && !c.Bodies[s.At].In() {
		return 0
	}
	if c.atHand[0], c.atHand[1] = s, c.atHand[0]; s.Damage != rolled {
		Tell(c, DamageChanged{s.At, rolled, s.Damage})
	}
	return s.Damage
}

// AfterHit fires what follows a hit that has dealt its damage.
func (c *Core) AfterHit(s Strike) {
	c.Fire(sheet.AtHit, c.Bodies[s.By], s)
	c.Fire(sheet.AtStruck, c.Bodies[s.At], s)
	c.BlowsOver()
}

// BlowsOver follows the last of the blows that were Modified.
func (c *Core) BlowsOver() { c.atHand = [2]Strike{} }

// blowBy returns the blow at hand that someone has dealt to b, or a bare one between the two.
func (c *Core) blowBy(by ID, b *Body) Strike {
	s := noStrike
	for _, held := range c.atHand {
		if held.Type != nil && held.By == by {
			s = held
			break
		}
	}
	if s.By, s.At = by, b.ID; by == b.ID {
		s.By, s.Attack = Nobody, false
	}
	return s
}

// landAtHand lands a blow that may not have been Modified, such as the GM's, so that whoever it wounds or fells can test its type.
func (c *Core) landAtHand(victim *Body, cause Cause) {
	before := c.atHand
	if c.blowBy(cause.By, victim).Type != cause.Type {
		c.atHand[0], c.atHand[1] = Strike{By: cause.By, At: victim.ID, Weapon: NoWeapon, Damage: cause.Damage, Type: cause.Type}, c.atHand[0]
	}
	c.Harm.Land(victim, cause, false)
	c.atHand = before
}

// AfterWound fires what follows a wound that b has taken.
func (c *Core) AfterWound(b *Body, by ID) { c.Fire(sheet.AtWounded, b, c.blowBy(by, b)) }

func (c *Core) afterFall(b *Body, by ID) {
	s := c.blowBy(by, b)
	if c.Fire(sheet.AtFalls, b, s); s.By != Nobody {
		c.Fire(sheet.AtFells, c.Bodies[by], s)
	}
}

// hurtBy deals damage that has just been rolled for a power or an effect.
func (c *Core) hurtBy(victim *Body, cause Cause) {
	before := c.atHand
	cause.Damage = c.modified(victim, cause)
	c.Hurt(victim, cause)
	c.atHand = before
}

func (c *Core) modified(victim *Body, cause Cause) int {
	if c.Moments == 0 {
		return cause.Damage
	}
	return c.Modified(Strike{By: cause.By, At: victim.ID, Weapon: NoWeapon, Type: cause.Type}, cause.Damage)
}

// FireDue fires the triggers of the start of the fight or of a round, if they are still to come.
func (c *Core) FireDue() {
	due := c.Due
	c.Due = 0
	for _, moment := range [...]sheet.Moment{sheet.AtFightStart, sheet.AtRoundStart} {
		for _, b := range c.Bodies {
			if due.Has(moment) {
				c.Fire(moment, b, noStrike)
			}
		}
	}
}

// comeDue has a moment's triggers fired by the next step, once the turn order has got ready for what follows.
func (c *Core) comeDue(moment sheet.Moment) {
	if c.Moments.Has(moment) {
		c.Due, c.Unsettled = c.Due|1<<moment, true
	}
}

// startTurn is what comes before b does anything in its turn. Harm done then doesn't count as being hurt on one's turn.
func (c *Core) startTurn(b *Body) {
	c.renew(Nobody, sheet.PerTurn)
	c.recharge(b)
	c.Fire(sheet.AtTurnStart, b, noStrike)
	c.Turn.Hurt = 0
}
