package limiter_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/limiter"
)

func TestL1TheLowerRollLosesTheDifference(t *testing.T) {
	f := start(t, pairs())
	f.do(attack(X), margin(5))
	f.do(attack(X), margin(-3))
	f.hp(17, 20, 15, 20)
	is(t, "attacks", f.Attacks, 2)
	told := enginetest.Heard[engine.Attacked](f.script)
	is(t, "the first attack", told[0], engine.Attacked{Who: A, Whom: X, Hit: true})
	is(t, "the second attack", told[1], engine.Attacked{Who: A, Whom: X})
}

func TestL1TiesAddD4sUntilTheTotalsDiffer(t *testing.T) {
	f := start(t, pairs())
	f.do(attack(X), margin(0), roll(4, 2, 4, 2, 4, 4, 4, 1))
	f.do(outwit(X), roll(20, 12, 4, 1, 4, 3)) // the DC gets one too
	f.hp(18, 20, 17, 20)
}

func TestL1WithoutTieBreaksATieAchievesNothing(t *testing.T) {
	f := start(t, "options: {ties: none}\n"+pairs())
	f.do(attack(X), margin(0))
	f.do(outwit(X), roll(20, 12))
	f.do(flee(X), margin(0))
	f.turnOf(B)
	f.hp(20, 20, 20, 20)
	is(t, "advantages", len(f.Advantages), 0)
	is(t, "A in the fight", f.Fighters[A].In(), true)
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
			f.do(move(limiter.Attack, X, c.weapon), c.dice)
			f.hp(20, 20, 20-c.damage)
		})
	}
}

func TestL2TheTwoFaceEachOtherAndDropOthers(t *testing.T) {
	f := start(t, pairs())
	f.do(attack(X), margin(1))
	f.do(outwit(Y), roll(20, 20))
	f.do(attack(X), margin(-1))
	for id, want := range []engine.ID{Y, X, B, A} {
		is(t, f.Setup.Cast[id].Label+" faces", f.Fighters[id].Facing, want)
	}
}

func TestL3PlayersGoInOrderOfCHA(t *testing.T) {
	f := start(t, "party: [{name: A, hp: 9}, {name: B, hp: 9, cha: 1}, {name: C, hp: 9}]\nfoes: [{name: X, hp: 9, cha: 3}]")
	for _, id := range []engine.ID{1, 0, 2} {
		f.turnOf(id)
		is(t, "the round", f.Round, 1)
		f.do(outwit(3), roll(20, 20))
	}
	f.turnOf(1)
	is(t, "the round", f.Round, 2)
}

func TestL3TheOpeningBlowIsOneAttackThatNoFoeAnswers(t *testing.T) {
	f := start(t, "opening: {by: B, at: X}\n"+pairs(), margin(-4))
	f.hp(20, 16, 20)
	f.turnOf(A)

	f = start(t, "opening: {by: X, at: B}\n"+pairs(), margin(4))
	f.hp(20, 16, 20)
	f.turnOf(A)
	is(t, "the round", f.Round, 1)
	is(t, "attacks", f.Attacks, 1)
}

func TestL3ALiveFightStartsWithTheFirstDamage(t *testing.T) {
	f := begin(t, pairs(), true)
	f.do(move(limiter.Act, B, 0))
	f.do(outwit(X), roll(20, 20))
	is(t, "the stage", f.Stage, limiter.Waiting)
	f.do(move(limiter.Act, B, 0))
	f.do(attack(Y), margin(-2))
	is(t, "combats begun", len(enginetest.Heard[limiter.CombatBegan](f.script)), 1)
	is(t, "the round", f.Round, 1)
	f.turnOf(A)

	f = begin(t, pairs(), true)
	f.do(engine.Just(limiter.Start))
	f.turnOf(A)
}

func TestL4ATurnGoesOnUntilHurtOrHarmless(t *testing.T) {
	f := start(t, pairs())
	f.do(attack(X), margin(1))
	f.do(attack(Y), margin(1))
	f.turnOf(A)
	f.do(pass)
	f.turnOf(B)
	f.do(attack(X), margin(-1))
	f.turnOf(nobody)
}

func TestL4GainingAConditionIsBeingHurt(t *testing.T) {
	f := start(t, pairs())
	f.by(func() { f.Give(f.Bodies[A], 0); f.Settle() })
	f.answered(X)
}

func TestL5OneFoeAnswersAndThenTheNextPlayerGoes(t *testing.T) {
	f := start(t, pairs())
	f.do(attack(Y), margin(-1))
	f.answered(Y)
	f.do(attack(B), margin(3)) // B is hurt, but not on B's own turn
	f.do(attack(B), margin(-1))
	f.turnOf(B)
}

func TestL5TheGMPicksTheFoeOrNone(t *testing.T) {
	f := start(t, pairs())
	f.do(attack(Y), margin(-1))
	f.do(move(limiter.Act, X, 0))
	f.turnOf(X)
	f.do(attack(A), margin(-1))
	f.do(attack(Y), margin(-1))
	f.do(pass)
	f.turnOf(A)
}

