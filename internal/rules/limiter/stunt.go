package limiter

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Advantage is what a stunt won By for attacks On one opponent (L12).
type Advantage struct{ By, On engine.ID }

// DC is what the next stunt must beat (L12).
func (g *Game) DC() int {
	if g.CalledDC != 0 {
		return g.CalledDC
	}
	return g.stuntDC
}

// StuntHand is d20 + DEX (L12).
func (g *Game) StuntHand(f *Fighter) engine.Hand {
	return g.modified(&arm{ability: sheet.DEX}, f, sheet.Saving)
}

// stunt is a roll against a DC in which only f can be hurt (L12).
func (g *Game) stunt(f, target *Fighter, move engine.Move) (again bool) {
	ask := between(AskOutwit+engine.Topic(move.Verb-Outwit), f, target, move.Item)
	margin, again := g.oppose(ask, g.StuntHand(f), engine.Hand{Fixed: true, Bonus: g.DC()})
	if again {
		return true
	}
	g.CalledDC = 0
	g.Engage(&f.Body, &target.Body)
	engine.Tell(g.Core, Stunted{f.ID, target.ID, margin > 0})
	switch g.EndGo(&f.Body, engine.Unended); {
	case margin < 0:
		g.stumble(f, target, -margin)
	case margin == 0:
	case move.Verb == Outwit:
		g.GiveAdvantage(f, target)
	case move.Verb == Force:
		g.Give(&target.Body, int(move.Item))
	default:
		g.Apply(&target.Body, g.Book.Linked(g.Book.Stunts[move.Item].Effects), engine.Cause{By: f.ID, Weapon: engine.NoWeapon, Type: g.Lore.TypeOf("")})
	}
	return false
}

// HasAdvantage reports whether a stunt has won f advantage on a target.
func (g *Game) HasAdvantage(f, target *Fighter) bool {
	return slices.Contains(g.Advantages, Advantage{f.ID, target.ID})
}

// GiveAdvantage gives f advantage on a target, in place of any that it held (L12).
func (g *Game) GiveAdvantage(f, target *Fighter) {
	g.EndAdvantage(f)
	place, _ := slices.BinarySearchFunc(g.Advantages, f.ID, func(a Advantage, by engine.ID) int { return int(a.By - by) })
	g.Advantages = slices.Insert(g.Advantages, place, Advantage{f.ID, target.ID})
	engine.Tell(g.Core, AdvantageGained{f.ID, target.ID})
}

// EndAdvantage ends the advantage that f holds, and reports whether there was one.
func (g *Game) EndAdvantage(f *Fighter) bool {
	held := len(g.Advantages)
	g.dropAdvantages(func(a Advantage) bool { return a.By == f.ID })
	return len(g.Advantages) < held
}

func (g *Game) dropAdvantages(ends func(Advantage) bool) {
	for i, held := range slices.Backward(g.Advantages) {
		if ends(held) {
			g.Advantages = slices.Delete(g.Advantages, i, i+1)
			engine.Tell(g.Core, AdvantageEnded(held))
		}
	}
}

// appendStunts appends the stunts that f could try on one target: none for what it has already (L12).
func (g *Game) appendStunts(moves []engine.Move, f, target *Fighter) []engine.Move {
	if !g.CanMelee(f, target) {
		return moves
	}
	if !g.HasAdvantage(f, target) {
		moves = append(moves, engine.Aimed(Outwit, target.ID, 0))
	}
	for i := range g.Book.Conditions {
		if (target.Conditions|g.lasting)&engine.Only(i) == 0 {
			moves = append(moves, engine.Aimed(Force, target.ID, int16(i)))
		}
	}
	for i := range g.Book.Stunts {
		moves = append(moves, engine.Aimed(Stunt, target.ID, int16(i)))
	}
	return moves
}

// namedStunt is the move, with no target, that a tactics.stunt names. For any other word it is a pass.
func namedStunt(name string, book *sheet.Book) engine.Move {
	switch condition, stunt := book.ConditionOf(name), book.StuntOf(name); {
	case name == "advantage":
		return engine.Just(Outwit)
	case condition >= 0:
		return engine.Aimed(Force, engine.Nobody, int16(condition))
	case stunt >= 0:
		return engine.Aimed(Stunt, engine.Nobody, int16(stunt))
	}
	return engine.Just(engine.Done)
}
