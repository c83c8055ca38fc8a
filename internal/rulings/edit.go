package rulings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/voice"
)

func editCommands(c voice.Common, v voice.Voice) []voice.Spec {
	var fields, options []string
	for _, field := range v.Fields() {
		fields = append(fields, field.Name)
	}
	for _, option := range encounter.Options(c.Core.Options, c.Core.Rules) {
		if !rules.IsChoice(option.Key) {
			options = append(options, option.Key)
		}
	}
	value, words := voice.Blank("Value", "value"), []voice.Param{voice.Blank("Note", "text")}
	return []voice.Spec{{
		Name: "set", Usage: "WHO… [base] FIELD VALUE", Example: "set brin hp 7",
		Help: "Edit, with no rule applied: " + strings.Join(fields, ", ") + ", ammo, temp hp, magic dice, dooms met, what is left of a weapon, power, resource, item or trigger by its name, " +
			"or any field of the encounter file. `base` edits the sheet, so that losses stay. += and -= add and take away, in a number or a list. A hidden foe's sheet can be set too, with its count.",
		Form: []voice.Param{many.OrElse("group"), voice.Blank("Field", "field", append(fields, "ammo", "temp hp", "magic dice", "gold", "xp", "base hp", "morale", "tactics.bot")...), value},
		Also: []voice.Param{hiddenGroup},
		Read: readSet, Complete: completeSet, Check: checkSheets, Run: set,
	}, {
		Name: "sheet", Usage: "WHO {FIELDS}", Example: "sheet ogre {name: Ogre, hp: 30}",
		Help: "Replace a whole sheet, a hidden foe's too, written as in an encounter file. Losses stay.",
		Also: []voice.Param{voice.Someone.OrElse("group"), voice.Blank("Sheet", "sheets"), hiddenGroup, voice.Blank("What the log says of it", "text").Maybe("")}, TakesRemoved: true,
		Read: readSheet, Complete: completeSheets, Check: checkSheets, Run: resheet,
	}, {
		Name: "option", Usage: "NAME VALUE", Example: "option max_rounds 50",
		Help: "Change an option: " + strings.Join(options, ", ") + ".",
		Form: []voice.Param{voice.Choose("Option", "field", options...), value}, Read: readOption, Check: checkOption, Run: option,
	}, {
		Name: "note", Usage: "TEXT", Example: "note the bridge is on fire",
		Help: "Write in the log, for everyone to read.", Form: words, Read: readNote, Run: note,
	}, {
		Name: "secret", Usage: "TEXT", Example: "secret the ferryman is lying",
		Help: "Write in the log, for the GM alone.", Form: words, Read: readNote, Run: secret,
	}}
}

func readSheet(a *voice.Args, c *voice.Command) (err error) {
	if atHidden(a) {
		err = readGroupName(a, c)
	} else {
		err = a.Fill(c, voice.Someone)
	}
	if err != nil {
		return err
	}
	edited, err := encounter.ParseCombatant([]byte(a.Rest()), a.Core.Rules, a.Core.Book)
	c.Sheets = []sheet.Combatant{edited}
	return err
}

// completeSheets checks and tidies the sheets that a command brings, as a file's would be.
func completeSheets(a *voice.Args, c *voice.Command) error {
	c.Sheets = slices.Clone(c.Sheets)
	for i := range c.Sheets {
		if err := encounter.Check(&c.Sheets[i], a.Core.Rules, a.Core.Book); err != nil {
			return err
		}
	}
	return nil
}

