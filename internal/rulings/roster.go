package rulings

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// rosterCommands change who is in the fight, and whether there is one.
func rosterCommands() []voice.Command {
	sides := sheet.Party.Words()
	leave := func(name, help string, status engine.Status) voice.Command {
		return voice.Command{Name: name, Usage: "WHO…", Example: name + " gob1-3", Help: help, Form: []voice.Param{many}, Run: putOut(status)}
	}
	return []voice.Command{
		{
			Name: "add", Usage: "[party|bystanders] [N] NAME [hp DICE] [FIELD VALUE]… [WEAPON DICE TYPE]… [hidden]", Run: add,
			Example: "add 2 ogres hp 20 armor 2 club d10 bludgeoning",
			Help:    "Bring in newcomers, as foes unless you say. A known creature needs only its name: `add 6 goblins`.",
			Form:    []voice.Param{optional("", oneOf("Side", "foes", "party", "bystanders")), text("Who", "6 goblins", "ogre hp 20 club d10")},
		},
		{
			Name: "reveal", Usage: "[NAME]", Example: "reveal troll", Run: reveal,
			Help: "Bring a hidden foe in as a newcomer; with no name, all of them.",
			Form: []voice.Param{optional("", text("Name"))},
		},
		{
			Name: "remove", Usage: "WHO…", Example: "remove gob2", Run: remove, Form: []voice.Param{many},
			Help: "Take someone off the table, a hidden foe too.",
		},
		leave("flee", "Have someone, or a whole side, flee with no roll.", engine.Fled),
		leave("surrender", "Have someone, or a whole side, surrender.", engine.Surrendered),
		leave("kill", "Rule that someone is dead.", engine.Dead),
		leave("knockout", "Rule that someone is unconscious.", engine.Unconscious),
		{
			Name: "rally", Usage: "WHO…", Example: "rally gob2", Run: rally, Form: []voice.Param{many},
			Help: "Bring back someone who is out, whether they fled, surrendered, fell or died.",
		},
		{
			Name: "side", Usage: "WHO… party|foes|bystanders", Example: "side brin foes", Run: side,
			Help: "Move someone to another side, sheet and wounds and all.",
			Form: []voice.Param{many, oneOf("Side", sides...)},
		},
		{Name: "end", Usage: "fight", Example: "end fight", Run: endFight, Help: "End the fight now.", Form: []voice.Param{oneOf("What", "fight")}},
		{Name: "fight", Example: "fight", Run: fight, Help: "Start a fight among those standing, when none is on."},
	}
}

func add(a *voice.Args) error {
	entry := engine.Role{Side: sheet.Foes}
	if entry.Side.UnmarshalText([]byte(a.Peek())) == nil {
		a.Skip(1)
	}
	if a.Added == nil {
		read, err := readCreature(a)
		if err != nil {
			return err
		}
		a.Added = &read
	}
	a.Rest()
	creature := a.Added
	entry.Sheet = creature
	all := len(a.Core.Cast) + max(creature.Count, 1)
	for _, hidden := range a.Core.Hidden {
		all += max(hidden.Sheet.Count, 1)
	}
	if all > sheet.MaxCombatants {
		return fmt.Errorf("a fight holds %d combatants at most", sheet.MaxCombatants)
	}
	if creature.Hidden {
		setup := a.Core.Draft()
		setup.Hidden = append(setup.Hidden, entry)
		unseen(a, setup, "hidden for now: %s.", fmt.Sprintf("%d × %s", max(creature.Count, 1), creature.Name))
		return nil
	}
	enter(a, a.Core.Setup, entry)
	return nil
}

func readCreature(a *voice.Args) (sheet.Combatant, error) {
	if strings.HasPrefix(a.Left(), "{") {
		return encounter.ParseCombatant([]byte(a.Rest()), a.Core.Rules, a.Core.Book)
	}
	var known []sheet.Combatant
	for _, role := range a.Core.Cast {
		fresh := *role.Sheet
		fresh.Count, fresh.Hidden, fresh.Current = 0, false, nil
		known = append(known, fresh)
	}
	var words []string
	for !a.Done() {
		words = append(words, a.Next())
	}
	return encounter.ParseLine(words, a.Core.Rules, a.Core.Book, append(known, a.Saved...))
}

