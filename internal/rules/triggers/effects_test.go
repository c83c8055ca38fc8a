package triggers_test

import (
	"strings"
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules/limiter"
	"fray/internal/rules/mimics"
	"fray/internal/sheet"
)

// doing writes a trigger with some effects.
func doing(moment, to, effects string, more ...string) string {
	text := "{name: " + moment + ", when: " + moment + ", to: " + to + ", effects: [" + effects + "]"
	return strings.Join(append([]string{text}, more...), ", ") + "}"
}

const sting = "{do: damage, dice: 2, type: necrotic}"

func TestT5WhomEffectsFallOn(t *testing.T) {
	each(t, func(m mix) {
		for to, hp := range map[string][]int{"self": {18, 20, 19, 20}, "other": {20, 20, 17, 20}, "allies": {20, 18, 19, 20}, "opponents": {20, 20, 17, 18}} {
			m.start(triggers(doing("hit", to, sting))).hit(X, 1).HP(hp...)
		}
	})
}

func TestT5EffectsFallOnNobodyWhoIsOut(t *testing.T) {
	each(t, func(m mix) {
		const hex = "{do: give, condition: prone}"
		m.start(triggers(doing("hit", "other", hex)), "", m.frail()).hit(X, 1).foeHas("")
		m.start("", "", m.frail()+", "+triggers(doing("falls", "allies", sting)), "current: {unconscious: true}").hit(X, 1).HP(20, 20, 0, 20)
		b := m.start(triggers(doing("turn_start", "opponents", sting+", {do: heal, dice: 1}")), "", m.frail())
		b.HP(20, 20, -1, 19)
	})
}

func TestT5ABlowIsNotDealtToOneWhomATriggerHasPutOut(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(triggers(doing("damaging", "other", "{do: knock_out}")), "", m.frail()).hit(X, 3)
		is(m, "X's status", b.Bodies[X].Status, engine.Unconscious)
	})
	each(t, func(m mix) {
		b := m.start(triggers(doing("damaged", "other", "{do: knock_out}")), "", m.frail()).miss().do(engine.Just(mimics.TakeIt), roll(6, 1, 6, 1, 6, 2, 6, 2))
		b.HP(18, 20, 1)
	}, "mimics")
	each(t, func(m mix) { m.start(triggers(doing("miss", "self", "{do: knock_out}"))).miss().HP(20) }, "limiter")
}

func TestT5WhatATriggerDoesFiresNoOther(t *testing.T) {
	each(t, func(m mix) {
		thorns := triggers(doing("struck", "other", sting), on("damaging"), on("damaged"), on("hit"), on("fells"))
		b := m.start(thorns, "", thorns).hit(X, 1).fired("A damaging, X damaged, A hit, X struck")
		b.HP(18, 20, 19)
		if m.wounds() {
			b = m.start(triggers(doing("turn_start", "opponents", sting)), "", triggers(on("wounded"))).fired("A turn_start")
			is(m, "the wounds", len(b.Scars), 2)
		}
	})
}

func TestT5ButEachWhoFallsFiresFallsOnce(t *testing.T) {
	each(t, func(m mix) {
		bomb := m.frail() + ", " + triggers(doing("falls", "opponents", sting), on("fells"))
		b := m.start(bomb, bomb, bomb, bomb).hit(X, 1).fired("X falls, A falls, Y falls, B falls")
		is(m, "the outcome", b.Outcome, engine.Draw)
	})
}

