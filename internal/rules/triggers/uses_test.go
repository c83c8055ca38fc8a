package triggers_test

import (
	"slices"
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/sheet"
)

// periods are in rising order, and each is followed by what ends it.
var periods = []struct {
	name string
	end  func(*bout)
}{
	{"turn", func(b *bout) { b.turnTo(A) }},
	{"round", func(b *bout) { b.nextRound() }},
	{"fight", func(b *bout) { b.Halt(); b.after(b.Begin) }},
	{"rest", func(b *bout) { b.rest(engine.DailyRest) }},
	{"ever", func(b *bout) { b.rest(engine.LongRest) }},
}

// strike fires A's triggers for a hit, with nothing else happening.
func (b *bout) strike() *bout {
	b.Fire(sheet.AtHit, b.Bodies[A], engine.Strike{By: A, At: X, Attack: true, Type: engine.Untyped})
	return b
}

func TestT6UsesComeBackWithTheirPeriodAndNoSooner(t *testing.T) {
	each(t, func(m mix) {
		for i, per := range periods {
			b := m.start(triggers(on("hit", "uses: 2", "per: "+per.name)) + ", powers: [{name: shout, text: boo, uses: 1, per: " + per.name + "}]" + m.rations())
			b.strike().strike().strike().fired("A hit, A hit").Bodies[A].Used[0] = 1
			for j, passing := range periods[:i+1] {
				passing.end(b)
				back := j == i && per.name != "ever"
				is(m, "whether a power per "+per.name+" is back after a "+passing.name, b.CanUse(b.Bodies[A], 0), back)
				b.strike().fired(pick(back, "A hit", ""))
			}
		}
	})
}

func TestT6TheDefaultPeriodIsADailyOrLongRest(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(triggers(on("hit", "uses: 1")) + m.rations()).strike().fired("A hit")
		b.rest(engine.ShortRest).strike().fired("").rest(engine.DailyRest).strike().fired("A hit").rest(engine.LongRest).strike().fired("A hit")
	})
}

func TestT6ATurnIsAnyones(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("", "", triggers(on("struck", "uses: 1", "per: turn"))).hit(X, 1).fired("X struck")
		if m.untilHurt() {
			b.hit(X, 1).fired("")
		}
		for b.Actor() != B {
			b.pass()
		}
		b.hit(X, 1).fired("X struck")
	})
}

func TestT6OnlyUsesThatOutlastAFightAreCarried(t *testing.T) {
	each(t, func(m mix) {
		var all []string
		for _, per := range periods {
			all = append(all, named(per.name, "hit", "uses: 1", "per: "+per.name))
		}
		b := m.start(triggers(all...) + ", " + wand(triggers(named("poison", "hit", "uses: 3")))).strike()
		is(m, "what is carried", b.Carry(A).Current.TriggersSpent, map[string]int{"rest": 1, "ever": 1, "wand: poison": 1})
		b = m.start(triggers(all...) + ", current: {triggers_spent: {rest: 1, ever: 1}}" + m.rations())
		b.strike().fired("A turn, A round, A fight").rest(engine.LongRest).strike().fired("A turn, A round, A fight, A rest")
	})
}

func TestT6EachOwnerOfAHouseTriggerHasItsOwnUses(t *testing.T) {
	each(t, func(m mix) {
		b := m.cast("house_rules: {" + triggers(on("round_start", "uses: 1", "side: party")) + "}").play()
		b.fired("A round_start, B round_start").nextRound().fired("")
	})
}

func TestT6AUseIsSpentEvenIfNothingChanges(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(triggers(doing("turn_start", "self", "{do: heal, dice: 5}", "uses: 1")))
		b.Bodies[A].HP = 3
		b.turnTo(A).HP(3)
	})
}

func TestT6ItsOwnerMayDeclineAndABotAccepts(t *testing.T) {
	each(t, func(m mix) {
		const guard = "{name: guard, when: damaged, modify: -d4, uses: 1, ask: true}"
		b := m.start("", "", triggers(guard)).hit(X, 3, choose(engine.Just(engine.Decline))).fired("")
		is(m, "the uses spent", b.SpentOf(b.Bodies[X], engine.OfTrigger, "guard"), 0)
		var asked []engine.ID
		script := b.Chooser
		b.Chooser = enginetest.ChooseBy(func(c *engine.Choice) engine.Move {
			if c.Topic == engine.AskTrigger {
				asked = append(asked, c.Who)
			}
			return script.Choose(c)
		})
		b.hit(X, 3, roll(4, 2)).fired("X guard").HP(20, 20, 16)
		is(m, "who was asked", asked, []engine.ID{X})
	})
}

