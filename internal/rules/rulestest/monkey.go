package rulestest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fray/dice"
	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/sheet"
	"fray/internal/table"
	"fray/internal/voice"
)

// RandomPlay sits at a table and gives random answers and rulings, with undo and reopening. In every other evening it meddles a lot.
func RandomPlay(t *testing.T, e *sheet.Encounter) { playEvenings(t, e, *effort, 120) }

func playEvenings(t *testing.T, e *sheet.Encounter, evenings, moves int) {
	for evening := range uint64(evenings) {
		seed := seedOf(t) + evening
		m := monkey{t: t, shelf: &table.Memory{}, Rand: rand.New(rand.NewPCG(seed, 0))}
		var err error
		seating := table.DefaultSeating()
		seating.Pace.Brisk = seed/2%2 == 0
		if m.Table, err = table.New(e, table.Settings{Seed: seed, Seating: &seating, Shelf: m.shelf}); err != nil {
			t.Fatal(err)
		}
		for range moves {
			m.move(seed%2 == 0)
		}
	}
}

type monkey struct {
	*table.Table
	*rand.Rand
	t     *testing.T
	shelf *table.Memory
	typed []string
}

func (m *monkey) fail(format string, args ...any) {
	m.t.Helper()
	log, story := m.Log(table.GM), ""
	for _, line := range log[max(len(log)-14, 0):] {
		story += line.Text + "\n"
	}
	m.t.Fatalf("%s\ntyped: %q\n%s? %s", fmt.Sprintf(format, args...), m.typed[max(len(m.typed)-12, 0):], story, m.View(table.GM).Prompt.Title)
}

func (m *monkey) must(err error) {
	m.t.Helper()
	if err != nil {
		m.fail("%v", err)
	}
}

// picture is everything that undo must restore: the view, the whole log and the state.
func (m *monkey) picture(of *table.Table) string {
	view := of.View(table.GM)
	view.Prompt.ID, view.Prompt.Question, view.Log, view.GM.CanRedo = 0, 0, of.Log(table.GM), false
	data, err := json.Marshal(view)
	m.must(err)
	return string(data) + enginetest.State(of.Inspect().Fight)
}

// travel checks that undo or redo leads to a picture.
func (m *monkey) travel(line, want string) {
	_, err := m.Do(table.Input{Line: line, From: table.GM})
	m.must(err)
	m.same(line, m.picture(m.Table), want)
}

func (m *monkey) same(what, got, want string) {
	m.t.Helper()
	if got != want {
		at := 0
		for at < min(len(got), len(want)) && got[at] == want[at] {
			at++
		}
		from := max(at-100, 0)
		m.fail("%s:\n got …%.200s\nwant …%.200s", what, got[from:], want[from:])
	}
}

func (m *monkey) one(of ...string) string { return of[m.IntN(len(of))] }

func (m *monkey) move(meddling bool) {
	view := m.View(table.GM)
	line, legal := m.answer(view.Prompt), true
	if view.Prompt.Kind == table.IdlePrompt || m.IntN(20) == 0 || meddling && m.IntN(3) == 0 {
		line, legal = m.ruling(), false
	}
	before, was := m.picture(m.Table), m.Inspect()
	m.typed = append(m.typed, line)
	reply, err := m.Do(table.Input{Line: line, Prompt: view.Prompt.ID, From: table.GM})
	switch {
	case errors.Is(err, table.ErrFault) || errors.Is(err, table.ErrNotSaved) || err != nil && legal:
		m.fail("%v", err)
	case err != nil:
		m.same("a refused line changed the fight", m.picture(m.Table), before)
	case slices.Contains(reply.Notes, table.DivergedNote) && !strings.Contains(line, "amend") && !strings.Contains(line, "reopen") && !was.Amended:
		m.fail("a replay went another way")
	case m.Inspect().Frame == was.Frame+1 && m.IntN(4) == 0:
		after := m.picture(m.Table)
		m.travel("undo line", before)
		m.travel("redo line", after)
	case m.IntN(20) == 0:
		reopened, err := table.Open(m.shelf.Head, slices.Clone(m.shelf.Log), m.shelf)
		m.must(err)
		m.same("reopening", m.picture(reopened), m.picture(m.Table))
	case m.IntN(25) == 0:
		m.lookAhead()
	}
	m.checkInvariants()
}

func (m *monkey) answer(p table.Prompt) string {
	switch {
	case p.Kind == table.DicePrompt && m.IntN(3) > 0:
		for _, h := range p.Hands {
			if h.Asked && len(h.Faces) < len(h.Dice) {
				return m.one(strconv.Itoa(1+m.IntN(h.Dice[len(h.Faces)])), "1", fmt.Sprint("=", h.High))
			}
		}
	case p.Kind == table.ChoicePrompt && m.IntN(3) == 0:
		return "auto"
	case len(p.Options) > 0:
		menu := p.Menu()
		verb := menu[m.IntN(len(menu))].Verb
		options := slices.DeleteFunc(slices.Clone(p.Options), func(o voice.Option) bool { return o.Verb != verb })
		option := options[m.IntN(len(options))]
		return m.one(option.Line, fmt.Sprint("@", option.Number))
	}
	return ""
}

