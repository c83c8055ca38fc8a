package sheet

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fray/dice"
)

// Trigger is "at this moment, if this holds, do that" (T1 to T6).
// Its owner is whoever has it, and the other is their opposite in the attack or blow at hand.
type Trigger struct {
	Name    string    `json:"name"`
	Side    *Side     `json:"side,omitempty" doc:"In house rules: the only side that has it."`
	When    Moment    `json:"when" doc:"The moment at which it fires."`
	If      []Test    `json:"if,omitempty" doc:"Tests that must all hold, such as bloodied, other prone, not ranged or 2 in 6."`
	Modify  Change    `json:"modify,omitzero" doc:"Changes the roll at hand: +2, -d4, or for a d20 adv or dis."`
	To      Recipient `json:"to,omitzero" doc:"Whom its effects fall on: self (the default), other, allies or opponents."`
	Effects []Effect  `json:"effects,omitempty"`
	Uses    *int      `json:"uses,omitempty" doc:"With none there is no limit."`
	Per     Period    `json:"per,omitzero" doc:"When its uses come back: rest (the default, a daily or long one), turn, round, fight or ever."`
	Ask     bool      `json:"ask,omitempty" doc:"Its owner's player may decline it."`
	Text    string    `json:"text,omitempty" doc:"What it is, in the game's world."`
	House   bool      `json:"house,omitempty" doc:"Set by the reader on what came from house rules."`
}

// NeedsCritical reports whether it fires only for a critical hit.
func (t *Trigger) NeedsCritical() bool {
	return slices.ContainsFunc(t.If, func(test Test) bool { return test.Kind == IfCritical && !test.Not })
}

// Moment is when a trigger fires.
type Moment = Enum[moments]

// The moments, and how many there are. Those from FirstDeclaredMoment on come only where a game or a part declares them.
const (
	AtFightStart Moment = iota
	AtRoundStart
	AtTurnStart
	AtTurnEnd
	AtDamaging
	AtDamaged
	AtFells
	AtFalls
	AtAttacking
	AtDefending
	AtHit
	AtStruck
	AtMiss
	AtDodge
	AtTakeIt
	AtParry
	AtWounded
	Moments             = 17
	FirstDeclaredMoment = AtAttacking
)

type moments struct{}

func (moments) words() []string {
	return []string{
		"fight_start", "round_start", "turn_start", "turn_end", "damaging", "damaged", "fells", "falls",
		"attacking", "defending", "hit", "struck", "miss", "dodge", "take_it", "parry", "wounded",
	}
}

func momentIn(m Moment, moments ...Moment) bool { return slices.Contains(moments, m) }

// HasOther reports whether an attack or a blow is at hand at a moment, and so someone opposite.
func HasOther(m Moment) bool { return !momentIn(m, AtFightStart, AtRoundStart, AtTurnStart, AtTurnEnd) }

// HasD20 reports whether a moment comes just before the d20 of an attack.
func HasD20(m Moment) bool { return momentIn(m, AtAttacking, AtDefending) }

// RollsDamage reports whether damage is being rolled at a moment.
func RollsDamage(m Moment) bool { return momentIn(m, AtDamaging, AtDamaged) }

// HasDamage reports whether a blow's damage is known at a moment, and whether it was a critical hit.
func HasDamage(m Moment) bool {
	return RollsDamage(m) || momentIn(m, AtHit, AtStruck, AtWounded, AtFells, AtFalls)
}

// IsAttack reports whether a moment comes only of an attack, and never of a power or an effect.
func IsAttack(m Moment) bool {
	return HasD20(m) || momentIn(m, AtHit, AtStruck, AtMiss, AtDodge, AtTakeIt, AtParry)
}

// IsOwnBlow reports whether the attack or blow at hand at a moment is the owner's, so that the triggers of its weapon can fire.
func IsOwnBlow(m Moment) bool {
	return momentIn(m, AtAttacking, AtDamaging, AtHit, AtMiss, AtParry, AtFells)
}

// Recipient is whom a trigger's effects fall on.
type Recipient = Enum[recipients]

// The recipients. Allies are the rest of the owner's side.
const (
	ToSelf Recipient = iota
	ToOther
	ToAllies
	ToOpponents
)

type recipients struct{}

func (recipients) words() []string { return []string{"self", "other", "allies", "opponents"} }

// Period is how long spent uses stay spent.
type Period = Enum[periods]

// The periods. A turn is anyone's, and a rest a daily or long one.
const (
	PerRest Period = iota
	PerTurn
	PerRound
	PerFight
	PerEver
)

type periods struct{}

func (periods) words() []string { return []string{"rest", "turn", "round", "fight", "ever"} }

