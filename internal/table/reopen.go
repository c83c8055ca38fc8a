package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/stored"
	"fray/internal/voice"
)

// Assumed is an answer that the pace or a standing order gave, and that can still be changed.
type Assumed struct {
	Number int    `json:"number" doc:"The command reopen takes it, and asks the question after all. It holds until the next prompt."`
	Text   string `json:"text"`

	at int // on the tape
}

// assumed lists an audience's answers of that kind in the latest exchange that has any. Players get only their own decisions.
func (t *Table) assumed(a Audience) (list []Assumed) {
	openings := 0
	for i, e := range slices.Backward(t.frame.Tape) {
		if e.Command != nil && e.Command.Name == "rest" {
			break
		}
		if e.Assumed != "" && t.frame.Anchor != nil && (a.GM || e.Kind == moveEntry && a.plays(e.Ask.Who) && t.hadLastWord(a)) {
			list = append(list, Assumed{Text: e.Assumed, at: i})
		}
		if openings += engine.Bit(e.Opens); e.Opens && (list != nil || openings > 1) {
			break
		}
	}
	slices.Reverse(list)
	for i := range list {
		list[i].Number = i + 1
	}
	return list
}

// reopens reports whether a question is one that has been opened again, which nothing but a person answers.
func (r *run) reopens(ask engine.Ask) bool { return r.Reopened != nil && r.Reopened.Ask == ask }

var reopenCommand = voice.Spec{
	Name: "reopen", Usage: "[N|WORDS]", Example: "reopen take it",
	Help: "Ask a question that the pace or a standing order answered in the last exchange. Later dice are kept where they still fit.",
	Also: []voice.Param{voice.Blank("Which", "number").Maybe(""), voice.Blank("Words of it", "text").Maybe("").OrElse("number")},
	Read: func(a *voice.Args, c *voice.Command) error {
		if isNumber(a.Peek()) {
			return a.Fill(c, voice.Blank("Which", "number"))
		}
		c.Text = a.Rest()
		return nil
	},
}

func (t *Table) reopen(_ *voice.Args, c *voice.Command) (Reply, error) {
	all := t.assumed(t.sender)
	if all == nil {
		return Reply{}, errors.New("nothing has been answered unasked since the last exchange; `undo` goes further back")
	}
	meant := slices.DeleteFunc(slices.Clone(all), func(each Assumed) bool {
		return c.Number != nil && *c.Number != each.Number || c.Text != "" && !voice.Mentions(each.Text, c.Text)
	})
	if len(meant) != 1 {
		which := stored.Each(all, func(each Assumed) string { return fmt.Sprintf("\n  %d  %s", each.Number, each.Text) })
		return Reply{}, errors.New("say which, by its number:" + strings.Join(which, ""))
	}
	r := t.rewound(meant[0].at)
	r.Reopened, r.Tape = &entry{Kind: r.Tape[meant[0].at].Kind, Ask: r.Tape[meant[0].at].Ask}, r.Tape[:meant[0].at]
	return t.play(r, *r.Anchor)
}
