package dice

import "math"

// The limits that Parse documents. They may rise but never fall, since stored
// expressions must still be read.
const (
	maxLength    = 1000 // characters
	maxNesting   = 32
	maxDice      = 10_000
	maxSides     = 1_000_000
	maxKeepDice  = 1000 // in a pool with kh or kl
	maxKeepSides = 1000
	maxTotal     = 1_000_000_000
)

// maxDerivedTotal leaves Doubled and Resized room above maxTotal.
const maxDerivedTotal = math.MaxInt / 2
