package table

import (
	"cmp"
	"slices"

	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/voice"
)

// Health is how much players are told of the foes' health. Without one it is words.
type Health string

// The ways of telling it.
const (
	NoHealth        Health = "nothing"
	HealthInWords   Health = "words"
	HealthInNumbers Health = "numbers"
)

func (a Audience) seesAll() bool { return a.GM || a.Numbers }

// veil is what is kept from the audience at a prompt.
func (a Audience) veil() voice.Veil {
	return voice.Veil{Foes: !a.seesAll(), Needs: !a.seesAll() && a.HideNeeds}
}

// wording is a line of the log as the audience reads it.
func (a Audience) wording(line voice.Line) string {
	switch ofHealth := line.Kind != voice.RollLine && line.Blind != ""; {
	case a.seesAll(), ofHealth && a.Health == HealthInNumbers:
		return line.Text
	case ofHealth && a.Health == NoHealth, line.Kind == voice.RollLine && a.HideNeeds:
		return cmp.Or(line.Blind, line.Vague, line.Text)
	}
	return cmp.Or(line.Vague, line.Text)
}

// veilCard returns a card as a player or the shared screen sees it.
func (r *run) veilCard(card voice.Card, a Audience) voice.Card {
	switch {
	case a.plays(card.ID) || r.known(card.ID):
		return card
	case a.Numbers:
		card.Notes, card.Orders = "", nil // showing a foe's numbers is not showing the GM's notes on it
		return card
	}
	veiled := card.Veiled()
	switch a.Health {
	case HealthInNumbers:
		veiled.HP = card.HP
	case NoHealth:
		veiled.Health = ""
	}
	return veiled
}

// veilPrompt turns the prompt into what a player or the shared screen sees of it.
func (r *run) veilPrompt(p *Prompt, a Audience) {
	veil := a.veil()
	if p.Owner == engine.Nobody || veil.Needs && p.Kind == DicePrompt {
		p.Why = nil
	}
	if !p.Yours {
		*p = Prompt{ID: p.ID, Question: p.Question, Kind: p.Kind, Title: p.Title, Why: p.Why, Owner: p.Owner, Who: p.Who}
		if r.prompt.secret {
			p.Title, p.Why, p.Owner, p.Who = secretTitle, nil, engine.Nobody, "The GM"
		}
		return
	}
	if veil.Needs {
		p.Needs, p.Needed = "", 0
	}
	p.RollOnly = a.Rolled && p.Kind == DicePrompt
	p.Hands = slices.DeleteFunc(slices.Clone(p.Hands), func(h Hand) bool { return !a.plays(h.Owner) && (len(h.Dice) > 0 || veil.Needs) })
	if own := slices.IndexFunc(p.Hands, func(h Hand) bool { return h.Asked }); own >= 0 {
		h := &p.Hands[own]
		if !a.plays(p.Owner) { // the other side of an opposed roll is awaited too
			p.Owner, p.Who, p.Hint = h.Owner, h.Who, "Type "+diceNames(h.Dice[len(h.Faces):])+". Enter rolls."
		}
		if h.FacesOnly = r.hidesSum(r.prompt.test, a); h.FacesOnly {
			h.Bonus, h.Low, h.High = 0, 1, 20
		}
	}
	if veil.Foes && len(r.prompt.moves) > 0 {
		veiled := rules.VeiledVoice(r.core, veil)
		p.Options = slices.Clone(p.Options)
		for i, move := range r.prompt.moves {
			p.Options[i].Detail = veiled.Option(r.prompt.ask, move).Detail
		}
	}
}

// hidesSum reports whether what is added to a test's d20 would tell an audience of a foe's sheet. The test may be nil.
func (r *run) hidesSum(test *engine.Test, a Audience) bool {
	veil := a.veil()
	return test != nil && veil.Foes && (!r.known(test.Who) || veil.Needs && !r.known(test.Whom))
}
