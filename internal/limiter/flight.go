package limiter

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// appendFlights appends f's ways to Flee or Hunt: past each opponent in close combat, the usual one first, or else with no roll (L14).
func (g *Game) appendFlights(moves []engine.Move, f *Fighter, verb engine.Verb) []engine.Move {
	if !g.canRun(f) {
		return moves
	}
	usual := g.UsualOpposer(f)
	moves = append(moves, aimed(verb, usual, 0))
	for _, id := range g.Opponents(&f.Body) {
		if id != usual && g.closeWith(f, g.Fighters[id]) {
			moves = append(moves, aimed(verb, id, 0))
		}
	}
	return moves
}

// UsualOpposer is who rolls against f's flight unless another is named: the one that it is engaged with,
// else the first in close combat, else Nobody.
func (g *Game) UsualOpposer(f *Fighter) engine.ID {
	if id := g.engagedWith(f); id != engine.Nobody {
		return id
	}
	for _, id := range g.Opponents(&f.Body) {
		if g.closeWith(f, g.Fighters[id]) {
			return id
		}
	}
	return engine.Nobody
}

// breakAway is the roll to flee, a defence in which only f can be hurt (L14). With no opposer there is no roll.
func (g *Game) breakAway(f *Fighter, opposer engine.ID) (free, again bool) {
	if opposer != engine.Nobody {
		o := g.Fighters[opposer]
		margin, again := g.oppose(between(AskFlee, f, o, 0), g.DefenceHand(f, false), g.AttackHand(o, f, o.kit.melee))
		if again {
			return false, true
		}
		if margin <= 0 {
			engine.Tell(&g.Core, Stayed{f.ID})
			if margin < 0 {
				g.hit(o.ID, f, o.kit.arm(o.kit.melee), -margin)
			}
			return false, false
		}
	}
	g.Stirred = true
	g.dropAdvantages(func(a Advantage) bool { return a.By == f.ID || a.On == f.ID })
	return true, false
}

// flee takes f out of everyone's reach, and starts the chase (L14, L15).
func (g *Game) flee(f *Fighter, opposer engine.ID) (again bool) {
	g.Turn.Target = opposer
	free, again := g.breakAway(f, opposer)
	if again {
		return true
	}
	if !free || !g.acting(f) { // the GM may have ended the turn during a tie-break
		g.stop(f, HurtNobody)
		return false
	}
	g.Stage, g.LeftScene = Chasing, f.Scene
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
	return hunter.In() && fugitive.In() && hunter.Opposes(&fugitive.Body) && g.canRun(hunter) &&
		hunter.Scene == g.LeftScene && hunter.Scene != fugitive.Scene && g.Pace(hunter) > g.Pace(fugitive)
}

// chase offers the chase to the next hunter (L15).
func (g *Game) chase() {
	fugitive, hunter := g.Fighters[g.Turn.Who], g.Fighters[g.Hunters[0]]
	if g.mayHunt(hunter, fugitive) {
		move := g.chooseHunt(hunter, fugitive)
		for move.Verb == Hunt && g.hunt(hunter, fugitive, move.Target) {
			if !g.mayHunt(hunter, fugitive) || !slices.Contains(g.appendFlights(nil, hunter, Hunt), move) {
				return // the GM has changed things, so the next step starts the offer afresh
			}
		}
	}
	if g.Stage == Chasing { // unless the GM has started a new fight meanwhile
		shift(&g.Hunters)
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
	free, again := g.breakAway(hunter, opposer)
	if again {
		return true
	}
	hunter.Skips = hunter.Side == sheet.Party
	if free {
		g.Put(hunter, fugitive.Scene, fugitive.Step)
		g.Engage(&hunter.Body, &fugitive.Body)
		engine.Tell(&g.Core, Caught{fugitive.ID, hunter.ID})
	}
	return false
}

// endChase ends the fugitive's turn once every hunter has had the offer. One whom nobody caught has fled (L15).
func (g *Game) endChase(fugitive *Fighter) {
	if len(g.Hunters) > 0 {
		return
	}
	g.Stage, g.Turn.How = Ending, Stopped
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
