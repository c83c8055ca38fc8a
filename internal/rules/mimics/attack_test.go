package mimics_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules/mimics"
	"fray/internal/sheet"
)

func TestM10APCAttacks(t *testing.T) {
	b := melee(t, "str: 13, weapons: [{name: sword, damage: d8+2, type: necrotic}]", "hp: 50, armor: 2")
	b.first(b.pc, d20(9), d(8, 4))
	want(t, "9 + 13 against 22", b.foe.HP, 44)
	b.first(b.pc, d20(8), say(mimics.Dodge))
	b.pc.Scores[sheet.STR] = 30
	b.first(b.pc, d20(1), say(mimics.Dodge))
	b.foe.Armor = 99
	b.first(b.pc, d20(20), d(8, 4), d(8, 3))
	want(t, "a natural 20 doubles the dice and not the bonus", b.foe.HP, 35)
}

func TestM10Abilities(t *testing.T) {
	for weapon, ability := range map[string]sheet.Ability{
		"range: melee": sheet.STR, "range: near": sheet.DEX, "kind: spell": sheet.INT, "kind: miracle": sheet.WIS, "ability: cha": sheet.CHA,
	} {
		b := melee(t, "str: 11, dex: 12, int: 14, wis: 15, cha: 16, weapons: [{name: it, damage: d6, type: acid, "+weapon+"}]", "")
		want(t, weapon, b.AttackTest(b.pc, b.foe, 0, mimics.NoStunt).Score, 11+int(ability))
	}
}

func TestM11AFoeAttacks(t *testing.T) {
	b := melee(t, "dex: 12, armor: 3", "defense_penalty: 2")
	b.first(b.foe, d20(7), say(mimics.Dodge))
	b.first(b.foe, d20(6), d(8, 2))
	want(t, "6 + 12 + 3 − 2", b.pc.HP, 18)
	b.pc.Armor = 99
	b.first(b.foe, d20(1), d(8, 2), d(8, 3))
	want(t, "a natural 1", b.pc.HP, 13)
}

func TestM11ExtraTurns(t *testing.T) {
	b := melee(t, "|", "attacks: 2, defense_penalty: 50")
	second := b.Fighters[1]
	b.Face(&second.Body, b.foe.ID)
	b.turn(b.foe, do(mimics.Attack, second), d20(20), say(mimics.Dodge), do(mimics.Attack, b.pc), d20(20), say(mimics.Dodge))
	for _, f := range []*mimics.Fighter{second, b.pc} {
		b.step()
		want(t, "whose turn, its target, why, and its actions", []int{int(b.Turn.Who), int(b.Turn.Target), int(b.Turn.Why), int(b.Go.Actions)},
			[]int{int(f.ID), int(engine.Nobody), int(engine.Extra), 2})
		b.step(say(engine.Done))
	}
	want(t, "chits", len(b.bag.Waiting), 3)
}

func TestM11ShiftsRolls(t *testing.T) {
	for option, bonuses := range map[string][]int{"saves_only": {0, 0}, "shifts_rolls": {3, 2}} {
		b := melee(t, "", "", "options: {enemy_ability_damage: "+option+"}")
		b.foe.Scores[sheet.STR], b.foe.Scores[sheet.DEX] = 7, 8
		want(t, option, []int{b.AttackTest(b.foe, b.pc, 0, 0).Bonus, b.AttackTest(b.pc, b.foe, 0, 0).Bonus}, bonuses)
	}
}

func TestM12WhoseAdvantage(t *testing.T) {
	b := melee(t, "", "accurate: true")
	b.first(b.foe, d20(20), d20(12), say(mimics.Dodge))
	want(t, "a 20 that is not kept", len(b.Owed), 0)

	b = melee(t, "", "")
	b.give(b.foe, "blinded")
	want(t, "defence", b.AttackTest(b.foe, b.pc, 0, 0).Edge, sheet.Advantage)
	want(t, "attack", b.AttackTest(b.pc, b.foe, 0, 0).Edge, sheet.Advantage)
}

