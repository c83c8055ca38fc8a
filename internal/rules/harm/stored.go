package harm

import (
	"encoding/json"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/stored"
)

type storedWounds struct {
	Victims []storedVictim `json:"victims"`
}

type storedVictim struct {
	Tally  int   `json:"tally,omitempty"`
	Majors []int `json:"majors,omitempty"`
}

func (w *Wounder) Store() (json.RawMessage, error) {
	return json.Marshal(storedWounds{stored.Each(w.Victims, func(v Victim) storedVictim { return storedVictim{v.Tally, stored.Places(v.Majors[:]...)} })})
}

func (w *Wounder) Restore(data json.RawMessage) error {
	s, err := stored.Read[storedWounds](data)
	w.Victims = stored.Each(s.Victims, func(s storedVictim) Victim {
		v := Victim{Tally: s.Tally}
		for n := range v.Majors {
			v.Majors[n] = stored.Bits(s.Majors, n)
		}
		return v
	})
	return err
}

var words = engine.Vocabulary{
	Topics: stored.Words[engine.Topic]{
		AskWound: "wound", AskCalled: "called_wound", AskDeathSave: "death_save", AskHitDie: "hit_die", AskRestHP: "rest_hp",
		AskRestPoints: "rest_points", AskMend: "which_point", AskRestStress: "rest_stress",
	},
	Verbs: stored.Words[engine.Verb]{SpendDie: "spend_die", Mend: "mend"},
	Items: map[string]stored.Words[int16]{"mend": engine.ItemWords(append(sheet.STR.Words(), "max_hp", "armor")...)},
}

func (*Wounder) Words() engine.Vocabulary   { return words }
func (*HitPoints) Words() engine.Vocabulary { return words }
