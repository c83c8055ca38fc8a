// Package odds works out chances by driving the real rules through every result of every roll.
package odds

import (
	"math"
	"slices"

	"fray/internal/engine"
)

// walk is the Chance that takes a step down each of its paths in turn, like an odometer:
// run the step, read p, and call next until it says that there are no more.
type walk struct {
	almanac
	forks []fork
	depth int // how many forks this run has passed
	// p is the chance of the path so far.
	p float64
	// strayed is set when the path met dice too large to solve, or too many forks to be numbered.
	// It was rolled from there on, and proves nothing.
	strayed bool
	rolled  engine.Source
	ahead   Path // the part of the path that has not been opened yet
}

// A Path numbers one way through a step: its digits, the least first, are the results taken.
type Path uint64

// A fork is a question on the path, and the result that the path takes.
type fork struct {
	results results
	taken   int
	span    Path // the product of the numbers of results, up to and with this fork
}

// start goes to a path. The first is 0.
func (w *walk) start(at Path) {
	w.forks, w.depth, w.p, w.strayed, w.ahead = w.forks[:0], 0, 1, false, at
}

// path returns the number of the path just run.
func (w *walk) path() (number Path) {
	for _, f := range slices.Backward(w.forks) {
		number = number*Path(len(f.results)) + Path(f.taken)
	}
	return number
}

// next moves on to the next path, if there is one.
func (w *walk) next() bool {
	w.depth, w.p, w.strayed = 0, 1, false
	for ; len(w.forks) > 0; w.forks = w.forks[:len(w.forks)-1] {
		f := &w.forks[len(w.forks)-1]
		if f.taken++; f.taken < len(f.results) {
			return true
		}
	}
	return false
}

// fresh reports whether the question being asked is new to the path.
func (w *walk) fresh() bool { return w.depth == len(w.forks) && !w.strayed }

func (w *walk) open(r results) {
	span, n := Path(1), Path(len(r))
	if w.depth > 0 {
		span = w.forks[w.depth-1].span
	}
	if w.strayed = n == 0 || span > math.MaxUint64/n; !w.strayed {
		w.forks = append(w.forks, fork{r, int(w.ahead % n), span * n})
		w.ahead /= n
	}
}

// follow takes the path's result at this fork.
func (w *walk) follow() (value int, ok bool) {
	if w.strayed {
		return 0, false
	}
	f := &w.forks[w.depth]
	taken := f.results[f.taken]
	w.depth++
	w.p *= taken.P
	return taken.Value, true
}

func (w *walk) Test(t engine.Test) engine.Result {
	if w.fresh() {
		w.open(w.test(&t))
	}
	if result, ok := w.follow(); ok {
		return engine.Result(result)
	}
	return w.rolled.Test(&t)
}

func (w *walk) Roll(r engine.Roll) int {
	if w.fresh() {
		w.open(w.roll(r.Dice, r.Edge))
	}
	if total, ok := w.follow(); ok {
		return total
	}
	return w.rolled.Roll(r.Ask, r.Dice, r.Edge)
}

func (w *walk) Contest(c engine.Contest) (margin int, again bool) {
	if w.fresh() {
		w.open(w.contest(&c))
	}
	if margin, ok := w.follow(); ok {
		return margin, false
	}
	return w.rolled.Contest(&c)
}

func (w *walk) Pick(p engine.Pick) int {
	if w.fresh() {
		w.open(w.pick(&p))
	}
	if entry, ok := w.follow(); ok {
		return entry
	}
	return w.rolled.Draw(&p)
}
