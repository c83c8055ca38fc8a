package web

import (
	"context"
	"errors"

	"fray/dice"
	"fray/internal/campaign"
	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/handout"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/table"
	"fray/internal/voice"
)

// Answer is a line or a command for a fight.
type Answer struct {
	Line     *string       `json:"line,omitempty" doc:"An answer or, from the GM, a command. An empty line rolls the dice, or takes the usual choice."`
	Command  *GivenCommand `json:"command,omitempty" doc:"One of the commands as fields. Give this or a line, not both."`
	Prompt   int           `json:"prompt" minimum:"1" doc:"The id of the prompt that you see. If the fight has moved on, the line is refused with 409."`
	Question int           `json:"question,omitempty" doc:"That prompt's question. With it the line is still taken if only a ruling has come since, and left the question as it was."`
	Request  string        `json:"request,omitempty" maxLength:"100" doc:"Any random key. If the reply is lost, send the same again: the line is carried out once."`
}

// GivenCommand is a command whose sheets have yet to be read under the fight's rules.
type GivenCommand struct {
	voice.Command
	Sheets []Written `json:"sheets,omitempty" maxItems:"200" doc:"Combatants, each written as in an encounter file."`
}

// input is the answer as a table takes it.
func (a Answer) input(f *campaign.Fight, who campaign.Caller) (in table.Input, err error) {
	switch in.Prompt, in.Question = a.Prompt, a.Question; {
	case (a.Line == nil) == (a.Command == nil):
		return in, errors.New("give a `line` or a `command`, and not both")
	case a.Line != nil:
		in.Line = *a.Line
		return in, nil
	case who.Role != campaign.GM && a.Command.Sheets != nil: // before any sheet is read, since the reader's messages are the GM's
		return in, table.ErrNotYours
	}
	var setup *engine.Setup
	err = f.Look(func(t *table.Table) { setup = t.Setup() })
	in.Command = &a.Command.Command
	for i := 0; i < len(a.Command.Sheets) && err == nil; i++ {
		var s sheet.Combatant
		s, err = encounter.ParseCombatant(a.Command.Sheets[i].RawMessage, setup.Rules, setup.Book)
		in.Command.Sheets = append(in.Command.Sheets, s)
	}
	return in, err
}

// UsualPace is how much the table asks, unless a fight is started with another pace.
type UsualPace struct {
	Pace string `json:"pace" maxLength:"200" doc:"brisk or full, and any shortcuts, as in: brisk, saves off."`
}

// Understood is what a list of creatures in English is taken to mean.
type Understood struct {
	Sheets  []sheet.Combatant `json:"sheets,omitempty"`
	Counts  []dice.Expr       `json:"counts,omitempty" doc:"If a count is to be rolled: for each sheet, its dice or an empty string."`
	Problem string            `json:"problem,omitempty" doc:"Why it would be refused."`
}

type foesInput struct {
	Text  string `query:"text" required:"true" maxLength:"4000" doc:"Such as: 3 goblins and an ogre hp 30."`
	Rules string `query:"rules" doc:"The rule set of a new fight. Without one it is the party's."`
	Fight int64  `query:"fight" doc:"A fight that they would be added to, whose own creatures are known by name too."`
	Side  string `query:"side" default:"foes" doc:"The side that they would join there."`
}

func (s *server) readFoes(_ context.Context, in *foesInput) (read Understood, err error) {
	var side sheet.Side
	if err := side.UnmarshalText([]byte(in.Side)); err != nil {
		return read, err
	}
	from := campaign.Source{Foes: []string{in.Text}}
	if in.Rules != "" {
		name, err := rules.Parse(in.Rules)
		if err != nil {
			return read, err
		}
		from.Rules = &name
	}
	var f *campaign.Fight
	var e *sheet.Encounter
	if in.Fight == 0 {
		if e, _, err = s.campaign.Compose(from); err == nil {
			read.Sheets = e.Foes
		}
	} else if f, err = s.campaign.Fight(in.Fight); err != nil {
		return read, err
	} else {
		read.Sheets, read.Counts, err = f.Newcomers(side, in.Text)
	}
	if err != nil {
		return Understood{Problem: err.Error()}, nil
	}
	return read, nil
}

