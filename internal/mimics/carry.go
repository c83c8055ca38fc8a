package mimics

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// newFighter returns a role's fighter, with the harm that its sheet carries in.
func newFighter(setup *engine.Setup, id engine.ID, k *kit) *Fighter {
	f := &Fighter{Body: engine.NewBody(setup, id), kit: k}
	harm := engine.HarmOf(f.Sheet)
	f.Etched, f.Sliced, f.ShieldBroken, f.HitDiceSpent = harm.Etched, harm.MaxHPLost, harm.ShieldBroken, harm.HitDiceSpent
	for _, part := range harm.Lost {
		f.Lost[part] = min(f.Lost[part]+1, 2)
	}
	for _, part := range harm.Shattered {
		f.Shattered[part] = min(f.Shattered[part]+1, 2)
	}
	for a, score := range f.Scores {
		f.Scores[a] = max(score, 0)
	}
	if f.In() && f.spentScore() {
		f.Status = engine.Collapsed
	}
	f.countArms()
	f.arm()
	return f
}

// spentScore reports whether any score has been damaged to 0 (M22).
func (f *Fighter) spentScore() bool {
	for a := range sheet.Ability(sheet.Abilities) {
		if f.Scores[a] <= 0 && f.ScoreLost(a) > 0 {
			return true
		}
	}
	return false
}

// Carry implements engine.Game. A weapon that was left in is pulled out on the way, at its usual cost.
func (g *Game) Carry(id engine.ID) sheet.Combatant {
	f := *g.Fighters[id]
	for _, pin := range g.Pins {
		if pin.On == id {
			losses := scores{sheet.CON: pin.Cost}
			f.lose(&losses)
			f.spend(&losses, g.Options.MinorFloor)
		}
	}
	s := g.CarryBody(&f.Body, f.Sliced)
	harm := s.Current
	for a := range sheet.Ability(sheet.Abilities) {
		*s.Score(a) = max(*s.Score(a), f.Scores[a]) // the GM may have raised it
		if lost := f.ScoreLost(a); lost > 0 {
			if harm.AbilityLost == nil {
				harm.AbilityLost = map[sheet.Ability]int{}
			}
			harm.AbilityLost[a] = lost
		}
	}
	harm.Etched, harm.Sundered, harm.ShieldBroken = f.Etched, f.Sundered(), f.ShieldBroken && s.Shield != nil
	s.Armor = f.Armor + harm.Etched + harm.Sundered
	for part := range sheet.Part(sheet.Parts) {
		harm.Lost = append(harm.Lost, slices.Repeat([]sheet.Part{part}, int(f.Lost[part]))...)
		harm.Shattered = append(harm.Shattered, slices.Repeat([]sheet.Part{part}, int(f.Shattered[part]))...)
	}
	s.Rations, s.Items, harm.HitDiceSpent = f.Rations(), nil, f.HitDiceSpent
	for _, i := range f.Belongings(nil, false) {
		s.Items = append(s.Items, f.Sheet.Items[i])
	}
	return s
}
