package mimics

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

func (g *Game) stress(f *Fighter, change int) {
	from := f.Stress
	f.Stress = max(from+change, 0)
	engine.Tell(&g.Core, Stressed{f.ID, from})
}

func (g *Game) loseArmor(f *Fighter, amount int) {
	if amount > 0 {
		f.Armor -= amount
		engine.Tell(&g.Core, ArmorLost{f.ID, f.Armor + amount})
	}
}

// sunder stops at 0, and leaves negative Armor alone.
func (g *Game) sunder(f *Fighter, amount int) {
	g.loseArmor(f, min(amount, f.Armor))
	if f.Shielded() {
		f.ShieldBroken = true
		engine.Tell(&g.Core, ShieldBroke{f.ID})
	}
}

func (g *Game) slice(f *Fighter, amount int, cause blow) {
	amount = min(amount, f.MaxHP)
	f.MaxHP -= amount
	f.Sliced += amount
	f.HP = min(f.HP, f.MaxHP)
	engine.Tell(&g.Core, Sliced{f.ID, f.MaxHP + amount})
	g.checkZeroHP(f, cause)
}

// pierce doesn't stack with itself (M24).
func (g *Game) pierce(f *Fighter, by engine.ID, amount int) {
	if i, found := g.findPiercing(f.ID, by); found {
		g.Piercings[i].Amount = max(g.Piercings[i].Amount, amount)
	} else if by != engine.Nobody {
		g.Piercings = slices.Insert(g.Piercings, i, Piercing{f.ID, by, amount})
		f.piercers |= 1 << (by % 64)
	}
}

// maim takes a usable part, if one is left (M26).
func (g *Game) maim(f *Fighter, part sheet.Part) {
	if f.usable(part) > 0 {
		f.Lost[part]++
		engine.Tell(&g.Core, engine.Maimed{Who: f.ID, Part: part})
		g.refitFor(f, part)
	}
}

func (g *Game) shatter(f *Fighter, part sheet.Part) {
	if part <= sheet.Leg && f.usable(part) > 0 {
		f.Shattered[part]++
		engine.Tell(&g.Core, Shattered{f.ID, part})
		g.refitFor(f, part)
	}
}

// RestorePart gives f back a part that is shattered or, failing that, lost. It reports whether there was one.
func (g *Game) RestorePart(f *Fighter, part sheet.Part) bool {
	for _, count := range []*int8{&f.Shattered[part], &f.Lost[part]} {
		if *count > 0 {
			*count--
			g.refit(f)
			return true
		}
	}
	return false
}

// Pin is a weapon left in a limb.
type Pin struct {
	On, By engine.ID
	Weapon Weapon // out of By's hand meanwhile; BareHands for anything that isn't a melee weapon
	Part   sheet.Part
	Cost   int // in CON, to pull it out
}

func (g *Game) pin(f *Fighter, cost int, cause blow) {
	options := append(make([]engine.Move, 0, 3), engine.Just(PullOut))
	for part := sheet.Arm; part <= sheet.Leg; part++ {
		if f.usable(part) > 0 {
			options = append(options, aimed(LeaveIn, engine.Nobody, int(part)))
		}
	}
	move := g.Select(about(AskPin, cause.by, f.ID, 0), options...)
	pin := Pin{f.ID, cause.by, BareHands, sheet.Part(move.Item), cost}
	if move.Verb == PullOut {
		g.pullOut(pin)
		return
	}
	if w := cause.weapon; cause.by != engine.Nobody && w != engine.NoWeapon && g.Fighters[cause.by].kit.melee.Has(w) {
		pin.Weapon = w
		g.Fighters[cause.by].Hold(g.Fighters[cause.by].InHand &^ only(w))
	}
	g.Pins = append(g.Pins, pin)
	engine.Tell(&g.Core, Pinned{pin})
	g.recountBoth(pin)
}

// Unpin pulls out one of Pins.
func (g *Game) Unpin(i int) {
	pin := g.Pins[i]
	g.Pins = slices.Delete(g.Pins, i, i+1)
	g.recountBoth(pin)
	g.pullOut(pin)
}

