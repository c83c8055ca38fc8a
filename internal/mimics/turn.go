package mimics

import (
	"slices"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Turn is the turn that is being taken (M6).
type Turn struct {
	Who engine.ID
	// Target is whom it last went for, and Weapon what its attack action began with.
	Target  engine.ID
	Weapon  Weapon
	Actions int8 // those that are left
	// Attacked, Moved and DidElse are the kinds of action that it has taken.
	Attacked bool
	Moved    bool
	DidElse  bool
	// Advanced is set after a move toward Target that was not wasted.
	Advanced bool
	Extra    bool // it used no chit (M11)
	Ending   bool // M8 is under way
}

var noTurn = Turn{Who: engine.Nobody, Target: engine.Nobody}

const (
	wholeTurn = 2
	// maxExtraTurns caps a round in which extra turns breed faster than they are taken.
	maxExtraTurns = 10_000
)

// nextTurn finds who acts: whoever is owed an extra turn, then those with surprise, then a chit (M4, M5, M11).
func (g *Game) nextTurn() {
	switch {
	case len(g.ExtraTurns) > 0:
		g.extraTurn()
	case len(g.Bag) == 0:
		g.newRound()
	case g.Round == 0:
		g.surpriseTurn()
	default:
		g.beginTurn(g.drawChit(), false)
	}
}

func (g *Game) newRound() {
	if !g.NewRound() {
		return
	}
	g.ExtrasTaken = 0
	bag, chits := slices.Grow(g.Bag[:0], len(g.Fighters))[:len(g.Fighters)], 0
	for _, f := range g.Fighters {
		f.Tally, f.Dodges = 0, 0
		bag[chits] = f.ID
		chits += engine.Bit(f.In())
	}
	g.Bag = bag[:chits]
}

// drawChit takes a chit out of the bag.
func (g *Game) drawChit() *Fighter {
	place := g.Pick(about(AskChit, engine.Nobody, engine.Nobody, 0), len(g.Bag))
	id, last := g.Bag[place], len(g.Bag)-1
	g.Bag[place] = g.Bag[last]
	g.Bag = g.Bag[:last]
	return g.Fighters[id]
}

func (g *Game) surpriseTurn() {
	id := g.Bag[0]
	if g.Chooser != nil && len(g.Bag) > 1 {
		id = g.choose(about(AskSurprise, id, engine.Nobody, 0),
			func(*Fighter) []engine.Move { return names(nil, g.Bag) },
			func(*Fighter) engine.Move { return aimed(Name, g.Bag[0], 0) }).Target
	}
	g.Bag = slices.DeleteFunc(g.Bag, func(waiting engine.ID) bool { return waiting == id })
	g.beginTurn(g.Fighters[id], false)
}

func names(moves []engine.Move, ids []engine.ID) []engine.Move {
	for _, id := range ids {
		moves = append(moves, aimed(Name, id, 0))
	}
	return moves
}

func (g *Game) extraTurn() {
	if g.ExtrasTaken++; g.ExtrasTaken > maxExtraTurns {
		g.ExtrasTaken = 0
		g.Stall()
		return
	}
	id := g.ExtraTurns[0]
	g.ExtraTurns = slices.Delete(g.ExtraTurns, 0, 1)
	g.beginTurn(g.Fighters[id], true)
}

// review takes out the chits of those who are out (M4), and sees whether the fight is over (M23).
func (g *Game) review() {
	chits := 0
	for _, id := range g.Bag {
		g.Bag[chits] = id
		chits += engine.Bit(g.Fighters[id].In())
	}
	g.Bag = g.Bag[:chits]
	g.Review()
}

func (g *Game) beginTurn(f *Fighter, extra bool) {
	if !f.In() {
		return
	}
	g.Turn = Turn{Who: f.ID, Target: engine.Nobody, Actions: wholeTurn, Extra: extra}
	if len(g.dented) > 0 {
		g.resetTurnTallies()
	}
	engine.Tell(&g.Core, engine.TurnBegan{Who: f.ID})
	if f.Has(g.Lore.Trait[sheet.Pained] | g.Lore.Trait[sheet.Helpless]) {
		g.beginHurt(f)
	}
}

var d3 = dice.Pool(1, 3)

// beginHurt starts the turn of someone who is paralysed (M24) or has a Laceration (M27).
func (g *Game) beginHurt(f *Fighter) {
	switch {
	case g.helpless(f):
		g.Turn.Actions = 0
		engine.Tell(&g.Core, TurnLost{f.ID})
	case g.Select(about(AskLaceration, f.ID, engine.Nobody, 0), engine.Just(Wince), engine.Just(Bleed)).Verb == Wince:
		g.Turn.Actions = max(g.Turn.Actions-1, 0)
	default:
		cause := blow{by: engine.Nobody, weapon: engine.NoWeapon, table: &untyped}
		cause.damage = g.Roll(about(AskBleed, f.ID, engine.Nobody, 0), &d3, 0)
		lost := g.Land(cause.on(f), &f.Body).Damage
		f.HP -= lost
		g.tellDamage(f, lost, cause.by)
		g.checkZeroHP(f, cause)
	}
	g.Cure(&f.Body, g.Lore.Trait[sheet.Pained])
}

func (g *Game) helpless(f *Fighter) bool { return f.Has(g.Lore.Trait[sheet.Helpless]) }

func (g *Game) turnOver(f *Fighter) bool {
	return g.Turn.Actions == 0 && len(g.Swings) == 0 || !f.In() || g.helpless(f)
}

// act has f take its next action, or ends its turn if nothing is left to do.
func (g *Game) act(f *Fighter) {
	switch {
	case g.turnOver(f):
		g.endTurn(f)
	case g.Chooser == nil:
		g.do(f, g.botAction(f))
	case g.nothingLeft(f):
		g.endTurn(f)
	default:
		g.do(f, g.choose(about(AskAction, f.ID, engine.Nobody, 0), g.actions, g.botAction))
	}
}

func (g *Game) do(f *Fighter, move engine.Move) {
	switch move.Verb {
	case Attack:
		g.declare(f, g.Fighters[move.Target], Weapon(move.Item), Stunt(move.Extra))
	case engine.Done:
		g.endTurn(f)
	case Close, Advance, Go, Stand, Withdraw:
		g.move(f, move)
	case Ready, Chore, Pull, Improvise:
		g.doElse(f, move)
	case engine.Cast:
		g.CastListed(&f.Body, move)
	case engine.Rout, engine.Yield:
		g.Quit(&f.Body, move.Verb)
	}
}

// spendAction uses one action, and gives up any attacks that are left of the last.
func (g *Game) spendAction() {
	g.Turn.Actions--
	g.Swings = g.Swings[:0]
}

// doElse is the action "something else": readying a weapon (M9) or a chore (M27).
func (g *Game) doElse(f *Fighter, move engine.Move) {
	g.spendAction()
	g.Turn.DidElse = true
	switch move.Verb {
	case Ready:
		f.TakeUp(Weapon(move.Item))
		engine.Tell(&g.Core, Readied{f.ID, Weapon(move.Item)})
	case Chore:
		g.Cure(g.Bodies[move.Target], engine.Only(int(move.Item)))
	case Pull:
		pin := g.Pins[move.Item]
		g.Unpin(int(move.Item))
		if pin.By == f.ID && f.Drawable().Has(pin.Weapon) {
			f.TakeUp(pin.Weapon)
		}
	}
}

// endTurn is M8.
func (g *Game) endTurn(f *Fighter) {
	g.Turn.Ending, g.Swings = true, g.Swings[:0]
	g.EndTurn(&f.Body)
	g.Turn = noTurn
}
