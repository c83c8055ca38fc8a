package sheet

import (
	"fmt"
	"slices"
	"strings"
)

// Enum is a choice among a few words. It is a small number in memory and its word in files.
// The first word is the default.
type Enum[V vocabulary] uint8

type vocabulary interface{ words() []string }

// Words lists every value, in order.
func (Enum[V]) Words() []string {
	var v V
	return v.words()
}

func (e Enum[V]) String() string { return e.Words()[e] }

// MarshalText writes the value's word.
func (e Enum[V]) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads a word in any letter case.
func (e *Enum[V]) UnmarshalText(text []byte) error {
	i := slices.Index(e.Words(), strings.ToLower(strings.TrimSpace(string(text))))
	if i < 0 {
		return fmt.Errorf("%q is not one of %s", text, strings.Join(e.Words(), ", "))
	}
	*e = Enum[V](i)
	return nil
}
