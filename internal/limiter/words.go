package limiter

import "fray/internal/engine"

// What these rules ask.
const (
	AskAction   engine.Topic = engine.FirstTopic + iota // Choice: what Who does
	AskAnswer                                           // Choice, the GM's: which foe acts, now that a PC is hurt (L5)
	AskStart                                            // Choice, the GM's: who acts outside combat, or Start (L3)
	AskStandoff                                         // Choice, the GM's: Finish or GoOn (L16)
	AskHunt                                             // Choice: whether Who hunts Whom (L15)
	AskAttack                                           // Contest: Who attacks Whom with weapon Item (L2)
	AskShot                                             // Contest: Who shoots Whom with weapon Item (L9)
	AskOutwit                                           // Contest against a DC: Who's stunt for advantage on Whom (L12)
	AskForce                                            // the same, to force condition Item
	AskStunt                                            // the same, for the book's stunt Item
	AskFlee                                             // Contest: Who flees, and Whom opposes (L14)
)

// What can be done. To pass is engine.Done.
const (
	Attack   engine.Verb = engine.FirstVerb + iota // Target, with weapon Item
	Shoot                                          // Target, with weapon Item
	Outwit                                         // a stunt for advantage on Target
	Force                                          // a stunt to force condition Item on Target
	Stunt                                          // the book's stunt Item, on Target
	Approach                                       // Item steps along the line, toward Target
	Withdraw                                       // Item steps along the line, toward no opponent
	Recover                                        // end condition Item
	Flee                                           // Target opposes, if anyone
	Hunt                                           // Target opposes the hunter's flight, if anyone
	Act                                            // Target takes a turn
	Start                                          // on to round 1
)

type (
	// CombatBegan is the first damage, which switches the loop on (L3).
	CombatBegan struct{}
	// TurnEnded says why a turn is over, and whether a foe may answer it (L4 to L6).
	TurnEnded struct {
		Who      engine.ID
		How      TurnEnd
		Provokes bool
	}
	// TurnResumed is an interrupted turn going on.
	TurnResumed struct{ Who engine.ID }
	// TurnSkipped is the turn that a hunter gave up (L15).
	TurnSkipped struct{ Who engine.ID }
	// Tied is a tie that stands (L1).
	Tied struct{}
	// Placed is the distance that the opening weapon set (L10).
	Placed struct{ Distance int }
	// Moved is a move, told after it is made.
	Moved struct {
		Who  engine.ID
		From int
	}
	// Fired is a shot spent from limited ammunition.
	Fired struct {
		Who    engine.ID
		Weapon int16
	}
	// Stunted is a stunt tried, told before what comes of it.
	Stunted struct {
		Who, Whom engine.ID
		Worked    bool
	}
	// AdvantageGained is a stunt's advantage won.
	AdvantageGained Advantage
	// AdvantageEnded is one lost.
	AdvantageEnded Advantage
	// Stayed is a failed roll to flee, told before its damage.
	Stayed struct{ Who engine.ID }
	// Escaped is a fugitive out of reach, with those who are fast enough to follow.
	Escaped struct {
		Who     engine.ID
		Hunters []engine.ID
	}
	// Caught is a hunter reaching the fugitive.
	Caught struct{ Who, By engine.ID }
	// StoodOff is a round in which nothing happened (L16).
	StoodOff struct{}
)

func (CombatBegan) Event()     {}
func (TurnEnded) Event()       {}
func (TurnResumed) Event()     {}
func (TurnSkipped) Event()     {}
func (Tied) Event()            {}
func (Placed) Event()          {}
func (Moved) Event()           {}
func (Fired) Event()           {}
func (Stunted) Event()         {}
func (AdvantageGained) Event() {}
func (AdvantageEnded) Event()  {}
func (Stayed) Event()          {}
func (Escaped) Event()         {}
func (Caught) Event()          {}
func (StoodOff) Event()        {}

// forGM is a question that is the GM's, and about nobody.
func forGM(topic engine.Topic) engine.Ask {
	return engine.Ask{Topic: topic, Who: engine.Nobody, Whom: engine.Nobody}
}

func between(topic engine.Topic, who, whom *Fighter, item int16) engine.Ask {
	return engine.Ask{Topic: topic, Who: who.ID, Whom: whom.ID, Item: item}
}

func aimed(verb engine.Verb, target engine.ID, item int16) engine.Move {
	return engine.Move{Verb: verb, Target: target, Item: item}
}
