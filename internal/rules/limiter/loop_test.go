package limiter_test

import (
	"strings"
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules"
	"fray/internal/rules/limiter"
	"fray/internal/rules/turns"
)

func TestL1TheLowerRollLosesTheDifference(t *testing.T) {
	f := start(t, pairs())
	f.Do(attack(X), margin(5))
	f.Do(attack(X), margin(-3))
	f.HP(17, 20, 15, 20)
	is(t, "attacks", f.Attacks, 2)
	told := enginetest.Heard[engine.Attacked](f.Script)
	is(t, "the first attack", told[0], engine.Attacked{Who: A, Whom: X, Hit: true})
	is(t, "the second attack", told[1], engine.Attacked{Who: A, Whom: X})
}

func TestL1TiesAddD4sUntilTheTotalsDiffer(t *testing.T) {
	f := start(t, pairs())
	f.Do(attack(X), margin(0), roll(4, 2, 4, 2, 4, 4, 4, 1))
	f.Do(outwit(X), roll(20, 12, 4, 1, 4, 3)) // the DC gets one too
	f.HP(18, 20, 17, 20)
}

func TestL1WithoutTieBreaksATieAchievesNothing(t *testing.T) {
	f := start(t, "options: {ties: none}\n"+pairs())
	f.Do(attack(X), margin(0))
	f.Do(outwit(X), roll(20, 12))
	f.Do(flee(X), margin(0))
	f.TurnOf(B)
	f.HP(20, 20, 20, 20)
	is(t, "advantages", len(f.game.Advantages), 0)
	is(t, "A in the fight", f.Bodies[A].In(), true)
}

func TestL2Hands(t *testing.T) {
	for name, c := range map[string]struct {
		attacker, defender string
		weapon             int16
		dice               answers
		damage             int
	}{
		"STR attacks and DEX defends": {"str: 2, dex: 3", "str: 3, dex: 1", 0, margin(4), 5},
		"the weapon's own ability":    {"str: 1, dex: 3, weapons: [{name: foil, damage: d6, ability: dex}]", "", 0, margin(1), 4},
		"any melee weapon":            {"weapons: [{name: knife, damage: d4}, {name: axe, damage: d10}]", "", 1, roll(20, 10, 10, 9, 20, 10, 6, 2), 7},
		"bare hands add no die":       {"weapons: []", "weapons: []", engine.NoWeapon, roll(20, 10, 20, 4), 6},
		"a better shield":             {"", "shield: {die: d8}", 0, roll(20, 15, 6, 3, 20, 5, 8, 8), 5},
		"a worse shield":              {"", "shield: {die: d4}", 0, margin(2), 2},
		"the weapon, if equal":        {"", "shield: {die: d4+1}", 0, margin(2), 2},
		"no defence with a bow":       {"", "weapons: [{name: bow, damage: d8, range: far}, {name: knife, damage: d4}]", 0, roll(20, 10, 6, 3, 20, 10, 4, 1), 2},
	} {
		t.Run(name, func(t *testing.T) {
			f := start(t, "distance: 0\n"+pairs(c.attacker, "", c.defender))
			f.Do(move(limiter.Attack, X, c.weapon), c.dice)
			f.HP(20, 20, 20-c.damage)
		})
	}
}

func TestL2TheTwoFaceEachOtherAndDropOthers(t *testing.T) {
	f := start(t, pairs())
	f.Do(attack(X), margin(1))
	f.Do(outwit(Y), roll(20, 20))
	f.Do(attack(X), margin(-1))
	for id, want := range []engine.ID{Y, X, B, A} {
		is(t, f.Cast[id].Label+" faces", f.Bodies[id].Facing, want)
	}
}

func TestL3PlayersGoInOrderOfCHA(t *testing.T) {
	f := start(t, "party: [{name: A, hp: 9}, {name: B, hp: 9, cha: 1}, {name: C, hp: 9}]\nfoes: [{name: X, hp: 9, cha: 3}]")
	for _, id := range []engine.ID{1, 0, 2} {
		f.TurnOf(id)
		is(t, "the round", f.Round, 1)
		f.Do(outwit(3), roll(20, 20))
	}
	f.TurnOf(1)
	is(t, "the round", f.Round, 2)
}

