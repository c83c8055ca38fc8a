package engine

import "fray/internal/sheet"

// MaxRounds is the one option that every game has.
var MaxRounds = &sheet.Setting{
	Key: "max_rounds", Default: 100, Low: 1, High: 100_000, Doc: "A simulated fight still going after this many rounds is a draw.",
}
