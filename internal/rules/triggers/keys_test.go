package triggers_test

import (
	"bytes"
	"testing"

	"fray/internal/engine"
)

func sameKey(a, b *engine.Core) bool { return bytes.Equal(a.AppendKey(nil), b.AppendKey(nil)) }

// twin returns a copy of a bout, with a script of its own.
func (b *bout) twin() *bout {
	twin := b.m.cast("")
	twin.CopyFrom(b.Core)
	return twin
}

func TestKeysTellApartWhatTriggersCan(t *testing.T) {
	const imp = "{do: summon, creatures: [{name: Imp, hp: 3, triggers: [{name: keen, when: damaging, if: [first round], modify: +1}]}]}"
	each(t, func(m mix) {
		b := m.start("magic_dice: 2, resources: {ki: 2}, items: [{name: torch, count: 2}, rope], powers: [{name: call, effects: [" + imp + "]}], " + triggers(on("hit", "uses: 1")))
		for what, change := range map[string]func(*bout){
			"a use":                                func(b *bout) { b.strike() },
			"a resource":                           func(b *bout) { b.MoveResource(b.Bodies[A], "ki", -1) },
			"a magic die":                          func(b *bout) { b.SetMagicDice(b.Bodies[A], 1) },
			"temporary HP":                         func(b *bout) { b.SetTempHP(b.Bodies[A], 1) },
			"one of a stack":                       func(b *bout) { b.LoseItem(b.Bodies[A], 0) },
			"an item beside a stack":               func(b *bout) { b.LoseItem(b.Bodies[A], 1) },
			"the round, which a summons will mind": func(b *bout) { b.Round++ },
		} {
			twin := b.twin()
			is(m, "whether copies have one key", sameKey(b.Core, twin.Core), true)
			change(twin)
			is(m, "whether the key is blind to "+what, sameKey(b.Core, twin.Core), false)
		}
	})
}

func TestKeysTellApartTheSheetsThatAFightMakes(t *testing.T) {
	each(t, func(m mix) {
		const either = "{do: random, branches: [{name: a, effects: [{do: summon, creatures: [{name: Imp, hp: 3, str: d2}]}]}, " +
			"{name: b, effects: [{do: summon, creatures: [{name: Imp, hp: 3, str: d2, immune: [necrotic]}]}]}]}"
		b := m.start(triggers(doing("turn_end", "self", either)))
		after := func(branch, str int) *engine.Core { return b.twin().pass(roll(2, branch, 2, str)).Core }
		is(m, "whether the same summons has one key", sameKey(after(1, 1), after(1, 1)), true)
		is(m, "whether another of the same name has too", sameKey(after(1, 1), after(2, 1)), false)
		is(m, "whether another STR has too", sameKey(after(1, 1), after(1, 2)), false)
	})
}
