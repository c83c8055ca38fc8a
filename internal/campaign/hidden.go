package campaign

import (
	"cmp"
	"fmt"
	"io"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// HiddenSheet returns that of a hidden group, by its number from 1.
func (f *Fight) HiddenSheet(group int) (s sheet.Combatant, err error) {
	err = f.withHidden(group, func(waiting sheet.Combatant) error { s = waiting; return nil })
	return s, err
}

// ReviseHidden edits what HiddenSheet returns, as a step in the fight that players don't notice.
func (f *Fight) ReviseHidden(group int, edit Revision) error {
	return f.withHidden(group, func(waiting sheet.Combatant) error {
		// The numbers move up as groups are revealed, and the edit must not land on another creature.
		if was, err := began(edit, waiting, sheet.Combatant{}); err == nil && was.Name != waiting.Name {
			return refuse(ErrConflict, "hidden group %d is %s now, and not %s; open the sheet again", group, waiting.Name, was.Name)
		}
		edited, err := edit.ofBase(waiting, f.saved.Rules, f.table.Setup().Book)
		if err != nil {
			return err
		}
		return f.rule(voice.Command{Name: "sheet", Group: &group, Sheets: []sheet.Combatant{edited}})
	})
}

func (f *Fight) withHidden(group int, do func(waiting sheet.Combatant) error) error {
	return f.with(func() error {
		hidden := f.table.Setup().Hidden
		if group < 1 || group > len(hidden) {
			return refuse(ErrNotFound, "this fight has no hidden group %d; it may have been revealed", group)
		}
		return do(*hidden[group-1].Sheet)
	})
}

// writeUnrevealed adds a row to the GM's Markdown for each group that is still hidden.
func writeUnrevealed(out io.Writer, hidden []engine.Role) {
	for _, role := range hidden {
		who := role.Sheet.Name
		if count := cmp.Or(role.Sheet.Count, sheet.Fixed(1)); count != sheet.Fixed(1) {
			who = fmt.Sprintf("%s × %s", who, count)
		}
		fmt.Fprintf(out, "| %s | %s | never revealed, %s HP |  |\n", plain(who), role.Side, plain(role.Sheet.HP.String()))
	}
}
