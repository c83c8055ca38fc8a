package voice

import (
	"encoding/json"
	"strings"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Command is one of the GM's commands as a value. Lines, forms and the campaign all make one, and the tape keeps it,
// so its JSON names are part of the stored format as well as of the API. Its Spec says which fields it takes.
type Command struct {
	Name string `json:"name" doc:"One of the fight's commands. Their list says which of the other fields each takes."`

	Who    []engine.ID  `json:"who,omitempty" doc:"Those it is for, by their cards' ids."`
	Target *engine.ID   `json:"target,omitempty" doc:"The one that they are set against."`
	By     *engine.ID   `json:"by,omitempty" doc:"The caster. Without one it is whoever has the turn."`
	Sides  []sheet.Side `json:"sides,omitempty" doc:"Whole sides, with whoever joins them later."`
	Side   *sheet.Side  `json:"side,omitempty"`
	Group  *int         `json:"group,omitempty" doc:"The number of a hidden group."`

	Choice string `json:"choice,omitempty" doc:"One of the words that the command lists."`
	Number *int   `json:"number,omitempty"`
	Text   string `json:"text,omitempty" doc:"Words: a note, what a spell does, or the newcomers in English."`
	Weapon string `json:"weapon,omitempty"`
	Wound  string `json:"wound,omitempty"`

	Power     string         `json:"power,omitempty" doc:"A spell's name. If the caster lists it, what is given replaces only that part of it."`
	Dice      dice.Expr      `json:"dice,omitzero" doc:"Damage, or what is rolled."`
	Type      string         `json:"type,omitempty" doc:"The damage's type."`
	Heal      Healing        `json:"heal,omitzero"`
	Condition string         `json:"condition,omitempty"`
	Ability   *sheet.Ability `json:"ability,omitempty" doc:"The ability of a save or a test."`
	OnPass    string         `json:"on_pass,omitempty" doc:"The damage for one who saves: half, or none."`

	Tag      *sheet.Tag     `json:"tag,omitempty"`
	Modifier sheet.Modifier `json:"modifier,omitzero" doc:"Added to the tag: 2, -1, adv or dis."`
	On       string         `json:"on,omitempty" doc:"The only kind of roll that the modifier is for."`
	Ends     string         `json:"ends,omitempty" doc:"The tag's end in English: 3, 3 rounds, 2 turns, save wis or rest."`

	Field string `json:"field,omitempty" doc:"What is set: an option, a number such as hp, or a field of the sheet. base hp is the sheet's."`
	Value string `json:"value,omitempty" doc:"Its value, as in an encounter file. += and -= add and take away."`
	// Relative makes Number a change to the field's value. A completed `set` has it.
	Relative bool `json:"relative,omitempty" hidden:"true"`

	Sheets []sheet.Combatant `json:"sheets,omitempty"`
	Hidden bool              `json:"hidden,omitempty" doc:"The newcomers wait unseen."`
	// Counts has the dice, if any, for how many come of each of Sheets. A completed `add` has it.
	Counts []dice.Expr `json:"counts,omitempty" hidden:"true"`
}

// Healing is an amount of HP. It is written as a number, as dice, or as "full".
type Healing struct {
	Dice dice.Expr
	Full bool
}

// IsZero reports whether no amount is given.
func (h Healing) IsZero() bool { return !h.Full && h.Dice.IsZero() }

// MarshalJSON implements json.Marshaler.
func (h Healing) MarshalJSON() ([]byte, error) {
	if h.Full {
		return json.Marshal("full")
	}
	return json.Marshal(h.Dice)
}

// UnmarshalJSON implements json.Unmarshaler.
func (h *Healing) UnmarshalJSON(data []byte) error {
	if *h = (Healing{Full: strings.EqualFold(string(data), `"full"`)}); h.Full {
		return nil
	}
	return json.Unmarshal(data, &h.Dice)
}

// Named lists everyone whom the command names.
func (c *Command) Named() []engine.ID {
	ids := append([]engine.ID{}, c.Who...)
	for _, id := range []*engine.ID{c.Target, c.By} {
		if id != nil {
			ids = append(ids, *id)
		}
	}
	return ids
}
