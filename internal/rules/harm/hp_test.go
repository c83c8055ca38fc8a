package harm_test

import (
	"slices"
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules/harm"
	"fray/internal/rules/mimics"
	"fray/internal/sheet"
)

// plain starts a fight under mimics with plain HP. Its turns need no dice, and A has the first.
func plain(t *testing.T, options string, fields ...string) *enginetest.Fight {
	t.Helper()
	return enginetest.Start(t, enginetest.Mix(t, "mimics", "harm: hp, turns: until_hurt, "+options, "", fields...))
}

func swing(at engine.ID) engine.Move { return engine.Aimed(mimics.Attack, at, 0) }

func TestP6DeadAtZeroOrLess(t *testing.T) {
	f := plain(t, "", "", "hp: 3", "hp: 3")
	f.Do(swing(X), roll(20, 10, 6, 2))
	is(t, "X at 1 HP", f.Bodies[X].Status, engine.In)
	f.Do(swing(X), roll(20, 10, 6, 1))
	f.Hurt(B, 9, "necrotic")
	f.HP(20, -6, 0)
	is(t, "a PC and a foe", []engine.Status{f.Bodies[B].Status, f.Bodies[X].Status}, []engine.Status{engine.Dead, engine.Dead})
}

func TestP6ArmorCountsOnTheD20Only(t *testing.T) {
	for _, options := range []string{"", "armor_roll: ignored, armor_effect: soak, critical: wound"} { // these are the wounds' to read
		f := plain(t, options, "armor: 3", "", "armor: 2")
		f.Do(swing(X), roll(20, 12, 6, 6))
		f.Do(swing(X), roll(20, 11))
		f.Do(engine.Just(mimics.TakeIt), roll(6, 5, 6, 5, 6, 4, 6, 4))
		f.Do(pass)
		f.Answered(X)
		f.Do(swing(A), roll(20, 6, 6, 1))
		is(t, "what A's defence needs", f.Script.Tests[2].Needs(), 7)
		f.HP(15, 20, 9)
		is(t, "wounds", wounds(f), nil)
		is(t, "tallies", enginetest.Heard[harm.Tallied](f.Script), nil)
	}
}

func TestP6TheRestsHealAsBefore(t *testing.T) {
	f := plain(t, "", "rations: 2, hit_dice: 3d8, current: {hp_lost: 19, ability_lost: {str: 4}}")
	a := f.Bodies[A]
	state := func() []int { return []int{a.HP, a.Scores[sheet.STR], a.HitDiceSpent, a.Rations()} }
	rest(f, engine.ShortRest, roll(8, 5))
	is(t, "HP, STR, Hit Dice spent and rations after a short rest", state(), []int{6, 7, 1, 1})
	rest(f, engine.DailyRest, roll(8, 1, 8, 2, 8, 1))
	is(t, "after a daily one", state(), []int{9, 8, 0, 0})
	rest(f, engine.LongRest, roll(8, 1, 8, 1, 8, 1))
	is(t, "after a long one", state(), []int{20, 10, 0, 0})
}

func TestP6ThereIsNoCalledShot(t *testing.T) {
	f := plain(t, "", "", "", "shield: true")
	var stunts []string
	for _, move := range f.Options() {
		if move.Verb == mimics.Attack && move.Target == X && move.Item == 0 && move.Extra > 0 {
			stunts = append(stunts, f.Book.Stunts[move.Extra-1].Key)
		}
	}
	slices.Sort(stunts)
	is(t, "the stunts on offer", stunts, []string{"disarm", "improvise", "push", "sunder", "trip"})
}

func TestP6OtherEffectsOnTheBodyWork(t *testing.T) {
	f := plain(t, "", "powers: [{name: rot, effects: [{do: lose, abilities: [str], amount: 3}, {do: maim, part: eye}, {do: sunder, amount: 1}, {do: disarm}]}]", "", "armor: 2")
	f.Do(engine.Aimed(engine.Cast, X, 0))
	x := f.Bodies[X]
	is(t, "X's STR, eyes, Armor and weapons", []int{x.Scores[sheet.STR], x.Eyes(), x.Armor, engine.Bit(f.Exchange.Armed(x))}, []int{7, 1, 1, 0})
}

func TestP6InjuriesCarriedInCount(t *testing.T) {
	f := plain(t, "", "current: {ability_lost: {str: 3}, conditions: [gaping-wound, off-aim]}")
	f.Do(swing(X), roll(20, 19, 20, 12))
	f.Do(engine.Just(mimics.Dodge))
	is(t, "what the attack needed", f.Script.Tests[0].Needs(), 13)
	is(t, "A's STR after the turn", f.Bodies[A].Scores[sheet.STR], 6)
}

func TestP6UnderLimiterWhatOnlyWoundsReadDoesNothing(t *testing.T) {
	const house = `house_rules: {conditions: [
  {key: cursed, traits: [helpless, exposed, pained, winded], move_save: con, act_save: con, ends: hit},
  {key: webbed, ends: chore, chore: cut}]}
distance: 0`
	f := enginetest.Start(t, enginetest.Mix(t, "limiter", "", house,
		"powers: [{name: rot, effects: [{do: lose, abilities: [str], amount: 3}, {do: maim, part: eye}, {do: damage, dice: 1}]}]"))
	f.Bear(A, "cursed", "webbed")
	f.Bear(X, "cursed")
	f.Offers(about(f, engine.Chore, A, "webbed"), false)
	f.Do(lunge(X), margin(2))
	f.Do(engine.Aimed(engine.Cast, X, 0))
	f.HP(20, 20, 17)
	is(t, "X's STR and eyes, and A's CON", []int{f.Bodies[X].Scores[sheet.STR], f.Bodies[X].Eyes(), f.Bodies[A].Scores[sheet.CON]}, []int{10, 2, 10})
	is(t, "A's and X's conditions", []string{conditions(f, A), conditions(f, X)}, []string{"cursed webbed", "cursed"})
	f.Do(flee(X), margin(1))
	is(t, "A", f.Bodies[A].Status, engine.Fled)
}

func TestP6WhoeverComesInWithNoHPIsUnconscious(t *testing.T) {
	f := plain(t, "", "current: {hp_lost: 20}", "current: {hp_lost: 19}", "current: {hp_lost: 25}")
	is(t, "at 0, 1 and −5", []engine.Status{f.Bodies[A].Status, f.Bodies[B].Status, f.Bodies[X].Status}, []engine.Status{engine.Unconscious, engine.In, engine.Unconscious})
}
