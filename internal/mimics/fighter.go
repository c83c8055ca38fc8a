package mimics

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Fighter is one combatant's state.
type Fighter struct {
	engine.Body
	kit *kit

	// Tally is the damage that counts against Armor (M19).
	Tally  int
	InHand Weapons

	// These follow from the rest, and are kept up by recount, refit and Hold.
	wieldable    Weapons // those that it has the arms for
	lodged       Weapons // those that it has left in someone
	spent        Weapons // those with no ammunition
	usual, melee *arm    // its bot's weapon (M33), and its melee weapon (M9)
	armory       *armory // its weapons as it now holds them
	piercers     uint64  // a bit for each who has pierced its Armor, by ID modulo 64
	arms, legs   int8    // the usable ones
	pinned       [sheet.Leg + 1]int8
	// aim is the edge on its attacks for want of eyes, in melee and at range, and blindness that on attacks at it.
	aim       [2]sheet.Edge
	blindness sheet.Edge
	// singleMinded is set while its bot would simply attack with a weapon that is ready.
	singleMinded bool
	peculiar     bool // see isPeculiar

	// Waiting is set until any HP that is dice has been rolled, and any tags taken up.
	Waiting bool
	// HalfStep is the direction of a step that is half made (M7).
	HalfStep     int8
	Footing      Footing
	ShieldBroken bool
	// Lost and Shattered count parts of the body.
	Lost      [sheet.Parts]int8
	Shattered [sheet.Parts]int8
	// Dodges counts those of this round.
	Dodges int

	// Etched and Sliced are the Armor and maximum HP that heal as ability damage (M32).
	Etched int
	Sliced int
	// Majors are the Major Wounds of this combat (M21).
	Majors woundSet
	// Destroyed has a bit for each of the sheet's items that is gone.
	Destroyed    uint64
	RationsEaten int
	HitDiceSpent int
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

// recount works out all that follows from f's state and the game's.
func (g *Game) recount(f *Fighter) {
	f.pinned, f.lodged, f.piercers, f.spent, f.peculiar = [len(f.pinned)]int8{}, 0, 0, 0, g.isPeculiar(f)
	for _, pin := range g.Pins {
		if pin.On == f.ID {
			f.pinned[pin.Part]++
		}
		if pin.By == f.ID {
			f.lodged |= only(pin.Weapon) & f.kit.held
		}
	}
	for i, _ := g.findPiercing(f.ID, 0); i < len(g.Piercings) && g.Piercings[i].On == f.ID; i++ {
		f.piercers |= 1 << (g.Piercings[i].By % 64)
	}
	for w := range f.kit.limited.All {
		f.spent |= Weapons(engine.Bit(!f.Loaded(int(w)))) << w
	}
	g.refit(f)
}

// refit works out what f's body allows (M26).
func (g *Game) refit(f *Fighter) {
	for _, part := range [...]sheet.Part{sheet.Arm, sheet.Leg, sheet.Eye} {
		g.refitFor(f, part)
	}
}

// refitFor does that after a change to one kind of part, and drops what f no longer has the arms for.
func (g *Game) refitFor(f *Fighter, part sheet.Part) {
	switch part {
	case sheet.Hand, sheet.Arm:
		f.countArms()
		kept := f.InHand & f.wieldable
		if f.arms < 2 {
			kept &= -kept
		}
		g.drop(f, ^kept)
	case sheet.Leg:
		f.legs = max(2-f.unusable(sheet.Leg), 0)
	case sheet.Eye:
		oneEyed, eyeless := sheet.Edge(engine.Bit(f.Eyes() < 2)), sheet.Edge(engine.Bit(f.Eyes() < 1))
		f.aim, f.blindness = [2]sheet.Edge{eyeless * sheet.Disadvantage, oneEyed * sheet.Disadvantage}, eyeless*sheet.Advantage
	}
}

func (f *Fighter) unusable(limb sheet.Part) int8 {
	return f.Lost[limb] + f.Shattered[limb] + f.pinned[limb]
}

func (f *Fighter) countArms() {
	f.arms = max(2-f.unusable(sheet.Hand)-f.unusable(sheet.Arm), 0)
	k := f.kit
	f.wieldable = [...]Weapons{k.unheld &^ k.twoHanded, (k.held | k.unheld) &^ k.twoHanded, k.held | k.unheld}[f.arms]
}
