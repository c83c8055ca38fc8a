package sheet

import (
	"slices"

	"fray/dice"
)

// Effect is one thing that a wound, stunt, condition or power does. Do says which other fields it reads.
type Effect struct {
	Do        EffectKind    `json:"do"`
	Abilities []Ability     `json:"abilities,omitempty" doc:"lose: which ones."`
	Amount    Number        `json:"amount,omitzero" doc:"lose, sunder, etch, slice, pierce, spend, regain: how many points, as a number or dice."`
	Dice      dice.Template `json:"dice,omitzero" doc:"damage, heal, temp_hp, stress, melt: how much."`
	Type      string        `json:"type,omitempty" doc:"damage: its type."`
	Condition string        `json:"condition,omitempty" doc:"give, cure: its key."`
	Tag       *Tag          `json:"tag,omitempty" doc:"tag: the improvised effect."`
	Part      Part          `json:"part,omitzero" doc:"maim, shatter: which part."`
	Ability   Ability       `json:"ability,omitzero" doc:"save: which ability."`
	Resource  string        `json:"resource,omitempty" doc:"spend, regain: which of the sheet's resources."`
	Creatures []Combatant   `json:"creatures,omitempty" doc:"summon: who comes, written as entries of a side."`
	Then      []Effect      `json:"then,omitempty" doc:"save: on a failure. if_metal: in metal armor."`
	Else      []Effect      `json:"else,omitempty" doc:"save: on a pass. if_metal: otherwise."`
	Branches  []Branch      `json:"branches,omitempty" doc:"random, choose: the possibilities."`
	Text      string        `json:"text,omitempty" doc:"note: words for the GM to judge. save: what it is against."`

	// Index is Condition's place in the book. Book.Linked fills it in.
	Index int `json:"-"`
}

// Branch is one way that an effect can go.
type Branch struct {
	Name    string   `json:"name"`
	Effects []Effect `json:"effects,omitempty"`
}

// EffectKind is what an effect does.
type EffectKind = Enum[effectKinds]

// Effects that work under every rule set.
const (
	DoNote      EffectKind = iota // Text, for the GM
	DoDamage                      // Dice of Type, through the rules
	DoHeal                        // Dice
	DoGive                        // Condition
	DoCure                        // Condition
	DoTag                         // Tag
	DoSave                        // Ability: Then on a failure, Else on a pass
	DoRandom                      // one of Branches, evenly
	DoChoose                      // one of Branches, picked by the attacker; a bot takes the first
	DoKnockOut                    // unconscious
	DoKill                        // dead
	DoTempHP                      // Dice
	DoSummon                      // Creatures, on the owner's side
	DoExtraTurn                   // as a natural 20 in defence gives
	DoSpend                       // Amount of Resource, by default 1
	DoRegain                      // the same

	// Effects from here on work only where a game or a part declares them.

	DoLose    // Amount from each of Abilities
	DoStress  // Dice
	DoDisarm  // M9
	DoSunder  // Amount of Armor, and the shield
	DoEtch    // Amount of Armor, which may go below 0
	DoSlice   // Amount of maximum HP
	DoPierce  // Armor counts Amount less against this attacker
	DoMaim    // Part is gone
	DoShatter // Part is unusable
	DoPin     // the attacker may leave the weapon in; it costs Amount of CON to pull out
	DoSkewer  // whoever is behind takes half the blow
	DoCleave  // half the blow goes on
	DoBurn    // one flammable item
	DoMelt    // Dice items
	DoPush    // ends facing between the two
	DoCalled  // a Minor Wound of the attacker's choice
	DoIfMetal // Then in metal armor, Else otherwise
)

// EffectKinds is how many kinds of effect there are.
const EffectKinds = DoIfMetal + 1

// FirstBodyEffect is the first of the effects that must be declared.
const FirstBodyEffect = DoLose

type effectKinds struct{}

func (effectKinds) words() []string {
	return []string{
		"note", "damage", "heal", "give", "cure", "tag", "save", "random", "choose", "knock_out", "kill",
		"temp_hp", "summon", "extra_turn", "spend", "regain",
		"lose", "stress", "disarm", "sunder", "etch", "slice", "pierce", "maim", "shatter", "pin", "skewer",
		"cleave", "burn", "melt", "push", "called", "if_metal",
	}
}

// Power is a spell or ability that needs no attack roll. Its damage and healing are rolled once for all targets.
// One with nothing but Text is just words.
type Power struct {
	Name      string        `json:"name"`
	Uses      *int          `json:"uses,omitempty" doc:"With none there is no limit."`
	Per       *Period       `json:"per,omitempty" doc:"When its uses come back: rest (the default, a daily or long one), turn, round, fight or ever."`
	Recharge  int           `json:"recharge,omitempty" doc:"With no use left, it regains one on a d6 of this or more as its owner's turn starts (T8)."`
	Magic     bool          `json:"magic,omitempty" doc:"It is cast with 1 to 4 magic dice, and its dice, targets and durations may use [sum] and [dice] (T9)."`
	Targets   Number        `json:"targets,omitzero" doc:"The most that it can take (default 1)."`
	Damage    dice.Template `json:"damage,omitzero"`
	Type      string        `json:"type,omitempty" doc:"The damage's type."`
	Heal      dice.Template `json:"heal,omitzero"`
	Condition string        `json:"condition,omitempty" doc:"A condition that it gives, by key."`
	Tag       *Tag          `json:"tag,omitempty" doc:"An improvised effect that it gives."`
	Effects   []Effect      `json:"effects,omitempty" doc:"Anything else, as in a wound table."`
	Save      *Ability      `json:"save,omitempty" doc:"A target that passes this save suffers nothing."`
	Half      bool          `json:"half,omitempty" doc:"A target that passes still takes half the damage."`
	Text      string        `json:"text,omitempty" doc:"Words for the GM to judge."`
}

// OnlyWords reports whether the power does nothing that the rules can apply.
func (p *Power) OnlyWords() bool {
	return p.Damage.IsZero() && p.Heal.IsZero() && p.Condition == "" && p.Tag == nil && len(p.Effects) == 0
}

// NeedsTarget reports whether the power does anything but summon creatures and spend its user's resources.
func (p *Power) NeedsTarget() bool {
	bare := *p
	bare.Effects = nil
	return !bare.OnlyWords() || slices.ContainsFunc(p.Effects, func(e Effect) bool { return !e.IsOwn() })
}

// IsOwn reports whether an effect is the doing of its trigger's owner or its power's user, which happens once however many the others fall on.
func (e *Effect) IsOwn() bool { return e.Do == DoSpend || e.Do == DoSummon }

// AnyEffect reports whether any of some effects, or of those inside them, passes a test.
func AnyEffect(effects []Effect, test func(*Effect) bool) bool {
	for i := range effects {
		if e := &effects[i]; test(e) || AnyEffect(e.Then, test) || AnyEffect(e.Else, test) ||
			slices.ContainsFunc(e.Branches, func(b Branch) bool { return AnyEffect(b.Effects, test) }) {
			return true
		}
	}
	return false
}
