package turns_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules/limiter"
	"fray/internal/rules/mimics"
)

const (
	A, B, X, Y = enginetest.A, enginetest.B, enginetest.X, enginetest.Y
	nobody     = engine.Nobody

	bow = "weapons: [{name: bow, damage: d6, type: necrotic, range: far}]"
)

var (
	mix, start         = enginetest.Mix, enginetest.Start
	roll, margin, shot = enginetest.Dice, enginetest.Margin, enginetest.Shot
	pass               = enginetest.Pass
)

func name(id engine.ID) engine.Move { return engine.Aimed(engine.Name, id, 0) }

// swing is an attack under mimics, and lunge one under limiter.
func swing(at engine.ID) engine.Move { return engine.Aimed(mimics.Attack, at, 0) }
func lunge(at engine.ID) engine.Move { return engine.Aimed(limiter.Attack, at, 0) }

// turnsBegun lists whose turns have begun, in order.
func turnsBegun(f *enginetest.Fight) (ids []engine.ID) {
	for _, e := range enginetest.Heard[engine.TurnBegan](f.Script) {
		ids = append(ids, e.Who)
	}
	return ids
}

func is[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	enginetest.Is(t, what, got, want)
}
