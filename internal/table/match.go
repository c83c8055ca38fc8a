package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fray/internal/engine"
	"fray/internal/voice"
)

// matcher narrows a prompt's options by typed words.
type matcher struct {
	voice.Common
	words   *voice.Typed
	options []voice.Option
	barred  func(verb string, target engine.ID) string
	named   bool // the words have named a target
}

// A facet is one of the things that tell options apart.
type facet func(voice.Option) string

// read is match for a line that may also say how many magic dice a spell takes.
func (p *pending) read(words *voice.Typed, names voice.Common) (option, magicDice int, err error) {
	if len(p.moves) > 0 && p.moves[0].Verb == engine.Invest {
		if n, counted := words.CutMagicDice(); counted {
			return n - 1, 0, voice.CheckMagicDice("it", n, len(p.moves))
		} else if n, err := strconv.Atoi(words.Peek()); err == nil {
			words.Skip(1)
			return n - 1, 0, voice.CheckMagicDice("it", n, len(p.moves))
		}
	}
	counted := false
	if slices.ContainsFunc(p.Options, func(o voice.Option) bool { return o.MagicDice > 0 }) {
		if magicDice, counted = words.CutMagicDice(); counted && words.Done() {
			return -1, 0, errors.New("say which spell the magic dice are for")
		}
	}
	if option, err = p.match(words, names); err != nil || option < 0 {
		return option, 0, err
	}
	if o := p.Options[option]; counted {
		err = voice.CheckMagicDice(cmp.Or(o.With, o.Verb), magicDice, o.MagicDice)
	} else if o.MagicDice > 0 {
		magicDice, err = words.TakeMagicDice(o.MagicDice)
	}
	return option, magicDice, err
}

// match takes the words that pick an option, and returns its place, or -1 if they name none.
// After the verb come its target, weapon and variation, in any order. The verb itself may be left out.
func (p *pending) match(words *voice.Typed, names voice.Common) (int, error) {
	first := func(is func(voice.Option) bool) int { return slices.IndexFunc(p.Options, is) }
	switch word := words.Peek(); {
	case words.Done():
		return first(func(o voice.Option) bool { return o.Default }), nil
	case atDice(words) && first(func(o voice.Option) bool { return o.Verb == word }) < 0:
		return first(func(o voice.Option) bool { return o.Selected && !o.Diceless }), nil
	case strings.HasPrefix(word, "@") && !words.Quoted():
		n, err := strconv.Atoi(words.Next()[1:])
		if err != nil || n < 1 || n > len(p.Options) {
			return -1, fmt.Errorf("the options go from @1 to @%d", len(p.Options))
		}
		return n - 1, nil
	}
	m := matcher{Common: names, words: words, options: withAliases(p.Options, names, words.Peek()), barred: p.barred}
	start := words.Left()
	facets := []facet{target, func(o voice.Option) string { return o.How }, func(o voice.Option) string { return o.With }}
	verb, err := m.narrow([]facet{verbOf})
	if p.Kind == DrawPrompt && err == nil && verb >= 0 {
		return m.options[0].Number - 1, nil
	}
	if verb < 0 && p.opens { // a bare name never starts something on a friend
		m.keep(func(o voice.Option) bool { return !o.Friend })
	}
	for taken := 0; err == nil && taken >= 0; {
		if words.Left() != start {
			words.Accept("with", "at", "on", "to", "toward", "from")
		}
		if taken, err = m.narrow(facets); taken < 0 && err == nil && words.Left() != start && words.Accept("the", "my", "his", "her", "their", "its") {
			taken, err = m.narrow(facets)
		}
		if taken >= 0 {
			m.named = m.named || taken == 0 // the target is the first facet until it has been taken
			facets = slices.Delete(facets, taken, taken+1)
		}
	}
	switch {
	case err != nil:
		return -1, err
	case words.Left() == start:
		return -1, nil
	case !words.Done() && !atDice(words) && !words.Quoted() && !p.answersTrigger(words.Peek()):
		return -1, m.leftOver(p)
	}
	if m.countsPowers() {
		return -1, voice.ErrCounted
	}
	return m.settle(p)
}

// countsPowers reports whether a power or an item is named after a number, as in `drink 2 potions`. That number is no die.
func (m *matcher) countsPowers() bool {
	after := voice.Read(strings.TrimSuffix(strings.ToLower(m.words.Ahead(1)), "s"))
	return isNumber(m.words.Peek()) && slices.ContainsFunc(m.options, func(o voice.Option) bool { return o.Power && after.Fits(o.With).Words > 0 })
}

// answersTrigger reports whether a word after a move is for a trigger that will ask.
func (p *pending) answersTrigger(word string) bool {
	return p.triggers && (word == "yes" || word == "no")
}

// withAliases adds the other ways to name the options, for a line that starts with some word.
func withAliases(options []voice.Option, names voice.Common, word string) []voice.Option {
	all := slices.Clone(options)
	for i, o := range options {
		if slices.Contains(o.Synonyms, word) {
			all[i].Verb = word
		}
		if other := all[i]; o.OtherName != "" {
			other.With = o.OtherName
			all = append(all, other)
		}
		if o.Alias != nil {
			alias := *o.Alias
			if alias.Number, alias.Line = o.Number, o.Line; alias.Target != engine.Nobody {
				alias.TargetName = names.Name(alias.Target)
			}
			all = append(all, alias)
		}
	}
	return all
}

