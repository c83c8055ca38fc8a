// Package rulestest is the suite that every game must pass, with every turn order and every kind of harm.
// Its dice are seeded. It is quick by default, and the flag -effort makes it longer.
package rulestest

import (
	"flag"
	"fmt"
	"hash/crc32"
	"testing"

	"fray/examples"
	"fray/internal/encounter"
	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

var effort = flag.Int("effort", 1, "how many times the usual amount of random play to do")

// Run is the whole suite for a game that package rules lists. It plays fray's own encounters, converted,
// and any that are given as YAML, which is how a game's own fields and options get played.
func Run(t *testing.T, g *game.Game, own ...string) {
	var shipped []string
	for _, example := range examples.All() {
		shipped = append(shipped, string(example.Data))
	}
	t.Run("random play", func(t *testing.T) {
		eachMix(t, g, shipped, max(4-*effort, 1), RandomPlay)
		eachMix(t, g, own, 1, RandomPlay)
	})
	t.Run("watched", func(t *testing.T) { eachMix(t, g, append(shipped, own...), 1, WatchedIsSimulated) })
	t.Run("keys", func(t *testing.T) { eachMix(t, g, append(Skirmishes(), own...), 1, EqualKeysHaveEqualFutures) })
	t.Run("idle triggers", func(t *testing.T) { eachMix(t, g, append(Skirmishes(), own...), 1, IdleTriggersChangeNothing) })
	t.Run("random triggers", func(t *testing.T) {
		for _, turns := range rules.Turns.Parts {
			for _, harm := range rules.Harm.Parts {
				for n := range *effort {
					t.Run(fmt.Sprint(turns.Name, "/", harm.Name, "/", n), func(t *testing.T) {
						t.Parallel()
						RandomTriggers(t, game.Mix{Game: g, Turns: turns, Harm: harm})
					})
				}
			}
		}
	})
}

// eachMix runs a test, in parallel, under a game with each turn order and each kind of harm.
// Each mix takes one in every so many of the encounters, and the next mix takes others.
func eachMix(t *testing.T, g *game.Game, encounters []string, every int, test func(*testing.T, *sheet.Encounter)) {
	for n, text := range encounters {
		written, err := encounter.Parse("encounter.yaml", []byte(text), nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, turns := range rules.Turns.Parts {
			for _, harm := range rules.Harm.Parts {
				if n++; n%every != 0 {
					continue
				}
				t.Run(turns.Name+"/"+harm.Name+"/"+written.Title, func(t *testing.T) {
					t.Parallel()
					test(t, under(t, written, game.Mix{Game: g, Turns: turns, Harm: harm}))
				})
			}
		}
	}
}

// under converts an encounter to a mix.
func under(t *testing.T, e *sheet.Encounter, mix game.Mix) *sheet.Encounter {
	parts := map[string]string{rules.Turns.Key: mix.Turns.Name, rules.Harm.Key: mix.Harm.Name}
	e, _ = encounter.ConvertFor(e, mix.Game.Name, parts)
	for key, name := range parts {
		var err error
		if e, err = encounter.Set(e, key, name); err != nil {
			t.Fatal(err)
		}
	}
	return e
}

// seedOf gives each subtest dice of its own, which are the same when it is run alone.
func seedOf(t *testing.T) uint64 { return uint64(crc32.ChecksumIEEE([]byte(t.Name()))) }
