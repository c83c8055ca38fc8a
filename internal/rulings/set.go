package rulings

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/stored"
	"fray/internal/voice"
)

func readSet(a *voice.Args, c *voice.Command) (err error) {
	if atHidden(a) {
		return readSetHidden(a, c)
	}
	stops := []string{"base", "ammo"}
	for _, field := range a.Voice.Fields() {
		stops = append(stops, field.Name)
	}
	if c.Who, err = a.Many(append(stops, reserveWords(a)...)...); err != nil {
		return err
	}
	if a.Accept("base") {
		c.Field = "base "
	}
	if a.Ahead(1) == "" {
		return errors.New("give a field and its value")
	}
	found, words := counterAt(a, a.Core.Bodies[c.Who[0]], a.Typed)
	if c.Field != "" && found.base == "" {
		words = 1
	}
	for c.Field += a.Next(); words > 1; words-- {
		c.Field += " " + a.Next()
	}
	c.Value = a.Rest()
	return nil
}

// completeSet turns the value into a Number for a number of the state, or else into each one's edited sheet.
func completeSet(a *voice.Args, c *voice.Command) error {
	if c.Group != nil {
		return completeSetHidden(a, c)
	}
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
	if found, _ := counterNamed(a, a.Core.Bodies[c.Who[0]], c.Field); found.base != "" {
		if c.Field = found.base; found.base == "resources" {
			return completeResource(a, c, found.Name)
		}
	}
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

// completeResource gives each one's sheet a new maximum for one resource.
func completeResource(a *voice.Args, c *voice.Command, name string) error {
	sign, amount := encounter.CutChange(c.Value)
	words := voice.Args{Typed: voice.Read(amount)}
	n, err := words.Number(name)
	if err = cmp.Or(err, words.End()); err != nil {
		return err
	} else if sign == 0 && strings.HasPrefix(amount, "+") {
		return encounter.SignedError(amount)
	}
	for _, id := range c.Who {
		edited := *a.Core.Bodies[id].Sheet
		was, has := edited.Resources[name]
		if !has {
			return fmt.Errorf("%s has no %s to count", a.Name(id), name)
		}
		edited.Resources = maps.Clone(edited.Resources)
		edited.Resources[name] = n*cmp.Or(sign, 1) + was*engine.Bit(sign != 0)
		c.Sheets = append(c.Sheets, edited)
	}
	if c.Field = "maximum " + name; sign != 0 {
		c.Value = map[int]string{1: amount + " more", -1: amount + " less"}[sign]
	}
	return completeSheets(a, c)
}

func set(a *voice.Args, c *voice.Command) error {
	if c.Group != nil {
		return editHidden(a, c)
	}
	for i, id := range c.Who {
		b, name := a.Core.Bodies[id], a.Name(id)
		tell := func(format string, args ...any) {
			a.Log(a.About(id, voice.Say(voice.RulingLine, "GM: %s's %s.", name, fmt.Sprintf(format, args...)), "GM: "+name+" is adjusted."))
		}
		if c.Number == nil {
			if sign, _ := encounter.CutChange(c.Value); c.Field == "triggers" {
				tell("triggers are now %s", cmp.Or(voice.List(stored.Each(c.Sheets[i].Triggers, func(t sheet.Trigger) string { return t.Name }), "and"), "none"))
			} else if sign != 0 && !a.Legacy {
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
		n := *c.Number + was*engine.Bit(c.Relative)
		if field.most != nil && n > *field.most {
			return fmt.Errorf("%s's %s can be %d at most%s", name, field.Name, *field.most,
				voice.When(field.base != "", fmt.Sprintf("; `set %s base %s %d` raises that", voice.Key(name), field.Name, n)))
		}
		if field.Set(b, n); b.Step != step {
			a.Core.Disengage(b)
		}
		tell("%s %d → %d", field.Name, was, field.Get(b))
	}
	return nil
}