func TestT6APotionThatIsDrunkIsGone(t *testing.T) {
	each(t, func(m mix) {
		for _, uses := range []string{"", ", uses: 1"} {
			b := m.start("items: [rope, {name: potion, count: 2, powers: [{name: drink, heal: d4" + uses + "}]}]" + m.rations())
			b.do(cast(0, A), roll(4, 1))
			is(m, "the potions carried", b.Carry(A).Items[1].Count, 1)
			b.turnTo(A).do(cast(0, A), roll(4, 1))
			b.rest(engine.LongRest).turnTo(A).offers(cast(0, A), false)
			is(m, "what is carried", b.Carry(A).Items, []sheet.Item{{Name: "rope"}})
		}
	})
}

func TestT6AnItemIsSpentWithItsLastUseUnlessThoseComeBack(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("items: [{name: rod, powers: [{name: glow, heal: 1, uses: 2}]}, {name: ring, powers: [{name: hum, heal: 1, uses: 1, per: rest}]}]" + m.rations())
		a := b.Bodies[A]
		b.do(cast(0, A)).turnTo(A).do(cast(1, A))
		is(m, "what is carried", b.Carry(A).Current.UsesSpent, map[string]int{"glow": 1, "hum": 1})
		b.rest(engine.LongRest).turnTo(A).do(cast(0, A))
		is(m, "what they lack", []engine.Lack{b.Lacks(a, 0), b.Lacks(a, 1)}, []engine.Lack{engine.LacksItem, engine.LacksNothing})
	})
}

func TestT8RechargeIsRolledAsATurnStartsWithNoUseLeft(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("powers: [{name: breath, heal: 1, uses: 2, recharge: 5}]")
		b.Bodies[A].Used[0] = 1
		b.nextRound().do(cast(0, A))
		b.turnTo(A, roll(6, 4)).offers(cast(0, A), false)
		b.turnTo(A, roll(6, 5)).offers(cast(0, A), true)
		is(m, "the uses spent", b.turnTo(A).Bodies[A].Used[0], 1)
	})
}

func TestT8AnItemThatIsGoneDoesNotRecharge(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("items: [{name: horn, powers: [{name: blow, heal: 1, uses: 1, recharge: 5}]}]").do(cast(0, A))
		is(m, "the horns", b.ItemsLeft(b.Bodies[A], 0), 1)
		b.LoseItem(b.Bodies[A], 0)
		b.turnTo(A).offers(cast(0, A), false)
	})
}

func TestT8AFoeWhoAnswersWithAPowerHasStartedItsTurnFirst(t *testing.T) {
	each(t, func(m mix) {
		b := m.start("", "", "powers: [{name: breath, damage: 1, type: necrotic, uses: 1, recharge: 2}]")
		b.Script.With(func() {
			b.Core.Hurt(b.Bodies[A], engine.Cause{By: nobody, Damage: 1, Type: engine.Untyped})
			b.Settle()
			b.Step()
			b.UseListed(b.Bodies[X], 0, b.Powers(b.Bodies[X])[0].Power, func(int) []engine.ID { return []engine.ID{B} })
		})
		is(m, "why X acts", b.Turn.Why, engine.Answer)
		is(m, "what it lacks", b.Lacks(b.Bodies[X], 0), engine.LacksUses)
	}, "until_hurt")
}

func TestT8TwoTurnsARoundButOneOfSurprise(t *testing.T) {
	for _, order := range []string{"chits", "sides"} {
		each(t, func(m mix) {
			b := m.cast("surprise: foes", "", "", "turns: 2").play()
			for range 7 {
				b.pass()
			}
			b.story("X TURN, Y TURN, ROUND, A TURN, B TURN, X TURN, X TURN, Y TURN, ROUND, A TURN")
			b.rule(func() { b.SetStatus(b.Bodies[X], engine.Dead) }).pass().pass().story("B TURN, Y TURN")
		}, order)
	}
}

