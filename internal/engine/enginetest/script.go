// Package enginetest drives rules with scripted dice and decisions.
package enginetest

import (
	"slices"
	"testing"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Answer is one line of a script: a die or a decision.
type Answer struct {
	sides, face int
	move        *engine.Move
}

// D is a die of some size showing a face.
func D(sides, face int) Answer { return Answer{sides: sides, face: face} }

// Do is a decision. Where the script's next line is not one, the bot decides.
func Do(move engine.Move) Answer { return Answer{move: &move} }

// Script is a source that fails its test on a wrong die, a missing one, an unused one or an illegal move.
// An even pick among n entries is a die of n sides.
type Script struct {
	t       testing.TB
	answers []Answer
	// Events, Tests, Rolls and Contests are all that the rules have told and asked.
	Events   []engine.Event
	Tests    []engine.Test
	Rolls    []engine.Roll
	Contests []engine.Contest
}

// Drive makes a script the game's source.
func Drive(t testing.TB, g *engine.Core) *Script {
	s := &Script{t: t}
	g.Source = engine.Source{Chance: s, Chooser: s, Sink: s}
	return s
}

// With runs some rules on exactly these answers.
func (s *Script) With(rules func(), answers ...Answer) {
	s.t.Helper()
	s.answers = answers
	rules()
	if len(s.answers) > 0 {
		s.t.Fatalf("%d answers were not used, starting with %+v", len(s.answers), s.answers[0])
	}
}

// Steps steps a game until exactly these answers are used up.
func (s *Script) Steps(g *engine.Core, answers ...Answer) {
	s.t.Helper()
	s.With(func() {
		for g.Step(); len(s.answers) > 0 && g.Phase != engine.Over; {
			g.Step()
		}
	}, answers...)
}

func (s *Script) die(ask engine.Ask, sides int) int {
	s.t.Helper()
	if len(s.answers) == 0 {
		s.t.Fatalf("the script has no d%d for %+v", sides, ask)
	}
	next := s.answers[0]
	if s.answers = s.answers[1:]; next.sides != sides {
		s.t.Fatalf("the rules asked for a d%d for %+v, but the script has %+v", sides, ask, next)
	}
	return next.face
}

var d20 = dice.Pool(1, 20)

func (s *Script) roll(ask engine.Ask, expr *dice.Expr, edge sheet.Edge) int {
	s.t.Helper()
	var faces []int
	for sides := expr.Dice(); len(faces) < len(sides); sides = expr.DiceAfter(faces) {
		faces = append(faces, s.die(ask, sides[len(faces)]))
	}
	total, err := expr.Total(faces)
	if err != nil {
		s.t.Fatal(err)
	}
	if edge.Twice() {
		return edge.Keep(total, s.roll(ask, expr, 0))
	}
	return total
}

// Test implements engine.Chance.
func (s *Script) Test(t engine.Test) engine.Result {
	s.Tests = append(s.Tests, t)
	return t.Read(s.roll(t.Ask, &d20, t.Edge))
}

// Roll implements engine.Chance.
func (s *Script) Roll(r engine.Roll) int {
	s.Rolls = append(s.Rolls, r)
	return s.roll(r.Ask, r.Dice, r.Edge)
}

// Contest implements engine.Chance.
func (s *Script) Contest(c engine.Contest) (margin int, again bool) {
	s.Contests = append(s.Contests, c)
	total := func(h engine.Hand) int {
		if !h.Fixed {
			h.Bonus += s.roll(c.Ask, &d20, h.Edge)
		}
		if h.Die != nil {
			h.Bonus += s.roll(c.Ask, h.Die, 0)
		}
		return h.Bonus
	}
	for margin = total(c.A) - total(c.B); margin == 0 && c.TieBreak > 0; {
		margin = s.die(c.Ask, c.TieBreak)
		margin -= s.die(c.Ask, c.TieBreak)
	}
	return margin, false
}

// Pick implements engine.Chance.
func (s *Script) Pick(p engine.Pick) int {
	if p.Faces == nil {
		return s.die(p.Ask, p.N) - 1
	}
	for {
		if entry := p.Faces[s.die(p.Ask, len(p.Faces))-1]; !slices.Contains(p.Barred, entry) {
			return int(entry)
		}
	}
}

// Choose implements engine.Chooser.
func (s *Script) Choose(c *engine.Choice) engine.Move {
	s.t.Helper()
	var move engine.Move
	if len(s.answers) > 0 && s.answers[0].move != nil {
		move, s.answers = *s.answers[0].move, s.answers[1:]
	} else {
		move = c.Bot()
	}
	if options := c.Options(); !slices.Contains(options, move) {
		s.t.Fatalf("%+v is not legal for %+v; the options are %+v", move, c.Ask, options)
	}
	return move
}

// Hear implements engine.Sink.
func (s *Script) Hear(e engine.Event) { s.Events = append(s.Events, e) }

// Heard returns the events of one type.
func Heard[E engine.Event](s *Script) (events []E) {
	for _, event := range s.Events {
		if e, ok := event.(E); ok {
			events = append(events, e)
		}
	}
	return events
}
