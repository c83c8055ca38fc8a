package engine

import (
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

// Scores is a number for each ability.
type Scores = [sheet.Abilities]int

// Body is the state that a combatant has under any rules.
type Body struct {
	Sheet  *sheet.Combatant
	ID     ID
	Side   sheet.Side
	Status Status

	// Facing is whom it faces, or Nobody. FacedBy counts those in the fight who face it.
	Facing  ID
	FacedBy int16

	HP, MaxHP int
	// TempHP go before HP do (T7).
	TempHP     int
	Armor      int
	Conditions Conditions
	// Step is where it stands on the line, and HalfStep the direction of a step that is half made.
	Step     int
	HalfStep int8

	// Alters is set when a blow on it may be changed by its type or by temporary HP, so that other blows skip all that.
	Alters bool
	// Seared is set once its regeneration has been stopped.
	Seared bool
	// Entering is set on one of the first cast until any HP that is dice has been rolled, and its tags taken up.
	Entering bool
	// Rested is set once it has rested, which ends the record of the wounds that it came in with.
	Rested bool
	// Skips is set on one who has given up their next turn.
	Skips        bool
	ShieldBroken bool
	// Arms and Legs count the usable ones, and LegPinned is set while a weapon is left in a leg.
	Arms, Legs int8
	LegPinned  bool
	// piercers has a bit for each who has pierced its Armor, by ID modulo 64.
	piercers uint64

	// Scores are whole scores as damage has left them, and Whole what they are unharmed.
	Scores Scores
	Whole  *Scores
	Stress int
	// Lost and Shattered count parts of the body.
	Lost, Shattered [sheet.Parts]int8
	// Lodged has a bit for each of its weapons that it has left in someone, and Destroyed one for each item that is gone.
	Lodged    uint32
	Destroyed uint64
	// Etched and Sliced are the Armor and maximum HP that heal as ability damage does.
	Etched, Sliced             int
	RationsEaten, HitDiceSpent int

	// Fired and Used count what has been spent of limited weapons and powers.
	Fired [sheet.MaxWeapons]int16
	Used  [sheet.MaxPowers]int16
}

// Self lets generic code reach the Body inside an exchange's fighter.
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

// Weapon returns a listed weapon, or nil for NoWeapon and for one that the GM has taken off the sheet.
func (b *Body) Weapon(weapon int16) *sheet.Weapon {
	if weapon < 0 || int(weapon) >= len(b.Sheet.Weapons) {
		return nil
	}
	return &b.Sheet.Weapons[weapon]
}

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

// Shielded reports whether it has an unbroken shield.
func (b *Body) Shielded() bool { return b.Sheet.Shield != nil && !b.ShieldBroken }

// ScoreLost is the damage to one ability.
func (b *Body) ScoreLost(a sheet.Ability) int { return max(b.Whole[a]-b.Scores[a], 0) }

// HasSpentScore reports whether any score has been damaged to 0, which keeps it out of the fight.
func (b *Body) HasSpentScore() bool {
	for a, score := range b.Scores {
		if score <= 0 && b.Whole[a] > 0 {
			return true
		}
	}
	return false
}

// Sundered is the Armor that waits for the GM to repair it.
func (b *Body) Sundered() int { return max(b.Sheet.Armor-b.Armor-b.Etched, 0) }

// Rations counts those that are left.
func (b *Body) Rations() int { return max(b.Sheet.Rations-b.RationsEaten, 0) }

// Belongings lists the places on the sheet of the items that are left, or only of those that can burn.
func (b *Body) Belongings(places []int, flammable bool) []int {
	for i, item := range b.Sheet.Items {
		if b.Destroyed>>i&1 == 0 && (item.Flammable || !flammable) {
			places = append(places, i)
		}
	}
	return places
}

// Bit is 1 for true and 0 for false.
func Bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
