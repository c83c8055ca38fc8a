package labjob

import (
	"slices"
	"strings"
	"testing"

	"fray/examples"
	"fray/internal/encounter"
	"fray/internal/lab"
	"fray/internal/sheet"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func example(name string) *sheet.Encounter {
	found, _ := examples.Find(name)
	return must(encounter.Parse(name, found.Data, nil))
}

func TestEveryValueOnAMenuCanBeSet(t *testing.T) {
	const house = `
triggers:
  - ganging up
  - {name: v1.2, when: dodge, effects: [{do: tag, tag: {name: a, attack: adv, ends: turns, for: 1}}, {do: temp_hp, dice: d4}, {do: temp_hp, dice: 2}]}
conditions: [{key: sick, attack: -1, each_turn: [{do: lose, abilities: [con], amount: 1}]}]`
	encounters := []*sheet.Encounter{must(encounter.Beneath(example("toll-bridge"), "", []byte(house))), example("cinder-queen"), example("moor-riders")}
	var paths []string
	for _, e := range encounters {
		for _, knob := range must(Request{}.Menus([]*sheet.Encounter{e}, house)).Knobs {
			paths = append(paths, knob.Path)
			values := must(lab.ParseAxis(knob.Path + "=" + knob.Try)).Values
			if knob.Value != "" {
				values = append(values, lab.Value(knob.Value))
			}
			for _, value := range values {
				if _, err := (lab.Subject{Encounter: e}).With(nil, lab.Setting{Path: knob.Path, Value: value}); err != nil {
					t.Errorf("%s: %v", e.Title, err)
				}
			}
		}
	}
	for _, want := range []string{"Goblin.count", "party.tactics.defend", "Brin.weapons.sword.damage", "triggers.ganging up.modify", "triggers.2.effects.3.dice", "conditions.sick.attack"} {
		if !slices.Contains(paths, want) {
			t.Errorf("%s is not offered", want)
		}
	}
	if paths[0] != "Goblin.count" || slices.Contains(paths, "foes.count") {
		t.Errorf("the menu starts with %s, or offers the count of every foe at once", paths[0])
	}
}

func TestAMenuForSeveralEncountersHasWhatFitsAll(t *testing.T) {
	m := must(Request{Set: []string{"Brin.hp=3", "half typed"}}.Menus([]*sheet.Encounter{example("toll-bridge"), example("troll-ford"), example("toll-bridge")}, ""))
	var names, values []string
	for _, e := range m.Encounters {
		names = append(names, e.Name)
	}
	for _, knob := range m.Knobs {
		if slices.Contains([]string{"Brin.hp", "Goblin.count", "foes.hp"}, knob.Path) {
			values = append(values, knob.Path+"="+knob.Value)
		}
	}
	if got := strings.Join(append(names, values...), " "); got != "toll-bridge.yaml troll-ford.yaml toll-bridge-2.yaml foes.hp= Brin.hp=3" {
		t.Errorf("got %s", got)
	}
}