func TestT5ThePlainEffects(t *testing.T) {
	each(t, func(m mix) {
		const prone, branches = "{do: give, condition: prone}", "branches: [{name: a, effects: [" + sting + "]}, {name: b, effects: [{do: give, condition: prone}]}]"
		for _, c := range []struct {
			effects    string
			script     answers
			hp         int
			conditions string
			status     engine.Status
		}{
			{"{do: damage, dice: d4, type: necrotic}", roll(4, 3), 16, "", engine.In},
			{prone, nil, 19, "prone", engine.In},
			{prone + ", {do: cure, condition: prone}", nil, 19, "", engine.In},
			{"{do: save, ability: wis, then: [" + prone + "], else: [" + sting + "]}", failed, 19, "prone", engine.In},
			{"{do: save, ability: wis, then: [" + prone + "], else: [" + sting + "]}", saved, 17, "", engine.In},
			{"{do: random, " + branches + "}", roll(2, 2), 19, "prone", engine.In},
			{"{do: choose, " + branches + "}", nil, 17, "", engine.In},
			{"{do: choose, " + branches + "}", choose(engine.Aimed(engine.Branch, nobody, 1)), 19, "prone", engine.In},
			{"{do: knock_out}", nil, 19, "", engine.Unconscious},
			{"{do: kill}", nil, 19, "", engine.Dead},
		} {
			b := m.start(triggers(doing("hit", "other", c.effects))).hit(X, 1, c.script)
			b.HP(20, 20, c.hp)
			b.foeHas(c.conditions)
			is(m, "X's status after "+c.effects, b.Bodies[X].Status, c.status)
		}
		b := m.start(triggers(doing("hit", "other", "{do: tag, tag: {name: marked, defense: -1, ends: rounds, for: d4}}, {do: note, text: boo}"))).hit(X, 1, roll(4, 3))
		is(m, "the tag's rounds", b.Tags[b.TagOf(b.Bodies[X], "marked")].Tag.For, sheet.Fixed(3))
		is(m, "the notes", enginetest.Heard[engine.Noted](b.Script), []engine.Noted{{Who: X, Text: "boo"}})
	})
}

func TestT5TheEffectsOnABody(t *testing.T) {
	each(t, func(m mix) {
		const fields = "armor: 6, metal_armor: true, items: [rope, {name: map, flammable: true}]"
		for _, c := range []struct {
			effect string
			script answers
			got    func(*bout, *engine.Body) int
			want   int
		}{
			{"stress, dice: d4", roll(4, 3), func(_ *bout, x *engine.Body) int { return x.Stress }, 3},
			{"disarm", nil, func(b *bout, x *engine.Body) int { return engine.Bit(b.Exchange.Armed(x)) }, 0},
			{"sunder, amount: d4", roll(4, 2), func(_ *bout, x *engine.Body) int { return x.Sundered() }, 2},
			{"etch, amount: 7", nil, func(_ *bout, x *engine.Body) int { return x.Armor }, -1},
			{"slice, amount: 5", nil, func(_ *bout, x *engine.Body) int { return x.HP }, 15},
			{"pierce, amount: 4", nil, func(b *bout, x *engine.Body) int { return b.ArmorAgainst(x, A) }, 2},
			{"maim, part: eye", nil, func(_ *bout, x *engine.Body) int { return x.Eyes() }, 1},
			{"shatter, part: leg", nil, func(_ *bout, x *engine.Body) int { return int(x.Legs) }, 1},
			{"pin, amount: 2", choose(engine.Aimed(engine.LeaveIn, nobody, int(sheet.Arm))), func(b *bout, _ *engine.Body) int { return int(b.Bodies[A].Lodged) }, 1},
			{"skewer", choose(engine.Aimed(engine.Name, Y, 0)), func(b *bout, _ *engine.Body) int { return b.Bodies[Y].HP }, 18},
			{"burn", nil, func(_ *bout, x *engine.Body) int { return int(x.Destroyed) }, 0b10},
			{"melt, dice: 1", roll(2, 1), func(_ *bout, x *engine.Body) int { return int(x.Destroyed) }, 0b01},
			{"if_metal, then: [{do: stress, dice: 1}], else: [{do: stress, dice: 2}]", nil, func(_ *bout, x *engine.Body) int { return x.Stress }, 1},
		} {
			b := m.start(triggers(doing("hit", "other", "{do: "+c.effect+"}")), "", fields).hit(X, 4, c.script)
			is(m, c.effect, c.got(b, b.Bodies[X]), c.want)
		}
		b := m.start(triggers(doing("hit", "other", "{do: cleave}")))
		b.Face(b.Bodies[Y], A)
		b.hit(X, 4).HP(20, 20, 16, 18)
	}, "wounds")
	each(t, func(m mix) {
		is(m, "whom A faces after a push", m.start(triggers(doing("hit", "other", "{do: push}"))).hit(X, 1).Bodies[A].Facing, nobody)
	}, "mimics")
}

