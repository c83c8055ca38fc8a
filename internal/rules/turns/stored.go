package turns

import (
	"encoding/json"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/stored"
)

type storedBag struct {
	Waiting []engine.ID `json:"waiting,omitempty"`
}

type storedSides struct {
	Waiting  []engine.ID `json:"waiting,omitempty"`
	Unrolled bool        `json:"unrolled,omitempty"`
	Higher   sheet.Side  `json:"higher"`
}

type storedLoop struct {
	Paused       engine.StoredTurn `json:"paused"`
	Next         int               `json:"next,omitempty"`
	Closing      bool              `json:"closing,omitempty"`
	Answering    bool              `json:"answering,omitempty"`
	Calm         bool              `json:"calm,omitempty"`
	Interrupting bool              `json:"interrupting,omitempty"`
	Order        []engine.ID       `json:"order,omitempty"`
	Idlers       []engine.ID       `json:"idlers,omitempty"`
	Called       []engine.ID       `json:"called,omitempty"`
}

func (t *Bag) Store() (json.RawMessage, error) { return json.Marshal(storedBag{t.Waiting}) }

func (t *Bag) Restore(data json.RawMessage) error {
	s, err := stored.Read[storedBag](data)
	t.Waiting = s.Waiting
	return err
}

func (t *BySide) Store() (json.RawMessage, error) {
	return json.Marshal(storedSides{t.Waiting, t.Unrolled, t.Higher})
}

func (t *BySide) Restore(data json.RawMessage) error {
	s, err := stored.Read[storedSides](data)
	t.Waiting, t.Unrolled, t.Higher = s.Waiting, s.Unrolled, s.Higher
	return err
}

func (l *Loop) Store() (json.RawMessage, error) {
	return json.Marshal(storedLoop{
		Paused: l.Paused.Stored(), Next: l.Next, Closing: l.Closing, Answering: l.Answering, Calm: l.Calm, Interrupting: l.Interrupting,
		Order: l.Order, Idlers: l.Idlers, Called: l.Called,
	})
}

func (l *Loop) Restore(data json.RawMessage) error {
	s, err := stored.Read[storedLoop](data)
	l.Place = Place{Paused: s.Paused.Restored(), Next: s.Next, Closing: s.Closing, Answering: s.Answering, Calm: s.Calm, Interrupting: s.Interrupting}
	l.Order, l.Idlers, l.Called = s.Order, s.Idlers, s.Called
	return err
}

func (*queue) Words() engine.Vocabulary {
	return engine.Vocabulary{
		Topics: stored.Words[engine.Topic]{AskChit: "chit", AskNext: "next", AskInitiative: "initiative"},
		Items:  map[string]stored.Words[int16]{"initiative": engine.ItemWords(sheet.Party.Words()...)},
	}
}

func (*Loop) Words() engine.Vocabulary {
	return engine.Vocabulary{Topics: stored.Words[engine.Topic]{AskAnswer: "answer", AskStart: "start"}, Verbs: stored.Words[engine.Verb]{Start: "start"}}
}
