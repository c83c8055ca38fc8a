package mimics

import (
	"cmp"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Forward is the direction in which f's side faces along the line.
func (f *Fighter) Forward() int16 { return int16(1 - 2*engine.Bit(f.Side == sheet.Foes)) }

// Steps is how many whole steps one move takes f in a direction.
func (g *Game) Steps(f *Fighter, direction int) int {
	return g.Strides(&f.Body, f.kit.speed, direction) / 2
}

// Toward is the direction from f to another's step.
func (f *Fighter) Toward(other *Fighter) int { return cmp.Compare(other.Step, f.Step) }

// arrives reports whether one move brings f to another's step.
func (g *Game) arrives(f, other *Fighter) bool {
	return f.Step == other.Step || f.Apart(&other.Body) <= g.Steps(f, f.Toward(other))
}

// move is the move action (M7).
func (g *Game) move(f *Fighter, move engine.Move) {
	g.spendAction()
	g.Go.Moved, g.Go.Advanced = true, false
	if move.Target != engine.Nobody {
		g.Turn.Target = move.Target
	}
	if !g.GetsMoving(&f.Body) {
		return
	}
	switch move.Verb {
	case Stand:
		g.Cure(&f.Body, g.Lore.Ends[sheet.EndsOnStanding])
	case Withdraw:
		g.Disengage(&f.Body)
		engine.Tell(g.Core, Withdrew{f.ID})
	case Walk:
		g.walk(f, int(move.Item), cmp.Or(int(move.Extra), sheet.MaxNumber))
	default:
		target := g.Fighters[move.Target]
		if g.Go.Advanced = true; f.Step != target.Step {
			g.walk(f, f.Toward(target), f.Apart(&target.Body))
		}
		if move.Verb == Close && f.Step == target.Step {
			g.Face(&f.Body, target.ID)
			engine.Tell(g.Core, Closed{f.ID, target.ID})
		}
	}
}

// walk takes f as far as one move goes, but no more than some steps.
func (g *Game) walk(f *Fighter, direction, most int) {
	from, halves := f.Step, min(g.Strides(&f.Body, f.kit.speed, direction), most*2)
	f.HalfStep = int8(halves % 2 * direction)
	if halves >= 2 {
		g.SetStep(f, from+halves/2*direction)
	}
	engine.Tell(g.Core, Went{f.ID, from})
}

// SetStep stands f on a step of the line. Leaving a step ends all facing by and at f (M7).
func (g *Game) SetStep(f *Fighter, step int) {
	if step != f.Step {
		g.Disengage(&f.Body)
		f.Step, g.scattered = step, true
	}
}
