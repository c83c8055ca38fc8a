package limiter

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// appendFlights appends f's ways to Flee or Hunt: past each opponent in close combat, the usual one first, or else with no roll (L14).
func (g *Game) appendFlights(moves []engine.Move, f *Fighter, verb engine.Verb) []engine.Move {
	if !g.CanMove(&f.Body) {
		return moves
	}
	usual := g.UsualOpposer(f)
	moves = append(moves, engine.Aimed(verb, usual, 0))
	for _, id := range g.Opponents(&f.Body) {
		if id != usual && g.mayOppose(g.Fighters[id], f) {
			moves = append(moves, engine.Aimed(verb, id, 0))
		}
	}
	return moves
}

// UsualOpposer is who rolls against f's flight unless another is named: the one that it is engaged with,
// else the first who may, else Nobody.
func (g *Game) UsualOpposer(f *Fighter) engine.ID {
	if id := g.engagedWith(f); id != engine.Nobody && !g.Helpless(g.Bodies[id]) {
		return id
	}
	for _, id := range g.Opponents(&f.Body) {
		if g.mayOppose(g.Fighters[id], f) {
			return id
		}
	}
	return engine.Nobody
}

// mayOppose reports whether an opponent can roll against f's flight: it is in close combat, and not paralysed.
func (g *Game) mayOppose(opponent, f *Fighter) bool {
	return g.closeWith(f, opponent) && !g.Helpless(&opponent.Body)
}

// breakAway is the roll to flee, a defence in which only f can be hurt (L14). With no opposer there is no roll.
// If f stays it returns the damage that it takes.
func (g *Game) breakAway(f *Fighter, opposer engine.ID) (free bool, damage int, again bool) {
	if !g.GetsMoving(&f.Body) {
		g.Stirred = true
		return false, 0, false
	}
	if opposer != engine.Nobody && !g.Helpless(g.Bodies[opposer]) {
		o := g.Fighters[opposer]
		if g.beforeRoll(o, f, o.kit.melee, false) {
			margin, again := g.oppose(between(AskFlee, f, o, 0), g.DefenceHand(f, false), g.AttackHand(o, f, o.kit.melee))
			if g.afterRoll(again); again || margin < 0 {
				return false, -margin, again
			}
			if g.missed(o, f, o.kit.arm(o.kit.melee)); margin == 0 {
				return false, 0, false
			}
		}
		if !f.In() {
			return false, 0, false
		}
	}
	g.Stirred = true
	g.dropAdvantages(func(a Advantage) bool { return a.By == f.ID || a.On == f.ID })
	return true, 0, false
}

// stay is a flight that has failed.
func (g *Game) stay(f *Fighter, opposer engine.ID, damage int) {
	if engine.Tell(g.Core, Stayed{f.ID}); damage > 0 {
		o := g.Fighters[opposer]
		g.hit(o, f, o.kit.arm(o.kit.melee), damage)
	}
}

// flee takes f out of everyone's reach, and starts the chase (L14, L15).
func (g *Game) flee(f *Fighter, opposer engine.ID) (again bool) {
	g.Turn.Target = opposer
	free, damage, again := g.breakAway(f, opposer)
	if again {
		return true
	}
	if !free || !g.Acting(&f.Body) { // the GM may have ended the turn during a tie-break
		if g.EndGo(&f.Body, engine.Unended); !free {
			g.stay(f, opposer, damage)
		}
		return false
	}
	g.Turn.Underway, g.LeftScene = true, f.Scene
	g.Put(f, g.freshScene(), f.Step)
	for _, id := range g.Opponents(&f.Body) {
		if g.mayHunt(g.Fighters[id], f) {
			g.Hunters = append(g.Hunters, id)
		}
	}
	if g.Sink != nil {
		g.Sink.Hear(Escaped{f.ID, slices.Clone(g.Hunters)})
	}
	g.endChase(f)
	return false
}

