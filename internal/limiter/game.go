// Package limiter is the rules of Damage as turn limiter. Numbers such as L4 refer to docs/limiter.md.
package limiter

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
	Loop

	// Order is the party by CHA (L3).
	Order []engine.ID
	// Idlers are the foes still to take their action at this round's end (L7).
	Idlers []engine.ID
	// Called are those whom the GM has told to act next (L7).
	Called []engine.ID
	// Hunters are those still to be offered the chase (L15).
	Hunters []engine.ID
	// Advantages are those that stunts have won (L12).
	Advantages []Advantage
	// Entering are those of the first cast whose HP or tags wait for the set-up. Copies share the list.
	Entering []engine.ID

	scratch []engine.ID
}

// Loop is where the combat loop stands.
type Loop struct {
	Stage Stage
	// Turn is the turn in progress, or the one that has just ended.
	Turn Turn
	// Paused is a PC's turn that the GM has interrupted. With none, its Who is Nobody.
	Paused Turn
	// Next is the place in Order of the next PC to go.
	Next int
	// Closing is set once the last PC's turn of the round is done.
	Closing bool
	// Stirred is set once the round is no standoff (L16).
	Stirred bool
	// Calm is set outside combat, until someone does damage (L3).
	Calm bool
	// Unplaced is set while the opening weapon may still set the distance (L10).
	Unplaced bool
	// LeftScene is the scene that the fugitive of a chase ran from (L15).
	LeftScene int
	// CalledDC is the GM's DC for the next stunt of this turn, or 0 (L12).
	CalledDC int

	// together is set when everyone can reach everyone in melee, so that nobody need be searched for.
	together bool
}

// Stage is what the next step does.
type Stage uint8

// The stages.
const (
	Between   Stage = iota // find who goes next
	Acting                 // Turn.Who takes an action
	Ending                 // Turn is over, and its upkeep is due
	Answering              // Turn.Who was hurt, and the GM picks a foe (L5)
	Chasing                // Turn.Who has fled, and the first of Hunters may follow (L15)
	Waiting                // outside combat, the GM picks who acts (L3)
	Standoff               // the GM says whether a quiet round ends the fight (L16)
)

// New returns a fight that is Unstarted.
func New(setup *engine.Setup) *Game {
	g := &Game{Loop: Loop{Turn: noTurn, Paused: noTurn, Unplaced: true}}
	g.Bind(setup)
	for _, f := range g.Fighters {
		if _, fixed := f.Sheet.HP.Constant(); !fixed || f.Sheet.Current != nil {
			g.Entering = append(g.Entering, f.ID)
		}
	}
	return g
}

// Busy implements engine.Game.
func (g *Game) Busy() bool { return g.Stage == Chasing && g.Phase == engine.Fighting }

// Actor implements engine.Game.
func (g *Game) Actor() engine.ID {
	if g.Phase == engine.Fighting && (g.Stage == Acting || g.Stage == Chasing) && g.Fighters[g.Turn.Who].In() {
		return g.Turn.Who
	}
	return engine.Nobody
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
	g.Loop, g.Entering = from.Loop, from.Entering
	g.Order = append(g.Order[:0], from.Order...)
	g.Idlers = append(g.Idlers[:0], from.Idlers...)
	g.Called = append(g.Called[:0], from.Called...)
	g.Hunters = append(g.Hunters[:0], from.Hunters...)
	g.Advantages = append(g.Advantages[:0], from.Advantages...)
}

// Bind implements engine.Game.
func (g *Game) Bind(setup *engine.Setup) {
	g.Options = shim.Compile(setup.Options)
	known := len(g.Fighters)
	for id := known; id < len(setup.Cast); id++ {
		g.Fighters = append(g.Fighters, &Fighter{Body: engine.NewBody(setup, engine.ID(id)), Aim: engine.Nobody})
		b := &g.Fighters[id].Body
		for a := range b.Scores {
			b.Scores[a] = *b.Sheet.Score(sheet.Ability(a))
		}
		if hp, fixed := b.Sheet.HP.Constant(); fixed {
			b.MaxHP, b.HP = hp, hp-engine.HarmOf(b.Sheet).HPLost
		}
	}
	bodies := make([]*engine.Body, len(g.Fighters))
	for id, f := range g.Fighters {
		bodies[id] = &f.Body
	}
	g.Adopt(g, setup, bodies)
	for id, f := range g.Fighters {
		if id > 0 && g.Fighters[id-1].Sheet == f.Sheet {
			f.kit = g.Fighters[id-1].kit
		} else {
			f.kit = newKit(f.Sheet, setup.Book)
		}
	}
	if known < len(g.Fighters) {
		g.welcome(engine.ID(known))
	}
	g.regroup()
}

// Settle implements engine.Game.
func (g *Game) Settle() {
	g.regroup()
	g.noticeConditions()
}

// shift takes the first off a list, keeping its storage.
func shift(list *[]engine.ID) engine.ID {
	first := (*list)[0]
	*list = slices.Delete(*list, 0, 1)
	return first
}
