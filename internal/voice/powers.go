package voice

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Powers, the items that carry them and the magic dice that they take, in words.

// DrinkWords are what people say for using a helpful item, and UseWords for using any.
var (
	DrinkWords = []string{"drink", "quaff", "eat"}
	UseWords   = []string{"read", "throw"}
)

// ErrCounted refuses a number before the name of a power or an item.
var ErrCounted = errors.New("one is used at a time, so leave out the number; any dice go after its name")

// ItemOf names the item that one of b's powers belongs to, if any.
func ItemOf(b *engine.Body, p sheet.HeldPower) string {
	if p.Item < 0 {
		return ""
	}
	return b.Sheet.Items[p.Item].Name
}

// PowerName is what one of b's powers is usually called. An item's only power goes by the item's name.
func PowerName(b *engine.Body, p sheet.HeldPower) string {
	if p.Item >= 0 && len(b.Sheet.Items[p.Item].Powers) == 1 {
		return ItemOf(b, p)
	}
	return p.Name
}

func (v Common) castOption(b *engine.Body, move engine.Move) Option {
	p := v.Core.Powers(b)[move.Item]
	o := Option{Verb: "cast", Target: move.Target, With: PowerName(b, p), Detail: p.Phrase(), Power: true, Synonyms: []string{"use"}}
	if p.Item >= 0 {
		o.Verb, o.Synonyms = "use", append([]string{"cast"}, UseWords...)
		if o.OtherName = p.Name; o.With == p.Name {
			o.OtherName = ItemOf(b, p)
		}
		if !v.Core.Hostile(p.Power) {
			o.Synonyms, o.Usual = append(o.Synonyms, DrinkWords...), move.Target == b.ID
		}
	}
	if o.Label = Capital(o.Verb) + " " + o.With; move.Target != engine.Nobody {
		o.Label += " on " + v.Name(move.Target)
	}
	if p.Magic {
		o.MagicDice = v.MostMagicDice(b)
	}
	return o
}

// MostMagicDice is how many b could put into one spell now.
func (v Common) MostMagicDice(b *engine.Body) int { return min(v.Core.MagicDice(b), dice.MaxMagicDice) }

// Lacking says what keeps b from using one of its powers, or "" if nothing does.
func (v Common) Lacking(b *engine.Body, place int) string {
	switch p, name := v.Core.Powers(b)[place], v.Name(b.ID); v.Core.Lacks(b, place) {
	case engine.LacksItem:
		return fmt.Sprintf("%s has no %s left", name, ItemOf(b, p))
	case engine.LacksUses:
		return fmt.Sprintf("%s has no use of %s left", name, p.Name)
	case engine.LacksMagicDice:
		return name + " has no magic dice left"
	case engine.LacksResource:
		return fmt.Sprintf("%s has too little to spend on %s", name, p.Name)
	}
	return ""
}

// Barred implements Voice. It explains why no power is on offer.
func (v Common) Barred(ask engine.Ask, verb string, _ engine.ID) string {
	if ask.Topic != engine.AskAction || !slices.Contains(slices.Concat(DrinkWords, UseWords, []string{"use", "cast"}), verb) {
		return ""
	}
	b := v.Core.Bodies[ask.Who]
	var lacks []string
	for place, p := range v.Core.Powers(b) {
		switch why := v.Lacking(b, place); {
		case p.Item < 0 && verb != "use" && verb != "cast":
		case why == "":
			return ""
		case !slices.Contains(lacks, why):
			lacks = append(lacks, why)
		}
	}
	if lacks == nil {
		return fmt.Sprintf("%s's sheet lists nothing to %s.", v.Name(b.ID), verb)
	}
	return strings.Join(lacks, "; ") + "."
}

