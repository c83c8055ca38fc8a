package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/rules/turns"
	"fray/internal/rulings"
	"fray/internal/sheet"
	"fray/internal/spelling"
	"fray/internal/voice"
)

// ownCommand acts on the table rather than on the fight, and so is not on the tape.
type ownCommand struct {
	voice.Spec
	do action
}

type action func(*Table, *voice.Args, *voice.Command) (Reply, error)

func ownCommands(c voice.Common, v voice.Voice) []ownCommand {
	travelling := func(name, example, help string, way int) ownCommand {
		form := []voice.Param{voice.Choose("How far", "choice", "exchange", "line").Maybe("")}
		read := func(a *voice.Args, c *voice.Command) error {
			if a.Fill(c, form...) != nil {
				return errors.New("type it with `line` for one line, or with `exchange` for a whole exchange")
			}
			return nil
		}
		return ownCommand{voice.Spec{Name: name, Usage: "[exchange|line]", Example: example, Help: help, Form: form, Read: read}, travel(way)}
	}
	seating := func(name, example, help string, do action) ownCommand {
		return ownCommand{voice.Spec{
			Name: name, Usage: "WHO…", Example: example, Help: help, Read: readSelection,
			Form: []voice.Param{voice.Everyone.OrElse("sides")}, Also: []voice.Param{voice.Blank("Sides", "sides").Maybe("")},
		}, do}
	}
	telling := func(name, usage, example, help string, do action, takes ...voice.Param) ownCommand {
		read := func(a *voice.Args, c *voice.Command) error { return a.Fill(c, takes...) }
		return ownCommand{voice.Spec{Name: name, Usage: usage, Example: example, Help: help, Also: takes, Read: read}, do}
	}
	about := voice.Blank("About", "text").Maybe("")
	return slices.Concat([]ownCommand{
		travelling("undo", "undo exchange", "Take back the whole exchange, or one line. Alone it is the exchange at a brisk pace, and otherwise the line.", -1),
		travelling("redo", "redo", "Put back what was undone.", +1),
		amendCommand(c), {reopenCommand, (*Table).reopen}, paceCommand,
	}, orderCommands(v), []ownCommand{
		seating("bot", "bot foes", "Have a bot decide and roll for someone. `auto` at a choice does so for one turn.", seatBot),
		seating("human", "human foes", "Take someone back from the bot.", seatHuman),
		seating("ask", "ask all", "Ask for someone's dice. The GM's own go with the foes'.", seatDice(true)),
		seating("autoroll", "autoroll party", "Roll someone's dice without asking.", seatDice(false)),
		{voice.Spec{
			Name: "bag", Usage: "real|virtual", Example: "bag real", Help: "Name each chit from a real bag, or have them drawn.",
			Form: []voice.Param{voice.Choose("Bag", "choice", "real", "virtual")},
		}, seatBag},
		{voice.Spec{
			Name: "show", Usage: "WHO", Example: "show brin", Help: "Show a whole card, with each condition and wound explained.",
			Form: []voice.Param{voice.Someone}, TakesRemoved: true,
		}, (*Table).show},
		telling("odds", "[VERB|WHO]", "odds attack", "Show the odds of the exchange, for each choice.", (*Table).showOdds, about),
		telling("advice", "[all]", "advice", "Play each choice out many times, and show the chance to win and to die.", (*Table).showAdvice,
			voice.Choose("Extent", "choice", "all").Maybe("")),
		telling("options", "", "options", "List the options in force.", (*Table).showOptions),
		telling("help", "[COMMAND|gm]", "help tag", "Show what can be typed now, or explain a command.", (*Table).help, about),
	})
}

func (r *run) commands() []voice.Spec {
	common := voice.Common{Core: r.core}
	all := rulings.All(common, r.voice)
	for _, own := range ownCommands(common, r.voice) {
		all = append(all, own.Spec)
	}
	return all
}

// Commands lists what the GM can give at any prompt.
func (t *Table) Commands() []voice.Spec { return t.now.commands() }

func find(specs []voice.Spec, name string) (*voice.Spec, error) {
	var names []string
	for i := range specs {
		if names = append(names, specs[i].Name); specs[i].Name == name {
			return &specs[i], nil
		}
	}
	if near := spelling.Suggest(name, names); near != "" {
		return nil, fmt.Errorf("there is no command %q; did you mean %s?", name, near)
	}
	return nil, fmt.Errorf("there is no command %q", name)
}

// args is the fight at its prompt, for reading and checking a command.
func (t *Table) args() *voice.Args {
	a := t.now.args()
	a.Known, a.Asking = t.Known, t.now.prompt.Kind != IdlePrompt
	return a
}

// Understand returns a command as the table would carry it out now, or the reason for refusing it. It changes nothing.
func (t *Table) Understand(c voice.Command) (voice.Command, error) { return t.admit(t.args(), c) }

func (t *Table) admit(a *voice.Args, c voice.Command) (voice.Command, error) {
	spec, err := find(t.Commands(), c.Name)
	if err != nil {
		return c, err
	}
	return spec.Admit(a, c)
}

// give carries out a new command. The faces are for the dice that it asks for.
func (t *Table) give(c voice.Command, faces voice.Typed) (reply Reply, err error) {
	a := t.args()
	if !t.sender.GM {
		if err := t.permit(&c); err != nil {
			return Reply{}, err
		}
	}
	if c, err = t.admit(a, c); err != nil {
		return Reply{}, err
	}
	own := ownCommands(a.Common, a.Voice)
	if i := slices.IndexFunc(own, func(o ownCommand) bool { return o.Name == c.Name }); i >= 0 {
		return own[i].do(t, a, &c)
	}
	if reply, err = t.rule(c, faces); err == nil {
		reply.Notes = append(a.Notes, reply.Notes...)
	}
	return reply, err
}

