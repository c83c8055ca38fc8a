package engine

import (
	"encoding/binary"
	"math"
	"slices"

	"fray/internal/sheet"
)

// ID is a combatant's place in the cast.
type ID int16

// Nobody stands for no combatant, and so for the GM.
const Nobody ID = -1

// Status says whether a combatant is in the fight, and if not, why.
type Status uint8

// The statuses.
const (
	In Status = iota
	Dead
	Unconscious
	Collapsed // a score damaged to 0
	Fled
	Surrendered
	Removed
)

// Down reports whether the combatant lies where it fell.
func (s Status) Down() bool { return s == Dead || s == Unconscious || s == Collapsed }

// Body is the state that a combatant has under any rule set.
type Body struct {
	Sheet  *sheet.Combatant
	ID     ID
	Side   sheet.Side
	Status Status

	// Facing is whom it faces, or Nobody. FacedBy counts those in the fight who face it.
	Facing  ID
	FacedBy int16
	// Unusual is set when damage types matter to it, so that other blows skip the lists.
	Unusual bool
	// Seared is set once its regeneration has been stopped.
	Seared bool

	HP, MaxHP  int
	Armor      int
	Stress     int
	Step       int // where it stands on the line
	Scores     [sheet.Abilities]int
	Conditions Conditions

	// Fired and Used count what has been spent of limited weapons and powers.
	Fired [sheet.MaxWeapons]int16
	Used  [sheet.MaxPowers]int16
}

// Self lets generic code reach the Body inside a rule set's fighter.
func (b *Body) Self() *Body { return b }

// In reports whether the combatant is in the fight.
func (b *Body) In() bool { return b.Status == In }

// Has reports whether the combatant has any of these conditions.
func (b *Body) Has(conditions Conditions) bool { return b.Conditions&conditions != 0 }

// Opposes reports whether the two are on the two fighting sides.
func (b *Body) Opposes(o *Body) bool { return b.Side+o.Side == sheet.Party+sheet.Foes }

// Engaged reports whether either faces the other.
func (b *Body) Engaged(o *Body) bool { return b.Facing == o.ID || o.Facing == b.ID }

// Apart is the number of steps between the two.
func (b *Body) Apart(o *Body) int { return max(b.Step-o.Step, o.Step-b.Step) }

// Loaded reports whether a weapon has ammunition, or needs none.
func (b *Body) Loaded(weapon int) bool {
	ammo := b.Sheet.Weapons[weapon].Ammo
	return ammo == nil || int(b.Fired[weapon]) < *ammo
}

// Fire spends one of a weapon's ammunition, if it lists any.
func (b *Body) Fire(weapon int) {
	if b.Sheet.Weapons[weapon].Ammo != nil {
		b.Fired[weapon]++
	}
}

// HPAtMost reports whether a tactic's threshold is set and has been reached.
func (b *Body) HPAtMost(threshold *int) bool { return threshold != nil && b.HP <= *threshold }

// AppendKey appends the body's part of a Game's key.
func (b *Body) AppendKey(key []byte) []byte {
	key = AppendInts(key, int(b.Side), int(b.Status), int(b.Facing), b.HP, b.MaxHP, b.Armor, b.Step, Bit(b.Seared))
	key = AppendInts(key, b.Scores[:]...)
	key = binary.AppendUvarint(key, uint64(b.Conditions))
	key = AppendInts(key, b.Fired[:len(b.Sheet.Weapons)]...)
	return AppendInts(key, b.Used[:len(b.Sheet.Powers)]...)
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

// Bit is 1 for true and 0 for false.
func Bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
