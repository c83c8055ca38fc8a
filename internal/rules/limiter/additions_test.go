package limiter_test

import (
	"testing"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/rules/turns"
	"fray/internal/sheet"
)

func cast(target engine.ID, power int16) engine.Move { return move(engine.Cast, target, power) }

func TestAPowerSpendsTheTurnUnlessItHurts(t *testing.T) {
	f := start(t, pairs("powers: [{name: bolt, damage: d6, save: dex}, {name: trip, condition: prone}]", "powers: [{name: mend, heal: d4}]"))
	f.Do(cast(X, 0), roll(6, 5, 20, 11))
	f.Do(cast(Y, 1))
	f.TurnOf(A)
	f.Do(cast(X, 0), roll(6, 5, 20, 12))
	f.TurnOf(B)
	f.Do(cast(X, 0), roll(4, 1))
	f.HP(20, 20, 16)
	f.TurnOf(A)
}

func TestACasterCaughtInTheirOwnPowerIsHurt(t *testing.T) {
	for _, power := range []sheet.Power{{Damage: dice.Const(3).Template()}, {Condition: "prone"}} {
		f := start(t, pairs())
		f.Rule(func() { f.UsePower(f.Bodies[A], &power, []engine.ID{Y, A}) })
		f.Answered(Y)
	}
}

func TestAPowerReachesAsFarAsABow(t *testing.T) {
	const bolt = "powers: [{name: bolt, damage: d6}]"
	start(t, "distance: 2\n"+pairs(bolt)).Offers(cast(X, 0), true)
	start(t, "distance: 3\n"+pairs(bolt)).Offers(cast(X, 0), false)
}

func TestATurnOfPowersThatCostNoHPEnds(t *testing.T) {
	g := rules.New(setupOf(t, "options: {max_rounds: 2}\nfoes: [{name: X, hp: 5, resist: [fire]}]\n"+
		"party: [{name: A, hp: 5, powers: [{name: hex, damage: 1, type: fire, tag: {name: hexed, attack: -1}}]}]", false))
	g.Run()
	is(t, "capped", g.Stalled, true)
}

func TestASaveIsAD20AndAModifierAgainstADC(t *testing.T) {
	f := start(t, pairs("wis: 2"))
	save := func(dc int16, face int) (passed bool) {
		f.Rule(func() {
			passed = f.game.Save(engine.Ask{Topic: engine.AskCalledSave, Who: A, Whom: nobody, Item: dc}, sheet.WIS)
		}, roll(20, face))
		return passed
	}
	is(t, "passes", [4]bool{save(0, 9), save(0, 10), save(18, 15), save(18, 16)}, [4]bool{false, true, false, true})
	f.Bear(A, "dazed")
	is(t, "passes while dazed", [2]bool{save(0, 11), save(0, 12)}, [2]bool{false, true})
	f.HP(20)
}

func TestHarmFromOutsideEndsOnlyTheVictimsOwnTurn(t *testing.T) {
	f := start(t, pairs())
	f.Hurt(B, 2, "")
	f.Hurt(A, 0, "")
	f.TurnOf(A)
	f.Hurt(A, 2, "")
	f.Answered(X)
	f.Hurt(X, 2, "")
	f.TurnOf(B)
	f.HP(18, 18, 18)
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
		f.Do(attack(X), roll(20, 1, 6, 1, 20, 2, c.guard, 1))
		f.Answered(X)
		for _, sides := range c.swings {
			f.TurnOf(X)
			f.Play(swing(sides))
		}
		f.TurnOf(c.next)
	}
}

const torch = "weapons: [{name: torch, damage: d6, type: fire}]"

func TestDamageTypes(t *testing.T) {
	f := start(t, pairs(torch, torch, "resist: [fire]", "immune: [fire]"))
	f.Do(attack(X), margin(5))
	f.Do(attack(Y), margin(5)) // this hurts nobody
	f.HP(20, 20, 18, 20)
	f.TurnOf(B)

	f = start(t, pairs("weak: [fire]", "immune: [fire]", torch))
	f.Do(attack(X), margin(-2))
	f.Do(pass)
	f.Do(attack(X), margin(-2)) // nor does this, so no foe answers
	f.HP(16, 20)
	f.TurnOf(A)
}

func TestRegenerationUntilBurnt(t *testing.T) {
	f := start(t, pairs("", torch, "hp: 4, regenerate: {hp: 3, stopped_by: [fire], rises: true}"))
	f.Do(attack(X), margin(5))
	f.Do(pass)
	f.Do(pass)
	f.HP(20, 20, 2)
	f.Do(pass)
	f.Do(attack(X), margin(2))
	f.Do(pass)
	f.HP(20, 20, 0)
	is(t, "X", f.Bodies[X].Status, engine.Dead)
}

type referee func(engine.Blow) int

func (r referee) Rule(blow engine.Blow) engine.Ruling { return engine.Ruling{Damage: r(blow)} }

