// Package mimics is the exchange of Mimics & Miscreants, from the blog A Blasted, Cratered Land: the players roll every d20,
// and a miss is answered with Dodge, Take It or Parry. Rule numbers refer to docs/mimics.md, which also says which rulings are ours.
//
// The GM may change anything while a question waits, or drop the rest of the step. So the rules spend an action
// before they roll for it, and look at the state afresh after every question.
package mimics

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
	Go       Go
	// Swings lists the weapon of each attack that is left of the attack action (M18).
	Swings []Weapon
	Clash  Clash

	terms
	// scattered is set once two combatants may stand on different steps.
	scattered bool
}

// terms is what a Setup comes to under these rules.
type terms struct {
	stunts [][]sheet.Effect
	// distracting conditions give a bot more to do in its go than attack.
	distracting engine.Conditions
	// stalling conditions are seen to as a go starts, and unguarding ones before the d20 of an attack on whoever has them.
	stalling, unguarding                 engine.Conditions
	helpless, winded, exposed, endsOnHit engine.Conditions
	// armorOnRoll is 1 where Armor counts on the d20, and otherwise 0.
	armorOnRoll                  int
	surroundedAt, dodgesPerRound int
	stuntPenalty                 sheet.Modifier
	takeItEdge                   sheet.Edge
	shiftsRolls                  bool
	returnsShots, rollsReturns   bool
	critDoubles, critMaximum     bool
	critWounds                   bool
}

// New returns this exchange for a fight.
func New(c *engine.Core) engine.Exchange { return &Game{Core: c, Go: Go{Actions: wholeGo}} }

// Enlist implements engine.Exchange.
func (g *Game) Enlist() *engine.Body { return engine.Enlist(&g.Fighters) }

// Bind implements engine.Part.
func (g *Game) Bind(known int) {
	if !g.Lore.SameRules {
		g.terms = compile(g.Core)
	}
	kits := map[*sheet.Combatant]*kit{}
	for _, f := range g.Fighters {
		if g.Lore.SameRules && f.kit != nil && f.kit.sheet == f.Sheet {
			kits[f.Sheet] = f.kit
		} else if kits[f.Sheet] == nil {
			kits[f.Sheet] = newKit(g.Core, f.Sheet)
		}
		old := f.kit
		f.kit = kits[f.Sheet]
		if f.findWieldable(); old == nil {
			f.arm()
		} else if old.sheet != f.Sheet {
			g.resheet(f, old.sheet)
		}
		g.Refit(&f.Body)
	}
	g.place(known)
	g.scattered = slices.ContainsFunc(g.Fighters, func(f *Fighter) bool { return f.Step != g.Fighters[0].Step })
}

func compile(c *engine.Core) terms {
	o, lore := c.Options, c.Lore
	t := terms{
		helpless: lore.Trait[sheet.Helpless], winded: lore.Trait[sheet.Winded], exposed: lore.Trait[sheet.Exposed], endsOnHit: lore.Ends[sheet.EndsOnHit],
		stalling: lore.Trait[sheet.Helpless] | lore.Trait[sheet.Pained], unguarding: lore.Trait[sheet.Helpless] | lore.ActSave,
		armorOnRoll:  engine.Bit(!c.Harm.Wounds() || harm.ArmorRoll.Is("counts", o)),
		surroundedAt: surroundedAt.In(o).Number, dodgesPerRound: dodgesPerRound.In(o).Number,
		stuntPenalty: sheet.Modifier{Edge: sheet.Disadvantage}, shiftsRolls: enemyAbilityDamage.Is("shifts_rolls", o),
		returnsShots: !rangedReturn.Is("off", o), rollsReturns: rangedReturn.Is("attack", o),
		critDoubles: critical.Is("double", o), critMaximum: critical.Is("maximum", o), critWounds: critical.Is("wound", o),
	}
	t.distracting = t.stalling | lore.Ends[sheet.EndsByChore] | lore.Ends[sheet.EndsOnStanding]
	if penalty, given := o[stuntPenalty.Key]; given {
		t.stuntPenalty = sheet.Modifier{Bonus: -penalty.Number}
	}
	if takeItDamage.Is("disadvantage", o) {
		t.takeItEdge = sheet.Disadvantage
	}
	for _, stunt := range c.Book.Stunts {
		t.stunts = append(t.stunts, c.Book.Linked(stunt.Effects))
	}
	return t
}

