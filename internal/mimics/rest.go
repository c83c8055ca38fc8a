package mimics

import (
	"math"
	"slices"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Point is a kind of ability damage: one of the six abilities, or one of the two that heal as they do (M32).
type Point int

// The points beyond the abilities, and how many there are in all.
const (
	MaxHPPoint Point = sheet.Abilities + iota
	ArmorPoint
	Points
)

// Harm is f's ability damage, by Point.
func (f *Fighter) Harm() (harm [Points]int, total int) {
	for a := range sheet.Ability(sheet.Abilities) {
		harm[a] = f.ScoreLost(a)
	}
	harm[MaxHPPoint], harm[ArmorPoint] = f.Sliced, f.Etched
	for _, points := range harm {
		total += points
	}
	return harm, total
}

// Rations counts those that are left.
func (f *Fighter) Rations() int { return max(f.Sheet.Rations-f.RationsEaten, 0) }

// HitDice describes f's Hit Dice: one d6 unless the sheet says otherwise.
func (f *Fighter) HitDice() (left, all, sides int) {
	all, sides = 1, 6
	if pool := f.Sheet.HitDice.Dice(); len(pool) > 0 {
		all, sides = len(pool), pool[0]
	}
	return max(all-f.HitDiceSpent, 0), all, sides
}

// Rest implements engine.Game (M29 to M32).
func (g *Game) Rest(b *engine.Body, rest engine.Rest) {
	f := g.Fighters[b.ID]
	if f.Status == engine.Dead || rest != engine.LongRest && !g.eat(f) {
		return
	}
	g.UnpinAll(f)
	left, all, sides := f.HitDice()
	switch rest {
	case engine.ShortRest:
		if left > 0 && f.HP < f.MaxHP && g.Select(about(AskHitDie, f.ID, engine.Nobody, 0), engine.Just(SpendDie), engine.Just(engine.Done)).Verb == SpendDie {
			f.HitDiceSpent++
			g.Heal(b, g.rollPool(AskRestHP, f, 1, sides))
		}
		g.mend(f, 1)
		g.calm(f, 4)
	case engine.DailyRest:
		if left > 0 && f.HP < f.MaxHP {
			g.Heal(b, g.rollPool(AskRestHP, f, left, sides))
		}
		f.HitDiceSpent = 0
		g.rollToMend(f, 1, sides)
		g.calm(f, 8)
	case engine.LongRest:
		f.HitDiceSpent = 0
		g.rollToMend(f, all, sides)
		if f.HP < f.MaxHP {
			g.Heal(b, f.MaxHP-f.HP)
		}
		if f.Stress > 0 {
			g.stress(f, -f.Stress)
		}
	}
	g.Refresh(b, rest)
	g.recuperate(f)
}

// eat uses up a ration. No ration, no rest.
func (g *Game) eat(f *Fighter) bool {
	if f.Rations() == 0 {
		engine.Tell(&g.Core, Unfed{f.ID})
		return false
	}
	f.RationsEaten++
	engine.Tell(&g.Core, Ate{f.ID})
	return true
}

func (g *Game) rollPool(topic engine.Topic, f *Fighter, count, sides int) int {
	pool := dice.Pool(count, sides)
	return g.Roll(about(topic, f.ID, engine.Nobody, 0), &pool, 0)
}

func (g *Game) calm(f *Fighter, sides int) {
	if f.Stress > 0 {
		g.stress(f, -g.rollPool(AskRestStress, f, 1, sides))
	}
}

func (g *Game) rollToMend(f *Fighter, count, sides int) {
	if _, total := f.Harm(); total > 0 {
		g.mend(f, g.rollPool(AskRestPoints, f, count, sides))
	}
}

// mend heals some points of ability damage. The player picks each, until they leave the rest to go where they are needed most.
func (g *Game) mend(f *Fighter, points int) {
	mended := Mended{Who: f.ID}
	for picking := true; points > 0; points-- {
		options, total := f.Mendable()
		if total == 0 {
			break
		}
		move := options[0]
		if picking && points < total && len(options) > 1 {
			if points > 1 {
				options = append(options, engine.Just(engine.Done))
			}
			picked := g.Select(about(AskMend, f.ID, engine.Nobody, min(points, math.MaxInt16)), options...)
			if picking = picked.Verb == Mend; picking {
				move = picked
			}
		}
		mended.Points[move.Item] += f.regain(Point(move.Item))
	}
	if mended.Points != [Points]int{} {
		engine.Tell(&g.Core, mended)
	}
}

// Mendable lists the points that could heal, the lowest score first.
func (f *Fighter) Mendable() (options []engine.Move, total int) {
	harm, total := f.Harm()
	for point, lost := range harm {
		if lost > 0 {
			options = append(options, aimed(Mend, engine.Nobody, point))
		}
	}
	standing := func(m engine.Move) int {
		if m.Item < sheet.Abilities {
			return f.Scores[m.Item]
		}
		return sheet.MaxNumber
	}
	slices.SortStableFunc(options, func(a, b engine.Move) int { return standing(a) - standing(b) })
	return options, total
}

// regain heals one point, if it is still lost, and returns how many it healed.
func (f *Fighter) regain(point Point) int {
	switch harm, _ := f.Harm(); {
	case harm[point] == 0:
		return 0
	case point == MaxHPPoint:
		f.Sliced--
		f.MaxHP++
	case point == ArmorPoint:
		f.Etched--
		f.Armor++
	default:
		f.Scores[point]++
	}
	return 1
}

// recuperate ends what a rest ends (M32), and brings f round unless a score is still at 0.
func (g *Game) recuperate(f *Fighter) {
	lasting := g.Lore.Ends[sheet.EndsNever]
	if _, harm := f.Harm(); harm > 0 {
		lasting |= g.Lore.Ends[sheet.EndsHealed]
	} else if f.Shattered != [sheet.Parts]int8{} {
		clear(f.Shattered[:])
		engine.Tell(&g.Core, Knit{f.ID})
	}
	g.Scars = slices.DeleteFunc(g.Scars, func(w engine.Wounded) bool { return w.Who == f.ID })
	g.Cure(&f.Body, ^lasting)
	g.Disengage(&f.Body)
	g.refit(f)
	if f.Tally = 0; f.lodged == 0 {
		f.arm()
	}
	if !f.In() && f.Status != engine.Dead && f.Status != engine.Removed && !f.spentScore() {
		g.Rise(&f.Body)
	}
}
