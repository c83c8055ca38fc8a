package mimics_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules"
	"fray/internal/rules/harm"
	"fray/internal/rules/mimics"
	"fray/internal/rules/turns"
	"fray/internal/sheet"
)

type answer = enginetest.Answer

var d = enginetest.D

func d20(face int) answer { return d(20, face) }

func say(verb engine.Verb) answer { return enginetest.Do(engine.Just(verb)) }

func do(verb engine.Verb, target *mimics.Fighter, item ...int) answer {
	move := engine.Just(verb)
	if target != nil {
		move.Target = target.ID
	}
	if len(item) > 0 {
		move.Item = int16(item[0])
	}
	return enginetest.Do(move)
}

const (
	bow    = "weapons: [{name: bow, damage: d6, type: necrotic, range: far}]"
	rapier = "weapons: [{name: rapier, damage: d6, type: necrotic, parry: true}]"
	twoUp  = "dual_wield: true, weapons: [{name: axe, damage: d8, type: necrotic}, {name: mace, damage: d6, type: necrotic}]"
)

func wielding(damageType string) string {
	return "weapons: [{name: weapon, damage: d8, type: " + damageType + "}]"
}

// side writes a side from each member's fields, parted by |. They default to 20 HP and a d8 weapon whose wounds need no dice.
func side(name, members string) string {
	var list []string
	for i, fields := range strings.Split(members, "|") {
		entry := []string{fmt.Sprintf("name: %s %c", name, 'A'+i)}
		if !strings.HasPrefix(strings.TrimSpace(fields), "hp:") {
			entry = append(entry, "hp: 20")
		}
		if !strings.Contains(fields, "weapons:") {
			entry = append(entry, wielding("necrotic"))
		}
		list = append(list, "{"+strings.Join(append(entry, fields), ", ")+"}")
	}
	return "[" + strings.Join(list, ", ") + "]"
}

func setupOf(t testing.TB, party, foes string, more ...string) *engine.Setup {
	t.Helper()
	text := fmt.Sprintf("rules: mimics\nparty: %s\nfoes: %s\n%s\n", side("PC", party), side("Foe", foes), strings.Join(more, "\n"))
	return enginetest.Setup(t, text, false)
}

// bout is a fight on scripted dice, whose turns a test hands out itself. pc and foe are the first of each side.
type bout struct {
	*mimics.Game
	bag     *turns.Bag
	t       *testing.T
	script  *enginetest.Script
	pc, foe *mimics.Fighter
}

func unstarted(t *testing.T, setup *engine.Setup) *bout {
	c := rules.New(setup)
	g := c.Exchange.(*mimics.Game)
	return &bout{g, c.Turns.(*turns.Bag), t, enginetest.Drive(t, c), g.Fighters[0], g.Fighters[slices.IndexFunc(g.Fighters, func(f *mimics.Fighter) bool { return f.Side == sheet.Foes })]}
}

// apart is round 1 of a fight, with a full bag and nobody engaged.
func apart(t *testing.T, party, foes string, more ...string) *bout {
	t.Helper()
	b := unstarted(t, setupOf(t, party, foes, more...))
	b.Step()
	b.Step()
	return b
}

// melee is the same, with pc and foe facing each other.
func melee(t *testing.T, party, foes string, more ...string) *bout {
	t.Helper()
	b := apart(t, party, foes, more...)
	b.Face(&b.pc.Body, b.foe.ID)
	b.Face(&b.foe.Body, b.pc.ID)
	return b
}

// step takes a step, and the rest of its exchange, on exactly these answers.
func (b *bout) step(answers ...answer) {
	b.t.Helper()
	b.script.With(func() {
		for b.Step(); b.Busy(); {
			b.Step()
		}
	}, answers...)
}

func (b *bout) beginTurn(f *mimics.Fighter) {
	b.BeginTurn(&f.Body, engine.InOrder)
	b.BeginGo(f)
}

// newRound empties the bag and steps until the next round has begun, whoever's turn it was.
func (b *bout) newRound() {
	b.bag.Waiting, b.Turn.Stage = nil, engine.Between
	for round := b.Round; b.Round == round && b.Phase == engine.Fighting; {
		b.Step()
	}
}

// start begins f's turn.
func (b *bout) start(f *mimics.Fighter, answers ...answer) {
	b.t.Helper()
	b.script.With(func() { b.beginTurn(f) }, answers...)
}

// first begins f's turn, and takes its first action.
func (b *bout) first(f *mimics.Fighter, answers ...answer) {
	b.t.Helper()
	b.start(f)
	b.step(answers...)
}

// turn plays the whole of a turn of f's.
func (b *bout) turn(f *mimics.Fighter, answers ...answer) {
	b.t.Helper()
	b.script.With(func() {
		for b.beginTurn(f); b.Actor() != engine.Nobody; {
			b.Step()
		}
	}, answers...)
}

// hurt deals a blow of pc's.
func (b *bout) hurt(f *mimics.Fighter, damage int, damageType string, answers ...answer) {
	b.t.Helper()
	b.script.With(func() {
		b.Hurt(&f.Body, engine.Cause{By: b.pc.ID, Damage: damage, Type: b.Lore.TypeOf(damageType)})
	}, answers...)
}

// suffer resolves one effect of pc's doing.
func (b *bout) suffer(f *mimics.Fighter, effect sheet.Effect) {
	b.Apply(&f.Body, []sheet.Effect{effect}, engine.Cause{By: b.pc.ID, Weapon: engine.NoWeapon, Type: engine.Untyped})
}

func (b *bout) maim(f *mimics.Fighter, part sheet.Part) {
	b.suffer(f, sheet.Effect{Do: sheet.DoMaim, Part: part})
}

func (b *bout) shatter(f *mimics.Fighter, part sheet.Part) {
	b.suffer(f, sheet.Effect{Do: sheet.DoShatter, Part: part})
}

func (b *bout) victim(f *mimics.Fighter) *harm.Victim { return &b.Harm.(*harm.Wounder).Victims[f.ID] }

func (b *bout) stunt(key string, target *mimics.Fighter) answer {
	return enginetest.Do(engine.Move{Verb: mimics.Attack, Target: target.ID, Extra: int16(b.Book.StuntOf(key) + 1)})
}

func (b *bout) give(f *mimics.Fighter, keys ...string) {
	for _, key := range keys {
		b.Give(&f.Body, b.Book.ConditionOf(key))
	}
}

func (b *bout) conditions(f *mimics.Fighter) string { return enginetest.Conditions(b.Core, f.ID) }

func (b *bout) lastTest() engine.Test { return b.script.Tests[len(b.script.Tests)-1] }

// offers reports whether the actor's options include a verb.
func (b *bout) offers(verb engine.Verb) bool {
	return slices.ContainsFunc(b.Actions(b.Fighters[b.Turn.Who]), func(m engine.Move) bool { return m.Verb == verb })
}

func (b *bout) wounds() int { return len(enginetest.Heard[engine.Wounded](b.script)) }

func want[T any](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("%s: got %+v, want %+v", what, got, wanted)
	}
}

func hp(fighters ...*mimics.Fighter) (list []int) {
	for _, f := range fighters {
		list = append(list, f.HP)
	}
	return list
}
