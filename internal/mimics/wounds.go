package mimics

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// barredFor lists the entries that can't apply to f.
func (c *column) barredFor(f *Fighter) []int16 {
	return c.barred[engine.Bit(f.InHand == 0)*lacksWeapon|engine.Bit(f.Armor <= 0 && !f.Shielded())*lacksArmor]
}

// rollWound gives f a random wound (M20).
func (g *Game) rollWound(f *Fighter, c *column, cause engine.Blow) {
	if c.Major && f.kit.defeat == sheet.AtFirstMajor {
		g.defeat(f, cause)
	} else if barred := c.barredFor(f); len(barred) < len(c.effects) {
		g.wound(f, c, g.RollOn(about(AskWound, cause.By, f.ID, c.item()), len(c.effects), c.faces, barred), cause)
	}
}

// Inflict gives cause.At a wound that the GM has picked.
func (g *Game) Inflict(name engine.WoundName, cause engine.Blow) {
	cause.Type = g.Book.Tables[name.Table].Type
	g.wound(g.Fighters[cause.At], g.book.tables[name.Table].column(name.Major), name.Entry, cause)
}

// wound resolves one entry to its end, with the death save last if it is a Major Wound taken before (M21).
func (g *Game) wound(f *Fighter, c *column, entry int, cause engine.Blow) {
	again := c.Major && g.Phase == engine.Fighting && f.Majors.add(c.first+entry)
	g.Scar(engine.Wounded{Who: f.ID, By: cause.By, WoundName: engine.WoundName{Table: c.Table, Major: c.Major, Entry: entry}})
	g.Apply(c.effects[entry], cause)
	if again && !g.Save(about(AskDeathSave, f.ID, cause.By, 0), g.Options.DeathSave) {
		g.Kill(&f.Body, cause)
	}
}

// calledShot gives f a Minor Wound of the attacker's choice (M18).
func (g *Game) calledShot(f *Fighter, cause engine.Blow) {
	t := g.book.tableOf(g.Book, cause.Type)
	if t == nil || f.Sheet.NoWounds {
		return
	}
	var room [8]engine.Move
	options := room[:0]
	for entry := range t.minor.effects {
		if !slices.Contains(t.minor.barredFor(f), int16(entry)) {
			options = append(options, aimed(engine.Branch, engine.Nobody, entry))
		}
	}
	if len(options) > 0 && g.chain.enter() {
		g.wound(f, &t.minor, int(g.Select(about(AskCalled, cause.By, f.ID, t.minor.item()), options...).Item), cause)
		g.chain.leave()
	}
}

// Effect implements engine.Hooks: the effects that the tables of M27 are made of.
func (g *Game) Effect(e *sheet.Effect, cause engine.Blow) {
	f := g.Fighters[cause.At]
	switch e.Do {
	case sheet.DoLose:
		g.weaken(f, e.Abilities, e.Amount, cause.By, false)
	case sheet.DoStress:
		g.stress(f, g.Amount(e, cause))
	case sheet.DoDisarm:
		g.drop(f, f.InHand&-f.InHand)
	case sheet.DoSunder:
		g.sunder(f, e.Amount)
	case sheet.DoEtch:
		f.Etched += e.Amount
		g.loseArmor(f, e.Amount)
	case sheet.DoSlice:
		g.slice(f, e.Amount, cause)
	case sheet.DoPierce:
		g.pierce(f, cause.By, e.Amount)
	case sheet.DoMaim:
		g.maim(f, e.Part)
	case sheet.DoShatter:
		g.shatter(f, e.Part)
	case sheet.DoPin:
		g.pin(f, e.Amount, cause)
	case sheet.DoSkewer:
		g.skewer(f, cause)
	case sheet.DoCleave:
		g.cleave(f, cause)
	case sheet.DoBurn:
		g.destroyItem(f, true)
	case sheet.DoMelt:
		g.melt(f, g.Amount(e, cause))
	case sheet.DoPush:
		g.push(f, cause.By)
	case sheet.DoCalled:
		g.calledShot(f, cause)
	case sheet.DoIfMetal:
		if f.Sheet.MetalArmor {
			g.Apply(e.Then, cause)
		} else {
			g.Apply(e.Else, cause)
		}
	}
}
