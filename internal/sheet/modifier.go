package sheet

import (
	"fmt"
	"strconv"
	"strings"
)

// Edge gathers sources of advantage and disadvantage. They combine with |,
// so they never stack, and some of each make a plain roll (M3).
type Edge uint8

// The edges.
const (
	Advantage Edge = 1 << iota
	Disadvantage
)

// Twice reports whether the roll is made twice.
func (e Edge) Twice() bool { return e-Advantage <= Disadvantage-Advantage }

// Keep returns the one of two rolls that counts.
func (e Edge) Keep(a, b int) int {
	if e == Advantage {
		return max(a, b)
	}
	return min(a, b)
}

// Reversed is the same edge seen from the other side of the roll.
func (e Edge) Reversed() Edge { return e>>1 | e&1<<1 }

// Modifier changes a roll. It is written as a signed number, adv, dis, or one of each: "+1 adv".
type Modifier struct {
	Bonus int
	Edge  Edge
}

// Plus applies both modifiers.
func (m Modifier) Plus(o Modifier) Modifier { return Modifier{m.Bonus + o.Bonus, m.Edge | o.Edge} }

// Reversed is the same modifier seen from the other side of the roll.
func (m Modifier) Reversed() Modifier { return Modifier{-m.Bonus, m.Edge.Reversed()} }

func (m Modifier) String() string {
	var words []string
	if m.Bonus != 0 {
		words = append(words, fmt.Sprintf("%+d", m.Bonus))
	}
	if m.Edge&Advantage != 0 {
		words = append(words, "adv")
	}
	if m.Edge&Disadvantage != 0 {
		words = append(words, "dis")
	}
	return strings.Join(words, " ")
}

// MarshalText writes the modifier as it is typed.
func (m Modifier) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a modifier.
func (m *Modifier) UnmarshalText(text []byte) error {
	var read Modifier
	for word := range strings.FieldsSeq(strings.ToLower(string(text))) {
		switch word {
		case "adv", "advantage":
			read.Edge |= Advantage
		case "dis", "disadvantage":
			read.Edge |= Disadvantage
		default:
			n, err := strconv.Atoi(strings.Replace(word, "−", "-", 1))
			if err != nil || n < -MaxNumber || n > MaxNumber {
				return fmt.Errorf("%q is not a modifier; write +1, -2, adv or dis", word)
			}
			read.Bonus += n
		}
	}
	*m = read
	return nil
}

// Modifiers are what a condition or a tag does to its bearer's rolls.
type Modifiers struct {
	Attack  Modifier `json:"attack,omitzero" doc:"On attacks: +1, -2, adv or dis."`
	Defense Modifier `json:"defense,omitzero" doc:"On defence."`
	Saves   Modifier `json:"saves,omitzero" doc:"On saves, tests, and stunts that are rolled against a DC."`
}

// RollKind picks one of the Modifiers.
type RollKind uint8

// The kinds of roll, and how many there are.
const (
	Attacking RollKind = iota
	Defense
	Saving
	RollKinds = 3
)

// On returns the modifier for one kind of roll.
func (m *Modifiers) On(kind RollKind) Modifier {
	return [RollKinds]Modifier{m.Attack, m.Defense, m.Saves}[kind]
}

// Tag is an improvised effect: some words, perhaps a modifier, and an end.
type Tag struct {
	Name string `json:"name"`
	Modifiers
	Ends TagEnd  `json:"ends,omitzero" doc:"cleared (the default), rounds, turns, save or rest."`
	For  Number  `json:"for,omitzero" doc:"How many rounds, or turns of the bearer's: a number or dice."`
	Save Ability `json:"save,omitzero" doc:"The save that ends it, made as the bearer's turn ends."`
}

// TagEnd is what ends a tag.
type TagEnd = Enum[tagEnds]

// The ends.
const (
	UntilCleared TagEnd = iota
	AfterRounds
	AfterTurns
	UntilSave
	UntilRest
)

type tagEnds struct{}

func (tagEnds) words() []string { return []string{"cleared", "rounds", "turns", "save", "rest"} }