// called is the usual name of a power that someone is using, and whether it is an item's.
func (v Common) called(who engine.ID, power *sheet.Power) (name string, isItem bool) {
	b := v.Core.Bodies[who]
	powers := v.Core.Powers(b)
	i := slices.IndexFunc(powers, func(p sheet.HeldPower) bool { return p.Power == power })
	if i < 0 { // the GM may have amended it
		i = slices.IndexFunc(powers, func(p sheet.HeldPower) bool { return p.Name == power.Name })
	}
	if i < 0 {
		return power.Name, false
	}
	return PowerName(b, powers[i]), powers[i].Item >= 0
}

// using says who uses a power, and on whom.
func (v Common) using(e engine.Unleashed) string {
	name, isItem := v.called(e.Who, e.Power)
	deed, targets := " casts "+name, e.Targets
	if isItem {
		if deed = " uses " + name; slices.Equal(targets, []engine.ID{e.Who}) {
			targets = nil
		}
	}
	return v.Name(e.Who) + deed + When(len(targets) > 0, " on "+v.Names(targets))
}

func (v Common) unleashed(e engine.Unleashed) Line {
	if e.Who == engine.Nobody {
		return Say(RulingLine, "GM, to %s: %s.", v.Names(e.Targets), e.Power.Phrase())
	}
	say := func(p *sheet.Power) string {
		return Joined(": ", v.using(e), strings.TrimSuffix(p.Phrase(), ".")) + "."
	}
	line := Line{Kind: PlainLine, Text: say(e.Power)}
	if bare := *e.Power; len(bare.Effects) > 0 { // players learn of a foe's effects only as they happen
		bare.Effects = nil
		return v.About(e.Who, line, say(&bare))
	}
	return line
}

var countWords = []string{"one", "two", "three", "four", "five", "six"}

// CutMagicDice takes words such as "2 dice", "with two magic dice" or "2md" out of the line, wherever they stand.
func (t *Typed) CutMagicDice() (n int, found bool) {
	for at := range t.spans {
		rest := Typed{line: t.line, spans: t.spans[at:]}
		rest.Accept("with", "using", "for")
		if rest.Quoted() {
			continue
		}
		word := strings.ToLower(rest.Next())
		number, joined := strings.CutSuffix(word, "md")
		if n = slices.Index(countWords, number) + 1; n == 0 {
			var err error
			if n, err = strconv.Atoi(number); err != nil {
				continue
			}
		}
		if !joined {
			if rest.Accept("magic"); !rest.Accept("dice", "die", "md") {
				continue
			}
		}
		before := t.line[t.spans[0][0]:t.spans[at][0]]
		*t = Read(before + rest.Left())
		t.gap = len(before)
		return n, true
	}
	return 0, false
}

// TakeMagicDice takes the number of a spell's magic dice, where it is all that follows the spell and its targets.
// It refuses faces that don't say how many dice there are, since the first could be either.
func (t *Typed) TakeMagicDice(most int) (n int, err error) {
	n, notNumber := strconv.Atoi(t.Peek())
	switch {
	case notNumber != nil || t.Quoted():
		return 0, nil
	case t.Ahead(1) != "" || n < 1 || n > most:
		return 0, fmt.Errorf("say how many magic dice, up to %d, and then their faces, as in `%s`", most, [...]string{"1 die 5", "2 dice 3 5"}[engine.Bit(most > 1)])
	}
	t.Skip(1)
	return n, nil
}

// CheckMagicDice refuses a number of magic dice for a power that can take so many now: 0 if it takes none.
func CheckMagicDice(power string, n, most int) error {
	switch {
	case most == 0:
		return fmt.Errorf("%s takes no magic dice", power)
	case n < 1 || n > most:
		return fmt.Errorf("%s can take %s now, not %d", power, [...]string{"only 1 magic die", fmt.Sprintf("1 to %d magic dice", most)}[engine.Bit(most > 1)], n)
	}
	return nil
}

func magicDice(n int) string {
	return strconv.Itoa(n) + [...]string{" magic dice", " magic die"}[engine.Bit(n == 1)]
}
