package limiter

import (
	"fray/internal/engine"
	"fray/internal/shim"
)

// AppendKey implements engine.Game.
func (g *Game) AppendKey(key []byte) []byte {
	key = g.AppendCoreKey(key)
	for _, f := range g.Fighters {
		key = g.appendFighter(key, f)
	}
	if g.Phase == engine.Over {
		return key
	}
	lastTelling := 1 + engine.Bit(g.Options.Ranged == shim.Simple) // L11 tells round 1 from the rest
	key = engine.AppendInts(key, int(g.Stage), min(g.Round, lastTelling), g.CalledDC, len(g.Entering),
		engine.Bit(g.Closing)|engine.Bit(g.Stirred)<<1|engine.Bit(g.Calm)<<2|engine.Bit(g.Unplaced)<<3)
	switch g.Stage {
	case Acting:
		key = g.appendTurn(key, &g.Turn)
	case Ending, Answering:
		key = engine.AppendInts(key, int(g.Turn.Who), engine.Bit(g.provokes()))
		if g.provokes() {
			key = engine.AppendInts(key, g.Turn.Target)
		}
	case Chasing:
		key = engine.AppendInts(key, int(g.Turn.Who), g.LeftScene)
	}
	key = g.appendTurn(key, &g.Paused)
	for _, list := range [...][]engine.ID{g.Order[g.Next:], g.Idlers, g.Called, g.Hunters} {
		for _, id := range list {
			if g.matters(id) {
				key = engine.AppendInts(key, id)
			}
		}
		key = engine.AppendInts(key, engine.Nobody)
	}
	for _, held := range g.Advantages {
		key = engine.AppendInts(key, held.By, held.On)
	}
	return key
}

// matters reports whether someone is in the fight, or may come back into it.
func (g *Game) matters(id engine.ID) bool {
	return id != engine.Nobody && (g.Fighters[id].In() || g.Fighters[id].MayRise())
}

func (g *Game) appendFighter(key []byte, f *Fighter) []byte {
	if !g.matters(f.ID) {
		return engine.AppendInts(key, int(f.Side), int(f.Status))
	}
	body := f.Body
	if !g.matters(body.Facing) {
		body.Facing = engine.Nobody
	}
	return engine.AppendInts(body.AppendKey(key), f.Scene, engine.Bit(f.Skips))
}

// appendTurn counts attacks only as far as tactics.press or a routine tells them apart.
func (g *Game) appendTurn(key []byte, turn *Turn) []byte {
	if turn.Who == engine.Nobody {
		return engine.AppendInts(key, engine.Nobody)
	}
	f := g.Fighters[turn.Who]
	return engine.AppendInts(key, int(turn.Who), int(turn.Why),
		min(turn.Attacks, max(f.Sheet.Tactics.Press, f.kit.blows-1)), int(f.kit.weaponFor(turn.Attacks)))
}
