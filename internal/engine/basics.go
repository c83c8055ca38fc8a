package engine

import (
	"slices"

	"fray/internal/sheet"
)

// Basics is most of an Exchange whose go is one action, and which has no state beyond the bodies, no distances, and no weapons
// that can be dropped. It plays powers, chores, flight and the plain bot. The game adds its attacks (Blows and Open) and its Save.
type Basics struct {
	Stateless
	Fight  *Core
	bodies []*Body
}

// Play implements Exchange.
func (x *Basics) Play() {
	c := x.Fight
	b, move := c.Bodies[c.Turn.Who], Just(Done)
	if b.In() && c.GetsToAct(b) {
		move = x.decide(b)
	}
	switch move.Verb {
	case Done:
		c.EndGo(b, Stopped)
	case Rout, Yield:
		c.Quit(b, move.Verb)
		c.EndGo(b, Stopped)
	case Chore, Pull:
		c.EndGo(b, Unended)
		c.DoChore(move)
	case Cast:
		c.CastListed(b, move)
	default:
		c.Exchange.Open(move)
	}
}

// BeginAttack is how an Open starts: the two engage, and a limited weapon is used once.
// It reports whether the attack goes ahead, which the attacker's conditions may prevent.
func (x *Basics) BeginAttack(by, at *Body, weapon int16) bool {
	c := x.Fight
	if !c.GetsToAct(by) {
		return false
	}
	c.Turn.Target, c.Turn.Underway = at.ID, true
	if c.Engage(by, at); !c.MayAttack(by, at) {
		return false
	}
	if c.Attacks++; by.Weapon(weapon) != nil {
		by.Fire(int(weapon))
	}
	return true
}

// Hit is how an Open deals the damage that it has rolled, with the triggers that change it and that follow it.
func (x *Basics) Hit(by, at *Body, weapon int16, damage int) {
	c := x.Fight
	s := Strike{By: by.ID, At: at.ID, Weapon: weapon, Attack: true, Type: c.Lore.TypeOf("")}
	if w := by.Weapon(weapon); w != nil {
		s.Ranged, s.Type = w.Range != sheet.Melee, c.Lore.TypeOf(w.Type)
	}
	Tell(c, Attacked{Who: by.ID, Whom: at.ID, Hit: true})
	s.Damage = c.Modified(s, damage)
	c.Harm.Land(at, Cause{By: by.ID, Weapon: weapon, Damage: s.Damage, Type: s.Type}, false)
	c.AfterHit(s)
}

// AppendAttacks appends a move for each weapon that b can use, in listed order, or with none a move for NoWeapon.
func (b *Body) AppendAttacks(moves []Move, verb Verb, at *Body) []Move {
	before := len(moves)
	for i, w := range b.Sheet.Weapons {
		if arms := Bit(!w.Natural) + Bit(w.TwoHanded); b.Loaded(i) && b.Lodged>>i&1 == 0 && int(b.Arms) >= arms {
			moves = append(moves, Aimed(verb, at.ID, i))
		}
	}
	if len(moves) == before {
		moves = append(moves, Aimed(verb, at.ID, NoWeapon))
	}
	return moves
}

func (x *Basics) decide(b *Body) Move {
	if x.Fight.Chooser == nil {
		return x.bot(b)
	}
	return x.Fight.Chooser.Choose(&Choice{
		Ask: About(AskAction, b.ID, Nobody, 0), Opens: true,
		Options: func() []Move { return x.actions(b) },
		Bot:     func() Move { return x.bot(b) },
	})
}

func (x *Basics) actions(b *Body) (moves []Move) {
	c := x.Fight
	for _, id := range c.Opponents(b) {
		moves = append(moves, c.Exchange.Blows(b, c.Bodies[id])...)
	}
	others := slices.DeleteFunc(slices.Clone(c.Bodies), func(o *Body) bool { return o == b })
	if moves = c.AppendChores(c.AppendCasts(moves, b), b, others); c.CanMove(b) {
		moves = append(moves, Just(Rout))
	}
	return append(moves, Just(Yield), Just(Done))
}

// bot flees or holds back where its tactics say so, and otherwise makes its first attack unless a power is worth more.
func (x *Basics) bot(b *Body) Move {
	c, tactics := x.Fight, &b.Sheet.Tactics
	switch {
	case b.HPAtMost(tactics.FleeAt) && c.CanMove(b):
		return Just(Rout)
	case b.HPAtMost(tactics.FleeAt):
		return Just(Yield)
	case b.HPAtMost(tactics.PassAt) || len(c.Opponents(b)) == 0:
		return Just(Done)
	case b.Has(c.Lore.Ends[sheet.EndsByChore]):
		return Aimed(Chore, b.ID, (b.Conditions & c.Lore.Ends[sheet.EndsByChore]).Last())
	}
	mean := 0.0
	if w := b.Weapon(0); w != nil {
		mean = w.Damage.Mean() + float64(w.Plus)
	}
	if cast, worth := c.BotCast(b, mean); worth {
		return cast
	}
	if blows := c.Exchange.Blows(b, c.Bodies[x.botTarget(b)]); len(blows) > 0 {
		return blows[0]
	}
	return Just(Done)
}

// botTarget is b's focus, else the opponent that it faces, else a new one.
func (x *Basics) botTarget(b *Body) ID {
	c := x.Fight
	if focus := c.Focus(b); focus != Nobody {
		return focus
	}
	if slices.Contains(c.Opponents(b), b.Facing) {
		return b.Facing
	}
	return c.BotTarget(b, c.Opponents(b))
}

func (x *Basics) Enlist() *Body { return Enlist(&x.bodies) }

func (x *Basics) CopyFrom(from *Core) { x.bodies = CopyFighters(x.Fight, x.bodies, from.Bodies) }

func (x *Basics) Busy() bool              { return false }
func (x *Basics) Casts()                  { x.Fight.EndGo(x.bodies[x.Fight.Turn.Who], Unended) }
func (x *Basics) NewRound() bool          { return true }
func (x *Basics) TurnOver()               {}
func (x *Basics) Departed()               {}
func (x *Basics) Reaches(_, _ *Body) bool { return true }
func (x *Basics) HasDistances() bool      { return false }
func (x *Basics) StandIn(*Body) ID        { return Nobody }
func (x *Basics) Armed(*Body) bool        { return false }
func (x *Basics) Disarm(*Body)            {}
func (x *Basics) Refit(*Body)             {}
func (x *Basics) Rested(*Body)            {}

// InCloseCombat implements Exchange: b is engaged with someone who is in the fight.
func (x *Basics) InCloseCombat(b *Body) bool {
	return b.FacedBy > 0 || b.Facing != Nobody && x.bodies[b.Facing].In()
}
