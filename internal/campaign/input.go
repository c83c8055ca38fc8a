package campaign

import (
	"errors"
	"slices"

	"fray/dice"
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
	f.table.Known = f.known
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
	if err == nil && in.From.GM && f.within == nil { // the steps of a larger write answer nobody
		reply.Notes = append(reply.Notes, f.borrowing()...)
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

// known lists the sheets that `add` can bring to a side by name. For the party those of characters who aren't in this fight come first:
// a newcomer is linked to the character of its name, so it must come with that sheet, and not a namesake's.
func (f *Fight) known(side sheet.Side) (sheets []sheet.Combatant) {
	for _, c := range f.campaign.Roster().Characters {
		if side == sheet.Party && !f.saved.Guests && f.castOf(c.ID) == engine.Nobody {
			sheets = append(sheets, f.sheetOf(c))
		}
	}
	return append(sheets, f.campaign.known(f.saved.Rules).all...)
}

func (f *Fight) rule(c voice.Command) error {
	_, err := f.do(table.Input{Command: &c, From: table.GM})
	return err
}

// bringIn adds someone to the party at the table.
func (f *Fight) bringIn(s sheet.Combatant) error {
	return f.rule(voice.Command{Name: "add", Side: new(sheet.Party), Sheets: []sheet.Combatant{s}})
}

// replaceSheet gives one of the cast new base values.
func (f *Fight) replaceSheet(id engine.ID, s sheet.Combatant) error {
	return f.rule(voice.Command{Name: "sheet", Who: []engine.ID{id}, Sheets: []sheet.Combatant{s}})
}

// Newcomers returns the sheets that `add` would bring to a side for a list in English, and any dice for their counts.
// It changes nothing.
func (f *Fight) Newcomers(side sheet.Side, text string) (sheets []sheet.Combatant, counts []dice.Expr, err error) {
	err = f.with(func() error {
		f.table.Known = f.known
		c, err := f.table.Understand(voice.Command{Name: "add", Side: &side, Text: text})
		sheets, counts = c.Sheets, c.Counts
		return err
	})
	return sheets, counts, err
}

// Answered is what comes of a line.
type Answered struct {
	table.Reply
	Fight *FightView `json:"fight" doc:"The fight as that line left it."`
}

// Answer is Do for the bearer of a token, whom the input is then from.
func (f *Fight) Answer(who Caller, in table.Input) (Answered, error) {
	return f.AnswerOnce(who, in, "")
}

// receipt is the reply to a request that was carried out.
type receipt struct {
	token, request string
	reply          table.Reply
}

// mostReceipts is how many of its latest requests a fight knows again.
const mostReceipts = 64

// AnswerOnce is Answer for a request that may be repeated because its reply was lost. It is known by its key, unless that is empty.
func (f *Fight) AnswerOnce(who Caller, in table.Input, request string) (answered Answered, err error) {
	err = f.with(func() error {
		if i := slices.IndexFunc(f.receipts, func(r receipt) bool { return r.token == who.token && r.request == request }); i >= 0 {
			answered = Answered{f.receipts[i].reply, f.view(who)}
			return nil
		}
		in.From = f.audience(who)
		if answered.Reply, err = f.do(in); err != nil {
			return err
		}
		if answered.Fight = f.view(who); request != "" {
			f.receipts = append(f.receipts[max(len(f.receipts)+1-mostReceipts, 0):], receipt{who.token, request, answered.Reply})
		}
		return nil
	})
	if errors.Is(err, table.ErrFault) && who.Role != GM {
		err = table.ErrFault // its details may name what players don't see
	}
	return answered, err
}
