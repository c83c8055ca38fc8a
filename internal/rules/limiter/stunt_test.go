package limiter_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/rules/limiter"
	"fray/internal/sheet"
)

func (f *fight) force(target engine.ID, key string) engine.Move {
	return move(limiter.Force, target, f.condition(key))
}

func TestL12AFailedStuntHurtsOnlyItsMaker(t *testing.T) {
	f := start(t, pairs("dex: 2"))
	f.Do(f.force(Y, "prone"), roll(20, 6))
	f.HP(16, 20, 20, 20)
	is(t, "Y's conditions", f.Bodies[Y].Conditions, 0)
	is(t, "attacks", f.Attacks, 0)
	f.Answered(Y)
}

func TestL12AForcedConditionHurtsAndTheTurnGoesOn(t *testing.T) {
	f := start(t, "options: {stunt_dc: 5}\n"+pairs())
	f.Do(f.force(X, "prone"), roll(20, 6))
	f.HP(20, 20, 20)
	f.TurnOf(A)
	f.Offers(f.force(X, "prone"), false)
	f.Offers(f.force(X, "dazed"), true)
}

func TestL12TheGMsDCLastsForOneStunt(t *testing.T) {
	f := start(t, pairs())
	f.game.CalledDC = 3
	f.Do(f.force(X, "prone"), roll(20, 4))
	f.Do(f.force(X, "dazed"), roll(20, 4))
	f.HP(12)
}

func TestL12AdvantageEndsTheTurnAndIsHeldOnOneOpponent(t *testing.T) {
	f := start(t, pairs())
	f.Do(outwit(X), roll(20, 13))
	f.TurnOf(B)
	f.Do(attack(X), margin(1)) // it is A's alone
	f.Do(pass)
	f.Do(attack(X), roll(20, 2), margin(4))
	f.Do(attack(Y), margin(1))
	f.HP(20, 20, 15, 19)
	f.Offers(outwit(X), false)
	f.Do(outwit(Y), roll(20, 13))
	is(t, "advantage on X", f.game.HasAdvantage(f.game.Fighters[A], f.game.Fighters[X]), false)
	is(t, "advantage on Y", f.game.HasAdvantage(f.game.Fighters[A], f.game.Fighters[Y]), true)
}

func TestL12AdvantageEndsWhenEitherIsOutOrFlees(t *testing.T) {
	f := start(t, pairs("", "", "hp: 1", "free_slots: 9"))
	f.Do(outwit(X), roll(20, 13))
	f.Do(attack(X), margin(1))
	is(t, "advantages after X fell", len(f.game.Advantages), 0)
	f.Do(outwit(Y), roll(20, 13))
	f.Do(pass)
	f.Do(flee(Y), margin(1))
	is(t, "advantages after B ran", len(f.game.Advantages), 0)
}

func TestL13Prone(t *testing.T) {
	f := start(t, pairs())
	f.Bear(A, "prone")
	f.Bear(X, "prone")
	f.Do(attack(X), roll(20, 20, 20, 12, 6, 3, 20, 10, 20, 19, 6, 3))
	f.HP(20, 20, 18)
	f.Do(outwit(Y), roll(20, 13)) // not in a stunt
	f.Do(pass)
	f.Do(attack(Y), margin(1)) // it cancels advantage
	f.HP(20, 20, 18, 19)
}

func TestL13Disarmed(t *testing.T) {
	f := start(t, pairs("", "", "", "shield: {die: d4}"))
	for _, id := range []engine.ID{A, X, Y} {
		f.Bear(id, "disarmed")
	}
	f.Do(attack(X), roll(20, 10, 20, 7))
	f.Do(attack(Y), roll(20, 10, 20, 7, 4, 1))
	f.HP(20, 20, 17, 18)
}

func TestL13Dazed(t *testing.T) {
	f := start(t, pairs())
	f.Bear(X, "dazed")
	f.Do(attack(X), margin(1))
	f.HP(20, 20, 17)
	f.Bear(A, "dazed")
	f.Do(attack(Y), margin(3))
	f.Do(outwit(Y), roll(20, 13))
	f.HP(19, 20, 17, 19)
}

func TestL13Burdened(t *testing.T) {
	f := start(t, pairs("free_slots: 3, dex: 1"))
	f.Bear(A, "burdened")
	is(t, "A's pace", f.game.Pace(f.game.Fighters[A]), 2)
}

func TestL13AnActionEndsOneCondition(t *testing.T) {
	f := start(t, pairs())
	f.Bear(A, "prone")
	f.Bear(A, "dazed")
	f.Do(move(limiter.Recover, nobody, f.condition("prone")))
	is(t, "A's conditions", f.Bodies[A].Conditions, engine.Only(int(f.condition("dazed"))))
	f.TurnOf(B)
}

const house = `
house_rules:
  conditions:
    - {key: burning, text: On fire., each_turn: [{do: damage, dice: d4, type: fire}], end_save: dex}
    - {key: netted, text: Held fast., traits: [no_move]}
  stunts:
    - {key: kick, text: A boot., effects: [{do: damage, dice: d4}]}
    - {key: taunt, text: Mere words., effects: [{do: tag, tag: {name: riled, attack: -1}}]}
`

func TestHouseConditions(t *testing.T) {
	f := start(t, house+pairs())
	f.Bear(A, "burning")
	f.Bear(A, "netted")
	f.Offers(flee(X), false)
	f.Do(pass, roll(4, 3, 20, 12))
	f.HP(17)
	f.TurnOf(B) // the turn was over, so no foe answers
	is(t, "A's conditions", f.Bodies[A].Conditions, engine.Only(int(f.condition("netted"))))
}

func TestHouseStunts(t *testing.T) {
	f := start(t, house+pairs("tactics: {stunt: taunt}"))
	f.Do(move(limiter.Stunt, X, 0), roll(20, 13, 4, 2))
	f.HP(20, 20, 18)
	f.Play(roll(20, 13)) // the bot taunts, which hurts nobody
	is(t, "X's attack", f.Modifier(f.Bodies[X], sheet.Attacking).Bonus, -1)
	f.TurnOf(B)
	f.Do(pass)
	f.Play(margin(1)) // and having done so, attacks
}
