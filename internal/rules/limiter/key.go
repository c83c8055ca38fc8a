package limiter

import "fray/internal/engine"

// AppendKey implements engine.Part.
func (g *Game) AppendKey(key []byte) []byte {
	for _, f := range g.Fighters {
		if g.Matters(f.ID) {
			key = engine.AppendInts(key, f.Scene)
		}
	}
	lastTelling := 1 + engine.Bit(!g.zones) // the simple ranged rules tell round 1 from the rest (L11)
	key = engine.AppendInts(key, min(g.Round, lastTelling), g.CalledDC, engine.Bit(g.Stirred)|engine.Bit(g.StoodOff)<<1|engine.Bit(g.Unplaced)<<2, len(g.Hunters))
	if g.Busy() {
		key = engine.AppendInts(engine.AppendInts(key, g.Hunters...), g.LeftScene)
	} else if g.Turn.Stage == engine.Acting { // attacks are counted only as far as tactics.press or a routine tells them apart
		f, attacks := g.Fighters[g.Turn.Who], int(g.Turn.Attacks)
		key = engine.AppendInts(key, min(attacks, max(f.Sheet.Tactics.Press, f.kit.blows-1)), int(f.kit.weaponFor(attacks)))
	}
	for _, held := range g.Advantages {
		key = engine.AppendInts(key, held.By, held.On)
	}
	return engine.AppendInts(key, engine.Nobody)
}