// Test is one of a trigger's conditions (T3). It is written as words: not other bloodied.
type Test struct {
	Not, Other bool
	Kind       TestKind
	// Word is a condition's key, else one of the resources of whoever is tested, else a damage type.
	Word string
	// N is the least of a resource that must be left, if more than 1. For a chance it is N in Of.
	N, Of int
}

// TestKind is what a Test looks at.
type TestKind uint8

// The kinds of test.
const (
	IfNamed TestKind = iota
	IfChance
	IfBloodied
	IfDistracted
	IfMelee
	IfRanged
	IfCritical
	IfFirstRound
)

// TestWords are the tests that need no name or number, by kind.
var TestWords = []string{IfBloodied: "bloodied", IfDistracted: "distracted", IfMelee: "melee", IfRanged: "ranged", IfCritical: "critical", IfFirstRound: "first round"}

// MaxChanceDie is the largest die that a chance may be on.
const MaxChanceDie = 1000

func (t Test) String() string {
	var words []string
	if t.Not {
		words = append(words, "not")
	}
	if t.Other {
		words = append(words, "other")
	}
	switch {
	case t.Kind == IfChance:
		words = append(words, fmt.Sprintf("%d in %d", t.N, t.Of))
	case t.Kind != IfNamed:
		words = append(words, TestWords[t.Kind])
	case t.N > 0:
		words = append(words, strconv.Itoa(t.N), t.Word)
	default:
		words = append(words, t.Word)
	}
	return strings.Join(words, " ")
}

// MarshalText writes the test as it is typed.
func (t Test) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

var (
	chanceText = regexp.MustCompile(`^(\d{1,9})[ -]in[ -](\d{1,9})$`)
	amountText = regexp.MustCompile(`^(\d{1,6}) (.+)$`)
)

// UnmarshalText reads a test. Whether a Word names anything is for the caller to check.
func (t *Test) UnmarshalText(text []byte) error {
	var read Test
	rest := strings.Join(strings.Fields(strings.ToLower(string(text))), " ") + " "
	rest, read.Not = strings.CutPrefix(rest, "not ")
	if rest, read.Other = strings.CutPrefix(rest, "other "); read.Other && !read.Not {
		rest, read.Not = strings.CutPrefix(rest, "not ")
	}
	if rest = strings.TrimSpace(rest); rest == "" {
		return errors.New("a test is missing its word; write one such as bloodied, other prone or 2 in 6")
	}
	if kind := slices.Index(TestWords, strings.ReplaceAll(rest, "_", " ")); kind >= 0 {
		read.Kind = TestKind(kind)
	} else if m := chanceText.FindStringSubmatch(rest); m != nil {
		read.Kind = IfChance
		read.N, _ = strconv.Atoi(m[1]) // the pattern allows only numbers that fit
		read.Of, _ = strconv.Atoi(m[2])
		if read.N < 1 || read.N >= read.Of || read.Of > MaxChanceDie {
			return fmt.Errorf("%q is no chance; write one such as 2 in 6, on a die of up to %d sides", rest, MaxChanceDie)
		}
	} else if m := amountText.FindStringSubmatch(rest); m != nil {
		read.Word = m[2]
		if read.N, _ = strconv.Atoi(m[1]); read.N == 0 {
			return fmt.Errorf("%q always holds, since it asks for at least so many; for none left, write \"not %s\"", rest, read.Word)
		}
	} else {
		read.Word = rest
	}
	*t = read
	return nil
}

// Change is what a trigger does to the roll at hand (T4): signed dice or a number, an edge, or both.
type Change struct {
	By   dice.Expr
	Edge Edge
}

// IsZero reports whether nothing is changed.
func (c Change) IsZero() bool { return c.By.IsZero() && c.Edge == 0 }

func (c Change) String() string {
	by := c.By.String()
	if !c.By.IsZero() && !strings.HasPrefix(by, "-") {
		by = "+" + by
	}
	return strings.TrimSpace(by + " " + Modifier{Edge: c.Edge}.String())
}

// MarshalText writes the change as it is typed.
func (c Change) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a change. The word adv or dis is an edge on the d20, never on the dice beside it.
func (c *Change) UnmarshalText(text []byte) error {
	var read Change
	var rest []string
	for word := range strings.FieldsSeq(string(text)) {
		if m := (Modifier{}); m.UnmarshalText([]byte(word)) == nil && m.Edge != 0 {
			read.Edge |= m.Edge
		} else {
			rest = append(rest, word)
		}
	}
	if err := read.By.UnmarshalText([]byte(strings.Join(rest, " "))); err != nil {
		return err
	}
	*c = read
	return nil
}

// Mishap is one of a caster's mishaps or dooms (T9). In a file it may be just its name.
type Mishap struct {
	Name    string   `json:"name"`
	Text    string   `json:"text,omitempty" doc:"Words for the GM to judge."`
	Effects []Effect `json:"effects,omitempty" doc:"They fall on the caster."`
}
