package describe

import (
	"strconv"
	"strings"

	"fray/internal/engine"
	"fray/internal/limiter"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Line implements voice.Voice.
func (v Voice) Line(event engine.Event) voice.Line {
	switch e := event.(type) {
	case limiter.CombatBegan:
		return voice.Say(voice.PlainLine, "Damage is done: combat begins.")
	case engine.TurnBegan:
		return v.turnBegan(e)
	case limiter.TurnEnded:
		return v.turnEnded(e)
	case limiter.TurnResumed:
		return voice.Say(voice.TurnLine, "%s's turn goes on", v.Name(e.Who))
	case limiter.TurnSkipped:
		return voice.Say(voice.TurnLine, "%s gave up this turn to hunt or to cast", v.Name(e.Who))
	case limiter.Tied:
		return voice.Say(voice.PlainLine, "A tie: nothing comes of it.")
	case limiter.Placed:
		if e.Distance == 0 {
			return voice.Say(voice.PlainLine, "The fight opens in close combat.")
		}
		return voice.Say(voice.PlainLine, "The opening weapon puts the sides %s apart.", voice.Count(e.Distance, "step"))
	case limiter.Moved:
		return v.moved(e)
	case limiter.Fired:
		if f := v.g.Fighters[e.Who]; !f.Loaded(int(e.Weapon)) {
			return voice.Say(voice.PlainLine, "That was the last shot of %s's %s.", v.Name(e.Who), f.Weapon(e.Weapon).Name)
		}
	case limiter.Stunted:
		if !e.Worked {
			return voice.Say(voice.PlainLine, "The stunt fails.")
		}
		return voice.Say(voice.PlainLine, "The stunt works.")
	case limiter.AdvantageGained:
		return voice.Say(voice.PlainLine, "%s has advantage on %s.", v.Name(e.By), v.Name(e.On))
	case limiter.AdvantageEnded:
		return voice.Say(voice.PlainLine, "%s's advantage on %s ends.", v.Name(e.By), v.Name(e.On))
	case limiter.Stayed:
		return voice.Say(voice.PlainLine, "%s doesn't get away.", v.Name(e.Who))
	case limiter.Escaped:
		if len(e.Hunters) == 0 {
			return voice.Say(voice.PlainLine, "%s runs out of reach, and nobody is fast enough to follow.", v.Name(e.Who))
		}
		return voice.Say(voice.PlainLine, "%s runs out of reach, but %s could follow.", v.Name(e.Who), v.Names(e.Hunters))
	case limiter.Caught:
		return voice.Say(voice.PlainLine, "%s runs %s down, in scene %d.", v.Name(e.By), v.Name(e.Who), v.g.Fighters[e.Who].Scene+1)
	case limiter.StoodOff:
		return voice.Say(voice.PlainLine, "Nobody attacked, stunted, moved or fled this round: a standoff.")
	}
	return v.Common.Line(event)
}

func (v Voice) turnBegan(e engine.TurnBegan) voice.Line {
	line, name := v.Common.Line(e), v.Name(e.Who)
	switch v.g.Turn.Why {
	case limiter.Opening:
		return voice.Say(voice.TurnLine, "%s strikes the opening blow", name)
	case limiter.Idle:
		why := strings.NewReplacer(name+"'s turn", name+"'s action, as an idle foe")
		line.Text, line.Vague = why.Replace(line.Text), why.Replace(line.Vague)
	}
	return line
}

func (v Voice) turnEnded(e limiter.TurnEnded) voice.Line {
	name := v.Name(e.Who)
	switch {
	case e.Provokes:
		return voice.Say(voice.PlainLine, "%s is hurt: a foe acts.", name)
	case e.How == limiter.Stopped, v.g.Turn.Why >= limiter.Outside, v.g.Turn.Why == limiter.Idle, !v.g.Fighters[e.Who].In():
		return voice.Line{}
	}
	return voice.Say(voice.PlainLine, "%s: the turn ends.", name+[...]string{
		limiter.WasHurt: " is hurt", limiter.HurtNobody: " hurt nobody", limiter.OneAction: " has had one action",
		limiter.OneShot: " has had one shot", limiter.SlowShot: " has no time for another shot",
	}[e.How])
}

func (v Voice) moved(e limiter.Moved) voice.Line {
	f, end := v.g.Fighters[e.Who], ""
	if v.g.InCloseCombat(f) {
		end = ", into close combat"
	}
	return voice.Say(voice.PlainLine, "%s moves from step %d to step %d%s.", v.Name(e.Who), e.From, f.Step, end)
}

// Situation implements voice.Voice.
func (v Voice) Situation() voice.Situation {
	g := v.g
	switch g.Phase {
	case engine.Unstarted:
		return voice.Situation{Text: "Setting up"}
	case engine.Over:
		return v.Ended()
	}
	s := voice.Situation{Text: v.whoAndWhy()}
	add := func(ids []engine.ID, side sheet.Side, anySide bool) {
		for _, id := range ids {
			if id != engine.Nobody && g.Fighters[id].In() && (anySide || g.Fighters[id].Side == side) {
				s.Heading, s.Waiting = "Then", append(s.Waiting, id)
			}
		}
	}
	add(g.Called, 0, true)
	add([]engine.ID{g.Paused.Who}, 0, true)
	add(g.Order[g.Next:], sheet.Party, false)
	add(g.Idlers, sheet.Foes, false)
	if len(s.Waiting) == 0 {
		if add(g.Order, sheet.Party, false); len(s.Waiting) > 0 {
			s.Heading = "In round " + strconv.Itoa(g.Round+1)
		}
	}
	return s
}

func (v Voice) whoAndWhy() string {
	g, name := v.g, v.Name(v.g.Turn.Who)
	switch {
	case g.Unsettled && g.Unopposed():
		return "One side has nobody left in the fight"
	case g.Stage == limiter.Waiting:
		return "Outside combat: anyone may act, and the first damage starts it"
	case g.Stage == limiter.Standoff:
		return "A standoff: nobody did anything this round"
	case g.Stage == limiter.Chasing:
		return name + " is running: " + v.Name(g.Hunters[0]) + " is fast enough to hunt"
	case g.Stage == limiter.Answering:
		return name + " is hurt: a foe acts"
	case g.Stage == limiter.Ending:
		return name + "'s turn is over"
	case g.Stage == limiter.Between:
		return "Between turns"
	}
	return v.acting(g.Fighters[g.Turn.Who])
}

func (v Voice) acting(f *limiter.Fighter) string {
	turn, name, length := &v.g.Turn, v.Name(f.ID), " until hurt"
	if v.g.OneActionOnly(f) {
		length = " once"
	}
	switch {
	case turn.Why == limiter.Opening:
		return name + " strikes the opening blow"
	case turn.Why == limiter.Outside:
		return "Outside combat: " + name + " acts once"
	case turn.Attacks+turn.Tricks > 0:
		return name + " hurt someone and is unhurt: the turn goes on"
	case turn.Why == limiter.Answer:
		return v.Name(turn.Follows) + " is hurt: " + name + " acts" + length
	case turn.Why == limiter.Idle:
		return "The round ends: " + name + " was not in close combat, and acts once"
	case turn.Why == limiter.Called:
		return "By the GM's word, " + name + " acts" + length
	}
	return name + " is next by CHA, and acts until hurt or hurting nobody"
}
