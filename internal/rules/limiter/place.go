package limiter

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Apart is how many steps lie between two of one scene. The simple rules have no distances (L10, L11).
func (g *Game) Apart(a, b *Fighter) int {
	if !g.zones {
		return 0
	}
	return a.Apart(&b.Body)
}

// CanMelee reports whether a could attack b in melee (L10, L11, L15).
func (g *Game) CanMelee(a, b *Fighter) bool { return g.together || g.adjacent(a, b) }

func (g *Game) adjacent(a, b *Fighter) bool {
	return a.Scene == b.Scene && g.Apart(a, b) == 0 && !a.Sheet.Unreachable && !b.Sheet.Unreachable
}

// closeWith reports whether f is in close combat with an opponent who is in the fight (L10, L11).
func (g *Game) closeWith(f, opponent *Fighter) bool {
	return g.CanMelee(f, opponent) && (g.zones || f.Engaged(&opponent.Body))
}

// InCloseCombat implements engine.Exchange.
func (g *Game) InCloseCombat(b *engine.Body) bool { return g.closeIn(g.Fighters[b.ID]) }

// HasDistances implements engine.Exchange.
func (g *Game) HasDistances() bool { return g.zones }

// Reaches implements engine.Exchange: a power carries as far as a bow.
func (g *Game) Reaches(a, b *engine.Body) bool {
	caster, target := g.Fighters[a.ID], g.Fighters[b.ID]
	return caster.Scene == target.Scene && g.Apart(caster, target) <= int(sheet.Far)
}

// StandIn implements engine.Exchange: a foe who is engaged with the PC, or else the nearest (L5).
func (g *Game) StandIn(b *engine.Body) engine.ID {
	pc, foes := g.Fighters[b.ID], g.Standing[sheet.Foes]
	if len(foes) == 0 {
		return engine.Nobody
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
	return slices.MinFunc(foes, func(a, b engine.ID) int { return remoteness(a) - remoteness(b) })
}

// undecided reports whether the distance is still for the opening weapon to set (L10).
func (g *Game) undecided() bool { return g.Unplaced && g.Distance == nil }

// closeIn reports whether f is in close combat with any opponent.
func (g *Game) closeIn(f *Fighter) bool {
	if !g.zones {
		return g.engagedWith(f) != engine.Nobody
	}
	return slices.ContainsFunc(g.Opponents(&f.Body), func(id engine.ID) bool { return g.CanMelee(f, g.Fighters[id]) })
}

// engagedWith returns, of the opponents that f could attack in melee, the one it faces, else the first who faces it, else Nobody.
func (g *Game) engagedWith(f *Fighter) engine.ID {
	if f.Facing != engine.Nobody {
		if faced := g.Fighters[f.Facing]; faced.In() && faced.Opposes(&f.Body) && g.CanMelee(f, faced) {
			return faced.ID
		}
	}
	if f.FacedBy > 0 {
		for _, id := range g.Opponents(&f.Body) {
			if o := g.Fighters[id]; o.Facing == f.ID && g.CanMelee(f, o) {
				return id
			}
		}
	}
	return engine.Nobody
}

// regroup must follow any change of step, scene, sheet or option.
func (g *Game) regroup() {
	g.together = !slices.ContainsFunc(g.Fighters, func(f *Fighter) bool { return !g.adjacent(f, g.Fighters[0]) })
}

// Put places f in a scene and on a step. If that is somewhere else, all facing by it and at it ends.
func (g *Game) Put(f *Fighter, scene, step int) {
	if (f.Scene != scene || f.Step != step) && (f.Facing != engine.Nobody || f.FacedBy > 0) {
		g.Disengage(&f.Body)
	}
	f.Scene, f.Step, g.Unplaced = scene, step, false
	g.regroup()
}

// SetDistance puts the foes so many steps from everyone else, all in one scene.
func (g *Game) SetDistance(distance int) {
	g.lineUp(distance)
	g.Unplaced = false
	g.regroup()
}

func (g *Game) lineUp(distance int) {
	for _, f := range g.Fighters {
		f.Scene, f.Step = 0, distance*engine.Bit(f.Side == sheet.Foes)
	}
	for _, f := range g.Fighters {
		if f.Facing != engine.Nobody && g.Apart(f, g.Fighters[f.Facing]) > 0 {
			g.Face(&f.Body, engine.Nobody)
		}
	}
}

// usualDistance is the encounter's, or else the longest reach among everyone's first-listed weapons (L10).
func (g *Game) usualDistance() (distance int) {
	if g.Distance != nil {
		return *g.Distance
	}
	for _, f := range g.Fighters {
		if f.In() && f.Side != sheet.Bystanders && len(f.Sheet.Weapons) > 0 {
			distance = max(distance, int(f.Sheet.Weapons[0].Range))
		}
	}
	return distance
}

// placeBy lets the weapon that opens the fight set the distance (L10). After any other action but a pass, the usual one stands.
func (g *Game) placeBy(f *Fighter, move engine.Move) {
	if move.Verb != Attack && move.Verb != Shoot {
		g.Unplaced = move.Verb == engine.Done
		return
	}
	distance := 0
	if move.Verb == Shoot {
		distance = int(f.Sheet.Weapons[move.Item].Range)
	}
	g.SetDistance(distance)
	if g.zones {
		engine.Tell(g.Core, Placed{distance})
	}
}

// welcome fits in the newcomers, who are all from one ID on.
func (g *Game) welcome(first engine.ID) {
	for _, f := range g.Fighters[first:] {
		g.arrive(f, first)
	}
	if g.Unplaced {
		g.lineUp(g.usualDistance())
	}
}

// arrive places a newcomer beside whoever brings it, or else the first of its side who was there before it.
// The first foes of a later fight line up as those of the first did.
func (g *Game) arrive(f *Fighter, firstNew engine.ID) {
	if g.Escort != nil {
		f.Scene, f.Step = g.Fighters[g.Escort.ID].Scene, g.Escort.Step
	} else if friends := g.Standing[f.Side]; len(friends) > 0 && friends[0] < firstNew {
		f.Scene, f.Step = g.Fighters[friends[0]].Scene, g.Fighters[friends[0]].Step
	} else if f.Side == sheet.Foes && g.Phase == engine.Over {
		g.Unplaced = true
	} else if i := slices.IndexFunc(g.Fighters, (*Fighter).In); i >= 0 {
		f.Scene, f.Step = g.Fighters[i].Scene, g.Fighters[i].Step
	}
}
