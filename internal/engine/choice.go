package engine

import "slices"

// Choice is a decision for Who to make, or for the GM if that is Nobody.
type Choice struct {
	Ask
	// Options lists what is legal, as the state now stands.
	Options func() []Move
	// Bot returns the plain bot's decision, which is always among the Options. It changes no state,
	// since a replay doesn't consult it; what a bot must remember travels in the Move.
	Bot func() Move
	// Opens marks a choice that the state holds in full: the step can be dropped here, or the game copied,
	// and the next Step asks it again.
	Opens bool
}

// Move is an answer to a Choice. What Target, Item and Extra mean depends on the Verb.
type Move struct {
	Verb   Verb
	Target ID
	Item   int16
	Extra  int16
}

// Verb is a kind of move.
type Verb uint8

// The verbs of Core.
const (
	Done    Verb = iota // no more: ends the turn, or the list of targets
	Cast                // power Item, at Target first
	Also                // Target is one more
	Branch              // branch Item
	Rout                // leave the fight
	Yield               // surrender
	Hold                // fight on, though broken
	Finish              // end the fight
	GoOn                // don't
	Name                // Target: the next to act, or to be struck
	Chore               // end Target's condition Item
	Pull                // Core.Pins[Item] out of Target
	PullOut             // a pinning weapon, at once
	LeaveIn             // a pinning weapon, in part Item
	Accept              // a trigger
	Decline             // one
	Invest              // Item magic dice
)

// Just is a move that needs no target.
func Just(verb Verb) Move { return Move{Verb: verb, Target: Nobody} }

// Aimed is a move with a target, an item or both.
func Aimed[N ~int | ~int16](verb Verb, target ID, item N) Move {
	return Move{Verb: verb, Target: target, Item: int16(item)}
}

// Names appends a Name move for each of some combatants.
func Names(moves []Move, ids ...ID) []Move {
	for _, id := range ids {
		moves = append(moves, Aimed(Name, id, 0))
	}
	return moves
}

// Select asks for one of a short list. A bot takes the first, and a list of one is not asked.
func (s *Source) Select(ask Ask, options ...Move) Move {
	if s.Chooser == nil || len(options) == 1 {
		return options[0]
	}
	return s.choose(ask, slices.Clone(options), false)
}

// SelectFirst is Select for a Choice that Opens, and is asked even if there is one option.
func (s *Source) SelectFirst(ask Ask, options ...Move) Move {
	if s.Chooser == nil {
		return options[0]
	}
	return s.choose(ask, slices.Clone(options), true)
}

// SelectEntry asks for one of n entries, as Branch moves. A bot takes the first.
func (s *Source) SelectEntry(ask Ask, n int) int {
	if s.Chooser == nil {
		return 0
	}
	options := make([]Move, n)
	for i := range options {
		options[i] = Aimed(Branch, Nobody, i)
	}
	return int(s.Select(ask, options...).Item)
}

func (s *Source) choose(ask Ask, options []Move, opens bool) Move {
	return s.Chooser.Choose(&Choice{
		Ask: ask, Opens: opens,
		Options: func() []Move { return options },
		Bot:     func() Move { return options[0] },
	})
}

// Idle waits on the GM between fights.
func (s *Source) Idle() { s.choose(Ask{Topic: AskIdle, Who: Nobody, Whom: Nobody}, nil, true) }
