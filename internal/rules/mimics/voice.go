package mimics

import (
	"fmt"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Voice words this exchange.
type Voice struct {
	voice.Layer
	g     *Game
	ahead *voice.Foresight
}

func newVoice(l voice.Layer) voice.Voice {
	return Voice{l, l.Core.Exchange.(*Game), &voice.Foresight{}}
}

// reasons gathers the reasons that hold.
type reasons []string

func (r *reasons) add(holds bool, format string, args ...any) {
	if holds {
		*r = append(*r, fmt.Sprintf(format, args...))
	}
}

func (v Voice) weapon(id engine.ID, w Weapon) string { return v.g.Fighters[id].Weapon(w).Name }

func (v Voice) stunt(stunt Stunt) *sheet.Stunt { return &v.g.Book.Stunts[stunt-1] }

func (v Voice) condition(place int16) *sheet.Condition { return &v.g.Book.Conditions[place] }

func (v Voice) inParty(id engine.ID) bool {
	return id != engine.Nobody && v.g.Bodies[id].Side == sheet.Party
}
