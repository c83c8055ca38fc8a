package limiter_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/limiter"
	"fray/internal/sheet"
)

func (f *fight) force(target engine.ID, key string) engine.Move {
	return move(limiter.Force, target, f.condition(key))
}

func TestL12AFailedStuntHurtsOnlyItsMaker(t *testing.T) {
	f := start(t, pairs("dex: 2"))
	f.do(f.force(Y, "prone"), roll(20, 6))
	f.hp(16, 20, 20, 20)
	is(t, "Y's conditions", f.Fighters[Y].Conditions, 0)
	is(t, "attacks", f.Attacks, 0)
	f.answered(Y)
}

func TestL12AForcedConditionHurtsAndTheTurnGoesOn(t *testing.T) {
	f := start(t, "options: {stunt_dc: 5}\n"+pairs())
	f.do(f.force(X, "prone"), roll(20, 6))
	f.hp(20, 20, 20)
	f.turnOf(A)
	f.offers(f.force(X, "prone"), false)
	f.offers(f.force(X, "dazed"), true)
}

func TestL12TheGMsDCLastsForOneStunt(t *testing.T) {
	f := start(t, pairs())
	f.CalledDC = 3
	f.do(f.force(X, "prone"), roll(20, 4))
	f.do(f.force(X, "dazed"), roll(20, 4))
	f.hp(12)
}

func TestL12AdvantageEndsTheTurnAndIsHeldOnOneOpponent(t *testing.T) {
	f := start(t, pairs())
	f.do(outwit(X), roll(20, 13))
	f.turnOf(B)
	f.do(attack(X), margin(1)) // it is A's alone
	f.do(pass)
	f.do(attack(X), roll(20, 2), margin(4))
	f.do(attack(Y), margin(1))
	f.hp(20, 20, 15, 19)
	f.offers(outwit(X), false)
	f.do(outwit(Y), roll(20, 13))
	is(t, "advantage on X", f.HasAdvantage(f.Fighters[A], f.Fighters[X]), false)
	is(t, "advantage on Y", f.HasAdvantage(f.Fighters[A], f.Fighters[Y]), true)
}

func TestL12AdvantageEndsWhenEitherIsOutOrFlees(t *testing.T) {
	f := start(t, pairs("", "", "hp: 1", "free_slots: 9"))
	f.do(outwit(X), roll(20, 13))
	f.do(attack(X), margin(1))
	is(t, "advantages after X fell", len(f.Advantages), 0)
	f.do(outwit(Y), roll(20, 13))
	f.do(pass)
	f.do(flee(Y), margin(1))
	is(t, "advantages after B ran", len(f.Advantages), 0)
}

func TestL13Prone(t *testing.T) {
	f := start(t, pairs())
	f.give(A, "prone")
	f.give(X, "prone")
	f.do(attack(X), roll(20, 20, 20, 12, 6, 3, 20, 10, 20, 19, 6, 3))
	f.hp(20, 20, 18)
	f.do(outwit(Y), roll(20, 13)) // not in a stunt
	f.do(pass)
	f.do(attack(Y), margin(1)) // it cancels advantage
	f.hp(20, 20, 18, 19)
}

func TestL13Disarmed(t *testing.T) {
	f := start(t, pairs("", "", "", "shield: {die: d4}"))
	for _, id := range []engine.ID{A, X, Y} {
		f.give(id, "disarmed")
	}
	f.do(attack(X), roll(20, 10, 20, 7))
	f.do(attack(Y), roll(20, 10, 20, 7, 4, 1))
	f.hp(20, 20, 17, 18)
}

func TestL13Dazed(t *testing.T) {
	f := start(t, pairs())
	f.give(X, "dazed")
	f.do(attack(X), margin(1))
	f.hp(20, 20, 17)
	f.give(A, "dazed")
	f.do(attack(Y), margin(3))
	f.do(outwit(Y), roll(20, 13))
	f.hp(19, 20, 17, 19)
}

func TestL13Burdened(t *testing.T) {
	f := start(t, pairs("free_slots: 3, dex: 1"))
	f.give(A, "burdened")
	is(t, "A's pace", f.Pace(f.Fighters[A]), 2)
}

func TestL13AnActionEndsOneCondition(t *testing.T) {
	f := start(t, pairs())
	f.give(A, "prone")
	f.give(A, "dazed")
	f.do(move(limiter.Recover, nobody, f.condition("prone")))
	is(t, "A's conditions", f.Fighters[A].Conditions, engine.Only(int(f.condition("dazed"))))
	f.turnOf(B)
}

const house = "house_rules: house.yaml\n"

func TestHouseConditions(t *testing.T) {
	f := start(t, house+pairs())
	f.give(A, "burning")
	f.give(A, "netted")
	f.offers(flee(X), false)
	f.do(pass, roll(4, 3, 20, 12))
	f.hp(17)
	f.turnOf(B) // the turn was over, so no foe answers
	is(t, "A's conditions", f.Fighters[A].Conditions, engine.Only(int(f.condition("netted"))))
}

func TestHouseStunts(t *testing.T) {
	f := start(t, house+pairs("tactics: {stunt: taunt}"))
	f.do(move(limiter.Stunt, X, 0), roll(20, 13, 4, 2))
	f.hp(20, 20, 18)
	f.step(roll(20, 13)) // the bot taunts, which hurts nobody
	is(t, "X's attack", f.Modifier(f.Bodies[X], sheet.Attacking).Bonus, -1)
	f.turnOf(B)
	f.do(pass)
	f.step(margin(1)) // and having done so, attacks
}
