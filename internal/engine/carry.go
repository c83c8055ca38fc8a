package engine

import (
	"slices"

	"fray/dice"
	"fray/internal/sheet"
)

// NewBody returns a role's body as its sheet and the harm carried in describe it. HP that is dice waits for Enter.
func NewBody(setup *Setup, id ID) Body {
	role := setup.Cast[id]
	s, harm := role.Sheet, HarmOf(role.Sheet)
	b := Body{Sheet: s, ID: id, Side: role.Side, Facing: Nobody, Stress: s.Stress, Armor: s.Armor - harm.Etched - harm.Sundered}
	for a := range sheet.Ability(sheet.Abilities) {
		b.Scores[a] = *s.Score(a) - harm.AbilityLost[a]
	}
	if hp, fixed := s.HP.Constant(); fixed {
		b.setHP(hp)
	}
	b.spend(harm)
	for _, key := range harm.Conditions {
		if i := setup.Book.ConditionOf(key); i >= 0 {
			b.Conditions |= Only(i)
		}
	}
	if harm.Dead {
		b.Status = Dead
	} else if harm.Unconscious {
		b.Status = Unconscious
	}
	return b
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

// resheet moves the body to an edited sheet. Base values move and losses stay.
func (b *Body) resheet(next *sheet.Combatant) {
	old, said, says := b.Sheet, HarmOf(b.Sheet), HarmOf(next)
	followSpent(b.Fired[:], old.Weapons, next.Weapons, said.AmmoSpent, says.AmmoSpent, func(w sheet.Weapon) *int { return w.Ammo })
	followSpent(b.Used[:], old.Powers, next.Powers, said.UsesSpent, says.UsesSpent, func(p sheet.Power) *int { return p.Uses })
	for a := range sheet.Ability(sheet.Abilities) {
		b.Scores[a] += *next.Score(a) - *old.Score(a)
	}
	b.Armor += next.Armor - old.Armor
	b.Stress = max(b.Stress+next.Stress-old.Stress, 0)
	if full, fixed := next.HP.Constant(); fixed && next.HP.String() != old.HP.String() {
		was, fixed := old.HP.Constant()
		if !fixed {
			was = b.MaxHP
		}
		b.HP += full - was
		b.MaxHP = max(b.MaxHP+full-was, 0)
	}
	b.Sheet = next
}

// followSpent moves the counts of what was spent to their entries' places in an edited list, through any renaming.
// A count that the edited sheet says, and the old one had not said, comes first.
func followSpent[T sheet.Named](counts []int16, old, edited []T, said, says map[string]int, limit func(T) *int) {
	before := slices.Clone(counts)
	clear(counts)
	for i, from := range sheet.Origins(old, edited) {
		name := edited[i].Called()
		spent, stated := says[name]
		if earlier, found := said[name]; from >= 0 && (!stated || found && earlier == spent) {
			spent = int(before[from])
		}
		if most := limit(edited[i]); most != nil {
			counts[i] = int16(min(spent, *most))
		}
	}
}

// Enter brings a body into play, at the start or as a newcomer: it rolls HP that is dice, and takes up the tags carried in.
func (c *Core) Enter(b *Body) {
	if _, fixed := b.Sheet.HP.Constant(); !fixed {
		b.setHP(1) // stands if the GM cuts the roll short
		b.setHP(max(c.Roll(Ask{Topic: AskHP, Who: b.ID, Whom: Nobody}, &b.Sheet.HP, 0), 1))
	}
	if harm := b.Sheet.Current; harm != nil {
		for _, tag := range harm.Tags {
			c.Tags = append(c.Tags, Tagged{b.ID, tag})
		}
	}
}

// Home is where a newcomer of a side appears: beside the first of that side, else beside anyone.
func (c *Core) Home(side sheet.Side) (beside *Body) {
	if len(c.Standing[side]) > 0 {
		return c.Bodies[c.Standing[side][0]]
	}
	if i := slices.IndexFunc(c.Bodies, (*Body).In); i >= 0 {
		return c.Bodies[i]
	}
	return nil
}

// CarryBody is Core's part of Game.Carry. The result's Current is never nil, and HP that was dice stays as rolled.
// maxHPLost is how much of the maximum the rule set counts as lost for now.
func (c *Core) CarryBody(b *Body, maxHPLost int) sheet.Combatant {
	s, harm := *b.Sheet, b.spent()
	s.Name, s.Count, s.Hidden, s.Current = c.Cast[b.ID].Label, 0, false, harm
	s.HP, s.Stress = dice.Const(max(b.MaxHP+maxHPLost, 1)), b.Stress
	harm.HPLost, harm.MaxHPLost, harm.Dead = max(b.MaxHP-b.HP, 0), maxHPLost, b.Status == Dead
	harm.Unconscious = b.Status == Unconscious
	for i := range b.Conditions.All {
		harm.Conditions = append(harm.Conditions, c.Book.Conditions[i].Key)
	}
	for _, tag := range c.Tags {
		if tag.On == b.ID {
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
