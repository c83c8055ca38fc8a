package limiter_test

import (
	"slices"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/limiter"
)

func setupOf(t testing.TB, text string, live bool) *engine.Setup {
	t.Helper()
	e, err := encounter.Parse("fight.yaml", []byte("rules: limiter\n"+text), func(string) ([]byte, error) { return []byte(houseRules), nil })
	if err != nil {
		t.Fatal(err)
	}
	return engine.NewSetup(e, live)
}

const houseRules = `
rules: limiter
conditions:
  - {key: burning, text: On fire., each_turn: [{do: damage, dice: d4, type: fire}], end_save: dex}
  - {key: netted, text: Held fast., traits: [no_move]}
stunts:
  - {key: kick, text: A boot., effects: [{do: damage, dice: d4}]}
  - {key: taunt, text: Mere words., effects: [{do: tag, tag: {name: riled, attack: -1}}]}
`

// d6 arms a sample combatant.
const d6 = "weapons: [{name: club, damage: d6}]"

// pairs is two PCs, A and B, against two foes, X and Y. The arguments are further fields for each, in that order.
func pairs(more ...string) string {
	more = append(more, "", "", "", "")
	line := func(i int) string {
		fields := "name: " + "ABXY"[i:i+1]
		if !strings.Contains(more[i], "hp:") {
			fields += ", hp: 20"
		}
		if !strings.Contains(more[i], "weapons:") {
			fields += ", " + d6
		}
		return "  - {" + strings.TrimSuffix(fields+", "+more[i], ", ") + "}\n"
	}
	return "party:\n" + line(0) + line(1) + "foes:\n" + line(2) + line(3)
}

// The cast of pairs.
const (
	A engine.ID = iota
	B
	X
	Y
	nobody = engine.Nobody
)

// fight is a game under scripted dice.
type fight struct {
	*limiter.Game
	t      *testing.T
	script *enginetest.Script
}

type answers = []enginetest.Answer

// start sets a fight up on these dice, and plays to its first decision.
func start(t *testing.T, text string, dice ...answers) *fight { return begin(t, text, false, dice...) }

func begin(t *testing.T, text string, live bool, dice ...answers) *fight {
	t.Helper()
	g := limiter.New(setupOf(t, text, live))
	f := &fight{g, t, enginetest.Drive(t, g)}
	f.step(dice...)
	return f
}

// step takes one step, and those that follow it without a decision, on exactly these answers.
func (f *fight) step(script ...answers) {
	f.t.Helper()
	f.by(f.Step, script...)
}

// by is step for something that the GM does.
func (f *fight) by(rules func(), script ...answers) {
	f.t.Helper()
	f.script.With(func() {
		rules()
		for f.Phase == engine.Fighting && f.undecided() {
			f.Step()
		}
	}, slices.Concat(script...)...)
}

func (f *fight) undecided() bool {
	return f.Unsettled || f.Stage == limiter.Between || f.Stage == limiter.Ending ||
		f.Stage == limiter.Acting && f.Actor() == nobody || f.Stage == limiter.Standoff && !f.Live
}

// do makes a move, which must be legal, and rolls these dice.
func (f *fight) do(move engine.Move, dice ...answers) {
	f.t.Helper()
	f.step(append([]answers{{enginetest.Do(move)}}, dice...)...)
}

// options lists what the next step offers.
func (f *fight) options() (moves []engine.Move) {
	copied := f.Clone()
	copied.Chooser = chooser(func(c *engine.Choice) engine.Move {
		if moves == nil {
			moves = c.Options()
		}
		return c.Bot()
	})
	copied.Step()
	return moves
}

type chooser func(*engine.Choice) engine.Move

func (c chooser) Choose(choice *engine.Choice) engine.Move { return c(choice) }

func (f *fight) offers(move engine.Move, want bool) {
	f.t.Helper()
	if got := slices.Contains(f.options(), move); got != want {
		f.t.Fatalf("%+v on offer: %v, want %v; the options are %+v", move, got, want, f.options())
	}
}

func (f *fight) turnOf(id engine.ID) {
	f.t.Helper()
	is(f.t, "the actor", f.Actor(), id)
}

// answered checks that a foe may act, and has the usual one do so.
func (f *fight) answered(by engine.ID) {
	f.t.Helper()
	is(f.t, "the stage", f.Stage, limiter.Answering)
	f.step()
	f.turnOf(by)
}

// hp checks the HP of the first of the cast.
func (f *fight) hp(want ...int) {
	f.t.Helper()
	for id, hp := range want {
		is(f.t, f.Setup.Cast[id].Label+"'s HP", f.Fighters[id].HP, hp)
	}
}

func (f *fight) condition(key string) int16 { return int16(f.Book.ConditionOf(key)) }

func (f *fight) give(id engine.ID, key string) {
	f.Give(f.Bodies[id], f.Book.ConditionOf(key))
	f.Turn.Bears = f.Bodies[f.Turn.Who].Conditions // as if borne before the turn began
}

func (f *fight) lastContest() engine.Contest { return f.script.Contests[len(f.script.Contests)-1] }

func is[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

// roll is dice, given as sides and face in turn.
func roll(sidesAndFaces ...int) (dice answers) {
	for pair := range slices.Chunk(sidesAndFaces, 2) {
		dice = append(dice, enginetest.D(pair[0], pair[1]))
	}
	return dice
}

// margin is d20 + d6 against d20 + d6, won by so much.
func margin(by int) answers { return roll(20, 10+by, 6, 3, 20, 10, 6, 3) }

// shot is d20 + d6 against a bare d20, won by so much.
func shot(by int) answers { return roll(20, 7+by, 6, 3, 20, 10) }

func move(verb engine.Verb, target engine.ID, item int16) engine.Move {
	return engine.Move{Verb: verb, Target: target, Item: item}
}

func attack(target engine.ID) engine.Move { return move(limiter.Attack, target, 0) }
func shoot(target engine.ID) engine.Move  { return move(limiter.Shoot, target, 0) }
func flee(opposer engine.ID) engine.Move  { return move(limiter.Flee, opposer, 0) }
func hunt(opposer engine.ID) engine.Move  { return move(limiter.Hunt, opposer, 0) }
func outwit(target engine.ID) engine.Move { return move(limiter.Outwit, target, 0) }

var pass = engine.Just(engine.Done)
