package limiter

import (
	"fray/internal/engine"
	"fray/internal/voice"
)

// Line implements voice.Voice.
func (v Voice) Line(event engine.Event) voice.Line {
	switch e := event.(type) {
	case Tied:
		return voice.Say(voice.PlainLine, "A tie: nothing comes of it.")
	case Placed:
		if e.Distance == 0 {
			return voice.Say(voice.PlainLine, "The fight opens in close combat.").As(voice.Prelude)
		}
		return voice.Say(voice.PlainLine, "The opening weapon puts the sides %s apart.", voice.Count(e.Distance, "step")).As(voice.Prelude)
	case Moved:
		return v.moved(e)
	case Fired:
		if f := v.g.Fighters[e.Who]; !f.Loaded(int(e.Weapon)) {
			return voice.Say(voice.PlainLine, "That was the last shot of %s's %s.", v.Name(e.Who), f.Weapon(e.Weapon).Name)
		}
	case Stunted:
		if !e.Worked {
			return voice.Say(voice.PlainLine, "The stunt fails.").With(v.Gist(voice.Deed, e.Whom, "%s's stunt on %s fails", v.Name(e.Who), v.Name(e.Whom)))
		}
		return voice.Say(voice.PlainLine, "The stunt works.").With(v.Gist(voice.Deed, e.Whom, "%s's stunt on %s works", v.Name(e.Who), v.Name(e.Whom)))
	case AdvantageGained:
		return voice.Say(voice.PlainLine, "%s has advantage on %s.", v.Name(e.By), v.Name(e.On))
	case AdvantageEnded:
		return voice.Say(voice.PlainLine, "%s's advantage on %s ends.", v.Name(e.By), v.Name(e.On))
	case Stayed:
		return voice.Say(voice.PlainLine, "%s doesn't get away.", v.Name(e.Who)).As(voice.Deed)
	case Escaped:
		if len(e.Hunters) == 0 {
			return voice.Say(voice.PlainLine, "%s runs out of reach, and nobody is fast enough to follow.", v.Name(e.Who))
		}
		return voice.Say(voice.PlainLine, "%s runs out of reach, but %s could follow.", v.Name(e.Who), v.Names(e.Hunters))
	case Caught:
		return voice.Say(voice.PlainLine, "%s runs %s down, in scene %d.", v.Name(e.By), v.Name(e.Who), v.g.Fighters[e.Who].Scene+1)
	case StoodOff:
		return voice.Say(voice.PlainLine, "Nobody attacked, stunted, moved or fled this round: a standoff.")
	}
	return v.Next.Line(event)
}

func (v Voice) moved(e Moved) voice.Line {
	f, end := v.g.Fighters[e.Who], ""
	if f.Step == e.From {
		return voice.Plain("%s gets half way to the next step, at half speed.", v.Name(e.Who))
	}
	if v.g.closeIn(f) {
		end = ", into close combat"
	}
	return voice.Say(voice.PlainLine, "%s moves from step %d to step %d%s.", v.Name(e.Who), e.From, f.Step, end)
}

// Situation implements voice.Voice. It speaks of a chase or a standoff, and leaves the rest to the turn order.
func (v Voice) Situation() voice.Situation {
	switch g := v.g; {
	case g.Phase != engine.Fighting || g.Unsettled && g.Unopposed():
	case g.StoodOff && g.Turn.Stage == engine.Between:
		return voice.Situation{Text: "A standoff: nobody did anything this round"}
	case g.Busy():
		return voice.Situation{Text: v.Name(g.Turn.Who) + " is running: " + v.Name(g.Hunters[0]) + " is fast enough to hunt"}
	}
	return v.Next.Situation()
}
