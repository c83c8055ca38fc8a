package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/rulings"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// ownCommand acts on the table rather than on the fight, and so is not on the tape.
type ownCommand struct {
	voice.Command
	do func(*Table, *voice.Args) (Reply, error)
}

func ownCommands() []ownCommand {
	many := []voice.Param{{Label: "Who", Kind: voice.Combatants}}
	choice := func(label string, optional bool, values ...string) voice.Param {
		return voice.Param{Label: label, Kind: voice.OneOf, Values: values, Optional: optional}
	}
	whole := []voice.Param{choice("How far", true, "exchange")}
	command := func(name, usage, example, help string, form []voice.Param, do func(*Table, *voice.Args) (Reply, error)) ownCommand {
		return ownCommand{voice.Command{Name: name, Usage: usage, Example: example, Help: help, Form: form}, do}
	}
	return []ownCommand{
		command("undo", "[exchange]", "undo exchange", "Take back the last line, or the whole exchange.", whole, travel(-1)),
		command("redo", "[exchange]", "redo", "Put back what was undone.", whole, travel(+1)),
		command("amend", "[WHO] cancel|halve|double|N|reroll|skip|wound NAME", "amend halve",
			"Change the last blow, or the last on someone: its damage, or its wound. Later dice are kept where they still fit.",
			[]voice.Param{
				{Label: "On", Kind: voice.OneCombatant, Optional: true},
				{Label: "How", Kind: voice.FreeText, Values: amendments}, {Label: "Wound", Kind: voice.FreeText, Optional: true},
			}, (*Table).amend),
		command("bot", "WHO…", "bot foes", "Have a bot decide and roll for someone. `auto` at a choice does so for one turn.", many, seatBot),
		command("human", "WHO…", "human foes", "Take someone back from the bot.", many, seatHuman),
		command("ask", "WHO…", "ask all", "Ask for someone's dice. The GM's own go with the foes'.", many, seatDice(true)),
		command("autoroll", "WHO…", "autoroll party", "Roll someone's dice without asking.", many, seatDice(false)),
		command("bag", "real|virtual", "bag real", "Name each chit from a real bag, or have them drawn.",
			[]voice.Param{choice("Bag", false, "real", "virtual")}, seatBag),
		command("show", "WHO", "show brin", "Show a whole card, with each condition and wound explained.",
			[]voice.Param{{Label: "Who", Kind: voice.OneCombatant}}, (*Table).show),
		command("odds", "[VERB|WHO]", "odds attack", "Show the odds of the exchange, for each choice.", nil, (*Table).showOdds),
		command("advice", "[all]", "advice", "Play each choice out many times, and show the chance to win and to die.", nil, (*Table).showAdvice),
		command("options", "", "options", "List the options in force.", nil, (*Table).showOptions),
		command("help", "[COMMAND|gm]", "help tag", "Show what can be typed now, or explain a command.", nil, (*Table).help),
	}
}

func (r *run) commands() []voice.Command {
	all := rulings.All(voice.Common{Core: r.core}, r.voice)
	for _, own := range ownCommands() {
		all = append(all, own.Command)
	}
	return all
}

// Commands lists what the GM can type at any prompt.
func (t *Table) Commands() []voice.Command { return t.now.commands() }

// commandFor returns the command that a line of the GM's starts with, unless the line answers the prompt.
func (t *Table) commandFor(words *voice.Typed) (do func(voice.Typed) (Reply, error), found bool) {
	forced, common := words.Accept("gm"), voice.Common{Core: t.now.core}
	name := words.Peek()
	if alias, is := map[string]string{"?": "help", "u": "undo"}[name]; is {
		name = alias
	}
	isVerb := slices.ContainsFunc(t.now.prompt.Options, func(o voice.Option) bool { return strings.EqualFold(o.Verb, name) })
	if ahead := *words; isVerb && !forced {
		if option, err := t.now.prompt.match(&ahead, common); err == nil && option >= 0 {
			return nil, false
		}
	}
	if name == "roll" && !forced && !strings.ContainsAny(words.Ahead(1), "dD") || name == "roll" && isModifier(words.Ahead(1)) {
		return nil, false // it rolls the dice that are awaited
	}
	if err := t.twoWays(*words); isVerb && !forced && err != nil {
		return func(voice.Typed) (Reply, error) { return Reply{}, err }, true
	}
	for _, own := range ownCommands() {
		if own.Name == name {
			return func(words voice.Typed) (Reply, error) {
				words.Skip(1)
				return own.do(t, &voice.Args{Typed: words, Common: common})
			}, true
		}
	}
	found = slices.ContainsFunc(t.now.commands(), func(c voice.Command) bool { return c.Name == name })
	return func(words voice.Typed) (Reply, error) {
		words.Skip(1)
		return t.rule(strings.TrimSpace(name + " " + words.Rest()))
	}, found
}

