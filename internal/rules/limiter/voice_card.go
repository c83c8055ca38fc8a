package limiter

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Card implements voice.Voice.
func (v Voice) Card(id engine.ID) voice.Card {
	card, f := v.Next.Card(id), v.g.Fighters[id]
	for a := range sheet.Ability(sheet.Abilities) {
		name := voice.Ability(a)
		if card.Scores[a] = (voice.Stat{Name: name, Now: f.Bonus(a), Base: *f.Sheet.Score(a), Signed: true}); f.ScoreLost(a) > 0 {
			card.Stats = append(card.Stats, voice.Stat{Name: name + " score", Now: f.Scores[a], Base: f.Whole[a]})
		}
	}
	if slots := v.g.FreeSlots(f); slots != 0 || v.g.roomOf(f) != 0 || f.Sheet.Capacity != nil {
		card.Stats = append(card.Stats, voice.Stat{Name: "Free slots", Now: slots, Base: v.g.roomOf(f)})
	}
	if shield := f.Sheet.Shield; shield != nil {
		card.Wear(&f.Body, "shield "+shield.Die.String()+voice.When(f.ShieldBroken, " (broken)"))
	}
	if card.Stand(voice.Position{}); f.In() && !v.g.Unopposed() {
		card.Stand(v.position(f))
	}
	if !f.In() || v.g.Phase == engine.Over {
		card.Engaged = nil
		return card
	}
	for _, held := range v.g.Advantages {
		if held.By == id {
			card.Marks = append(card.Marks, voice.Mark{Kind: voice.TagMark, Name: "advantage on " + v.Name(held.On), Text: "The better of two d20s in attacks on them, from a stunt."})
		}
	}
	return card
}

func (v Voice) position(f *Fighter) (p voice.Position) {
	if slices.ContainsFunc(v.g.Fighters, func(o *Fighter) bool { return o.In() && o.Scene != f.Scene }) {
		p.Scene = f.Scene + 1
	}
	if slices.ContainsFunc(v.g.Fighters, func(o *Fighter) bool { return o.In() && o.Scene == f.Scene && v.g.Apart(f, o) > 0 }) {
		p.Step = new(f.Step)
	}
	if f.Sheet.Unreachable {
		p.Besides = append(p.Besides, "unreachable")
	}
	if f.Sheet.Mounted && v.g.zones {
		p.Besides = append(p.Besides, "mounted")
	}
	return p
}

// Fields implements voice.Voice. Scenes are counted from 1 for the GM. Abilities and free slots are the sheet's.
func (v Voice) Fields() []voice.Field {
	g := v.g
	fields := v.Next.Fields()
	for i, field := range fields { // an ability's own name is left to its modifier, so its score takes another
		if a := sheet.STR; a.UnmarshalText([]byte(field.Name)) == nil {
			fields[i].Name, fields[i].Set = field.Name+"score", func(b *engine.Body, n int) { field.Set(b, min(n, b.Whole[a])) }
		}
	}
	return append(slices.DeleteFunc(fields, func(f voice.Field) bool { return f.Name == "step" }), voice.Field{
		Name: "step",
		Get:  func(b *engine.Body) int { return b.Step },
		Set:  func(b *engine.Body, n int) { g.Put(g.Fighters[b.ID], g.Fighters[b.ID].Scene, n) },
	}, voice.Field{
		Name: "scene",
		Get:  func(b *engine.Body) int { return g.Fighters[b.ID].Scene + 1 },
		Set:  func(b *engine.Body, n int) { g.Put(g.Fighters[b.ID], max(n-1, 0), b.Step) },
	}, voice.Field{
		Name: "skips",
		Get:  func(b *engine.Body) int { return engine.Bit(g.Fighters[b.ID].Skips) },
		Set:  func(b *engine.Body, n int) { g.Fighters[b.ID].Skips = n > 0 },
	})
}
