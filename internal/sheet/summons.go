package sheet

import "slices"

// Summons lists the creatures that its triggers, powers, mishaps and dooms can summon, and those that they can in turn.
func (c *Combatant) Summons() []*Combatant { return summonedBy(c.EffectLists()) }

// EffectLists has the effects of each of its triggers, powers, mishaps and dooms.
func (c *Combatant) EffectLists() [][]Effect {
	lists := effectsOf(c.Triggers)
	for _, w := range c.Weapons {
		lists = append(lists, effectsOf(w.Triggers)...)
	}
	for _, item := range c.Items {
		lists = append(lists, effectsOf(item.Triggers)...)
	}
	for _, p := range c.AllPowers() {
		lists = append(lists, p.Effects)
	}
	for _, m := range slices.Concat(c.Mishaps, c.Dooms) {
		lists = append(lists, m.Effects)
	}
	return lists
}

// Summons lists the creatures that anything in the book can summon, and those that they can in turn.
func (b *Book) Summons() []*Combatant { return summonedBy(b.EffectLists()) }

// EffectLists has the effects of each of its triggers, conditions, stunts and wounds.
func (b *Book) EffectLists() [][]Effect {
	lists := effectsOf(b.Triggers)
	for _, c := range b.Conditions {
		lists = append(append(lists, c.EachTurn), effectsOf(c.Triggers)...)
	}
	for _, s := range b.Stunts {
		lists = append(lists, s.Effects)
	}
	for _, t := range b.Tables {
		for _, w := range slices.Concat(t.Minor, t.Major) {
			lists = append(lists, w.Effects)
		}
		if t.OnDeath != nil {
			lists = append(lists, t.OnDeath.Effects)
		}
	}
	return lists
}

func effectsOf(triggers []Trigger) (lists [][]Effect) {
	for _, t := range triggers {
		lists = append(lists, t.Effects)
	}
	return lists
}

func summonedBy(lists [][]Effect) (all []*Combatant) {
	for _, effects := range lists {
		AnyEffect(effects, func(e *Effect) bool {
			for i := range e.Creatures {
				all = append(append(all, &e.Creatures[i]), e.Creatures[i].Summons()...)
			}
			return false
		})
	}
	return all
}
