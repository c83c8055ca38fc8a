package examples_test

import (
	"encoding/json"
	"flag"
	"math"
	"os"
	"strings"
	"testing"

	"fray/examples"
	"fray/internal/encounter"
	"fray/internal/sim"
)

func TestEachExampleStandsAlone(t *testing.T) {
	for _, example := range examples.All() {
		e, err := encounter.Parse(example.Name, example.Data, nil)
		if err != nil {
			t.Fatal(err)
		}
		if example.Title == "" || example.Notes == "" || example.Rules != e.Rules.String() {
			t.Errorf("%s needs a title, notes and rules", example.Name)
		}
		for _, c := range e.Party {
			if e.Rules == "mimics" && c.Rations == 0 {
				t.Errorf("%s: %s has no rations to rest on", example.Name, c.Name)
			}
		}
	}
}

var update = flag.Bool("update", false, "measure deaths.json again")

func simulate(t *testing.T, example examples.Example, settings sim.Settings) *sim.Result {
	t.Helper()
	e, err := encounter.Parse(example.Name, example.Data, nil)
	if err != nil {
		t.Fatal(err)
	}
	result, err := sim.Run(t.Context(), e, settings)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestWriteDeaths(t *testing.T) {
	if !*update {
		t.Skip("only with -update")
	}
	deaths := map[string]float64{}
	for _, example := range examples.All() {
		deaths[example.Name] = math.Round(100*simulate(t, example, sim.Settings{Fights: 100_000, Seed: 1}).AnyDead.P) / 100
	}
	data, err := json.MarshalIndent(deaths, "", "  ")
	if err == nil {
		err = os.WriteFile("deaths.json", append(data, '\n'), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestEachExampleIsAsDeadlyAsItSays(t *testing.T) {
	if *update {
		t.Skip("the figures built in are the old ones")
	}
	for _, example := range examples.All() {
		result := simulate(t, example, sim.Settings{Fights: 4000, Seed: 2})
		if dead := result.AnyDead.P; math.Abs(dead-example.Death) > 0.03 {
			t.Errorf("%s: a PC dies in %.2f of fights, not %.2f; run this package's tests with -update", example.Name, dead, example.Death)
		}
		if wins := result.Outcomes.Party.P; wins < 0.7 || len(result.Warnings) > 0 {
			t.Errorf("%s: the party wins %.2f, with the warnings %q", example.Name, wins, result.Warnings)
		}
		if first := strings.Contains(example.Notes, "good first one"); first && result.AnyDead.High >= 0.15 {
			t.Errorf("%s is offered as a first fight, but a PC dies in %.2f of them", example.Name, result.AnyDead.P)
		}
	}
}

func TestFind(t *testing.T) {
	example, ok := examples.Find("Toll-Bridge.yaml")
	if !ok || example.Summary() != "Four goblins and their boss want a silver piece a leg." {
		t.Errorf("got %q, %t", example.Summary(), ok)
	}
	if _, ok := examples.Find("campaign/party"); ok {
		t.Error("found a file that is no encounter")
	}
}
