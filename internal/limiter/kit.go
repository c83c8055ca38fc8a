package limiter

import (
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// kit is what a sheet comes to under these rules, before any condition, tag or advantage.
type kit struct {
	arms   []arm // bare hands, then each weapon
	melee  int16 // the first listed melee weapon, or NoWeapon (L2)
	guard  arm   // the defence in melee (L2)
	shield arm   // the defence with no weapon (L9, L13)
	shoots bool

	routine []int16 // melee weapons, taken in turn
	blows   int     // how many melee attacks count as one action

	stunt  engine.Move // the one that its tactics name, or a pass
	brawls int         // see the function of that name
}

// arm is a way to roll, and the source of the damage if that roll wins.
type arm struct {
	hand       engine.Prepared
	weapon     int16
	damageType string
}

func newArm(die *dice.Expr, bonus int, weapon int16, damageType string) arm {
	return arm{engine.Prepare(engine.Hand{Die: die, Bonus: bonus}), weapon, damageType}
}

func newKit(s *sheet.Combatant, book *sheet.Book) *kit {
	k := &kit{
		arms:   []arm{newArm(nil, s.Str, engine.NoWeapon, "")},
		shield: newArm(nil, s.Dex, engine.NoWeapon, ""),
		melee:  int16(slices.IndexFunc(s.Weapons, func(w sheet.Weapon) bool { return w.Range == sheet.Melee })),
		shoots: slices.ContainsFunc(s.Weapons, func(w sheet.Weapon) bool { return w.Range != sheet.Melee }),
	}
	for i := range s.Weapons {
		w := &s.Weapons[i]
		k.arms = append(k.arms, newArm(&w.Damage, *s.Score(AttackAbility(w)), int16(i), w.Type))
	}
	if s.Shield != nil {
		k.shield = newArm(&s.Shield.Die, s.Dex, engine.NoWeapon, "")
	}
	k.guard = k.shield
	if usual := k.arm(k.melee); k.melee != engine.NoWeapon && (s.Shield == nil || usual.hand.Die.Mean() >= s.Shield.Die.Mean()) {
		k.guard = newArm(usual.hand.Die, s.Dex, k.melee, usual.damageType)
	}
	for _, name := range s.Routine {
		i := slices.IndexFunc(s.Weapons, func(w sheet.Weapon) bool { return strings.EqualFold(w.Name, name) })
		if i >= 0 && s.Weapons[i].Range == sheet.Melee {
			k.routine = append(k.routine, int16(i))
		}
	}
	k.blows = max(len(k.routine), 1) * max(s.Attacks, 1)
	k.stunt, k.brawls = namedStunt(s.Tactics.Stunt, book), brawls(s, k)
	return k
}

func (k *kit) arm(weapon int16) *arm { return &k.arms[int(weapon)-engine.NoWeapon] }

// weaponFor is the usual melee weapon after so many attacks in a turn.
func (k *kit) weaponFor(attacks int) int16 {
	if len(k.routine) == 0 {
		return k.melee
	}
	return k.routine[attacks%len(k.routine)]
}
