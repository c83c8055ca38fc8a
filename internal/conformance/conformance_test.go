// Package conformance checks the simulator against figures from a separate reading of the rule pages.
//
// For each encounter in testdata, expected.json holds the mean and standard deviation of every figure, by its path
// in `fray sim --json`. For a closer check than the default, or for one rule set:
//
//	go test ./internal/conformance -fights 200000
//	go test ./internal/conformance -run /limiter
package conformance

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fray/internal/encounter"
	"fray/internal/sim"
)

var fights = flag.Int("fights", 20_000, "how many fights of each case to play")

func TestCases(t *testing.T) { check(t, "testdata") }

func TestMixes(t *testing.T) { check(t, "testdata/parts") }

func TestTriggers(t *testing.T) { check(t, "testdata/triggers") }

func check(t *testing.T, dir string) {
	var expected struct {
		Fights int
		Cases  map[string]map[string][2]float64
	}
	data, err := os.ReadFile(dir + "/expected.json")
	if err == nil {
		err = json.Unmarshal(data, &expected)
	}
	if files, _ := filepath.Glob(dir + "/*.yaml"); err != nil || len(files) == 0 || len(files) != len(expected.Cases) {
		t.Fatalf("%d encounters and %d sets of figures: %v", len(files), len(expected.Cases), err)
	}
	n := float64(*fights)
	for _, name := range slices.Sorted(maps.Keys(expected.Cases)) {
		t.Run(name, func(t *testing.T) {
			got := simulate(t, filepath.Join(dir, name))
			for path, figure := range expected.Cases[name] {
				// Five standard errors, and a little more for rare events, where the normal approximation is poor.
				mean, allowed := figure[0], 5*figure[1]*math.Sqrt(1/n+1/float64(expected.Fights))+20/n
				if value, ok := got[path]; !ok {
					t.Errorf("%s is missing", path)
				} else if math.Abs(value-mean) > allowed {
					t.Errorf("%s is %.4f, want %.4f ± %.4f", path, value, mean, allowed)
				}
			}
		})
	}
}

// simulate returns every number in a simulation's JSON, by path.
func simulate(t *testing.T, file string) map[string]float64 {
	e, err := encounter.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	result, err := sim.Run(t.Context(), e, sim.Settings{Fights: *fights, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	var tree any
	data, err := json.Marshal(result)
	if err == nil {
		err = json.Unmarshal(data, &tree)
	}
	if err != nil {
		t.Fatal(err)
	}
	numbers := map[string]float64{}
	flatten(numbers, "", tree)
	return numbers
}

func flatten(numbers map[string]float64, path string, tree any) {
	switch tree := tree.(type) {
	case float64:
		numbers[path[1:]] = tree
	case []any:
		for i, item := range tree {
			flatten(numbers, fmt.Sprintf("%s.%d", path, i), item)
		}
	case map[string]any:
		for key, item := range tree {
			flatten(numbers, path+"."+key, item)
		}
	}
}
