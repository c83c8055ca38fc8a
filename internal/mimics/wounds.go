package mimics

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// lacks is what f lacks, of the things that some wounds need.
func (f *Fighter) lacks() uint8 {
	return uint8(engine.Bit(f.InHand == 0)*lacksWeapon | engine.Bit(f.Armor <= 0 && !f.Shielded())*lacksArmor)
}

// barredFor lists the entries that can't apply to f.
func (c *column) barredFor(f *Fighter) []int16 {
	if c.barred[lacksBoth] == nil {
		return nil
	}
	return c.barred[f.lacks()]
}

// rollWound gives f a random wound: Minor, or with HP below major_below Major (M20).
func (g *Game) rollWound(f *Fighter, cause blow) {
	c := &cause.table.columns[engine.Bit(f.HP < g.Options.MajorBelow)&1]
	if barred := c.barredFor(f); len(barred) < len(c.entries) {
		g.wound(f, &c.entries[g.RollOn(about(AskWound, cause.by, f.ID, int(c.item)), len(c.entries), c.faces, barred)], cause)
	}
}

// Inflict gives cause.At a wound that the GM has picked.
func (g *Game) Inflict(name engine.WoundName, cause engine.Blow) {
	b := g.blowOf(cause)
	b.table = &g.book.tables[name.Table]
	g.wound(g.Fighters[cause.At], &b.table.columns[engine.Bit(name.Major)].entries[name.Entry], b)
}

// wound resolves one entry to its end, with the death save last if it is a Major Wound taken before (M21).
func (g *Game) wound(f *Fighter, e *entry, cause blow) {
	taken := &f.Majors[e.word%uint8(len(f.Majors))]
	again := *taken&e.bit != 0
	*taken |= e.bit
	cause.floor = int8(g.Options.MinorFloor * engine.Bit(!e.name.Major))
	if g.Sink != nil {
		g.tellWound(f, e, cause)
	} else if f.Conditions |= e.gives; f.lose(&e.losses) && f.spend(&e.losses, int(cause.floor)) {
		g.Fall(&f.Body, engine.Collapsed, cause.by)
	}
	for i := range e.effects {
		g.effect(f, &e.effects[i], cause)
	}
	if again && g.Phase == engine.Fighting && !g.save(f, about(AskDeathSave, f.ID, cause.by, 0), g.Options.DeathSave) {
		g.Kill(&f.Body, cause.on(f))
	}
}

// tellWound starts on a wound part by part, for a listener.
func (g *Game) tellWound(f *Fighter, e *entry, cause blow) {
	g.Scar(engine.Wounded{Who: f.ID, By: cause.by, WoundName: e.name})
	g.weaken(f, &e.losses, int(cause.floor), cause.by, false)
	for condition := range e.gives.All {
		g.Give(&f.Body, condition)
	}
}

// calledShot gives f a Minor Wound of the attacker's choice (M18).
func (g *Game) calledShot(f *Fighter, cause blow) {
	var room [8]engine.Move
	c, options := &cause.table.columns[0], room[:0]
	for entry := range c.entries {
		if !slices.Contains(c.barredFor(f), int16(entry)) {
			options = append(options, aimed(engine.Branch, engine.Nobody, entry))
		}
	}
	if len(options) > 0 && !f.Sheet.NoWounds && g.chain.enter() {
		g.wound(f, &c.entries[g.Select(about(AskCalled, cause.by, f.ID, int(c.item)), options...).Item], cause)
		g.chain.leave()
	}
}

// Effect implements engine.Hooks.
func (g *Game) Effect(e *sheet.Effect, cause engine.Blow) {
	g.effect(g.Fighters[cause.At], e, g.blowOf(cause))
}

func (g *Game) apply(f *Fighter, effects []sheet.Effect, cause blow) {
	for i := range effects {
		g.effect(f, &effects[i], cause)
	}
}

// effect is one of the things that wounds are made of (M27). The core has the rest, which every rule set shares.
func (g *Game) effect(f *Fighter, e *sheet.Effect, cause blow) {
	switch e.Do {
	default:
		g.ApplyOne(e, cause.on(f))
	case sheet.DoGive:
		g.Give(&f.Body, e.Index)
	case sheet.DoSave:
		if g.Resolving = e; g.save(f, about(engine.AskSave, f.ID, cause.by, 0), e.Ability) {
			g.apply(f, e.Else, cause)
		} else {
			g.apply(f, e.Then, cause)
		}
	case sheet.DoRandom:
		g.Resolving = e
		g.apply(f, e.Branches[g.Pick(about(engine.AskBranch, cause.by, f.ID, 0), len(e.Branches))].Effects, cause)
	case sheet.DoChoose:
		g.Resolving = e
		g.apply(f, e.Branches[g.SelectEntry(about(engine.AskBranch, cause.by, f.ID, 0), len(e.Branches))].Effects, cause)
	case sheet.DoLose:
		losses := lossesOf(e)
		g.weaken(f, &losses, int(cause.floor), cause.by, false)
	case sheet.DoStress:
		g.stress(f, g.Amount(e, cause.on(f)))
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
		g.pierce(f, cause.by, e.Amount)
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
		g.melt(f, g.Amount(e, cause.on(f)))
	case sheet.DoPush:
		g.push(f, cause.by)
	case sheet.DoCalled:
		g.calledShot(f, cause)
	case sheet.DoIfMetal:
		if f.Sheet.MetalArmor {
			g.apply(f, e.Then, cause)
		} else {
			g.apply(f, e.Else, cause)
		}
	}
}
