package turns

import "fray/internal/engine"

// Bag is the turn order `chits`: everyone has a chit in a bag, and whoever is drawn takes a turn (M4).
// Chits are drawn when they are needed and never shuffled ahead, so no state holds the future.
type Bag struct{ queue }

// NewBag returns that turn order for a fight.
func NewBag(c *engine.Core) engine.Turns { return &Bag{queue{Core: c}} }

// Step implements engine.Turns.
func (t *Bag) Step() {
	c := t.Core
	for n := c.Stride; n > 0 && c.Phase == engine.Fighting; n-- {
		switch {
		case busy(c):
			t.goOn()
		case len(t.Waiting) == 0:
			t.newRound()
		case c.Round == 0:
			t.oneOf(t.Waiting)
		default:
			t.beginTurn(t.draw())
		}
	}
}

func (t *Bag) draw() engine.ID {
	place := t.Pick(engine.ForGM(AskChit), len(t.Waiting))
	id, last := t.Waiting[place], len(t.Waiting)-1
	t.Waiting[place] = t.Waiting[last]
	t.Waiting = t.Waiting[:last]
	return id
}

// CopyFrom implements engine.Part.
func (t *Bag) CopyFrom(from *engine.Core) {
	other := from.Turns.(*Bag)
	t.Waiting, t.repeats = append(t.Waiting[:0], other.Waiting...), other.repeats
}

// AppendKey implements engine.Part. The chits lie in no order, so it keys how many each has.
func (t *Bag) AppendKey(key []byte) []byte {
	key = append(key, byte(engine.Bit(t.Round == 0)))
	counts := len(key)
	key = append(key, make([]byte, len(t.Bodies))...)
	for _, id := range t.Waiting {
		key[counts+int(id)]++
	}
	return key
}
