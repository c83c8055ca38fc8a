package engine

import (
	"cmp"

	"fray/internal/sheet"
)

// Admit brings newcomers into the fight, under a setup that may have been edited.
// Announce is called once they have joined and before any dice are rolled for them.
func (c *Core) Admit(setup *Setup, entries []Role, announce func([]ID)) {
	first := len(setup.Cast)
	c.admit(setup, entries, announce)
	for _, b := range c.Bodies[first:] {
		if c.Phase == Fighting {
			c.Fire(sheet.AtFightStart, b, noStrike)
		}
	}
}

// admit is Admit but for the triggers, which wait until all who come together have been rolled.
func (c *Core) admit(setup *Setup, entries []Role, announce func([]ID)) {
	first := len(setup.Cast)
	c.Bind(setup.With(entries...))
	c.Escort = nil
	var ids []ID
	for _, b := range c.Bodies[first:] {
		ids = append(ids, b.ID)
	}
	announce(ids)
	for _, id := range ids {
		c.Enter(c.Bodies[id])
	}
}

// Enter brings a body into play, at the start or as a newcomer: it rolls whatever its sheet gives as dice, and takes up the tags carried in.
// One who comes in alive with too little HP to stand, as may happen after a fight under other rules, is laid down.
func (c *Core) Enter(b *Body) {
	listed := b.Sheet
	if _, fixed := listed.HP.Constant(); !fixed {
		b.setHP(1) // stands if the GM cuts the roll short
		b.setHP(max(c.Roll(Ask{Topic: AskHP, Who: b.ID, Whom: Nobody}, &listed.HP, 0), 1))
	}
	if listed.HasRolledScores() || listed.Count.Dice != nil {
		c.settleSheet(b)
	}
	for _, tag := range HarmOf(listed).Tags {
		c.Tags = append(c.Tags, Tagged{b.ID, c.timed(b, tag)})
	}
	if b.In() && c.Harm.Downs(b) {
		c.SetStatus(b, Unconscious)
		Tell(c, Fell{b.ID, Nobody, Unconscious})
	}
	if listed.Count.Dice != nil {
		c.bringRest(b, listed)
	}
}

// settleSheet gives b a sheet of its own, with its abilities rolled.
func (c *Core) settleSheet(b *Body) {
	var rolled [sheet.Abilities]sheet.Number
	for a := range sheet.Ability(sheet.Abilities) {
		if rolled[a] = *b.Sheet.Written(a); rolled[a].Dice != nil {
			rolled[a] = sheet.Fixed(c.Roll(About(AskScore, b.ID, Nobody, int(a)), c.Filled(rolled[a].Dice), 0))
		}
	}
	s, setup := *b.Sheet, c.Draft() // the GM may have edited either meanwhile
	for a := range sheet.Ability(sheet.Abilities) {
		if s.Written(a).Dice != nil {
			*s.Written(a) = rolled[a]
		}
	}
	s.Count, s.Origin, setup.Cast[b.ID].Sheet = sheet.Number{}, cmp.Or(s.Origin, b.Sheet), &s
	c.Bind(setup)
}

// bringRest rolls how many there are of an entry whose count is dice, and brings in all but b, who is the first (T8).
func (c *Core) bringRest(b *Body, listed *sheet.Combatant) {
	entry := *listed
	n := min(c.Number(About(AskCount, b.ID, Nobody, 0), entry.Count)-1, sheet.MaxCombatants-len(c.Bodies))
	if entry.Summoned {
		n = c.roomToSummon(n)
	}
	if entry.Count, entry.Origin = sheet.Fixed(n), cmp.Or(entry.Origin, listed); n > 0 {
		c.Escort = b
		c.admit(c.Setup, []Role{{Side: b.Side, Sheet: &entry}}, func(ids []ID) { Tell(c, Joined{ids, Nobody}) })
	}
}

// summon brings creatures in on someone's side, where that one stands or fell (T7).
func (c *Core) summon(by *Body, creatures []sheet.Combatant) {
	var entries []Role
	for i, s := range creatures {
		n := c.roomToSummon(s.Heads())
		if s.Summoned, s.Hidden, s.Origin = true, false, &creatures[i]; s.Count.Dice == nil {
			s.Count = sheet.Fixed(n)
		}
		if n > 0 {
			entries = append(entries, Role{Side: by.Side, Sheet: &s})
		}
	}
	if len(entries) > 0 {
		c.Escort = by
		c.Admit(c.Setup, entries, func(ids []ID) { Tell(c, Joined{ids, by.ID}) })
	}
}

// roomToSummon returns how many of n creatures the limits let in, and counts them.
func (c *Core) roomToSummon(n int) int {
	room := max(min(n, sheet.MaxSummoned-c.Summoned, sheet.MaxCombatants-len(c.Bodies)), 0)
	if c.Summoned += room; room < n {
		Tell(c, TooManySummoned{})
	}
	return room
}
