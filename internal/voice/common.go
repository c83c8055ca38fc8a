package voice

import (
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Common words what the engine itself asks and tells. A rule set's Voice embeds it, and falls back on it.
type Common struct{ Core *engine.Core }

// Name is a combatant's label.
func (v Common) Name(id engine.ID) string {
	if id == engine.Nobody {
		return "the GM"
	}
	return v.Core.Cast[id].Label
}

// Names lists labels as a sentence does.
func (v Common) Names(ids []engine.ID) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = v.Name(id)
	}
	return List(names, "and")
}

// Known reports whether players always see a combatant's numbers: it is in the party, or came in with it.
func (v Common) Known(id engine.ID) bool {
	return v.Core.Bodies[id].Side == sheet.Party || v.Core.Cast[id].Side == sheet.Party
}

// About gives a line that shows a combatant's numbers its wording for players who may not see them.
func (v Common) About(id engine.ID, line Line, vague string) Line {
	if !v.Known(id) {
		line.Vague = vague
	}
	return line
}

// Reasons lists the conditions and tags that change one kind of a combatant's rolls.
func (v Common) Reasons(id engine.ID, kind sheet.RollKind) (why []string) {
	for i := range (v.Core.Bodies[id].Conditions & v.Core.Lore.Modifying[kind]).All {
		why = append(why, v.Name(id)+" is "+v.Core.Book.Conditions[i].Key)
	}
	for _, tag := range v.Core.Tags {
		if m := tag.Tag.On(kind); tag.On == id && m != (sheet.Modifier{}) {
			why = append(why, fmt.Sprintf("%s: %s %s", v.Name(id), tag.Tag.Name, m))
		}
	}
	return why
}

// Saving words a save of Who's.
func (v Common) Saving(ask engine.Ask, what string) Question {
	return Question{
		Title: strings.TrimSpace(v.Name(ask.Who) + " " + what), Owner: ask.Who, Why: v.Reasons(ask.Who, sheet.Saving),
		Results: [4]string{"failed", "failed", "passed", "passed"},
	}
}

// Question implements Voice.
func (v Common) Question(ask engine.Ask) Question {
	c, who := v.Core, v.Name(ask.Who)
	q := Question{Owner: ask.Who}
	switch ask.Topic {
	case engine.AskHP:
		q.Title = who + "'s hit points"
	case engine.AskAmount:
		q.Title = Capital(c.Resolving.Do.String()) + " for " + who
	case engine.AskBranch:
		q.Title = "Which way it goes for " + v.Name(ask.Whom)
	case engine.AskSave:
		if c.Resolving.Text == "" {
			return v.Saving(ask, "saves")
		}
		return v.Saving(ask, "saves against "+c.Resolving.Text)
	case engine.AskSaveToEnd:
		return v.Saving(ask, "saves to stop being "+c.Book.Conditions[ask.Item].Key)
	case engine.AskSaveOffTag:
		if int(ask.Item) >= len(c.Tags) {
			return v.Saving(ask, "saves")
		}
		return v.Saving(ask, "saves to end "+c.Tags[ask.Item].Tag.Name)
	case engine.AskPowerSave:
		return v.Saving(ask, "saves against "+c.Casting.Name)
	case engine.AskCalledSave:
		return v.Saving(ask, "saves")
	case engine.AskCalledTest:
		return v.Saving(ask, "makes a test")
	case engine.AskLoose:
		q.Title = "The GM rolls"
	case engine.AskPower:
		q.Title = [...]string{"Damage", "Healing"}[ask.Item]
		if ask.Who != engine.Nobody {
			q.Title += " of " + c.Casting.Name
		}
	case engine.AskMoreTargets:
		q.Title = fmt.Sprintf("Who else does %s's %s take? (up to %d in all)", who, c.Casting.Name, c.Casting.Targets)
	case engine.AskMorale:
		q.Title = fmt.Sprintf("Morale of the %s, %s", sheet.Side(ask.Item), [...]string{
			engine.FirstLoss: "at their first loss", engine.HalfOut: "with half of them out"}[c.Shocks[ask.Item]])
	case engine.AskBroken:
		q.Title = "What do those who broke do?"
	case engine.AskEnd:
		q.Title, q.Why = v.ending()
	case engine.AskIdle:
		q.Title = "Between fights"
	}
	return q
}

