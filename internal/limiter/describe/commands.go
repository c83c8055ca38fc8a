package describe

import (
	"errors"
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/limiter"
	"fray/internal/sheet"
	"fray/internal/shim"
	"fray/internal/voice"
)

var target = voice.Param{Label: "Target", Field: "target", Kind: voice.OneCombatant}

// Commands implements voice.Voice.
func (v Voice) Commands() []voice.Spec {
	who, many := voice.Someone, []voice.Param{voice.Everyone}
	return []voice.Spec{{
		Name: "act", Usage: "WHO…", Example: "act ogre", Form: many, Suits: voice.Standing, Run: v.act,
		Help: "Give a foe, or anyone, a turn now. A PC's turn waits, and then goes on.",
	}, {
		Name: "open", Usage: "WHO TARGET [WEAPON]", Example: "open bandit brin",
		Help: "Strike an opening blow before round 1. Unless a distance is set, its weapon sets it.",
		Form: []voice.Param{who, target, voice.Blank("Weapon", "weapon").Maybe("")}, Read: readOpen, Check: voice.Idle, Run: v.open,
	}, {
		Name: "dc", Usage: "N", Example: "dc 15", Form: []voice.Param{voice.Blank("DC", "number")}, Check: voice.CheckDC, Run: v.dc,
		Help: "Set the DC of this turn's next stunt, or of the one whose die is awaited.",
	}, {
		Name: "advantage", Usage: "WHO ends|on TARGET", Example: "advantage brin ends",
		Help: "End the advantage that a stunt won, or grant one.",
		Form: []voice.Param{who, voice.Param{Label: "On (none ends it)", Field: "target", Kind: voice.OneCombatant}.Maybe("on")},
		Read: readAdvantage, Run: v.advantage,
	}, {
		Name: "join", Usage: "[WHO…]", Example: "join",
		Help: "Join the scenes that a chase split: all of them, or those of the ones named.",
		Form: []voice.Param{voice.Param{Label: "Whose scenes", Field: "who", Kind: voice.Combatants}.Maybe("")}, Read: readJoin, Run: v.join,
	}, {
		Name: "engage", Usage: "WHO TARGET", Example: "engage ogre brin", Form: []voice.Param{who, target}, Read: readPair, Run: v.engage,
		Help: "Bring someone to a target's side, and have the two face each other.",
	}, {
		Name: "disengage", Usage: "WHO…", Example: "disengage brin", Form: many, Run: v.disengage,
		Help: "End all facing by and at someone, with no roll.",
	}, {
		Name: "distance", Usage: "STEPS", Example: "distance 2", Form: []voice.Param{voice.Blank("Steps", "number")}, Run: v.distance,
		Help: "Line everyone up afresh, with the foes so many steps from the party.",
	}}
}

// SpendTurn implements voice.Voice. A PC gives up their next turn. A foe has none to give, but the answer that may be due.
func (v Voice) SpendTurn(id engine.ID) string {
	switch f := v.g.Fighters[id]; {
	case f.Side == sheet.Foes && v.g.Stage == limiter.Answering:
		return "" // the rules make the spell that foe's answer
	case f.Side == sheet.Party && !f.Skips && !v.g.Calm:
		f.Skips = true
		return fmt.Sprintf("%s spends their next turn.", v.Name(id))
	}
	return v.Common.SpendTurn(id)
}

var errNoFight = errors.New("no fight is on; `fight` starts one")

// readPair reads two combatants, perhaps with a small word between them.
func readPair(a *voice.Args, c *voice.Command) error {
	if err := a.Fill(c, voice.Someone); err != nil {
		return err
	}
	a.Accept("on", "at", "with", "and")
	return a.Fill(c, target)
}

// pair returns a command's two combatants, who must differ and be in the fight.
func (v Voice) pair(c *voice.Command) (f, target *limiter.Fighter, err error) {
	if c.Who[0] == *c.Target {
		return nil, nil, errors.New("name two different combatants")
	}
	return v.g.Fighters[c.Who[0]], v.g.Fighters[*c.Target], v.Out(c.Who[0], *c.Target)
}

func (v Voice) act(a *voice.Args, c *voice.Command) error {
	if v.g.Phase != engine.Fighting {
		return errNoFight
	}
	v.g.Call(c.Who)
	a.Rule("a turn for %s.", v.Names(c.Who))
	return nil
}

func readOpen(a *voice.Args, c *voice.Command) error {
	err := readPair(a, c)
	if a.Accept("with"); !a.AtDice() {
		c.Weapon = a.Rest()
	}
	return err
}