func (b *bout) missBy(f, at *mimics.Fighter) []engine.Move {
	b.Clash = mimics.Clash{Stage: mimics.Missed, By: f.ID, At: at.ID}
	return b.Answers(at)
}

func TestM13AMiss(t *testing.T) {
	b := melee(t, rapier, "|"+bow)
	want(t, "in melee", b.missBy(b.foe, b.pc), []engine.Move{engine.Just(mimics.Dodge), engine.Just(mimics.TakeIt), engine.Just(mimics.Parry)})
	want(t, "at range", b.missBy(b.Fighters[2], b.pc), []engine.Move{engine.Just(mimics.Dodge), engine.Just(mimics.TakeIt)})

	for face, foeHP := range map[int]int{2: 20, 10: 17} {
		b = melee(t, "con: 1", "")
		b.give(b.pc, "punctured-lung")
		answers := []answer{d20(face), d(8, 3)}
		b.first(b.pc, answers[:1+engine.Bit(face == 10)]...)
		want(t, "only a hit lands once the attacker is out", []int{int(b.pc.Status), b.foe.HP}, []int{int(engine.Collapsed), foeHP})
	}
}

func TestM14Dodge(t *testing.T) {
	b := melee(t, "", "||")
	b.first(b.foe, d20(10), say(mimics.Dodge))
	want(t, "unhurt and still engaged", []int{b.pc.HP, b.foe.HP, int(b.foe.Facing)}, []int{20, 20, 0})

	b.Face(b.Bodies[2], b.pc.ID)
	want(t, "faced by two", b.DodgeBar(b.pc), mimics.MayDodge)
	b.Face(b.Bodies[3], b.pc.ID)
	want(t, "faced by three", b.DodgeBar(b.pc), mimics.Surrounded)
	b.pc.Footing = mimics.DodgeAllowed
	want(t, "allowed", b.DodgeBar(b.pc), mimics.MayDodge)
	b.Clash.Footing = mimics.DodgeBarred
	want(t, "barred this once", b.DodgeBar(b.pc), mimics.Forbidden)
	b.pc.Footing, b.Clash.Footing = mimics.ByTheRules, mimics.ByTheRules
	b.Fall(b.Bodies[3], engine.Dead, engine.Nobody)
	want(t, "faced by a corpse", b.DodgeBar(b.pc), mimics.MayDodge)
	b.give(b.pc, "prone")
	want(t, "prone", b.DodgeBar(b.pc), mimics.Floored)
	b.give(b.pc, "skewered")
	want(t, "skewered", b.DodgeBar(b.pc), mimics.Immobile)

	b = melee(t, "cornered: true", "", "options: {surrounded_at: 1}")
	want(t, "cornered, and surrounded_at", []mimics.Bar{b.DodgeBar(b.pc), b.DodgeBar(b.foe)}, []mimics.Bar{mimics.Cornered, mimics.Surrounded})
}

func TestM14AFailedDodgeIsTakeIt(t *testing.T) {
	b := melee(t, "", "")
	b.give(b.pc, "hobbled")
	b.first(b.foe, d20(10), say(mimics.Dodge), d20(9), d(8, 2), d(8, 2), d(8, 3), d(8, 3))
	want(t, "HP", hp(b.pc, b.foe), []int{18, 17})
}

func TestM15TakeItInMelee(t *testing.T) {
	b := melee(t, "", "hp: 2, defeat: zero_hp, weapons: [{name: axe, damage: d6, type: necrotic}]")
	b.first(b.pc, d20(2), say(mimics.TakeIt), d(8, 7), d(8, 2), d(6, 4), d(6, 5))
	want(t, "the fallen defender's half still lands, second", enginetest.Heard[engine.Damaged](b.script),
		[]engine.Damaged{{Who: 1, By: 0, Amount: 2}, {Who: 0, By: 1, Amount: 4}})
	want(t, "attacks", b.Attacks, 1)
}

