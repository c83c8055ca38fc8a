package rulings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

func readAdd(a *voice.Args, c *voice.Command) error {
	if side := sheet.Foes; !a.Quoted() && side.UnmarshalText([]byte(a.Peek())) == nil {
		c.Side = &side
		a.Skip(1)
	}
	if c.Text = a.Rest(); c.Text == "" {
		return errors.New("give a name, as in `6 goblins` or `ogre hp 20 club d10`")
	}
	return nil
}

// completeAdd turns names into sheets, which the tape keeps, since the known creatures may change before a replay.
func completeAdd(a *voice.Args, c *voice.Command) (err error) {
	if c.Side = cmp.Or(c.Side, new(sheet.Foes)); len(c.Sheets) > 0 {
		err = completeSheets(a, c)
	} else {
		var known []sheet.Combatant
		for _, role := range a.Core.Cast {
			fresh := *role.Sheet
			fresh.Count, fresh.Hidden, fresh.Current = sheet.Number{}, false, nil
			known = append(known, fresh)
		}
		if a.Known != nil {
			known = append(known, a.Known(*c.Side)...)
		}
		c.Sheets, c.Counts, err = encounter.ParseArrivals(c.Text, a.Core.Rules, a.Core.Book, known)
	}
	for i := range c.Sheets {
		c.Sheets[i].Hidden = c.Sheets[i].Hidden || c.Hidden
	}
	c.Text, c.Hidden = "", false
	return err
}

func add(a *voice.Args, c *voice.Command) error {
	var seen, waiting []engine.Role
	var hidden []string
	for i, creature := range c.Sheets {
		if i < len(c.Counts) && !c.Counts[i].IsZero() {
			ask := engine.About(engine.AskHeadcount, engine.Nobody, engine.Nobody, engine.Bit(creature.Hidden))
			if creature.Count = sheet.Fixed(a.Core.Roll(ask, &c.Counts[i], 0)); creature.Count.N < 1 {
				line := voice.Say(voice.RulingLine, "GM: no %s comes.", creature.Name)
				line.Secret, a.Quiet = creature.Hidden, true
				a.Log(line)
				continue
			}
		}
		if entry := (engine.Role{Side: *c.Side, Sheet: &creature}); creature.Hidden {
			waiting, hidden = append(waiting, entry), append(hidden, headcount(entry))
		} else {
			seen = append(seen, entry)
		}
	}
	setup := a.Core.Draft()
	setup.Hidden = append(setup.Hidden, waiting...)
	if err := checkRoom(setup, seen...); err != nil {
		return err
	}
	if hidden != nil {
		unseen(a, setup, "hidden for now: %s.", voice.List(hidden, "and"))
	}
	if seen != nil {
		enter(a, setup, seen...)
	}
	return nil
}

func headcount(entry engine.Role) string {
	return fmt.Sprintf("%s × %s", cmp.Or(entry.Sheet.Count, sheet.Fixed(1)), entry.Sheet.Name)
}

// unseen makes a change that players must not notice, such as to the hidden foes, and tells only the GM.
func unseen(a *voice.Args, setup *engine.Setup, format, name string) {
	a.Core.Bind(setup)
	line := voice.Say(voice.RulingLine, "GM: "+format, name)
	line.Secret, a.Quiet = true, true
	a.Log(line)
}

func enter(a *voice.Args, setup *engine.Setup, entries ...engine.Role) {
	a.Quiet = false
	a.Core.Admit(setup, entries, func(ids []engine.ID) {
		a.Rule("%s %s.", a.Names(ids), [...]string{"appears", "appear"}[engine.Bit(len(ids) > 1)])
	})
}

func hiddenNames(a *voice.Args) (names []string) {
	for _, role := range a.Core.Hidden {
		names = append(names, role.Sheet.Name)
	}
	return names
}

// readGroup is readGroupName for the rest of a line.
func readGroup(a *voice.Args, c *voice.Command) error {
	if err := readGroupName(a, c); err != nil {
		return err
	}
	return a.End()
}

// readGroupName takes the name of a hidden group and, where several have that name, perhaps which of them is meant.
func readGroupName(a *voice.Args, c *voice.Command) error {
	names := hiddenNames(a)
	distinct := slices.Compact(slices.Sorted(slices.Values(names)))
	i := slices.IndexFunc(distinct, func(name string) bool { return voice.IsPlural(a.Peek(), name) })
	if places, _ := a.Best(distinct); len(places) == 0 && i >= 0 {
		a.Skip(1)
	} else if word, err := a.Word("hidden foe", distinct); err != nil {
		return err
	} else {
		i = word
	}
	var groups []int
	for place, name := range names {
		if name == distinct[i] {
			groups = append(groups, place+1)
		}
	}
	which := 1
	if a.AtFace() {
		if which, _ = a.Number("the group"); which < 1 || which > len(groups) {
			return fmt.Errorf("the number says which hidden group of that name is meant, and there is %s", voice.Count(len(groups), "group"))
		}
	} else if len(groups) > 1 {
		a.Notes = append(a.Notes, fmt.Sprintf("That was the first of %d hidden groups called %s; a number after the name picks another.", len(groups), distinct[i]))
	}
	c.Group = &groups[which-1]
	return nil
}

// takeGroup returns a setup without one hidden group, and that group.
func takeGroup(a *voice.Args, number int) (*engine.Setup, engine.Role, error) {
	if number < 1 || number > len(a.Core.Hidden) {
		return nil, engine.Role{}, fmt.Errorf("no hidden group has the number %d", number)
	}
	setup := a.Core.Draft()
	setup.Hidden = slices.Delete(setup.Hidden, number-1, number)
	return setup, a.Core.Hidden[number-1], nil
}

func completeReveal(a *voice.Args, c *voice.Command) error {
	if len(a.Core.Hidden) == 0 {
		return errors.New("nobody is hidden")
	}
	a.Typed, c.Text = voice.Read(c.Text), ""
	if a.Accept("all"); a.Done() {
		return nil
	}
	return readGroup(a, c)
}

func reveal(a *voice.Args, c *voice.Command) error {
	if c.Group == nil {
		setup := a.Core.Draft()
		setup.Hidden = nil
		enter(a, setup, a.Core.Hidden...)
		return nil
	}
	setup, entry, err := takeGroup(a, *c.Group)
	if err == nil {
		enter(a, setup, entry)
	}
	return err
}

func readRemove(a *voice.Args, c *voice.Command) error {
	if hidden, _ := a.Best(hiddenNames(a)); !a.Accept("hidden") && (len(hidden) == 0 || a.AtCombatant()) {
		return a.Fill(c, many)
	}
	return readGroup(a, c)
}

func remove(a *voice.Args, c *voice.Command) error {
	if c.Group == nil {
		return putOut(engine.Removed)(a, c)
	}
	setup, entry, err := takeGroup(a, *c.Group)
	if err == nil {
		unseen(a, setup, "the hidden %s is removed.", entry.Sheet.Name)
	}
	return err
}
