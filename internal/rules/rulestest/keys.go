package rulestest

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/odds"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// EqualKeysHaveEqualFutures checks what exact odds rest on: from two states with one key, a step leads to each next key with the same chance.
func EqualKeysHaveEqualFutures(t *testing.T, e *sheet.Encounter) {
	compared, err := compareFutures(e, (*engine.Core).AppendKey, seedOf(t), 150**effort)
	if err != nil {
		t.Fatal(err)
	}
	if compared == 0 {
		t.Fatal("no two states had one key, so nothing was checked")
	}
}

// keyFunc is engine.Core.AppendKey, or a faulty one in the test of this check.
type keyFunc func(*engine.Core, []byte) []byte

// compareFutures wanders through fights with twins: states that differ but have one key. What a key leaves out may not
// matter until much later, so the twins go on together, to a next key that is picked evenly so that rare wounds come up.
// It returns how many pairs it compared.
func compareFutures(e *sheet.Encounter, key keyFunc, seed uint64, steps int) (compared int, err error) {
	w := wanderer{Rand: rand.New(rand.NewPCG(seed, 0)), key: key, met: map[string]*engine.Core{}}
	start := rules.New(engine.NewSetup(e, false))
	w.scout(start, 10*steps)
	twins := []*engine.Core{start}
	for range steps {
		if twins[0].Phase == engine.Over {
			twins = []*engine.Core{start}
		}
		twins = w.withEarlierTwin(twins)
		futures := w.futuresOf(twins)
		for i := 1; i < len(futures); i++ {
			if compared++; !maps.EqualFunc(futures[0], futures[i], func(a, b *branch) bool { return math.Abs(a.p-b.p) < 1e-9 }) {
				return compared, fmt.Errorf("two states have one key but different futures:\n%s", differences(twins[0], twins[i]))
			}
		}
		if futures == nil || w.IntN(12) == 0 {
			twins = []*engine.Core{w.playAtRandom(twins[0])}
		} else {
			twins = w.goOn(twins, futures)
		}
	}
	return compared, nil
}

const (
	mostTwins = 3
	// mostPaths passes over a step, such as a fireball's, that can go too many ways to follow.
	mostPaths = 1500
)

type wanderer struct {
	*rand.Rand
	key   keyFunc
	steps odds.Stepper
	// met has the last state that was met with each key.
	met map[string]*engine.Core
}

// A future is where one step may lead, by all that odds tell apart: the next key, and the rounds that the step begins.
type future map[string]*branch

type branch struct {
	p float64
	// first is the first of its paths, and other any of them, picked evenly.
	first, other odds.Path
	paths        int
}

// scout meets many states cheaply, without working out their futures, so that a wanderer finds twins from its first step.
// Bots play half of its fights.
func (w *wanderer) scout(start *engine.Core, steps int) {
	c := start.Clone()
	c.Rand = dice.NewRand(w.Uint64(), 0)
	for range steps {
		if c.Step(); c.Phase != engine.Over {
			w.met[string(w.key(c, nil))] = c.Clone()
			continue
		}
		c.CopyFrom(start)
		c.Chooser = []engine.Chooser{nil, w}[w.IntN(2)]
	}
}

func (w *wanderer) withEarlierTwin(twins []*engine.Core) []*engine.Core {
	key := string(w.key(twins[0], nil))
	earlier := w.met[key]
	if w.met[key] = twins[0]; earlier != nil {
		twins = slices.Insert(twins, 1, earlier)
	}
	seen := map[string]bool{}
	twins = slices.DeleteFunc(twins, func(c *engine.Core) (again bool) {
		state := enginetest.State(c)
		again, seen[state] = seen[state], true
		return again
	})
	return twins[:min(len(twins), mostTwins)]
}

// futuresOf returns the future of each twin, or nil if there are too many paths.
func (w *wanderer) futuresOf(twins []*engine.Core) (futures []future) {
	var key []byte
	for _, from := range twins {
		from.RoundsGranted = from.Round + 2 // the round is a counter, which keys leave out, so the cap is kept away
		f, paths := future{}, 0
		complete := w.steps.Each(from, func(next *engine.Core, taken odds.Path, p float64) bool {
			key = append(w.key(next, key[:0]), byte(next.Round-from.Round))
			b := f[string(key)]
			if b == nil {
				b = &branch{first: taken}
				f[string(key)] = b
			}
			if w.IntN(b.paths+1) == 0 {
				b.other = taken
			}
			b.p, b.paths, paths = b.p+p, b.paths+1, paths+1
			return paths < mostPaths
		})
		if !complete {
			return nil
		}
		futures = append(futures, f)
	}
	return futures
}

// goOn picks a next key, and takes each twin there. The first also goes by another path, which is how new twins come about.
func (w *wanderer) goOn(twins []*engine.Core, futures []future) (next []*engine.Core) {
	keys := slices.Sorted(maps.Keys(futures[0]))
	key := keys[w.IntN(len(keys))]
	for i, from := range twins {
		next = append(next, w.steps.Take(from, futures[i][key].other))
	}
	next = append(next, w.steps.Take(twins[0], futures[0][key].first))
	w.Shuffle(len(next), func(i, j int) { next[i], next[j] = next[j], next[i] })
	return next
}

// playAtRandom takes a few steps with any legal choices, to reach states that bots don't.
func (w *wanderer) playAtRandom(from *engine.Core) *engine.Core {
	c := from.Clone()
	c.Source = engine.Source{Rand: dice.NewRand(w.Uint64(), 0), Chooser: w}
	for n := 1 + w.IntN(3); n > 0 && c.Phase != engine.Over; n-- {
		c.Step()
	}
	return c
}

// Choose implements engine.Chooser.
func (w *wanderer) Choose(c *engine.Choice) engine.Move {
	options := c.Options()
	return options[w.IntN(len(options))]
}

// differences lists the fields in which two states differ, one of which the key should have had.
func differences(a, b *engine.Core) string {
	x, y := strings.Fields(enginetest.State(a)), strings.Fields(enginetest.State(b))
	var lines []string
	for i := 0; i < min(len(x), len(y)) && len(lines) < 20; i++ {
		if x[i] != y[i] {
			lines = append(lines, fmt.Sprintf("after %s: %s and %s", strings.Join(x[max(i-2, 0):i], " "), x[i], y[i]))
		}
	}
	return strings.Join(lines, "\n")
}