func (v Common) ending() (title string, why []string) {
	for _, b := range v.Core.Bodies {
		if b.MayRise() {
			why = append(why, v.Name(b.ID)+" is down but regenerating")
		}
	}
	for _, role := range v.Core.Hidden { // players are given no reasons for the GM's questions
		why = append(why, role.Sheet.Name+" is still hidden")
	}
	switch {
	case !v.Core.Unopposed():
		return "The fight has run very long. End it as a draw?", why
	case len(v.Core.Standing[sheet.Party]) == 0:
		return "Nobody of the party is standing. End the fight?", why
	}
	return "No foe is standing. End the fight?", why
}

// Entry implements Voice.
func (v Common) Entry(_ engine.Ask, entry int) string { return v.Core.Resolving.Branches[entry].Name }

// Option implements Voice.
func (v Common) Option(ask engine.Ask, move engine.Move) Option {
	o := Option{Target: move.Target}
	switch move.Verb {
	case engine.Done:
		o.Verb, o.Label, o.Default = "done", "No more", true
	case engine.Cast:
		power := &v.Core.Bodies[ask.Who].Sheet.Powers[move.Item]
		o.Verb, o.With, o.Label, o.Detail = "cast", power.Name, "Cast "+power.Name, PowerText(power)
		if move.Target != engine.Nobody {
			o.Label += " on " + v.Name(move.Target)
		}
	case engine.Also:
		o.Verb, o.Label = "also", v.Name(move.Target)
	case engine.Branch:
		o.Verb = v.Entry(ask, int(move.Item))
		o.Label = Capital(o.Verb)
	case engine.Rout:
		o.Verb, o.Label, o.Default = "flee", "Flee", ask.Topic == engine.AskBroken
	case engine.Yield:
		o.Verb, o.Label = "surrender", "Surrender"
	case engine.Hold:
		o.Verb, o.Label, o.Told = "hold", "Fight on", "They fight on."
	case engine.Finish:
		o.Verb, o.Label, o.Default = "end", "End the fight", !slices.ContainsFunc(v.Core.Bodies, (*engine.Body).MayRise)
	case engine.GoOn:
		o.Verb, o.Label, o.Told = "continue", "Go on", "The fight goes on."
		o.Default = slices.ContainsFunc(v.Core.Bodies, (*engine.Body).MayRise)
	}
	return o
}

// Barred implements Voice.
func (Common) Barred(engine.Ask, string, engine.ID) string { return "" }

// Commands implements Voice.
func (Common) Commands() []Spec { return nil }

// SpendTurn implements Voice.
func (v Common) SpendTurn(id engine.ID) string {
	return v.Name(id) + " has no turn to come, so this costs none."
}

// Fields implements Voice.
func (Common) Fields() []Field {
	return []Field{
		{"hp", func(b *engine.Body) int { return b.HP }, func(b *engine.Body, n int) { b.HP, b.MaxHP = n, max(b.MaxHP, n) }},
		{"maxhp", func(b *engine.Body) int { return b.MaxHP }, func(b *engine.Body, n int) { b.MaxHP = max(n, 0); b.HP = min(b.HP, b.MaxHP) }},
		{"step", func(b *engine.Body) int { return b.Step }, func(b *engine.Body, n int) { b.Step = n }},
	}
}

// Ended is the Situation of a fight that is over.
func (v Common) Ended() Situation {
	if v.Core.Round == 0 && v.Core.Outcome == engine.Undecided {
		return Situation{Text: "No fight is on"}
	}
	return Situation{Text: strings.TrimSuffix(verdict(engine.Ended{Outcome: v.Core.Outcome, Capped: v.Core.Stalled}), ".")}
}
