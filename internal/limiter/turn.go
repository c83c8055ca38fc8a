package limiter

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/shim"
)

// Turn is one combatant's run of actions.
type Turn struct {
	Who engine.ID
	// Target is whom it last attacked, stunted on or fled from in this turn, or Nobody (L5).
	Target engine.ID
	// Follows is who had the turn before, or Nobody. For an Answer that is the PC who was hurt.
	Follows engine.ID
	Why     Occasion
	How     TurnEnd
	Attacks int
	// Tricks counts powers and stunts, which could otherwise go on for ever without costing anyone HP.
	Tricks int
	// Bears are the conditions that Who is known to have. Any other is one gained (L4).
	Bears engine.Conditions
}

var noTurn = Turn{Who: engine.Nobody, Target: engine.Nobody, Follows: engine.Nobody}

// Occasion is why someone has a turn.
type Occasion uint8

// The occasions.
const (
	InOrder Occasion = iota // L3
	Answer                  // L5
	Idle                    // L7
	Called                  // the GM said so (L7)
	Outside                 // one action outside combat (L3)
	Opening                 // L3
)

// TurnEnd is why a turn is over.
type TurnEnd uint8

// The ends of a turn.
const (
	Stopped    TurnEnd = iota // by passing, fleeing, going out, or the GM's word
	WasHurt                   // L4, L6
	HurtNobody                // L4, L6
	OneAction                 // L6, L7
	OneShot                   // L9
	SlowShot                  // L11
)

func (g *Game) beginTurn(f *Fighter, why Occasion) {
	t := &g.Turn // set field by field, which spares the processor a stall on reading them back
	t.Follows, t.Who, t.Target = t.Who, f.ID, engine.Nobody
	t.Why, t.How, t.Attacks, t.Tricks, t.Bears = why, Stopped, 0, 0, f.Conditions
	g.Stage = Acting
	engine.Tell(&g.Core, engine.TurnBegan{Who: f.ID})
}

// openTurn begins a turn whose first move is known already.
func (g *Game) openTurn(f *Fighter, why Occasion, move engine.Move) {
	if g.beginTurn(f, why); g.perform(f, move) {
		g.retry(f, move)
	}
}

func (g *Game) acting(f *Fighter) bool { return g.Stage == Acting && g.Turn.Who == f.ID }

// stop ends f's turn, if it is still theirs.
func (g *Game) stop(f *Fighter, how TurnEnd) {
	if g.acting(f) {
		g.Stage, g.Turn.How = Ending, how
	}
}

// spend follows an action of f's: the turn goes on only if that hurt someone (L4, L6).
func (g *Game) spend(f *Fighter, hurtSomeone bool) {
	switch {
	case !hurtSomeone:
		g.stop(f, HurtNobody)
	case g.OneActionOnly(f):
		g.stop(f, OneAction)
	}
}

const maxTricks = 1000

// spendTrick is spend for a power or a stunt, whose effects may have given f a condition.
func (g *Game) spendTrick(f *Fighter, hurtSomeone bool) {
	g.noticeConditions()
	if g.acting(f) {
		g.Turn.Tricks++
		g.spend(f, hurtSomeone && g.Turn.Tricks < maxTricks)
	}
}

// OneActionOnly reports whether f's turn is a single action, whatever comes of it (L3, L6, L7).
func (g *Game) OneActionOnly(f *Fighter) bool {
	return g.Turn.Why == Idle || g.Turn.Why >= Outside || g.Options.FoeTurn == shim.OneAction && f.Side == sheet.Foes
}

// MayPass reports whether the rules let f end its turn at will (L4, L6).
func (g *Game) MayPass(f *Fighter) bool {
	return f.Side != sheet.Foes || g.Options.FoeTurn == shim.MayStop || g.Turn.Why >= Outside
}

// noticeConditions ends the turn of an actor who has gained a condition (L4).
func (g *Game) noticeConditions() {
	if g.Stage != Acting {
		return
	}
	f := g.Fighters[g.Turn.Who]
	if f.Has(^g.Turn.Bears) {
		g.stop(f, WasHurt)
	}
	g.Turn.Bears = f.Conditions
}