func (v Voice) open(_ *voice.Args, c *voice.Command) error {
	g := v.g
	switch {
	case g.Phase == engine.Over && g.Unopposed():
		return errors.New("each side needs someone standing; `add` brings them in")
	case g.Phase == engine.Over:
		g.Begin()
	case g.Round > 0:
		return errors.New("the combat has begun; `act` gives someone a turn")
	case g.Stage != limiter.Waiting:
		return errors.New("settle what is being asked first")
	}
	f, target, err := v.pair(c)
	if err != nil {
		return err
	}
	blows := g.AppendBlows(nil, f, target)
	if len(blows) == 0 {
		return fmt.Errorf("%s has no weapon that reaches %s; `distance` moves the sides", v.Name(f.ID), v.Name(target.ID))
	}
	chosen := 0
	if c.Weapon != "" {
		names := make([]string, len(blows))
		for i, blow := range blows {
			if names[i] = "unarmed"; blow.Item != engine.NoWeapon {
				names[i] = f.Weapon(blow.Item).Name
			}
		}
		if chosen, err = voice.Pick("weapon in reach", c.Weapon, names); err != nil {
			return err
		}
	}
	g.Strike(f, blows[chosen])
	return nil
}

func (v Voice) dc(a *voice.Args, c *voice.Command) error {
	if v.g.Phase == engine.Over {
		return errNoFight
	}
	v.g.CalledDC = *c.Number
	a.Rule("the stunt's DC is %d.", *c.Number)
	return nil
}

func readAdvantage(a *voice.Args, c *voice.Command) error {
	ahead := *a
	if err := ahead.Fill(c, voice.Someone); err != nil {
		return err
	}
	if ahead.Accept("ends", "end", "off"); ahead.Done() {
		a.Typed = ahead.Typed
		return nil
	}
	return readPair(a, c)
}

func (v Voice) advantage(_ *voice.Args, c *voice.Command) error {
	if c.Target == nil {
		if !v.g.EndAdvantage(v.g.Fighters[c.Who[0]]) {
			return fmt.Errorf("%s holds no advantage", v.Name(c.Who[0]))
		}
		return nil
	}
	f, target, err := v.pair(c)
	if err == nil {
		v.g.GiveAdvantage(f, target)
	}
	return err
}

func readJoin(a *voice.Args, c *voice.Command) error {
	a.Accept("scenes")
	return a.Fill(c, voice.Everyone.Maybe(""))
}

func (v Voice) join(a *voice.Args, c *voice.Command) error {
	ids := slices.Clone(c.Who)
	for _, f := range v.g.Fighters {
		if len(c.Who) == 0 {
			ids = append(ids, f.ID)
		}
	}
	if !slices.ContainsFunc(ids, func(id engine.ID) bool { return v.g.Fighters[id].Scene != v.g.Fighters[ids[0]].Scene }) {
		return errors.New("that is one scene already; name someone of each scene, or nobody to join them all")
	}
	v.g.Join(ids)
	a.Rule("the scenes are joined.")
	return nil
}

func (v Voice) engage(a *voice.Args, c *voice.Command) error {
	f, target, err := v.pair(c)
	if err != nil {
		return err
	}
	for _, either := range []*limiter.Fighter{f, target} {
		if either.Sheet.Unreachable {
			return fmt.Errorf("%s is unreachable; `set %[1]q unreachable false` changes that", v.Name(either.ID))
		}
	}
	v.g.Put(f, target.Scene, target.Step)
	v.g.Engage(&f.Body, &target.Body)
	a.Rule("%s and %s are engaged.", v.Name(f.ID), v.Name(target.ID))
	return nil
}

func (v Voice) disengage(a *voice.Args, c *voice.Command) error {
	still := ""
	for _, id := range c.Who {
		if v.g.Disengage(v.g.Bodies[id]); v.g.InCloseCombat(v.g.Fighters[id]) {
			still = " To share a step with an opponent is still close combat."
		}
	}
	a.Rule("nobody is engaged with %s.%s", v.Names(c.Who), still)
	return nil
}

func (v Voice) distance(a *voice.Args, c *voice.Command) error {
	if v.g.Options.Ranged == shim.Simple {
		return errors.New("the simple ranged rules have no distances; `option ranged zones` changes that")
	}
	if *c.Number < 0 {
		return errors.New("the distance must be a number of steps, 0 or more")
	}
	v.g.SetDistance(*c.Number)
	a.Rule("the sides are %s apart.", voice.Count(*c.Number, "step"))
	return nil
}
