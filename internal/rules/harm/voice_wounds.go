package harm

import (
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

type woundVoice struct {
	restVoice
	w *Wounder
}

func newWoundVoice(l voice.Layer) voice.Voice {
	return woundVoice{restVoice{l}, l.Core.Harm.(*Wounder)}
}

func (v woundVoice) Question(ask engine.Ask) voice.Question {
	q := voice.Question{Owner: ask.Who}
	switch ask.Topic {
	case AskWound:
		wound := WoundOf(ask, 0)
		q.Title = fmt.Sprintf("%s %s wound for %s", voice.Severity(wound.Major), v.w.Book.Tables[wound.Table].Type, v.Name(ask.Whom))
	case AskCalled:
		q.Title = "Which Minor Wound does " + v.Name(ask.Whom) + " take?"
	case AskDeathSave:
		q = v.Saving(ask, "saves against death")
		q.Why = append(q.Why, "the same Major Wound again")
	default:
		return v.restVoice.Question(ask)
	}
	return q
}

func (v woundVoice) Entry(ask engine.Ask, entry int) string {
	if ask.Topic == AskWound {
		return WoundOf(ask, entry).In(v.w.Book).Name
	}
	return v.Next.Entry(ask, entry)
}

func (v woundVoice) Option(ask engine.Ask, move engine.Move) voice.Option {
	if ask.Topic != AskCalled {
		return v.restVoice.Option(ask, move)
	}
	wound := WoundOf(ask, int(move.Item)).In(v.w.Book)
	return voice.Option{Target: move.Target, Verb: strings.ToLower(wound.Name), Label: wound.Name, Detail: voice.Explain(wound.Text, wound.Ours)}
}

func (v woundVoice) Line(event engine.Event) voice.Line {
	if e, is := event.(Tallied); is {
		return v.tallied(e)
	}
	return v.restVoice.Line(event)
}

// tallied says why a blow wounds, or doesn't (M19, M20).
func (v woundVoice) tallied(e Tallied) voice.Line {
	f, name := v.w.Bodies[e.Who], v.Name(e.Who)
	if e.Damage == 0 {
		return voice.Plain("%s takes no damage.", name)
	}
	sum := fmt.Sprintf("%d damage", e.Tally)
	if v.w.tallyKept() == 1 {
		sum += " this " + ArmorWindow.In(v.w.Options).Word
	}
	soaks := voice.When(e.Soaked > 0, fmt.Sprintf("Armor soaks %d of the %d. ", e.Soaked, e.Damage))
	switch {
	case f.Sheet.NoWounds:
		return v.About(e.Who, voice.Plain("%s", strings.TrimSpace(soaks)), "Armor soaks some of it.")
	case e.Tally <= e.Armor && !e.Wounds:
		return v.About(e.Who, voice.Plain("%s%s doesn't pass %s's Armor %d: no wound.", soaks, sum, name, e.Armor), name+"'s Armor holds: no wound.")
	case !e.Wounds:
		return v.About(e.Who, voice.Plain("%s%s passes %s's Armor %d, but there is no wound.", soaks, sum, name, e.Armor), "There is no wound.")
	case e.Tally <= e.Armor:
		return voice.Plain("It wounds %s, whatever the Armor.", name)
	}
	return v.About(e.Who, voice.Plain("%s%s passes %s's Armor %d%s.", soaks, sum, name, e.Armor, voice.When(f.HP < v.w.majorBelow, fmt.Sprint(", with HP below ", v.w.majorBelow))), "It gets past "+name+"'s Armor.")
}

func (v woundVoice) Card(id engine.ID) voice.Card {
	card, b, victim := v.restVoice.Card(id), v.w.Bodies[id], &v.w.Victims[id]
	card.Tally = &voice.Gauge{Now: victim.Tally, Of: b.Armor}
	if victim.defeat != sheet.ByWounds {
		card.Traits = slices.Insert(card.Traits, 0, [...]string{sheet.AtZeroHP: "Dies at 0 HP", sheet.AtFirstMajor: "Dies at its first Major Wound"}[victim.defeat])
	}
	if b.Sheet.NoWounds {
		card.Traits = slices.Insert(card.Traits, 0, "Takes no wounds")
	}
	return card
}

func (v woundVoice) Fields() []voice.Field {
	return append(v.restVoice.Fields(), voice.Field{
		Name: "tally",
		Get:  func(b *engine.Body) int { return v.w.Victims[b.ID].Tally },
		Set:  func(b *engine.Body, n int) { v.w.SetTally(b.ID, max(n, 0)) },
	})
}

func (v woundVoice) Commands() []voice.Spec {
	wounds, _ := v.Wounds("")
	return append([]voice.Spec{{
		Name: "wound", Usage: "WHO NAME", Example: "wound brin knockdown", Help: "Give a wound by name, with all its effects and no damage.",
		Form: []voice.Param{voice.Someone, voice.Choose("Wound", "wound", wounds...)}, Suits: voice.Unless(engine.Dead), Run: v.wound,
	}}, v.restVoice.Commands()...)
}

func (v woundVoice) wound(a *voice.Args, c *voice.Command) error {
	name, err := v.Wound(c.Wound, "")
	if err != nil {
		return err
	}
	a.Rule("%s is wounded.", v.Name(c.Who[0]))
	v.w.Inflict(v.w.Bodies[c.Who[0]], *name, engine.NoCause)
	return nil
}
