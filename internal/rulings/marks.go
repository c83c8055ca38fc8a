package rulings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

var rollKinds = []string{"attacks", "defence", "saves"}

// tagBlanks follow a tag's name in a form.
var tagBlanks = []voice.Param{
	voice.Blank("Modifier", "modifier", "+1", "+2", "-1", "-2", "adv", "dis").Maybe(""),
	voice.Choose("On", "on", rollKinds...).Maybe(""),
	voice.Blank("Ends", "ends", "1 round", "3 rounds", "1 turn", "save wis", "save con", "rest").Maybe(""),
}

func markCommands(c voice.Common) []voice.Spec {
	keys := conditionKeys(c.Core.Book)
	marks := slices.Clone(keys)
	for _, tag := range c.Core.Tags {
		if !slices.Contains(marks, tag.Tag.Name) {
			marks = append(marks, tag.Tag.Name)
		}
	}
	marks = append(marks, "all")
	condition := voice.Choose("Condition", "condition", keys...)
	return []voice.Spec{{
		Name: "give", Usage: "WHO… CONDITION", Example: "give brin prone",
		Help: "Add a condition: " + strings.Join(keys, ", ") + ".",
		Form: []voice.Param{many, condition}, Suits: suitsGive, Run: give,
		Read: func(a *voice.Args, c *voice.Command) error {
			err := a.Fill(c, many, condition)
			if err != nil && c.Who != nil {
				return fmt.Errorf("%w; `tag` takes any words", err)
			}
			return err
		},
	}, {
		Name: "clear", Usage: "WHO… CONDITION|TAG|all", Example: "clear brin prone",
		Help: "End a condition or a tag.",
		Form: []voice.Param{many, voice.Choose("What", "choice", marks...)}, Run: clearMark,
		Read: func(a *voice.Args, c *voice.Command) error {
			return a.Fill(c, many, voice.Choose("Condition or tag", "choice", marks...))
		},
	}, {
		Name: "tag", Usage: "WHO… TEXT [+N|adv|dis [attacks|defence|saves]] [N rounds|N turns|save ABILITY|rest]",
		Example: "tag brin blessed +1 3 rounds",
		Help:    "Add an improvised effect. A modifier counts on all three kinds of roll unless you name some.",
		Form:    append([]voice.Param{many, voice.Blank("Effect", "tag.name")}, tagBlanks...), Complete: completeTag, Run: tag,
		Read: func(a *voice.Args, c *voice.Command) error {
			if err := a.Fill(c, many); err != nil {
				return err
			}
			return readTag(a, c)
		},
	}}
}

func suitsGive(a *voice.Args, c *voice.Command, b *engine.Body) error {
	if b.Has(engine.Only(a.Core.Book.ConditionOf(c.Condition))) {
		return fmt.Errorf("%s is %s already", a.Name(b.ID), c.Condition)
	}
	return alive(a, c, b)
}

func give(a *voice.Args, c *voice.Command) error {
	for _, id := range c.Who {
		a.Core.Give(a.Core.Bodies[id], a.Core.Book.ConditionOf(c.Condition))
	}
	return nil
}

func clearMark(a *voice.Args, c *voice.Command) error {
	all, conditions := c.Choice == "all", engine.Only(a.Core.Book.ConditionOf(c.Choice))
	if all {
		conditions = ^conditions
	}
	tags, cured := len(a.Core.Tags), false
	for _, id := range c.Who {
		cured = cured || a.Core.Bodies[id].Has(conditions)
		a.Core.Cure(a.Core.Bodies[id], conditions)
	}
	a.Core.Untag(func(t *engine.Tagged) bool { return slices.Contains(c.Who, t.On) && (all || t.Tag.Name == c.Choice) })
	if !cured && tags == len(a.Core.Tags) {
		return fmt.Errorf("there is nothing of the kind on %s", a.Names(c.Who))
	}
	return nil
}

const maxTags = 4 * sheet.MaxCombatants

func tag(a *voice.Args, c *voice.Command) error {
	if len(a.Core.Tags)+len(c.Who) > maxTags {
		return fmt.Errorf("a fight holds %d tags at most; clear some", maxTags)
	}
	for _, id := range c.Who {
		a.Core.Tag(a.Core.Bodies[id], *c.Tag)
	}
	return nil
}

