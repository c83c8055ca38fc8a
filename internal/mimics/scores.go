package mimics

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// scores is a number for each ability.
type scores = [sheet.Abilities]int

func lossesOf(e *sheet.Effect) (losses scores) {
	for _, a := range e.Abilities {
		losses[a] += e.Amount
	}
	return losses
}

// lose takes points off f's scores, and reports whether any is now at 0 or less, which spend must see to.
func (f *Fighter) lose(losses *scores) bool {
	s := &f.Scores
	str, dex, con, intel, wis, cha := s[0]-losses[0], s[1]-losses[1], s[2]-losses[2], s[3]-losses[3], s[4]-losses[4], s[5]-losses[5]
	s[0], s[1], s[2], s[3], s[4], s[5] = str, dex, con, intel, wis, cha
	return min(str, dex, con, intel, wis, cha) <= 0
}

// spend undoes as much of some losses as went below a floor, and reports whether they brought a score to 0, which puts f out (M22).
func (f *Fighter) spend(losses *scores, floor int) bool {
	spent := 0
	for a, score := range &f.Scores {
		before := score + losses[a]
		f.Scores[a] = max(score, min(before, floor), 0)
		spent |= engine.Bit(f.Scores[a] == 0) & engine.Bit(before > 0)
	}
	return spent != 0
}

// weaken is ability damage, told to any listener.
func (g *Game) weaken(f *Fighter, losses *scores, floor int, by engine.ID, winded bool) {
	from := f.Scores
	spent := f.lose(losses) && f.spend(losses, floor)
	if g.Sink != nil && f.Scores != from {
		g.Sink.Hear(Weakened{f.ID, from, winded})
	}
	if spent {
		g.Fall(&f.Body, engine.Collapsed, by)
	}
}
