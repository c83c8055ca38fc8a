package mimics_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules"
	"fray/internal/rules/mimics"
	"fray/internal/sheet"
)

func (b *bout) saves(topic engine.Topic, f *mimics.Fighter, a sheet.Ability, answers ...answer) (passed bool) {
	b.t.Helper()
	b.script.With(func() { passed = b.Save(engine.About(topic, f.ID, engine.Nobody, 0), a) }, answers...)
	return passed
}

func TestM1Test(t *testing.T) {
	b := apart(t, "str: 13, dex: 19", "")
	want(t, "7 + 13", b.saves(engine.AskCalledTest, b.pc, sheet.STR, d20(7)), true)
	want(t, "6 + 13", b.saves(engine.AskCalledTest, b.pc, sheet.STR, d20(6)), false)
	want(t, "a natural 1 + 19", b.saves(engine.AskCalledTest, b.pc, sheet.DEX, d20(1)), true)
}

func TestM2Save(t *testing.T) {
	b := apart(t, "dex: 25", "")
	want(t, "a natural 1", b.saves(engine.AskSave, b.pc, sheet.DEX, d20(1)), false)
	b.pc.Scores[sheet.DEX] = 5
	want(t, "14 + the current 5", b.saves(engine.AskSave, b.pc, sheet.DEX, d20(14)), false)
	b.Tag(&b.pc.Body, sheet.Tag{Name: "cursed", Modifiers: sheet.Modifiers{Saves: sheet.Modifier{Bonus: -9}}})
	want(t, "a natural 20", b.saves(engine.AskSave, b.pc, sheet.DEX, d20(20)), true)
}

func TestM3Advantage(t *testing.T) {
	b := melee(t, "", "armor: 9")
	b.give(b.pc, "prone", "blinded")
	b.first(b.pc, do(mimics.Attack, b.foe), d20(20), d20(19), d(8, 3))
	want(t, "two sources keep the worse of two dice", b.foe.HP, 17)
	b.give(b.foe, "prone")
	b.first(b.pc, do(mimics.Attack, b.foe), d20(19), d(8, 3))
	want(t, "two against one is a plain roll", b.foe.HP, 14)

	b = melee(t, "weapons: [{name: maul, damage: 2d6, type: necrotic}]", "")
	b.give(b.foe, "bleeding")
	b.first(b.pc, d20(10), d(6, 6), d(6, 1), d(6, 4), d(6, 4))
	want(t, "the better whole total", b.foe.HP, 12)
}

func TestM4Chits(t *testing.T) {
	b := apart(t, "", "||")
	b.step(d(4, 2))
	want(t, "drawn", b.Actor(), 1)
	b.step(say(engine.Done))
	b.Fall(b.Bodies[2], engine.Dead, engine.Nobody)
	b.Core.Bind(b.With(b.Cast[1]))
	b.step()
	want(t, "the bag, without the dead or the newcomer", b.bag.Waiting, []engine.ID{0, 3})
	b.script.Steps(b.Core, d(2, 1), say(engine.Done), say(engine.Done))
	b.step()
	want(t, "round", b.Round, 2)
	want(t, "the next bag", b.bag.Waiting, []engine.ID{0, 1, 3, 4})
}

func TestM5Surprise(t *testing.T) {
	b := unstarted(t, setupOf(t, "", "|", "surprise: foes"))
	b.script.Steps(b.Core, do(engine.Name, b.Fighters[2]), say(engine.Done), say(engine.Done))
	want(t, "turns", enginetest.Heard[engine.TurnBegan](b.script), []engine.TurnBegan{{Who: 2}, {Who: 1}})
	want(t, "rounds", b.Round, 0)
	b.step()
	want(t, "the bag of round 1", len(b.bag.Waiting), 3)
}

func TestM6Actions(t *testing.T) {
	b := melee(t, "", "")
	b.first(b.pc, d20(10), d(8, 1))
	want(t, "a second attack", b.offers(mimics.Attack), false)
	b.step(say(mimics.Withdraw))
	b.step()
	want(t, "the turn after two actions", b.Actor(), engine.Nobody)

	b.first(b.pc, say(mimics.Improvise))
	want(t, "something else again", b.offers(mimics.Improvise), false)

	b = apart(t, "weapons: [{name: bolt, damage: d6, type: necrotic, kind: miracle}]", "")
	b.first(b.pc, d20(10), d(6, 1))
	want(t, "actions after a miracle", b.Go.Actions, 0)
	b.first(b.pc, say(mimics.Improvise))
	want(t, "a miracle with one action", b.Approach(b.pc, b.foe, 0), mimics.Barred)
}

func TestM6RunAndSpeed(t *testing.T) {
	b := apart(t, "", "speed: 2", "distance: 9")
	b.turn(b.pc)
	b.turn(b.foe)
	want(t, "steps after a run each", []int{b.pc.Step, b.foe.Step}, []int{2, 5})
}

