package mimics

import (
	"encoding/binary"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// AppendKey implements engine.Game.
func (g *Game) AppendKey(key []byte) []byte {
	key = g.AppendCoreKey(key)
	if g.Phase != engine.Over {
		key = g.appendOrder(key)
	}
	for _, f := range g.Fighters {
		key = g.appendFighter(key, f)
	}
	key = engine.AppendInts(key, len(g.Pins))
	for _, p := range g.Pins {
		key = engine.AppendInts(key, int(p.On), int(p.By), int(p.Weapon), int(p.Part), p.Cost)
	}
	for _, p := range g.Piercings {
		key = engine.AppendInts(key, int(p.On), int(p.By), p.Amount)
	}
	return key
}

// appendOrder keys who is to act, and how far they have got.
func (g *Game) appendOrder(key []byte) []byte {
	bag := len(key)
	for range (len(g.Fighters) + 7) / 8 {
		key = append(key, 0)
	}
	for _, id := range g.Bag {
		key[bag+int(id/8)] |= 1 << (id % 8)
	}
	t, x := &g.Turn, &g.Exchange
	key = engine.AppendInts(key, engine.Bit(g.Round == 0), len(g.ExtraTurns), len(g.Swings), int(t.Who), int(t.Actions), int(x.Stage))
	key = engine.AppendInts(key, g.ExtraTurns...)
	if t.Actions > 0 {
		key = engine.AppendInts(key, engine.Bit(t.Attacked), engine.Bit(t.Moved), engine.Bit(t.Advanced), engine.Bit(t.DidElse))
	}
	if len(g.Swings) > 0 || t.Actions > 0 && !t.Attacked {
		key = engine.AppendInts(engine.AppendInts(key, g.Swings...), int(t.Target), int(t.Weapon))
	}
	if x.Stage != Settled {
		key = engine.AppendInts(key, int(x.By), int(x.At), int(x.Weapon), int(x.Stunt), int(x.Kind), int(x.Footing))
	}
	return key
}

func (g *Game) appendFighter(key []byte, f *Fighter) []byte {
	if key = append(key, byte(f.Status)); !f.In() && !f.MayRise() {
		return append(key, byte(f.Side))
	}
	body := f.Body
	if !g.book.depthMatters {
		body.HP = max(body.HP, min(g.Options.MajorBelow, 0)-1) // from there down, every wound is Major (M20)
	}
	if body.Facing != engine.Nobody && !g.Fighters[body.Facing].In() && !g.Fighters[body.Facing].MayRise() {
		body.Facing = engine.Nobody
	}
	key = body.AppendKey(key)
	key = engine.AppendInts(key, min(f.Tally, max(f.Armor, 0)), min(f.Dodges, g.Options.DodgesPerRound),
		int(f.InHand), int(f.HalfStep), int(f.Footing), engine.Bit(f.ShieldBroken), f.Arms(), f.Legs(), int(f.Lost[sheet.Eye]))
	for _, word := range f.Majors[:(g.book.majors+63)/64] {
		key = binary.AppendUvarint(key, word)
	}
	return key
}
