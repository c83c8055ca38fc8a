package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// aftermath is what had followed a blow that was then amended. The fight is played again from the blow,
// and these answers are used again as far as they still fit, so that nobody rolls twice.
type aftermath struct {
	// Amending is set until the blow's own step is over. Meanwhile any of Spare may answer a question.
	Amending bool
	Spare    []entry
	// Later must fit in order.
	Later []entry
}

func (r *run) laterIsDue() bool {
	return len(r.Later) > 0 && !r.frozen && r.Reopened == nil && (!r.Amending || !r.Later[0].First)
}

func (r *run) takeSpare(answers func(entry) bool) (e entry, found bool) {
	i := slices.IndexFunc(r.Spare, answers)
	if found = i >= 0 && !r.frozen && r.Reopened == nil; found {
		e = r.Spare[i]
		r.Spare = slices.Delete(r.Spare, i, i+1)
	}
	return e, found
}

// reuse takes an answer from the aftermath. Once one doesn't fit, only the GM's commands are kept.
func (r *run) reuse(answers func(entry) bool) (e entry, found bool) {
	if e, found = r.takeSpare(answers); found {
		return e, true
	}
	switch {
	case !r.laterIsDue():
	case answers(r.Later[0]):
		e, r.Later = r.Later[0], r.Later[1:]
		return e, true
	case !r.Amending:
		r.Later = slices.DeleteFunc(slices.Clone(r.Later), func(e entry) bool { return e.Kind != commandEntry })
		r.notes = append(r.notes, "What came after that no longer fits, and was taken back.")
	}
	return e, false
}

// Rule implements engine.Referee. Every blow goes on the tape, so that `amend` can find it.
func (r *run) Rule(blow engine.Blow) engine.Ruling {
	same := func(e entry) bool { return e.Kind == blowEntry && e.Blow == blow }
	e := entry{Kind: blowEntry, Blow: blow}
	if r.cursor < len(r.Tape) {
		if e = r.Tape[r.cursor]; !same(e) {
			panic(diverged{r.cursor})
		}
		r.cursor++
	} else {
		if spare, found := r.takeSpare(same); found {
			e = spare
		} else if r.laterIsDue() && r.Later[0].Kind == blowEntry {
			if same(r.Later[0]) {
				e = r.Later[0]
			}
			r.Later = r.Later[1:]
		} else {
			r.anchor()
		}
		r.record(e)
	}
	r.blow = blow
	if e.Ruling == nil {
		return engine.Ruling{Damage: blow.Damage}
	}
	r.say(voice.Say(voice.RulingLine, "GM: the blow on %s %s.", r.core.Cast[blow.At].Label, e.Line).As(voice.Lead))
	return *e.Ruling
}

// anchor keeps the state from which the entry that is about to be recorded can be changed.
// An earlier one stays if it is of the same line, or of the same exchange.
func (r *run) anchor() {
	if r.Anchor == nil || r.Step.TapeAt-r.Anchor.TapeAt > maxWindow || !r.struck && !r.exchangeIsAnchored() {
		r.Anchor = new(r.Step)
	}
	r.struck = true
}

func (r *run) exchangeIsAnchored() bool {
	for _, e := range slices.Backward(r.Tape[r.Anchor.TapeAt:]) {
		if e.Assumed != "" || e.Opens || e.Kind == commandEntry {
			return e.Assumed != "" && !e.endsTurn()
		}
	}
	return false
}

// rewound returns a run whose tape ends with one of the frame's entries, and has the rest as its aftermath.
func (t *Table) rewound(at int) *run {
	r := t.newRun(t.frame)
	after := slices.Concat(r.Tape[at+1:], r.Spare, r.Later)
	own := slices.IndexFunc(after, func(e entry) bool { return e.First || e.Kind == commandEntry })
	if own < 0 {
		own = len(after)
	}
	r.Tape, r.aftermath, r.struck = r.Tape[:at+1], aftermath{true, slices.Clone(after[:own]), after[own:]}, true
	r.Amends, r.Reopened = true, nil
	return r
}

// lastBlow returns the place on the tape of the last blow on someone, or on anyone for Nobody, or -1.
func (f *frame) lastBlow(on engine.ID) int {
	for i, e := range slices.Backward(f.Tape) {
		if f.Anchor != nil && e.Kind == blowEntry && (on == engine.Nobody || e.Blow.At == on) {
			return i
		}
	}
	return -1
}

func (e *entry) ruling() engine.Ruling {
	if e.Ruling != nil {
		return *e.Ruling
	}
	return engine.Ruling{Damage: e.Blow.Damage}
}

var amendments = []string{"cancel", "halve", "double", "reroll", "skip", "wound"}

