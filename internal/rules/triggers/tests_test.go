package triggers_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules/mimics"
	"fray/internal/sheet"
)

// asking writes one trigger for each test, which is named after it.
func asking(moment string, tests ...string) string {
	for i, test := range tests {
		tests[i] = named(test, moment, "if: ["+test+"]")
	}
	return triggers(tests...)
}

func TestT3BloodiedIsHalfOfTheCurrentMaximumOrLess(t *testing.T) {
	each(t, func(m mix) {
		for _, c := range []struct {
			hp, most int
			want     string
		}{{11, 20, "A not bloodied"}, {10, 20, "A bloodied"}, {10, 19, "A not bloodied"}, {10, 21, "A bloodied"}} {
			b := m.start(asking("turn_end", "bloodied", "not bloodied"))
			b.Bodies[A].HP, b.Bodies[A].MaxHP = c.hp, c.most
			b.pass().fired(c.want)
		}
	})
}

func TestT3OtherIsTheOppositeAtThatMoment(t *testing.T) {
	each(t, func(m mix) {
		tests := func(moment string) string { return asking(moment, "bloodied", "other bloodied", "not other bloodied") }
		m.start(tests("damaging"), "", "hp: 6").hit(X, 3).fired("A not other bloodied")
		m.start(tests("hit"), "", "hp: 6").hit(X, 3).fired("A other bloodied")
		m.start("", "", "hp: 6, "+tests("struck")).hit(X, 3).fired("X bloodied, X not other bloodied")
	})
}

func TestT3DistractedIsEngagedWithSomeoneElseInTheFight(t *testing.T) {
	each(t, func(m mix) {
		for want, arrange := range map[string]func(*bout){
			"":                   func(*bout) {},
			"A other distracted": func(b *bout) { b.Face(b.Bodies[B], X) },
			"A distracted":       func(b *bout) { b.Face(b.Bodies[Y], A) },
		} {
			b := m.start(asking("damaging", "distracted", "other distracted"))
			arrange(b)
			b.hit(X, 1).fired(want)
		}
		b := m.start(asking("damaging", "other distracted"))
		b.Face(b.Bodies[B], X)
		b.rule(func() { b.SetStatus(b.Bodies[B], engine.Dead) }).hit(X, 1).fired("")
	})
}

func TestT3AConditionAndAllMustHold(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(triggers(named("both", "turn_end", "if: [prone, bloodied]"), named("one", "turn_end", "if: [prone, not bloodied]")))
		b.turnTo(A).fired("").Bear(A, "prone")
		b.pass().fired("A one")
	})
}

func TestT3MeleeRangedAndTheTypeOfDamage(t *testing.T) {
	each(t, func(m mix) {
		tests := asking("damaged", "melee", "ranged", "necrotic", "fire")
		m.start("", "", tests).hit(X, 1).fired("X melee, X necrotic")
		m.cast("distance: 1", bow, "", tests).play().hit(X, 1).fired("X ranged, X necrotic")
		m.start("powers: [{name: spark, damage: 1, type: fire}]", "", tests).do(cast(0, X)).fired("X fire")
	})
}

func TestT3Critical(t *testing.T) {
	each(t, func(m mix) {
		tests := triggers(on("damaging", "if: [critical]"), on("hit", "if: [critical]"), on("struck", "if: [critical]"))
		m.start(tests, "", tests).hit(X, 1).fired("")
		m.start(tests, "", tests).attack(X, roll(20, 20, 6, 1, 6, 1)).fired("A damaging, A hit, X struck")
		m.start(tests, "", tests).turnTo(X).attack(A, roll(20, 1, 6, 1, 6, 1)).fired("X damaging, X hit, A struck")
	}, "mimics")
}

func TestT3FirstRound(t *testing.T) {
	each(t, func(m mix) {
		m.start(asking("turn_start", "first round", "not first round")).fired("A first round").nextRound().fired("A not first round")
	})
}

func TestT3AChanceIsRolledOnlyIfAllElseHolds(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(triggers(named("luck", "turn_end", "if: [2 in 6]"), named("never", "turn_end", "if: [1 in 4, prone]"), named("unless", "turn_end", "if: [not 1 in 8]")))
		b.turnTo(A, roll(6, 2, 8, 1)).fired("A luck").pass(roll(6, 3, 8, 2)).fired("A unless")
	})
}

// lastD20 is what has been added to the last attack, and its edge, as the attacker sees them.
func (b *bout) lastD20() sheet.Modifier {
	if !b.m.mimics() {
		c := b.Script.Contests[len(b.Script.Contests)-1]
		return sheet.Modifier{Bonus: c.A.Bonus - c.B.Bonus, Edge: c.A.Edge | c.B.Edge.Reversed()}
	}
	test := b.Script.Tests[len(b.Script.Tests)-1]
	if test.Topic == mimics.AskDefence {
		return sheet.Modifier{Bonus: test.Bonus, Edge: test.Edge}.Reversed()
	}
	return sheet.Modifier{Bonus: test.Bonus, Edge: test.Edge}
}

