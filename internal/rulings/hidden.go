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

// A hidden group has no state yet, only a sheet. So `set` and `sheet` edit that, its count and its dice for HP included.

// hiddenGroup lets a command be for a hidden group in place of anyone at the table.
var hiddenGroup = voice.Blank("Hidden group", "group").Maybe("")

// atHidden reports whether the next words name a hidden group, and takes the word "hidden" that may come first.
// Without that word, anyone in view whom the name fits is meant.
func atHidden(a *voice.Args) bool {
	names := hiddenNames(a)
	fits := func() bool {
		places, _ := a.Best(names)
		return len(places) > 0 || slices.ContainsFunc(names, func(name string) bool { return voice.IsPlural(a.Peek(), name) })
	}
	if a.Legacy || a.AtCombatant() {
		return false
	}
	return fits() || len(names) > 0 && a.Accept("hidden")
}

func readSetHidden(a *voice.Args, c *voice.Command) error {
	if err := readGroupName(a, c); err != nil {
		return err
	}
	if a.Accept("base"); a.Ahead(1) == "" {
		return errors.New("give a field and its value")
	}
	c.Field, c.Value = a.Next(), a.Rest()
	return nil
}

func completeSetHidden(a *voice.Args, c *voice.Command) error {
	_, role, err := takeGroup(a, *c.Group)
	if err != nil {
		return err
	}
	c.Field = strings.TrimPrefix(strings.ToLower(c.Field), "base ")
	waiting := *role.Sheet
	if c.Field == "count" {
		waiting.Count = cmp.Or(waiting.Count, sheet.Fixed(1)) // so that it can be added to
	}
	edited, err := encounter.EditField(waiting, a.Core.Rules, a.Core.Book, c.Field, c.Value)
	if err == nil && !edited.Hidden {
		return fmt.Errorf("`reveal` brings %s in", role.Sheet.Name)
	}
	c.Sheets = []sheet.Combatant{edited}
	return err
}

// editHidden gives a hidden group the command's sheet.
func editHidden(a *voice.Args, c *voice.Command) error {
	setup, role, err := takeGroup(a, *c.Group)
	if err != nil {
		return err
	} else if len(c.Sheets) != 1 {
		return errors.New("give one sheet")
	}
	edited, what := c.Sheets[0], "sheet is edited"
	edited.Hidden = true
	if c.Field != "" {
		what = fmt.Sprintf("%s is now %s", c.Field, c.Value)
	}
	if sign, _ := encounter.CutChange(c.Value); sign != 0 {
		what = fmt.Sprintf("%s is now %s", c.Field, encounter.FieldText(edited, a.Core.Rules, c.Field))
	}
	if c.Field == "" && edited.Count == (sheet.Number{}) {
		edited.Count = role.Sheet.Count // a sheet that doesn't say how many leaves that alone
	}
	if focus := edited.Tactics.Focus; focus != "" && focus != role.Sheet.Tactics.Focus {
		if id := setup.Find(focus); id == engine.Nobody || a.Core.Bodies[id].Side == role.Side {
			return fmt.Errorf("no opponent of %s is called %q; a focus is a whole label or name", role.Sheet.Name, focus)
		}
	}
	setup.Hidden = slices.Insert(setup.Hidden, *c.Group-1, engine.Role{Side: role.Side, Sheet: &edited})
	if err := checkRoom(setup); err != nil {
		return err
	}
	unseen(a, setup, "the hidden %s.", role.Sheet.Name+"'s "+what)
	return nil
}

// checkRoom refuses a setup whose hidden foes would not all fit at the table, with some more who are about to enter.
func checkRoom(setup *engine.Setup, entering ...engine.Role) error {
	all := len(setup.Cast)
	for _, entry := range slices.Concat(entering, setup.Hidden) {
		all += entry.Sheet.Heads()
	}
	if all > sheet.MaxCombatants {
		return fmt.Errorf("a fight holds %d combatants at most", sheet.MaxCombatants)
	}
	return nil
}
