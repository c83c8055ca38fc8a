package limiter

import "fray/internal/engine"

// What these rules ask.
const (
	AskStandoff  engine.Topic = engine.FirstOfExchange + iota // Choice, the GM's: Finish or GoOn (L16)
	AskHunt                                                   // Choice: whether Who hunts Whom (L15)
	AskAttack                                                 // Contest: Who attacks Whom with weapon Item (L2)
	AskShot                                                   // Contest: Who shoots Whom with weapon Item (L9)
	AskUnopposed                                              // Contest against nothing: either of those, where Whom can't defend
	AskOutwit                                                 // Contest against a DC: Who's stunt for advantage on Whom (L12)
	AskForce                                                  // the same, to force condition Item
	AskStunt                                                  // the same, for the book's stunt Item
	AskFlee                                                   // Contest: Who flees, and Whom opposes (L14)
)

// What can be done. To pass is engine.Done.
const (
	Attack   engine.Verb = engine.FirstOfExchange + iota // Target, with weapon Item
	Shoot                                                // Target, with weapon Item
	Outwit                                               // a stunt for advantage on Target
	Force                                                // a stunt to force condition Item on Target
	Stunt                                                // the book's stunt Item, on Target
	Approach                                             // Item steps along the line, toward Target
	Withdraw                                             // Item steps along the line, toward no opponent
	Recover                                              // end condition Item
	Flee                                                 // Target opposes, if anyone
	Hunt                                                 // Target opposes the hunter's flight, if anyone
)

type (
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

func between(topic engine.Topic, who, whom *Fighter, item int16) engine.Ask {
	return engine.Ask{Topic: topic, Who: who.ID, Whom: whom.ID, Item: item}
}
