package rulings

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// casting is a cast command, read but not yet carried out.
type casting struct {
	Caster  *engine.Body
	Power   sheet.Power
	Listed  int // the power's place on the caster's sheet, or -1
	Targets []engine.ID
}

func cast(a *voice.Args) error {
	casting, err := readCasting(a)
	if err != nil {
		return err
	}
	if casting.Listed >= 0 {
		if casting.Caster.CanUse(casting.Listed) {
			casting.Caster.Use(casting.Listed)
		} else {
			a.Rule("%s has no use of %s left, and casts it anyway.", a.Name(casting.Caster.ID), casting.Power.Name)
		}
	}
	a.Game.Cast(casting.Caster, &casting.Power, casting.Targets)
	return nil
}

// readCasting reads the words after "cast". What they give replaces that part of a listed power.
func readCasting(a *voice.Args) (c casting, err error) {
	if c.Caster, err = findCaster(*a); err != nil {
		return c, err
	}
	if c.Listed = readListed(a, c.Caster); c.Listed >= 0 {
		c.Power = c.Caster.Sheet.Powers[c.Listed]
	} else if c.Power.Name = readName(a); c.Power.Name == "" {
		return c, errors.New("name the spell")
	}
	a.Accept("on", "at")
	if a.AtCombatant() && !a.AtDice() && !slices.Contains(castWords, a.Peek()) {
		if c.Targets, err = a.Many(slices.Concat(castWords, conditionKeys(a.Core.Book))...); err != nil {
			return c, err
		}
	}
	for err == nil && !a.Done() && (!a.AtFace() || c.Power.OnlyWords()) {
		err = readPart(a, &c.Power)
	}
	if err == nil {
		err = a.EndWithDice()
	}
	if err == nil && len(c.Targets) == 0 && !c.Power.OnlyWords() {
		err = fmt.Errorf("say whom %s takes", c.Power.Name)
	}
	return c, err
}

// findCaster looks ahead for "by WHO". Failing that the caster is whoever has the turn, or between turns whoever lists the power.
func findCaster(a voice.Args) (*engine.Body, error) {
	for ahead := a; !ahead.Done() && ahead.Peek() != "tag"; ahead.Skip(1) {
		if ahead.Accept("by") {
			return ahead.Who()
		}
	}
	if actor := a.Game.Actor(); actor != engine.Nobody {
		return a.Core.Bodies[actor], nil
	}
	for _, b := range a.Core.Bodies {
		if ahead := a; b.In() && readListed(&ahead, b) >= 0 {
			return b, nil
		}
	}
	return nil, errors.New("it is nobody's turn; say who casts it, with `by NAME`")
}

func readListed(a *voice.Args, caster *engine.Body) int {
	var names []string
	for _, power := range caster.Sheet.Powers {
		names = append(names, power.Name)
	}
	places, fit := a.Best(names)
	if len(places) != 1 {
		return -1
	}
	a.Skip(fit.Words)
	return places[0]
}

func readName(a *voice.Args) string {
	words := []string{a.Next()}
	for !a.Done() && !a.AtCombatant() && !a.AtDice() && !slices.Contains(castWords, a.Peek()) && a.Peek() != "on" && a.Peek() != "at" {
		words = append(words, a.Next())
	}
	return strings.Join(words, " ")
}

func readPart(a *voice.Args, power *sheet.Power) (err error) {
	switch {
	case a.AtDice():
		return readDamage(a, power)
	case a.Accept("heal"):
		power.Heal, err = a.Dice("HP")
	case a.Accept("save"):
		return readSave(a, power)
	case a.Accept("by"):
		_, err = a.Who()
	case a.Accept("tag"):
		tag, err := readTag(a)
		power.Tag = &tag
		return err
	case a.Core.Book.ConditionOf(a.Peek()) >= 0:
		power.Condition = a.Peek()
		a.Skip(1)
	case a.Quoted():
		power.Text = a.Next()
	default:
		return fmt.Errorf("%q is no target, condition or damage; put words in quotes, or write `tag %[1]s`", a.Ahead(0))
	}
	return err
}
