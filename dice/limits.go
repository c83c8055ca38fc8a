package dice

import "math"

// The limits that Parse documents. They may rise but never fall, since stored
// expressions must still be read.
const (
	maxLength     = 1000 // characters
	maxLabel      = 40   // characters
	maxNesting    = 32
	maxDice       = 10_000
	maxSides      = 1_000_000
	maxKeepDice   = 1000 // in a pool that is not plain
	maxKeepSides  = 1000
	maxGroup      = 10  // totals in braces
	maxExplosions = 100 // of one die
	maxTotal      = 1_000_000_000
	maxMeanWork   = 25_000_000 // steps, as for exact odds
)

// These leave Doubled and Resized room above the limits of Parse.
const (
	maxDerivedTotal    = math.MaxInt / 2
	maxDoubledMeanWork = 10 * maxMeanWork
	maxDerivedMeanWork = 100 * maxMeanWork
)
