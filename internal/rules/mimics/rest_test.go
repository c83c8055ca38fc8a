package mimics_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/rules/harm"
	"fray/internal/rules/mimics"
	"fray/internal/sheet"
)

func (b *bout) rest(kind engine.Rest, answers ...answer) {
	b.t.Helper()
	b.script.With(func() { b.Harm.Rest(&b.pc.Body, kind) }, answers...)
}

const battered = "rations: 2, stress: 9, hit_dice: 3d8, current: {hp_lost: 23, hit_dice_spent: 1, ability_lost: {str: 2, dex: 4}}"

func TestM29ShortRest(t *testing.T) {
	b := apart(t, battered, "")
	b.rest(engine.ShortRest, say(harm.SpendDie), d(8, 2), do(harm.Mend, nil, int(sheet.STR)), d(4, 3))
	want(t, "HP, Hit Dice spent and rations", []int{b.pc.HP, b.pc.HitDiceSpent, b.pc.Rations()}, []int{-1, 2, 1})
	want(t, "harm", b.harm(b.pc), "str-1 dex-4 stress+6")
	b.rest(engine.ShortRest, say(engine.Done), d(4, 1))
	want(t, "keeping the die", []int{b.pc.HP, b.pc.HitDiceSpent}, []int{-1, 2})
	want(t, "the bot heals its lowest score", b.harm(b.pc), "str-1 dex-3 stress+5")
}

func TestM30DailyRest(t *testing.T) {
	b := apart(t, battered, "")
	b.rest(engine.DailyRest, d(8, 5), d(8, 6), d(8, 4), do(harm.Mend, nil, int(sheet.STR)), say(engine.Done), d(8, 8))
	want(t, "HP and Hit Dice spent", []int{b.pc.HP, b.pc.HitDiceSpent}, []int{8, 0})
	want(t, "harm", b.harm(b.pc), "str-1 dex-1 stress+1")
}

func TestM31LongRest(t *testing.T) {
	b := apart(t, "stress: 9, hit_dice: 2d6, current: {hp_lost: 30, max_hp_lost: 2, hit_dice_spent: 2, ability_lost: {str: 2}}", "")
	b.rest(engine.LongRest, d(6, 1), d(6, 3))
	want(t, "HP and Hit Dice spent", []int{b.pc.HP, b.pc.HitDiceSpent}, []int{20, 0})
	want(t, "harm", b.harm(b.pc), "")
}

func TestM32Healing(t *testing.T) {
	b := apart(t, `armor: 5, rations: 2, current: {etched: 1, sundered: 2, max_hp_lost: 1, lost: [eye], shattered: [leg],
  conditions: [prone, blazing, frostbitten, cut-tendon, punctured-lung]}`, "")
	b.Scar(engine.Wounded{Who: b.pc.ID})
	b.rest(engine.ShortRest, do(harm.Mend, nil, int(harm.ArmorPoint)))
	want(t, "wounds still listed", len(b.Scars), 0)
	want(t, "with damage left", b.harm(b.pc), "armor-2 maxhp-1 shattered-leg+1 eye-1 cut-tendon punctured-lung")
	b.rest(engine.ShortRest)
	want(t, "with none", b.harm(b.pc), "armor-2 eye-1")
	b.give(b.pc, "prone")
	b.rest(engine.DailyRest)
	want(t, "no ration, no rest", b.conditions(b.pc), "prone")
}

func TestARestBringsTheFallenRound(t *testing.T) {
	b := apart(t, "rations: 2, current: {ability_lost: {str: 10, dex: 10}}|", "")
	b.rest(engine.ShortRest)
	want(t, "with a score still at 0", b.pc.Status, engine.Collapsed)
	b.rest(engine.ShortRest)
	want(t, "with none", b.pc.Status, engine.In)
}

func TestCarry(t *testing.T) {
	b := melee(t, "", `hp: 30, armor: 5, shield: true, rations: 3, hit_dice: 2d6, items: [key, {name: rope, flammable: true}],
  weapons: [{name: bow, damage: d6, type: acid, range: far, ammo: 5, two_handed: true}, {name: knife, damage: d4, type: acid}]`)
	f := b.foe
	b.first(f, d20(15), say(mimics.Dodge))
	b.hurt(f, 6, "fire")
	b.hurt(f, 1, "acid")
	b.hurt(f, 1, "bludgeoning", d(6, 6))
	b.hurt(f, 1, "slashing", d(6, 4))
	b.hurt(f, 1, "psychic", d(6, 4))
	b.hurt(f, 30, "slashing", d(6, 1))
	b.hurt(f, 1, "bludgeoning", d(6, 3), d(2, 1), d20(2))
	b.hurt(f, 1, "piercing", d(6, 3))
	f.RationsEaten, f.HitDiceSpent = 1, 1

	carried, setup := b.Carry(f.ID), b.Draft()
	setup.Cast[f.ID].Sheet = &carried
	next := unstarted(t, setup)
	g := next.foe
	want(t, "harm", next.harm(g), "str-4 dex-2 con-1 wis-1 armor-4 maxhp-2 stress+4 shield-1 arm-1 shattered-leg+1 prone punctured-lung")
	left := len(g.Sheet.HitDice.Dice()) - g.HitDiceSpent
	want(t, "HP, maximum, Etched, arrows, rations and Hit Dice", []int{g.HP, g.MaxHP, g.Etched, int(g.Fired[0]), g.Rations(), left}, []int{-12, 28, 2, 1, 2, 1})
	want(t, "items", carried.Items, []sheet.Item{{Name: "key"}})
	want(t, "in its one hand", g.InHand, 0b10)
	want(t, "carried again", next.Carry(g.ID), carried)
}