func TestL3TheOpeningBlowIsOneAttackThatNoFoeAnswers(t *testing.T) {
	f := start(t, "opening: {by: B, at: X}\n"+pairs(), margin(-4))
	f.HP(20, 16, 20)
	f.TurnOf(A)

	f = start(t, "opening: {by: X, at: B}\n"+pairs(), margin(4))
	f.HP(20, 16, 20)
	f.TurnOf(A)
	is(t, "the round", f.Round, 1)
	is(t, "attacks", f.Attacks, 1)
}

func TestL3ALiveFightStartsWithTheFirstDamage(t *testing.T) {
	f := begin(t, pairs(), true)
	f.Do(move(engine.Name, B, 0))
	f.Do(outwit(X), roll(20, 20))
	is(t, "outside combat", f.loop.Waiting(), true)
	f.Do(move(engine.Name, B, 0))
	f.Do(attack(Y), margin(-2))
	is(t, "combats begun", len(enginetest.Heard[turns.CombatBegan](f.Script)), 1)
	is(t, "the round", f.Round, 1)
	f.TurnOf(A)

	f = begin(t, pairs(), true)
	f.Do(engine.Just(turns.Start))
	f.TurnOf(A)
}

func TestL4ATurnGoesOnUntilHurtOrHarmless(t *testing.T) {
	f := start(t, pairs())
	f.Do(attack(X), margin(1))
	f.Do(attack(Y), margin(1))
	f.TurnOf(A)
	f.Do(pass)
	f.TurnOf(B)
	f.Do(attack(X), margin(-1))
	f.TurnOf(nobody)
}

func TestL4GainingAConditionIsBeingHurt(t *testing.T) {
	f := start(t, pairs())
	f.Rule(func() { f.Give(f.Bodies[A], 0) })
	f.Answered(X)
}

func TestL5OneFoeAnswersAndThenTheNextPlayerGoes(t *testing.T) {
	f := start(t, pairs())
	f.Do(attack(Y), margin(-1))
	f.Answered(Y)
	f.Do(attack(B), margin(3)) // B is hurt, but not on B's own turn
	f.Do(attack(B), margin(-1))
	f.TurnOf(B)
}

func TestL5TheGMPicksTheFoeOrNone(t *testing.T) {
	f := start(t, pairs())
	f.Do(attack(Y), margin(-1))
	f.Do(move(engine.Name, X, 0))
	f.TurnOf(X)
	f.Do(attack(A), margin(-1))
	f.Do(attack(Y), margin(-1))
	f.Do(pass)
	f.TurnOf(A)
}

func TestL5AFoeAnswersEvenIfThePCFell(t *testing.T) {
	f := start(t, pairs("hp: 1"))
	f.Do(attack(Y), margin(-1))
	f.Answered(Y)
}

func TestL6FoeTurns(t *testing.T) {
	hitBack := func(option, pc string) *fight {
		f := start(t, "options: {foe_turn: "+option+"}\n"+pairs(pc))
		f.Do(attack(X), margin(-1))
		f.Answered(X)
		f.Play(margin(2))
		return f
	}
	f := hitBack("until_hurt", "hp: 3")
	f.Offers(pass, false)
	f.Play(margin(2)) // its victim fell, so it goes on to another
	f.HP(0, 18)
	f.Do(outwit(B), roll(20, 20)) // this hurts nobody
	f.TurnOf(B)

	f = hitBack("may_stop", "")
	f.TurnOf(X)
	f.Do(pass)
	f.TurnOf(B)

	hitBack("one_action", "").TurnOf(B)
}

func TestL7IdleFoesWait(t *testing.T) {
	f := start(t, pairs(bow, bow))
	f.Do(shoot(X), shot(-1))
	f.Do(shoot(X), shot(-1))
	f.TurnOf(A)
}

func TestL7IdleFoesEachActOnceAsTheRoundEnds(t *testing.T) {
	f := start(t, "options: {idle_foes: act}\ndistance: 1\n"+pairs("", "", bow))
	f.Do(pass)
	f.Do(pass)
	f.TurnOf(X)
	f.Do(shoot(A), shot(3))
	f.TurnOf(Y)
	f.Do(move(limiter.Approach, A, -1))
	is(t, "the round", f.Round, 2)
	f.Do(pass)
	f.Do(pass)
	f.Do(shoot(A), shot(3))
	f.TurnOf(A) // Y is in close combat
}

