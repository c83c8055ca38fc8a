package mimics

import (
	"fray/internal/engine"
)

// Events of actions.
type (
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

// Events of a clash.
type (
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
)

func (Went) Event()          {}
func (Closed) Event()        {}
func (Withdrew) Event()      {}
func (Readied) Event()       {}
func (Dropped) Event()       {}
func (ShotBack) Event()      {}
func (Dodged) Event()        {}
func (TookIt) Event()        {}
func (CritMaximised) Event() {}
func (StuntLanded) Event()   {}