func modifies(moment, by string) string {
	return "{name: by " + by + ", when: " + moment + ", modify: " + by + "}"
}

func TestT4AD20IsChangedInTheOwnersFavourWhoeverRolls(t *testing.T) {
	each(t, func(m mix) {
		both := triggers(modifies("attacking", "+2"), modifies("attacking", "d4"), modifies("defending", "+1"), modifies("defending", "-d8"))
		for _, pair := range [][2]engine.ID{{A, X}, {X, A}} {
			b := m.start(both, "", both).turnTo(pair[0])
			b.attack(pair[1], roll(4, 3, 8, 5), b.lands(1))
			is(m, "the change", b.lastD20(), sheet.Modifier{Bonus: 2 + 3 - 1 + 5})
			is(m, "what is left for the next roll", b.Boost, sheet.Modifiers{})
		}
	})
}

func TestT4AFoesBonusTakesFromThePlayersDefence(t *testing.T) {
	each(t, func(m mix) {
		m.start("", "", triggers(modifies("attacking", "+2"))).turnTo(X).attack(A, roll(20, 11, 6, 4)).HP(16)
		m.start("", "", triggers(modifies("attacking", "+2"))).turnTo(X).attack(A, roll(20, 12)).HP(20)
	}, "mimics")
}

func TestT4EdgesNeitherStackNorOutweighEachOther(t *testing.T) {
	each(t, func(m mix) {
		twice := triggers(modifies("attacking", "adv"), modifies("attacking", "advantage"))
		m.start(twice).attack(X, roll(20, 2), pick(m.mimics(), roll(20, 15, 6, 4), enginetest.Margin(4))).HP(20, 20, 16)
		m.start("", "", twice).turnTo(X).attack(A, pick(m.mimics(), roll(20, 19, 20, 2, 6, 4), roll(20, 2, 20, 14, 6, 3, 20, 10, 6, 3))).HP(16)
		m.start("", "", triggers(modifies("defending", "dis"))).attack(X, pick(m.mimics(), roll(20, 2, 20, 15, 6, 4), roll(20, 14, 6, 3, 20, 10, 20, 19, 6, 3))).HP(20, 20, 16)
		b := m.start(twice)
		b.Bear(A, "prone")
		b.Face(b.Bodies[A], X)
		b.hit(X, 4).HP(20, 20, 16)
	})
}

func TestT4NaturalsHold(t *testing.T) {
	each(t, func(m mix) {
		m.start(triggers(modifies("attacking", "+30"), on("miss"))).attack(X, roll(20, 1)).fired("A by +30, A miss")
		m.start(triggers(modifies("attacking", "-30"))).attack(X, roll(20, 20, 6, 1, 6, 2)).HP(20, 20, 17)
	}, "mimics")
}

func TestT4DamageIsSummedAndThenStopsAtZero(t *testing.T) {
	each(t, func(m mix) {
		for _, c := range []struct {
			damaging, damaged string
			dice              answers
			hp                int
		}{{"+2d6", "-d4", roll(6, 1, 6, 5, 4, 2), 13}, {"-5", "+3", nil, 19}, {"+1", "-9", nil, 20}} {
			m.start(triggers(modifies("damaging", c.damaging)), "", triggers(modifies("damaged", c.damaged))).hit(X, 3, c.dice).HP(20, 20, c.hp)
		}
	})
}

func TestT4ACriticalHitDoesNotDoubleIt(t *testing.T) {
	each(t, func(m mix) {
		m.start(triggers(modifies("damaging", "+d4"))).attack(X, roll(20, 20, 6, 1, 6, 2, 4, 4)).HP(20, 20, 13)
	}, "mimics")
}

func TestT4ItIsRolledOnceWhereDamageIsRolledTwice(t *testing.T) {
	each(t, func(m mix) {
		m.start(triggers(modifies("damaging", "+d4"))).miss().do(engine.Just(mimics.TakeIt), roll(6, 5, 6, 2, 4, 4, 6, 1, 6, 6)).HP(19, 20, 14)
	}, "mimics")
}

func TestT4TheSumGoesOnToResistanceAndArmor(t *testing.T) {
	each(t, func(m mix) {
		b := m.start(triggers(modifies("damaging", "+4")), "", "resist: [necrotic]"+pick(m.wounds(), ", armor: 2", ""))
		b.hit(X, 3).HP(20, 20, 17)
		is(m, "the wounds", len(b.Scars), engine.Bit(m.wounds()))
	})
}
