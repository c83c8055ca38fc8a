package engine

import (
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
	"slices"

	"fray/internal/sheet"
)

// AppendKey appends bytes that are equal for two states of one Setup only if they have the same future. Counters are left out.
func (c *Core) AppendKey(key []byte) []byte {
	key = AppendInts(key, int(c.Phase), int(c.Outcome), Bit(c.Unsettled), Bit(c.Stalled), c.Shocks[0], c.Shocks[1], len(c.Tags), len(c.Pins), len(c.Piercings))
	if len(c.Spent)+c.Summoned+int(c.Due) > 0 {
		key = AppendInts(append(key, 1), c.Summoned, int(c.Due), len(c.Spent))
		for _, s := range c.Spent {
			key = append(AppendInts(key, int(s.Who), int(s.Of), s.N, len(s.Name)), s.Name...)
		}
	} else {
		key = append(key, 0)
	}
	if key = AppendInts(key, len(c.Bodies)); c.Lore.mindsRound {
		key = AppendInts(key, min(c.Round, 2))
	}
	for _, tag := range c.Tags {
		key = fmt.Appendf(key, "%v", tag)
	}
	for _, p := range c.Pins {
		key = AppendInts(key, int(p.On), int(p.By), int(p.Weapon), int(p.Part), p.Cost, int(p.Floor))
	}
	for _, p := range c.Piercings {
		key = AppendInts(key, int(p.On), int(p.By), p.Amount)
	}
	lowest := math.MinInt
	if !c.Lore.deepHP {
		lowest = c.Harm.LowestHP()
	}
	for _, b := range c.Bodies {
		key = c.appendBody(key, b, lowest)
	}
	if c.Phase == Over {
		return key
	}
	if t := &c.Turn; t.Stage != Between {
		key = AppendInts(key, int(t.Stage), int(t.Who))
	} else {
		key = AppendInts(key, int(t.Stage))
	}
	key = AppendInts(AppendInts(key, len(c.Owed)), c.Owed...)
	return c.Turns.AppendKey(c.Harm.AppendKey(c.Exchange.AppendKey(key)))
}

// Matters reports whether someone is in the fight, or may come back into it. Keys say little of anyone else.
func (c *Core) Matters(id ID) bool {
	return id != Nobody && (c.Bodies[id].In() || c.Bodies[id].MayRise())
}

func (c *Core) appendBody(key []byte, b *Body, lowestHP int) []byte {
	origin := b.Sheet.Origin
	if key = append(key, byte(b.Status), byte(b.Side)<<1|byte(Bit(origin != nil))); origin != nil { // which sheet it has depends on how the dice fell
		key = binary.AppendUvarint(key, uint64(reflect.ValueOf(origin).Pointer()))
	}
	if !c.Matters(b.ID) {
		return key
	}
	facing := b.Facing
	if !c.Matters(facing) {
		facing = Nobody
	}
	key = AppendInts(key, int(facing), max(b.HP, lowestHP), b.MaxHP, b.Armor, b.Step, int(b.HalfStep),
		Bit(b.Seared)|Bit(b.Entering)<<1|Bit(b.ShieldBroken)<<2|Bit(b.Skips)<<3, int(b.Arms), int(b.Legs), int(b.Lost[sheet.Eye]))
	if s := b.Sheet; origin != nil {
		key = AppendInts(key, s.Str.N, s.Dex.N, s.Con.N, s.Int.N, s.Wis.N, s.Cha.N)
	}
	key = AppendInts(AppendInts(key, b.Scores[:]...), b.TempHP)
	key = binary.AppendUvarint(key, uint64(b.Conditions))
	key = AppendInts(key, b.Fired[:len(b.Sheet.Weapons)]...)
	if gifts := c.Lore.gifts[b.ID]; gifts.usesItems {
		key = binary.AppendUvarint(key, b.Destroyed)
	}
	return AppendInts(key, b.Used[:len(c.Powers(b))]...)
}

// AppendInts appends numbers to a key.
func AppendInts[N ~int | ~int16 | ~int8 | ~uint8 | ~uint16](key []byte, numbers ...N) []byte {
	start := len(key)
	key = slices.Grow(key, len(numbers))[:start+len(numbers)]
	for i, n := range numbers {
		if int(n) != int(int8(n)) || int(n) == math.MinInt8 { // a byte each is enough, but for the rare large number
			key = append(key[:start+i], 1<<7)
			return AppendInts(binary.AppendVarint(key, int64(n)), numbers[i+1:]...)
		}
		key[start+i] = byte(n)
	}
	return key
}
