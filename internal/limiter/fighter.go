package limiter

import (
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Fighter is one combatant.
type Fighter struct {
	engine.Body
	// Scene is 0 until a chase splits the fight (L15).
	Scene int `json:",omitempty"`
	// Aim is its last target, which a table keeps selected. No rule reads it.
	Aim engine.ID
	// Skips is set on a PC who has given up their next turn to hunt (L15).
	Skips bool `json:",omitempty"`

	kit *kit
}

// kit is what a sheet comes to under these rules.
type kit struct {
	melee  int16 // the first listed melee weapon, or NoWeapon (L2)
	parry  int16 // melee, if its die is the one to defend with
	guard  *dice.Expr
	shield *dice.Expr
	shoots bool

	routine []int16 // melee weapons, taken in turn
	blows   int     // how many melee attacks count as one action

	stunt engine.Move // what tactics.stunt names; its Verb is Done if nothing
}

func newKit(s *sheet.Combatant, book *sheet.Book) *kit {
	k := &kit{
		melee: int16(slices.IndexFunc(s.Weapons, func(w sheet.Weapon) bool { return w.Range == sheet.Melee })),
		parry: engine.NoWeapon, stunt: namedStunt(s.Tactics.Stunt, book),
		shoots: slices.ContainsFunc(s.Weapons, func(w sheet.Weapon) bool { return w.Range != sheet.Melee }),
	}
	if s.Shield != nil && !s.Shield.Die.IsZero() {
		k.shield, k.guard = &s.Shield.Die, &s.Shield.Die
	}
	if k.melee != engine.NoWeapon {
		if die := &s.Weapons[k.melee].Damage; k.shield == nil || die.Mean() >= k.shield.Mean() {
			k.parry, k.guard = k.melee, die
		}
	}
	for _, name := range s.Routine {
		i := slices.IndexFunc(s.Weapons, func(w sheet.Weapon) bool { return strings.EqualFold(w.Name, name) })
		if i >= 0 && s.Weapons[i].Range == sheet.Melee {
			k.routine = append(k.routine, int16(i))
		}
	}
	k.blows = max(len(k.routine), 1) * max(s.Attacks, 1)
	return k
}

// weaponFor is the usual melee weapon after so many attacks in a turn.
func (k *kit) weaponFor(attacks int) int16 {
	if len(k.routine) == 0 {
		return k.melee
	}
	return k.routine[attacks%len(k.routine)]
}

// Weapon returns a listed weapon, or nil for NoWeapon and for one that the GM has taken off the sheet.
func (f *Fighter) Weapon(weapon int16) *sheet.Weapon {
	if weapon < 0 || int(weapon) >= len(f.Sheet.Weapons) {
		return nil
	}
	return &f.Sheet.Weapons[weapon]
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

func (g *Game) canRun(f *Fighter) bool { return !f.Has(g.Lore.Trait[sheet.NoMove]) }

// FreeSlots is f's free item slots, after its conditions (L13).
func (g *Game) FreeSlots(f *Fighter) int {
	slots := f.Sheet.FreeSlots
	for i := range f.Conditions.All {
		slots += g.Book.Conditions[i].FreeSlots
	}
	return slots
}

// Pace is what a hunter must have more of than the fugitive (L15).
func (g *Game) Pace(f *Fighter) int { return g.FreeSlots(f) + f.Scores[sheet.DEX] }
