package describe

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/mimics"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Fields implements voice.Voice.
func (v Voice) Fields() []voice.Field {
	type fighter = *mimics.Fighter
	fields := slices.DeleteFunc(v.Common.Fields(), func(f voice.Field) bool { return f.Name == "step" })
	add := func(name string, get func(fighter) int, set func(fighter, int)) {
		fields = append(fields, voice.Field{
			Name: name,
			Get:  func(b *engine.Body) int { return get(v.g.Fighters[b.ID]) },
			Set:  func(b *engine.Body, n int) { set(v.g.Fighters[b.ID], n) },
		})
	}
	for a := range sheet.Ability(sheet.Abilities) {
		add(a.String(), func(f fighter) int { return f.Scores[a] }, func(f fighter, n int) { f.Scores[a] = max(n, 0) })
	}
	add("armor", func(f fighter) int { return f.Armor }, func(f fighter, n int) {
		f.Armor, f.Etched = n, min(f.Etched, max(f.Sheet.Armor-n, 0))
	})
	add("tally", func(f fighter) int { return f.Tally }, func(f fighter, n int) { v.g.SetTally(f, max(n, 0)) })
	add("stress", func(f fighter) int { return f.Stress }, func(f fighter, n int) { f.Stress = max(n, 0) })
	add("hitdice", func(f fighter) int { left, _, _ := f.HitDice(); return left }, func(f fighter, n int) {
		_, all, _ := f.HitDice()
		f.HitDiceSpent = all - min(max(n, 0), all)
	})
	add("rations", fighter.Rations, func(f fighter, n int) { f.RationsEaten = f.Sheet.Rations - max(n, 0) })
	add("dodges", func(f fighter) int { return f.Dodges }, func(f fighter, n int) { f.Dodges = max(n, 0) })
	add("step", func(f fighter) int { return f.Step }, v.g.SetStep)
	return fields
}
