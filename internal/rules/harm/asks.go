package harm

import "fray/internal/engine"

// What wounds and rests ask.
const (
	AskWound      engine.Topic = engine.FirstOfHarm + iota // Pick: Who's wound on Whom, from the table that WoundOf reads from Item
	AskCalled                                              // Choice: the same, for a called shot
	AskDeathSave                                           // Test: Who saves against death at Whom's hands
	AskHitDie                                              // Choice: whether Who spends a Hit Die
	AskRestHP                                              // Roll: the HP that Who heals
	AskRestPoints                                          // Roll: the ability damage that Who heals
	AskMend                                                // Choice: which of Who's points heals, with Item left
	AskRestStress                                          // Roll: the Stress that Who sheds
)

// The moves of a rest.
const (
	SpendDie engine.Verb = engine.FirstOfHarm + iota // a Hit Die
	Mend                                             // Point Item
)

// WoundOf returns an entry of the table that an AskWound or AskCalled is about.
func WoundOf(ask engine.Ask, entry int) engine.WoundName {
	return engine.WoundName{Table: int(ask.Item / 2), Major: ask.Item%2 == 1, Entry: entry}
}

type (
	// Tallied is a blow measured against Armor, told after any Damaged. Tally includes it.
	Tallied struct {
		Who                          engine.ID
		Damage, Soaked, Tally, Armor int
		Wounds                       bool
	}
	// Unfed is a rest that is not had, for want of a ration.
	Unfed struct{ Who engine.ID }
	// NoHitDie is a rest that heals no HP, for want of one.
	NoHitDie struct{ Who engine.ID }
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

func (Tallied) Event()  {}
func (Unfed) Event()    {}
func (NoHitDie) Event() {}
func (Ate) Event()      {}
func (Mended) Event()   {}
func (Knit) Event()     {}