// provokes reports whether the turn that is over lets a foe act (L5).
func (g *Game) provokes() bool {
	return g.Turn.How == WasHurt && g.Fighters[g.Turn.Who].Side == sheet.Party && g.Turn.Why < Outside
}

func (g *Game) endTurn() {
	f, provokes := g.Fighters[g.Turn.Who], g.provokes() && len(g.Standing[sheet.Foes]) > 0
	if g.Stage, g.CalledDC = Between, 0; provokes {
		g.Stage = Answering
	}
	engine.Tell(&g.Core, TurnEnded{f.ID, g.Turn.How, provokes})
	if g.Turn.Why != Opening {
		g.EndTurn(&f.Body)
	}
}

// UsualFoe is who answers a hurt PC unless the GM picks another: the one that the PC was attacking, stunting on
// or fleeing from (L5). Failing that it is one engaged with the PC, or the nearest. It is nil if no foe stands.
func (g *Game) UsualFoe() *Fighter {
	if id := g.Turn.Target; id != engine.Nobody && g.Fighters[id].In() && g.Fighters[id].Side == sheet.Foes {
		return g.Fighters[id]
	}
	pc, foes := g.Fighters[g.Turn.Who], g.Standing[sheet.Foes]
	if len(foes) == 0 {
		return nil
	}
	remoteness := func(id engine.ID) int {
		switch foe := g.Fighters[id]; {
		case foe.Scene != pc.Scene:
			return 4 * sheet.MaxNumber
		case pc.Engaged(&foe.Body):
			return -1
		default:
			return g.Apart(pc, foe)
		}
	}
	return g.Fighters[slices.MinFunc(foes, func(a, b engine.ID) int { return remoteness(a) - remoteness(b) })]
}

// answer lets one foe act, because a PC was hurt on their own turn (L5).
func (g *Game) answer() {
	foe := g.UsualFoe()
	if foe == nil {
		g.Stage = Between
		return
	}
	if g.Chooser == nil {
		g.beginTurn(foe, Answer)
		return
	}
	switch move := g.chooseAnswer(foe); move.Verb {
	case engine.Done:
		g.Stage = Between
	case Act:
		g.beginTurn(g.Fighters[move.Target], Answer)
	default:
		g.openTurn(foe, Answer, move)
	}
}

// chooseAnswer asks which foe acts. To save a GM a line, the usual foe's attacks are on offer too.
func (g *Game) chooseAnswer(usual *Fighter) engine.Move {
	return g.Chooser.Choose(&engine.Choice{
		Ask: forGM(AskAnswer), Opens: true,
		Options: func() []engine.Move {
			moves := []engine.Move{aimed(Act, usual.ID, 0)}
			for _, id := range g.Standing[sheet.Foes] {
				if id != usual.ID {
					moves = append(moves, aimed(Act, id, 0))
				}
			}
			if g.Live {
				for _, id := range g.Standing[sheet.Party] {
					moves = g.AppendBlows(moves, usual, g.Fighters[id])
				}
			}
			return append(moves, engine.Just(engine.Done))
		},
		Bot: func() engine.Move { return aimed(Act, usual.ID, 0) },
	})
}

// Call has some combatants each take a turn as soon as may be, on the GM's word (L7).
// A PC's turn waits for them and then goes on, and anyone else's ends. They take the place of a foe's answer that is due.
func (g *Game) Call(ids []engine.ID) {
	switch {
	case g.Stage == Acting && g.Turn.Why == InOrder:
		g.Paused, g.Stage = g.Turn, Between
	case g.Stage == Acting:
		g.stop(g.Fighters[g.Turn.Who], Stopped)
	case g.Stage == Answering, g.Stage == Waiting, g.Stage == Standoff:
		g.Stage = Between
	}
	for _, id := range ids {
		if !slices.Contains(g.Called, id) {
			g.Called = append(g.Called, id)
		}
	}
}
