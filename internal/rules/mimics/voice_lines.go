package mimics

import (
	"fray/internal/engine"
	"fray/internal/voice"
)

// Line implements voice.Voice.
func (v Voice) Line(event engine.Event) voice.Line {
	switch e := event.(type) {
	case Went:
		if step := v.g.Bodies[e.Who].Step; step != e.From {
			return voice.Plain("%s moves from step %d to %d.", v.Name(e.Who), e.From, step).As(voice.Prelude)
		}
		return voice.Plain("%s gets half way to the next step, at half speed.", v.Name(e.Who)).As(voice.Prelude)
	case Closed:
		return voice.Plain("%s closes with %s.", v.Name(e.Who), v.Name(e.Whom)).As(voice.Prelude)
	case Withdrew:
		return voice.Plain("%s withdraws.", v.Name(e.Who)).As(voice.Deed)
	case Readied:
		return voice.Plain("%s takes up the %s.", v.Name(e.Who), v.weapon(e.Who, e.Weapon)).As(voice.Prelude)
	case engine.Attacked:
		if kind := v.g.Clash.Kind; kind != Attacking && !e.Hit {
			return voice.Line{}.With(v.Gist(voice.Deed, e.Whom, "%s's %s misses %s", v.Name(e.Who), [...]string{Parrying: "parry", ShootingBack: "return shot"}[kind], v.Name(e.Whom)))
		} else if kind == Parrying {
			return voice.Line{}.With(v.Gist(voice.Tail, e.Who, "who parries"))
		}
	case Dropped:
		var names []string
		for w := range e.Weapons.All {
			names = append(names, v.weapon(e.Who, w))
		}
		return voice.Wounding("%s drops the %s.", v.Name(e.Who), voice.List(names, "and"))
	case ShotBack:
		return voice.Plain("%s shoots back at %s. It needs no d20, and counts as a miss.", v.Name(e.Who), v.Name(e.Whom))
	case Dodged:
		return voice.Plain("%s dodges, unhurt.", v.Name(e.Who)).With(v.Gist(voice.Tail, e.Who, "who dodges"))
	case TookIt:
		gist := v.Gist(voice.Tail, e.Who, "who Takes It")
		edge := voice.When(v.g.takeItEdge != 0, ", rolled with disadvantage")
		if e.Trades {
			return voice.Plain("%s Takes It in order to hit back: each deals the other damage%s.", v.Name(e.Who), edge).With(gist)
		}
		return voice.Plain("%s Takes It: the miss still does damage%s.", v.Name(e.Who), edge).With(gist)
	case CritMaximised:
		return voice.Plain("A critical hit does the most that it can: %d.", e.Damage)
	case StuntLanded:
		return voice.Plain("%s's stunt works: %s.", v.Name(e.Who), v.stunt(e.Stunt).Key)
	}
	return v.Next.Line(event)
}
