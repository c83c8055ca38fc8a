package turns

import "fray/internal/sheet"

// The options of until_hurt.
var (
	FoeTurn  = &sheet.Setting{Key: "foe_turn", Words: []string{"until_hurt", "may_stop", "one_action"}, Doc: "How long a foe's turn lasts (L6)."}
	IdleFoes = &sheet.Setting{Key: "idle_foes", Words: []string{"wait", "act"}, Doc: "Whether foes out of close combat act at the end of a round (L7)."}

	untilHurtOptions = []*sheet.Setting{FoeTurn, IdleFoes}
)
