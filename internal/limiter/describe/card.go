package describe

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/limiter"
	"fray/internal/shim"
	"fray/internal/voice"
)

// Card implements voice.Voice.
func (v Voice) Card(id engine.ID) voice.Card {
	card, f := v.Common.Card(id), v.g.Fighters[id]
	for i := range card.Scores {
		card.Scores[i].Signed = true
	}
	if slots := v.g.FreeSlots(f); slots != 0 || f.Sheet.FreeSlots != 0 {
		card.Stats = append(card.Stats, voice.Stat{Name: "Free slots", Now: slots, Base: f.Sheet.FreeSlots})
	}
	if shield := f.Sheet.Shield; shield != nil {
		card.Gear = append(card.Gear, "shield "+shield.Die.String())
	}
	for _, item := range f.Sheet.Items {
		card.Gear = append(card.Gear, item.Name)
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
	if f.Skips {
		card.Marks = append(card.Marks, voice.Mark{Kind: voice.TagMark, Name: "skips a turn", Text: "Ours: a PC who hunts, or casts out of turn, gives up their next turn."})
	}
	return card
}

func (v Voice) position(f *limiter.Fighter) (p voice.Position) {
	if slices.ContainsFunc(v.g.Fighters, func(o *limiter.Fighter) bool { return o.In() && o.Scene != f.Scene }) {
		p.Scene = f.Scene + 1
	}
	if slices.ContainsFunc(v.g.Fighters, func(o *limiter.Fighter) bool { return o.In() && o.Scene == f.Scene && v.g.Apart(f, o) > 0 }) {
		p.Step = new(f.Step)
	}
	if f.Sheet.Unreachable {
		p.Besides = append(p.Besides, "unreachable")
	}
	if f.Sheet.Mounted && v.g.Options.Ranged == shim.Zones {
		p.Besides = append(p.Besides, "mounted")
	}
	return p
}

// Fields implements voice.Voice. Scenes are counted from 1 for the GM. Abilities and free slots are the sheet's.
func (v Voice) Fields() []voice.Field {
	g := v.g
	return append(slices.DeleteFunc(v.Common.Fields(), func(f voice.Field) bool { return f.Name == "step" }), voice.Field{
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