func TestM16TakeItAtRange(t *testing.T) {
	const twoArrows = "weapons: [{name: bow, damage: d6, type: necrotic, range: far, ammo: 2}]"
	taken := []answer{d(6, 3), d(6, 1)}
	b := apart(t, twoArrows, bow, "distance: 2")
	b.first(b.pc, d20(2), taken[0], taken[1], taken[0], taken[1], taken[0], taken[1], do(mimics.ShootBack, b.pc), say(mimics.Dodge))
	want(t, "automatic, until the arrows are gone", []int{b.pc.HP, b.foe.HP, b.Attacks, int(b.pc.Fired[0])}, []int{19, 18, 4, 2})

	b = apart(t, bow, bow, "options: {ranged_return: attack}")
	b.first(b.pc, d20(2), taken[0], taken[1], d20(2), d(6, 5))
	want(t, "attack: a hit ends it", hp(b.pc, b.foe), []int{15, 19})

	b = apart(t, bow, bow)
	b.first(b.pc, d20(2), taken[0], taken[1], say(engine.Done))
	want(t, "holding fire", b.Attacks, 1)

	for _, none := range [][2]string{
		{bow, "options: {ranged_return: off}"},
		{"weapons: [{name: bolt, damage: d6, type: fire, kind: spell}]", ""},
		{"weapons: [{name: sling, damage: d6, type: fire, range: near}]", "distance: 2"},
	} {
		b = apart(t, bow, none[0], none[1])
		b.first(b.pc, d20(2), say(mimics.TakeIt), taken[0], taken[1])
		want(t, "no return shot: "+none[0]+none[1], b.Attacks, 1)
	}
}

func TestM17Parry(t *testing.T) {
	b := melee(t, rapier, "shield: {parry: true}")
	b.first(b.foe, d20(10), say(mimics.Parry), d20(10), d(6, 4))
	want(t, "a hit", hp(b.pc, b.foe), []int{20, 16})

	b.first(b.pc, d20(2), say(mimics.Parry), d20(20), say(mimics.Parry), d20(2), say(mimics.TakeIt), d(6, 1), d(6, 1), d(8, 2), d(8, 2))
	want(t, "a chain", []int{b.pc.HP, b.foe.HP, b.Attacks}, []int{18, 15, 5})
	want(t, "an extra turn from one's own", b.Owed, []engine.ID{0})
	want(t, "no Dodge of a parry", b.DodgeBar(b.foe), mimics.AfterParry)

	b.missBy(b.pc, b.foe)
	b.shatter(b.foe, sheet.Arm)
	want(t, "a shield with one arm", b.CanParry(b.foe), false)
	b.RestorePart(&b.foe.Body, sheet.Arm)
	b.suffer(b.foe, sheet.Effect{Do: sheet.DoSunder, Amount: sheet.Fixed(2)})
	want(t, "a broken shield", b.CanParry(b.foe), false)
	b.missBy(b.foe, b.pc)
	b.Drop(b.pc, b.pc.InHand)
	want(t, "a dropped rapier", b.CanParry(b.pc), false)
}

func TestM18Stunts(t *testing.T) {
	for key, landed := range map[string]func(*bout) bool{
		"trip":      func(b *bout) bool { return b.conditions(b.foe) == "prone" },
		"disarm":    func(b *bout) bool { return b.foe.InHand == 0 },
		"sunder":    func(b *bout) bool { return b.foe.ShieldBroken && b.foe.Armor == 3 },
		"push":      func(b *bout) bool { return !b.pc.Engaged(&b.foe.Body) },
		"called":    func(b *bout) bool { return b.foe.Scores[sheet.STR] == 9 },
		"improvise": func(b *bout) bool { return len(enginetest.Heard[engine.Noted](b.script)) == 1 },
	} {
		b := melee(t, "", "armor: 5, shield: true")
		b.first(b.pc, b.stunt(key, b.foe), d20(18), d20(14), say(mimics.Dodge))
		want(t, key+" on a miss", landed(b), false)
		b.first(b.pc, b.stunt(key, b.foe), d20(18), d20(15), d(8, 1))
		want(t, key+" on a hit that Armor holds", landed(b) && b.foe.HP == 19, true)
	}
}

