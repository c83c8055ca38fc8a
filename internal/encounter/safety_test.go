package encounter

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/sim"
)

// A tinkerer writes house rules and powers from any effects at all.
type tinkerer struct {
	*rand.Rand
	rules sheet.Rules
}

func (k tinkerer) pick(words ...string) string { return words[k.IntN(len(words))] }

func (k tinkerer) effects(depth int) string {
	kinds := sheet.DoNote.Words()
	if k.rules == "limiter" {
		kinds = kinds[:sheet.FirstBodyEffect]
	}
	var list []string
	for range min(depth, 1+k.IntN(2)) {
		kind := k.IntN(len(kinds))
		fields := []string{"do: " + kinds[kind]}
		for _, name := range effectFields[sheet.EffectKind(kind)] {
			name = strings.TrimSuffix(name, "?")
			fields = append(fields, name+": "+k.value(name, depth))
		}
		list = append(list, "{"+strings.Join(fields, ", ")+"}")
	}
	return "[" + strings.Join(list, ", ") + "]"
}

func (k tinkerer) value(field string, depth int) string {
	switch field {
	case "then", "else":
		return k.effects(depth - 1)
	case "branches":
		return fmt.Sprintf("[{name: a, effects: %s}, {name: b, effects: %s}]", k.effects(depth-1), k.effects(depth-1))
	case "dice":
		return k.pick("0", "1", "d4-3", "d8", "1000")
	case "amount":
		return k.pick("1", "3", "1000000")
	case "type":
		return k.pick("venom", "slashing", "piercing", "fire")
	case "condition":
		return k.pick("cursed", "prone")
	case "tag":
		return k.pick("{name: a, attack: -1}", "{name: b, saves: adv, ends: turns, for: 1}")
	case "ability", "abilities":
		return k.pick(sheet.STR.Words()...)
	case "resource":
		return "ki"
	case "creatures":
		return k.pick("rat hp 1 bite d4", "{name: Imp, hp: d4, count: d3, triggers: death burst}")
	case "part":
		return k.pick("arm", "leg")
	}
	return "words"
}

func (k tinkerer) encounter() string {
	tables := ""
	if k.rules == "mimics" {
		tables = fmt.Sprintf("tables: {type: venom, minor: {name: a, effects: %s}, major: {name: b, effects: %s}, on_death: {name: c, effects: %s}}",
			k.effects(2), k.effects(2), k.effects(2))
	}
	fighter := func() string {
		return fmt.Sprintf("{name: A, count: 2, hp: 9, resources: {ki: 2}, %s: venom, weapons: {name: w, damage: d8, type: %s, range: %s}, tactics: {stunt: %s}, "+
			"powers: {name: p, uses: %s, targets: 2, damage: %s, type: venom, tag: %s, effects: %s}}",
			k.pick("weak", "resist"), k.value("type", 0), k.pick("melee", "melee", "far"), k.pick("trick", "~"),
			k.pick("1", "~"), k.pick("~", "1", "d8"), k.pick("~", k.value("tag", 0)), k.effects(2))
	}
	return fmt.Sprintf(`rules: %s
options: {max_rounds: 10}
house_rules:
  conditions: {key: cursed, type: venom, each_turn: %s}
  stunts: {key: trick, effects: %s}
  %s
party: %s
foes: %s`, k.rules, k.effects(2), k.effects(2), tables, fighter(), fighter())
}

// A fight with no end fails this by the test binary's timeout.
func TestWhateverIsReadCanBeFought(t *testing.T) {
	const files = 400
	fought := 0
	for seed := range uint64(files) {
		text := tinkerer{rand.New(rand.NewPCG(seed, 0)), rules.Games()[seed%2].Name}.encounter()
		e, err := folder{}.parse(text)
		if err != nil {
			continue
		}
		fought++
		if _, err := sim.Run(t.Context(), e, sim.Settings{Fights: 3, Seed: seed, Workers: 1}); err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
	}
	if fought < files/2 {
		t.Errorf("only %d of %d files were read", fought, files)
	}
}
