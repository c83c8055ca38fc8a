package rulings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

func readSet(a *voice.Args, c *voice.Command) (err error) {
	stops := []string{"base", "ammo"}
	for _, field := range a.Voice.Fields() {
		stops = append(stops, field.Name)
	}
	if c.Who, err = a.Many(stops...); err != nil {
		return err
	}
	if a.Accept("base") {
		c.Field = "base "
	}
	if a.Ahead(1) == "" {
		return errors.New("give a field and its value")
	}
	_, words := counter(a, a.Core.Bodies[c.Who[0]], a.Typed)
	if c.Field != "" {
		words = 1
	}
	for c.Field += a.Next(); words > 1; words-- {
		c.Field += " " + a.Next()
	}
	c.Value = a.Rest()
	return nil
}

// counter finds the number of b's state that some words start with, and says how many words name it, or 0.
// It is "ammo", the whole name of a limited weapon or power for what is left of it, or one of the rule set's fields.
func counter(a *voice.Args, b *engine.Body, words voice.Typed) (voice.Field, int) {
	left := func(name string, limit int, spent *int16, raise func(*sheet.Combatant, int)) voice.Field {
		return voice.Field{
			Name: name,
			Get:  func(*engine.Body) int { return limit - int(*spent) },
			Set: func(b *engine.Body, n int) {
				n = min(max(n, 0), sheet.MaxAmmo)
				if *spent = int16(max(limit-n, 0)); n > limit {
					voice.Amend(a.Core, b, func(s *sheet.Combatant) { raise(s, n) })
				} else {
					a.Core.Bind(a.Core.Setup) // the rules may keep track of what has run out
				}
			},
		}
	}
	for i, w := range b.Sheet.Weapons {
		if fit := words.Fits(w.Name); w.Ammo != nil && (fit.Exact || words.Peek() == "ammo") {
			return left(w.Name+" ammunition", *w.Ammo, &b.Fired[i], func(s *sheet.Combatant, n int) {
				s.Weapons = slices.Clone(s.Weapons)
				s.Weapons[i].Ammo = &n
			}), max(fit.Words, 1)
		}
	}
	for i, p := range b.Sheet.Powers {
		if fit := words.Fits(p.Name); p.Uses != nil && fit.Exact {
			return left(p.Name+" uses", *p.Uses, &b.Used[i], func(s *sheet.Combatant, n int) {
				s.Powers = slices.Clone(s.Powers)
				s.Powers[i].Uses = &n
			}), fit.Words
		}
	}
	for _, field := range a.Voice.Fields() {
		if field.Name == voice.Key(words.Peek()) {
			return field, 1
		}
	}
	return voice.Field{}, 0
}

// counterNamed is counter for a whole name.
func counterNamed(a *voice.Args, b *engine.Body, name string) (voice.Field, bool) {
	words := voice.Read(name)
	field, n := counter(a, b, words)
	words.Skip(n)
	return field, n > 0 && words.Done()
}

// completeSet turns the value into a Number for a number of the state, or else into each one's edited sheet.
func completeSet(a *voice.Args, c *voice.Command) error {
	if field, isCounter := counterNamed(a, a.Core.Bodies[c.Who[0]], c.Field); isCounter {
		sign, amount := encounter.CutChange(c.Value)
		words := voice.Args{Typed: voice.Read(amount)}
		n, err := words.Number(field.Name)
		if err == nil && sign == 0 && strings.HasPrefix(amount, "+") && !a.Legacy {
			return encounter.SignedError(amount)
		}
		c.Number, c.Relative, c.Value = new(n*cmp.Or(sign, 1)), sign != 0, ""
		return cmp.Or(err, words.End())
	}
	c.Field = strings.TrimPrefix(strings.ToLower(c.Field), "base ")
	edit := encounter.EditField
	if a.Legacy {
		edit = encounter.SetField
	}
	for _, id := range c.Who {
		edited, err := edit(*a.Core.Bodies[id].Sheet, a.Core.Rules, a.Core.Book, c.Field, c.Value)
		if err != nil {
			return err
		}
		c.Sheets = append(c.Sheets, edited)
	}
	return nil
}

func set(a *voice.Args, c *voice.Command) error {
	for i, id := range c.Who {
		b, name := a.Core.Bodies[id], a.Name(id)
		tell := func(format string, args ...any) {
			a.Log(a.About(id, voice.Say(voice.RulingLine, "GM: %s's %s.", name, fmt.Sprintf(format, args...)), "GM: "+name+" is adjusted."))
		}
		if c.Number == nil {
			if sign, _ := encounter.CutChange(c.Value); sign != 0 && !a.Legacy {
				tell("%s %s, and is now %s", c.Field, c.Value, encounter.FieldText(c.Sheets[i], a.Core.Rules, c.Field))
			} else {
				tell("%s is now %s", c.Field, c.Value)
			}
			if err := replaceSheet(a, b, c.Sheets[i]); err != nil {
				return err
			}
			continue
		}
		field, found := counterNamed(a, b, c.Field)
		if !found {
			return fmt.Errorf("%s has no %s to count", name, c.Field)
		}
		was, step := field.Get(b), b.Step
		if field.Set(b, *c.Number+was*engine.Bit(c.Relative)); b.Step != step {
			a.Core.Disengage(b)
		}
		tell("%s %d → %d", field.Name, was, field.Get(b))
	}
	return nil
}