func TestM7Reach(t *testing.T) {
	b := apart(t, "weapons: [{name: sling, damage: d4, type: acid, range: near}, {name: bolt, damage: d4, type: acid, kind: spell}]", "")
	for steps, reach := range [][2]bool{{true, true}, {true, true}, {false, true}, {false, false}} {
		b.SetStep(b.foe, steps)
		want(t, "near and spell", [2]bool{b.pc.InReach(0, b.foe), b.pc.InReach(1, b.foe)}, reach)
	}
}

func TestM7Facing(t *testing.T) {
	b := apart(t, "", "|", "distance: 1")
	b.first(b.pc, do(mimics.Attack, b.foe), d20(10), d(8, 1))
	want(t, "arrives, closes and attacks", []int{b.pc.Step, int(b.pc.Facing), b.foe.HP, int(b.Go.Actions)}, []int{1, 1, 19, 0})
	b.first(b.foe, do(mimics.Walk, nil, 1))
	want(t, "facing at one who leaves", b.pc.Facing, engine.Nobody)

	other := b.Fighters[2]
	b.first(other, do(mimics.Close, b.pc))
	want(t, "engaged by being faced", b.pc.InReach(0, other), true)
	b.Fall(&other.Body, engine.Dead, engine.Nobody)
	want(t, "facing by the fallen", other.Facing, b.pc.ID)
}

func TestM7HalfSpeed(t *testing.T) {
	b := apart(t, "", "", "distance: 2")
	b.give(b.pc, "prone")
	b.turn(b.pc, do(mimics.Advance, b.foe), say(engine.Done))
	want(t, "after one move", b.pc.Step, 0)
	b.turn(b.pc, do(mimics.Advance, b.foe), say(mimics.Stand))
	want(t, "after a second, next turn", b.pc.Step, 1)
	want(t, "conditions", b.conditions(b.pc), "")
}

func TestM8EndOfTurn(t *testing.T) {
	b := apart(t, "", "")
	b.give(b.pc, "gaping-wound", "blazing", "blinded", "deafened")
	b.turn(b.pc, say(engine.Done), d20(11), d20(10))
	want(t, "scores", b.pc.Scores, [6]int{9, 9, 9, 10, 10, 10})
	want(t, "the saves come after the losses", b.conditions(b.pc), "gaping-wound blazing deafened")

	b.pc.Scores[sheet.STR] = 1
	b.turn(b.pc, say(engine.Done))
	want(t, "it stops for one who is out", b.pc.Scores[sheet.CON], 9)

	b = melee(t, "", "hp: 1, defeat: zero_hp")
	b.give(b.pc, "blazing")
	b.turn(b.pc, do(mimics.Attack, b.foe), d20(10), d(8, 1))
	want(t, "it is skipped once the fight is over", b.pc.Scores[sheet.CON], 10)
}

func TestM9Weapons(t *testing.T) {
	b := melee(t, `weapons: [{name: bolt, damage: d6, type: fire, kind: spell}, {name: bow, damage: d6, type: acid, range: far},
  {name: knife, damage: d4, type: necrotic}]`, twoUp)
	want(t, "in hand", []mimics.Weapons{b.pc.InHand, b.foe.InHand}, []mimics.Weapons{0b010, 0b11})
	want(t, "an archer's melee weapon", b.pc.MeleeWeapon(), mimics.BareHands)
	b.first(b.pc, do(mimics.Attack, b.foe, int(mimics.BareHands)), d20(10), d(4, 2), d(6, 5))
	want(t, "bare hands are bludgeoning", b.foe.Scores[sheet.INT], 9)

	b.first(b.pc, do(mimics.Attack, b.foe, 2), d20(10), d(4, 1))
	want(t, "drawing puts the bow away, and takes an action", []int{int(b.pc.InHand), int(b.Go.Actions)}, []int{0b100, 0})

	b.hurt(b.foe, 1, "bludgeoning", d(6, 2))
	want(t, "disarmed of the first", b.foe.InHand, 0b10)
	b.first(b.foe)
	want(t, "the other of a pair stays", b.foe.InHand, 0b11)
}

func TestM23TheEnd(t *testing.T) {
	b := melee(t, "hp: 1, defeat: zero_hp", "hp: 1, defeat: zero_hp")
	b.turn(b.pc, d20(2), d(8, 1), d(8, 1), d(8, 1), d(8, 1))
	want(t, "both at once", b.Outcome, engine.Draw)
	want(t, "capped", b.Stalled, false)

	g := rules.New(setupOf(t, "tactics: {pass_at: 99}", "tactics: {pass_at: 99}", "options: {max_rounds: 7}"))
	g.Run()
	want(t, "a fight that outlasts max_rounds", []int{int(g.Outcome), g.Round, engine.Bit(g.Stalled)}, []int{int(engine.Draw), 7, 1})

	archer := "immune: [necrotic], armor: 99, " + bow
	b = apart(t, archer, archer)
	b.Source = engine.Source{}
	b.start(b.pc)
	b.Clash = mimics.Clash{Stage: mimics.Missed, By: b.pc.ID, At: b.foe.ID}
	b.Run()
	want(t, "an endless exchange", []int{int(b.Outcome), b.Attacks, engine.Bit(b.Stalled)}, []int{int(engine.Draw), mimics.MaxExchange, 1})
}

