package voice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// nouns words the built-in conditions that one has, rather than is.
var nouns = map[string]string{
	"gaping-wound": "a gaping wound", "cut-tendon": "a cut tendon", "weak-grip": "a weak grip", "punctured-lung": "a punctured lung", "off-aim": "a shaky aim",
}

// Bears says that someone is in some conditions or has them, with an adverb such as "still".
func (v Common) Bears(id engine.ID, adverb string, conditions engine.Conditions) string {
	var is, has, clauses []string
	for i := range conditions.All {
		if key := v.Core.Book.Conditions[i].Key; nouns[key] != "" {
			has = append(has, nouns[key])
		} else {
			is = append(is, key)
		}
	}
	if len(is) > 0 {
		clauses = append(clauses, strings.TrimSpace("is "+adverb)+" "+List(is, "or"))
	}
	if len(has) > 0 {
		clauses = append(clauses, strings.TrimSpace(adverb+" has")+" "+List(has, "or"))
	}
	return v.Name(id) + " " + strings.Join(clauses, ", and ")
}

// injuryLine words what wounds and other effects do to a body.
func (v Common) injuryLine(event engine.Event) Line {
	switch e := event.(type) {
	case engine.Maimed:
		return Wounding("%s's %s is gone for good.", v.Name(e.Who), e.Part)
	case engine.Defeated:
		how := [...]string{sheet.AtFirstMajor: "in place of a first Major Wound", sheet.AtZeroHP: "at 0 HP"}[e.How]
		return v.About(e.Who, Plain("%s falls %s.", v.Name(e.Who), how), v.Name(e.Who)+" falls.")
	case engine.Perished:
		return Wounding("On %s's death, %s", v.Name(e.Who), explained(e.Effect.Name, e.Effect.Text))
	case engine.Weakened:
		return v.weakened(e)
	case engine.Stressed:
		return v.changed(e.Who, "Stress", e.From, v.Core.Bodies[e.Who].Stress)
	case engine.ArmorLost:
		return v.changed(e.Who, "Armor", e.From, v.Core.Bodies[e.Who].Armor)
	case engine.Sliced:
		return v.changed(e.Who, "maximum HP", e.From, v.Core.Bodies[e.Who].MaxHP)
	case engine.ShieldBroke:
		return Wounding("%s's shield breaks.", v.Name(e.Who))
	case engine.Shattered:
		return Wounding("%s can't use %s until it heals.", v.Name(e.Who), APart(e.Part))
	case engine.Pinned:
		return Wounding("The weapon stays in %s's %s, which is unusable meanwhile.", v.Name(e.On), e.Part)
	case engine.Unpinned:
		return Wounding("The weapon is pulled out of %s.", v.Name(e.Who))
	case engine.Destroyed:
		return Wounding("%s's %s is destroyed.", v.Name(e.Who), e.Item)
	case engine.Scoured:
		return Say(RulingLine, "%s loses %s. The sheet lists none, so the GM says which.", v.Name(e.Who), Count(e.Items, "item"))
	case engine.Pushed:
		return Plain("%s is pushed away from %s.", v.Name(e.Who), v.Name(e.By))
	case engine.WentOn:
		return Plain("Half the blow, %d, goes on to %s.", e.Damage, v.Name(e.To))
	}
	return v.triggerLine(event)
}

func (v Common) weakened(e engine.Weakened) Line {
	var full, vague []string
	for a := range sheet.Ability(sheet.Abilities) {
		if from, to := e.From[a], v.Core.Bodies[e.Who].Scores[a]; from != to {
			full, vague = append(full, fmt.Sprintf("%s %d → %d", Ability(a), from, to)), append(vague, Ability(a))
		}
	}
	if len(full) == 0 {
		return Line{}
	}
	name, why := v.Name(e.Who), When(e.Winded, ", from the effort with a punctured lung")
	return v.About(e.Who, Wounding("%s's %s%s.", name, strings.Join(full, ", "), why), name+" loses "+List(vague, "and")+why+".")
}

func (v Common) changed(id engine.ID, what string, from, to int) Line {
	line, way := Wounding("%s's %s %d → %d.", v.Name(id), what, from, to), " falls."
	if to > from {
		way = " rises."
	} else if what == "Stress" {
		line.Kind = HealLine
	}
	return v.About(id, line, v.Name(id)+"'s "+what+way)
}

// APart is a part of the body with its article.
func APart(part sheet.Part) string {
	if part == sheet.Arm || part == sheet.Eye || part == sheet.Ear {
		return "an " + part.String()
	}
	return "a " + part.String()
}

