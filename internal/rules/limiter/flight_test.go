package limiter_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/limiter"
)

const fast = "free_slots: 1"

func TestL14AFailedFlightHurtsAndStays(t *testing.T) {
	f := start(t, pairs("dex: 1, shield: {die: d8}", "", "", "str: 2"))
	f.do(flee(Y), roll(20, 5, 8, 2, 20, 8, 6, 1))
	f.hp(17, 20, 20, 20)
	is(t, "attacks", f.Attacks, 0)
	f.answered(Y)
}

func TestL14AFlightIsADefenceAgainstAnAttackRoll(t *testing.T) {
	f := start(t, pairs())
	f.give(A, "prone")
	f.GiveAdvantage(f.Fighters[X], f.Fighters[A])
	f.do(flee(X), roll(20, 20, 20, 5, 6, 1, 20, 1, 20, 9, 6, 1))
	f.hp(16)
}

func TestL14AFugitiveIsOutOfReach(t *testing.T) {
	f := start(t, pairs())
	f.do(attack(X), margin(1))
	f.do(flee(X), margin(9))
	f.hp(20, 20, 19, 20)
	is(t, "A", f.Fighters[A].Status, engine.Fled)
	is(t, "X faces", f.Fighters[X].Facing, nobody)
	f.turnOf(B)
}

func TestL14NoRollOutsideCloseCombat(t *testing.T) {
	f := start(t, "distance: 1\n"+pairs())
	f.do(flee(nobody))
	is(t, "A", f.Fighters[A].Status, engine.Fled)
}

func TestL15OnlyTheFasterMayHunt(t *testing.T) {
	f := start(t, "distance: 1\n"+pairs("free_slots: 2", "", "free_slots: 1, dex: 1", "free_slots: 1, dex: 2"))
	f.do(flee(nobody))
	is(t, "busy", f.Busy(), true)
	is(t, "the hunters", [1]engine.ID(f.Hunters), [1]engine.ID{Y})
	f.do(pass)
	is(t, "A", f.Fighters[A].Status, engine.Fled)
	is(t, "busy", f.Busy(), false)
}

func TestL15HuntersJoinTheFugitiveInANewScene(t *testing.T) {
	f := start(t, "distance: 1\n"+pairs("", bow, fast, fast))
	f.do(flee(nobody))
	f.do(hunt(nobody))
	f.do(hunt(nobody))
	for id, want := range [][3]int{{1, 0, int(Y)}, {0, 0, -1}, {1, 0, int(A)}, {1, 0, int(A)}} {
		who := f.Fighters[id]
		is(t, f.Setup.Cast[id].Label+"'s scene, step and facing", [3]int{who.Scene, who.Step, int(who.Facing)}, want)
	}
	f.turnOf(B)
	f.offers(shoot(X), false)
	f.offers(move(limiter.Attack, X, engine.NoWeapon), false)
	f.Join([]engine.ID{A, B})
	f.offers(move(limiter.Attack, X, engine.NoWeapon), true)
}

func TestL15AHunterInCloseCombatRollsToFlee(t *testing.T) {
	f := start(t, pairs("", "", fast, fast))
	f.do(flee(X), margin(1))
	f.offers(hunt(nobody), false)
	f.do(hunt(B), margin(-2))
	f.do(hunt(B), margin(2))
	f.hp(20, 20, 18, 20)
	is(t, "X's scene", f.Fighters[X].Scene, 0)
	is(t, "Y's scene", f.Fighters[Y].Scene, 1)
	f.turnOf(B)
}

func TestL15APCWhoTriesGivesUpTheirNextTurn(t *testing.T) {
	f := start(t, pairs("", fast))
	f.do(attack(X), margin(-1))
	f.answered(X)
	f.do(flee(A), margin(1))
	f.do(hunt(Y), margin(-2)) // and failing lets no foe act
	f.hp(19, 18)
	is(t, "X", f.Fighters[X].Status, engine.Fled)
	is(t, "the round", f.Round, 2)
	f.do(pass)
	f.turnOf(B)
}

func TestL15NobodyHuntsTheHunter(t *testing.T) {
	f := start(t, "distance: 1\n"+pairs("", "free_slots: 9", fast))
	f.do(flee(nobody))
	f.do(hunt(nobody))
	f.turnOf(B)
	is(t, "the stage", f.Stage, limiter.Acting)
}

func TestL16ASkippedTurnIsNoStandoff(t *testing.T) {
	f := start(t, pairs())
	f.Fighters[B].Skips = true
	f.do(pass)
	is(t, "the round", f.Round, 2)
}
