package limiter

import "fray/internal/sheet"

// The options of this exchange.
var (
	ranged  = &sheet.Setting{Key: "ranged", Words: []string{"zones", "simple"}, Doc: "Which ranged rules apply (L10, L11)."}
	shots   = &sheet.Setting{Key: "shots", Words: []string{"until_miss", "one"}, Doc: "Whether a shot that hits ends the turn (L9)."}
	ties    = &sheet.Setting{Key: "ties", Words: []string{"d4", "none"}, Doc: "How a tie is broken (L1)."}
	stuntDC = &sheet.Setting{Key: "stunt_dc", Default: 12, High: sheet.MaxNumber, Doc: "The usual DC of a stunt (L12), and of a save."}

	ownOptions = []*sheet.Setting{ranged, shots, ties, stuntDC}
)
