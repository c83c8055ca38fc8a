package rulings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// overlay returns a power in which what a command gives has replaced that part.
func overlay(p sheet.Power, c *voice.Command) *sheet.Power {
	if !c.Dice.IsZero() {
		p.Damage = c.Dice.Template()
	}
	if !c.Heal.IsZero() {
		p.Heal = c.Heal.Dice.Template()
	}
	if c.Ability != nil {
		p.Save, p.Half = c.Ability, c.OnPass == "half"
	}
	p.Type, p.Condition, p.Tag, p.Text = cmp.Or(c.Type, p.Type), cmp.Or(c.Condition, p.Condition), cmp.Or(c.Tag, p.Tag), cmp.Or(c.Text, p.Text)
	return &p
}

// listed returns the place on a sheet of the power with a name, or of an item's only power, or -1. One that can be used comes first.
func listed(a *voice.Args, b *engine.Body, name string) (place int) {
	place = -1
	for i, p := range slices.Backward(a.Core.Powers(b)) {
		named := voice.Key(p.Name) == voice.Key(name) || voice.Key(voice.PowerName(b, p)) == voice.Key(name)
		if named && (place < 0 || a.Core.CanUse(b, i) || !a.Core.CanUse(b, place)) {
			place = i
		}
	}
	return place
}

// powerOf returns what a cast command with a caster does.
func powerOf(a *voice.Args, c *voice.Command) *sheet.Power {
	caster := a.Core.Bodies[*c.By]
	if i := listed(a, caster, c.Power); i >= 0 {
		if c.Name == "use" { // it amends nothing
			return a.Core.Powers(caster)[i].Power
		}
		return overlay(*a.Core.Powers(caster)[i].Power, c)
	}
	return overlay(sheet.Power{Name: c.Power}, c)
}

func cast(a *voice.Args, c *voice.Command) error {
	caster, power := a.Core.Bodies[*c.By], powerOf(a, c)
	place := listed(a, caster, c.Power)
	if place >= 0 && !a.Core.CanUse(caster, place) {
		a.Rule("%s, and casts it anyway.", a.Lacking(caster, place))
		place = -1
	}
	if a.Core.Phase == engine.Fighting && a.Core.Actor() != caster.ID && !a.Legacy {
		a.Log(voice.Line{Kind: voice.RulingLine, Text: a.Voice.SpendTurn(caster.ID)})
	}
	if place >= 0 {
		a.Invest(*cmp.Or(c.Number, new(0)))
		a.Core.UseListed(caster, place, power, func(most int) []engine.ID {
			if len(c.Who) > most && !a.Legacy {
				a.Rule("%s would take only %d, and takes all %d who were named.", power.Name, most, len(c.Who))
			}
			return c.Who
		})
	} else {
		a.Core.UsePower(caster, power, c.Who)
	}
	return nil
}

// usualCaster is whoever has the turn, or between turns the first who lists the power.
func usualCaster(a *voice.Args, lists func(*engine.Body) bool) (*engine.ID, error) {
	if actor := a.Core.Actor(); actor != engine.Nobody {
		return &actor, nil
	}
	for _, b := range a.Core.Bodies {
		if b.In() && lists(b) {
			return new(b.ID), nil
		}
	}
	return nil, errors.New("it is nobody's turn; say who casts it, with `by NAME`")
}

func completeCast(a *voice.Args, c *voice.Command) (err error) {
	if c.By == nil {
		if c.By, err = usualCaster(a, func(b *engine.Body) bool { return listed(a, b, c.Power) >= 0 }); err != nil {
			return err
		}
	}
	if !c.Dice.IsZero() && !a.Legacy {
		c.Type = powerOf(a, c).Type // a listed power keeps its type when only its dice are given
	}
	return cmp.Or(completeDamage(a, c), completeTag(a, c))
}

// checkMeans refuses a power that can't be resolved without what its user lacks, and a number of magic dice that can't be.
func checkMeans(a *voice.Args, c *voice.Command) error {
	caster, most := a.Core.Bodies[*c.By], 0
	if place := listed(a, caster, c.Power); place >= 0 {
		p := a.Core.Powers(caster)[place]
		if lack := a.Core.Lacks(caster, place); lack == engine.LacksItem || lack != engine.LacksNothing && (p.Magic || c.Name == "use") {
			return fmt.Errorf("%s; `set` changes that", a.Lacking(caster, place))
		}
		most = a.MostMagicDice(caster) * engine.Bit(p.Magic)
	}
	if c.Number != nil {
		return voice.CheckMagicDice(c.Power, *c.Number, most)
	}
	return nil
}

func checkCast(a *voice.Args, c *voice.Command) error {
	if err := checkMeans(a, c); err != nil {
		return err
	}
	switch power := powerOf(a, c); {
	case c.Heal.Full:
		return errors.New("a spell heals by dice or a number; `heal` restores all HP")
	case c.Type != "" && power.Damage.IsZero():
		return fmt.Errorf("say how much %s damage it does", c.Type)
	case len(c.Who) == 0 && power.NeedsTarget():
		return fmt.Errorf("say whom %s takes", power.Name)
	case a.Core.Phase != engine.Over || a.Core.Bodies[*c.By].Status.Down():
		return cmp.Or(a.Out(*c.By), checkAmounts(a, c))
	}
	return checkAmounts(a, c)
}

// suitsCast keeps from the dead a spell that would only change their HP.
func suitsCast(a *voice.Args, c *voice.Command, b *engine.Body) error {
	if p := powerOf(a, c); p.OnlyWords() || p.Tag != nil || len(p.Effects) > 0 || p.Text != "" {
		return nil
	}
	return alive(a, c, b)
}

