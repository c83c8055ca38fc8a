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
		TempHP: harm.TempHP, Etched: harm.Etched, Sliced: harm.MaxHPLost, ShieldBroken: harm.ShieldBroken, HitDiceSpent: harm.HitDiceSpent,
	}
	for a := range sheet.Ability(sheet.Abilities) {
		b.Scores[a] = max(b.Whole[a]-harm.AbilityLost[a], 0)
	}
	if hp, fixed := s.HP.Constant(); fixed {
		b.setHP(hp)
	}
	b.spend(harm)
	if s.Current != nil {
		for _, spent := range c.spentOn(id, s) {
			c.spend(spent)
		}
	}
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
	for i, power := range b.Sheet.AllPowers() {
		if power.Uses != nil {
			b.Used[i] = int16(min(harm.UsesSpent[power.Name], *power.Uses))
		}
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
	s, harm := *b.Sheet, &sheet.Current{TempHP: b.TempHP}
	c.carrySpent(&b, harm)
	s.Name, s.Count, s.Hidden, s.Origin, s.Current = c.Cast[id].Label, sheet.Number{}, false, nil, harm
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
		item := b.Sheet.Items[i]
		if item.Count > 1 {
			item.Count = c.ItemsLeft(&b, i)
		}
		s.Items = append(s.Items, item)
	}
	for i := range b.Conditions.All {
		harm.Conditions = append(harm.Conditions, c.Book.Conditions[i].Key)
	}
	harm.Wounds = slices.Clone(b.EarlierWounds())
	for _, scar := range c.Scars {
		if scar.Who == id {
			harm.Wounds = append(harm.Wounds, scar.In(c.Book).Name)
		}
	}
	harm.Wounds = harm.Wounds[max(len(harm.Wounds)-mostWoundsNamed, 0):]
	for _, tag := range c.Tags {
		if tag.On == id {
			harm.Tags = append(harm.Tags, tag.Tag)
		}
	}
	return s
}

// mostWoundsNamed is how many of its latest wounds a sheet keeps the names of.
const mostWoundsNamed = 30

// EarlierWounds names those that b came in with, until it rests.
func (b *Body) EarlierWounds() []string {
	if b.Rested {
		return nil
	}
	return HarmOf(b.Sheet).Wounds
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

// Refresh is Core's part of a rest: temporary HP and every tag with an end of its own end,
// and after a daily or long rest uses, resources and magic dice come back.
func (c *Core) Refresh(b *Body, rest Rest) {
	c.Untag(func(t *Tagged) bool { return t.On == b.ID && t.Tag.Ends != sheet.UntilCleared })
	if b.TempHP > 0 {
		c.SetTempHP(b, 0)
	}
	for _, per := range [...]sheet.Period{sheet.PerTurn, sheet.PerRound, sheet.PerFight, sheet.PerRest} {
		if per != sheet.PerRest || rest != ShortRest {
			c.renew(b.ID, per)
		}
	}
}
