package engine

import "fray/internal/sheet"

// Event is something that happened. A Sink hears it at once, so the state is as the event left it.
// Parts add their own. Dice are not events: the driver that rolled them knows them already.
type Event interface{ Event() }

// Tell reports an event. With no Sink it costs one comparison.
func Tell[E Event](c *Core, event E) {
	if c.Sink != nil {
		c.Sink.Hear(event)
	}
}

type (
	// RoundBegan starts a round.
	RoundBegan struct{ Round int }
	// TurnBegan starts a turn. A turn order may tell its own event first, to say why.
	TurnBegan struct{ Who ID }
	// Attacked is an attack, parry or shot that has been made, told before any damage.
	Attacked struct {
		Who, Whom ID
		Hit       bool
	}
	// Damaged is HP lost, told after it has come off.
	Damaged struct {
		Who, By ID
		Amount  int
	}
	// Wounded is a wound taken, told before its effects.
	Wounded struct {
		Who, By ID
		WoundName
	}
	// Maimed is a part of the body gone for good.
	Maimed struct {
		Who  ID
		Part sheet.Part
	}
	// Fell is someone going out of the fight.
	Fell struct {
		Who, By ID
		Why     Status
	}
	// Rose is someone coming back into it.
	Rose struct{ Who ID }
	// Healed is HP regained: Gain, out of the Amount offered.
	Healed struct {
		Who          ID
		Amount, Gain int
	}
	// Regenerates comes before the Healed of a regeneration.
	Regenerates struct{ Who ID }
	// Seared is regeneration stopped by a type of damage.
	Seared struct {
		Who  ID
		Type string
	}
	// Adjusted is damage changed by immunity, resistance or weakness.
	Adjusted struct {
		Who      ID
		Type     string
		From, To int
	}
	// Halved is a power's damage halved by a save.
	Halved struct {
		Who      ID
		From, To int
	}
	// Gained is a condition gained.
	Gained struct {
		Who       ID
		Condition int
	}
	// Cured is conditions ended.
	Cured struct {
		Who        ID
		Conditions Conditions
	}
	// Lingered comes before a condition's effects at the end of a turn.
	Lingered struct {
		Who       ID
		Condition int
	}
	// TagBegan is a tag given.
	TagBegan struct {
		Who ID
		Tag sheet.Tag
	}
	// TagEnded is a tag ended.
	TagEnded struct {
		Who  ID
		Name string
	}
	// Noted is an effect that only the GM can judge.
	Noted struct {
		Who  ID
		Text string
	}
	// Unleashed is a power used.
	Unleashed struct {
		Who     ID
		Power   *sheet.Power
		Targets []ID
	}
	// MoraleTested follows a morale roll.
	MoraleTested struct {
		Side   sheet.Side
		Broken []ID
	}
	// TurnLost follows the TurnBegan of someone who can't act.
	TurnLost struct{ Who ID }
	// ExtraTurnEarned is a turn that someone is owed.
	ExtraTurnEarned struct{ Who ID }
	// Defenceless is a hit that needed no d20.
	Defenceless struct{ Who, By ID }
	// Pushed ends facing between the two.
	Pushed struct{ Who, By ID }
	// Defeated comes before a death in place of a wound.
	Defeated struct {
		Who ID
		How sheet.Defeat
	}
	// Weakened is ability damage. From holds the scores before it.
	Weakened struct {
		Who    ID
		From   [sheet.Abilities]int
		Winded bool // the price of a physical test
	}
	// Stressed is Stress gained or shed.
	Stressed struct {
		Who  ID
		From int
	}
	// ArmorLost is Armor sundered or etched.
	ArmorLost struct {
		Who  ID
		From int
	}
	// ShieldBroke is a shield sundered.
	ShieldBroke struct{ Who ID }
	// Sliced is maximum HP lost.
	Sliced struct {
		Who  ID
		From int
	}
	// Shattered is a limb made unusable.
	Shattered struct {
		Who  ID
		Part sheet.Part
	}
	// Pinned is a weapon left in.
	Pinned struct{ Pin }
	// Unpinned is a weapon pulled out, at once or later.
	Unpinned struct{ Who ID }
	// WentOn is half a blow going on to a second victim.
	WentOn struct {
		To     ID
		Damage int
	}
	// Destroyed is an item burnt or melted.
	Destroyed struct {
		Who  ID
		Item string
	}
	// Scoured is items destroyed where the sheet lists none.
	Scoured struct {
		Who   ID
		Items int
	}
	// Perished comes before the effects of dying of a type of damage.
	Perished struct {
		Who    ID
		Effect *sheet.Wound
	}
	// TurnSkipped is a turn that its owner had given up.
	TurnSkipped struct{ Who ID }
	// Fired is a trigger firing, told before its dice and effects.
	Fired struct {
		Who     ID
		Trigger *HeldTrigger
	}
	// DamageChanged is what triggers made of the damage rolled against someone.
	DamageChanged struct {
		Who      ID
		From, To int
	}
	// TempHPSet is temporary HP given or ended.
	TempHPSet struct {
		Who  ID
		From int
	}
	// Absorbed is damage that temporary HP took.
	Absorbed struct {
		Who    ID
		Amount int
	}
	// ResourceMoved is a resource spent or regained.
	ResourceMoved struct {
		Who      ID
		Name     string
		From, To int
	}
	// ItemSpent is one of an item, by its place on the sheet, used up by its power.
	ItemSpent struct {
		Who  ID
		Item int
	}
	// Recharged is a power regaining a use.
	Recharged struct {
		Who   ID
		Power string
	}
	// MagicRolled follows the last of a spell's magic dice.
	MagicRolled struct {
		Who ID
		Magic
		Returned int
	}
	// Backfired comes before a mishap or a doom, which is nil if the sheet has none to give.
	Backfired struct {
		Who    ID
		Mishap *sheet.Mishap
		Doom   bool
	}
	// Joined is newcomers entering: those that By summoned, or the rest of an entry whose count was dice.
	Joined struct {
		Who []ID
		By  ID
	}
	// TooManySummoned is a summons cut short by the limit.
	TooManySummoned struct{}
	// Ended ends the fight.
	Ended struct {
		Outcome Outcome
		Capped  bool
	}
)

