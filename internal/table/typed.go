package table

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/spelling"
	"fray/internal/voice"
)

// typed is a line of answers on its way into the fight. Each question takes the words that it needs.
type typed struct {
	voice.Typed
	from   Audience
	enter  bool      // the line was empty, and nothing has used that yet
	unread bool      // no question has taken anything from it
	aimed  bool      // it has picked an option that has a target
	fed    bool      // it has given a die
	botFor engine.ID // whose turn `auto` has left to the bot

	// rolling is whose damage the line also rolls, since it has rolled their d20.
	rolling *engine.ID
	// attacker is whose d20 the line has given at a brisk pace, and damage the faces that it has for their damage, while others roll.
	attacker *engine.ID
	damage   voice.Typed

	magicDice int            // how many it has said that its spell takes
	accepted  *sheet.Trigger // the one that it has just said yes to
	gifts     []gift
	spilled   bool // it has given a face to an opponent's hand that wasn't asked for
	unclear   bool // an aside has come among its numbers
}

// speaks reports whether the line has more to say for a question's owner.
func (t *typed) speaks(owner engine.ID) bool { return (t.enter || !t.Done()) && t.from.plays(owner) }

func (t *typed) used() { t.enter, t.unread = false, false }

// discard drops what is left of the line, and says so.
func (t *typed) discard(r *run) {
	t.takeDiceBack()
	if !t.Done() {
		r.notes = append(r.notes, fmt.Sprintf("%q was not needed.", t.Rest()))
	}
}

// discardDice keeps dice that were typed for one exchange from being spent on another.
func (t *typed) discardDice(r *run) {
	if t.takeDiceBack(); atDice(&t.Typed) {
		t.discard(r)
	}
}

// setDiceAside keeps the damage of a miss, in case the answer to it calls for that. Other dice are dropped.
func (t *typed) setDiceAside(r *run) {
	if t.attacker != nil && atDice(&t.Typed) {
		t.damage, t.Typed = t.Typed, voice.Typed{}
	} else if atDice(&t.Typed) {
		t.discard(r)
	}
}

func (t *typed) takeDiceBack() {
	if !t.damage.Done() {
		t.Typed, t.damage = t.damage, voice.Typed{}
	}
}

// atDice reports whether the next word is meant for a roll: a face, a total, a modifier, or a word that rolls it.
// In quotes it is a name or a remark.
func atDice(words *voice.Typed) bool {
	word := words.Peek()
	return !words.Quoted() && (isModifier(word) || isNumber(word) || strings.HasPrefix(word, "=") || word == "roll" || word == "auto")
}

func isModifier(word string) bool {
	_, is := voice.AsModifier(word)
	return is
}

func isNumber(word string) bool {
	_, err := strconv.Atoi(word)
	return word != "" && (err == nil || errors.Is(err, strconv.ErrRange)) && word[0] != '+' && word[0] != '-'
}

// otherWords are what people say for our words. They are suggested, never assumed.
var otherWords = map[string]string{
	"hit": "attack", "shoot": "attack", "strike": "attack", "stab": "attack", "run": "move", "walk": "move", "charge": "attack",
	"damage": "hurt", "harm": "hurt", "cure": "clear", "condition": "give", "skip": "end", "done": "end", "pass": "end", "back": "undo",
}

// notUnderstood is the error for a line that means nothing at a prompt.
func (r *run) notUnderstood(p *pending) error {
	if r.typed.enter {
		return fmt.Errorf("there is no usual answer here. %s", p.Hint)
	}
	aim := engine.Nobody
	if ahead := (voice.Args{Typed: r.typed.Typed, Common: voice.Common{Core: r.core}}); ahead.Next() != "" {
		if b, err := ahead.Who(); err == nil {
			aim = b.ID
		}
	}
	if why := p.barred(r.typed.Peek(), aim); why != "" {
		return errors.New(why)
	}
	var known []string
	for _, option := range p.Options {
		known = append(known, option.Verb)
	}
	if r.typed.from.GM {
		for _, command := range r.commands() {
			known = append(known, command.Name)
		}
	}
	near := otherWords[r.typed.Peek()]
	if !slices.Contains(known, near) {
		near = spelling.Suggest(r.typed.Peek(), known)
	}
	if near != "" && !atDice(&r.typed.Typed) {
		return fmt.Errorf("%q is not understood here; did you mean %s?", r.typed.Ahead(0), near)
	}
	return fmt.Errorf("%q is not understood here. %s", r.typed.Ahead(0), p.Hint)
}
