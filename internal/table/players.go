package table

import (
	"errors"
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/voice"
)

// playersCommands are those that a player may give.
var playersCommands = []string{"order", "forget", "reopen", "undo", "roll", "note", "use"}

// maxPlayersNote is the most bytes that a player may write in the log at once.
const maxPlayersNote = 1000

// permit holds a player's command to what players may do, and to their own combatants, whom it need not name if there is one.
func (t *Table) permit(c *voice.Command) error {
	from := t.sender
	own := func(ids []engine.ID) ([]engine.ID, error) {
		if ids == nil && len(from.Seats) > 1 {
			return nil, errors.New("say which of your characters it is for")
		} else if ids == nil {
			ids = from.Seats
		}
		if ids == nil || slices.ContainsFunc(ids, func(id engine.ID) bool { return !from.plays(id) }) {
			return nil, ErrNotYours
		}
		return ids, nil
	}
	switch {
	case !slices.Contains(playersCommands, c.Name) || from.Name == "" && from.Seats == nil:
		return ErrNotYours
	case len(c.Text) > maxPlayersNote:
		return fmt.Errorf("a note may have %d bytes at most", maxPlayersNote)
	case c.Name == "order" || c.Name == "forget":
		who, err := own(c.Who)
		c.Who = who
		return err
	case c.Name == "use" && t.now.prompt.Kind != IdlePrompt:
		return errors.New("in a fight that takes your turn, so it is among your moves then; or ask the GM")
	case c.Name == "use":
		var named []engine.ID
		if c.By != nil {
			named = []engine.ID{*c.By}
		}
		user, err := own(named)
		if err == nil {
			c.By = &user[0]
		}
		return err
	}
	return nil
}

// hadLastWord reports whether the last line was a player's own.
func (t *Table) hadLastWord(a Audience) bool { return slices.ContainsFunc(t.frame.By, a.plays) }

// mayTakeBack reports whether a player can undo the last line. One whose dice fray rolls can't undo a roll.
func (t *Table) mayTakeBack(a Audience) bool {
	return !a.GM && t.hadLastWord(a) && (!a.Rolled || !slices.ContainsFunc(t.frame.Lines, isRoll))
}

func isRoll(line voice.Line) bool { return line.Kind == voice.RollLine && !line.Secret }

// takeBack is a player's undo. It stays in the log, since the dice that fray rolled will be rolled afresh.
func (t *Table) takeBack() (Reply, error) {
	if !t.mayTakeBack(t.sender) {
		return Reply{}, fmt.Errorf("%w: you can take back only your own last entry, until someone else has answered; the GM can undo more", ErrNotYours)
	}
	what := "takes back an entry."
	if i := slices.IndexFunc(t.frame.Lines, isRoll); i >= 0 {
		what = "takes back “" + Audience{HideNeeds: true}.wording(t.frame.Lines[i]) + "”"
	}
	if _, err := t.travel(-1, false); err != nil {
		return Reply{}, err
	}
	t.sender.Seats = nil // the note is not theirs to take back
	return t.rule(voice.Command{Name: "note", Text: what}, voice.Typed{})
}
