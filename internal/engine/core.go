package engine

import "fray/internal/sheet"

// Core is one fight.
type Core struct {
	Source
	*Setup
	Lore   *Lore
	Bodies []*Body
	// Standing lists those in the fight, by side, in listed order.
	Standing [sheet.Bystanders + 1][]ID

	Progress
	Turn Turn
	// Owed lists those who have earned an extra turn, in order.
	Owed      []ID
	Tags      []Tagged
	Pins      []Pin
	Piercings []Piercing
	Scars     []Wounded // kept only while a Sink listens
	Spent     []Spent   // in order of Who, Of and Name
	// Moments are those at which anyone's trigger may fire. With none, the rules pass by all that triggers need.
	Moments Moments

	Turns    Turns
	Exchange Exchange
	Harm     Harm
	parts    *Parts

	// Stride is the most steps that a part may take at once. It is 1 unless the fight is being hurried.
	Stride int
	// Unwatched is set while bots play it with no triggers, and nobody to tell or to ask. A part may then leave out what only those would notice.
	Unwatched bool
	underway
	scratch, targets []ID
	part             sheet.Effect
}

// underway is what the rules are in the middle of. It means nothing between steps.
type underway struct {
	// Resolving and Casting are what the current question is about.
	Resolving *sheet.Effect
	Casting   *sheet.Power
	// MostTargets is how many that power can take.
	MostTargets int
	// Wounding is set while a wound's own effects are resolved.
	Wounding Wounding
	// Firing is set while a trigger is tested or resolved, and Magic while a power is cast with magic dice.
	Firing *HeldTrigger
	Magic  Magic
	// Boost is what triggers have done to the d20 of the attack at hand, each in its owner's favour.
	Boost sheet.Modifiers
	// Escort is set during the Bind of newcomers who come in beside someone, as those who are summoned do.
	Escort *Body
	// atHand is the last two blows that were Modified, since both halves of a trade are rolled before either lands.
	atHand [2]Strike
	chain  chain
}

// resume goes back to what the rules were in the middle of.
func (u *underway) resume(before *underway) {
	chain := u.chain
	*u = *before
	u.chain = chain
}

// Progress is how far the fight has come.
type Progress struct {
	Phase   Phase
	Outcome Outcome
	Round   int
	Attacks int

	// Unsettled is set when someone has left or joined, or the fight has Stalled: the next step is a Review.
	Unsettled bool
	// Stalled is set when a cap is reached. In a fight that is over it means that the draw was capped.
	Stalled bool
	// RoundsGranted is how far the GM has let the fight run past its cap.
	RoundsGranted int
	// ExtrasTaken counts this round's extra turns.
	ExtrasTaken int
	// Stirred is set once anyone has done anything this round, for an exchange that has standoffs.
	Stirred bool
	// Shocks counts the morale tests that each side has been through.
	Shocks [2]int
	// Summoned counts the creatures that have been.
	Summoned int
	// Due are the starts, of the fight or of a round, whose triggers the next Review fires.
	Due Moments
}

// Phase is where a fight is in its life.
type Phase uint8

// The phases.
const (
	Unstarted Phase = iota
	Fighting
	Over
)

// Outcome is how a fight ended.
type Outcome uint8

// The outcomes. A fight that the GM stopped, or that had no foes, is Undecided.
const (
	Undecided Outcome = iota
	PartyWins
	FoesWin
	Draw
)

// New returns a fight that is Unstarted, with an empty Source. It asks nothing and rolls nothing.
func New(setup *Setup, parts *Parts) *Core {
	c := assemble(parts)
	c.Bind(setup)
	for _, b := range c.Bodies {
		_, fixed := b.Sheet.HP.Constant()
		b.Entering = !fixed || b.Sheet.Current != nil || b.Sheet.HasRolledScores() || b.Sheet.Count.Dice != nil
	}
	return c
}

func assemble(parts *Parts) *Core {
	c := &Core{parts: parts, Turn: NoTurn, Stride: 1}
	c.Exchange, c.Harm, c.Turns = parts.Exchange(c), parts.Harm(c), parts.Turns(c)
	return c
}

// all lists the parts, each before any that relies on it.
func (c *Core) all() [3]Part { return [...]Part{c.Exchange, c.Harm, c.Turns} }

