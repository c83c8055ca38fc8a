package sheet

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
)

// sharedFields is a Combatant that is written and read without its Own.
type sharedFields Combatant

// MarshalJSON writes the fields in Own after the others, in the same object.
func (c Combatant) MarshalJSON() ([]byte, error) {
	shared, err := json.Marshal(sharedFields(c))
	if err != nil || len(c.Own) == 0 {
		return shared, err
	}
	own, err := json.Marshal(c.Own)
	return slices.Concat(shared[:len(shared)-1], []byte(","), own[1:]), err
}

// UnmarshalJSON takes a word or a number under an unknown name into Own, for the caller to check against the game.
// Any other unknown field is an error.
func (c *Combatant) UnmarshalJSON(data []byte) error {
	var members map[string]json.RawMessage
	if err := c.readShared(data); err == nil || json.Unmarshal(data, &members) != nil {
		return err
	}
	for name, member := range members {
		var value Value
		if !isShared(name) && json.Unmarshal(member, &value) == nil {
			c.Own = c.Own.With(name, value)
			delete(members, name)
		}
	}
	rest, err := json.Marshal(members)
	if err != nil {
		return err
	}
	return c.readShared(rest)
}

func (c *Combatant) readShared(data []byte) error {
	in := json.NewDecoder(bytes.NewReader(data))
	in.DisallowUnknownFields()
	return in.Decode((*sharedFields)(c))
}

func isShared(name string) bool {
	return slices.ContainsFunc(reflect.VisibleFields(reflect.TypeFor[Combatant]()), func(f reflect.StructField) bool {
		return strings.EqualFold(JSONName(f), name)
	})
}

// JSONName is what a field of one of this package's records is called in files.
func JSONName(f reflect.StructField) string {
	name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
	return name
}
