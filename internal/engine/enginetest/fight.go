package enginetest

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/rules"
)

// Setup casts an encounter that names no files.
func Setup(t testing.TB, text string, live bool) *engine.Setup {
	t.Helper()
	e, err := encounter.Parse("fight.yaml", []byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return engine.NewSetup(e, live)
}

// The cast of Pairs.
const (
	A engine.ID = iota
	B
	X
	Y
)

// Pairs writes two PCs, A and B, against two foes, X and Y. The further arguments are fields for each, in that order.
// Unless those say otherwise, each has 20 HP and the usual weapons.
func Pairs(usualWeapons string, more ...string) string {
	more = append(more, "", "", "", "")
	line := func(id engine.ID) string {
		fields := "name: " + "ABXY"[id:id+1]
		if !strings.HasPrefix(more[id], "hp:") {
			fields += ", hp: 20"
		}
		if !strings.Contains(more[id], "weapons:") {
			fields += ", " + usualWeapons
		}
		return "  - {" + strings.TrimSuffix(fields+", "+more[id], ", ") + "}\n"
	}
	return "party:\n" + line(A) + line(B) + "foes:\n" + line(X) + line(Y)
}

// Answers is a part of a script.
type Answers = []Answer

// Dice is dice, given as sides and face in turn.
func Dice(sidesAndFaces ...int) (dice Answers) {
	for pair := range slices.Chunk(sidesAndFaces, 2) {
		dice = append(dice, D(pair[0], pair[1]))
	}
	return dice
}

// Fight is a fight under any rules that is played from one decision to the next, on scripted dice.
type Fight struct {
	*engine.Core
	T      testing.TB
	Script *Script
}

// Start plays a fight to its first decision, on exactly these answers.
func Start(t testing.TB, setup *engine.Setup, script ...Answers) *Fight {
	t.Helper()
	c := rules.New(setup)
	f := &Fight{c, t, Drive(t, c)}
	f.Play(script...)
	return f
}

// Play takes one step, and those that follow it without a decision, on exactly these answers.
func (f *Fight) Play(script ...Answers) {
	f.T.Helper()
	f.through(f.Step, script)
}

// Do makes a move, which must be legal, and plays on with these answers.
func (f *Fight) Do(move engine.Move, script ...Answers) {
	f.T.Helper()
	f.Play(append([]Answers{{Do(move)}}, script...)...)
}

// Rule is Play for something that the GM does in place of the decision.
func (f *Fight) Rule(ruling func(), script ...Answers) {
	f.T.Helper()
	f.through(func() { ruling(); f.Settle() }, script)
}

func (f *Fight) through(first func(), script []Answers) {
	f.T.Helper()
	f.Script.With(func() {
		for first(); f.Phase == engine.Fighting && f.Options() == nil; {
			f.Step()
		}
	}, slices.Concat(script...)...)
}

// ChooseBy is a function as an engine.Chooser.
type ChooseBy func(*engine.Choice) engine.Move

// Choose implements engine.Chooser.
func (choose ChooseBy) Choose(c *engine.Choice) engine.Move { return choose(c) }

// Bots has the plain bot make every decision.
var Bots = ChooseBy(func(c *engine.Choice) engine.Move { return c.Bot() })

// Options lists what the decision that the next step opens with offers. If there is no such decision it is nil.
func (f *Fight) Options() (moves []engine.Move) {
	copied := f.Clone()
	copied.Chooser = ChooseBy(func(c *engine.Choice) engine.Move {
		if moves == nil && c.Opens {
			moves = c.Options()
		}
		return c.Bot()
	})
	copied.Step()
	return moves
}

// Offers checks whether a move is among the Options.
func (f *Fight) Offers(move engine.Move, want bool) {
	f.T.Helper()
	if got := slices.Contains(f.Options(), move); got != want {
		f.T.Fatalf("%+v on offer: %v, want %v; the options are %+v", move, got, want, f.Options())
	}
}

// TurnOf checks who the actor is.
func (f *Fight) TurnOf(id engine.ID) {
	f.T.Helper()
	Is(f.T, "the actor", f.Actor(), id)
}

// HP checks the HP of the first of the cast.
func (f *Fight) HP(want ...int) {
	f.T.Helper()
	for id, hp := range want {
		Is(f.T, f.Cast[id].Label+"'s HP", f.Bodies[id].HP, hp)
	}
}

// Bear gives someone conditions as if they had come in with them, so that nobody counts as hurt.
func (f *Fight) Bear(id engine.ID, keys ...string) {
	hurt := f.Turn.Hurt
	for _, key := range keys {
		f.Give(f.Bodies[id], f.Book.ConditionOf(key))
	}
	f.Turn.Hurt = hurt
}

// Conditions lists the keys of someone's conditions, parted by spaces.
func Conditions(c *engine.Core, id engine.ID) string {
	var keys []string
	for i := range c.Bodies[id].Conditions.All {
		keys = append(keys, c.Book.Conditions[i].Key)
	}
	return strings.Join(keys, " ")
}

// Is ends the test unless two values are deeply equal.
func Is[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}
