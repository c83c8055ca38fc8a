package mimics

import (
	"cmp"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// CanMove reports whether f is able to move (M25).
func (g *Game) CanMove(f *Fighter) bool {
	return !f.Has(g.Lore.Trait[sheet.NoMove]) && f.legs > 0 && f.pinned[sheet.Leg] == 0
}

// CanRun implements engine.Hooks.
func (g *Game) CanRun(b *engine.Body) bool { return g.CanMove(g.Fighters[b.ID]) }

// Forward is the direction in which f's side faces along the line.
func (f *Fighter) Forward() int16 { return int16(1 - 2*engine.Bit(f.Side == sheet.Foes)) }

// halves is how many half steps f covers with one move in a direction, counting any that it has half made (M7, M26).
func (g *Game) halves(f *Fighter, direction int) int {
	if f.legs < 2 || f.Has(g.Lore.Trait[sheet.HalfSpeed]) {
		return f.kit.speed + engine.Bit(int(f.HalfStep) == direction)
	}
	return f.kit.speed * 2
}

// Stride is how many whole steps one move takes f in a direction.
func (g *Game) Stride(f *Fighter, direction int) int { return g.halves(f, direction) / 2 }

// Toward is the direction from f to another's step.
func (f *Fighter) Toward(other *Fighter) int { return cmp.Compare(other.Step, f.Step) }

// arrives reports whether one move brings f to another's step.
func (g *Game) arrives(f, other *Fighter) bool {
	return f.Step == other.Step || f.Apart(&other.Body) <= g.Stride(f, f.Toward(other))
}

// move is the move action (M7).
func (g *Game) move(f *Fighter, move engine.Move) {
	g.spendAction()
	g.Turn.Moved, g.Turn.Advanced = true, false
	if move.Target != engine.Nobody {
		g.Turn.Target = move.Target
	}
	if !g.getsMoving(f) {
		return
	}
	switch move.Verb {
	case Stand:
		g.Cure(&f.Body, g.Lore.Ends[sheet.EndsOnStanding])
	case Withdraw:
		g.Disengage(&f.Body)
		engine.Tell(&g.Core, Withdrew{f.ID})
	case Go:
		g.walk(f, int(move.Item), cmp.Or(int(move.Extra), sheet.MaxNumber))
	default:
		target := g.Fighters[move.Target]
		if g.Turn.Advanced = true; f.Step != target.Step {
			g.walk(f, f.Toward(target), f.Apart(&target.Body))
		}
		if move.Verb == Close && f.Step == target.Step {
			g.Face(&f.Body, target.ID)
			engine.Tell(&g.Core, Closed{f.ID, target.ID})
		}
	}
}

// walk takes f as far as one move goes, but no more than some steps.
func (g *Game) walk(f *Fighter, direction, most int) {
	from, halves := f.Step, min(g.halves(f, direction), most*2)
	f.HalfStep = int8(halves % 2 * direction)
	if halves >= 2 {
		g.SetStep(f, from+halves/2*direction)
	}
	engine.Tell(&g.Core, Went{f.ID, from})
}

// SetStep stands f on a step of the line. Leaving a step ends all facing by and at f (M7).
func (g *Game) SetStep(f *Fighter, step int) {
	if step != f.Step {
		g.Disengage(&f.Body)
		f.Step, g.scattered = step, true
	}
}

// getsMoving makes the saves that a move or a Dodge needs. The first failure wastes it (M25).
func (g *Game) getsMoving(f *Fighter) bool {
	return !f.Has(g.Lore.MoveSave) || g.savesToMove(f)
}

func (g *Game) savesToMove(f *Fighter) bool {
	for i := range (f.Conditions & g.Lore.MoveSave).All {
		if !g.save(f, about(AskMoveSave, f.ID, engine.Nobody, i), *g.Book.Conditions[i].MoveSave) || !f.In() {
			return false
		}
		g.Cure(&f.Body, engine.Only(i)&g.Lore.Ends[sheet.EndsOnPass])
	}
	return true
}