// twoWays refuses "flee ogre" from someone who is fighting the ogre, since either might be the one who flees.
func (t *Table) twoWays(words voice.Typed) error {
	a, chooser := voice.Args{Typed: words, Common: voice.Common{Core: t.now.core}}, t.now.prompt.chooser
	if !a.Accept("flee") || chooser == engine.Nobody {
		return nil
	}
	from := a.Accept("from")
	if other, err := a.Who(); err == nil && other.ID != chooser && (from || other.Opposes(a.Core.Bodies[chooser]) && other.Engaged(a.Core.Bodies[chooser])) {
		return fmt.Errorf("for %s to flee, type `flee` alone; for %s to, `gm flee %[2]s`", a.Name(chooser), a.Name(other.ID))
	}
	return nil
}

func travel(way int) func(*Table, *voice.Args) (Reply, error) {
	return func(t *Table, a *voice.Args) (Reply, error) {
		whole := !a.Done()
		if whole {
			if _, err := a.Word("way to go", []string{"exchange"}); err != nil {
				return Reply{}, errors.New("type it alone for one line, or with `exchange` for a whole exchange")
			}
		}
		if err := a.End(); err != nil {
			return Reply{}, err
		}
		passed, err := t.travel(way, whole)
		if err != nil {
			return Reply{}, err
		}
		notes := slices.Clone(t.now.notes)
		for _, ruling := range slices.Backward(passed) {
			if whole && way < 0 {
				notes = append(notes, "Taken back too (`redo` restores it): "+ruling)
			}
		}
		return Reply{notes}, nil
	}
}

func readSelection(a *voice.Args) (s selection, name string, err error) {
	var side sheet.Side
	switch {
	case a.Accept("all"):
		s.sides, name = []sheet.Side{sheet.Party, sheet.Foes, sheet.Bystanders}, "everyone"
	case side.UnmarshalText([]byte(a.Peek())) == nil:
		a.Skip(1)
		s.sides, name = []sheet.Side{side}, "the "+side.String()
	default:
		if s.ids, err = a.Many(); err != nil {
			return s, "", err
		}
		name = a.Names(s.ids)
	}
	return s, name, a.End()
}

// reseat changes the seating, and plays on if the prompt is no longer anyone's.
func (t *Table) reseat(seating Seating, format, name string) (Reply, error) {
	r := t.newRun(t.frame)
	r.Seating, r.Opens, r.notes = seating, t.frame.Opens, []string{fmt.Sprintf(format, name)}
	return t.play(r, r.Step)
}

func seatBot(t *Table, a *voice.Args) (Reply, error) {
	who, name, err := readSelection(a)
	if err != nil {
		return Reply{}, err
	}
	s := t.frame.Seating
	s.Bots, s.Asked = s.Bots.with(a.Core, who, true), s.Asked.with(a.Core, who, false)
	return t.reseat(s, "A bot plays %s.", name)
}

func seatHuman(t *Table, a *voice.Args) (Reply, error) {
	who, name, err := readSelection(a)
	if err != nil {
		return Reply{}, err
	}
	s := t.frame.Seating
	s.Bots = s.Bots.with(a.Core, who, false)
	var players selection
	for _, id := range who.ids {
		if a.Core.Cast[id].Side == sheet.Party {
			players.ids = append(players.ids, id)
		}
	}
	if slices.Contains(who.sides, sheet.Party) {
		players.sides = []sheet.Side{sheet.Party}
	}
	s.Asked = s.Asked.with(a.Core, players, true)
	return t.reseat(s, "No bot plays %s.", name)
}

func seatDice(asked bool) func(*Table, *voice.Args) (Reply, error) {
	return func(t *Table, a *voice.Args) (Reply, error) {
		who, name, err := readSelection(a)
		if err != nil {
			return Reply{}, err
		}
		s := t.frame.Seating
		if s.Asked = s.Asked.with(a.Core, who, asked); asked {
			return t.reseat(s, "Dice are asked for from %s.", name)
		}
		return t.reseat(s, "Dice are rolled for %s.", name)
	}
}

func seatBag(t *Table, a *voice.Args) (Reply, error) {
	kinds := []string{"real", "virtual"}
	i, err := a.Word("bag", kinds)
	if err = errors.Join(err, a.End()); err != nil {
		return Reply{}, err
	}
	s := t.frame.Seating
	s.Bag = i == 0
	return t.reseat(s, "The bag is %s.", kinds[i])
}
