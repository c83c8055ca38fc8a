package mimics_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules"
	"fray/internal/rules/mimics"
	"fray/internal/sheet"
)

// medley uses every part of the state.
func medley(t *testing.T, more ...string) *engine.Setup {
	return setupOf(t, `hp: 2d6, armor: 2, shield: {parry: true}, items: [{name: rope, flammable: true}], `+wielding("piercing")+
		`|hp: 9, dual_wield: true, weapons: [{name: axe, damage: d8, type: slashing}, {name: mace, damage: d6, type: bludgeoning, parry: true}]`+
		`|hp: 8, `+wizard+`, weapons: [{name: gun, damage: d8, type: firearm, range: near, ammo: 3}, {name: bolt, damage: d6, type: cold, kind: spell}]`,
		`hp: 9, speed: 2, attacks: 2, armor: 4, regenerate: {hp: 2, rises: true, stopped_by: [cold]}, `+wielding("lightning")+
			`|hp: 6, morale: 7, weapons: [{name: bow, damage: d6, type: piercing, range: far}]|hp: 6, tactics: {stunt: push}, `+wielding("fire"),
		append(more, "distance: 2", "surprise: foes")...)
}

// whimsical makes any legal move, and checks that the bot's is one of them.
type whimsical struct {
	t *testing.T
	g *engine.Core
}

func (w whimsical) Choose(c *engine.Choice) engine.Move {
	options, bot := c.Options(), c.Bot()
	if !slices.Contains(options, bot) {
		w.t.Fatalf("the bot's %+v is not among the options for %+v", bot, c.Ask)
	}
	if move := options[w.g.Rand.Die(len(options))-1]; w.g.Rand.Die(2) == 1 && move.Verb != engine.Rout && move.Verb != engine.Yield {
		return move
	}
	return bot
}

func TestAFightGoesOnAlikeFromJSONAndFromACopy(t *testing.T) {
	setup := medley(t, "options: {armor_window: turn, dodges_per_round: 1, max_rounds: 8}")
	for seed := range uint64(6) {
		g, copied := rules.New(setup), rules.New(setup)
		g.Source = engine.Source{Rand: dice.NewRand(seed, 0), Chooser: whimsical{t, g}}
		for g.Phase != engine.Over {
			loaded := rules.New(setup)
			enginetest.Reload(t, g, loaded)
			copied.CopyFrom(g)
			for _, other := range []*engine.Core{loaded, copied} {
				other.Source = engine.Source{Rand: g.Rand, Chooser: whimsical{t, other}}
				other.Step()
			}
			if g.Step(); enginetest.State(loaded) != enginetest.State(g) || enginetest.State(copied) != enginetest.State(g) {
				t.Fatalf("seed %d:\n   own %s\nloaded %s\ncopied %s", seed, enginetest.State(g), enginetest.State(loaded), enginetest.State(copied))
			}
		}
	}
}

func TestRandomMovesKeepTheInvariants(t *testing.T) {
	fresh := rules.New(medley(t, "options: {ranged_return: attack, max_rounds: 12}"))
	for seed := range uint64(150) {
		g := fresh.Clone()
		g.Source = engine.Source{Rand: dice.NewRand(seed, 0), Chooser: whimsical{t, g}}
		fighters := g.Exchange.(*mimics.Game).Fighters
		for g.Step(); g.Phase != engine.Over; g.Step() {
			for _, f := range fighters {
				switch {
				case f.HP > f.MaxHP, slices.Min(f.Scores[:]) < 0, f.In() && f.HasSpentScore():
					t.Fatalf("seed %d: numbers out of bounds: %+v", seed, f)
				case f.InHand&^f.Wieldable() != 0, f.InHand&mimics.Weapons(f.Lodged) != 0:
					t.Fatalf("seed %d: holds what it can't: %+v", seed, f)
				case f.Facing != engine.Nobody && fighters[f.Facing].Step != f.Step:
					t.Fatalf("seed %d: faces someone on another step: %+v", seed, f)
				}
			}
		}
	}
}

type bots struct{}

func (bots) Choose(c *engine.Choice) engine.Move { return c.Bot() }

func (bots) Hear(engine.Event) {}

