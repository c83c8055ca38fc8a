package rulings

import (
	"errors"
	"fmt"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// rosterCommands change who is in the fight, and whether there is one.
func rosterCommands() []voice.Spec {
	leave := func(name, help string, status engine.Status, unless ...engine.Status) voice.Spec {
		return voice.Spec{
			Name: name, Usage: "WHO…", Example: name + " gob1-3", Help: help,
			Form: []voice.Param{many}, Suits: voice.Unless(append(unless, status)...), Run: putOut(status),
		}
	}
	group := []voice.Param{hiddenGroup}
	return []voice.Spec{
		{
			Name: "add", Usage: "[party|bystanders] [N|DICE] NAME [hp DICE] [FIELD VALUE]… [WEAPON DICE TYPE]… [hidden] [and …]",
			Example: "add 2 ogres hp 20 armor 2 club d10 bludgeoning",
			Help:    "Bring in newcomers, as foes unless you say. A known creature needs only its name: `add d6 goblins and an ogre`.",
			Form: []voice.Param{
				voice.Choose("Side", "side", "foes", "party", "bystanders").Maybe(""),
				voice.Blank("Who", "text", "6 goblins", "ogre hp 20 club d10").OrElse("sheets"),
			},
			Also: []voice.Param{voice.Blank("Sheets", "sheets").Maybe(""), voice.Blank("Hidden", "hidden").Maybe("")},
			Read: readAdd, Complete: completeAdd, Run: add,
		},
		{
			Name: "reveal", Usage: "[NAME [N]]", Example: "reveal troll",
			Help: "Bring a hidden foe in as a newcomer; with no name, all of them. `reveal goblin 2` is the second group of that name.",
			Form: []voice.Param{voice.Blank("Name", "text").Maybe("").OrElse("group")}, Also: group, Complete: completeReveal, Run: reveal,
		},
		{
			Name: "remove", Usage: "WHO…", Example: "remove gob2", Help: "Take someone off the table, a hidden foe too.",
			Form: []voice.Param{many.OrElse("group")}, Also: group, Read: readRemove, Run: remove,
		},
		leave("flee", "Have someone, or a whole side, flee with no roll.", engine.Fled, engine.Dead, engine.Unconscious, engine.Collapsed),
		leave("surrender", "Have someone, or a whole side, surrender.", engine.Surrendered, engine.Dead, engine.Unconscious, engine.Collapsed),
		leave("kill", "Rule that someone is dead.", engine.Dead),
		leave("knockout", "Rule that someone is unconscious.", engine.Unconscious, engine.Dead),
		{
			Name: "rally", Usage: "WHO…", Example: "rally gob2",
			Help: "Bring back someone who is out, whether they fled, surrendered, fell or died.",
			Form: []voice.Param{many}, TakesRemoved: true, Read: readRally, Suits: suitsRally, Run: rally,
		},
		{
			Name: "side", Usage: "WHO… party|foes|bystanders", Example: "side brin foes",
			Help: "Move someone to another side, sheet and wounds and all.",
			Form: []voice.Param{many, voice.Choose("Side", "side", sheet.Party.Words()...)}, Suits: suitsSide, Run: side,
		},
		{
			Name: "end", Usage: "fight", Example: "end fight", Help: "End the fight now.",
			Form: []voice.Param{voice.Choose("What", "choice", "fight")}, Read: readEndFight, Run: endFight,
		},
		{Name: "fight", Example: "fight", Help: "Start a fight among those standing, when none is on.", Check: voice.Idle, Run: fight},
	}
}

func putOut(status engine.Status) func(*voice.Args, *voice.Command) error {
	return func(a *voice.Args, c *voice.Command) error {
		for _, id := range c.Who {
			a.Core.Disengage(a.Core.Bodies[id])
			a.Core.SetStatus(a.Core.Bodies[id], status)
			engine.Tell(a.Core, engine.Fell{Who: id, By: engine.Nobody, Why: status})
		}
		return nil
	}
}

func readRally(a *voice.Args, c *voice.Command) error {
	a.Absent = true
	return a.Fill(c, many)
}

func suitsRally(a *voice.Args, _ *voice.Command, b *engine.Body) error {
	if b.In() {
		return fmt.Errorf("%s is in the fight already", a.Name(b.ID))
	}
	return nil
}

func rally(a *voice.Args, c *voice.Command) error {
	for _, id := range c.Who {
		if b := a.Core.Bodies[id]; !b.In() {
			a.Core.Rise(b)
		}
	}
	return nil
}

func suitsSide(a *voice.Args, c *voice.Command, b *engine.Body) error {
	if b.Side == *c.Side {
		return fmt.Errorf("%s is with the %s already", a.Name(b.ID), b.Side)
	}
	return nil
}

func side(a *voice.Args, c *voice.Command) error {
	for _, id := range c.Who {
		a.Core.SetSide(a.Core.Bodies[id], *c.Side)
	}
	a.Rule("%s now with the %s.", a.Names(c.Who), *c.Side)
	return nil
}

func readEndFight(a *voice.Args, c *voice.Command) error {
	if c.Choice = "fight"; !a.Accept("fight", "combat") && a.Core.Phase != engine.Over {
		return errors.New("there is no turn to end at this prompt; `end fight` ends the whole fight")
	}
	return nil
}

func endFight(a *voice.Args, _ *voice.Command) error {
	if a.Core.Phase == engine.Over {
		return errors.New("no fight is on")
	}
	a.Core.Halt()
	return nil
}

func fight(a *voice.Args, _ *voice.Command) error {
	switch {
	case a.Core.Phase != engine.Over:
		return errors.New("a fight is on already")
	case a.Core.Unopposed():
		return errors.New("each side needs someone standing; `add` brings them in")
	}
	a.Log(voice.Say(voice.RoundLine, "A fight begins"))
	a.Core.Begin()
	return nil
}