func amendCommand(c voice.Common) ownCommand {
	form := []voice.Param{
		voice.Param{Label: "On", Field: "who", Kind: voice.OneCombatant}.Maybe(""),
		voice.Choose("How", "choice", amendments...).Maybe(""), voice.Blank("Or make the damage", "number").Maybe("").OrElse("choice"),
	}
	if wounds, _ := c.Wounds(""); wounds != nil {
		form = append(form, voice.Choose("Wound", "wound", wounds...).Maybe("").OrElse("number"))
	}
	return ownCommand{voice.Spec{
		Name: "amend", Usage: "[WHO] cancel|halve|double|N|reroll|skip|wound NAME", Example: "amend halve",
		Help: "Change the last blow, or the last on someone: its damage, or its wound. Later dice are kept where they still fit.",
		Form: form, TakesRemoved: true, Read: readAmend, Complete: completeAmend,
	}, (*Table).amend}
}

var errHow = fmt.Errorf("say how: %s; `reopen` changes an answer or a die that was not asked for", voice.List(append(amendments, "a number"), "or"))

func readAmend(a *voice.Args, c *voice.Command) error {
	if !slices.Contains(amendments, a.Peek()) && a.AtCombatant() && a.Ahead(1) != "" {
		if err := a.Fill(c, voice.Someone); err != nil {
			return err
		}
	}
	if a.Accept("to"); isNumber(a.Peek()) {
		return a.Fill(c, voice.Blank("damage", "number"))
	}
	if a.Accept("half") {
		c.Choice = "halve"
	} else if a.Fill(c, voice.Choose("How", "choice", amendments...)) != nil {
		return errHow
	}
	if wounds, _ := a.Wounds(""); c.Choice == "wound" && wounds != nil {
		return a.Fill(c, voice.Choose("Wound", "wound", wounds...))
	} else if c.Choice == "wound" {
		return errNoWounds
	}
	a.Accept("wound")
	return nil
}

var errNoWounds = errors.New("these rules have no wounds")

func completeAmend(a *voice.Args, c *voice.Command) error {
	if c.Wound != "" {
		c.Choice = cmp.Or(c.Choice, "wound")
	}
	switch {
	case c.Choice == "" && c.Number == nil:
		return errHow
	case c.Number != nil && *c.Number < 0:
		return errors.New("the damage can't be below 0")
	case len(a.Core.Book.Tables) == 0 && slices.Index(amendments, c.Choice) > slices.Index(amendments, "double"):
		return errNoWounds
	case c.Wound != "" && c.Choice != "wound":
		return fmt.Errorf("pick a wound or %s, one at a time", c.Choice)
	}
	return nil
}

func (t *Table) amend(a *voice.Args, c *voice.Command) (Reply, error) {
	on := engine.Nobody
	if len(c.Who) > 0 {
		on = c.Who[0]
	}
	at := t.frame.lastBlow(on)
	if at < 0 {
		return Reply{}, errors.New("there is no such blow among the latest, and only those can be amended; `undo` goes further back, and `set` edits")
	}
	r := t.rewound(at)
	if err := r.amendBlow(a, c, &r.Tape[at]); err != nil {
		return Reply{}, err
	}
	return t.play(r, *r.Anchor)
}

func (r *run) amendBlow(a *voice.Args, c *voice.Command, e *entry) (err error) {
	ruling, how := e.ruling(), c.Choice
	switch how {
	case "cancel":
		ruling = engine.Ruling{NoWound: true}
	case "halve":
		ruling.Damage /= 2
	case "double":
		ruling.Damage = min(ruling.Damage*2, sheet.MaxNumber)
	case "":
		ruling.Damage = *c.Number
	case "skip":
		ruling.NoWound, ruling.Wound = true, nil
	case "wound":
		ruling.NoWound = false
		ruling.Wound, err = a.Wound(c.Wound, e.Blow.Type)
	case "reroll":
		rolls := 0
		for rolls < len(r.Spare) && r.Spare[rolls].Kind == tableEntry {
			rolls++
		}
		if rolls == 0 && !ruling.NoWound && ruling.Wound == nil {
			return errors.New("no die has been rolled for that blow's wound")
		}
		r.Spare, ruling.NoWound, ruling.Wound = r.Spare[rolls:], false, nil
	}
	if how != "cancel" && how != "skip" && e.Ruling != nil && e.Ruling.Damage == 0 {
		ruling.NoWound = false
	}
	if err == nil {
		e.Ruling, e.Line = &ruling, amendedText(e.Blow, ruling, how == "reroll", a.Core.Book)
	}
	return err
}

func amendedText(blow engine.Blow, ruling engine.Ruling, reroll bool, book *sheet.Book) string {
	text := fmt.Sprintf("does %d", ruling.Damage)
	if ruling.Damage != blow.Damage {
		text += fmt.Sprintf(", not %d", blow.Damage)
	}
	switch {
	case reroll:
		text += ", and its wound is rolled again"
	case ruling.Wound != nil:
		text += ", and its wound is " + ruling.Wound.In(book).Name
	case ruling.NoWound && ruling.Damage > 0:
		text += ", with no wound"
	}
	return text
}
