package turns_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules"
	"fray/internal/rules/harm"
	"fray/internal/rules/mimics"
	"fray/internal/rules/turns"
	"fray/internal/sheet"
)

// looped starts a fight under mimics, in turns that last until hurt.
func looped(t *testing.T, options, more string, fields ...string) *enginetest.Fight {
	t.Helper()
	return start(t, mix(t, "mimics", "turns: until_hurt, "+options, more, fields...))
}

var (
	// hit is a PC's attack that does 2 damage, struck the same by a foe, and miss a PC's attack that fails.
	hit, struck, miss = roll(20, 15, 6, 2), roll(20, 5, 6, 2), roll(20, 5)
	dodge             = engine.Just(mimics.Dodge)
)

// trade has the one who was missed Take It, so that each takes 1 damage.
func trade(f *enginetest.Fight) {
	f.T.Helper()
	f.Do(engine.Just(mimics.TakeIt), roll(6, 1, 6, 1, 6, 1, 6, 1))
}

func call(f *enginetest.Fight, ids ...engine.ID) {
	f.T.Helper()
	f.Rule(func() { f.Turns.(*turns.Loop).Call(ids) })
}

func TestP4ATurnGoesOnUntilAGoHurtsNobodyElse(t *testing.T) {
	f := looped(t, "", "")
	f.Do(swing(X), hit)
	f.Do(swing(Y), hit)
	f.TurnOf(A)
	f.Do(swing(X), miss)
	f.Do(dodge)
	f.HP(20, 20, 18, 18)
	is(t, "the turns", turnsBegun(f), []engine.ID{A, B})
}

func TestP4ATurnEndsAfterAGoInWhichTheActorWasHurt(t *testing.T) {
	f := looped(t, "", "")
	f.Do(swing(X), hit)
	f.Do(swing(X), miss)
	trade(f)
	f.Do(engine.Just(mimics.Withdraw)) // the go has an action left
	f.Answered(X)
	f.Do(swing(B), struck) // a foe's turn goes on alike, and B is not hurt on B's own turn
	f.TurnOf(X)
	f.Do(swing(A), roll(20, 15))
	trade(f)
	f.HP(18, 18, 16)
	is(t, "the turns", turnsBegun(f), []engine.ID{A, X, B})
}

func TestP4EndEndsAGoAndNotTheTurn(t *testing.T) {
	f := looped(t, "", "", bow)
	f.Do(swing(X), hit)
	f.Offers(swing(X), false)
	f.Do(pass)
	f.Offers(swing(X), true)
	f.TurnOf(A)
	f.Do(pass)
	f.TurnOf(B)
}

func TestP4AConditionIsBeingHurt(t *testing.T) {
	f := looped(t, "", "", "powers: [{name: trip, condition: prone}]")
	f.Do(engine.Aimed(engine.Cast, X, 0))
	f.TurnOf(A)
	f.Do(engine.Aimed(engine.Cast, X, 0)) // it is prone already
	f.TurnOf(B)
}

func TestP4AbilityDamageAloneIsNotBeingHurt(t *testing.T) {
	const drain = "powers: [{name: drain, effects: [{do: lose, abilities: [str], amount: 3}]}]"
	f := looped(t, "", "", drain, "", "str: 3")
	f.Do(engine.Aimed(engine.Cast, X, 0))
	is(t, "X", f.Bodies[X].Status, engine.Collapsed)
	f.TurnOf(B)

	f = looped(t, "", "")
	f.Bear(A, "punctured-lung")
	f.Do(swing(X), hit)
	is(t, "A's CON", f.Bodies[A].Scores[sheet.CON], 9)
	f.TurnOf(A)

	f = looped(t, "", "", "con: 1")
	f.Bear(A, "punctured-lung")
	f.Do(swing(X), hit)
	is(t, "A", f.Bodies[A].Status, engine.Collapsed)
	f.TurnOf(B) // and no foe answers
}

func TestP4TheOrderIsByTheCHAOnTheSheet(t *testing.T) {
	for _, live := range []bool{false, true} { // a live fight ranks the party afresh each round
		setup := mix(t, "mimics", "turns: until_hurt", "opening: {by: X, at: B}", "cha: 11", "cha: 12, current: {ability_lost: {cha: 5}}")
		setup.Live = live
		f := start(t, setup, struck)
		f.Do(pass)
		f.Do(pass)
		is(t, "the turns", turnsBegun(f), []engine.ID{X, B, A, B})
	}
}

