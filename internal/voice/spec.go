package voice

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
)

// Spec defines a command that the GM can give at any prompt. A rule set adds its own through Voice.Commands.
//
// A line goes through Read to become a Command. Any new Command then goes through Admit, and what comes out is taped.
// A replay calls only Run. Of the functions, only Run may change the fight, and the others may be nil.
type Spec struct {
	Name    string `json:"name"`
	Usage   string `json:"usage"`
	Help    string `json:"help"`
	Example string `json:"example"`

	Form []Param `json:"form,omitempty" doc:"The blanks of its form, each of which fills a field of the command."`
	Also []Param `json:"also,omitempty" doc:"Fields that it takes besides, which no form shows."`

	// Rolls lets the faces of its dice follow it on a line.
	Rolls bool `json:"-"`
	// TakesRemoved lets it name those who have been taken off the table.
	TakesRemoved bool `json:"-"`

	// Read takes the words after the name. Without it they are the blanks of Form, in order.
	Read func(*Args, *Command) error `json:"-"`
	// Complete fills in what was left to be understood, and turns what was given in English into values.
	Complete func(*Args, *Command) error `json:"-"`
	// Check refuses a command that makes no sense as the fight stands.
	Check func(*Args, *Command) error `json:"-"`
	// Suits says why the command makes no sense for one of its Who, who is then left out.
	Suits func(*Args, *Command, *engine.Body) error `json:"-"`
	// Run acts inside the step, at the command's place on the tape, so it may ask for dice.
	// If it returns an error, whatever it did is thrown away.
	Run func(*Args, *Command) error `json:"-"`
}

// Param is a field that a command takes, and its blank in a form.
type Param struct {
	Label    string    `json:"label"`
	Field    string    `json:"field" doc:"The field of the command that it fills. A dot leads into an object."`
	Kind     ParamKind `json:"kind"`
	Values   []string  `json:"values,omitempty" doc:"The choices, or for text some suggestions."`
	Prefix   string    `json:"prefix,omitempty" doc:"In a line, a word that goes before the value."`
	Optional bool      `json:"optional,omitempty"`
	Or       string    `json:"or,omitempty" doc:"A field that may be given in its place."`
}

// ParamKind is what fills a blank.
type ParamKind string

// The kinds of parameter. In a line, a combatant can always be given as # and its id.
const (
	OneCombatant ParamKind = "combatant"
	Combatants   ParamKind = "combatants"
	OneOf        ParamKind = "choice"
	FreeText     ParamKind = "text"
)

// The parameters that most commands start with.
var (
	Someone  = Param{Label: "Who", Field: "who", Kind: OneCombatant}
	Everyone = Param{Label: "Who", Field: "who", Kind: Combatants}
)

// Blank is a parameter that is typed in.
func Blank(label, field string, suggestions ...string) Param {
	return Param{Label: label, Field: field, Kind: FreeText, Values: suggestions}
}

// Choose is a parameter that is one of some words.
func Choose(label, field string, words ...string) Param {
	return Param{Label: label, Field: field, Kind: OneOf, Values: words}
}

// Maybe returns the parameter as one that may be left out, and that in a line follows a word, if one is given.
func (p Param) Maybe(prefix string) Param {
	p.Prefix, p.Optional = prefix, true
	return p
}

// OrElse returns the parameter as one that another field may replace.
func (p Param) OrElse(field string) Param {
	p.Or = field
	return p
}

// Parse reads the words after a command's name. Any that it has no use for are left in a.
func (s *Spec) Parse(a *Args) (c Command, err error) {
	c.Name = s.Name
	if s.Read != nil {
		err = s.Read(a, &c)
	} else {
		err = a.Fill(&c, s.Form...)
	}
	return c, err
}

// Fill takes the words for some parameters, in order. Text takes the rest of the line.
func (a *Args) Fill(c *Command, form ...Param) error {
	for i, p := range form {
		if prefixed := p.Prefix != "" && a.Accept(p.Prefix); p.Optional && !prefixed && (p.Prefix != "" || a.Done()) {
			continue
		}
		var stops []string
		if i+1 < len(form) {
			stops = append(slices.Clip(form[i+1].Values), form[i+1].Prefix)
		}
		if err := a.fill(c, p, stops); err != nil {
			return err
		}
	}
	return nil
}

