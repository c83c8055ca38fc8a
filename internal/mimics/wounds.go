package mimics

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// rollFor is a column's die, with the entries that can't apply to f barred.
func (c *column) rollFor(f *Fighter) *engine.Pick {
	unshielded := engine.Bit(f.Sheet.Shield == nil) | engine.Bit(f.ShieldBroken)
	return &c.rolls[(engine.Bit(f.InHand == 0)*lacksWeapon|engine.Bit(f.Armor <= 0)&unshielded*lacksArmor)&lacksBoth]
}

// rollWound gives f a random wound: Minor, or with HP below 0 Major (M20).
func (g *Game) rollWound(f *Fighter, cause blow) {
	c := &cause.table.columns[engine.Bit(f.HP < 0)&1]
	if f.kit.defeat == sheet.AtFirstMajor && f.HP < 0 {
		g.defeat(f, cause)
	} else if roll := c.rollFor(f); len(roll.Barred) < roll.N {
		g.wound(f, &c.entries[g.Consult(about(AskWound, cause.by, f.ID, int(c.item)), roll)], cause)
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
	var again uint64
	if taken := &f.Majors[e.word]; g.Phase == engine.Fighting {
		again = *taken & e.bit
		*taken |= e.bit
	}
	if g.Sink != nil {
		g.tellWound(f, e, cause.by)
	} else {
		if f.Conditions |= e.gives; f.loseTo(e) > 0 {
			g.Fall(&f.Body, engine.Collapsed, cause.by)
		}
	}
	if len(e.effects) > 0 {
		g.apply(f, e.effects, cause)
	}
	if again != 0 && !g.Save(about(AskDeathSave, f.ID, cause.by, 0), g.Options.DeathSave) {
		g.Kill(&f.Body, cause.on(f))
	}
}

func (f *Fighter) loseTo(e *entry) (spent int) {
	l := &e.losses
	return f.lose(l[0].ability, l[0].amount) + f.lose(l[1].ability, l[1].amount) + f.lose(l[2].ability, l[2].amount)
}

// tellWound starts on a wound part by part, for a listener.
func (g *Game) tellWound(f *Fighter, e *entry, by engine.ID) {
	g.Scar(engine.Wounded{Who: f.ID, By: by, WoundName: e.name})
	from := f.Scores
	g.weakened(f, &from, f.loseTo(e), by, false)
	for condition := range e.gives.All {
		g.Give(&f.Body, condition)
	}
}

// calledShot gives f a Minor Wound of the attacker's choice (M18).
func (g *Game) calledShot(f *Fighter, cause blow) {
	var room [8]engine.Move
	c, options := &cause.table.columns[0], room[:0]
	for entry := range c.entries {
		if !slices.Contains(c.rollFor(f).Barred, int16(entry)) {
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

// apply is Core.Apply, which it calls only for the effects that every rule set has.
func (g *Game) apply(f *Fighter, effects []sheet.Effect, cause blow) {
	for i := range effects {
		if e := &effects[i]; e.Do >= sheet.FirstBodyEffect {
			g.effect(f, e, cause)
		} else {
			g.Apply(effects[i:i+1], cause.on(f))
		}
	}
}

// effect is one of those that need this rule set's body (M27).
func (g *Game) effect(f *Fighter, e *sheet.Effect, cause blow) {
	switch e.Do {
	case sheet.DoLose:
		g.weaken(f, e.Abilities, e.Amount, cause.by, false)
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
