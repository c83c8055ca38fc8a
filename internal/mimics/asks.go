package mimics

import "fray/internal/engine"

// The topics.
const (
	AskChit       engine.Topic = engine.FirstTopic + iota // Pick: one of Game.Bag
	AskSurprise                                           // Choice: who of Who's side takes the next surprise turn
	AskAction                                             // Choice: Who's next action
	AskLaceration                                         // Choice: Who loses an action or bleeds
	AskBleed                                              // Roll: what Who's Laceration costs
	AskMoveSave                                           // Test: Who saves to move despite condition Item
	AskActSave                                            // Test: Who saves to attack Whom despite condition Item
	AskGuardSave                                          // Test: Who saves to defend against Whom despite condition Item
	AskAttack                                             // Test: Who attacks Whom with weapon Item (M10)
	AskDefence                                            // Test: Who defends against Whom's weapon Item (M11)
	AskDamage                                             // Roll: Who's hit on Whom with weapon Item
	AskTakeIt                                             // Roll: Who's half of a Take It, on Whom with weapon Item
	AskMiss                                               // Choice: Who answers Whom's miss
	AskShootBack                                          // Choice: whether Who shoots back at Whom
	AskWound                                              // Pick: Who's wound on Whom, from the table that WoundOf reads from Item
	AskCalled                                             // Choice: the same, for a called shot
	AskDeathSave                                          // Test: Who saves against death at Whom's hands
	AskPin                                                // Choice: whether Who leaves the weapon in Whom
	AskCleave                                             // Choice: whom Who's blow goes on to from Whom
	AskBehind                                             // Choice, the GM's: who is behind Whom
	AskItem                                               // Pick: one of Who's Belongings; Item is 1 if it must be flammable
	AskHitDie                                             // Choice: whether Who spends a Hit Die
	AskRestHP                                             // Roll: the HP that Who heals
	AskRestPoints                                         // Roll: the ability damage that Who heals
	AskMend                                               // Choice: which of Who's points heals, with Item left
	AskRestStress                                         // Roll: the Stress that Who sheds
)

// The verbs.
const (
	Attack    engine.Verb = engine.FirstVerb + iota // Target, with weapon Item and Stunt Extra, after any move or draw that it needs
	Close                                           // with Target, going to their step if need be
	Advance                                         // toward Target
	Go                                              // along the line in direction Item; one step only if Extra is 1
	Stand                                           // up
	Withdraw                                        // from all engagement
	Ready                                           // weapon Item
	Chore                                           // end Target's condition Item
	Pull                                            // Game.Pins[Item] out of Target
	Improvise                                       // something else, for the GM to judge
	Dodge                                           // M14
	TakeIt                                          // M15, M16
	Parry                                           // M17
	ShootBack                                       // with weapon Item
	Name                                            // Target: the next to act, or to be struck
	Wince                                           // take one action fewer
	Bleed                                           // take d3 damage
	PullOut                                         // the weapon, at once
	LeaveIn                                         // the weapon, in part Item
	SpendDie                                        // a Hit Die
	Mend                                            // Point Item
)

// WoundOf returns an entry of the table that an AskWound or AskCalled is about.
func WoundOf(ask engine.Ask, entry int) engine.WoundName {
	return engine.WoundName{Table: int(ask.Item / 2), Major: ask.Item%2 == 1, Entry: entry}
}

func about(topic engine.Topic, who, whom engine.ID, item int) engine.Ask {
	return engine.Ask{Topic: topic, Who: who, Whom: whom, Item: int16(item)}
}

func aimed(verb engine.Verb, target engine.ID, item int) engine.Move {
	return engine.Move{Verb: verb, Target: target, Item: int16(item)}
}

// choose asks a Choice that Opens. With no Chooser the caller goes straight to the bot instead.
func (g *Game) choose(ask engine.Ask, options func(*Fighter) []engine.Move, bot func(*Fighter) engine.Move) engine.Move {
	f := g.Fighters[ask.Who]
	return g.Chooser.Choose(&engine.Choice{
		Ask: ask, Opens: true,
		Options: func() []engine.Move { return options(f) },
		Bot:     func() engine.Move { return bot(f) },
	})
}