func TestT7LoseRollsOnceAndHasNoFloorButZero(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(triggers(doing("hit", "other", "{do: lose, abilities: [int, wis], amount: d4}"))).hit(X, 1, roll(4, 3))
		is(m, "X's INT and WIS", b.Bodies[X].Scores[sheet.INT:sheet.CHA], []int{7, 7})
		b = m.start("", "", triggers(doing("wounded", "self", "{do: lose, abilities: [cha], amount: 12}"))).hit(X, 1)
		is(m, "X's CHA", b.Bodies[X].Scores[sheet.CHA], 0)
		is(m, "X's status", b.Bodies[X].Status, engine.Collapsed)
	}, "wounds")
}

func TestT7HealWorksFromWhereHPStands(t *testing.T) {
	each(t, func(m mix) {
		for from, to := range map[int]int{-3: 2, 3: 8, 18: 20} {
			if b := m.start(triggers(doing("turn_end", "self", "{do: heal, dice: d8}"))); from > 0 || m.wounds() {
				b.Bodies[A].HP = from
				b.pass(roll(8, 5)).HP(to)
			}
		}
	})
}

func TestT7TemporaryHPGoFirstAndDoNotStack(t *testing.T) {
	each(t, func(m mix) {
		b := m.cast("", "", "", triggers(doing("round_start", "self", "{do: temp_hp, dice: d8}"))).play(roll(8, 5))
		x := b.Bodies[X]
		is(m, "after a smaller roll", b.nextRound(roll(8, 2)).Bodies[X].TempHP, 5)
		is(m, "after a larger roll", b.nextRound(roll(8, 6)).Bodies[X].TempHP, 6)
		b.hit(X, 4)
		is(m, "temporary HP and HP", []int{x.TempHP, x.HP, len(b.Scars)}, []int{2, 20, 0})
		b.hurt(X, 3, "necrotic")
		is(m, "temporary HP and HP", []int{x.TempHP, x.HP}, []int{0, 19})
	})
}

func TestT7WhatTemporaryHPAbsorbAddsToNoTally(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("", "", "armor: 2, current: {temp_hp: 4}").hit(X, 6)
		is(m, "the wounds", len(b.Scars), 0)
		is(m, "the wounds", len(b.hurt(X, 1, "necrotic").Scars), 1)
	}, "wounds")
}

func TestT7TemporaryHPAreCarriedAndEndWithAnyRest(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("current: {temp_hp: 4}" + m.rations())
		is(m, "what is carried", b.Carry(A).Current.TempHP, 4)
		is(m, "after a rest", b.rest(engine.ShortRest).Bodies[A].TempHP, 0)
	})
}

func (m mix) rations() string { return pick(m.mimics() || m.wounds(), ", rations: 9", "") }

func (b *bout) rest(rest engine.Rest) *bout {
	b.m.Helper()
	b.Script.With(func() { b.Harm.Rest(b.Bodies[A], rest) })
	return b
}

const wolves = "{do: summon, creatures: [{name: Wolf, count: 2, hp: d6}]}"

func TestT7SummonBringsNewcomersInOnceOnTheOwnersSide(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("", "", triggers(doing("struck", "opponents", wolves+", "+sting))).hit(X, 1, roll(6, 3, 6, 4))
		b.HP(18, 18, 19, 20, 3, 4)
		is(m, "the foes", b.Standing[sheet.Foes], []engine.ID{X, Y, N, N + 1})
		is(m, "a label", b.Cast[N+1].Label, "Wolf 2")
	})
}