func TestM18CalledShotFollowsTheWound(t *testing.T) {
	b := melee(t, wielding("bludgeoning"), "")
	b.first(b.pc, b.stunt("called", b.foe), d20(10), d20(10), d(8, 1), d(6, 5), do(engine.Branch, nil, 1))
	want(t, "wounds", b.Scars, []engine.Wounded{{Who: 1, WoundName: engine.WoundName{Entry: 4}}, {Who: 1, WoundName: engine.WoundName{Entry: 1}}})
}

func TestM18TwoWeapons(t *testing.T) {
	b := melee(t, twoUp, "")
	b.turn(b.pc, d20(10), d(6, 1), d20(10), d(4, 2))
	b.first(b.foe, d20(10), d(8, 1), d(8, 1), d(6, 1), d(6, 1))
	want(t, "stepped down, Take It included", b.foe.HP, 16)

	b = melee(t, twoUp, wielding("bludgeoning"))
	b.turn(b.pc, d20(2), d(6, 1), d(6, 1), d(8, 1), d(8, 1), d(6, 2))
	want(t, "the second needs both in hand", b.Attacks, 1)
	b.first(b.pc, do(mimics.Attack, b.foe, 1), d20(10), d(6, 1))
	want(t, "attacks left with one weapon", len(b.Swings), 0)

	for from, to := range map[int]int{20: 12, 12: 10, 10: 8, 8: 6, 6: 4, 4: 3, 3: 2, 2: 2} {
		want(t, "step down", mimics.StepDown(from), to)
	}
}

func TestM18Attacks(t *testing.T) {
	b := apart(t, "", "attacks: 3, weapons: [{name: bow, damage: d6, type: necrotic, range: far, ammo: 2}]")
	b.turn(b.foe, d20(2), d(6, 1), d20(2), d(6, 1))
	want(t, "while it has ammunition", b.Attacks, 2)
}

func TestKnobDodgesPerRound(t *testing.T) {
	b := melee(t, "", "", "options: {dodges_per_round: 1}")
	b.first(b.foe, d20(10), say(mimics.Dodge))
	want(t, "after one", b.DodgeBar(b.pc), mimics.OutOfDodges)
	b.newRound()
	want(t, "next round", b.DodgeBar(b.pc), mimics.MayDodge)
}

func TestKnobTakeItDamage(t *testing.T) {
	b := melee(t, "", "", "options: {take_it_damage: plain}")
	b.first(b.pc, d20(2), d(8, 5), d(8, 6))
	want(t, "HP", hp(b.pc, b.foe), []int{14, 15})
}

func TestKnobStuntPenalty(t *testing.T) {
	b := melee(t, "", "", "options: {stunt_penalty: 3}")
	b.first(b.pc, b.stunt("trip", b.foe), d20(12), say(mimics.Dodge))
	b.first(b.foe, b.stunt("trip", b.pc), d20(7), say(mimics.Dodge))
	b.first(b.pc, b.stunt("trip", b.foe), d20(13), d(8, 1))
	want(t, "conditions", b.conditions(b.foe), "prone")
}

func TestKnobCritical(t *testing.T) {
	for option, c := range map[string]struct {
		dice       []answer
		hp, wounds int
	}{
		"double": {[]answer{d(8, 1), d(8, 2)}, 17, 0}, "maximum": {nil, 12, 0},
		"wound": {[]answer{d(8, 1)}, 19, 1}, "none": {[]answer{d(8, 1)}, 19, 0},
	} {
		b := melee(t, "", "armor: 9", "options: {critical: "+option+"}")
		b.first(b.pc, append([]answer{d20(20)}, c.dice...)...)
		want(t, option, []int{b.foe.HP, b.wounds()}, []int{c.hp, c.wounds})
	}
}