func readCast(a *voice.Args, c *voice.Command) (err error) {
	if err := readCaster(*a, c); err != nil {
		return err
	}
	cutMagicDice(a, c)
	c.Power = readListed(a, a.Core.Bodies[*c.By])
	improvised := c.Power == ""
	if improvised {
		noteOthersPower(a, *c.By)
		c.Power = readName(a)
	}
	if c.Power == "" {
		return errors.New("name the spell")
	}
	a.Accept("on", "at")
	if a.AtCombatant() && !a.AtDice() && (a.AtQuotedName() || !slices.Contains(castWords, a.Peek())) {
		c.Who, err = a.Many(slices.Concat(castWords, conditionKeys(a.Core.Book))...)
	}
	for err == nil && !a.Done() && (!a.AtFace() || powerOf(a, c).OnlyWords() && !powerOf(a, c).Magic) {
		err = readPart(a, c)
	}
	if err != nil {
		return err
	}
	if improvised {
		noteOnlyWords(a, c)
	}
	return takeMagicDice(a, c)
}

// noteOthersPower warns where the next words name a power that isn't the caster's but someone else's.
func noteOthersPower(a *voice.Args, caster engine.ID) {
	for _, b := range a.Core.Bodies {
		ahead := *a
		if name := readListed(&ahead, b); name != "" && b.In() && b.ID != caster && !a.Legacy {
			a.Notes = append(a.Notes, fmt.Sprintf("%s's sheet doesn't list that, so it is improvised. For %s's %s, `undo` and add `by %s`.", a.Name(caster), a.Name(b.ID), name, voice.Key(a.Name(b.ID))))
			return
		}
	}
}

// noteOnlyWords warns of an improvised spell that does nothing, from a caster who has listed ones: it may be a slip for one of those.
func noteOnlyWords(a *voice.Args, c *voice.Command) {
	if own := powerNames(a, a.Core.Bodies[*c.By]); own != nil && !a.Legacy && powerOf(a, c).OnlyWords() {
		a.Notes = append(a.Notes, fmt.Sprintf("%q is only words, and does nothing. If you meant %s, `undo` and name that.", c.Power, voice.List(own, "or")))
	}
}

func powerNames(a *voice.Args, b *engine.Body) (names []string) {
	for _, p := range a.Core.Powers(b) {
		names = append(names, voice.PowerName(b, p))
	}
	return names
}

// cutMagicDice reads words such as "2 dice", from anywhere in the line of a caster who has magic dice.
func cutMagicDice(a *voice.Args, c *voice.Command) {
	if a.Core.Bodies[*c.By].Sheet.MagicDice == 0 {
		return
	}
	if n, counted := a.CutMagicDice(); counted {
		c.Number = &n
	}
}

// takeMagicDice reads a bare number at the end of a magic power's line.
func takeMagicDice(a *voice.Args, c *voice.Command) error {
	most := a.MostMagicDice(a.Core.Bodies[*c.By])
	if c.Number != nil || !powerOf(a, c).Magic || most == 0 {
		return nil
	}
	n, err := a.TakeMagicDice(most)
	if n > 0 {
		c.Number = &n
	}
	return err
}

// readCaster looks ahead for "by WHO". The caster is needed first, since the name may be that of a listed power.
func readCaster(a voice.Args, c *voice.Command) (err error) {
	for ahead := a; !ahead.Done() && ahead.Peek() != "tag"; ahead.Skip(1) {
		if ahead.Accept("by") {
			return ahead.Fill(c, voice.Param{Field: "by", Kind: voice.OneCombatant})
		}
	}
	c.By, err = usualCaster(&a, func(b *engine.Body) bool { ahead := a; return readListed(&ahead, b) != "" })
	return err
}

// readListed takes the name of one of a caster's powers or of an item that has one, if the next words fit just one.
func readListed(a *voice.Args, caster *engine.Body) string {
	var names, meant []string
	for _, p := range a.Core.Powers(caster) {
		usual := voice.PowerName(caster, p)
		names, meant = append(names, p.Name, usual), append(meant, usual, usual)
	}
	places, fit := a.Best(names)
	if len(places) == 0 || slices.ContainsFunc(places, func(i int) bool { return meant[i] != meant[places[0]] }) {
		return ""
	}
	a.Skip(fit.Words)
	return meant[places[0]]
}

func readName(a *voice.Args) string {
	words := []string{a.Next()}
	for !a.Done() && !a.AtCombatant() && !a.AtDice() && !slices.Contains(castWords, a.Peek()) && a.Peek() != "on" && a.Peek() != "at" {
		words = append(words, a.Next())
	}
	return strings.Join(words, " ")
}

func readPart(a *voice.Args, c *voice.Command) (err error) {
	switch {
	case a.AtDice() && !c.Dice.IsZero() && !a.Legacy:
		return errors.New("a spell does one lot of damage; `hurt` deals more")
	case a.AtDice():
		return readDamage(a, c)
	case a.Accept("heal"):
		if c.Heal.Dice, err = a.Dice("HP"); err != nil {
			return fmt.Errorf("%w; a spell's name that holds `heal` goes in quotes", err)
		}
	case a.Accept("save"):
		return readSave(a, c)
	case a.Accept("by"):
		var caster *engine.Body
		if caster, err = a.Who(); err == nil && caster.ID != *c.By && !a.Legacy {
			return errors.New("a spell has one caster; give `by` once")
		}
	case a.Accept("tag"):
		return readTag(a, c)
	case a.Core.Book.ConditionOf(a.Peek()) >= 0:
		c.Condition = strings.ToLower(a.Next())
	case a.Quoted():
		c.Text = a.Next()
	default:
		return fmt.Errorf("%q is no target, condition or damage; put words, or a spell's whole name, in quotes, or write `tag %[1]s`", a.Ahead(0))
	}
	return err
}