func TestT7TheSummonedJoinNextRound(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(triggers(doing("turn_end", "self", "{do: summon, creatures: [{name: Wolf, hp: 3, cha: "+pick(m.mimics(), "18", "4")+"}]}", "uses: 1"))).forget()
		if m.untilHurt() { // a PC who joins has the round's last turn, and then its place by CHA
			b.pass().pass().pass().story("A turn_end, B TURN, Wolf TURN, ROUND, Wolf TURN")
			return
		}
		b.nextRound().story("A turn_end, B TURN, X TURN, Y TURN, ROUND, A TURN").pass().pass().pass().pass()
		b.story(pick(m.turns == "sides", "B TURN, Wolf TURN, X TURN, Y TURN", "B TURN, X TURN, Y TURN, Wolf TURN"))
	})
}

func TestT7TheLastToFallKeepsTheFightGoingFromWhereItFell(t *testing.T) {
	each(t, func(m mix) {
		b := m.cast("distance: 2", bow, "", m.frail()+", "+triggers(doing("falls", "self", wolves)), "current: {dead: true}").play()
		b.hit(X, 1, roll(6, 3, 6, 4))
		is(m, "the phase", b.Phase, engine.Fighting)
		is(m, "the wolf's step", b.Bodies[N].Step, 2)
	})
}

func TestT7OnlyThoseWhomNoTriggerSummonsFireFightStart(t *testing.T) {
	each(t, func(m mix) {
		imp := "{do: summon, creatures: [{name: Imp, hp: 3, " + triggers(on("fight_start")) + "}]}"
		m.start(triggers(doing("fight_start", "self", imp))).fired("A fight_start")
		m.start("powers: [{name: call, effects: [" + imp + "]}]").do(cast(0, nobody)).fired("Imp fight_start")
	})
}

func TestT7SummonsHaveALimit(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("", "", triggers(doing("round_start", "self", "{do: summon, creatures: [{name: Rat, count: 60, hp: 1}, {name: Bat, count: 60, hp: 1}]}")))
		is(m, "the cast", len(b.Bodies), 4+sheet.MaxSummoned)
		is(m, "the notes of that", len(enginetest.Heard[engine.TooManySummoned](b.Script)), 1)
	})
}

func TestT7AnExtraTurnComesWhenThisOneEnds(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(triggers(doing("hit", "allies", "{do: extra_turn}"))).hit(X, 1)
		if m.untilHurt() {
			b.TurnOf(A)
			b.pass()
		}
		b.TurnOf(B)
		is(m, "why B acts", b.Turn.Why, engine.Extra)
		b.pass().TurnOf(B)
		is(m, "why B acts again", b.Turn.Why, engine.InOrder)
	})
}

func TestT7EndlessExtraTurnsAreACappedDraw(t *testing.T) {
	each(t, func(m mix) {
		b := m.cast("", "tactics: {pass_at: 99}, "+triggers(doing("turn_end", "self", "{do: extra_turn}")), "tactics: {pass_at: 99}", "tactics: {pass_at: 99}", "tactics: {pass_at: 99}")
		b.Source = engine.Source{}
		b.Run()
		is(m, "whether it was a capped draw", b.Outcome == engine.Draw && b.Stalled, true)
	}, "hp")
}

func TestT7SpendAndRegainMoveACounterThatIfCanTest(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("resources: {ki: 3}, " + triggers(
			"{name: flurry, when: turn_end, if: [2 ki], effects: [{do: spend, resource: ki, amount: 2}]}",
			"{name: jab, when: turn_end, if: [ki], effects: [{do: spend, resource: ki}]}",
			"{name: breathe, when: turn_start, if: [not ki, prone], effects: [{do: regain, resource: ki, amount: d6}]}"))
		b.turnTo(A).fired("A flurry, A jab").turnTo(A).fired("").Bear(A, "prone")
		is(m, "what is carried", b.Carry(A).Current.ResourcesSpent, map[string]int{"ki": 3})
		b.turnTo(A, roll(6, 5)).fired("A breathe")
		is(m, "the ki", b.Resource(b.Bodies[A], "ki"), 3)
	})
}

