package triggers_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules/limiter"
	"fray/internal/rules/mimics"
	"fray/internal/sheet"
)

// ofAttacks has a trigger for each moment that any attack may bring.
var ofAttacks = triggers(on("attacking"), on("defending"), on("damaging"), on("damaged"), on("hit"), on("struck"), on("miss"))

// ofAnswers has those, and one for each answer to a miss.
var ofAnswers = ofAttacks[:len(ofAttacks)-1] + ", " + on("dodge") + ", " + on("take_it") + ", " + on("parry") + "]"

func wand(more string) string {
	return "weapons: [{name: wand, damage: d6, type: necrotic, " + more + "}]"
}

func TestT1HouseSheetWeaponItemAndConditionFireInThatOrder(t *testing.T) {
	each(t, func(m mix) {
		house := "house_rules: {" + triggers(named("house", "hit")) + ", conditions: [{key: lucky, " + triggers(named("condition", "hit")) + "}]}"
		b := m.cast(house, "items: [{name: ring, "+triggers(named("item", "hit"))+"}], "+wand(triggers(named("weapon", "hit")))+", "+triggers(named("own", "hit")))
		b.play().Bear(A, "lucky")
		b.hit(X, 1).fired("A house, A own, A weapon, A item, A condition")
	})
}

func TestT1AHouseTriggerMayBeOneSides(t *testing.T) {
	each(t, func(m mix) {
		house := triggers(named("all", "fight_start"), named("ours", "fight_start", "side: party"), named("theirs", "fight_start", "side: foes"))
		m.cast("house_rules: {" + house + "}").play().fired("A all, A ours, B all, B ours, X all, X theirs, Y all, Y theirs")
	})
}

func TestT1AWeaponsTriggerIsForThatWeaponAlone(t *testing.T) {
	each(t, func(m mix) {
		arms := "weapons: [{name: wand, damage: d6, type: necrotic}, {name: fang, damage: d6, type: necrotic, natural: true, " + triggers(on("attacking"), on("damaging"), on("hit")) + "}]"
		m.start(arms).hit(X, 1).fired("")
		b := m.start(arms)
		b.do(b.swing(X, 1), b.lands(1)).fired("A attacking, A damaging, A hit")
	})
}

func TestT1AWeaponThatAddsNoDieFiresNothing(t *testing.T) {
	each(t, func(m mix) {
		b := m.cast("distance: 1", "weapons: [{name: bow, damage: d6, range: far, "+triggers(on("attacking"), on("hit"))+"}], "+triggers(named("shot", "hit", "if: [ranged]")), "", pick(m.wounds(), "armor: 9", "")).play()
		b.Bear(A, "disarmed")
		b.attack(X, roll(20, 12, 20, 10)).fired("A shot")
	}, "limiter")
}

func TestT1AnItemsTriggerGoesWithItAndAConditionsWithIt(t *testing.T) {
	each(t, func(m mix) {
		b := m.cast("house_rules: {conditions: [{key: lucky, "+triggers(named("condition", "turn_start"))+"}]}", "items: [{name: ring, count: 2, "+triggers(named("item", "turn_start"))+"}]")
		b.play().fired("A item").Bear(A, "lucky")
		b.LoseItem(b.Bodies[A], 0)
		b.turnTo(A).fired("A item, A condition")
		b.LoseItem(b.Bodies[A], 0)
		b.Cure(b.Bodies[A], b.Bodies[A].Conditions)
		b.turnTo(A).fired("")
	})
}

func TestT1OneWhoIsOutFiresNothingButFalls(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("", "", m.frail()+", "+triggers(on("struck"), on("falls"), on("round_start"), on("turn_start"), on("turn_end")))
		b.forget().hit(X, 3).fired("X falls").nextRound().fired("")
	})
}

func TestT2TheStartsComeBeforeAnyoneActs(t *testing.T) {
	each(t, func(m mix) {
		starts := triggers(on("turn_start"), on("round_start"), on("fight_start"))
		b := m.start(starts, "", "", triggers(on("round_start"), on("fight_start")))
		b.story("A fight_start, Y fight_start, ROUND, A round_start, Y round_start, A TURN, A turn_start")
		b.nextRound().fired("A round_start, Y round_start, A turn_start")
	})
}

