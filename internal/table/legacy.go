package table

import (
	"fray/internal/sheet"
	"fray/internal/voice"
)

// legacy reads a command that a tape of the first format holds as text. Its names mean what they do at this place in the fight,
// so it is read at each replay. It was accepted when it was typed, and so is not checked again.
func (r *run) legacy(e entry, a *voice.Args) (spec *voice.Spec, c voice.Command, err error) {
	a.Typed, a.Legacy = voice.Read(e.Line), true
	if spec, err = r.ruling(a.Next()); err != nil {
		return nil, c, err
	}
	if c, err = spec.Parse(a); e.Added != nil {
		c.Sheets = []sheet.Combatant{*e.Added}
	}
	if err == nil && spec.Complete != nil {
		err = spec.Complete(a, &c)
	}
	return spec, c, err
}
