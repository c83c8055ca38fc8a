package rulings

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

func markCommands(c voice.Common) []voice.Command {
	keys := conditionKeys(c.Core.Book)
	marks := slices.Clone(keys)
	for _, tag := range c.Core.Tags {
		if !slices.Contains(marks, tag.Tag.Name) {
			marks = append(marks, tag.Tag.Name)
		}
	}
	return []voice.Command{{
		Name: "give", Usage: "WHO… CONDITION", Example: "give brin prone", Run: give,
		Help: "Add a condition: " + strings.Join(keys, ", ") + ".",
		Form: []voice.Param{many, oneOf("Condition", keys...)},
	}, {
		Name: "clear", Usage: "WHO… CONDITION|TAG|all", Example: "clear brin prone", Run: clearMark,
		Help: "End a condition or a tag.",
		Form: []voice.Param{many, oneOf("What", append(marks, "all")...)},
	}, {
		Name: "tag", Usage: "WHO… TEXT [+N|adv|dis [attacks|defence|saves]] [N rounds|N turns|save ABILITY|rest]", Run: tag,
		Example: "tag brin blessed +1 3 rounds",
		Help:    "Add an improvised effect. A modifier counts on all three kinds of roll unless you name some.",
		Form: []voice.Param{
			many, text("Effect"), optional("", text("Modifier", "+1", "+2", "-1", "-2", "adv", "dis")),
			optional("", oneOf("On", "attacks", "defence", "saves")),
			optional("", text("Ends", "1 round", "3 rounds", "1 turn", "save wis", "save con", "rest")),
		},
	}}
}

func give(a *voice.Args) error {
	keys := conditionKeys(a.Core.Book)
	ids, err := a.Many(keys...)
	if err != nil {
		return err
	}
	condition, err := a.Word("condition", keys)
	if err != nil {
		return fmt.Errorf("%w; `tag` takes any words", err)
	}
	for _, id := range ids {
		a.Core.Give(a.Core.Bodies[id], condition)
	}
	return nil
}

func clearMark(a *voice.Args) error {
	names := conditionKeys(a.Core.Book)
	for _, tag := range a.Core.Tags {
		if !slices.Contains(names, tag.Tag.Name) {
			names = append(names, tag.Tag.Name)
		}
	}
	names = append(names, "all")
	ids, err := a.Many(names...)
	if err != nil {
		return err
	}
	i, err := a.Word("condition or tag", names)
	if err != nil {
		return err
	}
	all, conditions := i == len(names)-1, engine.Only(a.Core.Book.ConditionOf(names[i]))
	if all {
		conditions = ^conditions
	}
	tags, cured := len(a.Core.Tags), false
	for _, id := range ids {
		cured = cured || a.Core.Bodies[id].Has(conditions)
		a.Core.Cure(a.Core.Bodies[id], conditions)
	}
	a.Core.Untag(func(t *engine.Tagged) bool { return slices.Contains(ids, t.On) && (all || t.Tag.Name == names[i]) })
	if !cured && tags == len(a.Core.Tags) {
		return fmt.Errorf("there is nothing of the kind on %s", a.Names(ids))
	}
	return nil
}

const maxTags = 4 * sheet.MaxCombatants

func tag(a *voice.Args) error {
	ids, err := a.Many()
	if err != nil {
		return err
	}
	tag, err := readTag(a)
	if err != nil {
		return err
	}
	if len(a.Core.Tags)+len(ids) > maxTags {
		return fmt.Errorf("a fight holds %d tags at most; clear some", maxTags)
	}
	for _, id := range ids {
		a.Core.Tag(a.Core.Bodies[id], tag)
	}
	return nil
}

// readTag takes the rest of the line: words, then any modifiers, then an end.
func readTag(a *voice.Args) (tag sheet.Tag, err error) {
	tag.Name = a.Next()
	for !a.Done() && !atModifier(a) && !atEnd(*a) {
		tag.Name += " " + a.Next()
	}
	if tag.Name == "" {
		return tag, errors.New("say what the effect is called")
	}
	for atModifier(a) {
		readModifier(a, &tag.Modifiers)
	}
	if a.Done() {
		return tag, nil
	}
	if err := readEnd(a, &tag); err != nil {
		return tag, err
	}
	for atModifier(a) {
		readModifier(a, &tag.Modifiers)
	}
	return tag, a.End()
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
		tag.Save, err = readAbility(a)
	case notNumber == nil && n > 0 && n <= sheet.MaxNumber:
		a.Skip(1)
		if tag.For, tag.Ends = n, sheet.AfterRounds; a.Accept("turn", "turns") {
			tag.Ends = sheet.AfterTurns
		} else if !a.Accept("round", "rounds") {
			err = fmt.Errorf("write `%d rounds` or `%[1]d turns` for an end, or +%[1]d for a modifier", n)
		}
	default:
		err = fmt.Errorf("%q is no end; write `3 rounds`, `2 turns`, `save wis` or `rest`", a.Left())
	}
	return err
}
