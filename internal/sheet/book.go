package sheet

import "slices"

// Book is the content that a rule set plays with. A house-rules file has the same form,
// and replaces or adds entries by key.
type Book struct {
	Tables     []WoundTable `json:"tables,omitempty" read:"if declared" doc:"Wound tables, one for each damage type."`
	Conditions []Condition  `json:"conditions,omitempty" doc:"Where several call for a roll or an effect, they do so in this order."`
	Stunts     []Stunt      `json:"stunts,omitempty" doc:"Stunts. Where a stunt can force any condition, that needs no entry."`
	Triggers   []Trigger    `json:"triggers,omitempty" doc:"Triggers that everyone has, or one side (T1)."`

	// SetAside holds the wound tables of house rules while the harm in force reads no tables. No file gives it.
	SetAside []WoundTable `json:"set_aside,omitempty" file:"-"`
}

// WoundTable holds the wounds of one damage type (M27, M28).
type WoundTable struct {
	Type    string  `json:"type" doc:"The damage type."`
	Minor   []Wound `json:"minor"`
	Major   []Wound `json:"major"`
	OnDeath *Wound  `json:"on_death,omitempty" doc:"Fires when the victim dies of this type."`
	House   bool    `json:"house,omitempty" doc:"Set by the reader on what came from house rules."`
}

// Wounds returns the entries of one severity.
func (t *WoundTable) Wounds(major bool) []Wound {
	if major {
		return t.Major
	}
	return t.Minor
}

// Wound is one entry of a table.
type Wound struct {
	Name    string   `json:"name"`
	Weight  int      `json:"weight,omitempty" doc:"How many faces of the table's die it takes (default 1)."`
	Text    string   `json:"text,omitempty" doc:"What it does, in words."`
	Ours    string   `json:"ours,omitempty" doc:"The part of that which is fray's ruling."`
	Needs   Need     `json:"needs,omitzero" doc:"Rolled again unless the victim has this: anything (the default), weapon or armor."`
	Effects []Effect `json:"effects,omitempty"`
}

// Need is what a victim must have for a wound to apply.
type Need = Enum[needs]

// The needs.
const (
	NeedsNothing Need = iota
	NeedsWeapon       // something in hand
	NeedsArmor        // Armor above 0, or an unbroken shield
)

type needs struct{}

func (needs) words() []string { return []string{"anything", "weapon", "armor"} }

// Stunt is something extra that an attack can try for.
type Stunt struct {
	Key     string   `json:"key" doc:"The word that is typed."`
	Text    string   `json:"text,omitempty"`
	Effects []Effect `json:"effects,omitempty"`
	House   bool     `json:"house,omitempty" doc:"Set by the reader on what came from house rules."`
}

// Condition is a state that a combatant has or has not; it never stacks with itself.
type Condition struct {
	Key  string `json:"key" doc:"The word that is typed and shown."`
	Text string `json:"text,omitempty" doc:"What it does, in words."`
	Ours string `json:"ours,omitempty" doc:"The part of that which is fray's ruling."`
	Modifiers
	Traits    []Trait      `json:"traits,omitempty"`
	FreeSlots int          `json:"free_slots,omitempty" read:"if declared" doc:"Added to free slots."`
	MoveSave  *Ability     `json:"move_save,omitempty" read:"if declared" doc:"A save before each move or Dodge (M25)."`
	ActSave   *Ability     `json:"act_save,omitempty" read:"if declared" doc:"A save before each attack and defence."`
	EndSave   *Ability     `json:"end_save,omitempty" doc:"A save that ends it, as the sufferer's turn ends (M8)."`
	EachTurn  []Effect     `json:"each_turn,omitempty" doc:"Suffered as the sufferer's turn ends (M8)."`
	Triggers  []Trigger    `json:"triggers,omitempty" doc:"They fire while it is suffered (T1)."`
	Type      string       `json:"type,omitempty" doc:"The damage type that a death counts as, if this causes it as a turn ends (M28)."`
	Ends      ConditionEnd `json:"ends,omitzero" read:"if declared" doc:"What else ends it, besides a rest."`
	Chore     string       `json:"chore,omitempty" read:"if declared" doc:"The word for the chore that ends it."`
	House     bool         `json:"house,omitempty" doc:"Set by the reader on what came from house rules."`
}

// Trait is a fixed behaviour that a condition can have.
type Trait = Enum[traits]

// The traits, and how many there are.
const (
	NoDodge     Trait = iota // unable to Dodge (M14)
	HalfSpeed                // a move goes half as far (M7)
	NoMove                   // unable to move
	Helpless                 // no action or return shot, and hit without a d20 (M24)
	Exposed                  // the next damage rolled against the sufferer has advantage, which ends it
	Pained                   // one action fewer or d3 damage as the next turn starts, which ends it
	Winded                   // −1 CON after each physical test
	NoWeaponDie              // rolls without the weapon's die (L13)
	Traits      = 8
)

type traits struct{}

func (traits) words() []string {
	return []string{"no_dodge", "half_speed", "no_move", "helpless", "exposed", "pained", "winded", "no_weapon_die"}
}

// ConditionEnd is what ends a condition, besides a save.
type ConditionEnd = Enum[conditionEnds]

// The ends, and how many there are. Any rest ends all but EndsHealed and EndsNever.
const (
	EndsAtRest     ConditionEnd = iota
	EndsOnHit                   // the sufferer's own attack hits (M24)
	EndsOnStanding              // a move
	EndsOnPass                  // its move save is passed (M25)
	EndsByChore                 // something else, by the sufferer or an ally; a bot does the last listed first
	EndsHealed                  // a rest that leaves no ability damage (M32)
	EndsNever
	ConditionEnds = 7
)

type conditionEnds struct{}

func (conditionEnds) words() []string {
	return []string{"rest", "hit", "standing", "pass", "chore", "healed", "never"}
}

// TableOf returns the place of a damage type's table, or -1.
func (b *Book) TableOf(damageType string) int {
	return slices.IndexFunc(b.Tables, func(t WoundTable) bool { return t.Type == damageType })
}

// ConditionOf returns the place of a condition, or -1.
func (b *Book) ConditionOf(key string) int {
	return slices.IndexFunc(b.Conditions, func(c Condition) bool { return c.Key == key })
}

// StuntOf returns the place of a stunt, or -1.
func (b *Book) StuntOf(key string) int {
	return slices.IndexFunc(b.Stunts, func(s Stunt) bool { return s.Key == key })
}

// Linked returns a copy of the effects in which each condition's Index is its place in this book.
func (b *Book) Linked(effects []Effect) []Effect {
	effects = slices.Clone(effects)
	for i := range effects {
		e := &effects[i]
		e.Index = b.ConditionOf(e.Condition)
		e.Then, e.Else = b.Linked(e.Then), b.Linked(e.Else)
		e.Branches = slices.Clone(e.Branches)
		for j := range e.Branches {
			e.Branches[j].Effects = b.Linked(e.Branches[j].Effects)
		}
	}
	return effects
}
