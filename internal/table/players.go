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

// sign notes whose line made a new frame. One whose dice fray must roll can't take a roll back.
func (t *Table) sign(f *frame) {
	switch {
	case f.Quiet:
	case t.sender.GM:
		f.By, f.Final = nil, false
	default:
		f.By, f.Final = t.sender.Seats, t.sender.Rolled && slices.ContainsFunc(f.Lines, isRoll)
	}
}

func (t *Table) mayTakeBack(a Audience) bool { return !a.GM && t.hadLastWord(a) && !t.frame.Final }

func isRoll(line voice.Line) bool { return line.Kind == voice.RollLine && !line.Secret }

// lastCommand returns the last command on the tape, if there is one.
func (f *frame) lastCommand() []voice.Command {
	for _, e := range slices.Backward(f.Tape) {
		if e.Command != nil {
			return []voice.Command{*e.Command}
		}
	}
	return nil
}

// takeBack is a player's undo. It stays in the log, since the dice that fray rolled will be rolled afresh.
// What the GM has done since in secret is undone with it, and done again.
func (t *Table) takeBack() (Reply, error) {
	if !t.mayTakeBack(t.sender) {
		return Reply{}, fmt.Errorf("%w: you can take back only your own last entry, until someone else has answered; the GM can undo more", ErrNotYours)
	}
	var secrets []voice.Command
	what := "takes back an entry."
	for done := false; !done; {
		f := t.frame
		if done = !f.Quiet; !done {
			secrets = append(secrets, f.lastCommand()...)
		} else if i := slices.IndexFunc(f.Lines, isRoll); i >= 0 {
			what = "takes back “" + Audience{HideNeeds: true}.wording(f.Lines[i]) + "”"
		}
		if _, err := t.travel(-1, false); err != nil {
			return Reply{}, err
		}
	}
	t.sender.Seats = nil // the note is not theirs to take back
	reply, err := t.rule(voice.Command{Name: "note", Text: what}, voice.Typed{})
	for _, c := range slices.Backward(secrets) {
		if t.sender = GM; err == nil {
			_, err = t.rule(c, voice.Typed{})
		}
	}
	return reply, err
}
