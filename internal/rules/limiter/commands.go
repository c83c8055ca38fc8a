package limiter

import (
	"errors"
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/voice"
)

// Commands implements voice.Voice.
func (v Voice) Commands() []voice.Spec {
	who, many := voice.Someone, []voice.Param{voice.Everyone}
	return append(v.Next.Commands(), []voice.Spec{{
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
		Name: "engage", Usage: "WHO TARGET", Example: "engage ogre brin", Form: []voice.Param{who, voice.Target}, Read: voice.ReadPair, Run: v.engage,
		Help: "Bring someone to a target's side, and have the two face each other.",
	}, {
		Name: "disengage", Usage: "WHO…", Example: "disengage brin", Form: many, Run: v.disengage,
		Help: "End all facing by and at someone, with no roll.",
	}, {
		Name: "distance", Usage: "STEPS", Example: "distance 2", Form: []voice.Param{voice.Blank("Steps", "number")}, Run: v.distance,
		Help: "Line everyone up afresh, with the foes so many steps from the party.",
	}}...)
}

func (v Voice) dc(a *voice.Args, c *voice.Command) error {
	if v.g.Phase == engine.Over {
		return voice.ErrNoFight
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
	return voice.ReadPair(a, c)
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
	for _, either := range []*Fighter{f, target} {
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
		if v.g.Disengage(v.g.Bodies[id]); v.g.closeIn(v.g.Fighters[id]) {
			still = " To share a step with an opponent is still close combat."
		}
	}
	a.Rule("nobody is engaged with %s.%s", v.Names(c.Who), still)
	return nil
}

func (v Voice) distance(a *voice.Args, c *voice.Command) error {
	if !v.g.zones {
		return errors.New("the simple ranged rules have no distances; `option ranged zones` changes that")
	}
	if *c.Number < 0 {
		return errors.New("the distance must be a number of steps, 0 or more")
	}
	v.g.SetDistance(*c.Number)
	a.Rule("the sides are %s apart.", voice.Count(*c.Number, "step"))
	return nil
}

func (v Voice) pair(c *voice.Command) (f, target *Fighter, err error) {
	_, _, err = v.Pair(c)
	return v.g.Fighters[c.Who[0]], v.g.Fighters[*c.Target], err
}
