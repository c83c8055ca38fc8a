package turns

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

type loopVoice struct {
	voice.Layer
	l *Loop
}

func newLoopVoice(l voice.Layer) voice.Voice { return loopVoice{l, l.Core.Turns.(*Loop)} }

func (v loopVoice) Question(ask engine.Ask) voice.Question {
	q := voice.Question{Owner: engine.Nobody}
	switch ask.Topic {
	case AskAnswer:
		q.ForFoes = true
		if q.Title = "Which foe acts?"; v.l.UsualFoe() == engine.Nobody {
			q.Why = []string{"none by default, as " + v.Name(v.l.Turn.Who) + "'s target is no foe in the fight"}
		}
	case AskStart:
		q.Title = "Start round 1, or does someone act first?"
	default:
		return v.Next.Question(ask)
	}
	return q
}

// answerers is the question that the usual foe would be asked if it answered.
func (v loopVoice) answerers() engine.Ask {
	return engine.About(engine.AskAction, v.l.UsualFoe(), engine.Nobody, 0)
}

func (v loopVoice) Option(ask engine.Ask, move engine.Move) voice.Option {
	o := voice.Option{Target: move.Target}
	switch {
	case ask.Topic != AskAnswer && ask.Topic != AskStart:
		return v.Next.Option(ask, move)
	case move.Verb == Start:
		o.Verb, o.Label, o.Default = "start", "Start round 1", true
	case move.Verb == engine.Name:
		o.Verb, o.Label, o.Default = "act", v.Name(move.Target)+" acts", ask.Topic == AskAnswer && move.Target == v.l.UsualFoe()
	case move.Verb == engine.Done:
		o.Verb, o.Label, o.Told, o.Default = "pass", "No foe acts", "No foe acts.", v.l.UsualFoe() == engine.Nobody
	default:
		o = v.Next.Option(v.answerers(), move)
		o.Label = v.Name(v.l.UsualFoe()) + ": " + o.Label
	}
	return o
}

func (v loopVoice) Barred(ask engine.Ask, verb string, target engine.ID) string {
	if ask.Topic == AskAnswer && (verb == "attack" || verb == "shoot") && v.l.UsualFoe() != engine.Nobody {
		ask = v.answerers()
	}
	return v.Next.Barred(ask, verb, target)
}

func (v loopVoice) Line(event engine.Event) voice.Line {
	switch e := event.(type) {
	case CombatBegan:
		return voice.Say(voice.PlainLine, "Damage is done: combat begins.")
	case engine.TurnBegan:
		return v.turnBegan(e)
	case TurnEnded:
		return v.turnEnded(e)
	case TurnResumed:
		return voice.Say(voice.TurnLine, "%s's turn goes on", v.Name(e.Who))
	}
	return v.Next.Line(event)
}

func (v loopVoice) turnBegan(e engine.TurnBegan) voice.Line {
	line, name := v.Next.Line(e), v.Name(e.Who)
	switch v.l.Turn.Why {
	case engine.Opening:
		return voice.Say(voice.TurnLine, "%s strikes the opening blow", name)
	case engine.Idle:
		why := strings.NewReplacer(name+"'s turn", name+"'s action, as an idle foe")
		line.Text, line.Vague = why.Replace(line.Text), why.Replace(line.Vague)
	}
	return line
}

func (v loopVoice) turnEnded(e TurnEnded) voice.Line {
	name := v.Name(e.Who)
	switch why := v.l.Turn.Why; {
	case e.Provokes:
		return voice.Say(voice.PlainLine, "%s is %s: a foe acts.", name, cmp.Or(voice.When(v.l.Bodies[e.Who].In(), "hurt"), "out"))
	case e.How == engine.Stopped, why.BeforeCombat(), why == engine.Idle, !v.l.Bodies[e.Who].In():
		return voice.Line{}
	}
	return voice.Say(voice.PlainLine, "%s: the turn ends.", name+[...]string{
		engine.WasHurt: " is hurt", engine.HurtNobody: " hurt nobody", engine.OneGo: " has had one action",
		engine.OneShot: " has had one shot", engine.SlowShot: " has no time for another shot",
	}[e.How])
}

func (v loopVoice) Situation() voice.Situation {
	l, s := v.l, v.Next.Situation()
	if l.Phase != engine.Fighting {
		return s
	}
	s.Text = cmp.Or(s.Text, v.whoAndWhy()+thenOwed(v.Common))
	add := func(ids []engine.ID, sides ...sheet.Side) {
		for _, id := range ids {
			if id != engine.Nobody && l.Bodies[id].In() && (sides == nil || l.Bodies[id].Side == sides[0]) {
				s.Heading, s.Waiting = "Then", append(s.Waiting, id)
			}
		}
	}
	add(l.Called)
	add([]engine.ID{l.Paused.Who})
	due := slices.DeleteFunc(slices.Clone(l.Order[l.Next:]), func(id engine.ID) bool { return l.Bodies[id].Skips })
	add(due, sheet.Party)
	add(l.Idlers, sheet.Foes)
	if len(s.Waiting) == 0 {
		// A turn that was given up is the next one, so in the coming round it counts only for those whose turn in this one is past.
		skips := func(id engine.ID) bool { return l.Bodies[id].Skips && slices.Contains(l.Order[:l.Next], id) }
		if add(slices.DeleteFunc(slices.Clone(l.Order), skips), sheet.Party); len(s.Waiting) > 0 {
			s.Heading = "In round " + strconv.Itoa(l.Round+1)
		}
	}
	return s
}

