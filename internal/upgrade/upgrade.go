// Package upgrade brings what an earlier release stored of a fight up to today's format, as it is read.
//
// It works on JSON alone, and spells out the old names and numbers, so that no change to the program can alter what they meant.
// A field that the old format didn't have is an error.
package upgrade

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fray/internal/stored"
)

// ErrNewer is the refusal of a format that this release doesn't know.
var ErrNewer = errors.New("it was saved by a newer version of fray; upgrade to open it")

// Head upgrades a fight's head.
func Head(data json.RawMessage) (json.RawMessage, error) { return upgrade(data, head1) }

// Setup upgrades a setup.
func Setup(data json.RawMessage) (json.RawMessage, error) { return upgrade(data, setup1) }

// Frame upgrades a frame.
func Frame(data json.RawMessage) (json.RawMessage, error) { return upgrade(data, frame1) }

func upgrade(data json.RawMessage, fromFormat1 change) (json.RawMessage, error) {
	var version struct {
		Format int `json:"format"` // in format 1 only a head has it
	}
	switch err := json.Unmarshal(data, &version); {
	case err != nil:
		return nil, err
	case version.Format > stored.Format:
		return nil, ErrNewer
	case version.Format < stored.Format:
		return fromFormat1(data)
	}
	return data, nil
}

// A change makes a value's new form from its old one. It is given nil for a value that was left out, and returns nil to leave one out.
type change func(json.RawMessage) (json.RawMessage, error)

type members = map[string]json.RawMessage

// field moves one member of an object. With no from it is given the whole object, and with no to it is dropped.
// A dot in to puts it inside another object.
type field struct {
	from, to string
	how      change
}

// object changes an object that has no members but those of these fields.
func object(fields ...field) change {
	return present(func(data json.RawMessage) (json.RawMessage, error) {
		var old members
		if err := json.Unmarshal(data, &old); err != nil {
			return nil, err
		}
		for _, name := range slices.Sorted(maps.Keys(old)) {
			if !slices.ContainsFunc(fields, func(f field) bool { return f.from == name }) {
				return nil, fmt.Errorf("unknown field %q", name)
			}
		}
		old[""] = data
		made := members{}
		for _, f := range fields {
			value, err := f.how(old[f.from])
			if err != nil {
				return nil, fmt.Errorf("%s: %w", f.from, err)
			}
			if value != nil && f.to != "" {
				made[f.to] = value
			}
		}
		return nest(made)
	})
}

// nest makes an object of members whose names are paths.
func nest(flat members) (json.RawMessage, error) {
	top, inner := members{}, map[string]members{}
	for path, value := range flat {
		name, rest, nested := strings.Cut(path, ".")
		if !nested {
			top[name] = value
			continue
		}
		if inner[name] == nil {
			inner[name] = members{}
		}
		inner[name][rest] = value
	}
	for name, within := range inner {
		var err error
		if top[name], err = nest(within); err != nil {
			return nil, err
		}
	}
	return json.Marshal(top)
}

// dropping returns fields that are known, but go nowhere.
func dropping(fields ...field) (dropped []field) {
	for _, f := range fields {
		dropped = append(dropped, field{f.from, "", same})
	}
	return dropped
}

func same(data json.RawMessage) (json.RawMessage, error) { return data, nil }

// always gives one value, whatever there was.
func always(value string) change {
	return func(json.RawMessage) (json.RawMessage, error) { return json.RawMessage(value), nil }
}

// present leaves out what was left out.
func present(how change) change {
	return func(data json.RawMessage) (json.RawMessage, error) {
		if data == nil || string(data) == "null" {
			return nil, nil
		}
		return how(data)
	}
}

// as changes a value that is read as a T. One that was left out is zero.
func as[T, U any](convert func(T) (U, error)) change {
	return func(data json.RawMessage) (json.RawMessage, error) {
		var old T
		if data != nil {
			if err := json.Unmarshal(data, &old); err != nil {
				return nil, err
			}
		}
		value, err := convert(old)
		if err != nil {
			return nil, err
		}
		return json.Marshal(value)
	}
}

// each changes every item of a list.
func each(how change) change {
	return present(as(func(items []json.RawMessage) (_ []json.RawMessage, err error) {
		for i := 0; i < len(items) && err == nil; i++ {
			items[i], err = how(items[i])
		}
		return items, err
	}))
}

// word turns a number into the word in that place.
func word(words ...string) change {
	return as(func(n int) (string, error) { return nth(words, n) })
}

func nth(words []string, n int) (string, error) {
	if n < 0 || n >= len(words) || words[n] == "" {
		return "", fmt.Errorf("%d stands for nothing", n)
	}
	return words[n], nil
}

// keyed turns a list into an object with these names.
func keyed(names ...string) change {
	return present(as(func(items []json.RawMessage) (members, error) {
		if len(items) != len(names) {
			return nil, fmt.Errorf("%d values stand where %d should", len(items), len(names))
		}
		byName := members{}
		for i, name := range names {
			byName[name] = items[i]
		}
		return byName, nil
	}))
}

// bit and bits turn a set of bits, in one number or several, into a list of places.
var (
	bit  = as(func(set uint64) ([]int, error) { return stored.Places(set), nil })
	bits = as(func(set []uint64) ([]int, error) { return stored.Places(set...), nil })
)
