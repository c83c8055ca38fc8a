package rulings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// overlay returns a power in which what a command gives has replaced that part.
func overlay(p sheet.Power, c *voice.Command) *sheet.Power {
	if !c.Dice.IsZero() {
		p.Damage = c.Dice.Template()
	}
	if !c.Heal.IsZero() {
		p.Heal = c.Heal.Dice.Template()
	}
	if c.Ability != nil {
		p.Save, p.Half = c.Ability, c.OnPass == "half"
	}
	p.Type, p.Condition, p.Tag, p.Text = cmp.Or(c.Type, p.Type), cmp.Or(c.Condition, p.Condition), cmp.Or(c.Tag, p.Tag), cmp.Or(c.Text, p.Text)
	return &p
}

// listed returns the place on a sheet of the power with a name, or -1.
func listed(b *engine.Body, name string) int {
	return slices.IndexFunc(b.Sheet.AllPowers(), func(p sheet.HeldPower) bool { return voice.Key(p.Name) == voice.Key(name) })
}

// powerOf returns what a cast command with a caster does.
func powerOf(a *voice.Args, c *voice.Command) *sheet.Power {
	caster := a.Core.Bodies[*c.By]
	if i := listed(caster, c.Power); i >= 0 {
		return overlay(*a.Core.Powers(caster)[i].Power, c)
	}
	return overlay(sheet.Power{Name: c.Power}, c)
}

func cast(a *voice.Args, c *voice.Command) error {
	caster, power := a.Core.Bodies[*c.By], powerOf(a, c)
	place := listed(caster, c.Power)
	if place >= 0 && !a.Core.CanUse(caster, place) {
		place = -1
		a.Rule("%s has no use of %s left, and casts it anyway.", a.Name(caster.ID), power.Name)
	}
	if a.Core.Phase == engine.Fighting && a.Core.Actor() != caster.ID && !a.Legacy {
		a.Log(voice.Line{Kind: voice.RulingLine, Text: a.Voice.SpendTurn(caster.ID)})
	}
	if place >= 0 {
		a.Core.UseListed(caster, place, power, func(int) []engine.ID { return c.Who })
	} else {
		a.Core.UsePower(caster, power, c.Who)
	}
	return nil
}

// usualCaster is whoever has the turn, or between turns the first who lists the power.
func usualCaster(a *voice.Args, lists func(*engine.Body) bool) (*engine.ID, error) {
	if actor := a.Core.Actor(); actor != engine.Nobody {
		return &actor, nil
	}
	for _, b := range a.Core.Bodies {
		if b.In() && lists(b) {
			return new(b.ID), nil
		}
	}
	return nil, errors.New("it is nobody's turn; say who casts it, with `by NAME`")
}

func completeCast(a *voice.Args, c *voice.Command) (err error) {
	if c.By == nil {
		if c.By, err = usualCaster(a, func(b *engine.Body) bool { return listed(b, c.Power) >= 0 }); err != nil {
			return err
		}
	}
	if !c.Dice.IsZero() && !a.Legacy {
		c.Type = powerOf(a, c).Type // a listed power keeps its type when only its dice are given
	}
	return cmp.Or(completeDamage(a, c), completeTag(a, c))
}

func checkCast(a *voice.Args, c *voice.Command) error {
	switch power := powerOf(a, c); {
	case c.Heal.Full:
		return errors.New("a spell heals by dice or a number; `heal` restores all HP")
	case c.Type != "" && power.Damage.IsZero():
		return fmt.Errorf("say how much %s damage it does", c.Type)
	case len(c.Who) == 0 && power.NeedsTarget():
		return fmt.Errorf("say whom %s takes", power.Name)
	case a.Core.Phase != engine.Over || a.Core.Bodies[*c.By].Status.Down():
		return cmp.Or(a.Out(*c.By), checkAmounts(a, c))
	}
	return checkAmounts(a, c)
}

// suitsCast keeps from the dead a spell that would only change their HP.
func suitsCast(a *voice.Args, c *voice.Command, b *engine.Body) error {
	if p := powerOf(a, c); p.OnlyWords() || p.Tag != nil || len(p.Effects) > 0 || p.Text != "" {
		return nil
	}
	return alive(a, c, b)
}

func readCast(a *voice.Args, c *voice.Command) (err error) {
	if err := readCaster(*a, c); err != nil {
		return err
	}
	if c.Power = readListed(a, a.Core.Bodies[*c.By]); c.Power == "" {
		c.Power = readName(a)
	}
	if c.Power == "" {
		return errors.New("name the spell")
	}
	a.Accept("on", "at")
	if a.AtCombatant() && !a.AtDice() && (a.AtQuotedName() || !slices.Contains(castWords, a.Peek())) {
		c.Who, err = a.Many(slices.Concat(castWords, conditionKeys(a.Core.Book))...)
	}
	for err == nil && !a.Done() && (!a.AtFace() || powerOf(a, c).OnlyWords()) {
		err = readPart(a, c)
	}
	return err
}

// readCaster looks ahead for "by WHO". The caster is needed first, since the name may be that of a listed power.
func readCaster(a voice.Args, c *voice.Command) (err error) {
	for ahead := a; !ahead.Done() && ahead.Peek() != "tag"; ahead.Skip(1) {
		if ahead.Accept("by") {
			return ahead.Fill(c, voice.Param{Field: "by", Kind: voice.OneCombatant})
		}
	}
	c.By, err = usualCaster(&a, func(b *engine.Body) bool { ahead := a; return readListed(&ahead, b) != "" })
	return err
}

func readListed(a *voice.Args, caster *engine.Body) string {
	var names []string
	for _, power := range a.Core.Powers(caster) {
		names = append(names, power.Name)
	}
	places, fit := a.Best(names)
	if len(places) != 1 {
		return ""
	}
	a.Skip(fit.Words)
	return names[places[0]]
}

func readName(a *voice.Args) string {
	words := []string{a.Next()}
	for !a.Done() && !a.AtCombatant() && !a.AtDice() && !slices.Contains(castWords, a.Peek()) && a.Peek() != "on" && a.Peek() != "at" {
		words = append(words, a.Next())
	}
	return strings.Join(words, " ")
}

func readPart(a *voice.Args, c *voice.Command) (err error) {
	switch {
	case a.AtDice() && !c.Dice.IsZero() && !a.Legacy:
		return errors.New("a spell does one lot of damage; `hurt` deals more")
	case a.AtDice():
		return readDamage(a, c)
	case a.Accept("heal"):
		if c.Heal.Dice, err = a.Dice("HP"); err != nil {
			return fmt.Errorf("%w; a spell's name that holds `heal` goes in quotes", err)
		}
	case a.Accept("save"):
		return readSave(a, c)
	case a.Accept("by"):
		var caster *engine.Body
		if caster, err = a.Who(); err == nil && caster.ID != *c.By && !a.Legacy {
			return errors.New("a spell has one caster; give `by` once")
		}
	case a.Accept("tag"):
		return readTag(a, c)
	case a.Core.Book.ConditionOf(a.Peek()) >= 0:
		c.Condition = strings.ToLower(a.Next())
	case a.Quoted():
		c.Text = a.Next()
	default:
		return fmt.Errorf("%q is no target, condition or damage; put words, or a spell's whole name, in quotes, or write `tag %[1]s`", a.Ahead(0))
	}
	return err
}