func TestL5AFoeAnswersEvenIfThePCFell(t *testing.T) {
	f := start(t, pairs("hp: 1"))
	f.do(attack(Y), margin(-1))
	f.answered(Y)
}

func TestL6FoeTurns(t *testing.T) {
	hitBack := func(option, pc string) *fight {
		f := start(t, "options: {foe_turn: "+option+"}\n"+pairs(pc))
		f.do(attack(X), margin(-1))
		f.answered(X)
		f.step(margin(2))
		return f
	}
	f := hitBack("until_hurt", "hp: 3")
	f.offers(pass, false)
	f.step(margin(2)) // its victim fell, so it goes on to another
	f.hp(0, 18)
	f.do(outwit(B), roll(20, 20)) // this hurts nobody
	f.turnOf(B)

	f = hitBack("may_stop", "")
	f.turnOf(X)
	f.do(pass)
	f.turnOf(B)

	hitBack("one_action", "").turnOf(B)
}

func TestL7IdleFoesWait(t *testing.T) {
	f := start(t, pairs(bow, bow))
	f.do(shoot(X), shot(-1))
	f.do(shoot(X), shot(-1))
	f.turnOf(A)
}

func TestL7IdleFoesEachActOnceAsTheRoundEnds(t *testing.T) {
	f := start(t, "options: {idle_foes: act}\ndistance: 1\n"+pairs("", "", bow))
	f.do(pass)
	f.do(pass)
	f.turnOf(X)
	f.do(shoot(A), shot(3))
	f.turnOf(Y)
	f.do(move(limiter.Approach, A, -1))
	is(t, "the round", f.Round, 2)
	f.do(pass)
	f.do(pass)
	f.do(shoot(A), shot(3))
	f.turnOf(A) // Y is in close combat
}

func TestL7TheGMCanAlwaysMakeAFoeAct(t *testing.T) {
	f := start(t, pairs("tactics: {press: 1}"))
	f.do(attack(X), margin(1))
	f.by(func() { f.Call([]engine.ID{Y, X}) })
	f.turnOf(Y)
	f.do(attack(A), margin(2))
	f.do(attack(A), margin(-1))
	f.turnOf(X)
	f.do(attack(A), margin(-1))
	f.turnOf(A)
	f.step() // it is the same turn, so the bot has pressed enough
	f.turnOf(B)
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
		is(t, text, limiter.OpenToIdleFoes(setupOf(t, text, false)), want)
	}
}

func TestL8DeadAtZeroWithNoFloor(t *testing.T) {
	f := start(t, pairs("", "", "hp: 4", "hp: 4"))
	f.do(attack(X), margin(4))
	f.do(attack(Y), margin(9))
	f.hp(20, 20, 0, -5)
	is(t, "X", f.Fighters[X].Status, engine.Dead)
	is(t, "Y", f.Fighters[Y].Status, engine.Dead)
}

func TestL8WhoeverComesInWithNoHPIsUnconscious(t *testing.T) {
	f := start(t, pairs("current: {hp_lost: 25}"))
	is(t, "A", f.Fighters[A].Status, engine.Unconscious)
	f.turnOf(B)
	f.Bind(f.With(f.Setup.Cast[A]))
	is(t, "the newcomer", f.Fighters[4].Status, engine.Unconscious)
	is(t, "falls told", len(enginetest.Heard[engine.Fell](f.script)), 2)
}

func TestL16ASideWithNobodyLeftHasLost(t *testing.T) {
	f := start(t, "party: [{name: A, hp: 1, "+d6+"}]\nfoes: [{name: X, hp: 1, "+d6+"}]")
	f.do(attack(1), margin(-1))
	is(t, "the outcome", f.Outcome, engine.FoesWin)
	is(t, "rounds", f.Round, 1)
}

func TestL16AQuietRoundIsAStandoff(t *testing.T) {
	f := start(t, pairs())
	f.do(outwit(X), roll(20, 20))
	for range 3 {
		f.do(pass)
	}
	is(t, "the end", f.Progress, engine.Progress{Phase: engine.Over, Outcome: engine.Draw, Round: 2})
}

func TestL16TheGMMayPlayOnAfterAStandoff(t *testing.T) {
	f := begin(t, pairs(), true)
	f.do(engine.Just(limiter.Start))
	f.do(pass)
	f.do(pass)
	f.do(engine.Just(engine.GoOn))
	is(t, "the round", f.Round, 2)
	f.do(pass)
	f.do(pass)
	f.do(engine.Just(engine.Finish))
	is(t, "the outcome", f.Outcome, engine.Draw)
}

func TestL16TheCapIsADraw(t *testing.T) {
	f := start(t, "options: {max_rounds: 1}\n"+pairs())
	f.do(outwit(X), roll(20, 20))
	f.do(pass)
	is(t, "the end", f.Progress, engine.Progress{Phase: engine.Over, Outcome: engine.Draw, Round: 1, Stalled: true})
}
