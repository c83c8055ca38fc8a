package sheet

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Setting is an option, or a field of a sheet, that a game or a part declares for itself. It takes a word or a whole number.
type Setting struct {
	Key, Doc string
	// Words are those that it takes, the default first. With none it takes a number from Low to High.
	Words              []string
	Default, Low, High int
	// Optional marks a number that has no default, and means nothing until it is given.
	Optional bool
	// Ours marks a knob that the game's author doesn't suggest.
	Ours bool
}

// Settings holds, by key, the values that have been given. It is shared, so a change makes a new one.
type Settings map[string]Value

// Value is a Word, or with none a Number.
type Value struct {
	Word   string
	Number int
}

// In returns the setting's value, which is its default unless another is given.
func (s *Setting) In(given Settings) Value {
	if value, found := given[s.Key]; found {
		return value
	}
	if len(s.Words) > 0 {
		return Value{Word: s.Words[0]}
	}
	return Value{Number: s.Default}
}

// Check refuses a value that the setting doesn't take.
func (s *Setting) Check(v Value) error {
	switch {
	case s.Words != nil && !slices.Contains(s.Words, v.Word):
		return fmt.Errorf("`%s` must be one of %s, not %q", s.Key, strings.Join(s.Words, ", "), v)
	case s.Words == nil && (v.Word != "" || v.Number < s.Low || v.Number > s.High):
		return fmt.Errorf("`%s` must be from %d to %d, not %s", s.Key, s.Low, s.High, v)
	}
	return nil
}

// With returns the settings with one value given.
func (s Settings) With(key string, value Value) Settings {
	next := Settings{}
	maps.Copy(next, s)
	next[key] = value
	return next
}

// Without returns the settings with one value no longer given. They are nil if none is left.
func (s Settings) Without(key string) Settings {
	next := maps.Clone(s)
	if delete(next, key); len(next) == 0 {
		return nil
	}
	return next
}

// Is reports whether the setting's value is this word, which must be one of its own.
func (s *Setting) Is(word string, given Settings) bool {
	if !slices.Contains(s.Words, word) {
		panic(s.Key + " has no value " + word)
	}
	return s.In(given).Word == word
}

func (v Value) String() string {
	if v.Word != "" {
		return v.Word
	}
	return strconv.Itoa(v.Number)
}

// MarshalJSON writes a string or a number.
func (v Value) MarshalJSON() ([]byte, error) {
	if v.Word != "" {
		return json.Marshal(v.Word)
	}
	return json.Marshal(v.Number)
}

// UnmarshalJSON reads either.
func (v *Value) UnmarshalJSON(data []byte) error {
	if *v = (Value{}); data[0] == '"' {
		return json.Unmarshal(data, &v.Word)
	}
	return json.Unmarshal(data, &v.Number)
}
