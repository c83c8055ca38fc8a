package odds

import "fray/internal/engine"

// Stepper takes single steps of a fight with the plain bots, in every way that chance allows. Its zero value is ready.
type Stepper struct{ walk walk }

// Each shows visit where each path of a step leads, until it returns false, and reports whether it showed them all.
// The state that visit is shown lasts until its next call.
func (s *Stepper) Each(from *engine.Core, visit func(next *engine.Core, taken Path, p float64) bool) bool {
	w, next := &s.walk, from.Clone()
	next.Chance = w
	w.start(0)
	for more := true; more; more = w.next() {
		next.CopyFrom(from)
		if next.Step(); w.strayed || !visit(next, w.path(), w.p) {
			return false
		}
	}
	return true
}

// Take returns where one of those paths leads.
func (s *Stepper) Take(from *engine.Core, taken Path) *engine.Core {
	next := from.Clone()
	next.Chance = &s.walk
	s.walk.start(taken)
	next.Step()
	next.Chance = nil
	return next
}