func (v loopVoice) whoAndWhy() string {
	l, name := v.l, v.Name(v.l.Turn.Who)
	t, length := &l.Turn, " until hurt"
	if t.Single {
		length = " once"
	}
	switch {
	case l.Unsettled && l.Unopposed():
		return "One side has nobody left in the fight"
	case l.Waiting():
		return "Outside combat: anyone may act, and the first damage starts it"
	case l.Answering:
		return name + " is hurt: a foe acts"
	case t.Stage == engine.Between:
		return "Between turns"
	case t.Stage == engine.Ending, t.Stage == engine.Upkeep:
		return name + "'s turn is over"
	case t.Why == engine.Opening:
		return name + " strikes the opening blow"
	case t.Why == engine.Outside:
		return "Outside combat: " + name + " acts once"
	case t.Hurt&engine.ActorHurt != 0:
		return name + " is hurt: the turn ends with this go"
	case t.Goes > 0:
		return name + " hurt someone and is unhurt: the turn goes on"
	case t.Why == engine.Answer:
		return v.Name(t.Follows) + " is hurt: " + name + " acts" + length
	case t.Why == engine.Idle:
		return "The round ends: " + name + " was not in close combat, and acts once"
	case t.Why == engine.Called:
		return "By the GM's word, " + name + " acts" + length
	case t.Why == engine.Extra:
		return name + " has an extra turn, and acts" + length
	}
	return name + " is next by CHA, and acts until hurt or hurting nobody"
}

// SpendTurn implements voice.Voice. A PC gives up their next turn. A foe has none to give, but the answer that may be due.
func (v loopVoice) SpendTurn(id engine.ID) string {
	b := v.l.Bodies[id]
	switch spent := spendOwed(v.Common, id); {
	case spent != "" || b.Side == sheet.Foes && v.l.Answering:
		return spent
	case b.Side == sheet.Party && !b.Skips && !v.l.Calm:
		b.Skips = true
		return v.Name(id) + " spends their next turn."
	}
	return v.Next.SpendTurn(id)
}

func (v loopVoice) Commands() []voice.Spec {
	return append([]voice.Spec{{
		Name: "act", Usage: "WHO…", Example: "act ogre", Form: []voice.Param{voice.Everyone}, Suits: voice.Standing, Run: v.act,
		Help: "Give a foe, or anyone, a turn now. A PC's turn waits, and then goes on.",
	}, {
		Name: "open", Usage: "WHO TARGET [WEAPON]", Example: "open bandit brin", Help: "Strike an opening blow before round 1.",
		Form: []voice.Param{voice.Someone, voice.Target, voice.Blank("Weapon", "weapon").Maybe("")}, Read: readOpen, Check: voice.Idle, Run: v.open,
	}}, v.Next.Commands()...)
}

func (v loopVoice) act(a *voice.Args, c *voice.Command) error {
	if v.l.Phase != engine.Fighting {
		return voice.ErrNoFight
	}
	v.l.Call(c.Who)
	a.Rule("a turn for %s%s.", v.Names(c.Who), voice.When(v.l.Turn.Stage == engine.Acting, ", once "+v.Name(v.l.Turn.Who)+"'s go is over"))
	return nil
}

func readOpen(a *voice.Args, c *voice.Command) error {
	err := voice.ReadPair(a, c)
	if a.Accept("with"); !a.AtDice() {
		c.Weapon = a.Rest()
	}
	return err
}

func (v loopVoice) open(_ *voice.Args, c *voice.Command) error {
	l := v.l
	switch {
	case l.Phase == engine.Over && l.Unopposed():
		return errors.New("each side needs someone standing; `add` brings them in")
	case l.Phase == engine.Over:
		l.Core.Begin()
	case l.Round > 0:
		return errors.New("the combat has begun; `act` gives someone a turn")
	case !l.Waiting():
		return errors.New("settle what is being asked first")
	}
	by, at, err := v.Pair(c)
	if err != nil {
		return err
	}
	blows := l.Exchange.Blows(by, at)
	if len(blows) == 0 {
		return fmt.Errorf("%s has no weapon that reaches %s; move one of them first", v.Name(by.ID), v.Name(at.ID))
	}
	chosen := 0
	if c.Weapon != "" {
		names := make([]string, len(blows))
		for i, blow := range blows {
			names[i] = cmp.Or(v.Next.Option(engine.About(engine.AskAction, by.ID, engine.Nobody, 0), blow).With, "unarmed")
		}
		if chosen, err = voice.Pick("weapon in reach", c.Weapon, names); err != nil {
			return err
		}
	}
	l.Strike(by, blows[chosen])
	return nil
}
