package campaign

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/store"
	"fray/internal/table"
)

// A golden campaign is written by one release, and holds a fight stopped at each kind of prompt that random play reaches
// in testdata/encounters. Beside it is what that release showed at every step, going back and going on.
//
// To write one, run this file in a checkout of the release:
//
//	go test ./internal/campaign -run WriteGolden -golden format-2
var golden = flag.String("golden", "", "write a golden campaign under this name in testdata")

type goldenFight struct {
	Kind string
	ID   int64
	Log  []string
	// Back is the state as saved, and then after each undo. On is the state after each of Lines.
	Back, Lines, On []string
}

func TestGoldenCampaigns(t *testing.T) {
	files, _ := filepath.Glob("testdata/*/golden.db.gz")
	if len(files) == 0 {
		t.Fatal("there is no golden campaign")
	}
	for _, file := range files {
		t.Run(filepath.Base(filepath.Dir(file)), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			var fights []goldenFight
			if err := errors.Join(
				os.WriteFile(filepath.Join(dir, store.FileName), unzip(t, file), 0o600),
				json.Unmarshal(unzip(t, strings.Replace(file, ".db.", ".json.", 1)), &fights),
			); err != nil || len(fights) < 40 {
				t.Fatalf("%d fights: %v", len(fights), err)
			}
			c := eveningIn(t, dir)
			for _, want := range fights {
				t.Run(want.Kind, func(t *testing.T) {
					t.Parallel()
					evening{t, c.Campaign, dir}.checkGolden(want)
				})
			}
		})
	}
}

func (e evening) checkGolden(want goldenFight) {
	same := func(when string, t *table.Table, want string) {
		e.Helper()
		got := stateOf(t)
		if strings.Contains(got, "skips a turn") { // the first releases listed a turn that had been given up as still to come
			got, want = waiting.ReplaceAllString(got, ""), waiting.ReplaceAllString(want, "")
		}
		lines := strings.Split(got, "\n")
		for i, line := range strings.Split(want, "\n") {
			if i >= len(lines) || lines[i] != line {
				e.Fatalf("%s, the state is\n%s\nwhich should have\n%s", when, got, line)
			}
		}
	}
	e.must(e.fight(want.ID).Look(func(t *table.Table) { same("once opened", t, want.Back[0]) }))
	t, shelf := e.inMemory(want.ID)
	do := func(line string) {
		e.Helper()
		if _, err := t.Do(table.Input{Line: line, From: table.GM}); err != nil {
			e.Fatalf("%s: %v", line, err)
		}
	}
	for i, state := range want.Back[1:] {
		do("undo")
		same(fmt.Sprint("after undo ", i+1), t, state)
	}
	e.equal(t.View(table.GM).GM.CanUndo, false)
	for range want.Back[1:] {
		do("redo")
	}
	e.equal(texts(t.Log(table.GM)), want.Log)
	for i, line := range want.Lines {
		do(line)
		same(fmt.Sprintf("after %q", want.Lines[:i+1]), t, want.On[i])
	}
	if len(want.On) > 0 {
		t, err := table.Open(shelf.Head, shelf.Log, shelf)
		e.must(err)
		same("once opened again", t, want.On[len(want.On)-1])
	}
}

// inMemory opens a copy of a fight that doesn't wait for the disk.
func (e evening) inMemory(id int64) (*table.Table, *table.Memory) {
	shelf := &table.Memory{Setups: map[string]json.RawMessage{}}
	e.must(e.store.Read(func(tx *store.Tx) error {
		shelf.Head, shelf.Log = json.RawMessage(tx.Head(id)), tx.Log(id)
		for frame := tx.Frame(id, 0); frame != nil; frame = tx.Frame(id, len(shelf.Frames)) {
			var marks struct{ Step, Anchor struct{ Setup string } }
			e.must(json.Unmarshal(frame, &marks))
			for _, key := range []string{marks.Step.Setup, marks.Anchor.Setup} {
				if shelf.Setups[key] == nil {
					shelf.Setups[key] = tx.Setup(id, key)
				}
			}
			shelf.Frames = append(shelf.Frames, frame)
		}
		return nil
	}))
	t, err := table.Open(shelf.Head, slices.Clone(shelf.Log), shelf)
	e.must(err)
	return t, shelf
}

var number, waiting = regexp.MustCompile(`\d+`), regexp.MustCompile(`waiting \[[\d ]*\]`)

