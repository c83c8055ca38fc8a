package mimics

import (
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Barred implements voice.Voice.
func (v Voice) Barred(ask engine.Ask, verb string, target engine.ID) string {
	var why string
	switch ask.Topic {
	case AskMiss:
		why = v.barredAnswer(v.g.Fighters[ask.Who], verb)
	case engine.AskAction:
		why = v.barredAction(v.g.Fighters[ask.Who], verb, target)
	}
	if why == "" {
		return v.Next.Barred(ask, verb, target)
	}
	return fmt.Sprintf("%s %s.", v.Name(ask.Who), why)
}

func (v Voice) barredAnswer(f *Fighter, verb string) string {
	switch bar := v.dodgeBar(f); {
	case verb == "dodge" && len(bar) > 0:
		return "has " + bar[0] + ". The GM can `allow` it"
	case verb == "parry" && !v.g.InMelee():
		return "can't parry a ranged attack"
	case verb == "parry":
		return "has nothing to parry with: that takes a ready `parry` weapon, or an unbroken `parry` shield and two arms"
	case verb == "shoot" && !v.g.InMelee() && v.g.Shooters(f) != 0:
		return "must Take It first, and may then shoot back"
	case verb == "shoot":
		return "can't shoot back: that answers a ranged miss, with a ready weapon that has ammunition and reach"
	}
	return ""
}

func (v Voice) barredAction(f *Fighter, verb string, target engine.ID) string {
	t := &v.g.Go
	moves := slices.Contains([]string{"close", "move", "stand", "withdraw", "flee"}, verb)
	chore := verb == "pull" || slices.ContainsFunc(v.g.Book.Conditions, func(c sheet.Condition) bool { return c.Chore == verb })
	somethingElse := chore || verb == "draw" || verb == "other"
	var other *Fighter
	if target != engine.Nobody {
		other = v.g.Fighters[target]
	}
	switch {
	case verb == "attack" || verb == "stunt":
		return v.barredAttack(f, other, verb == "stunt")
	case (moves || somethingElse) && t.Actions == 0:
		return "has no action left"
	case moves && !v.g.CanMove(&f.Body):
		return "is unable to move"
	case somethingElse && t.DidElse:
		return "has done something else " + v.thisGo() + " already"
	case verb == "stand":
		return "isn't prone"
	case verb == "withdraw":
		return "is engaged with nobody"
	case verb == "draw":
		return "has no such weapon to draw, or lacks the arms for it"
	case verb == "close" && other != nil && other.In() && other != f:
		if f.Facing == target {
			return "faces " + v.Name(target) + " already"
		}
		return "can't get to " + v.Name(target) + " in one move"
	case chore && other != nil && other.Step != f.Step:
		return v.distance(f, other)
	case chore:
		return "has no ally on the same step who needs that"
	}
	return ""
}

// thisGo names the stretch that has two actions, which is the whole turn unless more goes may follow.
func (v Voice) thisGo() string {
	if v.g.Turn.Single {
		return "this turn"
	}
	return "in this go"
}

func (v Voice) distance(f, other *Fighter) string {
	return fmt.Sprintf("is %s from %s", voice.Count(f.Apart(&other.Body), "step"), v.Name(other.ID))
}

func (v Voice) barredAttack(f, target *Fighter, stunt bool) string {
	t := &v.g.Go
	switch {
	case t.Attacked && len(v.g.Swings) == 0:
		return "has attacked " + v.thisGo() + " already"
	case target == nil:
		return "has no opponent in reach"
	case target == f:
		return ""
	case !target.In() && !target.MayRise():
		return "can't attack " + v.Name(target.ID) + ", who is out of the fight"
	}
	for w := range (f.Ready() | f.Drawable()).All {
		if v.g.Approach(f, target, w) != Barred { // so the fault is in the weapon or the stunt, and the table lists what fits
			return voice.When(stunt, v.futileStunts(f, target, w))
		}
	}
	if f.Step != target.Step {
		return v.distance(f, target) + ", too far to attack " + v.thisGo()
	}
	return "isn't engaged with " + v.Name(target.ID) + ", and can't both close and attack now"
}

func (v Voice) futileStunts(f, target *Fighter, w Weapon) string {
	var futile, useful []string
	for i, stunt := range v.g.Book.Stunts {
		if v.g.StuntWorks(Stunt(i+1), f, target, w) {
			useful = append(useful, stunt.Key)
		} else {
			futile = append(futile, stunt.Key)
		}
	}
	return voice.When(len(futile) > 0 && len(useful) > 0,
		fmt.Sprintf("can try %s on %s; %s would do nothing", voice.List(useful, "or"), v.Name(target.ID), voice.List(futile, "and")))
}
