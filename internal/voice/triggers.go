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
		return Plain("The damage to %s is %d%s = %d.", v.Name(e.Who), e.From, Term(e.To-e.From, ""), e.To)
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
		line := Plain("%s's %s is ready again.", v.Name(e.Who), e.Power)
		line.Secret = !v.Known(e.Who)
		return line
	case engine.MagicRolled:
		sum := fmt.Sprintf("%s puts in %s, for a sum of %d.", v.Name(e.Who), magicDice(e.Dice), e.Sum)
		return v.About(e.Who, Plain("%s That spends %d, and leaves %d.", sum, e.Dice-e.Returned, c.MagicDice(c.Bodies[e.Who])), sum)
	case engine.Backfired:
		return v.backfired(e)
	case engine.Joined:
		if e.By == engine.Nobody {
			return Plain("Enter %s.", v.Names(e.Who))
		}
		if first := c.Cast[e.Who[0]].Sheet; len(e.Who) == 1 && first.Count.Dice != nil { // the rest are still to be rolled for
			return Plain("%s summons %s, the first of %s.", v.Name(e.By), v.Name(e.Who[0]), first.Count)
		}
		return Plain("%s summons %s.", v.Name(e.By), v.Names(e.Who))
	case engine.TooManySummoned:
		return Say(RulingLine, "No more come: a fight has room for %d summoned creatures, and %d in all.", sheet.MaxSummoned, sheet.MaxCombatants)
	}
	return Line{}
}

// fired names a trigger, and says what it does to the roll at hand. Its effects have lines of their own.
func (v Common) fired(e engine.Fired) Line {
	t, name := e.Trigger, v.triggerName(e.Who, e.Trigger)+" fires"
	change := t.Modify.String() + map[sheet.Moment]string{
		sheet.AtAttacking: " on the attack", sheet.AtDefending: " on the defence", sheet.AtDamaging: " damage", sheet.AtDamaged: " damage",
	}[t.When]
	full := name + When(!t.Modify.IsZero(), ": "+change)
	if t.Uses != nil && (t.Per == sheet.PerRest || t.Per == sheet.PerEver || t.Per == sheet.PerFight) {
		full += " (" + Count(v.UsesLeft(v.Core.Bodies[e.Who], t), "use") + " left)"
	}
	return v.About(e.Who, Line{Kind: PlainLine, Text: Joined(" ", full+".", t.Text)}, name+".")
}

// amount words the dice of an effect. A trigger's are held by its owner.
func (v Common) amount(ask engine.Ask) Question {
	e := v.Core.Resolving
	what, worded := map[sheet.EffectKind]string{
		sheet.DoTempHP: "Temporary HP", sheet.DoSpend: Capital(e.Resource) + " spent", sheet.DoRegain: Capital(e.Resource) + " regained",
		sheet.DoLose: "Points lost", sheet.DoHeal: "Healing",
	}[e.Do]
	if !worded {
		what = Capital(e.Do.String())
	}
	q := Question{Title: what + " for " + v.Name(ask.Who), Owner: ask.Who}
	if t := v.Core.Firing; t != nil && ask.Whom != engine.Nobody && !v.Core.Wounding.On {
		q.Owner, q.Why = ask.Whom, []string{t.Name}
	}
	return q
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
		t := c.Firing
		q.Title, q.Secret = fmt.Sprintf("Does %s use %s%s?", who, t.Name, When(ask.Whom != engine.Nobody, " against "+v.Name(ask.Whom))), !v.Known(ask.Who)
		if does := Joined("; ", append([]string{t.Modify.String()}, sheet.Phrases(t.Effects)...)...); does != "" {
			q.Why = []string{does}
		}
		if t.Uses != nil {
			q.Why = append(q.Why, Count(v.UsesLeft(c.Bodies[ask.Who], t), "use")+" left")
		}
	case engine.AskChance:
		test := c.Firing.If[ask.Item]
		q.Title, q.Secret = "The chance of "+v.triggerName(ask.Who, c.Firing), !v.Known(ask.Who)
		q.Why = []string{fmt.Sprintf("fires on %d%s", test.N, When(test.N > 1, " or under"))}
		if test.Not {
			q.Why[0] = fmt.Sprintf("fires on %d or more", test.N+1)
		}
	case engine.AskModify:
		q.Title = v.triggerName(ask.Who, c.Firing)
	case engine.AskRecharge:
		q.Title, q.Secret = who+"'s "+c.Casting.Name+" may recharge", !v.Known(ask.Who)
		q.Why = []string{Needs(c.Casting.Recharge, false)}
	case engine.AskMagicDice:
		q.Title = fmt.Sprintf("How many magic dice does %s put into %s?", who, c.Casting.Name)
		q.Why = []string{strconv.Itoa(c.MagicDice(c.Bodies[ask.Who])) + " left"}
		q.Secret = !v.Known(ask.Who)
	case engine.AskMagicDie:
		q.Title = fmt.Sprintf("%s's magic die %d for %s", who, ask.Item, c.Casting.Name)
	case engine.AskMishap:
		q.Title = who + "'s mishap"
	case engine.AskTargets:
		q.Title = "How many targets " + who + "'s " + c.Casting.Name + " can take"
	case engine.AskLength:
		q.Title = "How long it lasts on " + who
	case engine.AskScore:
		q.Title = who + "'s " + Ability(sheet.Ability(ask.Item))
	case engine.AskCount:
		q.Title = c.Cast[ask.Who].Sheet.Name + ": how many in all"
	default:
		return q, false
	}
	return q, true
}