// stateOf is all that a table shows of its state, without the sentences, which later releases may word otherwise.
func stateOf(t *table.Table) string {
	var state bytes.Buffer
	say := func(parts ...any) { fmt.Fprintln(&state, parts...) }
	v := t.View(table.GM)
	say("round", v.Round, v.Over, v.Outcome, "waiting", v.Situation.Waiting, "hidden", v.GM.Hidden, "last blow", v.GM.LastBlow)
	say("prompt", v.Prompt.Kind, v.Prompt.Owner, number.FindString(v.Prompt.Needs), "bag", v.GM.RealBag)
	for _, h := range v.Prompt.Hands {
		say("hand", h.Owner, h.Dice, h.Faces, h.Total != nil, h.Edge, h.Bonus, h.Low, h.High, h.Asked)
	}
	var options []string
	for _, o := range v.Prompt.Options {
		options = append(options, fmt.Sprint(o.Verb, o.Target, o.With, o.How, engine.Bit(o.Default), engine.Bit(o.Selected)))
	}
	say("options", slices.Sorted(slices.Values(options)))
	for _, c := range v.Cards {
		var marks []string
		for _, mark := range c.Marks {
			marks = append(marks, mark.Name)
		}
		say(c.Label, c.Side, c.Status, c.HP, c.Tally, c.Scores, c.Stats, slices.Sorted(slices.Values(marks)), c.Gear, c.Place, c.Engaged, c.Acting, c.Bot, c.Asked)
	}
	for _, carried := range t.Party() {
		s, h := carried.Sheet, carried.Sheet.Current
		var items []string
		for _, item := range s.Items {
			items = append(items, fmt.Sprintf("{%s %t}", item.Name, item.Flammable))
		}
		say("carries", s.Name, s.HP, s.Str, s.Dex, s.Con, s.Armor, s.Stress, s.Rations, items, h.HPLost, h.MaxHPLost, h.AbilityLost, h.Etched, h.Sundered,
			h.ShieldBroken, h.Lost, h.Shattered, h.HitDiceSpent, h.AmmoSpent, h.UsesSpent, h.Conditions, h.Tags, h.Dead)
	}
	say("end")
	return strings.TrimSpace(state.String())
}

