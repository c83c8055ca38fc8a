package mimics_test

import (
	"fmt"
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules/mimics"
	"fray/internal/sheet"
)

func TestM19ArmorWindows(t *testing.T) {
	for window, wounds := range map[string][]int{"round": {0, 1, 2, 2}, "turn": {0, 1, 1, 1}, "hit": {0, 0, 0, 0}} {
		b := melee(t, "", "armor: 3", "options: {armor_window: "+window+"}")
		var got []int
		for _, before := range []func(){func() {}, func() {}, func() { b.start(b.pc) }, func() { b.newRound(); b.start(b.pc) }} {
			before()
			b.hurt(b.foe, 3, "necrotic")
			got = append(got, b.wounds())
		}
		want(t, window, got, wounds)
		want(t, "HP comes off in full", b.foe.HP, 8)
	}
}

func TestM19NoDamageNoWound(t *testing.T) {
	b := melee(t, "weapons: [{name: twig, damage: d4-3, type: necrotic}]", "armor: -2")
	b.first(b.pc, d20(10), d(4, 1))
	want(t, "HP and wounds", []int{b.foe.HP, b.wounds()}, []int{20, 0})
}

func TestM19Soak(t *testing.T) {
	b := melee(t, "", "armor: 3", "options: {armor_effect: soak}")
	for _, left := range []int{20, 19, 17} {
		b.hurt(b.foe, 2, "necrotic")
		want(t, "HP", b.foe.HP, left)
	}
	want(t, "wounds", b.wounds(), 2)
}

func TestM20WhichWound(t *testing.T) {
	b := melee(t, "", "")
	b.hurt(b.foe, 20, "necrotic")
	b.hurt(b.foe, 30, "necrotic")
	want(t, "Major at 0, and below it", []bool{b.Scars[0].Major, b.Scars[1].Major}, []bool{false, true})
	want(t, "HP and status", []int{b.foe.HP, int(b.foe.Status)}, []int{-30, int(engine.In)})
}

func TestM21Death(t *testing.T) {
	b := melee(t, "", "hp: 1, con: 18")
	b.hurt(b.foe, 2, "bludgeoning", d(6, 5))
	b.hurt(b.foe, 1, "necrotic")
	b.hurt(b.foe, 1, "bludgeoning", d(6, 6), d20(11))
	want(t, "11 + CON 9", b.foe.Status, engine.In)
	b.hurt(b.foe, 1, "bludgeoning", d(6, 1), d20(20))
	b.hurt(b.foe, 1, "bludgeoning", d(6, 1), d20(2), d20(10))
	want(t, "knocked out part-way, then dead", b.foe.Status, engine.Dead)

	b = melee(t, "", "hp: 1, cha: 18", "options: {death_save: cha}")
	b.hurt(b.foe, 2, "necrotic")
	b.hurt(b.foe, 2, "necrotic", d20(4))
	want(t, "4 + CHA 16", b.foe.Status, engine.In)
	b.Core.Begin()
	b.hurt(b.foe, 2, "necrotic") // a new combat: no save
}

func TestM22OutOfTheFight(t *testing.T) {
	b := melee(t, "", "con: 3, int: 0")
	b.hurt(b.foe, 21, "psychic", d(6, 1))
	want(t, "a score that was 0 all along", b.foe.Status, engine.In)
	b.hurt(b.foe, 1, "bludgeoning", d(6, 5))
	want(t, "a score damaged to 0", []int{int(b.foe.Status), b.foe.Scores[sheet.CON]}, []int{int(engine.Collapsed), 0})

	b = melee(t, "", "|defeat: wounds", "options: {enemy_defeat: first_major}")
	b.hurt(b.foe, 20, "necrotic")
	want(t, "first_major at 0 HP", b.foe.Status, engine.In)
	for _, f := range b.Fighters {
		b.hurt(f, 21, "necrotic")
	}
	want(t, "a PC, a foe, and one with its own defeat", []engine.Status{b.pc.Status, b.foe.Status, b.Fighters[2].Status}, []engine.Status{engine.In, engine.Dead, engine.In})

	b = melee(t, "", "armor: 99", "options: {enemy_defeat: zero_hp}")
	b.hurt(b.foe, 20, "slashing")
	want(t, "zero_hp", []int{int(b.foe.Status), b.wounds()}, []int{int(engine.Dead), 0})
}

