// Package mimics is the combat of Mimics & Miscreants, from the blog A Blasted, Cratered Land.
// Rule numbers refer to docs/mimics.md, which also says which rulings are ours.
//
// The GM may change anything while a question waits, or drop the rest of the step. So the rules spend an action
// before they roll for it, and look at the state afresh after every question.
package mimics

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/shim"
)

// Game is one fight.
type Game struct {
	engine.Core
	Options  *shim.Options
	Fighters []*Fighter

	// Bag holds the chits still to be drawn, in no order (M4). Before round 1 it lists those with a surprise turn (M5).
	Bag []engine.ID
	// ExtraTurns are owed in this order (M11). ExtrasTaken counts those of this round.
	ExtraTurns  []engine.ID
	ExtrasTaken int

	Turn Turn
	// Swings lists the weapon of each attack that is left of the attack action (M18).
	Swings   []Weapon
	Exchange Exchange

	Pins      []Pin
	Piercings []Piercing

	book *book
	// scattered is set once two combatants may stand on different steps.
	scattered bool
	// dented lists those with a tally, while tallies reset each turn.
	dented []engine.ID
	chain  chain
}

// New returns a fight that has not started.
func New(setup *engine.Setup) *Game {
	g := &Game{Turn: noTurn}
	g.Bind(setup)
	for _, f := range g.Fighters {
		_, fixed := f.Sheet.HP.Constant()
		f.Waiting = !fixed || f.Sheet.Current != nil
	}
	return g
}

// Step implements engine.Game.
func (g *Game) Step() {
	switch {
	case g.Exchange.Stage != Settled:
		g.goOn()
	case g.Phase == engine.Unstarted:
		g.Begin()
	case g.Unsettled:
		g.review()
	case g.Turn.Who == engine.Nobody:
		g.nextTurn()
	default:
		g.act(g.Fighters[g.Turn.Who])
	}
}

// Busy implements engine.Game.
func (g *Game) Busy() bool { return g.Phase == engine.Fighting && g.Exchange.Stage != Settled }

// Actor implements engine.Game.
func (g *Game) Actor() engine.ID {
	if g.Phase != engine.Fighting {
		return engine.Nobody
	}
	return g.Turn.Who
}

// Begin implements engine.Game. The encounter's surprise goes to the first combat only.
func (g *Game) Begin() {
	for _, f := range g.Fighters {
		if f.Waiting {
			f.Waiting = false
			g.Enter(&f.Body)
		}
	}
	first := g.Round == 0
	if !first {
		g.forgetCombat()
	}
	g.Turn, g.Exchange = noTurn, Exchange{}
	g.Bag, g.ExtraTurns, g.Swings = g.Bag[:0], g.ExtraTurns[:0], g.Swings[:0]
	if g.Open() && first && g.Surprise != nil {
		g.Bag = append(g.Bag, g.Standing[*g.Surprise]...)
		engine.Tell(&g.Core, Surprised{*g.Surprise})
	}
}

// forgetCombat ends what lasts for one combat.
func (g *Game) forgetCombat() {
	g.Piercings, g.Scars = g.Piercings[:0], g.Scars[:0]
	for _, f := range g.Fighters {
		g.Face(&f.Body, engine.Nobody)
		f.Tally, f.Dodges, f.HalfStep, f.Footing, f.Majors = 0, 0, 0, ByTheRules, woundSet{}
	}
}

// Settle implements engine.Game.
func (g *Game) Settle() {
	g.chain.reset()
	if g.Phase != engine.Fighting || g.Turn.Ending {
		g.Turn, g.Swings = noTurn, g.Swings[:0]
	}
	if x := &g.Exchange; x.Stage != Settled && (g.Phase != engine.Fighting || !g.Fighters[x.By].In() || !g.Fighters[x.At].In()) {
		x.Stage = Settled
	}
}