// checkSheets refuses the edits to a sheet that would have no effect on someone who has already come in.
func checkSheets(a *voice.Args, c *voice.Command) error {
	if c.Group != nil {
		return nil
	}
	if len(c.Sheets) > 0 && len(c.Sheets) != len(c.Who) {
		return errors.New("give one sheet")
	}
	field, _, _ := strings.Cut(c.Field, ".")
	for i, edited := range c.Sheets {
		b := a.Core.Bodies[c.Who[i]]
		_, fixed := edited.HP.Constant()
		switch name := a.Name(b.ID); {
		case field == "hidden" || edited.Hidden && !b.Sheet.Hidden:
			return fmt.Errorf("%s is in view, and stays so; to hide someone, `remove` them and `add` them again with `hidden`", name)
		case field == "count" || edited.Count.N > 1 && edited.Count.String() != b.Sheet.Count.String():
			return errors.New("a count is read only as creatures come in; `add` and `remove` change how many there are")
		case field == "current":
			return errors.New("`current` is read only as someone comes in; `set` the number itself, or use `give` and `clear`")
		case !fixed && edited.HP.String() != b.Sheet.HP.String():
			return fmt.Errorf("%s's HP is not rolled again; give a number", name)
		case edited.Tactics.Focus == "" || edited.Tactics.Focus == b.Sheet.Tactics.Focus && c.Field != "tactics.focus":
		case c.Field != "" || b.Side == sheet.Bystanders: // a character's whole sheet may name the foe of another fight
			if err := checkFocus(a, b, edited.Tactics.Focus); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkFocus(a *voice.Args, b *engine.Body, focus string) error {
	named := func(r engine.Role) bool {
		return strings.EqualFold(r.Label, focus) || strings.EqualFold(r.Sheet.Name, focus)
	}
	switch {
	case b.Side == sheet.Bystanders:
		return fmt.Errorf("%s is a bystander, and goes for nobody; `side` changes that", a.Name(b.ID))
	case slices.ContainsFunc(a.Core.Bodies, func(o *engine.Body) bool { return o.Opposes(b) && named(a.Core.Cast[o.ID]) }),
		slices.ContainsFunc(a.Core.Hidden, func(r engine.Role) bool { return r.Side != b.Side && named(r) }):
		return nil
	}
	return fmt.Errorf("no opponent of %s is called %q; a focus is a whole label or name", a.Name(b.ID), focus)
}

func resheet(a *voice.Args, c *voice.Command) error {
	if c.Group != nil {
		return editHidden(a, c)
	}
	if c.Sheets[0].Current != nil {
		a.Notes = append(a.Notes, "Of `current`, only temporary HP and what has been spent are taken; other harm stays as it was.")
	}
	a.Rule("%s", cmp.Or(c.Text, a.Name(c.Who[0])+"'s sheet is edited."))
	return replaceSheet(a, a.Core.Bodies[c.Who[0]], c.Sheets[0])
}

// replaceSheet gives b a new sheet. A new name becomes its label, unless that has been used.
func replaceSheet(a *voice.Args, b *engine.Body, edited sheet.Combatant) error {
	setup := a.Core.Draft()
	role := &setup.Cast[b.ID]
	if edited.Name != b.Sheet.Name && edited.Name != role.Label {
		if other := setup.Find(edited.Name); other != engine.Nobody && other != b.ID {
			return fmt.Errorf("%s is taken; pick another name", edited.Name)
		}
		role.Label = edited.Name
	}
	if edited.Summoned = b.Sheet.Summoned; edited.Current == nil {
		edited.Current = spentBefore(b.Sheet)
	}
	role.Sheet = &edited
	a.Core.Bind(setup)
	return nil
}

// spentBefore is the part of a sheet's `current` that the fight would take to be back, if an edited sheet left it out.
func spentBefore(s *sheet.Combatant) *sheet.Current {
	was := engine.HarmOf(s)
	if len(was.TriggersSpent)+len(was.ResourcesSpent)+was.MagicDiceSpent+was.DoomsMet+was.TempHP == 0 {
		return nil
	}
	return &sheet.Current{
		TriggersSpent: was.TriggersSpent, ResourcesSpent: was.ResourcesSpent, MagicDiceSpent: was.MagicDiceSpent, DoomsMet: was.DoomsMet, TempHP: was.TempHP,
	}
}

func readOption(a *voice.Args, c *voice.Command) error {
	if c.Field, c.Value = strings.ToLower(a.Next()), a.Rest(); c.Value == "" {
		return errors.New("give an option and its value; `options` lists them")
	}
	_, err := encounter.SetOption(a.Core.Options, a.Core.Rules, c.Field, c.Value)
	if !a.Legacy {
		c.Field = encounter.FieldName(c.Field)
	}
	return err
}

func checkOption(_ *voice.Args, c *voice.Command) error {
	if strings.HasPrefix(c.Value, "+") {
		return fmt.Errorf("%s could be a new value or a rise; give the new value, with no sign", c.Value)
	}
	return nil
}

func option(a *voice.Args, c *voice.Command) (err error) {
	setup := a.Core.Draft()
	if setup.Options, err = encounter.SetOption(setup.Options, setup.Rules, c.Field, c.Value); err != nil {
		return err
	}
	a.Core.Bind(setup)
	a.Rule("%s is now %s.", c.Field, c.Value)
	return nil
}

func readNote(a *voice.Args, c *voice.Command) error {
	if c.Text = a.Rest(); c.Text == "" {
		return errors.New("say what to note")
	}
	return nil
}

func note(a *voice.Args, c *voice.Command) error {
	a.Rule("%s", c.Text)
	return nil
}

func secret(a *voice.Args, c *voice.Command) error {
	unseen(a, a.Core.Setup, "(secret) %s", c.Text)
	return nil
}
