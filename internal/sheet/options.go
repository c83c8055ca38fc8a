package sheet

// Options are the readings of the rules that an encounter picks.
// An `ours` tag marks a knob that neither author's text suggests; those are off by default.
type Options struct {
	MaxRounds int `json:"max_rounds" doc:"A simulated fight still going after this many rounds is a draw (M23, L16)."`

	ArmorWindow        ArmorWindow   `json:"armor_window,omitzero" rules:"mimics" doc:"When the Armor tally resets (M19)."`
	ArmorEffect        ArmorEffect   `json:"armor_effect,omitzero" rules:"mimics" doc:"Whether Armor only gates wounds, or soaks damage too (M19)."`
	ArmorRoll          ArmorRoll     `json:"armor_roll,omitzero" rules:"mimics" doc:"Whether Armor counts on the d20 of an attack or defence (M19)."`
	MajorBelow         int           `json:"major_below" rules:"mimics" doc:"A wound is Major when the blow leaves HP below this (M20)."`
	MinorFloor         int           `json:"minor_floor" rules:"mimics" doc:"Minor Wounds take no score below this. With 0 they alone can fell a creature (M22)."`
	EnemyDefeat        Defeat        `json:"enemy_defeat,omitzero" rules:"mimics" doc:"When a foe falls (M22)."`
	DeathSave          Ability       `json:"death_save" rules:"mimics" doc:"The ability that saves against death (M21)."`
	EnemyAbilityDamage AbilityDamage `json:"enemy_ability_damage,omitzero" rules:"mimics" doc:"Whether a foe's lost ability points shift the players' rolls (M11)."`
	RangedReturn       RangedReturn  `json:"ranged_return,omitzero" rules:"mimics" doc:"How a return shot is made (M16)."`
	SurroundedAt       int           `json:"surrounded_at" rules:"mimics" doc:"Faced by this many, you can't Dodge (M14)."`

	DodgesPerRound int          `json:"dodges_per_round,omitempty" rules:"mimics" ours:"true" doc:"Dodges allowed each round; 0 is no limit."`
	TakeItDamage   TakeItDamage `json:"take_it_damage,omitzero" rules:"mimics" ours:"true" doc:"Whether Take It damage has disadvantage."`
	StuntPenalty   *int         `json:"stunt_penalty,omitempty" rules:"mimics" ours:"true" doc:"A flat penalty on a Stunt's d20, in place of disadvantage."`
	Critical       Critical     `json:"critical,omitzero" rules:"mimics" ours:"true" doc:"A critical hit rolls double dice, does maximum damage, always wounds, or is an ordinary hit."`

	Ranged   RangedRules `json:"ranged,omitzero" rules:"limiter" doc:"Which ranged rules apply (L10, L11)."`
	FoeTurn  FoeTurn     `json:"foe_turn,omitzero" rules:"limiter" doc:"How long a foe's turn lasts (L6)."`
	IdleFoes IdleFoes    `json:"idle_foes,omitzero" rules:"limiter" doc:"Whether foes out of close combat act at the end of a round (L7)."`
	Shots    Shots       `json:"shots,omitzero" rules:"limiter" doc:"Whether a shot that hits ends the turn (L9)."`
	Ties     Ties        `json:"ties,omitzero" rules:"limiter" doc:"How a tie is broken (L1)."`
	StuntDC  int         `json:"stunt_dc" rules:"limiter" doc:"The usual DC of a stunt (L12), and of a save."`
}

// DefaultOptions returns the defaults of both rule pages.
func DefaultOptions() Options {
	return Options{MaxRounds: 100, MinorFloor: 1, DeathSave: CON, SurroundedAt: 3, StuntDC: 12}
}

// The types of the options that take a word.
type (
	ArmorWindow   = Enum[armorWindows]
	ArmorEffect   = Enum[armorEffects]
	ArmorRoll     = Enum[armorRolls]
	Defeat        = Enum[defeats]
	AbilityDamage = Enum[abilityDamages]
	RangedReturn  = Enum[rangedReturns]
	TakeItDamage  = Enum[takeItDamages]
	Critical      = Enum[criticals]
	RangedRules   = Enum[rangedRules]
	FoeTurn       = Enum[foeTurns]
	IdleFoes      = Enum[idleFoes]
	Shots         = Enum[shots]
	Ties          = Enum[ties]
)

// Their values, in the order of their words below.
const (
	PerRound, PerTurn, PerHit                      ArmorWindow   = 0, 1, 2
	Gate, Soak                                     ArmorEffect   = 0, 1
	ArmorCounts, ArmorIgnored                      ArmorRoll     = 0, 1
	ByWounds, AtFirstMajor, AtZeroHP               Defeat        = 0, 1, 2
	SavesOnly, ShiftsRolls                         AbilityDamage = 0, 1
	ReturnAutomatic, ReturnAttack, ReturnOff       RangedReturn  = 0, 1, 2
	TakeItWorse, TakeItPlain                       TakeItDamage  = 0, 1
	CritDoubles, CritMaximum, CritWounds, CritNone Critical      = 0, 1, 2, 3
	Zones, Simple                                  RangedRules   = 0, 1
	UntilHurt, MayStop, OneAction                  FoeTurn       = 0, 1, 2
	IdleWait, IdleAct                              IdleFoes      = 0, 1
	UntilMiss, OneShot                             Shots         = 0, 1
	TiesD4, TiesNone                               Ties          = 0, 1
)

type (
	armorWindows   struct{}
	armorEffects   struct{}
	armorRolls     struct{}
	defeats        struct{}
	abilityDamages struct{}
	rangedReturns  struct{}
	takeItDamages  struct{}
	criticals      struct{}
	rangedRules    struct{}
	foeTurns       struct{}
	idleFoes       struct{}
	shots          struct{}
	ties           struct{}
)

func (armorWindows) words() []string   { return []string{"round", "turn", "hit"} }
func (armorEffects) words() []string   { return []string{"gate", "soak"} }
func (armorRolls) words() []string     { return []string{"counts", "ignored"} }
func (defeats) words() []string        { return []string{"wounds", "first_major", "zero_hp"} }
func (abilityDamages) words() []string { return []string{"saves_only", "shifts_rolls"} }
func (rangedReturns) words() []string  { return []string{"automatic", "attack", "off"} }
func (takeItDamages) words() []string  { return []string{"disadvantage", "plain"} }
func (criticals) words() []string      { return []string{"double", "maximum", "wound", "none"} }
func (rangedRules) words() []string    { return []string{"zones", "simple"} }
func (foeTurns) words() []string       { return []string{"until_hurt", "may_stop", "one_action"} }
func (idleFoes) words() []string       { return []string{"wait", "act"} }
func (shots) words() []string          { return []string{"until_miss", "one"} }
func (ties) words() []string           { return []string{"d4", "none"} }