// injuryQuestion words what conditions and effects on a body ask.
func (v Common) injuryQuestion(ask engine.Ask) Question {
	q, who, whom := Question{Owner: ask.Who}, v.Name(ask.Who), v.Name(ask.Whom)
	despite := func(what, failed string) {
		q = v.Saving(ask, "saves to "+what)
		q.Why, q.Results = append(q.Why, v.Core.Book.Conditions[ask.Item].Key), [4]string{failed, failed, "passed", "passed"}
	}
	switch ask.Topic {
	case engine.AskMoveSave:
		despite("move", "failed, and stays put")
	case engine.AskActSave:
		despite("attack", "failed, so no attack is made")
	case engine.AskGuardSave:
		despite("defend", "failed")
	case engine.AskBleed:
		q.Title = who + "'s Laceration"
	case engine.AskPin:
		q.Title, q.Reflex = "Does the weapon stay in "+whom+"?", true
	case engine.AskCleave:
		q.Title, q.Reflex = "Whom does "+who+"'s blow cleave into?", true
	case engine.AskBehind:
		q.Title, q.Reflex = "Who is behind "+whom+", to take half the damage?", true
	case engine.AskItem:
		q.Title = fmt.Sprintf("Which of %s's things %s", who, [...]string{"is destroyed", "burns"}[ask.Item])
	}
	return q
}

// injuryOption words the moves that deal with a pinning weapon, a blow that goes on, or a chore.
func (v Common) injuryOption(ask engine.Ask, move engine.Move) Option {
	o := Option{Target: move.Target}
	switch move.Verb {
	case engine.PullOut:
		o.Verb, o.Label, o.Default = "pull", "Pull it out", true
	case engine.LeaveIn:
		part := sheet.Part(move.Item)
		o.Verb, o.How, o.Label, o.Detail = "leave", part.String(), "Leave it in "+APart(part), "The limb is unusable meanwhile."
	case engine.Name:
		o.Verb, o.Label = "strike", v.Name(move.Target)
	case engine.Chore:
		condition := &v.Core.Book.Conditions[move.Item]
		o.Verb, o.How, o.Detail = cmp.Or(condition.Chore, "tend"), condition.Key, "Ends "+condition.Key+"."
		o.Label, o.Pressing = Capital(o.Verb)+" "+v.Name(move.Target), move.Target == ask.Who
		o.Told = fmt.Sprintf("%s spends an action to %s %s.", v.Name(ask.Who), o.Verb, cmp.Or(When(move.Target == ask.Who, "themself"), v.Name(move.Target)))
	case engine.Pull:
		o.Verb, o.Label, o.Pressing = "pull", "Pull the weapon out of "+v.Name(move.Target), move.Target == ask.Who
		if pins := v.Core.Pins; int(move.Item) < len(pins) {
			o.How, o.Detail = pins[move.Item].Part.String(), fmt.Sprintf("Costs %d CON.", pins[move.Item].Cost)
		}
	}
	return o
}

// MoveSaves names the saves that b needs in order to move, in a sentence.
func (v Common) MoveSaves(b *engine.Body) string {
	var saves []string
	for i := range (b.Conditions & v.Core.Lore.MoveSave).All {
		condition := &v.Core.Book.Conditions[i]
		saves = append(saves, fmt.Sprintf("a %s save (%s)", Ability(*condition.MoveSave), condition.Key))
	}
	return When(len(saves) > 0, "Needs "+List(saves, "and")+".")
}

const armRules = "Gone for good. Ours: with one arm, no two-handed or second weapon; with none, no weapon is held."

var partRules = [sheet.Parts]string{
	sheet.Hand: armRules, sheet.Arm: armRules,
	sheet.Leg: "Gone for good. Ours: with one leg, half speed; with none, unable to move.",
	sheet.Eye: "Gone for good. Ours: with one eye, disadvantage on ranged attacks; with none, blinded.",
	sheet.Ear: "Gone for good.", sheet.Jaw: "Gone for good.",
}

func (v Common) markInjuries(card *Card, b *engine.Body) {
	for part := range sheet.Part(sheet.Parts) {
		count := func(n int8) string { return Count(int(n), part.String()) }
		card.Mark(b.Lost[part] > 0, ConditionMark, count(b.Lost[part])+" lost", partRules[part])
		if b.Lost[part] == 1 {
			card.Marks[len(card.Marks)-1].Repeats = v.woundTook(card.Marks, part)
		}
		card.Mark(b.Shattered[part] > 0, ConditionMark, count(b.Shattered[part])+" shattered", "Unusable until all ability damage has healed.")
	}
	for _, pin := range v.Core.Pins {
		card.Mark(pin.On == b.ID, ConditionMark, "pinned "+pin.Part.String(), fmt.Sprintf("Unusable until the weapon is pulled out, which costs %d CON.", pin.Cost))
	}
	card.Mark(b.HalfStep != 0, TagMark, "half way", "One more move at half speed finishes the step.")
}

// woundTook reports whether one of some marks is a Major Wound that takes a part.
func (v Common) woundTook(marks []Mark, part sheet.Part) bool {
	names, wounds := v.Wounds("")
	return slices.ContainsFunc(marks, func(m Mark) bool {
		i := slices.Index(names, m.Name)
		return m.Kind == MajorMark && i >= 0 &&
			slices.ContainsFunc(wounds[i].In(v.Core.Book).Effects, func(e sheet.Effect) bool { return e.Do == sheet.DoMaim && e.Part == part })
	})
}
