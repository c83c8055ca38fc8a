package turns

import (
	"cmp"
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// queueVoice words what chits and sides share.
type queueVoice struct {
	voice.Layer
	q *queue
}

func (v queueVoice) Question(ask engine.Ask) voice.Question {
	if ask.Topic != AskNext {
		return v.Next.Question(ask)
	}
	return voice.Question{Owner: ask.Who, Title: "Who takes the next surprise turn?", Why: []string{v.Names(v.q.Waiting) + " are still to act"}, Reflex: true}
}

func (v queueVoice) Option(ask engine.Ask, move engine.Move) voice.Option {
	if ask.Topic != AskNext {
		return v.Next.Option(ask, move)
	}
	return voice.Option{Verb: "act", Target: move.Target, Label: v.Name(move.Target) + " acts", Default: move.Target == ask.Who}
}

func (v queueVoice) Line(event engine.Event) voice.Line {
	if e, is := event.(Surprised); is {
		return voice.Say(voice.RoundLine, "A surprise round for the %s", e.By)
	}
	return v.Next.Line(event)
}

// situation says whose turn it is and who waits. An ordinary turn's reason follows it, and between stands for no turn.
func (v queueVoice) situation(heading, reason, between string, waiting []engine.ID) voice.Situation {
	c := v.Core
	if c.Phase != engine.Fighting {
		return v.Next.Situation()
	}
	if c.Round == 0 && len(waiting)+engine.Bit(c.Turn.Stage != engine.Between) > 0 {
		heading, reason, between = "With surprise", ", with surprise", "The surprise round"
	}
	s := voice.Situation{Text: between, Heading: heading, Waiting: slices.DeleteFunc(waiting, func(id engine.ID) bool { return !c.Bodies[id].In() })}
	switch t := &c.Turn; {
	case t.Stage == engine.Between:
	case t.Why == engine.Extra:
		s.Text = v.Name(t.Who) + "'s extra turn"
	default:
		s.Text = v.Name(t.Who) + "'s turn" + reason
	}
	s.Text = cmp.Or(v.Next.Situation().Text, s.Text) + thenOwed(v.Common)
	return s
}

func thenOwed(v voice.Common) string {
	return voice.When(len(v.Core.Owed) > 0, "; then an extra turn for "+v.Names(v.Core.Owed))
}

// spendOwed takes an extra turn from someone who is owed one, and says so.
func spendOwed(v voice.Common, id engine.ID) string {
	i := slices.Index(v.Core.Owed, id)
	if i < 0 {
		return ""
	}
	v.Core.Owed = slices.Delete(v.Core.Owed, i, i+1)
	return v.Name(id) + " spends their extra turn."
}

// spendTurn takes the next turn that someone has coming in this round.
func (v queueVoice) spendTurn(id engine.ID, how string) string {
	if spent := spendOwed(v.Common, id); spent != "" {
		return spent
	}
	if v.q.strike(id) {
		return v.Name(id) + " spends their turn" + how + "."
	}
	return v.Name(id) + " has no turn left in this round, so this costs none."
}

func (v queueVoice) Commands() []voice.Spec {
	return append(v.Next.Commands(), voice.Spec{
		Name: "extra", Usage: "WHO…", Example: "extra brin", Form: []voice.Param{voice.Everyone},
		Help: "Give an extra turn, which comes when this one ends.",
		Run: voice.Each(func(a *voice.Args, b *engine.Body) error {
			if err := v.mayAct(b); err != nil {
				return err
			}
			v.Core.Owe(b)
			a.Rule("%s gets an extra turn.", v.Name(b.ID))
			return nil
		}),
	})
}

func (v queueVoice) mayAct(b *engine.Body) error {
	if v.Core.Phase != engine.Fighting {
		return voice.ErrNoFight
	}
	return v.Out(b.ID)
}

type bagVoice struct{ queueVoice }

func newBagVoice(l voice.Layer) voice.Voice {
	return bagVoice{queueVoice{l, &l.Core.Turns.(*Bag).queue}}
}

func (v bagVoice) Question(ask engine.Ask) voice.Question {
	if ask.Topic == AskChit {
		return voice.Question{Owner: engine.Nobody, Title: "Whose chit is drawn?", Bag: true}
	}
	return v.queueVoice.Question(ask)
}

func (v bagVoice) Entry(ask engine.Ask, entry int) string {
	if ask.Topic == AskChit {
		return v.Name(v.q.Waiting[entry])
	}
	return v.Next.Entry(ask, entry)
}

func (v bagVoice) Situation() voice.Situation {
	return v.situation("In the bag", ", drawn from the bag", "Between turns: the next chit says who acts", slices.Sorted(slices.Values(v.q.Waiting)))
}

func (v bagVoice) SpendTurn(id engine.ID) string {
	return v.spendTurn(id, ": their chit leaves the bag")
}

func (v bagVoice) Commands() []voice.Spec {
	return append(v.queueVoice.Commands(), voice.Spec{
		Name: "chit", Usage: "WHO…", Example: "chit ogre", Form: []voice.Param{voice.Everyone}, Run: voice.Each(v.chit),
		Help: "Put a chit in this round's bag: a newcomer's, or one that was drawn.",
	})
}

func (v bagVoice) chit(a *voice.Args, b *engine.Body) error {
	if err := v.mayAct(b); err != nil {
		return err
	}
	if slices.Contains(v.q.Waiting, b.ID) {
		return fmt.Errorf("%s's chit is in the bag already", v.Name(b.ID))
	}
	v.q.Waiting = append(v.q.Waiting, b.ID)
	a.Rule("%s's chit goes into the bag.", v.Name(b.ID))
	return nil
}

type sidesVoice struct {
	queueVoice
	t *BySide
}

func newSidesVoice(l voice.Layer) voice.Voice {
	t := l.Core.Turns.(*BySide)
	return sidesVoice{queueVoice{l, &t.queue}, t}
}

func (v sidesVoice) Question(ask engine.Ask) voice.Question {
	switch {
	case ask.Topic == AskInitiative:
		return voice.Question{Owner: ask.Who, Title: "Initiative of the " + sheet.Side(ask.Item).String()}
	case ask.Topic == AskNext && v.Core.Round > 0:
		return voice.Question{Owner: ask.Who, Title: fmt.Sprintf("Who of the %s goes next?", v.Core.Bodies[ask.Who].Side), Why: []string{"in any order"}, Reflex: true}
	}
	return v.queueVoice.Question(ask)
}

func (v sidesVoice) Line(event engine.Event) voice.Line {
	switch e, is := event.(SideLeads); {
	case !is:
		return v.queueVoice.Line(event)
	case e.Side == nil:
		return voice.Say(voice.PlainLine, "A tie: both roll again.")
	default:
		return voice.Say(voice.PlainLine, "The %s first.", [...]string{sheet.Party: "party goes", sheet.Foes: "foes go"}[*e.Side])
	}
}

func (v sidesVoice) Situation() voice.Situation {
	c, reason, between := v.Core, "", "Each side rolls a d6, and the higher goes first"
	if c.Turn.Stage != engine.Between {
		reason = v.because(c.Bodies[c.Turn.Who].Side)
	} else if up := v.t.Up(); len(up) > 0 && !v.t.Unrolled {
		side := c.Bodies[up[0]].Side
		between = "It is the turn of the " + side.String() + ", in any order" + v.because(side)
	}
	return v.situation("Still to go", reason, between, slices.Clone(v.q.Waiting))
}

// because says why a side has its place in this round.
func (v sidesVoice) because(side sheet.Side) string {
	switch side {
	case sheet.Bystanders:
		return ": bystanders go last"
	case v.t.Higher:
		return ": the " + side.String() + " won this round's d6"
	}
	return ": the " + side.String() + " lost this round's d6"
}

func (v sidesVoice) SpendTurn(id engine.ID) string { return v.spendTurn(id, " in this round") }
