package harm_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules/limiter"
	"fray/internal/sheet"
)

// wounding starts a fight under limiter with wounds. A has the first turn.
func wounding(t *testing.T, more string, fields ...string) *enginetest.Fight {
	t.Helper()
	return enginetest.Start(t, enginetest.Mix(t, "limiter", "harm: wounds", more, fields...))
}

const (
	bow = "weapons: [{name: bow, damage: d6, type: necrotic, range: far}]"
	// tough is Armor that no blow of these tests gets past.
	tough = "armor: 99"
)

func lunge(at engine.ID) engine.Move { return engine.Aimed(limiter.Attack, at, 0) }
func shoot(at engine.ID) engine.Move { return engine.Aimed(limiter.Shoot, at, 0) }
func flee(by engine.ID) engine.Move  { return engine.Aimed(limiter.Flee, by, 0) }

func about(f *enginetest.Fight, verb engine.Verb, target engine.ID, condition string) engine.Move {
	return engine.Aimed(verb, target, f.Book.ConditionOf(condition))
}

func conditions(f *enginetest.Fight, id engine.ID) string { return enginetest.Conditions(f.Core, id) }

func TestP7ZeroHPStopsNobody(t *testing.T) {
	f := wounding(t, "", "current: {hp_lost: 25}", "", "hp: 3")
	f.Do(lunge(X), margin(3))
	f.Do(lunge(X), margin(1))
	f.HP(-5, 20, -1)
	is(t, "wounds", wounds(f), []string{"X Withered", "X Aged"})
	is(t, "X", f.Bodies[X].Status, engine.In)
	f.TurnOf(A)
}

func TestP7ArmorCountsInM19Only(t *testing.T) {
	f := wounding(t, "", "", "", "armor: 3")
	f.Do(lunge(X), margin(3))
	is(t, "wounds at the Armor", wounds(f), nil)
	f.Do(lunge(X), margin(1))
	f.Do(lunge(Y), margin(1))
	f.HP(20, 20, 16, 19)
	is(t, "wounds past it, and with none", wounds(f), []string{"X Withered", "Y Withered"})
}

func TestP7AScoreIsTenAndTwiceTheModifier(t *testing.T) {
	f := wounding(t, "", "str: 3, dex: -1, con: -4, int: -5, wis: -6")
	is(t, "scores", f.Bodies[A].Scores, engine.Scores{16, 8, 2, 1, 1, 10})
}

func TestP7EachTwoFullPointsLostTakeOneFromTheModifier(t *testing.T) {
	f := wounding(t, "", "str: 2", "", "dex: 1")
	for _, lost := range []int{0, 0, 1, 1, 2} {
		f.Bodies[A].Scores[sheet.STR] = f.Bodies[X].Scores[sheet.DEX] + 2
		f.Do(lunge(X), margin(0))
		c := f.Script.Contests[len(f.Script.Contests)-1]
		is(t, "A's STR and X's DEX", []int{c.A.Bonus, c.B.Bonus}, []int{2 - lost, 1 - lost})
	}
	is(t, "X's DEX score after five wounds", f.Bodies[X].Scores[sheet.DEX], 7)
}

func TestP7AScoreDamagedToZeroPutsOut(t *testing.T) {
	f := wounding(t, "", "", "", "hp: 1, cha: -5")
	f.Do(lunge(X), margin(2))
	is(t, "X", f.Bodies[X].Status, engine.Collapsed)
}

func TestP7TheSavesOfWoundsAreM2(t *testing.T) {
	for _, c := range []struct {
		con    string
		face   int
		status engine.Status
	}{{"2", 6, engine.In}, {"2", 5, engine.Unconscious}, {"5", 1, engine.Unconscious}} {
		f := wounding(t, "", "", "", "hp: 1, con: "+c.con)
		f.Hurt(X, 2, "bludgeoning", roll(6, 1, 20, c.face))
		is(t, "Concussed with CON "+c.con, f.Bodies[X].Status, c.status)
	}
	for face, status := range map[int]engine.Status{8: engine.In, 7: engine.Dead} {
		f := wounding(t, "", "", "", "hp: 1, con: 2")
		f.Hurt(X, 2, "necrotic")
		f.Hurt(X, 2, "necrotic", roll(20, face))
		is(t, "the death save, at a score of 12", f.Bodies[X].Status, status)
	}
	for face, left := range map[int]string{6: "", 5: "blinded"} {
		f := wounding(t, "", "dex: 2")
		f.Bear(A, "blinded")
		f.Do(pass, roll(20, face))
		is(t, "the save that ends a condition", conditions(f, A), left)
	}
}

