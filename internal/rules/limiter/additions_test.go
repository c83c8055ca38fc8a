package limiter_test

import (
	"testing"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/limiter"
	"fray/internal/sheet"
)

func (f *fight) hurt(id engine.ID, damage int) {
	f.t.Helper()
	f.by(func() {
		f.Hurt(engine.Blow{By: nobody, At: id, Weapon: engine.NoWeapon, Damage: damage})
	})
}

func cast(target engine.ID, power int16) engine.Move { return move(engine.Cast, target, power) }

func TestAPowerSpendsTheTurnUnlessItHurts(t *testing.T) {
	f := start(t, pairs("powers: [{name: bolt, damage: d6, save: dex}, {name: trip, condition: prone}]", "powers: [{name: mend, heal: d4}]"))
	f.do(cast(X, 0), roll(6, 5, 20, 11))
	f.do(cast(Y, 1))
	f.turnOf(A)
	f.do(cast(X, 0), roll(6, 5, 20, 12))
	f.turnOf(B)
	f.do(cast(X, 0), roll(4, 1))
	f.hp(20, 20, 16)
	f.turnOf(A)
}

func TestACasterCaughtInTheirOwnPowerIsHurt(t *testing.T) {
	for _, power := range []sheet.Power{{Damage: dice.Const(3)}, {Condition: "prone"}} {
		f := start(t, pairs())
		f.by(func() { f.Cast(f.Bodies[A], &power, []engine.ID{Y, A}) })
		f.answered(Y)
	}
}

func TestAPowerReachesAsFarAsABow(t *testing.T) {
	const bolt = "powers: [{name: bolt, damage: d6}]"
	start(t, "distance: 2\n"+pairs(bolt)).offers(cast(X, 0), true)
	start(t, "distance: 3\n"+pairs(bolt)).offers(cast(X, 0), false)
}

func TestATurnOfPowersThatCostNoHPEnds(t *testing.T) {
	g := limiter.New(setupOf(t, "options: {max_rounds: 2}\nfoes: [{name: X, hp: 5, resist: [fire]}]\n"+
		"party: [{name: A, hp: 5, powers: [{name: hex, damage: 1, type: fire, tag: {name: hexed, attack: -1}}]}]", false))
	g.Run()
	is(t, "capped", g.Stalled, true)
}

func TestASaveIsAD20AndAModifierAgainstADC(t *testing.T) {
	f := start(t, pairs("wis: 2"))
	save := func(dc int16, face int) (passed bool) {
		f.by(func() {
			passed = f.Save(engine.Ask{Topic: engine.AskCalledSave, Who: A, Whom: nobody, Item: dc}, sheet.WIS)
		}, roll(20, face))
		return passed
	}
	is(t, "passes", [4]bool{save(0, 9), save(0, 10), save(18, 15), save(18, 16)}, [4]bool{false, true, false, true})
	f.give(A, "dazed")
	is(t, "passes while dazed", [2]bool{save(0, 11), save(0, 12)}, [2]bool{false, true})
	f.hp(20)
}

func TestHarmFromOutsideEndsOnlyTheVictimsOwnTurn(t *testing.T) {
	f := start(t, pairs())
	f.hurt(B, 2)
	f.hurt(A, 0)
	f.turnOf(A)
	f.hurt(A, 2)
	f.answered(X)
	f.hurt(X, 2)
	f.turnOf(B)
	f.hp(18, 18, 18)
}

const claws = "routine: [claw, claw, bite], weapons: [{name: bite, damage: d8}, {name: claw, damage: d4}]"

func TestARoutineTakesItsWeaponsInTurnAndIsOneAction(t *testing.T) {
	swing := func(sides int) answers { return roll(20, 10, sides, 2, 20, 10, 6, 1) }
	for _, c := range []struct {
		option, foe string
		guard       int
		swings      []int
		next        engine.ID
	}{
		{"until_hurt", claws, 8, []int{4, 4, 8, 4}, X},
		{"one_action", claws, 8, []int{4, 4, 8}, B},
		{"one_action", "attacks: 2", 6, []int{6, 6}, B},
	} {
		f := start(t, "options: {foe_turn: "+c.option+"}\n"+pairs("", "", c.foe))
		f.do(attack(X), roll(20, 1, 6, 1, 20, 2, c.guard, 1))
		f.answered(X)
		for _, sides := range c.swings {
			f.turnOf(X)
			f.step(swing(sides))
		}
		f.turnOf(c.next)
	}
}

const torch = "weapons: [{name: torch, damage: d6, type: fire}]"

func TestDamageTypes(t *testing.T) {
	f := start(t, pairs(torch, torch, "resist: [fire]", "immune: [fire]"))
	f.do(attack(X), margin(5))
	f.do(attack(Y), margin(5)) // this hurts nobody
	f.hp(20, 20, 18, 20)
	f.turnOf(B)

	f = start(t, pairs("weak: [fire]", "immune: [fire]", torch))
	f.do(attack(X), margin(-2))
	f.do(pass)
	f.do(attack(X), margin(-2)) // nor does this, so no foe answers
	f.hp(16, 20)
	f.turnOf(A)
}

func TestRegenerationUntilBurnt(t *testing.T) {
	f := start(t, pairs("", torch, "hp: 4, regenerate: {hp: 3, stopped_by: [fire], rises: true}"))
	f.do(attack(X), margin(5))
	f.do(pass)
	f.do(pass)
	f.hp(20, 20, 2)
	f.do(pass)
	f.do(attack(X), margin(2))
	f.do(pass)
	f.hp(20, 20, 0)
	is(t, "X", f.Fighters[X].Status, engine.Dead)
}

