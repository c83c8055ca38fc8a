package mimics

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/sheet"
)

type answer = enginetest.Answer

var d = enginetest.D

func d20(face int) answer { return d(20, face) }

func say(verb engine.Verb) answer { return enginetest.Do(engine.Just(verb)) }

func do(verb engine.Verb, target *Fighter, item ...int) answer {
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
	e, err := Encounters.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return engine.NewSetup(e, false)
}

// bout is a fight on scripted dice. pc and foe are the first of each side.
type bout struct {
	*Game
	t       *testing.T
	script  *enginetest.Script
	pc, foe *Fighter
}

func unstarted(t *testing.T, setup *engine.Setup) *bout {
	g := New(setup)
	return &bout{g, t, enginetest.Drive(t, g), g.Fighters[0], g.Fighters[slices.IndexFunc(g.Fighters, func(f *Fighter) bool { return f.Side == sheet.Foes })]}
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

// start begins f's turn.
func (b *bout) start(f *Fighter, answers ...answer) {
	b.t.Helper()
	b.script.With(func() { b.beginTurn(f, false) }, answers...)
}

// first begins f's turn, and takes its first action.
func (b *bout) first(f *Fighter, answers ...answer) {
	b.t.Helper()
	b.start(f)
	b.step(answers...)
}

// turn plays the whole of a turn of f's.
func (b *bout) turn(f *Fighter, answers ...answer) {
	b.t.Helper()
	b.script.With(func() {
		for b.beginTurn(f, false); b.Actor() != engine.Nobody; {
			b.Step()
		}
	}, answers...)
}

// hurt deals a blow of pc's.
func (b *bout) hurt(f *Fighter, damage int, damageType string, answers ...answer) {
	b.t.Helper()
	b.script.With(func() { b.Hurt(engine.Blow{By: b.pc.ID, At: f.ID, Damage: damage, Type: damageType}) }, answers...)
}

func (b *bout) stunt(key string, target *Fighter) answer {
	return enginetest.Do(engine.Move{Verb: Attack, Target: target.ID, Extra: int16(b.Book.StuntOf(key) + 1)})
}

func (b *bout) give(f *Fighter, keys ...string) {
	for _, key := range keys {
		b.Give(&f.Body, b.Book.ConditionOf(key))
	}
}

func (b *bout) conditions(f *Fighter) string {
	var keys []string
	for i := range f.Conditions.All {
		keys = append(keys, b.Book.Conditions[i].Key)
	}
	return strings.Join(keys, " ")
}

func (b *bout) lastTest() engine.Test { return b.script.Tests[len(b.script.Tests)-1] }

// offers reports whether the actor's options include a verb.
func (b *bout) offers(verb engine.Verb) bool {
	return slices.ContainsFunc(b.actions(b.Fighters[b.Turn.Who]), func(m engine.Move) bool { return m.Verb == verb })
}

func (b *bout) wounds() int { return len(enginetest.Heard[engine.Wounded](b.script)) }

func want[T any](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("%s: got %+v, want %+v", what, got, wanted)
	}
}

func hp(fighters ...*Fighter) (list []int) {
	for _, f := range fighters {
		list = append(list, f.HP)
	}
	return list
}
