package turns_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules/limiter"
	"fray/internal/rules/mimics"
	"fray/internal/rules/turns"
)

var partyLeads, foesLead = roll(6, 4, 6, 3), roll(6, 3, 6, 4)

func TestP1AGoUnderMimicsIsTwoActions(t *testing.T) {
	f := start(t, mix(t, "mimics", "turns: sides", ""), partyLeads)
	f.Do(name(A))
	f.Do(engine.Aimed(mimics.Close, X, 0))
	f.TurnOf(A)
	f.Do(swing(X), roll(20, 10, 6, 2))
	f.TurnOf(B)
}

func TestP1AGoUnderLimiterIsOneAction(t *testing.T) {
	f := start(t, mix(t, "limiter", "turns: sides", ""), partyLeads)
	f.Do(name(A))
	f.Do(lunge(X), margin(2))
	f.TurnOf(B)
}

func TestP2ChitsGiveEveryoneOneGoARound(t *testing.T) {
	f := start(t, mix(t, "limiter", "turns: chits", ""), roll(4, 3))
	f.Do(lunge(A), margin(2), roll(3, 1))
	f.Do(lunge(X), margin(2), roll(2, 2))
	f.Do(lunge(X), margin(2))
	is(t, "the round", f.Round, 1)
	f.Do(lunge(B), margin(2), roll(4, 3))
	is(t, "the turns", turnsBegun(f), []engine.ID{X, A, B, Y, X})
	is(t, "the round", f.Round, 2)
}

func TestP2SurpriseUnderLimiter(t *testing.T) {
	f := start(t, mix(t, "limiter", "turns: chits", "surprise: foes"))
	f.Do(name(Y))
	f.Do(lunge(A), margin(2))
	is(t, "the round", f.Round, 0)
	f.Do(lunge(A), margin(2), roll(4, 2))
	is(t, "the turns", turnsBegun(f), []engine.ID{Y, X, B})
}

func TestP3TheHigherSideGoesFirstInAnyOrder(t *testing.T) {
	for _, game := range []string{"mimics", "limiter"} {
		f := start(t, mix(t, game, "turns: sides", ""), foesLead)
		is(t, "who may go", f.Options(), []engine.Move{name(X), name(Y)})
		f.Do(name(Y))
		f.Do(pass)
		f.Do(pass)
		is(t, "who may go then", f.Options(), []engine.Move{name(A), name(B)})
		f.Do(name(B))
		f.Do(pass)
		is(t, game, turnsBegun(f), []engine.ID{Y, X, B, A})
	}
}

func TestP3TheSidesRollEachRoundAndAgainOnATie(t *testing.T) {
	f := start(t, mix(t, "mimics", "turns: sides", ""), roll(6, 2, 6, 2, 6, 6, 6, 6), partyLeads)
	f.Play() // the bots go as listed
	f.Do(pass)
	f.Do(pass)
	f.Play()
	f.Do(pass)
	f.Do(pass, foesLead)
	f.Play()
	is(t, "the turns", turnsBegun(f), []engine.ID{A, B, X, Y, X})
	is(t, "the round", f.Round, 2)
}

func TestP3TheLeadingSideIsTold(t *testing.T) {
	f := start(t, mix(t, "limiter", "turns: sides", ""), roll(6, 1, 6, 1), foesLead)
	is(t, "a tie, and then the foes", enginetest.Heard[turns.SideLeads](f.Script), []turns.SideLeads{{}, {Side: &f.Bodies[X].Side}})
}

func TestP3SurpriseComesBeforeAnyRoll(t *testing.T) {
	f := start(t, mix(t, "mimics", "turns: sides", "surprise: party"))
	f.Do(name(B))
	f.Do(pass)
	is(t, "the round", f.Round, 0)
	f.Do(pass, partyLeads)
	f.Play()
	is(t, "the turns", turnsBegun(f), []engine.ID{B, A, A})
}

func TestP3TheFirstStandingPCHoldsThePartysDieAndTheGMTheFoes(t *testing.T) {
	f := start(t, mix(t, "mimics", "turns: sides", "", "current: {unconscious: true}"), partyLeads)
	is(t, "who rolled", []engine.ID{f.Script.Rolls[0].Who, f.Script.Rolls[1].Who}, []engine.ID{B, nobody})
}

func TestP3BystandersGoLast(t *testing.T) {
	const cook engine.ID = 4
	for _, dice := range []enginetest.Answers{partyLeads, foesLead} {
		f := start(t, mix(t, "mimics", "turns: sides", "bystanders: [{name: Cook, hp: 4}]"), dice)
		for range 2 {
			f.Play()
			f.Do(pass)
			f.Do(pass)
		}
		f.TurnOf(cook)
	}
}

