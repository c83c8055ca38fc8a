package lab

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/sim"
)

// search scouts the range with a few fights for each value, then closes in with the full number.
// It returns the trials that the answer may be picked from.
func (r *BalanceResult) search(ctx context.Context, subject Subject, s BalanceSettings) ([]Trial, error) {
	low, high, err := searchRange(subject.Encounter, s.Axis.Path)
	if err != nil {
		return nil, err
	}
	h := &hunt{BalanceSettings: s, ctx: ctx, e: subject.Encounter, result: r, low: low, high: high}
	scouting := s.Settings
	scouting.Fights, scouting.Precision = min(cmp.Or(s.Fights, scoutFights), scoutFights), 0
	scouted, full := &pass{scouting, map[int]Trial{}}, &pass{s.Settings, map[int]Trial{}}
	if scouting.Fights == s.Fights && s.Precision == 0 {
		full = scouted
	}

	crossed := h.closeIn(scouted, low, +1)
	if h.err == nil {
		nearest, _ := slices.MinFunc(scouted.trials(), s.nearer).Value.Number()
		if miss := h.try(full, nearest); crossed {
			// On the same side of the goal as the lowest value, the way to it is up.
			h.closeIn(full, nearest, cmp.Compare(miss*s.miss(scouted.tried[low]), 0))
		}
	}
	if r.Interrupted = h.err != nil; r.Interrupted && (ctx.Err() == nil || len(scouted.tried) == 0) {
		return nil, h.err
	}
	r.Caveats = sim.CaveatsOf(h.setups...)
	r.Warnings = sim.AppendNew(r.Warnings, subject.Changed(subject.Encounter, Setting{Path: s.Axis.Path}).Idle(nil)...)
	candidates := full.trials()
	maps.Copy(scouted.tried, full.tried)
	if r.Tried = scouted.trials(); r.Interrupted {
		candidates = r.Tried
	}
	return candidates, nil
}

// searchRange returns the whole numbers worth trying for a path.
func searchRange(e *sheet.Encounter, path string) (low, high int, err error) {
	low, high = 0, 100
	switch field := strings.ToLower(path[strings.LastIndex(path, ".")+1:]); field {
	case "count":
		low, high = 1, 500
	case "hp":
		low, high = 1, 1000
	}
	accepts := func(n int) bool {
		_, _, err = setNumber(e, path, n)
		return err == nil
	}
	// Where 0 stands for none, the range proper may begin further up.
	for first := low; !accepts(low) || !accepts(low+1); low++ {
		if low == first+2 {
			return 0, 0, fmt.Errorf("%s: %w\nbalance searches whole numbers, unless values are listed as in %[1]s=A,B,C", path, err)
		}
	}
	for high > low && !accepts(high) {
		high -= max(high/10, 1)
	}
	return low, max(high, low), nil
}

// setNumber sets a path to a number, with a plus sign where a bare one would be refused as a likely slip.
func setNumber(e *sheet.Encounter, path string, n int) (*sheet.Encounter, Value, error) {
	variant, err := encounter.SetFrom(nil, e, path, string(number(n)))
	if err != nil {
		if signed, err := encounter.SetFrom(nil, e, path, "+"+string(number(n))); err == nil {
			return signed, "+" + number(n), nil
		}
	}
	return variant, number(n), err
}

// A hunt is a search in progress. After an error it tries nothing more.
type hunt struct {
	BalanceSettings
	ctx       context.Context
	e         *sheet.Encounter
	result    *BalanceResult
	low, high int
	played    int
	setups    []*engine.Setup
	err       error
}

// A pass is the values tried with one number of fights.
type pass struct {
	sim.Settings
	tried map[int]Trial
}

func (p *pass) trials() (trials []Trial) {
	for _, n := range slices.Sorted(maps.Keys(p.tried)) {
		trials = append(trials, p.tried[n])
	}
	return trials
}

// closeIn strides from a value in one direction until it has passed the goal, and then halves the gap.
// It reports whether it did pass the goal. It gives up at the end of the range, or once it is clearly going the wrong way.
func (h *hunt) closeIn(p *pass, from, direction int) bool {
	first := h.try(p, from)
	short := func(n int) bool { return h.try(p, n)*first > 0 }
	near, far := from, from
	for stride := direction; short(far); stride *= 2 {
		near, far = far, min(max(far+stride, h.low), h.high)
		if far == near || short(far) && math.Abs(h.try(p, far)) > math.Abs(first)+4*tolerance {
			return false
		}
	}
	for middle := (near + far) / 2; middle != near && middle != far; middle = (near + far) / 2 {
		if short(middle) {
			near = middle
		} else {
			far = middle
		}
	}
	return true
}

// try returns how far above the goal a value's chance is, or 0 after an error.
func (h *hunt) try(p *pass, n int) float64 {
	if _, tried := p.tried[n]; !tried && h.err == nil {
		h.err = h.simulate(p, n)
	}
	if h.err != nil {
		return 0
	}
	return h.miss(p.tried[n])
}

func (h *hunt) simulate(p *pass, n int) error {
	variant, value, err := setNumber(h.e, h.Axis.Path, n)
	if err != nil {
		return fmt.Errorf("%s=%d: %w", h.Axis.Path, n, err)
	}
	s := p.Settings
	if h.Progress != nil {
		// How many more values will be needed is unknown, so this always allows for one.
		s.Progress = func(done, total int) { h.Progress(h.played+done, h.played+total+cmp.Or(h.Fights, total)) }
	}
	r, err := sim.Run(h.ctx, variant, s)
	if err != nil {
		return err
	}
	if r.Interrupted {
		return sim.TooSoon(h.ctx)
	}
	h.played += r.Fights
	h.setups = append(h.setups, engine.NewSetup(variant, false))
	h.result.Sample, p.tried[n] = r.Sample, Trial{value, r.Fights, Roster(variant.Foes), r.Figures}
	if h.Progress != nil { // a short run reports none of its own
		s.Progress(0, r.Fights)
	}
	return nil
}