func TestM23ExtraTurnsThatBreed(t *testing.T) {
	fencer := "immune: [necrotic], attacks: 8, armor: 99, " + rapier
	g := rules.New(setupOf(t, fencer, fencer))
	g.Run()
	want(t, "capped in the first round", []int{g.Round, engine.Bit(g.Stalled)}, []int{1, 1})
}

func TestM24Conditions(t *testing.T) {
	for _, key := range []string{"prone", "blinded"} {
		b := melee(t, "", "")
		b.give(b.pc, key)
		want(t, key+" attack", b.AttackTest(b.pc, b.foe, 0, mimics.NoStunt).Edge, sheet.Disadvantage)
		want(t, key+" defence", b.AttackTest(b.foe, b.pc, 0, mimics.NoStunt).Edge, sheet.Disadvantage)
	}

	b := melee(t, "", "")
	b.give(b.foe, "paralysed")
	b.first(b.pc, d(8, 5))
	want(t, "hit without a d20", b.foe.HP, 15)
	b.turn(b.foe, d20(11))
	want(t, "no action, then a save", []int{b.Attacks, int(b.foe.Conditions)}, []int{1, 0})

	b = melee(t, rapier, "")
	b.give(b.pc, "off-aim")
	b.first(b.foe, d20(10), d20(15), d20(15), d(6, 1))
	want(t, "a parry's hit ends it", b.conditions(b.pc), "")
}

func TestM25MovingWhileHurt(t *testing.T) {
	b := apart(t, "", "", "distance: 3")
	b.give(b.pc, "cut-tendon", "hobbled", "stuck", "frostbitten")
	b.turn(b.pc, d20(10), d20(10), d20(9))
	want(t, "the first failure wastes it", b.pc.Step, 0)
	want(t, "a pass ends stuck", b.conditions(b.pc), "frostbitten hobbled cut-tendon")
	b.first(b.pc, d20(10), d20(10), d20(10))
	want(t, "all passed", b.pc.Step, 1)
	want(t, "a pass ends hobbled", b.conditions(b.pc), "frostbitten cut-tendon")

	b.give(b.pc, "skewered")
	want(t, "a move while skewered", b.offers(mimics.Advance), false)
}

func TestM26Limbs(t *testing.T) {
	b := melee(t, twoUp, "weapons: [{name: bow, damage: d6, type: acid, range: far, two_handed: true}]")
	b.maim(b.pc, sheet.Hand)
	b.shatter(b.foe, sheet.Arm)
	want(t, "with one arm", []mimics.Weapons{b.pc.InHand, b.foe.InHand, b.foe.Drawable()}, []mimics.Weapons{0b01, 0, 0})
	b.maim(b.pc, sheet.Arm)
	b.maim(b.pc, sheet.Arm)
	want(t, "with none", []int{int(b.pc.InHand), int(b.pc.Lost[sheet.Arm])}, []int{0, 1})

	b.shatter(b.pc, sheet.Leg)
	want(t, "one leg's stride", b.Steps(b.pc, 1), 0)
	b.maim(b.pc, sheet.Leg)
	want(t, "able to move with none", b.CanMove(&b.pc.Body), false)

	edges := func() []sheet.Edge {
		return []sheet.Edge{b.AttackTest(b.pc, b.foe, 0, 0).Edge, b.AttackTest(b.pc, b.foe, mimics.BareHands, 0).Edge, b.AttackTest(b.foe, b.pc, 0, 0).Edge}
	}
	b = melee(t, bow, "")
	b.maim(b.pc, sheet.Eye)
	want(t, "one eye", edges(), []sheet.Edge{sheet.Disadvantage, 0, 0})
	b.maim(b.pc, sheet.Eye)
	want(t, "no eyes", edges(), []sheet.Edge{sheet.Disadvantage, sheet.Disadvantage, sheet.Disadvantage})
}

func TestATurnWithNothingLeftEndsUnasked(t *testing.T) {
	b := melee(t, "", "")
	b.maim(b.pc, sheet.Leg)
	b.maim(b.pc, sheet.Leg)
	b.first(b.pc, d20(10), d(8, 1))
	b.Chooser = refuser{t}
	b.Step()
	want(t, "actor", b.Actor(), engine.Nobody)
}

type refuser struct{ t *testing.T }

func (r refuser) Choose(c *engine.Choice) engine.Move {
	r.t.Errorf("asked %+v", c.Ask)
	return c.Bot()
}
