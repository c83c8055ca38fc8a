// Package stored holds what all stored forms share: the format's version, strict reading, and words for constants.
//
// Each package that has state to keep has a file stored.go, with types that exist only to be written as JSON.
// Every field there has an explicit name and every enumeration a word, so renaming a Go field or reordering constants
// can't change what a file means. To change one of those names or words is a new Format, and needs an upgrade.
package stored

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// Format is the version of the heads, frames and setups that are written.
const Format = 2

// Read decodes JSON, and refuses a field that the type doesn't have.
func Read[T any](data json.RawMessage) (value T, err error) {
	in := json.NewDecoder(bytes.NewReader(data))
	in.DisallowUnknownFields()
	err = in.Decode(&value)
	return value, err
}

// Words gives each constant of a type the word that it is stored as.
type Words[T comparable] map[T]string

// Write is the MarshalText of such a type.
func (w Words[T]) Write(value T) ([]byte, error) {
	word, known := w[value]
	if !known {
		return nil, fmt.Errorf("%T %v has no word to be stored as", value, value)
	}
	return []byte(word), nil
}

// Read is its UnmarshalText.
func (w Words[T]) Read(word []byte, into *T) error {
	for value, known := range w {
		if known == string(word) {
			*into = value
			return nil
		}
	}
	return fmt.Errorf("%q is no %T", word, *into)
}

// Each converts a list to or from its stored form.
func Each[A, B any](list []A, convert func(A) B) (converted []B) {
	for _, item := range list {
		converted = append(converted, convert(item))
	}
	return converted
}

// Key is an enumeration that has words of its own, and can index an array.
type Key interface{ ~uint8 }

// ByKey stores an array that an enumeration indexes. What is zero is left out.
func ByKey[K Key, V comparable](array []V) map[K]V {
	var zero V
	byKey := map[K]V{}
	for key, value := range array {
		if value != zero {
			byKey[K(key)] = value
		}
	}
	return byKey
}

// Fill is the reverse of ByKey.
func Fill[K Key, V any](array []V, byKey map[K]V) {
	clear(array)
	for key, value := range byKey {
		array[key] = value
	}
}

// Places stores a set of bits as the places of those that are set.
func Places(words ...uint64) (places []int) {
	for place := range len(words) * 64 {
		if words[place/64]>>(place%64)&1 == 1 {
			places = append(places, place)
		}
	}
	return places
}

// Bits is the reverse of Places, for its word number n.
func Bits(places []int, n int) (word uint64) {
	for _, place := range places {
		if place/64 == n {
			word |= 1 << (place % 64)
		}
	}
	return word
}
