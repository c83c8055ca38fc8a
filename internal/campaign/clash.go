package campaign

import (
	"fmt"
	"strings"
)

// Clash is an ErrConflict over something that a change would overwrite or drop. The GM can settle it and ask again.
type Clash struct {
	Kind ClashKind
	// With has a phrase for each thing that is in the way.
	With []string
}

// ClashKind says what is in the way.
type ClashKind string

// The kinds of clash.
const (
	NameTaken    ClashKind = "name_taken"
	ChangedSince ClashKind = "changed_since"
	InUse        ClashKind = "in_use"
)

func (c Clash) Error() string {
	const mostNamed = 20
	named := strings.Join(c.With[:min(len(c.With), mostNamed)], "; ")
	if more := len(c.With) - mostNamed; more > 0 {
		named += fmt.Sprintf("; and %d more", more)
	}
	return map[ClashKind]string{
		NameTaken:    "that would replace a creature of the same name: ",
		ChangedSince: "that would overwrite a newer change: ",
		InUse:        "that would drop rules that are in use: ",
	}[c.Kind] + named
}

func (Clash) Unwrap() error { return ErrConflict }

// clash returns nil if nothing is in the way.
func clash(kind ClashKind, with []string) error {
	if len(with) == 0 {
		return nil
	}
	return Clash{kind, with}
}
