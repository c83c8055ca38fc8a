package table

import (
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// An aside is a question that whoever typed a line may not have seen coming, such as a trigger's die before the d20 of an attack.
// The numbers of a line are for the exchange's own dice, so an aside takes them only where nothing else can be meant.

// gift is what a line has given to one hand of dice.
type gift struct {
	ask     engine.Ask
	trigger *sheet.Trigger
	owner   engine.ID
	name    string
	words   []string
}

func (r *run) firing() *sheet.Trigger {
	if r.core.Firing == nil {
		return nil
	}
	return r.core.Firing.Trigger
}

func (r *run) isAside(ask engine.Ask) bool {
	return r.core.Firing != nil || ask.Topic == engine.AskRecharge || ask.Topic == engine.AskMishap ||
		ask.Topic.Enters() && r.core.Bodies[ask.Who].Sheet.Summoned
}

// mayFeed reports whether the line's next numbers are for some dice. An aside has them at its own prompt, straight after another die
// of its own, or if it follows from a hit or a spell whose dice the same person has just given.
func (r *run) mayFeed(t *throw) bool {
	words, trigger := &r.typed, r.firing()
	if words.unread || !r.isAside(t.ask) {
		return true
	}
	waiting := atDice(&words.Typed)
	if trigger != nil && trigger == words.accepted {
		return true
	}
	if n := len(words.gifts); n > 0 && words.gifts[n-1].trigger == trigger && (trigger != nil || words.gifts[n-1].ask.Topic == t.ask.Topic) {
		return true
	}
	words.unclear = words.unclear || (waiting || words.spilled) && (words.from.GM || r.known(t.q.Owner))
	follows := t.ask.Topic == engine.AskMishap || trigger != nil && (trigger.When == sheet.AtDamaging || trigger.When == sheet.AtHit)
	return follows && slices.ContainsFunc(words.gifts, func(g gift) bool { return g.owner == t.q.Owner })
}

// noteGift remembers which dice a number of the line went to.
func (r *run) noteGift(t *throw, h *hand, word string) {
	words := &r.typed
	g := gift{t.ask, r.firing(), h.owner, t.q.Title, []string{word}}
	if len(t.hands) > 1 {
		g.name = r.holder(h) + "'s roll"
		words.spilled = words.spilled || !r.Seating.Asked.has(r.core, h.owner)
	}
	if n := len(words.gifts); n > 0 && words.gifts[n-1].name == g.name {
		words.gifts[n-1].words = append(words.gifts[n-1].words, word)
	} else {
		words.gifts = append(words.gifts, g)
	}
}

// explainGifts says where each number went, if an aside came among them.
func (r *run) explainGifts() {
	if !r.typed.unclear || r.typed.gifts == nil {
		return
	}
	var parts []string
	for _, g := range r.typed.gifts {
		parts = append(parts, fmt.Sprintf("%s for “%s”", strings.Join(g.words, " "), g.name))
	}
	r.notes = append(r.notes, "Your numbers were taken as "+strings.Join(parts, ", ")+".")
}

// holdBack drops what is left of the line where a question that it didn't foresee has to be answered first.
func (r *run) holdBack(ask engine.Ask, q voice.Question) {
	if words := &r.typed; !words.unread && !words.Done() && r.isAside(ask) {
		if q.Secret && !words.from.GM {
			q.Title = secretTitle
		}
		r.notes = append(r.notes, fmt.Sprintf("%q was not used, since this comes first: “%s”", words.Rest(), q.Title))
	}
}

// secretTitle stands for a question that players may not know of.
const secretTitle = "The GM is settling something"
