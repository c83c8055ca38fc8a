// Package engine is one fight, whatever the game: its combatants' bodies, conditions, effects, powers and morale,
// and the seams where three parts fit in. Turns says who has the next go, the Exchange plays it, and Harm lands its blows.
//
// Rules are straight-line code that does no I/O and holds no text. They ask a Source for chance and decisions,
// and tell it what happened. A fight advances by small steps, between which its whole state can be copied, keyed or stored.
package engine

import (
	"encoding/json"

	"fray/internal/sheet"
)

// Parts says what a fight is made of. Each function returns a part for one Core, which then calls its Bind or CopyFrom.
type Parts struct {
	Turns    func(*Core) Turns
	Exchange func(*Core) Exchange
	Harm     func(*Core) Harm
	// Score returns the whole score of an ability as the game writes it.
	Score func(written int) int
	// Injuries is set where scores, limbs, Armor and Stress can be harmed, and rests heal them by Hit Dice.
	Injuries bool
	// Moments are those at which these parts fire triggers. No other fires, whatever a part's helpers call.
	Moments Moments
	// Ignored is what house rules may hold for the sake of other parts than these.
	Ignored Ignored
}

// Ignored lists what does nothing in a fight, because none of its parts reads it.
type Ignored struct {
	// Effects has a bit for each sheet.EffectKind.
	Effects uint64
	Traits  [sheet.Traits]bool
	// MoveSave, ActSave and Ends stand for those fields of a condition.
	MoveSave, ActSave, Ends bool
}

// Part is what the core asks of all three parts. One with no state of its own can embed Stateless.
type Part interface {
	// Bind adopts the core's Setup, which is new or has been edited. Those of the cast from ID known on have just joined it.
	Bind(known int)
	// Begin starts a combat, and is told how far the fight had come before.
	Begin(before Progress)
	// Settle makes the state fit to step again after the GM has changed it and the rest of a step was dropped.
	Settle()
	// CopyFrom takes the state of the same part of another fight, without allocating.
	CopyFrom(*Core)
	// AppendKey appends bytes that are equal only for states with the same future.
	AppendKey([]byte) []byte
	// Store returns the part's stored form, and Restore takes that up again before a Bind.
	Store() (json.RawMessage, error)
	Restore(json.RawMessage) error
	// Words names the topics and verbs that the part adds.
	Words() Vocabulary
}

// Turns is a turn order. It runs the fight: it begins rounds and turns, has the Exchange play each go, and ends turns.
type Turns interface {
	Part
	// Step takes up to Core.Stride steps.
	Step()
	// Actor is whose turn it is, or Nobody.
	Actor() ID
	// Volunteer gives b the turn if one is on offer to it, because the GM has had it cast something.
	Volunteer(b *Body)
}

// Harm is what blows do.
type Harm interface {
	Part
	// Land deals a blow. A sure one wounds whatever the Armor.
	Land(victim *Body, cause Cause, sure bool)
	// Downs reports whether b's HP alone is enough to put it out.
	Downs(b *Body) bool
	// LowestHP is the HP below which less makes no difference to a blow.
	LowestHP() int
	// Wounds reports whether blows can wound, and Called gives a Minor Wound of the attacker's choice if they can.
	Wounds() bool
	Called(victim *Body, cause Cause)
	// NewRound and NewTurn come as each starts.
	NewRound()
	NewTurn()
	// Rest has someone rest between fights.
	Rest(*Body, Rest)
}

// Exchange is a game's own rules: how an attack, a move and a stunt are resolved, and its plain bot.
// A small one can embed Basics, and write only Blows, Open and Save.
type Exchange interface {
	Part
	// Enlist makes room for one more combatant, and returns its body.
	Enlist() *Body
	// Play takes a step of the actor's go, or any number if Core.Stride is more than 1. It calls Core.EndGo when the go is over.
	Play()
	// Busy reports whether the next step goes on with an exchange that has begun.
	Busy() bool
	// Blows lists the attacks that someone could begin a go with, and Open begins the actor's go with one of them.
	Blows(by, at *Body) []Move
	Open(Move)
	// Casts comes before the actor uses a power, and sees that it takes the whole go.
	Casts()
	// Save has ask.Who make the game's own kind of saving throw.
	Save(ask Ask, ability sheet.Ability) bool

	// NewRound comes before a round, and can hold it back. TurnOver comes as a turn ends, and Departed after anyone has left the fight.
	NewRound() bool
	TurnOver()
	Departed()

	// Reaches reports whether a power of a's can reach b.
	Reaches(a, b *Body) bool
	InCloseCombat(*Body) bool
	// HasDistances reports whether it matters which step anyone stands on.
	HasDistances() bool
	// StandIn is the foe that answers a hurt PC whose target can't, or Nobody.
	StandIn(pc *Body) ID

	// Armed reports whether b has a weapon to drop, and Disarm has it drop one.
	Armed(b *Body) bool
	Disarm(b *Body)
	// Refit follows a change to b's limbs, its shield or the weapons that it has left in someone, and Rested follows its rest.
	Refit(b *Body)
	Rested(b *Body)
}

// Stateless is a Part with nothing to keep.
type Stateless struct{}

func (Stateless) Bind(int)                        {}
func (Stateless) Begin(Progress)                  {}
func (Stateless) Settle()                         {}
func (Stateless) CopyFrom(*Core)                  {}
func (Stateless) AppendKey(key []byte) []byte     { return key }
func (Stateless) Store() (json.RawMessage, error) { return nil, nil }
func (Stateless) Restore(json.RawMessage) error   { return nil }
func (Stateless) Words() Vocabulary               { return Vocabulary{} }

// Fighter is an exchange's record of one combatant, which embeds Body.
type Fighter[F any] interface {
	*F
	Self() *Body
}

// Enlist appends a blank fighter to a list, and returns its body.
// Fighters are held by pointer so that a newcomer can join while the rules are holding others.
func Enlist[F any, P Fighter[F]](fighters *[]P) *Body {
	fighter := P(new(F))
	*fighters = append(*fighters, fighter)
	return fighter.Self()
}

// CopyFighters makes dst a copy of src, reusing its storage, and points the core at the copies.
func CopyFighters[F any, P Fighter[F]](c *Core, dst, src []P) []P {
	if len(dst) > len(src) { // those who were summoned go, and the rest stay where they are in memory
		dst, c.Bodies = dst[:len(src)], c.Bodies[:len(src)]
	} else if len(dst) < len(src) {
		block := make([]F, len(src))
		dst, c.Bodies = make([]P, len(src)), make([]*Body, len(src))
		for i := range block {
			dst[i] = &block[i]
			c.Bodies[i] = dst[i].Self()
		}
	}
	for i, fighter := range src {
		*dst[i] = *fighter
	}
	return dst
}