func TestT2FightStartComesBeforeSurpriseAndTheOpeningBlow(t *testing.T) {
	each(t, func(m mix) {
		own := triggers(on("fight_start"), on("round_start"), on("turn_start"), on("turn_end"))
		if !m.untilHurt() {
			m.cast("surprise: foes", "", "", own).play().story("X fight_start, X TURN, X turn_start").pass().fired("X turn_end")
			return
		}
		b := m.cast("opening: {by: X, at: A}", "", "", own).play(pick(m.mimics(), roll(20, 2, 6, 1), enginetest.Margin(1)))
		b.story("X fight_start, X TURN, X ATTACKS, A -1, ROUND, X round_start, A TURN")
	})
}

func TestT2AFightCanEndBeforeAnyoneActs(t *testing.T) {
	each(t, func(m mix) {
		for _, moment := range []string{"fight_start", "round_start", "turn_start"} {
			b := m.start(triggers("{name: doom, when: " + moment + ", to: opponents, effects: [{do: kill}]}"))
			is(m, "the outcome", b.Outcome, engine.PartyWins)
		}
	})
}

func TestT2ATurnStartsAndEndsEvenForOneWhoCannotAct(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("", triggers(on("turn_start"), on("turn_end")))
		b.Bodies[B].Skips = true
		b.pass().fired("B turn_start, B turn_end")
		if m.mimics() || m.wounds() {
			b = m.start("", triggers(on("turn_start"), on("turn_end")))
			b.Bear(B, "paralysed")
			b.pass(failed).fired("B turn_start, B turn_end")
		}
	})
}

func TestT2TheEndOfATurnComesAfterM8(t *testing.T) {
	each(t, func(m mix) {
		house := "house_rules: {conditions: [{key: sick, each_turn: [{do: damage, dice: 2, type: necrotic}], end_save: con}]}"
		b := m.cast(house, triggers(named("still", "turn_end", "if: [sick]"), named("better", "turn_end", "if: [not sick]"))).play()
		b.forget().Bear(A, "sick")
		b.pass(saved).story("A -2, A better, B TURN")
	})
}

func TestT2ATurnOfSeveralGoesStartsAndEndsOnce(t *testing.T) {
	each(t, func(m mix) {
		m.start(triggers(on("turn_start"), on("turn_end"))).hit(X, 1).hit(Y, 1).fired("A turn_start").pass().fired("A turn_end")
	}, "until_hurt")
}

func TestT2HarmAsATurnStartsDoesNotEndIt(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(triggers("{name: ache, when: turn_start, effects: [{do: damage, dice: 1, type: necrotic}]}"))
		b.hit(X, 1).TurnOf(A)
		b.HP(19, 20, 19)
	}, "until_hurt")
}

func TestT2OneWhoFallsAsItsTurnStartsDoesNothing(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("", triggers("{name: doom, when: turn_start, effects: [{do: kill}]}", on("turn_end")))
		if m.mimics() || m.wounds() {
			b.Bear(B, "lacerated")
		}
		b.Script.Events = nil
		b.Chooser = enginetest.ChooseBy(func(c *engine.Choice) engine.Move {
			if c.Who == B && !isOfTurns(c) {
				m.Errorf("the dead were asked %+v", c.Ask)
			}
			return inOrder{b.Script, b.Core}.Choose(c)
		})
		b.pass().fired("B doom")
	})
}

func TestT2AnAnswerThatWasNamedWithItsAttackIsNotMadeOnTheFallen(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("", "", triggers("{name: gaze, when: turn_start, to: opponents, effects: [{do: save, ability: wis, then: [{do: kill}]}]}"))
		b.Live = true
		b.Chooser = enginetest.ChooseBy(func(c *engine.Choice) engine.Move {
			if isOfTurns(c) {
				return engine.Aimed(pick(m.mimics(), mimics.Attack, limiter.Attack), A, 0)
			}
			return b.Script.Choose(c)
		})
		b.Turn.Target = X
		b.forget().hurt(A, 1, "necrotic", failed, saved).story("A -1, X TURN, X gaze, A OUT")
	}, "until_hurt")
}

func TestT2AHit(t *testing.T) {
	each(t, func(m mix) {
		for _, pair := range [][2]engine.ID{{A, X}, {X, A}} {
			b := m.start(ofAttacks, "", ofAttacks).turnTo(pair[0]).forget()
			b.hit(pair[1], 3)
			by, at := b.Cast[pair[0]].Label, b.Cast[pair[1]].Label
			want := by + " attacking, " + at + " defending, " + by + " ATTACKS, " + by + " damaging, " + at + " damaged, " + at + " -3, " + by + " hit, " + at + " struck"
			is(m, "what happened", (b.news(true) + ", ")[:len(want)], want)
		}
	})
}

