package mimics

import (
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/shim"
)

// Piercing is Armor that counts for less against one attacker (M27).
type Piercing struct {
	On, By engine.ID
	Amount int
}

// ArmorAgainst is f's Armor as one attacker meets it.
func (g *Game) ArmorAgainst(f *Fighter, attacker engine.ID) int {
	if !f.mayBePierced(attacker) {
		return f.Armor
	}
	return g.piercedArmor(f, attacker)
}

func (f *Fighter) mayBePierced(by engine.ID) bool { return f.piercers&(1<<(uint(by)%64)) != 0 }

//go:noinline
func (g *Game) piercedArmor(f *Fighter, attacker engine.ID) int {
	if i, found := g.findPiercing(f.ID, attacker); found && f.Armor > 0 {
		return max(f.Armor-g.Piercings[i].Amount, 0)
	}
	return f.Armor
}

// findPiercing searches Piercings, which is kept in order.
func (g *Game) findPiercing(on, by engine.ID) (place int, found bool) {
	for place, p := range g.Piercings {
		if p.On > on || p.On == on && p.By >= by {
			return place, p.On == on && p.By == by
		}
	}
	return len(g.Piercings), false
}

// blow is an engine.Blow with its table looked up, small enough to travel in registers. Its damage is never below 0.
type blow struct {
	by     engine.ID
	weapon Weapon
	floor  int8 // of the scores, while a Minor Wound's own effects are resolved (M22)
	damage int
	table  *table
}

func (g *Game) blowOf(b engine.Blow) blow {
	return blow{b.By, Weapon(b.Weapon), 0, max(b.Damage, 0), g.book.tableOf(b.Type)}
}

func (b blow) on(f *Fighter) engine.Blow {
	return engine.Blow{By: b.by, At: f.ID, Weapon: int16(b.weapon), Damage: b.damage, Type: b.table.damageType}
}

// Hurt implements engine.Hooks.
func (g *Game) Hurt(b engine.Blow) { g.hurt(g.Fighters[b.At], g.blowOf(b)) }

func (g *Game) hurt(f *Fighter, b blow) {
	if g.chain.enter() {
		g.suffer(f, b, false)
		g.chain.leave()
	}
}

// suffer deals a blow (M19, M20). Its two middle stages do nothing under the usual options, unless someone is watching.
func (g *Game) suffer(f *Fighter, b blow, alwaysWounds bool) {
	var ruling engine.Ruling
	attended := f.peculiar || g.Sink != nil || g.Referee != nil || g.Phase != engine.Fighting
	if attended {
		ruling = g.land(f, b)
		b.damage = max(ruling.Damage, 0)
	}
	armor := g.ArmorAgainst(f, b.by)
	f.HP -= b.damage
	f.Tally += b.damage
	wounds := (f.Tally > armor || alwaysWounds) && b.damage > 0
	if attended {
		wounds = g.mayWound(f, b, armor, wounds, ruling)
	}
	if wounds && f.Status != engine.Dead {
		g.rollWound(f, b)
	}
}

// isPeculiar reports whether blows on f have more to them than usual, by its sheet or by the options.
func (g *Game) isPeculiar(f *Fighter) bool {
	return f.Unusual || f.kit.defeat != sheet.ByWounds || g.Options.ArmorWindow != shim.PerRound || g.Options.ArmorEffect != shim.Gate
}

// tallyKept is 0 where each blow stands alone: under armor_window: hit, and between fights.
func (g *Game) tallyKept() int {
	return engine.Bit(g.Options.ArmorWindow != shim.PerHit && g.Phase == engine.Fighting)
}

// land is what comes before a blow: immunity and the like, the GM's word, and the tally's window.
func (g *Game) land(f *Fighter, b blow) engine.Ruling {
	ruling := g.Land(b.on(f), &f.Body)
	g.SetTally(f, f.Tally*g.tallyKept())
	return ruling
}

// mayWound is what comes between a blow and its wound: soak (M19), defeat in place of a wound (M22), and the GM's word.
// It reports whether a wound is still to be rolled.
func (g *Game) mayWound(f *Fighter, b blow, armor int, wounds bool, ruling engine.Ruling) bool {
	tally, soaked := f.Tally, 0
	if g.Options.ArmorEffect == shim.Soak {
		soaked = min(max(armor-(tally-b.damage), 0), b.damage)
	}
	f.HP, f.Tally = f.HP+soaked, tally*g.tallyKept()
	if g.tellDamage(f, b.damage-soaked, b.by); f.Status == engine.Dead || g.checkZeroHP(f, b) {
		return false
	}
	wounds = wounds && !ruling.NoWound && !f.Sheet.NoWounds
	engine.Tell(&g.Core, Tallied{f.ID, b.damage, soaked, tally, armor, wounds || ruling.Wound != nil})
	switch {
	case ruling.Wound != nil:
		g.Inflict(*ruling.Wound, b.on(f))
	case wounds && f.kit.defeat == sheet.AtFirstMajor && f.HP < g.Options.MajorBelow:
		g.defeat(f, b)
	default:
		return wounds
	}
	return false
}

// SetTally sets the damage that counts against f's Armor.
func (g *Game) SetTally(f *Fighter, tally int) {
	if g.Options.ArmorWindow == shim.PerTurn && f.Tally == 0 {
		g.dented = append(g.dented, f.ID)
	}
	f.Tally = tally
}

func (g *Game) resetTurnTallies() {
	if g.Options.ArmorWindow == shim.PerTurn {
		for _, id := range g.dented {
			g.Fighters[id].Tally = 0
		}
	}
	g.dented = g.dented[:0]
}

func (g *Game) tellDamage(f *Fighter, amount int, by engine.ID) {
	if g.Sink != nil && amount > 0 {
		g.Sink.Hear(engine.Damaged{Who: f.ID, By: by, Amount: amount})
	}
}

// checkZeroHP kills f if it is one that dies at 0 HP, and is there (M22).
func (g *Game) checkZeroHP(f *Fighter, cause blow) bool {
	return f.kit.defeat == sheet.AtZeroHP && f.HP <= 0 && g.defeat(f, cause)
}

// defeat kills f in place of a wound, and returns true.
func (g *Game) defeat(f *Fighter, cause blow) bool {
	if f.Status != engine.Dead {
		engine.Tell(&g.Core, Defeated{f.ID, f.kit.defeat})
		g.Kill(&f.Body, cause.on(f))
	}
	return true
}

// chain keeps track of harm that sets off more harm. It means nothing between steps.
type chain struct {
	depth, links int
	// struck lists those whom a cleaving swing has been through.
	struck []engine.ID
}

// maxLinks stops house wounds that deal damage from setting each other off for ever.
const maxLinks = 100

func (c *chain) enter() bool {
	if c.depth == 0 {
		c.links = 0
	}
	if c.links++; c.links > maxLinks {
		return false
	}
	c.depth++
	return true
}

func (c *chain) leave() { c.depth-- }

func (c *chain) reset() { c.depth, c.struck = 0, c.struck[:0] }
