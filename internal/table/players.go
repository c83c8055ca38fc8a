package table

import (
	"errors"
	"slices"

	"fray/internal/voice"
)

// playersCommands are those that a player may give, at any prompt.
var playersCommands = []string{"order", "forget", "reopen"}

// permit holds a player's command to their own combatants, whom it need not name if there is one.
func (t *Table) permit(c *voice.Command) error {
	from := t.sender
	if !slices.Contains(playersCommands, c.Name) || len(from.Seats) == 0 {
		return ErrNotYours
	}
	if c.Name != "reopen" && c.Who == nil {
		if len(from.Seats) > 1 {
			return errors.New("say which of your characters it is for")
		}
		c.Who = from.Seats
	}
	for _, id := range c.Named() {
		if !from.plays(id) {
			return ErrNotYours
		}
	}
	return nil
}

// hadLastWord reports whether the last line was a player's own.
func (t *Table) hadLastWord(a Audience) bool { return slices.ContainsFunc(t.frame.By, a.plays) }