// completeTag folds a form's modifier and end into its tag.
func completeTag(a *voice.Args, c *voice.Command) error {
	switch modified := c.Modifier != (sheet.Modifier{}); {
	case c.Tag == nil && (modified || c.On != "" || c.Ends != ""):
		return errors.New("a modifier or an end belongs to a tag; say what the tag is called")
	case c.Tag == nil, a.Legacy:
		return nil
	case c.On != "" && !modified:
		return fmt.Errorf("say what the modifier on %s is", c.On)
	case c.Ends != "" && c.Tag.Ends != sheet.UntilCleared:
		return errors.New("the tag's end is given twice")
	}
	tag := *c.Tag
	for kind, m := range []*sheet.Modifier{&tag.Attack, &tag.Defense, &tag.Saves} {
		if c.On == "" || c.On == rollKinds[kind] {
			*m = m.Plus(c.Modifier)
		}
	}
	if words := (voice.Args{Typed: voice.Read(c.Ends)}); c.Ends != "" {
		if _, err := strconv.Atoi(c.Ends); err == nil {
			words.Typed = voice.Read(c.Ends + " rounds")
		}
		if err := cmp.Or(readEnd(&words, &tag), words.End()); err != nil {
			return err
		}
	}
	c.Tag, c.Modifier, c.On, c.Ends = &tag, sheet.Modifier{}, "", ""
	return encounter.CheckTag(&tag, a.Core.Rules)
}

// readTag takes the rest of the line: words, then any modifiers, then an end.
func readTag(a *voice.Args, c *voice.Command) error {
	tag := &sheet.Tag{Name: a.Next()}
	for !a.Done() && !atModifier(a) && !atEnd(*a) {
		if n, err := strconv.Atoi(a.Peek()); err == nil && !a.Quoted() && !a.Legacy {
			return fmt.Errorf("write +%d for a modifier, or `%[1]d rounds` or `%[1]d turns` for an end; a name with a number in it goes in quotes", n)
		}
		tag.Name += " " + a.Next()
	}
	if c.Tag = tag; tag.Name == "" {
		return errors.New("say what the effect is called")
	}
	for atModifier(a) {
		readModifier(a, &tag.Modifiers)
	}
	if a.Done() {
		return nil
	}
	if err := readEnd(a, tag); err != nil {
		return err
	}
	for atModifier(a) {
		readModifier(a, &tag.Modifiers)
	}
	return a.End()
}

func atModifier(a *voice.Args) bool {
	_, is := voice.AsModifier(a.Peek())
	return is
}

func readModifier(a *voice.Args, into *sheet.Modifiers) {
	var m sheet.Modifier
	for atModifier(a) {
		more, _ := voice.AsModifier(a.Next())
		m = m.Plus(more)
	}
	a.Accept("on", "to")
	named := false
	for ; ; named = true {
		switch {
		case a.Accept("attack", "attacks"):
			into.Attack = into.Attack.Plus(m)
		case a.Accept("defence", "defense"):
			into.Defense = into.Defense.Plus(m)
		case a.Accept("saves"):
			into.Saves = into.Saves.Plus(m)
		case a.Accept("and"):
		case named:
			return
		default:
			*into = sheet.Modifiers{Attack: into.Attack.Plus(m), Defense: into.Defense.Plus(m), Saves: into.Saves.Plus(m)}
			return
		}
	}
}

func atEnd(ahead voice.Args) bool { return readEnd(&ahead, &sheet.Tag{}) == nil }

func readEnd(a *voice.Args, tag *sheet.Tag) (err error) {
	a.Accept("for", "until")
	switch n, notNumber := strconv.Atoi(a.Peek()); {
	case a.Accept("rest"):
		tag.Ends = sheet.UntilRest
	case a.Accept("cleared"):
	case a.Accept("save"):
		tag.Ends = sheet.UntilSave
		var i int
		i, err = a.Word("ability", abilities)
		tag.Save = sheet.Ability(i)
	case notNumber == nil && n > 0 && n <= sheet.MaxNumber:
		a.Skip(1)
		if tag.For, tag.Ends = sheet.Fixed(n), sheet.AfterRounds; a.Accept("turn", "turns") {
			tag.Ends = sheet.AfterTurns
		} else if !a.Accept("round", "rounds") {
			err = fmt.Errorf("write `%d rounds` or `%[1]d turns` for an end, or +%[1]d for a modifier", n)
		}
	default:
		err = fmt.Errorf("%q is no end; write `3 rounds`, `2 turns`, `save wis` or `rest`", a.Left())
	}
	return err
}