func TestT2AHitOfNoDamageIsStillAHit(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(triggers(on("hit")), "", "immune: [necrotic], "+triggers(on("struck")))
		b.hit(X, 3).fired("A hit, X struck").HP(20, 20, 20)
	})
}

func TestT2HitComesAfterTheWoundAndTheStunt(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(triggers(on("hit", "if: [other prone]")), "", triggers(on("wounded", "if: [not prone]"), on("struck")))
		trip := b.swing(X, 0)
		trip.Extra = int16(b.Book.StuntOf("trip") + 1)
		b.do(trip, roll(20, 19, 20, 19, 6, 2)).fired("X wounded, A hit, X struck")
	}, "mimics", "wounds")
}

func TestT2NothingComesBeforeAD20ThatIsNotRolled(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(ofAttacks, "", ofAttacks)
		b.Bear(X, "paralysed")
		b.attack(X, roll(6, 2)).fired("A damaging, X damaged, A hit, X struck")
	}, "mimics")
	each(t, func(m mix) {
		b := m.start(ofAttacks, "", ofAttacks)
		b.Bear(X, "paralysed")
		b.attack(X, roll(20, 1, 6, 1)).fired("A attacking, A damaging, X damaged, A hit, X struck")
	}, "limiter", "wounds")
}

func TestT2NoAttackIsMadeIfATriggerPutsEitherOutFirst(t *testing.T) {
	each(t, func(m mix) {
		for _, to := range []string{"self", "other"} {
			b := m.start(triggers("{name: doom, when: attacking, to: "+to+", effects: [{do: kill}]}", on("hit"), on("miss")), "", triggers(on("defending")))
			b.attack(X).fired("A doom")
			is(m, "the attacks", b.Attacks, 0)
		}
	})
}

func TestT2AMissAndADodge(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(ofAnswers, "", ofAnswers).miss().fired("A attacking, X defending, A miss")
		b.do(engine.Just(mimics.Dodge)).fired("X dodge")
	}, "mimics")
}

func TestT2BothHalvesOfATakeItAreDamageButNoHit(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(ofAnswers, "", ofAnswers).miss().forget()
		b.do(engine.Just(mimics.TakeIt), roll(6, 2, 6, 5, 6, 3, 6, 6)).fired("X take_it, A damaging, X damaged, X damaging, A damaged").HP(17, 20, 18)
	}, "mimics")
}

func TestT2TakingAShotAndShootingBack(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(bow+", "+ofAnswers, "", bow+", "+ofAnswers).miss().forget()
		b.do(engine.Just(mimics.TakeIt), roll(6, 2, 6, 5)).fired("X take_it, A damaging, X damaged")
		b.do(engine.Aimed(mimics.ShootBack, A, 0)).fired("X miss")
	}, "mimics")
}

func TestT2AParryIsAnAttack(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(ofAnswers, "", wand("parry: true, "+triggers(named("riposte", "parry")))+", "+ofAnswers).miss().forget()
		b.do(engine.Just(mimics.Parry), roll(20, 2, 6, 4)).fired("X parry, X riposte, X attacking, A defending, X damaging, A damaged, X hit, A struck")
	}, "mimics")
}

func TestT2AnAnswerWhoseSaveFailsIsATakeIt(t *testing.T) {
	each(t, func(m mix) {
		for _, answer := range []engine.Verb{mimics.Dodge, mimics.Parry} {
			b := m.start("", "", wand("parry: true")+", "+triggers(on("dodge"), on("parry"), on("take_it"))).miss()
			b.Bear(X, "frostbitten")
			b.do(engine.Just(answer), failed, roll(6, 1, 6, 1, 6, 1, 6, 1)).fired("X take_it")
		}
	}, "mimics")
}

func TestT2AnExchangeStopsIfAnAnswerPutsEitherOut(t *testing.T) {
	each(t, func(m mix) {
		for moment, answer := range map[string]engine.Verb{"parry": mimics.Parry, "take_it": mimics.TakeIt} {
			b := m.start("", "", wand("parry: true")+", "+triggers("{name: doom, when: "+moment+", to: other, effects: [{do: kill}]}")).miss()
			b.do(engine.Just(answer)).HP(20, 20, 20)
		}
	}, "mimics")
}

