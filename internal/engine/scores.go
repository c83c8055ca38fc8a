package engine

import "fray/internal/sheet"

// LossesOf is what a `lose` effect takes, at so many points each.
func LossesOf(e *sheet.Effect, points int) (losses Scores) {
	for _, a := range e.Abilities {
		losses[a] += points
	}
	return losses
}

// Afflict starts on a wound: its ability damage, and then its conditions. With nobody listening it needs no branch for either.
func (c *Core) Afflict(b *Body, losses *Scores, floor int, conditions Conditions, by ID) {
	if c.Sink != nil {
		c.afflictAloud(b, losses, floor, conditions, by)
		return
	}
	c.Turn.Hurt |= c.hurtOf(b) & -Hurt(Bit(conditions&^b.Conditions != 0))
	if b.Conditions |= conditions; b.loseScores(losses, floor) {
		c.Fall(b, Collapsed, by)
	}
}

func (c *Core) afflictAloud(b *Body, losses *Scores, floor int, conditions Conditions, by ID) {
	c.weaken(b, losses, floor, by, false)
	for condition := range conditions.All {
		c.Give(b, condition)
	}
}

// weaken is ability damage, told to any listener.
func (c *Core) weaken(b *Body, losses *Scores, floor int, by ID, winded bool) {
	from := b.Scores
	spent := b.loseScores(losses, floor)
	if c.Sink != nil && b.Scores != from {
		c.Sink.Hear(Weakened{b.ID, from, winded})
	}
	if spent {
		c.Fall(b, Collapsed, by)
	}
}

// loseScores takes points off b's scores, but none below a floor of 0 or 1. It reports whether that brought one to 0.
func (b *Body) loseScores(losses *Scores, floor int) bool {
	s := &b.Scores
	str, dex, con, intel, wis, cha := s[0]-losses[0], s[1]-losses[1], s[2]-losses[2], s[3]-losses[3], s[4]-losses[4], s[5]-losses[5]
	s[0], s[1], s[2], s[3], s[4], s[5] = str, dex, con, intel, wis, cha
	return min(str, dex, con, intel, wis, cha) <= 0 && b.stopAtFloor(losses, floor)
}

func (b *Body) stopAtFloor(losses *Scores, floor int) (spent bool) {
	for a, score := range &b.Scores {
		before := score + losses[a]
		b.Scores[a] = max(score, min(before, floor), 0)
		spent = spent || b.Scores[a] == 0 && before > 0
	}
	return spent
}
