package enginetest

import (
	"testing"

	"fray/internal/engine"
)

// Mix casts Pairs under a game with some options, and any further lines of the encounter.
// The usual weapon is a d6 whose wounds need no dice and give no condition.
func Mix(t testing.TB, game, options, more string, fields ...string) *engine.Setup {
	t.Helper()
	const wand = "weapons: [{name: wand, damage: d6, type: necrotic}]"
	return Setup(t, "rules: "+game+"\noptions: {"+options+"}\n"+Pairs(wand, fields...)+more, false)
}

// Margin is an opposed roll of d20 + d6 against d20 + d6, won by so much.
func Margin(by int) Answers { return Dice(20, 10+by, 6, 3, 20, 10, 6, 3) }

// Shot is an opposed roll of d20 + d6 against a bare d20, won by so much.
func Shot(by int) Answers { return Dice(20, 7+by, 6, 3, 20, 10) }

// Pass is the move that ends a go.
var Pass = engine.Just(engine.Done)

// Hurt has the GM deal someone a blow of some type, and plays on with these answers.
func (f *Fight) Hurt(id engine.ID, damage int, damageType string, script ...Answers) {
	f.T.Helper()
	cause := engine.Cause{By: engine.Nobody, Weapon: engine.NoWeapon, Damage: damage, Type: f.Lore.TypeOf(damageType)}
	f.Rule(func() { f.Core.Hurt(f.Bodies[id], cause) }, script...)
}

// Answered checks that some foe may answer a hurt PC, and has the usual one do so.
func (f *Fight) Answered(by engine.ID, script ...Answers) {
	f.T.Helper()
	f.TurnOf(engine.Nobody)
	Is(f.T, "the usual answer", f.Options()[0], engine.Aimed(engine.Name, by, 0))
	f.Play(script...)
	Is(f.T, "why it acts", f.Turn.Why, engine.Answer)
	f.TurnOf(by)
}
