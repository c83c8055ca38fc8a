package limiter

import (
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// kit is what a sheet comes to under these rules, with the arms that its body has left, before any condition, tag or advantage.
type kit struct {
	arms   []arm // bare hands, then each weapon
	melee  int16 // the first listed melee weapon that it can use, or NoWeapon (L2)
	guard  arm   // the defence in melee (L2)
	shield arm   // the defence with no weapon (L9, L13)
	// shoots is set if it can use a ranged weapon, and holds if it can use one that could be dropped.
	shoots, holds bool

	routine []int16 // melee weapons, taken in turn
	blows   int     // how many melee attacks count as one action

	stunt engine.Move // the one that its tactics name, or a pass
	// onlyAttacks is set when its bot has nothing to weigh up but whom to attack in melee.
	onlyAttacks bool
}

// arm is a way to roll, and the source of the damage if that roll wins.
type arm struct {
	hand       engine.Prepared
	weapon     int16
	usable     bool
	ranged     bool
	ability    sheet.Ability
	plus       int // its weapon's, which counts whenever that weapon's die does
	damageType *engine.DamageType
}

func newKit(c *engine.Core, b *engine.Body) *kit {
	s := b.Sheet
	newArm := func(die *dice.Expr, ability sheet.Ability, weapon int16, damageType string) arm {
		plus, ranged := 0, false
		if w := b.Weapon(weapon); w != nil {
			plus, ranged = w.Plus, w.Range != sheet.Melee
		}
		return arm{engine.Prepare(engine.Hand{Die: die, Bonus: *s.Score(ability) + plus}), weapon, true, ranged, ability, plus, c.Lore.TypeOf(damageType)}
	}
	k := &kit{arms: []arm{newArm(nil, sheet.STR, engine.NoWeapon, "")}, melee: engine.NoWeapon, shield: newArm(nil, sheet.DEX, engine.NoWeapon, "")}
	for i := range s.Weapons {
		w := &s.Weapons[i]
		a := newArm(&w.Damage, AttackAbility(w), int16(i), w.Type)
		a.usable = (w.Natural || b.Arms > 0 && b.Lodged>>i&1 == 0) && (!w.TwoHanded || b.Arms > 1)
		k.arms = append(k.arms, a)
		k.shoots, k.holds = k.shoots || a.usable && w.Range != sheet.Melee, k.holds || a.usable && !w.Natural
		if a.usable && w.Range == sheet.Melee && k.melee == engine.NoWeapon {
			k.melee = int16(i)
		}
	}
	if b.Shielded() && b.Arms > 1 {
		k.shield = newArm(&s.Shield.Die, sheet.DEX, engine.NoWeapon, "")
	}
	k.guard = k.shield
	if usual, shield := k.arm(k.melee), k.shield.hand.Die; k.melee != engine.NoWeapon && (shield == nil || usual.hand.Die.Mean()+float64(usual.plus) >= shield.Mean()) {
		k.guard = newArm(usual.hand.Die, sheet.DEX, k.melee, usual.damageType.Name)
	} else if c.Harm.Wounds() { // a defender wounds with their weapon, whichever die they used (P7)
		k.guard.weapon, k.guard.damageType = k.melee, usual.damageType
	}
	for _, name := range s.Routine {
		i := int16(slices.IndexFunc(s.Weapons, func(w sheet.Weapon) bool { return strings.EqualFold(w.Name, name) }))
		if i >= 0 && s.Weapons[i].Range == sheet.Melee && k.arm(i).usable {
			k.routine = append(k.routine, i)
		}
	}
	k.blows, k.stunt = max(len(k.routine), 1)*max(s.Attacks, 1), namedStunt(s.Tactics.Stunt, c.Book)
	t := &s.Tactics
	k.onlyAttacks = !k.shoots && len(k.routine) == 0 && len(s.AllPowers()) == 0 && t.Press == 0 && t.FleeAt == nil && t.PassAt == nil && t.Focus == "" && k.stunt.Verb == engine.Done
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