var rulingLines = []string{
	"hurt WHO 2d6 fire", "hurt WHO WHO d8 slashing save dex half", "hurt WHO 9 piercing", "heal WHO d6", "save WHO dex", "test WHO wis dc 15",
	"cast fireball WHO WHO 3d6 fire save dex half", "cast sleep WHO prone save wis", "cast mend WHO heal d8 by WHO", "cast light",
	"cast hex WHO tag hexed -2 save wis", "tag WHO blessed +1 3 rounds", "tag WHO dizzy dis attacks 1 turn", "tag WHO marked rest", "clear WHO all",
	"set WHO hp 1", "set WHO hp -=3", "set WHO str 1", "set WHO base hp 12", "set WHO morale 4", "set WHO immune fire", "set WHO weak slashing",
	"set WHO regenerate {hp: 2, rises: true, stopped_by: [fire]}", "set WHO weapons []", "set WHO powers []", "set WHO no_wounds true",
	"sheet WHO {name: Changeling, hp: 9}", "add 2 rats hp d4 bite d4 piercing", "add party Tam hp 6", "add bystanders Cook hp 3", "add lurker hp 5 hidden",
	"reveal", "rally WHO", "rally WHO", "act WHO", "open WHO WHO", "extra WHO", "fight", "rest short", "rest daily", "rest long", "option max_rounds 3",
	"amend halve", "amend double", "amend cancel", "amend reroll", "amend skip", "amend WHO 12", "amend wound cleaved", "amend wound pinned",
	"set WHO triggers []", "set WHO items []", "set WHO magic_dice 1", "set WHO resources {ki: 1}",
	"set WHO triggers [{name: spite, when: damaged, ask: true, modify: -d2, to: other, effects: [{do: damage, dice: d4, type: fire}]}]",
	"pace brisk", "pace brisk", "pace brisk targets on", "pace full", "reopen 1", "reopen 2", "reopen 1", "order WHO parry", "order WHO attack above 3", "forget WHO",
	"undo", "undo exchange", "redo exchange", "bot foes", "human all", "ask all", "autoroll WHO", "bag real", "bag virtual", "help", "show WHO",
}

// ruling makes up a command: one of a list, or any that the table has, from its form.
func (m *monkey) ruling() string {
	if m.IntN(10) == 0 {
		return m.one("adv", "dis", "+2", "-1")
	}
	line := m.one(rulingLines...)
	if m.IntN(5) < 2 {
		commands := slices.DeleteFunc(m.Commands(), func(c voice.Spec) bool { return c.Name == "odds" || c.Name == "advice" })
		command := commands[m.IntN(len(commands))]
		line = command.Name
		for _, param := range command.Form {
			value := m.one(append(slices.Clone(param.Values), "2")...)
			if param.Kind == voice.OneCombatant || param.Kind == voice.Combatants {
				value = "WHO"
			}
			if !param.Optional || m.IntN(3) == 0 {
				line += " " + param.Prefix + " " + value
			}
		}
	}
	for strings.Contains(line, "WHO") {
		line = strings.Replace(line, "WHO", fmt.Sprint("#", m.IntN(len(m.Inspect().Fight.Cast))), 1)
	}
	return "gm " + line
}

// lookAhead plays copies of the fight to the end from the prompt, twice on one seed.
func (m *monkey) lookAhead() {
	outlook := m.Outlook()
	if outlook == nil {
		return
	}
	var keys [2][]byte
	g := outlook.Moment.Before.Clone()
	for i := range keys {
		outlook.Moment.Resume(g, engine.Source{Rand: dice.NewRand(1, 1)})
		g.Run()
		keys[i] = g.AppendKey(nil)
	}
	if !bytes.Equal(keys[0], keys[1]) {
		m.fail("one moment and one seed gave two fights")
	}
	for _, odds := range outlook.Odds(m.t.Context(), 0, 1) {
		if odds.Dealt.Hit < 0 || odds.Dealt.Hit > 1+1e-9 || odds.Taken.Major > odds.Taken.Wound+1e-9 {
			m.fail("odds of %+v", odds)
		}
	}
}

func (m *monkey) checkInvariants() {
	c, labels := m.Inspect().Fight, map[string]bool{}
	var standing [3][]engine.ID
	facedBy := make([]int, len(c.Bodies))
	for _, b := range c.Bodies {
		label := c.Cast[b.ID].Label
		if labels[label] || b.HP > b.MaxHP || b.Stress < 0 {
			m.fail("%s: label used twice, or HP %d/%d, or Stress %d", label, b.HP, b.MaxHP, b.Stress)
		}
		if labels[label] = true; b.In() {
			if standing[b.Side] = append(standing[b.Side], b.ID); b.Facing != engine.Nobody {
				facedBy[b.Facing]++
			}
		}
		for i, w := range b.Sheet.Weapons {
			if w.Ammo != nil && int(b.Fired[i]) > *w.Ammo {
				m.fail("%s has fired more than its %s holds", label, w.Name)
			}
		}
	}
	for _, b := range c.Bodies {
		if int(b.FacedBy) != facedBy[b.ID] || !slices.Equal(standing[b.Side], c.Standing[b.Side]) {
			m.fail("the counts of who stands and who faces %s are wrong", c.Cast[b.ID].Label)
		}
	}
	view := m.View(table.GM)
	if text := view.Situation.Text; text == "" || strings.Contains(text, "the GM is") || strings.HasPrefix(text, "the GM") {
		m.fail("who acts next is told as %q", text)
	}
	if p := view.Prompt; p.Title == "" || p.Kind == table.ChoicePrompt && len(p.Options) == 0 {
		m.fail("a prompt of %+v", p)
	}
	for _, line := range m.Inspect().Lines {
		if strings.Contains(line.Text+line.Vague, "%!") {
			m.fail("a log line of %q", line.Text)
		}
	}
	for _, carried := range m.Party() {
		if err := encounter.Check(&carried.Sheet, c.Rules, c.Book); err != nil {
			m.fail("%s could not be carried to another fight: %v", carried.Sheet.Name, err)
		}
	}
}