// giveLine carries out the command that the words after its name make.
func (t *Table) giveLine(spec *voice.Spec, words voice.Typed) (Reply, error) {
	a := t.args()
	a.Typed = words
	c, err := spec.Parse(a)
	if err == nil && (!spec.Rolls || !atDice(&a.Typed)) {
		err = a.End()
	}
	if err != nil && !t.sender.GM { // the reason might name a hidden foe
		return Reply{}, fmt.Errorf("that was not understood. For example: %s", spec.Example)
	} else if err != nil {
		return Reply{}, fmt.Errorf("%w\nFor example: %s", err, spec.Example)
	}
	reply, err := t.give(c, a.Typed)
	if err == nil {
		reply.Notes = append(a.Notes, reply.Notes...)
	}
	return reply, err
}

func commandName(word string) string {
	return cmp.Or(map[string]string{"?": "help", "u": "undo", "always": "order"}[word], word)
}

// commandIn takes the name of the command that a line of the GM's starts with. It returns nil if the line answers the prompt.
func (t *Table) commandIn(words *voice.Typed) (*voice.Spec, error) {
	forced := words.Accept("gm")
	if forced && words.Done() {
		return nil, errors.New("say which command; `help gm` lists them")
	}
	name := commandName(words.Peek())
	isVerb := !forced && slices.ContainsFunc(t.now.prompt.Options, func(o voice.Option) bool {
		return strings.EqualFold(o.Verb, name) || slices.Contains(o.Synonyms, name) && words.Peek() == name
	})
	if ahead := *words; isVerb {
		if option, _, _ := t.now.prompt.read(&ahead, voice.Common{Core: t.now.core}); option >= 0 {
			return nil, nil
		}
		if err := t.twoWays(*words); err != nil {
			return nil, err
		}
	}
	if name == "roll" && !forced && !strings.ContainsAny(words.Ahead(1), "dD") || name == "roll" && isModifier(words.Ahead(1)) {
		return nil, nil // it rolls the dice that are awaited
	}
	if slices.Contains(slices.Concat(voice.DrinkWords, voice.UseWords), name) && t.now.prompt.Kind != DrawPrompt {
		name = "use"
	}
	spec, _ := find(t.Commands(), name) // any other word may still answer the prompt
	if spec == nil || words.Quoted() {
		return nil, nil
	}
	words.Skip(1)
	return spec, nil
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

func travel(way int) action {
	return func(t *Table, _ *voice.Args, c *voice.Command) (Reply, error) {
		whole := c.Choice == "exchange" || c.Choice == "" && t.frame.Seating.Pace.Brisk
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

func readSelection(a *voice.Args, c *voice.Command) (err error) {
	var side sheet.Side
	switch {
	case a.AtQuotedName():
	case a.Accept("all"):
		c.Sides = allSides
		return nil
	case side.UnmarshalText([]byte(a.Peek())) == nil:
		a.Skip(1)
		c.Sides = []sheet.Side{side}
		return nil
	}
	c.Who, err = a.Many()
	return err
}

var allSides = []sheet.Side{sheet.Party, sheet.Foes, sheet.Bystanders}

// selected returns whom a command is for, and their name in a sentence.
func selected(a *voice.Args, c *voice.Command) (s selection, name string) {
	var names []string
	for _, side := range c.Sides {
		names = append(names, "the "+side.String())
	}
	if slices.Equal(c.Sides, allSides) {
		names = []string{"everyone"}
	}
	return selection{c.Sides, c.Who}, cmp.Or(voice.List(names, "and"), a.Names(c.Who))
}

// reseat changes the seating, and plays on if the prompt is no longer anyone's.
func (t *Table) reseat(seating Seating, format, name string) (Reply, error) {
	r := t.newRun(t.frame)
	r.Seating, r.Opens, r.notes = seating, t.frame.Opens, []string{fmt.Sprintf(format, name)}
	return t.play(r, r.Step)
}

func seatBot(t *Table, a *voice.Args, c *voice.Command) (Reply, error) {
	who, name := selected(a, c)
	s := t.frame.Seating
	s.Bots, s.Asked = s.Bots.with(a.Core, who, true), s.Asked.with(a.Core, who, false)
	return t.reseat(s, "A bot plays %s.", name)
}

func seatHuman(t *Table, a *voice.Args, c *voice.Command) (Reply, error) {
	who, name := selected(a, c)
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
	return t.reseat(s, "People play %s.", name)
}

func seatDice(asked bool) action {
	return func(t *Table, a *voice.Args, c *voice.Command) (Reply, error) {
		who, name := selected(a, c)
		s := t.frame.Seating
		if s.Asked = s.Asked.with(a.Core, who, asked); asked {
			return t.reseat(s, "Dice are asked for from %s.", name)
		}
		return t.reseat(s, "Dice are rolled for %s.", name)
	}
}

// NoBag is said to someone who asks for a real bag where there are no chits.
const NoBag = "These turns have no chits to draw, so there is no bag; `turns: chits` has one."

// HasBag reports whether a fight's turns are drawn from a bag.
func HasBag(name sheet.Rules, options sheet.Settings) bool {
	return rules.MixOf(name, options).Turns == turns.Chits
}

func seatBag(t *Table, a *voice.Args, c *voice.Command) (Reply, error) {
	if !HasBag(a.Core.Rules, a.Core.Options) {
		return Reply{[]string{NoBag}}, nil
	}
	s := t.frame.Seating
	s.Bag = c.Choice == "real"
	return t.reseat(s, "The bag is %s.", c.Choice)
}
