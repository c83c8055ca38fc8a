package mimics_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/rules/mimics"
	"fray/internal/sheet"
)

const wizard = "powers: [{name: blast, uses: 1, targets: 3, damage: 2d6, type: necrotic, save: dex, half: true}]"

func TestAPowerSpendsTheTurn(t *testing.T) {
	b := apart(t, wizard, "||")
	b.SetStep(b.Fighters[3], 3)
	b.turn(b.pc, d(6, 3), d(6, 4), d20(10), d20(9))
	want(t, "half on a save, all on a failure, and none out of reach", hp(b.Fighters[1:]...), []int{17, 13, 20})
	want(t, "wounds and attacks", []int{b.wounds(), b.Attacks}, []int{2, 0})
	b.start(b.pc)
	want(t, "offered with no use left", b.offers(engine.Cast), false)

	b.Harm.Rest(&b.pc.Body, engine.LongRest)
	want(t, "offered after a rest", b.offers(engine.Cast), true)
	b.step(say(mimics.Improvise))
	want(t, "offered with one action left", b.offers(engine.Cast), false)
}

func TestAPowerOutOfTurnSpendsNobodysTurn(t *testing.T) {
	b := apart(t, "", "")
	b.start(b.pc)
	b.UsePower(&b.foe.Body, &sheet.Power{Name: "hold", Condition: "prone"}, []engine.ID{b.pc.ID})
	want(t, "actions", b.Go.Actions, 2)
	want(t, "conditions", b.conditions(b.pc), "prone")
}

func TestABotHealsWhenItIsNeeded(t *testing.T) {
	b := melee(t, "powers: [{name: mend, heal: d8}]|", "")
	b.turn(b.pc, d20(10), d(8, 1))
	b.Fighters[1].HP = -2
	b.turn(b.pc, d(8, 5))
	want(t, "HP", hp(b.Fighters[1], b.foe), []int{3, 19})
}

func TestARoutineHasATargetForEachAttack(t *testing.T) {
	b := melee(t, "|", `routine: [claw, claw, bite],
  weapons: [{name: bite, damage: d8, type: necrotic, natural: true}, {name: claw, damage: d4, type: necrotic, natural: true}]`)
	second := b.Fighters[1]
	b.turn(b.foe, d20(2), d(4, 1), d20(2), d(4, 1), d20(2), d(8, 1))
	want(t, "a bot keeps to one target", hp(b.pc, second), []int{17, 20})

	b.Face(&second.Body, b.foe.ID)
	b.first(b.foe, do(mimics.Attack, second, 0), d20(2), d(8, 5))
	want(t, "a second bite", b.Approach(b.foe, b.pc, 0), mimics.Barred)
	b.step(do(mimics.Attack, b.pc, 1), d20(2), d(4, 1))
	want(t, "HP", hp(b.pc, second), []int{16, 15})
	b.step(say(mimics.Withdraw))
	want(t, "attacks left after another action", len(b.Swings), 0)
}

func TestAffinities(t *testing.T) {
	for affinity, taken := range map[string]int{"immune": 0, "resist": 2, "weak": 10} {
		b := melee(t, "", "armor: 2, "+affinity+": [necrotic]")
		b.first(b.pc, d20(19), d(8, 5))
		want(t, affinity, []int{20 - b.foe.HP, b.victim(b.foe).Tally, b.wounds()}, []int{taken, taken, engine.Bit(taken > 2)})
	}
}

func TestNoWounds(t *testing.T) {
	b := melee(t, "", "no_wounds: true")
	b.hurt(b.foe, 19, "slashing")
	want(t, "at 1 HP", []int{int(b.foe.Status), b.wounds()}, []int{int(engine.In), 0})
	b.hurt(b.foe, 1, "slashing")
	want(t, "at 0 HP", b.foe.Status, engine.Dead)
}

func TestATrollRisesUntilItIsBurnt(t *testing.T) {
	b := melee(t, wielding("fire"), "hp: 5, no_wounds: true, regenerate: {hp: 3, stopped_by: [fire], rises: true}|")
	b.hurt(b.foe, 9, "slashing")
	b.newRound()
	want(t, "one round on", []int{b.foe.HP, int(b.foe.Status)}, []int{-1, int(engine.Dead)})
	b.newRound()
	want(t, "two rounds on, with a chit", []int{b.foe.HP, int(b.foe.Status), len(b.bag.Waiting)}, []int{2, int(engine.In), 3})
	b.hurt(b.foe, 2, "slashing")
	b.step()
	b.first(b.pc, do(mimics.Attack, b.foe), d(8, 1))
	b.newRound()
	want(t, "burnt while down", []int{b.foe.HP, int(b.foe.Status)}, []int{-1, int(engine.Dead)})
}

type ruling engine.Ruling

func (r ruling) Rule(engine.Blow) engine.Ruling { return engine.Ruling(r) }

func TestTheGMAmendsABlow(t *testing.T) {
	for harm, r := range map[string]ruling{
		"str-1 dex-1 con-1": {Damage: 4}, "": {Damage: 4, NoWound: true}, "prone": {Damage: 1, Wound: &engine.WoundName{}},
	} {
		b := melee(t, "", "armor: 2")
		b.Referee = r
		b.first(b.pc, d20(19), d(8, 1))
		want(t, "HP", b.foe.HP, 20-r.Damage)
		want(t, "harm", b.harm(b.foe), harm)
	}
}

