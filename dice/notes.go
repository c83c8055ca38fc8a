package dice

import (
	"fmt"
	"slices"
)

// byDigits has the dice that tables roll as one die for each digit.
var byDigits = map[int]string{44: "d4*10+d4", 66: "d6*10+d6", 88: "d8*10+d8", 666: "d6*100+d6*10+d6"}

// Notes says, in whole sentences, where the notation means something other
// than many players expect, and how to write what they would mean.
func (e Expr) Notes() (notes []string) {
	if e.tree == nil && byDigits[int(e.sides)] == "" {
		return nil
	}
	for n := range e.root().all {
		if digits, is := byDigits[n.sides]; is {
			note := fmt.Sprintf("d%d is one die with %[1]d sides. For one die for each digit, write %s.", n.sides, digits)
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return notes
}

// Labels returns the labels in the order written: "fire" for d8[fire]+2. They
// change no total.
func (e Expr) Labels() (labels []string) {
	for n := range e.root().all {
		if n.kind == labelKind {
			labels = append(labels, n.label)
		}
	}
	return labels
}
