package mimics

import "fray/internal/engine"

// AppendKey implements engine.Part.
func (g *Game) AppendKey(key []byte) []byte {
	for _, f := range g.Fighters {
		if g.Matters(f.ID) {
			key = engine.AppendInts(key, min(f.Dodges, g.dodgesPerRound), int(f.InHand), int(f.Footing))
		}
	}
	if g.Turn.Stage != engine.Acting || !g.Turn.Begun {
		return append(key, 0)
	}
	t, x := &g.Go, &g.Clash
	key = engine.AppendInts(key, 1, len(g.Swings), int(t.Actions), int(x.Stage))
	if t.Actions > 0 {
		key = engine.AppendInts(key, engine.Bit(t.Attacked), engine.Bit(t.Moved), engine.Bit(t.Advanced), engine.Bit(t.DidElse))
	}
	if len(g.Swings) > 0 || t.Actions > 0 && !t.Attacked {
		key = engine.AppendInts(engine.AppendInts(key, g.Swings...), int(g.Turn.Target), int(t.Weapon))
	}
	if x.Stage != Settled {
		key = engine.AppendInts(key, int(x.By), int(x.At), int(x.Weapon), int(x.Stunt), int(x.Kind), int(x.Footing))
	}
	return key
}
