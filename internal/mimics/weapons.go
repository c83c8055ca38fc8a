package mimics

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Weapon is a weapon's place on its sheet, or BareHands.
type Weapon int16

// BareHands come after every listed weapon (M9).
const BareHands Weapon = sheet.MaxWeapons

// Weapons is a set of weapons.
type Weapons uint32

func only(w Weapon) Weapons { return 1 << (uint(w) % 32) }

// Has reports whether a weapon is in the set.
func (s Weapons) Has(w Weapon) bool { return s&only(w) != 0 }

// First returns the first listed of a set that is not empty.
func (s Weapons) First() Weapon { return Weapon(bits.TrailingZeros32(uint32(s))) }

// All yields the weapons in listed order.
func (s Weapons) All(yield func(Weapon) bool) {
	for ; s != 0 && yield(s.First()); s &= s - 1 {
	}
}

// kit is what a sheet comes to under these rules.
type kit struct {
	held, unheld     Weapons // those that are taken in hand, and those that are always ready
	pair             Weapons // the two of a dual-wielder
	melee, magic     Weapons
	parry, twoHanded Weapons
	limited          Weapons // by ammunition

	speed  int
	defeat sheet.Defeat
	stunt  Stunt // the bot's
	flurry bool  // an attack action can be more than one attack
	// schemes is set when its bot has more to weigh up than which weapon to use, and on whom.
	schemes bool
	// stolid is set when its bot answers every melee miss with Take It.
	stolid bool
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
	table   *table
	place   Weapon
	ability sheet.Ability
	ranged  uint8 // 0 or 1
	limited bool  // by ammunition
	// sides and bonus are its damage, where that is one die and a number that is not below 0.
	sides, bonus    int
	damage, doubled dice.Expr
}

func newArm(w Weapon, weapon *sheet.Weapon, t *table, damage dice.Expr) *arm {
	a := &arm{Weapon: weapon, table: t, place: w, ability: attackAbility(weapon), ranged: uint8(engine.Bit(weapon.Range != sheet.Melee))}
	a.damage, a.doubled, a.limited = damage, damage.Doubled(), weapon.Ammo != nil
	if all := damage.Dice(); len(all) == 1 && damage.Min() >= 1 {
		if plain := fmt.Sprintf("d%d%+d", all[0], damage.Min()-1); damage.String() == strings.TrimSuffix(plain, "+0") {
			a.sides, a.bonus = all[0], damage.Min()-1
		}
	}
	return a
}

var bareHands = sheet.Weapon{Name: "bare hands", Damage: dice.Pool(1, 4), Type: "bludgeoning", Natural: true}

