// Package triggers_test holds the engine and every part to T1 to T9, on scripted dice. The rules are in package engine,
// which knows no game, so they are tested here.
package triggers_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules"
	"fray/internal/rules/limiter"
	"fray/internal/rules/mimics"
	"fray/internal/rules/turns"
	"fray/internal/sheet"
)

const (
	A, B, X, Y = enginetest.A, enginetest.B, enginetest.X, enginetest.Y
	// N is the first newcomer.
	N      = Y + 1
	nobody = engine.Nobody

	bow = "weapons: [{name: bow, damage: d6, type: necrotic, range: far}]"
)

type answers = enginetest.Answers

var (
	roll = enginetest.Dice
	// A save comes out this way under both games.
	saved, failed = roll(20, 18), roll(20, 3)
)

func choose(move engine.Move) answers { return answers{enginetest.Do(move)} }

func cast(power int, at engine.ID) engine.Move { return engine.Aimed(engine.Cast, at, power) }

// on writes a trigger that is named after its moment and is only words, with any more fields.
func on(moment string, more ...string) string {
	return named(moment, moment, more...)
}

func named(name, moment string, more ...string) string {
	return "{" + strings.Join(append([]string{"name: " + name, "when: " + moment, "text: hello"}, more...), ", ") + "}"
}

func triggers(each ...string) string { return "triggers: [" + strings.Join(each, ", ") + "]" }

// A mix is a game with a turn order and a kind of harm.
type mix struct {
	*testing.T
	game, turns, harm string
}

func (m mix) mimics() bool    { return m.game == "mimics" }
func (m mix) wounds() bool    { return m.harm == "wounds" }
func (m mix) untilHurt() bool { return m.turns == "until_hurt" }

// each runs a test under every mix that has all of the named games and parts.
func each(t *testing.T, test func(mix), with ...string) {
	for _, game := range rules.Names() {
		for _, order := range rules.Turns.Parts {
			for _, harm := range rules.Harm.Parts {
				parts := []string{game, order.Name, harm.Name}
				if !slices.ContainsFunc(with, func(name string) bool { return !slices.Contains(parts, name) }) {
					t.Run(strings.Join(parts, "/"), func(t *testing.T) { test(mix{t, game, order.Name, harm.Name}) })
				}
			}
		}
	}
}

func is[T any](m mix, what string, got, want T) {
	m.Helper()
	enginetest.Is(m.T, what, got, want)
}

// A bout is A and B against X and Y, who go in that order where everyone has a turn. Its script leaves out the dice for that.
type bout struct {
	*enginetest.Fight
	m    mix
	read int // how many events have been checked
}

// cast returns a bout that is Unstarted. The arguments are those of enginetest.Mix.
func (m mix) cast(more string, fields ...string) *bout {
	m.Helper()
	c := rules.New(enginetest.Mix(m.T, m.game, "turns: "+m.turns+", harm: "+m.harm, more, fields...))
	b := &bout{Fight: &enginetest.Fight{Core: c, T: m.T, Script: enginetest.Drive(m.T, c)}, m: m}
	c.Chance, c.Chooser = inOrder{b.Script, c}, inOrder{b.Script, c}
	return b
}

// start plays a bout to A's first decision, which takes no dice.
func (m mix) start(fields ...string) *bout {
	m.Helper()
	return m.cast("", fields...).play()
}

// inOrder answers what the turn order asks, and leaves the rest to the script.
type inOrder struct {
	*enginetest.Script
	c *engine.Core
}

func (o inOrder) Pick(p engine.Pick) int {
	if p.Topic == turns.AskChit {
		waiting := o.c.Turns.(*turns.Bag).Waiting
		return slices.Index(waiting, slices.Min(waiting))
	}
	return o.Script.Pick(p)
}

func (o inOrder) Roll(r engine.Roll) int {
	if r.Topic == turns.AskInitiative {
		return 6 - int(r.Item)
	}
	return o.Script.Roll(r)
}

func (o inOrder) Choose(c *engine.Choice) engine.Move {
	if isOfTurns(c) {
		return c.Bot()
	}
	return o.Script.Choose(c)
}

func isOfTurns(c *engine.Choice) bool { return c.Topic == turns.AskNext || c.Topic == turns.AskAnswer }

// play takes a step, and goes on to the next decision about an action or an answer, on exactly these answers.
func (b *bout) play(script ...answers) *bout {
	b.m.Helper()
	return b.after(b.Step, script...)
}

func (b *bout) after(first func(), script ...answers) *bout {
	b.m.Helper()
	b.Script.With(func() {
		for first(); b.Phase == engine.Fighting && b.decision() == nil; {
			b.Step()
		}
	}, slices.Concat(script...)...)
	return b
}

// decision is the one that the next step opens with, if any. Its Options and Bot have been worked out.
func (b *bout) decision() (found *engine.Choice) {
	copied := b.Clone()
	copied.Chooser = enginetest.ChooseBy(func(c *engine.Choice) engine.Move {
		options, usual := c.Options(), c.Bot()
		if found == nil && c.Opens && !isOfTurns(c) {
			found = &engine.Choice{Ask: c.Ask, Options: func() []engine.Move { return options }, Bot: func() engine.Move { return usual }}
		}
		return usual
	})
	copied.Step()
	return found
}

