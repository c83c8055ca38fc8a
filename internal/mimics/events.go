package mimics

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Events of the order of play, and of actions.
type (
	// Surprised starts a side's surprise round.
	Surprised struct{ By sheet.Side }
	// ExtraTurnEarned follows a natural 20 on defence.
	ExtraTurnEarned struct{ Who engine.ID }
	// TurnLost follows the TurnBegan of someone who can't act.
	TurnLost struct{ Who engine.ID }
	// Went is a move along the line. With From still its step, it has got half way.
	Went struct {
		Who  engine.ID
		From int
	}
	// Closed is closing with someone.
	Closed struct{ Who, Whom engine.ID }
	// Withdrew is withdrawing from all engagement.
	Withdrew struct{ Who engine.ID }
	// Readied is a weapon drawn or picked up.
	Readied struct {
		Who    engine.ID
		Weapon Weapon
	}
	// Dropped is weapons falling from the hand.
	Dropped struct {
		Who     engine.ID
		Weapons Weapons
	}
)

// Events of an exchange.
type (
	// Defenceless is a hit that needed no d20.
	Defenceless struct{ Who, By engine.ID }
	// ShotBack is a return shot that has no d20.
	ShotBack struct{ Who, Whom engine.ID }
	// Dodged is a Dodge that worked.
	Dodged struct{ Who engine.ID }
	// TookIt comes before the damage of a Take It.
	TookIt struct {
		Who, From engine.ID
		Trades    bool // both deal damage
	}
	// CritMaximised is a critical hit's damage, where the option leaves it unrolled.
	CritMaximised struct{ Damage int }
	// StuntLanded comes before a stunt's effects.
	StuntLanded struct {
		Who, Whom engine.ID
		Stunt     Stunt
	}
	// Pushed ends facing between the two.
	Pushed struct{ Who, By engine.ID }
)

// Events of harm.
type (
	// Tallied is a blow measured against Armor (M19), told after any Damaged. Tally includes it.
	Tallied struct {
		Who                          engine.ID
		Damage, Soaked, Tally, Armor int
		Wounds                       bool
	}
	// Defeated comes before a death by M22's quicker readings, or of a creature that takes no wounds.
	Defeated struct {
		Who engine.ID
		How sheet.Defeat
	}
	// Weakened is ability damage. From holds the scores before it.
	Weakened struct {
		Who    engine.ID
		From   [sheet.Abilities]int
		Winded bool // the price of a physical test
	}
	// Stressed is Stress gained or shed.
	Stressed struct {
		Who  engine.ID
		From int
	}
	// ArmorLost is Armor sundered or etched.
	ArmorLost struct {
		Who  engine.ID
		From int
	}
	// ShieldBroke is a shield sundered.
	ShieldBroke struct{ Who engine.ID }
	// Sliced is maximum HP lost.
	Sliced struct {
		Who  engine.ID
		From int
	}
	// Shattered is a limb made unusable.
	Shattered struct {
		Who  engine.ID
		Part sheet.Part
	}
	// Pinned is a weapon left in.
	Pinned struct{ Pin }
	// Unpinned is a weapon pulled out, at once or later.
	Unpinned struct{ Who engine.ID }
	// WentOn is half a blow going on to a second victim.
	WentOn struct {
		To     engine.ID
		Damage int
	}
	// Destroyed is an item burnt or melted.
	Destroyed struct {
		Who  engine.ID
		Item string
	}
	// Scoured is items destroyed where the sheet lists none.
	Scoured struct {
		Who   engine.ID
		Items int
	}
)

// Events of a rest.
type (
	// Unfed is a rest that is not had, for want of a ration.
	Unfed struct{ Who engine.ID }
	// Ate is a ration eaten.
	Ate struct{ Who engine.ID }
	// Mended is ability damage healed, by Point.
	Mended struct {
		Who    engine.ID
		Points [Points]int
	}
	// Knit is shattered bones healed.
	Knit struct{ Who engine.ID }
)

func (Surprised) Event()       {}
func (ExtraTurnEarned) Event() {}
func (TurnLost) Event()        {}
func (Went) Event()            {}
func (Closed) Event()          {}
func (Withdrew) Event()        {}
func (Readied) Event()         {}
func (Dropped) Event()         {}
func (Defenceless) Event()     {}
func (ShotBack) Event()        {}
func (Dodged) Event()          {}
func (TookIt) Event()          {}
func (CritMaximised) Event()   {}
func (StuntLanded) Event()     {}
func (Pushed) Event()          {}
func (Tallied) Event()         {}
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
func (Unfed) Event()           {}
func (Ate) Event()             {}
func (Mended) Event()          {}
func (Knit) Event()            {}