// UnpinAll pulls out every weapon that was left in f, and reports whether there was any.
func (g *Game) UnpinAll(f *Fighter) (found bool) {
	for i, pin := range slices.Backward(g.Pins) {
		if pin.On == f.ID {
			g.Unpin(i)
			found = true
		}
	}
	return found
}

func (g *Game) pullOut(pin Pin) {
	engine.Tell(&g.Core, Unpinned{pin.On})
	g.weaken(g.Fighters[pin.On], &scores{sheet.CON: pin.Cost}, g.Options.MinorFloor, pin.By, false)
}

func (g *Game) recountBoth(pin Pin) {
	if g.recount(g.Fighters[pin.On]); pin.By != engine.Nobody {
		g.recount(g.Fighters[pin.By])
	}
}

// skewer asks the GM who is behind the victim. A bot names nobody.
func (g *Game) skewer(f *Fighter, cause blow) {
	if g.Chooser == nil || cause.damage < 2 {
		return
	}
	options := []engine.Move{engine.Just(engine.Done)}
	for _, other := range g.Fighters {
		if other.In() && other != f && other.ID != cause.by && other.Step == f.Step {
			options = append(options, aimed(Name, other.ID, 0))
		}
	}
	if move := g.Select(about(AskBehind, engine.Nobody, f.ID, 0), options...); move.Verb == Name {
		g.passOn(cause, move.Target)
	}
}

// cleave sends half the blow on to an opponent who is engaged with the attacker, and not yet struck by this swing.
func (g *Game) cleave(f *Fighter, cause blow) {
	if cause.by == engine.Nobody || cause.damage < 2 {
		return
	}
	var room [8]engine.Move
	by, options := g.Bodies[cause.by], room[:0]
	for _, id := range g.Opponents(by) {
		if by.Engaged(g.Bodies[id]) && id != f.ID && !slices.Contains(g.chain.struck, id) {
			options = append(options, aimed(Name, id, 0))
		}
	}
	if len(options) > 0 {
		before := len(g.chain.struck)
		g.chain.struck = append(g.chain.struck, f.ID)
		g.passOn(cause, g.Select(about(AskCleave, by.ID, f.ID, 0), options...).Target)
		g.chain.struck = g.chain.struck[:before]
	}
}

// passOn deals half a blow to a second victim, as a blow like any other.
func (g *Game) passOn(b blow, to engine.ID) {
	b.damage /= 2
	engine.Tell(&g.Core, WentOn{to, b.damage})
	g.hurt(g.Fighters[to], b)
}

func (g *Game) melt(f *Fighter, items int) {
	if len(f.Sheet.Items) == 0 {
		engine.Tell(&g.Core, Scoured{f.ID, items})
	}
	for range min(items, len(f.Sheet.Items)) {
		g.destroyItem(f, false)
	}
}

func (g *Game) destroyItem(f *Fighter, flammable bool) {
	if len(f.Sheet.Items) == 0 {
		return
	}
	var room [sheet.MaxItems]int
	if n := len(f.Belongings(room[:0], flammable)); n > 0 {
		picked := g.Pick(about(AskItem, f.ID, engine.Nobody, engine.Bit(flammable)), n)
		if places := f.Belongings(room[:0], flammable); picked < len(places) {
			f.Destroyed |= 1 << places[picked]
			engine.Tell(&g.Core, Destroyed{f.ID, f.Sheet.Items[places[picked]].Name})
		}
	}
}

func (g *Game) push(f *Fighter, by engine.ID) {
	if by != engine.Nobody {
		g.Part(f, g.Fighters[by])
		engine.Tell(&g.Core, Pushed{f.ID, by})
	}
}

// Part ends facing between two.
func (g *Game) Part(a, b *Fighter) {
	if a.Facing == b.ID {
		g.Face(&a.Body, engine.Nobody)
	}
	if b.Facing == a.ID {
		g.Face(&b.Body, engine.Nobody)
	}
}