func (b *bout) do(move engine.Move, script ...answers) *bout {
	b.m.Helper()
	return b.play(append([]answers{choose(move)}, script...)...)
}

// pass ends the actor's turn. It never leads to a standoff.
func (b *bout) pass(script ...answers) *bout {
	b.m.Helper()
	b.Stirred = true
	return b.do(enginetest.Pass, script...)
}

// turnTo passes, and has someone take an extra turn.
func (b *bout) turnTo(id engine.ID, script ...answers) *bout {
	b.m.Helper()
	b.Owe(b.Bodies[id])
	b.pass(script...).TurnOf(id)
	return b
}

// nextRound has everyone pass, with these answers for the last.
func (b *bout) nextRound(script ...answers) *bout {
	b.m.Helper()
	last := Y
	if b.m.untilHurt() {
		last = B
	}
	for b.Actor() != last {
		b.pass()
	}
	return b.pass(script...)
}

// swing is an attack with a weapon, by its place. It is a shot if the weapon is ranged.
func (b *bout) swing(at engine.ID, weapon int) engine.Move {
	switch {
	case b.m.mimics():
		return engine.Aimed(mimics.Attack, at, weapon)
	case b.Bodies[b.Actor()].Sheet.Weapons[weapon].Range != sheet.Melee:
		return engine.Aimed(limiter.Shoot, at, weapon)
	}
	return engine.Aimed(limiter.Attack, at, weapon)
}

func (b *bout) attack(at engine.ID, script ...answers) *bout {
	b.m.Helper()
	return b.do(b.swing(at, 0), script...)
}

// lands is the dice of the actor's hit for so much.
func (b *bout) lands(damage int) answers {
	switch by := b.Bodies[b.Actor()]; {
	case b.m.mimics() && by.Side == sheet.Party:
		return roll(20, 19, 6, damage)
	case b.m.mimics():
		return roll(20, 2, 6, damage)
	case by.Sheet.Weapons[0].Range != sheet.Melee:
		return enginetest.Shot(damage)
	}
	return enginetest.Margin(damage)
}

// hit has the actor hit for so much, with any answers that follow.
func (b *bout) hit(at engine.ID, damage int, script ...answers) *bout {
	b.m.Helper()
	return b.attack(at, append([]answers{b.lands(damage)}, script...)...)
}

// miss has a PC miss X in melee. Under limiter that costs it 1 HP.
func (b *bout) miss() *bout {
	b.m.Helper()
	dice := enginetest.Margin(-1)
	if b.m.mimics() {
		dice = roll(20, 2)
	}
	return b.attack(X, dice)
}

// rule is something that the GM does in place of the decision.
func (b *bout) rule(ruling func(), script ...answers) *bout {
	b.m.Helper()
	return b.after(func() { ruling(); b.Settle() }, script...)
}

func (b *bout) hurt(id engine.ID, damage int, damageType string, script ...answers) *bout {
	b.m.Helper()
	return b.rule(func() {
		b.Core.Hurt(b.Bodies[id], engine.Cause{By: nobody, Weapon: engine.NoWeapon, Damage: damage, Type: b.Lore.TypeOf(damageType)})
	}, script...)
}

func (b *bout) offers(move engine.Move, want bool) {
	b.m.Helper()
	is(b.m, fmt.Sprintf("whether %+v is on offer", move), slices.Contains(b.decision().Options(), move), want)
}

// fired checks which triggers have fired since the last check, as in "A hit, X struck".
func (b *bout) fired(want string) *bout {
	b.m.Helper()
	is(b.m, "what fired", b.news(false), want)
	return b
}

// story is fired, with turns, rounds, attacks, HP lost and falls in capitals among the triggers.
func (b *bout) story(want string) *bout {
	b.m.Helper()
	is(b.m, "what happened", b.news(true), want)
	return b
}

func (b *bout) news(all bool) string {
	var told []string
	for _, event := range b.Script.Events[b.read:] {
		who, what := nobody, ""
		switch e := event.(type) {
		case engine.Fired:
			told = append(told, b.Cast[e.Who].Label+" "+e.Trigger.Name)
		case engine.RoundBegan:
			what = "ROUND"
		case engine.TurnBegan:
			who, what = e.Who, "TURN"
		case engine.Attacked:
			who, what = e.Who, "ATTACKS"
		case engine.Damaged:
			who, what = e.Who, fmt.Sprint(-e.Amount)
		case engine.Fell:
			who, what = e.Who, "OUT"
		}
		if who != nobody {
			what = b.Cast[who].Label + " " + what
		}
		if all && what != "" {
			told = append(told, what)
		}
	}
	b.read = len(b.Script.Events)
	return strings.Join(told, ", ")
}

// forget has the next check start from here.
func (b *bout) forget() *bout {
	b.read = len(b.Script.Events)
	return b
}

func (b *bout) foeHas(conditions string) {
	b.m.Helper()
	is(b.m, "X's conditions", enginetest.Conditions(b.Core, X), conditions)
}

// pick is one thing if something holds, and otherwise another.
func pick[T any](holds bool, then, otherwise T) T {
	if holds {
		return then
	}
	return otherwise
}

// frail is the fields of one who dies of any blow.
func (m mix) frail() string { return pick(m.wounds(), "hp: 1, no_wounds: true", "hp: 1") }
