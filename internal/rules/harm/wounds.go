package harm

import (
	"encoding/binary"
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Wounder is the harm `wounds`: damage comes off HP and adds to a tally, and once that passes Armor each blow also wounds.
// Low HP stops nobody, but makes wounds Major, and a Major Wound taken twice may kill (M19 to M22).
type Wounder struct {
	*engine.Core
	*tables
	Victims []Victim // by ID
	// tallied lists those with a tally, while tallies reset each turn.
	tallied []engine.ID
}

// Victim is what wounds keep of one combatant.
type Victim struct {
	// Tally is the damage that counts against Armor.
	Tally int
	// Majors has a bit for each Major Wound of the book that it has taken in this combat.
	Majors [sheet.MaxMajorWounds / 64]uint64

	defeat sheet.Defeat
	// simple is set when neither its way of being defeated nor the options add anything to a blow on it.
	simple bool
}

// NewWounder returns that harm for a fight.
func NewWounder(c *engine.Core) engine.Harm { return &Wounder{Core: c} }

// Land implements engine.Harm.
func (w *Wounder) Land(b *engine.Body, cause engine.Cause, sure bool) {
	c, v := w.Core, &w.Victims[b.ID]
	if !v.simple || b.Alters || !c.Unwatched {
		w.landInFull(b, cause, sure)
	} else if w.take(b, v, cause, 0) > c.ArmorAgainst(b, cause.By) || sure {
		w.roll(b, cause)
	}
}

// take takes what Armor hasn't soaked of a blow off b's HP, and returns b's tally with the whole blow in it.
func (w *Wounder) take(b *engine.Body, v *Victim, cause engine.Cause, soaked int) int {
	if v.Tally += cause.Damage; cause.Damage > soaked {
		w.LoseHP(b, cause.Damage-soaked, cause.By)
	}
	return v.Tally
}

// landInFull is Land with the stages before and after the blow, which do nothing to a simple victim whom nobody watches.
func (w *Wounder) landInFull(b *engine.Body, cause engine.Cause, sure bool) {
	armor, soaked := w.ArmorAgainst(b, cause.By), 0
	ruling := w.Alter(b, cause)
	v := &w.Victims[b.ID]
	if w.SetTally(b.ID, v.Tally*w.tallyKept()); w.soaks {
		soaked = min(max(armor-v.Tally, 0), ruling.Damage)
	}
	cause.Damage = ruling.Damage
	tally := w.take(b, v, cause, soaked)
	if w.mayWound(b, cause, Tallied{b.ID, cause.Damage, soaked, tally, armor, (tally > armor || sure) && cause.Damage > 0}, ruling) {
		w.roll(b, cause)
	}
}

// tallyKept is 0 where each blow stands alone: under armor_window: hit, and between fights.
func (w *Wounder) tallyKept() int { return engine.Bit(!w.perHit && w.Phase == engine.Fighting) }

// mayWound is what comes between a blow and its wound: death in place of a wound, and the GM's word.
// It reports whether a wound is still to be rolled.
func (w *Wounder) mayWound(b *engine.Body, cause engine.Cause, blow Tallied, ruling engine.Ruling) bool {
	if w.Victims[b.ID].Tally *= w.tallyKept(); b.Status == engine.Dead || w.CheckHP(b, cause) {
		return false
	}
	wounds := blow.Wounds && !ruling.NoWound && !b.Sheet.NoWounds
	blow.Wounds = wounds || ruling.Wound != nil
	engine.Tell(w.Core, blow)
	switch {
	case ruling.Wound != nil:
		w.Inflict(b, *ruling.Wound, cause)
	case wounds && w.Victims[b.ID].defeat == sheet.AtFirstMajor && b.HP < w.majorBelow:
		engine.Tell(w.Core, engine.Defeated{Who: b.ID, How: sheet.AtFirstMajor})
		w.Kill(b, cause)
	default:
		return wounds
	}
	return false
}

// roll gives b a random wound for a blow that did damage: a Major one if its HP is low enough.
//
//go:noinline
func (w *Wounder) roll(b *engine.Body, cause engine.Cause) {
	if cause.Damage == 0 || b.Status == engine.Dead || cause.Type.Table < 0 {
		return
	}
	c := &w.columns[cause.Type.Table][engine.Bit(b.HP < w.majorBelow)&1]
	var e *entry
	if c.plain && w.Chance == nil { // the same die as below, without spelling out a question that nobody would see
		e = &c.entries[c.faces[w.Rand.Die(len(c.faces))-1]]
	} else if barred := w.barred(b, c); len(barred) < len(c.entries) {
		e = &c.entries[w.RollOn(engine.Ask{Topic: AskWound, Who: cause.By, Whom: b.ID, Item: c.item}, len(c.entries), c.faces, barred)]
	} else {
		return
	}
	w.wound(b, e, cause)
}

// barred lists the entries that can't apply to b, for want of a weapon to drop or of anything to sunder.
func (w *Wounder) barred(b *engine.Body, c *column) []int16 {
	if c.barred[lacksBoth] == nil {
		return nil
	}
	return c.barred[w.lacks(b)]
}

func (w *Wounder) lacks(b *engine.Body) int {
	return engine.Bit(!w.Exchange.Armed(b))*lacksWeapon | engine.Bit(b.Armor <= 0 && !b.Shielded())*lacksArmor
}

// Inflict gives b a wound that the GM has picked.
func (w *Wounder) Inflict(b *engine.Body, name engine.WoundName, cause engine.Cause) {
	cause.Type = w.Lore.TypeOf(w.Book.Tables[name.Table].Type)
	w.wound(b, &w.columns[name.Table][engine.Bit(name.Major)].entries[name.Entry], cause)
}

// Called implements engine.Harm.
func (w *Wounder) Called(b *engine.Body, cause engine.Cause) {
	if cause.Type.Table < 0 || b.Sheet.NoWounds {
		return
	}
	var room [8]engine.Move
	c, options := &w.columns[cause.Type.Table][0], room[:0]
	for entry := range c.entries {
		if !slices.Contains(w.barred(b, c), int16(entry)) {
			options = append(options, engine.Aimed(engine.Branch, engine.Nobody, entry))
		}
	}
	if len(options) > 0 {
		w.wound(b, &c.entries[w.Select(engine.About(AskCalled, cause.By, b.ID, int(c.item)), options...).Item], cause)
	}
}

// wound resolves one entry to its end, with the death save last if it is a Major Wound that b has taken before.
func (w *Wounder) wound(b *engine.Body, e *entry, cause engine.Cause) {
	c, taken := w.Core, &w.Victims[b.ID].Majors[e.word%(sheet.MaxMajorWounds/64)]
	again := *taken&e.bit != 0
	if *taken |= e.bit; c.Sink != nil {
		c.Scar(engine.Wounded{Who: b.ID, By: cause.By, WoundName: e.name})
	}
	if c.Afflict(b, &e.losses, int(e.terms.Floor), e.gives, cause.By); len(e.effects) > 0 {
		outer := c.Wounding
		c.Wounding = e.terms
		c.Apply(b, e.effects, cause)
		c.Wounding = outer
	}
	if again && c.Phase == engine.Fighting && !c.ScoreSave(b, engine.About(AskDeathSave, b.ID, cause.By, 0), w.deathSave) {
		c.Kill(b, cause)
	}
	if c.Moments != 0 {
		c.AfterWound(b, cause.By)
	}
}

// SetTally sets the damage that counts against someone's Armor.
func (w *Wounder) SetTally(id engine.ID, tally int) {
	if w.perTurn && w.Victims[id].Tally == 0 {
		w.tallied = append(w.tallied, id)
	}
	w.Victims[id].Tally = tally
}

// NewTurn implements engine.Harm.
func (w *Wounder) NewTurn() {
	for _, id := range w.tallied {
		w.Victims[id].Tally = 0
	}
	w.tallied = w.tallied[:0]
}

// NewRound implements engine.Harm.
func (w *Wounder) NewRound() {
	for i := range w.Victims {
		w.Victims[i].Tally = 0
	}
}

// Downs implements engine.Harm.
func (w *Wounder) Downs(b *engine.Body) bool {
	return w.Victims[b.ID].defeat == sheet.AtZeroHP && b.HP <= 0
}

// LowestHP implements engine.Harm: from there down, every wound is Major.
func (w *Wounder) LowestHP() int { return min(w.majorBelow, 0) - 1 }

// Wounds implements engine.Harm.
func (*Wounder) Wounds() bool { return true }

// Rest implements engine.Harm.
func (w *Wounder) Rest(b *engine.Body, rest engine.Rest) {
	if (rests{w.Core}).take(b, rest) {
		w.Victims[b.ID].Tally = 0
	}
}

// Bind implements engine.Part.
func (w *Wounder) Bind(int) {
	var foesFall sheet.Defeat
	_ = foesFall.UnmarshalText([]byte(EnemyDefeat.In(w.Options).Word)) // the setting's words are the type's
	if w.tallied = w.tallied[:0]; !w.Lore.SameRules {
		w.tables = compile(w.Setup)
	}
	w.Victims = append(w.Victims, make([]Victim, len(w.Bodies)-len(w.Victims))...)
	for id, b := range w.Bodies {
		v := &w.Victims[id]
		switch v.defeat = sheet.ByWounds; {
		case b.Sheet.NoWounds:
			v.defeat = sheet.AtZeroHP
		case b.Sheet.Defeat != nil:
			v.defeat = *b.Sheet.Defeat
		case w.Cast[id].Side == sheet.Foes:
			v.defeat = foesFall
		}
		if v.simple = v.defeat == sheet.ByWounds && !w.perTurn && !w.perHit && !w.soaks; w.perTurn && v.Tally > 0 {
			w.tallied = append(w.tallied, b.ID)
		}
	}
}

// Begin implements engine.Part. Tallies and repeats of Major Wounds last for one combat.
func (w *Wounder) Begin(before engine.Progress) {
	for i := range w.Victims {
		if v := &w.Victims[i]; before.Round > 0 {
			v.Tally = 0
			clear(v.Majors[:])
		}
	}
}

// Settle implements engine.Part.
func (*Wounder) Settle() {}

// CopyFrom implements engine.Part.
func (w *Wounder) CopyFrom(other *engine.Core) {
	from := other.Harm.(*Wounder)
	w.tables, w.Victims, w.tallied = from.tables, append(w.Victims[:0], from.Victims...), append(w.tallied[:0], from.tallied...)
}

// AppendKey implements engine.Part.
func (w *Wounder) AppendKey(key []byte) []byte {
	for id, b := range w.Bodies {
		if v := &w.Victims[id]; w.Matters(b.ID) {
			key = engine.AppendInts(key, min(v.Tally, max(b.Armor, 0)))
			for _, word := range v.Majors[:(w.majors+63)/64] {
				key = binary.AppendUvarint(key, word)
			}
		}
	}
	return key
}
