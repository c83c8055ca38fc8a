package campaign

import (
	"errors"
	"fmt"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/table"
	"fray/internal/voice"
)

// Do carries out a line, and saves it with the party's sheets before it returns.
// If another process has moved the fight on, the error is table.ErrStale and the fight catches up.
func (f *Fight) Do(in table.Input) (reply table.Reply, err error) {
	err = f.with(func() error { reply, err = f.do(in); return err })
	return reply, err
}

func (f *Fight) do(in table.Input) (table.Reply, error) {
	head, links := f.saved.Head, f.saved.Links
	if in.From.GM {
		f.table.Saved = f.campaign.known(f.saved.Rules).all
		if away := f.awayFor(in.Line); away != nil {
			f.table.Saved = append(away, f.table.Saved...)
		}
	}
	reply, err := f.table.Do(in)
	switch {
	case errors.Is(err, store.ErrMoved):
		f.close()
		return reply, refuse(table.ErrStale, "%s, so that line was not applied", store.ErrMoved)
	case f.saved.Head == head:
	case f.ahead != nil && f.ahead.prompt == f.playersPrompt():
		f.changed.fire() // a player who waits for odds must not learn of a hidden foe
	default:
		f.moved()
	}
	for _, link := range links {
		if _, stays := linkOf(&f.saved, link.Cast); !stays {
			if c, gone := f.campaign.Character(link.Character); gone == nil && !c.Present {
				reply.Notes = append(reply.Notes, c.Sheet.Name+" is absent now. Tick them present to bring them in again.")
			}
		}
	}
	return reply, err
}

func (f *Fight) playersPrompt() int { return f.table.View(table.Audience{}).Prompt.ID }

// awayFor returns the characters who aren't in this fight, if the line adds someone to the party.
// A newcomer is linked to the character of its name, so it must come with that sheet, and not a namesake's.
func (f *Fight) awayFor(line string) (sheets []sheet.Combatant) {
	words := voice.Read(line)
	if words.Accept("gm"); f.saved.Guests || !words.Accept("add") || !words.Accept("party") {
		return nil
	}
	for _, c := range f.campaign.Roster().Characters {
		if f.castOf(c.ID) == engine.Nobody {
			sheets = append(sheets, f.sheetOf(c))
		}
	}
	return sheets
}

// rule gives one of the GM's commands that end in a sheet.
func (f *Fight) rule(command string, s sheet.Combatant) error {
	data, err := encounter.MarshalInline(f.saved.Rules, s)
	if err == nil {
		_, err = f.do(table.Input{Line: fmt.Sprintf("gm %s %s", command, data), From: table.GM})
	}
	return err
}

// bringIn adds someone to the party at the table.
func (f *Fight) bringIn(s sheet.Combatant) error { return f.rule("add party", s) }

// replaceSheet gives one of the cast new base values.
func (f *Fight) replaceSheet(id engine.ID, s sheet.Combatant) error {
	return f.rule(fmt.Sprint("sheet #", id), s)
}

// Answered is what comes of a line.
type Answered struct {
	table.Reply
	Fight *FightView `json:"fight" doc:"The fight as that line left it."`
}

// Answer is Do for the bearer of a token.
func (f *Fight) Answer(who Caller, line string, prompt int) (answered Answered, err error) {
	err = f.with(func() error {
		if answered.Reply, err = f.do(table.Input{Line: line, Prompt: prompt, From: f.audience(who)}); err == nil {
			answered.Fight = f.view(who)
		}
		return err
	})
	if errors.Is(err, table.ErrFault) && who.Role != GM {
		err = table.ErrFault // its details may name what players don't see
	}
	return answered, err
}