// The simulator's loop must roll the same dice to the same end as a fight whose every step is asked for and heard.
func TestAHurriedFightIsTheWatchedOne(t *testing.T) {
	brawl := func(options string, types ...string) *engine.Core {
		var members []string
		for i, damageType := range types {
			members = append(members, fmt.Sprintf("hp: 7, armor: %d, dex: %d, accurate: %t, defense_penalty: %d, metal_armor: %[3]t, %[5]s",
				i, 4+7*i, i == 1, i, strings.Replace(wielding(damageType), "d8", [...]string{"d6+1", "2d4", "d8-2", "d8"}[i], 1)))
		}
		return rules.New(setupOf(t, strings.Join(members, "|"), strings.Join(members, "|"), options))
	}
	hurried, watched := rules.New(medley(t)), rules.New(medley(t))
	watched.Chooser, watched.Sink = bots{}, bots{}
	for i, fresh := range []*engine.Core{
		fourAgainstSix(t, 1), rules.New(medley(t)),
		brawl("distance: 1", "piercing", "slashing", "bludgeoning", "firearm"),
		brawl("options: {critical: wound, take_it_damage: plain, enemy_defeat: first_major}", "cold", "lightning", "fire", "piercing"),
		brawl("options: {armor_window: turn, armor_effect: soak, enemy_ability_damage: shifts_rolls}", "acid", "psychic", "necrotic", "slashing"),
	} {
		for fight := range 250 {
			replay(hurried, fresh, fight)
			replay(watched, fresh, fight)
			if watched.Scars = nil; enginetest.State(hurried) != enginetest.State(watched) {
				t.Fatalf("encounter %d, fight %d:\nhurried %s\nwatched %s", i, fight, enginetest.State(hurried), enginetest.State(watched))
			}
		}
	}
}

func TestAFightAllocatesNothing(t *testing.T) {
	for _, fresh := range []*engine.Core{fourAgainstSix(t, 1), rules.New(medley(t))} {
		g := fresh.Clone()
		fights := func() {
			for fight := range 100 {
				replay(g, fresh, fight)
			}
		}
		want(t, "allocations, once storage has grown", testing.AllocsPerRun(1, fights), 0)
	}
}

func TestTheKeyHoldsWhatMatters(t *testing.T) {
	changed := func(change func(*bout)) bool {
		b := melee(t, "armor: 2, items: [key]", "|")
		b.start(b.foe)
		b.victim(b.pc).Tally, b.foe.HP = 2, -1
		before := b.Core.AppendKey(nil)
		change(b)
		return !slices.Equal(before, b.Core.AppendKey(nil))
	}
	for what, change := range map[string]func(*bout){
		"counters":            func(b *bout) { b.Round, b.Attacks, b.pc.Dodges = 9, 9, 1 },
		"the order of chits":  func(b *bout) { slices.Reverse(b.bag.Waiting) },
		"a tally past Armor":  func(b *bout) { b.victim(b.pc).Tally = 7 },
		"HP far below 0":      func(b *bout) { b.foe.HP = -9 },
		"Stress and property": func(b *bout) { b.pc.Stress, b.pc.Destroyed = 3, 1 },
	} {
		want(t, what, changed(change), false)
	}
	for what, change := range map[string]func(*bout){
		"a chit":        func(b *bout) { b.bag.Waiting = b.bag.Waiting[1:] },
		"a lower tally": func(b *bout) { b.victim(b.pc).Tally = 1 },
		"HP at 0":       func(b *bout) { b.foe.HP = 0 },
		"a Major Wound": func(b *bout) { b.victim(b.pc).Majors[0] = 8 },
		"an eye":        func(b *bout) { b.maim(b.pc, sheet.Eye) },
		"a weapon":      func(b *bout) { b.pc.InHand = 0 },
		"a piercing":    func(b *bout) { b.suffer(b.foe, sheet.Effect{Do: sheet.DoPierce, Amount: sheet.Fixed(3)}) },
		"an extra turn": func(b *bout) { b.Owed = []engine.ID{0} },
		"a miss":        func(b *bout) { b.missBy(b.foe, b.pc) },
	} {
		want(t, what, changed(change), true)
	}
}

func TestAnEditedSheetKeepsWhatIsInHand(t *testing.T) {
	b := melee(t, "items: [key, rope], "+twoUp, "")
	b.Drop(b.pc, 0b01)
	b.pc.Destroyed = 0b10
	b.missBy(b.pc, b.foe)
	edit := func(fields string) {
		setup := b.Draft()
		setup.Cast[0].Sheet = setupOf(t, fields, "").Cast[0].Sheet
		b.Core.Bind(setup)
	}
	edit("items: [rope, key], dual_wield: true, weapons: [{name: mace, damage: d6, type: acid}, {name: club, damage: d4, type: acid}]")
	want(t, "the mace, and the rope gone", []int{int(b.pc.InHand), int(b.pc.Destroyed)}, []int{0b01, 0b01})
	want(t, "the weapon that missed, now struck off", b.Clash.Weapon, mimics.BareHands)
	edit(rapier)
	want(t, "a new weapon in place of the one in hand", b.pc.InHand, 0b01)
}

func TestNewcomersStandBesideTheirSide(t *testing.T) {
	b := apart(t, "", "", "distance: 2")
	b.SetStep(b.foe, 1)
	b.Core.Bind(b.With(b.Cast[1]))
	want(t, "in a fight", b.Fighters[2].Step, 1)

	b.SetStep(b.pc, 1)
	b.Fall(&b.foe.Body, engine.Dead, engine.Nobody)
	b.Fall(b.Bodies[2], engine.Dead, engine.Nobody)
	b.step()
	b.Core.Bind(b.With(b.Cast[1]))
	want(t, "before the next", []int{b.pc.Step, b.Fighters[3].Step}, []int{0, 2})
}