func TestP7OtherSavesStayAModifierAgainstTheDC(t *testing.T) {
	const powers = "powers: [{name: trip, save: wis, condition: prone}, {name: shove, effects: [{do: save, ability: wis, then: [{do: give, condition: prone}]}]}]"
	for face, passes := range map[int]bool{10: true, 9: false} { // a score of 14 would pass with either
		for power := range 2 {
			f := wounding(t, "", powers, "", "wis: 2")
			f.Do(engine.Aimed(engine.Cast, X, power), roll(20, face))
			is(t, "a power's save", conditions(f, X) == "", passes)
		}

		f := wounding(t, "", "wis: 2")
		f.Tag(f.Bodies[A], sheet.Tag{Name: "afraid", Ends: sheet.UntilSave, Save: sheet.WIS})
		f.Do(pass, roll(20, face))
		is(t, "a tag's save", len(f.Tags) == 0, passes)

		f.Rule(func() {
			is(t, "the GM's save", f.Exchange.Save(engine.About(engine.AskCalledSave, A, nobody, 0), sheet.WIS), passes)
		}, roll(20, face))
	}
}

func TestP7DamageHasTheTypeOfTheWinnersWeapon(t *testing.T) {
	const (
		armory = "weapons: [{name: bow, damage: d6, type: acid, range: far}, {name: torch, damage: d6, type: fire}, {name: icicle, damage: d6, type: cold}]"
		stick  = "weapons: [{name: stick, damage: d6}]"
	)
	rattled, outwit := roll(6, 5), engine.Aimed(limiter.Outwit, X, 0)
	for name, c := range map[string]struct {
		a, x  string
		move  engine.Move
		dice  []enginetest.Answers
		wound string
	}{
		"the attacker's":              {armory, "", engine.Aimed(limiter.Attack, X, 2), []enginetest.Answers{margin(1)}, "X Chilled"},
		"a defender's first in melee": {"", armory, lunge(X), []enginetest.Answers{margin(-1)}, "A Scorched"},
		"though a shield's die won":   {"", "shield: {die: d8}, " + armory, lunge(X), []enginetest.Answers{roll(20, 5, 6, 1, 20, 5, 8, 2)}, "A Scorched"},
		"an opposer's":                {"", armory, flee(X), []enginetest.Answers{margin(-1)}, "A Scorched"},
		"no weapon":                   {"weapons: []", "", engine.Aimed(limiter.Attack, X, engine.NoWeapon), []enginetest.Answers{roll(20, 9, 20, 5, 6, 1), rattled}, "X Rattled"},
		"a defender with no weapon":   {"", "weapons: []", lunge(X), []enginetest.Answers{shot(-1), rattled}, "A Rattled"},
		"no type":                     {stick, "", lunge(X), []enginetest.Answers{margin(1), rattled}, "X Rattled"},
		"a failed stunt":              {"", armory, outwit, []enginetest.Answers{roll(20, 11), rattled}, "A Rattled"},
	} {
		t.Run(name, func(t *testing.T) {
			f := wounding(t, "distance: 0", c.a, "", c.x)
			f.Do(c.move, c.dice...)
			is(t, "wounds", wounds(f), []string{c.wound})
		})
	}
}

func TestP7DisadvantageIsTheWorseOfTwoD20s(t *testing.T) {
	f := wounding(t, "", "", "", tough)
	f.Bear(A, "off-aim")
	f.Do(lunge(X), roll(20, 19), margin(2))
	f.Do(lunge(X), margin(1)) // the hit has ended it
	f.HP(20, 20, 17)
}