func TestL7TheGMCanAlwaysMakeAFoeAct(t *testing.T) {
	f := start(t, pairs("tactics: {press: 1}"))
	f.Do(attack(X), margin(1))
	f.Rule(func() { f.loop.Call([]engine.ID{Y, X}) })
	f.TurnOf(Y)
	f.Do(attack(A), margin(2))
	f.Do(attack(A), margin(-1))
	f.TurnOf(X)
	f.Do(attack(A), margin(-1))
	f.TurnOf(A)
	f.Play() // it is the same turn, so the bot has pressed enough
	f.TurnOf(B)
}

func warns(t *testing.T, text, phrase string) bool {
	return strings.Contains(strings.Join(rules.Warnings(setupOf(t, text, false)), "\n"), phrase)
}

func TestL7Warning(t *testing.T) {
	for text, want := range map[string]bool{
		pairs():                   false,
		pairs(bow):                true,
		pairs("", "", bow):        true,
		"distance: 1\n" + pairs(): true,
		pairs("powers: [{name: bolt, damage: d6}]"):                      true,
		pairs("weapons: [{name: bow, damage: d6, range: far, ammo: 0}]"): false,
		"options: {idle_foes: act}\n" + pairs(bow):                       false,
	} {
		is(t, text, warns(t, text, "foes never act"), want)
	}
}

func TestL8DeadAtZeroWithNoFloor(t *testing.T) {
	f := start(t, pairs("", "", "hp: 4", "hp: 4"))
	f.Do(attack(X), margin(4))
	f.Do(attack(Y), margin(9))
	f.HP(20, 20, 0, -5)
	is(t, "X", f.Bodies[X].Status, engine.Dead)
	is(t, "Y", f.Bodies[Y].Status, engine.Dead)
}

func TestL8WhoeverComesInWithNoHPIsUnconscious(t *testing.T) {
	f := start(t, pairs("current: {hp_lost: 25}"))
	is(t, "A", f.Bodies[A].Status, engine.Unconscious)
	f.TurnOf(B)
	f.Bind(f.With(f.Cast[A]))
	f.Enter(f.Bodies[4])
	is(t, "the newcomer", f.Bodies[4].Status, engine.Unconscious)
	is(t, "falls told", len(enginetest.Heard[engine.Fell](f.Script)), 2)
}

func TestL16ASideWithNobodyLeftHasLost(t *testing.T) {
	f := start(t, "party: [{name: A, hp: 1, "+d6+"}]\nfoes: [{name: X, hp: 1, "+d6+"}]")
	f.Do(attack(1), margin(-1))
	is(t, "the outcome", f.Outcome, engine.FoesWin)
	is(t, "rounds", f.Round, 1)
}

func TestL16AQuietRoundIsAStandoff(t *testing.T) {
	f := start(t, pairs())
	f.Do(outwit(X), roll(20, 20))
	for range 3 {
		f.Do(pass)
	}
	is(t, "the end", f.Progress, engine.Progress{Phase: engine.Over, Outcome: engine.Draw, Round: 2})
}

func TestL16TheGMMayPlayOnAfterAStandoff(t *testing.T) {
	f := begin(t, pairs(), true)
	f.Do(engine.Just(turns.Start))
	f.Do(pass)
	f.Do(pass)
	f.Do(engine.Just(engine.GoOn))
	is(t, "the round", f.Round, 2)
	f.Do(pass)
	f.Do(pass)
	f.Do(engine.Just(engine.Finish))
	is(t, "the outcome", f.Outcome, engine.Draw)
}

func TestL16TheCapIsADraw(t *testing.T) {
	f := start(t, "options: {max_rounds: 1}\n"+pairs())
	f.Do(outwit(X), roll(20, 20))
	f.Do(pass)
	is(t, "the end", f.Progress, engine.Progress{Phase: engine.Over, Outcome: engine.Draw, Round: 1, Stalled: true, Stirred: true})
}
