package voice

import (
	"fmt"
	"strconv"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Triggers, resources, magic dice and summons, in words.

func (v Common) triggerName(who engine.ID, t *engine.HeldTrigger) string {
	if t.From != "" {
		return fmt.Sprintf("%s's %s (%s)", v.Name(who), t.Name, t.From)
	}
	return v.Name(who) + "'s " + t.Name
}

func (v Common) triggerLine(event engine.Event) Line {
	c := v.Core
	switch e := event.(type) {
	case engine.Fired:
		return v.fired(e)
	case engine.DamageChanged:
		return Plain("The damage to %s becomes %d, from %d.", v.Name(e.Who), e.To, e.From)
	case engine.TempHPSet:
		return v.tempHP(e)
	case engine.Absorbed:
		name := v.Name(e.Who)
		return v.About(e.Who, Plain("%s's temporary HP take %d, leaving %d.", name, e.Amount, c.Bodies[e.Who].TempHP), fmt.Sprintf("%s's temporary HP take %d.", name, e.Amount))
	case engine.ResourceMoved:
		line := Plain("%s's %s: %d → %d.", v.Name(e.Who), e.Name, e.From, e.To)
		if e.From == e.To {
			line = Plain("%s's %s stays at %d.", v.Name(e.Who), e.Name, e.To)
		}
		line.Secret = !v.Known(e.Who)
		return line
	case engine.ItemSpent:
		b := c.Bodies[e.Who]
		if left := c.ItemsLeft(b, e.Item); left > 0 {
			return v.About(e.Who, Plain("%s uses up one %s, and has %d left.", v.Name(e.Who), b.Sheet.Items[e.Item].Name, left), v.Name(e.Who)+" uses up one "+b.Sheet.Items[e.Item].Name+".")
		}
		return Plain("%s's %s is used up.", v.Name(e.Who), b.Sheet.Items[e.Item].Name)
	case engine.Recharged:
		return Plain("%s's %s is ready again.", v.Name(e.Who), e.Power)
	case engine.MagicRolled:
		line := Plain("The magic dice come to %d. %d of %d return, and %s has %d left.", e.Sum, e.Returned, e.Dice, v.Name(e.Who), c.MagicDice(c.Bodies[e.Who]))
		return v.About(e.Who, line, fmt.Sprintf("The magic dice come to %d.", e.Sum))
	case engine.Backfired:
		return v.backfired(e)
	case engine.Joined:
		if e.By == engine.Nobody {
			return Plain("Enter %s.", v.Names(e.Who))
		}
		return Plain("%s summons %s.", v.Name(e.By), v.Names(e.Who))
	case engine.TooManySummoned:
		return Say(RulingLine, "No more come: a fight has room for %d summoned creatures, and %d in all.", sheet.MaxSummoned, sheet.MaxCombatants)
	}
	return Line{}
}

func (v Common) fired(e engine.Fired) Line {
	t := e.Trigger
	text := v.triggerName(e.Who, t) + When(!t.Modify.IsZero(), ": "+t.Modify.String())
	if t.Modify.IsZero() {
		text += " fires"
	}
	if t.Text != "" {
		return Plain("%s. %s", text, t.Text)
	}
	return Plain("%s.", text)
}

func (v Common) tempHP(e engine.TempHPSet) Line {
	name := v.Name(e.Who)
	switch now := v.Core.Bodies[e.Who].TempHP; {
	case now == 0:
		return Plain("%s has no temporary HP now.", name)
	case now == e.From:
		return v.About(e.Who, Plain("%s keeps the %d temporary HP, since they don't stack.", name, now), name+" gains nothing.")
	default:
		return v.About(e.Who, Say(HealLine, "%s has %d temporary HP.", name, now), name+" gains temporary HP.")
	}
}

func (v Common) backfired(e engine.Backfired) Line {
	what := "Doubles: a mishap"
	if e.Doom {
		what = "Triples: a doom"
	}
	if e.Mishap == nil {
		return Say(RulingLine, "%s for %s. The sheet has none to give, so the GM says what happens.", what, v.Name(e.Who))
	}
	return Wounding("%s", strings.TrimSpace(fmt.Sprintf("%s for %s, %s. %s", what, v.Name(e.Who), e.Mishap.Name, e.Mishap.Text)))
}

// triggerQuestion reports false for a question that is about none of these.
func (v Common) triggerQuestion(ask engine.Ask) (Question, bool) {
	c, q, who := v.Core, Question{Owner: ask.Who}, v.Name(ask.Who)
	switch ask.Topic {
	case engine.AskTrigger:
		q.Title = fmt.Sprintf("Does %s use %s%s?", who, c.Firing.Name, When(ask.Whom != engine.Nobody, " against "+v.Name(ask.Whom)))
		if uses := c.Firing.Uses; uses != nil {
			q.Why = []string{Count(*uses-c.SpentOf(c.Bodies[ask.Who], engine.OfTrigger, c.Firing.Key), "use") + " left"}
		}
	case engine.AskChance:
		test := c.Firing.If[ask.Item]
		q.Title, q.Why = v.triggerName(ask.Who, c.Firing), []string{fmt.Sprintf("fires on %d or under", test.N)}
		if test.Not {
			q.Why[0] = fmt.Sprintf("fires on %d or more", test.N+1)
		}
	case engine.AskModify:
		q.Title = v.triggerName(ask.Who, c.Firing)
	case engine.AskRecharge:
		q.Title, q.Why = who+"'s "+c.Casting.Name+" may recharge", []string{fmt.Sprintf("on %d or more", c.Casting.Recharge)}
	case engine.AskMagicDice:
		q.Title = fmt.Sprintf("How many magic dice does %s put into %s?", who, c.Casting.Name)
		q.Why = []string{strconv.Itoa(c.MagicDice(c.Bodies[ask.Who])) + " left"}
	case engine.AskMagicDie:
		q.Title = fmt.Sprintf("Magic die %d for %s", ask.Item, c.Casting.Name)
	case engine.AskMishap:
		q.Title = who + "'s mishap"
	case engine.AskTargets:
		q.Title = "How many " + c.Casting.Name + " can take"
	case engine.AskLength:
		q.Title = "How long it lasts on " + who
	case engine.AskScore:
		q.Title = who + "'s " + Ability(sheet.Ability(ask.Item))
	case engine.AskCount:
		q.Title = "How many of " + c.Cast[ask.Who].Sheet.Name + " there are"
	default:
		return q, false
	}
	return q, true
}