// unseen makes a change that players must not notice, such as to the hidden foes, and tells only the GM.
func unseen(a *voice.Args, setup *engine.Setup, format, name string) {
	a.Game.Bind(setup)
	line := voice.Say(voice.RulingLine, "GM: "+format, name)
	line.Secret, a.Quiet = true, true
	a.Log(line)
}

func enter(a *voice.Args, setup *engine.Setup, entries ...engine.Role) {
	first := len(setup.Cast)
	a.Game.Bind(setup.With(entries...))
	var ids []engine.ID
	for _, b := range a.Core.Bodies[first:] {
		ids = append(ids, b.ID)
	}
	a.Rule("enter %s.", a.Names(ids))
	for _, id := range ids {
		a.Core.Enter(a.Core.Bodies[id])
	}
}

func hiddenNames(a *voice.Args) (names []string) {
	for _, role := range a.Core.Hidden {
		names = append(names, role.Sheet.Name)
	}
	return names
}

// takeHidden returns a setup without the first hidden entry that the next words name.
func takeHidden(a *voice.Args) (*engine.Setup, engine.Role, error) {
	names := hiddenNames(a)
	distinct := slices.Compact(slices.Sorted(slices.Values(names)))
	i, err := a.Word("hidden foe", distinct)
	if err != nil {
		return nil, engine.Role{}, err
	}
	i = slices.Index(names, distinct[i])
	setup := a.Core.Draft()
	setup.Hidden = slices.Delete(setup.Hidden, i, i+1)
	return setup, a.Core.Hidden[i], a.End()
}

func reveal(a *voice.Args) error {
	if len(a.Core.Hidden) == 0 {
		return errors.New("nobody is hidden")
	}
	if a.Accept("all"); a.Done() {
		setup := a.Core.Draft()
		setup.Hidden = nil
		enter(a, setup, a.Core.Hidden...)
		return nil
	}
	setup, entry, err := takeHidden(a)
	if err == nil {
		enter(a, setup, entry)
	}
	return err
}

func remove(a *voice.Args) error {
	if hidden, _ := a.Best(hiddenNames(a)); !a.Accept("hidden") && (len(hidden) == 0 || a.AtCombatant()) {
		return putOut(engine.Removed)(a)
	}
	setup, entry, err := takeHidden(a)
	if err == nil {
		unseen(a, setup, "the hidden %s is removed.", entry.Sheet.Name)
	}
	return err
}

func putOut(status engine.Status) func(*voice.Args) error {
	return func(a *voice.Args) error {
		ids, err := a.Many()
		for _, id := range ids {
			a.Core.Disengage(a.Core.Bodies[id])
			a.Core.SetStatus(a.Core.Bodies[id], status)
			engine.Tell(a.Core, engine.Fell{Who: id, By: engine.Nobody, Why: status})
		}
		return err
	}
}

func rally(a *voice.Args) error {
	a.Absent = true
	ids, err := a.Many()
	for _, id := range ids {
		if b := a.Core.Bodies[id]; !b.In() {
			a.Core.Rise(b)
		} else if len(ids) == 1 {
			return fmt.Errorf("%s is in the fight already", a.Name(id))
		}
	}
	return err
}

func side(a *voice.Args) error {
	sides := sheet.Party.Words()
	ids, err := a.Many(sides...)
	if err != nil {
		return err
	}
	to, err := a.Word("side", sides)
	if err != nil {
		return err
	}
	for _, id := range ids {
		a.Core.SetSide(a.Core.Bodies[id], sheet.Side(to))
	}
	a.Rule("%s now with the %s.", a.Names(ids), sides[to])
	return nil
}

func endFight(a *voice.Args) error {
	switch {
	case a.Core.Phase == engine.Over:
		return errors.New("no fight is on")
	case !a.Accept("fight", "combat"):
		return errors.New("there is no turn to end at this prompt; `end fight` ends the whole fight")
	}
	a.Core.Halt()
	return nil
}

func fight(a *voice.Args) error {
	switch {
	case a.Core.Phase != engine.Over:
		return errors.New("a fight is on already")
	case a.Core.Unopposed():
		return errors.New("each side needs someone standing; `add` brings them in")
	}
	a.Log(voice.Say(voice.RoundLine, "A fight begins"))
	a.Game.Begin()
	return nil
}