func TestT2WhatACleavePassesOnFiresNoDamageOrHit(t *testing.T) {
	each(t, func(m mix) {
		house := "house_rules: {tables: [{type: necrotic, minor: [{name: Swept, effects: [{do: cleave}]}], major: [{name: Aged}]}]}"
		b := m.cast(house, ofAttacks, "", "", "armor: 9, "+ofAttacks).play()
		b.Face(b.Bodies[Y], A)
		b.hit(X, 6).fired("A attacking, A damaging, A hit").HP(20, 20, 14, 17)
	}, "wounds")
}

func TestT2TheDefenderWhoWinsAnOpposedRollHasHit(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(ofAttacks, "", ofAttacks+", "+wand(triggers(named("venom", "hit"))))
		b.miss().fired("A attacking, X defending, A miss, X damaging, A damaged, X hit, X venom, A struck").HP(19)
	}, "limiter")
}

func TestT2AShotThatIsLostIsOnlyAMiss(t *testing.T) {
	each(t, func(m mix) {
		m.cast("distance: 1", bow+", "+ofAttacks, "", ofAttacks).play().attack(X, enginetest.Shot(-2)).fired("A attacking, X defending, A miss")
	}, "limiter")
}

func TestT2AFlightIsTheOpposersAttack(t *testing.T) {
	each(t, func(m mix) {
		flee := engine.Aimed(limiter.Flee, X, 0)
		m.start(ofAttacks, "", ofAttacks).do(flee, enginetest.Margin(-2)).fired("X attacking, A defending, X damaging, A damaged, X hit, A struck").HP(18)
		m.start(triggers(on("falls")), "", ofAttacks).do(flee, enginetest.Margin(2)).fired("X attacking, X miss, A falls")
	}, "limiter")
}

func TestT2AFailedStuntIsDamageButNoHit(t *testing.T) {
	each(t, func(m mix) {
		m.start(pick(m.wounds(), "armor: 9, ", "")+ofAttacks, "", ofAttacks).do(engine.Aimed(limiter.Outwit, X, 0), roll(20, 10)).fired("A damaged").HP(18)
	}, "limiter")
}

func TestT2APowersDamageIsNoHit(t *testing.T) {
	each(t, func(m mix) {
		blast := "powers: [{name: blast, targets: 3, damage: d6, type: necrotic, save: dex, half: true}], "
		b := m.start(blast+triggers("{name: more, when: damaging, modify: +2}", on("hit")), "", ofAttacks)
		b.do(cast(0, X), choose(engine.Aimed(engine.Also, Y, 0)), choose(engine.Just(engine.Done)), roll(6, 4), failed, saved)
		b.fired("A more, X damaged, A more").HP(20, 20, 14, 17)
	})
}

func TestT2OneCaughtInItsOwnPowerHasNoOther(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("powers: [{name: blast, damage: 2, type: necrotic}], " + triggers(on("damaging"), "{name: thorns, when: damaged, to: other, effects: [{do: kill}]}"))
		b.do(cast(0, A)).fired("A thorns")
		is(m, "A's status", b.Bodies[A].Status, engine.In)
	})
}

func TestT2Wounded(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("", "", "armor: 2, "+triggers(on("wounded", "if: [necrotic]")))
		b.hit(X, 2).fired("").hurt(X, 1, "necrotic").fired("X wounded")
		is(m, "X's STR", b.Bodies[X].ScoreLost(sheet.STR), 1)
	}, "wounds")
}

func TestT2FellsAndFalls(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(wand(triggers(named("reaper", "fells")))+", "+triggers(on("fells", "if: [melee, necrotic]"), on("hit")), "", m.frail()+", "+triggers(on("falls", "if: [necrotic]")))
		b.hit(X, 2).fired("X falls, A fells, A reaper, A hit")
	})
}

func TestT2OneFallsOnlyOnce(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("powers: [{name: doom, effects: [{do: knock_out}, {do: kill}]}], "+triggers(on("fells")), "", triggers(on("falls")))
		b.do(cast(0, X)).fired("X falls, A fells")
		is(m, "X's status", b.Bodies[X].Status, engine.Dead)
	})
}

func TestT2TheGMsBlowHasItsTypeButIsNotChanged(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("", "", m.frail()+", "+triggers(on("damaged"), named("ash", "falls", "if: [fire]"), named("slime", "falls", "if: [not fire]")))
		b.hurt(X, 3, "fire").fired("X ash")
	})
}