// freshScene is the lowest number that no scene has.
func (g *Game) freshScene() (scene int) {
	for slices.ContainsFunc(g.Fighters, func(f *Fighter) bool { return f.Scene == scene }) {
		scene++
	}
	return scene
}

// mayHunt reports whether an opponent was left behind, and is fast enough to run the fugitive down (L15).
func (g *Game) mayHunt(hunter, fugitive *Fighter) bool {
	return hunter.In() && fugitive.In() && hunter.Opposes(&fugitive.Body) && g.CanMove(&hunter.Body) &&
		hunter.Scene == g.LeftScene && hunter.Scene != fugitive.Scene && g.Pace(hunter) > g.Pace(fugitive)
}

// chase offers the chase to the next hunter (L15).
func (g *Game) chase() {
	if g.Unsettled {
		g.Review()
		return
	}
	fugitive, hunter := g.Fighters[g.Turn.Who], g.Fighters[g.Hunters[0]]
	if g.mayHunt(hunter, fugitive) {
		move := g.chooseHunt(hunter, fugitive)
		for move.Verb == Hunt && g.hunt(hunter, fugitive, move.Target) {
			if !g.mayHunt(hunter, fugitive) || !slices.Contains(g.appendFlights(nil, hunter, Hunt), move) {
				return // the GM has changed things, so the next step starts the offer afresh
			}
		}
	}
	if g.Busy() { // unless the GM has started a new fight meanwhile
		engine.Shift(&g.Hunters)
		g.endChase(fugitive)
	}
}

func (g *Game) chooseHunt(hunter, fugitive *Fighter) engine.Move {
	if g.Chooser == nil {
		return g.botHunt(hunter)
	}
	return g.Chooser.Choose(&engine.Choice{
		Ask: between(AskHunt, hunter, fugitive, 0), Opens: true,
		Options: func() []engine.Move { return append(g.appendFlights(nil, hunter, Hunt), engine.Just(engine.Done)) },
		Bot:     func() engine.Move { return g.botHunt(hunter) },
	})
}

// hunt has a hunter flee toward the fugitive. A PC pays with their next turn, whether or not they get through (L15).
func (g *Game) hunt(hunter, fugitive *Fighter, opposer engine.ID) (again bool) {
	free, damage, again := g.breakAway(hunter, opposer)
	if again {
		return true
	}
	hunter.Skips = hunter.Side == sheet.Party
	if free {
		g.Put(hunter, fugitive.Scene, fugitive.Step)
		g.Engage(&hunter.Body, &fugitive.Body)
		engine.Tell(g.Core, Caught{fugitive.ID, hunter.ID})
	} else {
		g.stay(hunter, opposer, damage)
	}
	return false
}

// endChase ends the fugitive's turn once every hunter has had the offer. One whom nobody caught has fled (L15).
func (g *Game) endChase(fugitive *Fighter) {
	if len(g.Hunters) > 0 {
		return
	}
	g.Turn.Hurt = 0 // what befell anyone during the chase neither ends nor prolongs a turn
	g.EndGo(&fugitive.Body, engine.Stopped)
	if !slices.ContainsFunc(g.Opponents(&fugitive.Body), func(id engine.ID) bool { return g.Fighters[id].Scene == fugitive.Scene }) {
		g.Fall(&fugitive.Body, engine.Fled, engine.Nobody)
		g.Put(fugitive, g.LeftScene, fugitive.Step) // where the GM would rally it to
	}
}

// Join makes one scene of those that these combatants are in (L15). Everyone keeps their step.
func (g *Game) Join(ids []engine.ID) {
	joined, into := map[int]bool{}, g.Fighters[ids[0]].Scene
	for _, id := range ids {
		joined[g.Fighters[id].Scene] = true
		into = min(into, g.Fighters[id].Scene)
	}
	for _, f := range g.Fighters {
		if joined[f.Scene] {
			f.Scene = into
		}
	}
	g.regroup()
}
