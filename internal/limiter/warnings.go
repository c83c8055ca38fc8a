package limiter

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/shim"
)

// OpenToIdleFoes reports whether the foes may never act, where the ranged rules picture them closing in or shooting (L7):
// they wait to be provoked, and someone can strike from afar or the sides start apart.
func OpenToIdleFoes(setup *engine.Setup) bool {
	roles := slices.Concat(setup.Cast, setup.Hidden)
	if shim.Compile(setup.Options).IdleFoes == shim.IdleAct || !slices.ContainsFunc(roles, func(r engine.Role) bool { return r.Side == sheet.Foes }) {
		return false
	}
	if shim.Compile(setup.Options).Ranged == shim.Zones && setup.Distance != nil && *setup.Distance > 0 {
		return true
	}
	return slices.ContainsFunc(roles, func(r engine.Role) bool {
		shoots := slices.ContainsFunc(r.Sheet.Weapons, func(w sheet.Weapon) bool { return w.Range != sheet.Melee && (w.Ammo == nil || *w.Ammo > 0) })
		blasts := slices.ContainsFunc(r.Sheet.Powers, func(p sheet.Power) bool { return !p.Damage.IsZero() })
		return r.Side != sheet.Bystanders && shoots || r.Side == sheet.Party && blasts
	})
}

// OpeningFallsShort reports whether the encounter gives an opening blow that no weapon of the striker's can deliver.
func OpeningFallsShort(setup *engine.Setup) bool {
	if setup.Opening == nil {
		return false
	}
	g := New(setup)
	g.Unplaced = setup.Distance == nil
	by, at := g.openers()
	if by == nil {
		return false
	}
	_, can := g.OpeningBlow(by, at)
	return !can
}
