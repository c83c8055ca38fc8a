package limiter

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Fighter is one combatant.
type Fighter struct {
	engine.Body
	// Scene is 0 until a chase splits the fight (L15).
	Scene int
	// Aim is its last target, which a table keeps selected. No rule reads it.
	Aim engine.ID

	kit *kit
}

// Bonus is an ability's modifier: the sheet's, less 1 for each two full points that wounds have taken from its score (P7).
func (f *Fighter) Bonus(a sheet.Ability) int { return *f.Sheet.Score(a) - f.ScoreLost(a)/2 }

// isInjured reports whether f bears any wound that changes how it fights.
func (f *Fighter) isInjured() bool {
	return f.Scores != *f.Whole || f.Arms < 2 || f.Eyes() < 2 || f.ShieldBroken || f.Lodged != 0
}

// MeleeWeapon is the first listed melee weapon, or NoWeapon (L2).
func (f *Fighter) MeleeWeapon() int16 { return f.kit.melee }

// AttackAbility is the ability that goes with a weapon (L2, L9).
func AttackAbility(w *sheet.Weapon) sheet.Ability {
	switch {
	case w != nil && w.Ability != nil:
		return *w.Ability
	case w != nil && w.Range != sheet.Melee:
		return sheet.DEX
	}
	return sheet.STR
}

// Disarmed reports whether f adds no weapon die (L13).
func (g *Game) Disarmed(f *Fighter) bool { return f.Has(g.Lore.Trait[sheet.NoWeaponDie]) }

// roomOf is f's free item slots as they are written, or else what its items leave of its capacity.
func (g *Game) roomOf(f *Fighter) int {
	switch s := f.Sheet; {
	case s.FreeSlots != nil:
		return *s.FreeSlots
	case s.Capacity != nil:
		return *s.Capacity - g.SlotsTaken(&f.Body)
	}
	return 0
}

// FreeSlots is f's free item slots, after its conditions (L13).
func (g *Game) FreeSlots(f *Fighter) int {
	slots := g.roomOf(f)
	for i := range f.Conditions.All {
		slots += g.Book.Conditions[i].FreeSlots
	}
	return slots
}

// Pace is what a hunter must have more of than the fugitive (L15).
func (g *Game) Pace(f *Fighter) int { return g.FreeSlots(f) + f.Bonus(sheet.DEX) }
