package limiter_test

import (
	"testing"

	"fray/internal/engine"
	"fray/internal/rules/limiter"
)

func TestL17FleesOnlyFromCloseCombat(t *testing.T) {
	f := start(t, "distance: 1\n"+pairs("tactics: {flee_at: 20}"))
	f.Play(roll(2, 1))
	is(t, "A's step", f.Bodies[A].Step, 1)
	f.Do(pass)
	f.Play(roll(2, 2), margin(1))
	is(t, "the opposer", f.lastContest().Whom, Y)
	is(t, "A", f.Bodies[A].Status, engine.Fled)
}

func TestL17ShootsTheNearestWithTheFirstWeaponThatCan(t *testing.T) {
	f := start(t, "distance: 2\n"+pairs("weapons: [{name: sling, damage: d4, range: near, ammo: 1}, {name: bow, damage: d6, range: far}]"))
	f.Play(roll(2, 2), shot(1))
	f.game.Put(f.game.Fighters[X], 0, 1)
	f.Play(roll(20, 10, 4, 2, 20, 10))
	f.Play(shot(4))
	f.HP(20, 20, 14, 19)
}

func TestL17MeleeTarget(t *testing.T) {
	f := start(t, pairs())
	f.Play(roll(2, 2), margin(1)) // a random one
	f.Play(margin(1))             // the one it faces
	f.HP(20, 20, 20, 18)
	f.Face(f.Bodies[A], nobody)
	f.Face(f.Bodies[X], A)
	f.Play(margin(1)) // the first listed who faces it
	f.HP(20, 20, 19, 18)
}

func TestL17StuntsUntilItHasThePrize(t *testing.T) {
	f := start(t, pairs("tactics: {stunt: dazed}", "tactics: {stunt: advantage}"))
	f.Play(roll(2, 1, 20, 13))
	f.Play(margin(1))
	f.Do(pass)
	f.Play(roll(2, 2, 20, 13))
	f.Do(pass)
	f.Play(roll(20, 1), margin(1))
	f.HP(20, 20, 17, 19)
}

func TestL17MovesTowardTheNearestItCanReachAndNotPast(t *testing.T) {
	f := start(t, "distance: 1\n"+pairs("mounted: true", "unreachable: true", "", "unreachable: true"))
	f.Play()
	f.Play()
	is(t, "A's step", f.Bodies[A].Step, 1)
	is(t, "B's step", f.Bodies[B].Step, 0)
	is(t, "the round", f.Round, 2)
}

func TestL17PressesOnlyWhereItMayPass(t *testing.T) {
	for option, next := range map[string]engine.ID{"may_stop": B, "until_hurt": X} {
		f := start(t, "options: {foe_turn: "+option+"}\n"+pairs("", "", "tactics: {press: 1}"))
		f.Do(attack(X), margin(-1))
		f.Answered(X)
		f.Play(margin(1))
		if next == X {
			f.Play(margin(1))
		} else {
			f.Play()
		}
		f.TurnOf(next)
	}
}

func TestL17HuntsOnlyIfTold(t *testing.T) {
	f := start(t, "distance: 1\n"+pairs("", "", fast, fast+", tactics: {hunt: true}"))
	f.Do(flee(nobody))
	f.Play()
	f.Play()
	is(t, "X's scene", f.game.Fighters[X].Scene, 0)
	is(t, "Y's scene", f.game.Fighters[Y].Scene, 1)
}

func TestTacticsPickTheTarget(t *testing.T) {
	for tactics, want := range map[string]engine.ID{"target: weakest": X, "target: toughest": Y, "focus: Y": Y} {
		for weapon, dice := range map[string]answers{d6: margin(1), bow: shot(1)} {
			f := start(t, pairs(weapon+", tactics: {"+tactics+"}", "", "hp: 9"))
			f.Play(dice)
			is(t, tactics, f.lastContest().Whom, want)
		}
	}
}

func TestTacticsThresholds(t *testing.T) {
	f := start(t, pairs("tactics: {pass_at: 20}", "tactics: {stunt: prone, stunt_above: 20}", "tactics: {pass_at: 20}"))
	f.Play()
	f.Play(roll(2, 1), margin(-1))
	is(t, "B's roll", f.lastContest().Topic, limiter.AskAttack)
	f.Answered(X)
	f.Play()
	f.TurnOf(A)
}

func TestBotsUsePowersThatAreWorthIt(t *testing.T) {
	f := start(t, pairs("powers: [{name: spark, damage: 1}, {name: blast, damage: 2d6, targets: 2, uses: 1}]"))
	f.Play(roll(6, 2, 6, 3))
	f.HP(20, 20, 15, 15)
	f.Play(roll(2, 1), margin(1))
}
