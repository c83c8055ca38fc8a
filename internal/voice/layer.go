package voice

import "fray/internal/engine"

// Layer is what the Voice of a part embeds. It passes everything on to the next voice, so that the part words only what is its own.
// The layers are the turn order's, the exchange's and the harm's, and last comes Common.
type Layer struct {
	Common
	Next Voice
}

func (l Layer) Question(ask engine.Ask) Question               { return l.Next.Question(ask) }
func (l Layer) Entry(ask engine.Ask, entry int) string         { return l.Next.Entry(ask, entry) }
func (l Layer) Option(ask engine.Ask, move engine.Move) Option { return l.Next.Option(ask, move) }
func (l Layer) Line(event engine.Event) Line                   { return l.Next.Line(event) }
func (l Layer) Card(id engine.ID) Card                         { return l.Next.Card(id) }
func (l Layer) Situation() Situation                           { return l.Next.Situation() }
func (l Layer) Commands() []Spec                               { return l.Next.Commands() }
func (l Layer) Fields() []Field                                { return l.Next.Fields() }
func (l Layer) Habits() []Habit                                { return l.Next.Habits() }
func (l Layer) SpendTurn(id engine.ID) string                  { return l.Next.SpendTurn(id) }

func (l Layer) Barred(ask engine.Ask, verb string, target engine.ID) string {
	return l.Next.Barred(ask, verb, target)
}
