package rulings

import (
	"cmp"
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/voice"
)

var magicDice = voice.Blank("Magic dice", "number").Maybe("")

// useCommand is `cast` for what a sheet lists, with nothing improvised and nothing overruled.
func useCommand(c voice.Common) voice.Spec {
	return voice.Spec{
		Name: "use", Usage: "NAME [WHO…] [by WHO] [N dice]", Example: "use potion by wren",
		Help: "Use an item or a listed power, at any time; `drink` does too. With no target, a helpful one is for its user. In a fight it spends a turn.",
		Form: []voice.Param{
			voice.Blank("Item or power", "power", usable(c)...), many.Maybe(""),
			voice.Param{Label: "User", Field: "by", Kind: voice.OneCombatant}.Maybe("by"),
		},
		Also:  []voice.Param{magicDice},
		Rolls: true, Read: readUse, Complete: completeUse, Check: checkCast, Suits: suitsCast, Run: cast,
	}
}

// usable names the items with a power that anyone has left.
func usable(c voice.Common) (names []string) {
	for _, b := range c.Core.Bodies {
		for place, p := range c.Core.Powers(b) {
			if name := voice.PowerName(b, p); p.Item >= 0 && c.Core.CanUse(b, place) && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// readUse keeps the name as it was typed, since whose it is may depend on the words that follow.
func readUse(a *voice.Args, c *voice.Command) (err error) {
	if n, counted := a.CutMagicDice(); counted {
		c.Number = &n
	}
	a.Accept("a", "an", "the", "my", "one")
	var names []string
	for _, b := range a.Core.Bodies {
		for _, p := range a.Core.Powers(b) {
			names = append(names, p.Name, voice.PowerName(b, p))
		}
	}
	_, fit := a.Best(names)
	switch items := usable(a.Common); {
	case a.Done():
		return fmt.Errorf("say which item or power is used%s", voice.When(len(items) > 0, "; there is "+voice.List(items, "and")))
	case fit.Words == 0 && a.AtFace() && a.Ahead(1) != "":
		return voice.ErrCounted
	case fit.Words == 0:
		return fmt.Errorf("nobody's sheet has a power, or an item with one, called %q; `cast` improvises one", a.Ahead(0))
	}
	for range fit.Words {
		c.Power = voice.Joined(" ", c.Power, a.Next())
	}
	if a.Accept("on", "at", "to", "for"); a.Peek() != "by" && a.AtCombatant() && !a.AtDice() {
		if c.Who, err = a.Many("by"); err != nil {
			return err
		}
	}
	if a.Accept("by") {
		err = a.Fill(c, voice.Param{Field: "by", Kind: voice.OneCombatant})
	}
	if err = cmp.Or(err, completeUse(a, c)); err != nil {
		return err
	}
	return takeMagicDice(a, c)
}

func completeUse(a *voice.Args, c *voice.Command) (err error) {
	nameFor := func(b *engine.Body) string {
		words := voice.Args{Typed: voice.Read(c.Power), Common: a.Common}
		name := readListed(&words, b)
		return voice.When(words.Done(), name)
	}
	if c.By == nil {
		if c.By, err = usualUser(a, c, nameFor); err != nil {
			return err
		}
	}
	user := a.Core.Bodies[*c.By]
	name := nameFor(user)
	if name == "" {
		own := powerNames(a, user)
		if own == nil {
			return fmt.Errorf("%s has nothing to use; `by NAME` names another user", a.Name(user.ID))
		}
		return fmt.Errorf("%s can use %s, and %q isn't clearly one of those; `by NAME` names another user", a.Name(user.ID), voice.List(own, "or"), c.Power)
	}
	c.Power = name
	if p := powerOf(a, c); len(c.Who) == 0 && p.NeedsTarget() && !a.Core.Hostile(p) {
		c.Who = []engine.ID{user.ID}
	}
	return nil
}

// usualUser is whoever has the turn. Between turns it is the target, if they have such a thing left, or else the only one who has.
func usualUser(a *voice.Args, c *voice.Command, nameFor func(*engine.Body) string) (*engine.ID, error) {
	if actor := a.Core.Actor(); actor != engine.Nobody {
		return &actor, nil
	}
	var owners []engine.ID
	for _, b := range a.Core.Bodies {
		if name := nameFor(b); b.In() && name != "" && a.Core.CanUse(b, listed(a, b, name)) {
			owners = append(owners, b.ID)
		}
	}
	switch {
	case len(c.Who) == 1 && slices.Contains(owners, c.Who[0]):
		return new(c.Who[0]), nil
	case len(owners) == 1:
		return &owners[0], nil
	case len(owners) == 0:
		return nil, fmt.Errorf("nobody who is standing has one thing called %q left to use", c.Power)
	}
	return nil, fmt.Errorf("say whose, with `by NAME`: %s have one", a.Names(owners))
}
