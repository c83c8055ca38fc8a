package mimics_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/rules/mimics"
)

func TestM33Target(t *testing.T) {
	b := apart(t, bow, "|||")
	b.SetStep(b.foe, 1)
	b.first(b.pc, d(3, 3), d20(10), d(6, 1))
	want(t, "a random one of the nearest", b.Turn.Target, 4)
	b.Face(b.Bodies[4], b.pc.ID)
	b.Face(b.Bodies[3], b.pc.ID)
	b.first(b.pc, d20(10), d(6, 1))
	want(t, "the first listed who faces it", b.Turn.Target, 3)
	b.Face(&b.pc.Body, 2)
	b.first(b.pc, d20(10), d(6, 1))
	want(t, "the one it faces", b.Turn.Target, 2)
}

func TestM33Weapon(t *testing.T) {
	b := melee(t, "weapons: [{name: bow, damage: d6, type: acid, range: far, ammo: 1}, {name: knife, damage: d4, type: acid}]", "")
	b.turn(b.pc, d20(10), d(6, 1))
	b.turn(b.pc, d20(10), d(4, 1))
	want(t, "in hand once the arrows are gone", b.pc.InHand, 0b10)
}

func TestM33OneChoreATurn(t *testing.T) {
	b := apart(t, "", "tactics: {defend: dodge}", "distance: 9")
	b.give(b.pc, "gaping-wound", "blazing", "skewered")
	b.Drop(b.pc, b.pc.InHand)
	for _, left := range []string{"gaping-wound blazing", "gaping-wound", ""} {
		b.turn(b.pc)
		want(t, "conditions", b.conditions(b.pc), left)
	}
	want(t, "in hand, and one step for each turn", []int{int(b.pc.InHand), b.pc.Step}, []int{0, 3})
	b.turn(b.pc)
	want(t, "in hand at last", b.pc.InHand, 1)
}

func TestM33StandsAndMovesNoFurther(t *testing.T) {
	b := apart(t, "", "", "distance: 1")
	b.give(b.pc, "prone")
	b.turn(b.pc)
	want(t, "conditions and step", []int{int(b.pc.Conditions), b.pc.Step}, []int{0, 0})
}

func TestM33Defend(t *testing.T) {
	for _, c := range []struct {
		pc, foe string
		answer  engine.Verb
	}{
		{rapier, "", mimics.Parry}, {"", "", mimics.TakeIt}, {"", bow, mimics.Dodge}, {bow, bow, mimics.TakeIt}, {"cornered: true", bow, mimics.TakeIt},
		{"tactics: {defend: take}, " + rapier, "", mimics.TakeIt}, {"tactics: {defend: take}", bow, mimics.TakeIt},
		{"tactics: {defend: dodge}, " + bow, bow, mimics.Dodge}, {"tactics: {defend: dodge}, cornered: true, " + rapier, "", mimics.Parry},
		{"tactics: {dodge_at: 20}", "", mimics.Dodge}, {"tactics: {dodge_at: 19}", "", mimics.TakeIt},
	} {
		b := melee(t, c.pc, c.foe)
		b.missBy(b.foe, b.pc)
		want(t, c.pc+" against "+c.foe, b.UsualAnswer(b.pc).Verb, c.answer)
	}
}

func TestM33Stunt(t *testing.T) {
	b := melee(t, "attacks: 2, tactics: {stunt: trip}", "")
	b.turn(b.pc, d20(10), d20(10), d(8, 1), d20(2), d20(10), d(8, 1))
	want(t, "a stunt, then advantage on one who is prone", []int{b.foe.HP, int(b.Clash.Stunt)}, []int{18, 0})
}

func TestTactics(t *testing.T) {
	attack := func(target engine.ID, stunt int16) engine.Move {
		return engine.Move{Verb: mimics.Attack, Target: target, Extra: stunt}
	}
	for tactics, move := range map[string]engine.Move{
		"target: weakest": attack(2, 0), "target: toughest": attack(3, 0), "focus: Foe A, target: weakest": attack(1, 0),
		"focus: Foe A, stunt: trip, stunt_above: 19": attack(1, 1), "focus: Foe A, stunt: trip, stunt_above: 20": attack(1, 0),
		"focus: Foe A, stunt: sunder": attack(1, 0),
		"pass_at: 20":                 engine.Just(engine.Done), "flee_at: 20": engine.Just(engine.Rout), "flee_at: 19, pass_at: 19, target: weakest": attack(2, 0),
	} {
		b := apart(t, "tactics: {"+tactics+"}", "|hp: 5|hp: 30")
		b.start(b.pc)
		want(t, tactics, b.BotAction(b.pc), move)
	}
}
