package sheet

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"

	"fray/dice"
)

// Number is a whole number, or dice that give one when it is needed.
type Number struct {
	// N is the number. For dice it is their rounded mean, taking a spell to be cast with one magic die.
	N    int
	Dice *dice.Template
}

// Fixed returns a Number that needs no dice.
func Fixed(n int) Number { return Number{N: n} }

// UsualSum is about what so many magic dice come to.
func UsualSum(magicDice int) int { return (7*magicDice + 1) / 2 }

func (n Number) String() string {
	if n.Dice != nil {
		return n.Dice.String()
	}
	return strconv.Itoa(n.N)
}

// MarshalText writes the number or the dice.
func (n Number) MarshalText() ([]byte, error) { return []byte(n.String()), nil }

// UnmarshalText reads either. Dice that can give only one total are that number.
func (n *Number) UnmarshalText(text []byte) error {
	if whole, err := strconv.Atoi(strings.Replace(strings.TrimSpace(string(text)), "−", "-", 1)); err == nil {
		*n = Fixed(whole)
		return nil
	}
	t, err := dice.ParseTemplate(string(text))
	if err != nil {
		return err
	}
	usual := t.Fill(UsualSum(1), 1)
	*n = Number{int(math.Round(usual.Mean())), &t}
	if _, fixed := usual.Constant(); fixed && !t.HasPlaceholders() {
		n.Dice = nil
	}
	return nil
}

// MarshalJSON writes a JSON number, or dice as a string.
func (n Number) MarshalJSON() ([]byte, error) {
	if n.Dice != nil {
		return json.Marshal(n.Dice.String())
	}
	return json.Marshal(n.N)
}

// UnmarshalJSON reads either.
func (n *Number) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) == nil && string(data) != "null" {
		return n.UnmarshalText([]byte(text))
	}
	n.Dice = nil
	return json.Unmarshal(data, &n.N)
}
