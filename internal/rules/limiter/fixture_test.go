package limiter_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules/limiter"
	"fray/internal/rules/turns"
)

func setupOf(t testing.TB, text string, live bool) *engine.Setup {
	t.Helper()
	return enginetest.Setup(t, "rules: limiter\n"+text, live)
}

// d6 arms a sample combatant.
const d6 = "weapons: [{name: club, damage: d6}]"

func pairs(more ...string) string { return enginetest.Pairs(d6, more...) }

// The cast of pairs.
const (
	A, B, X, Y = enginetest.A, enginetest.B, enginetest.X, enginetest.Y
	nobody     = engine.Nobody
)

// fight is this game under scripted dice, in its own turn order.
type fight struct {
	*enginetest.Fight
	game *limiter.Game
	loop *turns.Loop
}

type answers = enginetest.Answers

// start sets a fight up on these dice, and plays to its first decision.
func start(t *testing.T, text string, dice ...answers) *fight {
	t.Helper()
	return begin(t, text, false, dice...)
}

func begin(t *testing.T, text string, live bool, dice ...answers) *fight {
	t.Helper()
	f := enginetest.Start(t, setupOf(t, text, live), dice...)
	return &fight{f, f.Exchange.(*limiter.Game), f.Turns.(*turns.Loop)}
}

func (f *fight) condition(key string) int16 { return int16(f.Book.ConditionOf(key)) }

func (f *fight) lastContest() engine.Contest { return f.Script.Contests[len(f.Script.Contests)-1] }

func is[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	enginetest.Is(t, what, got, want)
}

var roll, margin, shot = enginetest.Dice, enginetest.Margin, enginetest.Shot

func move(verb engine.Verb, target engine.ID, item int16) engine.Move {
	return engine.Move{Verb: verb, Target: target, Item: item}
}

func attack(target engine.ID) engine.Move { return move(limiter.Attack, target, 0) }
func shoot(target engine.ID) engine.Move  { return move(limiter.Shoot, target, 0) }
func flee(opposer engine.ID) engine.Move  { return move(limiter.Flee, opposer, 0) }
func hunt(opposer engine.ID) engine.Move  { return move(limiter.Hunt, opposer, 0) }
func outwit(target engine.ID) engine.Move { return move(limiter.Outwit, target, 0) }

var pass = enginetest.Pass
