package mimics

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Fighter is one combatant's state.
type Fighter struct {
	engine.Body
	kit *kit

	InHand  Weapons
	Footing Footing
	// Dodges counts those of this round.
	Dodges int

	// These follow from the rest, and are kept up by Refit and Hold.
	wieldable    Weapons // those that it has the arms for
	spent        Weapons // those with no ammunition
	usual, melee *arm    // its bot's weapon (M33), and its melee weapon (M9)
	armory       *armory // its weapons as it now holds them
	// aim is the edge on its attacks for want of eyes, in melee and at range, and blindness that on attacks at it.
	aim       [2]sheet.Edge
	blindness sheet.Edge
	// onlyAttacks is set while its bot has nothing to weigh up before it attacks with a weapon that is ready.
	onlyAttacks bool
}

// lodged is the weapons that f has left in someone, and so can't hold.
func (f *Fighter) lodged() Weapons { return Weapons(f.Lodged) & f.kit.held }

func (f *Fighter) findWieldable() {
	k := f.kit
	f.wieldable = [...]Weapons{k.unheld &^ k.twoHanded, (k.held | k.unheld) &^ k.twoHanded, k.held | k.unheld}[f.Arms]
	f.spent = 0
	for w := range k.limited.All {
		f.spent |= Weapons(engine.Bit(!f.Loaded(int(w)))) << w
	}
}

// Refit implements engine.Exchange. It works out what b's body allows, and drops what it no longer has the arms for (M26).
func (g *Game) Refit(b *engine.Body) {
	f := g.Fighters[b.ID]
	f.findWieldable()
	f.InHand &^= f.lodged()
	kept := f.InHand & f.wieldable
	if f.Arms < 2 {
		kept &= -kept
	}
	g.drop(f, ^kept)
	oneEyed, eyeless := sheet.Edge(engine.Bit(f.Eyes() < 2)), sheet.Edge(engine.Bit(f.Eyes() < 1))
	f.aim, f.blindness = [2]sheet.Edge{eyeless * sheet.Disadvantage, oneEyed * sheet.Disadvantage}, eyeless*sheet.Advantage
}

// Armed implements engine.Exchange.
func (g *Game) Armed(b *engine.Body) bool { return g.Fighters[b.ID].InHand != 0 }

// Disarm implements engine.Exchange: b drops the first listed weapon that is in hand (M9).
func (g *Game) Disarm(b *engine.Body) {
	f := g.Fighters[b.ID]
	g.drop(f, f.InHand&-f.InHand)
}

// Rested implements engine.Exchange: b takes up its usual weapons again, unless it has left one in someone.
func (g *Game) Rested(b *engine.Body) {
	if f := g.Fighters[b.ID]; f.lodged() == 0 {
		f.arm()
	}
}
