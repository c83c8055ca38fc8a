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

// Hurt implements engine.Hooks.
func (g *Game) Hurt(blow engine.Blow) {
	if g.chain.enter() {
		g.suffer(g.Fighters[blow.At], blow, g.book.tableOf(g.Book, blow.Type), false)
		g.chain.leave()
	}
}

// suffer deals a blow: HP, the tally, and any wound from the table (M19, M20, M22).
func (g *Game) suffer(f *Fighter, blow engine.Blow, t *table, alwaysWounds bool) {
	ruling := g.Land(blow, &f.Body)
	blow.Damage = max(ruling.Damage, 0)
	armor := g.ArmorAgainst(f, blow.By)
	tally, soaked := g.tally(f, blow.Damage), 0
	if g.Options.ArmorEffect == sheet.Soak {
		soaked = min(max(armor-(tally-blow.Damage), 0), blow.Damage)
	}
	g.loseHP(f, blow.Damage-soaked, blow.By)
	if f.Status == engine.Dead || g.checkZeroHP(f, blow) {
		return
	}
	wounds := blow.Damage > 0 && (tally > armor || alwaysWounds) && t != nil && !ruling.NoWound && !f.Sheet.NoWounds
	engine.Tell(&g.Core, Tallied{f.ID, blow.Damage, soaked, tally, armor, wounds || ruling.Wound != nil})
	if ruling.Wound != nil {
		g.Inflict(*ruling.Wound, blow)
	} else if wounds {
		g.rollWound(f, t.column(f.HP < 0), blow)
	}
}

// tally counts damage against f's Armor, and returns the total. Between fights each blow stands alone.
func (g *Game) tally(f *Fighter, damage int) int {
	if g.Options.ArmorWindow == sheet.PerHit || g.Phase != engine.Fighting {
		return damage
	}
	g.SetTally(f, f.Tally+damage)
	return f.Tally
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
	f.HP -= amount
	if amount > 0 {
		engine.Tell(&g.Core, engine.Damaged{Who: f.ID, By: by, Amount: amount})
	}
}

// checkZeroHP kills f if it is one that dies at 0 HP, and is there (M22).
func (g *Game) checkZeroHP(f *Fighter, cause engine.Blow) (dies bool) {
	if dies = f.kit.defeat == sheet.AtZeroHP && f.HP <= 0; dies {
		g.defeat(f, cause)
	}
	return dies
}

func (g *Game) defeat(f *Fighter, cause engine.Blow) {
	if f.Status != engine.Dead {
		engine.Tell(&g.Core, Defeated{f.ID, f.kit.defeat})
		g.Kill(&f.Body, cause)
	}
}

// weaken is ability damage. A score damaged to 0, its floor, puts f out (M22).
func (g *Game) weaken(f *Fighter, abilities []sheet.Ability, amount int, by engine.ID, winded bool) {
	event, spent := Weakened{Who: f.ID, Winded: winded}, false
	if g.Sink != nil {
		event.From = f.Scores
	}
	for _, a := range abilities {
		spent = spent || 0 < f.Scores[a] && f.Scores[a] <= amount
		f.Scores[a] = max(f.Scores[a]-amount, 0)
	}
	if engine.Tell(&g.Core, event); spent {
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
