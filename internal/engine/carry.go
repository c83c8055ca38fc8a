package engine

import (
	"slices"

	"fray/dice"
	"fray/internal/sheet"
)

// embody gives a newcomer the body that its sheet and the harm carried in describe. HP that is dice waits for Enter.
func (c *Core) embody(id ID) {
	role, b := c.Cast[id], c.Bodies[id]
	s, harm := role.Sheet, HarmOf(role.Sheet)
	*b = Body{
		Sheet: s, ID: id, Side: role.Side, Facing: Nobody, Stress: s.Stress, Armor: s.Armor - harm.Etched - harm.Sundered, Whole: c.wholeScores(s),
		Etched: harm.Etched, Sliced: harm.MaxHPLost, ShieldBroken: harm.ShieldBroken, HitDiceSpent: harm.HitDiceSpent,
	}
	for a := range sheet.Ability(sheet.Abilities) {
		b.Scores[a] = max(b.Whole[a]-harm.AbilityLost[a], 0)
	}
	if hp, fixed := s.HP.Constant(); fixed {
		b.setHP(hp)
	}
	b.spend(harm)
	for _, key := range harm.Conditions {
		if i := c.Book.ConditionOf(key); i >= 0 {
			b.Conditions |= Only(i)
		}
	}
	for _, part := range harm.Lost {
		b.Lost[part] = min(b.Lost[part]+1, 2)
	}
	for _, part := range harm.Shattered {
		b.Shattered[part] = min(b.Shattered[part]+1, 2)
	}
	switch {
	case harm.Dead:
		b.Status = Dead
	case harm.Unconscious:
		b.Status = Unconscious
	case b.HasSpentScore():
		b.Status = Collapsed
	}
}

func (c *Core) wholeScores(s *sheet.Combatant) *Scores {
	var whole Scores
	for a := range sheet.Ability(sheet.Abilities) {
		whole[a] = c.parts.Score(*s.Score(a))
	}
	return &whole
}

var unharmed sheet.Current

// HarmOf returns what a sheet carries in from earlier fights.
func HarmOf(s *sheet.Combatant) *sheet.Current {
	if s.Current == nil {
		return &unharmed
	}
	return s.Current
}

func (b *Body) setHP(full int) {
	harm := HarmOf(b.Sheet)
	b.MaxHP = max(full-harm.MaxHPLost, 0)
	b.HP = b.MaxHP - harm.HPLost
}

func (b *Body) spend(harm *sheet.Current) {
	clear(b.Fired[:])
	clear(b.Used[:])
	for i, weapon := range b.Sheet.Weapons {
		if weapon.Ammo != nil {
			b.Fired[i] = int16(min(harm.AmmoSpent[weapon.Name], *weapon.Ammo))
		}
	}
	for i, power := range b.Sheet.Powers {
		if power.Uses != nil {
			b.Used[i] = int16(min(harm.UsesSpent[power.Name], *power.Uses))
		}
	}
}

func (b *Body) spent() *sheet.Current {
	harm := &sheet.Current{}
	note := func(counts *map[string]int, name string, n int16) {
		if n == 0 {
			return
		}
		if *counts == nil {
			*counts = map[string]int{}
		}
		(*counts)[name] = int(n)
	}
	for i, weapon := range b.Sheet.Weapons {
		note(&harm.AmmoSpent, weapon.Name, b.Fired[i])
	}
	for i, power := range b.Sheet.Powers {
		note(&harm.UsesSpent, power.Name, b.Used[i])
	}
	return harm
}

// Enter brings a body into play, at the start or as a newcomer: it rolls HP that is dice, and takes up the tags carried in.
// One who comes in alive with too little HP to stand, as may happen after a fight under other rules, is laid down.
func (c *Core) Enter(b *Body) {
	if _, fixed := b.Sheet.HP.Constant(); !fixed {
		b.setHP(1) // stands if the GM cuts the roll short
		b.setHP(max(c.Roll(Ask{Topic: AskHP, Who: b.ID, Whom: Nobody}, &b.Sheet.HP, 0), 1))
	}
	for _, tag := range HarmOf(b.Sheet).Tags {
		c.Tags = append(c.Tags, Tagged{b.ID, tag})
	}
	if c.Harm.Downs(b) {
		c.Fall(b, Unconscious, Nobody)
	}
}

// Carry returns a combatant's sheet with the harm that it takes to the next fight. Its Current is never nil,
// and HP that was dice stays as rolled. A weapon that was left in is pulled out on the way, at its usual cost.
func (c *Core) Carry(id ID) sheet.Combatant {
	b := *c.Bodies[id]
	for _, pin := range c.Pins {
		if pin.On == id {
			b.loseScores(&Scores{sheet.CON: pin.Cost}, int(pin.Floor))
		}
	}
	s, harm := *b.Sheet, b.spent()
	s.Name, s.Count, s.Hidden, s.Current = c.Cast[id].Label, 0, false, harm
	s.HP, s.Stress, s.Rations, s.Items = dice.Const(max(b.MaxHP+b.Sliced, 1)), b.Stress, b.Rations(), nil
	harm.HPLost, harm.MaxHPLost, harm.HitDiceSpent = max(b.MaxHP-b.HP, 0), b.Sliced, b.HitDiceSpent
	// One who is down only for having come with no HP takes no harm from that, since under other rules it may be on its feet.
	came := HarmOf(b.Sheet)
	laidDown := !came.Unconscious && came.HPLost >= b.MaxHP && c.Harm.Downs(&b)
	harm.Dead, harm.Unconscious = b.Status == Dead, b.Status == Unconscious && !laidDown
	harm.Etched, harm.Sundered, harm.ShieldBroken = b.Etched, b.Sundered(), b.ShieldBroken && s.Shield != nil
	s.Armor = b.Armor + harm.Etched + harm.Sundered
	for a := range sheet.Ability(sheet.Abilities) {
		*s.Score(a) += max(b.Scores[a]-b.Whole[a], 0) // the GM may have raised it
		if lost := b.ScoreLost(a); lost > 0 {
			if harm.AbilityLost == nil {
				harm.AbilityLost = map[sheet.Ability]int{}
			}
			harm.AbilityLost[a] = lost
		}
	}
	for part := range sheet.Part(sheet.Parts) {
		harm.Lost = append(harm.Lost, slices.Repeat([]sheet.Part{part}, int(b.Lost[part]))...)
		harm.Shattered = append(harm.Shattered, slices.Repeat([]sheet.Part{part}, int(b.Shattered[part]))...)
	}
	for _, i := range b.Belongings(nil, false) {
		s.Items = append(s.Items, b.Sheet.Items[i])
	}
	for i := range b.Conditions.All {
		harm.Conditions = append(harm.Conditions, c.Book.Conditions[i].Key)
	}
	for _, tag := range c.Tags {
		if tag.On == id {
			harm.Tags = append(harm.Tags, tag.Tag)
		}
	}
	return s
}

// Rest is a kind of rest.
type Rest uint8

// The rests.
const (
	ShortRest Rest = iota
	DailyRest
	LongRest
)

// RestWords names the rests, in order.
var RestWords = []string{"short", "daily", "long"}

// Refresh is Core's part of a rest: every tag with an end of its own ends,
// and after a daily or long rest powers have their uses back.
func (c *Core) Refresh(b *Body, rest Rest) {
	c.Untag(func(t *Tagged) bool { return t.On == b.ID && t.Tag.Ends != sheet.UntilCleared })
	if rest != ShortRest {
		clear(b.Used[:])
	}
}
