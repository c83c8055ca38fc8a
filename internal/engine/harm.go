package engine

import (
	"slices"

	"fray/internal/sheet"
)

// NoWeapon is the Weapon of a blow that no listed weapon dealt.
const NoWeapon = -1

// Blow is damage on its way to someone, or the cause of an effect. By may be Nobody.
type Blow struct {
	By, At ID
	Weapon int16
	Damage int
	Type   string
}

// Ruling is the GM's word on a blow. With only the blow's own Damage it changes nothing.
type Ruling struct {
	Damage  int
	NoWound bool
	Wound   *WoundName // in place of whatever the rules would give
}

// WoundName picks out one entry of the book's wound tables.
type WoundName struct {
	Table int
	Major bool
	Entry int
}

// In returns the entry.
func (w WoundName) In(book *sheet.Book) *sheet.Wound {
	return &book.Tables[w.Table].Wounds(w.Major)[w.Entry]
}

// Land says what a blow comes to, after its victim's immunity, resistance or weakness and the GM's word.
func (c *Core) Land(blow Blow, victim *Body) Ruling {
	if c.MayAlter(victim) {
		return c.land(blow, victim)
	}
	return Ruling{Damage: max(blow.Damage, 0)}
}

// MayAlter reports whether Land could change a blow on this victim.
func (c *Core) MayAlter(victim *Body) bool { return victim.Unusual || c.Referee != nil }

func (c *Core) land(blow Blow, victim *Body) Ruling {
	s, rolled := victim.Sheet, max(blow.Damage, 0)
	blow.Damage = rolled
	switch {
	case slices.Contains(s.Immune, blow.Type):
		blow.Damage = 0
	case slices.Contains(s.Resist, blow.Type):
		blow.Damage /= 2
	case slices.Contains(s.Weak, blow.Type):
		blow.Damage *= 2
	}
	if blow.Damage != rolled {
		Tell(c, Adjusted{victim.ID, blow.Type, rolled, blow.Damage})
	}
	ruling := Ruling{Damage: blow.Damage}
	if c.Referee != nil {
		ruling = c.Referee.Rule(blow)
	}
	if r := s.Regenerate; r != nil && !victim.Seared && ruling.Damage > 0 && slices.Contains(r.StoppedBy, blow.Type) {
		victim.Seared = true
		Tell(c, Seared{victim.ID, blow.Type})
	}
	return ruling
}

// Heal raises b's HP from where it stands, to its maximum at most.
func (c *Core) Heal(b *Body, amount int) {
	gain := max(min(amount, b.MaxHP-b.HP), 0)
	b.HP += gain
	Tell(c, Healed{b.ID, amount, gain})
}

// Scar notes a wound for the table and for reports.
func (c *Core) Scar(wound Wounded) {
	if c.Sink != nil {
		c.Scars = append(c.Scars, wound)
		c.Sink.Hear(wound)
	}
}

// Kill is a death by the rules. It fires the effect, if any, of dying of the cause's type of damage (M28).
func (c *Core) Kill(b *Body, cause Blow) {
	if b.Status == Dead {
		return
	}
	if c.Fall(b, Dead, cause.By); !c.Lore.anyOnDeath {
		return
	}
	if i := c.Book.TableOf(cause.Type); i >= 0 && c.Book.Tables[i].OnDeath != nil {
		onDeath := c.Book.Tables[i].OnDeath
		Tell(c, Perished{b.ID, onDeath})
		c.Apply(c.Book.Linked(onDeath.Effects), cause)
	}
}

// Perished comes before the effects of dying of a type of damage.
type Perished struct {
	Who    ID
	Effect *sheet.Wound
}

// Event implements Event.
func (Perished) Event() {}

// Rise puts b back into the fight. It gets 1 point in any score that was damaged to 0.
func (c *Core) Rise(b *Body) {
	for a := range sheet.Ability(sheet.Abilities) {
		if b.Scores[a] <= 0 && b.Scores[a] < *b.Sheet.Score(a) {
			b.Scores[a] = min(1, *b.Sheet.Score(a))
		}
	}
	c.SetStatus(b, In)
	Tell(c, Rose{b.ID})
}

// MayRise reports whether b is down and regenerating.
func (b *Body) MayRise() bool {
	return b.Status.Down() && b.Sheet.Regenerate != nil && b.Sheet.Regenerate.Rises && !b.Seared
}

func (c *Core) regenerate(b *Body) {
	if b.Seared || !b.In() && !b.MayRise() {
		return
	}
	if b.HP < b.MaxHP {
		Tell(c, Regenerates{b.ID})
		c.Heal(b, b.Sheet.Regenerate.HP)
	}
	if !b.In() && b.HP > 0 {
		c.Rise(b)
	}
}

// Apply resolves effects on cause.At, in order and to their end, even if the victim goes out part-way (M21).
// They must have been through Book.Linked.
func (c *Core) Apply(effects []sheet.Effect, cause Blow) {
	for i := range effects {
		if e := &effects[i]; e.Do >= sheet.FirstBodyEffect {
			c.hooks.Effect(e, cause)
		} else {
			c.ApplyOne(e, cause)
		}
	}
}

// ApplyOne resolves one of the effects before sheet.FirstBodyEffect.
func (c *Core) ApplyOne(e *sheet.Effect, cause Blow) {
	victim := c.Bodies[cause.At]
	c.Resolving = e
	switch e.Do {
	case sheet.DoNote:
		Tell(c, Noted{cause.At, e.Text})
	case sheet.DoDamage:
		c.hooks.Hurt(Blow{cause.By, cause.At, NoWeapon, c.Amount(e, cause), e.Type})
	case sheet.DoHeal:
		c.Heal(victim, c.Amount(e, cause))
	case sheet.DoGive:
		c.Give(victim, e.Index)
	case sheet.DoCure:
		c.Cure(victim, Only(e.Index))
	case sheet.DoTag:
		c.Tag(victim, *e.Tag)
	case sheet.DoSave:
		if c.hooks.Save(Ask{Topic: AskSave, Who: cause.At, Whom: cause.By}, e.Ability) {
			c.Apply(e.Else, cause)
		} else {
			c.Apply(e.Then, cause)
		}
	case sheet.DoRandom:
		c.Apply(e.Branches[c.Pick(Ask{Topic: AskBranch, Who: cause.By, Whom: cause.At}, len(e.Branches))].Effects, cause)
	case sheet.DoChoose:
		c.Apply(e.Branches[c.SelectEntry(Ask{Topic: AskBranch, Who: cause.By, Whom: cause.At}, len(e.Branches))].Effects, cause)
	case sheet.DoKnockOut:
		c.Fall(victim, Unconscious, cause.By)
	case sheet.DoKill:
		c.Kill(victim, cause)
	}
}

// Amount rolls an effect's dice.
func (c *Core) Amount(e *sheet.Effect, cause Blow) int {
	c.Resolving = e
	return max(c.Roll(Ask{Topic: AskAmount, Who: cause.At, Whom: cause.By}, &e.Dice, 0), 0)
}

// SelectEntry asks for one of n entries, as Branch moves. A bot takes the first.
func (c *Core) SelectEntry(ask Ask, n int) int {
	if c.Chooser == nil {
		return 0
	}
	options := make([]Move, n)
	for i := range options {
		options[i] = Move{Verb: Branch, Target: Nobody, Item: int16(i)}
	}
	return int(c.Select(ask, options...).Item)
}