func TestP4MimicsHasNoStandoff(t *testing.T) {
	f := looped(t, "", "")
	for range 6 {
		f.Do(pass)
	}
	is(t, "the round", f.Round, 4)
	f.TurnOf(A)
}

func TestP4CloseCombatIsBeingEngagedWithAnOpponentInTheFight(t *testing.T) {
	f := looped(t, "idle_foes: act", "")
	f.Do(engine.Aimed(mimics.Close, X, 0))
	f.Do(pass)
	f.Do(pass)
	f.Do(swing(B), struck) // an idle foe has one go, though it hurts
	is(t, "round 1, with X faced by A", turnsBegun(f), []engine.ID{A, B, Y, A})
	f.Rule(func() { f.Fall(f.Bodies[A], engine.Unconscious, nobody) })
	f.Do(pass)
	f.Do(pass)
	is(t, "round 2, with A out and Y facing B", turnsBegun(f)[4:], []engine.ID{B, X, B})
}

func TestP4ALacerationCostsAnActionOfTheFirstGoOnly(t *testing.T) {
	f := looped(t, "", "", bow+", current: {conditions: [lacerated]}")
	f.Play(enginetest.Answers{enginetest.Do(engine.Just(mimics.Wince)), enginetest.Do(swing(X))}, hit)
	is(t, "goes over, with no second action asked for", f.Turn.Goes, 1)
	f.Do(swing(X), hit)
	is(t, "goes over", f.Turn.Goes, 1)
	f.Offers(engine.Just(mimics.Improvise), true)
}

func TestP4ALacerationsD3DoesNotEndTheTurn(t *testing.T) {
	f := looped(t, "", "", "current: {conditions: [lacerated]}")
	f.Do(engine.Just(mimics.Bleed), roll(3, 3), enginetest.Answers{enginetest.Do(swing(X))}, hit)
	f.HP(17, 20, 18)
	f.TurnOf(A)
}

func TestP4TheTurnWindowResetsOnceAsTheTurnStarts(t *testing.T) {
	f := looped(t, "armor_window: turn, armor_roll: ignored", "", "", "", "armor: 3")
	tally := func() int { return f.Harm.(*harm.Wounder).Victims[X].Tally }
	f.Do(swing(X), hit)
	f.Do(swing(X), hit)
	is(t, "the tally and the wounds of two goes", []int{tally(), len(f.Scars)}, []int{4, 1})
	f.Do(pass)
	f.Do(pass)
	f.TurnOf(B)
	is(t, "the tally in the next turn", tally(), 0)
}

func TestP4M8ComesOnceAsTheTurnEndsAndLetsNoFoeAct(t *testing.T) {
	f := looped(t, "", "house_rules: {conditions: [{key: stung, each_turn: [{do: damage, dice: 2, type: necrotic}]}]}")
	f.Bear(A, "stung")
	f.Do(swing(X), hit)
	f.Do(swing(Y), hit)
	f.HP(20)
	f.Do(swing(X), miss)
	f.Do(dodge)
	f.HP(18)
	f.TurnOf(B)
}

func TestP4TheTargetOfTheLastGoAnswers(t *testing.T) {
	f := looped(t, "", "")
	f.Do(swing(X), hit)
	f.Do(swing(Y), miss)
	trade(f)
	f.Offers(name(X), true) // the GM may pick another
	f.Answered(Y)
}

func TestP4NoFoeAnswersForATargetWhoIsOut(t *testing.T) {
	f := looped(t, "", "", "", "", "hp: 1, defeat: zero_hp")
	f.Face(f.Bodies[Y], A)
	f.Do(swing(X), miss)
	trade(f)
	is(t, "what the GM may pick, the usual first", f.Options(), []engine.Move{pass, name(Y)})
	f.Play()
	is(t, "the turns", turnsBegun(f), []engine.ID{A, B})
}

func TestP4AnExtraTurnWaitsForTheAnswerAndCanBringItsOwn(t *testing.T) {
	f := looped(t, "", "", "", "", "attacks: 2")
	f.Do(swing(X), miss)
	trade(f)
	f.Answered(X)
	f.Do(swing(A), roll(20, 20))
	f.Do(dodge)
	f.Do(swing(A), struck)
	f.Do(pass)
	f.TurnOf(X) // its second go comes first
	f.Do(pass)
	is(t, "why A acts", f.Turn.Why, engine.Extra)
	f.Do(swing(Y), hit)
	f.Do(swing(X), hit) // it is more than one go
	f.Do(pass)
	f.Do(swing(Y), miss)
	trade(f)
	f.Answered(Y)
	f.Do(pass)
	is(t, "the turns", turnsBegun(f), []engine.ID{A, X, A, Y, B})
}

