package examples_test

import (
	"testing"

	"fray/examples"
	"fray/internal/encounter"
	"fray/internal/sheet"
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
			if e.Rules == sheet.Mimics && c.Rations == 0 {
				t.Errorf("%s: %s has no rations to rest on", example.Name, c.Name)
			}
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