func verbOf(o voice.Option) string { return o.Verb }
func target(o voice.Option) string { return o.TargetName }

func (m *matcher) values(of facet) (values []string) {
	seen := map[string]bool{"": true}
	for _, o := range m.options {
		if value := of(o); !seen[value] {
			values, seen[value] = append(values, value), true
		}
	}
	return values
}

// narrow keeps the options that the next words name by one of the facets, and returns which, or -1.
func (m *matcher) narrow(facets []facet) (int, error) {
	var best voice.Fit
	var values []string
	var places []int
	taken := -1
	if id, byID := m.ByID(m.words.Peek()); byID && !m.words.Quoted() {
		name := m.Name(id)
		if strings.Contains(name, `"`) {
			name = voice.Key(name)
		}
		*m.words = voice.Read(`"` + name + `"` + strings.TrimPrefix(m.words.Left(), m.words.Ahead(0)))
	}
	for i, of := range facets {
		all := m.values(of)
		if found, fit := m.words.Best(all); fit.Beats(best) {
			taken, best, values, places = i, fit, all, found
		}
	}
	// "goblin 1" is Goblin 1 even when that one isn't on offer. It is never another goblin and a roll of 1.
	if ids, whole := m.words.Best(m.Labels()); taken >= 0 && whole.Words > best.Words && slices.Contains(m.Labels(), values[places[0]]) {
		return -1, m.notOnOffer(engine.ID(ids[0]))
	}
	if len(places) > 1 && !m.namesOneThing(facets[taken], values, places) {
		return -1, voice.Ambiguous(m.words.Ahead(0), values, places)
	}
	if taken >= 0 {
		m.words.Skip(best.Words)
		m.keep(func(o voice.Option) bool { return facets[taken](o) == values[places[0]] })
	}
	return taken, nil
}

// namesOneThing reports whether some values of a facet all pick the same options, as an item's name and its power's do.
func (m *matcher) namesOneThing(of facet, values []string, places []int) bool {
	picked := func(place int) (numbers []int) {
		for _, o := range m.options {
			if of(o) == values[place] {
				numbers = append(numbers, o.Number)
			}
		}
		return numbers
	}
	return !slices.ContainsFunc(places[1:], func(place int) bool { return !slices.Equal(picked(place), picked(places[0])) })
}

func (m *matcher) notOnOffer(id engine.ID) error {
	if verbs := m.values(verbOf); len(verbs) == 1 {
		if why := m.barred(verbs[0], id); why != "" {
			return errors.New(why)
		}
	}
	return cmp.Or(m.Out(id), fmt.Errorf("%s can't be picked now; `help` shows who can", m.Name(id)))
}

func (m *matcher) keep(wanted func(voice.Option) bool) {
	m.options = slices.DeleteFunc(slices.Clone(m.options), func(o voice.Option) bool { return !wanted(o) })
}

func (m *matcher) leftOver(p *pending) error {
	verb, aim := m.options[0].Verb, m.options[0].Target
	places, _ := m.words.Best(m.Labels())
	if len(places) == 1 {
		aim = engine.ID(places[0])
	}
	if why := p.barred(verb, aim); why != "" {
		return errors.New(why)
	}
	if len(places) == 1 && !slices.Contains(m.values(target), m.Name(aim)) {
		return fmt.Errorf("`%s` can't take %s now; `help` shows whom it can", verb, m.Name(aim))
	}
	var lines []string
	for _, o := range m.options[:min(len(m.options), 6)] {
		lines = append(lines, "`"+o.Line+"`")
	}
	if len(m.options) > len(lines) {
		lines = append(lines, "more: see `help`")
	}
	return fmt.Errorf("%q doesn't fit; what is legal now is %s. Words of your own go in quotes", m.words.Ahead(0), voice.List(lines, "or"))
}

// settle takes the first option left. Where no target was named, it must be clear which is meant.
func (m *matcher) settle(p *pending) (int, error) {
	verb := m.options[0].Verb
	m.keep(func(o voice.Option) bool { return o.Verb == verb })
	if verb == "cast" && slices.ContainsFunc(m.options, func(o voice.Option) bool { return o.OtherName == "" }) {
		m.keep(func(o voice.Option) bool { return o.OtherName == "" }) // an item is never spent unless it is named
	} else if powers := m.values(func(o voice.Option) string { return voice.When(o.Power, p.Options[o.Number-1].With) }); len(powers) > 1 {
		return -1, fmt.Errorf("say which: %s", voice.List(powers, "or"))
	}
	for _, likely := range []func(voice.Option) bool{
		func(o voice.Option) bool { return o.Target == engine.Nobody },
		func(o voice.Option) bool { return o.Selected || o.Default || o.Usual },
		func(o voice.Option) bool { return !o.Friend && !o.Power },
	} {
		if slices.ContainsFunc(m.options, likely) {
			m.keep(likely)
			break
		}
	}
	if o := m.options[0]; o.Deliberate && !m.named {
		return -1, fmt.Errorf("there is no opponent to %s from here; anyone else must be named, as in `%s`", verb, o.Line)
	}
	if targets := m.values(target); len(targets) > 1 {
		return -1, fmt.Errorf("say whom: %s", voice.List(targets, "or"))
	}
	return m.options[0].Number - 1, nil
}