// FightSetup is what a fight is being played with.
type FightSetup struct {
	Rules   sheet.Rules `json:"rules"`
	Options []Option    `json:"options"`
	Cast    []CastSheet `json:"cast"`
	Forms
	Words
}

// CastSheet is the sheet behind a card.
type CastSheet struct {
	ID    engine.ID        `json:"id"`
	Label string           `json:"label"`
	Sheet *sheet.Combatant `json:"sheet" doc:"Its base values. The command sheet replaces them."`
}

type atPrompt struct {
	ID     int64 `path:"id"`
	Prompt int   `query:"prompt" doc:"If given, the id of the prompt that is meant. One that has passed is refused with 409."`
}

type oddsInput struct {
	ID      int64 `path:"id"`
	Prompt  int   `query:"prompt" doc:"If given, the id of the prompt that is meant. One that has passed is refused with 409."`
	Options []int `query:"options" maxItems:"200" doc:"The options' numbers. With none it is all that there is time for."`
}

type markdownInput struct {
	ID int64 `path:"id"`
	GM bool  `query:"gm" doc:"Gives the GM's version, with secrets, hidden foes and the foes' numbers. Only the GM may ask for it."`
}

type lineInput struct {
	ID   int64 `path:"id"`
	Body Answer
}

func (in byID) fight() int64          { return in.ID }
func (in atPrompt) fight() int64      { return in.ID }
func (in oddsInput) fight() int64     { return in.ID }
func (in markdownInput) fight() int64 { return in.ID }
func (in lineInput) fight() int64     { return in.ID }

// inFight finds the fight that a request names, if its caller may see it.
func inFight[In interface{ fight() int64 }, Out any](s *server, handle func(*campaign.Fight, campaign.Caller, *In) (Out, error)) func(context.Context, *In) (Out, error) {
	return func(ctx context.Context, in *In) (out Out, err error) {
		f, err := s.campaign.FightFor(callerOf(ctx), (*in).fight())
		if err != nil {
			return out, err
		}
		return handle(f, callerOf(ctx), in)
	}
}

// atTable is inFight for what is only read from the table.
func atTable[Out any](s *server, read func(*table.Table) Out) func(context.Context, *byID) (Out, error) {
	return inFight(s, func(f *campaign.Fight, _ campaign.Caller, _ *byID) (out Out, err error) {
		err = f.Look(func(t *table.Table) { out = read(t) })
		return out, err
	})
}

