package limiter_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/rules/limiter"
)

const fast = "free_slots: 1"

func TestL14AFailedFlightHurtsAndStays(t *testing.T) {
	f := start(t, pairs("dex: 1, shield: {die: d8}", "", "", "str: 2"))
	f.Do(flee(Y), roll(20, 5, 8, 2, 20, 8, 6, 1))
	f.HP(17, 20, 20, 20)
	is(t, "attacks", f.Attacks, 0)
	f.Answered(Y)
}

func TestL14AFlightIsADefenceAgainstAnAttackRoll(t *testing.T) {
	f := start(t, pairs())
	f.Bear(A, "prone")
	f.game.GiveAdvantage(f.game.Fighters[X], f.game.Fighters[A])
	f.Do(flee(X), roll(20, 20, 20, 5, 6, 1, 20, 1, 20, 9, 6, 1))
	f.HP(16)
}

func TestL14AFugitiveIsOutOfReach(t *testing.T) {
	f := start(t, pairs())
	f.Do(attack(X), margin(1))
	f.Do(flee(X), margin(9))
	f.HP(20, 20, 19, 20)
	is(t, "A", f.Bodies[A].Status, engine.Fled)
	is(t, "X faces", f.Bodies[X].Facing, nobody)
	f.TurnOf(B)
}

func TestL14NoRollOutsideCloseCombat(t *testing.T) {
	f := start(t, "distance: 1\n"+pairs())
	f.Do(flee(nobody))
	is(t, "A", f.Bodies[A].Status, engine.Fled)
}

func TestL15OnlyTheFasterMayHunt(t *testing.T) {
	f := start(t, "distance: 1\n"+pairs("free_slots: 2", "", "free_slots: 1, dex: 1", "free_slots: 1, dex: 2"))
	f.Do(flee(nobody))
	is(t, "busy", f.Busy(), true)
	is(t, "the hunters", [1]engine.ID(f.game.Hunters), [1]engine.ID{Y})
	f.Do(pass)
	is(t, "A", f.Bodies[A].Status, engine.Fled)
	is(t, "busy", f.Busy(), false)
}

func TestL15HuntersJoinTheFugitiveInANewScene(t *testing.T) {
	f := start(t, "distance: 1\n"+pairs("", bow, fast, fast))
	f.Do(flee(nobody))
	f.Do(hunt(nobody))
	f.Do(hunt(nobody))
	for id, want := range [][3]int{{1, 0, int(Y)}, {0, 0, -1}, {1, 0, int(A)}, {1, 0, int(A)}} {
		who := f.game.Fighters[id]
		is(t, f.Cast[id].Label+"'s scene, step and facing", [3]int{who.Scene, who.Step, int(who.Facing)}, want)
	}
	f.TurnOf(B)
	f.Offers(shoot(X), false)
	f.Offers(move(limiter.Attack, X, engine.NoWeapon), false)
	f.game.Join([]engine.ID{A, B})
	f.Offers(move(limiter.Attack, X, engine.NoWeapon), true)
}

func TestL15AHunterInCloseCombatRollsToFlee(t *testing.T) {
	f := start(t, pairs("", "", fast, fast))
	f.Do(flee(X), margin(1))
	f.Offers(hunt(nobody), false)
	f.Do(hunt(B), margin(-2))
	f.Do(hunt(B), margin(2))
	f.HP(20, 20, 18, 20)
	is(t, "X's scene", f.game.Fighters[X].Scene, 0)
	is(t, "Y's scene", f.game.Fighters[Y].Scene, 1)
	f.TurnOf(B)
}

func TestL15APCWhoTriesGivesUpTheirNextTurn(t *testing.T) {
	f := start(t, pairs("", fast))
	f.Do(attack(X), margin(-1))
	f.Answered(X)
	f.Do(flee(A), margin(1))
	f.Do(hunt(Y), margin(-2)) // and failing lets no foe act
	f.HP(19, 18)
	is(t, "X", f.Bodies[X].Status, engine.Fled)
	is(t, "the round", f.Round, 2)
	f.Do(pass)
	f.TurnOf(B)
}

func TestL15NobodyHuntsTheHunter(t *testing.T) {
	f := start(t, "distance: 1\n"+pairs("", "free_slots: 9", fast))
	f.Do(flee(nobody))
	f.Do(hunt(nobody))
	f.TurnOf(B)
	is(t, "a chase", f.Busy(), false)
}

func TestL16ASkippedTurnIsNoStandoff(t *testing.T) {
	f := start(t, pairs())
	f.Bodies[B].Skips = true
	f.Do(pass)
	is(t, "the round", f.Round, 2)
}