func TestT8ACountAndAbilitiesMayBeDiceRolledForEach(t *testing.T) {
	each(t, func(m mix) {
		b := m.cast("", "", "", "", "hp: d8, count: d4, str: d4, cha: d6").play(roll(8, 7, 4, 1, 6, 2, 4, 3), roll(8, 6, 4, 2, 6, 3), roll(8, 5, 4, 4, 6, 4))
		b.HP(20, 20, 20, 7, 6, 5)
		for i, want := range [][2]int{{1, 2}, {2, 3}, {4, 4}} {
			y := b.Bodies[int(Y)+i]
			is(m, "STR and CHA", [2]int{y.Sheet.Str.N, y.Sheet.Cha.N}, want)
			is(m, "the STR score", y.Scores[sheet.STR], pick(m.mimics(), want[0], 10+2*want[0]))
		}
		is(m, "the labels", []string{b.Cast[Y].Label, b.Cast[N+1].Label}, []string{"Y 1", "Y 3"})
	})
}

func TestT8RolledAbilitiesCountInTheOrderAndOnTheRoll(t *testing.T) {
	each(t, func(m mix) {
		b := m.cast("", "", pick(m.mimics(), "cha: d20, str: d6", "cha: d6-4, str: d6")).play(roll(6, 5), pick(m.mimics(), roll(20, 11), roll(6, 5)))
		b.TurnOf(B)
		if m.mimics() {
			is(m, "the d20 needed", b.hit(X, 1).Script.Tests[0].Needs(), 15)
		} else {
			b.hit(X, 1).HP(20, 20, 14)
		}
	}, "until_hurt")
}

func TestT8AllOfARolledCountAreThereWhenTheFightStarts(t *testing.T) {
	each(t, func(m mix) {
		m.cast("", "", "", "", "count: d4, "+triggers(on("fight_start"))).play(roll(4, 2)).fired("Y 1 fight_start, Y 2 fight_start")
	})
}

const wizard = `magic_dice: 5, mishaps: [Hiccups, {name: Burn, effects: [{do: damage, dice: "[dice]", type: necrotic}]}], ` +
	`dooms: [Omen, {name: Sleep, effects: [{do: knock_out}]}], ` +
	`powers: [{name: bolt, magic: true, damage: "[sum]+[dice]", type: necrotic}, ` +
	`{name: hex, magic: true, targets: "[dice]", tag: {name: hexed, attack: -1, ends: rounds, for: "[sum]"}}]`

func invest(faces ...int) answers {
	script := choose(engine.Aimed(engine.Invest, nobody, len(faces)))
	for _, face := range faces {
		script = append(script, enginetest.D(6, face))
	}
	return script
}

func (b *bout) backfires() (names []string) {
	for _, e := range enginetest.Heard[engine.Backfired](b.Script) {
		if e.Mishap != nil {
			names = append(names, e.Mishap.Name)
		}
	}
	return names
}

func TestT9DiceOfOneToThreeReturnAndTheRestWaitForADailyRest(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(wizard+m.rations()).do(cast(0, X), invest(3, 4, 6))
		b.HP(20, 20, 4)
		is(m, "the dice left", b.MagicDice(b.Bodies[A]), 3)
		is(m, "what is carried", b.Carry(A).Current.MagicDiceSpent, 2)
		is(m, "after a short rest", b.rest(engine.ShortRest).MagicDice(b.Bodies[A]), 3)
		is(m, "after a daily rest", b.rest(engine.DailyRest).MagicDice(b.Bodies[A]), 5)
		is(m, "what backfired", b.backfires(), nil)
	})
}

func TestT9ACasterChoosesFromOneToFourOfWhatItHas(t *testing.T) {
	each(t, func(m mix) {
		for left, want := range map[int][]int16{5: {1, 2, 3, 4}, 2: {1, 2}, 1: nil} {
			b := m.start(wizard)
			b.SetMagicDice(b.Bodies[A], left)
			var offered []int16
			script := b.Chooser
			b.Chooser = enginetest.ChooseBy(func(c *engine.Choice) engine.Move {
				if c.Topic != engine.AskMagicDice {
					return script.Choose(c)
				}
				for _, move := range c.Options() {
					offered = append(offered, move.Item)
				}
				return c.Options()[0]
			})
			b.do(cast(0, X), roll(6, 4))
			is(m, "the dice on offer", offered, want)
			is(m, "whether it can cast again", b.CanUse(b.Bodies[A], 0), left > 1)
		}
	})
}

func TestT9TargetsAndDurationsMayUseTheDice(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(wizard).do(cast(1, X), invest(1, 4), choose(engine.Aimed(engine.Also, Y, 0)))
		is(m, "the tags", len(b.Tags), 2)
		is(m, "the rounds", b.Tags[1].Tag.For, sheet.Fixed(5))
	})
}