// Bind implements engine.Game.
func (g *Game) Bind(setup *engine.Setup) {
	g.Options = shim.Compile(setup.Options)
	g.book = compile(setup)
	known := len(g.Fighters)
	bodies := make([]*engine.Body, len(setup.Cast))
	for id, role := range setup.Cast {
		if id >= known {
			g.Fighters = append(g.Fighters, newFighter(setup, engine.ID(id), g.book.kits[id]))
		}
		f := g.Fighters[id]
		f.kit, bodies[id] = g.book.kits[id], &f.Body
		if f.Sheet != nil && f.Sheet != role.Sheet {
			g.resheet(f, role.Sheet)
		}
	}
	g.place(setup, g.Fighters[:known], g.Fighters[known:])
	g.Adopt(g, setup, bodies)
	g.book.learn(g.Lore)
	g.scattered, g.dented = false, g.dented[:0]
	for _, f := range g.Fighters {
		g.recount(f)
		g.scattered = g.scattered || f.Step != g.Fighters[0].Step
		if f.Tally > 0 {
			g.dented = append(g.dented, f.ID)
		}
	}
}

// place stands newcomers on the line (M7): in a fight, beside their own side; before one, at the encounter's distance.
func (g *Game) place(setup *engine.Setup, known, newcomers []*Fighter) {
	if len(newcomers) > 0 && g.Phase == engine.Over && len(g.Standing[sheet.Foes]) == 0 {
		for _, f := range known {
			f.Step = 0 // the party has regrouped since its last fight
		}
	}
	for _, f := range newcomers {
		switch home := g.Home(f.Side); {
		case home != nil && (g.Phase == engine.Fighting || home.Side == f.Side):
			f.Step = home.Step
		case f.Side == sheet.Foes && setup.Distance != nil:
			f.Step = *setup.Distance
		}
	}
}

// Clone implements engine.Game.
func (g *Game) Clone() engine.Game {
	clone := &Game{}
	clone.CopyFrom(g)
	return clone
}

// CopyFrom implements engine.Game.
func (g *Game) CopyFrom(other engine.Game) {
	from := other.(*Game)
	g.Options = from.Options
	g.CopyCore(g, &from.Core)
	g.Fighters = engine.CopyFighters(&g.Core, g.Fighters, from.Fighters)
	g.book, g.scattered = from.book, from.scattered
	g.Turn, g.Exchange, g.ExtrasTaken = from.Turn, from.Exchange, from.ExtrasTaken
	g.Bag = append(g.Bag[:0], from.Bag...)
	g.ExtraTurns = append(g.ExtraTurns[:0], from.ExtraTurns...)
	g.Swings = append(g.Swings[:0], from.Swings...)
	g.Pins = append(g.Pins[:0], from.Pins...)
	g.Piercings = append(g.Piercings[:0], from.Piercings...)
	g.dented = append(g.dented[:0], from.dented...)
	g.chain.reset()
}

// Reaches implements engine.Hooks: a power reaches as far as a spell (M7).
func (g *Game) Reaches(a, b *engine.Body) bool { return a.Apart(b) <= int(sheet.Far) }

// Cast implements engine.Hooks: a power takes the whole turn (M6).
func (g *Game) Cast(caster *engine.Body, power *sheet.Power, targets []engine.ID) {
	if g.Actor() == caster.ID {
		g.Turn.Actions, g.Swings = 0, g.Swings[:0]
	}
	g.Unleash(caster.ID, power, targets)
}

// others lists everyone but f: opponents, then f's own side, then the rest.
func (g *Game) others(f *Fighter) []*Fighter {
	rank := func(o *Fighter) int { return engine.Bit(!o.Opposes(&f.Body)) + engine.Bit(o.Side == sheet.Bystanders) }
	others := slices.DeleteFunc(slices.Clone(g.Fighters), func(o *Fighter) bool { return o == f })
	slices.SortStableFunc(others, func(a, b *Fighter) int { return rank(a) - rank(b) })
	return others
}
