// Package sheet holds what users write down, as checked values: encounters, combatants, options and rule books.
//
// The json tags give the names used in files. A `rules` tag marks a field that only one rule set reads,
// and a `doc` tag explains it. Values are shared between fights, so nothing edits one in place: copy, then change.
package sheet

// Limits, all well above real use. The per-sheet ones size a fight's flat state.
const (
	MaxCombatants  = 2000
	MaxWeapons     = 16
	MaxPowers      = 32
	MaxItems       = 64
	MaxConditions  = 64
	MaxMajorWounds = 256
	MaxNumber      = 1_000_000 // the size of any HP, score, Armor or bonus
	MaxAmmo        = 30_000    // also the uses of a power
	MaxAttacks     = 100
)

// Rules names a rule set.
type Rules = Enum[ruleSets]

// The rule sets.
const (
	Mimics Rules = iota
	Limiter
)

type ruleSets struct{}

func (ruleSets) words() []string { return []string{"mimics", "limiter"} }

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
	Options    Options     `json:"options" doc:"Readings of the rules."`
	Surprise   *Side       `json:"surprise,omitempty" rules:"mimics" doc:"The side that gets a surprise round (M5)."`
	Distance   *int        `json:"distance,omitempty" doc:"Steps between the sides (M7, L10)."`
	Opening    *Opening    `json:"opening,omitempty" rules:"limiter" doc:"The blow that starts the combat (L3)."`
	Party      []Combatant `json:"party,omitempty" doc:"The player characters and their allies."`
	Foes       []Combatant `json:"foes,omitempty" doc:"Their opponents."`
	Bystanders []Combatant `json:"bystanders,omitempty" doc:"Those who count for neither side."`

	// Book is the rule set's built-in book with the house rules laid over it. The reader fills it in.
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
