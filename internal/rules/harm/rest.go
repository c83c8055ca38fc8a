package harm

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

// damageOf is b's ability damage, by Point.
func damageOf(b *engine.Body) (harm [Points]int, total int) {
	for a := range sheet.Ability(sheet.Abilities) {
		harm[a] = b.ScoreLost(a)
	}
	harm[MaxHPPoint], harm[ArmorPoint] = b.Sliced, b.Etched
	for _, points := range harm {
		total += points
	}
	return harm, total
}

// hitDice describes b's Hit Dice: one d6 unless the sheet says otherwise.
func hitDice(b *engine.Body) (left, all, sides int) {
	all, sides = 1, 6
	if pool := b.Sheet.HitDice.Dice(); len(pool) > 0 {
		all, sides = len(pool), pool[0]
	}
	return max(all-b.HitDiceSpent, 0), all, sides
}

// rests are the short, daily and long rests, which heal by Hit Dice (M29 to M32).
type rests struct{ *engine.Core }

// take has someone rest, and reports whether they could.
func (r rests) take(b *engine.Body, rest engine.Rest) bool {
	if b.Status == engine.Dead || rest != engine.LongRest && !r.eat(b) {
		return false
	}
	r.UnpinAll(b)
	left, all, sides := hitDice(b)
	if left == 0 && b.HP < b.MaxHP && rest != engine.LongRest {
		engine.Tell(r.Core, NoHitDie{b.ID})
	}
	switch rest {
	case engine.ShortRest:
		if left > 0 && b.HP < b.MaxHP && r.Select(engine.About(AskHitDie, b.ID, engine.Nobody, 0), engine.Just(SpendDie), engine.Just(engine.Done)).Verb == SpendDie {
			b.HitDiceSpent++
			r.Heal(b, r.rollPool(AskRestHP, b, 1, sides))
		}
		r.mend(b, 1)
		r.calm(b, 4)
	case engine.DailyRest:
		if left > 0 && b.HP < b.MaxHP {
			r.Heal(b, r.rollPool(AskRestHP, b, left, sides))
		}
		b.HitDiceSpent = 0
		r.rollToMend(b, 1, sides)
		r.calm(b, 8)
	case engine.LongRest:
		b.HitDiceSpent = 0
		r.rollToMend(b, all, sides)
		if b.HP < b.MaxHP {
			r.Heal(b, b.MaxHP-b.HP)
		}
		if b.Stress > 0 {
			r.AddStress(b, -b.Stress)
		}
	}
	r.Refresh(b, rest)
	r.recuperate(b)
	return true
}

// eat uses up a ration. No ration, no rest.
func (r rests) eat(b *engine.Body) bool {
	if b.Rations() == 0 {
		engine.Tell(r.Core, Unfed{b.ID})
		return false
	}
	b.RationsEaten++
	engine.Tell(r.Core, Ate{b.ID})
	return true
}

func (r rests) rollPool(topic engine.Topic, b *engine.Body, count, sides int) int {
	pool := dice.Pool(count, sides)
	return r.Roll(engine.About(topic, b.ID, engine.Nobody, 0), &pool, 0)
}

func (r rests) calm(b *engine.Body, sides int) {
	if b.Stress > 0 {
		r.AddStress(b, -r.rollPool(AskRestStress, b, 1, sides))
	}
}

func (r rests) rollToMend(b *engine.Body, count, sides int) {
	if _, total := damageOf(b); total > 0 {
		r.mend(b, r.rollPool(AskRestPoints, b, count, sides))
	}
}

// mend heals some points of ability damage. The player picks each, until they leave the rest to go where they are needed most.
func (r rests) mend(b *engine.Body, points int) {
	mended := Mended{Who: b.ID}
	for picking := true; points > 0; points-- {
		options, total := mendable(b)
		if total == 0 {
			break
		}
		move := options[0]
		if picking && points < total && len(options) > 1 {
			if points > 1 {
				options = append(options, engine.Just(engine.Done))
			}
			picked := r.Select(engine.About(AskMend, b.ID, engine.Nobody, min(points, math.MaxInt16)), options...)
			if picking = picked.Verb == Mend; picking {
				move = picked
			}
		}
		mended.Points[move.Item] += regain(b, Point(move.Item))
	}
	if mended.Points != [Points]int{} {
		engine.Tell(r.Core, mended)
	}
}

// mendable lists the points that could heal, the lowest score first.
func mendable(b *engine.Body) (options []engine.Move, total int) {
	harm, total := damageOf(b)
	for point, lost := range harm {
		if lost > 0 {
			options = append(options, engine.Aimed(Mend, engine.Nobody, point))
		}
	}
	standing := func(m engine.Move) int {
		if m.Item < sheet.Abilities {
			return b.Scores[m.Item]
		}
		return sheet.MaxNumber
	}
	slices.SortStableFunc(options, func(a, b engine.Move) int { return standing(a) - standing(b) })
	return options, total
}

// regain heals one point, if it is still lost, and returns how many it healed.
func regain(b *engine.Body, point Point) int {
	switch harm, _ := damageOf(b); {
	case harm[point] == 0:
		return 0
	case point == MaxHPPoint:
		b.Sliced--
		b.MaxHP++
	case point == ArmorPoint:
		b.Etched--
		b.Armor++
	default:
		b.Scores[point]++
	}
	return 1
}

// recuperate ends what a rest ends (M32).
func (r rests) recuperate(b *engine.Body) {
	lasting := r.Lore.Ends[sheet.EndsNever]
	if _, harm := damageOf(b); harm > 0 {
		lasting |= r.Lore.Ends[sheet.EndsHealed]
	} else if b.Shattered != [sheet.Parts]int8{} {
		clear(b.Shattered[:])
		engine.Tell(r.Core, Knit{b.ID})
	}
	b.Rested = true
	r.Scars = slices.DeleteFunc(r.Scars, func(w engine.Wounded) bool { return w.Who == b.ID })
	r.Cure(b, ^lasting)
	r.Disengage(b)
	r.Refit(b)
	r.Exchange.Rested(b)
	comeRound(r.Core, b)
}

// comeRound brings back someone who is out but alive, unless a score is still at 0.
func comeRound(c *engine.Core, b *engine.Body) {
	if !b.In() && b.Status != engine.Dead && b.Status != engine.Removed && !b.HasSpentScore() {
		c.Rise(b)
	}
}
