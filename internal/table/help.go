package table

import (
	"fmt"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/stored"
	"fray/internal/voice"
)

// These commands only tell. They change nothing.

func (t *Table) help(a *voice.Args, asked *voice.Command) (Reply, error) {
	commands := t.Commands()
	if a.Typed = voice.Read(asked.Text); a.Peek() != "bag" && !HasBag(a.Core.Rules, a.Core.Options) {
		commands = slices.DeleteFunc(commands, func(c voice.Spec) bool { return c.Name == "bag" })
	}
	var names, notes []string
	for _, c := range commands {
		names = append(names, c.Name)
	}
	switch {
	case a.Done():
		notes = append(t.now.prompt.help(), "At any time: "+strings.Join(names, ", ")+".", "`help NAME` explains one, and `help gm` all of them.")
	case a.Accept("gm", "all"):
		for _, c := range commands {
			notes = append(notes, fmt.Sprintf("%-28s %s", c.Example, c.Help))
		}
	default:
		i, err := a.Word("command", names)
		if err != nil {
			return Reply{}, err
		}
		c := commands[i]
		notes = []string{strings.TrimSpace(c.Name + " " + c.Usage), c.Help, "For example: " + c.Example}
	}
	return Reply{notes}, nil
}

func (p *pending) help() []string {
	notes := []string{p.Hint}
	switch p.Kind {
	case DicePrompt:
		notes = append(notes, "0 is 10 on a d10. =11 gives a total in place of faces. adv, dis, +2 or -1 before the faces changes this roll.")
	case ChoicePrompt:
		for _, group := range p.Menu() {
			notes = append(notes, "  "+group.String())
		}
		notes = append(notes, "The start of a name will do, and dice may follow on the same line. `auto` lets the bot take this turn.")
	}
	return notes
}

// MenuLine is the options that share a verb.
type MenuLine struct {
	Verb               string
	Targets, With, How []string
	// First is the option that the verb picks when the fewest words are typed.
	First voice.Option
}

// Menu groups the options by verb, so that a long list fits a few lines. Friends are named only where no opponent is.
func (p *Prompt) Menu() (menu []MenuLine) {
	seen := map[[3]string]bool{}
	for _, o := range p.Options {
		i := slices.IndexFunc(menu, func(m MenuLine) bool { return m.Verb == o.Verb })
		if i < 0 {
			i, menu = len(menu), append(menu, MenuLine{Verb: o.Verb, First: o})
		}
		m := &menu[i]
		if o.Friend && !m.First.Friend && !o.Power {
			continue
		}
		if o.Selected && !m.First.Selected || o.Usual && o.With == m.First.With {
			m.First = o
		}
		add := func(list *[]string, facet, value string) {
			if key := [3]string{o.Verb, facet, value}; value != "" && !seen[key] {
				*list, seen[key] = append(*list, value), true
			}
		}
		add(&m.Targets, "target", o.TargetName)
		add(&m.With, "with", o.With)
		add(&m.How, "how", o.How)
	}
	return menu
}

func (m MenuLine) String() string {
	text := voice.Joined("  ", m.Verb, voice.List(m.How, "or"), voice.List(m.Targets, "or"))
	if len(m.With) > 0 {
		text += "  (" + voice.List(m.With, "or") + ")"
	}
	if len(m.Targets) <= 1 && len(m.How) <= 1 && len(m.With) <= 1 && m.First.Detail != "" {
		text += ": " + m.First.Detail
	}
	return text
}

func (t *Table) show(a *voice.Args, c *voice.Command) (Reply, error) {
	return Reply{cardText(t.now.voice.Card(c.Who[0]), a.Common)}, nil
}

func cardText(card voice.Card, names voice.Common) []string {
	facts := []string{fmt.Sprintf("HP %d/%d", card.HP.Now, card.HP.Of), voice.When(card.TempHP > 0, fmt.Sprintf("%d temporary HP", card.TempHP)), card.Calling(), card.Side.String(), card.Status, card.Place}
	if len(card.Engaged) > 0 {
		facts = append(facts, "engaged with "+names.Names(card.Engaged))
	}
	var numbers []string
	for _, stat := range slices.Concat(card.Scores, card.Stats) {
		numbers = append(numbers, stat.String())
	}
	notes := []string{
		card.Label + ": " + voice.Joined(", ", facts...),
		"  " + strings.Join(numbers, ", "),
	}
	for _, line := range slices.Concat([]string{holdings(card)}, card.Gear, stored.Each(card.Triggers, voice.CardTrigger.String), card.Traits, []string{card.Notes}) {
		for part := range strings.Lines(line) {
			notes = append(notes, "  "+strings.TrimSpace(part))
		}
	}
	for _, order := range card.Orders {
		notes = append(notes, "  Standing order: "+order.Text)
	}
	for _, mark := range card.Distinct() {
		notes = append(notes, "  "+mark.Name+": "+mark.Text)
	}
	return notes
}

func holdings(card voice.Card) string {
	held := stored.Each(card.Pools, voice.Pool.String)
	if card.Slots != nil {
		held = append(held, fmt.Sprintf("%d of %s taken", card.Slots.Now, voice.Count(card.Slots.Of, "slot")))
	}
	return voice.Joined(", ", append(held, voice.When(card.Gold != 0, fmt.Sprintf("%d gold", card.Gold)), voice.When(card.XP != 0, fmt.Sprintf("%d XP", card.XP)))...)
}

func (t *Table) showOptions(a *voice.Args, _ *voice.Command) (Reply, error) {
	var notes []string
	for _, o := range encounter.Options(a.Core.Options, a.Core.Rules) {
		ours := [...]string{"", " Ours."}[engine.Bit(o.Ours)]
		notes = append(notes, fmt.Sprintf("%s: %s. %s%s", o.Key, o.Value, o.Doc, ours))
	}
	return Reply{notes}, nil
}
