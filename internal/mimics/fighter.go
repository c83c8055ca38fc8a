package mimics

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Fighter is one combatant's state.
type Fighter struct {
	engine.Body
	kit *kit

	// Tally is the damage that counts against Armor (M19).
	Tally  int     `json:",omitempty"`
	InHand Weapons `json:",omitempty"`

	// These follow from the rest; refit works them out.
	wieldable  Weapons    // those that it has the arms for
	lodged     Weapons    // those that it has left in someone
	spent      Weapons    // those with no ammunition
	illAimed   Weapons    // those that it uses at disadvantage, for want of eyes
	blindness  sheet.Edge // what that gives attacks on it
	arms, legs int8       // the usable ones
	legPinned  bool
	pierced    bool // it is in Game.Piercings

	// Waiting is set until its HP has been rolled.
	Waiting bool `json:",omitempty"`
	// HalfStep is the direction of a step that is half made (M7).
	HalfStep     int8    `json:",omitempty"`
	Footing      Footing `json:",omitempty"`
	ShieldBroken bool    `json:",omitempty"`
	// Lost and Shattered count parts of the body.
	Lost      [sheet.Parts]int8 `json:",omitzero"`
	Shattered [sheet.Parts]int8 `json:",omitzero"`
	// Dodges counts those of this round.
	Dodges int `json:",omitempty"`

	// Etched and Sliced are the Armor and maximum HP that heal as ability damage (M32).
	Etched int `json:",omitempty"`
	Sliced int `json:",omitempty"`
	// Majors are the Major Wounds of this combat (M21).
	Majors woundSet `json:",omitzero"`
	// Destroyed has a bit for each of the sheet's items that is gone.
	Destroyed    uint64 `json:",omitempty"`
	RationsEaten int    `json:",omitempty"`
	HitDiceSpent int    `json:",omitempty"`
}

// woundSet has a bit for each Major Wound of the book.
type woundSet [sheet.MaxMajorWounds / 64]uint64

// Arms counts the usable ones (M26).
func (f *Fighter) Arms() int { return int(f.arms) }

// Legs counts the usable ones.
func (f *Fighter) Legs() int { return int(f.legs) }

// Eyes counts those that are left.
func (f *Fighter) Eyes() int { return 2 - int(f.Lost[sheet.Eye]) }

// usable counts the parts of one kind that a wound could still take. A hand counts as an arm.
func (f *Fighter) usable(part sheet.Part) int {
	switch part {
	case sheet.Hand, sheet.Arm:
		return f.Arms()
	case sheet.Leg:
		return f.Legs()
	case sheet.Jaw:
		return 1 - int(f.Lost[part])
	}
	return 2 - int(f.Lost[part])
}

// Defeat says when f falls (M22).
func (f *Fighter) Defeat() sheet.Defeat { return f.kit.defeat }

// Shielded reports whether f has an unbroken shield.
func (f *Fighter) Shielded() bool { return f.Sheet.Shield != nil && !f.ShieldBroken }

// ScoreLost is the damage to one ability.
func (f *Fighter) ScoreLost(a sheet.Ability) int { return max(*f.Sheet.Score(a)-f.Scores[a], 0) }

// Sundered is the Armor that waits for the GM to repair it (M32).
func (f *Fighter) Sundered() int { return max(f.Sheet.Armor-f.Armor-f.Etched, 0) }

// Belongings lists the places on the sheet of the items that are left, or only of those that can burn.
func (f *Fighter) Belongings(places []int, flammable bool) []int {
	for i, item := range f.Sheet.Items {
		if f.Destroyed>>i&1 == 0 && (item.Flammable || !flammable) {
			places = append(places, i)
		}
	}
	return places
}

// refit works out what f's limbs allow, and drops what they don't (M26).
func (g *Game) refit(f *Fighter) {
	var pinned [sheet.Parts]int8
	f.lodged = 0
	for _, pin := range g.Pins {
		if pin.On == f.ID {
			pinned[pin.Part]++
		}
		if pin.By == f.ID {
			f.lodged |= only(pin.Weapon) & f.kit.held
		}
	}
	f.pierced = slices.ContainsFunc(g.Piercings, func(p Piercing) bool { return p.On == f.ID })
	f.spent = 0
	for w := range f.kit.limited.All {
		f.spent |= Weapons(engine.Bit(!f.Loaded(int(w)))) << w
	}
	f.countLimbs(pinned)
	g.drop(f, ^f.wieldable)
	if f.arms < 2 {
		g.drop(f, f.InHand&(f.InHand-1))
	}
}

func (f *Fighter) countLimbs(pinned [sheet.Parts]int8) {
	gone := func(part sheet.Part) int8 { return f.Lost[part] + f.Shattered[part] + pinned[part] }
	f.arms, f.legs = max(2-gone(sheet.Hand)-gone(sheet.Arm), 0), max(2-gone(sheet.Leg), 0)
	f.legPinned = pinned[sheet.Leg] > 0
	lostEyes := min(f.Lost[sheet.Eye], 2)
	f.illAimed, f.blindness = [...]Weapons{0, ^f.kit.melee, ^Weapons(0)}[lostEyes], sheet.Advantage*sheet.Edge(lostEyes/2)
	f.wieldable = f.kit.held | f.kit.unheld
	if f.arms < 2 {
		f.wieldable &^= f.kit.twoHanded
	}
	if f.arms < 1 {
		f.wieldable &^= f.kit.held
	}
}

// resheet follows weapons and items, by name, to their places on an edited sheet.
func (g *Game) resheet(f *Fighter, next *sheet.Combatant) {
	old := f.Sheet
	follow := func(w *Weapon) {
		if int(*w) < len(old.Weapons) && (int(*w) >= len(next.Weapons) || next.Weapons[*w].Name != old.Weapons[*w].Name) {
			*w = weaponNamed(next, old.Weapons[*w].Name)
		}
	}
	inHand, rearms := f.InHand, old.DualWield != next.DualWield
	f.InHand = 0
	for w := range inHand.All {
		follow(&w)
		f.InHand |= only(w) & f.kit.held
	}
	if rearms || f.InHand == 0 && (inHand != 0 || len(old.Weapons) == 0) || f.InHand&(f.InHand-1) != 0 && f.InHand != f.kit.pair {
		f.countLimbs([sheet.Parts]int8{})
		f.InHand = 0
		f.arm()
	}
	for i := range g.Pins {
		if g.Pins[i].By == f.ID {
			follow(&g.Pins[i].Weapon)
		}
	}
	if g.Exchange.By == f.ID {
		follow(&g.Exchange.Weapon)
	}
	if g.Turn.Who == f.ID {
		follow(&g.Turn.Weapon)
		for i := range g.Swings {
			follow(&g.Swings[i])
		}
	}
	f.Destroyed = followItems(f.Destroyed, old.Items, next.Items)
}

func followItems(destroyed uint64, old, next []sheet.Item) (followed uint64) {
	unmatched := slices.Clone(next)
	for i, item := range old {
		if j := slices.Index(unmatched, item); j >= 0 {
			followed |= destroyed >> i & 1 << j
			unmatched[j] = sheet.Item{}
		}
	}
	return followed
}
