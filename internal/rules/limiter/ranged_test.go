package limiter_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/limiter"
)

const (
	bow    = "weapons: [{name: bow, damage: d6, range: far}]"
	sling  = "weapons: [{name: sling, damage: d6, range: near}]"
	simple = "options: {ranged: simple}\n"
)

func TestL9AShotIsDEXAndItsDieAgainstDEXAndAShield(t *testing.T) {
	f := start(t, pairs("str: 3, dex: 2, "+bow, "", "dex: 1", "shield: {die: d4}"))
	f.do(shoot(X), shot(3))
	f.do(shoot(Y), shot(3), roll(4, 4))
	f.hp(20, 20, 16, 19)
	is(t, "A faces", f.Fighters[A].Facing, nobody)
}

func TestL9AMissHurtsNobodyAndSpendsAmmunition(t *testing.T) {
	f := start(t, pairs("weapons: [{name: bow, damage: d6, range: far, ammo: 2}]"))
	f.do(shoot(X), shot(1))
	f.do(shoot(X), shot(-5))
	f.hp(20, 20, 19)
	is(t, "attacks", f.Attacks, 2)
	f.do(pass)
	f.turnOf(A)
	f.offers(shoot(X), false)
}

func TestL9NobodyShootsInCloseCombat(t *testing.T) {
	start(t, "distance: 0\n"+pairs(bow)).offers(shoot(X), false)
}

func TestL9OneShot(t *testing.T) {
	f := start(t, "options: {shots: one}\n"+pairs(bow))
	f.do(shoot(X), shot(1))
	f.turnOf(B)
}

func TestL10Reach(t *testing.T) {
	for _, c := range []struct {
		distance, weapon string
		move             engine.Move
		want             bool
	}{
		{"1", sling, shoot(X), true}, {"2", sling, shoot(X), false},
		{"1", bow, shoot(X), true}, {"2", bow, shoot(X), true}, {"3", bow, shoot(X), false},
		{"0", d6, attack(X), true}, {"1", d6, attack(X), false}, {"1", d6, outwit(X), false},
	} {
		start(t, "distance: "+c.distance+"\n"+pairs(c.weapon)).offers(c.move, c.want)
	}
}

func TestL10TheDistance(t *testing.T) {
	second := "weapons: [{name: club, damage: d6}, {name: bow, damage: d6, range: far}]"
	is(t, "by first weapons", start(t, pairs(second, "", sling)).Fighters[Y].Step, 1)
	is(t, "by the longest", start(t, pairs(sling, "", bow)).Fighters[Y].Step, 2)
	is(t, "by the opening shot", start(t, "opening: {by: X, at: A}\n"+pairs(bow, "", sling), shot(1)).Fighters[Y].Step, 1)
	is(t, "by the opening blow", start(t, "opening: {by: X, at: B}\n"+pairs(bow), margin(1)).Fighters[Y].Step, 0)
	is(t, "as given", start(t, "distance: 1\nopening: {by: A, at: X}\n"+pairs(bow), shot(1)).Fighters[Y].Step, 1)

	short := "distance: 2\nopening: {by: A, at: X}\n" + pairs(sling)
	is(t, "attacks from too far", start(t, short).Attacks, 0)
	is(t, "the warning", limiter.OpeningFallsShort(setupOf(t, short, false)), true)
	is(t, "a needless warning", limiter.OpeningFallsShort(setupOf(t, "opening: {by: B, at: X}\n"+pairs(bow), false)), false)
}

func TestL10OutsideCombatTheFirstWeaponUsedSetsTheDistance(t *testing.T) {
	f := begin(t, pairs(bow, "", sling), true)
	f.do(move(limiter.Act, X, 0))
	f.do(shoot(B), shot(2))
	is(t, "the distance", f.Fighters[Y].Step, 1)
}

func TestL10Moves(t *testing.T) {
	f := start(t, "distance: 2\n"+pairs("", "mounted: true"))
	f.offers(move(limiter.Approach, X, 2), false)
	f.offers(move(limiter.Withdraw, nobody, -1), true)
	f.do(move(limiter.Approach, X, 1))
	f.offers(move(limiter.Approach, X, 1), true)
	f.do(move(limiter.Approach, X, 2))
	is(t, "A in close combat", f.InCloseCombat(f.Fighters[A]), false)
	is(t, "B in close combat", f.InCloseCombat(f.Fighters[B]), true)
	f.do(pass)
	f.offers(move(limiter.Withdraw, nobody, -1), false) // that takes a flight
}

func TestL11AShotThatOnlyRoundOneAllowsEndsTheTurn(t *testing.T) {
	f := start(t, simple+pairs(bow))
	f.offers(move(limiter.Attack, X, engine.NoWeapon), true) // there are no distances
	f.do(shoot(X), shot(1))
	f.turnOf(B)
	f.do(attack(X), margin(1))
	f.do(pass)
	f.offers(shoot(X), false)
	f.do(pass)
	f.do(attack(Y), margin(1)) // X still faces B
	f.do(pass)
	f.do(shoot(X), shot(1))
	f.turnOf(A)
}

func TestL11EveryOpponentLeavesOutTheUnreachable(t *testing.T) {
	f := start(t, simple+pairs("", bow, "", "unreachable: true"))
	f.offers(attack(Y), false)
	f.do(attack(X), margin(1))
	f.do(pass)
	f.do(shoot(Y), shot(1))
	f.turnOf(B)
}

func TestL11TheUnreachableShootFreelyAndHaveNoMelee(t *testing.T) {
	for _, rules := range []string{simple, "distance: 0\n"} {
		f := start(t, rules+pairs("unreachable: true, "+bow))
		f.do(shoot(X), shot(-1))
		f.do(pass)
		f.do(shoot(X), shot(1))
		f.turnOf(A)
		f.offers(move(limiter.Attack, X, engine.NoWeapon), false)
	}
}

func TestL11ToBeEngagedIsCloseCombat(t *testing.T) {
	f := start(t, simple+pairs("", bow))
	f.do(attack(X), margin(-1))
	f.answered(X)
	f.do(attack(B), roll(20, 1, 6, 1, 20, 5))
	f.offers(shoot(Y), false)
	f.offers(flee(X), true)
	f.offers(flee(Y), false)
}