type referee func(engine.Blow) int

func (r referee) Rule(blow engine.Blow) engine.Ruling { return engine.Ruling{Damage: r(blow)} }

func TestTheGMAmendsABlow(t *testing.T) {
	f := start(t, pairs())
	f.Referee = referee(func(b engine.Blow) int { return b.Damage * 2 * engine.Bit(b.At == X) })
	f.do(attack(X), margin(3))
	f.do(attack(X), margin(-3))
	f.hp(20, 20, 14)
	f.turnOf(B) // the cancelled blow hurt nobody
}

func TestAnyoneCanBeAimedAtAnyone(t *testing.T) {
	const bystander engine.ID = 4
	f := start(t, pairs()+"bystanders: [{name: Z, hp: 9, "+d6+"}]")
	f.do(attack(B), margin(3))
	f.do(attack(bystander), margin(-2))
	f.hp(18, 17, 20, 20, 9)
	f.answered(X)
}

func TestBystandersCountForNeitherSide(t *testing.T) {
	f := start(t, "party: [{name: A, hp: 9, "+d6+"}]\nfoes: [{name: X, hp: 1, "+d6+"}]\nbystanders: [{name: Z, hp: 9}]")
	f.step(margin(1))
	is(t, "the outcome", f.Outcome, engine.PartyWins)
}

func TestAChangeOfSidesChangesTheOrder(t *testing.T) {
	f := begin(t, pairs("", "", "cha: 2"), true)
	f.do(engine.Just(limiter.Start))
	f.by(func() { f.SetSide(f.Bodies[B], sheet.Foes); f.SetSide(f.Bodies[X], sheet.Party) })
	f.do(attack(B), margin(-1))
	f.answered(B)
	f.do(attack(A), margin(-1))
	is(t, "the round", f.Round, 2)
	f.turnOf(X)
}

func TestNewcomersStandWithTheirSideAndGoLast(t *testing.T) {
	f := start(t, "distance: 2\n"+pairs())
	f.Bind(f.With(engine.Role{Side: sheet.Party, Sheet: f.Setup.Cast[A].Sheet}, engine.Role{Side: sheet.Foes, Sheet: f.Setup.Cast[X].Sheet}))
	is(t, "their steps", [2]int{f.Fighters[4].Step, f.Fighters[5].Step}, [2]int{0, 2})
	f.do(pass)
	f.do(pass)
	f.turnOf(4)
}

func TestMoraleAndSurrender(t *testing.T) {
	f := start(t, pairs("", "", "hp: 1", "morale: 7"))
	f.do(engine.Just(engine.Yield))
	is(t, "A", f.Fighters[A].Status, engine.Surrendered)
	f.do(attack(X), margin(1), roll(6, 4, 6, 4))
	is(t, "Y", f.Fighters[Y].Status, engine.Fled)
	is(t, "the outcome", f.Outcome, engine.PartyWins)
}

func TestTagsChangeRollsAndRunOut(t *testing.T) {
	f := start(t, pairs())
	f.Tag(f.Bodies[A], sheet.Tag{Name: "blessed", Modifiers: sheet.Modifiers{Attack: sheet.Modifier{Bonus: 2}}, Ends: sheet.AfterTurns, For: 1})
	f.Tag(f.Bodies[X], sheet.Tag{Name: "cover", Modifiers: sheet.Modifiers{Defense: sheet.Modifier{Edge: sheet.Advantage}}, Ends: sheet.AfterRounds, For: 1})
	f.do(attack(X), roll(20, 10, 6, 3, 20, 1, 20, 9, 6, 3))
	f.hp(20, 20, 17)
	f.do(pass)
	is(t, "tags after A's turn", len(f.Tags), 1)
	f.do(pass)
	is(t, "tags after the round", len(f.Tags), 0)
}

func TestRestEndsConditionsAndHealsNothing(t *testing.T) {
	f := start(t, pairs())
	f.hurt(B, 5)
	f.give(B, "prone")
	f.Fall(f.Bodies[B], engine.Unconscious, nobody)
	f.Rest(f.Bodies[B], engine.LongRest)
	b := f.Fighters[B]
	is(t, "B's HP, conditions and status", [3]int{b.HP, int(b.Conditions), int(b.Status)}, [3]int{15, 0, int(engine.In)})
}

func TestHarmIsCarriedToTheNextFight(t *testing.T) {
	f := start(t, pairs("weapons: [{name: bow, damage: d6, range: far, ammo: 3}]"))
	f.do(shoot(X), shot(-1))
	f.hurt(A, 5)
	f.give(A, "dazed")
	carried, next := f.Carry(A), f.Draft()
	next.Cast[A].Sheet = &carried
	a := limiter.New(next).Fighters[A]
	is(t, "A's HP, maximum, shots and conditions", [4]int{a.HP, a.MaxHP, int(a.Fired[0]), int(a.Conditions)}, [4]int{15, 20, 1, int(f.Fighters[A].Conditions)})
}

func TestAFightWithNoFoesIsOverAtOnce(t *testing.T) {
	is(t, "the phase", begin(t, "party: [{name: A, hp: d6}]\nfoes: [{name: X, hp: d8, hidden: true}]", true, roll(6, 4)).Phase, engine.Over)
}