func TestP4ThePlainBotPicksAfreshForEachGo(t *testing.T) {
	f := looped(t, "", "", "tactics: {target: toughest}, weapons: [{name: bow, damage: d6, type: necrotic, range: far, ammo: 2}, {name: knife, damage: d4, type: necrotic}]",
		"", "", "hp: 19")
	for range 2 {
		f.Play(hit)
		f.Play()
	}
	f.HP(20, 20, 18, 17)
	f.Play()
	is(t, "A's weapon in hand", f.Exchange.(*mimics.Game).Fighters[A].InHand, 0b10)
}

func TestP4TheOpeningBlowIsOneAttackWithTheMoveThatItNeeds(t *testing.T) {
	f := start(t, mix(t, "mimics", "turns: until_hurt", "distance: 1\nopening: {by: B, at: X}", "", "attacks: 2"), hit)
	is(t, "B's step, attacks and the round", []int{f.Bodies[B].Step, f.Attacks, f.Round}, []int{1, 1, 1})
	f.HP(20, 20, 18)
	f.TurnOf(A)

	f = start(t, mix(t, "mimics", "turns: until_hurt", "opening: {by: B, at: X}"), miss)
	trade(f)
	f.HP(20, 19, 19)
	f.TurnOf(A) // no foe answers it
}

func TestP4TheOpeningBlowDrawsTheWeaponThatItNeeds(t *testing.T) {
	const slung = "weapons: [{name: knife, damage: d4, type: necrotic}, {name: bow, damage: d6, type: necrotic, range: far}]"
	f := start(t, mix(t, "mimics", "turns: until_hurt", "distance: 2\nopening: {by: B, at: X}", "", slung), hit)
	f.HP(20, 20, 18)
	is(t, "B's weapon in hand", f.Exchange.(*mimics.Game).Fighters[B].InHand, 0b10)
	f.TurnOf(A)
}

func TestP4HarmFromTheGMBeforeAGoEndsTheTurn(t *testing.T) {
	f := looped(t, "", "")
	f.Do(swing(X), hit)
	f.Hurt(A, 1, "necrotic")
	f.Answered(X)

	f = looped(t, "", "")
	f.Do(engine.Aimed(mimics.Close, X, 0))
	f.Hurt(A, 1, "necrotic")
	f.Do(swing(X), hit) // a go that is under way is played out
	f.Answered(X)

	f = looped(t, "", "")
	f.Hurt(X, 1, "necrotic")
	f.Do(pass) // and harm to another keeps no turn going
	f.TurnOf(B)
}

func TestP4ACallWaitsForTheGoUnderWay(t *testing.T) {
	f := looped(t, "", "")
	f.Do(engine.Aimed(mimics.Close, X, 0))
	call(f, Y, X)
	f.TurnOf(A)
	f.Do(swing(X), hit)
	f.Do(swing(B), struck)
	f.TurnOf(Y) // X was called before this turn, and doesn't cut it short
	f.Do(pass)
	f.TurnOf(X)
	f.Do(pass)
	f.Do(swing(Y), hit)
	f.TurnOf(A)
	is(t, "the turns", turnsBegun(f), []engine.ID{A, Y, X})
}

func TestP4ACallThatWaitsIsStored(t *testing.T) {
	f := looped(t, "", "")
	f.Do(engine.Aimed(mimics.Close, X, 0))
	call(f, Y)
	read := rules.New(f.Setup)
	enginetest.Reload(t, f.Core, read)
	is(t, "the state", enginetest.State(read), enginetest.State(f.Core))
}

func TestP4ATurnEndsAfterAThousandGoes(t *testing.T) {
	const endless = "powers: [{name: jab, damage: 1, type: necrotic, effects: [{do: heal, dice: 1}]}]"
	for _, game := range []string{"mimics", "limiter"} {
		f := start(t, mix(t, game, "turns: until_hurt, harm: hp", "", endless))
		for range 1000 {
			f.TurnOf(A)
			f.Do(engine.Aimed(engine.Cast, X, 0))
		}
		f.TurnOf(B)
	}
}
