package voice

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/spelling"
)

// Args is the fight that a command acts on and, while a line is being read, the words that are left.
type Args struct {
	Typed
	Common
	Voice Voice
	// Log adds a line to the log. Only a command's Run may call it.
	Log func(Line)
	// Invest answers ahead how many magic dice the command's spell takes. Only a command's Run may call it.
	Invest func(magicDice int)
	// Speaker names the player who gave the command. It is empty for the GM.
	Speaker string
	// Notes are remarks for whoever gave the command.
	Notes []string
	// Known lists the sheets that can be added to a side by name, besides those of the fight and the starter bestiary.
	Known func(sheet.Side) []sheet.Combatant
	// Asking is set while a question waits for its answer.
	Asking bool
	// Legacy is set for a command that a tape of the first format holds as text. It keeps the meaning that it had then.
	Legacy bool
	// Absent makes a group mean those of it who have fled or surrendered.
	Absent bool
	// Quiet is set by a command that changed nothing that players may know of.
	Quiet bool
}

// Rule logs what the GM has ruled, or a player has done.
func (a *Args) Rule(format string, args ...any) {
	a.Log(Say(RulingLine, "%s: %s", cmp.Or(When(a.Speaker != "", a.Speaker+" (player)"), "GM"), fmt.Sprintf(format, args...)))
}

// End refuses words that are left over.
func (a *Args) End() error {
	if a.Done() {
		return nil
	}
	return fmt.Errorf("%q was not understood", a.Left())
}

// AtFace reports whether the next word is a bare number, a total or a modifier, rather than dice to be rolled.
func (a *Args) AtFace() bool {
	_, modifier := AsModifier(a.Peek())
	_, err := strconv.Atoi(strings.TrimPrefix(a.Peek(), "="))
	return modifier || err == nil
}

// Word takes one of some words by unique prefix, and returns its place.
func (a *Args) Word(what string, words []string) (int, error) {
	places, fit := a.Best(words)
	switch {
	case len(places) == 1:
		a.Skip(fit.Words)
		return places[0], nil
	case len(places) > 1:
		return 0, Ambiguous(a.Ahead(0), words, places)
	case a.Done():
		return 0, fmt.Errorf("say which %s: %s", what, List(words, "or"))
	}
	if near := spelling.Suggest(a.Peek(), words); near != "" {
		return 0, fmt.Errorf("there is no %s %q; did you mean %s?", what, a.Ahead(0), near)
	}
	return 0, fmt.Errorf("there is no %s %q; there is %s", what, a.Ahead(0), List(words, "and"))
}

// Pick returns the place of the one word that a whole text is, or is the start of.
func Pick(what, text string, words []string) (int, error) {
	if i := slices.Index(words, text); i >= 0 {
		return i, nil
	}
	a := Args{Typed: Read(text)}
	i, err := a.Word(what, words)
	return i, cmp.Or(err, a.End())
}

// Ambiguous is the error for a word that fits several names.
func Ambiguous(word string, names []string, places []int) error {
	fits := make([]string, len(places))
	for i, place := range places {
		fits[i] = names[place]
	}
	return fmt.Errorf("%q could be %s", word, List(fits, "or"))
}

// Number takes a whole number.
func (a *Args) Number(what string) (int, error) {
	n, err := strconv.Atoi(strings.Replace(a.Peek(), "−", "-", 1))
	if err != nil || n < -sheet.MaxNumber || n > sheet.MaxNumber {
		return 0, fmt.Errorf("%s must be a whole number, a million at most", what)
	}
	a.Skip(1)
	return n, nil
}

var diceLike = regexp.MustCompile(`^[-+({\[]*(\d|d[\d%])|^\[(sum|dice)\]|^[({\[]+$`)

// diceGoOn matches a word that can only be more of the dice before it.
var diceGoOn = regexp.MustCompile(`^([-+]$|[-+][-+({\[]*(\d|d[\d%])|[!*×/÷<>≤≥\[]|[kd][hl](\d|$)|cs([<>=≤≥\d]|$)|ro?[<>=≤≥\d])`)

// AtDice reports whether the next word is a number or dice. In quotes it may be someone's name.
func (a *Args) AtDice() bool { return diceLike.MatchString(a.Peek()) && !a.AtQuotedName() }

