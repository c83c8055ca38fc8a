package examples_test

import (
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

func TestThePartyIsLikelyButNotSureToWin(t *testing.T) {
	for _, example := range examples.All() {
		e, _ := encounter.Parse(example.Name, example.Data, nil)
		result, err := sim.Run(t.Context(), e, sim.Settings{Fights: 2000, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		if wins := result.Outcomes.Party; wins.High < 0.55 || wins.Low > 0.85 || len(result.Warnings) > 0 {
			t.Errorf("%s: the party wins %.2f, with the warnings %q", example.Name, wins.P, result.Warnings)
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