func TestP7BeingDisarmedIsTheConditionOfL13(t *testing.T) {
	f := wounding(t, "")
	f.Hurt(X, 1, "bludgeoning", roll(6, 2))
	is(t, "X's conditions", conditions(f, X), "disarmed")
	f.Hurt(X, 1, "bludgeoning", roll(6, 2, 6, 5)) // with nothing to drop it is rolled again
	f.Do(lunge(X), shot(1))                       // X adds no die
	f.HP(20, 20, 17)

	f = wounding(t, "")
	f.Bear(A, "disarmed")
	f.Do(about(f, limiter.Recover, nobody, "disarmed"))
	is(t, "A's conditions", conditions(f, A), "")
}

func TestP7TheSavesOfM25ComeBeforeAMove(t *testing.T) {
	f := wounding(t, "distance: 2", "con: 1")
	f.Bear(A, "hobbled")
	f.Do(engine.Aimed(limiter.Approach, X, 1), roll(20, 7))
	is(t, "A's step after a failure", f.Bodies[A].Step, 0)
	f.TurnOf(B)
	f.Do(pass)
	f.Do(engine.Aimed(limiter.Approach, X, 1), roll(20, 8))
	is(t, "A's step after a pass", f.Bodies[A].Step, 1)
	is(t, "A's conditions", conditions(f, A), "")
}

func TestP7TheSavesOfM25ComeBeforeAFlight(t *testing.T) {
	f := wounding(t, "")
	f.Bear(A, "cut-tendon")
	f.Do(flee(X), roll(20, 9))
	f.HP(20)
	f.TurnOf(B)
	f.Do(pass)
	f.Do(flee(X), roll(20, 10), margin(1))
	is(t, "A", f.Bodies[A].Status, engine.Fled)
}

func TestP7AChoreOrStandingUpIsAnActionThatHurtsNobody(t *testing.T) {
	f := wounding(t, "")
	f.Bear(B, "gaping-wound", "prone")
	f.Do(about(f, engine.Chore, B, "gaping-wound"))
	f.TurnOf(B)
	f.Do(about(f, limiter.Recover, nobody, "prone"))
	is(t, "B's conditions", conditions(f, B), "")
	is(t, "the round, with no standoff", f.Round, 2)
	f.TurnOf(A)
}

func TestP7ALacerationCostsTheD3AndNotTheTurn(t *testing.T) {
	f := wounding(t, "", "current: {conditions: [lacerated]}", "", tough)
	f.Play(roll(3, 2), enginetest.Answers{enginetest.Do(lunge(X))}, margin(1))
	f.Do(lunge(X), margin(1))
	f.HP(18, 20, 18)
	is(t, "wounds", wounds(f), nil)
	f.TurnOf(A)
}

func TestP7TheDefencelessLoseTheAttackersWholeTotal(t *testing.T) {
	f := wounding(t, "", "str: 2", "", tough, tough)
	f.Bear(X, "paralysed")
	f.Bear(Y, "frostbitten")
	f.Do(lunge(X), roll(20, 5, 6, 3))
	f.Do(lunge(Y), roll(20, 9), roll(20, 1, 6, 1))
	f.Do(lunge(Y), roll(20, 10), margin(-1)) // with its save passed it defends
	f.HP(20, 20, 10, 15)
}

func TestP7AFailedFrostbittenSaveWastesTheAttack(t *testing.T) {
	f := wounding(t, "", "", "", tough)
	f.Bear(A, "frostbitten")
	f.Do(lunge(X), roll(20, 10), margin(1))
	f.Do(lunge(X), roll(20, 9))
	is(t, "attacks", f.Attacks, 1)
	f.HP(20, 20, 19)
	f.TurnOf(B)
}

func TestP7TheParalysedCannotOpposeAFlight(t *testing.T) {
	f := wounding(t, "")
	f.Bear(X, "paralysed")
	f.Bear(Y, "paralysed")
	f.Do(flee(nobody))
	is(t, "A", f.Bodies[A].Status, engine.Fled)
}

func TestP7AParalysedOpponentLeavesTheOpposingToAnother(t *testing.T) {
	f := wounding(t, "", "tactics: {flee_at: 20}")
	f.Engage(f.Bodies[A], f.Bodies[X])
	f.Bear(X, "paralysed")
	f.Offers(flee(X), false)
	f.Play(margin(-1))
	is(t, "the opposer", f.Script.Contests[0].Whom, Y)
}

