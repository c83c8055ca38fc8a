package mimics

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Piercing is Armor that counts for less against one attacker (M27).
type Piercing struct {
	On, By engine.ID
	Amount int
}

// ArmorAgainst is f's Armor as one attacker meets it.
func (g *Game) ArmorAgainst(f *Fighter, attacker engine.ID) int {
	if f.pierced && f.Armor > 0 {
		return g.piercedArmor(f, attacker)
	}
	return f.Armor
}

func (g *Game) piercedArmor(f *Fighter, attacker engine.ID) int {
	if i, found := g.findPiercing(f.ID, attacker); found {
		return max(f.Armor-g.Piercings[i].Amount, 0)
	}
	return f.Armor
}

// findPiercing searches Piercings, which is kept in order.
func (g *Game) findPiercing(on, by engine.ID) (place int, found bool) {
	rank := func(p Piercing) int { return int(p.On)<<16 + int(p.By) }
	return slices.BinarySearchFunc(g.Piercings, rank(Piercing{On: on, By: by}), func(p Piercing, wanted int) int { return rank(p) - wanted })
}

// blow is an engine.Blow with its table looked up, small enough to travel in registers. Its damage is never below 0.
type blow struct {
	by     engine.ID
	weapon Weapon
	damage int
	table  *table
}

func (g *Game) blowOf(b engine.Blow) blow {
	return blow{b.By, Weapon(b.Weapon), max(b.Damage, 0), g.book.tableOf(b.Type)}
}

func (b blow) on(f *Fighter) engine.Blow {
	return engine.Blow{By: b.by, At: f.ID, Weapon: int16(b.weapon), Damage: b.damage, Type: b.table.damageType}
}

// wounding says when a blow of 1 or more wounds.
type wounding uint8

const (
	ifPastArmor wounding = iota
	always
	never
)

// Hurt implements engine.Hooks.
func (g *Game) Hurt(b engine.Blow) { g.hurt(g.Fighters[b.At], g.blowOf(b)) }

func (g *Game) hurt(f *Fighter, b blow) {
	if g.chain.enter() {
		g.suffer(f, b, ifPastArmor)
		g.chain.leave()
	}
}

// suffer deals a blow: HP, the tally, and any wound (M19, M20, M22).
func (g *Game) suffer(f *Fighter, b blow, wounding wounding) {
	var ruled *engine.WoundName
	if g.MayAlter(&f.Body) {
		ruling := g.Land(b.on(f), &f.Body)
		if b.damage, ruled = max(ruling.Damage, 0), ruling.Wound; ruling.NoWound {
			wounding = never
		}
	}
	armor, tally, soaked := g.ArmorAgainst(f, b.by), b.damage, 0
	if g.Options.ArmorWindow != sheet.PerHit && g.Phase == engine.Fighting { // between fights each blow stands alone
		tally += f.Tally
		g.SetTally(f, tally)
	}
	if g.Options.ArmorEffect == sheet.Soak {
		soaked = min(max(armor-(tally-b.damage), 0), b.damage)
	}
	g.loseHP(f, b.damage-soaked, b.by)
	if f.Status == engine.Dead || g.checkZeroHP(f, b) {
		return
	}
	wounds := (tally > armor || wounding == always) && b.damage > 0 && wounding != never && !f.Sheet.NoWounds
	if g.Sink != nil {
		g.Sink.Hear(Tallied{f.ID, b.damage, soaked, tally, armor, wounds || ruled != nil})
	}
	if ruled != nil {
		g.Inflict(*ruled, b.on(f))
	} else if wounds {
		g.rollWound(f, b)
	}
}

// SetTally sets the damage that counts against f's Armor.
func (g *Game) SetTally(f *Fighter, tally int) {
	if g.Options.ArmorWindow == sheet.PerTurn && f.Tally == 0 {
		g.dented = append(g.dented, f.ID)
	}
	f.Tally = tally
}

func (g *Game) resetTurnTallies() {
	if g.Options.ArmorWindow == sheet.PerTurn {
		for _, id := range g.dented {
			g.Fighters[id].Tally = 0
		}
	}
	g.dented = g.dented[:0]
}

func (g *Game) loseHP(f *Fighter, amount int, by engine.ID) {
	if f.HP -= amount; g.Sink != nil && amount > 0 {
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

// lose takes points off a score, down to its floor of 0. It returns 1 if they brought it there, which puts f out (M22).
func (f *Fighter) lose(a sheet.Ability, amount int) int {
	score := f.Scores[a]
	f.Scores[a] = max(score-amount, 0)
	return engine.Bit(uint(score-1) < uint(amount))
}

// weaken is ability damage.
func (g *Game) weaken(f *Fighter, abilities []sheet.Ability, amount int, by engine.ID, winded bool) {
	from, spent := f.Scores, 0
	for _, a := range abilities {
		spent += f.lose(a, amount)
	}
	g.weakened(f, &from, spent, by, winded)
}

func (g *Game) weakened(f *Fighter, from *[sheet.Abilities]int, spent int, by engine.ID, winded bool) {
	if g.Sink != nil && f.Scores != *from {
		g.Sink.Hear(Weakened{f.ID, *from, winded})
	}
	if spent > 0 {
		g.Fall(&f.Body, engine.Collapsed, by)
	}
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
