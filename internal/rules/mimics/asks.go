package mimics

import "fray/internal/engine"

// The topics.
const (
	AskLaceration engine.Topic = engine.FirstOfExchange + iota // Choice: Who loses an action or bleeds
	AskAttack                                                  // Test: Who attacks Whom with weapon Item (M10)
	AskDefence                                                 // Test: Who defends against Whom's weapon Item (M11)
	AskDamage                                                  // Roll: Who's hit on Whom with weapon Item
	AskTakeIt                                                  // Roll: Who's half of a Take It, on Whom with weapon Item
	AskMiss                                                    // Choice: Who answers Whom's miss
	AskShootBack                                               // Choice: whether Who shoots back at Whom
)

// The verbs.
const (
	Attack    engine.Verb = engine.FirstOfExchange + iota // Target, with weapon Item and Stunt Extra, after any move or draw that it needs
	Close                                                 // with Target, going to their step if need be
	Advance                                               // toward Target
	Walk                                                  // along the line in direction Item; one step only if Extra is 1
	Stand                                                 // up
	Withdraw                                              // from all engagement
	Ready                                                 // weapon Item
	Improvise                                             // something else, for the GM to judge
	Dodge                                                 // M14
	TakeIt                                                // M15, M16
	Parry                                                 // M17
	ShootBack                                             // with weapon Item
	Wince                                                 // take one action fewer
	Bleed                                                 // take d3 damage
)

// choose asks a Choice that Opens. With no Chooser the caller goes straight to the bot instead.
func (g *Game) choose(ask engine.Ask, options func(*Fighter) []engine.Move, bot func(*Fighter) engine.Move) engine.Move {
	f := g.Fighters[ask.Who]
	return g.Chooser.Choose(&engine.Choice{
		Ask: ask, Opens: true,
		Options: func() []engine.Move { return options(f) },
		Bot:     func() engine.Move { return bot(f) },
	})
}