func (RoundBegan) Event()      {}
func (TurnBegan) Event()       {}
func (Attacked) Event()        {}
func (Damaged) Event()         {}
func (Wounded) Event()         {}
func (Maimed) Event()          {}
func (Fell) Event()            {}
func (Rose) Event()            {}
func (Healed) Event()          {}
func (Regenerates) Event()     {}
func (Seared) Event()          {}
func (Adjusted) Event()        {}
func (Halved) Event()          {}
func (Gained) Event()          {}
func (Cured) Event()           {}
func (Lingered) Event()        {}
func (TagBegan) Event()        {}
func (TagEnded) Event()        {}
func (Noted) Event()           {}
func (Unleashed) Event()       {}
func (MoraleTested) Event()    {}
func (Ended) Event()           {}
func (TurnLost) Event()        {}
func (ExtraTurnEarned) Event() {}
func (Defenceless) Event()     {}
func (Pushed) Event()          {}
func (Defeated) Event()        {}
func (Weakened) Event()        {}
func (Stressed) Event()        {}
func (ArmorLost) Event()       {}
func (ShieldBroke) Event()     {}
func (Sliced) Event()          {}
func (Shattered) Event()       {}
func (Pinned) Event()          {}
func (Unpinned) Event()        {}
func (WentOn) Event()          {}
func (Destroyed) Event()       {}
func (Scoured) Event()         {}
func (Perished) Event()        {}
func (TurnSkipped) Event()     {}
func (Fired) Event()           {}
func (DamageChanged) Event()   {}
func (TempHPSet) Event()       {}
func (Absorbed) Event()        {}
func (ResourceMoved) Event()   {}
func (ItemSpent) Event()       {}
func (Recharged) Event()       {}
func (MagicRolled) Event()     {}
func (Backfired) Event()       {}
func (Joined) Event()          {}
func (TooManySummoned) Event() {}