func TestHarmBetweenFightsStandsAlone(t *testing.T) {
	b := melee(t, "hp: 1, armor: 3", "")
	b.Halt()
	for _, damage := range []int{3, 3, 4, 4} {
		b.hurt(b.pc, damage, "necrotic")
	}
	want(t, "wounds, with no death save", b.wounds(), 2)
}

func TestSides(t *testing.T) {
	b := apart(t, "|armor: 2", "str: 15|", "bystanders: [{name: Cook, hp: 4}]")
	friend, otherFoe, cook := b.Fighters[1], b.Fighters[3], b.Fighters[4]
	b.first(b.pc, do(mimics.Attack, friend), d20(12), d(8, 1))
	want(t, "a PC at a PC", []int{friend.HP, b.lastTest().Target}, []int{19, 22})
	b.first(b.foe, do(mimics.Attack, otherFoe), d20(5), d(8, 1))
	want(t, "a foe at a foe", otherFoe.HP, 19)
	want(t, "a bystander at a PC", b.AttackTest(cook, b.pc, 0, 0).Topic, mimics.AskDefence)
	b.turn(cook)

	b.SetSide(&friend.Body, sheet.Foes)
	b.step()
	b.turn(friend, d20(2), d(8, 1))
	want(t, "a charmed PC is defended against", []int{b.pc.HP, int(b.lastTest().Topic)}, []int{19, int(mimics.AskDefence)})
	b.turn(b.pc, say(engine.Yield))
	want(t, "the bystander counts for nobody", b.Outcome, engine.FoesWin)
}

func TestFleeing(t *testing.T) {
	b := melee(t, "", "|")
	b.turn(b.foe, say(engine.Rout))
	want(t, "status", b.foe.Status, engine.Fled)
	b.give(b.pc, "skewered")
	b.start(b.pc)
	want(t, "unable to move", []bool{b.offers(engine.Rout), b.offers(engine.Yield)}, []bool{false, true})
}

func TestMorale(t *testing.T) {
	b := melee(t, "", "morale: 7|morale: 7|morale: 7|morale: 7|morale: 7|morale: 9")
	fall := func(id engine.ID, answers ...answer) {
		b.Fall(b.Bodies[id], engine.Dead, engine.Nobody)
		b.script.With(func() {
			for b.Unsettled {
				b.Step()
			}
		}, answers...)
	}
	fall(1, d(6, 3), d(6, 4))
	fall(2)
	b.give(b.Fighters[4], "skewered")
	fall(3, d(6, 4), d(6, 4))
	want(t, "those who can't run surrender", []engine.Status{b.Bodies[4].Status, b.Bodies[5].Status, b.Bodies[6].Status}, []engine.Status{engine.Surrendered, engine.Fled, engine.In})
}

func TestOneWithNoLegSurrendersWhenItBreaks(t *testing.T) {
	b := melee(t, "", "")
	b.maim(b.foe, sheet.Leg)
	b.maim(b.foe, sheet.Leg)
	b.Quit(&b.foe.Body, engine.Rout)
	want(t, "its status", b.foe.Status, engine.Surrendered)
}

func TestTags(t *testing.T) {
	b := melee(t, "", "")
	plus := func(n int) sheet.Modifier { return sheet.Modifier{Bonus: n} }
	b.Tag(&b.foe.Body, sheet.Tag{Name: "blessed", Modifiers: sheet.Modifiers{Attack: plus(1), Defense: plus(2)}, Ends: sheet.AfterRounds, For: sheet.Fixed(2)})
	b.Tag(&b.pc.Body, sheet.Tag{Name: "keen", Modifiers: sheet.Modifiers{Attack: plus(5)}, Ends: sheet.AfterTurns, For: sheet.Fixed(1)})
	b.Tag(&b.pc.Body, sheet.Tag{Name: "afraid", Ends: sheet.UntilSave, Save: sheet.WIS})
	want(t, "on attack and defence", []int{b.AttackTest(b.pc, b.foe, 0, 0).Bonus, b.AttackTest(b.foe, b.pc, 0, 0).Bonus}, []int{3, -1})
	for i, ends := range []func(){
		func() { b.turn(b.pc, say(engine.Done), d20(9)); b.newRound() },
		func() { b.turn(b.pc, say(engine.Done), d20(10)) },
		func() { b.newRound() },
	} {
		ends()
		want(t, "tags left", len(b.Tags), 2-i)
	}
}

func TestHouseStuntsAndConditions(t *testing.T) {
	b := melee(t, "tactics: {stunt: net}", "", `house_rules: {stunts: [{key: net, effects: [{do: give, condition: netted}]}],
  conditions: [{key: netted, attack: -2, traits: [no_move], ends: chore, chore: cut}]}`)
	b.turn(b.pc, d20(10), d20(10), d(8, 1))
	want(t, "netted", []int{engine.Bit(b.CanMove(&b.foe.Body)), b.AttackTest(b.foe, b.pc, 0, 0).Bonus}, []int{0, 2})
	b.first(b.foe)
	want(t, "after the bot's chore", b.conditions(b.foe), "")
}
