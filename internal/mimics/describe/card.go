package describe

import (
	"fmt"

	"fray/internal/engine"
	"fray/internal/mimics"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Card implements voice.Voice.
func (v Voice) Card(id engine.ID) voice.Card {
	f, card := v.g.Fighters[id], v.Common.Card(id)
	card.Tally = &voice.Gauge{Now: f.Tally, Of: f.Armor}
	card.Stats = []voice.Stat{{Name: "Armor", Now: f.Armor, Base: f.Sheet.Armor}}
	if f.Stress > 0 {
		card.Stats = append(card.Stats, voice.Stat{Name: "Stress", Now: f.Stress})
	}
	if v.Known(id) {
		left, all, sides := f.HitDice()
		card.Stats = append(card.Stats, voice.Stat{Name: fmt.Sprintf("Hit Dice (d%d)", sides), Now: left, Base: all}, voice.Stat{Name: "Rations", Now: f.Rations()})
	}
	card.Marks = append(card.Marks, v.marks(f)...)
	card.Gear = gear(f, card.Gear)
	card.Traits = append(traits(f), card.Traits...)
	return card
}

func (v Voice) marks(f *mimics.Fighter) (marks []voice.Mark) {
	add := func(holds bool, kind voice.MarkKind, name, text string) {
		if holds {
			marks = append(marks, voice.Mark{Kind: kind, Name: name, Text: text})
		}
	}
	for part := range sheet.Part(sheet.Parts) {
		count := func(n int8) string { return voice.Count(int(n), part.String()) }
		add(f.Lost[part] > 0, voice.ConditionMark, count(f.Lost[part])+" lost", partRules[part])
		add(f.Shattered[part] > 0, voice.ConditionMark, count(f.Shattered[part])+" shattered", "Unusable until all ability damage has healed.")
	}
	for _, pin := range v.g.Pins {
		add(pin.On == f.ID, voice.ConditionMark, "pinned "+pin.Part.String(), fmt.Sprintf("Unusable until the weapon is pulled out, which costs %d CON.", pin.Cost))
	}
	add(f.In() && f.InHand == 0 && f.Drawable() != 0, voice.ConditionMark, "disarmed", "Nothing is in hand. Picking a weapon up takes an action.")
	add(f.HalfStep != 0, voice.TagMark, "half way", "One more move at half speed finishes the step.")
	add(f.Footing == mimics.DodgeAllowed, voice.TagMark, "may dodge", "By the GM's word.")
	add(f.Footing == mimics.DodgeBarred, voice.TagMark, "can't dodge", "By the GM's word.")
	return marks
}

const armRules = "Gone for good. Ours: with one arm, no two-handed or second weapon; with none, no weapon is held."

var partRules = [sheet.Parts]string{
	sheet.Hand: armRules, sheet.Arm: armRules,
	sheet.Leg: "Gone for good. Ours: with one leg, half speed; with none, unable to move.",
	sheet.Eye: "Gone for good. Ours: with one eye, disadvantage on ranged attacks; with none, blinded.",
	sheet.Ear: "Gone for good.", sheet.Jaw: "Gone for good.",
}

// gear adds to Common's list, which starts with the weapons.
func gear(f *mimics.Fighter, list []string) []string {
	for i, w := range f.Sheet.Weapons {
		list[i] += when(w.Kind != sheet.Mundane, ", "+w.Kind.String()) + when(w.TwoHanded, ", two-handed") + when(w.Parry, ", parries") +
			when(f.InHand.Has(mimics.Weapon(i)), " (in hand)")
	}
	if shield := f.Sheet.Shield; shield != nil {
		list = append(list, "shield"+when(shield.Parry, ", parries")+when(f.ShieldBroken, " (broken)"))
	}
	if f.Sheet.MetalArmor {
		list = append(list, "metal armor")
	}
	for _, i := range f.Belongings(nil, false) {
		list = append(list, f.Sheet.Items[i].Name)
	}
	return list
}

func traits(f *mimics.Fighter) []string {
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
	list.add(s.NoWounds, "Takes no wounds")
	list.add(f.Defeat() == sheet.AtZeroHP, "Dies at 0 HP")
	list.add(f.Defeat() == sheet.AtFirstMajor, "Dies at its first Major Wound")
	return list
}
