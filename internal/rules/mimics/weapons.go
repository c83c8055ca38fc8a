package mimics

import (
	"math/bits"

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
	usual := f.loaded(f.wieldable &^ f.lodged()).First()
	f.usual, f.onlyAttacks = f.armory[usual], !k.hasPlans && (f.Ready()&^k.magic).Has(usual)
}

// TakeUp puts a weapon in hand, and puts away what was there, except the other of a dual pair (M9).
func (f *Fighter) TakeUp(w Weapon) {
	if f.kit.pair.Has(w) && f.Arms >= 2 {
		f.Hold(f.InHand&f.kit.pair | only(w))
	} else {
		f.Hold(only(w))
	}
}

// arm puts in hand what starts there (M9).
func (f *Fighter) arm() {
	if held := f.kit.held & f.wieldable; f.Arms >= 2 && f.kit.pair != 0 {
		f.Hold(f.kit.pair)
	} else {
		f.Hold(held & -held)
	}
}

// Drawable is the weapons that f could draw or pick up.
func (f *Fighter) Drawable() Weapons { return f.kit.held & f.wieldable &^ f.InHand &^ f.lodged() }

func (g *Game) drop(f *Fighter, weapons Weapons) {
	weapons &= f.InHand
	if f.Hold(f.InHand &^ weapons); g.Sink != nil && weapons != 0 {
		g.Sink.Hear(Dropped{f.ID, weapons})
	}
}