func TestP3NewcomersHaveATurnFromTheNextRound(t *testing.T) {
	const newcomer engine.ID = 4
	f := start(t, mix(t, "mimics", "turns: sides", ""), partyLeads)
	f.Rule(func() { f.Bind(f.With(f.Cast[X])) })
	f.Play()
	f.Do(pass)
	f.Do(pass)
	is(t, "who may go", f.Options(), []engine.Move{name(X), name(Y)})
	f.Play()
	f.Do(pass)
	f.Do(pass, foesLead)
	is(t, "who may go in round 2", f.Options(), []engine.Move{name(X), name(Y), name(newcomer)})
}

func TestP3AnExtraTurnComesAfterTheCurrentOne(t *testing.T) {
	f := start(t, mix(t, "mimics", "turns: sides", ""), foesLead)
	f.Play()
	f.Do(swing(B), roll(20, 20))
	f.Do(engine.Just(mimics.Dodge))
	f.Do(pass)
	f.Do(pass)
	is(t, "who still has a turn", f.Options(), []engine.Move{name(A), name(B)})
	is(t, "the turns", turnsBegun(f), []engine.ID{X, B, Y})
}

func TestP5FoesHaveTurnsAndMayPass(t *testing.T) {
	chits, sides := start(t, mix(t, "limiter", "turns: chits", ""), roll(4, 3)), start(t, mix(t, "limiter", "turns: sides", ""), foesLead)
	sides.Do(name(X))
	for _, f := range []*enginetest.Fight{chits, sides} {
		f.TurnOf(X)
		f.Offers(lunge(A), true)
		f.Offers(pass, true)
	}
}

func TestP5NoFoeAnswersOrIdles(t *testing.T) {
	f := start(t, mix(t, "limiter", "turns: sides, idle_foes: act", "distance: 0"), foesLead)
	f.Play()
	f.Do(lunge(A), margin(2)) // a foe who hurts someone doesn't go on
	f.Do(pass)
	f.Play()
	f.Do(lunge(X), margin(-2))
	f.TurnOf(B)
	f.Do(lunge(Y), margin(-2), partyLeads)
	is(t, "the turns", turnsBegun(f), []engine.ID{X, Y, A, B})

	f = start(t, mix(t, "limiter", "turns: sides, idle_foes: act", "distance: 2", bow), foesLead)
	f.Play()
	f.Do(pass)
	f.Do(pass)
	f.Play()
	f.Do(engine.Aimed(limiter.Shoot, X, 0), shot(-1))
	f.Do(pass, partyLeads)
	is(t, "the turns, with the foes far off", turnsBegun(f), []engine.ID{X, Y, A, B})
}

func TestP5AQuietRoundIsStillAStandoff(t *testing.T) {
	f := start(t, mix(t, "limiter", "turns: chits", ""), roll(4, 1))
	f.Do(pass, roll(3, 1))
	f.Do(pass, roll(2, 1))
	f.Do(pass)
	f.Do(pass)
	is(t, "the end", f.Progress, engine.Progress{Phase: engine.Over, Outcome: engine.Draw, Round: 1})
}

func TestP5ARoutineIsOneActionWhileItsBlowsHurt(t *testing.T) {
	for name, margins := range map[string][]int{"all hurt": {1, 1, 1}, "the second is lost": {1, -1}, "the first is lost": {-1}} {
		t.Run(name, func(t *testing.T) {
			f := start(t, mix(t, "limiter", "turns: sides", "", "attacks: 3"), partyLeads)
			f.Play()
			for _, by := range margins {
				f.TurnOf(A)
				f.Do(lunge(X), margin(by))
			}
			f.TurnOf(B)
		})
	}
	f := start(t, mix(t, "limiter", "turns: sides", "", "attacks: 3", "", "immune: [necrotic]"), partyLeads)
	f.Play()
	f.Do(lunge(X), margin(1))
	f.TurnOf(B)
}

func TestP5AHunterStillGivesUpTheirNextTurn(t *testing.T) {
	f := start(t, mix(t, "limiter", "turns: sides", "distance: 1", "free_slots: 1"), foesLead)
	f.Play()
	f.Do(engine.Just(limiter.Flee))
	f.Do(engine.Just(limiter.Hunt))
	f.Do(pass)
	f.Do(name(A))
	is(t, "skipped", enginetest.Heard[engine.TurnSkipped](f.Script), []engine.TurnSkipped{{Who: A}})
	f.Do(pass, partyLeads)
	f.Do(name(A))
	is(t, "the turns", turnsBegun(f), []engine.ID{X, Y, B, A})
}

func TestP5TheOpeningWeaponSetsNoDistance(t *testing.T) {
	const sling = "weapons: [{name: sling, damage: d6, range: near}]"
	for surprise, dice := range map[string]enginetest.Answers{"": partyLeads, "surprise: party": nil} {
		f := start(t, mix(t, "limiter", "turns: sides", surprise, sling, "", bow), dice)
		f.Do(name(A))
		f.Offers(engine.Aimed(limiter.Shoot, X, 0), false)
		f.Offers(engine.Aimed(limiter.Attack, X, engine.NoWeapon), false)
		is(t, "the distance", f.Bodies[X].Step, 2)
	}
}
