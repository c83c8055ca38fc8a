package limiter_test

import (
	"bytes"
	"slices"
	"testing"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules"
	"fray/internal/rules/limiter"
	"fray/internal/rules/turns"
)

// motley has something of everything.
const motley = house + `
party:
  - {name: Archer, hp: 2d8, dex: 2, free_slots: 2, weapons: [{name: bow, damage: d6, range: far, ammo: 3}], tactics: {flee_at: 5, target: weakest}}
  - {name: Rider, hp: 14, mounted: true, free_slots: 4, shield: true, tactics: {hunt: true, press: 2, stunt: advantage}, current: {conditions: [prone]}}
  - {name: Witch, hp: 9, cha: 1, powers: [{name: fire, damage: d6, type: fire, targets: 2, uses: 2, save: dex}], tactics: {focus: Troll, pass_at: 3}}
foes:
  - {name: Troll, hp: 12, free_slots: 3, ` + claws + `, regenerate: {hp: 3, stopped_by: [fire], rises: true}, tactics: {hunt: true}}
  - {name: Imp, count: 2, hp: 7, morale: 8, ` + sling + `, tactics: {stunt: burning, flee_at: 3}}
  - {name: Sniper, hp: 5, unreachable: true, weapons: [{name: dart, damage: d4, range: near, ammo: 2}]}
bystanders:
  - {name: Cook, hp: 4}
`

// wander plays motley under several options, with half of the moves random, and calls visit between steps.
func wander(t *testing.T, fights int, visit func(*engine.Core)) {
	for _, options := range []string{"", "idle_foes: act, foe_turn: may_stop", "ranged: simple, ties: none", "ranged: simple, idle_foes: act, foe_turn: one_action, shots: one"} {
		for _, live := range []bool{false, true} {
			setup := setupOf(t, "options: {"+options+"}\n"+motley, live)
			for seed := range fights {
				g, whim := rules.New(setup), dice.NewRand(2, uint64(seed))
				g.Rand = dice.NewRand(1, uint64(seed))
				g.Chooser = enginetest.ChooseBy(func(c *engine.Choice) engine.Move {
					options, bot := c.Options(), c.Bot()
					if !slices.Contains(options, bot) {
						t.Fatalf("the bot's %+v is not among %+v", bot, options)
					}
					if whim.Die(2) == 1 {
						return bot
					}
					return options[whim.Die(len(options))-1]
				})
				for ; g.Phase != engine.Over; g.Step() {
					visit(g)
				}
			}
		}
	}
}

// future plays a copy out under bots on fixed dice, and returns how it ends.
func future(g *engine.Core) []byte {
	copied := g.Clone()
	copied.Rand = dice.NewRand(3, 0)
	copied.Run()
	return engine.AppendInts(copied.AppendKey(nil), copied.Attacks-g.Attacks)
}

func TestAStoredStatePlaysOnTheSame(t *testing.T) {
	wander(t, 5, func(g *engine.Core) {
		read := rules.New(g.Setup)
		enginetest.Reload(t, g, read)
		if !bytes.Equal(read.AppendKey(nil), g.AppendKey(nil)) || !bytes.Equal(future(read), future(g)) {
			t.Fatalf("this state changed on its way through JSON: %s", enginetest.State(g))
		}
	})
}

func TestAHurriedFightIsTheSameAsOneTakenStepByStep(t *testing.T) {
	compare := func(g *engine.Core) {
		stepwise := g.Clone()
		stepwise.Source = engine.Source{Rand: dice.NewRand(3, 0), Chooser: enginetest.Bots}
		stepwise.Run()
		if !bytes.Equal(engine.AppendInts(stepwise.AppendKey(nil), stepwise.Attacks-g.Attacks), future(g)) {
			t.Fatalf("the two differ from here: %+v", enginetest.State(g))
		}
	}
	wander(t, 5, compare)
	for _, tactics := range []string{"", "press: 1", "target: weakest", "focus: Y", "flee_at: 15", "pass_at: 15", "stunt: prone"} {
		for _, place := range []string{"", "distance: 2\n", simple} {
			compare(rules.New(setupOf(t, place+pairs("tactics: {"+tactics+"}", "", "tactics: {press: 1}", claws), false)))
		}
	}
}

func TestStatesWithOneKeyHaveOneFuture(t *testing.T) {
	for _, options := range []string{"ranged: simple", "idle_foes: act"} {
		fresh := rules.New(setupOf(t, "options: {"+options+"}\n"+pairs(
			"hp: 3, free_slots: 1, tactics: {press: 2, hunt: true}", "hp: 2, weapons: [{name: bow, damage: d6, range: far, ammo: 2}]",
			"hp: 3, "+claws+", tactics: {flee_at: 2}", "hp: 2, tactics: {stunt: advantage}"), false))
		futures, merged := map[string][]byte{}, 0
		for seed := range uint64(1500) {
			g := fresh.Clone()
			g.Chooser = enginetest.Bots
			for g.Rand = dice.NewRand(1, seed); g.Phase != engine.Over; g.Step() {
				key, ends := string(g.AppendKey(nil)), future(g)
				if known, seen := futures[key]; seen && !bytes.Equal(known, ends) {
					t.Fatalf("%s, seed %d: two states share a key but not a future: %+v", options, seed, enginetest.State(g))
				} else if futures[key] = ends; seen {
					merged++
				}
			}
		}
		if merged < 1000 {
			t.Fatalf("only %d states were met again", merged)
		}
	}
}

func TestBotsMakeOnlyLegalMoves(t *testing.T) {
	stages := map[string]bool{}
	wander(t, 150, func(g *engine.Core) {
		loop, game := g.Turns.(*turns.Loop), g.Exchange.(*limiter.Game)
		for stage, at := range map[string]bool{
			"between": g.Turn.Stage == engine.Between, "acting": g.Turn.Stage == engine.Acting, "ending": g.Turn.Stage == engine.Ending,
			"answering": loop.Answering, "chasing": g.Busy(), "waiting": loop.Waiting(), "standoff": game.StoodOff,
		} {
			stages[stage] = stages[stage] || at
		}
	})
	for stage, reached := range stages {
		is(t, stage+" reached", reached, true)
	}
}

func TestASimulatedFightAllocatesNothing(t *testing.T) {
	for _, text := range []string{fourAgainstSix(1), "options: {idle_foes: act}\n" + pairs(bow, fast+", tactics: {hunt: true, stunt: advantage}", sling, "tactics: {flee_at: 9}")} {
		fresh := rules.New(setupOf(t, text, false))
		g := fresh.Clone()
		is(t, "allocations", testing.AllocsPerRun(1, func() {
			for seed := range uint64(200) {
				g.CopyFrom(fresh)
				g.Rand = dice.NewRand(1, seed)
				g.Run()
			}
		}), 0)
	}
}