func TestP7BleedingGivesTheNextAttackAdvantage(t *testing.T) {
	f := wounding(t, "", "", "", tough)
	f.Bear(X, "bleeding")
	f.Do(lunge(X), roll(20, 1), margin(2))
	f.Do(lunge(X), margin(1))
	f.HP(20, 20, 17)
}

func TestP7APuncturedLungCountsAfterEachAttackOrShot(t *testing.T) {
	for _, c := range []struct {
		weapon string
		move   engine.Move
		dice   enginetest.Answers
	}{{"", lunge(X), margin(1)}, {bow, shoot(X), shot(1)}} {
		f := wounding(t, "", c.weapon, "", tough)
		f.Bear(A, "punctured-lung")
		f.Bear(X, "punctured-lung")
		f.Do(c.move, c.dice)
		f.Do(c.move, c.dice)
		is(t, "CON", []int{f.Bodies[A].Scores[sheet.CON], f.Bodies[X].Scores[sheet.CON]}, []int{8, 8})
	}
}

func TestP7LostEyes(t *testing.T) {
	const both = "weapons: [{name: bow, damage: d6, range: far}, {name: knife, damage: d6}]"
	for lost, want := range map[string][]sheet.Edge{"eye": {sheet.Disadvantage, 0, 0}, "eye, eye": {sheet.Disadvantage, sheet.Disadvantage, sheet.Disadvantage}} {
		g := wounding(t, "", both+", current: {lost: ["+lost+"]}").Exchange.(*limiter.Game)
		a, x := g.Fighters[A], g.Fighters[X]
		is(t, "a shot, a blow and a defence without "+lost, []sheet.Edge{g.AttackHand(a, x, 0).Edge, g.AttackHand(a, x, 1).Edge, g.DefenceHand(a, false).Edge}, want)
	}
}

func TestP7TwoHandsOrAShieldNeedTwoArms(t *testing.T) {
	const gear = "shield: {die: d12}, weapons: [{name: maul, damage: d10, two_handed: true}, {name: knife, damage: d6, type: necrotic}]"
	f := wounding(t, "", gear, "", gear)
	f.Offers(lunge(X), true)
	maim := func(id engine.ID) {
		f.Rule(func() { f.Apply(f.Bodies[id], []sheet.Effect{{Do: sheet.DoMaim, Part: sheet.Arm}}, engine.NoCause) })
	}
	maim(A)
	maim(X)
	f.Offers(lunge(X), false)
	f.Do(engine.Aimed(limiter.Attack, X, 1), margin(1)) // X is left with the knife's d6
	f.HP(20, 20, 19)
}

func TestP7AtHalfSpeedAStepTakesTwoMoves(t *testing.T) {
	f := wounding(t, "distance: 2", "current: {shattered: [leg]}")
	for _, step := range []int{0, 1} {
		f.Do(engine.Aimed(limiter.Approach, X, 1))
		is(t, "A's step", f.Bodies[A].Step, step)
		f.Do(pass)
	}
}

func TestP7TheConditionsOfWoundsAreNotForcedOrRecoveredFrom(t *testing.T) {
	for key, may := range map[string]bool{"prone": true, "dazed": true, "disarmed": true, "gaping-wound": false, "off-aim": false, "blinded": false, "stuck": false} {
		f := wounding(t, "")
		f.Bear(A, key)
		f.Offers(about(f, limiter.Force, X, key), may)
		f.Offers(about(f, limiter.Recover, nobody, key), may)
	}
}

func TestP7TheRestsAreM29ToM32(t *testing.T) {
	f := wounding(t, "", "rations: 1, hit_dice: 2d8, current: {hp_lost: 23, ability_lost: {str: 3}, conditions: [prone, cut-tendon]}")
	a := f.Bodies[A]
	rest(f, engine.ShortRest, roll(8, 5))
	rest(f, engine.DailyRest, nil) // no ration, no rest
	is(t, "HP, STR and rations", []int{a.HP, a.Scores[sheet.STR], a.Rations()}, []int{2, 8, 0})
	is(t, "conditions with damage left", conditions(f, A), "cut-tendon")
	rest(f, engine.LongRest, roll(8, 1, 8, 1))
	is(t, "HP and STR after a long rest", []int{a.HP, a.Scores[sheet.STR]}, []int{20, 10})
	is(t, "conditions with none", conditions(f, A), "")
}