func unzip(t *testing.T, path string) []byte {
	packed, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	zip, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(zip)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWriteGolden(t *testing.T) {
	if *golden == "" {
		t.Skip("only with -golden")
	}
	e := newEvening(t)
	var fights []goldenFight
	files, _ := filepath.Glob("testdata/encounters/*.yaml")
	for _, file := range files {
		fight, err := encounter.Load(file)
		e.must(err)
		start := Start{Party: Guests, Seating: &table.Seating{Asked: table.Group{Sides: [3]bool{true, true, true}}, Bag: true}}
		shortest := map[string][]string{}
		for seed := range uint64(400) {
			live, err := table.New(fight, table.Settings{Seating: start.Seating})
			e.must(err)
			p := player{Table: live, Rand: rand.New(rand.NewPCG(seed, 0))}
			for len(p.lines) < 160 {
				kind := p.play(seed%2 == 0)
				if known, found := shortest[kind]; !found || len(p.lines) < len(known) {
					shortest[kind] = slices.Clone(p.lines)
				}
			}
			if seed < 4 {
				shortest[fmt.Sprint("long ", seed)] = p.lines
			}
		}
		for _, kind := range slices.Sorted(maps.Keys(shortest)) {
			f, _, err := e.Start(fight, start)
			e.must(err)
			e.do(f, shortest[kind]...)
			fights = append(fights, e.record(strings.TrimSuffix(filepath.Base(file), ".yaml")+"/"+kind, f.Listing().ID))
		}
	}
	e.must(e.write(func(_ *store.Tx, r *store.Roster) error { r.Tokens = store.Tokens{}; return nil }))
	backup := filepath.Join(t.TempDir(), store.FileName)
	e.must(e.store.Backup(backup))
	database, err := os.ReadFile(backup)
	e.must(err)
	expected, err := json.MarshalIndent(fights, "", " ")
	e.must(errors.Join(err, os.MkdirAll(filepath.Join("testdata", *golden), 0o777)))
	for name, data := range map[string][]byte{"golden.db.gz": database, "golden.json.gz": expected} {
		var packed bytes.Buffer
		zip, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
		_, err = zip.Write(data)
		e.must(errors.Join(err, zip.Close()))
		e.must(os.WriteFile(filepath.Join("testdata", *golden, name), packed.Bytes(), 0o666))
	}
}

func (e evening) record(kind string, id int64) goldenFight {
	t, _ := e.inMemory(id)
	g := goldenFight{Kind: kind, ID: id, Log: texts(t.Log(table.GM)), Back: []string{stateOf(t)}}
	for t.View(table.GM).GM.CanUndo {
		_, err := t.Do(table.Input{Line: "undo", From: table.GM})
		e.must(err)
		g.Back = append(g.Back, stateOf(t))
	}
	t, _ = e.inMemory(id)
	p := player{Table: t, Rand: rand.New(rand.NewPCG(uint64(id), 1))}
	if strings.HasSuffix(kind, "amendable") && p.try("amend halve") {
		g.On = append(g.On, stateOf(t))
	}
	for len(p.lines) < 24 && t.View(table.GM).Prompt.Kind != table.IdlePrompt {
		p.play(false)
		g.On = append(g.On, stateOf(t))
	}
	g.Lines = p.lines
	return g
}

// player types every die, so that its lines mean the same to any release.
type player struct {
	*table.Table
	*rand.Rand
	lines []string
}

var goldenRulings = []string{
	"hurt WHO 2d6 fire", "hurt WHO WHO d8 slashing save dex half", "hurt WHO 9 piercing", "heal WHO d6", "save WHO dex", "test WHO wis dc 15", "roll 2d6",
	"cast fireball WHO WHO 3d6 fire save dex half", "tag WHO blessed +1 3 rounds", "tag WHO dizzy dis attacks 1 turn", "give WHO prone", "clear WHO all",
	"set WHO hp -=3", "set WHO str 9", "set WHO base hp 12", "set WHO morale 4", "add 2 rats hp d4 bite d4 piercing", "add party Tam hp 6",
	"add bystanders Cook hp 3", "reveal", "rally WHO", "flee WHO", "kill WHO", "knockout WHO", "side WHO bystanders", "note Rain.", "secret A trap.",
	"end fight", "fight", "rest short", "rest daily", "rest long", "option max_rounds 30", "amend halve", "amend cancel", "amend reroll", "amend wound pinned",
	"allow", "bar WHO", "wound WHO cleaved", "wound WHO skewered", "wound WHO frostbitten", "wound WHO laceration", "extra WHO", "chit WHO", "wield WHO nothing",
	"engage WHO with WHO", "disengage WHO", "act WHO", "open WHO WHO", "dc 15", "advantage WHO on WHO", "join", "distance 2", "sheet WHO {name: Changeling, hp: 9}",
}

func (p *player) try(line string) bool {
	_, err := p.Do(table.Input{Line: line, From: table.GM})
	if err == nil {
		p.lines = append(p.lines, line)
	}
	return err == nil
}

var particulars = regexp.MustCompile(`\b[A-Z][a-z]*( \d+)?('s)? ?|\d+|\b(spear|sling|axe|mace|bow|frost|rapier|claw|bite|bare hands|sword|knife|lance|unarmed|with|spark|fireball|hex|hexed` +
	`|piercing|bludgeoning|slashing|fire|cold|acid|lightning|prone|disarmed|dazed|burdened|blinded|paralysed)\b ?|[^\w ]`)

// play enters one line, and names the kind of moment that it leads to.
func (p *player) play(meddling bool) (kind string) {
	v := p.View(table.GM)
	for v.Prompt.Kind == table.IdlePrompt || meddling && p.IntN(5) == 0 {
		ruling := goldenRulings[p.IntN(len(goldenRulings))]
		line := regexp.MustCompile("WHO").ReplaceAllStringFunc(ruling, func(string) string { return fmt.Sprint("#", p.IntN(len(v.Cards))) })
		if inExchange := v.Prompt.Kind == table.DicePrompt && v.GM.LastBlow != ""; p.try("gm " + line) {
			return map[bool]string{false: "after a ruling", true: "in an exchange, after " + strings.Fields(ruling)[0]}[inExchange]
		}
	}
	for tries := 0; !p.try(p.answer(v.Prompt)); tries++ {
		if tries > 20 {
			panic(fmt.Sprintf("no answer is taken at %+v", v.Prompt))
		}
	}
	v = p.View(table.GM)
	first, rest, _ := strings.Cut(v.Prompt.Title, " ")
	kind = fmt.Sprint(v.Prompt.Kind, " ", strings.Join(strings.Fields(particulars.ReplaceAllString(rest, "")), " "))
	if slices.Contains([]string{"Minor", "Major", "Damage", "Healing", "Stress", "HP"}, first) {
		kind += " " + first
	}
	switch {
	case slices.ContainsFunc(v.Prompt.Hands, func(h table.Hand) bool { return len(h.Faces) > 0 || h.Total != nil }):
		return fmt.Sprint(len(v.Prompt.Hands), " hands, part entered")
	case v.GM.LastBlow != "" && p.IntN(50) == 0:
		return fmt.Sprint(v.Prompt.Kind, ", amendable")
	}
	return kind
}

func (p *player) answer(prompt table.Prompt) string {
	for _, h := range prompt.Hands {
		if h.Asked && len(h.Faces) == 0 && p.IntN(3) == 0 {
			return fmt.Sprint([]string{"", "", "", "+1 "}[p.IntN(4)], "=", h.Low+p.IntN(h.High-h.Low+1))
		} else if h.Asked {
			return strconv.Itoa(1 + p.IntN(h.Dice[len(h.Faces)]))
		}
	}
	menu := prompt.Menu()
	verb := menu[p.IntN(len(menu))*p.IntN(2)].Verb
	var lines []string
	for _, o := range prompt.Options {
		if o.Verb == verb && (!o.Friend || verb != "attack" || lines == nil) {
			lines = append(lines, o.Line)
		}
	}
	return lines[p.IntN(len(lines))]
}
