// Package sheet is the values that a fight is played from (encounters, combatants, settings and books), and knows no game and no file.
//
// Package encounter reads them from files, checks them against a game, and writes them back.
// A json tag gives a field's name, and a `doc` tag explains it. The tag read:"if declared" marks a field
// that counts only where a game or a part declares it. Values are shared between fights, so nothing edits one in place: copy, then change.
package sheet

// Limits, all well above real use. The per-sheet ones size a fight's flat state.
const (
	MaxCombatants  = 2000
	MaxWeapons     = 16
	MaxPowers      = 32 // those of its items included
	MaxItems       = 64
	MaxConditions  = 64
	MaxMajorWounds = 256
	MaxNumber      = 1_000_000 // the size of any HP, score, Armor or bonus
	MaxAmmo        = 30_000    // also the uses of a power
	MaxAttacks     = 100
	MaxTriggers    = 64 // in one list
	MaxTests       = 8  // of one trigger
	MaxResources   = 32
	MaxMagicDice   = 100 // that a caster has
	MaxTurns       = 10  // in a round
	MaxSummoned    = 100 // in one fight; any more don't come
)

// Rules is the name of a game. Package rules has the list.
type Rules string

func (r Rules) String() string { return string(r) }

// Side is who a combatant fights for.
type Side = Enum[sides]

// The sides. Bystanders count for neither of the others.
const (
	Party Side = iota
	Foes
	Bystanders
)

type sides struct{}

func (sides) words() []string { return []string{"party", "foes", "bystanders"} }

// Encounter is a fight waiting to happen. One with no foes is the time between fights.
type Encounter struct {
	Title      string      `json:"title,omitempty" doc:"What the encounter is called."`
	Notes      string      `json:"notes,omitempty" doc:"Free text for the GM."`
	Rules      Rules       `json:"rules" doc:"The rule set."`
	Options    Settings    `json:"options" doc:"The parts, and readings of the rules."`
	Surprise   *Side       `json:"surprise,omitempty" read:"if declared" doc:"The side that gets a surprise round (M5)."`
	Distance   *int        `json:"distance,omitempty" doc:"Steps between the sides (M7, L10)."`
	Opening    *Opening    `json:"opening,omitempty" read:"if declared" doc:"The blow that starts the combat (L3)."`
	Party      []Combatant `json:"party,omitempty" doc:"The player characters and their allies."`
	Foes       []Combatant `json:"foes,omitempty" doc:"Their opponents."`
	Bystanders []Combatant `json:"bystanders,omitempty" doc:"Those who count for neither side."`

	// Book is the built-in book of the game and its parts, with the house rules laid over it. The reader fills it in.
	Book *Book `json:"-"`
	// OwnOptions names the options that the encounter sets itself, which other house rules leave alone.
	OwnOptions []string `json:"-"`
}

// Listed returns the entries of one side.
func (e *Encounter) Listed(side Side) []Combatant {
	return [...][]Combatant{Party: e.Party, Foes: e.Foes, Bystanders: e.Bystanders}[side]
}

// Opening names who strikes whom before round 1, each by label (Bandit 2) or listed name (the first Bandit).
type Opening struct {
	By string `json:"by"`
	At string `json:"at"`
}