func TestT7SpendIsTheOwnersOnceAndRegainEachRecipients(t *testing.T) {
	each(t, func(m mix) {
		const ki = "resources: {ki: 3}, current: {resources_spent: {ki: 1}}"
		b := m.start(ki+", "+triggers(doing("turn_start", "opponents", "{do: regain, resource: ki}, {do: spend, resource: ki}")), "", ki, ki)
		is(m, "everyone's ki", []int{b.Resource(b.Bodies[A], "ki"), b.Resource(b.Bodies[X], "ki"), b.Resource(b.Bodies[Y], "ki")}, []int{1, 3, 3})
	})
}

func TestT7APowerNeedsWhatItSpendsUntilADailyRest(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("resources: {ki: 3}, powers: [{name: palm, damage: 1, type: necrotic, effects: [{do: spend, resource: ki, amount: 2}]}]" + m.rations())
		b.do(cast(0, X)).HP(20, 20, 19)
		is(m, "what it lacks", b.Lacks(b.Bodies[A], 0), engine.LacksResource)
		is(m, "after a short rest", b.rest(engine.ShortRest).Lacks(b.Bodies[A], 0), engine.LacksResource)
		is(m, "after a daily rest", b.rest(engine.DailyRest).Lacks(b.Bodies[A], 0), engine.LacksNothing)
	})
}

func TestAWeaponsPlusAddsToItsRollAndItsDamage(t *testing.T) {
	each(t, func(m mix) {
		m.start(wand("plus: 2")).attack(X, roll(20, 8, 6, 3)).HP(20, 20, 15)
		m.start(wand("plus: 2")).attack(X, roll(20, 20, 6, 3, 6, 1)).HP(20, 20, 14)
		m.start("", "", wand("plus: 2")).turnTo(X).attack(A, roll(20, 11, 6, 3)).HP(15)
	}, "mimics")
	each(t, func(m mix) {
		m.start(wand("plus: 2")).attack(X, enginetest.Margin(1)).HP(20, 20, 17)
		m.start("", "", wand("plus: 2")).attack(X, enginetest.Margin(1)).HP(19, 20, 20)
		b := m.start(wand("plus: 2"), "", pick(m.wounds(), "armor: 9", ""))
		b.Bear(A, "disarmed")
		b.attack(X, roll(20, 14, 20, 10, 6, 3)).HP(20, 20, 19)
	}, "limiter")
}

func TestCapacityGivesFreeSlotsUnlessTheyAreWritten(t *testing.T) {
	each(t, func(m mix) {
		const pack = "capacity: 10, items: [rope, {name: tent, slots: 3}, {name: coin, count: 50, slots: 0}, {name: potion, count: 2, powers: [{name: sip, heal: 1}]}]"
		b := m.start(pack, pack+", free_slots: 1")
		g := b.Exchange.(*limiter.Game)
		is(m, "the free slots", []int{g.FreeSlots(g.Fighters[A]), g.FreeSlots(g.Fighters[B])}, []int{4, 1})
		b.do(cast(0, A))
		is(m, "the free slots after a drink", g.FreeSlots(g.Fighters[A]), 5)
	}, "limiter")
}

func TestT5EffectsWithinAnotherStopTooButAWoundRunsToItsEnd(t *testing.T) {
	each(t, func(m mix) {
		m.start(triggers(doing("hit", "other", "{do: save, ability: con, then: [{do: knock_out}, {do: give, condition: prone}]}"))).hit(X, 1, failed).foeHas("")
	})
	each(t, func(m mix) {
		const house = "house_rules: {tables: [{type: cold, minor: [{name: Numb, effects: [{do: save, ability: con, then: [{do: knock_out}, {do: give, condition: prone}]}]}], major: [{name: Frozen}]}]}"
		m.cast(house, triggers(doing("hit", "other", "{do: damage, dice: 1, type: cold}"))).play().hit(X, 1, failed).foeHas("prone")
	}, "wounds")
}
