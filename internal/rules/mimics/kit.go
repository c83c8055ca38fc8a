package mimics

import (
	"slices"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// kit is what a sheet comes to under these rules.
type kit struct {
	sheet *sheet.Combatant

	held, unheld     Weapons // those that are taken in hand, and those that are always ready
	pair             Weapons // the two of a dual-wielder
	melee, magic     Weapons
	parry, twoHanded Weapons
	limited          Weapons // by ammunition

	speed  int
	stunt  Stunt // the bot's
	flurry bool  // an attack action can be more than one attack
	// hasPlans is set when its bot has more to weigh up than which weapon to use, and on whom.
	hasPlans bool
	// edges turns the edge of its attack into that of the d20: its own, or a PC's defence (M12).
	edges   [2][4]sheet.Edge
	penalty int // on that defence (M11)
	routine []Weapon
	// armories are its weapons as they are, and with the dice of the dual pair stepped down (M18).
	armories [2]armory
}

// armory is filled out with bare hands, so that a weapon that the GM strikes off in mid-exchange is still something.
type armory [BareHands + 1]*arm

// arm is one weapon of a kit.
type arm struct {
	*sheet.Weapon
	damageType      *engine.DamageType
	place           Weapon
	ability         sheet.Ability
	ranged          uint8 // 0 or 1
	limited         bool  // by ammunition
	plus            int   // on its d20; its damage has that in it already
	damage, doubled dice.Expr
}

func newArm(w Weapon, weapon *sheet.Weapon, t *engine.DamageType, damage dice.Expr) *arm {
	a := &arm{Weapon: weapon, damageType: t, place: w, ability: attackAbility(weapon), ranged: uint8(engine.Bit(weapon.Range != sheet.Melee))}
	a.damage, a.doubled, a.limited, a.plus = damage, damage.Doubled(), weapon.Ammo != nil, weapon.Plus
	return a
}

var bareHands = sheet.Weapon{Name: "bare hands", Damage: dice.Pool(1, 4), Type: "bludgeoning", Natural: true}

func newKit(c *engine.Core, s *sheet.Combatant) *kit {
	k := &kit{sheet: s, speed: 1, stunt: Stunt(c.Book.StuntOf(s.Tactics.Stunt) + 1), flurry: s.DualWield || s.Attacks > 1 || len(s.Routine) > 1}
	k.penalty = s.DefensePenalty
	for edge := range sheet.Edge(len(k.edges[0])) {
		k.edges[0][edge], k.edges[1][edge] = edge, edge.Reversed()|sheet.Disadvantage*sheet.Edge(engine.Bit(s.Accurate))
	}
	k.hasPlans = k.flurry || len(s.AllPowers()) > 0 || s.Tactics.FleeAt != nil || s.Tactics.PassAt != nil || s.Tactics.Focus != "" || k.stunt != NoStunt
	if s.Speed != nil {
		k.speed = *s.Speed
	}
	k.add(BareHands, &bareHands, c.Lore.TypeOf(bareHands.Type))
	for w := range BareHands {
		if k.armories[0][w] = k.armories[0][BareHands]; int(w) < len(s.Weapons) {
			k.add(w, &s.Weapons[w], c.Lore.TypeOf(s.Weapons[w].Type))
		}
	}
	if rest := k.held & (k.held - 1); s.DualWield && rest != 0 {
		k.pair = only(k.held.First()) | only(rest.First())
	}
	k.armories[1] = k.armories[0]
	for w := range k.pair.All {
		whole := k.armories[0][w]
		k.armories[1][w] = newArm(w, whole.Weapon, whole.damageType, whole.damage.Resized(stepDown))
	}
	for _, name := range s.Routine {
		k.routine = append(k.routine, weaponNamed(s, name))
	}
	return k
}

func weaponNamed(s *sheet.Combatant, name string) Weapon {
	if i := slices.IndexFunc(s.Weapons, func(w sheet.Weapon) bool { return w.Name == name }); i >= 0 {
		return Weapon(i)
	}
	return BareHands
}

func (k *kit) add(w Weapon, weapon *sheet.Weapon, t *engine.DamageType) {
	mark := func(set *Weapons, member bool) { *set |= Weapons(engine.Bit(member)) << w }
	mark(&k.magic, weapon.Kind != sheet.Mundane)
	mark(&k.unheld, weapon.Natural || k.magic.Has(w))
	mark(&k.held, !k.unheld.Has(w))
	mark(&k.melee, weapon.Range == sheet.Melee)
	mark(&k.parry, weapon.Parry)
	mark(&k.twoHanded, weapon.TwoHanded)
	mark(&k.limited, weapon.Ammo != nil)
	k.armories[0][w] = newArm(w, weapon, t, weapon.Damage.Plus(weapon.Plus))
}

// attackAbility is M10's.
func attackAbility(w *sheet.Weapon) sheet.Ability {
	switch {
	case w.Ability != nil:
		return *w.Ability
	case w.Kind == sheet.Spell:
		return sheet.INT
	case w.Kind == sheet.Miracle:
		return sheet.WIS
	case w.Range != sheet.Melee:
		return sheet.DEX
	}
	return sheet.STR
}

// stepDown returns the next smaller die (M18).
func stepDown(sides int) int {
	for _, smaller := range []int{20, 12, 10, 8, 6, 4, 3, 2} {
		if smaller < sides {
			return smaller
		}
	}
	return sides
}

// cause is a blow with this weapon.
func (a *arm) cause(by *Fighter, damage int) engine.Cause {
	return engine.Cause{By: by.ID, Weapon: int16(a.place), Damage: damage, Type: a.damageType}
}

// strike is an attack or a blow with this weapon, as triggers see it.
func (a *arm) strike(by, at *Fighter, critical bool, damage int) engine.Strike {
	return engine.Strike{By: by.ID, At: at.ID, Weapon: int16(a.place), Attack: true, Ranged: a.ranged != 0, Critical: critical, Damage: damage, Type: a.damageType}
}
