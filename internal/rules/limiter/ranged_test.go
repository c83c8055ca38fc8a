package limiter_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/rules/limiter"
)

const (
	bow    = "weapons: [{name: bow, damage: d6, range: far}]"
	sling  = "weapons: [{name: sling, damage: d6, range: near}]"
	simple = "options: {ranged: simple}\n"
)

func TestL9AShotIsDEXAndItsDieAgainstDEXAndAShield(t *testing.T) {
	f := start(t, pairs("str: 3, dex: 2, "+bow, "", "dex: 1", "shield: {die: d4}"))
	f.Do(shoot(X), shot(3))
	f.Do(shoot(Y), shot(3), roll(4, 4))
	f.HP(20, 20, 16, 19)
	is(t, "A faces", f.Bodies[A].Facing, nobody)
}

func TestL9AMissHurtsNobodyAndSpendsAmmunition(t *testing.T) {
	f := start(t, pairs("weapons: [{name: bow, damage: d6, range: far, ammo: 2}]"))
	f.Do(shoot(X), shot(1))
	f.Do(shoot(X), shot(-5))
	f.HP(20, 20, 19)
	is(t, "attacks", f.Attacks, 2)
	f.Do(pass)
	f.TurnOf(A)
	f.Offers(shoot(X), false)
}

func TestL9NobodyShootsInCloseCombat(t *testing.T) {
	start(t, "distance: 0\n"+pairs(bow)).Offers(shoot(X), false)
}

func TestL9OneShot(t *testing.T) {
	f := start(t, "options: {shots: one}\n"+pairs(bow))
	f.Do(shoot(X), shot(1))
	f.TurnOf(B)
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
		start(t, "distance: "+c.distance+"\n"+pairs(c.weapon)).Offers(c.move, c.want)
	}
}

func TestL10TheDistance(t *testing.T) {
	second := "weapons: [{name: club, damage: d6}, {name: bow, damage: d6, range: far}]"
	is(t, "by first weapons", start(t, pairs(second, "", sling)).Bodies[Y].Step, 1)
	is(t, "by the longest", start(t, pairs(sling, "", bow)).Bodies[Y].Step, 2)
	is(t, "by the opening shot", start(t, "opening: {by: X, at: A}\n"+pairs(bow, "", sling), shot(1)).Bodies[Y].Step, 1)
	is(t, "by the opening blow", start(t, "opening: {by: X, at: B}\n"+pairs(bow), margin(1)).Bodies[Y].Step, 0)
	is(t, "as given", start(t, "distance: 1\nopening: {by: A, at: X}\n"+pairs(bow), shot(1)).Bodies[Y].Step, 1)

	short := "distance: 2\nopening: {by: A, at: X}\n" + pairs(sling)
	is(t, "attacks from too far", start(t, short).Attacks, 0)
	is(t, "the warning", warns(t, short, "no opening blow"), true)
	is(t, "a needless warning", warns(t, "opening: {by: B, at: X}\n"+pairs(bow), "no opening blow"), false)
}

func TestL10OutsideCombatTheFirstWeaponUsedSetsTheDistance(t *testing.T) {
	f := begin(t, pairs(bow, "", sling), true)
	f.Do(move(engine.Name, X, 0))
	f.Do(shoot(B), shot(2))
	is(t, "the distance", f.Bodies[Y].Step, 1)
}

func TestL10Moves(t *testing.T) {
	f := start(t, "distance: 2\n"+pairs("", "mounted: true"))
	f.Offers(move(limiter.Approach, X, 2), false)
	f.Offers(move(limiter.Withdraw, nobody, -1), true)
	f.Do(move(limiter.Approach, X, 1))
	f.Offers(move(limiter.Approach, X, 1), true)
	f.Do(move(limiter.Approach, X, 2))
	is(t, "A in close combat", f.game.InCloseCombat(f.Bodies[A]), false)
	is(t, "B in close combat", f.game.InCloseCombat(f.Bodies[B]), true)
	f.Do(pass)
	f.Offers(move(limiter.Withdraw, nobody, -1), false) // that takes a flight
}

func TestL11AShotThatOnlyRoundOneAllowsEndsTheTurn(t *testing.T) {
	f := start(t, simple+pairs(bow))
	f.Offers(move(limiter.Attack, X, engine.NoWeapon), true) // there are no distances
	f.Do(shoot(X), shot(1))
	f.TurnOf(B)
	f.Do(attack(X), margin(1))
	f.Do(pass)
	f.Offers(shoot(X), false)
	f.Do(pass)
	f.Do(attack(Y), margin(1)) // X still faces B
	f.Do(pass)
	f.Do(shoot(X), shot(1))
	f.TurnOf(A)
}

func TestL11EveryOpponentLeavesOutTheUnreachable(t *testing.T) {
	f := start(t, simple+pairs("", bow, "", "unreachable: true"))
	f.Offers(attack(Y), false)
	f.Do(attack(X), margin(1))
	f.Do(pass)
	f.Do(shoot(Y), shot(1))
	f.TurnOf(B)
}

func TestL11TheUnreachableShootFreelyAndHaveNoMelee(t *testing.T) {
	for _, rules := range []string{simple, "distance: 0\n"} {
		f := start(t, rules+pairs("unreachable: true, "+bow))
		f.Do(shoot(X), shot(-1))
		f.Do(pass)
		f.Do(shoot(X), shot(1))
		f.TurnOf(A)
		f.Offers(move(limiter.Attack, X, engine.NoWeapon), false)
	}
}

func TestL11ToBeEngagedIsCloseCombat(t *testing.T) {
	f := start(t, simple+pairs("", bow))
	f.Do(attack(X), margin(-1))
	f.Answered(X)
	f.Do(attack(B), roll(20, 1, 6, 1, 20, 5))
	f.Offers(shoot(Y), false)
	f.Offers(flee(X), true)
	f.Offers(flee(Y), false)
}
