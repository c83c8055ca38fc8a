package engine

import (
	"slices"

	"fray/dice"
	"fray/internal/sheet"
)

// NoWeapon is the Weapon of a blow that no listed weapon dealt.
const NoWeapon = -1

// Cause is where damage or an effect comes from. By may be Nobody, and Damage is never below 0.
// It has no more than four fields, so that it travels in registers.
type Cause struct {
	By     ID
	Weapon int16
	Damage int
	Type   *DamageType
}

// NoCause is the cause of what the GM or a wound does with no blow.
var NoCause = Cause{By: Nobody, Weapon: NoWeapon, Type: Untyped}

// Blow is damage on its way to someone, as a Referee is shown it.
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

// Hurt deals a blow that is no part of an attack, such as a power's, or one that another blow set off.
func (c *Core) Hurt(victim *Body, cause Cause) {
	if c.chain.enter() {
		hp := victim.HP
		if c.Moments == 0 {
			c.Harm.Land(victim, cause, false)
		} else {
			c.landAtHand(victim, cause)
		}
		c.Stirred = c.Stirred || victim.HP < hp
		c.chain.leave()
	}
}

// chain keeps track of harm that sets off more harm.
type chain struct {
	depth, links int
	// struck lists those whom a cleaving swing has been through.
	struck []ID
}

// maxLinks stops house wounds that deal damage from setting each other off for ever.
const maxLinks = 100

func (c *chain) enter() bool {
	if c.depth == 0 {
		c.links = 0
	}
	if c.links++; c.links > maxLinks {
		return false
	}
	c.depth++
	return true
}

func (c *chain) leave() { c.depth-- }

// MayAlter reports whether Alter could change a blow on this victim.
func (c *Core) MayAlter(victim *Body) bool { return victim.Alters || c.Referee != nil }

// Alter says what a blow comes to, after its victim's immunity, resistance or weakness, the GM's word, and the temporary HP that it uses up.
func (c *Core) Alter(victim *Body, cause Cause) Ruling {
	s, blow := victim.Sheet, Blow{cause.By, victim.ID, cause.Weapon, cause.Damage, cause.Type.Name}
	switch {
	case slices.Contains(s.Immune, blow.Type):
		blow.Damage = 0
	case slices.Contains(s.Resist, blow.Type):
		blow.Damage /= 2
	case slices.Contains(s.Weak, blow.Type):
		blow.Damage *= 2
	}
	if blow.Damage != cause.Damage {
		Tell(c, Adjusted{victim.ID, blow.Type, cause.Damage, blow.Damage})
	}
	ruling := Ruling{Damage: blow.Damage}
	if c.Referee != nil {
		ruling = c.Referee.Rule(blow)
		ruling.Damage = max(ruling.Damage, 0)
	}
	if r := s.Regenerate; r != nil && !victim.Seared && ruling.Damage > 0 && slices.Contains(r.StoppedBy, blow.Type) {
		victim.Seared = true
		Tell(c, Seared{victim.ID, blow.Type})
	}
	if absorbed := min(victim.TempHP, ruling.Damage); absorbed > 0 {
		victim.setTempHP(victim.TempHP - absorbed)
		ruling.Damage -= absorbed
		Tell(c, Absorbed{victim.ID, absorbed})
	}
	return ruling
}

// SetTempHP leaves b with so many temporary HP.
func (c *Core) SetTempHP(b *Body, hp int) {
	from := b.TempHP
	b.setTempHP(hp)
	Tell(c, TempHPSet{b.ID, from})
}

// setTempHP also works out Alters, which follows from that and the sheet.
func (b *Body) setTempHP(hp int) {
	s := b.Sheet
	b.TempHP, b.Alters = hp, hp > 0 || len(s.Immune)+len(s.Resist)+len(s.Weak) > 0 || s.Regenerate != nil
}

// LoseHP takes 1 or more HP off b.
func (c *Core) LoseHP(b *Body, amount int, by ID) {
	b.HP -= amount
	c.Turn.Hurt |= c.hurtOf(b) | HPLost
	if c.Sink != nil {
		c.damaged(b, amount, by)
	}
}

//go:noinline
func (c *Core) damaged(b *Body, amount int, by ID) { c.Sink.Hear(Damaged{b.ID, by, amount}) }

var d3 = dice.Pool(1, 3)

// Bleed is what a Laceration costs: HP alone, with no wound. It doesn't count as being hurt on one's turn.
func (c *Core) Bleed(b *Body) {
	cause := NoCause
	cause.Damage = c.Roll(Ask{Topic: AskBleed, Who: b.ID, Whom: Nobody}, &d3, 0)
	before, held := c.Turn.Hurt, c.atHand
	cause.Damage = c.modified(b, cause)
	if lost := c.Alter(b, cause).Damage; lost > 0 {
		c.LoseHP(b, lost, Nobody)
		c.Turn.Hurt = before
		c.CheckHP(b, cause)
	}
	c.atHand = held
}

// CheckHP kills b if its HP is too low for it to live, and reports whether it is.
func (c *Core) CheckHP(b *Body, cause Cause) bool {
	downed := c.Harm.Downs(b)
	if downed && b.Status != Dead {
		if c.Harm.Wounds() {
			Tell(c, Defeated{b.ID, sheet.AtZeroHP})
		}
		c.Kill(b, cause)
	}
	return downed
}

// Kill is a death by the rules. It fires the effect, if any, of dying of the cause's type of damage.
func (c *Core) Kill(b *Body, cause Cause) {
	if b.Status == Dead {
		return
	}
	if c.Fall(b, Dead, cause.By); cause.Type.Table < 0 {
		return
	}
	if onDeath := c.Book.Tables[cause.Type.Table].OnDeath; onDeath != nil {
		Tell(c, Perished{b.ID, onDeath})
		c.Apply(b, c.Book.Linked(onDeath.Effects), cause)
	}
}

// Rise puts b back into the fight. It gets 1 point in any score that was damaged to 0.
func (c *Core) Rise(b *Body) {
	for a, whole := range b.Whole {
		b.Scores[a] = max(b.Scores[a], min(1, whole))
	}
	c.SetStatus(b, In)
	Tell(c, Rose{b.ID})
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
