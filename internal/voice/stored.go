package voice

// These are stored with each line of a log, as they stand. So are the words of the roles.

// Extras are the parts of a line that the first releases didn't store.
type Extras struct {
	// Blind stands in for Vague among players who aren't told what they need to roll, if the line is a roll, or else the foes' health.
	Blind string `json:"blind,omitempty" hidden:"true"`
	Dice  string `json:"dice,omitempty" doc:"Where its dice came from: typed, rolled, or for several people's whose were which."`
	// Opens marks a line that may start an exchange.
	Opens bool `json:"opens,omitempty" hidden:"true"`
	Gist  Gist `json:"gist,omitzero" hidden:"true"`
}

// Gist is what a line adds to the headline of its exchange. It holds nothing that players may not know.
type Gist struct {
	Role GistRole `json:"role"`
	// Text is a phrase with no full stop. Without one the line's own words are used.
	Text string `json:"text,omitempty"`
	// About is the label of whoever it happens to.
	About string `json:"about,omitempty"`
}

// GistRole is how a Gist joins the others.
type GistRole string

// The roles. A Prelude gives way to any later Lead or Deed, and a Lead to any later Deed.
const (
	Prelude GistRole = "prelude" // Brin closes with Goblin 1
	Lead    GistRole = "lead"    // Brin hits Goblin 1
	Deed    GistRole = "deed"    // Brin cuts Goblin 1 for 3
	Tail    GistRole = "tail"    // …, who dodges
	Result  GistRole = "result"  // …: tendon severed
)
