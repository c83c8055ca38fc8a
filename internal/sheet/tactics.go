package sheet

// Tactics steer a bot. The zero value is the plain bot of M33 and L17.
type Tactics struct {
	Bot        Bot       `json:"bot,omitzero" doc:"plain (the default), or smart, which looks ahead."`
	Target     Targeting `json:"target,omitzero" doc:"Whom it picks when it has no opponent yet: nearest (the default), weakest or toughest, by HP."`
	Focus      string    `json:"focus,omitempty" doc:"A label or listed name that it goes for while they stand."`
	Stunt      string    `json:"stunt,omitempty" doc:"The stunt that it tries whenever the target lacks its effect."`
	StuntAbove *int      `json:"stunt_above,omitempty" doc:"It stunts only while its HP is above this."`
	FleeAt     *int      `json:"flee_at,omitempty" doc:"It flees with HP at or below this."`
	PassAt     *int      `json:"pass_at,omitempty" doc:"It starts no attack with HP at or below this."`
	MagicDice  int       `json:"magic_dice,omitempty" doc:"The most magic dice that it casts with. By default it spends all that it can."`

	Defend  Defending `json:"defend,omitzero" read:"if declared" doc:"After a miss: parry (the default), take or dodge."`
	DodgeAt *int      `json:"dodge_at,omitempty" read:"if declared" doc:"It defends as dodge with HP at or below this."`
	Press   int       `json:"press,omitempty" read:"if declared" doc:"It passes after this many attacks in a turn."`
	Hunt    bool      `json:"hunt,omitempty" read:"if declared" doc:"It takes every chase."`
}

// Bot names a way of deciding.
type Bot = Enum[bots]

// The bots.
const (
	Plain Bot = iota
	Smart
)

type bots struct{}

func (bots) words() []string { return []string{"plain", "smart"} }

// Targeting is how a bot picks a new opponent.
type Targeting = Enum[targetings]

// The ways to pick.
const (
	Nearest Targeting = iota
	Weakest
	Toughest
)

type targetings struct{}

func (targetings) words() []string { return []string{"nearest", "weakest", "toughest"} }

// Defending is a bot's answer to a miss (M33).
type Defending = Enum[defendings]

// The answers.
const (
	Parries Defending = iota
	Takes
	Dodges
)

type defendings struct{}

func (defendings) words() []string { return []string{"parry", "take", "dodge"} }