const sonic = `house_rules: {tables: [{type: sonic, minor: [{name: Ringing}], major: [{name: Burst, effects: [{do: kill}]}],
  on_death: {name: Echo, effects: [{do: stress, dice: 5}]}}]}`

func TestM28OnDeath(t *testing.T) {
	b := melee(t, "", "|defeat: zero_hp|defeat: zero_hp", sonic)
	b.hurt(b.foe, 1, "sonic")
	want(t, "on a wound", b.foe.Stress, 0)
	b.hurt(b.foe, 20, "sonic")
	b.hurt(b.Fighters[2], 20, "sonic")
	b.hurt(b.Fighters[2], 20, "sonic")
	b.hurt(b.Fighters[3], 20, "fire")
	want(t, "by a wound, at 0 HP (once), and of another type", []int{b.foe.Stress, b.Fighters[2].Stress, b.Fighters[3].Stress}, []int{5, 5, 0})
}

func TestM19_ArmorMayBeLeftOutOfTheD20(t *testing.T) {
	for option, needs := range map[string][]int{"counts": {12, 7}, "ignored": {10, 10}} {
		b := melee(t, "armor: 3", "armor: 2", "options: {armor_roll: "+option+"}")
		attack, defence := b.AttackTest(b.pc, b.foe, 0, mimics.NoStunt), b.AttackTest(b.foe, b.pc, 0, mimics.NoStunt)
		want(t, option, []int{attack.Needs(), defence.Needs()}, needs)
		b.hurt(b.foe, 2, "necrotic")
		want(t, "it still holds off wounds", b.wounds(), 0)
	}
}

func TestM20_MajorBelowMovesTheLine(t *testing.T) {
	for _, c := range []struct {
		below, damage int
		major         bool
	}{{-5, 25, false}, {-5, 26, true}, {10, 10, false}, {10, 11, true}} {
		b := melee(t, "", "", fmt.Sprintf("options: {major_below: %d}", c.below))
		b.hurt(b.foe, c.damage, "necrotic")
		want(t, fmt.Sprint(c), enginetest.Heard[engine.Wounded](b.script)[0].Major, c.major)

		b = melee(t, "", "defeat: first_major", fmt.Sprintf("options: {major_below: %d}", c.below))
		b.hurt(b.foe, c.damage, "necrotic")
		want(t, fmt.Sprint("first_major ", c), b.foe.Status == engine.Dead, c.major)
	}
}

func TestM22_MinorWoundsStopAtTheFloor(t *testing.T) {
	for floor, status := range []engine.Status{engine.Collapsed, engine.In} {
		frail := func() *bout {
			return melee(t, "", "str: 1, con: 2, metal_armor: true, weapons: []", fmt.Sprintf("options: {minor_floor: %d}", floor))
		}
		b := frail()
		b.hurt(b.foe, 1, "necrotic")
		want(t, "Withered", []any{b.foe.Scores[sheet.STR], b.foe.Scores[sheet.DEX], b.foe.Status}, []any{floor, 9, status})
		b = frail()
		b.hurt(b.foe, 1, "lightning", d20(20))
		want(t, "Shocked in metal", []any{b.foe.Scores[sheet.STR], b.foe.Status}, []any{floor, status})
		b = frail()
		b.hurt(b.foe, 1, "piercing", d(6, 2), say(engine.PullOut))
		want(t, "pulling out", []any{b.foe.Scores[sheet.CON], b.foe.Status}, []any{floor, status})
	}
}

func TestM22_MajorWoundsAndBlazingHaveNoFloor(t *testing.T) {
	b := melee(t, "", "cha: 1")
	b.hurt(b.foe, 21, "necrotic")
	want(t, "Aged", b.foe.Status, engine.Collapsed)
	b = melee(t, "", "con: 1")
	b.give(b.foe, "blazing")
	b.turn(b.foe, say(engine.Done))
	want(t, "Blazing", b.foe.Status, engine.Collapsed)
}