func TestTheGMAmendsABlow(t *testing.T) {
	f := start(t, pairs())
	f.Referee = referee(func(b engine.Blow) int { return b.Damage * 2 * engine.Bit(b.At == X) })
	f.Do(attack(X), margin(3))
	f.Do(attack(X), margin(-3))
	f.HP(20, 20, 14)
	f.TurnOf(B) // the cancelled blow hurt nobody
}

func TestAnyoneCanBeAimedAtAnyone(t *testing.T) {
	const bystander engine.ID = 4
	f := start(t, pairs()+"bystanders: [{name: Z, hp: 9, "+d6+"}]")
	f.Do(attack(B), margin(3))
	f.Do(attack(bystander), margin(-2))
	f.HP(18, 17, 20, 20, 9)
	f.Answered(X)
}

func TestBystandersCountForNeitherSide(t *testing.T) {
	f := start(t, "party: [{name: A, hp: 9, "+d6+"}]\nfoes: [{name: X, hp: 1, "+d6+"}]\nbystanders: [{name: Z, hp: 9}]")
	f.Play(margin(1))
	is(t, "the outcome", f.Outcome, engine.PartyWins)
}

func TestAChangeOfSidesChangesTheOrder(t *testing.T) {
	f := begin(t, pairs("", "", "cha: 2"), true)
	f.Do(engine.Just(turns.Start))
	f.Rule(func() { f.SetSide(f.Bodies[B], sheet.Foes); f.SetSide(f.Bodies[X], sheet.Party) })
	f.Do(attack(B), margin(-1))
	f.Answered(B)
	f.Do(attack(A), margin(-1))
	is(t, "the round", f.Round, 2)
	f.TurnOf(X)
}

func TestNewcomersStandWithTheirSideAndGoLast(t *testing.T) {
	f := start(t, "distance: 2\n"+pairs())
	f.Bind(f.With(engine.Role{Side: sheet.Party, Sheet: f.Cast[A].Sheet}, engine.Role{Side: sheet.Foes, Sheet: f.Cast[X].Sheet}))
	is(t, "their steps", [2]int{f.Bodies[4].Step, f.Bodies[5].Step}, [2]int{0, 2})
	f.Do(pass)
	f.Do(pass)
	f.TurnOf(4)
}

func TestMoraleAndSurrender(t *testing.T) {
	f := start(t, pairs("", "", "hp: 1", "morale: 7"))
	f.Do(engine.Just(engine.Yield))
	is(t, "A", f.Bodies[A].Status, engine.Surrendered)
	f.Do(attack(X), margin(1), roll(6, 4, 6, 4))
	is(t, "Y", f.Bodies[Y].Status, engine.Fled)
	is(t, "the outcome", f.Outcome, engine.PartyWins)
}

func TestTagsChangeRollsAndRunOut(t *testing.T) {
	f := start(t, pairs())
	f.Tag(f.Bodies[A], sheet.Tag{Name: "blessed", Modifiers: sheet.Modifiers{Attack: sheet.Modifier{Bonus: 2}}, Ends: sheet.AfterTurns, For: sheet.Fixed(1)})
	f.Tag(f.Bodies[X], sheet.Tag{Name: "cover", Modifiers: sheet.Modifiers{Defense: sheet.Modifier{Edge: sheet.Advantage}}, Ends: sheet.AfterRounds, For: sheet.Fixed(1)})
	f.Do(attack(X), roll(20, 10, 6, 3, 20, 1, 20, 9, 6, 3))
	f.HP(20, 20, 17)
	f.Do(pass)
	is(t, "tags after A's turn", len(f.Tags), 1)
	f.Do(pass)
	is(t, "tags after the round", len(f.Tags), 0)
}

func TestRestEndsConditionsAndHealsNothing(t *testing.T) {
	f := start(t, pairs())
	f.Hurt(B, 5, "")
	f.Bear(B, "prone")
	f.Fall(f.Bodies[B], engine.Unconscious, nobody)
	f.Harm.Rest(f.Bodies[B], engine.LongRest)
	b := f.game.Fighters[B]
	is(t, "B's HP, conditions and status", [3]int{b.HP, int(b.Conditions), int(b.Status)}, [3]int{15, 0, int(engine.In)})
}

func TestHarmIsCarriedToTheNextFight(t *testing.T) {
	f := start(t, pairs("weapons: [{name: bow, damage: d6, range: far, ammo: 3}]"))
	f.Do(shoot(X), shot(-1))
	f.Hurt(A, 5, "")
	f.Bear(A, "dazed")
	carried, next := f.Carry(A), f.Draft()
	next.Cast[A].Sheet = &carried
	a := rules.New(next).Bodies[A]
	is(t, "A's HP, maximum, shots and conditions", [4]int{a.HP, a.MaxHP, int(a.Fired[0]), int(a.Conditions)}, [4]int{15, 20, 1, int(f.Bodies[A].Conditions)})
}

func TestAFightWithNoFoesIsOverAtOnce(t *testing.T) {
	is(t, "the phase", begin(t, "party: [{name: A, hp: d6}]\nfoes: [{name: X, hp: d8, hidden: true}]", true, roll(6, 4)).Phase, engine.Over)
}