func (s *server) fightRoutes() {
	serve(s, operation("GET /api/fights", "list-fights", gmOnly, "List the fights, the newest first. Those that aren't over are unfinished."),
		func(context.Context, *nothing) ([]store.Listing, error) { return s.campaign.Fights() })
	serve(s, operation("POST /api/fights", "start-fight", gmOnly,
		"Start a fight. It never takes the place of another. With no foes it is the time between fights, for rests and traps."), s.startFight)
	serve(s, operation("GET /api/fights/{id}", "get-fight", watchers, "Show a fight. Only the GM sees any but the one that the phones follow."),
		inFight(s, func(f *campaign.Fight, who campaign.Caller, _ *byID) (*campaign.FightView, error) { return f.View(who) }))
	act(s, operation("DELETE /api/fights/{id}", "delete-fight", gmOnly, "Delete a fight for good. The characters keep their harm."),
		func(_ context.Context, in *byID) error { return s.campaign.DeleteFight(in.ID) })
	act(s, operation("POST /api/fights/{id}/follow", "follow-fight", gmOnly, "Have the phones follow a fight."),
		func(_ context.Context, in *byID) error { return s.campaign.Follow(in.ID) })

	serve(s, operation("POST /api/fights/{id}/lines", "send-line", players,
		"Answer the prompt, or give a command. It is on disk before the reply is sent. After any error the fight is as it was."),
		inFight(s, func(f *campaign.Fight, who campaign.Caller, in *lineInput) (campaign.Answered, error) {
			input, err := in.Body.input(f, who)
			if err != nil {
				return campaign.Answered{}, err
			}
			return f.AnswerOnce(who, input, in.Body.Request)
		}))
	serve(s, operation("PUT /api/pace", "set-pace", gmOnly, "Change the usual pace. It is for fights to come, and the command `pace` changes it too."),
		func(_ context.Context, in *body[UsualPace]) (UsualPace, error) {
			pace, err := s.campaign.SetPace(in.Body.Pace)
			return UsualPace{pace.String()}, err
		})
	serve(s, operation("GET /api/foes", "read-foes", gmOnly, "Show what a list of creatures in English is taken to mean. It changes nothing."), s.readFoes)

	serve(s, operation("GET /api/fights/{id}/log", "get-log", watchers, "Read the whole log."),
		inFight(s, func(f *campaign.Fight, who campaign.Caller, _ *byID) ([]voice.Line, error) { return f.Log(who) }))
	publish(s, operation("GET /api/fights/{id}/markdown", "export-fight", watchers, "Export a fight as Markdown, as the players saw it."), "text/markdown", "fight.md",
		inFight(s, func(f *campaign.Fight, who campaign.Caller, in *markdownInput) ([]byte, error) {
			text, err := f.Markdown(who, in.GM)
			return []byte(text), err
		}))
	serve(s, operation("GET /api/fights/{id}/commands", "list-commands", gmOnly, "List the commands that the GM can give at any prompt, with the fields that each takes."),
		atTable(s, (*table.Table).Commands))
	serve(s, operation("GET /api/fights/{id}/setup", "get-setup", gmOnly, "Show the options in force and everyone's sheet."),
		atTable(s, func(t *table.Table) FightSetup { return describeSetup(t.Setup()) }))
	setupOf := atTable(s, (*table.Table).Setup)
	publish(s, operation("GET /api/fights/{id}/handout", "get-fight-handout", watchers, "Print the rules that a fight is played by."), "text/html", "",
		func(ctx context.Context, in *byID) ([]byte, error) {
			setup, err := setupOf(ctx, in)
			if err != nil {
				return nil, err
			}
			var party []sheet.Combatant
			for _, role := range setup.Cast {
				if role.Side == sheet.Party {
					party = append(party, *role.Sheet)
				}
			}
			return handout.New(setup.Rules, setup.Options, setup.Book, party...).HTML()
		})

	serve(s, operation("GET /api/fights/{id}/odds", "get-odds", players, "Show the odds of the exchange. Players get them at their own prompts, if the GM allows."),
		inFight(s, func(f *campaign.Fight, who campaign.Caller, in *oddsInput) ([]table.Odds, error) {
			return f.Odds(who, in.Prompt, in.Options)
		}))
	serve(s, operation("GET /api/fights/{id}/advice", "get-advice", players, "Compare the choices. Players get it at their own prompts, if the GM allows."),
		inFight(s, func(f *campaign.Fight, who campaign.Caller, in *atPrompt) (table.Advice, error) {
			return f.Advice(who, in.Prompt)
		}))
	serve(s, operation("GET /api/fights/{id}/win-chance", "get-win-chance", gmOnly, "Estimate the party's chance to win."),
		inFight(s, func(f *campaign.Fight, who campaign.Caller, in *atPrompt) (campaign.Meter, error) {
			return f.Meter(who, in.Prompt)
		}))
}

func describeSetup(setup *engine.Setup) FightSetup {
	d := FightSetup{setup.Rules, describeOptions(setup.Options, setup.Rules), []CastSheet{}, formsOf(rules.InForce(setup), setup.Book), wordsOf(setup.Book)}
	for id, role := range setup.Cast {
		base := *role.Sheet
		base.Count, base.Hidden, base.Current = sheet.Number{}, false, nil
		d.Cast = append(d.Cast, CastSheet{engine.ID(id), role.Label, &base})
	}
	return d
}
