package sim

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"sync/atomic"
	"time"
)

// TooSoon is the error of a run whose context ended before it had anything to report.
func TooSoon(ctx context.Context) error {
	return fmt.Errorf("stopped before there was anything to report: %w", ctx.Err())
}

// Counter plays numbered trials on one goroutine, and counts what happens in them.
type Counter[C any] interface {
	// Play plays and counts trial n. If the run is stopped part-way it counts nothing, and returns false.
	Play(n int) bool
	// Merge adds another's counts. The order of merging must not matter.
	Merge(C)
	// Margin is the half-width of the widest interval that a Precision applies to.
	Margin() float64
}

// Stop is set when a run's context ends. It is read at every step, so it keeps a cache line to itself.
type Stop struct {
	_   [cacheLine]byte
	set atomic.Bool
	_   [cacheLine]byte
}

const (
	cacheLine    = 128
	batchTime    = 2 * time.Millisecond
	progressTick = 100 * time.Millisecond
	firstLook    = 100 // trials played before a Precision is first checked
	longestLeap  = 30  // how far an early estimate of the trials needed is trusted
)

// Share plays trials 1, 2, 3… on the settings' workers, each with a Counter of its own, and returns the sum.
// The settings must have been through For.
func Share[C Counter[C]](ctx context.Context, s Settings, newCounter func(*Stop) C) (total C, interrupted bool, err error) {
	if err := s.check(); err != nil {
		return total, false, err
	}
	if ctx.Err() != nil {
		return total, true, TooSoon(ctx)
	}
	r := &run[C]{Settings: s, newCounter: newCounter}
	defer context.AfterFunc(ctx, func() { r.stop.set.Store(true) })()

	total = newCounter(&r.stop)
	most := cmp.Or(s.Fights, MaxFights)
	goal := most
	if s.Precision != 0 {
		goal = min(firstLook, most)
	}
	for {
		r.playTo(goal, total)
		switch done := int(r.done.Load()); {
		case done == 0:
			return total, true, TooSoon(ctx)
		case done < goal:
			return total, true, nil
		case done == most || total.Margin() <= s.Precision:
			return total, false, nil
		}
		// When to look again depends on the counts alone, so every number of workers stops at the same trial.
		tooWide := total.Margin() / s.Precision
		grown := func(factor float64) int {
			return int(min(math.Ceil(float64(goal)*max(factor, 1.01)/firstLook)*firstLook, float64(most)))
		}
		r.expected, goal = grown(tooWide*tooWide), grown(min(tooWide*tooWide, longestLeap))
	}
}

type run[C Counter[C]] struct {
	Settings
	newCounter    func(*Stop) C
	expected      int // trials that a Precision seems to need
	stop          Stop
	claimed, done atomic.Int64
}

// playTo plays the trials up to goal that have not been played, and adds them to total.
func (r *run[C]) playTo(goal int, total C) {
	r.claimed.Store(r.done.Load())
	working := min(r.workers(), goal-int(r.done.Load()))
	if working == 1 { // it needs no other thread, and in a browser there is none
		reported := time.Now()
		total.Merge(r.work(int64(goal), func() {
			if time.Since(reported) > progressTick {
				r.report(goal)
				reported = time.Now()
			}
		}))
		return
	}
	finished := make(chan C)
	for range working {
		go func() { finished <- r.work(int64(goal), func() {}) }()
	}
	tick := time.NewTicker(progressTick)
	defer tick.Stop()
	for working > 0 {
		select {
		case counter := <-finished:
			total.Merge(counter)
			working--
		case <-tick.C:
			r.report(goal)
		}
	}
}

func (r *run[C]) report(goal int) {
	if r.Progress != nil {
		r.Progress(int(r.done.Load()), max(goal, r.expected))
	}
}

// work claims batches that take about batchTime, so that quick fights seldom touch shared memory and slow ones still share out.
func (r *run[C]) work(goal int64, between func()) C {
	counter := r.newCounter(&r.stop) // made here, from this thread's memory, so that workers write to no common cache line
	for batch := int64(1); ; between() {
		began, before := time.Now(), r.claimed.Add(batch)-batch
		n := before
		for n < min(before+batch, goal) && counter.Play(int(n+1)) {
			n++
		}
		r.done.Add(n - before)
		switch took := time.Since(began); {
		case n < before+batch:
			return counter
		case took < batchTime:
			batch *= 2
		case took > 4*batchTime:
			batch = max(batch/2, 1)
		}
	}
}
