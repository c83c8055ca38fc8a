package engine

import "slices"

// Turn is the turn in progress, or the one that has just ended. It is one go, or several.
type Turn struct {
	Who ID
	// Target is whom it last went for, and Follows who had the turn before. Either may be Nobody.
	Target, Follows ID

	Why   Occasion
	Stage Stage
	How   TurnEnd
	// Hurt says who has been hurt during this go.
	Hurt Hurt
	// Begun is for an exchange that has something to do as a go starts, and Underway is set once part of the go is spent.
	Begun, Underway bool
	// Single is set on a turn that is one go whatever comes of it, and Bound on one that the rules don't let its owner end at will.
	Single, Bound bool
	// Goes counts those that are over, and Attacks is for an exchange that counts them by the turn.
	Goes, Attacks int32
}

// NoTurn is the Turn before any has begun.
var NoTurn = Turn{Who: Nobody, Target: Nobody, Follows: Nobody}

// Occasion is why someone has a turn.
type Occasion uint8

// The occasions.
const (
	InOrder Occasion = iota
	Extra            // it was owed one
	Answer           // a PC was hurt on their own turn
	Idle             // it was out of close combat as the round ended
	Called           // the GM said so
	Outside          // there is no combat yet
	Opening          // it strikes the blow that starts the combat
)

// BeforeCombat reports whether the turn comes before round 1, and so lets no foe act.
func (o Occasion) BeforeCombat() bool { return o == Outside || o == Opening }

// Stage is how far a turn has got.
type Stage uint8

// The stages.
const (
	Between Stage = iota // it is over
	Acting               // the exchange has a go to play
	Played               // the go is over, and the turn order says whether another follows
	Ending               // none does, and the upkeep is due
	Upkeep               // that is under way, which it never is between steps
)

// TurnEnd is why a turn is over.
type TurnEnd uint8

// The ends of a turn.
const (
	Unended    TurnEnd = iota
	Stopped            // by passing, fleeing, going out, or the GM's word
	WasHurt            // its owner was
	HurtNobody         // its last go did
	OneGo              // it was Single
	OneShot            // a shot is all that a turn allows
	SlowShot           // there was time for one shot only
)

// Hurt is a set of those who have lost HP or gained a condition. Ability damage alone isn't being hurt.
type Hurt uint8

// The members of that set. HPLost goes with either.
const (
	ActorHurt Hurt = 1 << iota
	OtherHurt
	HPLost
)

func (c *Core) hurtOf(b *Body) Hurt { return ActorHurt + Hurt(Bit(b.ID != c.Turn.Who)) }

func (c *Core) noteHurt(b *Body) { c.Turn.Hurt |= c.hurtOf(b) }

// BeginTurn gives b a turn of one go. A turn order that allows more then changes its Single and Bound.
func (c *Core) BeginTurn(b *Body, why Occasion) {
	t := &c.Turn // set field by field, which spares the processor a stall on reading them back
	t.Follows, t.Who, t.Target = t.Who, b.ID, Nobody
	t.Why, t.Stage, t.How, t.Hurt, t.Begun, t.Underway, t.Single, t.Bound = why, Acting, Unended, 0, false, false, true, false
	t.Goes, t.Attacks = 0, 0
	c.Harm.NewTurn()
	if Tell(c, TurnBegan{b.ID}); c.Moments != 0 && why != Opening {
		c.startTurn(b)
	}
}

// Skip passes over the turn that b has given up, but for its upkeep.
func (c *Core) Skip(b *Body) {
	b.Skips, c.Stirred = false, true
	if Tell(c, TurnSkipped{b.ID}); c.Moments != 0 {
		c.startTurn(b)
	}
	c.upkeep(b)
}

// Acting reports whether b has a go to play.
func (c *Core) Acting(b *Body) bool { return c.Turn.Stage == Acting && c.Turn.Who == b.ID }

// EndGo ends b's go, if it has one. With any reason but Unended, no other go follows in this turn.
func (c *Core) EndGo(b *Body, how TurnEnd) {
	if c.Acting(b) {
		c.Turn.Stage, c.Turn.How = Played, how
	}
}

// NextGo gives the actor another go.
func (t *Turn) NextGo() {
	t.Stage, t.Hurt, t.Begun, t.Underway = Acting, 0, false, false
	t.Goes++
}

// EndTurn ends the turn, with the actor's upkeep. An opening blow has none.
func (c *Core) EndTurn() {
	c.Exchange.TurnOver()
	if b := c.Bodies[c.Turn.Who]; (b.Has(c.Lore.EachTurn|c.Lore.EndSave) || len(c.Tags)|int(c.Moments) != 0) && c.Turn.Why != Opening {
		c.Turn.Stage = Upkeep
		if c.upkeep(b); c.Turn.Stage != Upkeep {
			return // the GM has given someone a turn meanwhile
		}
	}
	c.Turn.Stage = Between
}

// Owe gives b an extra turn, to be taken when the turn order next has room for one.
func (c *Core) Owe(b *Body) { c.Owed = append(c.Owed, b.ID) }

// maxExtraTurns caps a round in which extra turns breed faster than they are taken.
const maxExtraTurns = 10_000

// NextOwed takes the first off the list of those who are owed a turn. It returns nil if that one is out, or at the cap.
func (c *Core) NextOwed() *Body {
	if c.ExtrasTaken++; c.ExtrasTaken > maxExtraTurns {
		c.ExtrasTaken = 0
		c.Stall()
		return nil
	}
	if b := c.Bodies[Shift(&c.Owed)]; b.In() {
		return b
	}
	return nil
}

// Shift takes the first off a list, keeping its storage.
func Shift(list *[]ID) ID {
	first := (*list)[0]
	*list = slices.Delete(*list, 0, 1)
	return first
}