func (b *book) kit(setup *engine.Setup, role engine.Role) *kit {
	s := role.Sheet
	k := &kit{speed: 1, stunt: Stunt(setup.Book.StuntOf(s.Tactics.Stunt) + 1), flurry: s.DualWield || s.Attacks > 1 || len(s.Routine) > 1}
	k.penalty = s.DefensePenalty
	for edge := range sheet.Edge(len(k.edges[0])) {
		k.edges[0][edge], k.edges[1][edge] = edge, edge.Reversed()|sheet.Disadvantage*sheet.Edge(engine.Bit(s.Accurate))
	}
	k.schemes = k.flurry || len(s.Powers) > 0 || s.Tactics.FleeAt != nil || s.Tactics.PassAt != nil || s.Tactics.Focus != "" || k.stunt != NoStunt
	if s.Speed != nil {
		k.speed = *s.Speed
	}
	switch { // M22
	case s.NoWounds:
		k.defeat = sheet.AtZeroHP
	case s.Defeat != nil:
		k.defeat = *s.Defeat
	case role.Side == sheet.Foes:
		k.defeat = setup.Options.EnemyDefeat
	}
	k.add(BareHands, &bareHands, b.tableOf(bareHands.Type))
	for w := range BareHands {
		if k.armories[0][w] = k.armories[0][BareHands]; int(w) < len(s.Weapons) {
			k.add(w, &s.Weapons[w], b.tableOf(s.Weapons[w].Type))
		}
	}
	if rest := k.held & (k.held - 1); s.DualWield && rest != 0 {
		k.pair = only(k.held.First()) | only(rest.First())
	}
	parries := k.parry != 0 || s.Shield != nil && s.Shield.Parry
	k.stolid = s.Tactics.DodgeAt == nil && (s.Tactics.Defend == sheet.Takes || s.Tactics.Defend == sheet.Parries && !parries)
	k.armories[1] = k.armories[0]
	for w := range k.pair.All {
		whole := k.armories[0][w]
		k.armories[1][w] = newArm(w, whole.Weapon, whole.table, whole.damage.Resized(stepDown))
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

func (k *kit) add(w Weapon, weapon *sheet.Weapon, t *table) {
	mark := func(set *Weapons, member bool) { *set |= Weapons(engine.Bit(member)) << w }
	mark(&k.magic, weapon.Kind != sheet.Mundane)
	mark(&k.unheld, weapon.Natural || k.magic.Has(w))
	mark(&k.held, !k.unheld.Has(w))
	mark(&k.melee, weapon.Range == sheet.Melee)
	mark(&k.parry, weapon.Parry)
	mark(&k.twoHanded, weapon.TwoHanded)
	mark(&k.limited, weapon.Ammo != nil)
	k.armories[0][w] = newArm(w, weapon, t, weapon.Damage)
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

// Weapon returns one of f's weapons as its sheet has it.
func (f *Fighter) Weapon(w Weapon) *sheet.Weapon { return f.armory[w].Weapon }

// Ready is the weapons that f can use as it stands, loaded or not (M9).
func (f *Fighter) Ready() Weapons { return (f.InHand | f.kit.unheld) & f.wieldable }

// loaded is those of some weapons that have ammunition, or need none.
func (f *Fighter) loaded(weapons Weapons) Weapons { return weapons &^ f.spent }

// fire spends one of a limited weapon's ammunition.
func (f *Fighter) fire(w Weapon) {
	if f.Fire(int(w)); !f.Loaded(int(w)) {
		f.spent |= only(w)
		f.Hold(f.InHand)
	}
}

// MeleeWeapon is the first ready melee weapon listed, else bare hands (M9).
func (f *Fighter) MeleeWeapon() Weapon { return f.melee.place }

// Paired reports whether a weapon is one of a dual pair that are both in hand (M18).
func (f *Fighter) Paired(w Weapon) bool { return f.kit.pair.Has(w) && f.InHand == f.kit.pair }

// Damage is a weapon's dice as f now holds it.
func (f *Fighter) Damage(w Weapon) *dice.Expr { return &f.armory[w].damage }

// InReach reports whether f can attack a target with a weapon from where it stands (M7).
func (f *Fighter) InReach(w Weapon, target *Fighter) bool {
	if f.kit.melee.Has(w) {
		return f.Engaged(&target.Body)
	}
	return f.Apart(&target.Body) <= int(f.Weapon(w).Range)
}

// Hold makes these the weapons that f has in hand.
func (f *Fighter) Hold(weapons Weapons) {
	k := f.kit
	f.InHand, f.armory = weapons, &k.armories[engine.Bit(weapons == k.pair)]
	f.melee = f.armory[f.loaded(f.Ready()&k.melee).First()]
	usual := f.loaded(f.wieldable &^ f.lodged).First()
	f.usual, f.singleMinded = f.armory[usual], !k.schemes && (f.Ready()&^k.magic).Has(usual)
}

// TakeUp puts a weapon in hand, and puts away what was there, except the other of a dual pair (M9).
func (f *Fighter) TakeUp(w Weapon) {
	if f.kit.pair.Has(w) && f.Arms() >= 2 {
		f.Hold(f.InHand&f.kit.pair | only(w))
	} else {
		f.Hold(only(w))
	}
}

// arm puts in hand what starts there (M9).
func (f *Fighter) arm() {
	if held := f.kit.held & f.wieldable; f.Arms() >= 2 && f.kit.pair != 0 {
		f.Hold(f.kit.pair)
	} else {
		f.Hold(held & -held)
	}
}

// Drawable is the weapons that f could draw or pick up.
func (f *Fighter) Drawable() Weapons { return f.kit.held & f.wieldable &^ f.InHand &^ f.lodged }

func (g *Game) drop(f *Fighter, weapons Weapons) {
	weapons &= f.InHand
	if f.Hold(f.InHand &^ weapons); g.Sink != nil && weapons != 0 {
		g.Sink.Hear(Dropped{f.ID, weapons})
	}
}