// Bind adopts a Setup that the GM has edited. Roles new to the cast join it, and wait for Enter.
func (c *Core) Bind(setup *Setup) {
	known := len(c.Bodies)
	c.Setup, c.Lore = setup, c.compileLore(setup)
	c.Moments = c.Lore.moments
	c.Unwatched = c.Unwatched && c.Moments == 0
	for id, role := range setup.Cast {
		if id >= known {
			c.Bodies = append(c.Bodies, c.Exchange.Enlist())
			c.embody(ID(id))
		} else if b := c.Bodies[id]; b.Sheet != role.Sheet {
			c.resheet(b, role.Sheet)
		}
	}
	c.recount()
	for _, part := range c.all() {
		part.Bind(known)
	}
}

// recount works out all that follows from the rest of the state.
func (c *Core) recount() {
	c.Standing = [len(c.Standing)][]ID{}
	for _, b := range c.Bodies {
		b.FacedBy = 0
		b.setTempHP(b.TempHP)
		if c.countLimbs(b); b.In() {
			c.Standing[b.Side] = append(c.Standing[b.Side], b.ID)
		}
		b.piercers = 0
	}
	for _, b := range c.Bodies {
		c.countFacing(b, +1)
	}
	for _, p := range c.Piercings {
		c.Bodies[p.On].piercers |= 1 << (p.By % 64)
	}
}

// Step advances a fight that is not over by the set-up, or by one action, parry or return shot.
func (c *Core) Step() {
	if c.Phase == Unstarted {
		c.Begin()
	} else {
		c.Turns.Step()
	}
}

// hurriedStride is few enough steps that a simulation can always be interrupted.
const hurriedStride = 256

// Hurry takes many steps at once, for a driver that wants only the fight's ending.
// With a Chooser it takes one, since a choice may be made on a copy of the fight.
func (c *Core) Hurry() {
	if c.Chooser == nil {
		c.Stride = hurriedStride
	}
	c.Unwatched = c.Sink == nil && c.Referee == nil && c.Chance == nil && c.Chooser == nil && c.Moments == 0
	c.Step()
	c.Stride, c.Unwatched = 1, false
}

// Run plays the fight to its end.
func (c *Core) Run() {
	for c.Phase != Over {
		c.Hurry()
	}
}

// Injuries reports whether more of a body than its HP can be harmed.
func (c *Core) Injuries() bool { return c.parts.Injuries }

// Busy reports whether the next step goes on with an exchange that has begun.
func (c *Core) Busy() bool { return c.Phase == Fighting && c.Exchange.Busy() }

// Actor is whose turn it is, or Nobody.
func (c *Core) Actor() ID {
	if c.Phase != Fighting {
		return Nobody
	}
	return c.Turns.Actor()
}

// Settle makes the state fit to Step again after the GM has changed it and the rest of a step was dropped.
func (c *Core) Settle() {
	c.underway = underway{}
	if c.Turn.Stage == Upkeep || c.Phase != Fighting {
		c.Turn.Stage = Between
	}
	for _, part := range c.all() {
		part.Settle()
	}
}

// Aside runs a ruling of the GM's in the middle of a question, and leaves what the question is about as it was.
func (c *Core) Aside(ruling func()) {
	before := c.underway
	c.resume(&underway{})
	ruling()
	c.resume(&before)
}

// Clone returns an independent copy, with an empty Source.
func (c *Core) Clone() *Core {
	clone := assemble(c.parts)
	clone.CopyFrom(c)
	return clone
}

// CopyFrom takes the state of another fight of the same parts, without allocating. The Source stays.
func (c *Core) CopyFrom(from *Core) {
	c.Setup, c.Lore, c.Moments, c.Progress, c.Turn = from.Setup, from.Lore, from.Moments, from.Progress, from.Turn
	for side := range c.Standing {
		c.Standing[side] = append(c.Standing[side][:0], from.Standing[side]...)
	}
	c.Owed = append(c.Owed[:0], from.Owed...)
	c.Tags = append(c.Tags[:0], from.Tags...)
	c.Pins = append(c.Pins[:0], from.Pins...)
	c.Piercings = append(c.Piercings[:0], from.Piercings...)
	c.Scars = append(c.Scars[:0], from.Scars...)
	c.Spent = append(c.Spent[:0], from.Spent...)
	c.underway = underway{chain: chain{struck: c.chain.struck[:0]}}
	c.Exchange.CopyFrom(from)
	c.Harm.CopyFrom(from)
	c.Turns.CopyFrom(from)
}