func TestT9DoublesBringOneMishapAndTheSpellWorks(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(wizard).do(cast(0, X), invest(1, 1, 2, 2), roll(2, 2))
		b.HP(16, 20, 10)
		is(m, "what backfired", b.backfires(), []string{"Burn"})
	})
}

func TestT9TriplesBringTheNextDoomInsteadAndNoneComesBack(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(wizard+m.rations()).do(cast(0, X), invest(1, 1, 1))
		is(m, "what is carried", b.rest(engine.LongRest).Carry(A).Current.DoomsMet, 1)
		b.turnTo(A).do(cast(0, X), invest(1, 1, 1, 1)).HP(20, 20, 6)
		is(m, "what backfired", b.backfires(), []string{"Omen", "Sleep"})
		is(m, "A's status", b.Bodies[A].Status, engine.Unconscious)
		b = m.start(wizard+", current: {dooms_met: 2}").do(cast(0, X), invest(1, 1, 1))
		is(m, "what backfires after the last", enginetest.Heard[engine.Backfired](b.Script), []engine.Backfired{{Who: A, Doom: true}})
	})
}

func TestT9ThePlainBotSpendsAllThatItMayOrWhatItsTacticsSay(t *testing.T) {
	each(t, func(m mix) {
		for tactics, faces := range map[string][]int{"": {1, 2, 3, 4}, ", tactics: {magic_dice: 2}": {1, 2}} {
			b := m.start(wizard + tactics)
			is(m, "its move", b.decision().Bot(), cast(0, X))
			b.play(slices.Delete(invest(faces...), 0, 1))
		}
	})
}

func TestThePlainBotJudgesAPowerByAllOfItsEffects(t *testing.T) {
	const (
		note, prone, heal = "{do: note, text: hm}", "{do: give, condition: prone}", "{do: heal, dice: d6}"
		wolf              = "{do: summon, creatures: [{name: Wolf, hp: 3}]}"
		fights            = engine.ID(-2)
	)
	zap := func(dice string) string { return "{do: damage, dice: " + dice + ", type: necrotic}" }
	either := func(a, b string) string {
		return "{do: random, branches: [{name: a, effects: [" + a + "]}, {name: b, effects: [" + b + "]}]}"
	}
	asIs, hurt := func(*bout) {}, func(b *bout) { b.Bodies[B].HP = 10 }
	floored := func(b *bout) { b.Bear(X, "prone"); b.Bear(Y, "prone") }
	each(t, func(m mix) {
		for _, c := range []struct {
			why, effects string
			arrange      func(*bout)
			want         engine.ID
		}{
			{"harm after a note", note + ", " + prone, asIs, X},
			{"harm after help", "{do: cure, condition: prone}, " + zap("2d6"), asIs, X},
			{"help after a note", note + ", " + heal, hurt, B},
			{"help that nobody needs", note + ", " + heal, asIs, fights},
			{"a second help that is needed", heal + ", {do: cure, condition: prone}", func(b *bout) { b.Bear(B, "prone") }, B},
			{"a second harm that is still new", prone + ", {do: tag, tag: {name: hexed, attack: -1}}", floored, X},
			{"harm that is not new", prone, floored, fights},
			{"a weak blow with a rider", zap("1") + ", " + prone, asIs, X},
			{"weak blows that add up", zap("2") + ", " + zap("2"), asIs, X},
			{"weak blows of which only one lands", either(zap("2"), zap("3")), asIs, fights},
			{"weak blows either side of a save", "{do: save, ability: dex, then: [" + zap("3") + "], else: [" + zap("1") + "]}", asIs, fights},
			{"harm within a save", "{do: save, ability: dex, then: [" + prone + "]}", asIs, X},
			{"a summons", note + ", " + wolf, asIs, A},
			{"a summons alone", wolf, asIs, nobody},
			{"a summons by chance", either(wolf, wolf), asIs, A},
			{"a turn for an ally", "{do: extra_turn}", asIs, B},
		} {
			b := m.start("powers: [{name: trick, effects: [" + c.effects + "]}]")
			c.arrange(b)
			got := fights
			if move := b.decision().Bot(); move.Verb == engine.Cast {
				b.offers(move, true)
				got = move.Target
			}
			is(m, "its target for "+c.why, got, c.want)
		}
		const spur = "powers: [{name: spur, effects: [{do: extra_turn}]}]"
		is(m, "whether two hand turns to and fro", m.start(spur, spur).decision().Bot().Verb == engine.Cast, false)
	})
}
