// Package limiter is the exchange of Damage as turn limiter: opposed rolls, whose loser loses the difference.
// Numbers such as L4 refer to docs/limiter.md.
package limiter

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/rules/harm"
	"fray/internal/sheet"
)

// Game is the exchange in one fight.
type Game struct {
	*engine.Core
	Fighters []*Fighter
	Ground
	// Hunters are those still to be offered the chase of the actor, who has fled (L15).
	Hunters []engine.ID
	// Advantages are those that stunts have won (L12).
	Advantages []Advantage

	terms
	pending pending
	scratch []engine.ID
}

// Ground is how things stand, apart from the fighters.
type Ground struct {
	// Unplaced is set while the opening weapon may still set the distance (L10).
	Unplaced bool
	// StoodOff is set from a round in which nothing was done until the fight ends or goes on (L16).
	StoodOff bool
	// LeftScene is the scene that the fugitive of a chase ran from (L15).
	LeftScene int
	// CalledDC is the GM's DC for the next stunt of this turn, or 0 (L12).
	CalledDC int

	// together is set when everyone can reach everyone in melee, so that nobody need be searched for.
	together bool
}

// terms is what a Setup comes to under these rules.
type terms struct {
	zones, oneShot bool
	// tieBreak is the die that each side adds to a tie, or 0 (L1).
	tieBreak, stuntDC int
	// injured is 1 where wounds, of this fight or an earlier one, may change anyone's rolls.
	injured int
	// lasting conditions come from wounds, so a stunt can't force them and an action doesn't end them.
	lasting engine.Conditions
	// stalling conditions have to be seen to before an action.
	stalling engine.Conditions
}

// New returns this exchange for a fight.
func New(c *engine.Core) engine.Exchange { return &Game{Core: c, Ground: Ground{Unplaced: true}} }

// Enlist implements engine.Exchange.
func (g *Game) Enlist() *engine.Body {
	b := engine.Enlist(&g.Fighters)
	g.Fighters[len(g.Fighters)-1].Aim = engine.Nobody
	return b
}

// Bind implements engine.Part.
func (g *Game) Bind(known int) {
	if o := g.Options; !g.Lore.SameRules {
		g.terms = terms{
			zones: ranged.Is("zones", o), oneShot: shots.Is("one", o), tieBreak: 4 * engine.Bit(ties.Is("d4", o)), stuntDC: stuntDC.In(o).Number,
			lasting:  harm.GivenByWounds(g.Book) &^ g.Lore.Ends[sheet.EndsOnStanding],
			stalling: g.Lore.Trait[sheet.Helpless] | g.Lore.Trait[sheet.Pained],
		}
	}
	g.injured = engine.Bit(g.Harm.Wounds() || slices.ContainsFunc(g.Fighters, (*Fighter).isInjured))
	for id, f := range g.Fighters {
		if id > 0 && g.Fighters[id-1].Sheet == f.Sheet && g.injured == 0 {
			f.kit = g.Fighters[id-1].kit
		} else {
			g.Refit(&f.Body)
		}
	}
	if known < len(g.Fighters) {
		g.welcome(engine.ID(known))
	}
	g.regroup()
}

// Begin implements engine.Part. In a later combat everyone is in one scene again, and stays on their step.
func (g *Game) Begin(before engine.Progress) {
	if before.Phase != engine.Unstarted {
		for _, f := range g.Fighters {
			g.Face(&f.Body, engine.Nobody)
			f.Scene, f.Aim = 0, engine.Nobody
		}
		g.Hunters, g.Advantages, g.Ground = nil, nil, Ground{Unplaced: g.Unplaced}
		g.regroup()
	}
	g.Unplaced = g.undecided()
}

// Settle implements engine.Part.
func (g *Game) Settle() {
	if g.regroup(); g.Turn.Stage != engine.Acting {
		g.Hunters = g.Hunters[:0]
	}
}

// CopyFrom implements engine.Part.
func (g *Game) CopyFrom(other *engine.Core) {
	from := other.Exchange.(*Game)
	g.Fighters = engine.CopyFighters(g.Core, g.Fighters, from.Fighters)
	g.Ground, g.terms, g.pending.held = from.Ground, from.terms, false
	g.Hunters = append(g.Hunters[:0], from.Hunters...)
	g.Advantages = append(g.Advantages[:0], from.Advantages...)
}

// Busy implements engine.Exchange.
func (g *Game) Busy() bool { return len(g.Hunters) > 0 }

// TurnOver implements engine.Exchange.
func (g *Game) TurnOver() { g.CalledDC = 0 }

// Departed implements engine.Exchange.
func (g *Game) Departed() {
	if len(g.Advantages) > 0 {
		g.dropAdvantages(func(a Advantage) bool { return !g.Fighters[a.By].In() || !g.Fighters[a.On].In() })
	}
}

// NewRound implements engine.Exchange. A round in which nobody did anything is a standoff, which ends the fight as a draw (L16).
// A GM is asked first, in a step of its own.
func (g *Game) NewRound() bool {
	switch finish := engine.Just(engine.Finish); {
	case g.Stirred || g.Unopposed() && !g.StoodOff:
	case !g.StoodOff:
		g.StoodOff = true
		engine.Tell(g.Core, StoodOff{})
		return false
	case !g.Live || g.SelectFirst(engine.ForGM(AskStandoff), finish, engine.Just(engine.GoOn)) == finish:
		g.End(engine.Draw)
		return false
	}
	g.Stirred, g.StoodOff, g.Unplaced = true, false, false
	return true
}
