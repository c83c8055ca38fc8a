package harm_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
)

const (
	A, B, X, Y = enginetest.A, enginetest.B, enginetest.X, enginetest.Y
	nobody     = engine.Nobody
)

var (
	roll, margin, shot = enginetest.Dice, enginetest.Margin, enginetest.Shot
	pass               = enginetest.Pass
)

// wounds names those that have been told, each after its victim's label.
func wounds(f *enginetest.Fight) (names []string) {
	for _, w := range enginetest.Heard[engine.Wounded](f.Script) {
		names = append(names, f.Cast[w.Who].Label+" "+w.In(f.Book).Name)
	}
	return names
}

// rest has A rest, on exactly these dice.
func rest(f *enginetest.Fight, kind engine.Rest, dice enginetest.Answers) {
	f.T.Helper()
	f.Script.With(func() { f.Harm.Rest(f.Bodies[A], kind) }, dice...)
}

func is[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	enginetest.Is(t, what, got, want)
}