// place stands newcomers on the line (M7): in a fight, beside whoever brings them or else their own side; before one, at the encounter's distance.
func (g *Game) place(known int) {
	first := func(is func(*Fighter) bool) int {
		return slices.IndexFunc(g.Fighters[:known], func(f *Fighter) bool { return f.In() && is(f) })
	}
	if known < len(g.Fighters) && g.Phase == engine.Over && first(func(f *Fighter) bool { return f.Side == sheet.Foes }) < 0 {
		for _, f := range g.Fighters {
			f.Step = 0 // the party has regrouped since its last fight
		}
	}
	for _, f := range g.Fighters[known:] {
		home := first(func(friend *Fighter) bool { return friend.Side == f.Side })
		if home < 0 && g.Phase == engine.Fighting {
			home = first((*Fighter).In)
		}
		switch {
		case g.Escort != nil:
			f.Step = g.Escort.Step
		case home >= 0:
			f.Step = g.Fighters[home].Step
		case f.Side == sheet.Foes && g.Distance != nil:
			f.Step = *g.Distance
		}
	}
}

// Begin implements engine.Part.
func (g *Game) Begin(before engine.Progress) {
	g.Clash = Clash{}
	g.forgetGo()
	for _, f := range g.Fighters {
		if before.Round > 0 {
			f.Dodges, f.Footing = 0, ByTheRules
		}
	}
}

// Settle implements engine.Part.
func (g *Game) Settle() {
	if x := &g.Clash; x.Stage != Settled && (g.Phase != engine.Fighting || !g.Fighters[x.By].In() || !g.Fighters[x.At].In()) {
		x.Stage = Settled
	}
	if g.Turn.Stage != engine.Acting {
		g.forgetGo()
	}
}

// CopyFrom implements engine.Part.
func (g *Game) CopyFrom(other *engine.Core) {
	from := other.Exchange.(*Game)
	g.Fighters = engine.CopyFighters(g.Core, g.Fighters, from.Fighters)
	g.terms, g.scattered, g.Go, g.Clash = from.terms, from.scattered, from.Go, from.Clash
	g.Swings = append(g.Swings[:0], from.Swings...)
}

// Busy implements engine.Exchange.
func (g *Game) Busy() bool { return g.Clash.Stage != Settled }

// NewRound implements engine.Exchange.
func (g *Game) NewRound() bool {
	for _, f := range g.Fighters {
		f.Dodges = 0
	}
	return true
}

// Reaches implements engine.Exchange: a power reaches as far as a spell (M7).
func (*Game) Reaches(a, b *engine.Body) bool { return a.Apart(b) <= int(sheet.Far) }

// InCloseCombat implements engine.Exchange: b is engaged with an opponent who is in the fight (P4).
func (g *Game) InCloseCombat(b *engine.Body) bool {
	return slices.ContainsFunc(g.Opponents(b), func(id engine.ID) bool { return b.Engaged(g.Bodies[id]) })
}

// StandIn implements engine.Exchange: no foe answers in place of a target who is out (P4).
func (*Game) StandIn(*engine.Body) engine.ID { return engine.Nobody }

func (*Game) HasDistances() bool { return true }
func (*Game) TurnOver()          {}
func (*Game) Departed()          {}

// others lists everyone but f: opponents, then f's own side, then the rest.
func (g *Game) others(f *Fighter) []*Fighter {
	rank := func(o *Fighter) int { return engine.Bit(!o.Opposes(&f.Body)) + engine.Bit(o.Side == sheet.Bystanders) }
	others := slices.DeleteFunc(slices.Clone(g.Fighters), func(o *Fighter) bool { return o == f })
	slices.SortStableFunc(others, func(a, b *Fighter) int { return rank(a) - rank(b) })
	return others
}
