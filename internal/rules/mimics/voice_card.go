package mimics

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Card implements voice.Voice.
func (v Voice) Card(id engine.ID) voice.Card {
	f, card := v.g.Fighters[id], v.Next.Card(id)
	card.Mark(f.In() && f.InHand == 0 && f.Drawable() != 0, voice.ConditionMark, "disarmed", "Nothing is in hand. Picking a weapon up takes an action.")
	card.Mark(f.Footing == DodgeAllowed, voice.TagMark, "may dodge", "By the GM's word.")
	card.Mark(f.Footing == DodgeBarred, voice.TagMark, "can't dodge", "By the GM's word.")
	for i, w := range f.Sheet.Weapons {
		card.Gear[i] += voice.When(w.Kind != sheet.Mundane, ", "+w.Kind.String()) + voice.When(w.TwoHanded, ", two-handed") +
			voice.When(w.Parry, ", parries") + voice.When(f.InHand.Has(Weapon(i)), " (in hand)")
	}
	if shield := f.Sheet.Shield; shield != nil {
		card.Wear(&f.Body, "shield"+voice.When(shield.Parry, ", parries")+voice.When(f.ShieldBroken, " (broken)"))
	}
	card.Traits = append(traits(f), card.Traits...)
	return card
}

// Fields implements voice.Voice.
func (v Voice) Fields() []voice.Field {
	fighter := func(b *engine.Body) *Fighter { return v.g.Fighters[b.ID] }
	return append(slices.DeleteFunc(v.Next.Fields(), func(f voice.Field) bool { return f.Name == "step" }), voice.Field{
		Name: "dodges",
		Get:  func(b *engine.Body) int { return fighter(b).Dodges },
		Set:  func(b *engine.Body, n int) { fighter(b).Dodges = max(n, 0) },
	}, voice.Field{
		Name: "step",
		Get:  func(b *engine.Body) int { return b.Step },
		Set:  func(b *engine.Body, n int) { v.g.SetStep(fighter(b), n) },
	})
}

func traits(f *Fighter) []string {
	var list reasons
	s := f.Sheet
	list.add(s.DualWield, "Dual-wields")
	list.add(s.Attacks > 1, "%d attacks", s.Attacks)
	list.add(s.Accurate, "Accurate")
	list.add(s.DefensePenalty != 0, "Defence against it is at %+d", -s.DefensePenalty)
	list.add(s.Cornered, "Cornered")
	if s.Speed != nil {
		list.add(*s.Speed != 1, "Speed %d", *s.Speed)
	}
	return list
}