// AtQuotedName reports whether the next word is a whole label in quotes, which makes it a name whatever else it looks like.
func (a *Args) AtQuotedName() bool {
	return a.Quoted() && slices.ContainsFunc(a.Labels(), func(label string) bool { return strings.EqualFold(label, a.Ahead(0)) })
}

// Dice takes a number or dice, which may have spaces round their signs and within brackets.
func (a *Args) Dice(what string) (dice.Expr, error) {
	if a.Done() {
		return dice.Expr{}, fmt.Errorf("say how much %s: a number, or dice such as 2d6", what)
	}
	text := a.nextEnclosed()
	for !a.Done() && (diceGoOn.MatchString(a.Peek()) || diceUnfinished.MatchString(text)) {
		text += " " + a.nextEnclosed()
	}
	expr, err := dice.Parse(text)
	a.Notes = append(a.Notes, expr.Notes()...)
	return expr, err
}

var diceUnfinished = regexp.MustCompile(`([-+*×/÷<>=≤≥]|(?i)cs)$`)

// Labels lists the cast's labels by ID. Those who were removed can't be named.
func (v Common) Labels() []string {
	labels := make([]string, len(v.Core.Cast))
	for id, role := range v.Core.Cast {
		if v.Core.Bodies[id].Status != engine.Removed {
			labels[id] = role.Label
		}
	}
	return labels
}

// ByID reads a word of the form #3.
func (v Common) ByID(word string) (engine.ID, bool) {
	id, err := strconv.Atoi(strings.TrimPrefix(word, "#"))
	return engine.ID(id), strings.HasPrefix(word, "#") && err == nil && id >= 0 && id < len(v.Core.Bodies)
}

// Who takes one combatant's name. Where several fit, and only one of them is in the fight, that one is meant.
func (a *Args) Who() (*engine.Body, error) {
	if id, ok := a.ByID(a.Peek()); ok && !a.AtQuotedName() {
		a.Skip(1)
		return a.Core.Bodies[id], nil
	}
	labels := a.Labels()
	places, fit := a.Best(labels)
	var standing []int
	for _, id := range places {
		if a.Core.Bodies[id].In() {
			standing = append(standing, id)
		}
	}
	if len(standing) == 1 {
		places = standing
	}
	switch {
	case len(places) == 1:
		a.Skip(fit.Words)
		return a.Core.Bodies[places[0]], nil
	case len(places) > 1:
		return nil, Ambiguous(a.Ahead(0), labels, places)
	case a.Done():
		return nil, errors.New("say who")
	}
	for _, role := range a.Core.Hidden {
		if a.Fits(role.Sheet.Name).Words > 0 || IsPlural(Key(a.Peek()), role.Sheet.Name) {
			return nil, fmt.Errorf("%s is hidden, and outside the fight; `reveal` it first. Until then only `set`, `sheet` and `remove` reach it, by itself", role.Sheet.Name)
		}
	}
	if near := spelling.Suggest(a.Ahead(0), labels); near != "" {
		return nil, fmt.Errorf("nobody is called %q; did you mean %s?", a.Ahead(0), near)
	}
	return nil, fmt.Errorf("nobody is called %q", a.Ahead(0))
}

// Wounds lists the book's wounds, and their names. Where several tables have a name, that of the given damage type is meant.
func (v Common) Wounds(damageType string) (names []string, wounds []engine.WoundName) {
	for t, table := range v.Core.Book.Tables {
		for _, major := range []bool{false, true} {
			for entry, wound := range table.Wounds(major) {
				if i := slices.Index(names, wound.Name); i < 0 {
					names, wounds = append(names, wound.Name), append(wounds, engine.WoundName{Table: t, Major: major, Entry: entry})
				} else if table.Type == damageType {
					wounds[i] = engine.WoundName{Table: t, Major: major, Entry: entry}
				}
			}
		}
	}
	return names, wounds
}

// Wound finds one of Wounds by its name.
func (v Common) Wound(name, damageType string) (*engine.WoundName, error) {
	names, wounds := v.Wounds(damageType)
	i, err := Pick("wound", name, names)
	if err != nil {
		return nil, err
	}
	return &wounds[i], nil
}

// Amend edits a copy of b's sheet, and puts it in force.
func Amend(game *engine.Core, b *engine.Body, edit func(*sheet.Combatant)) {
	edited, setup := *b.Sheet, game.Draft()
	edit(&edited)
	setup.Cast[b.ID].Sheet = &edited
	game.Bind(setup)
}
