package voice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Common words what the engine itself asks and tells. It is the last of the layers of a Voice.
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
		why = append(why, v.Bears(id, "", engine.Only(i)))
	}
	for _, tag := range v.Core.Tags {
		if m := tag.Tag.On(kind); tag.On == id && m != (sheet.Modifier{}) {
			why = append(why, fmt.Sprintf("%s: %s %s", v.Name(id), tag.Tag.Name, m))
		}
	}
	return why
}

// Boosted names the triggers' change to one side of the attack at hand, if there is any. It keeps a foe's number back.
func (v Common) Boosted(id engine.ID, change sheet.Modifier) (why []string) {
	if change != (sheet.Modifier{}) {
		why = append(why, v.Name(id)+"'s triggers"+When(v.Known(id), ": "+change.String()))
	}
	return why
}

// Plus names a weapon's plus as a reason. It keeps a foe's number back.
func (v Common) Plus(id engine.ID, w *sheet.Weapon) string {
	if v.Known(id) {
		return fmt.Sprintf("a %+d weapon", w.Plus)
	}
	return v.Name(id) + "'s weapon"
}

// Saving words a save of Who's.
func (v Common) Saving(ask engine.Ask, what string) Question {
	return Question{
		Title: strings.TrimSpace(v.Name(ask.Who) + " " + what), Owner: ask.Who, Why: v.Reasons(ask.Who, sheet.Saving),
		Results: [4]string{"failed", "failed", "passed", "passed"}, Save: true,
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
		q = v.amount(ask)
	case engine.AskBranch:
		if q.Title = "Which way it goes for " + v.Name(ask.Whom); c.Resolving.Do == sheet.DoChoose {
			q.Title = fmt.Sprintf("Which does %s pick for %s?", who, v.Name(ask.Whom))
		}
		q.Reflex = c.Wounding.On
	case engine.AskSave:
		if c.Resolving.Text == "" && c.Firing != nil {
			return v.Saving(ask, "saves against "+c.Firing.Name)
		} else if c.Resolving.Text == "" {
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
	case engine.AskHeadcount:
		q.Title = [...]string{"How many come", "The GM rolls"}[ask.Item]
	case engine.AskPower:
		q.Title = [...]string{"Damage", "Healing"}[ask.Item]
		if ask.Who != engine.Nobody {
			name, _ := v.called(ask.Who, c.Casting)
			q.Title += " of " + name
		}
	case engine.AskMoreTargets:
		q.Title = fmt.Sprintf("Who else does %s's %s take? (up to %d in all)", who, c.Casting.Name, c.MostTargets)
	case engine.AskMorale:
		q.Title = fmt.Sprintf("Morale of the %s, %s", sheet.Side(ask.Item), [...]string{
			engine.FirstLoss: "at their first loss", engine.HalfOut: "with half of them out"}[c.Shocks[ask.Item]])
	case engine.AskBroken:
		q.Title = "What do those who broke do?"
	case engine.AskEnd:
		q.Title, q.Why = v.ending()
	case engine.AskIdle:
		q.Title = "Between fights"
	case engine.AskAction:
		q.Title = "What does " + who + " do?"
	default:
		if q, known := v.triggerQuestion(ask); known {
			return q
		}
		return v.injuryQuestion(ask)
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
func (v Common) Entry(ask engine.Ask, entry int) string {
	if ask.Topic == engine.AskMishap {
		if mishaps := v.Core.Bodies[ask.Who].Sheet.Mishaps; entry < len(mishaps) {
			return mishaps[entry].Name
		}
		return "nothing"
	}
	if ask.Topic != engine.AskItem {
		return v.Core.Resolving.Branches[entry].Name
	}
	b := v.Core.Bodies[ask.Who]
	if places := b.Belongings(nil, ask.Item == 1); entry < len(places) {
		return b.Sheet.Items[places[entry]].Name
	}
	return "nothing"
}

// Option implements Voice.
func (v Common) Option(ask engine.Ask, move engine.Move) Option {
	o := Option{Target: move.Target}
	switch move.Verb {
	case engine.Done:
		if o.Verb, o.Label, o.Default = "done", "No more", true; ask.Topic == engine.AskBehind {
			o.Verb, o.Label = "nobody", "Nobody"
		} else if ask.Topic == engine.AskAction {
			o.Verb, o.Label, o.Told, o.Idle = "pass", "Pass", v.Name(ask.Who)+" passes.", true
		}
	case engine.Cast:
		return v.castOption(v.Core.Bodies[ask.Who], move)
	case engine.Also:
		o.Verb, o.Label = "also", v.Name(move.Target)
	case engine.Branch:
		branch := &v.Core.Resolving.Branches[move.Item]
		o.Verb, o.Label, o.Default = branch.Name, Capital(branch.Name), move.Item == 0
		if _, taken := AsModifier(branch.Name); taken { // alone, it would be read as a change to a roll
			o.Verb, o.How = "choose", branch.Name
		}
		if len(branch.Effects) > 0 && branch.Effects[0].Do == sheet.DoGive {
			o.Detail = v.Core.Book.Conditions[branch.Effects[0].Index].Text
		}
	case engine.Accept:
		o.Verb, o.Label, o.Default, o.Synonyms = "yes", "Use it", true, []string{"use"}
	case engine.Decline:
		o.Verb, o.Label = "no", "Not now"
	case engine.Invest:
		o.Verb, o.Label = strconv.Itoa(int(move.Item)), magicDice(int(move.Item))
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
	default:
		return v.injuryOption(ask, move)
	}
	return o
}

// Commands implements Voice.
func (Common) Commands() []Spec { return nil }

// Habits implements Voice.
func (v Common) Habits() []Habit {
	if !v.Core.Harm.Wounds() {
		return nil
	}
	return []Habit{{"pull", "pull a pinning weapon out", engine.AskPin}}
}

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

// Situation implements Voice. It has nothing to say while a fight is on.
func (v Common) Situation() Situation {
	switch c := v.Core; {
	case c.Phase == engine.Fighting:
		return Situation{}
	case c.Phase == engine.Unstarted:
		return Situation{Text: "Setting up"}
	case c.Round == 0 && c.Outcome == engine.Undecided:
		return Situation{Text: "No fight is on"}
	}
	return Situation{Text: strings.TrimSuffix(verdict(engine.Ended{Outcome: v.Core.Outcome, Capped: v.Core.Stalled}), ".")}
}