func (a *Args) fill(c *Command, p Param, stops []string) (err error) {
	switch what := strings.ToLower(p.Label); {
	case p.Kind == Combatants:
		c.Who, err = a.Many(stops...)
	case p.Kind == OneCombatant:
		b, err := a.Who()
		if err != nil {
			return err
		}
		if p.Field == "who" {
			return c.put(p.Field, []engine.ID{b.ID})
		}
		return c.put(p.Field, b.ID)
	case p.Kind == OneOf:
		i, err := a.Word(what, p.Values)
		if err != nil {
			return err
		}
		return c.put(p.Field, p.Values[i])
	case p.Field == "number":
		c.Number = new(0)
		*c.Number, err = a.Number("the " + p.Label)
	case p.Field == "dice":
		c.Dice, err = a.Dice(what)
	default:
		return c.put(p.Field, a.Rest())
	}
	return err
}

// Admit checks a new command, from whatever source, and returns it as the tape will keep it.
func (s *Spec) Admit(a *Args, c Command) (Command, error) {
	if err := s.checkFields(a, &c); err != nil {
		return c, err
	}
	if s.Complete != nil {
		if err := s.Complete(a, &c); err != nil {
			return c, err
		}
	}
	return s.Vet(a, c)
}

// Vet holds a complete command against the fight as it stands. It leaves out, with a note, those whom it doesn't suit,
// and refuses it if that is everyone.
func (s *Spec) Vet(a *Args, c Command) (Command, error) {
	if err := a.InCast(&c); err != nil {
		return c, err
	}
	if s.Check != nil {
		if err := s.Check(a, &c); err != nil {
			return c, err
		}
	}
	if s.Suits == nil || len(c.Who) == 0 {
		return c, nil
	}
	var suited, others []engine.ID
	var why error
	for _, id := range c.Who {
		if err := s.Suits(a, &c, a.Core.Bodies[id]); err == nil {
			suited = append(suited, id)
		} else {
			others, why = append(others, id), cmp.Or(why, err)
		}
	}
	c.Who = suited
	return c, a.LeaveOut(others, len(suited)+len(others), why)
}

// LeaveOut notes why a command passes over some of those named. If that is all of them, it returns the reason as an error.
func (a *Args) LeaveOut(some []engine.ID, named int, why error) error {
	if len(some) == named {
		return why
	} else if len(some) > 0 {
		a.Notes = append(a.Notes, fmt.Sprintf("That leaves out %s: %v.", a.Names(some), why))
	}
	return nil
}

// InCast refuses a command that names an id which nobody has.
func (v Common) InCast(c *Command) error {
	for _, id := range c.Named() {
		if id < 0 || int(id) >= len(v.Core.Bodies) {
			return fmt.Errorf("nobody has the id %d", id)
		}
	}
	return nil
}

// Unless returns a Spec's Suits for a command that makes no sense for someone with one of these statuses.
func Unless(barred ...engine.Status) func(*Args, *Command, *engine.Body) error {
	return func(a *Args, _ *Command, b *engine.Body) error {
		if !slices.Contains(barred, b.Status) {
			return nil
		}
		return a.Out(b.ID)
	}
}

// Standing is a Spec's Suits for a command that is only for those in the fight.
func Standing(a *Args, _ *Command, b *engine.Body) error { return a.Out(b.ID) }

// Out returns an error if any of these is out of the fight, which says why.
func (v Common) Out(ids ...engine.ID) error {
	for _, id := range ids {
		if b := v.Core.Bodies[id]; !b.In() {
			return fmt.Errorf("%s is out of the fight (%s); `rally` brings someone back", v.Name(id), statuses[b.Status])
		}
	}
	return nil
}

// Idle is a Spec's Check for a command that must not cut into another's questions between fights, such as a rest's.
func Idle(a *Args, _ *Command) error {
	if a.Core.Phase == engine.Over && a.Asking {
		return errors.New("answer what is being asked first, or `undo` it")
	}
	return nil
}

// CheckDC is a Spec's Check for a command whose Number, if it has one, is a DC.
func CheckDC(_ *Args, c *Command) error {
	if c.Number != nil && (*c.Number < 1 || *c.Number > 1000) {
		return errors.New("the DC must be a number from 1 to 1000")
	}
	return nil
}
